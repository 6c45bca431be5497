"""Puts typed lines to a game, and carries out the saves and restores that they ask for."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from askttell.control.decisions import Decision, say_routed
from askttell.control.notation import Input
from askttell.control.slots import QUICK_SLOT, Slots, find_save, shown_slot, slot_name, stored_slot
from askttell.dialogue.output import NOTE, Line
from askttell.play.game import Game
from askttell.play.routing import Router
from askttell.play.turn import Turn
from askttell.story import limits
from askttell.story.names import printable
from askttell.story.problems import SaveError
from askttell.understanding.generate.notices import reason_for

# Still long enough for the engine to refuse, but not to swell a recording.
LONGEST_LINE = 2 * limits.INPUT_CHARACTERS


class SlotUse(NamedTuple):
    slot: str
    save: str | None
    """What was written or read; None if nothing was."""
    failed: bool = False
    """Whether this machine's files were at fault, which a replay cannot repeat."""


class Played(NamedTuple):
    typed: Input
    turn: Turn
    slot_use: SlotUse | None = None
    decisions: tuple[Decision, ...] = ()


@dataclass(frozen=True, eq=False)
class Start:
    """How the present game began. Each restore and restart makes a new one."""

    save: str | None = None


class PlayController:
    """Plays typed lines, and carries out `save` and `restore` against its `Slots`.

    A restore replaces `game`, so read it afresh after each line.
    """

    def __init__(self, game: Game, slots: Slots) -> None:
        self.game = game
        self.start = Start()
        self.slots = slots
        self.name_slot: Callable[[str], str] = slot_name
        self.followers: list[Callable[[Played], None]] = []
        self.router: Router | None = None
        """It outlasts restores and reloads, and is asked only as a line is played."""
        self._decisions: list[Decision] = []

    def submit(self, line: str) -> Turn:
        """Plays a line as someone typed it."""
        return self.play(self.read(line.strip()[:LONGEST_LINE].rstrip()))

    def read(self, line: str) -> Input:
        return Input(line)

    def play(self, typed: Input) -> Turn:
        self._decisions = []
        played = self._answer(typed)._replace(decisions=tuple(self._decisions))
        for follow in self.followers:
            follow(played)
        return played.turn

    def is_replayed(self, typed: Input) -> bool:
        """Whether a transcript needs this input in order to replay."""
        return True

    def catch_up(self) -> Turn | None:
        """What has happened to the story while waiting for a line, if anything."""
        return None

    def _answer(self, typed: Input) -> Played:
        if self.router:
            turn = say_routed(self.game, typed.line, self.router, self._decisions)
        else:
            turn = self.game.say(typed.line)
        if turn.verb == "restart":
            self.start = Start()
        if turn.request not in ("save", "restore"):
            return Played(typed, turn)
        slot = self._stored(turn.slot or QUICK_SLOT)
        if not slot:
            return Played(typed, self._told(turn, "bad_save_name"))
        try:
            return (self._save if turn.request == "save" else self._restore)(typed, turn, slot)
        except (OSError, SaveError) as error:
            reason = reason_for(self.game.story, error)
            told = self._told(turn, f"{turn.request}_failed", reason=reason)
            return Played(typed, told, SlotUse(slot, None, failed=True))

    def _stored(self, typed: str) -> str:
        return stored_slot(self.game.story, self.name_slot(typed))

    def _save(self, typed: Input, turn: Turn, slot: str) -> Played:
        save = self.game.save()
        self.slots.write(slot, save)
        return Played(typed, self._told(turn, "saved", slot=slot), SlotUse(slot, save))

    def _restore(self, typed: Input, turn: Turn, slot: str) -> Played:
        slot, save = find_save(self.slots, turn.slot or slot, self._stored)
        if save is None:
            return Played(typed, self._told(turn, "no_save", slot=slot), SlotUse(slot, None))
        game = self.game = Game.restore(self.game.story, save)
        self.start = Start(save)
        told = replace(
            turn,
            lines=(*self._told(turn, "restored", slot=slot).lines, *game.opening.lines),
            ended=game.ended,
            ending=game.ending,
            problems=tuple(game.problems),
        )
        return Played(typed, told, SlotUse(slot, save))

    def _told(self, turn: Turn, key: str, **values: str) -> Turn:
        if "slot" in values:
            values["slot"] = shown_slot(self.game.story, values["slot"])
        return replace(turn, lines=(note(self.game.context.message(key, **values)),))


def note(text: str) -> Line:
    """Something said by the game itself, not the story."""
    return Line(None, printable(text), kind=NOTE)
