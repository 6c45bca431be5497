"""Carries the English vectors over to another language, through a multilingual model.

The model puts a word near its translations. So a word is given a blend of the vectors of the
English words that are nearest to it there, and of what a linear map from the model's space to ours
makes of it. The model often mistakes a word that stands alone, so a glossary may overrule it. The
vectors keep the English weights and scale, so that the English network can read them.
"""

import gzip
import json
from collections import Counter
from functools import cache, partial
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from rapidfuzz import process
from rapidfuzz.distance import OSA

import corpus
from askttell.understanding.language import Language, language_named
from vectors import files
from vectors.files import Vectors, unit

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
REAL_WORDS, FIRST_LIST, LATER_LISTS = 70_000, 30_000, 20_000
"""How many words of a list are taken to be real, and how many of them the model is shown."""
COMMON_WORDS = 3_000
STEMS = 12_500
"""As many as keep a pack's two files under a megabyte."""
LATER_SHARE, FORM_POWER = 0.25, 0.7
ENGLISH_FORMS, NEIGHBOURS, SHARPNESS, RARER, MAPPED, RIDGE = 2, 30, 20.0, 2.0, 0.25, 3.0
"""`RARER` counts against an English word that is less common than the word that it stands for."""
UNSURE, SURE, NOISE = 0.35, 0.6, 0.2
"""The likeness to its nearest English word at which the model knows nothing of a word, and all."""
SMALL_WEIGHT, WEIGHT_BY_RANK = 0.14, 0.09
RANK_OFFSET = 30


class English(NamedTuple):
    words: list[str]
    vectors: np.ndarray
    ranks: np.ndarray


def word_list(path: Path) -> list[str]:
    """Commonest first. A file holds a word a line, or a JSON list, or JSON words with numbers."""
    content = path.read_bytes()
    text = (gzip.decompress(content) if path.suffix == ".gz" else content).decode()
    words = json.loads(text) if ".json" in path.suffixes else text.split()
    if isinstance(words, dict):
        words = sorted(words, key=words.__getitem__, reverse=True)
    spellings: dict[str, str] = {}
    for word in filter(str.isalpha, words):
        spellings.setdefault(word.lower(), word)
    return list(spellings.values())


def made(
    language: Language, lists: list[list[str]], cache: Path | None
) -> tuple[set[str], Vectors]:
    """The real words, and the vectors of the commonest stems."""
    forms = _forms_by_stem(language, lists)
    english = _english()
    words = [word for each in forms.values() for word in each]
    ranks = np.array([rank for rank, each in enumerate(forms.values(), RANK_OFFSET) for _ in each])
    teacher = files.cached([*english.words, *words], _encoded, cache)
    ours, theirs = _whitened(
        _centred([teacher[word] for word in words], ranks),
        _centred([teacher[word] for word in english.words], english.ranks),
    )
    carried = dict(zip(words, _carried(ours, ranks, theirs, english), strict=True))
    vectors = {stem: _pooled(carried, shares) for stem, shares in forms.items()}
    return _real(language, lists), _finished(language, vectors, _glossary(language))


def _real(language: Language, lists: list[list[str]]) -> set[str]:
    """A word that only later lists have is taken for a misspelling of a common one that is near."""
    first, *later = (
        dict.fromkeys(plain for word in words[:REAL_WORDS] for plain in language.words(word))
        for words in lists
    )
    common = [word for word in list(first)[:COMMON_WORDS] if len(word) > 3]
    others = {word for words in later for word in words} - first.keys()
    near = partial(process.extractOne, choices=common, scorer=OSA.distance, score_cutoff=1)
    return {*first, *(word for word in others if not near(word))}


def _forms_by_stem(language: Language, lists: list[list[str]]) -> dict[str, dict[str, float]]:
    """The stems, commonest first, with how common their words are. The first list counts most."""
    # The model knows a German noun best with its capital, which only some lists keep.
    capitals = {w.lower(): w for words in lists for w in words if not w.islower()}
    forms: dict[str, Counter[str]] = {}
    for later, words in enumerate(lists):
        for rank, word in enumerate(words[: LATER_LISTS if later else FIRST_LIST], 10):
            if len(plain := language.words(word)) == 1:
                shares = forms.setdefault(language.stem(plain[0]), Counter())
                shares[capitals.get(word.lower(), word)] += (LATER_SHARE if later else 1) / rank
    kept = sorted(forms, key=lambda stem: -forms[stem].total())[:STEMS]
    return {stem: forms[stem] for stem in kept}


def _english() -> English:
    """The simplest words of each English stem."""
    words, vectors = files.read("en")
    stem, tokenize = language_named("en").stem, _tokenizer().tokenize
    forms: dict[str, list[str]] = {entry: [] for entry in vectors if "+" not in entry}
    for word in words:
        forms.get(stem(word), []).append(word)
    rows = []
    for rank, (entry, each) in enumerate(forms.items(), RANK_OFFSET):
        simplest = sorted(each or [entry], key=lambda word: (len(tokenize(word)), len(word)))
        rows += [(word, vectors[entry], rank) for word in simplest[:ENGLISH_FORMS]]
    chosen, numbers, ranks = zip(*rows, strict=True)
    return English(list(chosen), np.array(numbers, dtype=np.float32), np.array(ranks))


