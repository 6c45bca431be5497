"""Which rules are proved unable to fire, and which near misses are not."""

import pytest
from check.cases import tale
from support import play, replies, story

from askttell.authoring.check import impossible_rules

FACTS = (
    'facts: {gold: 3, open: false, mood: calm, bid: 0}\ntopics: {clue: [], offer: ["I bid {bid}"]}'
)


def impossible(*rules, top=FACTS, **rest):
    found = impossible_rules(story(tale(*rules, top=top, **rest)))
    return {id.removeprefix("bob."): why for id, why in found.items()}


@pytest.mark.parametrize(
    ("when", "why"),
    [
        ("bid > 5, bid < 3", "`bid > 5` and `bid < 3` never hold together"),
        ("Turn > 1, AskedRepeatedly, NotAskedBefore", "`AskedRepeatedly` and `NotAskedBefore`"),
        ("TimesAsked > 1, TimesAsked < 2", "never hold together"),
        ("TimesAsked == 0", "counts include the present line"),
        ("TimesInARow >= 3, NotAskedBefore", "never hold together"),
        ("AskedBefore, not Asked(name)", "never hold together"),
        ("bid > gold, gold >= bid", "never hold together"),
        ("open or gold > 3", "never holds"),
        ('mood == "cross"', '`mood` is only ever "calm"'),
        ("Said(A)", "`bob.A` can never fire before this"),
        ("Topic == clue", "never holds"),
        ("Chance(0)", "never holds"),
        ("1 > 2", "never holds"),
        ("Overheard(clue)", "nobody else to talk to"),
    ],
)
def test_a_condition_that_never_holds(when, why):
    assert why in impossible(f"A: ask: name; when: {when}")["A"]


@pytest.mark.parametrize(
    "when",
    [
        "bid > 1, bid < 2",
        'mood == "CALM"',
        "Chance(0.5), not Chance(0.5)",
        "Roll, not Roll",
        "lamp",
        "ToldBefore, NotAskedBefore",
        "Knows(clue, player)",
        "TurnsSinceSaid(A) > 1000000",
    ],
)
def test_a_condition_that_can_hold(when):
    top = FACTS.replace("{gold", "{lamp: false, gold") + "\nhost: {Roll: false}\nhost_sets: lamp"
    assert impossible(f"A: ask: name; when: {when}", top=top) == {}


def test_a_number_goes_only_as_far_as_its_effects_take_it():
    rich = "Rich: ask: job; when: gold >= 5"
    assert "never goes above 3" in impossible(rich, "Pay: ask: name; do: gold -= 1")["Rich"]
    assert "above 4" in impossible(rich, "Tip: ask: name; once: true; do: gold += 1")["Rich"]
    assert impossible(rich, "Tip: ask: name; do: gold += 1") == {}


def test_tenths_add_up():
    tips = [f"Tip{n}: ask: name; once: true; do: gold += 0.1" for n in range(10)]
    assert impossible("Rich: ask: job; when: gold >= 4", *tips) == {}


def test_rules_that_wait_for_each_other():
    rules = ("A: ask: name; when: Said(B); do: open = true", "B: ask: job; when: open")
    assert set(impossible(*rules, "C: answer: yes; after: B")) == {"A", "B", "C"}
    assert impossible(*rules, "Key: ask: clue; do: open = true") == {}


@pytest.mark.parametrize(
    ("winner", "law"),
    [
        ("ask: any; priority: 1", "has a higher priority"),
        ("on: line; priority: 1", "has a higher priority"),
        ("about: name; when: Turn >= 0", "has more conditions"),
        ("ask: [job, name]", "is written first"),
    ],
)
def test_a_rule_that_is_always_beaten(winner, law):
    assert impossible(f"A: {winner}", "B: ask: name") == {
        "B": f"whenever it holds, so does `bob.A`, which {law}"
    }


def test_rules_that_cover_every_case_between_them():
    rules = (
        "A: ask: name; when: AskedBefore",
        "B: ask: name; when: NotAskedBefore",
        "C: ask: name",
    )
    assert "`bob.A` or `bob.B`" in impossible(*rules)["C"]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("ask: name; once: true", "ask: name"),
        ("ask: name; cooldown: 2", "ask: name"),
        ("ask: name; also: true", "ask: name"),
        ("ask: name", "ask: name; also: true"),
        ("ask: name", "ask: name; from: any"),
        ("ask: name", "about: name"),
        ("ask: name", "ask: [name, job]"),
        ("ask: name; when: Chance(0.9)", "ask: name; when: Chance(0.9)"),
        ("ask: name; when: AskedBefore; priority: 1", "ask: name; tell: name; when: AskedBefore"),
        ("on: line; priority: 1", "on: hello"),
    ],
)
def test_a_rule_that_gets_its_turn(first, second):
    assert impossible(f"A: {first}", f"B: {second}") == {}


def test_insisting_shuts_out_a_rule_that_would_win():
    rules = ("Loud: about: name; priority: 5", "Reply: about: name; after: Ask")
    assert set(impossible("Ask: ask: job", *rules)) == {"Reply"}
    assert impossible("Ask: ask: job; insist: Well?", *rules) == {}


def test_a_third_rule_can_knock_out_the_one_that_would_win():
    rules = (
        "First: ask: name; when: AskedBefore; say: first",
        "Second: ask: name; when: TimesInARow >= 2; say: second",
    )
    assert set(impossible(*rules)) == {"Second"}
    rules += ("Third: ask: name; when: AskedRepeatedly; say: third",)
    assert impossible(*rules) == {}
    assert replies(play(tale(*rules)), *["ask bob about name"] * 3)[2] == "Bob: second"


def test_an_event_needs_someone_to_raise_it():
    hears = "A: on: alarm"
    assert impossible(hears) == {"A": "nothing raises the event `alarm`"}
    assert impossible(hears, top="host_raises: alarm") == {}
    assert impossible(hears, "B: ask: name; do: raise alarm") == {}


def test_states_places_and_things_out_of_reach():
    top = "places: {forge: {}, cellar: {}}\nthings: {ring: {at: cellar, fixed: true}}"
    own = "states: {awake: {}, asleep: {}}"
    rules = ("A: ask: name; when: In(asleep)", "B: give: ring", "C: ask: job; when: At(cellar)")
    assert set(impossible(*rules, top=top, own=own)) == {"A", "B", "C"}
    opens = "D: on: hello; do: become asleep, move self to cellar, give ring to player"
    assert impossible(*rules, opens, top=top, own=own) == {}
