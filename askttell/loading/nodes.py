"""A story's files as one tree of text, with the place of every value."""

from dataclasses import dataclass

from askttell.story.problems import Position


@dataclass(slots=True)
class Located:
    """Where a node starts. Lines and columns count from 1."""

    file: str
    line: int
    column: int

    @property
    def at(self) -> Position:
        # Twice as fast as calling the class, and a large story has very many of these.
        return tuple.__new__(Position, (self.file, self.line, self.column))


@dataclass(slots=True)
class Scalar(Located):
    """Text as typed: nothing here is a number or a truth yet. A missing value is `""`."""

    text: str
    quoted: bool = False


@dataclass(slots=True)
class Sequence(Located):
    """A list, in brackets or with dashes."""

    items: list["Node"]


@dataclass(slots=True)
class Mapping(Located):
    """Keys with their values."""

    entries: dict[str, tuple[Scalar, "Node"]]
    """Folded key to (key, value), in the order written."""


class Broken(Located):
    """Stands for a value whose fault has been reported, so that nothing reports it again."""

    __slots__ = ()


Node = Scalar | Sequence | Mapping | Broken


def is_blank(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.text and not node.quoted


def items_of(node: Node) -> list[Node]:
    """A list's items, or the one that stands alone."""
    return node.items if isinstance(node, Sequence) else [node]
