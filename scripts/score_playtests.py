"""Scores the engine on the corpus's labelled playtests.

    python scripts/score_playtests.py [PART] [--language CODE] [--current] [--no-vectors]
                                      [--matcher semantic] [--examples] [--oracle] [-v]

Each line is tried in the scene in which it was typed. PART is a folder of `corpus/playtests`, and
is `held-out` unless another is named. Nothing is ever fitted to a part whose name ends so, and
`-v`, which lists the failures, refuses it.
"""

import argparse
from collections import Counter, defaultdict
from functools import cache

import corpus
from askttell import Story
from askttell.play.game import Game
from askttell.understanding.packs import DEFAULT
from askttell.understanding.reading import Reading


def verdict(row: corpus.Row, reading: Reading) -> str:
    """A refusal is right where no topic fits. Asking which was meant counts as a miss."""
    if reading.verb in ("hello", "bye") and reading.topic is None:
        return "right" if reading.verb in row["want"] or not row["want"] else "missed"
    if reading.topic is None:
        return "missed" if row["want"] else "right"
    is_theirs = row["listener"] is None or reading.listener in (row["listener"], None)
    return "right" if reading.topic in row["want"] and is_theirs else "wrong"


def action_verdict(row: corpus.Row, reading: Reading, game: Game) -> str:
    place = game.scene().exits().get(reading.words) if reading.verb == "go" else None
    if reading.verb == row["act"] and row["object"] in (None, reading.topic, place):
        return "right"
    # To go to someone is to go to where they are.
    is_there = reading.topic and game.state.place_of(reading.topic) == row["object"]
    if reading.verb == row["act"] == "go" and is_there:
        return "right"
    return "wrong" if reading.topic or place else "missed"


def summary(counts: Counter[str]) -> str:
    total = counts.total()
    shares = (f"{100 * counts[key] / total:.1f}% {key}" for key in ("right", "wrong", "missed"))
    return f"{total} lines: {', '.join(shares)}"


def main() -> None:
    parser = argparse.ArgumentParser(description="Scores the engine on labelled playtests.")
    parser.add_argument("part", nargs="?", default="held-out")
    parser.add_argument("--language", default=DEFAULT, help="score the games in this language")
    parser.add_argument("--current", action="store_true", help="take bundled stories as they are")
    parser.add_argument(
        "--no-vectors", action="store_true", help="hide the pack's vectors and word list"
    )
    parser.add_argument("--matcher", choices=("lexical", "semantic"), default="lexical")
    parser.add_argument("--examples", action="store_true", help="add corpus/examples")
    parser.add_argument("--oracle", action="store_true", help="add a router that knows the labels")
    parser.add_argument("-v", "--verbose", action="store_true", help="list the failures")
    options = parser.parse_args()
    if options.verbose and options.part.endswith("held-out"):
        parser.error("whoever has read the held-out failures can no longer be judged by them")
    if not (games := corpus.playtests(options.part, options.language)):
        parser.error(f"{options.part} holds no games in the language `{options.language}`")
    if options.no_vectors:
        corpus.hide_vectors()

    @cache
    def story(name: str, language: str) -> Story:
        return corpus.story(name, options.matcher, options.examples, language, options.current)

    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for name, player, rows in games:
        for game, row in corpus.scenes(story(name, options.language), rows, story(name, DEFAULT)):
            if "want" not in row and "act" not in row:
                continue
            if options.oracle:
                want = row.get("want", ())
                game.router = lambda asked, want=want: next(
                    (t for t in want if t in asked.topics), None
                )
            reading = game.understand(row["line"])
            if "act" in row:
                result, groups = action_verdict(row, reading, game), ["actions"]
            else:
                result, groups = (
                    verdict(row, reading),
                    ["all speech", f"story {name}", f"player {player}"],
                )
                groups += ["follow-ups"] * row.get("follow_up", False)
            for group in groups:
                counts[group][result] += 1
            if options.verbose and result != "right":
                got = f"{reading.verb} {reading.listener} {reading.topic} ({reading.how})"
                wanted = row.get("want", row.get("act")), row.get("listener", row.get("object"))
                print(f"{result:7}{name}: {row['line']!r}: {got}, not {wanted}")
    for group in sorted(counts):
        print(f"{group:22}{summary(counts[group])}")


if __name__ == "__main__":
    main()
