"""explore says "unreachable" only with a reason, and otherwise admits that it does not know."""

from explore.exploring import explored, not_reached
from explore.test_ways import asked, rule, village


def reason(text, name="bob.Prize"):
    found = explored(text)[name]
    assert found["status"] == "unreachable"
    return found["reason"]


def test_a_fact_that_nothing_sets():
    assert "`open`" in reason(village(asked("open")))


def test_a_rule_that_is_always_beaten():
    assert "bob.Other" in reason(village("ask: prize", rule(ask="prize", priority=1)))


def test_an_ending_of_a_dead_rule():
    assert "`bob.Prize`" in reason(village(asked("open") + "\ndo: end never"), "never")


def test_two_branches_that_shut_each_other_out():
    left = rule("Left", ask="news", when="not open")
    right = rule("Right", ask="weather", when="not Said(Left)", do="open = true")
    why = reason(village(asked("Said(Left), open"), left + right))
    assert "`bob.Left` before `bob.Right`" in why


def test_rules_that_fire_together_do_not_shut_each_other_out():
    left = rule("Left", ask="news", when="not Said(Right)")
    right = rule("Right", ask="news", when="not Said(Left)", also="true")
    assert not_reached(explored(village(asked("Said(Left), Said(Right)"), left + right))) == {}


def test_a_question_that_is_asked_once_has_one_answer():
    question = rule(ask="news", once="true")
    answers = rule("Yes", answer="yes", after="Other") + rule("No", answer="no", after="Other")
    assert "all were tried" in reason(village(asked("Said(Yes), Said(No)"), question + answers))


def test_a_sum_that_is_always_stepped_over():
    text = village(asked("gold == 5"), rule(ask="news", do="gold += 2"))
    assert "all were tried" in reason(text)


def test_what_only_a_host_can_do_is_called_so():
    assert "host" in reason(village("on: dawn", top="host_raises: [dawn]"))
    assert "host" in reason(village(asked("open"), top="host_sets: [open]"))
    assert "host" in reason(
        village("ask: prize\nfrom: mary", rule(ask="news", do="move mary to bob"))
    )
    assert "`Raining`" in reason(village(asked("Raining"), top="host:\n  Raining: false"))


def test_what_cannot_be_settled_in_time_is_unknown():
    steps = rule(ask="news", do="gold += 2") + rule("Less", ask="weather", do="gold -= 2")
    results = explored(village(asked("gold == 5"), steps), seconds=0.5)
    assert results["bob.Prize"] == {"status": "unknown"}


def test_bad_luck_is_no_proof():
    results = explored(village(asked("Turn == 1, Chance(0.000000001)")), seconds=0.5)
    assert results["bob.Prize"] == {"status": "unknown"}
