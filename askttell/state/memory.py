"""Writing lines into memory, and taking them out again."""

from collections.abc import Iterator, Mapping
from typing import Any

from askttell.state.journal import ABSENT
from askttell.state.records import (
    NO_TOPIC,
    Awareness,
    Contact,
    LoggedLine,
    SlotIds,
    Slots,
    SlotValue,
    Streak,
    Tally,
    Testimony,
    new,
)
from askttell.state.state import State
from askttell.story.limits import LOGGED_LINES
from askttell.story.model import Story
from askttell.story.names import NARRATOR, PLAYER
from askttell.story.rules import GREETINGS, NARRATOR_VERBS, SPEECH_VERBS, RuleCandidate
from askttell.story.values import VALUE_TYPES, Value, type_of

_NONE: Mapping[str, Any] = {}


class Utterance:
    """One line on its way through a turn."""

    __slots__ = (
        "speaker",
        "listener",
        "verb",
        "topic",
        "subject",
        "automatic",
        "number",
        "earlier_turn",
        "earlier_topic",
        "slots",
        "ids",
        "picked",
        "replaced",
    )

    def __init__(self, speaker: str, listener: str, verb: str, topic: str | None) -> None:
        self.speaker = speaker
        self.listener = listener
        self.verb = verb
        self.topic = topic
        self.subject = NO_TOPIC if verb in GREETINGS else topic
        """What it is tallied under; None for words that match no topic."""
        self.automatic = False
        """It is the greeting that starts a visit, and was not typed."""
        self.number: int | None = None
        """None until it is logged. The records that it makes are stamped with this."""
        self.earlier_turn: int | None = None
        """Once logged: when its speaker last raised its topic with its listener."""
        self.earlier_topic: str | None = None
        """Once logged: the last topic between the two."""
        self.slots: Mapping[str, Value] = _NONE
        self.ids: tuple[str, ...] = ()
        """Those in its slots, which memory counts together with its topic."""
        self.picked: RuleCandidate | None = None
        """The choice that it picks."""
        self.replaced: Mapping[str, Testimony | None] = _NONE
        """Once kept as testimony: the record that each hearer had before, from that origin."""

    def fill(self, story: Story, slots: Mapping[str, Value]) -> "Utterance":
        if slots and self.topic:
            kinds = story.topics[self.topic].slots
            self.slots = slots = {name: slots[name] for name in kinds if name in slots}
            self.ids = tuple(str(slots[name]) for name in slots if kinds[name] not in VALUE_TYPES)
        return self


def knows(state: State, character: str, topic: str) -> bool:
    known = state.knows.get((character, topic))
    if known is None:
        listed = state.story.characters.get(character)
        return listed is not None and topic in listed.knows
    return known.aware


def log(state: State, line: Utterance, witnesses: tuple[str, ...]) -> None:
    """Every line comes here, so it journals its own changes, with values that it has at hand."""
    speaker, listener, verb = line.speaker, line.listener, line.verb
    topic, subject, now = line.topic, line.subject, state.now
    changes, log, contacts = state.changes, state.log, state.contacts
    line.number = number = now.lines + 1
    slot, pair = number % LOGGED_LINES, (speaker, listener)
    contact, oldest = contacts.get(pair, ABSENT), log.get(slot, ABSENT)
    changes += (state.singles, "lines", now.lines, log, slot, oldest, contacts, pair, contact)
    now.lines = number
    log[slot] = (number, now.turn, speaker, listener, verb, topic, witnesses)
    if contact is not ABSENT:
        line.earlier_topic = contact.topic
    contacts[pair] = new(Contact, (number, topic or line.earlier_topic))
    if subject is None:
        state.drop(state.streaks, listener)
        return

    if line.ids:
        _log_slots(state, line, number, subject)
    if not line.automatic:
        streak = state.streaks.get(listener, ABSENT)
        changes += (state.streaks, listener, streak)
        length = 1
        others: tuple[tuple[str, int], ...] = ()
        if streak is not ABSENT and streak.topic == subject and streak.speaker == speaker:
            length, others = streak.length + 1, streak.verbs
            others = others[:-1] if others and others[-1][0] == verb else _without(others, verb)
        state.streaks[listener] = new(
            Streak, (speaker, subject, length, others + ((verb, length),))
        )

    key, visit = (speaker, listener, verb, subject), state.visits.get(listener, 0)
    tally = state.tallies.get(key, ABSENT)
    changes += (state.tallies, key, tally)
    if tally is ABSENT:
        state.tallies[key] = new(Tally, (1, visit, 1, number))
    else:
        in_visit = tally.lines_in_visit + 1 if tally.visit == visit else 1
        state.tallies[key] = new(Tally, (tally.lines + 1, visit, in_visit, number))
    if topic is None:
        return

    about = (speaker, listener, topic)
    line.earlier_turn = last = state.raised.get(about)
    changes += (state.raised, about, ABSENT if last is None else last)
    state.raised[about] = now.turn
    if witnesses or verb == "tell":
        _log_hearers(state, line, topic, Awareness(True, number), witnesses)


