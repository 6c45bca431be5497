"""The records that `State` keeps. Their annotations are also their shape in a save.

A field's type names what it holds, so that restoring can check it and follow `renamed`. A field of
type `Stamp` is not saved, and must come last.
"""

from typing import Annotated, Any, NamedTuple

from askttell.story.rules import GREETINGS, SPEECH_VERBS
from askttell.story.values import Value


class Id(NamedTuple):
    """Marks a field as the id of something in the story."""

    kind: str
    if_gone: bool = False
    """If the story no longer has it, the field becomes None and the record is kept."""


new = tuple.__new__
"""`new(Tally, (1, 1, 1, 0))` is twice as fast as calling the class, for what every turn makes."""

UNSAVED = "unsaved"
NO_TOPIC = ""
"""Stands for the topic of a hello or a bye in the tallies."""

CharacterId = Annotated[str, Id("character")]
TopicId = Annotated[str, Id("topic")]
SubjectId = Annotated[str, Id("subject")]
"""A topic, or `NO_TOPIC`."""
RuleId = Annotated[str, Id("rule")]
FactId = Annotated[str, Id("fact")]
ActionId = Annotated[str, Id("action")]
OfferId = Annotated[str, Id("activity")]
MovableId = Annotated[str, Id("character or thing")]
SpotId = Annotated[str, Id("place")]
"""A place, or whoever holds a thing."""
AnyTopicId = Annotated[str, Id("topic", if_gone=True)]
AnyCharacterId = Annotated[str, Id("character", if_gone=True)]

Stamp = Annotated[int, UNSAVED]
"""The number of the line that made a record, or 0. Conditions that read the time before the present
line pass over what bears its number. No line is under way when a game is saved."""

_COMMANDS = (*SPEECH_VERBS, *GREETINGS, "go", "take", "drop", "examine", "command", "wait")


class LoggedLine(NamedTuple):
    number: int
    turn: int
    speaker: CharacterId
    listener: CharacterId
    verb: str
    topic: TopicId | None
    witnesses: tuple[CharacterId, ...]


LoggedRow = Annotated[tuple[Any, ...], LoggedLine]
"""A record that every turn writes and few read is kept as a bare tuple, which is made faster."""


class Tally(NamedTuple):
    """The lines of one speaker to one listener, by one verb on one topic."""

    lines: int
    visit: int
    """The visit in which the last was said."""
    lines_in_visit: int
    last_line: Stamp = 0


class Contact(NamedTuple):
    """What one speaker last said to one listener."""

    line: int
    topic: AnyTopicId | None
    """The last topic raised, by that line or an earlier one."""


class Streak(NamedTuple):
    """The unbroken run of lines on one topic that a listener has last heard."""

    speaker: CharacterId
    topic: SubjectId
    length: int
    verbs: tuple[tuple[str, int], ...]
    """Each verb, with how far into the run it was last used. The latest is last."""


class Awareness(NamedTuple):
    """Whether someone knows a topic, or has overheard it."""

    aware: bool
    since_line: Stamp = 0


class Firings(NamedTuple):
    times: int
    last_turn: int


class OpenQuestion(NamedTuple):
    rule: RuleId
    turn: int


class Recollection(NamedTuple):
    """A speech that `recap` repeats."""

    order: int
    topic: AnyTopicId | None
    filled: str | None
    """The text as it was shown, if it has values in it."""


class RecentTurn(NamedTuple):
    turn: int
    line: str
    listener: AnyCharacterId | None
    topic: AnyTopicId | None
    reply: str
    answered: bool


RecentRow = Annotated[tuple[Any, ...], RecentTurn]


class CurrentState(NamedTuple):
    """Where a character's state machine is."""

    innermost: str
    entered_turn: int


class Activity(NamedTuple):
    offer: OfferId
    spot: SpotId | None
    """Where its thing was, or who held it, when it was chosen."""
    steps: int
    paused: bool


class LastCommand(NamedTuple):
    """What `again` repeats."""

    verb: Annotated[str | None, frozenset(_COMMANDS)]
    topic: TopicId | None
    listener: CharacterId | None
    way: str
    captures: tuple[tuple[FactId, Value], ...]


LastCommandRow = Annotated[tuple[Any, ...], LastCommand]


class PendingChoice(NamedTuple):
    """An `understanding.reading.Clarification` that the player has yet to answer."""

    kind: Annotated[str, frozenset(("whom", "which", "did_you_mean", "slot"))]
    options: tuple[TopicId, ...]
    verb: str | None
    listener: CharacterId | None
    line: str


class SlotValue(NamedTuple):
    """What fills a slot: an id, or else a number or a text."""

    name: str
    id: TopicId | None
    value: Value


class Slots(NamedTuple):
    filled: tuple[SlotValue, ...]


class SlotIds(NamedTuple):
    """The ids in a line's slots."""

    line: int
    ids: tuple[TopicId, ...]


class CommandDetails(NamedTuple):
    """What `again` needs of some lines, besides a `LastCommand`."""

    slots: Slots
    choice: RuleId | None
    wait_minutes: int
    wait_until: tuple[int, ...]


class Offered(NamedTuple):
    """The choices under an open question, as they were last numbered."""

    rules: tuple[RuleId, ...]


class Expiry(NamedTuple):
    turn: int
    """At the end of which the fact goes back."""
    earlier: Any


class Testimony(NamedTuple):
    """How a topic that began with one person first reached a hearer."""

    teller: CharacterId
    turn: int
    order: int
    """The number of that telling."""
    said: int
    """The number of the origin's own latest telling, as far as word of it has come."""


class Sources(NamedTuple):
    origins: tuple[CharacterId, ...]
    """Of a hearer's testimony on a topic, in the order heard."""
    passed_as: CharacterId
    """The origin of what the hearer says of it."""


class Belief(NamedTuple):
    version: TopicId | None
    teller: CharacterId
    """On whom it rests. A belief that rests on its own holder cannot be talked away."""
    origin: CharacterId
    turn: int
