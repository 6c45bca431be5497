"""A small neural network that turns a candidate's features into its log odds against refusing."""

import json
from collections.abc import Mapping
from functools import cache
from operator import add, itemgetter, mul

from askttell.understanding.language import Language
from askttell.understanding.match.vectors import Fields
from askttell.understanding.packs import DEFAULT, pack_file

STEPS = 1024
"""Features and first-layer weights are whole numbers of this many to the unit."""


class Network:
    """One hidden layer of rectified units, as `scripts/fit_ranker.py` writes it."""

    def __init__(self, file: bytes) -> None:
        fitted = json.loads(file)
        self.accept: float = fitted["accept"]
        """The confidence from which a guess is acted on."""
        self._features = itemgetter(*fitted["inputs"])
        self._fields = Fields(len(fitted["biases"]))
        self._inputs = [self._fields.pack(weights) for weights in fitted["inputs"].values()]
        self._biases = self._fields.pack(fitted["biases"]) * STEPS
        self._outputs: list[int] = fitted["outputs"]
        self._offset: float = fitted["offset"]

    def __deepcopy__(self, memo: object) -> "Network":
        return self

    def log_odds(self, features: Mapping[str, float]) -> float:
        values = self._features(features)
        terms = [int(v * STEPS) * each for v, each in zip(values, self._inputs, strict=True) if v]
        hidden = self._fields.unpack(sum(terms, self._biases))
        # A unit below zero counts for nothing, and x + |x| is twice what is left.
        total: int = sum(map(mul, map(add, hidden, map(abs, hidden)), self._outputs))
        return total / (2 * STEPS**3) + self._offset


@cache
def network_of(language: Language, matcher: str) -> Network:
    """`matcher` is `lexical` or `semantic`. The English one serves a pack that has none."""
    name = f"ranker-{matcher}.json"
    return Network(language.file(name) or pack_file(DEFAULT, name))
