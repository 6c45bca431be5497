"""Cuts a spreadsheet's text into rows and cells, and finds its header."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from askttell.story.keys import SECTIONS
from askttell.story.names import fold
from askttell.story.problems import Fault, Position

SPREADSHEET = "spreadsheet"
ID = "id"
HEADS = {key: key for key in (ID, *SECTIONS["rule"]) if key != "replies"} | {
    "reply": ID,
    "act": ID,
    "conditions": "when",
}
"""A column's folded heading, to what the column holds."""

_SEPARATORS = ",;\t"
_DECLARED = re.compile(r'"?sep=(.)', re.I)
_ROWS_ABOVE_HEADER = 100


class GridRow(NamedTuple):
    number: int
    cells: list[str]
    is_cut_short: bool = False
    """A quote in it is never closed, so that it would swallow the rows below."""


class Grid(NamedTuple):
    separator: str
    rows: list[GridRow]
    header: GridRow

    def shown(self) -> str:
        """The sheet with one line to a row, for quoting in problems."""
        lines = (self.separator.join(row.cells).replace("\n", "¶") for row in self.rows)
        return "\n".join(lines)


def head_of(cell: str) -> str | None:
    return HEADS.get(fold(" ".join(cell.split()).removesuffix(":")))


def read_grid(text: str, file: str) -> Grid:
    declared = _DECLARED.match(text)
    # A sheet that is saved again may keep its `sep=` line and change its separator.
    separators = (declared[1].strip('" ') if declared else "") + _SEPARATORS
    found = [
        (likeness, -row.number, separator)
        for separator in separators
        for row in islice(_rows(text, separator), _ROWS_ABOVE_HEADER)
        if (likeness := _likeness_to_header(row))
    ]
    if not found:
        what = "This spreadsheet has no header row that names its columns."
        hint = "Put a row such as `id,ask,when,say` above the rules."
        raise Fault(SPREADSHEET, what, hint, Position(file, 1, 1))
    _, above, separator = max(found, key=lambda each: each[:2])
    rows = list(_rows(text, separator))
    # Excel does not count the `sep=;` that some programs put first.
    if declared:
        header = rows[-above - 1]._replace(number=-above - 1)
        return Grid(separator, [row._replace(number=row.number - 1) for row in rows[1:]], header)
    return Grid(separator, rows, rows[-above - 1])


def _likeness_to_header(row: GridRow) -> int:
    heads = {head_of(cell) for cell in row.cells[:200]} - {None}
    if ID in heads and sum(bool(cell.strip()) for cell in row.cells) > 1:
        return 3 if len(heads) > 1 else 2
    return 1 if len(heads) > 1 else 0


def _rows(text: str, separator: str) -> Iterator[GridRow]:
    """Unlike the `csv` module, this keeps the quotes of a hand-typed `"Hi," he said`."""
    ends = re.escape(separator) + r"\n"
    quoted = re.compile(rf' *+"((?:[^"]++|"")*+)" *+(?=[{ends}]|\Z)')
    bare = re.compile(rf'(?: *+"[^"\n]*+")?+[^{ends}]*+')
    at = number = 0
    while at < len(text):
        number += 1
        end = text.find("\n", at)
        end = len(text) if end < 0 else end
        if text.find('"', at, end) < 0:
            yield GridRow(number, text[at:end].split(separator))
            at = end + 1
            continue
        cells: list[str] = []
        is_cut_short = False
        while not cells or text[at - 1 : at] == separator:
            if cell := quoted.match(text, at):
                cells.append(cell[1].replace('""', '"'))
            elif cell := bare.match(text, at):
                cells.append(cell[0])
                is_cut_short |= cell[0].lstrip().startswith('"') and cell[0].count('"') % 2 == 1
            assert cell
            at = cell.end() + 1
        yield GridRow(number, cells, is_cut_short)
