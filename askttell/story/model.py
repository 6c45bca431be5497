"""A loaded story. It never changes, so any number of sessions can share one.

Every id is spelt as the writer declared it, and every reference is resolved to that spelling.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from askttell.story.behaviour import Appointment, Inference, MachineState, Need, Offer
from askttell.story.clock import Clock
from askttell.story.names import PLAYER
from askttell.story.problems import Position, Problem
from askttell.story.rules import EVENT, Action, Rule, RuleCandidate, RuleIndex
from askttell.story.trees import Condition, Expression, Text
from askttell.story.values import CHARACTER, PLACE, THING, TOPIC, Fact, Value

__all__ = ["Character", "Fact", "Place", "Story", "Thing", "Topic"]

Derived = TypeVar("Derived")


class Topic(NamedTuple):
    """Something to talk about. Characters, things, places, `player`, `yes` and `no` are too."""

    id: str
    at: Position
    phrases: tuple[str, ...]
    """As written, a name and aliases first; `{fact}` captures. The id is not repeated here."""
    standard: bool = False
    """Whether the standard library's phrasings for this id count as well."""
    suggest: Condition | None = None
    """Read as the listener. `suggest: false` is a condition that never holds."""
    declared: bool = True
    """False for a standard topic that only a rule has named."""
    slots: Mapping[str, str] = {}
    """Each slot's kind, or `number` or `text`, in the order first written."""
    claim: str | None = None
    """The claim of which it is a version."""
    spreads: float = 0
    """The chance in each turn that a character passes it on."""
    gossip: tuple[Text, ...] = ()
    """What is said in passing it on. Like `suggest`, any character may read it."""
    label: str = ""
    """In a translation, what stands for the id, which is a word of the story's own language."""

    @property
    def spelt(self) -> str:
        """Its id as a player would read or type it."""
        return self.label or self.id.replace("_", " ")


NO_TOPIC = "no_topic"
"""What examples that mean none of the topics are listed under."""


class Example(NamedTuple):
    """A further line that means a topic. It is evidence for matching, and is never shown."""

    line: str
    after: tuple[str, ...] = ()
    """The rules whose reply it follows; with none, it counts at any time."""


class Thing(NamedTuple):
    id: str
    at: Position
    name: str
    aliases: tuple[str, ...]
    description: Text | None
    fixed: bool
    article: str = ""
    plural: bool = False


class Place(NamedTuple):
    id: str
    at: Position
    name: str
    aliases: tuple[str, ...]
    description: Text | None
    exits: Mapping[str, str]
    """Direction, in lower case, to place."""
    article: str = ""
    plural: bool = False
    capital_added: bool = False
    """A translation gave its name in lower case, as it reads after its article."""


@dataclass(frozen=True, slots=True, eq=False)
class Character:
    """A character, or the narrator."""

    id: str
    at: Position
    name: str
    aliases: tuple[str, ...]
    description: Text | None
    pronouns: str
    knows: frozenset[str]
    rules: tuple[Rule, ...]
    index: RuleIndex
    states: Mapping[str, MachineState]
    """In the order written, parents before their children."""
    reasoning: tuple[Inference, ...]
    """In agenda order. The narrator holds the story's top-level reasoning."""
    needs: tuple[Need, ...]
    offers: Mapping[str, Offer]
    """Its own and those that things advertise to it, in the order written."""
    threshold: float
    attention: int
    article: str = ""
    plural: bool = False
    capital_added: bool = False
    """A translation gave its name in lower case, as it reads after its article."""
    choices: Mapping[str, tuple[RuleCandidate, ...]] = field(default_factory=dict)
    """For each question that offers choices, those choices in the order written."""
    schedule: tuple[Appointment, ...] = ()
    """The earliest first."""
    schedule_when: Condition | None = None
    believes: Mapping[str, str] = field(default_factory=dict)
    """For some claims, the version that it knows first-hand."""
    trusts: Mapping[str, Expression] = field(default_factory=dict)
    """By teller, with `ANY` for the rest."""
    gossips: Condition | None = None

    @property
    def takes_steps(self) -> bool:
        """Whether it does anything by itself in a turn, gossip aside."""
        return bool(self.states or self.needs or self.schedule) or "turn" in self.index.get(
            EVENT, ()
        )

    def actions(self) -> Iterator[Action]:
        """Every action that this character may run, beats included."""
        roots: list[Action | None] = []
        for rule in self.rules:
            roots += (rule.action, rule.insist)
        for state in self.states.values():
            roots += (state.enter, state.exit, state.during)
            roots += (transition.action for transition in state.transitions)
        for offer in self.offers.values():
            roots += offer.actions.values()
        for root in roots:
            if root:
                yield from root.walk()


