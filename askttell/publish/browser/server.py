"""What a page's worker answers: the methods of `askttell serve`, and the page's own."""

import gc
import json
import pickle
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache

from askttell.control.completion import PlayerCompletion
from askttell.control.controller import note
from askttell.control.notation import ANY_TEXT, Input, input_row
from askttell.control.recorder import Recorder
from askttell.control.slots import QUICK_SLOT, MemorySlots, shown_slot, slot_name, stored_slot
from askttell.play.game import Game
from askttell.play.turn import Turn
from askttell.publish.browser.scene import alternatives_to_guess, options_of, scene_of
from askttell.serve.server import Json, StoryServer
from askttell.state.saves import read_save
from askttell.story.model import Story
from askttell.understanding.reader import Reader

_UNDOS_AFTER_A_RELOAD = 5
_SECONDS_TO_PREPARE = 0.02
_RELOAD_SLOT = "page-reloaded"


class PageServer(StoryServer):
    """The page keeps all that must last, so each step hands it the save and the transcript."""

    METHODS = (
        *StoryServer.METHODS,
        *("begin", "resume", "reopen", "play", "scene", "complete", "alternatives"),
        *("set_saves", "admit_save", "prepare"),
    )

    def __init__(
        self, story: Story, languages: Sequence[str], load: Callable[[str], Story | None]
    ) -> None:
        super().__init__(story, languages, load)
        self._slots = MemorySlots()
        self._transcript: list[str] = []
        """What has not yet been handed over."""
        self._save = self._restoring = ""
        self._earlier: list[str] = []
        """The saves before the last few turns, since a save does not hold what `undo` needs."""

    def begin(self, seed: str, language: str) -> Json:
        """The seed comes as text, since JavaScript would round a long one."""
        self._earlier = []
        opening = self._follow(Game(self._story_in(language), int(seed)))
        # The page writes the line that names the story, which may change with republishing.
        self._transcript = [opening.partition("\n")[2]]
        return self._step(self.game.opening)

    def resume(self, save: str, earlier: list[str], language: str, restoring: str) -> bool:
        """Whether the whole save still applies to the story.

        `restoring` is the language's line for that, with `{name}` for the slot.
        """
        self._transcript, self._earlier, self._restoring = [], earlier, restoring
        self._resume(self._story_in(language), save)
        return not self.game.problems

    def reopen(self) -> Json:
        """Where a resumed game stands, for a player who has changed its language."""
        return self._step(self.game.opening)

    def _resume(self, story: Story, save: str) -> None:
        self._follow(Game.restore(story, save))
        self._save = save
        # A replay must lose what a reload loses, so the transcript restores too.
        line = self._restoring.replace("{name}", _RELOAD_SLOT)
        rows = ("", f"# save {_RELOAD_SLOT}: {json.dumps(save)}", input_row(Input(line)))
        self._transcript.append("\n".join((*rows, ANY_TEXT, "")))

    def _follow(self, game: Game) -> str:
        """Starts recording, and gives the transcript's heading and opening."""
        self._take_up(game)
        self.controller.slots = self._slots
        Recorder(self.controller, lambda text: self._transcript.append(text)).begin("")
        return self._transcript.pop()

    def play(self, line: str) -> Json:
        """As in a terminal: unlike `say`, this carries out `save` and `restore`."""
        game, start, number = self.game, self.controller.start, self.game.turn_number
        saves, before = dict(self._slots.saves), self._save
        turn = self.controller.submit(line)
        is_new_game = self.controller.start is not start
        if self.game is not game:
            self._earlier = []
        elif turn.verb == "undo" and self._earlier:
            earlier = self._earlier.pop()
            if game.turn_number == number:
                self._resume(game.story, earlier)
                undone = (note(self.game.context.message("undone")),)
                turn = replace(turn, lines=undone, ended=self.game.ended, ending=self.game.ending)
        elif turn.verb != "undo" and game.turn_number != number:
            self._earlier = [*self._earlier, before][-_UNDOS_AFTER_A_RELOAD:]
        return self._step(turn) | {
            "saved": [[k, save] for k, save in self._slots.saves.items() if save != saves.get(k)],
            "replaced": before if is_new_game and number else None,
        }

    def _step(self, turn: Turn) -> Json:
        self._save, transcript, self._transcript = self.game.save(), self._transcript, []
        return {
            "turn": turn.as_json(),
            "ended": self.game.ended,
            "options": options_of(self.game),
            "save": self._save,
            "earlier": self._earlier,
            "transcript": "".join(transcript),
        }

    def scene(self) -> Json:
        return scene_of(self.game)

    def complete(self, typed: str) -> tuple[int, list[str]]:
        return PlayerCompletion(self.controller, lambda _: list(self._slots.saves)).offers(typed)

    def alternatives(self, correction: str) -> list[Json]:
        return alternatives_to_guess(self.game, correction)

    def set_saves(self, saves: Json) -> None:
        self._slots.saves = saves

    def admit_save(self, name: str, text: str) -> str:
        """A slot for an imported save: its own name, unless that is another's."""
        read_save(story := self.game.story, text)
        wanted = slot_name(name) or shown_slot(story, QUICK_SLOT)
        slot = stored_slot(story, wanted)
        for number in range(2, len(self._slots.saves) + 2):
            if self._slots.read(slot) not in (None, text):
                slot = slot_name(f"{wanted} {number}")
        return slot

    def prepare(self) -> bool:
        """Builds the reader's indexes for a moment, so that no line waits long. True once done."""
        deadline = time.monotonic() + _SECONDS_TO_PREPARE
        for _ in self.game.story.derived(_preparing):
            if time.monotonic() > deadline:
                return False
        gc.freeze()  # Sweeping the indexes for garbage would show as a slow reply.
        gc.enable()
        return True


def _preparing(story: Story) -> Iterator[object]:
    """Kept with the story, so that each call of `prepare` goes on from the last."""
    return iter(story.derived(Reader).preparing())


def open_story(
    pickles: Mapping[str, bytes], first: str, ready: Callable[[Story], None] = lambda _: None
) -> PageServer:
    """From what `library.pickled` gave for each language. Each is opened on first need."""

    @cache
    def load(code: str) -> Story:
        ready(story := Story(**pickle.loads(pickles[code])))
        return story

    return PageServer(
        load(first), list(pickles), lambda code: load(code) if code in pickles else None
    )
