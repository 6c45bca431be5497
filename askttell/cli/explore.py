"""`askttell explore`"""

import argparse
import json
import math
import sys
import time
from collections import Counter
from itertools import groupby
from pathlib import Path

from askttell.authoring.explore.explorer import explore
from askttell.authoring.explore.findings import (
    ENDINGS,
    REACHED,
    RULES,
    UNKNOWN,
    UNREACHABLE,
    Findings,
    Goal,
    as_json,
)
from askttell.authoring.explore.walkthroughs import write_walkthroughs
from askttell.cli import FINE
from askttell.cli.arguments import add_language_argument, add_story_argument, find_story
from askttell.loading.load import load
from askttell.story.model import Story
from askttell.story.problems import Fault
from askttell.terminal.progress import progress
from askttell.terminal.styled_text import write_row

_SECONDS = 30
_STYLES = {REACHED: "green", UNREACHABLE: "bold red", UNKNOWN: "yellow"}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print every result, as JSON")
    parser.add_argument(
        "--out", metavar="DIR", type=Path, help="write a transcript for each rule and ending"
    )
    parser.add_argument(
        "--seconds",
        metavar="N",
        type=_seconds,
        default=_SECONDS,
        help=f"the longest that it may search (default: {_SECONDS})",
    )
    add_language_argument(parser)
    add_story_argument(parser)


def _seconds(typed: str) -> float:
    try:
        if 0 <= float(typed) < math.inf:
            return float(typed)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"give a number of seconds, such as {_SECONDS}")


def run(args: argparse.Namespace) -> int:
    began = time.monotonic()
    path = find_story(args.story)
    story = load(path, args.language)
    if args.out:
        _prepare(args.out)
    with progress() as report:
        findings = explore(story, args.seconds - (time.monotonic() - began), report)
    if args.json:
        print(json.dumps(as_json(findings), indent=2))
    else:
        _show(story, findings)
    summary = sys.stderr if args.json else sys.stdout
    for kind in (RULES, ENDINGS):
        if totals := _totals(findings, kind):
            write_row(summary, (totals, "bold"))
    if any(found.status == UNKNOWN for found in findings.values()):
        write_row(summary, ("The time ran out. A larger `--seconds` may settle more.", ""))
    if args.out:
        written = write_walkthroughs(story, path, findings, args.out)
        write_row(summary, (f"Transcripts written to {args.out}: {written}.", ""))
    return FINE


def _prepare(folder: Path) -> None:
    """Before the search, so that nobody waits for results that cannot be kept."""
    if folder.exists() and not folder.is_dir():
        raise Fault("not-a-folder", f"`{folder}` is a file.", "Give `--out` a folder's name.")
    folder.mkdir(parents=True, exist_ok=True)


def _show(story: Story, findings: Findings) -> None:
    """Every ending, and those rules that were not reached."""
    for goal, found in findings.items():
        if goal.kind == RULES and found.status == REACHED:
            continue
        write_row(sys.stdout, (found.status.ljust(12), _STYLES[found.status]), _label(story, goal))
        rows = [found.reason] if found.reason else [f"> {line}" for line in found.inputs]
        if found.seed:
            rows.insert(0, f"with --seed {found.seed}")
        for row, times in _runs(rows):
            write_row(sys.stdout, (f"    {row}", ""), (f"  ({times} times)" * (times > 1), "dim"))
        write_row(sys.stdout)


def _label(story: Story, goal: Goal) -> tuple[str, str]:
    if goal.kind == ENDINGS:
        return f"ending {goal.name}", "bold"
    at = story.rules[goal.name].at
    return f"{goal.name} ({at.file}:{at.line})", "bold"


def _runs(rows: list[str]) -> list[tuple[str, int]]:
    return [(row, len(list(same))) for row, same in groupby(rows)]


def _totals(findings: Findings, kind: str) -> str:
    counts = Counter(found.status for goal, found in findings.items() if goal.kind == kind)
    rest = [f", {counts[status]} {status}" for status in (UNREACHABLE, UNKNOWN) if counts[status]]
    reached = f"{kind.capitalize()}: {counts[REACHED]} of {counts.total()} reached"
    return f"{reached}{''.join(rest)}." if counts else ""
