"""Reading memory. Counts of lines include the present line; all else reads the time before it."""

from collections.abc import Sequence

from askttell.dialogue.stage import Context
from askttell.expressions.numbers import NEVER
from askttell.state import memory
from askttell.state.memory import Utterance


def _hidden(context: Context, topic: str | None) -> Utterance | None:
    """The present line, if it is on this topic and has already left its trace."""
    line = context.line
    if line is None and context.stage.unfinished:
        line = context.stage.unfinished[-1]
    return line if line and line.logged and line.topic == topic else None


def _verbs(context: Context, line: Utterance) -> Sequence[str]:
    counted = context.cue.counted if context.cue else ()
    return counted if line.verb in counted else (line.verb, *counted)


def lines_on(context: Context, verb: str, topic: str, listener: str) -> int:
    line = context.line
    tally = context.state.tallies.get((context.speaker, listener, verb, topic), (0,))
    pending = line and not line.logged and (line.verb, line.subject, line.listener)
    return tally[0] + (pending == (verb, topic, listener))


def times_asked(context: Context) -> int:
    """Most stories read this on most turns, so it does its own counting."""
    line, cue = context.line, context.cue
    if line is None:
        return 0
    if line.subject is None:
        return 1
    verbs = cue.counted if cue else ()
    if line.verb not in verbs:
        verbs = (line.verb, *verbs)
    count = 0 if line.logged or line.listener != context.owner else 1
    for verb in verbs:
        if tally := context.state.tallies.get((line.speaker, context.owner, verb, line.subject)):
            count += tally[0]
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
    if streak and streak[:2] == (line.speaker, line.subject):
        verbs = _verbs(context, line)
        count = streak[2] - max((at for verb, at in streak[3] if verb not in verbs), default=0)
    return count + (not line.logged)


def times_this_visit(context: Context) -> int:
    line, state = context.line, context.state
    if line is None:
        return 0
    if line.subject is None:
        return 1
    visit, count = state.visits.get(context.owner, 0), int(not line.logged)
    for verb in _verbs(context, line):
        tally = state.tallies.get((line.speaker, context.owner, verb, line.subject))
        if tally and tally[1] == visit:
            count += tally[2]
    return count


def happened(context: Context, verb: str, topic: str, listener: str) -> bool:
    tally = context.state.tallies.get((context.speaker, listener, verb, topic))
    if tally is None:
        return False
    line = _hidden(context, topic)
    present = line and line.counted and (line.speaker, line.listener, line.verb)
    return tally[0] > (present == (context.speaker, listener, verb))


def turns_since(context: Context, topic: str, listener: str) -> float:
    turn = context.state.raised.get((context.speaker, listener, topic))
    line = _hidden(context, topic)
    if line and (line.speaker, line.listener) == (context.speaker, listener):
        turn = line.earlier_turn
    return turns_after(context, turn)


def turns_after(context: Context, turn: int | None) -> float:
    return NEVER if turn is None else int(context.state.now["turn"]) - turn


def last_topic(context: Context) -> str | None:
    topic = context.state.contacts.get((context.speaker, context.owner), (0, None))[1]
    line = _hidden(context, topic)
    if line and (line.speaker, line.listener) == (context.speaker, context.owner):
        return line.earlier_topic
    return topic


def overheard(context: Context, topic: str, character: str) -> bool:
    line = _hidden(context, topic)
    if line and character in line.first_overheard_by:
        return False
    return (character, topic) in context.state.overheard


def knows(context: Context, topic: str, character: str) -> bool:
    line = _hidden(context, topic)
    if line and character in line.taught:
        return False
    return memory.knows(context.state, character, topic)
