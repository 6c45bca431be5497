"""Needs, and the activities that a character takes up to meet them."""

from askttell.dialogue.actions import act
from askttell.dialogue.context import Scope, TurnContext
from askttell.dialogue.conversation import insistent, open_question
from askttell.expressions.numbers import clamp
from askttell.state.memory import Utterance
from askttell.state.records import Activity, new
from askttell.state.state import State
from askttell.story.behaviour import Offer
from askttell.story.model import Character
from askttell.story.names import PLAYER
from askttell.world.moving import next_step, walk_in_sight
from askttell.world.offers import best_offer, in_reach, score


def raise_needs(scope: Scope, character: Character) -> None:
    program = scope.context.program
    for need in character.needs:
        scope.site = need.fact
        _change(scope.state, need.fact, program[need.rate](scope))


def _change(state: State, need: str, by: float) -> None:
    before = state.facts[need]
    if (level := clamp(before + by)) != before:
        state.put(state.facts, need, level)


def step_activity(scope: Scope, character: Character) -> None:
    context, state, id = scope.context, scope.state, character.id
    activity = state.activities.get(id)
    if activity and not _still_on(scope, character.offers[activity.offer], activity):
        abandon(context, id)
        return
    if id in state.attention and is_attending(state, character):
        return
    if activity is None:
        _take_up(scope, character)
    elif activity.paused:
        resume(context, id)
    activity = state.activities.get(id)
    if activity and not activity.paused and not state.now.ended:
        _carry_on(scope, character.offers[activity.offer], activity)


def is_attending(state: State, character: Character) -> bool:
    """Whether it is still waiting for another line. Once it is not, it forgets the last."""
    addressed = state.attention.get(character.id)
    if addressed is not None and state.now.turn - addressed < max(character.attention, 1):
        return True
    state.drop(state.attention, character.id)
    return False


def _take_up(scope: Scope, character: Character) -> None:
    state = scope.state
    best = best_offer(scope)
    if scope.context.observer:
        scores = [(offer, score(scope, offer)) for offer in character.offers.values()]
        scope.context.observer.weighed(scope, scores, best)
    if best:
        spot = state.positions[best.thing] if best.thing else None
        state.put(state.activities, character.id, Activity(best.id, spot, 0, False))


def _still_on(scope: Scope, offer: Offer, activity: Activity) -> bool:
    state = scope.state
    if offer.thing and state.positions[offer.thing] != activity.spot:
        return False
    if not in_reach(state, scope.owner, offer):
        return False
    if not offer.when.terms:
        return True
    scope.site = f"{scope.owner}.{offer.id}"
    return bool(scope.evaluate(offer.when))


def _carry_on(scope: Scope, offer: Offer, activity: Activity) -> None:
    context, state, id = scope.context, scope.state, scope.owner
    if offer.thing and (place := next_step(context, id, offer.thing)):
        if not awaits_answer(state, id):
            walk_in_sight(context, id, place)
        return
    steps = activity.steps + 1
    activity = new(Activity, (offer.id, activity.spot, steps, False))
    state.put(state.activities, id, activity)
    if steps == 1:
        act(context, id, offer.actions.get("start"))
        if state.activities.get(id) is not activity or state.now.ended:
            return
    if offer.until or steps >= offer.turns:
        for need, amount in offer.satisfies:
            _change(state, need.fact, -amount)
    if offer.until:
        scope.site = f"{id}.{offer.id}#until"
    if scope.evaluate(offer.until) if offer.until else steps >= offer.turns:
        _end(context, id, offer, "finish")
    elif steps > 1:
        act(context, id, offer.actions.get("during"))


def awaits_answer(state: State, character: str) -> bool:
    """Whether it insists on an answer or offers choices, and the player is here to answer."""
    line, question = Utterance(PLAYER, character, "answer", None), open_question(state, character)
    has_choices = question in state.story.characters[character].choices
    waits = has_choices or insistent(state, line, question) is not None
    return waits and state.together(character, PLAYER)


def _end(context: TurnContext, character: str, offer: Offer, moment: str) -> None:
    state = context.state
    state.drop(state.activities, character)
    if offer.cooldown:
        state.put(state.rested, (character, offer.id), state.now.turn)
    act(context, character, offer.actions.get(moment))


def current_offer(state: State, character: str) -> Offer | None:
    activity = state.activities.get(character)
    return activity and state.story.characters[character].offers[activity.offer]


def pause(context: TurnContext, character: str) -> None:
    state, paused = context.state, context.story.characters[character]
    if paused.needs or paused.schedule:
        state.put(state.attention, character, state.now.turn)
        _set_paused(context, character, True)


def resume(context: TurnContext, character: str) -> None:
    context.state.drop(context.state.attention, character)
    _set_paused(context, character, False)


def _set_paused(context: TurnContext, character: str, paused: bool) -> None:
    state = context.state
    offer = current_offer(state, character)
    if offer and state.activities[character].paused != paused:
        state.put(state.activities, character, state.activities[character]._replace(paused=paused))
        act(context, character, offer.actions.get("interrupt" if paused else "resume"))


def abandon(context: TurnContext, character: str) -> None:
    if offer := current_offer(context.state, character):
        _end(context, character, offer, "abandon")
