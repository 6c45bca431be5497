"""How urgent a need feels at each level from 0 to 1."""

import math
from collections.abc import Callable
from itertools import pairwise

Curve = str | tuple[tuple[float, float], ...]
"""A name in `CURVES`, or points of (level, urgency) that straight lines join."""

_STEEPNESS = 10


def _logistic(level: float) -> float:
    # Rounded, because the last digits of exp() differ between machines.
    return round(1 / (1 + math.exp(-_STEEPNESS * (level - 0.5))), 9)


CURVES: dict[str, Callable[[float], float]] = {
    "linear": lambda level: level,
    "quadratic": lambda level: level * level,
    "logistic": _logistic,
}


def urgency(curve: Curve, level: float) -> float:
    """A curve of points is level before the first and after the last."""
    if isinstance(curve, str):
        return CURVES[curve](level)
    if level <= curve[0][0]:
        return curve[0][1]
    for (left, low), (right, high) in pairwise(curve):
        if level <= right:
            return low + (high - low) * (level - left) / (right - left)
    return curve[-1][1]
