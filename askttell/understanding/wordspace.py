"""The default measure of likeness: shared stems, pairs and letters, and words of like meaning."""

import heapq
import math
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

from askttell.understanding.lexicon import Lexicon, Words
from askttell.understanding.similarity import SHORTLIST, Likeness, Matrix, Sentence, Tuning
from askttell.understanding.stems import is_small, stem, stems
from askttell.understanding.vectors import Shelf, Vector, cosine, cosines, rarity, unit, vector

Features = dict[str, float]
"""Runs of letters, `=stem` and `stem+stem`. Texts hash faster than tuples."""

_STEMS, _PAIRS, _LETTERS, _MEANING = 0.15, 0.10, 0.25, 0.50
"""What each kind of likeness counts for."""
_SMALL_WORD = 0.8
_RUNS = (3, 4)
_UNRELATED = 0.2
"""The cosine below which two words have nothing to do with each other."""
_MOST_TO_SCAN = 2_000
"""With more phrasings than this, only those that share a stem with the line are looked at."""
_ROUGH_PICKS = 96
_PAIRS_KEPT = 100_000
_LONGEST_LINE = 60


class _Profile(NamedTuple):
    features: Features
    meaning: Vector
    weights: dict[str, float]


class WordSpace:
    tuning = Tuning(accept=0.42, suggest=math.inf, knows_meanings=False)

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._profile = lru_cache(maxsize=2 * _MOST_TO_SCAN)(self._profile_at)
        self._pair = lru_cache(maxsize=_PAIRS_KEPT)(self._likeness_of_pair)

    def compare(self, line: Sentence) -> list[Likeness]:
        typed = self._profile_of(line.words[:_LONGEST_LINE])
        found = []
        for topic in self._shortlist(typed):
            profiles = {place: self._profile(place) for place in self._lexicon.of_topic[topic]}
            likeness = {place: _likeness(typed, each) for place, each in profiles.items()}
            known = {word for each in profiles.values() for word in each.weights}
            found.append(Likeness(topic, likeness, _coverage(typed.weights, known)))
        return found

    def between(self, places: Sequence[int]) -> Matrix:
        matrix = [[1.0] * len(places) for _ in places]
        for i, place in enumerate(places):
            for j, other in enumerate(places[:i]):
                pair = self._pair(place, other) if place < other else self._pair(other, place)
                matrix[i][j] = matrix[j][i] = pair
        return matrix

    def _likeness_of_pair(self, one: int, other: int) -> float:
        return _likeness(self._profile(one), self._profile(other))

    def _shortlist(self, typed: _Profile) -> list[str]:
        lexicon = self._lexicon
        # Starting with some phrasings gives even gibberish its nearest topics.
        rough = dict.fromkeys(range(min(len(lexicon.phrasings), _ROUGH_PICKS)), 0.0)
        places, shelf = self._meanings
        rough.update(zip(places, shelf.cosines(typed.meaning), strict=False))
        total = math.fsum(typed.weights.values())
        for word, weight in typed.weights.items():
            for place in lexicon.holding.get(word, ())[:_MOST_TO_SCAN]:
                rough[place] = rough.get(place, 0) + weight / total
        by_topic: dict[str, list[float]] = {}
        for place in heapq.nlargest(_ROUGH_PICKS, rough, key=rough.__getitem__):
            by_topic.setdefault(lexicon.phrasings[place].topic, []).append(rough[place])
        scores = {topic: near[0] + math.fsum(near[1:3]) / 8 for topic, near in by_topic.items()}
        return heapq.nlargest(SHORTLIST, scores, key=scores.__getitem__)

    @cached_property
    def _meanings(self) -> tuple[list[int], Shelf]:
        phrasings = self._lexicon.phrasings
        scanned = phrasings if len(phrasings) <= _MOST_TO_SCAN else []
        meanings = [_meaning(self._weights(phrasing.words)) for phrasing in scanned]
        places = [place for place, meaning in enumerate(meanings) if meaning]
        return places, Shelf([meanings[place] for place in places])

    def _profile_at(self, place: int) -> _Profile:
        return self._profile_of(self._lexicon.phrasings[place].words)

    def _profile_of(self, words: Words) -> _Profile:
        weights = self._weights(words)
        meaning = _meaning(weights)
        edged = {"": _SMALL_WORD, **weights}
        pairs: Features = {
            f"{a}+{b}": math.sqrt(edged[a] + edged[b]) for a, b in pairwise(("", *stems(words), ""))
        }
        letters: Features = {run: weights[stem(word)] for word in words for run in _runs(word)}
        # In a language that the table lacks, spelling has to do all the work.
        whole = 1 if meaning else 1 / (1 - _MEANING)
        features = (
            _scaled({f"={word}": weight for word, weight in weights.items()}, _STEMS * whole)
            | _scaled(pairs, _PAIRS * whole)
            | _scaled(letters, _LETTERS * whole)
        )
        return _Profile(features, meaning, weights)

    def _weights(self, words: Words) -> dict[str, float]:
        """A word tells more the rarer it is, both in English and in the story."""
        count, holding = len(self._lexicon.phrasings), self._lexicon.holding
        weights = {}
        for word in words:
            in_story = math.log((1 + count) / (1 + len(holding.get(stem(word), ())))) + 1
            in_english = rarity(stem(word)) * (_SMALL_WORD if is_small(word) else 1)
            weights[stem(word)] = math.sqrt(in_story) * in_english
        return weights


def _runs(word: str) -> list[str]:
    padded = f" {word} "
    return [padded[at : at + size] for size in _RUNS for at in range(len(padded) - size + 1)]


def _scaled(features: Features, share: float) -> Features:
    scale = math.sqrt(share) / (math.hypot(*features.values()) or 1)
    return {feature: weight * scale for feature, weight in features.items()}


def _meaning(weights: dict[str, float]) -> Vector:
    known = {word: weight for word, weight in weights.items() if vector(word)}
    if 2 * len(known) < len(weights):
        return ()
    scaled = [[number * weight for number in vector(word)] for word, weight in known.items()]
    return unit(list(map(math.fsum, zip(*scaled, strict=True))))


def _likeness(a: _Profile, b: _Profile) -> float:
    ours, theirs = a.features, b.features
    shared = math.fsum([ours[each] * theirs[each] for each in ours.keys() & theirs.keys()])
    return shared + _MEANING * cosine(a.meaning, b.meaning)


def _coverage(weights: dict[str, float], known: set[str]) -> float:
    vectors = [vector(word) for word in known if vector(word) and not is_small(word)]

    def covered(word: str) -> float:
        if word in known:
            return 1.0
        best = 0 if is_small(word) else max(cosines(vector(word), vectors), default=0)
        return (max(0, best - _UNRELATED) / (1 - _UNRELATED)) ** 2

    total = math.fsum(weights.values()) or 1
    return math.fsum(weight * covered(word) for word, weight in weights.items()) / total