def _log_hearers(
    state: State, line: Utterance, topic: str, aware: Awareness, witnesses: tuple[str, ...]
) -> None:
    for id in witnesses:
        if (key := (id, topic)) not in state.overheard:
            state.put(state.overheard, key, aware)
    for id in (line.listener, *witnesses) if line.verb == "tell" else ():
        if not knows(state, id, topic):
            state.put(state.knows, (id, topic), aware)


def _log_slots(state: State, line: Utterance, number: int, topic: str) -> None:
    if not continues_streak(state, line):
        state.drop(state.streaks, line.listener)
    state.put(state.streak_slots, line.listener, SlotIds(number, line.ids))
    state.put(state.log_slots, number % LOGGED_LINES, SlotIds(number, line.ids))
    key, visit = (
        (line.speaker, line.listener, line.verb, topic, line.ids),
        state.visits.get(line.listener, 0),
    )
    tally = state.slot_tallies.get(key, Tally(0, visit, 0))
    in_visit = tally.lines_in_visit if tally.visit == visit else 0
    state.put(state.slot_tallies, key, Tally(tally.lines + 1, visit, in_visit + 1, number))


def continues_streak(state: State, line: Utterance) -> bool:
    """Whether its slots hold the same ids as those of the listener's last line with any."""
    last = state.streak_slots.get(line.listener)
    return last is not None and last.ids == line.ids


def ids_in_line(state: State, number: int) -> tuple[str, ...]:
    slots = state.log_slots.get(number % LOGGED_LINES)
    return slots.ids if slots and slots.line == number else ()


def lines_since(state: State, number: int) -> Iterator[LoggedLine]:
    """Those after that line which the log still has, the latest first."""
    for each in range(state.now.lines, max(number, state.now.lines - LOGGED_LINES), -1):
        if (row := state.log.get(each % LOGGED_LINES)) and row[0] == each:
            yield new(LoggedLine, row)


def packed(slots: Mapping[str, Value], types: Mapping[str, str]) -> Slots:
    """Those of the slots that `types` names, in the form that a save can follow renames in."""
    return Slots(
        tuple(
            SlotValue(name, None, slots[name])
            if type in VALUE_TYPES
            else SlotValue(name, str(slots[name]), "")
            for name, type in types.items()
            if name in slots
        )
    )


def unpacked(slots: Slots, types: Mapping[str, str]) -> dict[str, Value]:
    """A slot whose type has changed since the game was saved is left out."""
    return {
        name: id or value
        for name, id, value in slots.filled
        if name in types
        and (types[name] not in VALUE_TYPES if id else type_of(value) == types[name])
    }


def _without(verbs: tuple[tuple[str, int], ...], verb: str) -> tuple[tuple[str, int], ...]:
    return tuple(each for each in verbs if each[0] != verb)


def learn(state: State, character: str, topic: str) -> None:
    """It shows at once, even where the present line has just taught the same."""
    known = state.knows.get((character, topic))
    if (known and known.since_line) or not knows(state, character, topic):
        state.put(state.knows, (character, topic), Awareness(True))


def forget(state: State, character: str, topic: str) -> None:
    if knows(state, character, topic):
        state.put(state.knows, (character, topic), Awareness(False))
    for speaker in (PLAYER, *state.story.characters):
        if (speaker, character, topic) in state.raised:
            for verb in NARRATOR_VERBS if character == NARRATOR else SPEECH_VERBS:
                state.drop(state.tallies, (speaker, character, verb, topic))
    for key in [key for key in state.slot_tallies if (key[1], key[3]) == (character, topic)]:
        state.drop(state.slot_tallies, key)
    streak = state.streaks.get(character)
    if streak and streak.topic == topic:
        state.drop(state.streaks, character)
