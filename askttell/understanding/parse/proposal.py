"""What a parser makes of a line. The resolver chooses among proposals, and completes one."""

from collections.abc import Callable
from dataclasses import dataclass

from askttell.understanding.match.cast import People
from askttell.understanding.match.match import Match
from askttell.understanding.situation import Situation


@dataclass(frozen=True, slots=True)
class Speech:
    """Words for a character, with their command form taken off."""

    verb: str | None
    """None where the player typed none."""
    words: str
    to: People = ()
    """Whom the listener's name could mean; empty if none was named."""
    called: bool = False
    """Whether it was put as `Bob, ...`, which is how orders are given."""
    after_hello: bool = False


@dataclass(frozen=True, slots=True)
class ActionProposal:
    """Something done to a thing, a place or a person, or one of the narrator's commands."""

    verb: str
    words: str
    match: Match = Match()


@dataclass(frozen=True, slots=True)
class Command:
    """A line that has no topic: one of the game's commands, a way out, or a refusal."""

    verb: str | None
    words: str = ""
    refusal: str | None = None


Proposal = Speech | ActionProposal | Command
Typed = list[str]
"""Words as typed, split at spaces."""
Form = Callable[[Situation, Typed], Proposal | None]
"""Parses what follows a command word. None if it does not fit, and may be plain speech."""


def fits(proposal: Proposal | None) -> bool:
    """Whether there is a proposal, and its noun was found."""
    if isinstance(proposal, ActionProposal):
        return bool(proposal.match.topics)
    return proposal is not None and not (isinstance(proposal, Command) and proposal.refusal)
