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
from array import array
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from hashlib import shake_128
from itertools import pairwise, repeat
from operator import mul
from typing import NamedTuple

from askttell.understanding.language import Language

DIMENSIONS = 128
HEAVIEST = 63
FULL = 8
_ENTRY = 1 + DIMENSIONS // 2
_UNLISTED_WEIGHT = 36
_SHORTEST_ROOT = 4
_LONGEST = 45_000
"""Two vectors no longer than this have a product that fits a field."""
_LEVELS = bytes.maketrans(b"0123456789abcdef", bytes(range(0, 32, 2)))
_SIGNS = bytes.maketrans(b"0123456789abcdef", bytes((10, 20) * 8))


class Fields:
    """Packs a fixed count of signed 32-bit numbers into one integer, and unpacks it."""

    def __init__(self, count: int) -> None:
        self._struct = struct.Struct(f"<{count}i")
        self.ones = int.from_bytes(b"\1\0\0\0" * count, "little")
        self._signs = self.ones << 31

    def pack(self, numbers: Iterable[int]) -> int:
        packed = int.from_bytes(self._struct.pack(*numbers), "little")
        return (packed ^ self._signs) - self._signs

    def unpack(self, packed: int) -> tuple[int, ...]:
        # The sign bits keep a negative field from borrowing from its neighbour.
        fields = (packed + self._signs) ^ self._signs
        return self._struct.unpack(fields.to_bytes(self._struct.size, "little"))


_FIELDS = Fields(DIMENSIONS)


class Vector(NamedTuple):
    numbers: tuple[int, ...]
    length: float

    def cosine(self, other: "Vector") -> float:
        return int(sum(map(mul, self.numbers, other.numbers))) / (self.length * other.length)


def _unpacked(packed: int) -> Vector:
    numbers = _FIELDS.unpack(packed)
    length = math.hypot(*numbers)
    if length > _LONGEST:
        shift = int(length // _LONGEST).bit_length()
        numbers = tuple([number >> shift for number in numbers])
        length = math.hypot(*numbers)
    return Vector(numbers, length or 1.0)


def centre_length(vectors: Sequence[Vector]) -> float:
    """The length of their sum, with each made of length 1 first."""
    steps = 2**20
    packed = sum(
        [round(steps / each.length) * _FIELDS.pack(each.numbers) for each in vectors[:999]]
    )
    return math.hypot(*_FIELDS.unpack(packed)) / steps or 1.0


class WordVectors:
    def __init__(self, file: bytes) -> None:
        entries, _, self._numbers = gzip.decompress(file).partition(b"\0")
        self._places = {entry: place for place, entry in enumerate(entries.decode().split())}
        self._packed = lru_cache(maxsize=16_384)(self._pack)

    def __contains__(self, stem: str) -> bool:
        return stem in self._places

    def weight(self, stem: str) -> float:
        """How much a word tells of a line's subject: near 0 for `the`, and at most 1."""
        place = self._places.get(stem)
        return (_UNLISTED_WEIGHT if place is None else self._numbers[place * _ENTRY]) / HEAVIEST

    def of(self, stems: Sequence[str], strengths: Iterable[int] | None = None) -> Vector:
        """`strengths` says how much each stem counts, out of `FULL`."""
        pairs = (f"{a}+{b}" for a, b in pairwise(("", *stems, "")))
        total = FULL * sum([self._packed(pair) for pair in pairs if pair in self._places])
        words = map(mul, map(self._packed, stems), strengths or repeat(FULL))
        return _unpacked(sum(words, total))

    def word(self, stem: str) -> Vector:
        return _unpacked(self._packed(stem))

    def _pack(self, entry: str) -> int:
        if (place := self._places.get(entry)) is not None:
            start = place * _ENTRY
            return self._numbers[start] * _widened(
                self._numbers[start + 1 : start + _ENTRY], _LEVELS
            )
        # An unlisted word is like those with its runs of letters, and like any that opens it.
        runs = [f" {entry} "[at : at + 3] for at in range(len(entry))]
        noise = sum(_widened(shake_128(run.encode()).digest(_ENTRY - 1), _SIGNS) for run in runs)
        roots = (entry[:size] for size in range(len(entry) - 1, _SHORTEST_ROOT, -1))
        root = next((self._packed(each) for each in roots if each in self._places), 0)
        return (
            round(_UNLISTED_WEIGHT / math.sqrt(len(runs) * (2 if root else 1) or 1)) * noise + root
        )


def _widened(nibbles: bytes, values: bytes) -> int:
    """Four-bit numbers as a packed vector, centred on zero."""
    fields = bytearray(4 * DIMENSIONS)
    fields[::4] = nibbles.hex().encode().translate(values)
    return int.from_bytes(fields, "little") - 15 * _FIELDS.ones


@cache
def vectors_of(language: Language) -> WordVectors:
    return WordVectors(language.file("meanings.bin.gz"))


class Shelf:
    """Many vectors, to be compared with one at a stroke."""

    def __init__(self, vectors: Sequence[Vector]) -> None:
        self._fields = Fields(len(vectors))
        self._scales = [1 / each.length for each in vectors]
        numbers = array("i")
        for each in vectors:
            numbers.extend(each.numbers)
        self._dimensions = [self._fields.pack(numbers[at::DIMENSIONS]) for at in range(DIMENSIONS)]

    def cosines(self, ours: Vector) -> list[float]:
        products = self._fields.unpack(sum(map(mul, ours.numbers, self._dimensions)))
        length = ours.length
        return [each / length for each in map(mul, products, self._scales)]
