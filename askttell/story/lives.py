"""What a character does between questions: states, reasoning, needs and offers."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from askttell.story.code import Condition, Node
from askttell.story.problems import Position
from askttell.story.rules import Action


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
    grade: Node
    salience: float


class Need(NamedTuple):
    id: str
    fact: str
    rate: Node
    curve: Callable[[float], float]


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
