"""A small table of word meanings, from which `buy` is known to be near `purchase`.

`scripts/build_word_data.py` makes it. The file holds the stems, commonest first, then a zero
byte, then each stem's vector at four bits a number.
"""

import gzip
import math
import struct
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import repeat
from operator import mul

from askttell.understanding.wordlists import read_data

Vector = tuple[float, ...]

DIMENSIONS = 128
_STEPS = 2**14
_LEVELS = {f"{level:x}": level - 7.5 for level in range(16)}


@cache
def _table() -> tuple[dict[str, int], bytes]:
    stems, _, numbers = gzip.decompress(read_data("meanings.bin.gz")).partition(b"\0")
    return {stem: rank for rank, stem in enumerate(stems.decode().split())}, numbers


def is_listed(word: str) -> bool:
    """Whether the table has it. Unlike the dictionary, the table has well-known names."""
    return word in _table()[0]


def rarity(stem: str) -> float:
    """From about 0.3 for the commonest words to 1 for those that are not in the table."""
    ranks, _ = _table()
    return math.log(ranks.get(stem, len(ranks)) + 20) / math.log(len(ranks) + 20)


@lru_cache(maxsize=4096)
def vector(stem: str) -> Vector:
    """Of length 1; empty for a stem that is not in the table."""
    ranks, numbers = _table()
    if stem not in ranks:
        return ()
    start = ranks[stem] * DIMENSIONS // 2
    return unit([_LEVELS[digit] for digit in numbers[start : start + DIMENSIONS // 2].hex()])


def unit(numbers: Sequence[float]) -> Vector:
    length = math.hypot(*numbers)
    return tuple([number / length for number in numbers]) if length else ()


def cosines(ours: Vector, others: Iterable[Vector]) -> list[float]:
    """With each of `others`, of which none may be empty; nothing if `ours` is."""
    return [1 - far * far / 2 for far in map(math.dist, repeat(ours), others)] if ours else []


def cosine(a: Vector, b: Vector) -> float:
    # `dist` runs in C, several times faster than any dot product that Python 3.11 offers.
    return 1 - math.dist(a, b) ** 2 / 2 if a and b else 0.0


class Shelf:
    """Many vectors, to be compared with one at a stroke and to about three decimals.

    Each dimension is one long integer with a field for every vector, so that Python's own
    arithmetic does in one multiplication what would otherwise be a loop.
    """

    def __init__(self, vectors: Sequence[Vector]) -> None:
        self._fields = struct.Struct(f"<{len(vectors)}I")
        self._ones = self._packed([1] * len(vectors))
        self._dimensions = [
            self._packed([round((number + 1) * _STEPS) for number in numbers]) - _STEPS * self._ones
            for numbers in zip(*vectors, strict=True)
        ]

    def cosines(self, ours: Vector) -> list[float]:
        if not ours:
            return []
        steps = [round(number * _STEPS) for number in ours]
        # Adding 2 keeps every field positive, so that none borrows from its neighbour.
        total = sum(map(mul, steps, self._dimensions), 2 * _STEPS**2 * self._ones)
        fields = self._fields.unpack(total.to_bytes(self._fields.size, "little"))
        return [field / _STEPS**2 - 2 for field in fields]

    def _packed(self, fields: list[int]) -> int:
        return int.from_bytes(self._fields.pack(*fields), "little")
