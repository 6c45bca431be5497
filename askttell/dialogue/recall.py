"""Reading memory. Counts of lines include the present line; all else reads the time before it."""

from collections.abc import Sequence

from askttell.dialogue.stage import Context
from askttell.expressions.numbers import NEVER
from askttell.state import memory
from askttell.state.memory import Utterance
from askttell.state.records import Awareness


def _is_from_before(context: Context, stamp: int) -> bool:
    line = context.present_line
    return line is None or stamp != line.number


def _logged_to(context: Context, listener: str, topic: str | None) -> Utterance | None:
    """The present line, if it has replaced the speaker's last record of this listener and topic."""
    line = context.present_line
    if line and line.number and line.topic == topic:
        return line if (line.speaker, line.listener) == (context.speaker, listener) else None
    return None


def _verbs(context: Context, line: Utterance) -> Sequence[str]:
    counted = context.cue.counted if context.cue else ()
    return counted if line.verb in counted else (line.verb, *counted)


def lines_on(context: Context, verb: str, topic: str, listener: str) -> int:
    line = context.line
    tally = context.state.tallies.get((context.speaker, listener, verb, topic))
    pending = line and not line.number and (line.verb, line.subject, line.listener)
    return (tally.lines if tally else 0) + (pending == (verb, topic, listener))


def times_asked(context: Context) -> int:
    """Most stories read this on most turns, so it does its own counting."""
    line = context.line
    if line is None:
        return 0
    if (subject := line.subject) is None:
        return 1
    owner, verbs = context.owner, context.cue.counted if context.cue else ()
    count = 0 if line.number or line.listener != owner else 1
    for verb in verbs if line.verb in verbs else (line.verb, *verbs):
        if tally := context.state.tallies.get((line.speaker, owner, verb, subject)):
            count += tally.lines
    return count


def times_told(context: Context) -> int:
    line = context.line
    if line is None:
        return 0
    if line.subject is None:
        return int(line.verb == "tell")
    return lines_on(context, "tell", line.subject, context.owner)


def times_in_a_row(context: Context) -> int:
    line = context.line
    if line is None:
        return 0
    if line.subject is None or line.automatic:
        return 1
    count = 0
    streak = context.state.streaks.get(context.owner)
    if streak and (streak.speaker, streak.topic) == (line.speaker, line.subject):
        verbs = _verbs(context, line)
        broken_at = max((at for verb, at in streak.verbs if verb not in verbs), default=0)
        count = streak.length - broken_at
    return count + (not line.number)


def times_this_visit(context: Context) -> int:
    line, state = context.line, context.state
    if line is None:
        return 0
    if line.subject is None:
        return 1
    visit, count = state.visits.get(context.owner, 0), int(not line.number)
    for verb in _verbs(context, line):
        tally = state.tallies.get((line.speaker, context.owner, verb, line.subject))
        if tally and tally.visit == visit:
            count += tally.lines_in_visit
    return count


def happened(context: Context, verb: str, topic: str, listener: str) -> bool:
    tally = context.state.tallies.get((context.speaker, listener, verb, topic))
    return tally is not None and (tally.lines > 1 or _is_from_before(context, tally.last_line))


def turns_since(context: Context, topic: str, listener: str) -> float:
    line = _logged_to(context, listener, topic)
    turn = (
        line.earlier_turn if line else context.state.raised.get((context.speaker, listener, topic))
    )
    return turns_after(context, turn)


def turns_after(context: Context, turn: int | None) -> float:
    return NEVER if turn is None else context.state.now.turn - turn


def last_topic(context: Context) -> str | None:
    contact = context.state.contacts.get((context.speaker, context.owner))
    topic = contact and contact.topic
    line = _logged_to(context, context.owner, topic)
    return line.earlier_topic if line else topic


def _was_aware(context: Context, record: Awareness) -> bool:
    return record.aware and _is_from_before(context, record.since_line)


def overheard(context: Context, topic: str, character: str) -> bool:
    record = context.state.overheard.get((character, topic))
    return record is not None and _was_aware(context, record)


def knows(context: Context, topic: str, character: str) -> bool:
    record = context.state.knows.get((character, topic))
    return _was_aware(context, record) if record else memory.knows(context.state, character, topic)
