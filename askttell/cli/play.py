"""`askttell play`, and `askttell` alone."""

import argparse
import contextlib
import gc
import os
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from askttell.authoring.transcripts.recording import Recording, check_recordable
from askttell.authoring.writer.controller import WriterController
from askttell.authoring.writer.watching import Watch
from askttell.cli import AT_FAULT, FINE
from askttell.cli.arguments import add_language_argument, add_story_argument, find_story
from askttell.control.controller import PlayController, Start
from askttell.control.slots import find_save
from askttell.loading.bundled import FIRST_STORY, blurbs, bundled_stories
from askttell.loading.load import load
from askttell.play.game import Game
from askttell.play.routing import Router
from askttell.play.turn import Turn
from askttell.semantic.setup import ensure_semantics
from askttell.story.names import did_you_mean
from askttell.story.problems import SaveError
from askttell.terminal.keyboard import Keyboard, open_keyboard
from askttell.terminal.piped import play_as_json, play_plainly
from askttell.terminal.problems import complain
from askttell.terminal.save_files import read_save
from askttell.terminal.saves import SaveFolder
from askttell.terminal.streams import abandon_output, is_closed_pipe


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--seed",
        type=int,
        metavar="N",
        help="fixes every chance event (default: a fresh one in a terminal, 0 in a pipe)",
    )
    parser.add_argument("--load", metavar="FILE", help="start from a save: its file or its name")
    parser.add_argument("--record", type=Path, metavar="FILE", help="write a transcript")
    parser.add_argument(
        "--write", action="store_true", help="add the writer's commands and live reload"
    )
    parser.add_argument("--json", action="store_true", help="print one line of JSON a turn")
    parser.add_argument(
        "--llm",
        action="store_true",
        help="let the model named by ASKTTELL_LLM_URL and ASKTTELL_LLM_MODEL choose the topic "
        "of lines that match no phrasing",
    )
    add_language_argument(parser)
    add_story_argument(parser)


def run(args: argparse.Namespace) -> int:
    return _play(args, find_story(args.story))


def play_a_bundled_story() -> int:
    name = FIRST_STORY
    if sys.stdin.isatty():
        from askttell.terminal.menus import choose_story

        try:
            with open_keyboard() as keyboard:
                name = choose_story(keyboard, blurbs())
        except (EOFError, KeyboardInterrupt):
            return FINE
    parser = argparse.ArgumentParser()
    configure(parser)
    return _play(parser.parse_args([name]), bundled_stories()[name])


def _play(args: argparse.Namespace, path: Path) -> int:
    if args.record:
        check_recordable(args.record)
    router = _model_router() if args.llm else None
    if args.llm and not router:
        return AT_FAULT
    launch = _Launch(args, path, router)
    try:
        if sys.stdin.isatty() and not args.json:
            with open_keyboard() as keyboard:
                launch.in_a_terminal(keyboard)
        else:
            launch.in_a_pipe()
    except (EOFError, KeyboardInterrupt):
        pass  # Leaving is how a game ends, and no fault.
    except OSError as error:
        if not is_closed_pipe(error):
            raise
        abandon_output()
    return FINE


def _model_router() -> Router | None:
    """Tells the player where their lines will go; or else what is wrong, and gives None."""
    from askttell.llm.client import Client
    from askttell.llm.router import ModelRouter
    from askttell.llm.settings import ModelError, read_settings

    try:
        settings = read_settings()
    except ModelError as error:
        complain(str(error))
        return None
    _tell(
        "Lines that the story cannot read exactly are sent, with the last exchanges and the "
        f"story's topics, to {settings.destination}. It only picks a topic."
    )
    return ModelRouter(Client(settings), _tell)


def _tell(notice: str) -> None:
    """No part of a turn, so that neither a pipe's reader nor a recording takes it for one."""
    if sys.stdout.isatty():
        from askttell.terminal.screen import Screen

        Screen().note(notice, "yellow")
    else:
        complain(notice)


class _Launch:
    """Gathers the story, the game, its saves and its recording, and hands them to a front end."""

    def __init__(self, args: argparse.Namespace, path: Path, router: Router | None) -> None:
        self._args, self._path, self._router = args, path, router
        self._watch = Watch(path, args.language) if args.write else None
        story = self._watch.load() if self._watch else load(path, args.language)
        if missing := ensure_semantics(story):
            complain(missing)
        self._story, self._saves = story, SaveFolder(story)
        self._save = _find_save(args.load, self._saves) if args.load is not None else None
        self._game = None if self._save is None else Game.restore(story, self._save)

    def in_a_pipe(self) -> None:
        with self._controller(default_seed=0) as (controller, opening):
            (play_as_json if self._args.json else play_plainly)(controller, opening)

    def in_a_terminal(self, keyboard: Keyboard) -> None:
        from askttell.terminal.menus import offer_to_continue
        from askttell.terminal.repl import Repl
        from askttell.terminal.screen import Screen

        gc.freeze()  # Sweeping a large story for garbage would show as a pause in typing.
        story = self._story
        Screen().title(story.title or self._path.name, story.author)
        last = None if self._game else offer_to_continue(keyboard, story, self._saves)
        if last:
            self._game, self._save = last
        with self._controller(default_seed=int.from_bytes(os.urandom(3))) as (controller, opening):
            Repl(controller, self._saves, keyboard).play(opening)

    @contextlib.contextmanager
    def _controller(self, default_seed: int) -> Iterator[tuple[PlayController, Turn]]:
        args = self._args
        game = self._game or Game(self._story, default_seed if args.seed is None else args.seed)
        if self._watch:
            controller: PlayController = WriterController(game, self._saves, self._watch)
        else:
            controller = PlayController(game, self._saves)
        controller.start, controller.router = Start(self._save), self._router
        warnings = self._story.problems if args.write else ()
        problems = dict.fromkeys((*warnings, *game.problems, *game.opening.problems))
        with contextlib.ExitStack() as stack:
            if args.record:
                recording = Recording(args.record, controller, warn=complain)
                stack.callback(recording.close)
                recording.begin(self._path, self._save)
            yield controller, replace(game.opening, problems=tuple(problems))


def _find_save(argument: str, saves: SaveFolder) -> str:
    if os.path.exists(argument):
        return read_save(Path(argument))
    is_a_name = Path(argument).name == argument
    if is_a_name and (save := find_save(saves, argument)[1]) is not None:
        return save
    hint = did_you_mean(argument, saves.names()) if is_a_name else ""
    raise SaveError(f"There is no file or saved game called `{argument}`. {hint}".rstrip())
