"""Boils a state down to what bears on a goal, so that states alike in that count as one."""

import math
from collections.abc import Callable, Hashable, Iterator
from typing import Any

from askttell.authoring.explore.deeds import Change, Deeds
from askttell.authoring.explore.relevance import Relevance
from askttell.state.memory import knows
from askttell.state.state import State
from askttell.story.code import NUMBER
from askttell.story.names import ANY

Part = Callable[[State], Hashable]
Caps = dict[tuple[str, ...], float]


def likeness(relevance: Relevance) -> Part:
    by_kind: dict[str, Caps] = {}
    for (kind, *subject), cap in relevance.read.items():
        by_kind.setdefault(kind, {})[tuple(subject)] = cap
    parts = [_PARTS[kind](relevance, caps) for kind, caps in by_kind.items() if kind in _PARTS]
    return lambda state: tuple([part(state) for part in parts])


def _facts(relevance: Relevance, caps: Caps) -> Part:
    story = relevance.story
    plain, bounded = [], []
    for (key,), cap in caps.items():
        if story.facts[key].type == NUMBER and math.isfinite(cap):
            ways = {_direction(change) for change in story.derived(Deeds).changing("fact", key)}
            # Past every bound, a count that can never come back is as good as any other.
            low = -cap if ways <= {0, -1} else -math.inf
            bounded.append((key, low, cap if ways <= {0, 1} else math.inf))
        else:
            plain.append(key)
    return lambda state: (
        *[state.facts[key] for key in plain],
        *[max(low, min(high, state.facts[key])) for key, low, high in bounded],
    )


def _direction(change: Change) -> int | None:
    """Up, down, 0 for a value set afresh, or None if there is no telling."""
    if change.how == "=":
        return 0
    if change.how in ("+=", "-=") and change.value and change.value.kind == "literal":
        return 1 if (float(change.value.value or 0) >= 0) == (change.how == "+=") else -1
    return None


def _each(value: Callable[..., Hashable]) -> Callable[[Relevance, Caps], Part]:
    """For kinds that are looked up one subject at a time, as `value(state, cap, *subject)`."""

    def part(relevance: Relevance, caps: Caps) -> Part:
        subjects = [(cap, *subject) for subject, cap in caps.items()]
        return lambda state: tuple([value(state, *subject) for subject in subjects])

    return part


def _logged(rows: Callable[[State, Caps], Iterator[Hashable]]) -> Callable[[Relevance, Caps], Part]:
    """For kinds with far more subjects than a short game has entries."""
    return lambda relevance, caps: lambda state: frozenset(rows(state, caps))


def _cap(caps: Caps, *subject: str) -> float:
    return max(caps.get(subject, 0), caps.get((*subject[:-1], ANY), 0))


def _lines(state: State, caps: Caps) -> Iterator[Hashable]:
    for key, tally in state.tallies.items():
        if cap := _cap(caps, *key[1:]):
            yield key, min(tally[0], cap)


def _visit_lines(state: State, caps: Caps) -> Iterator[Hashable]:
    for key, (_, visit, lines, _) in state.tallies.items():
        if visit == state.visits.get(key[1], 0) and (cap := _cap(caps, *key[1:])):
            yield key, min(lines, cap)


def _raised(state: State, caps: Caps) -> Iterator[Hashable]:
    for key, turn in state.raised.items():
        if cap := _cap(caps, *key[1:]):
            yield key, _since(state, turn, cap)


def _streaks(state: State, caps: Caps) -> Iterator[Hashable]:
    for listener, (speaker, topic, length, verbs) in state.streaks.items():
        if cap := _cap(caps, listener, topic):
            since = tuple((verb, min(length - at, cap)) for verb, at in verbs)
            yield listener, speaker, topic, min(length, cap), since


def _last_topics(state: State, caps: Caps) -> Iterator[Hashable]:
    return ((pair, last[1]) for pair, last in state.contacts.items() if pair[1:] in caps)


def _since(state: State, turn: int | None, cap: float) -> float | None:
    return None if turn is None else min(state.now.turn - turn, cap)


def _said_turn(state: State, cap: float, rule: str) -> Hashable:
    return _since(state, state.said.get(rule, (0, None))[1], cap)


def _machine(state: State, cap: float, id: str) -> Hashable:
    history = frozenset(each for each in state.history.items() if each[0][0] == id)
    return state.machines.get(id, ("",))[0], history


def _state_turn(state: State, cap: float, id: str) -> Hashable:
    return _machine(state, cap, id), _since(state, state.machines.get(id, ("", 0))[1], cap)


def _life(state: State, cap: float, id: str) -> Hashable:
    character = state.story.owners[id]
    rests = [
        _since(state, state.rested.get((id, offer.id)), offer.cooldown + 1)
        for offer in character.offers.values()
        if offer.cooldown
    ]
    attention = _since(state, state.attention.get(id), character.attention + 1)
    return state.activities.get(id), attention, *rests


def _just_said(state: State, cap: float, rule: str) -> Hashable:
    return state.just_said.get(state.story.rules[rule].owner) == rule


_PARTS: dict[str, Callable[[Relevance, Caps], Callable[[State], Any]]] = {
    "fact": _facts,
    "position": _each(lambda state, cap, id: state.positions.get(id)),
    "said": _each(lambda state, cap, rule: min(state.times_said(rule), cap)),
    "said_turn": _each(_said_turn),
    "just_said": _each(_just_said),
    "lines": _logged(_lines),
    "visit_lines": _logged(_visit_lines),
    "raised": _logged(_raised),
    "streak": _logged(_streaks),
    "last_topic": _logged(_last_topics),
    "knows": _each(lambda state, cap, id, topic: knows(state, id, topic)),
    "overheard": _each(lambda state, cap, id, topic: (id, topic) in state.overheard),
    "examined": _each(lambda state, cap, id: id in state.examined),
    "visits": _each(lambda state, cap, id: min(state.visits.get(id, 0), cap)),
    "talking": _each(lambda state, cap: state.now.talking_to),
    "question": _each(lambda state, cap, id: state.questions.get(id, ("",))[0]),
    "state": _each(_machine),
    "state_turn": _each(_state_turn),
    "life": _each(_life),
    "turn": _each(lambda state, cap: min(state.now.turn, cap)),
}
