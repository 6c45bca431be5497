"""The names that a story declares, and how a written name finds one."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from askttell.story.names import PLAYER, fold
from askttell.story.problems import Position
from askttell.story.values import (
    ACTIVITY,
    ANYTHING,
    BEING,
    CHARACTER,
    HOLDER,
    PLACE,
    RULE,
    STATE,
    THING,
    TOPIC,
    Fact,
    Value,
)


class Written(NamedTuple):
    """An expression or a text, as written."""

    text: str
    at: Position


@dataclass
class Declarations:
    """Every table is keyed by folded name."""

    find_topic: Callable[[str], str | None]
    """Also knows the standard topics, which come to exist by being named."""
    has_topic: Callable[[str], bool]
    """Whether `find_topic` would find it, without bringing it in."""
    find_phrasing: Callable[[str], str | None]
    """The topic that has these words as a name or a phrasing, for a hint."""
    topics: dict[str, str] = field(default_factory=dict)
    characters: dict[str, str] = field(default_factory=lambda: {PLAYER: PLAYER})
    things: dict[str, str] = field(default_factory=dict)
    places: dict[str, str] = field(default_factory=dict)
    facts: dict[str, Fact] = field(default_factory=dict)
    own_facts: dict[str, Fact] = field(default_factory=dict)
    """By bare name, one example of each fact that some character has."""
    rules: dict[str, str] = field(default_factory=dict)
    rule_names: set[str] = field(default_factory=set)
    """Without their owners."""
    states: dict[str, dict[str, tuple[str, ...]]] = field(default_factory=dict)
    """For each character, by id, the path to each of its states."""
    activities: dict[str, str] = field(default_factory=dict)
    conditions: dict[str, tuple[str, list[Written]]] = field(default_factory=dict)
    host: dict[str, tuple[str, Value]] = field(default_factory=dict)

    def fact(self, name: str, owner: str | None) -> Fact | None:
        key = fold(name).removeprefix("self.")
        return (self.facts.get(f"{fold(owner)}.{key}") if owner else None) or self.facts.get(key)

    def find(self, kind: str, name: str, owner: str | None) -> str | None:
        """The id of the `kind` that `name` means to `owner`; None stands for any owner."""
        key = fold(name)
        if kind == TOPIC:
            return self.find_topic(name)
        if kind == RULE:
            own = self.rules.get(f"{fold(owner)}.{key.removeprefix('self.')}") if owner else None
            return own or self.rules.get(key)
        if kind == STATE:
            paths = (states[key] for states in self._machines(owner) if key in states)
            return next((path[-1] for path in paths), None)
        return next((table[key] for table in self._tables(kind) if key in table), None)

    def choices(self, kind: str, owner: str | None) -> list[str]:
        """The names that would have done, to offer the nearest."""
        if kind == RULE:
            return [id.removeprefix(f"{owner}.") for id in self.rules.values()]
        if kind == STATE:
            return [path[-1] for states in self._machines(owner) for path in states.values()]
        return [id for table in self._tables(kind) for id in table.values()]

    def value_names(self, owner: str | None) -> list[str]:
        return [
            *(fact.key.removeprefix(f"{owner}.") for fact in self.facts.values()),
            *(name for name, _ in self.conditions.values()),
            *(name for name, _ in self.host.values()),
        ]

    def _machines(self, owner: str | None) -> Iterable[dict[str, tuple[str, ...]]]:
        return self.states.values() if owner is None else [self.states.get(owner, {})]

    def _tables(self, kind: str) -> tuple[dict[str, str], ...]:
        return {
            TOPIC: (self.topics,),
            CHARACTER: (self.characters,),
            THING: (self.things,),
            PLACE: (self.places,),
            BEING: (self.characters, self.things),
            HOLDER: (self.characters, self.places),
            ANYTHING: (self.characters, self.things, self.places),
            ACTIVITY: (self.activities,),
        }[kind]
