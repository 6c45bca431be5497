"""The ways in which a line can fill a topic's slots."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from askttell.story.model import Story
from askttell.story.names import PLAYER
from askttell.story.values import CHARACTER, NUMBER, TEXT, Value

Filling = tuple[tuple[str, Value], ...]
"""Each slot's name and value, in the topic's order."""

SOME_TEXT = "Alex"


def slot_values(story: Story, kind: str) -> Sequence[Value]:
    """Every id that a slot of this kind takes, or else one number or text that will do."""
    if kind in (NUMBER, TEXT):
        return [1 if kind == NUMBER else SOME_TEXT]
    if kind == CHARACTER:
        return [*story.characters, PLAYER]
    return story.members(kind)


def fillings(
    story: Story, topic: str | None, narrowed: Mapping[str, Sequence[Value]] = {}
) -> Iterator[Filling]:
    """`narrowed` has the values to try for some slots. With no slots there is one, empty, way."""
    slots = story.topics[topic].slots if topic and topic in story.topics else {}
    choices = (narrowed.get(name) or slot_values(story, kind) for name, kind in slots.items())
    return (tuple(zip(slots, values, strict=True)) for values in product(*choices))
