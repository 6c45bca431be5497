"""Reduces a state to what matters to a goal, so that a search can merge equivalent states."""

import math
from collections.abc import Callable, Hashable, Iterator, Mapping
from functools import cache
from itertools import chain
from typing import Any

from askttell.authoring.index import Change, Index
from askttell.state.memory import knows
from askttell.state.records import Tally
from askttell.state.state import State
from askttell.story import aspects
from askttell.story.clock import DAY
from askttell.story.names import ANY
from askttell.story.trees import Constant
from askttell.story.values import NUMBER
from askttell.world.clock import minutes_of

Fingerprint = Callable[[State], Hashable]


class Caps(dict[tuple[str, ...], float]):
    """Each subject that is read, to the count past which no condition can tell."""

    def __init__(self) -> None:
        # Every state that a search meets asks for the same few subjects.
        self.of = cache(self._cap)

    def _cap(self, subject: tuple[str, ...]) -> float:
        return max(self.get(subject, 0), self.get((*subject[:-1], ANY), 0))


Maker = Callable[[Index, Caps], Fingerprint]


def fingerprint(index: Index, read: Mapping[tuple[str, ...], float]) -> Fingerprint:
    by_aspect: dict[str, Caps] = {}
    for (aspect, *subject), cap in read.items():
        if aspect in FINGERPRINTS:
            by_aspect.setdefault(aspect, Caps())[tuple(subject)] = cap
    parts = [FINGERPRINTS[aspect](index, caps) for aspect, caps in by_aspect.items()]
    return lambda state: tuple([part(state) for part in parts])


def _facts(index: Index, caps: Caps) -> Fingerprint:
    plain, bounded = [], []
    for (key,), cap in caps.items():
        if key != ANY and index.story.facts[key].type == NUMBER and math.isfinite(cap):
            ways = set(map(_direction, index.changing(aspects.FACT, key)))
            # Past every bound, a count that can never come back is as good as any other.
            low = -cap if ways <= {0, -1} else -math.inf
            bounded.append((key, low, cap if ways <= {0, 1} else math.inf))
        else:
            plain.append(key)
    return lambda state: (
        *map(state.facts.get, plain),
        *[max(low, min(high, state.facts[key])) for key, low, high in bounded],
    )


def _direction(change: Change) -> int | None:
    """1 if the write only raises the fact, -1 if it lowers it, 0 if it sets it, else None."""
    if change.how in ("+=", "-=") and isinstance(change.value, Constant):
        return 1 if (float(change.value.value or 0) >= 0) == (change.how == "+=") else -1
    return 0 if change.how == "=" else None


def _each(value: Callable[..., Hashable]) -> Maker:
    """For aspects that are looked up one subject at a time, as `value(state, cap, *subject)`."""

    def make(index: Index, caps: Caps) -> Fingerprint:
        subjects = [(cap, *subject) for subject, cap in caps.items()]
        return lambda state: tuple([value(state, *subject) for subject in subjects])

    return make


def _logged(rows: Callable[[State, Caps], Iterator[Hashable]]) -> Maker:
    """For aspects with many subjects: goes through the rows that the state has instead."""
    return lambda index, caps: lambda state: frozenset(rows(state, caps))


def _tallies(state: State) -> Iterator[tuple[tuple[Any, ...], Tally]]:
    return chain(state.tallies.items(), state.slot_tallies.items())


def _lines(state: State, caps: Caps) -> Iterator[Hashable]:
    for key, tally in _tallies(state):
        if cap := caps.of(key[1:4]):
            yield key, min(tally.lines, cap)


def _visit_lines(state: State, caps: Caps) -> Iterator[Hashable]:
    for key, tally in _tallies(state):
        if tally.visit == state.visits.get(key[1], 0) and (cap := caps.of(key[1:4])):
            yield key, min(tally.lines_in_visit, cap)


def _raised(state: State, caps: Caps) -> Iterator[Hashable]:
    for key, turn in state.raised.items():
        if cap := caps.of(key[1:]):
            yield key, _since(state, turn, cap)


def _streaks(state: State, caps: Caps) -> Iterator[Hashable]:
    for listener, (speaker, topic, length, verbs) in state.streaks.items():
        if cap := caps.of((listener, topic)):
            since = tuple((verb, min(length - at, cap)) for verb, at in verbs)
            has_slots = topic and state.story.topics[topic].slots
            filled = state.streak_slots.get(listener) if has_slots else None
            yield listener, speaker, topic, min(length, cap), since, filled and filled.ids


