"""Showing how transcripts fared."""

import sys
from collections.abc import Iterable
from pathlib import Path

from askttell.authoring.transcripts.differences import EXPECTED, PLACE, PRINTED, DiffRow
from askttell.terminal.styled_text import write_row

PASSED, UPDATED, FAILED = "passed", "updated", "failed"

_VERDICT_STYLES = {PASSED: "green", UPDATED: "yellow", FAILED: "bold red"}
_ROW_STYLES = {PLACE: "bold", EXPECTED: "red", PRINTED: "green"}


def show_verdict(verdict: str, path: Path) -> None:
    write_row(sys.stdout, (verdict.ljust(8), _VERDICT_STYLES[verdict]), (str(path), ""))


def show_differences(rows: Iterable[DiffRow]) -> None:
    for row in rows:
        write_row(sys.stdout, (str(row), _ROW_STYLES.get(row.kind, "")))
