"""Tries every move that bears on a goal, shortest ways first, merging states that are alike."""

from collections import deque
from collections.abc import Hashable, Iterable
from functools import cached_property

from askttell.authoring.explore.choices import Choices
from askttell.authoring.explore.driver import Driver, Point
from askttell.authoring.explore.findings import ENDINGS, Goal, steps_to
from askttell.authoring.explore.fingerprint import fingerprint
from askttell.authoring.explore.moves import Move
from askttell.authoring.explore.relevance import Relevance

_MOST_STATES = 100_000
"""Keeps memory within a few hundred megabytes."""


class Sweep:
    """A breadth-first search, which can be run a few moves at a time."""

    def __init__(self, driver: Driver, relevance: Relevance) -> None:
        self._driver, self.relevance = driver, relevance
        self.fingerprint = fingerprint(relevance.index, relevance.read)
        start = driver.start()
        driver.go_back(start)
        self._seen = {self.fingerprint(driver.state)}
        self._frontier: deque[tuple[int, Point]] = deque([(0, start)])
        self.met: set[Goal] = set()
        self.stray_endings: dict[Goal, None] = {}
        """Endings that cut play short, for reasons that merged states may not share."""
        self._whole = not driver.game.ended

    @cached_property
    def choices(self) -> Choices:
        return Choices(self.relevance)

    @property
    def states(self) -> int:
        return len(self._seen)

    @property
    def is_proof(self) -> bool:
        """Whether the search is complete, so that any goal that it has not met is unreachable."""
        exact = self.relevance.thorough and self._whole and not self.stray_endings
        return exact and not self._frontier and self.relevance.is_finite

    def run(self, goal: Goal, moves: int) -> bool:
        """Searches for so many more moves. False once there is no shorter route left to find."""
        driver = self._driver
        limit = driver.moves_played + moves
        while self._frontier and driver.logbook.improves(goal, self._frontier[0][0] + 1):
            if driver.moves_played >= limit:
                return True
            depth, point = self._frontier[0]
            driver.go_back(point)
            self._expand(depth, point, self.choices.at(driver.state))
            self._frontier.popleft()  # Not before, in case the time runs out part of the way.
            driver.write_up()
            if self.states > _MOST_STATES:
                self._frontier.clear()
                self._whole = False
        return False

    def _expand(self, depth: int, point: Point, moves: Iterable[Move]) -> None:
        driver = self._driver
        for move in moves:
            driver.go_back(point)
            played = driver.play(move, just_so=self.relevance.thorough)
            self._whole &= not driver.faulted
            self.met.update(driver.met)
            if driver.game.ended:
                self._note_endings()
            elif played and (key := self.fingerprint(driver.state)) not in self._seen:
                self._seen.add(key)
                self._frontier.append((depth + 1, driver.here()))

    def _note_endings(self) -> None:
        for goal in self._driver.met:
            if goal.kind == ENDINGS and not self.relevance.steps.issuperset(
                steps_to(self._driver.index, goal)
            ):
                self.stray_endings[goal] = None


class Sweeps:
    """A cache of sweeps, so that goals with the same relevance share one."""

    def __init__(self, driver: Driver) -> None:
        self._driver = driver
        self._sweeps: dict[Hashable, Sweep] = {}

    def over(self, relevance: Relevance) -> Sweep:
        key = frozenset(relevance.steps), frozenset(relevance.read.items()), relevance.thorough
        if key not in self._sweeps:
            self._sweeps[key] = Sweep(self._driver, relevance)
        return self._sweeps[key]
