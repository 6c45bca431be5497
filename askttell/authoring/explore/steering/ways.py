"""The parts of a plan."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from askttell.authoring.explore.moves import WAIT, Move
from askttell.authoring.index import Change, Demand, Step
from askttell.story.names import ANY

Want = tuple[Any, ...]
"""A function of a `View` that gives `Ways`, then its other arguments."""

DONE, VALUE, DRAWN = "done", "value", "drawn"
"""Stand for the functions that plan.py names, which their callers cannot import."""

LONGEST_WAIT = 2_000


class Errand(NamedTuple):
    """Walk to someone, something or somewhere, if `where` is given, and then make a move."""

    move: Move | None
    where: str | None = None
    times: int = 1


class Way(NamedTuple):
    """One means to a want: meet these wants, then run the errand."""

    cost: float
    wants: tuple[Want, ...] = ()
    errand: Errand | None = None
    """What is left to do once the wants are met."""
    shares: tuple[float, ...] = ()
    """If given, not every want is needed: only enough for their shares to add up to 1."""
    is_fleeting: bool = False
    """What it brings about is soon undone, or overdone, so it is best left until last."""

    def plus(self, *wants: Want, cost: float = 0) -> "Way":
        return Way(self.cost + cost, self.wants + wants, *self[2:])

    def fleeting(self, is_fleeting: bool = True) -> "Way":
        return Way(*self[:4], is_fleeting)


Ways = Iterable[Way]
ALREADY = Way(0)


def through(*wants: Want, cost: float = 0) -> Way:
    return Way(cost, wants)


def waiting(turns: float = 1, *wants: Want, cost: float | None = None) -> Way:
    """A way that waits. Its cost grows slowly, since other errands pass the time too."""
    turns = max(1, min(turns, LONGEST_WAIT))
    return Way(cost or turns**0.5, wants, Errand(WAIT, times=int(turns)))


def ran(step: Step, *demands: Demand) -> Want:
    """The want that a step run, at a moment when the demands are met."""
    return DONE, step, None, demands


def made(change: Change, topic: str | None = None, *demands: Demand) -> Want:
    """The want that a change be made; by a line on `topic`, if its subject is `Topic`."""
    about = topic if change.subject[-1:] == (ANY,) else None
    return DONE, change.step, about, tuple(dict.fromkeys((*change.given, *demands)))
