"""A queue of tasks, each run again whenever something that it read has grown."""

from collections import deque
from collections.abc import Callable, Hashable

Task = Callable[[], object]
"""Gives something true once it need never run again."""


class Worklist:
    def __init__(self) -> None:
        self._queue: deque[Task] = deque()
        self._waiting: dict[Hashable, list[Task]] = {}
        self._asleep: set[Task] = set()
        self._read: dict[Hashable, None] = {}
        self._grown: set[Hashable] = set()

    def add(self, task: Task) -> None:
        # New work goes first, so that a long chain is followed before anything is tried again.
        self._queue.appendleft(task)

    def read(self, key: Hashable) -> None:
        self._read[key] = None

    def grew(self, key: Hashable) -> None:
        self._grown.add(key)
        for task in self._waiting.pop(key, ()):
            if task in self._asleep:
                self._asleep.remove(task)
                self._queue.append(task)

    def run(self) -> None:
        while self._queue:
            task = self._queue.popleft()
            self._read.clear()
            self._grown.clear()
            if task():
                continue
            if not self._grown.isdisjoint(self._read):
                self._queue.append(task)
                continue
            self._asleep.add(task)
            for key in self._read:
                self._waiting.setdefault(key, []).append(task)
