"""The public face of a game."""

from collections.abc import MutableMapping
from typing import Any

from askttell.dialogue.host import Functions
from askttell.play.game import Game
from askttell.play.routing import Router
from askttell.play.turn import Turn
from askttell.story.model import Story
from askttell.story.names import PLAYER
from askttell.story.problems import Problem
from askttell.understanding.reading import Reading


class Session:
    """One play of a story. The same story, seed and lines always give the same turns.

    `functions` supplies what the story declares under `host`. `router` chooses the topic of speech
    that no exact stage reads.
    """

    def __init__(
        self,
        story: Story,
        seed: int = 0,
        functions: Functions | None = None,
        router: Router | None = None,
    ) -> None:
        self._game = Game(story, seed, functions, router=router)

    @classmethod
    def restore(
        cls,
        story: Story,
        text: str,
        functions: Functions | None = None,
        router: Router | None = None,
    ) -> "Session":
        """Carries on from what `save` gave. Raises `SaveError`."""
        session = cls.__new__(cls)
        session._game = Game.restore(story, text, functions, router)
        return session

    @property
    def story(self) -> Story:
        return self._game.story

    @property
    def opening(self) -> Turn:
        """What is shown before the first line; after a restore, only where the player is."""
        return self._game.opening

    @property
    def problems(self) -> tuple[Problem, ...]:
        """What no longer applied when this session was restored."""
        return self._game.problems

    @property
    def facts(self) -> MutableMapping[str, Any]:
        """By name, such as `gold` or `bob.trust`. Raises `KeyError` and `TypeError`.

        A fact that `holds` a kind is an id, or None for `nothing`.
        """
        return self._game.facts

    def say(self, line: str, speaker: str = PLAYER) -> Turn:
        """Plays anything that a player can type, or has a character say it."""
        game = self._game
        if game.context.host.is_running:
            self._idle_game()
        return game.say(line, speaker)

    def understand(self, line: str) -> Reading:
        """How the line would be read. Changes nothing."""
        return self._idle_game().understand(line)

    def event(self, name: str, to: str | None = None) -> Turn:
        """A turn that starts with an event, for one character or for all."""
        return self._idle_game().event(name, to)

    def wait(self) -> Turn:
        """A turn in which only the characters act."""
        return self._idle_game().wait()

    def suggestions(self) -> list[str]:
        """Lines that the player could type to hear something new."""
        return self._idle_game().suggestions()

    def belief(self, character: str, claim: str) -> str | None:
        """The version of a claim that the character believes, if any."""
        return self._idle_game().belief(character, claim)

    def sources(self, character: str, topic: str) -> tuple[str, ...]:
        """Who first told the character, who told them, and so on back to whoever began it."""
        return self._idle_game().sources(character, topic)

    def why(self) -> str:
        """How the last line was read and what each layer decided, for people to read."""
        return self._idle_game().why()

    def undo(self) -> bool:
        """Takes back the last turn. False if there is none."""
        return self._idle_game().undo()

    def save(self) -> str:
        """The whole game as JSON."""
        return self._idle_game().save()

    def _idle_game(self) -> Game:
        """The game, unless the caller is one of its own host functions."""
        self._game.context.host.refuse_reentry()
        return self._game
