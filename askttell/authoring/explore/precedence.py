"""Proves a rule unreachable by finding a cycle in the order in which rules must first fire."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from askttell.authoring.index import Index
from askttell.expressions.bounds import conjuncts
from askttell.story import aspects
from askttell.story.rules import Rule
from askttell.story.trees import Compare, Constant, Expression, FactValue, Not, unwrapped
from askttell.story.values import Value

_SET_OFF_AT_ONCE = (aspects.STATE, aspects.ACTIVITY)
"""Changing these runs other actions before the next effect."""


class Precedence:
    """For each rule, those that must have fired before it, and those that must not have."""

    def __init__(self, index: Index) -> None:
        self._index, self._story = index, index.story
        self._after: dict[str, list[str]] = {}
        self._before: dict[str, list[str]] = {}
        for id, rule in self._story.rules.items():
            is_bound = not index.changing(aspects.SAID, id)
            self._after[id] = list(self._needed(rule)) if is_bound else []
            self._before[id] = list(self._shunned(rule)) if is_bound else []

    def ring(self, rule: str) -> list[str]:
        """A cycle among the rule and those that it needs; empty if there is none."""
        earlier = {rule: list(self._after[rule])}
        pending = list(earlier[rule])
        for id in pending:
            if id not in earlier:
                earlier[id] = list(self._after[id])
                pending += self._after[id]
        for id in earlier:
            for later in self._before[id]:
                if later != id and later in earlier:
                    earlier[later].append(id)
        try:
            TopologicalSorter(earlier).prepare()
        except CycleError as error:
            return list(error.args[1])
        return []

    def _needed(self, rule: Rule) -> Iterator[str]:
        if len(rule.after) == 1:
            yield rule.after[0]
        for term in conjuncts(rule.when.terms):
            if said := self._said(term) or self._only_setter(term):
                yield said

    def _shunned(self, rule: Rule) -> Iterator[str]:
        # Others may fire between the reading of an `also` rule and its own firing.
        for term in () if rule.also else conjuncts(rule.when.terms):
            if isinstance(term, Not):
                inner = unwrapped(term.args[0])
                if said := self._said(inner) or self._sure_setter(inner):
                    yield said

    def _said(self, term: Expression) -> str | None:
        match self._index.exact_read(term, ""):
            case (aspects.SAID, (rule,), aspects.HAPPENED, _):
                return rule
        return None

    def _only_setter(self, term: Expression) -> str | None:
        """The one rule that can have given a fact the value that the term asks of it."""
        (key, value), story = _setting(term), self._story
        if not key or story.facts[key].kind != "fact" or _same(story.facts[key].first, value):
            return None
        changes = self._index.changing(aspects.FACT, key)
        is_plain = all(each.how == "=" and isinstance(each.value, Constant) for each in changes)
        if not is_plain or key in story.host_sets or key in self._index.captured:
            return None
        steps = [each.step for each in changes if _same(each.value.value, value)]
        setters = {step.rule.id if step.rule and step.moment == "rule" else None for step in steps}
        return setters.pop() if len(setters) == 1 else None

    def _sure_setter(self, term: Expression) -> str | None:
        """The rule whose firing makes the term true at once and for good, if there is one."""
        setter = self._only_setter(term)
        changes = self._index.changing(aspects.FACT, _setting(term)[0]) if setter else []
        if len(changes) != 1 or changes[0].action is not self._story.rules[setter or ""].action:
            return None
        if changes[0].given or self._index.changing(aspects.EXPIRY, *changes[0].subject):
            return None
        own = [each for each in changes[0].step.changes if each.action is changes[0].action]
        return None if any(each.aspect in _SET_OFF_AT_ONCE for each in own) else setter


def _setting(term: Expression) -> tuple[str, Value | None]:
    match term:
        case FactValue(key):
            return key, True
        case Compare((FactValue(key), Constant(value)), "=="):
            return key, value
    return "", None


def _same(one: Value | None, other: Value | None) -> bool:
    if isinstance(one, str) and isinstance(other, str):
        return one.casefold() == other.casefold()
    return one == other
