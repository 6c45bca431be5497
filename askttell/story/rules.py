"""Rules, their actions, and the index that finds them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from askttell.story.names import ANY
from askttell.story.problems import Position
from askttell.story.trees import Bound, Condition, Constant, Effect, EffectCall, Expression, Text

SPEECH_VERBS = ("ask", "tell", "ask_for", "show", "give", "order", "answer")
NARRATOR_VERBS = ("examine", "take", "arrive", "command")
GREETINGS = ("hello", "bye")
EVENT = "on"
"""The verb under which `turn`, `line`, `hello`, `bye` and events are indexed."""
CHOICE = "choice"
GOTO = "(goto) <rule>"
"""The effect that a `goto` key becomes. It takes any number of rules."""


class TextVariants(NamedTuple):
    """A `say` or a `narrate`, with its variants."""

    spoken: bool
    texts: tuple[Text, ...]


class Action(NamedTuple):
    """What a rule, state or activity does. `key` names it in saves and random streams."""

    key: str
    at: Position
    passages: tuple[TextVariants, ...] = ()
    vary: str = "sequence"
    effects: tuple[Effect, ...] = ()
    reveals: tuple[str, ...] = ()
    beats: tuple["Action", ...] = ()
    when: Condition | None = None
    by: str | None = None
    tags: tuple[str, ...] = ()
    note: str = ""

    def walk(self) -> Iterator["Action"]:
        yield self
        for beat in self.beats:
            yield from beat.walk()

    @property
    def goes_to(self) -> list[str]:
        """The rules named by its `goto`, and by those of its beats."""
        effects = (effect for action in self.walk() for effect in action.effects)
        gotos = (each for each in effects if isinstance(each, EffectCall) and each.form == GOTO)
        return [str(arg.value) for each in gotos for arg in each.args if isinstance(arg, Constant)]


class Guard(NamedTuple):
    """A condition that one of a rule's keys stands for. See `dialogue/guards.py`."""

    key: str
    test: Expression
    failure: str
    """What `why` says of a rule that it stops."""
    is_limit: bool = False
    """The rule's own firing makes it fail, as with `once`. Such a rule is the more special."""


class Rule(NamedTuple):
    """A rule as one character has it: a rulebook's rules are made afresh for each user."""

    id: str
    """`bob.SayName`."""
    owner: str
    at: Position
    order: int
    triggers: tuple[tuple[str, str], ...]
    """(trigger key, topic or `ANY` or event), as written: `about` is not yet ask and tell."""
    action: Action
    when: Condition
    """With its rulebook's terms first."""
    guards: tuple[Guard, ...]
    """Read before `when`."""
    hears: frozenset[str] | None
    """None for `from: any`."""
    once: bool = False
    priority: int = 0
    also: bool = False
    after: tuple[str, ...] = ()
    insist: Action | None = None
    book: str | None = None
    ignore: frozenset[str] = frozenset()
    linger: bool = False
    choice: Text | None = None
    anywhere: bool = False
    grouped: frozenset[tuple[str, str]] = frozenset()
    """Those of its triggers that it names only through a group."""
    slots: Mapping[str, str] = {}
    """The type of each slot that it can read."""

    def can_hear(self, speaker: str) -> bool:
        return self.hears is None or speaker in self.hears

    @property
    def tests(self) -> tuple[Expression, ...]:
        """All that must hold for it to compete: its guards, then its `when`."""
        return (*[guard.test for guard in self.guards], *self.when.terms)

    @property
    def picked_as(self) -> tuple[str, str | None]:
        """The verb and topic of the line that a pick of its choice is remembered as."""
        for key, topic in self.triggers:
            if key != EVENT and topic != ANY:
                return "ask" if key == "about" else key, topic
        return "answer", None

    @property
    def is_limited(self) -> bool:
        return any(guard.is_limit for guard in self.guards)

    @property
    def waits_for_answer(self) -> bool:
        """Whether its question outlasts other lines and the visit."""
        return self.linger or self.insist is not None


@dataclass(frozen=True, eq=False, slots=True)
class RankKey:
    """All that ranking reads of a rule. Equal keys are one object, so rankings can be cached."""

    priority: int
    answers: bool
    names_topic: bool
    conditions: int
    bounds: tuple[Bound, ...]
    limited: bool
    """It has `once` or `cooldown`."""
    trigger: str
    own: bool
    outright: bool = True
    """False if it names the topic only through a group."""

    @property
    def strength(self) -> tuple[int, bool, bool, int]:
        """The first four laws, under which the greater always wins."""
        return self.priority, self.answers, self.names_topic, self.conditions


@dataclass(eq=False, slots=True)
class RuleCandidate:
    """A rule under one of its triggers. It is never changed; freezing it would slow loading."""

    rule: Rule
    counted: tuple[str, ...]
    """The verbs that `TimesAsked` counts under this rule."""
    rank: RankKey
    eligible: Condition
    """The rule's guards, then its `when`."""
    eligible_for_player: Condition
    """The same for the player's lines, where `from` is known already."""


RuleIndex = Mapping[str, Mapping[str, tuple[RuleCandidate, ...]]]
"""verb, then topic (or `ANY`, or an event's name), to candidates in the order written."""
