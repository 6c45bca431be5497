"""The values that one fact can come to have."""

from collections.abc import Iterable
from math import inf

from askttell.authoring.check.proving.values import (
    ANY_TRUTH,
    ANY_VALUE,
    EVERYTHING,
    Domain,
    Numbering,
    ValueSet,
    compared,
    only,
)
from askttell.story.values import TEXT, TRUTH, Fact, Value

# Past this a fact counts as free, so that what waits on it is not tried again without end.
_MOST_CHANGES = 32
_ROUNDING = 1e-6


class Range:
    """Gathers the writes to one fact, and gives bounds on its value."""

    def __init__(self, fact: Fact, is_free: bool) -> None:
        self.fact = fact
        self.is_free = is_free or fact.kind != "fact"
        self._assigned: dict[Value | None, None] = {}
        self._rise = self._fall = 0.0
        self._whole = True
        self._changes = 0

    @property
    def given(self) -> list[Value | None]:
        """The first value, and each that `=` sets."""
        return list({self.fact.first: None, **self._assigned})

    def allow(self, sign: str, value: Value | None, is_known: bool, repeats: bool) -> bool:
        """Widens the range for one write. True if it grew."""
        before = self._extent
        if not is_known or sign in ("*=", "/=") or self._changes >= _MOST_CHANGES:
            self.is_free = True
        elif sign == "=":
            self._assigned[value] = None
        elif step := float(value or 0) * (1 if sign == "+=" else -1):
            self._whole &= step.is_integer()
            total = inf if repeats else abs(step)
            self._rise += total if step > 0 else 0
            self._fall += total if step < 0 else 0
        self._changes += before != self._extent
        return before != self._extent

    @property
    def _extent(self) -> tuple[object, ...]:
        if self.is_free:
            return ()
        return len(self._assigned), self._rise, self._fall, self._whole

    def once_changed(self, names: Numbering) -> ValueSet:
        """What it can be after some effect has set it."""
        steps = bool(self._rise) + bool(self._fall)
        if self.is_free or steps + bool(self._assigned) != 1:
            return EVERYTHING
        if steps:
            return compared(">" if self._rise else "<", float(self.fact.first or 0))
        return self._exactly(self._assigned, names)

    def _exactly(self, values: Iterable[Value | None], names: Numbering) -> ValueSet:
        if self.fact.holds:
            return names.of(*values)
        if self.fact.type == TEXT:
            return names.of(*(str(text).casefold() for text in values))
        return only(float(value or 0) for value in values)

    def domain(self, names: Numbering) -> Domain:
        if self.fact.kind != "fact":
            return Domain(((0, 1),))
        if self.is_free:
            return ANY_TRUTH if self.fact.type == TRUTH else ANY_VALUE
        if not self._rise and not self._fall:
            return Domain(self._exactly(self.given, names))
        numbers = [float(number or 0) for number in self.given]
        whole = self._whole and all(number.is_integer() for number in numbers)
        low, high = min(numbers) - self._fall, max(numbers) + self._rise
        if not whole:
            low -= _ROUNDING * (1 + abs(low)) if self._fall else 0
            high += _ROUNDING * (1 + abs(high)) if self._rise else 0
        return Domain(((low, high),), whole)
