"""The semantic model's evidence: whole sentences compared, and also token by token."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from askttell.semantic.cache import encode_all
from askttell.semantic.model import Encoded, SentenceEncoder
from askttell.understanding.match.phrasebook import ID, Phrasing
from askttell.understanding.rank import mixture
from askttell.understanding.rank.features import Features
from askttell.understanding.text.words import bare

Numbers = NDArray[np.float32]

_TILE = 24
_SHORTLIST = 6


class _Profile(NamedTuple):
    whole: Numbers
    tokens: NDArray[np.float16]
    weights: Numbers
    """Each token's share of the sentence; they add up to 1."""


class SemanticSpace:
    """Compares a line with phrasings by embeddings, as a `Model` for the ranker."""

    def __init__(self, model: SentenceEncoder, story_file: str, phrasings: list[Phrasing]) -> None:
        self._model = model
        self._topics = [phrasing.topic for phrasing in phrasings]
        self._ids = {p.topic: place for place, p in enumerate(phrasings) if p.source == ID}
        self._places: dict[str, list[int]] = {}
        for place, topic in enumerate(self._topics):
            self._places.setdefault(topic, []).append(place)
        encoded = encode_all(model, story_file, [bare(phrasing.text) for phrasing in phrasings])
        self._uses = Counter(token for each in encoded for token in set(each.tokens.tolist()))
        self._profiles = [self._profile(each) for each in encoded]
        self._wholes = np.stack([profile.whole for profile in self._profiles])
        self._line = lru_cache(maxsize=1)(self._encode_line)

    def _encode_line(self, text: str) -> tuple[_Profile, Numbers]:
        typed = self._profile(self._model.encode(text))
        return typed, np.einsum("ij,j->i", self._wholes, typed.whole)

    def shortlist(self, text: str) -> list[str]:
        nearest = np.argsort(-self._line(text)[1], kind="stable")[: 30 * _SHORTLIST].tolist()
        return list(dict.fromkeys(self._topics[place] for place in nearest))[:_SHORTLIST]

    def features(self, text: str, topics: Sequence[str]) -> list[Features]:
        typed, as_wholes = self._line(text)
        found: list[Features] = []
        likeness: list[dict[int, float]] = []
        for topic in topics:
            every = self._places[topic]
            places = sorted(every, key=lambda place: -as_wholes[place])[: mixture.PHRASINGS]
            tokens, weights, starts = self._joined(places)
            pairs = _products(typed.tokens.astype(np.float32), tokens)
            ours = typed.weights @ np.maximum.reduceat(pairs, starts, axis=1)
            theirs = np.add.reduceat(pairs.max(axis=0) * weights, starts)
            blended = _blend(as_wholes[places], ours, theirs)
            likeness.append(dict(zip(places, blended.tolist(), strict=True)))
            spread = np.linalg.norm(self._wholes[every].sum(axis=0))
            found.append(
                {
                    "meaning.nearest": float(blended.max()),
                    "meaning.centre": float(as_wholes[every].sum() / spread),
                    "meaning.id": float(as_wholes[self._ids.get(topic, every[0])]),
                    "meaning.line_covered": float(typed.weights @ pairs.max(axis=1)),
                    "meaning.phrasing_covered": float(theirs.max()),
                    "meaning.fit": 0.0,
                }
            )
        closeness = [each["meaning.nearest"] + each["meaning.centre"] for each in found]
        finalists = sorted(range(len(found)), key=lambda at: -closeness[at])[: mixture.FINALISTS]
        for at, share in zip(finalists, self._fit([likeness[at] for at in finalists]), strict=True):
            found[at]["meaning.fit"] = share
        return found

    def _fit(self, finalists: list[dict[int, float]]) -> list[float]:
        places = [place for each in finalists for place in each]
        if not places:
            return []
        tokens, weights, starts = self._joined(places)
        best = np.maximum.reduceat(_products(tokens, tokens), starts, axis=1)
        one_way = np.add.reduceat(best * weights[:, None], starts, axis=0)
        wholes = self._wholes[places]
        between = _blend(_products(wholes, wholes), one_way, one_way.T).tolist()
        triangle = [row[:at] for at, row in enumerate(between)]
        return mixture.shares([list(each.values()) for each in finalists], triangle)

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
