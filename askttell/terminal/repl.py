"""Play for a person at a terminal."""

import contextlib
import signal
import threading
from collections.abc import Callable, Iterator
from types import FrameType

from askttell.control.controller import PlayController, Played, SlotUse
from askttell.play.turn import Turn
from askttell.story.model import Story
from askttell.terminal.autosave import Autosave
from askttell.terminal.completion import Completion
from askttell.terminal.keyboard import Keyboard, Prompt
from askttell.terminal.save_list import LIST, show_saves, show_way_back, show_where_kept
from askttell.terminal.saves import SaveFolder
from askttell.terminal.screen import Screen
from askttell.terminal.status import status_of
from askttell.terminal.streams import abandon_output
from askttell.terminal.writer import as_writer
from askttell.understanding.generate.notices import notice, notice_list, reason_for
from askttell.understanding.reader import Reader

_LEAVING_SIGNALS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
]


class Repl:
    def __init__(self, controller: PlayController, saves: SaveFolder, keyboard: Keyboard) -> None:
        self._controller, self._saves, self._keyboard = controller, saves, keyboard
        self._screen = Screen()
        self._autosave = Autosave(controller, saves.history)
        self._completion = Completion(controller, saves.names)
        self._ended = self._warned = False
        self._restored: SlotUse | None = None
        controller.followers.append(self._follow)

    @property
    def _story(self) -> Story:
        return self._controller.game.story

    def play(self, opening: Turn) -> None:
        self._show(opening)
        if opening.lines:
            self._screen.gap()
        self._screen.aside(self._first_hint())
        # The indexes are built while the player reads the opening.
        story = self._story
        # The semantic model's runtime aborts the process if it is cut off at exit.
        may_be_cut_off = story.understanding != "semantic"
        threading.Thread(target=story.derived(Reader).prepare, daemon=may_be_cut_off).start()
        with _signals_handled(_leave):
            try:
                while self._one_line():
                    pass
            except (EOFError, KeyboardInterrupt):
                self._screen.gap()
            finally:
                with _signals_put_off():
                    self._autosave.finish()
        self._warn_of_lost_autosave()
        if not self._autosave.failure and not self._ended:
            show_where_kept(self._screen, self._story, self._saves)

    def _one_line(self) -> bool:
        self._screen.gap()
        while not (line := self._keyboard.read(self._prompt()) or "").strip():
            if self._catch_up():
                self._screen.gap()
        self._catch_up()
        with _signals_put_off():
            turn = self._controller.submit(line)
        use = self._restored
        if not use or use.slot != LIST or use.save or use.failed:
            self._show(turn)
        if use and use.save:
            show_way_back(self._screen, self._story, self._saves)
        elif use:
            self._autosave.finish()
            show_saves(self._screen, self._story, self._saves, asked=use.slot == LIST)
        self._warn_of_lost_autosave()
        return turn.request != "quit"

    def _catch_up(self) -> bool:
        if news := self._controller.catch_up():
            self._autosave.follow_start()
            self._show(news)
        return news is not None

    def _follow(self, played: Played) -> None:
        self._restored = played.slot_use if played.turn.request == "restore" else None

    def _show(self, turn: Turn) -> None:
        game = self._controller.game
        self._screen.turn(game.story, turn)
        if game.ended and not self._ended:
            self._screen.ending(game.story.messages["the_end"])
            self._screen.aside(game.story.messages["story_over"])
        self._ended = game.ended

    def _warn_of_lost_autosave(self) -> None:
        failure = self._autosave.failure
        if failure and not self._warned:
            reason = reason_for(self._story, failure, with_file=True)
            if isinstance(failure, OSError):
                reason += f" {notice(self._story, 'save_elsewhere')}"
            self._screen.note(notice(self._story, "not_saving", reason=reason), "yellow")
        self._warned = failure is not None

    def _first_hint(self) -> str:
        if as_writer(self._controller):
            return "Save a file of the story and it reloads. `/help` lists the writer's commands."
        has_begun = self._controller.game.turn_number
        return notice(self._story, "recap_hint" if has_begun else "first_hint")

    def _prompt(self) -> Prompt:
        controller, status = self._controller, status_of(self._controller.game)
        choices = [f"{n}. {text}" for n, text in enumerate(self._completion.on_offer(), 1)]
        if choices:
            status.append([(notice(self._story, "choice_hint"), "dim")])
        hints = notice_list(self._story, "hints_at_the_end" if self._ended else "hints")
        watch = None
        if writer := as_writer(controller):
            hints, watch = ["/why", "/redo", "/help"], writer.watch
        has_news = watch.changed if watch else None
        return Prompt("> ", status, hints, self._completion.offers, has_news, choices)


def _leave(number: int, _: FrameType | None) -> None:
    if number == getattr(signal, "SIGHUP", None):
        abandon_output()  # The window is gone, and tidying the prompt away would fail.
    raise KeyboardInterrupt


@contextlib.contextmanager
def _signals_handled(handler: Callable[[int, FrameType | None], object]) -> Iterator[None]:
    """Makes Ctrl-C, a closed window and a polite kill all do the same."""
    before = {number: signal.signal(number, handler) for number in _LEAVING_SIGNALS}
    try:
        yield
    finally:
        for number, earlier in before.items():
            signal.signal(number, earlier)


@contextlib.contextmanager
def _signals_put_off() -> Iterator[None]:
    """Lets a turn or a save finish whole before leaving."""
    caught: list[int] = []
    with _signals_handled(lambda number, _: caught.append(number)):
        yield
    if caught:
        _leave(caught[-1], None)
