"""Keeps a story's embeddings on disk, so that only new phrasings go through the model."""

import hashlib
import json
import os
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np
import platformdirs

from askttell.semantic.model import Encoded, SentenceEncoder


def encode_all(model: SentenceEncoder, story_file: str, texts: Sequence[str]) -> list[Encoded]:
    """The cache is only a help: one that cannot be read or written changes nothing."""
    name = hashlib.sha256(ascii((model.fingerprint, os.path.abspath(story_file))).encode())
    # With an author, Windows would have askttell\askttell.
    folder = platformdirs.user_cache_path("askttell", appauthor=False)
    path = folder / "embeddings" / f"{name.hexdigest()[:24]}.npz"
    known = _read(path)
    wanted = {text: known.get(text) or model.encode(text) for text in texts}
    if wanted.keys() != known.keys():
        with suppress(OSError):
            _write(path, wanted)
    return [wanted[text] for text in texts]


def _read(path: Path) -> dict[str, Encoded]:
    try:
        with path.open("rb") as file, np.load(file) as saved:
            texts = json.loads(saved["texts"].tobytes())
            tokens, vectors = (np.split(saved[part], saved["cuts"]) for part in Encoded._fields)
        return dict(zip(texts, map(Encoded, tokens, vectors), strict=True))
    except Exception:  # A damaged archive can fail in zipfile, zlib, numpy or json.
        return {}


def _write(path: Path, encoded: dict[str, Encoded]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder, path.name)
        np.savez(
            draft,
            texts=np.frombuffer(json.dumps(list(encoded)).encode(), dtype=np.uint8),
            cuts=np.cumsum([len(each.tokens) for each in encoded.values()])[:-1],
            tokens=np.concatenate([each.tokens for each in encoded.values()]),
            vectors=np.concatenate([each.vectors for each in encoded.values()]),
        )
        draft.replace(path)
