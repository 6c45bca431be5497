"""Numbers as a writer expects them: ten tenths are one, and whole numbers have no point."""

import math

from askttell.story.limits import LARGEST_NUMBER

NEVER = math.inf
"""Turns since something that has not happened; steps to somewhere that cannot be reached."""


def tidy(number: float) -> float:
    """Snaps to nine decimals where binary rounding is the only difference; a third stays exact."""
    if type(number) is int:
        return number if -LARGEST_NUMBER <= number <= LARGEST_NUMBER else float(number)
    if not -LARGEST_NUMBER <= number <= LARGEST_NUMBER:
        return 0 if math.isnan(number) else number
    snapped = round(number * 1e9) / 1e9
    if abs(snapped - number) > 1e-12 + 1e-15 * abs(number):
        return number
    return int(snapped) if snapped.is_integer() else snapped


def rounded(number: float, places: float = 0) -> float:
    """A half goes away from zero, as it does on paper."""
    if abs(number) > LARGEST_NUMBER:
        return number
    scale = 10.0 ** int(max(-15, min(places, 9)))
    return tidy(math.copysign(math.floor(tidy(abs(number) * scale) + 0.5), number) / scale)


def clamp(number: float) -> float:
    """Into the range of needs and grades."""
    return 0 if number <= 0 else 1 if number >= 1 else tidy(number)


def show(number: float) -> str:
    if math.isinf(number):
        return "never"
    if number == int(number):
        return str(int(number))
    places = 6 if abs(number) >= 0.001 else 12
    return f"{number:.{places}f}".rstrip("0").rstrip(".")
