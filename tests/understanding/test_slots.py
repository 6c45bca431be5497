"""Slots take a character, thing, number or text from a line, however it is put."""

import pytest
from support import converse, play

STORE = """
    groups:
      wares: [lamp, rope, brass_key, iron_key]
    things:
      lamp: {at: hattie, aliases: [lantern]}
      rope: {at: hattie}
      brass_key: {at: hattie}
      iron_key: {at: hattie}
      anvil: {at: hattie}
    topics:
      whereabouts: ["where is {who:character}", "have you seen {who:character}"]
      price: ["how much is {item:wares}", "what does {item:wares} cost", how much]
      offer: ["I'll give you {bid:number} for {item:wares}", "how about {bid:number}"]
      opinion: ["what does {judge:character} think of {who:character}"]
      buy: ["give me {item:wares}", "sell me {item:wares}", "I'll take {item:wares}"]
      password: ["the password is {word:text}"]
      sheriff_gone: [where is the sheriff]
      mine: [the old mine]
      born: [where were you born]
    characters:
      hattie:
        pronouns: she/her
        rules:
          Where: {ask: whereabouts, say: "{who} is out."}
          Price: {ask: price, say: "{item}: cheap."}
          Deal: {tell: offer, say: "{bid} for {item}."}
          Opinion: {ask: opinion, say: "{judge} likes {who}."}
          Buy: {ask: buy, say: Sold.}
          Password: {tell: password, say: "{word}?"}
          Gone: {ask: sheriff_gone, say: Resigned.}
          Mine: {ask: mine, say: Flooded.}
          Born: {ask: born, say: Ohio.}
          Doc: {ask: doc, say: A quack.}
          Ruby: {ask: ruby, say: A singer.}
          Lamp: {ask: lamp, say: Bright.}
          Rope: {ask: rope, say: Strong.}
          Other: {about: any, say: Eh?}
      doc: {name: Doc Holloway, aliases: [the doctor], pronouns: he/him, at: nowhere}
      abe: {aliases: [the mine's owner], at: nowhere}
      ruby: {pronouns: she/her, at: nowhere}
      cole: {aliases: [sheriff], pronouns: he/him, at: nowhere}
"""


@pytest.fixture
def store():
    session = play(STORE)
    session.say("hello")
    return session


@pytest.mark.parametrize(
    ("line", "topic", "slots"),
    [
        ("where is doc", "whereabouts", {"who": "doc"}),
        ("Where's the doctor?", "whereabouts", {"who": "doc"}),
        ("wher is rubby", "whereabouts", {"who": "ruby"}),
        ("so, have you seen Holloway today?", "whereabouts", {"who": "doc"}),
        ("do you know where Ruby is", "whereabouts", {"who": "ruby"}),
        ("ask hattie where doc is", "whereabouts", {"who": "doc"}),
        ("how much for the lantern?", "price", {"item": "lamp"}),
        ("I'll give you twenty five for the rope", "offer", {"bid": 25, "item": "rope"}),
        ("i will give you 3 dollars for that lamp", "offer", {"bid": 3, "item": "lamp"}),
        ("how about 7 for the lamp", "offer", {"bid": 7, "item": "lamp"}),
        ("five for the lamp", "offer", {"bid": 5, "item": "lamp"}),
        ("what do you think of ruby", "opinion", {"judge": "hattie", "who": "ruby"}),
        ("sell me the lamp", "buy", {"item": "lamp"}),
        ("please give me the rope", "buy", {"item": "rope"}),
        ("what does doc think of ruby", "opinion", {"judge": "doc", "who": "ruby"}),
        ("what do you think of me", "opinion", {"judge": "hattie", "who": "player"}),
        ("what did Ruby really think about Doc?", "opinion", {"judge": "ruby", "who": "doc"}),
        ("the password is Blue Moon", "password", {"word": "Blue Moon"}),
    ],
)
def test_a_slot_takes_whatever_names_its_value(store, line, topic, slots):
    reading = store.understand(line)
    assert (reading.topic, reading.slots) == (topic, slots)


