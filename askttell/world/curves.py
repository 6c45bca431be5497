"""How urgent a need feels at each level from 0 to 1."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise

Curve = Callable[[float], float]

_STEEPNESS = 10


def _logistic(level: float) -> float:
    # Rounded, because the last digits of exp() differ between machines.
    return round(1 / (1 + math.exp(-_STEEPNESS * (level - 0.5))), 9)


CURVES: dict[str, Curve] = {
    "linear": lambda level: level,
    "quadratic": lambda level: level * level,
    "logistic": _logistic,
}


def through(points: Sequence[tuple[float, float]]) -> Curve:
    """Straight lines between the points, and level beyond the first and the last."""

    def curve(level: float) -> float:
        if level <= points[0][0]:
            return points[0][1]
        for (left, low), (right, high) in pairwise(points):
            if level <= right:
                return low + (high - low) * (level - left) / (right - left)
        return points[-1][1]

    return curve
