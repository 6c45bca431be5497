"""Keeping the game after every line, without making the player wait."""

import threading
import time
from collections.abc import Callable

from askttell.control.controller import PlayController, Played
from askttell.control.snapshot import Snapshot
from askttell.story.problems import SaveError
from askttell.terminal.history import History

_NOTICEABLE_SECONDS = 0.03
_SECONDS_TO_DRAW_A_REPLY = 0.1


class Autosave:
    """Saves before the reply shows while that is quick, and in the background once it is not."""

    def __init__(self, controller: PlayController, history: History) -> None:
        self.failure: Exception | None = None
        self._controller, self._history = controller, history
        self._handover = threading.Lock()
        self._waiting: Snapshot | None = None
        self._worker: threading.Thread | None = None
        self._begin()
        controller.followers.append(self._follow)

    def finish(self) -> None:
        """Returns once the latest turn is on disk."""
        if worker := self._worker:
            worker.join()
        if self.failure:
            self._write(self._last)
        else:
            self._try(self._history.keep_if_gone)

    def follow_start(self) -> None:
        """Sets the last game aside if another has taken its place."""
        if self._controller.start is not self._start:
            self.finish()
            self._begin()

    def _begin(self) -> None:
        """A restored game is kept as it was read, in case the story has since dropped a part."""
        controller, history = self._controller, self._history
        self._start, self._last = controller.start, Snapshot(controller.game.state)
        save, turn = self._start.save, controller.game.turn_number
        self._written_turn = turn
        self._has_begun = self._slow = turn > 0  # It may be long; the first save will tell.
        is_opening = not history.is_playing
        history.begin(save if turn else None)
        # A window that opens on a game of the history leaves the order alone until it is played.
        if save and turn and not (is_opening and history.current):
            self._try(lambda: history.keep(save, turn, played=0))

    def _follow(self, _: Played) -> None:
        game = self._controller.game
        self.follow_start()
        snapshot = Snapshot(game.state)
        if snapshot.same_as(self._last) and not self.failure:
            return
        self._last = snapshot
        self._has_begun |= game.turn_number > 0
        with self._handover:
            self._waiting = snapshot
            if self._worker:
                return
            if self._slow:
                self._worker = threading.Timer(_SECONDS_TO_DRAW_A_REPLY, self._write_all)
                self._worker.start()
                return
        self._write_all()

    def _write_all(self) -> None:
        """Turns that pass during one write are covered by the next."""
        while True:
            with self._handover:
                snapshot, self._waiting = self._waiting, None
                if not snapshot:
                    self._worker = None
                    return
            started = time.monotonic()
            self._write(snapshot)
            self._slow = time.monotonic() - started > _NOTICEABLE_SECONDS

    def _write(self, snapshot: Snapshot) -> None:
        if self._has_begun:
            played = max(1, snapshot.turn - self._written_turn)
            self._try(lambda: self._history.keep(snapshot.save(), snapshot.turn, played))
            if not self.failure:
                self._written_turn = snapshot.turn

    def _try(self, write: Callable[[], None]) -> None:
        try:
            write()
        except (OSError, SaveError) as error:
            self.failure = error
        else:
            self.failure = None
