"""What the robots' transcripts do not show."""

import pytest
from support import STORIES

import askttell

BOTS = askttell.load(STORIES / "bots")


def factory(**facts):
    session = askttell.Session(BOTS)
    session.facts.update({name.replace("_", "."): value for name, value in facts.items()})
    return session


@pytest.mark.parametrize(
    ("facts", "share", "few"),
    [({"bolt_bad": 0}, 0, 1), ({}, 0.25, 0.25), ({"mop_bad": 1}, 0.5, 0)],
)
def test_the_grades_follow_the_count_of_bad_robots(facts, share, few):
    session = factory(**facts)
    assert (session.facts["share_bad"], session.facts["few_bad"]) == (share, few)


@pytest.mark.parametrize(
    ("facts", "explanation", "deed"),
    [
        ({}, "I AM HUNTING YOU", "dot.Wrap"),
        ({"bolt_bad": 0, "dot_grudge": 0}, "I AM RECRUITING", "dot.Corrupt"),
        ({"dot_heat": 1}, "I AM PATROLLING", "dot.PatrolBack"),
    ],
)
def test_a_robot_does_what_it_says_that_it_is_doing(facts, explanation, deed):
    turn = factory(dot_bad=1, **facts).say("Dot, what are you up to?")
    assert explanation in turn.text
    assert deed in turn.rules


def test_one_fact_switches_a_robot_from_one_rulebook_to_the_other():
    assert "dot.Working" in factory().say("can I trust you?").rules
    assert "dot.Gospel" in factory(dot_bad=1).say("can I trust you?").rules


def test_a_hunter_runs_and_shouts_in_one_turn():
    rules = factory(ginger_bad=1).wait().rules
    assert [rule for rule in rules if rule.startswith("ginger.")] == ["ginger.Run", "ginger.Shout"]


def test_a_player_who_does_nothing_loses_but_not_at_once():
    session = factory()
    turns = [session.wait() for _ in range(60)]
    assert not turns[15].ended
    assert turns[-1].ending == "posted"
