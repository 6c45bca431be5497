"""A file's lines, and messages that show one of them corrected."""

import re
from functools import cached_property

from askttell.loading.files.signs import ANCHOR_NAME
from askttell.story.problems import Position, Report

SYNTAX, DOUBTFUL = "syntax", "doubtful-text"

Spot = tuple[int, int]
"""A line and a column as the parser gives them, both counted from 0."""

_LONGEST_SHOWN = 400
_ALIAS = rf"\*({ANCHOR_NAME})"
_LABEL = rf"(?:!!\w++[ \t]++)?+[&*]({ANCHOR_NAME})"


class Source:
    def __init__(self, file: str, text: str, report: Report) -> None:
        self.file, self.text, self.report = file, text, report

    @cached_property
    def lines(self) -> list[str]:
        return [*self.text.split("\n"), ""]

    @cached_property
    def aliases(self) -> frozenset[str]:
        return frozenset(re.findall(_ALIAS, self.text))

    def anchor_at(self, line: int, column: int) -> str | None:
        """The name after the `&` or `*` of the value that starts here, counting from 0."""
        found = re.compile(_LABEL).match(self.lines[line], column)
        return found[1] if found else None

    def rest_of_line(self, at: Position, most: int | None = None) -> str:
        start = at.column - 1
        return self.lines[at.line - 1][start : None if most is None else start + most]

    def corrected(self, at: Position, value: str) -> str:
        """The line of `at` with `value` from there on, ready to end a message."""
        before = self.lines[at.line - 1][: min(at.column - 1, _LONGEST_SHOWN)]
        return shown(before + value)


def shown(*lines: str) -> str:
    """Lines as a message shows them, indented as in the file."""
    rows = (row for line in lines for row in line.split("\n"))
    return "".join(f"\n  {shortened(row, _LONGEST_SHOWN)}" for row in rows)


def shortened(text: str, length: int = 60) -> str:
    return text if len(text) <= length else text[:length] + "…"


def quote(text: str) -> str:
    """Text as a YAML value that is read back exactly."""
    if "\n" not in text and ('"' in text or "\\" in text):
        return "'" + text.replace("'", "''") + "'"
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n") + '"'
