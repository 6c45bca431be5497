"""Values, the names of their types, and facts."""

from typing import NamedTuple

from askttell.story.problems import Position

Value = bool | int | float | str

NUMBER, TRUTH, TEXT = "number", "truth", "text"
TOPIC, CHARACTER, THING, PLACE = "topic", "character", "thing", "place"
BEING = "character or thing"
ANYTHING = "character, thing or place"
HOLDER = "character or place"
RULE, STATE, ACTIVITY, LABEL = "rule", "state", "activity", "name"
KIND, TIME, CLAIM, VERSION = "kind", "time", "claim", "version"
KINDS = (CHARACTER, THING, PLACE, TOPIC)
"""The kinds that every story has. Its groups are the others."""
VALUE_TYPES = {NUMBER: "a number", TRUTH: "true or false", TEXT: "text"}
"""The types that are not ids, each as a message names it."""


def described(type: str) -> str:
    return VALUE_TYPES.get(type) or f"{'an' if type[0] in 'aeiou' else 'a'} {type}"


def type_of(value: Value) -> str:
    return TRUTH if isinstance(value, bool) else TEXT if isinstance(value, str) else NUMBER


class Fact(NamedTuple):
    key: str
    """`gold`, or `bob.trust`."""
    at: Position
    type: str
    first: Value | None
    kind: str = "fact"
    """`fact`, `need` or `grade`."""
    owner: str | None = None
    """The character, thing or place that has it."""
    holds: str = ""
    """The kind of id that it keeps, if it keeps one. None is then `nothing`."""
