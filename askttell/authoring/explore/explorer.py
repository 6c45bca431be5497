"""Shares the time out between the goals, and between the ways of searching."""

import contextlib
import time
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from askttell.authoring.explore import proofs
from askttell.authoring.explore.choices import Choices
from askttell.authoring.explore.deeds import Deeds
from askttell.authoring.explore.driver import Driver, Point
from askttell.authoring.explore.findings import (
    ENDINGS,
    REACHED,
    UNKNOWN,
    UNREACHABLE,
    Finding,
    Findings,
    Goal,
)
from askttell.authoring.explore.likeness import Part, likeness
from askttell.authoring.explore.pursuit import Pursuit, distance
from askttell.authoring.explore.relevance import Relevance
from askttell.authoring.explore.steering.view import View
from askttell.authoring.explore.sweep import Sweep
from askttell.authoring.explore.trimming import Trimming
from askttell.authoring.explore.wandering import Wanderer
from askttell.story.model import Story

Report = Callable[[float, str], None]
"""Takes the share that is done, and some words."""

# Effort is counted in moves and plans, so that a run which ends in time is the same everywhere.
_FIRST_PLANS = 12
_WALK, _WANTS_TO_A_MOVE = 20, 60
_TRIMMING_MOVES = 30_000
_SWEEPING_MOVES = (100, 1_000, 8_000, 30_000)
_ALL_SWEEPING_MOVES = 60_000
_SEARCHING_SHARE = 0.8
"""Of the time. What is left over goes to shortening what has been found."""


class _OutOfTime(Exception):
    pass


class _Bearing(NamedTuple):
    relevance: Relevance
    likeness: Part
    choices: Choices


def explore(story: Story, seconds: float, report: Report | None = None) -> Findings:
    """Every rule, then every ending, in the order written."""
    return _Explorer(story, seconds, report or (lambda share, words: None)).run()


class _Explorer:
    def __init__(self, story: Story, seconds: float, report: Report) -> None:
        self._story, self._seconds, self._report = story, seconds, report
        self._began, self._deadline = time.monotonic(), 0.0
        self._goals = story.derived(Deeds).goals
        self._driver = Driver(story, self._tick)
        self._view = View(self._driver.game)
        self._routes = self._driver.logbook.routes
        self._reasons = proofs.evident(story)
        self._bearings: dict[Goal, _Bearing] = {}
        self._proofs: dict[Goal, proofs.Exhaustion] = {}
        self._rng = Random(0)
        self._wanderer = Wanderer(self._driver, self._view, self._is_open, self._rng)
        self._doing = ""

    def run(self) -> Findings:
        self._driver.start()
        for doing, work, share in (
            ("searching", self._search, _SEARCHING_SHARE),
            ("shortening", self._shorten, 0.9),
            ("searching", self._search, 0.97),
        ):
            self._doing, self._deadline = doing, self._began + self._seconds * share
            with contextlib.suppress(_OutOfTime):
                work()
            self._driver.write_up()
        return {goal: self._finding(goal) for goal in self._goals}

    def _finding(self, goal: Goal) -> Finding:
        if route := self._routes.get(goal):
            return Finding(REACHED, route.inputs, route.seed)
        if goal in self._reasons:
            return Finding(UNREACHABLE, reason=self._reasons[goal])
        return Finding(UNKNOWN)

    def _tick(self) -> None:
        if time.monotonic() > self._deadline:
            raise _OutOfTime
        if self._driver.moves_played % 64 == 0:
            reached, total = len(self._routes), len(self._goals)
            words = f"Reached {reached} of {total} rules and endings; {self._doing}."
            self._report((reached + len(self._reasons)) / max(total, 1), words)

    def _is_open(self, goal: Goal) -> bool:
        return goal not in self._routes and goal not in self._reasons

    def _search(self) -> None:
        round = 0
        while goals := list(filter(self._is_open, self._goals)):
            for goal in sorted(goals, key=lambda goal: goal.kind != ENDINGS):
                if self._is_open(goal):
                    self._tick()
                    self._attempt(goal, round)
                    self._driver.write_up()
            round += 1

    def _bearing(self, goal: Goal) -> _Bearing:
        if goal not in self._bearings:
            relevance = Relevance(self._story, [goal])
            self._bearings[goal] = _Bearing(relevance, likeness(relevance), Choices(relevance))
        return self._bearings[goal]

    def _attempt(self, goal: Goal, round: int) -> None:
        driver, rng, bearing = self._driver, self._rng, self._bearing(goal)
        pursuit = Pursuit(driver, self._view, goal, bearing.likeness, rng if round else None)
        # Mostly short attempts, and now and then a much longer one.
        effort = (round + 1) & -(round + 1)
        start, weighed = self._starting_point(goal, round), self._view.wants_weighed
        if pursuit.run(start, _FIRST_PLANS * effort * (2 if round else 1)):
            return
        # Where plans are dear and fail, chance gets as much effort as they had.
        moves = (self._view.wants_weighed - weighed) // _WANTS_TO_A_MOVE + _WALK
        for _ in range(moves // _WALK):
            if self._is_open(goal):
                origins = [start, pursuit.nearest or start, *self._some_landmarks(1)]
                self._wanderer.wander(
                    bearing.choices, rng.choice(origins), _WALK * rng.randint(1, 2)
                )
                driver.write_up()
        if round and self._is_open(goal):
            if goal not in self._proofs:
                self._proofs[goal] = proofs.Exhaustion(driver, goal, bearing.relevance)
            if reason := self._proofs[goal].run(300 * effort):
                self._reasons[goal] = reason

    def _starting_point(self, goal: Goal, round: int) -> Point:
        driver, rng, bearing = self._driver, self._rng, self._bearing(goal)
        start = driver.start(round if ("luck",) in bearing.relevance.read else 0)
        kind = rng.randrange(4) if round > 1 else 0
        if kind == 1:
            return self._wanderer.wander(bearing.choices, start, rng.randrange(1, 12))
        if kind == 2 and (some := self._some_landmarks(8)):
            return min(some, key=lambda point: distance(driver, self._view, goal, point))
        return start

    def _some_landmarks(self, most: int) -> list[Point]:
        landmarks = list(self._driver.landmarks.values())
        return self._rng.sample(landmarks, min(len(landmarks), most))

    def _shorten(self) -> None:
        driver = self._driver
        goals = [goal for goal in reversed(self._goals) if goal in self._routes]
        for goal in goals:
            Trimming(driver, self._view, goal).run(_TRIMMING_MOVES)
        goals.sort(key=lambda goal: len(self._routes[goal].moves))
        limit = driver.moves_played + _ALL_SWEEPING_MOVES
        sweeps: dict[Goal, Sweep] = {}
        for moves in _SWEEPING_MOVES:
            for goal in list(goals):
                if driver.moves_played > limit:
                    return
                if len(self._routes[goal].moves) > 1:
                    if goal not in sweeps:
                        sweeps[goal] = Sweep(driver, self._bearing(goal).relevance)
                    if sweeps[goal].run(goal, moves):
                        continue
                goals.remove(goal)
                sweeps.pop(goal, None)
