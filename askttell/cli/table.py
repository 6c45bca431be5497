"""`askttell table`"""

import argparse
import os
import sys
from pathlib import Path

from askttell.authoring.atomic import write_atomically
from askttell.authoring.table import (
    RULEBOOK,
    ResponseTable,
    as_csv,
    as_lines,
    read_tables,
    with_books,
)
from askttell.cli import FINE, WRONG_USAGE
from askttell.cli.arguments import find_story
from askttell.cli.output import print_csv
from askttell.loading.files.cells import sheet_bytes
from askttell.story.names import did_you_mean, fold, listed
from askttell.story.problems import Fault
from askttell.terminal.problems import complain
from askttell.terminal.streams import columns
from askttell.terminal.styled_text import write_row

_STANDARD_OUTPUT = "-"
_NAMES_HELP = "the story; then a character, a rulebook or `narrator`, or else all of them"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s [-h] STORY [CHARACTER] [--csv [FILE]] [--force]"
    parser.add_argument("names", nargs="*", metavar="STORY [CHARACTER]", help=_NAMES_HELP)
    parser.add_argument(
        "--csv",
        nargs="*",
        metavar="FILE",
        help="write one table as a spreadsheet, to FILE or to standard output",
    )
    parser.add_argument("--force", action="store_true", help="replace FILE if it exists")


def run(args: argparse.Namespace) -> int:
    names, files = _sort_words(args.names, args.csv or [])
    if not 1 <= len(names) <= 2 or len(files) > 1:
        complain("Write `askttell table STORY [CHARACTER] [--csv [FILE.csv]]`.")
        return WRONG_USAGE
    tables = read_tables(find_story(names[0]))
    chosen = [_named(names[1], tables)] if len(names) == 2 else tables
    if args.csv is None:
        _show(with_books(chosen[0], tables) if len(names) == 2 else tables)
        return FINE
    chosen = [table for table in chosen if table.rules] or chosen[:1]
    if len(chosen) > 1:
        ids = listed([table.id for table in chosen], "or")
        complain(f"A spreadsheet holds one table. After the story, name {ids}.")
        return WRONG_USAGE
    _export(chosen[0], files[0] if files else _STANDARD_OUTPUT, args.force)
    return FINE


def _sort_words(names: list[str], after_flag: list[str]) -> tuple[list[str], list[str]]:
    """`--csv` may stand before the story or the character, so a FILE is told by its looks."""
    files = [word for word in after_flag if word.lower().endswith(".csv") or word == "-"]
    names = [*names, *(word for word in after_flag if word not in files)]
    return (
        (names[:2], names[2:]) if len(names) == 3 and after_flag and not files else (names, files)
    )


def _named(name: str, tables: list[ResponseTable]) -> ResponseTable:
    known = {f"{RULEBOOK}.{table.id}": table for table in tables if table.kind == RULEBOOK}
    known |= {table.name: table for table in tables}
    known |= {table.id: table for table in reversed(tables)}
    by_fold = {fold(id): table for id, table in known.items()}
    if table := by_fold.get(fold(name)):
        return table
    hint = did_you_mean(name, (table.id for table in tables))
    raise Fault("unknown-name", f"The story has no character or rulebook `{name}`.", hint)


def _show(tables: list[ResponseTable]) -> None:
    width = columns(sys.stdout) if sys.stdout.isatty() else None
    for count, table in enumerate(tables):
        if count:
            write_row(sys.stdout)
        write_row(sys.stdout, (table.title, "bold"))
        for line in as_lines(table, width):
            write_row(sys.stdout, (line, ""))


def _export(table: ResponseTable, file: str, force: bool) -> None:
    text = as_csv(table)
    if file == _STANDARD_OUTPUT:
        print_csv(text)
    elif os.path.lexists(file) and not force:
        raise Fault("file-exists", f"`{file}` exists.", "Name another file, or add `--force`.")
    else:
        write_atomically(Path(file), sheet_bytes(text))
        write_row(sys.stdout, (f"Wrote {table.id}'s rules to {file}.", ""))
    if table.books:
        books = listed(table.books)
        write_row(sys.stderr, (f"Rulebooks have tables of their own, so this omits {books}.", ""))
