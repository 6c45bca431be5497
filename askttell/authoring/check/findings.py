"""What one check hands back, and how that becomes a warning."""

import re
from collections.abc import Hashable, Iterable
from typing import NamedTuple

from askttell.story.model import Story
from askttell.story.problems import Position, Problem, Report
from askttell.story.rules import Rule

_LINES_SEARCHED = 200


class Finding(NamedTuple):
    code: str
    at: Position
    what: str
    hint: str
    rules: tuple[Rule | None, ...] = ()
    """Any of these may silence it."""
    subject: Hashable = None
    """Findings of one code, place and subject are one, as a rulebook's are for all its users."""
    word: str = ""
    """What to point at, if it stands at `at` or a little after."""


def as_problems(story: Story, findings: Iterable[Finding]) -> tuple[Problem, ...]:
    report, told = Report(story.sources), set()
    for code, at, what, hint, rules, subject, word in findings:
        ignored = code in story.ignore or any(rule and code in rule.ignore for rule in rules)
        if not ignored and (code, at, subject) not in told:
            told.add((code, at, subject))
            report.warning(code, _spot_of(word, at, report) if word else at, what, hint)
    return report.problems


def _spot_of(word: str, at: Position, report: Report) -> Position:
    whole_word = re.compile(rf"(?<![\w-]){re.escape(word)}(?![\w-])", re.IGNORECASE)
    for line in range(at.line, at.line + _LINES_SEARCHED):
        text = report.source_line(at._replace(line=line))
        found = whole_word.search(text, at.column - 1 if line == at.line else 0)
        if found and not text.lstrip().startswith("#"):
            return Position(at.file, line, found.start() + 1)
    return at
