"""Reading memory. Counts of lines include the present line; all else reads the time before it."""

from collections.abc import Sequence

from askttell.dialogue.context import Scope
from askttell.expressions.numbers import NEVER
from askttell.state import memory
from askttell.state.memory import Utterance
from askttell.state.records import Awareness


def _is_from_before(scope: Scope, stamp: int) -> bool:
    line = scope.present_line
    return line is None or stamp != line.number


def _logged_to(scope: Scope, listener: str, topic: str | None) -> Utterance | None:
    """The present line, if it has replaced the speaker's last record of this listener and topic."""
    line = scope.present_line
    if line and line.number and line.topic == topic:
        return line if (line.speaker, line.listener) == (scope.speaker, listener) else None
    return None


def _verbs(scope: Scope, line: Utterance) -> Sequence[str]:
    counted = scope.candidate.counted if scope.candidate else ()
    return counted if line.verb in counted else (line.verb, *counted)


def lines_on(scope: Scope, verb: str, topic: str, listener: str) -> int:
    line = scope.line
    tally = scope.state.tallies.get((scope.speaker, listener, verb, topic))
    pending = line and not line.number and (line.verb, line.subject, line.listener)
    return (tally.lines if tally else 0) + (pending == (verb, topic, listener))


def lines_with(scope: Scope, verb: str, topic: str, listener: str, *ids: str) -> int:
    """As `lines_on`, for the lines with these ids in their slots."""
    line = scope.line
    tally = scope.state.slot_tallies.get((scope.speaker, listener, verb, topic, ids))
    pending = line and not line.number and (line.verb, line.subject, line.listener, line.ids)
    return (tally.lines if tally else 0) + (pending == (verb, topic, listener, ids))


def times_asked(scope: Scope) -> int:
    """Bare `TimesAsked`. It does not call `lines_on`, for speed."""
    line, candidate = scope.line, scope.candidate
    if line is None:
        return 0
    if line.subject is None:
        return 1
    verbs = candidate.counted if candidate is not None else ()
    count = 1 if line.number is None and line.listener == scope.owner else 0
    for verb in verbs if line.verb in verbs else (line.verb, *verbs):
        key = (line.speaker, scope.owner, verb, line.subject)
        tally = (
            scope.state.slot_tallies.get((*key, line.ids))
            if line.ids
            else scope.state.tallies.get(key)
        )
        if tally is not None:
            count += tally.lines
    return count


def times_told(scope: Scope) -> int:
    line = scope.line
    if line is None:
        return 0
    if line.subject is None:
        return int(line.verb == "tell")
    if line.ids:
        return lines_with(scope, "tell", line.subject, scope.owner, *line.ids)
    return lines_on(scope, "tell", line.subject, scope.owner)


def times_in_a_row(scope: Scope) -> int:
    line = scope.line
    if line is None:
        return 0
    if line.subject is None or line.automatic:
        return 1
    count = 0
    streak = scope.state.streaks.get(scope.owner)
    if line.ids and not memory.continues_streak(scope.state, line):
        streak = None
    if streak and (streak.speaker, streak.topic) == (line.speaker, line.subject):
        verbs = _verbs(scope, line)
        broken_at = max((at for verb, at in streak.verbs if verb not in verbs), default=0)
        count = streak.length - broken_at
    return count + (not line.number)


def times_this_visit(scope: Scope) -> int:
    line, state = scope.line, scope.state
    if line is None:
        return 0
    if line.subject is None:
        return 1
    visit, count = state.visits.get(scope.owner, 0), int(not line.number)
    for verb in _verbs(scope, line):
        key = (line.speaker, scope.owner, verb, line.subject)
        tally = state.slot_tallies.get((*key, line.ids)) if line.ids else state.tallies.get(key)
        if tally and tally.visit == visit:
            count += tally.lines_in_visit
    return count


def happened(scope: Scope, verb: str, topic: str, listener: str, *ids: str) -> bool:
    key, state = (scope.speaker, listener, verb, topic), scope.state
    tally = state.slot_tallies.get((*key, ids)) if ids else state.tallies.get(key)
    return tally is not None and (tally.lines > 1 or _is_from_before(scope, tally.last_line))


def turns_since(scope: Scope, topic: str, listener: str) -> float:
    line = _logged_to(scope, listener, topic)
    turn = line.earlier_turn if line else scope.state.raised.get((scope.speaker, listener, topic))
    return turns_after(scope, turn)


def turns_after(scope: Scope, turn: int | None) -> float:
    return NEVER if turn is None else scope.state.now.turn - turn


def last_topic(scope: Scope) -> str | None:
    contact = scope.state.contacts.get((scope.speaker, scope.owner))
    topic = contact and contact.topic
    line = _logged_to(scope, scope.owner, topic)
    return line.earlier_topic if line else topic


def _was_aware(scope: Scope, record: Awareness) -> bool:
    return record.aware and _is_from_before(scope, record.since_line)


def overheard(scope: Scope, topic: str, character: str) -> bool:
    record = scope.state.overheard.get((character, topic))
    return record is not None and _was_aware(scope, record)


def knows(scope: Scope, topic: str, character: str) -> bool:
    record = scope.state.knows.get((character, topic))
    return _was_aware(scope, record) if record else memory.knows(scope.state, character, topic)
