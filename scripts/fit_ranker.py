"""Fits the ranker's weights, and the confidence from which it acts on a guess.

    python scripts/fit_ranker.py FOLLOW_UPS.tsv [--matcher semantic]

It needs the `fit` extra. It learns from `corpus/playtests/fitting`, with and without examples; from
the paraphrase sets that the word vectors never saw; from the request sets; and from follow-up
questions, whose file docs/accuracy.md describes. It prints how each kind scores on stories left
out in turn.
"""

import argparse
import json
import random
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import torch

import askttell
import corpus
from askttell.play.game import Game
from askttell.understanding.match.match import Match
from askttell.understanding.rank.comparison import Query
from askttell.understanding.rank.features import Features
from askttell.understanding.rank.network import STEPS
from askttell.understanding.rank.ranker import Ranker

PACK = corpus.ROOT / "askttell" / "understanding" / "languages" / "en"
WEIGHTS = {
    "playtests": 2.0,
    "with examples": 1.0,
    "small sets": 0.2,
    "large sets": 0.3,
    "requests": 0.6,
    "unrelated": 0.9,
    "unrelated, few topics": 1.5,
    "follow-ups": 1.0,
}
"""How much one line of each kind counts."""
NETWORKS, UNITS, EPOCHS, BATCH, DECAY = 3, 18, 16, 128, 0.1
FOLDS = 4
WRONG_COSTS = 0.7
"""What a wrong answer costs beyond a refusal, where a right one gains 1."""


class Case(NamedTuple):
    kind: str
    story: str
    candidates: list[Features]
    right: list[bool]
    """For each candidate, and then for refusing."""


def ranked(game: Game, line: str, want: list[str], kind: str, name: str) -> Iterator[Case]:
    """A case, if the line gets past the exact stages."""
    queries: list[Query] = []
    with patch.object(Ranker, "rank", lambda _, query: queries.append(query) or Match()):
        reading = game.understand(line)
    if queries and reading.inexact and not reading.topic and reading.verb != "bye":
        _, candidates, _ = game.story.derived(Ranker).weigh(queries[0])
        want = [topic for topic in want if topic not in ("hello", "bye")]
        right = [each.topic in want for each in candidates]
        yield Case(kind, name, [each.features for each in candidates], [*right, not want])


def from_playtests(matcher: str) -> Iterator[Case]:
    stories: dict[tuple[str, bool], askttell.Story] = {}
    for name, _, rows in corpus.playtests("fitting"):
        for examples, kind in ((False, "playtests"), (True, "with examples")):
            if (name, examples) not in stories:
                stories[name, examples] = corpus.story(name, matcher, examples)
            for game, row in corpus.scenes(stories[name, examples], rows):
                if "want" in row:
                    yield from ranked(game, row["line"], row["want"], kind, name)


def from_paraphrases(matcher: str) -> Iterator[Case]:
    """Each set as it was written; then several at once, with five phrasings a topic."""
    sets = [each for each in corpus.paraphrases() if each.is_for_ranker]
    chance = random.Random(0)
    for each in sets:
        game = Game(corpus.story_of_topics(each.phrasings, matcher))
        lines = [(line, [id]) for id, typed in each.lines.items() for line in typed]
        for line, want in lines + [(line, []) for line in each.unrelated]:
            yield from ranked(game, line, want, "small sets", each.name)
    for start in range(0, len(sets), 3):
        together = sets[start : start + 3]
        phrasings, lines = {}, [(line, []) for each in together for line in each.unrelated]
        for each in together:
            for id, typed in each.lines.items():
                if id not in phrasings and id not in ("bob", "player", "yes", "no", "any"):
                    texts = chance.sample(each.phrasings[id] + typed, len(typed))
                    phrasings[id] = texts[:5]
                    lines += [(line, [id]) for line in texts[5:]]
        game = Game(corpus.story_of_topics(phrasings, matcher))
        for line, want in lines:
            yield from ranked(game, line, want, "large sets", together[0].name)


