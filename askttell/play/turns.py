"""Playing out one turn, whole or not at all."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from askttell.dialogue.context import TurnContext
from askttell.dialogue.conversation import hear_event, raise_event
from askttell.dialogue.output import NOTE
from askttell.play.turn import Turn
from askttell.play.verbs import VERBS
from askttell.state.records import LastCommand, RecentTurn, new
from askttell.story.limits import RECENT_CHARACTERS, RECENT_TURNS
from askttell.story.names import NARRATOR, PLAYER
from askttell.story.problems import Fault, Report
from askttell.story.rules import SPEECH_VERBS
from askttell.understanding.reading import Reading
from askttell.world.describing import describe, look
from askttell.world.steps import start_characters, step_characters

Opener = Callable[[TurnContext, Any, Any], bool]
"""Starts a turn from what happened and whom it concerns. False if the story had no answer."""
NO_LINE = Reading(None)


def play_out(context: TurnContext, opener: Opener, what: object, who: str | None) -> bool:
    """Moves the clock on, runs the opener, and lets every character take its step."""
    state = context.state
    state.set_now("turn", state.now.turn + 1)
    try:
        result = opener(context, what, who)
        step_characters(context)
    except RecursionError:
        deep = "The conditions and grades read in this turn go too deep."
        raise Fault("too-complex", deep, "Shorten the chain of grades that read others.") from None
    return result


def line_said(context: TurnContext, reading: Reading, speaker: str) -> bool:
    if speaker == PLAYER:
        state, now = context.state, context.state.now
        verb, topic = reading.verb, reading.topic
        way = reading.words if verb == "go" else ""
        state.set_now(
            "again", new(LastCommand, (verb, topic, reading.listener, way, reading.captures))
        )
        if now.clarification or now.it_was_picked:
            state.set_now("it_was_picked", reading.picked)
            state.set_now("clarification", None)
        if topic and topic != now.it and verb != "go" and topic.lower() not in ("yes", "no"):
            state.set_now("it", topic)
    return VERBS[reading.verb](context, reading, speaker)


def remember(context: TurnContext, line: str, reading: Reading, answered: bool) -> None:
    """Keeps what was just typed and shown, as context for the lines that follow."""
    state, turn, lines = context.state, context.state.now.turn, context.lines
    if len(lines) == 1 and lines[0].kind != NOTE:
        reply = lines[0].text
    else:
        reply = " ".join([each.text for each in lines if each.kind != NOTE])
    if len(line) + len(reply) > RECENT_CHARACTERS:
        line, reply = line[:RECENT_CHARACTERS], reply[-RECENT_CHARACTERS:]
    exchange = (turn, line, reading.listener, reading.topic, reply, answered)
    state.put(state.recent, turn % RECENT_TURNS, new(RecentTurn, exchange))


def event_raised(context: TurnContext, event: str | None, to: str | None) -> bool:
    """With no event, only the characters act."""
    if event and to:
        hear_event(context, to, event)
    elif event:
        raise_event(context, event)
    return True


def open_story(context: TurnContext) -> None:
    describe(context, NARRATOR, context.story.intro)
    set_scene(context)
    start_characters(context)
    remember(context, "", NO_LINE, True)


def set_scene(context: TurnContext) -> None:
    if context.story.places:
        look(context)


def show_failure(context: TurnContext, fault: Fault) -> None:
    context.clear()
    context.faults = (fault,)
    context.show("turn_failed", NOTE)


def _in_order_of_text(context: TurnContext) -> tuple[str, ...]:
    """A rule whose only text is in a beat speaks after the replies that it set off."""
    fired = set(context.rules)
    if len(fired) < len(context.rules):
        return tuple(context.rules)
    spoke = dict.fromkeys(line.rule for line in context.lines if line.rule and line.rule in fired)
    in_order = iter(spoke)
    return tuple(next(in_order) if rule in spoke else rule for rule in context.rules)


def result_of(context: TurnContext, reading: Reading = NO_LINE) -> Turn:
    now = context.state.now
    turn = Turn(
        tuple(context.lines),
        reading.verb,
        reading.topic,
        reading.listener,
        _in_order_of_text(context) if len(context.rules) > 1 else tuple(context.rules),
        now.ended,
        now.ending,
        context.calls,
    )
    if context.faults:
        report = Report(context.story.sources)
        for fault in context.faults:
            report.fault(fault, context.story.at)
        turn.problems = report.problems
    return turn


def joined(first: Turn, later: Turn) -> Turn:
    """Two turns that came from one line, as one.

    It is read as the later was if that is speech on a topic, and otherwise as the first.
    """
    read = later if later.verb in SPEECH_VERBS and later.topic else first
    understood = "; ".join(filter(None, (first.understood, later.understood)))
    return replace(
        later,
        lines=first.lines + later.lines,
        verb=read.verb,
        topic=read.topic,
        listener=read.listener,
        rules=first.rules + later.rules,
        calls=first.calls + later.calls,
        problems=first.problems + later.problems,
        understood=understood or None,
    )