@pytest.mark.parametrize(
    ("line", "topic"),
    [
        ("ask about doc", "doc"),
        ("who is doc", "doc"),
        ("where is the sheriff", "sheriff_gone"),
        ("so where is the sheriff, then?", "sheriff_gone"),
        ("where is the old mine", "mine"),
        ("where is the mine", "mine"),
        ("where were you born, anyway", "born"),
        ("tell me about the lamp", "lamp"),
    ],
)
def test_slots_steal_no_line_from_a_plain_topic(store, line, topic):
    store.say("ask about ruby")
    assert store.understand(line).topic == topic


@pytest.mark.parametrize(
    "line", ["how much is the anvil", "how much is breakfast", "where is Paris"]
)
def test_something_of_another_kind_is_not_swapped_for_the_last_of_this_kind(store, line):
    store.say("ask about the lamp")
    store.say("ask about ruby")
    assert not store.understand(line).slots


def test_pronouns_and_gaps_are_filled_from_the_talk(store):
    store.say("ask about doc")
    assert store.say("where is he?").slots == {"who": "doc"}
    assert store.understand("Cole. Where is he?").slots == {"who": "cole"}
    store.say("ask about the rope")
    assert store.say("how much is it").slots == {"item": "rope"}
    assert store.understand("I'll take it").slots == {"item": "rope"}
    assert store.say("how much").slots == {"item": "rope"}
    assert store.say("how about 4").slots == {"bid": 4, "item": "rope"}
    store.say("how much is the lamp")
    assert store.say("how about 5").slots == {"bid": 5, "item": "lamp"}


@pytest.mark.parametrize("answer", ["rope", "2", "oh, the rope please"])
def test_with_nothing_to_fill_a_gap_the_player_is_asked(store, answer):
    assert "Which" in store.say("how about 4").text
    assert store.say(answer).slots == {"bid": 4, "item": "rope"}


def test_a_name_that_fits_two_is_asked_about_and_a_fresh_line_drops_the_question(store):
    assert "brass key" in store.say("how much is the key").text
    assert store.say("iron").slots == {"item": "iron_key"}
    store.say("how much is the key")
    converse(store, "> ask about the mine\nHattie: Flooded.")


def test_a_guess_is_shown_with_its_values(store):
    assert store.say("have you seen Ruby around at all").understood == "Hattie, where is Ruby"


def test_a_command_with_slots_gives_way_to_someone_who_can_answer_it():
    session = play("""
        topics:
          whereabouts: ["where is {who:character}"]
        rules:
          Look: {command: whereabouts, narrate: "No sign of {who}."}
        characters:
          ann:
            rules:
              Where: {ask: whereabouts, say: "{who} is out."}
          bob: {at: nowhere}
    """)
    assert session.say("where is bob").text == "No sign of Bob."
    assert session.say("ann, where is bob?").text == "Ann: Bob is out."
    assert session.say("where is bob").text == "Ann: Bob is out."


def test_a_name_that_has_changed_can_be_used():
    session = play("""
        facts: {known_as: Stranger}
        topics: [bread]
        characters:
          smith:
            name: "{known_as}"
            rules:
              Name: {ask: name, do: known_as = "Ida Wells", say: Call me Ida.}
              Bread: {ask: bread, say: Stale.}
          bob: {}
    """)
    session.say("stranger, who are you?")
    session.say("talk to bob")
    assert session.say("ask Ida about bread").text == "Ida Wells: Stale."
    assert session.say("Ida Wells, any braed?").understood == "ask Ida Wells about bread"


def test_a_loose_question_reaches_a_command_that_changes_nothing():
    session = play("""
        topics:
          whereabouts: ["where can I find {who:character}"]
        rules:
          Look: {command: whereabouts, narrate: "No sign of {who}."}
        characters:
          ann: {}
          bob: {at: nowhere}
    """)
    assert session.say("where might I find Bob?").text == "No sign of Bob."
