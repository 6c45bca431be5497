"""Shortens the ways that have been found, within a fixed allowance of effort."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from askttell.authoring.explore.expedition import Expedition
from askttell.authoring.explore.findings import ENDINGS, Goal
from askttell.authoring.explore.pursuit import Lessons, Pursuit
from askttell.authoring.explore.trimming import Trimming

Order = Callable[[Goal], tuple[int, int]]

_OTHER_PLANS = 8
_PLANS, _TRIMMING_MOVES = 4, 4_000


class Shortening:
    """Runs each stage of shortening in turn. If it is interrupted, `run` resumes it."""

    def __init__(self, expedition: Expedition) -> None:
        self._expedition, self._driver, self._view = expedition, expedition.driver, expedition.view
        self._routes = expedition.routes
        self._shortest: set[Goal] = set()
        self._done: set[tuple[int, Goal]] = set()
        # Each stage: its work on one goal, the order of the goals, and moves allowed for all.
        self._stages: list[tuple[Callable[[Goal], None], Order, int]] = [
            (partial(self._sweep, 100), self._nearest_first, 3_000),
            (self._plan_afresh, self._endings_first, 10_000),
            (self._trim, self._endings_first, 15_000),
            (partial(self._sweep, 1_000), self._nearest_first, 15_000),
            (partial(self._sweep, 20_000), self._nearest_first, 25_000),
        ]
        self._spent = [0] * len(self._stages)

    def run(self) -> None:
        for stage, (work, order, allowance) in enumerate(self._stages):
            for goal in self._waiting(stage, order):
                if self._spent[stage] < allowance:
                    before = self._expedition.effort()
                    self._expedition.tick()
                    work(goal)
                    self._done.add((stage, goal))
                    self._spent[stage] += self._expedition.effort() - before

    def _waiting(self, stage: int, order: Order) -> Iterator[Goal]:
        for goal in sorted(self._routes, key=order):
            is_done = goal in self._shortest or (stage, goal) in self._done
            if not is_done and len(self._routes[goal].moves) > 1:
                yield goal

    def _nearest_first(self, goal: Goal) -> tuple[int, int]:
        return 0, len(self._routes[goal].moves)

    def _endings_first(self, goal: Goal) -> tuple[int, int]:
        return goal.kind != ENDINGS, len(self._routes[goal].moves)

    def _plan_afresh(self, goal: Goal) -> None:
        """Plans for this goal alone, since its route may have been found on the way to another."""
        fingerprint = self._expedition.bearing(None).fingerprint
        start = self._driver.start(self._routes[goal].seed)
        lessons = Lessons()
        for rng in [None, *[Random(0)] * _OTHER_PLANS * (goal.kind == ENDINGS)]:
            Pursuit(self._driver, self._view, goal, fingerprint, lessons, rng).run(start, _PLANS)
            self._driver.write_up()

    def _trim(self, goal: Goal) -> None:
        Trimming(self._driver, self._view, goal).run(_TRIMMING_MOVES)

    def _sweep(self, moves: int, goal: Goal) -> None:
        expedition = self._expedition
        if not expedition.sweeps.over(expedition.bearing(goal).relevance).run(goal, moves):
            self._shortest.add(goal)
