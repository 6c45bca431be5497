"""Writes a pack's word list and vectors, and reads the vectors back."""

import gzip
import pickle
from collections.abc import Callable, Iterable
from pathlib import Path

import numpy as np

import corpus
from askttell.understanding.match.vectors import DIMENSIONS, HEAVIEST

Vectors = dict[str, np.ndarray]

PACKS = corpus.ROOT / "askttell" / "understanding" / "languages"
_STEPS = 30
"""How many of a number's sixteen levels would span the whole length of its vector."""


def write(code: str, words: Iterable[str], vectors: Vectors) -> None:
    """A vector's length is its weight, from 0 to 1."""
    listed = "\n".join(("", *sorted(words), "")).encode()
    for name, content in {"words.txt.gz": listed, "meanings.bin.gz": _packed(vectors)}.items():
        (PACKS / code / name).write_bytes(gzip.compress(content, mtime=0))


def _packed(vectors: Vectors) -> bytes:
    """In the form that `understanding/match/vectors.py` describes."""
    numbers = np.array(list(vectors.values()))
    lengths = np.linalg.norm(numbers, axis=1, keepdims=True)
    weights = np.clip(np.round(lengths * HEAVIEST), 1, HEAVIEST)
    levels = np.clip(np.floor(numbers / lengths * _STEPS) + 8, 0, 15)
    table = np.hstack([weights, levels[:, ::2] * 16 + levels[:, 1::2]]).astype(np.uint8)
    return "\n".join(vectors).encode() + b"\0" + table.tobytes()


def read(code: str) -> tuple[list[str], Vectors]:
    """What `write` was given, but for rounding."""
    listed, packed = (
        gzip.decompress((PACKS / code / name).read_bytes())
        for name in ("words.txt.gz", "meanings.bin.gz")
    )
    entries, _, numbers = packed.partition(b"\0")
    table = np.frombuffer(numbers, np.uint8).reshape(-1, 1 + DIMENSIONS // 2)
    levels = np.stack([table[:, 1:] // 16, table[:, 1:] % 16], axis=2).reshape(-1, DIMENSIONS)
    vectors = unit(levels - 7.5) * table[:, :1] / HEAVIEST
    return listed.decode().split(), dict(zip(entries.decode().split(), vectors, strict=True))


def cached(texts: list[str], encode: Callable[[list[str]], Vectors], cache: Path | None) -> Vectors:
    """A model's vector for each text."""
    known = pickle.loads(cache.read_bytes()) if cache and cache.exists() else {}
    if missing := [text for text in dict.fromkeys(texts) if text not in known]:
        known |= encode(missing)
        if cache:
            cache.write_bytes(pickle.dumps(known))
    return known


def unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)
