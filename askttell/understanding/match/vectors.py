"""Word vectors, from which `buy` is known to be near `purchase`.

`scripts/train_vectors.py` makes a pack's `meanings.bin.gz`. The file holds the entries, which are
stems and `stem+stem` pairs; then a zero byte; then for each entry a byte of weight and its
direction, at four bits a number. A text's vector is the weighted sum of its entries'.

The arithmetic is in whole numbers, packed side by side in one long integer. One of Python's own
multiplications then does the work of a loop, and every machine gets the same result.
"""

import gzip
import math
import struct
from collections.abc import Collection, Iterable, Sequence
from functools import cache, lru_cache
from itertools import pairwise, repeat
from operator import mul, sub
from typing import NamedTuple

from askttell.understanding.language import Language

DIMENSIONS = 128
HEAVIEST = 63
FULL = 8
_ENTRY = 1 + DIMENSIONS // 2
_UNLISTED_WEIGHT, _SMALL_WEIGHT = 36, 9
_SHORTEST_ROOT = 4
_LENGTH, _ZERO = 127, 128
UNIT = _LENGTH**2
"""The product of a vector with itself."""
_LEVELS = bytes.maketrans(b"0123456789abcdef", bytes(range(0, 32, 2)))
_SIGNS = bytes.maketrans(b"0123456789abcdef", bytes((10, 20) * 8))


class Fields:
    """Packs a fixed count of signed numbers into one integer, and unpacks it."""

    def __init__(self, count: int, code: str = "i") -> None:
        self._struct, size = struct.Struct(f"<{count}{code}"), struct.calcsize(code)
        self.ones = int.from_bytes(b"\1".ljust(size, b"\0") * count, "little")
        self._signs = self.ones << 8 * size - 1

    def pack(self, numbers: Iterable[int]) -> int:
        packed = int.from_bytes(self._struct.pack(*numbers), "little")
        return (packed ^ self._signs) - self._signs

    def unpack(self, packed: int) -> tuple[int, ...]:
        # The sign bits keep a negative field from borrowing from its neighbour.
        fields = (packed + self._signs) ^ self._signs
        return self._struct.unpack(fields.to_bytes(self._struct.size, "little"))


_FIELDS = Fields(DIMENSIONS)
_ORIGIN = (_ZERO,) * DIMENSIONS


class Vector(NamedTuple):
    """A direction. Its numbers are shifted to lie round `_ZERO`, so that each fits a byte."""

    numbers: tuple[int, ...]
    square: int

    def cosine(self, other: "Vector") -> float:
        # `dist` runs in C, several times faster than any dot product that Python 3.11 offers.
        apart = round(math.dist(self.numbers, other.numbers) ** 2)
        return (self.square + other.square - apart) / (2 * UNIT)


def _direction(numbers: Sequence[int]) -> Vector:
    scale, shift = _LENGTH / (math.hypot(*numbers) or 1), _ZERO + 0.5
    shifted = tuple([int(number * scale + shift) for number in numbers])
    return Vector(shifted, round(math.dist(shifted, _ORIGIN) ** 2))


def centre_of(vectors: Sequence[Vector]) -> Vector:
    columns = zip(*(each.numbers for each in vectors), strict=True)
    return _direction([sum(column) - _ZERO * len(vectors) for column in columns])


class WordVectors:
    def __init__(self, file: bytes, small: Collection[str] = ()) -> None:
        """`small` holds the stems that say little, should the file not list them."""
        self._small = small
        entries, _, self._numbers = gzip.decompress(file).partition(b"\0")
        self._places = {entry: place for place, entry in enumerate(entries.decode().split())}
        self._packed = lru_cache(maxsize=16_384)(self._pack)

    def __contains__(self, stem: str) -> bool:
        return stem in self._places

    def __len__(self) -> int:
        return len(self._places)

    def weight(self, stem: str) -> float:
        """How much a word tells of a line's subject: near 0 for `the`, and at most 1."""
        place = self._places.get(stem)
        return (self._unlisted(stem) if place is None else self._numbers[place * _ENTRY]) / HEAVIEST

    def _unlisted(self, stem: str) -> int:
        return _SMALL_WEIGHT if stem in self._small else _UNLISTED_WEIGHT

    def of(self, stems: Sequence[str], strengths: Iterable[int] | None = None) -> Vector:
        """`strengths` says how much each stem counts, out of `FULL`."""
        pairs = (f"{a}+{b}" for a, b in pairwise(("", *stems, "")))
        total = FULL * sum([self._packed(pair) for pair in pairs if pair in self._places])
        words = map(mul, map(self._packed, stems), strengths or repeat(FULL))
        return _direction(_FIELDS.unpack(sum(words, total)))

    def word(self, stem: str) -> Vector:
        return _direction(_FIELDS.unpack(self._packed(stem)))

    def _pack(self, entry: str) -> int:
        if (place := self._places.get(entry)) is not None:
            start = place * _ENTRY
            return self._numbers[start] * _widened(
                self._numbers[start + 1 : start + _ENTRY], _LEVELS
            )
        from hashlib import shake_128

        # An unlisted word is like those with its runs of letters, and like any that opens it.
        runs = [f" {entry} "[at : at + 3] for at in range(len(entry))]
        noise = sum(_widened(shake_128(run.encode()).digest(_ENTRY - 1), _SIGNS) for run in runs)
        roots = (entry[:size] for size in range(len(entry) - 1, _SHORTEST_ROOT, -1))
        root = next((self._packed(each) for each in roots if each in self._places), 0)
        spread = math.sqrt(len(runs) * (2 if root else 1) or 1)
        return round(self._unlisted(entry) / spread) * noise + root


def _widened(nibbles: bytes, values: bytes) -> int:
    """Four-bit numbers as a packed vector, centred on zero."""
    fields = bytearray(4 * DIMENSIONS)
    fields[::4] = nibbles.hex().encode().translate(values)
    return int.from_bytes(fields, "little") - 15 * _FIELDS.ones


@cache
def vectors_of(language: Language) -> WordVectors:
    """Where a language has none, words are alike only so far as they are spelt alike."""
    if language.pack.is_shipped and (file := language.file("meanings.bin.gz")):
        return WordVectors(file)
    return WordVectors(b"", frozenset(language.stems(language.small_words)))


class Shelf:
    """Many vectors, to be compared with one at a stroke."""

    def __init__(self, vectors: Sequence[Vector]) -> None:
        self._fields = Fields(len(vectors), "h")
        numbers = b"".join([bytes(each.numbers) for each in vectors])
        fields, shift = bytearray(2 * len(vectors)), _ZERO * self._fields.ones
        self._dimensions = []
        for at in range(DIMENSIONS):
            fields[::2] = numbers[at::DIMENSIONS]
            self._dimensions.append(int.from_bytes(fields, "little") - shift)

    def products(self, ours: Vector) -> tuple[int, ...]:
        """The cosine with each, times `UNIT`."""
        numbers = map(sub, ours.numbers, _ORIGIN)
        return self._fields.unpack(sum(map(mul, numbers, self._dimensions)))
