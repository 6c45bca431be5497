"""Playing out one turn, whole or not at all.

What every turn changes is journalled in place, which is faster than `put` and `set_now`.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from askttell.dialogue.choices import offer_choices, show_choices
from askttell.dialogue.context import TurnContext
from askttell.dialogue.conversation import hear_event, raise_event
from askttell.dialogue.output import CHOICE, NOTE
from askttell.play.turn import Turn
from askttell.play.verbs import VERBS
from askttell.state.journal import ABSENT
from askttell.state.memory import packed, unpacked
from askttell.state.records import CommandDetails
from askttell.state.state import State
from askttell.story.limits import RECENT_CHARACTERS, RECENT_TURNS
from askttell.story.names import NARRATOR, PLAYER
from askttell.story.problems import Fault, Report
from askttell.story.rules import SPEECH_VERBS
from askttell.understanding.reading import Choice, Reading, Wait
from askttell.world.clock import expire_facts
from askttell.world.describing import describe, look
from askttell.world.steps import start_characters, step_characters

Opener = Callable[[TurnContext, Any, Any], bool]
"""Starts a turn from what happened and whom it concerns. False if the story had no answer."""
NO_LINE = Reading(None)
_UNSPOKEN = frozenset((NOTE, CHOICE))


def play_out(context: TurnContext, opener: Opener, what: object, who: str | None) -> bool:
    """Counts the turn, runs the opener, lets every character take its step, and ends the turn."""
    state, story = context.state, context.story
    now = state.now
    state.changes += (state.singles, "turn", now.turn)
    now.turn += 1
    try:
        result = opener(context, what, who)
        if story.has_steps:
            step_characters(context)
        if state.expiries:
            expire_facts(context)
        if story.clock:
            state.set_now("minutes", now.minutes + story.clock.minutes)
        if state.questions:
            offer_choices(context)
    except RecursionError:
        deep = "The conditions and grades read in this turn go too deep."
        raise Fault("too-complex", deep, "Shorten the chain of grades that read others.") from None
    return result


def line_said(context: TurnContext, reading: Reading, speaker: str) -> bool:
    if speaker == PLAYER:
        state, verb, topic = context.state, reading.verb, reading.topic
        now = state.now
        way = reading.words if verb == "go" else ""
        state.changes += (state.singles, "again", now.again)
        now.again = (verb, topic, reading.listener, way, reading.captures)
        if reading.slots or reading.choice or reading.wait or now.again_more:
            state.set_now("again_more", _details(context, reading))
        if now.clarification or now.it_was_picked:
            state.set_now("it_was_picked", reading.picked)
            state.set_now("clarification", None)
            state.set_now("clarification_about", ())
        if topic and topic != now.it and verb != "go" and topic.lower() not in ("yes", "no"):
            state.set_now("it", topic)
    return VERBS[reading.verb](context, reading, speaker)


def as_answer_to_narrator(state: State, reading: Reading) -> Reading:
    """Speech that answers the narrator's question goes there, unless someone has asked since."""
    asked, story = state.questions[NARRATOR], state.story
    is_live = asked.turn == state.now.turn or story.rules[asked.rule].waits_for_answer
    answers = story.narrator.index.get("answer", {}).get(reading.topic or "", ())
    if not is_live or reading.verb not in ("answer", "ask", "tell"):
        return reading
    rival = state.questions.get(reading.listener or "")
    if (rival and rival.turn >= asked.turn) or not any(
        asked.rule in each.rule.after for each in answers
    ):
        return reading
    return replace(reading, verb="answer", listener=NARRATOR, clarification=None, refusal=None)


def _details(context: TurnContext, reading: Reading) -> CommandDetails | None:
    if not (reading.slots or reading.choice or reading.wait):
        return None
    kinds = context.story.topics[reading.topic].slots if reading.topic else {}
    choice = reading.choice and reading.choice.rule
    return CommandDetails(packed(reading.slots, kinds), choice, *reading.wait or Wait())


def repeated(state: State) -> Reading | None:
    """The player's last line that took a turn, for `again`."""
    if state.now.again is None:
        return None
    verb, topic, listener, words, captures = state.now.again
    reading = Reading(verb, topic, listener, (), words, captures)
    if more := state.now.again_more:
        reading.slots = unpacked(more.slots, state.story.topics[topic].slots if topic else {})
        reading.choice = Choice(more.choice, "") if more.choice else None
        if state.story.clock and (more.wait_minutes or more.wait_until):
            reading.wait = Wait(more.wait_minutes, more.wait_until)
    return reading


def remember(context: TurnContext, line: str, reading: Reading, answered: bool) -> None:
    """Keeps what was just typed and shown, as context for the lines that follow."""
    state, turn, lines = context.state, context.state.now.turn, context.lines
    if len(lines) == 1 and lines[0].kind not in _UNSPOKEN:
        reply = lines[0].text
    else:
        reply = " ".join([each.text for each in lines if each.kind not in _UNSPOKEN])
    if len(line) + len(reply) > RECENT_CHARACTERS:
        line, reply = line[:RECENT_CHARACTERS], reply[-RECENT_CHARACTERS:]
    recent, slot = state.recent, turn % RECENT_TURNS
    state.changes += (recent, slot, recent.get(slot, ABSENT))
    recent[slot] = (turn, line, reading.listener, reading.topic, reply, answered)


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
    if context.story.has_steps:
        start_characters(context)
    if context.state.questions:
        offer_choices(context)
    remember(context, "", NO_LINE, True)


def set_scene(context: TurnContext) -> None:
    if context.story.places:
        look(context)


def resume_story(context: TurnContext) -> None:
    set_scene(context)
    show_standing_choices(context)


def show_standing_choices(context: TurnContext) -> None:
    for owner in context.state.offered:
        if context.state.together(owner, PLAYER) and not context.state.now.ended:
            show_choices(context, owner)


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
    if reading.slots:
        turn.slots.update(reading.slots)
    if context.faults:
        report = Report(context.story.sources)
        for fault in context.faults:
            report.fault(fault, context.story.at)
        turn.problems = report.problems
    return turn


def joined(first: Turn, later: Turn, still_offered: bool = False) -> Turn:
    """Two turns that came from one line, as one.

    It is read as the later was if that is speech on a topic, and otherwise as the first.
    """
    read = later if later.verb in SPEECH_VERBS and later.topic else first
    # Choices come last, and a later list takes the place of an earlier one.
    choices = tuple(line for line in first.lines if line.kind == CHOICE)
    lines = first.lines[: len(first.lines) - len(choices)] + later.lines
    understood = "; ".join(filter(None, (first.understood, later.understood)))
    return replace(
        later,
        lines=lines + choices if still_offered and not later.choices else lines,
        slots=read.slots,
        verb=read.verb,
        topic=read.topic,
        listener=read.listener,
        rules=first.rules + later.rules,
        calls=first.calls + later.calls,
        problems=first.problems + later.problems,
        understood=understood or None,
    )


def offer_afresh(context: TurnContext) -> None:
    """Brings the choices up to date, since a host may have set a fact that they read."""
    shown = len(context.lines)
    offer_choices(context)
    if len(context.lines) == shown:
        show_standing_choices(context)


def adds_to(turn: Turn, reading: Reading) -> bool:
    """Whether what follows speech is understood, and is more than the same again."""
    is_new = (reading.topic, reading.listener) != (turn.topic, turn.listener)
    return reading.verb not in SPEECH_VERBS or (reading.topic is not None and is_new)
