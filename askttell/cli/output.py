"""`-o FILE`, for a command that prints a document. Windows PowerShell's `>` would save UTF-16."""

import argparse
import io
import sys
from pathlib import Path

from askttell.authoring.atomic import write_atomically
from askttell.loading.files.decoding import read_text
from askttell.story.problems import Fault


def add_output_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-o", "--output", metavar="FILE", default="-", help="write it to FILE, in UTF-8"
    )


def write_output(text: str, file: str, kind: str, heading_lines: int) -> None:
    """Replaces only an earlier file of this `kind`, which is known by its first lines."""
    path = Path(file)
    if file == "-":
        sys.stdout.write(text)
    elif path.exists() and not _is_like(path, "".join(text.splitlines()[:heading_lines])):
        raise Fault("file-exists", f"`{file}` exists, and is not {kind}.", "Name another file.")
    else:
        write_atomically(path, text.encode())


def _is_like(path: Path, heading: str) -> bool:
    try:
        old = "".join(read_text(path).split()) if path.is_file() else "?"
    except Fault:
        return False
    return not old or old.startswith("".join(heading.split()))


def print_csv(text: str) -> None:
    """Its rows have their own line ends, which Windows must not double."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(newline="")
    sys.stdout.write(text)
