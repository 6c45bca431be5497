"""Stands in for `askttell.semantic`'s model and cache, with ONNX Runtime's WebAssembly build."""

import pickle
import re
import string
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from askttell.story.model import Story
from askttell.understanding.packs import DEFAULT, base_of
from askttell.understanding.rank.ranker import Ranker

_MOST_TOKENS = 64
_LONGEST_WORD = 100
_SPECIAL = re.compile(r"(\[(?:PAD|UNK|CLS|SEP|MASK)\])")
_IDEOGRAPH = re.compile(
    "[\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U0002ceaf\U0002f800-\U0002fa1f]"
)


class Encoded(NamedTuple):
    tokens: NDArray[np.int32]
    vectors: NDArray[np.float16]


class SentenceEncoder:
    def __init__(self, pickled: bytes, run: Callable[[list[int]], Any]) -> None:
        """`pickled` holds the vocabulary, and the phrasings as encoded at publishing time."""
        self._vocabulary, self._known = pickle.loads(pickled)
        self._run = run

    def encode(self, text: str) -> Encoded:
        if text in self._known:
            ids, halves = self._known[text]
            vectors = np.frombuffer(halves, np.float16).reshape(len(ids), -1)
        else:
            *ids, end = token_ids(self._vocabulary, text)
            ids = [*ids[:_MOST_TOKENS], end]
            raw = np.frombuffer(self._run(ids).to_bytes(), np.float32).reshape(len(ids), -1)
            vectors = (raw / np.linalg.norm(raw, axis=1, keepdims=True)).astype(np.float16)
        return Encoded(np.array(ids, np.int32), vectors)


def encode_all(model: SentenceEncoder, story_file: str, texts: Sequence[str]) -> list[Encoded]:
    return [model.encode(text) for text in texts]


def attacher(pickled: bytes, run: Callable[[list[int]], Any]) -> Callable[[Story], None]:
    """What hands the model to a story's reader."""
    from askttell.semantic.space import SemanticSpace

    model = cast(Any, SentenceEncoder(pickled, run))

    def attach(story: Story) -> None:
        if base_of(story.language) == DEFAULT:  # As `wants_model`, which a page cannot import.
            story.derived(Ranker).make_model = lambda texts: SemanticSpace(model, "", texts)

    return attach


def token_ids(vocabulary: Mapping[str, int], text: str) -> list[int]:
    """BERT's uncased WordPiece, as the `tokenizers` library, which a page cannot run, gives it."""
    pieces = ["[CLS]"]
    for at, part in enumerate(_SPECIAL.split(text)):
        pieces += [part] if at % 2 else [p for w in _words(part) for p in _pieces(vocabulary, w)]
    return [vocabulary[piece] for piece in (*pieces, "[SEP]")]


def _words(text: str) -> list[str]:
    def spaced() -> Iterator[str]:
        for letter in unicodedata.normalize("NFD", text):
            kind = unicodedata.category(letter)
            if kind[0] == "P" or letter in string.punctuation or _IDEOGRAPH.match(letter):
                yield f" {letter} "
            elif letter in "\t\n\r" or not (kind[0] == "C" or kind == "Mn" or letter == "\ufffd"):
                yield letter.lower()

    return "".join(spaced()).split()


def _pieces(vocabulary: Mapping[str, int], word: str) -> list[str]:
    pieces: list[str] = []
    while word:
        mark = "##" if pieces else ""
        sizes = range(len(word), 0, -1) if len(word) <= _LONGEST_WORD else ()
        if not (size := next((n for n in sizes if mark + word[:n] in vocabulary), 0)):
            return ["[UNK]"]
        pieces.append(mark + word[:size])
        word = word[size:]
    return pieces
