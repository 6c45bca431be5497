"""`askttell new`"""

import argparse
import os
import shlex
import subprocess
import sys
from pathlib import Path

from askttell.authoring.starter import start_story
from askttell.cli import FINE
from askttell.terminal.styled_text import write_row


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "path",
        nargs="?",
        default="my-story",
        metavar="FOLDER",
        help="where to put it, or a name that ends in .yaml (default: %(default)s)",
    )


def run(args: argparse.Namespace) -> int:
    path = Path(args.path)
    story, transcript, schema = start_story(path)
    rows = (
        f"Wrote {story}, which is yours to change, with {transcript.name} and {schema.name}.",
        "",
        f"Play it while you edit:  askttell play --write {_as_typed(path)}",
        f"Look for problems:       askttell check {_as_typed(path)}",
        f"Replay the transcript:   askttell test {_as_typed(transcript)}",
    )
    for row in rows:
        write_row(sys.stdout, (row, ""))
    return FINE


def _as_typed(path: Path) -> str:
    text = os.path.join(".", path) if str(path).startswith("-") else str(path)
    return subprocess.list2cmdline([text]) if os.name == "nt" else shlex.quote(text)
