"""Finds rules that need others to fire in a ring, each before the next."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from askttell.authoring.explore.deeds import Deeds
from askttell.authoring.explore.moves import Capturing
from askttell.expressions.bounds import conjuncts, seen_through
from askttell.story.code import Node, Value
from askttell.story.model import Story
from askttell.story.rules import Rule

_RUN_OTHER_ACTIONS = ("become", "pause", "resume", "stop")


class Precedence:
    """Goes by each rule's first firing."""

    def __init__(self, story: Story) -> None:
        self._story, self._deeds = story, story.derived(Deeds)
        self._after = {id: list(self._needed(rule)) for id, rule in story.rules.items()}
        self._before = {id: list(self._shunned(rule)) for id, rule in story.rules.items()}

    def ring(self, rule: str) -> list[str]:
        """Among the rule and those that it needs; empty if there is none."""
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
            if said := _said(term) or self._only_setter(term):
                yield said

    def _shunned(self, rule: Rule) -> Iterator[str]:
        # Others may fire between the reading of an `also` rule and its own firing.
        for term in () if rule.also else conjuncts(rule.when.terms):
            if term.kind == "not":
                inner = seen_through(term.args[0])
                if said := _said(inner) or self._sure_setter(inner):
                    yield said

    def _only_setter(self, term: Node) -> str | None:
        """The one rule that can have given a fact the value that the term asks of it."""
        key, value = _setting(term)
        story = self._story
        if key is None or story.facts[key].kind != "fact" or _same(story.facts[key].first, value):
            return None
        if key in story.host_sets or key in story.derived(Capturing).topics_setting:
            return None
        setters: set[str | None] = set()
        for change in self._deeds.changing("fact", key):
            deed, given = change.deed, change.value
            if change.how != "=" or given is None or given.kind != "literal":
                return None
            if _same(given.value, value):
                setters.add(deed.rule.id if deed.rule and deed.moment == "rule" else None)
        return setters.pop() if len(setters) == 1 else None

    def _sure_setter(self, term: Node) -> str | None:
        """The rule, if the term holds from the very moment that it fires, and for ever."""
        setter, key = self._only_setter(term), _setting(term)[0]
        if setter is None or len(self._deeds.changing("fact", key or "")) > 1:
            return None
        action = self._story.rules[setter].action
        at_once = not any(effect.name in _RUN_OTHER_ACTIONS for effect in action.effects)
        sets = any(effect.name == "=" and effect.args[0].name == key for effect in action.effects)
        return setter if sets and at_once and not action.when and not action.by else None


def _said(term: Node) -> str | None:
    is_said = term.kind == "call" and term.name == "Said" and term.args[0].kind == "literal"
    return str(term.args[0].value) if is_said else None


def _setting(term: Node) -> tuple[str | None, Value | None]:
    if term.kind == "fact":
        return term.name, True
    kinds = [arg.kind for arg in term.args]
    if term.kind == "compare" and term.name == "==" and kinds == ["fact", "literal"]:
        return term.args[0].name, term.args[1].value
    return None, None


def _same(one: Value | None, other: Value | None) -> bool:
    if isinstance(one, str) and isinstance(other, str):
        return one.casefold() == other.casefold()
    return one == other
