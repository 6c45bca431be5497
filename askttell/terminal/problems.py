"""Showing what went wrong."""

import contextlib
import sys
from collections.abc import Iterable, Iterator
from typing import TextIO

from askttell.story.problems import Fault, Problem
from askttell.terminal.styled_text import StyledText, write_row


def show_problems(problems: Iterable[Problem], stream: TextIO | None = None) -> None:
    """Each problem as `str` gives it, with a blank row between; on standard output by default."""
    stream = stream or sys.stdout
    for count, problem in enumerate(problems):
        if count:
            write_row(stream)
        for spans in problem_rows(problem):
            write_row(stream, *spans)


def problem_rows(problem: Problem) -> Iterator[list[StyledText]]:
    colour = "bold red" if problem.severity == "error" else "bold yellow"
    first, *rest = str(problem).split("\n")
    place, label, what = first.partition(f"{problem.severity} {problem.code}:")
    yield [(place, "bold"), (label, colour), (what, "")]
    yield from ([(row, colour if row.strip() == "^" else "")] for row in rest)


def complain(message: str) -> None:
    with contextlib.suppress(OSError):  # With nowhere to complain, the exit status still tells.
        write_row(sys.stderr, ("askttell: ", "bold red"), (message, ""))


def explain(error: Exception) -> str:
    """An expected failure, as a sentence that names its cause."""
    if isinstance(error, Fault):
        place = f"{error.at}: error {error.code}: " if error.at else ""
        return f"{place}{error.what} {error.hint}".rstrip()
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror}."
    return str(error)