def _last_topics(state: State, caps: Caps) -> Iterator[Hashable]:
    return ((pair, last.topic) for pair, last in state.contacts.items() if pair[1:] in caps)


def _testimony(state: State, caps: Caps) -> Iterator[Hashable]:
    """When a thing was said matters only as to which was said last."""
    rows = [row for row in state.testimony.items() if caps.of(row[0][:2]) or (ANY, ANY) in caps]
    rows.sort(key=lambda row: (row[0][0], row[1].said))
    yield tuple([(key, heard.teller) for key, heard in rows])
    yield "began", *sorted(state.began, key=lambda key: (key[0], state.began[key]))


def _beliefs(state: State, caps: Caps) -> Iterator[Hashable]:
    believers = {who for who, _ in caps}
    return ((key, *each[:2]) for key, each in state.beliefs.items() if key[0] in believers)


def _since(state: State, turn: int | None, cap: float) -> float | None:
    return None if turn is None else min(state.now.turn - turn, cap)


def _machine(state: State, cap: float, id: str) -> Hashable:
    history = frozenset(each for each in state.history.items() if each[0][0] == id)
    return id in state.machines and state.machines[id].innermost, history


def _state_age(state: State, cap: float, id: str) -> Hashable:
    return _since(state, state.machines[id].entered_turn if id in state.machines else 0, cap)


def _activity(state: State, cap: float, id: str) -> Hashable:
    if (character := state.story.characters.get(id)) is None:
        return None
    rests = [
        _since(state, state.rested.get((id, offer.id)), offer.cooldown + 1)
        for offer in character.offers.values()
        if offer.cooldown
    ]
    attention = _since(state, state.attention.get(id), character.attention + 1)
    return state.activities.get(id), attention, *rests


def _question(state: State, cap: float, id: str) -> Hashable:
    asked = state.questions.get(id)
    return asked and (asked.rule, state.question_slots.get(id))


def _expiry(state: State, cap: float, key: str) -> Hashable:
    due = state.expiries.get(key)
    return due and (due.turn - state.now.turn, due.earlier)


def _day(state: State, cap: float) -> Hashable:
    return min(minutes_of(state) // DAY, cap)


FINGERPRINTS: dict[str, Maker] = {
    aspects.FACT: _facts,
    aspects.POSITION: _each(lambda state, cap, id: state.positions.get(id)),
    aspects.SAID: _each(lambda state, cap, rule: min(state.times_said(rule), cap)),
    aspects.SINCE_SAID: _each(
        lambda state, cap, id: _since(
            state, state.said[id].last_turn if id in state.said else None, cap
        )
    ),
    aspects.JUST_SAID: _each(lambda state, cap, rule: rule in state.just_said.values()),
    aspects.LINES: _logged(_lines),
    aspects.SLOT_LINES: _logged(_lines),
    aspects.VISIT_LINES: _logged(_visit_lines),
    aspects.SINCE_RAISED: _logged(_raised),
    aspects.STREAK: _logged(_streaks),
    aspects.LAST_TOPIC: _logged(_last_topics),
    aspects.KNOWS: _each(lambda state, cap, id, topic: knows(state, id, topic)),
    aspects.OVERHEARD: _each(lambda state, cap, id, topic: (id, topic) in state.overheard),
    aspects.EXAMINED: _each(lambda state, cap, id: id in state.examined),
    aspects.VISITS: _each(lambda state, cap, id: min(state.visits.get(id, 0), cap)),
    aspects.TALKING: _each(lambda state, cap: state.now.talking_to),
    aspects.QUESTION: _each(_question),
    aspects.STATE: _each(_machine),
    aspects.STATE_AGE: _each(_state_age),
    aspects.ACTIVITY: _each(_activity),
    aspects.TURN: _each(lambda state, cap: min(state.now.turn, cap)),
    aspects.CLOCK: _each(lambda state, cap: state.now.minutes % DAY),
    aspects.DAY: _each(_day),
    aspects.TESTIMONY: _logged(_testimony),
    aspects.BELIEF: _logged(_beliefs),
    aspects.LAST_TOLD: _each(lambda state, cap, id: state.last_told.get(id)),
    aspects.EXPIRY: _each(_expiry),
}
"""Where a goal reads an aspect that is not here, `explore` searches but proves nothing."""
