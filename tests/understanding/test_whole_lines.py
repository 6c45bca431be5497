"""Lines with more in them than a topic: padding, names, greetings, answers and actions."""

import pytest
from support import converse, play


@pytest.mark.parametrize(
    ("line", "topic", "listener"),
    [
        ("umm ok so wat do u know abt the mine lol", "mine", "bob"),
        ("Oh dear. Well, if you don't mind my asking, who are you?", "identity", "bob"),
        ("who are you, mary?", "identity", "mary"),
        ("mary who are you", "identity", "mary"),
        ("Thank you, Bob. Mary, where were you last night?", "alibi", "mary"),
        ("ok thanks. mary where were you last night", "alibi", "mary"),
        ("And where, Mary, were you last night?", "alibi", "mary"),
        ("here u go mary, where were you last night?", "alibi", "mary"),
        ("oi ned, who are you?", "identity", "ned"),
        ("Mary is lying", "accusation", "bob"),
        ("what do you think of Mary?", "mary", "bob"),
    ],
)
def test_padding_falls_away_and_a_name_addresses_only_when_it_is_meant_to(
    with_bob, line, topic, listener
):
    reading = with_bob.understand(line)
    assert (reading.topic, reading.listener) == (topic, listener)


def test_a_name_takes_its_comma_with_it(with_bob):
    assert with_bob.understand("That's fair. Mary, did he go?").words == "That's fair. did he go?"


@pytest.mark.parametrize(
    ("line", "verb"),
    [
        ("well hello there, my friend!", "hello"),
        ("Right, that's everything. Goodbye, and mind how you go.", "bye"),
        ("ok cool see you later", "bye"),
    ],
)
def test_a_greeting_is_found_in_a_longer_line(with_bob, line, verb):
    assert with_bob.understand(line).verb == verb


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("oh, go on then, why not", "Bob: Sold."),
        ("It's a lot of money, but yes.", "Bob: Sold."),
        ("Sorry, no. I'm saving up.", "Bob: Pity."),
        ("nah im good", "Bob: Pity."),
        ("I suppose I must.", "Bob: Sold."),
        ("I'm afraid I can't, Bob. Times are hard.", "Bob: Pity."),
    ],
)
def test_an_answer_is_found_in_a_longer_line(with_bob, line, reply):
    with_bob.say("how much is it")
    assert with_bob.say(line).text == reply


@pytest.mark.parametrize("line", ["maybe", "yes and no", "hmm, I'm not sure", "perhaps I will"])
def test_a_hedge_is_neither_and_leaves_the_question_open(with_bob, line):
    with_bob.say("how much is it")
    assert with_bob.say(line).topic not in ("yes", "no")
    assert with_bob.say("yes").text == "Bob: Sold."


def test_the_answer_and_the_question_both_count_and_one_undo_takes_both_back(with_bob):
    with_bob.say("how much is it")
    before = with_bob.save()
    assert (
        with_bob.say("No, thanks. Where were you last night?").text
        == "Bob: Pity.\nBob: Well asked."
    )
    with_bob.undo()
    assert with_bob.save() == before


@pytest.mark.parametrize(
    "line", ["take the hammer and go north", "take hammer. n", "get hammer then north"]
)
def test_chained_commands_run_in_order(village, line):
    village.say(line)
    assert "Old Ned" in village.say("look").text
    assert "hammer" in village.say("inventory").text


def test_a_chain_stops_at_a_command_that_fails(village):
    village.say("go west then take the hammer")
    assert "hammer" not in village.say("inventory").text


@pytest.mark.parametrize(
    ("line", "verb", "object"),
    [
        ("let's go and see Ned", "go", "ned"),
        ("I'm heading back to the market now", "go", "square"),
        ("I thank him and stride north.", "go", "north"),
        ("Thanks. Go north, please.", "go", "north"),
        ("I hand her the ring", "give", "ring"),
        ("*picks up the hammer*", "take", "hammer"),
        ("I'll take that hammer", "take", "hammer"),
        ("let me have a closer look at the hammer", "examine", "hammer"),
        ("I kneel down and examine the hammer.", "examine", "hammer"),
    ],
)
def test_a_narrated_action_is_an_action(with_bob, line, verb, object):
    reading = with_bob.understand(line)
    assert (reading.verb, reading.topic or reading.words) == (verb, object)


@pytest.mark.parametrize(
    "line",
    [
        "I took the hammer",
        "did you take the hammer?",
        "Ned came in and took the hammer",
        "I won't go to the market",
        "Look, Mary, this is serious",
        "Look at the facts, Mary. Where were you last night?",
    ],
)
def test_talk_of_an_action_is_talk(with_bob, line):
    assert with_bob.understand(line).verb in ("ask", "tell", "order")


def test_a_wordy_reply_to_which_do_you_mean_keeps_the_pending_line(with_bob):
    with_bob.say("show mary the key")
    turn = with_bob.say("oh, the brass one please, not the iron")
    assert (turn.verb, turn.topic, turn.listener) == ("show", "brass_key", "mary")


def test_an_answer_goes_to_whoever_asked_last():
    session = play("""
        topics: [ale]
        characters:
          bob:
            rules:
              Offer: {ask: ale, say: "Want one?"}
              Poured: {answer: yes, after: Offer, say: Here.}
          mary:
            rules:
              CutIn: {on: turn, when: Overheard(ale), once: true, say: "Are you old enough?"}
              Doubt: {answer: yes, after: CutIn, say: Hm.}
    """)
    session.say("ask bob about ale")
    assert session.say("yes").text == "Mary: Hm."


def test_a_line_that_is_not_understood_leaves_the_question_open(with_bob):
    with_bob.say("how much is it")
    assert with_bob.say("xyzzy plugh").topic is None
    converse(with_bob, "> yes\nBob: Sold.")


def test_someone_who_comes_up_with_a_question_is_spoken_to():
    session = play("""
        topics: [my_son]
        characters:
          bob: {}
          mary:
            rules:
              Worry: {on: turn, once: true, say: "Have you seen my son?"}
              Relief: {answer: yes, after: Worry, say: Thank heaven.}
              Son: {ask: my_son, say: He is six.}
    """)
    session.say("wait")
    assert session.understand("what does your son look like?").listener == "mary"


@pytest.mark.parametrize(
    ("answer", "topic"),
    [("Mary, of course", "identity"), ("Mary, where were you last night?", "alibi")],
)
def test_a_name_with_a_new_question_is_no_answer_to_whom(village, answer, topic):
    assert "meant for" in village.say("who are you?").text
    turn = village.say(answer)
    assert (turn.listener, turn.topic) == ("mary", topic)


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("I've only come to watch the birds", "Mary: Noted."),
        ("none of your business really", "Mary: Rude."),
        ("is the ale any good here?", "Bob: Sour."),
    ],
)
def test_an_answer_in_the_players_own_words_goes_to_whoever_cut_in(line, reply):
    session = play("""
        topics:
          ale: []
          birds: [I am here for the birds]
        characters:
          bob:
            rules:
              Ale: {ask: ale, say: Sour.}
          mary:
            rules:
              CutIn:
                on: turn
                once: true
                say: Why are you here?
                replies:
                  Birds: {answer: birds, say: Noted.}
                  Rude: {choice: None of your business, say: Rude.}
    """)
    session.say("ask bob about ale")
    assert session.say(line).lines[-1].text == reply.partition(": ")[2]
