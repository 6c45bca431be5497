"""`askttell teach`"""

import argparse
import contextlib
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import TypeVar

from askttell.authoring.misses.gathering import gather
from askttell.authoring.misses.hearing import Heard
from askttell.authoring.teach.cases import find_cases, named_topic
from askttell.authoring.teach.changes import replayed, reread
from askttell.authoring.teach.comparing import trials
from askttell.authoring.teach.proposals import topics_to_fill
from askttell.authoring.teach.taught import TaughtFile
from askttell.authoring.transcripts.reading import (
    Transcript,
    find_transcripts,
    read_transcript,
    story_of,
)
from askttell.cli import AT_FAULT, FINE, WRONG_USAGE
from askttell.cli.arguments import (
    add_language_argument,
    add_story_argument,
    find_story,
    find_transcript_place,
)
from askttell.cli.misses import load_to_replay
from askttell.llm.client import Client
from askttell.llm.settings import ModelError, read_settings
from askttell.loading.translation.finding import NO_LANGUAGE, language_code, nearest_code
from askttell.story.model import Story
from askttell.story.problems import Fault
from askttell.terminal.keys import open_keys
from askttell.terminal.problems import complain, explain
from askttell.terminal.progress import progress
from askttell.terminal.proposing import Proposing
from askttell.terminal.screen import Screen
from askttell.terminal.teaching import Teaching
from askttell.terminal.teaching_results import counted, show_changes, show_comparison, show_saved

Item = TypeVar("Item")

_TRIALS = 100


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--all", action="store_true", help="show every guess, and not only the doubtful ones"
    )
    parser.add_argument(
        "--llm",
        action="store_true",
        help="have the model named by ASKTTELL_LLM_URL and ASKTTELL_LLM_MODEL propose examples",
    )
    parser.add_argument(
        "--topic",
        action="append",
        metavar="ID",
        help="with --llm: this topic only; may be repeated",
    )
    parser.add_argument(
        "--check",
        action="store_true",
        help="with --llm: only score the model against the built-in matcher, and say which to use",
    )
    parser.add_argument(
        "--lines", type=int, metavar="N", help=f"with --check: try N lines at most ({_TRIALS})"
    )
    add_language_argument(parser)
    add_story_argument(parser)
    parser.add_argument(
        "paths", metavar="TRANSCRIPT", nargs="*", help="a playtest, or a folder to search for them"
    )


def run(args: argparse.Namespace) -> int:
    if misuse := _misuse(args):
        complain(misuse)
        return WRONG_USAGE
    try:
        client = Client(read_settings()) if args.llm else None
        path = find_story(args.story)
        story = load_to_replay(path, args.language)
        if client and args.check:
            return _check(story, client, args.lines or _TRIALS)
    except ModelError as error:
        complain(str(error))
        return AT_FAULT
    return _teach(args, path, story, client)


def _misuse(args: argparse.Namespace) -> str | None:
    if (args.check or args.topic) and not args.llm:
        return "`--check` and `--topic` go with `--llm`."
    if args.check and (args.paths or args.topic):
        return "`--check` uses all of the story's own lines, and takes no transcript or topic."
    if args.lines is not None and (args.lines < 1 or not args.check):
        return "`--lines` goes with `--check`, and must be 1 or more."
    if not args.paths and not args.llm:
        return "Name some playtests. To record one: askttell play --record first.transcript STORY"
    return None


def _check(story: Story, client: Client, most: int) -> int:
    if not (chosen := trials(story, most)):
        complain("The story has no phrasings or examples to spare for a check. Add a few more.")
        return AT_FAULT
    show_comparison(client, chosen)
    return FINE


def _teach(args: argparse.Namespace, path: Path, story: Story, client: Client | None) -> int:
    file, screen = TaughtFile(story), Screen()
    topics = [id for name in args.topic or () if (id := named_topic(story, name)) in story.topics]
    playtests, lines, status = _play(story, args.paths)
    if args.paths and not playtests:
        return AT_FAULT
    cases = find_cases(story, lines, file.notes(), args.all)
    teaching, proposing = Teaching(story, file, cases), client and Proposing(file, client)
    if playtests:
        seen = f"{counted(len(lines), 'line')} in {counted(len(playtests), 'playtest')}"
        screen.note(f"{seen}: {len(cases) or 'none'} to look at.")
    try:
        with open_keys() as keys:
            teaching.run(keys)
            if client and proposing:
                screen.note(f"Parts of the story's text go to {client.settings.destination}.")
                taught = load_to_replay(path, args.language) if teaching.lessons else story
                proposing.run(keys, taught, topics or topics_to_fill(taught))
    except (EOFError, KeyboardInterrupt):
        pass  # Every answer is on the disk already.
    except ModelError as error:
        complain(str(error))
        status = AT_FAULT
    done = [*teaching.done, *(proposing.done if proposing else ())]
    show_saved(file, done, left=len(cases) - len(teaching.done))
    if any(change.added for change in done):
        taught = load_to_replay(path, args.language)
        transcripts = {each.path.resolve(): each for each in (*_own_transcripts(story), *playtests)}
        changed, ignored = reread(taught, lines, teaching.lessons)
        show_changes(
            changed, ignored, list(replayed(story, taught, _with_progress(transcripts.values())))
        )
    return status


def _play(story: Story, arguments: Sequence[str]) -> tuple[list[Transcript], list[Heard], int]:
    """A tester's header may name a copy of the story, so it counts only in searching a folder."""
    places = [find_transcript_place(argument) for argument in arguments]
    playtests: list[Transcript] = []
    lines: list[Heard] = []
    status = FINE
    for path in _with_progress(find_transcripts(places)):
        try:
            transcript = read_transcript(path)
            if path in places and not _is_in_language(transcript, story):
                code = transcript.language or story.source_language
                what = f"This was played in `{code}`, and `{story.language}` is being taught."
                raise Fault(NO_LANGUAGE, what, f"Add `--language {code}`.", transcript.at(1))
            if path in places or not _is_anothers(transcript, story):
                typed = gather(transcript, story, routed=True)
                lines += [part for line in typed for part in line.parts]
                playtests.append(transcript)
        except (Fault, OSError) as error:
            complain(explain(error))
            status = AT_FAULT
    if arguments and not playtests and status == FINE:
        hint = "Record a playtest: askttell play --record first.transcript STORY"
        raise Fault("no-transcript", "Found no transcripts of this story there.", hint)
    return playtests, lines, status


def _with_progress(items: Collection[Item]) -> Iterator[Item]:
    with progress() as report:
        for done, item in enumerate(items):
            report(done / len(items), f"Replaying transcript {done + 1} of {len(items)}")
            yield item


def _is_in_language(transcript: Transcript, story: Story) -> bool:
    code = story.languages[1:] and language_code(transcript.language or "")
    return nearest_code(code or story.source_language, story.languages) == story.language


def _is_anothers(transcript: Transcript, story: Story) -> bool:
    if not _is_in_language(transcript, story):
        return True
    try:
        return _story_name(story_of(transcript)) != _story_name(Path(story.at.file))
    except Fault:
        return False


def _story_name(main: Path) -> str:
    return main.parent.resolve().name if main.stem.lower() == "story" else main.stem


def _own_transcripts(story: Story) -> Iterator[Transcript]:
    """Those that `askttell test` would find beside the story."""
    main = Path(story.at.file)
    for path in find_transcripts([main.parent]):
        with contextlib.suppress(Fault, OSError):
            transcript = read_transcript(path)
            if story_of(transcript).samefile(main) and _is_in_language(transcript, story):
                yield transcript