def from_requests(matcher: str) -> Iterator[Case]:
    """Close neighbours with five sentences each, in stories of 5 to 120 topics."""
    sets = list(corpus.paraphrases("requests"))
    chance = random.Random(0)
    unrelated = [line for each in sets for line in each.unrelated]
    for start in range(0, len(sets), 3):
        together = sets[start : start + 3]
        phrasings = {id: texts for each in together for id, texts in each.phrasings.items()}
        typed = {id: lines for each in together for id, lines in each.lines.items()}
        own = [line for each in together for line in each.unrelated]
        for size in (5, 5, 20, 50, len(phrasings)):
            ids = chance.sample(list(phrasings), size)
            game = Game(corpus.story_of_topics({id: phrasings[id] for id in ids}, matcher))
            for id in ids:
                for line in typed[id]:
                    yield from ranked(game, line, [id], "requests", together[0].name)
            # The fewer topics a story has, the more of what is said to it is about none of them.
            strays, kind = (own, "unrelated") if size > 50 else (unrelated, "unrelated, few topics")
            for line in chance.sample(strays, min(150 + size, len(strays))):
                yield from ranked(game, line, [], kind, together[0].name)


def from_follow_ups(path: Path, matcher: str) -> Iterator[Case]:
    for number, (phrasings, lines) in enumerate(corpus.follow_ups(path)):
        game = Game(corpus.story_of_topics(phrasings, matcher))
        for topic, line in lines:
            yield from ranked(game, line, [topic], "follow-ups", str(number))
            corpus.replay(game, f"ask bob about {topic}", line)


class Table(NamedTuple):
    """Cases as tensors, padded to the longest list of candidates."""

    features: torch.Tensor
    present: torch.Tensor
    right: torch.Tensor
    weights: torch.Tensor

    def rows(self, chosen: torch.Tensor) -> "Table":
        return Table(*(each[chosen] for each in self))


def tabulated(cases: list[Case], names: list[str]) -> Table:
    most = max(len(case.candidates) for case in cases)
    features = torch.zeros(len(cases), most, len(names))
    present, right = torch.zeros(2, len(cases), most + 1, dtype=torch.bool)
    for at, case in enumerate(cases):
        count = len(case.candidates)
        features[at, :count] = torch.tensor(
            [[float(each[name]) for name in names] for each in case.candidates]
        )
        present[at, :count] = present[at, -1] = True
        right[at, :count], right[at, -1] = torch.tensor(case.right[:-1]), case.right[-1]
    return Table(features, present, right, torch.tensor([WEIGHTS[case.kind] for case in cases]))


class Ensemble(torch.nn.Module):
    """Several small networks, fitted side by side. Their mean is one wider network."""

    def __init__(self, table: Table) -> None:
        super().__init__()
        seen = table.features[table.present[:, :-1]]
        self.mean, self.spread = seen.mean(dim=0), seen.std(dim=0).clamp(min=0.15)
        self.hidden = torch.nn.Linear(len(self.mean), NETWORKS * UNITS)
        self.outputs = torch.nn.Parameter(torch.randn(NETWORKS, UNITS) / UNITS**0.5)
        self.offsets = torch.nn.Parameter(torch.zeros(NETWORKS))

    def forward(self, table: Table) -> torch.Tensor:
        """Log odds by case, candidate and network, with refusing last."""
        inputs = torch.nn.functional.dropout(
            (table.features - self.mean) / self.spread, 0.05, self.training
        )
        units = self.hidden(inputs).relu().unflatten(-1, (NETWORKS, UNITS))
        odds = torch.nn.functional.pad(
            (units * self.outputs).sum(dim=-1) + self.offsets, (0, 0, 0, 1)
        )
        return odds.masked_fill(~table.present[..., None], -1e4)


def fitted(table: Table) -> Ensemble:
    torch.manual_seed(0)
    # Where the shortlist lacks every right topic, refusing is the best that can be done.
    right = table.right.clone()
    right[:, -1] |= ~right.any(dim=1)
    table, model = table._replace(right=right), Ensemble(table)
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=DECAY)
    batches = [b for _ in range(EPOCHS) for b in torch.randperm(len(right)).split(BATCH)]
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, total_steps=len(batches))
    for batch in map(table.rows, batches):
        chances = model(batch).log_softmax(dim=1).masked_fill(~batch.right[..., None], -1e4)
        optimiser.zero_grad()
        (-chances.logsumexp(dim=1).mean(dim=1) * batch.weights).mean().backward()
        optimiser.step()
        schedule.step()
    return model.eval()


