"""All that changes in a game, as tables of immutable values."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from askttell.expressions.numbers import clamp
from askttell.state.journal import Journal
from askttell.story.code import Fact, Value
from askttell.story.lives import MachineState
from askttell.story.model import Story
from askttell.story.names import NARRATOR, PLAYER

NO_TOPIC = ""
"""Stands for the topic of a hello or a bye in the tallies."""


class Activity(NamedTuple):
    offer: str
    spot: str | None
    """Where its thing was, or who held it, when it was chosen."""
    steps: int
    paused: bool


class State(Journal):
    """Change a table only through `put` and `drop`. saves.py lists each one."""

    def __init__(self, story: Story, seed: int) -> None:
        super().__init__()
        self.story, self.seed = story, seed
        self._people, facts, machines = story.derived(_beginning)
        self.now: dict[str, Any] = {
            "turn": 0,
            "lines": 0,
            "talking_to": None,
            "ended": False,
            "ending": None,
            "it": None,
            "it_was_picked": False,
            "again": None,
            "clarification": None,
        }
        self.facts: dict[str, Any] = dict(facts)
        self.positions = dict(story.positions)

        self.log: dict[int, tuple[int, int, str, str, str, str | None, tuple[str, ...]]] = {}
        """A ring of (number, turn, speaker, listener, verb, topic, who else heard)."""
        self.tallies: dict[tuple[str, str, str, str], tuple[int, int, int]] = {}
        """(speaker, listener, verb, topic) to (lines, the latest visit, lines in that visit)."""
        self.raised: dict[tuple[str, str, str], int] = {}
        """(speaker, listener, topic) to the turn of the last such line."""
        self.contacts: dict[tuple[str, str], tuple[int, str | None]] = {}
        """(speaker, listener) to (the last line's number, the last topic)."""
        self.streaks: dict[str, tuple[str, str, int, tuple[tuple[str, int], ...]]] = {}
        """Listener to (speaker, topic, length, how far in each verb was last used)."""
        self.knows: dict[tuple[str, str], bool] = {}
        """(character, topic), where it differs from what the story lists."""
        self.overheard: dict[tuple[str, str], bool] = {}
        self.visits: dict[str, int] = {}
        self.said: dict[str, tuple[int, int]] = {}
        """Rule to (times, last turn)."""
        self.just_said: dict[str, str] = {}
        self.varied: dict[str, int] = {}
        """How often each action with variants has been shown; a rule's own goes by `said`."""
        self.questions: dict[str, tuple[str, int]] = {}
        """Character to (the rule that asked, its turn)."""
        self.recap: dict[tuple[str, str], tuple[int, str | None, str | None]] = {}
        """(speaker, text as written) to (order, topic, the text as filled in if that differs)."""

        self.recent: dict[int, tuple[int, str, str | None, str | None, str, bool]] = {}
        """A ring of (turn, line, listener, topic, reply, whether it was answered)."""
        self.chained: dict[str, int] = {}
        """Under `turn`, the last turn that came from the same line as the one before it."""

        self.examined: dict[str, bool] = {}
        self.machines: dict[str, tuple[str, int]] = dict(machines)
        """Character to (innermost state, the turn of entry)."""
        self.history: dict[tuple[str, str], str] = {}
        self.activities: dict[str, Activity] = {}
        self.attention: dict[str, int] = {}
        """The turn on which a character with needs was last addressed or paused."""
        self.rested: dict[tuple[str, str], int] = {}
        """(character, offer) to the turn on which it ended, for its cooldown."""

    def tables(self) -> dict[str, dict[Any, Any]]:
        return {
            name: table
            for name, table in vars(self).items()
            if type(table) is dict and table is not self.worked_out
        }

    def become_like(self, other: "State") -> None:
        """Takes on another state's contents, through the journal."""
        theirs = other.tables()
        for name, table in self.tables().items():
            for key in [key for key in table if key not in theirs[name]]:
                self.drop(table, key)
            for key, value in theirs[name].items():
                self.put(table, key, value)

    def set_fact(self, fact: Fact, value: Any) -> None:
        self.put(self.facts, fact.key, clamp(value) if fact.kind == "need" else value)

    def place_of(self, id: str | None) -> str | None:
        """The place that a character, thing or place is in; None if offstage."""
        if id in self.story.places:
            return id
        spot = self.positions.get(PLAYER if id == NARRATOR else id or "")
        return self.positions.get(spot, spot) if spot else spot

    def together(self, one: str | None, other: str | None) -> bool:
        place = self.place_of(one)
        return place is not None and place == self.place_of(other)

    def characters_in(self, place: str | None) -> list[str]:
        if place is None:
            return []
        positions = self.positions
        return [id for id in self.story.characters if positions[id] == place]

    def hearers_in(self, place: str | None, but: tuple[str, ...] = ()) -> tuple[str, ...]:
        """Those who hear what is said there, the player included."""
        hearers = []
        for id in self._people if place is not None else ():
            if id not in but and self.positions[id] == place:
                current = self.state_of(id) if id in self.machines else None
                if not (current and current.deaf):
                    hearers.append(id)
        return tuple(hearers)

    def state_of(self, character: str) -> MachineState | None:
        machine = self.machines.get(character)
        return machine and self.story.characters[character].states[machine[0]]


def first_leaf(states: Mapping[str, MachineState], state: str) -> str:
    while states[state].children:
        state = states[state].children[0]
    return state


def _beginning(
    story: Story,
) -> tuple[tuple[str, ...], dict[str, Value], dict[str, tuple[str, int]]]:
    facts = {key: fact.first for key, fact in story.facts.items() if fact.kind != "grade"}
    machines = {
        id: (first_leaf(character.states, next(iter(character.states))), 0)
        for id, character in story.characters.items()
        if character.states
    }
    return (*story.characters, PLAYER), facts, machines
