"""Keeping the game after every line, without making the player wait."""

import contextlib
import threading
import time

from askttell.authoring.sitting.sitting import Played, Sitting
from askttell.story.problems import SaveError

AUTOSAVE, PREVIOUS = "autosave", "previous"

_NOTICEABLE_SECONDS = 0.02


class Autosave:
    """Saves before the reply shows while that is quick, and in the background once it is not.

    Whoever reads or changes the game must hold `game_lock`.
    """

    def __init__(self, sitting: Sitting, continuing: bool) -> None:
        self.game_lock = threading.RLock()
        self.kept = continuing
        """Whether the autosave holds this game."""
        self.failure: str | None = None
        self._sitting = sitting
        self._slow = continuing  # A restored game may be long already; the first save will tell.
        self._another_game = not continuing
        self._stale = False
        self._worker: threading.Thread | None = None
        sitting.followers.append(self._follow)

    def finish(self) -> None:
        """Returns once the latest turn is on disk. Call it without holding `game_lock`."""
        if worker := self._worker:
            worker.join()
        self._catch_up()

    def _follow(self, played: Played) -> None:
        restored = played.turn.request == "restore" and played.slot_use and played.slot_use.save
        if restored or played.turn.verb == "restart":
            self._another_game, self.kept = True, False
        if self._another_game and not self._sitting.game.turn_number:
            return  # A game that has not begun is not worth the last one's place.
        self._stale = True
        if self._worker:
            return
        if self._slow:
            self._worker = threading.Thread(target=self._catch_up, name="autosave")
            self._worker.start()
        else:
            self._catch_up()

    def _catch_up(self) -> None:
        while True:
            with self.game_lock:
                if not self._stale:
                    self._worker = None
                    return
                started = time.monotonic()
                save, another_game = self._sitting.game.save(), self._another_game
                self._stale = self._another_game = False
            self._write(save, another_game)
            self._slow = time.monotonic() - started > _NOTICEABLE_SECONDS

    def _write(self, save: str, another_game: bool) -> None:
        slots = self._sitting.slots
        try:
            if another_game:
                with contextlib.suppress(SaveError):
                    if last := slots.read(AUTOSAVE):
                        slots.write(PREVIOUS, last)
            slots.write(AUTOSAVE, save)
        except OSError as error:
            self._another_game |= another_game
            self.kept, self.failure = False, f"{error.filename}: {error.strerror}."
        else:
            self.kept, self.failure = True, None
