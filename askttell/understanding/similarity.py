"""Ranks topics by how like their phrasings a whole line is.

A `Space` says how alike any two sentences are. The ranking on top of it is the same for the
default matcher and the semantic one, and needs no training: it is fitted afresh to the few
topics that a line could mean, which costs as little at 10,000 topics as at ten.
"""

import math
from collections.abc import Sequence
from functools import lru_cache
from operator import mul
from typing import NamedTuple, Protocol

from askttell.understanding.lexicon import Words

Matrix = list[list[float]]

SHORTLIST = 8
"""How many topics a space need offer."""
_PHRASINGS_WEIGHED = 6
_NEAREST_SHARE = 0.25
_ONE_PHRASING = 0.9
_RIDGE = 0.3


class Sentence(NamedTuple):
    text: str
    """Nearly as typed: in lower case, with slips mended and no punctuation."""
    words: Words


class Likeness(NamedTuple):
    """How a line compares with one topic."""

    topic: str
    phrasings: dict[int, float]
    """By place in the lexicon's list; 1 is the same sentence."""
    coverage: float
    """How much of the line the topic's phrasings account for between them, from 0 to 1."""


class Tuning(NamedTuple):
    accept: float
    """The confidence from which a line is taken to mean a topic."""
    suggest: float
    """The confidence from which a lone word earns a `do you mean`."""
    finalists: int
    closeness: float
    """What plain closeness counts for, beside the fit among the finalists."""
    coverage: float
    knows_meanings: bool
    """Whether it can be trusted with a line that shares no word with the topic."""


class Space(Protocol):
    @property
    def tuning(self) -> Tuning: ...

    def compare(self, line: Sentence) -> list[Likeness]:
        """The line against the few topics that are most like it."""

    def between(self, places: Sequence[int]) -> Matrix:
        """How alike each pair of these phrasings is."""


class Ranked(NamedTuple):
    topic: str
    score: float
    """For comparing topics."""
    confidence: float
    """For refusing. It is a similarity, so it means the same in a story of any size."""
    nearest: int
    """The place of the phrasing most like the line."""


class Ranker:
    def __init__(self, space: Space) -> None:
        self._space = space
        self.tuning = space.tuning
        self._spread = lru_cache(maxsize=4096)(self._length_of_sum)

    def rank(self, line: Sentence) -> list[Ranked]:
        found = [_nearest_few(each) for each in self._space.compare(line)]
        closeness = {each.topic: self._closeness(each) for each in found}
        found.sort(key=lambda each: -closeness[each.topic])
        fits = self._fits(found[: self.tuning.finalists])
        ranked = []
        for each in found:
            near = closeness[each.topic]
            score = self.tuning.closeness * near + self.tuning.coverage * each.coverage
            score += fits.get(each.topic, min(0, *fits.values()))
            nearest = max(each.phrasings, key=each.phrasings.__getitem__)
            # A topic's phrasings may be unlike each other, and then one of them has to do.
            confidence = (
                2 * max(near, _ONE_PHRASING * each.phrasings[nearest]) + each.coverage
            ) / 3
            # Rounding keeps the order the same wherever the last digit of a float differs.
            ranked.append(Ranked(each.topic, round(score, 6), round(confidence, 6), nearest))
        return sorted(ranked, key=lambda each: -each.score)

    def _closeness(self, likeness: Likeness) -> float:
        """To the middle of a topic's phrasings, and a little to the nearest of them."""
        values = likeness.phrasings.values()
        to_middle = math.fsum(values) / self._spread(tuple(sorted(likeness.phrasings)))
        return (1 - _NEAREST_SHARE) * to_middle + _NEAREST_SHARE * max(values)

    def _length_of_sum(self, places: tuple[int, ...]) -> float:
        return math.sqrt(max(math.fsum(map(math.fsum, self._space.between(places))), 1))

    def _fits(self, finalists: list[Likeness]) -> dict[str, float]:
        """Writes the line as a mixture of the finalists' phrasings, and gives each topic's share.

        This is ridge regression. What the finalists have in common cancels out, so the words
        that tell them apart decide.
        """
        if not finalists:
            return {}
        likeness = {place: like for each in finalists for place, like in each.phrasings.items()}
        # Adding 1 throughout gives the regression its intercept.
        matrix = [[like + 1 for like in row] for row in self._space.between(list(likeness))]
        for index, row in enumerate(matrix):
            row[index] += _RIDGE
        shares = dict(
            zip(likeness, _solve(matrix, [x + 1 for x in likeness.values()]), strict=True)
        )
        return {
            each.topic: math.fsum(map(shares.__getitem__, each.phrasings)) for each in finalists
        }


def _nearest_few(likeness: Likeness) -> Likeness:
    ordered = sorted(likeness.phrasings.items(), key=lambda pair: -pair[1])
    return likeness._replace(phrasings=dict(ordered[:_PHRASINGS_WEIGHED]))


def _solve(matrix: Matrix, values: list[float]) -> list[float]:
    """Solves a symmetric system by Cholesky's method."""
    lower: Matrix = []
    forward: list[float] = []
    for row, value in zip(matrix, values, strict=True):
        new: list[float] = []
        for earlier, entry in zip(lower, row, strict=False):
            new.append((entry - math.fsum(map(mul, new, earlier))) / earlier[-1])
        pivot = math.sqrt(max(row[len(new)] - math.fsum(map(mul, new, new)), _RIDGE))
        forward.append((value - math.fsum(map(mul, new, forward))) / pivot)
        lower.append([*new, pivot])
    solution = [0.0] * len(values)
    for index in reversed(range(len(values))):
        later = math.fsum(lower[i][index] * solution[i] for i in range(index + 1, len(values)))
        solution[index] = (forward[index] - later) / lower[index][index]
    return solution
