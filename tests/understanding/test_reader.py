"""What holds for every line: it reads back, it changes nothing, and it never raises."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import askttell
from askttell.play.game import Game
from askttell.understanding.parse.shortcuts import Shortcuts
from askttell.understanding.reader import Reader

WORDS = """ask a t tell say talk show give take go look x put pick save to about for the me it him bob
    mary bob, ned key iron ring mine north n yes no not hello bye please well who are you my name is
    I offer 5 crowns swrod sign report how much , ? " ' . - { 剣 は"""


@pytest.fixture
def game(village_story):
    game = Game(village_story)
    game.say("talk to bob")
    return game


@pytest.mark.parametrize(
    ("verb", "listener", "topic", "line"),
    [
        ("ask", "bob", "identity", "Bob, who are you"),
        ("ask", "bob", "job", "Bob, what do you do"),
        ("ask", "mary", "victim", "ask Mary about dead man"),
        ("tell", "bob", "player", "tell Bob about me"),
        ("tell", "bob", "confession", "Bob, I took it"),
        ("show", "mary", "ring", "show Mary the ring"),
        ("order", "bob", "open_door", "Bob, open the door"),
        ("hello", "mary", None, "talk to Mary"),
        ("command", None, "signing", "sign the report"),
        ("go", None, "square", "go to Square"),
        ("tell", "bob", "bargain", None),
    ],
)
def test_the_line_for_a_meaning(game, verb, listener, topic, line):
    assert game.story.derived(Reader).line_for(verb, listener, topic, game.scene()) == line


def test_every_label_reaches_its_topic(game):
    reader = game.story.derived(Reader)
    for topic in game.story.topics:
        assert game.understand(f"ask bob about {reader.label(topic)}").topic == topic


def test_the_nearest_topic_is_given_however_far_off(game):
    assert game.story.derived(Reader).nearest("where is the cottage", game.scene())[0][0] == "house"


def test_the_shortcuts_agree_with_the_long_way(game, monkeypatch):
    phrasings = [
        text for topic in game.story.topics.values() for text in (topic.id, *topic.phrases)
    ]
    forms = ("{}", "a {}", "ask bob about {}", "ask the blacksmith about {}?", "ask ned about {}")
    forms += ("Bob, {}", "mary, {}?", "Ned, {}.", "Bob, - {}", "Bob, a {}", "him, {}")
    lines = [form.format(text) for form in forms for text in phrasings]
    quick = [game.understand(line) for line in lines]
    monkeypatch.setattr(Shortcuts, "read", lambda *_: None)
    assert [game.understand(line) for line in lines] == quick


@settings(max_examples=200, deadline=None, derandomize=True)
@given(
    st.lists(
        st.lists(st.sampled_from(WORDS.split()), max_size=6).map(" ".join) | st.text(), max_size=5
    )
)
def test_any_line_is_read_without_changing_anything(village_story, lines):
    session = askttell.Session(village_story)
    for line in lines:
        before = session.save()
        reading = session.understand(line)
        assert session.save() == before
        assert reading.topic is None or reading.topic in village_story.topics
        assert not session.say(line).problems
