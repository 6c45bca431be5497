"""A host function that calls back, and what a host does between turns."""

import gc
import tracemalloc
from contextlib import suppress

import pytest
from support import play, replies

import askttell

FORGE = """
    facts: {gold: 3, heat: 0}
    host: {Price: 1}
    reasoning: {Cost: {when: Price(gold) > 5, assert: dear}}
    topics: [sword, coal, iron_key, brass_key]
    characters:
      bob:
        rules:
          Coal: {ask: coal, do: heat += 1, say: Black.}
          Sword: {ask: sword, do: "heat += 10, gold -= Price(gold)", say: Sold.}
          Key: {ask: [iron_key, brass_key], when: Price(gold) > 1, say: [Dear., Still dear.]}
    """
CALLS_BACK = {
    "say": lambda session, facts: session.say("coal"),
    "say undo": lambda session, facts: session.say("undo"),
    "understand": lambda session, facts: session.understand("coal"),
    "event": lambda session, facts: session.event("bell"),
    "wait": lambda session, facts: session.wait(),
    "suggestions": lambda session, facts: session.suggestions(),
    "why": lambda session, facts: session.why(),
    "undo": lambda session, facts: session.undo(),
    "save": lambda session, facts: session.save(),
    "set a fact": lambda session, facts: facts.update(gold=9),
    "read a grade": lambda session, facts: facts["dear"],
}
each_call = pytest.mark.parametrize("call", CALLS_BACK.values(), ids=CALLS_BACK)


def calling_back(call, swallowed=(Exception,)):
    """A session whose `Price` makes the call. Its facts were fetched beforehand."""

    def price(gold):
        with suppress(*swallowed):
            call(session, facts)
        return 2

    session = play(FORGE, functions={"Price": price})
    facts = session.facts
    return session


@each_call
@pytest.mark.parametrize("swallowed", [(), (BaseException,)], ids=["raised", "swallowed"])
def test_a_function_that_calls_back_fails_its_turn_and_no_other(call, swallowed):
    session = calling_back(call, swallowed)
    start = session.save()
    session.say("coal")
    before = session.save()
    (problem,) = session.say("sword").problems
    assert problem.code == "host-failed"
    assert "`Price` called back into its session" in problem.message
    assert session.save() == before
    assert session.say("coal").text == "Bob: Black."
    assert [session.undo() for _ in range(3)] == [True, True, False]
    assert session.save() == start


@each_call
def test_calling_back_outside_a_turn_changes_nothing(call):
    session = calling_back(call)
    replies(session, "coal", "sword")
    before = session.save()
    assert "called back" in session.why()
    assert not any("key" in line for line in session.suggestions())
    with pytest.raises(askttell.StoryError, match="called back"):
        session.facts["dear"]
    assert session.save() == before


def test_a_function_may_read_a_plain_fact():
    read = []
    session = calling_back(lambda session, facts: read.append(facts["gold"]))
    assert not session.say("sword").problems
    assert read


def test_a_function_that_called_back_once_is_trusted_again():
    calls = iter([askttell.Session.wait, id])
    session = calling_back(lambda session, facts: next(calls)(session))
    assert session.say("sword").problems
    assert session.say("sword").text == "Bob: Sold."


def test_a_function_may_play_another_session_and_read_the_story():
    session = calling_back(lambda own, facts: askttell.Session(own.story).say("sword"), ())
    assert session.say("sword").text == "Bob: Sold."


def test_why_keeps_the_answers_of_the_turn_whatever_is_asked_after_it():
    prices = iter([2])
    session = play(FORGE, functions={"Price": lambda gold: next(prices, 0)})
    session.say("iron key")
    session.suggestions()
    assert "bob.Key: WINS" in session.why()


@pytest.mark.parametrize(
    "meanwhile",
    [
        lambda session, n: session.facts.update(gold=n, heat=n),
        lambda session, n: (session.facts.update(gold=n), session.facts["dear"]),
        lambda session, n: (session.facts.update(gold=n), session.wait(), session.undo()),
        lambda session, n: replies(session, "ask bob about key", "i"),
    ],
    ids=["facts", "grades", "undone turns", "unanswered questions"],
)
def test_memory_does_not_grow_between_turns(meanwhile):
    session = play(FORGE, functions={"Price": lambda gold: 1})
    start = session.save()
    session.say("coal")
    meanwhile(session, 0)
    tracemalloc.start()
    try:
        for n in range(3_000):
            meanwhile(session, n)
        gc.collect()
        kept, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert kept < 50_000
    assert session.undo()
    assert session.save() == start


def test_undo_goes_back_to_the_last_of_many_values_set_before_the_turn():
    session = play(FORGE)
    for first in (0, 1_000):
        session.say("coal")
        for gold in range(first, first + 1_000):
            session.facts["gold"] = gold
    assert "bob.Coal: WINS" in session.why()
    assert session.facts["gold"] == 1_999
    session.undo()
    assert (session.facts["gold"], session.facts["heat"]) == (999, 1)
