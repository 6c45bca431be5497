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


@pytest.mark.parametrize("line", ["good morning officer", "hi there little guy"])
def test_a_hello_with_an_unknown_name_is_a_hello(line):
    assert play(TALE).understand(line).verb == "hello"


def test_a_statement_is_suggested_and_echoed_as_one():
    session = play(TALE)
    assert session.suggestions() == ["Bob, I am lost"]
    assert session.say("I am very lost").understood == "Bob, I am lost"
