"""The default matcher: what it finds, and what it refuses."""

import pytest
from support import play

from askttell.understanding.language import language_named

normalise = language_named("en").normalise


def talking_about(topics):
    return play(f"topics: {topics}\ncharacters: {{bob: {{}}}}")


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("What’s your name?", "what is your name"),
        ("whats  the time", "What is time"),
        ("I can't", "i cannot"),
        ("CAFÉ", "cafe\u0301"),
        ("Straße", "strasse"),
        ("“the old-mine”", "old mine"),
        ("ｓｗｏｒｄ", "sword"),
        ("あなたは 誰？", "あなたは誰"),
    ],
)
def test_the_same_phrasing(one, other):
    assert normalise(one) == normalise(other)


@pytest.mark.parametrize(
    ("one", "other"), [("key", "keys"), ("plan a", "plan"), ("かぎ", "かき"), ("काम", "कम")]
)
def test_different_phrasings(one, other):
    assert normalise(one) != normalise(other)


@pytest.mark.parametrize(
    ("line", "topic", "guessed"),
    [
        ("swords", "sword", False),
        ("ask about short sabres", "sword", False),
        ("do you sell blades", "sword", False),
        ("so, what do you know about the old mine?", "mine", False),
        ("did you know the dead man", "victim", False),
        ("what about the black smith", "bob", False),
        ("how old are you", "age", False),
        ("ask about ashby", "victim", True),
        ("is the old mine haunted", "mine", True),
        ("how old is the mine", "mine", True),
        ("I think Mary is lying", "accusation", True),
        ("aks bob abotu swrod", "sword", True),
        ("ask bbo about sword", "sword", True),
        ("whats yuor name", "identity", True),
        ("tell me about yuor swrods", "sword", True),
        ("what do you do for work", "job", True),
        ("I did take it", "confession", True),
        ("where exactly were you during the night", "alibi", True),
    ],
)
def test_found(with_bob, line, topic, guessed):
    reading = with_bob.understand(line)
    assert (reading.topic, reading.guessed) == (topic, guessed)
    assert reading.candidates[0][0] == topic


@pytest.mark.parametrize(
    "line",
    [
        "ask about father",
        "ask about horse",
        "ask about wine",
        "ask about word",
        "who is your father",
        "where is the horse",
        "what is your favourite colour",
        "what is her name",
        "what is the name of the ship",
        "where are you",
        "do you like cheese",
        "what",
        "xyzzy plugh",
        "I didn't take it",
        "you took it",
        "don't open the door",
    ],
)
def test_refused(with_bob, line):
    reading = with_bob.understand(line)
    assert reading.topic is None
    assert reading.candidates


def test_a_denial_finds_the_topic_that_denies():
    session = talking_about("{confession: [I took it], denial: [I didn't take it]}")
    assert session.understand("I never took it").topic == "denial"
    assert session.understand("yes, I did take it").topic == "confession"


def test_a_denial_is_still_about_the_thing_that_it_names(with_bob):
    assert with_bob.understand("I never stole the ring").topic == "ring"


def test_the_exact_spelling_and_the_exact_name_win():
    session = talking_about(
        "{key: [], keys: [], iron_key: [], plus: [C++], plain: [C], mine: [], mining: []}"
    )
    lines = ("key", "keys", "iron key", "iron keys", "C++", "c", "mines")
    found = [session.understand(f"ask bob about {line}").topic for line in lines]
    assert found == ["key", "keys", "iron_key", "iron_key", "plus", "plain", "mine"]


def test_a_slip_between_two_topics_asks_which():
    reading = talking_about("[horse, house]").understand("ask bob about hoise")
    assert reading.clarification.options == ("horse", "house")


@pytest.mark.parametrize(
    ("line", "topic"),
    [
        ("who has seen his will", "will"),
        ("will you come", None),
        ("the well is deep", "well"),
        ("well, who cares", None),
    ],
)
def test_a_small_word_is_a_topic_only_where_it_is_a_noun(line, topic):
    assert talking_about("[will, well]").understand(line).topic == topic


def test_a_name_in_a_sentence_is_not_a_slip():
    assert talking_about("[job]").understand("have you met my friend Joe lately").topic is None


def test_a_standard_topic_exists_only_when_a_rule_names_it_and_can_be_extended():
    assert talking_about("[mine]").understand("how old are you").topic is None
    session = play("""
        topics:
          age: [how many winters have you seen]
          riddle: [when were you born]
        characters:
          bob:
            rules:
              Age: {ask: [age, riddle], say: Old.}
    """)
    lines = ("how old are you", "how many winters have you seen", "when were you born")
    assert [session.understand(line).topic for line in lines] == ["age", "age", "riddle"]


@pytest.mark.parametrize(
    ("line", "topic"),
    [
        ("あなたは誰ですか？", "who"),
        ("あなたは誰", "who"),
        ("剣について教えて", "sword"),
        ("パンをください", "bread"),
        ("パンダ", None),
        ("今日は晴れです", None),
        ("ГДЕ КУЗНЕЦА", "forge"),
        ("ou est l’epee", "epee"),
        ("🗡️", "sword"),
    ],
)
def test_other_languages(line, topic):
    session = talking_about(
        """{who: [あなたは誰ですか], sword: [剣, 🗡], bread: [パン], forge: [где кузница], epee: ["Où est l'épée ?"]}"""
    )
    assert session.understand(line).topic == topic
