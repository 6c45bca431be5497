"""The shortest ways between places."""

from askttell.story.model import Story


class Routes:
    """Shortest paths between places. In a tie, the exit written first is taken."""

    def __init__(self, story: Story) -> None:
        self._exits = {id: tuple(place.exits.values()) for id, place in story.places.items()}
        self._entrances: dict[str, list[str]] = {id: [] for id in story.places}
        for id, exits in self._exits.items():
            for onward in exits:
                self._entrances[onward].append(id)
        self._steps_to: dict[str, dict[str, int]] = {}
        """Kept by goal, since a walker's start changes at every step and its goal does not."""

    def steps(self, start: str | None, goal: str | None) -> int | None:
        """None where there is no way."""
        if start is None or goal is None:
            return None
        return (self._steps_to.get(goal) or self._search(goal)).get(start)

    def next_place(self, start: str | None, goal: str | None) -> str | None:
        """None if the two are one, or there is no way."""
        if start and goal and (steps := self.steps(start, goal)):
            for onward in self._exits[start]:
                if self._steps_to[goal].get(onward) == steps - 1:
                    return onward
        return None

    def _search(self, goal: str) -> dict[str, int]:
        found, frontier = {goal: 0}, [goal]
        for place in frontier:
            steps = found[place] + 1
            for before in self._entrances.get(place, ()):
                if before not in found:
                    found[before] = steps
                    frontier.append(before)
        self._steps_to[goal] = found
        return found
