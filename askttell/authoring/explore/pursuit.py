"""Goes after one goal: follows the plan, plans again after each errand, and backs out of traps."""

import heapq
import math
from collections import Counter
from collections.abc import Callable, Hashable
from itertools import count
from random import Random

from askttell.authoring.explore.driver import Driver, Point
from askttell.authoring.explore.findings import Goal
from askttell.authoring.explore.steering.firing import goal_met
from askttell.authoring.explore.steering.plan import Plan, Weigh, plan_for
from askttell.authoring.explore.steering.view import View
from askttell.authoring.explore.steering.ways import Errand, Want
from askttell.state.state import State

_PATIENCE = 6
"""Errands to follow with no headway, before looking elsewhere."""
_OTHER_ERRANDS = 12


def run_errand(driver: Driver, view: View, errand: Errand) -> bool:
    """False if nothing could be done."""
    game, began = driver.game, driver.game.turn_number
    # Someone who keeps walking off is followed, though not for ever.
    for _ in range(2 * len(driver.story.places) if errand.where else 0):
        step = None if game.ended else view.step_toward(errand.where or "")
        if not step or not driver.play(step):
            break
    for _ in range(errand.times):
        if game.ended or not errand.move or not driver.play(errand.move):
            break
    return game.turn_number > began


def distance(driver: Driver, view: View, goal: Goal, point: Point) -> float:
    driver.go_back(point)
    return plan_for(view, (goal_met, goal)).distance


class Pursuit:
    """One attempt. With `rng`, it strays from the cheapest plan, so that attempts differ."""

    def __init__(
        self,
        driver: Driver,
        view: View,
        goal: Goal,
        likeness: Callable[[State], Hashable],
        rng: Random | None = None,
    ) -> None:
        self._driver, self._view, self._goal, self._likeness = driver, view, goal, likeness
        self._rng, self._weigh = rng, _whims(rng) if rng else None
        self._seen: set[Hashable] = set()
        self._untried: list[tuple[float, int, Point, Errand, float]] = []
        self._order = count()
        self._fruitless: Counter[Errand] = Counter()
        self._plans_left = self._allowance = 0
        self.least = math.inf
        self.nearest: Point | None = None
        """Where the goal seemed closest."""

    def run(self, start: Point, plans: int) -> bool:
        """Gives up after so many plans in a row that bring the goal no closer."""
        self._plans_left = self._allowance = plans
        self._driver.go_back(start)
        self._follow(None, math.inf)
        while self._untried and self._plans_left > 0 and not self._is_reached():
            *_, point, errand, before = heapq.heappop(self._untried)
            self._driver.go_back(point)
            self._follow(errand, before)
        return self._is_reached()

    def _is_reached(self) -> bool:
        self._driver.write_up(self._goal)
        return self._goal in self._driver.logbook.routes

    def _follow(self, errand: Errand | None, before: float) -> None:
        driver, least, patience = self._driver, before, _PATIENCE
        while not errand or run_errand(driver, self._view, errand):
            if driver.game.ended or self._is_reached() or not (plan := self._plan()):
                return
            if errand and plan.distance >= before:
                self._fruitless[errand] += 1
            patience = _PATIENCE if plan.distance < least else patience - 1
            least, before = min(least, plan.distance), plan.distance
            errand = self._branch(plan, going_on=patience > 0 and self._plans_left > 0)
            if errand is None:
                return

    def _plan(self) -> Plan | None:
        """None for a state that has been seen, or from which the goal is lost."""
        key = self._likeness(self._driver.state)
        if key in self._seen:
            return None
        self._seen.add(key)
        self._plans_left -= 1
        plan = plan_for(self._view, (goal_met, self._goal), self._weigh)
        if plan.distance < self.least:
            self.least, self.nearest = plan.distance, self._driver.here()
            self._plans_left = self._allowance
        return plan if math.isfinite(plan.distance) else None

    def _branch(self, plan: Plan, going_on: bool) -> Errand | None:
        """Keeps the errands for later, but for the one to run now."""
        errands, others = plan.errands, plan.others
        if self._rng:
            self._rng.shuffle(others)
            if self._rng.random() < 0.5:
                self._rng.shuffle(errands)
        errands.sort(key=self._fruitless.__getitem__)
        others.sort(key=self._fruitless.__getitem__)
        chosen = errands.pop(0) if errands and going_on else None
        point = self._driver.here()
        for penalty, group in ((0, errands), (2, others[:_OTHER_ERRANDS])):
            for errand in group:
                rank = plan.distance + penalty + self._fruitless[errand]
                heapq.heappush(
                    self._untried, (rank, next(self._order), point, errand, plan.distance)
                )
        return chosen


def _whims(rng: Random) -> Weigh:
    weights: dict[tuple[Want, int], float] = {}
    spread = rng.choice((0, 1, 2, 4))

    def weigh(want: Want, nth: int) -> float:
        if (want, nth) not in weights:
            weights[want, nth] = 2 ** (spread * rng.random())
        return weights[want, nth]

    return weigh
