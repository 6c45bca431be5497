"""`askttell serve`"""

import argparse
import sys
import threading
from collections.abc import Iterator

from askttell.cli import FINE
from askttell.cli.arguments import add_language_argument, add_story_argument, find_story
from askttell.loading.load import load
from askttell.loading.translation.finding import language_code, nearest_code
from askttell.semantic.setup import ensure_semantics
from askttell.serve.rpc import INVALID_REQUEST, refusal
from askttell.serve.server import StoryServer
from askttell.story.limits import SAVE_CHARACTERS
from askttell.story.model import Story
from askttell.terminal.problems import complain
from askttell.understanding.reader import Reader

# A save doubles at most when it is quoted.
_LONGEST_MESSAGE = 2 * SAVE_CHARACTERS + 1000


def configure(parser: argparse.ArgumentParser) -> None:
    add_language_argument(parser)
    add_story_argument(parser)


def run(args: argparse.Namespace) -> int:
    path = find_story(args.story)
    first = _readied(load(path, args.language))
    loaded = {first.language: first}

    def story_in(wanted: str) -> Story | None:
        code = nearest_code(language_code(wanted) or "", list(first.languages))
        if code and code not in loaded:
            loaded[code] = _readied(load(path, code))
        return loaded.get(code or "")

    for reply in _replies(StoryServer(first, first.languages, story_in)):
        print(reply, flush=True)
    return FINE


def _readied(story: Story) -> Story:
    if missing := ensure_semantics(story):
        complain(missing)
    # The semantic model's runtime aborts the process if it is cut off at exit.
    may_be_cut_off = story.understanding != "semantic"
    threading.Thread(target=story.derived(Reader).prepare, daemon=may_be_cut_off).start()
    return story


def _replies(server: StoryServer) -> Iterator[str]:
    while line := sys.stdin.readline(_LONGEST_MESSAGE):
        if len(line) == _LONGEST_MESSAGE:
            while line and not line.endswith("\n"):
                line = sys.stdin.readline(_LONGEST_MESSAGE)
            yield refusal(INVALID_REQUEST, f"This message is over {_LONGEST_MESSAGE:,} characters.")
        # .NET starts a UTF-8 stream with a byte order mark.
        elif (message := line.removeprefix("\ufeff").strip()) and (reply := server.answer(message)):
            yield reply
