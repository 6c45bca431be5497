"""Ranks topics by how like their phrasings a whole line is.

A `Space` says how alike any two sentences are. The ranking on top of it is the same for the
default matcher and the semantic one, and needs no training: it is fitted afresh to the few
topics that a line could mean, which costs as little at 10,000 topics as at ten.
"""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import islice
from operator import mul
from typing import NamedTuple, Protocol

from askttell.understanding.lexicon import Words

Matrix = list[list[float]]

SHORTLIST = 8
"""How many topics a space need offer."""
_FINALS = (3, 4)
"""The line is fitted to this many of the closest topics, and the fits are averaged."""
_CLOSENESS, _COVERAGE, _ID = 0.25, 0.5, 0.3
"""What each counts for in a topic's score, beside the fit."""
_PHRASINGS_WEIGHED = 6
_NEAREST_SHARE = 0.25
_DISCOUNT = 0.04
"""Nearness to one phrasing is worth this much less for each phrasing that had the chance."""
_SHARPNESS = 1.5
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
    """The likeness from which a lone word earns a `do you mean`."""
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
    likeness: float
    """To that phrasing."""


class Ranker:
    def __init__(self, space: Space, id_places: Mapping[str, int]) -> None:
        self._space = space
        self._id_places = id_places
        self.tuning = space.tuning
        self._spread = lru_cache(maxsize=4096)(self._length_of_sum)

    def rank(self, line: Sentence) -> list[Ranked]:
        found = self._space.compare(line)
        like_id = {each.topic: self._like_id(each) for each in found}
        found = [_nearest_few(each) for each in found]
        closeness = {each.topic: self._closeness(each) for each in found}
        found.sort(key=lambda each: -closeness[each.topic])
        fits = self._fits(found[: max(_FINALS)])
        ranked = []
        for each in found:
            near, (nearest, likeness) = closeness[each.topic], next(iter(each.phrasings.items()))
            fit = math.fsum(fit.get(each.topic, min(0, *fit.values())) for fit in fits) / len(fits)
            score = fit + _CLOSENESS * near + _COVERAGE * each.coverage + _ID * like_id[each.topic]
            # A topic's phrasings may be unlike each other, and then one of them has to do.
            alone = likeness * (1 - _DISCOUNT * len(each.phrasings))
            confidence = (2 * max(near, alone) + each.coverage) / 3
            # Rounding keeps the order the same wherever the last digit of a float differs.
            ranked.append(
                Ranked(each.topic, round(score, 6), round(confidence, 6), nearest, likeness)
            )
        return sorted(ranked, key=lambda each: -each.score)

    def _like_id(self, likeness: Likeness) -> float:
        """An id sums its topic up, so it counts for more than any other phrasing."""
        place = self._id_places.get(likeness.topic)
        return min(likeness.phrasings.values()) if place is None else likeness.phrasings[place]

    def _closeness(self, likeness: Likeness) -> float:
        """To the middle of a topic's phrasings, and a little to the nearest of them."""
        values = likeness.phrasings.values()
        to_middle = math.fsum(values) / self._spread(tuple(sorted(likeness.phrasings)))
        return (1 - _NEAREST_SHARE) * to_middle + _NEAREST_SHARE * max(values)

    def _length_of_sum(self, places: tuple[int, ...]) -> float:
        return math.sqrt(max(math.fsum(map(math.fsum, self._space.between(places))), 1))

    def _fits(self, finalists: list[Likeness]) -> list[dict[str, float]]:
        """Writes the line as a mixture of the finalists' phrasings, and gives each topic's share.

        This is ridge regression. What the finalists have in common cancels out, so the words
        that tell them apart decide.
        """
        likeness = {place: like for each in finalists for place, like in each.phrasings.items()}
        if not likeness:
            return []
        # Adding 1 throughout gives the regression its intercept.
        matrix = [
            [_sharpened(like) + 1 for like in row] for row in self._space.between(list(likeness))
        ]
        for index, row in enumerate(matrix):
            row[index] += _RIDGE
        values = [_sharpened(like) for like in likeness.values()]
        return [_shares(finalists[:count], matrix, values) for count in _FINALS]


def _sharpened(likeness: float) -> float:
    """Close phrasings count for more than distant ones."""
    return math.pow(max(likeness, 0), _SHARPNESS)


def _shares(finalists: list[Likeness], matrix: Matrix, values: list[float]) -> dict[str, float]:
    size = sum(len(each.phrasings) for each in finalists)
    shares = iter(_solve(matrix[:size], [value + 1 for value in values[:size]]))
    # The intercept spreads what no phrasing explains over them all, which would favour a topic
    # merely for having many.
    unexplained = 1 - max(values[:size])
    return {
        each.topic: math.fsum(islice(shares, len(each.phrasings)))
        - unexplained * (len(each.phrasings) / size - 1 / len(finalists))
        for each in finalists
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
