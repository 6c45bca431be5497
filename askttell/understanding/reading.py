"""What goes in to understanding, and what comes out."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple, Protocol

from askttell.story.rules import GREETINGS
from askttell.story.values import Value


class Clarification(NamedTuple):
    """A question put back to the player. Saves hold it, so its fields are plain."""

    kind: str
    """`whom`: options are characters. `which` and `did_you_mean`: options are topics."""
    options: tuple[str, ...]
    verb: str | None
    listener: str | None
    line: str
    """The line that raised it, to be carried over."""


class Exchange(NamedTuple):
    """A turn as the player saw it. Saves hold it, so its fields are plain."""

    line: str
    listener: str | None
    topic: str | None
    reply: str
    answered: bool
    """False if the line was not understood, or met no rule written for it."""


class Stakes(IntEnum):
    """How much a misread line would cost the player."""

    SMALL_TALK = 0
    LASTING = 1
    """Its rule fires once, takes offence or changes something."""
    ENDING = 2


Evidence = tuple[tuple[str, float], ...]


@dataclass(frozen=True, slots=True)
class Guess:
    """Why the ranker preferred its first candidate."""

    topic: str
    confidence: float
    phrasing: str
    """The one most like the line."""
    _weigh: Callable[[], Evidence] = field(compare=False, repr=False)

    @property
    def evidence(self) -> Evidence:
        """What each kind of evidence added to the topic's log odds. Only `why` pays for it."""
        return self._weigh()


@dataclass(slots=True)
class Reading:
    """How a line was read. Programs may rely on the first four fields.

    Verbs of speech: ask, tell, ask_for, show, give, order, answer, hello, bye.
    Of the world: go, take, drop, examine, command, wait.
    Of the game: again, undo, save, restore, restart, recap, topics, look, inventory, help, quit.
    """

    verb: str | None
    topic: str | None = None
    listener: str | None = None
    candidates: tuple[tuple[str, float], ...] = ()
    words: str = ""
    """The words that named the topic, as typed; a `go`'s exit; a save's slot."""
    captures: tuple[tuple[str, Value], ...] = ()
    """(key in `Story.facts`, value)."""
    guessed: bool = False
    how: str = "exact"
    """Which stage matched. It is for `why` to show, and nothing may depend on it."""
    clarification: Clarification | None = None
    refusal: str | None = None
    """A stock message's key, for a line that reaches nobody: `empty`, `too_long`,
    `unreadable`, `nobody_here`, `no_such_person` (with `words`), `never_mind`, `one_at_a_time`."""
    guess: Guess | None = None
    """Set whenever the line got as far as the ranker, even if it was then refused."""
    inexact: bool = False
    """Whether no exact stage could read the words."""
    picked: bool = False
    """Whether the player chose the topic, in answer to a clarifying question."""
    rest: str = ""
    """What else the line holds, to be read once this part has been played."""
    rest_is_aside: bool = False
    """Whether the rest is only talk beside an answer, to be dropped if it adds nothing."""
    takes_back: bool = False
    """Whether it stands in place of the last turn: `no, I meant the letter`."""

    @property
    def understood(self) -> bool:
        """Whether it is a greeting, has a topic, or has topics for the player to choose from."""
        is_choice = self.clarification is not None and self.clarification.kind != "whom"
        return self.topic is not None or self.verb in GREETINGS or is_choice


class Scene(Protocol):
    """A read-only view of the game as the speaker finds it."""

    @property
    def speaker(self) -> str: ...

    @property
    def talking_to(self) -> str | None: ...

    @property
    def last_topic(self) -> str | None: ...

    @property
    def last_topic_was_picked(self) -> bool:
        """Whether the player settled it by answering a clarifying question."""

    @property
    def clarification(self) -> Clarification | None: ...

    @property
    def recent(self) -> Sequence[Exchange]:
        """The last few turns, the latest last."""

    def present(self) -> Sequence[str]:
        """The characters that can be addressed, in the order written."""

    def addressed(self) -> Sequence[str]:
        """The characters that the speaker has addressed, the latest first."""

    def question(self, character: str) -> str | None:
        """The rule whose question this character is waiting to have answered."""

    def asked_at(self, character: str) -> int:
        """The turn on which that question was asked."""

    def takes_any_answer(self, character: str) -> bool:
        """Whether a bare yes or no is for this character even in the middle of another's visit."""

    def just_said(self, character: str) -> str | None:
        """The rule by which this character last spoke."""

    def has_raised(self, topic: str, listener: str | None) -> bool: ...

    def is_here(self, id: str) -> bool:
        """Whether a character or thing is in the speaker's place, held by anyone or not."""

    def holds(self, thing: str) -> bool: ...

    def exits(self) -> Mapping[str, str]: ...

    def may_suggest(self, topic: str, listener: str | None) -> bool:
        """False while the topic's `suggest` fails."""

    def stakes(self, verb: str, topic: str, listener: str | None) -> Stakes:
        """Those of the rule that would answer this now."""
