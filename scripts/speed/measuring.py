"""One engine, measured in a process of its own so that its peak memory is its own."""

import importlib
import multiprocessing
import os
import re
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

from speed import quiz
from speed.engines import ENGINES, Player

LONG_GAME = 100_000
_TURNS, _BATCH, _SECONDS = 3_000, 30, 1.0


def cpu_ms(work: Callable[[], object]) -> float:
    start = time.process_time_ns()
    work()
    return (time.process_time_ns() - start) / 1e6


def in_new_process(checkout: Path, work: Callable[..., Any], *args: object) -> Any:
    """`work(*args)`, in a process that takes askttell from that checkout."""
    with multiprocessing.get_context("spawn").Pool(1, _use, (str(checkout.resolve()),)) as pool:
        return pool.apply(work, args)


def _use(checkout: str) -> None:
    sys.path.insert(0, checkout)
    os.environ |= {"PYTHONPATH": checkout, "PYTHONSAFEPATH": "1"}


def measure(name: str, path: Path, size: int, long_game: bool) -> dict[str, float]:
    engine = ENGINES[name]
    for module in engine.modules:
        with suppress(ModuleNotFoundError):  # Another checkout may be laid out otherwise.
            importlib.import_module(module)
    lines = quiz.conversation(quiz.words(size))
    start = time.process_time()
    play = engine.load(path)
    # The first reply counts as loading, so that nothing is gained by putting work off.
    _median_turn(play, islice(lines, 1))
    figures = {"load": time.process_time() - start, "memory": _peak_megabytes()}
    figures["turn"] = _median_turn(play, islice(lines, _TURNS))
    if long_game:
        for line, expected in islice(lines, LONG_GAME):
            _check(line, play(line), expected)
        figures["late turn"] = _median_turn(play, islice(lines, _TURNS))
    return figures


def _median_turn(play: Player, lines: Iterator[tuple[str, str]]) -> float:
    """Turns are timed in batches, so that work done every few turns is counted."""
    clock, times = time.process_time_ns, []
    deadline = clock() + _SECONDS * 1e9
    while clock() < deadline and (batch := list(islice(lines, _BATCH))):
        start = clock()
        replies = [play(line) for line, _ in batch]
        times.append((clock() - start) / len(batch))
        for (line, expected), reply in zip(batch, replies, strict=True):
            _check(line, reply, expected)
    return statistics.median(times) / 1e6


def _check(line: str, reply: str, expected: str) -> None:
    if reply != expected:
        raise AssertionError(f"{line!r} got {reply!r}, not {expected!r}")


def _peak_megabytes() -> float:
    """From Linux's own count, since getrusage() inherits the parent's peak."""
    return int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]) / 1024
