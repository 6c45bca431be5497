"""Needs, and the activities that a character takes up to meet them."""

from askttell.dialogue.actions import act
from askttell.dialogue.conversation import insistent, open_question
from askttell.dialogue.stage import Context, Stage
from askttell.expressions.numbers import clamp
from askttell.state.memory import Utterance
from askttell.state.records import Activity
from askttell.state.state import State
from askttell.story.lives import Offer
from askttell.story.model import Character
from askttell.story.names import PLAYER
from askttell.world.moving import next_step, walk_in_sight
from askttell.world.offers import best_offer, in_reach, score


def raise_needs(stage: Stage, character: Character) -> None:
    context = Context(stage, character.id)
    for need in character.needs:
        context.site = need.fact
        _change(stage.state, need.fact, context.evaluate(need.rate))


def _change(state: State, need: str, by: float) -> None:
    level = clamp(state.facts[need] + by)
    if level != state.facts[need]:
        state.put(state.facts, need, level)


def step_activity(stage: Stage, character: Character) -> None:
    state, id = stage.state, character.id
    context = Context(stage, id)
    activity = state.activities.get(id)
    if activity and not _still_on(context, character.offers[activity.offer], activity):
        abandon(stage, id)
        return
    if id in state.attention:
        if state.now.turn - state.attention[id] < max(character.attention, 1):
            return
        state.drop(state.attention, id)
    if activity is None:
        _take_up(context, character)
    elif activity.paused:
        resume(stage, id)
    activity = state.activities.get(id)
    if activity and not activity.paused and not state.now.ended:
        _carry_on(context, character.offers[activity.offer], activity)


def _take_up(context: Context, character: Character) -> None:
    state = context.state
    best = best_offer(context)
    if context.stage.observer:
        scores = [(offer, score(context, offer)) for offer in character.offers.values()]
        context.stage.observer.weighed(context, scores, best)
    if best:
        spot = state.positions[best.thing] if best.thing else None
        state.put(state.activities, character.id, Activity(best.id, spot, 0, False))


def _still_on(context: Context, offer: Offer, activity: Activity) -> bool:
    state = context.state
    if offer.thing and state.positions[offer.thing] != activity.spot:
        return False
    context.site = f"{context.owner}.{offer.id}"
    return in_reach(state, context.owner, offer) and bool(context.evaluate(offer.when))


def _carry_on(context: Context, offer: Offer, activity: Activity) -> None:
    stage, state, id = context.stage, context.state, context.owner
    if offer.thing and (place := next_step(stage, id, offer.thing)):
        if not _awaits_answer(state, id):
            walk_in_sight(stage, id, place)
        return
    steps = activity.steps + 1
    activity = Activity(offer.id, activity.spot, steps, False)
    state.put(state.activities, id, activity)
    if steps == 1:
        act(stage, id, offer.actions.get("start"))
        if state.activities.get(id) is not activity or state.now.ended:
            return
    if offer.until or steps >= offer.turns:
        for need, amount in offer.satisfies:
            _change(state, need.fact, -amount)
    context.site = f"{id}.{offer.id}#until"
    if context.evaluate(offer.until) if offer.until else steps >= offer.turns:
        _end(stage, id, offer, "finish")
    elif steps > 1:
        act(stage, id, offer.actions.get("during"))


def _awaits_answer(state: State, character: str) -> bool:
    """Whether it insists on an answer from the player, who is here to give one."""
    line = Utterance(PLAYER, character, "answer", None)
    asking = insistent(state, line, open_question(state, character))
    return asking is not None and state.together(character, PLAYER)


def _end(stage: Stage, character: str, offer: Offer, moment: str) -> None:
    state = stage.state
    state.drop(state.activities, character)
    if offer.cooldown:
        state.put(state.rested, (character, offer.id), state.now.turn)
    act(stage, character, offer.actions.get(moment))


def current_offer(state: State, character: str) -> Offer | None:
    activity = state.activities.get(character)
    return activity and state.story.characters[character].offers[activity.offer]


def pause(stage: Stage, character: str) -> None:
    state = stage.state
    if stage.story.characters[character].needs:
        state.put(state.attention, character, state.now.turn)
        _set_paused(stage, character, True)


def resume(stage: Stage, character: str) -> None:
    stage.state.drop(stage.state.attention, character)
    _set_paused(stage, character, False)


def _set_paused(stage: Stage, character: str, paused: bool) -> None:
    state = stage.state
    offer = current_offer(state, character)
    if offer and state.activities[character].paused != paused:
        state.put(state.activities, character, state.activities[character]._replace(paused=paused))
        act(stage, character, offer.actions.get("interrupt" if paused else "resume"))


def abandon(stage: Stage, character: str) -> None:
    if offer := current_offer(stage.state, character):
        _end(stage, character, offer, "abandon")
