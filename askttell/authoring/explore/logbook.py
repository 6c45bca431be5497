"""The shortest route found to each goal. A route is kept only once it has replayed in a
new game.
"""

from collections.abc import Sequence
from typing import NamedTuple

from askttell.authoring.explore.findings import ENDINGS, RULES, UNNAMED, Goal
from askttell.authoring.explore.moves import Move, Typist
from askttell.play.game import Game
from askttell.play.turn import Turn
from askttell.story.model import Story


class Route(NamedTuple):
    seed: int
    moves: tuple[Move, ...]
    inputs: tuple[str, ...]


def goals_met(turn: Turn) -> list[Goal]:
    met = [Goal(RULES, id) for id in turn.rules]
    return [*met, Goal(ENDINGS, turn.ending or UNNAMED)] if turn.ended else met


class Logbook:
    def __init__(self, story: Story) -> None:
        self._story, self._typist = story, Typist(story)
        self.routes: dict[Goal, Route] = {}
        self.untypable: set[tuple[Move, str | None]] = set()
        """Moves for which no line has ever been found, each with whom the player was talking to."""
        self.lines_typed = 0

    def improves(self, goal: Goal, length: int) -> bool:
        known = self.routes.get(goal)
        return known is None or length < len(known.moves)

    def enter(self, seed: int, moves: Sequence[Move]) -> None:
        """Types the moves into a new game, and keeps whatever they reach sooner than before."""
        game = Game(self._story, seed)
        inputs: list[str] = []
        self._keep(game.opening, seed, moves, inputs)
        for move in moves:
            if game.ended:
                return
            typed = self._typist.line(move, game)
            if typed is None:
                if not self._typist.has_typed(move):
                    self.untypable.add((move, game.state.now.talking_to))
                return
            line, reading = typed
            inputs.append(line)
            self.lines_typed += 1
            # For a single command, `say` would only read the line again and perform it.
            is_single = not (reading.rest or reading.takes_back)
            turn = game.perform(reading, line=line) if is_single else game.say(line)
            self._keep(turn, seed, moves, inputs)

    def _keep(self, turn: Turn, seed: int, moves: Sequence[Move], inputs: list[str]) -> None:
        for goal in goals_met(turn):
            if self.improves(goal, len(inputs)):
                self.routes[goal] = Route(seed, tuple(moves[: len(inputs)]), tuple(inputs))
