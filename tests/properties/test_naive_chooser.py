"""The indexed chooser against one written straight from the seven laws, over a list of memories."""

import json
import operator
from typing import NamedTuple

from hypothesis import given, settings
from hypothesis import strategies as st
from support import play

TOPICS = ["sword", "town", "mill"]
VERBS = {"ask": ["ask"], "tell": ["tell"], "about": ["ask", "tell"]}
SIGNS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
}


class Rule(NamedTuple):
    trigger: str
    topic: str
    terms: list
    priority: int
    limit: str
    also: bool
    after: int | None
    pays: int
    in_book: bool


terms = st.tuples(
    st.sampled_from(["gold", "TimesAsked", "TimesInARow"]),
    st.sampled_from(list(SIGNS)),
    st.integers(1, 3),
)
rules = st.builds(
    Rule,
    st.sampled_from(list(VERBS)),
    st.sampled_from(["sword", "sword", "town", "any"]),
    st.lists(terms, max_size=2, unique_by=lambda term: term[0]),
    st.sampled_from([0, 0, 0, 0, 1]),
    st.sampled_from(["", "", "", "once", "cooldown"]),
    st.sampled_from([False] * 6 + [True]),
    st.sampled_from([None] * 5 + [0, 1]),
    st.integers(-1, 1),
    st.booleans(),
)
lines = st.tuples(st.sampled_from(["ask", "tell"]), st.sampled_from(["sword", *TOPICS]))


def written(table):
    own, book = {}, {}
    for number, rule in enumerate(table):
        keys = {rule.trigger: rule.topic, "say": "x", "do": f"gold += {rule.pays}"}
        keys |= {"priority": rule.priority, "also": rule.also}
        keys |= {"when": [" ".join(map(str, term)) for term in rule.terms]} if rule.terms else {}
        keys |= {"once": {"once": True}, "cooldown": {"cooldown": 2}, "": {}}[rule.limit]
        keys |= {} if rule.after is None else {"after": f"R{rule.after}"}
        (book if rule.in_book else own)[f"R{number}"] = keys
    tale = {"topics": TOPICS, "facts": {"gold": 2}, "rulebooks": {"book": {"rules": book}}}
    return json.dumps(tale | {"characters": {"bob": {"use": "book", "rules": own}}}, indent=1)


class Naive:
    def __init__(self, table):
        self.table, self.gold, self.question = table, 2, None
        self.memories, self.fired_on = [], {}

    def say(self, verb, topic):
        self.memories.append((verb, topic))
        holding = [number for number in range(len(self.table)) if self.holds(number, verb, topic)]
        fired = self.winner([n for n in holding if not self.table[n].also])
        fired += [n for n in holding if self.table[n].also]
        self.question = None
        for number in fired:
            self.gold += self.table[number].pays
            self.fired_on[number] = len(self.memories)
            if any(rule.after == number for rule in self.table):
                self.question = number
        return tuple(f"bob.R{number}" for number in fired)

    def holds(self, number, verb, topic):
        rule = self.table[number]
        if verb not in VERBS[rule.trigger] or rule.topic not in (topic, "any"):
            return False
        if rule.after is not None and rule.after != self.question:
            return False
        between = len(self.memories) - self.fired_on.get(number, -99) - 1
        if (rule.limit == "once" and number in self.fired_on) or (
            rule.limit == "cooldown" and between < 2
        ):
            return False
        same = [said in VERBS[rule.trigger] and about == topic for said, about in self.memories]
        values = {
            "gold": self.gold,
            "TimesAsked": sum(same),
            "TimesInARow": [*same[::-1], False].index(False),
        }
        return all(SIGNS[sign](values[name], bound) for name, sign, bound in rule.terms)

    def winner(self, left):
        table = self.table

        def best(measure):
            return [n for n in left if measure(table[n]) == max(measure(table[m]) for m in left)]

        left = best(lambda rule: rule.priority)
        left = best(lambda rule: rule.after is not None)
        left = best(lambda rule: rule.topic != "any")
        left = best(lambda rule: len(rule.terms))
        left = [n for n in left if not any(narrower(table[m], table[n]) for m in left)]
        left = best(lambda rule: rule.limit != "")
        left = best(lambda rule: rule.trigger != "about")
        left = best(lambda rule: not rule.in_book)
        return left[:1]


def narrower(one, other):
    pairs = list(zip(sorted(one.terms), sorted(other.terms), strict=True))
    for this, that in pairs:
        if this != that and (this[0] != that[0] or this[1][0] != that[1][0] or this[1] == "=="):
            return False
        if not allowed(this) <= allowed(that):
            return False
    return any(this != that for this, that in pairs)


def allowed(term):
    return {half for half in range(10) if SIGNS[term[1]](half / 2, term[2])}


@settings(max_examples=250, derandomize=True, deadline=None, database=None)
@given(st.lists(rules, min_size=6, max_size=16), st.lists(lines, min_size=10, max_size=30))
def test_the_indexed_chooser_agrees_with_a_naive_one(table, conversation):
    table.sort(key=lambda rule: not rule.in_book)
    session, naive = play(written(table)), Naive(table)
    for verb, topic in conversation:
        assert session.say(f"{verb} bob about {topic}").rules == naive.say(verb, topic)
