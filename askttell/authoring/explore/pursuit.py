"""Goes after one goal: follows the plan, plans again after each errand, and backs out of traps."""

import heapq
import math
from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from itertools import count
from random import Random

from askttell.authoring.explore.driver import Driver, Point
from askttell.authoring.explore.findings import RULES, Goal
from askttell.authoring.explore.moves import WAIT
from askttell.authoring.explore.steering.firing import goal_met
from askttell.authoring.explore.steering.plan import Plan, Weigh, plan_for
from askttell.authoring.explore.steering.view import View
from askttell.authoring.explore.steering.ways import DONE, Errand, Want
from askttell.state.state import State
from askttell.story.names import PLAYER

_PATIENCE = 6
"""Errands to follow with no headway, before looking elsewhere."""
_OTHER_ERRANDS = 12
_NEAR = 8
_LARGE_PLAN = 1_000


def run_errand(driver: Driver, view: View, errand: Errand) -> bool:
    """Walks to the errand's place and makes its move. False if no turn passed."""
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


def plan_at(driver: Driver, view: View, goal: Goal, point: Point) -> Plan:
    driver.go_back(point)
    return plan_for(view, (goal_met, goal))


def head_start(driver: Driver, view: View, goal: Goal) -> Point:
    """Where to search from: the opening, or a point at which a rule that the goal needs fired."""
    start = driver.start()
    plan = plan_at(driver, view, goal, start)
    if plan.distance <= _NEAR:
        return start
    rules = [want[1].rule for want in plan.wants if want[0] == DONE]
    needed = [Goal(RULES, rule.id) for rule in rules if rule]
    known = [each for each in dict.fromkeys(needed) if each in driver.landmarks]
    points = sorted((driver.landmarks[each] for each in known), key=lambda point: -point.turn)
    choices = [(plan.distance, start)]
    choices += [(plan_at(driver, view, goal, each).distance, each) for each in points[:3]]
    return min(choices, key=lambda choice: choice[0])[1]


@dataclass
class Lessons:
    """What dead ends have taught, for later attempts."""

    harm: Counter[Errand] = field(default_factory=Counter)
    """Errands to put off."""
    urgency: Counter[Want] = field(default_factory=Counter)
    """Wants to see to while there is still time."""


class Pursuit:
    """One attempt at a first way to the goal, or a shorter one.

    With `rng`, it strays from the cheapest plan, so that attempts differ.
    """

    def __init__(
        self,
        driver: Driver,
        view: View,
        goal: Goal,
        fingerprint: Callable[[State], Hashable],
        lessons: Lessons,
        rng: Random | None = None,
    ) -> None:
        self._driver, self._view, self._goal, self._fingerprint = driver, view, goal, fingerprint
        self._lessons, self._rng, self._weigh = lessons, rng, _whims(rng) if rng else None
        self._thrifty = not lessons.urgency or bool(rng and rng.random() < 0.25)
        """Does what can be done on the spot first, which saves walking but may lose chances."""
        self._seen: set[Hashable] = set()
        self._untried: list[tuple[float, int, Point, Errand, Plan]] = []
        self._known = driver.logbook.routes.get(goal)
        self._order = count()
        self._fruitless: Counter[Errand] = Counter()
        self._plans_left = self._allowance = 0.0
        self._least = math.inf
        self.nearest: Point | None = None
        """Where the goal seemed closest."""

    def run(self, start: Point, plans: int) -> bool:
        """Gives up after so many plans in a row that bring the goal no closer."""
        self._plans_left = self._allowance = plans
        self._driver.go_back(start)
        if not self._driver.game.ended and (plan := self._new_plan()):
            self._branch(plan, going_on=False)
        while self._untried and self._plans_left > 0 and not self._is_reached():
            *_, point, errand, plan = heapq.heappop(self._untried)
            self._driver.go_back(point)
            self._follow(errand, plan)
        return self._is_reached()

    def _is_reached(self) -> bool:
        self._driver.write_up(self._goal)
        return self._driver.logbook.routes.get(self._goal) is not self._known

    def _follow(self, errand: Errand | None, before: Plan) -> None:
        least, patience = before.distance, _PATIENCE
        while errand and (plan := self._after(errand, before)):
            if plan.distance < least:
                patience = _PATIENCE
            elif plan.distance < before.distance:
                # Making good a setback counts for less than going nowhere.
                self._plans_left += 0.75
            else:
                patience -= 1
            least, before = min(least, plan.distance), plan
            errand = self._branch(plan, going_on=patience > 0 and self._plans_left > 0)

    def _after(self, errand: Errand, before: Plan) -> Plan | None:
        """Runs the errand and plans again. None at the goal, a dead end or a state already seen."""
        if not run_errand(self._driver, self._view, errand) or self._is_reached():
            return None
        game = self._driver.game
        can_go_on = not game.ended and self._driver.logbook.improves(
            self._goal, game.turn_number + 1
        )
        plan = self._new_plan() if can_go_on else None
        if plan is None or plan.distance >= before.distance:
            self._fruitless[errand] += 1
        if plan and math.isinf(plan.distance):
            lost = set(plan.wants)
            steps = [want for want in before.wants if want[0] == DONE and want in lost]
            self._lessons.harm[errand] += 1
            self._lessons.urgency.update(steps[-1:])
            return None
        return plan

    def _new_plan(self) -> Plan | None:
        """A plan from the present state; None if that state has been seen."""
        key = self._fingerprint(self._driver.state)
        if key in self._seen:
            return None
        self._seen.add(key)
        weighed = self._view.wants_weighed
        plan = plan_for(self._view, (goal_met, self._goal), self._weigh, self._lessons.urgency)
        is_dead_end = math.isinf(plan.distance)  # To show that, it has weighed every want.
        self._plans_left -= 1 + is_dead_end * (self._view.wants_weighed - weighed) // _LARGE_PLAN
        if plan.distance < self._least:
            self._least, self.nearest = plan.distance, self._driver.here()
            self._plans_left = self._allowance
        return plan

    def _is_out_of_the_way(self, errand: Errand) -> bool:
        is_here = errand.where and self._driver.state.together(PLAYER, errand.where)
        return not is_here or errand.move in (None, WAIT)

    def _doubt(self, errand: Errand) -> int:
        return self._fruitless[errand] + self._lessons.harm[errand]

    def _branch(self, plan: Plan, going_on: bool) -> Errand | None:
        """Picks the errand to run now, and queues the others for backtracking."""
        errands, others = plan.errands, plan.others
        if self._rng:
            self._rng.shuffle(others)
            if self._rng.random() < 0.2:
                self._rng.shuffle(errands)
        if self._thrifty:
            errands.sort(key=self._is_out_of_the_way)
        errands.sort(key=self._doubt)
        others.sort(key=self._doubt)
        chosen = errands.pop(0) if errands and going_on else None
        point = self._driver.here()
        for penalty, group in ((0, errands), (2, others[:_OTHER_ERRANDS])):
            for errand in group:
                rank = plan.distance + penalty + self._fruitless[errand]
                heapq.heappush(self._untried, (rank, next(self._order), point, errand, plan))
        return chosen


def _whims(rng: Random) -> Weigh:
    weights: dict[tuple[Want, int], float] = {}
    spread = rng.choice((0, 1, 2, 4))

    def weigh(want: Want, nth: int) -> float:
        if (want, nth) not in weights:
            weights[want, nth] = 2 ** (spread * rng.random())
        return weights[want, nth]

    return weigh
