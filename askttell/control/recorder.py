"""Turns a game into the text of a transcript as it is played."""

import json
from collections.abc import Callable

from askttell.control.controller import PlayController, Played, SlotUse
from askttell.control.notation import ANY_TEXT, decision_row, header_rows, input_row, output_rows


class Recorder:
    """Hands `write` each turn's text, whole lines at a time, before the player sees the turn."""

    def __init__(self, controller: PlayController, write: Callable[[str], object]) -> None:
        self._controller, self._write = controller, write
        self._story = controller.game.story
        self._slots: dict[str, str | None] = {}
        """What a replay will have in its slots; empty text where that is not known."""

    def begin(self, story: str, save: str | None = None) -> None:
        """`story` is how the transcript names it. `save` is what the game was restored from."""
        game = self._controller.game
        rows = header_rows(story, game.seed, game.story)
        if save is not None:
            rows.append(f"# load: {json.dumps(save)}")
        self._add(rows + output_rows(game.opening))
        self._controller.followers.append(self._follow)

    def _follow(self, played: Played) -> None:
        typed, turn, slot_use, decisions = played
        if not self._controller.is_replayed(typed):
            return
        rows = [""]
        if self._controller.game.story is not self._story:
            self._story = self._controller.game.story
            rows.append("# The story was edited here, so the replies above may have changed.")
        if slot_use:
            rows += self._slot_rows(slot_use, restoring=turn.request == "restore")
        rows += map(decision_row, decisions)
        failed = slot_use and slot_use.failed
        self._add([*rows, input_row(typed), *([ANY_TEXT] if failed else output_rows(turn))])

    def _slot_rows(self, use: SlotUse, restoring: bool) -> list[str]:
        """A save from outside this recording has to travel inside it."""
        known = self._slots.get(use.slot)
        self._slots[use.slot] = "" if use.failed and not restoring else use.save
        if not restoring or known == use.save:
            return []
        return [f"# save {use.slot}: {'none' if use.save is None else json.dumps(use.save)}"]

    def _add(self, rows: list[str]) -> None:
        self._write("\n".join(rows) + "\n")
