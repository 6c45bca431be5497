"""All that changes in a game, as tables of immutable values."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any

from askttell.expressions.numbers import clamp
from askttell.state import records
from askttell.state.journal import Journal
from askttell.state.records import (
    UNSAVED,
    ActionId,
    CharacterId,
    FactId,
    MovableId,
    OfferId,
    RuleId,
    SpotId,
    SubjectId,
    TopicId,
)
from askttell.state.shapes import saved_fields
from askttell.story.behaviour import MachineState
from askttell.story.model import Story
from askttell.story.names import NARRATOR, PLAYER
from askttell.story.values import Fact, Value


@dataclass
class Now:
    """The values of which a game has just one. Change them with `State.set_now`."""

    turn: int = 0
    lines: int = 0
    """How many have been logged, which is also the number of the last."""
    talking_to: CharacterId | None = None
    ended: bool = False
    ending: str | None = None
    it: TopicId | None = None
    """The player's last topic."""
    it_was_picked: bool = False
    again: records.LastCommandRow | None = None
    clarification: records.PendingChoice | None = None
    clarification_about: tuple[TopicId, ...] = ()
    again_more: records.CommandDetails | None = None
    minutes: int = 0
    """Since the story began, if it has a clock."""
    tellings: int = 0
    """How many have been kept as testimony, which is also the number of the last."""
    chained_turn: Annotated[int | None, UNSAVED] = None
    """The last turn that came from the same typed line as the one before it."""


class Tables(Journal):
    """Each annotation below declares a table, and gives the shape of its rows in a save.

    Change a table only through `put` and `drop`.
    """

    facts: dict[FactId, Any]
    positions: dict[MovableId, SpotId | None]

    log: dict[int, records.LoggedRow]
    """A ring, by the line's number."""
    tallies: dict[tuple[CharacterId, CharacterId, str, SubjectId], records.Tally]
    """By speaker, listener, verb and topic."""
    raised: dict[tuple[CharacterId, CharacterId, TopicId], int]
    """By speaker, listener and topic, the turn of the last such line."""
    contacts: dict[tuple[CharacterId, CharacterId], records.Contact]
    """By speaker and listener."""
    streaks: dict[CharacterId, records.Streak]
    """By listener."""
    knows: dict[tuple[CharacterId, TopicId], records.Awareness]
    """Only where it has changed from what the story lists."""
    overheard: dict[tuple[CharacterId, TopicId], records.Awareness]
    visits: dict[CharacterId, int]
    said: dict[RuleId, records.Firings]
    just_said: dict[CharacterId, RuleId]
    varied: dict[ActionId, int]
    """How often each action with variants has been shown; a rule's own goes by `said`."""
    questions: dict[CharacterId, records.OpenQuestion]
    recap: dict[tuple[CharacterId, str], records.Recollection]
    """By speaker and the text as written."""
    recent: dict[int, records.RecentRow]
    """A ring, by turn."""

    slot_tallies: dict[
        tuple[CharacterId, CharacterId, str, TopicId, tuple[TopicId, ...]], records.Tally
    ]
    """As `tallies`, and then by the ids in the topic's slots."""
    log_slots: dict[int, records.SlotIds]
    """A ring beside `log`, for the lines that have any."""
    streak_slots: dict[CharacterId, records.SlotIds]
    """By listener, those of the last line that had any."""
    question_slots: dict[CharacterId, records.Slots]
    """What an open question hands on to its replies."""
    offered: dict[CharacterId, records.Offered]
    expiries: dict[FactId, records.Expiry]

    testimony: dict[tuple[CharacterId, TopicId, CharacterId], records.Testimony]
    """By hearer, topic and origin."""
    began: dict[tuple[CharacterId, TopicId], int]
    """For what someone has said without having had it from anyone, their latest telling."""
    beliefs: dict[tuple[CharacterId, TopicId], records.Belief]
    """By character and claim, and only where it has changed from what the story lists."""
    last_told: dict[CharacterId, TopicId]
    notebook: dict[tuple[TopicId, CharacterId, CharacterId], int]
    """By version, teller and hearer, of whom the player is one: the first such telling."""
    sources: Annotated[dict[tuple[str, str], records.Sources], UNSAVED]
    """An index of `testimony`, by hearer and topic."""
    heard_by: Annotated[dict[tuple[str, str], int], UNSAVED]
    """An index of `testimony`, by topic and origin: a bit for each character that has had it."""

    examined: dict[TopicId, bool]
    machines: dict[CharacterId, records.CurrentState]
    history: dict[tuple[CharacterId, str], str]
    """By character and a state with `history`, the child that it last left."""
    activities: dict[CharacterId, records.Activity]
    attention: dict[CharacterId, int]
    """The turn on which a character with needs was last addressed or paused."""
    rested: dict[tuple[CharacterId, OfferId], int]
    """The turn on which an activity ended, for its cooldown."""


