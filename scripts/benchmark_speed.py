"""Plays one story on askttell and its peers, checking every reply, and prints the figures.

Needs Linux and the `benchmark` extra. All times are CPU time.
"""

import argparse
import statistics
import tempfile
from pathlib import Path

from speed import quiz
from speed.engines import ENGINES
from speed.measuring import in_new_process, measure

HERE = Path(__file__).parent.parent
OWN, OTHER, PEER = "askttell", "askttell, the other checkout", "python-aiml"
UNITS = {"turn": "ms", "late turn": "ms", "load": "s", "memory": "MB"}
FELT = ("large_story", "crowds", "towns", "rumours", "checking", "importing", "first_prompts")


def compare(folder: Path, size: int, names: list[str], rounds: int, other: Path | None) -> None:
    paths = {name: folder / f"quiz{ENGINES[name].suffix}" for name in names}
    for name, path in paths.items():
        path.write_text(ENGINES[name].write(quiz.words(size)))
    players = {name: (name, HERE) for name in names}
    if other and OWN in names:
        players[OTHER] = OWN, other
    runs: dict[str, list[dict[str, float]]] = {label: [] for label in players}
    # The engines take turns, so that a busy spell on the machine slows them all alike.
    for _ in range(rounds):
        for label, (name, checkout) in players.items():
            is_long = name in (OWN, PEER)
            runs[label].append(in_new_process(checkout, measure, name, paths[name], size, is_long))
    for label, own_runs in runs.items():
        cells = []
        for figure, unit in UNITS.items():
            if figure not in own_runs[0]:
                cells.append("")
                continue
            pairs = zip(own_runs, runs[PEER], strict=True)
            ratio = statistics.median(own[figure] / peer[figure] for own, peer in pairs)
            value = statistics.median(run[figure] for run in own_runs)
            cells.append(f"{value:.3g} {unit} ({ratio:.2f})")
        print(f"| {size:,} | {label} | {' | '.join(cells)} |", flush=True)


def felt_rows(part: str, folder: Path, size: int, may_refuse: bool) -> dict[str, str]:
    """An older checkout may refuse a story that uses what it lacks."""
    from speed import felt

    from askttell import StoryError

    try:
        rows = dict(felt.large_story(folder, size) if part == FELT[0] else vars(felt)[part](folder))
    except StoryError:
        if not may_refuse:
            raise
        return {}
    return {what: f"{ms:,.{0 if ms >= 10 else 2}f}" for what, ms in rows.items()}


def report_felt(folder: Path, size: int, other: Path | None) -> None:
    print(f"\n| At {size:,} topics, unless stated | ms |{' The other checkout |' * bool(other)}")
    print(f"|---|--:|{'--:|' * bool(other)}")
    for part in FELT:
        rows = in_new_process(HERE, felt_rows, part, folder, size, False)
        others = in_new_process(other, felt_rows, part, folder, size, True) if other else {}
        for what, ms in rows.items():
            beside = f" {others.get(what, '')} |" if other else ""
            print(f"| {what} | {ms} |{beside}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=[10, 1_000, 10_000])
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--engines", nargs="+", choices=list(ENGINES), default=list(ENGINES))
    parser.add_argument("--only", choices=["peers", "felt"])
    parser.add_argument("--against", type=Path, help="another checkout of askttell to compare with")
    args = parser.parse_args()
    names = list(dict.fromkeys([*args.engines, PEER]))
    with tempfile.TemporaryDirectory() as folder:
        if args.only != "felt":
            print(f"| Topics | Engine | {' | '.join(UNITS).title()} |\n|--:|---|--:|--:|--:|--:|")
            for size in args.sizes:
                compare(Path(folder), size, names, args.rounds, args.against)
        if args.only != "peers":
            report_felt(Path(folder), max(args.sizes), args.against)


if __name__ == "__main__":
    main()
