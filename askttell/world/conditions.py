"""The built-in conditions on places, states and activities."""

from askttell.dialogue.conditions import OWNER
from askttell.dialogue.context import Scope
from askttell.expressions.library import Builtin, Param
from askttell.expressions.numbers import NEVER
from askttell.story import aspects
from askttell.story.aspects import (
    BESIDE,
    EQUALS,
    WITHIN,
    Access,
    touches,
    value_of,
)
from askttell.story.values import ACTIVITY, ANYTHING, BEING, NUMBER, PLACE, STATE, TOPIC, TRUTH
from askttell.world.activities import current_offer
from askttell.world.routes import Routes


def _distance(scope: Scope, goal: str) -> float:
    state = scope.state
    steps = state.story.derived(Routes).steps(state.place_of(scope.owner), state.place_of(goal))
    return NEVER if steps is None else steps


def _in_state(scope: Scope, state: str, character: str) -> bool:
    current = scope.state.state_of(character)
    return current is not None and state in current.path


def _turns_in_state(scope: Scope) -> int:
    machine = scope.state.machines.get(scope.owner)
    return scope.state.now.turn - (machine.entered_turn if machine else 0)


def _doing(scope: Scope, activity: str, character: str) -> bool:
    offer = current_offer(scope.state, character)
    return offer is not None and offer.activity == activity


def _begun(scope: Scope) -> bool:
    activity = scope.state.activities.get(scope.owner)
    return activity is not None and activity.steps > 0


def _paused(scope: Scope) -> bool:
    activity = scope.state.activities.get(scope.owner)
    return activity is not None and activity.paused


CONDITIONS = (
    Builtin(
        "At",
        TRUTH,
        (Param(PLACE), Param(BEING, "self")),
        "The owner, or whoever is named, is in that place.",
        lambda scope, place, who: place is not None and scope.state.place_of(who) == place,
        reads=lambda owner, place, who: [Access(aspects.POSITION, (who,), WITHIN, place)],
    ),
    Builtin(
        "Here",
        TRUTH,
        (Param(BEING),),
        "It is in the owner's place, held by someone or not.",
        lambda scope, other: scope.state.together(scope.owner, other),
        reads=lambda owner, other: [
            Access(aspects.POSITION, (owner,), BESIDE, other),
            touches(aspects.POSITION, other),
        ],
        personal=True,
    ),
    Builtin(
        "Distance",
        NUMBER,
        (Param(ANYTHING),),
        "Steps from the owner to it; more than any number if there is no way.",
        _distance,
        reads=lambda owner, goal: [
            touches(aspects.POSITION, owner),
            touches(aspects.POSITION, goal),
        ],
        counts=True,
        personal=True,
    ),
    Builtin(
        "Where",
        PLACE,
        (Param(BEING, "self"),),
        "The place that it is in, to compare or to show: `{Where(bob)}`.",
        lambda scope, other: scope.state.place_of(other) or None,
        reads=lambda owner, other: [touches(aspects.POSITION, other)],
    ),
    Builtin(
        "Examined",
        TRUTH,
        (Param(TOPIC),),
        "The player has examined it.",
        lambda scope, thing: thing in scope.state.examined,
        reads=lambda owner, thing: [value_of(aspects.EXAMINED, thing)],
    ),
    Builtin(
        "In",
        TRUTH,
        (Param(STATE), OWNER),
        "The character is in that state, or in one inside it.",
        _in_state,
        reads=lambda owner, state, who: [Access(aspects.STATE, (who,), WITHIN, state)],
    ),
    Builtin(
        "TurnsInState",
        NUMBER,
        (),
        "Turns since the owner entered its innermost state; 0 on that turn.",
        _turns_in_state,
        reads=lambda owner: [value_of(aspects.STATE_AGE, owner)],
        counts=True,
        personal=True,
    ),
    Builtin(
        "Doing",
        TRUTH,
        (Param(ACTIVITY), OWNER),
        "The character has taken the activity up: it is on its way, at it, or paused.",
        _doing,
        reads=lambda owner, activity, who: [Access(aspects.ACTIVITY, (who,), EQUALS, activity)],
    ),
    Builtin(
        "Idle",
        TRUTH,
        (OWNER,),
        "The character has no activity.",
        lambda scope, character: character not in scope.state.activities,
        reads=lambda owner, who: [touches(aspects.ACTIVITY, who)],
    ),
    Builtin(
        "Begun",
        TRUTH,
        (),
        "The owner has got as far as its activity's `start`.",
        _begun,
        reads=lambda owner: [touches(aspects.ACTIVITY, owner)],
        personal=True,
    ),
    Builtin(
        "Paused",
        TRUTH,
        (),
        "The owner's activity is paused.",
        _paused,
        reads=lambda owner: [touches(aspects.ACTIVITY, owner)],
        personal=True,
    ),
)
