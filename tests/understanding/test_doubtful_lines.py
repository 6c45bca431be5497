import pytest
from support import play

TALE = """
    topics:
      window: []
      widow: []
      dagger: []
      danger: []
      lost: [I am lost]
    places:
      gate: {exits: {east: yard}}
      yard: {exits: {west: gate, east: barn}}
      barn: {exits: {west: yard}}
    things:
      key: {at: bob}
      iron_key: {aliases: [key], at: player}
    characters:
      bob:
        rules:
          Lost: {about: lost, say: So am I.}
      tib: {at: barn}
"""


@pytest.mark.parametrize(
    ("slip", "meant"), [("winow", "window"), ("dager", "dagger"), ("dauger", None)]
)
def test_the_likelier_slip_wins_and_equal_ones_are_asked_about(slip, meant):
    assert play(TALE).understand(f"ask bob about {slip}").topic == meant


def test_a_name_beats_anothers_alias_unless_only_the_other_is_in_hand():
    session = play(TALE)
    assert session.understand("ask bob about key").topic == "key"
    assert session.understand("give key to bob").topic == "iron_key"


def test_going_to_someone_takes_a_step_toward_them():
    assert play(TALE).say("go to tib").lines[0].text == "Yard"


@pytest.mark.parametrize("line", ["good morning, officer", "hi there little guy"])
def test_a_hello_with_an_unknown_name_is_a_hello(line):
    assert play(TALE).understand(line).verb == "hello"


def test_a_statement_is_suggested_and_echoed_as_one():
    session = play(TALE)
    assert session.suggestions() == ["Bob, I am lost"]
    assert session.say("I am very lost").understood == "Bob, I am lost"
    assert session.say("tib, I am very lost").understood is None


@pytest.mark.parametrize("line", ["I didn't take it", "I never took it", "I do not love you"])
def test_a_denial_is_not_the_topic_whose_id_is_its_verb(line):
    session = play("""
        topics: {took: [I took it], love: [I love you]}
        characters: {bob: {}}
    """)
    assert session.understand(line).topic is None


@pytest.mark.parametrize(
    ("line", "topic"),
    [
        ("ask bob about bob's dagger", "dagger"),
        ("did tib ever go near the window?", "window"),
        ("what about the dagger and the window?", None),
    ],
)
def test_a_sentence_that_names_a_person_and_a_subject_is_about_the_subject(line, topic):
    assert play(TALE).understand(line).topic == topic


@pytest.mark.parametrize(
    ("line", "verb", "topic"),
    [
        ("ok, I'll go to the barn now", "go", "barn"),
        ("Thanks. I'll go and see Tib", "go", "tib"),
        ("look under the iron key", "examine", "iron_key"),
        ("follow Tib", "go", "tib"),
        ("examine the iron key carefully", "examine", "iron_key"),
        ("go to the yard and then into the barn", "go", "yard"),
        ("Goodbye Bob, and thank you for your help.", "bye", None),
        ("go down to the barn", "go", "barn"),
        ("let me look at the iron key", "examine", "iron_key"),
        ("search the iron key", "examine", "iron_key"),
        ("Here Bob, have the iron key", "give", "iron_key"),
        ("should I go to the barn?", "ask", "barn"),
        ("I went to the barn", "tell", "barn"),
    ],
)
def test_a_deed_may_be_put_as_a_sentence(line, verb, topic):
    reading = play(TALE).understand(line)
    assert (reading.verb, reading.topic) == (verb, topic)


def test_a_true_tie_is_asked_about_every_time():
    session = play("{topics: [red_door, blue_door], characters: {bob: {}}}")
    for answer, topic in (("red", "red_door"), ("2", "blue_door")):
        assert session.say("ask bob about door").topic is None
        assert session.say(answer).topic == topic


def test_a_before_a_direction_asks_about_it():
    assert play("{topics: [north], characters: {bob: {}}}").understand("a north").verb == "ask"


def test_the_echo_of_a_guess_gives_no_secret_away():
    turn = play("""
        topics:
          crypt: {suggest: false, phrases: [the crypt, where did you hide the body]}
        characters: {bob: {}}
    """).say("where have you hidden that body")
    assert (turn.topic, turn.understood) == ("crypt", None)
