"""Replies to a character's question, and to the engine's own."""

import pytest
from support import play

import askttell

YES = [
    "yes",
    "y",
    "Yeah!",
    "sure, why not",
    "of course",
    "yes please, I'll take it",
    "go ahead",
    "bob, yes",
    "say yes",
    "well, all right then",
    "no problem",
    "ok I will",
]
NO = [
    "no",
    "n",
    "not really",
    "of course not",
    "no thanks",
    "I don't think so",
    "sorry, no",
    "no I won't",
    "absolutely not",
    "yeah, no",
]


@pytest.mark.parametrize(
    ("line", "reply"), [*((x, "Bob: Sold.") for x in YES), *((x, "Bob: Pity.") for x in NO)]
)
def test_the_many_ways_of_yes_and_no(with_bob, line, reply):
    with_bob.say("how much is it")
    assert with_bob.understand(line).verb == "answer"
    assert with_bob.say(line).text == reply


@pytest.mark.parametrize(
    "line", ["no idea", "I don't know", "not sure", "no one told me", "yes or no"]
)
def test_what_is_neither_yes_nor_no(with_bob, line):
    with_bob.say("how much is it")
    assert with_bob.understand(line).topic not in ("yes", "no")


def test_yes_goes_to_whoever_asked():
    session = play("""
        characters:
          bob: {}
          mary:
            rules:
              Tea: {on: turn, once: true, say: "Tea?"}
              Pour: {after: Tea, answer: yes, say: Here.}
    """)
    session.say("talk to bob")
    assert session.understand("No Mary, I have had some.").verb == "answer"
    assert session.say("yes").text == "Mary: Here."


def test_whom_carries_the_line_over(village):
    assert village.understand("who are you").clarification.options == ("bob", "mary")
    village.say("who are you")
    for answer in ("bob", "the blacksmith", "1", "him", "the first one"):
        reading = village.understand(answer)
        assert (reading.verb, reading.topic, reading.listener) == ("ask", "identity", "bob")


@pytest.mark.parametrize(
    ("answer", "topic"),
    [
        ("brass", "brass_key"),
        ("the iron one", "iron_key"),
        ("2", "brass_key"),
        ("barss", "brass_key"),
    ],
)
def test_a_tie_is_settled_by_a_word_or_a_number(with_bob, answer, topic):
    assert "iron key" in with_bob.say("show key to mary").text.lower()
    turn = with_bob.say(answer)
    assert (turn.verb, turn.topic, turn.listener) == ("show", topic, "mary")


def test_a_fresh_command_drops_the_question(with_bob):
    with_bob.say("ask about key")
    assert with_bob.understand("never mind").refusal == "never_mind"
    assert with_bob.understand("look").verb == "look"
    assert with_bob.say("ask bob about mine").topic == "mine"


def test_one_question_may_lead_to_another_and_survives_a_save(village):
    village.say("ask about key")
    village.say("mary")
    restored = askttell.Session.restore(village.story, village.save())
    turn = restored.say("iron")
    assert (turn.verb, turn.topic, turn.listener) == ("ask", "iron_key", "mary")


KEYS = """
    topics:
      iron_key: []
      brass_key: []
      secret_key: {suggest: false}
    characters:
      bob:
        rules:
          Keys: {ask: [iron_key, brass_key, secret_key], say: Keys.}
      mary:
        rules:
          Brass: {ask: brass_key, say: Brass.}
"""


def test_a_question_gives_no_secret_away():
    session = play(KEYS)
    assert session.understand("ask bob about key").clarification.options == (
        "iron_key",
        "brass_key",
    )
    assert session.understand("ask bob about secret key").topic == "secret_key"


def test_what_the_listener_can_answer_breaks_a_tie():
    assert play(KEYS).understand("ask mary about key").topic == "brass_key"


def test_the_last_topic_breaks_a_tie():
    session = play(KEYS)
    session.say("ask bob about the iron key")
    assert session.understand("ask bob about key").topic == "iron_key"


def test_a_line_that_is_only_like_a_command_is_asked_about_first(with_bob):
    assert with_bob.say("sign that wretched report for them").topic is None
    assert with_bob.say("yes").text == "Signed."


def test_a_tie_keeps_its_verb(with_bob):
    with_bob.say("give me the key")
    turn = with_bob.say("brass")
    assert (turn.verb, turn.topic) == ("ask_for", "brass_key")


def test_do_you_mean_takes_yes_or_no(with_bob):
    assert with_bob.say("how did your father die").topic is None
    assert with_bob.understand("no").refusal == "never_mind"
    assert with_bob.say("yes").topic == "mother"
