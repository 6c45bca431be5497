"""The shortest ways between places."""

from collections import deque

from askttell.story.model import Story


class Routes:
    """Of two ways equally short, the one by the exit written first is taken."""

    def __init__(self, story: Story) -> None:
        self._places = story.places
        self._from: dict[str, dict[str, tuple[int, str]]] = {}

    def between(self, start: str | None, goal: str | None) -> tuple[int, str] | None:
        """(steps, the next place on the way); None where there is no way."""
        if start is None or goal is None:
            return None
        if start == goal:
            return 0, start
        if start not in self._from:
            self._from[start] = self._search(start)
        return self._from[start].get(goal)

    def _search(self, start: str) -> dict[str, tuple[int, str]]:
        found = {start: (0, start)}
        frontier = deque([start])
        while frontier:
            place = frontier.popleft()
            steps, first = found[place]
            for onward in self._places[place].exits.values():
                if onward not in found:
                    found[onward] = (steps + 1, first if steps else onward)
                    frontier.append(onward)
        return found
