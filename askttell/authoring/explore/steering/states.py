"""What it takes for a character to be in a state, or at an activity."""

import math
from collections.abc import Iterator

from askttell.authoring.explore.moves import Move
from askttell.authoring.explore.steering.places import closing, put, saying, steps_along, together
from askttell.authoring.explore.steering.view import View
from askttell.authoring.explore.steering.ways import (
    ALREADY,
    VALUE,
    Want,
    Way,
    Ways,
    made,
    through,
    waiting,
)
from askttell.authoring.index import Change, Step
from askttell.dialogue.conversation import open_question
from askttell.state.state import first_leaf
from askttell.story import aspects
from askttell.story.behaviour import Offer, Transition
from askttell.story.clock import DAY
from askttell.story.curves import urgency
from askttell.story.names import NARRATOR, PLAYER
from askttell.story.rules import EVENT, Rule
from askttell.story.trees import FactValue
from askttell.story.values import NUMBER
from askttell.world.clock import minutes_of
from askttell.world.routes import Routes

_LEVELS = [tenths / 10 for tenths in range(11)]


def occasions(view: View, step: Step) -> Ways:
    """The ways to make a state's, transition's or offer's step run."""
    owner, moment, state = step.owner, step.moment, step.state
    if step.offer:
        return _during_activity(view, owner, step.offer, moment)
    if step.transition:
        return [_taking(view, owner, state, step.transition)]
    if moment == "during":
        return [waiting(1, (in_state, owner, state))]
    if moment == "enter" and not _is_in(view, owner, state):
        return [through((in_state, owner, state))]
    leaving = _moves(view, owner, state, into=False)
    return [way.plus((in_state, owner, state), cost=2 * (moment == "enter")) for way in leaving]


def _is_in(view: View, owner: str, state: str) -> bool:
    now = view.state.state_of(owner)
    return now is not None and state in now.path


def _taking(view: View, owner: str, source: str, transition: Transition) -> Way:
    terms = view.all_of(transition.when.terms, view.setting(owner, site=transition.action.key))
    if not _is_in(view, owner, source):
        # The time spent in its present state says nothing of the time in this one.
        terms = tuple(want for want in terms if aspects.STATE_AGE not in want[1].aspects)
    return waiting(1, (in_state, owner, source), *terms)


def _moves(view: View, owner: str, target: str, into: bool) -> Iterator[Way]:
    """Every transition or effect that leads into a state, or out of it."""
    states = view.story.characters[owner].states

    def will_do(to: str) -> bool:
        remembered = states[to].history and view.state.history.get((owner, to))
        return (target in states[first_leaf(states, remembered or to)].path) == into

    for state in states.values():
        if into or target in state.path or state.id in states[target].path:
            for transition in state.transitions:
                if will_do(transition.to):
                    yield _taking(view, owner, state.id, transition)
    for change in view.index.changing(aspects.STATE, owner):
        if change.value not in states or will_do(change.value):
            yield through(made(change))


def in_state(view: View, owner: str, state: str) -> Ways:
    return [ALREADY] if _is_in(view, owner, state) else _moves(view, owner, state, into=True)


def taken_up(view: View, owner: str, id: str) -> Iterator[Way]:
    character, activity = view.story.characters[owner], view.state.activities.get(owner)
    if activity and activity.offer == id:
        yield ALREADY
        return
    offer, setting = character.offers[id], view.setting(owner, site=f"{owner}.{id}")
    wants: list[Want] = [(_left_alone, owner), *view.all_of(offer.when.terms, setting)]
    if offer.thing and view.state.positions[offer.thing] not in (owner, *view.story.places, ""):
        for spot in (owner, *view.paths()):
            yield through(*wants, (put, offer.thing, spot), cost=4)
        return
    for need, amount in offer.satisfies:
        enough = (
            each for each in _LEVELS if urgency(need.curve, each) * amount >= character.threshold
        )
        level = view.kept.setdefault((FactValue, need.fact), FactValue(need.fact, type=NUMBER))
        probe = view.probe(level, view.setting(owner))
        yield waiting(1, *wants, (VALUE, probe, ">=", next(enough, 1)), cost=3)
    yield waiting(1, *wants, cost=20)


