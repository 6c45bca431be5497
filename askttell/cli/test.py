"""`askttell test`"""

import argparse
import sys
from collections import Counter
from pathlib import Path

from askttell.authoring.coverage import coverage
from askttell.authoring.transcripts.differences import differences
from askttell.authoring.transcripts.reading import find_transcripts
from askttell.authoring.transcripts.replay import Replay, Replayer
from askttell.authoring.transcripts.updating import obstacle, update
from askttell.cli import AT_FAULT, FINE
from askttell.cli.arguments import find_transcript_place
from askttell.control.notation import SUFFIX
from askttell.story.problems import Fault, Problem, StoryError
from askttell.terminal.problems import explain, show_problems
from askttell.terminal.results import FAILED, PASSED, UPDATED, show_differences, show_verdict
from askttell.terminal.styled_text import write_row


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--update", action="store_true", help="rewrite the replies that have changed"
    )
    parser.add_argument(
        "--coverage", action="store_true", help="list the rules that no transcript fires"
    )
    parser.add_argument(
        "paths", metavar="PATH", nargs="+", help="a transcript, or a folder to search for them"
    )


def run(args: argparse.Namespace) -> int:
    paths = _transcripts(args.paths)
    tests = _Tests(args.update)
    verdicts = Counter(tests.run(path) for path in paths)
    for story in coverage(tests.replays) if args.coverage else ():
        write_row(sys.stdout)
        for row in story.rows():
            write_row(sys.stdout, (row, ""))
    write_row(sys.stdout)
    if not args.update and any(each.mismatches and not obstacle(each) for each in tests.replays):
        write_row(sys.stdout, ("If the new replies are right, `--update` writes them in.", ""))
    totals = ", ".join(f"{count} {verdict}" for verdict, count in sorted(verdicts.items()))
    write_row(sys.stdout, (totals, "bold red" if verdicts[FAILED] else "bold green"))
    return AT_FAULT if verdicts[FAILED] else FINE


def _transcripts(arguments: list[str]) -> list[Path]:
    places = [find_transcript_place(argument) for argument in arguments]
    for place in places:
        if not find_transcripts([place]):
            raise Fault(
                "no-transcript",
                f"Found no transcripts (files that end in `{SUFFIX}`) in `{place}`.",
                f"Record one: askttell play --record first{SUFFIX} STORY",
            )
    return find_transcripts(places)


class _Tests:
    """Replays transcripts one by one, reporting as it goes."""

    def __init__(self, updating: bool) -> None:
        self.replays: list[Replay] = []
        self._updating = updating
        self._replayer = Replayer()
        self._shown: set[Problem] = set()

    def run(self, path: Path) -> str:
        try:
            replay = self._replayer.replay(path)
            refusal = obstacle(replay) if self._updating else None
            updating = self._updating and not refusal
            if replay.mismatches and updating:
                update(replay)
        except (StoryError, Fault, OSError) as error:
            show_verdict(FAILED, path)
            if isinstance(error, StoryError):
                self._show_once(list(error.problems))
            else:
                write_row(sys.stdout, (explain(error), ""))
            return FAILED
        self.replays.append(replay)
        verdict = PASSED if not replay.mismatches else UPDATED if updating else FAILED
        show_verdict(verdict, path)
        show_differences(differences(replay))
        self._show_once(replay.problems)
        if refusal:
            write_row(sys.stdout, (explain(refusal), ""))
        return verdict

    def _show_once(self, problems: list[Problem]) -> None:
        show_problems(each for each in dict.fromkeys(problems) if each not in self._shown)
        self._shown.update(problems)
