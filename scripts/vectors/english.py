"""Trains the English word vectors, and chooses the words of the dictionary.

Each word starts as all-MiniLM-L6-v2's vector for it. Training then makes a sum of words imitate
that model on whole sentences, and brings a player's line near the other lines of its topic in
`corpus/paraphrases`.
"""

import random
import re
from collections import Counter
from itertools import pairwise
from pathlib import Path

import numpy as np
import torch
from torch.nn.functional import cross_entropy, embedding_bag, normalize

import corpus
from askttell.semantic.model import get_model
from askttell.understanding.language import language_named
from askttell.understanding.match.vectors import DIMENSIONS
from askttell.understanding.text.remarks import in_print
from vectors import files
from vectors.files import Vectors

ENGLISH = language_named("en")
COMMON_SIZES, REAL_SIZES = (10, 20, 35), (10, 20, 35, 40, 50)
NAMES_KEPT = 16_000
"""A word that SCOWL lacks, such as `french`, is kept if the model ranks it this high."""
PAIR_SEEN = 8
"""A pair of words has a vector of its own if this many lines of talk hold it."""
STEPS, SETS_A_STEP, SENTENCES_A_STEP = 1_500, 4, 768
SHARPNESS, TALK_SHARE, STAYING = 12.0, 0.06, 0.3


def scowl(folder: Path, sizes: tuple[int, ...]) -> set[str]:
    kinds = ("english", "american", "british")
    files = (folder / f"{kind}-words.{size}" for kind in kinds for size in sizes)
    words = (word for file in files for word in file.read_text(encoding="latin-1").split())
    return {word for word in words if re.fullmatch("[a-z]+", word)}


def wordnet_sentences(folder: Path) -> list[str]:
    """Its examples, and its definitions of all but nouns."""
    found = []
    for kind in ("noun", "verb", "adj", "adv"):
        for row in (folder / f"data.{kind}").read_text(encoding="latin-1").splitlines():
            gloss = "" if row.startswith(" ") else row.partition("| ")[2]
            found += re.findall(r'"([^"]+)"', gloss)
            found += [gloss.partition(";")[0].strip()] * (kind != "noun")
    return [text for text in dict.fromkeys(found) if len(text.split()) >= 3]


def forms_by_stem(common: set[str], real: set[str]) -> dict[str, list[str]]:
    """Commonest first, which is the order of the model's own vocabulary."""
    vocabulary = get_model().vocabulary
    whole = [
        w for w in sorted(vocabulary, key=vocabulary.__getitem__) if re.fullmatch("[a-z]{2,}|i", w)
    ]
    kept = [
        word for rank, word in enumerate(whole) if word in real or rank < NAMES_KEPT or word == "i"
    ]
    forms: dict[str, list[str]] = {}
    for word in dict.fromkeys(kept + sorted(common)):
        forms.setdefault(ENGLISH.stem(word), []).append(word)
    return {stem: words[:5] for stem, words in forms.items()}


def _encoded(texts: list[str]) -> Vectors:
    means = (get_model().encode(text).vectors.astype(np.float32).mean(axis=0) for text in texts)
    return {t: files.unit(mean).astype(np.float16) for t, mean in zip(texts, means, strict=True)}


def entries_of(text: str) -> list[str]:
    stems = ENGLISH.stems(ENGLISH.words(text))
    return [*stems, *(f"{a}+{b}" for a, b in pairwise(("", *stems, "")))]


class Student(torch.nn.Module):
    """An entry is the model's vector, through a map that all share, plus a change of its own."""

    def __init__(self, start: torch.Tensor, axes: torch.Tensor, weights: torch.Tensor) -> None:
        super().__init__()
        self.start = start
        self.map = torch.nn.Parameter(axes.clone())
        self.weighing = torch.nn.Parameter(torch.zeros(start.shape[1]))
        self.changes = torch.nn.Parameter(torch.zeros(len(start), DIMENSIONS + 1))
        self.weights = weights

    def entries(self, rows: torch.Tensor) -> torch.Tensor:
        start, changes = (
            self.start[rows],
            torch.nn.functional.embedding(rows, self.changes, sparse=True),
        )
        self.moved = changes.square().sum(dim=1).mean()
        weight = self.weights[rows] + start @ self.weighing + 3 * changes[:, -1]
        return (start @ self.map + changes[:, :-1]) * weight.exp()[:, None]

    def forward(self, texts: list[list[int]]) -> torch.Tensor:
        rows, places = torch.tensor([row for text in texts for row in text]).unique(
            return_inverse=True
        )
        offsets = torch.tensor([0, *map(len, texts[:-1])]).cumsum(0)
        return normalize(embedding_bag(places, self.entries(rows), offsets, mode="sum"))