def _left_alone(view: View, owner: str) -> Ways:
    return [waiting(1)] if owner in view.state.attention else [ALREADY]


def _during_activity(view: View, owner: str, offer: Offer, moment: str) -> Iterator[Way]:
    doing, activity = (taken_up, owner, offer.id), view.state.activities.get(owner)
    if moment in ("interrupt", "resume") and not (activity and activity.paused):
        yield saying(Move("hello", owner), doing).plus(cost=moment == "resume")
    elif moment == "abandon":
        ways = view.failing(offer.when.terms, view.setting(owner, site=f"{owner}.{offer.id}"))
        ways += [through((put, offer.thing, PLAYER))] if offer.thing else []
        ways += [through(made(each)) for each in view.index.changing(aspects.ACTIVITY, owner)]
        yield from (waiting(1, doing, *way.wants) for way in ways)
    elif moment == "finish" and offer.until:
        setting = view.setting(owner, site=f"{owner}.{offer.id}#until")
        yield waiting(1, doing, *view.all_of(offer.until.terms, setting))
        yield waiting(1, doing, cost=5)
    else:
        yield waiting(1, doing)


def _by_schedule(view: View, owner: str, place: str | None) -> Iterator[Way]:
    character, clock, state = view.story.characters[owner], view.story.clock, view.state
    if not (clock and character.schedule and place and state.positions[owner]):
        return
    when, routes = character.schedule_when, view.story.derived(Routes)
    wants = view.all_of(when.terms if when else (), view.setting(owner, site=f"{owner}#schedule"))
    if state.together(owner, PLAYER):
        wants += ((_let_go, owner),)
    now, start = minutes_of(state), state.positions[owner]
    # The entry in force comes last in this order, and is walked to first.
    *later, current = sorted(character.schedule, key=lambda each: (each.minute - now - 1) % DAY)
    for entry in (current, *later):
        turns = 0 if entry is current else math.ceil((entry.minute - now) % DAY / clock.minutes)
        steps = 0
        while start != place and (onward := routes.next_place(start, entry.place)):
            start, steps = onward, steps + 1
        if start == place:
            yield waiting(turns + steps, *wants).fleeting()
            return


def _let_go(view: View, owner: str) -> Ways:
    """The ways to keep an open question from holding a character where it is."""
    rule = view.story.rules.get(open_question(view.state, owner) or "")
    is_held = rule and (rule.insist or rule.id in view.story.characters[owner].choices)
    return closing(view, owner) if is_held else [ALREADY]


def drawn_to(view: View, owner: str, place: str | None) -> Iterator[Way]:
    """The ways to have a character walk to or through a place, by its hours or to an offer."""
    yield from _by_schedule(view, owner, place)
    for offer in view.story.characters[owner].offers.values() if place else ():
        if offer.thing and (steps := steps_along(view, owner, offer.thing, place)):
            yield waiting(1, (taken_up, owner, offer.id), cost=steps)
        elif offer.thing and view.state.place_of(offer.thing) != place:
            yield waiting(1, (put, offer.thing, place), (taken_up, owner, offer.id), cost=5)


def in_earshot(view: View, hearer: str, speaker: str, said: Change | None = None) -> Iterator[Want]:
    """What it takes for the hearer to hear the speaker; with `said`, as that write is made."""
    if said and (hearer == speaker or (hearer == PLAYER and _is_to_player(said.step.rule))):
        return
    yield together, hearer, speaker
    if hearer in view.state.machines:
        yield _listening, hearer


def _listening(view: View, id: str) -> list[Way]:
    if not ((now := view.state.state_of(id)) and now.deaf):
        return [ALREADY]
    states = view.story.characters[id].states.values()
    return [through((in_state, id, each.id)) for each in states if not (each.deaf or each.children)]


def _is_to_player(rule: Rule | None) -> bool:
    """Whether the player is bound to be there when it fires."""
    if rule is None or rule.hears != frozenset({PLAYER}):
        return False
    own = ("hello", "bye", "line", "turn")
    return rule.owner == NARRATOR or all(key != EVENT or what in own for key, what in rule.triggers)