def left_out(cases: list[Case], table: Table) -> torch.Tensor:
    """Each candidate's chance, by networks that never saw its story."""
    played = sorted({case.story for case in cases if case.kind == "playtests"})
    places = [
        played.index(c.story) if c.story in played else zlib.crc32(c.story.encode()) >> 2
        for c in cases
    ]
    folds, chances = torch.tensor(places) % FOLDS, torch.zeros(table.right.shape)
    for fold in range(FOLDS):
        model = fitted(table.rows(folds != fold))
        with torch.no_grad():
            chances[folds == fold] = model(table.rows(folds == fold)).mean(dim=-1).softmax(dim=1)
    return chances


def outcome(table: Table, chances: torch.Tensor, accept: float) -> tuple[float, float]:
    """The shares that are right and wrong."""
    confidence, best = chances[:, :-1].max(dim=1)
    is_right, acts = table.right.gather(1, best[:, None])[:, 0], confidence >= accept
    right = torch.where(acts, is_right, table.right[:, -1])
    return float(right.float().mean()), float((acts & ~is_right).float().mean())


def report(cases: list[Case], table: Table, chances: torch.Tensor) -> float:
    """Prints the scores and the calibration. Gives the best confidence from which to act."""
    kinds = {kind: torch.tensor([case.kind == kind for case in cases]) for kind in WEIGHTS}
    played = table.rows(kinds["playtests"]), chances[kinds["playtests"]]

    def gain(accept: float) -> float:
        outcomes = [outcome(*played, accept + nudge) for nudge in (-0.04, -0.02, 0, 0.02, 0.04)]
        return sum(right - WRONG_COSTS * wrong for right, wrong in outcomes)

    accept = max((step / 50 for step in range(10, 40)), key=gain)
    print(f"Acting from {accept}, on stories left out:")
    for kind, chosen in kinds.items():
        right, wrong = outcome(table.rows(chosen), chances[chosen], accept)
        listed = table.right[chosen].any(dim=1).float().mean()
        figures = f"{right:.1%} right, {wrong:.1%} wrong, {listed:.1%} shortlisted"
        print(f"  {kind}: {chosen.sum()} lines, {figures}")
    confidence, best = played[1][:, :-1].max(dim=1)
    is_right = played[0].right.gather(1, best[:, None])[:, 0].float()
    for low in (0.2, 0.4, 0.6, 0.8):
        band = (confidence >= low) & (confidence < low + 0.2 + (low == 0.8))
        said, was = confidence[band].mean(), is_right[band].mean()
        print(f"  said {said:.0%} sure of {band.sum()} lines, and {was:.0%} were right")
    return accept


def written(model: Ensemble, names: list[str], accept: float) -> str:
    """In the form that `understanding/rank/network.py` reads, with a line for each feature."""

    def whole(numbers: torch.Tensor) -> list[int]:
        return (numbers * STEPS).round().int().tolist()

    weights = model.hidden.weight / model.spread
    fields = {
        "accept": accept,
        "offset": round(model.offsets.mean().item(), 4),
        "outputs": whole(model.outputs.flatten() / NETWORKS),
        "biases": whole(model.hidden.bias - weights @ model.mean),
        "inputs": dict(zip(names, whole(weights.T), strict=True)),
    }
    return json.dumps(fields, separators=(",", ":")).replace('],"', '],\n"') + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description="Fits the ranker's weights.")
    parser.add_argument("follow_ups", type=Path)
    parser.add_argument("--matcher", choices=("lexical", "semantic"), default="lexical")
    options = parser.parse_args()
    matcher = options.matcher
    cases = [
        *from_playtests(matcher),
        *from_paraphrases(matcher),
        *from_requests(matcher),
        *from_follow_ups(options.follow_ups, matcher),
    ]
    names = list(cases[0].candidates[0])
    cases = [case for case in cases if case.candidates and len(case.candidates[0]) == len(names)]
    table = tabulated(cases, names)
    accept = report(cases, table, left_out(cases, table))
    (PACK / f"ranker-{matcher}.json").write_text(
        written(fitted(table), names, accept), encoding="utf-8"
    )


if __name__ == "__main__":
    main()
