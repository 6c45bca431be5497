"""The names that a story declares, and how a written name finds one."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from askttell.story.model import Topic, plain_topics
from askttell.story.names import PLAYER, did_you_mean, fold
from askttell.story.problems import Position
from askttell.story.values import (
    ACTIVITY,
    ANYTHING,
    BEING,
    CHARACTER,
    CLAIM,
    HOLDER,
    KINDS,
    PLACE,
    RULE,
    STATE,
    THING,
    TOPIC,
    VERSION,
    Fact,
    Value,
)


class Written(NamedTuple):
    """An expression or a text, as written."""

    text: str
    at: Position


class Slot(NamedTuple):
    """A slot, as the rules that can read it know it."""

    name: str
    type: str
    among: tuple[str, ...] | None = None


class TextGrammar(Protocol):
    """What it takes to check a text in some language."""

    @property
    def plurals(self) -> Mapping[str, str]: ...

    @property
    def cases(self) -> Sequence[str]: ...

    @property
    def joining_words(self) -> frozenset[str]: ...

    @property
    def rewords_values(self) -> bool: ...


@dataclass(eq=False, repr=False)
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
    topics_by_id: Mapping[str, Topic] = field(default_factory=dict)
    groups: dict[str, tuple[str, tuple[str, ...]]] = field(default_factory=dict)
    """Each one's id and members."""
    slots: dict[str, tuple[Slot, str]] = field(default_factory=dict)
    """One example of each slot in the story, with its topic."""
    claims: dict[str, str] = field(default_factory=dict)
    versions: dict[str, str] = field(default_factory=dict)
    reads_testimony: bool = False
    """Whether any expression checked so far asks who said what."""
    has_clock: bool = False
    grammar: TextGrammar = field(init=False)
    """That of the text being read, which in a translation may be either language's."""

    @property
    def beings(self) -> tuple[dict[str, str], ...]:
        return self.characters, self.things, self.places

    def kind(self, name: str) -> str | None:
        key = fold(name)
        return key if key in KINDS else self.groups[key][0] if key in self.groups else None

    def kind_hint(self, name: str, *others: str) -> str:
        known = [*KINDS, *others, *(id for id, _ in self.groups.values())]
        return did_you_mean(name, known, "Declare it under `groups`.")

    def members(self, kind: str) -> tuple[str, ...]:
        if kind == TOPIC:
            return plain_topics(self.topics_by_id)
        if kind in KINDS:
            return tuple(id for id in self._tables(kind)[0].values() if id != PLAYER)
        return self.groups[fold(kind)][1]

    def among(self, kind: str) -> tuple[str, ...] | None:
        """What a value of this kind can be, the player aside; None for any topic."""
        return None if kind == TOPIC else self.members(kind)

    def type_of_kind(self, kind: str) -> str:
        if kind in KINDS:
            return kind
        members = self.members(kind)
        return next(each for each in KINDS if all(self.fits(id, each) for id in members))

    def fits(self, id: str, type: str) -> bool:
        """Whether an id is of a type, such as `character or thing`."""
        return any(fold(id) in table for table in self._tables(type))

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
            CLAIM: (self.claims,),
            VERSION: (self.versions,),
            ACTIVITY: (self.activities,),
        }[kind]
