"""Every form in which players put a line."""

import pytest
from support import play


def read(session, line):
    reading = session.understand(line)
    return reading.verb, reading.topic, reading.listener


@pytest.mark.parametrize(
    ("line", "verb", "topic", "listener"),
    [
        ("ask mary about the mine", "ask", "mine", "mary"),
        ("ASK MARY ABOUT MINES!", "ask", "mine", "mary"),
        ("ask the blacksmith about sword", "ask", "sword", "bob"),
        ("ask about mine", "ask", "mine", "bob"),
        ("a mine", "ask", "mine", "bob"),
        ("t mine", "tell", "mine", "bob"),
        ("ask mary mine", "ask", "mine", "mary"),
        ("ask mary who are you", "ask", "identity", "mary"),
        ("ask mary for the hammer", "ask_for", "hammer", "mary"),
        ("ask for hammer", "ask_for", "hammer", "bob"),
        ("give me the hammer", "ask_for", "hammer", "bob"),
        ("mary, can I have the hammer?", "ask_for", "hammer", "mary"),
        ("ask bob about unicorns", "ask", None, "bob"),
        ("tell mary about mine", "tell", "mine", "mary"),
        ("tell mary I took it", "tell", "confession", "mary"),
        ("tell bob that Mary is lying", "tell", "accusation", "bob"),
        ("tell mary to open the door", "order", "open_door", "mary"),
        ("ask mary to open the door", "order", "open_door", "mary"),
        ("mary, open the door", "order", "open_door", "mary"),
        ("mary, dance", "order", None, "mary"),
        ("open the door", "order", "open_door", "bob"),
        ("mary, tell me about the mine", "ask", "mine", "mary"),
        ("mary: who are you", "ask", "identity", "mary"),
        ("mary what is your name", "ask", "identity", "mary"),
        ("who are you, Mary?", "ask", "identity", "mary"),
        ("hi mary, what do you know about the mine?", "ask", "mine", "mary"),
        ("thanks bob", "ask", "thanks", "bob"),
        ("give ring to mary", "give", "ring", "mary"),
        ("give mary the ring", "give", "ring", "mary"),
        ("offer ring", "give", "ring", "bob"),
        ("give unicorn to mary", "give", None, "mary"),
        ("show ring to her", "show", "ring", "mary"),
        ("show mary iron key", "show", "iron_key", "mary"),
        ("show the ring", "show", "ring", "bob"),
        ("talk to mary", "hello", None, "mary"),
        ("speak with mary", "hello", None, "mary"),
        ("greet mary", "hello", None, "mary"),
        ("talk to mary about the mine", "ask", "mine", "mary"),
        ("say who are you", "ask", "identity", "bob"),
        ('say "I took it" to mary', "tell", "confession", "mary"),
        ("say hello to mary", "hello", None, "mary"),
        ("mary, hello", "hello", None, "mary"),
        ("good morning, Mary", "hello", None, "mary"),
        ("hlelo", "hello", None, "bob"),
        ("a mary", "ask", "mary", "bob"),
        ("yo", "hello", None, "bob"),
        ("yoghurt", "ask", None, "bob"),
        ("ok thanks, bye", "bye", None, "bob"),
        ("take care", "bye", None, "bob"),
        ("tell me a joke", "ask", "joke", "bob"),
        ("give me a hint", "ask", "help", "bob"),
        ("ask ned about mine", "ask", "mine", "ned"),
        ("ask bob about himself", "ask", "identity", "bob"),
        ("ask bob about me", "ask", "player", "bob"),
        ("ask him about her", "ask", "mary", "bob"),
    ],
)
def test_speech(with_bob, line, verb, topic, listener):
    assert read(with_bob, line) == (verb, topic, listener)


