"""The built-in effects on places, states and activities."""

from askttell.dialogue.context import Scope
from askttell.expressions.library import EffectForm
from askttell.story import aspects
from askttell.story.aspects import (
    BESIDE,
    SETS,
    TOWARD,
    Access,
    touches,
)
from askttell.story.names import NARRATOR, PLAYER, SHARED_PLACE
from askttell.world import activities, moving
from askttell.world.machines import change_state


def _move(scope: Scope, id: str, goal: str | None) -> None:
    context, state, story = scope.context, scope.state, scope.state.story
    id = PLAYER if id == NARRATOR else id
    held = id in story.things and (goal == PLAYER or goal in story.characters)
    spot = goal if held or goal == SHARED_PLACE else state.place_of(goal)
    if id not in state.positions or spot == state.positions[id] or (id == PLAYER and spot is None):
        return
    moving.move(context, id, spot)
    if id == PLAYER:
        context.replies.append(lambda: _arrive(scope, spot))


def _arrive(scope: Scope, place: str | None) -> None:
    if scope.state.positions[PLAYER] == place:
        moving.arrive(scope.context)


def _walk(scope: Scope, character: str, goal: str | None) -> None:
    if place := moving.next_step(scope.context, character, goal):
        _move(scope, character, place)


def _freeze(scope: Scope) -> None:
    scope.context.frozen = True


EFFECTS = (
    EffectForm(
        "move <character or thing> to <character, thing or place>",
        "Moves it at once. `nowhere` takes it offstage.",
        _move,
        writes=lambda owner, id, goal: [Access(aspects.POSITION, (id,), SETS, goal)],
    ),
    EffectForm(
        "walk to <character, thing or place>",
        "The owner takes one step toward it.",
        lambda scope, goal: _walk(scope, scope.owner, goal),
        writes=lambda owner, goal: [Access(aspects.POSITION, (owner,), TOWARD, goal)],
        personal=True,
    ),
    EffectForm(
        "walk <character> to <character, thing or place>",
        "That character takes one step.",
        _walk,
        writes=lambda owner, who, goal: [Access(aspects.POSITION, (who,), TOWARD, goal)],
    ),
    EffectForm(
        "drop <thing>",
        "Puts the thing down in the owner's place, whoever held it.",
        lambda scope, thing: _move(scope, thing, scope.state.place_of(scope.owner)),
        writes=lambda owner, thing: [Access(aspects.POSITION, (thing,), BESIDE, owner)],
    ),
    EffectForm(
        "freeze",
        "Nobody takes a further step of their own this turn. It suits a hint or a notebook.",
        _freeze,
        writes=lambda owner: [touches(aspects.STEPS)],
    ),
    EffectForm(
        "become <state>",
        "The owner changes state at once.",
        change_state,
        writes=lambda owner, state: [Access(aspects.STATE, (owner,), SETS, state)],
        personal=True,
    ),
    EffectForm(
        "pause",
        "Pauses the owner's activity, as being addressed does.",
        lambda scope: activities.pause(scope.context, scope.owner),
        writes=lambda owner: [touches(aspects.ACTIVITY, owner)],
        personal=True,
    ),
    EffectForm(
        "resume",
        "Takes the owner's activity up again.",
        lambda scope: activities.resume(scope.context, scope.owner),
        writes=lambda owner: [touches(aspects.ACTIVITY, owner)],
        personal=True,
    ),
    EffectForm(
        "stop",
        "Abandons the owner's activity.",
        lambda scope: activities.abandon(scope.context, scope.owner),
        writes=lambda owner: [touches(aspects.ACTIVITY, owner)],
        personal=True,
    ),
)
