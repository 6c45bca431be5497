"""The parts of a plan."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from askttell.authoring.explore.moves import WAIT, Move

Want = tuple[Any, ...]
"""A function of a `View` that gives `Ways`, then its other arguments."""

LONGEST_WAIT = 2_000


class Errand(NamedTuple):
    """Walk to someone, something or somewhere, if `where` is given, and then make a move."""

    move: Move | None
    where: str | None = None
    times: int = 1


class Way(NamedTuple):
    cost: float
    wants: tuple[Want, ...] = ()
    errand: Errand | None = None
    """What is left to do once the wants are met."""
    shares: tuple[float, ...] = ()
    """If given, not every want is needed: only enough for their shares to add up to 1."""
    is_fleeting: bool = False
    """What it brings about is soon undone, or overdone, so it is best left until last."""


Ways = Iterable[Way]
ALREADY = Way(0)


def through(*wants: Want, cost: float = 0) -> Way:
    return Way(cost, wants)


def fleeting(ways: Ways) -> list[Way]:
    return [way._replace(is_fleeting=True) for way in ways]


def waiting(turns: float = 1, *wants: Want) -> Way:
    """Long waits count for little, since other errands pass the time too."""
    turns = max(1, min(turns, LONGEST_WAIT))
    return Way(turns**0.5, wants, Errand(WAIT, times=int(turns)))
