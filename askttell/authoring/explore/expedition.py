"""What searching and shortening share: the engine, the goals, and what is known of each."""

from collections.abc import Callable

from askttell.authoring.explore import proofs
from askttell.authoring.explore.driver import Driver
from askttell.authoring.explore.findings import (
    ENDINGS,
    REACHED,
    UNKNOWN,
    UNREACHABLE,
    Findings,
    Goal,
    GoalResult,
    goals_of,
)
from askttell.authoring.explore.relevance import Relevance
from askttell.authoring.explore.steering.view import View
from askttell.authoring.explore.sweep import Sweep, Sweeps
from askttell.authoring.index import Index
from askttell.story.model import Story

_WANTS_TO_A_MOVE = 50
"""Weighing about so many wants takes as long as playing a move."""


class Expedition:
    """The state of one run of `explore`. `tick` runs between steps, and raises to stop it."""

    def __init__(self, story: Story, tick: Callable[[], None]) -> None:
        self.story, self.tick = story, tick
        self.goals = goals_of(story.derived(Index))
        self.driver = Driver(story, tick)
        self.view, self.sweeps = View(self.driver.game), Sweeps(self.driver)
        self.routes, self.reasons = self.driver.logbook.routes, proofs.evident(story)
        self._by_goal: dict[Goal | None, Sweep] = {}
        self.driver.start()

    def effort(self) -> int:
        """The work done so far, counted in moves."""
        played = self.driver.moves_played + self.driver.logbook.lines_typed
        return played + self.view.wants_weighed // _WANTS_TO_A_MOVE

    def is_open(self, goal: Goal) -> bool:
        return goal not in self.routes and goal not in self.reasons

    def open_goals(self) -> list[Goal]:
        """Endings first, since the way to one passes many rules."""
        return sorted(filter(self.is_open, self.goals), key=lambda goal: goal.kind != ENDINGS)

    def sweep_for(self, goal: Goal | None) -> Sweep:
        """The sweep over what matters to the goal or, with None, to all goals together."""
        if goal not in self._by_goal:
            relevance = Relevance(self.story, [goal] if goal else self.goals)
            self._by_goal[goal] = self.sweeps.over(relevance)
        return self._by_goal[goal]

    def findings(self) -> Findings:
        return {goal: self._finding(goal) for goal in self.goals}

    def _finding(self, goal: Goal) -> GoalResult:
        if route := self.routes.get(goal):
            return GoalResult(REACHED, route.inputs, route.seed)
        if goal in self.reasons:
            return GoalResult(UNREACHABLE, reason=self.reasons[goal])
        return GoalResult(UNKNOWN)