@pytest.mark.parametrize(
    ("line", "verb", "topic", "words"),
    [
        ("n", "go", None, "north"),
        ("go north", "go", None, "north"),
        ("ladder", "go", None, "ladder"),
        ("go west", "go", None, "west"),
        ("go sideways", "go", None, "sideways"),
        ("go to the market", "go", "square", "the market"),
        ("take hammer", "take", "hammer", "hammer"),
        ("pick the hammer up", "take", "hammer", "the hammer"),
        ("put down ring", "drop", "ring", "ring"),
        ("x bob", "examine", "bob", "bob"),
        ("look at the ring", "examine", "ring", "the ring"),
        ("examine unicorn", "examine", None, "unicorn"),
        ("sign the report", "command", "signing", "sign the report"),
        ("please sign the reprot", "command", "signing", "please sign the reprot"),
        ("save", "save", None, ""),
        ("restore Before Lunch", "restore", None, "Before Lunch"),
        ("restart please", "restart", None, ""),
        ("g", "again", None, ""),
        ("i", "inventory", None, ""),
        ("z", "wait", None, ""),
        ("help", "help", None, ""),
        ("invetory", "inventory", None, ""),
    ],
)
def test_commands(with_bob, line, verb, topic, words):
    reading = with_bob.understand(line)
    assert (reading.verb, reading.topic, reading.words) == (verb, topic, words)
    assert reading.listener is None


def test_a_line_without_a_verb_asks_unless_it_states(with_bob):
    assert read(with_bob, "mary, is the mine safe") == ("ask", "mine", "mary")
    assert read(with_bob, "mary, the mine has flooded") == ("tell", "mine", "mary")


def test_the_listeners_rules_may_change_a_verb_that_was_not_typed(with_bob):
    assert read(with_bob, "confession") == ("tell", "confession", "bob")
    assert read(with_bob, "the mine has flooded") == ("ask", "mine", "bob")
    assert read(with_bob, "ask about confession") == ("ask", "confession", "bob")
    assert read(with_bob, "a confession") == ("ask", "confession", "bob")


def test_it_is_the_last_topic(with_bob):
    assert with_bob.understand("ask mary about it").topic is None
    with_bob.say("ask bob about the ring")
    assert read(with_bob, "ask mary about it") == ("ask", "ring", "mary")
    assert read(with_bob, "tell me more about that") == ("ask", "ring", "bob")
    assert read(with_bob, "give it to mary") == ("give", "ring", "mary")


def test_himself_is_the_listener_where_no_topic_claims_it():
    assert play("characters: {bob: {}}").understand("ask bob about himself").topic == "bob"


def test_a_pronoun_means_the_last_such_person_addressed():
    session = play(
        "characters: {al: {pronouns: he/him}, bo: {pronouns: he/him}, cy: {pronouns: she/her}}"
    )
    assert session.understand("talk to him").clarification.options == ("al", "bo")
    session.say("talk to bo")
    session.say("talk to cy")
    assert session.understand("talk to him").listener == "bo"


@pytest.mark.parametrize("line", ["ask zed about the mine", "talk to zed", "give ring to zed"])
def test_a_stranger_is_named_in_the_refusal(with_bob, line):
    reading = with_bob.understand(line)
    assert (reading.refusal, reading.words) == ("no_such_person", "zed")


@pytest.mark.parametrize(
    ("line", "refusal"),
    [
        ("", "empty"),
        (" \t", "empty"),
        ("a" * 10**6, "too_long"),
        ("\x1b[2J", "unreadable"),
        ("\ud800", "unreadable"),
        ("!!!", "unreadable"),
    ],
    ids=["empty", "blank", "enormous", "escape", "surrogate", "marks"],
)
def test_what_is_not_a_line_is_refused(with_bob, line, refusal):
    assert with_bob.understand(line).refusal == refusal


def test_the_writers_phrasings_shadow_built_in_words_but_not_the_games_own():
    session = play("""
        topics:
          farewell: [goodbye]
          pause: [wait a moment]
          gossip: [tell me about the neighbours]
          save: []
          drink: [a drink]
        characters:
          bob:
            rules:
              Any: {ask: [farewell, pause, gossip, save], say: Hm.}
              Drink: {tell: drink, say: Here.}
    """)
    assert read(session, "goodbye") == ("ask", "farewell", "bob")
    assert read(session, "wait a moment") == ("ask", "pause", "bob")
    assert read(session, "tell me about the neighbours") == ("ask", "gossip", "bob")
    assert read(session, "a drink") == ("tell", "drink", "bob")
    assert read(session, "save") == ("save", None, None)
    assert read(session, "ask bob about save") == ("ask", "save", "bob")


def test_an_order_for_a_character_does_not_stop_the_player_doing_it():
    session = play("""
        places:
          yard: {exits: {north: lane}}
          lane: {exits: {south: yard}}
        characters:
          bob:
            rules:
              Go: {order: go north, say: Off I go.}
    """)
    assert session.understand("go north").verb == "go"
    assert session.say("bob, go north").text == "Bob: Off I go."
