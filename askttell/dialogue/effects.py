"""The table of built-in effects. `world/effects.py` adds its own.

A slot can be filled from `Topic` or `Speaker`, so each effect makes sure of what it is given.
"""

from functools import partial

from askttell.dialogue import conversation
from askttell.dialogue.actions import go_to
from askttell.dialogue.context import Scope
from askttell.dialogue.output import Call
from askttell.dialogue.telling import testify
from askttell.expressions.library import EffectForm
from askttell.state import memory, testimony
from askttell.state.memory import Utterance
from askttell.story import aspects
from askttell.story.aspects import (
    GIVES,
    SETS,
    Access,
    touches,
)
from askttell.story.names import ANY, NARRATOR, PLAYER, fold
from askttell.story.rules import GOTO
from askttell.story.values import VALUE_TYPES, Value, type_of


def _give(scope: Scope, thing: str, holder: str) -> None:
    state = scope.state
    holder = PLAYER if holder == NARRATOR else holder
    if thing in state.story.things and (holder == PLAYER or holder in state.story.characters):
        state.put(state.positions, thing, holder)


def _learn(scope: Scope, topic: str | None, character: str | None) -> None:
    if topic and character and (character == PLAYER or character in scope.state.story.owners):
        memory.learn(scope.state, character, topic)


def _forget(scope: Scope, topic: str | None) -> None:
    if topic:
        memory.forget(scope.state, scope.owner, topic)
        if scope.state.story.keeps_testimony and topic in scope.state.story.topics:
            testimony.forget(scope.state, scope.owner, topic)


def _speak(verb: str, scope: Scope, listener: str, topic: str | None) -> None:
    context, state = scope.context, scope.state
    if listener == scope.owner or not state.together(scope.owner, listener):
        return
    line = Utterance(scope.owner, listener, verb, topic)
    if topic and topic in state.story.topics and (kinds := state.story.topics[topic].slots):
        line.fill(
            state.story, {n: v for n, v in scope.slots.items() if _fills(scope, v, kinds.get(n))}
        )
    if listener == PLAYER:
        memory.log(state, line, witnesses := conversation.witnesses_of(state, line))
        if state.story.keeps_testimony:
            testify(context, line, witnesses)
    elif listener in state.story.characters:
        # Who hears is settled now, since the next effect may take the speaker away.
        witnesses = conversation.witnesses_of(state, line)
        context.replies.append(
            lambda: conversation.hear(
                context, line, conversation.approach(context, line), witnesses
            )
        )


def _fills(scope: Scope, value: Value, kind: str | None) -> bool:
    if kind is None or kind in VALUE_TYPES:
        return type_of(value) == kind
    return scope.state.story.is_a(value, kind)


def _raise(scope: Scope, event: str) -> None:
    scope.context.replies.append(partial(conversation.raise_event, scope.context, event))


def _bye(scope: Scope) -> None:
    if scope.owner in (scope.state.now.talking_to, NARRATOR):
        conversation.end_visit(scope.state)


def _call(scope: Scope, name: str, *args: Value) -> None:
    scope.context.calls += (Call(name, args),)


def _end(scope: Scope, ending: str | None = None) -> None:
    state = scope.state
    if not state.now.ended:
        state.set_now("ended", True)
        state.set_now("ending", ending)


EFFECTS = (
    EffectForm(
        "give <thing> to <character>",
        "Moves a thing to its new holder.",
        _give,
        writes=lambda owner, thing, holder: [Access(aspects.POSITION, (thing,), GIVES, holder)],
    ),
    EffectForm(
        "learn <topic> by <character>",
        "That character now `Knows` it.",
        _learn,
        writes=lambda owner, topic, who: [Access(aspects.KNOWS, (who, topic), SETS, True)],
    ),
    EffectForm(
        "learn <topic>",
        "The owner now `Knows` it.",
        lambda scope, topic: _learn(scope, topic, scope.owner),
        writes=lambda owner, topic: [Access(aspects.KNOWS, (owner, topic), SETS, True)],
        personal=True,
    ),
    EffectForm(
        "forget <topic>",
        "The owner forgets the topic: that it knew it, how often it came up, and who said it. "
        "`once`, `Said` and `vary` are not reset.",
        _forget,
        writes=lambda owner, topic: [
            Access(aspects.KNOWS, (owner, topic), SETS, False),
            Access(aspects.LINES, (owner, ANY, topic), SETS, 0),
            Access(aspects.VISIT_LINES, (owner, ANY, topic), SETS, 0),
            Access(aspects.STREAK, (owner, topic), SETS, 0),
            touches(aspects.TESTIMONY, owner, topic),
            Access(aspects.BELIEF, (owner, topic), SETS, False),
        ],
    ),
    EffectForm(
        "ask <character> about <topic>",
        "The owner asks someone who is present, whose rules with a fitting `from` answer.",
        partial(_speak, "ask"),
        writes=lambda owner, whom, topic: [touches(aspects.SPEECH, whom, "ask", topic)],
        personal=True,
    ),
    EffectForm(
        "tell <character> about <topic>",
        "The owner tells someone who is present, likewise.",
        partial(_speak, "tell"),
        writes=lambda owner, whom, topic: [touches(aspects.SPEECH, whom, "tell", topic)],
        personal=True,
    ),
    EffectForm(
        "raise <name>",
        "Every character, wherever it is, hears the event.",
        _raise,
        writes=lambda owner, event: [touches(aspects.EVENT, fold(event))],
    ),
    EffectForm(
        GOTO,
        "Fires the first of these rules that holds and is not spent.",
        lambda scope, *rules: scope.context.replies.append(partial(go_to, scope, *rules)),
        writes=lambda owner, *rules: [Access(aspects.SAID, (id,), aspects.FIRES) for id in rules],
    ),
    EffectForm(
        "bye",
        "The owner ends the visit, without `on: bye`.",
        _bye,
        writes=lambda owner: [Access(aspects.TALKING, (), SETS, None)],
    ),
    EffectForm(
        "call <name>(<values>)",
        "Is reported to the host in `Turn.calls`.",
        _call,
        writes=lambda owner, name, *values: [touches(aspects.CALL, name)],
    ),
    EffectForm(
        "end",
        "Ends the story when this action is done.",
        _end,
        writes=lambda owner: [touches(aspects.ENDING, "")],
    ),
    EffectForm(
        "end <name>",
        "Ends it with a named ending.",
        _end,
        writes=lambda owner, name: [touches(aspects.ENDING, name)],
    ),
)
