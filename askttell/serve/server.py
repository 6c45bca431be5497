"""The methods that another program may call."""

from dataclasses import replace
from typing import Any

from askttell.control.controller import PlayController
from askttell.control.slots import MemorySlots
from askttell.play.game import Game
from askttell.serve import rpc
from askttell.serve.rpc import INVALID_PARAMS, NOT_STARTED, RpcError
from askttell.story.model import Story
from askttell.story.names import PLAYER
from askttell.story.values import Value
from askttell.understanding.language import language_of

Json = dict[str, Any]


class StoryServer:
    """One game at a time. A message that is refused leaves it as it was."""

    METHODS: tuple[str, ...] = (
        *("start", "say", "event", "wait", "facts"),
        *("suggestions", "undo", "why", "save", "restore"),
    )

    def __init__(self, story: Story) -> None:
        self.story = story
        self._controller: PlayController | None = None
        self._methods = {name: getattr(self, name) for name in self.METHODS}

    def answer(self, message: str) -> str | None:
        return rpc.answer(self._methods, message)

    @property
    def controller(self) -> PlayController:
        if self._controller is None:
            raise RpcError(NOT_STARTED, "There is no game yet. Call `start` or `restore` first.")
        return self._controller

    @property
    def game(self) -> Game:
        return self.controller.game

    def start(self, seed: int = 0, language: str | None = None) -> Json:
        own = language_of(self.story).code
        if language not in (None, own):
            what = f"This story can be played only in `{own}`, and not in `{language!s:.40}`."
            raise RpcError(INVALID_PARAMS, what)
        return self._take_up(Game(self.story, seed))

    def restore(self, text: str) -> Json:
        return self._take_up(Game.restore(self.story, text))

    def _take_up(self, game: Game) -> Json:
        self._controller = PlayController(game, MemorySlots())
        return replace(game.opening, problems=(*game.problems, *game.opening.problems)).as_json()

    def say(self, line: str, speaker: str = PLAYER) -> Json:
        try:
            return self.game.say(line, speaker).as_json()
        except ValueError as error:
            raise RpcError(INVALID_PARAMS, str(error).strip()) from None

    def event(self, name: str, to: str | None = None) -> Json:
        try:
            return self.game.event(name, to).as_json()
        except ValueError as error:
            raise RpcError(INVALID_PARAMS, str(error).strip()) from None

    def wait(self) -> Json:
        return self.game.wait().as_json()

    def facts(self, set: Json | None = None) -> dict[str, Value | None]:
        facts = self.game.facts
        before: list[tuple[str, Value | None]] = []
        try:
            for name, value in (set or {}).items():
                earlier, facts[name] = facts[name], value
                before.append((name, earlier))
        except (KeyError, TypeError, ValueError) as error:
            facts.update(reversed(before))
            raise RpcError(INVALID_PARAMS, error.args[0]) from None
        return dict(facts)

    def suggestions(self) -> list[str]:
        return self.game.suggestions()

    def undo(self) -> bool:
        return self.game.undo()

    def why(self) -> str:
        return self.game.why()

    def save(self) -> str:
        return self.game.save()
