"""What the guard's transcripts do not show."""

import pytest
from support import STORIES, replies

import askttell

GUARD = askttell.load(STORIES / "guard")
WAYS_INTO = {
    "patrol": ["hello"],
    "chase": ["north"],
    "attack": ["north", "wait", "wait"],
}
EXCUSES = ["I am lost", "I'm the Duke's niece", "I am an inspector of fruit"]


def guard_in(state, before=()):
    session = askttell.Session(GUARD)
    replies(session, *before, *WAYS_INTO[state])
    assert state_of(session) == state
    return session


def state_of(session):
    """Asks him, and takes the question back."""
    rules = session.say("Dunnock, how are you?").rules
    session.undo()
    answers = {
        "dunnock.Patrolling": "patrol",
        "dunnock.Chasing": "chase",
        "dunnock.Attacking": "attack",
        "dunnock.Resting": "recover",
        "dunnock.Fleeing": "run_away",
    }
    return next(answers[rule] for rule in rules if rule in answers)


@pytest.mark.parametrize("state", WAYS_INTO)
def test_running_away_cuts_in_from_each_state_on_duty(state):
    session = guard_in(state, before=["south", "take the jar", "north"])
    assert "WASP!" in session.say("show him the jar").text
    assert state_of(session) == "run_away"


@pytest.mark.parametrize("state", WAYS_INTO)
def test_recovering_cuts_in_from_each_state_and_goes_back_to_it(state):
    session = guard_in(state)
    session.facts["dunnock.puff"] = 0
    session.wait()
    assert state_of(session) == "recover"
    assert any("where was I?" in session.wait().text for _ in range(6))
    assert state_of(session) == state


@pytest.mark.parametrize("excuse", EXCUSES)
def test_an_excuse_works_then_half_works_then_starts_a_fight(excuse):
    session = askttell.Session(GUARD)
    grace = []
    for _ in range(3):
        session.say(excuse)
        grace.append(session.facts["dunnock.excused"])
    assert grace[0] > grace[1] > grace[2] == 0
    assert state_of(session) == "attack"


def test_a_fresh_excuse_ends_the_fight_that_a_stale_one_began():
    session = askttell.Session(GUARD)
    replies(session, *[EXCUSES[0]] * 3, EXCUSES[1])
    assert state_of(session) == "patrol"