def talk_loss(
    student: Student, topics: list[list[list[int]]], chance: random.Random
) -> torch.Tensor:
    """Each line should pick out the centre of a few other lines of its topic."""
    vectors = student([line for lines in topics for line in lines])
    owners = torch.tensor([number for number, lines in enumerate(topics) for _ in lines])
    is_phrasing = torch.tensor(
        [
            at in shown
            for lines in topics
            for shown in [chance.sample(range(len(lines)), chance.randint(1, 4))]
            for at in range(len(lines))
        ]
    )
    centres = torch.zeros(len(topics), DIMENSIONS).index_add(
        0, owners[is_phrasing], vectors[is_phrasing]
    )
    scores = SHARPNESS * vectors[~is_phrasing] @ normalize(centres).T
    return cross_entropy(scores, owners[~is_phrasing])


def train(forms: dict[str, list[str]], general: list[str], cache: Path | None) -> Vectors:
    sets = [
        [
            [in_print(ENGLISH, text, ()) for text in (*each.phrasings[id], *lines)]
            for id, lines in each.lines.items()
        ]
        for each in corpus.paraphrases()
        if not each.is_for_ranker
    ]
    talk = [line for topics in sets for lines in topics for line in lines]
    # Only the words of the playtests are used here, and never their labels.
    talk += [
        in_print(ENGLISH, row["line"], ())
        for each in corpus.playtests("fitting")
        for row in each.rows
    ]
    words = [word for each in forms.values() for word in each]
    teacher = files.cached([*general, *talk, *words], _encoded, cache)
    pairs = Counter(entry for line in set(talk) for entry in set(entries_of(line)) if "+" in entry)
    entries = [*forms, *sorted(pair for pair, count in pairs.items() if count >= PAIR_SEEN)]
    places = {entry: place for place, entry in enumerate(entries)}

    def vectors(texts: list[str]) -> torch.Tensor:
        return torch.tensor(np.array([teacher[text] for text in texts], dtype=np.float32))

    def rows(text: str) -> list[int]:
        return [places[entry] for entry in entries_of(text) if entry in places]

    # Talk is shown twice as often as its share of the lines.
    texts = [text for text in (*general, *talk, *talk) if _is_mostly_known(text, places)]
    sentences, targets = [rows(text) for text in texts], vectors(texts)
    targets -= targets.mean(dim=0)
    _, strengths, axes = torch.linalg.svd(targets[::5], full_matrices=False)
    axes = axes[:DIMENSIONS].T / (strengths[:DIMENSIONS] / strengths[DIMENSIONS // 2]) ** 0.25
    targets = normalize(targets @ axes)
    start = torch.stack([vectors(words).mean(dim=0) for words in forms.values()])
    start = normalize(start - start[:2_500].mean(dim=0))
    start = torch.cat([start, torch.zeros(len(entries) - len(forms), start.shape[1])])
    counts = Counter(row for sentence in sentences for row in sentence)
    weights = torch.tensor([1 / (1 + counts[row] / 4_000) for row in range(len(entries))]).log()
    student = Student(start, axes, weights)
    rows_of_sets = [
        [[rows(line) for line in lines] for lines in topics if len(lines) > 4] for topics in sets
    ]
    _fit(student, sentences, targets, rows_of_sets)
    with torch.no_grad():
        trained = student.entries(torch.arange(len(entries))).numpy()
    return {entry: vector for entry, vector in zip(entries, trained, strict=True) if vector.any()}


def _is_mostly_known(text: str, places: dict[str, int]) -> bool:
    stems = ENGLISH.stems(ENGLISH.words(text))
    return sum(stem in places for stem in stems) > 0.85 * len(stems)


def _fit(
    student: Student,
    sentences: list[list[int]],
    targets: torch.Tensor,
    sets: list[list[list[list[int]]]],
) -> None:
    chance = random.Random(0)
    shared = torch.optim.Adam([student.map, student.weighing], lr=1e-3)
    own = torch.optim.SparseAdam([student.changes], lr=3e-3)
    schedules = [torch.optim.lr_scheduler.LinearLR(each, 1, 0.02, STEPS) for each in (shared, own)]
    for _ in range(STEPS):
        batch = chance.sample(range(len(sentences)), SENTENCES_A_STEP)
        loss = 1 - (student([sentences[at] for at in batch]) * targets[batch]).sum(dim=1).mean()
        loss += STAYING * student.moved
        # Two sets may hold the same topic, so lines are only ever told apart within one.
        for topics in chance.sample(sets, SETS_A_STEP):
            loss += TALK_SHARE * talk_loss(student, topics, chance) / SETS_A_STEP
        student.zero_grad()
        loss.backward()
        for each in (shared, own, *schedules):
            each.step()


def made(scowl_folder: Path, wordnet: Path, cache: Path | None) -> tuple[set[str], Vectors]:
    """The real words, and the vectors of the stems and pairs."""
    real = scowl(scowl_folder, REAL_SIZES)
    forms = forms_by_stem(scowl(scowl_folder, COMMON_SIZES), real)
    vectors = train(forms, wordnet_sentences(wordnet), cache)
    heaviest = np.quantile(np.linalg.norm([*vectors.values()], axis=1), 0.98)
    return real, {entry: vector / heaviest for entry, vector in vectors.items()}
