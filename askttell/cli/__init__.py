"""The `askttell` command.

Each command is a module here with `configure(parser)` and `run(args) -> int`. Only the chosen
one is imported, so that playing never waits for the writer's tools to load.
"""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from askttell.story.names import did_you_mean
from askttell.story.problems import Fault, SaveError, StoryError
from askttell.terminal.problems import complain, explain, show_problems
from askttell.terminal.streams import abandon_output, is_closed_pipe, prepare_streams

FINE, AT_FAULT, WRONG_USAGE = 0, 1, 2

COMMANDS = {
    "play": "play a story, from a path or by a bundled story's name",
    "test": "replay transcripts and show where the story now differs",
    "check": "report every problem in a story",
    "explore": "find the way to each rule and ending",
    "new": "start a story, with comments and a passing transcript",
    "misses": "rank what went unanswered in playtest transcripts",
    "teach": "turn playtests' missed and doubtful lines into examples, a key for each",
    "map": "draw places, states and what unlocks what, as Mermaid",
    "table": "show a character's response table, or write it as CSV",
    "translate": "write or update a story's PO file, for a translator",
    "lines": "write a recording script for voice actors, as CSV",
    "publish": "write a story as one web page that plays offline",
    "serve": "answer JSON-RPC on standard input and output, for a game engine",
    "schema": "print the JSON Schema of a story, for editors",
}


def main(argv: Sequence[str] | None = None) -> int:
    """Runs one command and returns its exit status. Whatever goes wrong is put in words."""
    prepare_streams()
    try:
        status = _run(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
        return status
    except KeyboardInterrupt:
        complain("Stopped.")
    except (StoryError, SaveError, Fault, OSError) as error:
        if is_closed_pipe(error):
            abandon_output()
        else:
            complain(explain(error))
    except Exception as error:
        if os.environ.get("ASKTTELL_DEBUG"):
            raise
        complain(
            f"This is a fault in askttell itself ({type(error).__name__}: {error}). "
            "To see where, for a bug report, set ASKTTELL_DEBUG=1 and run it again."
        )
    return AT_FAULT


def _run(words: list[str]) -> int:
    if not words:
        from askttell.cli.play import play_a_bundled_story

        return play_a_bundled_story()
    try:
        args = _parse(words)
    except SystemExit as stop:  # How argparse ends after help or wrong usage.
        return FINE if not stop.code else WRONG_USAGE
    try:
        status: int = import_module(f"{__name__}.{args.command}").run(args)
    except StoryError as error:
        from askttell.cli.arguments import advice_on_a_part

        show_problems(error.problems, sys.stderr)
        if advice := advice_on_a_part(getattr(args, "story", "")):
            complain(advice)
        return AT_FAULT
    return status


def _parse(words: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="askttell",
        description="Interactive fiction whose characters remember what you said. "
        "With no command, plays a bundled story.",
        epilog="`askttell COMMAND --help` tells more about each.",
    )
    parser.add_argument("--version", action="version", version=_version(words))
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    chosen = words[0]
    # The other commands are wanted only for the help.
    for name in [chosen] if chosen in COMMANDS else COMMANDS:
        purpose = COMMANDS[name]
        sentence = f"{purpose[0].upper()}{purpose[1:]}."
        command = commands.add_parser(name, help=purpose, description=sentence)
        if name == chosen:
            import_module(f"{__name__}.{name}").configure(command)
    if chosen not in COMMANDS and not chosen.startswith("-"):
        parser.error(f"there is no command `{chosen}`. {_instead_of(chosen)}")
    return parser.parse_args(words)


def _instead_of(word: str) -> str:
    from askttell.loading.bundled import bundled_story

    if os.path.exists(word) or bundled_story(word):
        return f"To play that story: askttell play {word}"
    return did_you_mean(word, COMMANDS)


def _version(words: list[str]) -> str:
    if not words[0].startswith("--v"):  # Reading the metadata would delay every command.
        return ""
    from importlib import metadata

    try:
        return f"askttell {metadata.version('askttell')}"
    except metadata.PackageNotFoundError:
        return "askttell (run from a checkout, not installed)"
