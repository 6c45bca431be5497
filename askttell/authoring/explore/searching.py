"""Makes one attempt after another at each goal, until it is reached or proved out of reach."""

from collections import Counter
from random import Random

from askttell.authoring.explore.choices import Choices
from askttell.authoring.explore.driver import Point
from askttell.authoring.explore.expedition import Expedition
from askttell.authoring.explore.findings import ENDINGS, Goal
from askttell.authoring.explore.proofs import Exhaustion
from askttell.authoring.explore.pursuit import Lessons, Pursuit, head_start, plan_at
from askttell.authoring.explore.steering.ways import Want
from askttell.authoring.explore.wandering import Wanderer
from askttell.story import aspects

_PLANS, _SWEPT_MOVES, _WALK = 16, 500, 20
"""For the shortest attempt."""


class Search:
    def __init__(self, expedition: Expedition) -> None:
        self._expedition, self._driver, self._view = expedition, expedition.driver, expedition.view
        self._rng = Random(0)
        self._wanderer = Wanderer(self._driver, self._view, expedition.is_open, self._rng)
        self._attempts: Counter[Goal] = Counter()
        self._lessons: dict[Goal, Lessons] = {}
        self._urgency: Counter[Want] = Counter()
        self._proofs: dict[Goal, Exhaustion] = {}
        self._luck = 1.0

    def run(self) -> None:
        while goals := self._expedition.open_goals():
            for goal in sorted(goals, key=self._attempts.__getitem__):
                if self._expedition.is_open(goal):
                    self._expedition.tick()
                    self._attempts[goal] += 1
                    self._attempt(goal, self._attempts[goal])
                    self._driver.write_up()

    def _attempt(self, goal: Goal, nth: int) -> None:
        is_first = nth == 1
        sweep = self._expedition.sweep_for(None if is_first else goal)
        learnt = self._lessons.setdefault(goal, Lessons(urgency=self._urgency))
        lessons = learnt if nth % 4 else Lessons()  # A lesson may be wrong.
        rng = None if is_first else self._rng
        pursuit = Pursuit(self._driver, self._view, goal, sweep.fingerprint, lessons, rng)
        length = nth & -nth  # 1, 2, 1, 4, 1, 2, 1, 8: mostly short, and now and then much longer.
        start, before = self._starting_point(goal, nth), self._expedition.effort()
        if pursuit.run(start, _PLANS * length):
            return
        spent = self._expedition.effort() - before
        if is_first:  # A hard goal must not hold up the easy ones that have yet to be tried.
            spent = min(spent, _SWEPT_MOVES // 2)
        if nth == 2 or (goal.kind == ENDINGS and not nth % 4):
            fingerprint = self._expedition.sweep_for(goal).fingerprint
            self._wanderer.idle(pursuit.nearest or start if nth > 2 else start, fingerprint)
        self._wander(goal, sweep.choices, [start, pursuit.nearest or start], spent)
        if not is_first and self._expedition.is_open(goal):
            if goal not in self._proofs:
                self._proofs[goal] = Exhaustion(self._expedition.sweeps, goal, sweep.relevance)
            if reason := self._proofs[goal].run(_SWEPT_MOVES * length):
                self._expedition.reasons[goal] = reason

    def _starting_point(self, goal: Goal, nth: int) -> Point:
        driver, view, rng = self._driver, self._view, self._rng
        kind = rng.choice(("start", "start", "ahead", "astray", "landmark")) if nth > 2 else "start"
        if nth == 1 or kind == "ahead":
            return head_start(driver, view, goal)
        sweep = self._expedition.sweep_for(goal)
        start = driver.start(nth - 1 if (aspects.LUCK,) in sweep.relevance.read else 0)
        if kind == "astray":
            return self._wanderer.wander(sweep.choices, start, rng.randrange(1, 12))
        some = self._some_landmarks(8) if kind == "landmark" else []
        return min(some, key=lambda at: plan_at(driver, view, goal, at).distance, default=start)

    def _wander(self, goal: Goal, choices: Choices, origins: list[Point], moves: int) -> None:
        """Plays at random for up to `moves`; for fewer if that has lately found nothing."""
        rng, routes = self._rng, self._expedition.routes
        found = len(routes)
        for _ in range(1 + int(moves * self._luck) // _WALK):
            if self._expedition.is_open(goal):
                origin = rng.choice(origins + self._some_landmarks(1))
                self._wanderer.wander(choices, origin, _WALK * rng.randint(1, 2))
                self._driver.write_up()
        self._luck = 1 if len(routes) > found else max(self._luck * 0.7, 0.15)

    def _some_landmarks(self, most: int) -> list[Point]:
        landmarks = list(self._driver.landmarks.values())
        return self._rng.sample(landmarks, min(len(landmarks), most))
