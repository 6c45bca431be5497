"""`askttell misses`"""

import argparse
import sys
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from askttell.authoring.misses.gathering import TypedLine, gather
from askttell.authoring.misses.report import CAUSE, HEADING, TYPED, all_fixes, doubts, report
from askttell.authoring.transcripts.reading import (
    find_transcripts,
    language_of_play,
    read_transcript,
    story_of,
)
from askttell.cli import AT_FAULT, FINE
from askttell.cli.arguments import find_transcript_place
from askttell.loading.load import load
from askttell.semantic.setup import ensure_semantics
from askttell.story.model import Story
from askttell.story.problems import Fault
from askttell.terminal.problems import complain, explain
from askttell.terminal.styled_text import write_row

_STYLES = {HEADING: "bold underline", CAUSE: "bold", TYPED: "cyan"}

Plays = dict[Story, list[TypedLine]]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--yaml",
        action="store_true",
        help="print only the YAML, as one file for the story's folder",
    )
    parser.add_argument(
        "paths", metavar="PATH", nargs="+", help="a transcript, or a folder to search for them"
    )


def run(args: argparse.Namespace) -> int:
    paths = find_transcripts(map(find_transcript_place, args.paths))
    if not paths:
        hint = "Record a playtest: askttell play --record first.transcript STORY"
        raise Fault("no-transcript", "Found no transcripts there.", hint)
    plays, all_read = _play(paths)
    if args.yaml and len(plays) > 1:
        what = "These transcripts belong to several stories, and one file cannot serve them all."
        raise Fault("several-stories", what, "Give `--yaml` the transcripts of one.")
    for story, lines in plays.items():
        misses = [line.miss for line in lines if line.miss]
        doubtful = [part for line in lines for part in line.parts if part.is_doubtful]
        if len(plays) > 1 and (misses or doubtful):
            write_row(sys.stdout, (f"{story.title or story.at.file}\n", "bold"))
        rows = ((row, "") for row in all_fixes(story, misses))
        for row, kind in rows if args.yaml else (*report(story, misses), *doubts(doubtful)):
            write_row(sys.stdout, (row, _STYLES.get(kind, "")))
    if plays:
        totals = _totals([line for lines in plays.values() for line in lines])
        write_row(sys.stderr if args.yaml else sys.stdout, (totals, "bold"))
    return FINE if all_read else AT_FAULT


def _play(paths: Sequence[Path]) -> tuple[Plays, bool]:
    """One tester's damaged file does not hide what the others found."""
    plays: Plays = {}
    all_read, load_once = True, cache(load_to_replay)
    for path in paths:
        try:
            transcript = read_transcript(path)
            main = story_of(transcript).resolve()
            story = load_once(main, language_of_play(transcript, main))
            lines = gather(transcript, story)
        except (Fault, OSError) as error:
            complain(explain(error))
            all_read = False
        else:
            plays.setdefault(story, []).extend(lines)
    return plays, all_read


def load_to_replay(path: Path, language: str | None) -> Story:
    story = load(path, language)
    if missing := ensure_semantics(story):
        complain(missing)
    return story


def _totals(lines: Sequence[TypedLine]) -> str:
    missed, total = sum(line.miss is not None for line in lines), len(lines)
    share = f" ({missed / total:.0%})" if missed else ""
    return f"{missed} of {total} {'line' if total == 1 else 'lines'} unanswered{share}."
