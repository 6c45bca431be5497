"""Plays moves on the real engine, goes back to earlier points, and notes what is reached."""

from collections.abc import Callable
from typing import Any, NamedTuple

from askttell.authoring.explore.findings import Goal
from askttell.authoring.explore.logbook import Logbook, goals_met
from askttell.authoring.explore.moves import Move, as_read, completed
from askttell.authoring.index import Index
from askttell.play.game import Game
from askttell.story.model import Story

_ONLY_SHOWN = ("log", "log_slots", "recap", "varied", "recent", "notebook")
"""Tables that no condition reads."""

Trail = tuple["Trail", Move] | None
"""The moves so far, the last outermost, so that points share what they have in common."""


class Point(NamedTuple):
    """A snapshot of the game, with the moves that led to it."""

    seed: int
    turn: int
    trail: Trail
    tables: tuple[dict[Any, Any], ...]


class Driver:
    """One game that a search rewinds and replays. `tick` runs before each move, and may raise."""

    def __init__(self, story: Story, tick: Callable[[], None]) -> None:
        self.story, self._tick = story, tick
        self.logbook = Logbook(story)
        self.game = Game(story)
        self.state = self.game.state
        self.landmarks: dict[Goal, Point] = {}
        """Where each goal was first met, to search onward from."""
        self.met: list[Goal] = []
        """By the last move."""
        self.faulted = False
        """The last move met a fault in the story."""
        self.moves_played = 0
        self._tables = _tables(self.game)
        self._trail: Trail = None
        self.index = story.derived(Index)
        self._with_blanks = {id for id, each in story.topics.items() if each.slots}
        self._with_blanks.update(self.index.patterns)
        self._starts: dict[int, Point] = {}
        self._unentered: dict[Goal, tuple[int, int, Trail]] = {}

    def start(self, seed: int = 0) -> Point:
        if seed not in self._starts:
            self._starts[seed] = Point(seed, 0, None, _tables(Game(self.story, seed)))
            self.logbook.enter(seed, ())
        return self._starts[seed]

    def here(self) -> Point:
        tables = tuple([each.copy() for each in self._tables])
        return Point(self.state.seed, self.game.turn_number, self._trail, tables)

    def go_back(self, point: Point) -> None:
        self.state.seed, self._trail = point.seed, point.trail
        self.state.overwrite(self._tables, point.tables)

    def play(self, move: Move, just_so: bool = False) -> bool:
        """Plays a move. False if it took no turn. `just_so` plays it even if no line means it."""
        self._tick()
        self.moves_played += 1
        self.met, self.faulted = [], False
        if move.topic in self._with_blanks:
            move = completed(self.index, move, self.state.facts)
        if not just_so:
            move = as_read(move, self.state)
            if (move, self.state.now.talking_to) in self.logbook.untypable:
                return False
        before = self.game.turn_number
        turn = self.game.perform(move.reading())
        self.faulted = bool(turn.problems)
        if self.game.turn_number == before:
            return False
        self._trail = (self._trail, move)
        self.met = goals_met(turn)
        for goal in self.met:
            self._note(goal, before + 1)
        return True

    def _note(self, goal: Goal, length: int) -> None:
        noted = self._unentered.get(goal)
        if self.logbook.improves(goal, length) and (noted is None or length < noted[0]):
            self._unentered[goal] = (length, self.state.seed, self._trail)
            if not self.game.ended:
                self.landmarks[goal] = self.here()

    def write_up(self, if_met: Goal | None = None) -> None:
        """Enters newly met goals in the logbook, longest route first, since that may
        cover others.
        """
        if if_met and if_met not in self._unentered:
            return
        noted, self._unentered = self._unentered, {}
        for goal, (length, seed, trail) in sorted(noted.items(), key=lambda each: -each[1][0]):
            if self.logbook.improves(goal, length):
                self.logbook.enter(seed, moves_of(trail))


def moves_of(trail: Trail) -> list[Move]:
    moves = []
    while trail:
        trail, move = trail
        moves.append(move)
    return moves[::-1]


def _tables(game: Game) -> tuple[dict[Any, Any], ...]:
    return tuple(table for name, table in game.state.tables().items() if name not in _ONLY_SHOWN)
