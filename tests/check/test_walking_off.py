import pytest
from check.cases import warnings

TOP = """
facts: {busy: false}
places:
  gate: {exits: {north: yard}}
  yard: {exits: {south: gate}}
"""
ASK = "Ask: ask: job; say: Friend?; insist: Well?"
ANSWER = "Yes: answer: yes; after: Ask; do: busy = false"
ROUNDS = "Rounds: on: turn; do: walk to yard"
PATROL = "states:\n  patrol:\n    during: {do: walk to yard}\n"
HALTED = "  halted:\n    transitions: [{when: Said(Yes), to: patrol}]\n"


def departures(*rules, own="", top=""):
    found = warnings(*rules, ANSWER, own=own, top=TOP + top)
    return [problem.message.split("`")[1] for problem in found if problem.code == "walks-off"]


@pytest.mark.parametrize(
    ("rules", "rest", "effect"),
    [
        ([ASK, ROUNDS], {}, "walk to yard"),
        ([ASK, "Go: on: turn; when: Turn > 5; then: {do: move self to nowhere}"], {}, "move self to nowhere"),
        ([ASK + "; do: walk to yard"], {}, "walk to yard"),
        (["Ask: ask: job; insist: {say: Well?, do: walk to yard}"], {}, "walk to yard"),
        ([ASK], {"own": PATROL}, "walk to yard"),
        ([ASK], {"own": "states:\n  idle:\n    transitions: [{when: TurnsInState > 3, to: out}]\n  out:\n    enter: {do: move self to yard}"}, "move self to yard"),
        ([ASK], {"own": "needs: {air: {initial: 1}}\noffers:\n  stroll: {satisfies: {air: 1}, start: {do: walk to yard}}"}, "walk to yard"),
        ([ASK], {"top": "rules:\n  Bell: {on: turn, do: walk bob to yard}"}, "walk bob to yard"),
        (["Ask: on: turn; once: true; insist: Well?", ROUNDS + "; when: NotTalking"], {}, "walk to yard"),
    ],
)  # fmt: skip
def test_a_character_that_can_leave_while_it_insists_is_reported(rules, rest, effect):
    assert departures(*rules, **rest) == [effect]


@pytest.mark.parametrize(
    ("rules", "own"),
    [
        (["Ask: ask: job; say: Friend?; linger: true", ROUNDS], ""),
        ([ASK, ROUNDS + "; when: NotTalking"], ""),
        ([ASK, ROUNDS + "; when: not JustSaid(Ask)"], ""),
        ([ASK, ROUNDS + "; when: Said(Yes)"], ""),
        ([ASK, ROUNDS + "; after: Ask"], ""),
        ([ASK, ROUNDS + "; ignore: walks-off"], ""),
        ([ASK + "; do: busy = true", ROUNDS + "; when: not busy"], ""),
        ([ASK, "Follow: on: turn; do: walk to player"], ""),
        ([ASK, "Arrest: on: turn; do: move self to yard, move player to yard"], ""),
        ([ASK + "; do: become halted"], PATROL + HALTED),
        ([ASK], PATROL + "    transitions: [{when: Talking, to: halted}]\n" + HALTED),
        ([ASK + "; when: In(halted)", "Halt: tell: any; do: become halted"], PATROL + HALTED),
    ],
)
def test_a_character_that_is_held_back_or_leaves_on_purpose_is_not(rules, own):
    assert departures(*rules, own=own) == []
