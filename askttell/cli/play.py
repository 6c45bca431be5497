"""`askttell play`, and `askttell` alone."""

import argparse
import contextlib
import gc
import os
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from askttell.authoring.writer.watching import Watch
from askttell.cli import AT_FAULT, FINE
from askttell.cli.arguments import add_language_argument, add_story_argument, find_story
from askttell.control.controller import PlayController, Start
from askttell.control.slots import find_save, shown_slot, slot_name, stored_slot
from askttell.loading.bundled import FIRST_STORY, blurbs, bundled_stories
from askttell.loading.load import load
from askttell.play.game import Game
from askttell.play.routing import Router
from askttell.play.turn import Turn
from askttell.semantic.setup import ensure_semantics
from askttell.story.collector import collector_paused
from askttell.story.model import Story
from askttell.story.names import nearest
from askttell.story.problems import SaveError
from askttell.terminal.keyboard import Keyboard, open_keyboard
from askttell.terminal.piped import play_as_json, play_plainly
from askttell.terminal.problems import complain
from askttell.terminal.save_files import read_save
from askttell.terminal.saves import SaveFolder
from askttell.terminal.streams import abandon_output, is_closed_pipe
from askttell.understanding.generate.notices import UnusableFile, notice, reason_for

if TYPE_CHECKING:
    from askttell.llm.settings import Settings

_MOST_SAVES_LISTED = 32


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
        from askttell.authoring.transcripts.recording import check_recordable

        check_recordable(args.record)
    settings = _model_settings() if args.llm else None
    if args.llm and not settings:
        return AT_FAULT
    launch = _Launch(args, path, settings)
    try:
        if sys.stdin.isatty() and not args.json:
            launch.in_a_terminal()
        else:
            launch.in_a_pipe()
    except (EOFError, KeyboardInterrupt):
        pass  # Leaving is how a game ends, and no fault.
    except OSError as error:
        if not is_closed_pipe(error):
            raise
        abandon_output()
    return FINE


def _model_settings() -> "Settings | None":
    """None, once it has said what is wrong."""
    from askttell.llm.settings import ModelError, read_settings

    try:
        return read_settings()
    except ModelError as error:
        complain(str(error))
        return None


def _model_router(settings: "Settings", story: Story) -> Router:
    """Tells the player where their lines will go."""
    from askttell.llm.client import Client
    from askttell.llm.router import ModelRouter

    _tell(notice(story, "model_notice", model=settings.model, place=settings.place(story)))
    return ModelRouter(Client(settings), _tell, story)


def _tell(words: str) -> None:
    """No part of a turn, so that neither a pipe's reader nor a recording takes it for one."""
    if sys.stdout.isatty():
        from askttell.terminal.screen import Screen

        Screen().note(words, "yellow")
    else:
        complain(words)


class _Launch:
    """Gathers the story, the game, its saves and its recording, and hands them to a front end."""

    def __init__(self, args: argparse.Namespace, path: Path, model: "Settings | None") -> None:
        self._args, self._path = args, path
        self._watch = Watch(path, args.language) if args.write else None
        story = self._watch.load() if self._watch else load(path, args.language)
        if missing := ensure_semantics(story):
            complain(missing)
        self._router = _model_router(model, story) if model else None
        self._story, self._saves = story, SaveFolder(story)
        self._save = _find_save(story, args.load, self._saves) if args.load is not None else None
        self._game = None if self._save is None else Game.restore(story, self._save)

    def in_a_pipe(self) -> None:
        with self._controller(default_seed=0) as (controller, opening):
            (play_as_json if self._args.json else play_plainly)(controller, opening)

    def in_a_terminal(self) -> None:
        with contextlib.ExitStack() as stack:
            # Sweeping the libraries or a large story for garbage would only show as a pause.
            with collector_paused():
                from askttell.terminal.repl import Repl

                keyboard = stack.enter_context(open_keyboard())
                self._welcome(keyboard)
                gc.freeze()
            controller, opening = stack.enter_context(
                self._controller(int.from_bytes(os.urandom(3)))
            )
            Repl(controller, self._saves, keyboard).play(opening)

    def _welcome(self, keyboard: Keyboard) -> None:
        from askttell.terminal.menus import offer_to_continue
        from askttell.terminal.screen import Screen

        story = self._story
        byline = story.author and notice(story, "byline", author=story.author)
        Screen().title(story.title or self._path.name, byline)
        last = None if self._game else offer_to_continue(keyboard, story, self._saves)
        if last:
            self._game, self._save = last

    @contextlib.contextmanager
    def _controller(self, default_seed: int) -> Iterator[tuple[PlayController, Turn]]:
        args = self._args
        game = self._game or Game(self._story, default_seed if args.seed is None else args.seed)
        if self._watch:
            from askttell.authoring.writer.controller import WriterController

            controller: PlayController = WriterController(game, self._saves, self._watch)
        else:
            controller = PlayController(game, self._saves)
        controller.start, controller.router = Start(self._save), self._router
        warnings = self._story.problems if args.write else ()
        problems = dict.fromkeys((*warnings, *game.problems, *game.opening.problems))
        with contextlib.ExitStack() as stack:
            if args.record:
                from askttell.authoring.transcripts.recording import Recording

                recording = Recording(args.record, controller, warn=complain)
                stack.callback(recording.close)
                recording.begin(self._path, self._save)
            yield controller, replace(game.opening, problems=tuple(problems))


def _find_save(story: Story, argument: str, saves: SaveFolder) -> str:
    is_a_name = Path(argument).name == argument
    try:
        if os.path.exists(argument):
            return read_save(Path(argument))
        if is_a_name:
            _, save = find_save(saves, argument, lambda name: stored_slot(story, slot_name(name)))
            if save is not None:
                return save
    except (OSError, UnusableFile) as error:
        raise SaveError(reason_for(story, error, with_file=True)) from None
    names, hint = [shown_slot(story, each) for each in saves.names() if is_a_name], ""
    if near := nearest(argument, names):
        hint = notice(story, "perhaps_save", slot=near)
    elif 0 < len(names) <= _MOST_SAVES_LISTED:
        hint = notice(story, "known_saves", slots=", ".join(names))
    raise SaveError(notice(story, "no_such_save", slot=argument, hint=hint).rstrip())