def _centred(vectors: list[np.ndarray], ranks: np.ndarray) -> np.ndarray:
    directions = unit(np.array(vectors, dtype=np.float32))
    return directions - np.average(directions, axis=0, weights=ranks**-0.5).astype(np.float32)


def _whitened(*sets: np.ndarray) -> list[np.ndarray]:
    """With every direction counting alike, so that no word is near to all."""
    spreads, axes = np.linalg.eigh(sum(each.T @ each for each in sets) / sum(map(len, sets)))
    return [unit(each @ (axes / np.sqrt(spreads + 1e-4))) for each in sets]


def _carried(
    ours: np.ndarray, ranks: np.ndarray, theirs: np.ndarray, english: English
) -> np.ndarray:
    """A row for each word: its direction, shorter the less sure it is, and then its weight."""
    directions, weights = unit(english.vectors), np.linalg.norm(english.vectors, axis=1)
    squares = theirs.T @ theirs + RIDGE * np.eye(theirs.shape[1])
    mapped = ours @ np.linalg.solve(squares, theirs.T @ directions)
    batches = torch.tensor(ours).split(2_000)
    nearest = [(batch @ torch.tensor(theirs).T).topk(NEIGHBOURS) for batch in batches]
    likeness, places = (torch.cat(each).numpy() for each in zip(*nearest, strict=True))
    rarer = np.log(english.ranks[places] / ranks[:, None]).clip(min=0)
    shares = np.exp(SHARPNESS * likeness - RARER * rarer).astype(np.float32)
    shares /= shares.sum(axis=1, keepdims=True)
    blend = (1 - MAPPED) * np.einsum("ij,ijk->ik", shares, directions[places]) + MAPPED * mapped
    sure = ((likeness[:, :1] - UNSURE) / (SURE - UNSURE)).clip(0.05, 1)
    return np.hstack([unit(blend) * sure, (shares * weights[places]).sum(axis=1, keepdims=True)])


def _pooled(rows: Vectors, shares: dict[str, float]) -> np.ndarray:
    weights = np.array([*shares.values()]) ** FORM_POWER
    return np.average([rows[word] for word in shares], axis=0, weights=weights)


def _finished(language: Language, rows: Vectors, glossed: Vectors) -> Vectors:
    """Puts chance in the place of what is not known, and makes common words light."""
    table, ranks = np.array([*rows.values()]), np.arange(len(rows))
    known, weights = table[:, :-1], np.minimum(table[:, -1], WEIGHT_BY_RANK * np.log(ranks + 3))
    small = frozenset(language.stems(language.small_words))
    weights = np.where([stem in small for stem in rows], weights.clip(max=SMALL_WEIGHT), weights)
    # What common words share would make all sentences alike.
    known -= np.average(known, axis=0, weights=weights / (ranks + RANK_OFFSET))
    doubt = (1 - np.linalg.norm(known, axis=1, keepdims=True)).clip(min=NOISE)
    chance = unit(np.array([_chance(stem, known.shape[1]) for stem in rows]))
    vectors = dict(zip(rows, unit(known + doubt * chance) * weights[:, None], strict=True))
    for stem, vector in glossed.items():
        weight = np.linalg.norm(vector)
        vectors[stem] = (
            vector / weight * (min(weight, 2 * SMALL_WEIGHT) if stem in small else weight)
        )
    return dict(sorted(vectors.items()))


def _chance(stem: str, count: int) -> np.ndarray:
    return np.random.default_rng(list(stem.encode())).normal(size=count)


def _glossary(language: Language) -> Vectors:
    """The vectors of the stems that `corpus/glossaries` puts into English."""
    english, (_, vectors) = language_named("en"), files.read("en")
    senses: dict[str, list[np.ndarray]] = {}
    for word, glosses in corpus.glossary(language.code):
        stems = english.stems(english.words(glosses))
        if len(plain := language.words(word)) == 1:
            found = [vectors[stem] for stem in stems if stem in vectors]
            senses.setdefault(language.stem(plain[0]), []).extend(found)
    return {
        stem: unit(unit(np.array(each)).sum(axis=0)) * np.linalg.norm(each, axis=1).mean()
        for stem, each in senses.items()
        if each
    }


@cache
def _tokenizer() -> Any:
    from transformers import AutoTokenizer

    return AutoTokenizer.from_pretrained(MODEL)


@torch.inference_mode()
def _encoded(words: list[str]) -> Vectors:
    from transformers import AutoModel

    model, found = AutoModel.from_pretrained(MODEL).eval(), {}
    tokens = dict(zip(words, _tokenizer()(words)["input_ids"], strict=True))
    # Words of one length need no padding.
    for _, group in groupby(sorted(words, key=lambda w: len(tokens[w])), lambda w: len(tokens[w])):
        alike = list(group)
        for batch in (alike[at : at + 256] for at in range(0, len(alike), 256)):
            vectors = model(torch.tensor([tokens[word] for word in batch])).last_hidden_state
            found.update(zip(batch, vectors.mean(dim=1).half().numpy(), strict=True))
    return found
