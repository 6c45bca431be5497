"""`askttell check`"""

import argparse
import json
import sys
from collections.abc import Sequence

from askttell.authoring.check import check_path
from askttell.cli import AT_FAULT, FINE
from askttell.cli.arguments import (
    add_language_argument,
    add_story_argument,
    advice_on_a_part,
    find_story,
)
from askttell.story.problems import Fault, Position, Problem, Report
from askttell.terminal.problems import show_problems
from askttell.terminal.styled_text import write_row


def configure(parser: argparse.ArgumentParser) -> None:
    add_language_argument(parser)
    add_story_argument(parser)
    parser.add_argument("--json", action="store_true", help="print the problems as a JSON list")
    parser.add_argument("--strict", action="store_true", help="fail on warnings too")


def run(args: argparse.Namespace) -> int:
    problems = _problems(args.story, args.language)
    if args.json:
        print(json.dumps([problem.as_json() for problem in problems], indent=2))
    else:
        show_problems(problems)
        if problems:
            write_row(sys.stdout)
        write_row(sys.stdout, (_summary(problems), ""))
    broken = any(problem.severity == "error" for problem in problems)
    if broken and not args.json and (advice := advice_on_a_part(args.story)):
        write_row(sys.stdout, (advice, ""))
    return AT_FAULT if broken or (args.strict and problems) else FINE


def _problems(story: str, language: str | None) -> Sequence[Problem]:
    try:
        return check_path(find_story(story), language)
    except Fault as fault:
        report = Report()
        report.fault(fault, Position(story, 1, 1))
        return report.problems


def _summary(problems: Sequence[Problem]) -> str:
    severities = [problem.severity for problem in problems]
    counts = [
        f"{count} {severity}{'s' * (count > 1)}"
        for severity in ("error", "warning")
        if (count := severities.count(severity))
    ]
    return f"{' and '.join(counts)}." if counts else "No problems found."
