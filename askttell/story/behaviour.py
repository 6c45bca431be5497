"""What a character does between questions: states, reasoning, needs, offers and hours."""

from collections.abc import Mapping
from typing import NamedTuple

from askttell.story.curves import Curve
from askttell.story.problems import Position
from askttell.story.rules import Action
from askttell.story.trees import Condition, Expression


class Transition(NamedTuple):
    to: str
    when: Condition
    action: Action
    at: Position


class MachineState(NamedTuple):
    id: str
    at: Position
    path: tuple[str, ...]
    """From the outermost ancestor to this state."""
    children: tuple[str, ...]
    transitions: tuple[Transition, ...]
    enter: Action | None
    exit: Action | None
    during: Action | None
    history: bool
    deaf: bool
    """True also where an ancestor is deaf."""


class Inference(NamedTuple):
    """One entry on a reasoning agenda."""

    id: str
    at: Position
    when: Condition
    fact: str
    """The grade's key in `Story.facts`."""
    retracts: bool
    grade: Expression
    salience: float


class Need(NamedTuple):
    id: str
    fact: str
    rate: Expression
    curve: Curve


class Offer(NamedTuple):
    """An activity as one character may take it up."""

    id: str
    """`bowl.eat`, or `pip.whine` for a character's own."""
    activity: str
    thing: str | None
    at: Position
    when: Condition
    satisfies: tuple[tuple[Need, float], ...]
    turns: int
    until: Condition | None
    cooldown: int
    actions: Mapping[str, Action]
    """By moment: start, during, finish, interrupt, resume, abandon."""


class Appointment(NamedTuple):
    """One entry of a schedule."""

    minute: int
    """Of the day."""
    place: str
    at: Position
