"""Phrasings that keep part of what was typed."""

import pytest
from support import converse, play


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("my name is Ann", "Ann"),
        ("My name's Ann-Marie O'Neil.", "Ann-Marie O'Neil"),
        ("hello, my name is The Doctor", "The Doctor"),
        ('tell bob my name is "Zoë"', "Zoë"),
        ("well my nmae is Swrod", "Swrod"),
        ("my name is Bob", "Bob"),
        ("my name is {bid}", "{bid}"),
        ("my name is [red]Al[/red]", "[red]Al[/red]"),
        ("my name is 007", "007"),
        ("my name is 太郎", "太郎"),
    ],
)
def test_text_is_kept_as_typed(with_bob, line, name):
    assert with_bob.say(line).topic == "introduction"
    assert with_bob.facts["player_name"] == name


@pytest.mark.parametrize(
    ("typed", "bid"),
    [
        ("12", 12),
        ("1,200", 1200),
        ("2.5", 2.5),
        ("-3", -3),
        ("twenty five", 25),
        ("a hundred and six", 106),
    ],
)
def test_numbers_in_figures_or_words(with_bob, typed, bid):
    with_bob.say(f"I offer {typed} crowns")
    assert with_bob.facts["bid"] == bid


@pytest.mark.parametrize("typed", ["many", "nan", "inf", "1e999", "9" * 30, "five twenty", ""])
def test_a_number_fact_takes_only_numbers(with_bob, typed):
    assert with_bob.say(f"I offer {typed} crowns").topic != "bargain"
    assert with_bob.facts["bid"] == 0


def test_a_capture_by_itself_matches_only_while_it_is_awaited():
    session = play("""
        facts: {player_name: ""}
        topics:
          naming: ["{player_name}", "I am {player_name}"]
          hunter: []
        characters:
          bob:
            rules:
              Who: {on: hello, say: "And you are?"}
              Named: {after: Who, answer: naming, say: "Welcome, {player_name}."}
              Other: {ask: any, say: "Eh?"}
    """)
    assert session.understand("Ann").topic is None
    converse(
        session,
        """
        > hello
        Bob: And you are?
        > Hunter
        Bob: Welcome, Hunter.
        > Ann
        Bob: Eh?
        > hello
        Bob: And you are?
        > I'm Jo
        Bob: Welcome, Jo.
    """,
    )


def test_two_captures_and_the_listeners_own_fact():
    session = play("""
        facts: {goods: ""}
        topics:
          deal: ["{price} crowns for {goods}"]
        characters:
          bob:
            facts: {price: 0}
            rules:
              Deal: {about: deal, say: "{goods} at {price}."}
    """)
    assert session.say("ten crowns for the Big Axe").text == "Bob: the Big Axe at 10."


def test_a_capture_in_a_script_without_spaces():
    session = play("""
        facts: {namae: ""}
        topics:
          naming: ["私の名前は{namae}です"]
        characters:
          bob:
            rules:
              Named: {about: naming, say: "{namae}さん"}
    """)
    assert session.say("私の名前はたろうです。").text == "Bob: たろうさん"
