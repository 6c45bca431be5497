"""What goes in to understanding, and what comes out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from askttell.story.code import Value


class Clarification(NamedTuple):
    """A question put back to the player. Saves hold it, so its fields are plain."""

    kind: str
    """`whom`: options are characters. `which` and `did_you_mean`: options are topics."""
    options: tuple[str, ...]
    verb: str | None
    listener: str | None
    line: str
    """The line that raised it, to be carried over."""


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
    """Which stage matched, for `why`."""
    clarification: Clarification | None = None
    refusal: str | None = None
    """A stock message's key, for a line that reaches nobody: `empty`, `too_long`,
    `unreadable`, `nobody_here`, `no_such_person` (with `words`), `never_mind`, `one_at_a_time`."""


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

    def present(self) -> Sequence[str]:
        """The characters that can be addressed, in the order written."""

    def addressed(self) -> Sequence[str]:
        """The characters that the speaker has addressed, the latest first."""

    def question(self, character: str) -> str | None:
        """The rule whose question this character is waiting to have answered."""

    def takes_any_answer(self, character: str) -> bool:
        """Whether a bare yes or no is for this character even in the middle of another's visit."""

    def is_here(self, id: str) -> bool:
        """Whether a character or thing is in the speaker's place, held by anyone or not."""

    def holds(self, thing: str) -> bool: ...

    def exits(self) -> Mapping[str, str]: ...

    def may_suggest(self, topic: str, listener: str | None) -> bool:
        """False while the topic's `suggest` fails."""