TABLES = tuple(Tables.__annotations__)


class State(Tables):
    """All that changes in one game."""

    # Python finds attributes more slowly once an object's dictionary holds this many.
    __slots__ = (*TABLES, "story", "seed", "now", "singles", "_people")

    def __init__(self, story: Story, seed: int) -> None:
        super().__init__()
        self.story, self.seed, self.now = story, seed, Now()
        self.singles = vars(self.now)
        """`now`, as a table."""
        for name in TABLES:
            setattr(self, name, {})
        self._people, facts, machines = story.derived(_beginning)
        self.facts.update(facts)
        self.positions.update(story.positions)
        self.machines.update(machines)

    def set_now(self, name: str, value: object) -> None:
        table = self.singles
        self.changes += (table, name, table[name])
        table[name] = value

    def tables(self) -> dict[str, dict[Any, Any]]:
        return {name: getattr(self, name) for name in ("singles", *TABLES)}

    def copy(self) -> "State":
        """The game as it stands, with nothing to undo."""
        other = State(self.story, self.seed)
        other.singles.update(self.singles)
        for name in TABLES:
            setattr(other, name, getattr(self, name).copy())
        return other

    def __deepcopy__(self, memo: dict[int, Any]) -> "State":
        other = self.copy()
        other.copy_history(self, zip(self.tables().values(), other.tables().values(), strict=True))
        return other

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
        if self.expiries:
            self.drop(self.expiries, fact.key)

    def lasting_value(self, key: str) -> Any:
        """What a fact will be once any value that it has `for N turns` is gone."""
        return self.expiries[key].earlier if key in self.expiries else self.facts[key]

    def expire(self, key: str, turns: int, earlier: Any) -> None:
        self.put(self.expiries, key, records.Expiry(self.now.turn + turns, earlier))

    def close_question(self, character: str) -> None:
        self.drop(self.questions, character)
        self.drop(self.question_slots, character)
        self.drop(self.offered, character)

    def times_said(self, rule: str) -> int:
        firings = self.said.get(rule)
        return firings.times if firings else 0

    def place_of(self, id: str | None) -> str | None:
        """The place that a character, thing or place is in; None if offstage."""
        if id in self.positions:
            spot = self.positions[id]
            return spot and self.positions.get(spot, spot)
        if id == NARRATOR:
            return self.positions[PLAYER]
        return id if id in self.story.places else None

    def together(self, one: str | None, other: str | None) -> bool:
        place = self.place_of(one)
        return place is not None and place == self.place_of(other)

    def characters_in(self, place: str | None) -> list[str]:
        if place is None:
            return []
        positions = self.positions
        return [id for id in self.story.characters if positions[id] == place]

    def hearers_in(
        self, place: str | None, but: tuple[str, ...] = (), among: Iterable[str] | None = None
    ) -> tuple[str, ...]:
        """Those who hear what is said there, the player included. `among` spares a search."""
        hearers, positions = [], self.positions
        for id in (among or self._people) if place is not None else ():
            if positions[id] == place and id not in but:
                current = self.state_of(id) if id in self.machines else None
                if not (current and current.deaf):
                    hearers.append(id)
        return tuple(hearers)

    def state_of(self, character: str) -> MachineState | None:
        machine = self.machines.get(character)
        return machine and self.story.characters[character].states[machine.innermost]


SAVED_TABLES = tuple(saved_fields(Tables))


def first_leaf(states: Mapping[str, MachineState], state: str) -> str:
    while states[state].children:
        state = states[state].children[0]
    return state


def _beginning(
    story: Story,
) -> tuple[tuple[str, ...], dict[str, Value | None], dict[str, records.CurrentState]]:
    facts = {key: fact.first for key, fact in story.facts.items() if fact.kind != "grade"}
    machines = {
        id: records.CurrentState(first_leaf(character.states, next(iter(character.states))), 0)
        for id, character in story.characters.items()
        if character.states
    }
    return (*story.characters, PLAYER), facts, machines
