"""Divides the time between finding routes and shortening them.

Within each phase, effort is counted in moves and plans, so a run that finishes in time gives the
same result on any machine.
"""

import contextlib
import gc
import time
from collections.abc import Callable

from askttell.authoring.explore.expedition import Expedition
from askttell.authoring.explore.findings import Findings
from askttell.authoring.explore.searching import Search
from askttell.authoring.explore.shortening import Shortening
from askttell.story.model import Story

OnProgress = Callable[[float, str], None]
"""Takes the share of the goals that is settled, and some words."""

# Shares of the time.
_FIRST_SEARCH, _AFTER_A_FIND, _SHORTENING, _ALL_SEARCHING, _ALL = 0.5, 0.2, 0.2, 0.87, 0.92


class _OutOfTime(Exception):
    pass


def explore(story: Story, seconds: float, report: OnProgress | None = None) -> Findings:
    """A result for every rule and then every ending, in the order written."""
    thresholds = gc.get_threshold()
    # Plans are many small objects with no cycles, and looking for some takes a third of the time.
    gc.set_threshold(200_000, *thresholds[1:])
    try:
        return _Explorer(story, seconds, report or (lambda share, words: None)).run()
    finally:
        gc.set_threshold(*thresholds)


class _Explorer:
    def __init__(self, story: Story, seconds: float, report: OnProgress) -> None:
        self._began, self._seconds, self._report = time.monotonic(), max(seconds, 1e-9), report
        self._expedition = Expedition(story, self._tick)
        self._doing, self._until, self._settled = "", 0.0, 0

    def run(self) -> Findings:
        search, shortening = Search(self._expedition), Shortening(self._expedition)
        self._spend("searching", search.run, _FIRST_SEARCH)
        if self._expedition.open_goals():
            until = min(self._elapsed() + _SHORTENING, _ALL_SEARCHING)
            self._spend("shortening", shortening.run, until)
            self._spend("searching", search.run, _ALL_SEARCHING)
        self._spend("shortening", shortening.run, _ALL)
        return self._expedition.findings()

    def _spend(self, doing: str, work: Callable[[], None], until: float) -> None:
        self._doing, self._until, self._settled = doing, until, -1
        with contextlib.suppress(_OutOfTime):
            work()
        self._expedition.driver.write_up()

    def _elapsed(self) -> float:
        return (time.monotonic() - self._began) / self._seconds

    def _tick(self) -> None:
        expedition, elapsed = self._expedition, self._elapsed()
        if elapsed > self._until:
            raise _OutOfTime
        settled = len(expedition.routes) + len(expedition.reasons)
        if settled != self._settled or expedition.driver.moves_played % 64 == 0:
            if settled != self._settled and self._doing == "searching":
                self._until = max(self._until, min(elapsed + _AFTER_A_FIND, _ALL_SEARCHING))
            self._settled, total = settled, len(expedition.goals)
            words = f"Reached {len(expedition.routes)} of {total} rules and endings; {self._doing}."
            self._report(settled / total, words)
