"""The methods that another program may call."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from askttell.control.controller import PlayController
from askttell.control.slots import MemorySlots
from askttell.play.game import Game
from askttell.serve import rpc
from askttell.serve.rpc import INVALID_PARAMS, NOT_STARTED, RpcError
from askttell.story.model import Story
from askttell.story.names import PLAYER, listed
from askttell.story.values import Value

Json = dict[str, Any]


class StoryServer:
    """One game at a time. A message that is refused leaves it as it was."""

    METHODS: tuple[str, ...] = (
        *("start", "say", "event", "wait", "facts"),
        *("suggestions", "undo", "why", "save", "restore"),
    )

    def __init__(
        self,
        story: Story,
        languages: Sequence[str] = (),
        load: Callable[[str], Story | None] = lambda _: None,
    ) -> None:
        """`load` gives the story in any other of the `languages`, and None for what is not one."""
        self.story = story
        """In the language that is played when none is named."""
        self._languages, self._load = languages or (story.language,), load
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
        return self._take_up(Game(self._story_in(language), seed))

    def restore(self, text: str, language: str | None = None) -> Json:
        """With no `language`, that of the game in progress is kept."""
        story = self.game.story if self._controller and not language else self._story_in(language)
        return self._take_up(Game.restore(story, text))

    def _story_in(self, language: str | None) -> Story:
        if not language or language == self.story.language:
            return self.story
        if story := self._load(language):
            return story
        known = listed([f"`{code}`" for code in self._languages])
        what = f"This story can be played only in {known}, and not in `{language:.40}`."
        raise RpcError(INVALID_PARAMS, what)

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
