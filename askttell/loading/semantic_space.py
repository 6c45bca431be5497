"""The semantic measure of likeness: whole sentences compared, and also token by token."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from askttell.loading.semantic_cache import encode_all
from askttell.loading.semantic_model import Encoded, Model
from askttell.understanding.phrasebook import Phrasing
from askttell.understanding.similarity import SHORTLIST, Likeness, Matrix, Sentence, Tuning
from askttell.understanding.words import bare

Numbers = NDArray[np.float32]

_TILE = 24


class _Profile(NamedTuple):
    whole: Numbers
    tokens: NDArray[np.float16]
    weights: Numbers
    """Each token's share of the sentence; they add up to 1."""


class SemanticSpace:
    tuning = Tuning(accept=0.43, suggest=0.55, knows_meanings=True)

    def __init__(self, model: Model, story_file: str, phrasings: list[Phrasing]) -> None:
        self._model = model
        self._topics = [phrasing.topic for phrasing in phrasings]
        self._places: dict[str, list[int]] = {}
        for place, topic in enumerate(self._topics):
            self._places.setdefault(topic, []).append(place)
        encoded = encode_all(model, story_file, [bare(phrasing.text) for phrasing in phrasings])
        self._uses = Counter(token for each in encoded for token in set(each.tokens.tolist()))
        self._profiles = [self._profile(each) for each in encoded]
        self._wholes = np.stack([profile.whole for profile in self._profiles])

    def compare(self, line: Sentence) -> list[Likeness]:
        typed = self._profile(self._model.encode(line.text))
        as_wholes = np.einsum("ij,j->i", self._wholes, typed.whole)
        found = []
        for topic in self._shortlist(as_wholes):
            places = self._places[topic]
            tokens, weights, starts = self._joined(places)
            pairs = _products(typed.tokens.astype(np.float32), tokens)
            ours = typed.weights @ np.maximum.reduceat(pairs, starts, axis=1)
            theirs = np.add.reduceat(pairs.max(axis=0) * weights, starts)
            likeness = _blend(as_wholes[places], ours, theirs).tolist()
            coverage = float(typed.weights @ pairs.max(axis=1))
            found.append(Likeness(topic, dict(zip(places, likeness, strict=True)), coverage))
        return found

    def between(self, places: Sequence[int]) -> Matrix:
        tokens, weights, starts = self._joined(places)
        best = np.maximum.reduceat(_products(tokens, tokens), starts, axis=1)
        one_way = np.add.reduceat(best * weights[:, None], starts, axis=0)
        wholes = self._wholes[list(places)]
        matrix: Matrix = _blend(_products(wholes, wholes), one_way, one_way.T).tolist()
        return matrix

    def _shortlist(self, as_wholes: Numbers) -> list[str]:
        nearest = np.argsort(-as_wholes, kind="stable")[: 30 * SHORTLIST].tolist()
        return list(dict.fromkeys(self._topics[place] for place in nearest))[:SHORTLIST]

    def _joined(self, places: Sequence[int]) -> tuple[Numbers, Numbers, list[int]]:
        """These phrasings' tokens and weights end to end, and where each phrasing starts."""
        profiles = [self._profiles[place] for place in places]
        starts = np.cumsum([0, *(len(each.weights) for each in profiles[:-1])]).tolist()
        tokens = np.concatenate([each.tokens for each in profiles], dtype=np.float32)
        return tokens, np.concatenate([each.weights for each in profiles]), starts

    def _profile(self, encoded: Encoded) -> _Profile:
        """Tokens that the story uses everywhere count for less."""
        count = 1 + len(self._topics)
        rarities = [
            math.log(count / (1 + self._uses[each])) + 1 for each in encoded.tokens.tolist()
        ]
        weights = np.array(rarities, dtype=np.float32)
        whole = np.einsum("i,ij->j", weights, encoded.vectors.astype(np.float32))
        # The first and last tokens only mark the sentence's ends.
        inner = slice(1, -1) if len(weights) > 2 else slice(None)
        shares = weights[inner] / weights[inner].sum()
        return _Profile(whole / np.linalg.norm(whole), encoded.vectors[inner], shares)


def _products(ours: Numbers, theirs: Numbers) -> Numbers:
    """`ours @ theirs.T`, in tiles too small for numpy to wake its threads.

    On a busy machine, waiting for those threads takes many times longer than the sums do.
    """
    products = np.empty((len(ours), len(theirs)), dtype=np.float32)
    for row in range(0, len(ours), _TILE):
        for column in range(0, len(theirs), _TILE):
            rows, columns = slice(row, row + _TILE), slice(column, column + _TILE)
            products[rows, columns] = ours[rows] @ theirs[columns].T
    return products


def _blend(as_wholes: Numbers, one_way: Numbers, other_way: Numbers) -> Numbers:
    return np.asarray(as_wholes / 2 + (one_way + other_way) / 4, dtype=np.float32)
