"""Keeping the game after every line, without making the player wait."""

import contextlib
import threading
import time

from askttell.authoring.sitting.sitting import Played, Sitting
from askttell.authoring.sitting.snapshot import Snapshot
from askttell.story.problems import SaveError

AUTOSAVE, PREVIOUS = "autosave", "previous"

_NOTICEABLE_SECONDS = 0.03
_SECONDS_TO_DRAW_A_REPLY = 0.1


class Autosave:
    """Saves before the reply shows while that is quick, and in the background once it is not."""

    def __init__(self, sitting: Sitting, continuing: bool) -> None:
        self.kept = continuing
        """Whether the autosave holds this game."""
        self.failure: str | None = None
        self._sitting = sitting
        self._slow = sitting.game.turn_number > 0  # It may be long; the first save will tell.
        self._another_game = not continuing
        self._handover = threading.Lock()
        self._waiting: Snapshot | None = None
        self._replacing = False
        self._worker: threading.Thread | None = None
        sitting.followers.append(self._follow)

    def finish(self) -> None:
        """Returns once the latest turn is on disk."""
        if worker := self._worker:
            worker.join()

    def _follow(self, played: Played) -> None:
        game = self._sitting.game
        restored = played.turn.request == "restore" and played.slot_use and played.slot_use.save
        if restored or played.turn.verb == "restart":
            self.finish()
            self._another_game, self.kept, self._slow = True, False, game.turn_number > 0
        if self._another_game and not game.turn_number:
            return  # A game that has not begun is not worth the last one's place.
        with self._handover:
            self._waiting = Snapshot(game.state)
            self._replacing |= self._another_game
            self._another_game = False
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
            self._write(snapshot.save())
            self._slow = time.monotonic() - started > _NOTICEABLE_SECONDS

    def _write(self, save: str) -> None:
        slots = self._sitting.slots
        try:
            if self._replacing:
                with contextlib.suppress(SaveError):
                    if (last := slots.read(AUTOSAVE)) and last != save:
                        slots.write(PREVIOUS, last)
                self._replacing = False
            slots.write(AUTOSAVE, save)
        except OSError as error:
            self.kept, self.failure = False, f"{error.filename}: {error.strerror}."
        else:
            self.kept, self.failure = True, None
