"""Shortens a way that has been found, by leaving out whatever it can do without."""

from collections.abc import Iterator, Sequence

from askttell.authoring.explore.driver import Driver, Point
from askttell.authoring.explore.findings import Goal
from askttell.authoring.explore.moves import Move
from askttell.authoring.explore.steering.view import View
from askttell.story.names import PLAYER

TypedMove = tuple[str, Move]
"""A move other than walking, and the place where it is made. The walks are worked out anew."""


class Trimming:
    def __init__(self, driver: Driver, view: View, goal: Goal) -> None:
        self._driver, self._view, self._goal = driver, view, goal

    def run(self, moves: int) -> None:
        """Stops early once about so many moves have been played."""
        driver = self._driver
        limit = driver.moves_played + moves
        route = driver.logbook.routes[self._goal]
        start, length = driver.start(route.seed), len(route.moves)
        steps = list(self._steps(start, route.moves))
        if not self._play(start, steps, length):
            steps = [("", move) for move in route.moves]  # Here the very walk matters.
        for size in _sizes(len(steps)):
            point, at = start, 0
            while at + size < len(steps) and driver.moves_played < limit:
                # In a run of waits, leaving these out is the same as leaving out those before.
                is_tried = at and steps[at - size : at] == steps[at : at + size]
                if not is_tried and self._play(point, steps[at + size :], length):
                    del steps[at : at + size]
                    length = driver.game.turn_number
                else:
                    self._play(point, steps[at : at + size], length)
                    point, at = driver.here(), at + size
        driver.write_up()

    def _steps(self, start: Point, moves: Sequence[Move]) -> Iterator[TypedMove]:
        self._driver.go_back(start)
        for number, move in enumerate(moves, start=1):
            if move.verb != "go" or number == len(moves):
                yield self._driver.state.positions[PLAYER] or "", move
            self._driver.play(move)

    def _play(self, start: Point, steps: Sequence[TypedMove], longest: int) -> bool:
        """Whether these steps reach the goal within so many turns of the story's start."""
        driver = self._driver
        driver.go_back(start)
        for place, move in steps:
            walking = True
            while walking:
                walk = self._view.step_toward(place) if place else None
                if driver.game.ended or driver.game.turn_number >= longest:
                    return False
                if not driver.play(walk or move):
                    return False
                if self._goal in driver.met:
                    return True
                walking = walk is not None
        return False


def _sizes(steps: int) -> Iterator[int]:
    size = steps // 2
    while size > 2:
        yield size
        size //= 2
    yield from (2, 1, 1)
