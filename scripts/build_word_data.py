"""Rebuilds the two generated files in askttell/understanding/data.

    python scripts/build_word_data.py /usr/share/dict/scowl

It needs SCOWL's word lists (Debian's `scowl` package) and the semantic extra.
"""

import argparse
import gzip
import re
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from askttell.loading.semantic_model import Model, get_model
from askttell.understanding.stems import stem
from askttell.understanding.vectors import DIMENSIONS

DATA = Path(__file__).parent.parent / "askttell" / "understanding" / "data"
COMMON_SIZES = (10, 20, 35)
REAL_SIZES = (10, 20, 35, 40, 50)
COMMONEST = 2_500
"""The directions that are kept are those in which this many common stems differ most."""
NAMES_KEPT = 16_000
"""A word that SCOWL lacks, such as `french`, is kept if the model ranks it this high."""


def scowl(folder: Path, sizes: tuple[int, ...]) -> set[str]:
    kinds = ("english", "american", "british")
    files = (folder / f"{kind}-words.{size}" for kind in kinds for size in sizes)
    words = (word for file in files for word in file.read_text(encoding="latin-1").split())
    return {word for word in words if re.fullmatch("[a-z]+", word)}


def forms_by_stem(model: Model, common: set[str], real: set[str]) -> dict[str, list[str]]:
    """Commonest first, which is the order of the model's own vocabulary."""
    ordered = sorted(model.vocabulary, key=model.vocabulary.__getitem__)
    whole = [word for word in ordered if re.fullmatch("[a-z]{2,}|i", word)]
    whole.sort(key=lambda word: word != "i")
    kept = [word for rank, word in enumerate(whole) if word in real or rank < NAMES_KEPT]
    forms: dict[str, list[str]] = {}
    for word in dict.fromkeys(kept + sorted(common)):
        forms.setdefault(stem(word), []).append(word)
    return forms


def meaning(model: Model, forms: list[str]) -> NDArray[np.float64]:
    vectors = [model.encode(word).vectors.astype(np.float64).mean(axis=0) for word in forms[:5]]
    return unit(np.mean(vectors, axis=0))


def unit(vectors: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True))


def packed(vectors: NDArray[np.float64]) -> bytes:
    """The main components, partly evened out, at four bits each."""
    centred = vectors - vectors[:COMMONEST].mean(axis=0)
    _, strengths, axes = np.linalg.svd(centred[:COMMONEST], full_matrices=False)
    reduced = unit(centred @ axes[:DIMENSIONS].T / strengths[:DIMENSIONS] ** 0.25)
    levels = np.clip(np.floor(reduced * 30) + 8, 0, 15).astype(np.uint8)
    return bytes((levels[:, ::2] * 16 + levels[:, 1::2]).tobytes())


def main() -> None:
    parser = argparse.ArgumentParser(description="Rebuilds the word list and the word meanings.")
    parser.add_argument("scowl", type=Path, help="the folder that holds english-words.10")
    folder = parser.parse_args().scowl
    real, model = scowl(folder, REAL_SIZES), get_model()
    forms = forms_by_stem(model, scowl(folder, COMMON_SIZES), real)
    vectors = np.array([meaning(model, words) for words in forms.values()])
    files = {
        "words.txt.gz": "\n".join(("", *sorted(real), "")).encode(),
        "meanings.bin.gz": "\n".join(forms).encode() + b"\0" + packed(vectors),
    }
    for name, content in files.items():
        (DATA / name).write_bytes(gzip.compress(content, mtime=0))
    print(f"{len(real):,} words, and meanings for {len(forms):,} stems")


if __name__ == "__main__":
    main()
