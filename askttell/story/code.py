"""Compiled conditions, effects and texts. Each keeps its tree, so that tools can read it."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from askttell.story.problems import Position

Value = bool | int | float | str
Evaluate = Callable[[Any], Any]
"""Takes a `dialogue.context.Context`, which this layer cannot name."""

NUMBER, TRUTH, TEXT = "number", "truth", "text"
TOPIC, CHARACTER, THING, PLACE = "topic", "character", "thing", "place"
BEING = "character or thing"
ANYTHING = "character, thing or place"
HOLDER = "character or place"
RULE, STATE, ACTIVITY, LABEL = "rule", "state", "activity", "name"


def type_of(value: Value) -> str:
    return TRUTH if isinstance(value, bool) else TEXT if isinstance(value, str) else NUMBER


class Fact(NamedTuple):
    key: str
    """`gold`, or `bob.trust`."""
    at: Position
    type: str
    first: Value
    kind: str = "fact"
    """`fact`, `need` or `grade`."""
    owner: str | None = None


class Node(NamedTuple):
    """One part of an expression, with every name resolved and every default filled in.

    kind        name                      args
    literal     ""                        none; `value` is a number, truth, text or id
    fact        key in `Story.facts`      none (needs and grades are facts too)
    own         an owner's fact or rule   none; only where the owner is not known at load
    host        the host function         its arguments
    call        the built-in's name       its arguments
    named       the condition's name      what it stands for (`AskedBefore` is one of these)
    and, or     ""                        two or more
    not         ""                        one
    compare     == != < <= > >=           two
    arithmetic  + - * /                   two
    """

    kind: str
    name: str
    args: tuple["Node", ...]
    value: Value | None
    type: str
    text: str
    evaluate: Evaluate
    """Right for any part by itself, given the context of the whole expression."""
    reader: str | None = None
    """The character that it is read as, in place of the owner. `mary.Angry` has one, and so has
    each built-in inside it whose value depends on who reads it, such as `Visits`."""

    def walk(self) -> Iterator["Node"]:
        yield self
        for arg in self.args:
            yield from arg.walk()


class Bound(NamedTuple):
    """How tightly one term holds its subject, for the law of the narrower rule.

    `subject` names the value and the direction. `tightness` is a number and whether the
    bound is strict, or the path to a state, or empty for a term that is no bound.
    """

    subject: str
    tightness: tuple[Any, ...]
    is_state: bool = False


class Condition(NamedTuple):
    """Terms that must all hold."""

    terms: tuple[Node, ...]
    holds: Evaluate
    bounds: tuple[Bound, ...]


class Effect(NamedTuple):
    """One effect.

    `name` is its first word, or `=`, `+=`, `-=`, `*=` or `/=`, whose args are the fact and
    the value.
    """

    name: str
    args: tuple[Node, ...]
    text: str
    at: Position
    run: Callable[[Any], None]


class Text(NamedTuple):
    """Words to show. `fill` is None where `words` holds no `{expression}`."""

    words: str
    at: Position
    inserts: tuple[Node, ...] = ()
    fill: Callable[[Any], str] | None = None
