"""`askttell lines`"""

import argparse
import sys
from collections import Counter
from pathlib import Path

from askttell.authoring.voice.recordings import Recordings, some
from askttell.authoring.voice.sheet import as_csv, status_of, write_sheet
from askttell.cli import FINE
from askttell.cli.arguments import add_language_argument, add_story_argument, find_story
from askttell.cli.output import add_output_argument, print_csv
from askttell.loading.load import load
from askttell.terminal.styled_text import write_row


def configure(parser: argparse.ArgumentParser) -> None:
    add_story_argument(parser)
    add_output_argument(parser)
    add_language_argument(parser)
    parser.add_argument(
        "--accept",
        nargs="*",
        metavar="ID",
        help="play these outdated recordings of a translation as they are (default: all of them)",
    )
    parser.add_argument("--force", action="store_true", help="replace FILE, whatever it holds")


def run(args: argparse.Namespace) -> int:
    recordings = Recordings(load(find_story(args.story), args.language))
    if args.accept is not None:
        recordings.accept(args.accept)
    text = as_csv(recordings)
    if args.output == "-":
        print_csv(text)
    else:
        write_sheet(Path(args.output), text, args.force)
        write_row(sys.stdout, (f"Wrote {args.output}: {_summary(recordings)}.", ""))
    reworded = recordings.ask_for_the_rest()
    recordings.keep()
    for each in recordings.notes():
        note(each)
    if reworded:
        note(f"Changed since the last script, so give the actors this one:\n{some(reworded)}")
    return FINE


def _summary(recordings: Recordings) -> str:
    lines = recordings.lines.values()
    counts = Counter(status_of(line, recordings).partition(":")[0] for line in lines)
    parts = (f"{count} {status.replace('has', 'with')}" for status, count in counts.most_common())
    return ", ".join(parts) or "the story has no lines"


def note(text: str) -> None:
    first, *rest = text.split("\n")
    write_row(sys.stderr, ("Note: ", "bold yellow"), (first, ""))
    for row in rest:
        write_row(sys.stderr, (row, ""))
