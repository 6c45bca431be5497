"""What is wrong, where it is, and how to fix it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from askttell.story.names import printable

_QUOTE_WIDTH = 160


class Position(NamedTuple):
    """A spot in a file. Lines and columns start at 1; a spreadsheet's line is its row."""

    file: str
    line: int
    column: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


@dataclass(frozen=True)
class Problem:
    """One fault or warning. `message` says what is wrong and ends with `mend`, a hint."""

    severity: str
    code: str
    file: str
    line: int
    column: int
    message: str
    mend: str = ""
    source: str = ""

    def as_json(self) -> dict[str, str | int]:
        names = ("severity", "code", "file", "line", "column", "message")
        return {name: getattr(self, name) for name in names}

    def __str__(self) -> str:
        fault = self.message.removesuffix(self.mend).rstrip()
        rows = [f"{self.file}:{self.line}:{self.column}: {self.severity} {self.code}: {fault}"]
        if self.source.strip():
            start = max(0, self.column - _QUOTE_WIDTH // 2) * (len(self.source) > _QUOTE_WIDTH)
            quoted = self.source[start : start + _QUOTE_WIDTH].replace("\t", " ")
            rows.append(f"    {quoted}")
            rows.append("    " + " " * min(self.column - 1 - start, len(quoted)) + "^")
        rows.extend(f"  {row}" for row in self.mend.splitlines())
        return printable("\n".join(rows))


class StoryError(Exception):
    """A story cannot be played. `problems` lists everything that is wrong with it."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n\n".join(map(str, self.problems))


class SaveError(Exception):
    """A save cannot be opened; the message says why."""


class Fault(Exception):
    """One problem on its way to a `Report`. Without `at`, the catcher knows the place."""

    def __init__(self, code: str, what: str, hint: str = "", at: Position | None = None) -> None:
        super().__init__(what)
        self.code, self.what, self.hint, self.at = code, what, hint, at


class NoValue(Fault):
    """Something was read of `nothing`. A condition that meets this fails, and is no fault."""


class Report:
    """Gathers problems, once each, quoting the line that each is about."""

    def __init__(self, sources: Mapping[str, str] | None = None) -> None:
        self.sources: dict[str, str] = dict(sources or {})
        self.failed = False
        self._problems: dict[Problem, None] = {}
        self._lines: dict[str, list[str]] = {}

    @property
    def problems(self) -> tuple[Problem, ...]:
        return tuple(sorted(self._problems, key=lambda each: (each.file, each.line, each.column)))

    def error(self, code: str, at: Position, what: str, hint: str = "") -> None:
        self.failed = True
        self._add("error", code, at, what, hint)

    def warning(self, code: str, at: Position, what: str, hint: str = "") -> None:
        self._add("warning", code, at, what, hint)

    def fault(self, fault: Fault, otherwise_at: Position) -> None:
        self.error(fault.code, fault.at or otherwise_at, fault.what, fault.hint)

    def source_line(self, at: Position) -> str:
        lines = self._lines_of(at.file)
        return lines[at.line - 1].rstrip() if 0 < at.line <= len(lines) else ""

    def locate(self, at: Position, text: str, offset: int) -> Position:
        """Where `text[offset]` stands, for a value that starts at `at`.

        Quotes, indents and folded lines come between the two, so the value's visible
        characters are matched against the file's in order.
        """
        wanted = "".join(text[: offset + 1].split())
        lines = self._lines_of(at.file)
        last_line = at.line if at.file.lower().endswith((".csv", ".tsv")) else len(lines)
        found, column = 0, at.column - 1
        for number in range(at.line, min(last_line, len(lines), at.line + len(text) + 1) + 1):
            while wanted and (column := lines[number - 1].find(wanted[found], column) + 1):
                found += 1
                if found == len(wanted):
                    return Position(at.file, number, column)
        return at

    def _lines_of(self, file: str) -> list[str]:
        if file not in self._lines:
            self._lines[file] = self.sources.get(file, "").split("\n")
        return self._lines[file]

    def _add(self, severity: str, code: str, at: Position, what: str, hint: str) -> None:
        hint = printable(hint)
        message = f"{printable(what)} {hint}" if hint else printable(what)
        self._problems[Problem(severity, code, *at, message, hint, self.source_line(at))] = None