@dataclass(frozen=True, eq=False, repr=False, slots=True, weakref_slot=True)
class Story:
    """A checked story.

    Programs may rely on `id`, `title`, `author`, `language`, `languages` and `problems`.
    """

    id: str | None
    title: str
    author: str
    problems: tuple[Problem, ...]
    at: Position
    """The start of the main file."""
    sources: Mapping[str, str]
    """Each file that was read, with its text."""
    intro: Text | None
    topics: Mapping[str, Topic]
    characters: Mapping[str, Character]
    narrator: Character
    owners: Mapping[str, Character]
    """The characters, then the narrator."""
    things: Mapping[str, Thing]
    places: Mapping[str, Place]
    positions: Mapping[str, str | None]
    """Where the player, each character and each thing starts; None is offstage."""
    facts: Mapping[str, Fact]
    rules: Mapping[str, Rule]
    questions: frozenset[str]
    """The rules that others name in `after`."""
    host: Mapping[str, Value]
    examples: tuple[tuple[str, Example], ...]
    """Each with its topic, or with `NO_TOPIC`."""
    synonyms: Mapping[str, tuple[str, ...]]
    understanding: str
    messages: Mapping[str, str]
    """Every stock text, the story's replacements applied."""
    renamed: Mapping[str, str]
    """Folded old id to new id."""
    host_sets: frozenset[str]
    host_raises: frozenset[str]
    ignore: frozenset[str]
    unmodelled_keys: frozenset[str]
    """The keys that it uses whose entries in `keys.py` do not say what they do."""
    groups: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    clock: Clock | None = None
    whole_journeys: bool = False
    names: Mapping[str, Text] = field(default_factory=dict)
    """The names that can change in play. A character's `name`, or the like, is how it starts."""
    claims: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Each with its versions. A claim is among the `groups` and the `topics` too."""
    rumours: tuple[str, ...] = ()
    """The topics that spread."""
    keeps_testimony: bool = False
    """Whether anything in it can ask who said what. If not, play keeps no such record."""
    has_steps: bool = True
    """Whether anyone does anything by themselves in a turn."""
    language: str = "en"
    """The code of the language that it is played in."""
    languages: tuple[str, ...] = ("en",)
    """The one that it is written in, and then those of its translations."""
    pack_additions: str = ""
    """The text of its `languages/CODE.toml`."""
    exit_names: Mapping[str, str] = field(default_factory=dict)
    """How exits are shown, outside English."""
    shown_values: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """For each `{value}`, the translations of the story's own words that it can show."""
    _derived: dict[Callable[["Story"], Any], Any] = field(default_factory=dict, init=False)

    def derived(self, build: Callable[["Story"], Derived]) -> Derived:
        """`build(story)`, worked out when first needed and then shared by every session."""
        try:
            found: Derived = self._derived[build]
        except KeyError:
            found = self._derived[build] = build(self)
        return found

    @property
    def source_language(self) -> str:
        return self.languages[0]

    @property
    def is_translated(self) -> bool:
        return self.language != self.source_language

    def exit_name(self, way: str) -> str:
        return self.exit_names.get(way, way)

    def members(self, kind: str) -> tuple[str, ...]:
        """Those of a group, or every character, thing, place or topic, in the order written."""
        return self.derived(_kinds)[kind]

    def is_a(self, id: object, kind: str) -> bool:
        """The player is a character, though not among the `members` of that kind."""
        if kind == TOPIC:
            return id in self.topics
        return id in self.derived(_kind_sets)[kind] or (id == PLAYER and kind == CHARACTER)

    def name_of(self, id: str) -> str:
        """How a character, thing, place or topic is shown at the start."""
        named = self.characters.get(id) or self.things.get(id) or self.places.get(id)
        if named:
            return named.name
        if id == PLAYER:
            return self.messages["you"]
        return self.topics[id].spelt if id in self.topics else id.replace("_", " ")

    def __deepcopy__(self, memo: dict[int, Any]) -> "Story":
        """Copies of a session share the story, and all that has been derived from it."""
        memo.update({id(each): each for each in list(self._derived.values())})
        return self

    def __repr__(self) -> str:
        return f"<Story {self.title!r}>"


def plain_topics(topics: Mapping[str, Topic]) -> tuple[str, ...]:
    """The members of the kind `topic`."""
    return tuple(
        id for id, each in topics.items() if each.declared and not each.slots and id != PLAYER
    )


def _kinds(story: Story) -> Mapping[str, tuple[str, ...]]:
    return {
        CHARACTER: tuple(story.characters),
        THING: tuple(story.things),
        PLACE: tuple(story.places),
        TOPIC: plain_topics(story.topics),
        **story.groups,
    }


def _kind_sets(story: Story) -> Mapping[str, frozenset[str]]:
    return {kind: frozenset(ids) for kind, ids in story.derived(_kinds).items()}
