"""Lines that last several turns: a long wait, and a whole journey.

Each turn is played just as if it had been typed alone, but the journal keeps them as one.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from askttell.dialogue.context import TurnContext
from askttell.dialogue.output import CHOICE, NOTE, SPEECH
from askttell.play import turns
from askttell.play.verbs import Refused
from askttell.state.memory import lines_since
from askttell.story.clock import DAY
from askttell.story.limits import WAITED_TURNS
from askttell.story.names import PLAYER
from askttell.understanding.reading import Reading
from askttell.world.clock import minutes_until
from askttell.world.moving import next_step
from askttell.world.wording import definite


def wait_out(context: TurnContext, opener: turns.Opener, reading: Any, who: str | None) -> bool:
    state, wait, clock = context.state, reading.wait, context.story.clock
    minutes = wait.minutes or min((minutes_until(state, m) or DAY for m in wait.until), default=0)
    if clock is None or minutes > WAITED_TURNS * clock.minutes:
        raise Refused("too_long_a_wait")
    end, place = state.now.minutes + minutes, state.positions[PLAYER]

    def goes_on() -> bool:
        return state.now.minutes < end and state.positions[PLAYER] == place

    while _is_uneventful(context, opener, reading, who) and goes_on():
        context.next_turn()
    return True


def travel(context: TurnContext, opener: turns.Opener, reading: Any, who: str | None) -> bool:
    goal, state = reading.topic, context.state
    # Whoever the player is following may never stand still.
    for steps_left in reversed(range(len(context.story.places) or 1)):
        expected = next_step(context, PLAYER, goal)
        is_uneventful = _is_uneventful(context, opener, reading, who)
        if state.now.ended or not next_step(context, PLAYER, goal):
            return True
        if not (is_uneventful and steps_left and state.positions[PLAYER] == expected):
            break
        reading = replace(reading, words="")
        context.next_turn()
    if not any(line.kind == CHOICE for line in context.lines[-1:]):
        context.show("on_the_way", NOTE, place=definite(context, goal))
    return True


def way_of_playing(context: TurnContext, reading: Reading, speaker: str) -> Callable[..., bool]:
    if reading.wait and context.story.clock:
        return wait_out
    is_journey = context.story.whole_journeys and reading.verb == "go" and reading.topic
    return travel if is_journey and speaker == PLAYER else turns.play_out


def _is_uneventful(
    context: TurnContext, opener: turns.Opener, reading: Reading, who: str | None
) -> bool:
    """Plays one turn. False if the story ends in it, or someone addresses the player."""
    state = context.state
    shown, logged = len(context.lines), state.now.lines
    turns.play_out(context, opener, reading, who)
    lines = [each for each in lines_since(state, logged) if each.speaker != PLAYER]
    asked = (id for id, question in state.questions.items() if question.turn == state.now.turn)
    if any(each.listener == PLAYER for each in lines) or state.now.ended or context.faults:
        return False
    # Those who speak in the player's hearing speak to the player, unless they have a listener.
    among_themselves = {id for each in lines for id in (each.speaker, each.listener)}
    speakers = {line.speaker for line in context.lines[shown:] if line.kind == SPEECH}
    speakers |= {id for id in asked if state.together(id, PLAYER)}
    has_choices = any(line.kind == CHOICE for line in context.lines[shown:])
    return speakers <= among_themselves and not has_choices
