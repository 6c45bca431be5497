"""Writes a line as a mixture of a few topics' phrasings, and gives each topic's share.

This is ridge regression. What the topics have in common cancels out, so the words that tell
them apart decide.
"""

import math
from collections.abc import Sequence
from itertools import islice
from operator import mul

FINALISTS, PHRASINGS = 4, 6
"""How many topics are worth mixing, and how many of the nearest phrasings of each."""
_SHARPNESS, _RIDGE = 1.5, 0.3


def shares(to_line: Sequence[Sequence[float]], between: Sequence[Sequence[float]]) -> list[float]:
    """`to_line` holds, for each topic, how like the line its phrasings are.

    `between` has a row for each of those phrasings in turn: its likeness to all the earlier ones.
    """
    values = [_sharpened(like) for topic in to_line for like in topic]
    # Adding 1 throughout gives the regression an intercept.
    matrix = [[_sharpened(like) + 1 for like in row] + [2 + _RIDGE] for row in between]
    parts = iter(_solve(matrix, [value + 1 for value in values]))
    # The intercept spreads what no phrasing explains over them all, which would favour a topic
    # merely for having many.
    unexplained = 1 - max(values, default=0)
    return [
        math.fsum(islice(parts, len(topic)))
        - unexplained * (len(topic) / len(values) - 1 / len(to_line))
        for topic in to_line
    ]


def _sharpened(likeness: float) -> float:
    """Close phrasings count for more than distant ones."""
    return math.pow(likeness, _SHARPNESS) if likeness > 0 else 0.0


def _solve(triangle: list[list[float]], values: list[float]) -> list[float]:
    """Solves a symmetric system, given its lower half, by Cholesky's method."""
    lower: list[list[float]] = []
    forward: list[float] = []
    for row, value in zip(triangle, values, strict=True):
        new: list[float] = []
        for earlier, entry in zip(lower, row, strict=False):
            new.append((entry - math.fsum(map(mul, new, earlier))) / earlier[-1])
        pivot = math.sqrt(max(row[-1] - math.fsum(map(mul, new, new)), _RIDGE))
        forward.append((value - math.fsum(map(mul, new, forward))) / pivot)
        lower.append([*new, pivot])
    solution = [0.0] * len(values)
    for at in reversed(range(len(values))):
        later = math.fsum([lower[i][at] * solution[i] for i in range(at + 1, len(values))])
        solution[at] = (forward[at] - later) / lower[at][at]
    return solution
