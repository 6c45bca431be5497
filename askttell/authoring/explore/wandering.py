"""Play at random, for what no plan foresees, and pick up whatever lies one line away."""

from collections.abc import Callable, Hashable
from random import Random

from askttell.authoring.explore.choices import Choices
from askttell.authoring.explore.driver import Driver, Point
from askttell.authoring.explore.findings import RULES, Goal
from askttell.authoring.explore.fingerprint import Fingerprint
from askttell.authoring.explore.moves import WAIT, Move
from askttell.authoring.explore.steering.firing import openings
from askttell.authoring.explore.steering.view import Probe, View
from askttell.authoring.explore.steering.ways import LONGEST_WAIT
from askttell.story.names import NARRATOR, PLAYER

_Chance = tuple[Goal, Move, list[Probe]]


class Wanderer:
    def __init__(
        self, driver: Driver, view: View, is_open: Callable[[Goal], bool], rng: Random
    ) -> None:
        self._driver, self._view, self._is_open, self._rng = driver, view, is_open, rng
        self._chances: dict[str, list[_Chance]] = {}

    def wander(self, choices: Choices, start: Point, moves: int) -> Point:
        """Plays random moves. Gives the last point at which the story had not ended."""
        driver, rng = self._driver, self._rng
        idleness, restlessness = rng.choice((0, 0.2, 0.9)), rng.choice((0.05, 0.3))
        point, move = start, WAIT
        for _ in range(moves):
            self._glean(point)
            if rng.random() < idleness:
                move = WAIT
            elif rng.random() < 0.75:  # Or else the same again, which is what memory notices.
                possible = choices.at(driver.state)
                handling = [each for each in possible if each.listener is None]
                move = rng.choice(handling if rng.random() < restlessness else possible)
            if driver.play(move) and not driver.game.ended:
                point = driver.here()
        return point

    def idle(self, start: Point, fingerprint: Fingerprint) -> None:
        """Only waits, until the story ends or comes round again. No plan is needed for that."""
        driver, seen = self._driver, set[Hashable]()
        driver.go_back(start)
        while len(seen) < LONGEST_WAIT and not driver.game.ended:
            if (key := fingerprint(driver.state)) in seen or not driver.play(WAIT):
                break
            seen.add(key)
        driver.write_up()

    def _glean(self, point: Point) -> None:
        """Tries the line for each rule, not yet reached, whose conditions hold here."""
        driver, view, state = self._driver, self._view, self._driver.state
        driver.go_back(point)
        with view.next_turn():
            moves = [
                move
                for owner in (*state.characters_in(state.positions[PLAYER]), NARRATOR)
                for goal, move, terms in self._chances_with(owner)
                if goal not in driver.landmarks and all(map(view.value, terms))
            ]
        for move in self._rng.sample(moves, min(len(moves), 3)):
            driver.play(move)
            driver.go_back(point)

    def _chances_with(self, owner: str) -> list[_Chance]:
        view = self._view
        if owner not in self._chances:
            self._chances[owner] = [
                (goal, move, [view.probe(term, setting) for term in rule.when.terms])
                for rule in view.story.owners[owner].rules
                if self._is_open(goal := Goal(RULES, rule.id))
                for setting, way in openings(view, rule)
                if way.errand and (move := setting.move)
            ]
        return [chance for chance in self._chances[owner] if self._is_open(chance[0])]
