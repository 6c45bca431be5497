"""Sets of values, as sorted closed ranges. Truths are 0 and 1; names and texts get numbers."""

from collections.abc import Iterable
from math import ceil, floor, inf, isfinite, nextafter
from typing import NamedTuple

ValueSet = tuple[tuple[float, float], ...]

EVERYTHING: ValueSet = ((-inf, inf),)
NO: ValueSet = ((0, 0),)
YES: ValueSet = ((1, 1),)


class Domain(NamedTuple):
    """All that a variable can ever be."""

    values: ValueSet
    whole: bool = False


ANY_VALUE = Domain(EVERYTHING)
ANY_TRUTH = Domain(NO + YES)
ANY_COUNT = Domain(((0, inf),), whole=True)
ZERO = Domain(NO)


class Numbering:
    """Gives each name a number of its own."""

    def __init__(self) -> None:
        self._numbers: dict[object, int] = {}
        self._sets: dict[tuple[object, ...], ValueSet] = {}

    def of(self, *names: object) -> ValueSet:
        if (found := self._sets.get(names)) is None:
            numbers = self._numbers
            found = self._sets[names] = only(numbers.setdefault(n, len(numbers)) for n in names)
        return found


def only(numbers: Iterable[float]) -> ValueSet:
    return tuple([(number, number) for number in sorted(set(numbers))])


def at_least(number: float) -> ValueSet:
    return ((number, inf),)


def compared(sign: str, number: float) -> ValueSet:
    """The values for which `value SIGN number` holds."""
    if sign in _OPPOSITES:
        return all_but(compared(_OPPOSITES[sign], number))
    return ((-inf if sign == "<=" else number, inf if sign == ">=" else number),)


_OPPOSITES = {"<": ">=", ">": "<=", "!=": "=="}


def all_but(values: ValueSet) -> ValueSet:
    gaps, start = [], -inf
    for low, high in values:
        if low > start:
            gaps.append((start, nextafter(low, -inf)))
        if high == inf:
            return tuple(gaps)
        start = nextafter(high, inf)
    return (*gaps, (start, inf))


def common(these: ValueSet, those: ValueSet, whole: bool = False) -> ValueSet:
    shared = []
    for this_low, this_high in these:
        for that_low, that_high in those:
            low = this_low if this_low > that_low else that_low
            high = this_high if this_high < that_high else that_high
            if whole and low <= high:
                low = ceil(low) if isfinite(low) else low
                high = floor(high) if isfinite(high) else high
            if low <= high:
                shared.append((low, high))
    return tuple(shared)
