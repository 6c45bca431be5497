"""Plays one story on askttell and its peers, checking every reply, and prints the figures.

Needs Linux and the `benchmark` extra. All times are CPU time.
"""

import argparse
import multiprocessing
import statistics
import tempfile
from pathlib import Path

from speed import quiz
from speed.engines import ENGINES
from speed.measuring import measure

PEER = "python-aiml"
UNITS = {"turn": "ms", "late turn": "ms", "load": "s", "memory": "MB"}


def compare(folder: Path, size: int, names: list[str], rounds: int) -> None:
    paths = {name: folder / f"quiz{ENGINES[name].suffix}" for name in names}
    for name, path in paths.items():
        path.write_text(ENGINES[name].write(quiz.words(size)))
    runs: dict[str, list[dict[str, float]]] = {name: [] for name in names}
    # The engines take turns, so that a busy spell on the machine slows them all alike.
    for _ in range(rounds):
        for name in names:
            long_game = name in ("askttell", PEER)
            with multiprocessing.get_context("spawn").Pool(1) as pool:
                runs[name].append(pool.apply(measure, (name, paths[name], size, long_game)))
    for name in names:
        cells = []
        for figure, unit in UNITS.items():
            if figure not in runs[name][0]:
                cells.append("")
                continue
            pairs = zip(runs[name], runs[PEER], strict=True)
            ratio = statistics.median(own[figure] / peer[figure] for own, peer in pairs)
            value = statistics.median(run[figure] for run in runs[name])
            cells.append(f"{value:.3g} {unit} ({ratio:.2f})")
        print(f"| {size:,} | {name} | {' | '.join(cells)} |", flush=True)


def report_felt(folder: Path, size: int) -> None:
    from speed import felt

    print(f"\n| At {size:,} topics, unless stated | ms |\n|---|--:|")
    parts = (
        felt.large_story(folder, size),
        felt.crowds(folder),
        felt.towns(folder),
        felt.rumours(folder),
        felt.checking(folder),
    )
    for rows in (*parts, felt.first_prompts(folder)):
        for what, milliseconds in rows:
            print(f"| {what} | {milliseconds:,.{0 if milliseconds >= 10 else 2}f} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=[10, 1_000, 10_000])
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--engines", nargs="+", choices=list(ENGINES), default=list(ENGINES))
    parser.add_argument("--only", choices=["peers", "felt"])
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        if args.only != "felt":
            print(f"| Topics | Engine | {' | '.join(UNITS).title()} |\n|--:|---|--:|--:|--:|--:|")
            for size in args.sizes:
                compare(Path(folder), size, list(dict.fromkeys([*args.engines, PEER])), args.rounds)
        if args.only != "peers":
            report_felt(Path(folder), max(args.sizes))


if __name__ == "__main__":
    main()
