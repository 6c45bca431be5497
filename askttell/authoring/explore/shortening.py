"""Shortens the ways that have been found, within a fixed allowance of effort."""

from collections.abc import Callable
from random import Random

from askttell.authoring.explore.expedition import Expedition
from askttell.authoring.explore.findings import ENDINGS, Goal
from askttell.authoring.explore.pursuit import Lessons, Pursuit
from askttell.authoring.explore.trimming import Trimming

_OTHER_PLANS, _PLANS = 8, 4


class Shortening:
    """Runs each stage of shortening in turn. If it is interrupted, `run` resumes it."""

    def __init__(self, expedition: Expedition) -> None:
        self._expedition, self._driver, self._view = expedition, expedition.driver, expedition.view
        self._routes = expedition.routes
        self._shortest: set[Goal] = set()
        self._done: set[tuple[int, Goal]] = set()
        # Each stage: its work on one goal, and the moves allowed for one goal and for all.
        self._stages: list[tuple[Callable[[Goal, int], None], int, int]] = [
            (self._sweep, 100, 3_000),
            (self._plan_afresh, 10_000, 10_000),
            (self._trim, 4_000, 15_000),
            (self._sweep, 1_000, 15_000),
            (self._sweep, 20_000, 25_000),
        ]
        self._spent = [0] * len(self._stages)

    def run(self) -> None:
        for stage, (work, each, allowance) in enumerate(self._stages):
            goals = sorted(self._routes, key=lambda goal: len(self._routes[goal].moves))
            if work != self._sweep:  # A sweep is of use only on short ways.
                goals.sort(key=lambda goal: goal.kind != ENDINGS)
            for goal in goals:
                left = allowance - self._spent[stage]
                is_done = goal in self._shortest or (stage, goal) in self._done
                if left > 0 and not is_done and len(self._routes[goal].moves) > 1:
                    before = self._expedition.effort()
                    self._expedition.tick()
                    work(goal, min(each, left))
                    self._done.add((stage, goal))
                    self._spent[stage] += self._expedition.effort() - before

    def _plan_afresh(self, goal: Goal, moves: int) -> None:
        """Plans for this goal alone, since its route may have been found on the way to another."""
        fingerprint = self._expedition.sweep_for(None).fingerprint
        start = self._driver.start(self._routes[goal].seed)
        lessons, limit = Lessons(), self._expedition.effort() + moves
        for rng in [None, *[Random(0)] * _OTHER_PLANS * (goal.kind == ENDINGS)]:
            if self._expedition.effort() >= limit:
                break
            Pursuit(self._driver, self._view, goal, fingerprint, lessons, rng).run(start, _PLANS)
            self._driver.write_up()

    def _trim(self, goal: Goal, moves: int) -> None:
        Trimming(self._driver, self._view, goal).run(moves)

    def _sweep(self, goal: Goal, moves: int) -> None:
        if not self._expedition.sweep_for(goal).run(goal, moves):
            self._shortest.add(goal)
