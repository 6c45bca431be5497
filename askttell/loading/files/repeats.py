"""The limits on nesting, and on what aliases may stand for."""

from dataclasses import dataclass

from askttell.loading.nodes import Mapping, Node, Scalar, Sequence
from askttell.story import limits
from askttell.story.problems import Fault, Position

# A long text counts as several values, or a few aliases could stand for gigabytes.
_LETTERS_TO_A_VALUE = 100


@dataclass(eq=False, repr=False)
class Repeats:
    """Counts the values that a whole story uses more than once."""

    count: int = 0

    def add(self, node: Node, depth: int, at: Position) -> None:
        waiting = [(node, depth)]
        while waiting:
            node, depth = waiting.pop()
            self.count += 1
            if isinstance(node, Scalar):
                self.count += len(node.text) // _LETTERS_TO_A_VALUE
            elif isinstance(node, Sequence):
                waiting += ((item, depth + 1) for item in node.items)
            elif isinstance(node, Mapping):
                waiting += ((value, depth + 1) for _, value in node.entries.values())
            if depth > limits.NESTING:
                raise too_deep(at)
            if self.count > limits.ALIAS_EXPANSION:
                what = f"Aliases repeat more than the limit of {limits.ALIAS_EXPANSION:,} values."
                raise Fault("too-big", what, "Share rules through a rulebook instead.", at)


def too_deep(at: Position) -> Fault:
    what = f"This is nested more deeply than the limit of {limits.NESTING} levels."
    return Fault("too-deep", what, "Check its brackets and indents.", at)
