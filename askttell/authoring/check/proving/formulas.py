"""Formulas of `and`, `or` and range tests, and a small solver for them."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from askttell.authoring.check.proving.values import Domain, ValueSet, all_but, common

Variable = tuple[Any, ...]
"""Its kind, then whatever tells it from others of that kind."""
Solution = dict[Variable, ValueSet]

_MOST_GUESSES = 300


class Test(NamedTuple):
    """The variable has one of these values."""

    variable: Variable
    values: ValueSet


class Junction(NamedTuple):
    """An `and` if it `needs_all`, and otherwise an `or`."""

    needs_all: bool
    parts: tuple["Formula", ...]


Formula = Test | Junction

TRUE, FALSE = Junction(True, ()), Junction(False, ())


def test(variable: Variable, values: ValueSet, wanted: bool = True) -> Test:
    return Test(variable, values if wanted else all_but(values))


def settled(truth: object) -> Formula:
    return TRUE if truth else FALSE


def joined(needs_all: bool, formulas: Iterable[Formula]) -> Formula:
    parts: list[Formula] = []
    for formula in formulas:
        if isinstance(formula, Test):
            parts.append(formula)
        elif formula.needs_all == needs_all:
            parts += formula.parts
        elif formula.parts:
            parts.append(formula)
        else:
            return formula
    return parts[0] if len(parts) == 1 else Junction(needs_all, tuple(parts))


def tests_in(formula: Formula) -> Iterator[Test]:
    if isinstance(formula, Test):
        yield formula
    else:
        for part in formula.parts:
            yield from tests_in(part)


def solve(formulas: Iterable[Formula], domain_of: Callable[[Variable], Domain]) -> Solution | None:
    """Values under which the formulas hold. None is a proof that there are none.

    A search that grows too long gives what it has so far, so it proves nothing.
    """
    return _Search(domain_of).run(list(formulas), {})


class _Search:
    def __init__(self, domain_of: Callable[[Variable], Domain]) -> None:
        self._domain_of = domain_of
        self._domains: dict[Variable, Domain] = {}
        self._guesses = 0

    def run(self, pending: list[Formula], example: Solution) -> Solution | None:
        choices = []
        while pending:
            formula = pending.pop()
            if isinstance(formula, Test):
                if not (left := self._left_by(formula, example)):
                    return None
                example[formula.variable] = left
            elif formula.needs_all:
                pending += formula.parts
            else:
                choices.append(formula)
        self._guesses += 1
        if not choices or self._guesses > _MOST_GUESSES:
            return example
        return self._guess(choices, example)

    def _guess(self, choices: list[Junction], example: Solution) -> Solution | None:
        open_ways = [
            tuple(
                way
                for way in choice.parts
                if isinstance(way, Junction) or self._left_by(way, example)
            )
            for choice in choices
        ]
        fewest, *others = sorted(open_ways, key=len)
        rest = [ways[0] if len(ways) == 1 else Junction(False, ways) for ways in others]
        for way in fewest:
            if (found := self.run([*rest, way], dict(example))) is not None:
                return found
        return None

    def _left_by(self, test: Test, example: Solution) -> ValueSet:
        if (domain := self._domains.get(test.variable)) is None:
            domain = self._domains[test.variable] = self._domain_of(test.variable)
        values, whole = domain
        return common(example.get(test.variable, values), test.values, whole)
