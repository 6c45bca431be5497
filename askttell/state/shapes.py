"""Turns records into JSON values and back, going by their annotations."""

from collections.abc import Callable
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from askttell.state.records import NO_TOPIC, UNSAVED, Id
from askttell.state.save_ids import Gone, SavedIds
from askttell.story.limits import LARGEST_NUMBER
from askttell.story.names import printable
from askttell.story.values import NUMBER, Value, type_of

Decoder = Callable[[SavedIds, Any], Any]
"""Raises `TypeError` or `ValueError` for a value of the wrong shape, and `Gone` for a lost id."""


def saved_fields(record: type) -> dict[str, Any]:
    """A record's annotations, less those that are not saved."""
    fields = record.__annotations__.items()
    return {name: shape for name, shape in fields if UNSAVED not in get_args(shape)}


def columns(shape: Any) -> tuple[Any, ...] | None:
    """The fields that a tuple or record is spread over in a row; None for a single value."""
    if get_origin(shape) is Annotated:
        return columns(get_args(shape)[1])
    if hasattr(shape, "_fields") and isinstance(shape, type):
        return tuple(saved_fields(shape).values())
    return get_args(shape) if get_origin(shape) is tuple else None


@cache
def decoder(shape: Any) -> Decoder:
    origin, args = get_origin(shape), get_args(shape)
    if origin is Annotated:
        mark = args[1]
        if isinstance(mark, type):
            return decoder(mark)
        return _id(mark) if isinstance(mark, Id) else _choice(mark)
    if origin in (Union, UnionType) and NoneType in args:
        inner = decoder(args[0])
        return lambda ids, value: None if value is None else inner(ids, value)
    if origin is tuple and args[-1] is ...:
        item = decoder(args[0])
        return lambda ids, value: tuple([item(ids, each) for each in _checked(value, list)])
    if fields := columns(shape):
        parts = [decoder(field) for field in fields]

        def record(ids: SavedIds, value: Any) -> Any:
            pairs = zip(parts, _checked(value, list), strict=True)
            values = tuple([part(ids, each) for part, each in pairs])
            return values if origin else shape(*values)

        return record
    if shape is str:
        return lambda ids, value: printable(_checked(value, str))
    allowed = get_args(Value) if shape in (Any, Value) else (shape,)
    lowest = 0 if shape is int else -LARGEST_NUMBER

    def plain(ids: SavedIds, value: Any) -> Any:
        if value is None and shape is Any:
            return None
        if type_of(_checked(value, *allowed)) == NUMBER and not lowest <= value <= LARGEST_NUMBER:
            raise ValueError(value)
        return value

    return plain


def _checked(value: Any, *types: type) -> Any:
    if type(value) not in types:
        raise TypeError(value)
    return value


def _choice(choices: frozenset[str]) -> Decoder:
    def decode(ids: SavedIds, value: Any) -> Any:
        if value not in choices:
            raise ValueError(value)
        return value

    return decode


def _id(id: Id) -> Decoder:
    def decode(ids: SavedIds, value: Any) -> str | None:
        if _checked(value, str) == NO_TOPIC and id.kind == "subject":
            return NO_TOPIC
        try:
            return ids.find("topic" if id.kind == "subject" else id.kind, value)
        except Gone:
            if id.if_gone:
                return None
            raise

    return decode
