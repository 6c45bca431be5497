"""Saves made on the bundled stories of release 6942bed open whole, and play on to an ending.

The files in `saves/` were written by that release. Never make them afresh.
"""

from pathlib import Path

import pytest
from support import STORIES

import askttell

SAVES = Path(__file__).parent / "saves"
TO_THE_BAKERY = ["ask about spoons", "ask about Marta", "ask about Marta", "yes"]


def restored(name):
    story = askttell.load(STORIES / name.partition("-")[0])
    return askttell.Session.restore(story, (SAVES / f"{name}.json").read_text(encoding="utf-8"))


def last_of(session, lines):
    return [session.say(line) for line in lines][-1]


@pytest.mark.parametrize("name", sorted(path.stem for path in SAVES.glob("*.json")))
def test_nothing_is_lost(name):
    assert restored(name).problems == ()


@pytest.mark.parametrize(("name", "left"), [("boberton-offered", 0), ("boberton-haggled", 4)])
def test_bob_holds_to_the_price_that_he_had_just_named(name, left):
    session = restored(name)
    assert "bob.Sold" in session.say("deal").rules
    assert session.facts["crowns"] == left
    assert last_of(session, TO_THE_BAKERY).ending == "spoons"


def test_a_verdict_in_pencil_can_be_signed():
    assert restored("inquest-pencilled").say("sign").ending == "the_count"


def test_a_verdict_in_pencil_can_be_changed_from_the_menu():
    turn = last_of(restored("inquest-pencilled"), ["verdict", "3", "Mr Lusk", "sign"])
    assert turn.ending == "the_scapegoat"


def test_the_findings_that_had_just_been_listed_can_be_typed():
    turn = last_of(restored("inquest-undecided"), ["find misadventure", "sign"])
    assert turn.ending == "act_of_god"


def test_the_robots_go_on_spreading_the_update():
    turns = map(restored("bots-spreading").say, ["down", *["wait"] * 60])
    assert next(turn.ending for turn in turns if turn.ended) == "posted"
