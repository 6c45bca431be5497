"""What it takes for a character to be in a state, or at an activity."""

import math
from collections.abc import Callable, Iterator

from askttell.authoring.explore.deeds import Deed
from askttell.authoring.explore.moves import Move
from askttell.authoring.explore.steering import amounts, conditions, firing, memories, places
from askttell.authoring.explore.steering.view import Probe, View
from askttell.authoring.explore.steering.ways import ALREADY, Want, Way, Ways, through, waiting
from askttell.state.state import first_leaf
from askttell.story.code import Fact
from askttell.story.lives import Offer, Transition
from askttell.story.names import PLAYER

_LEVELS = [tenths / 10 for tenths in range(11)]


def occasions(view: View, deed: Deed) -> Ways:
    """For a deed that belongs to no rule."""
    owner, moment = deed.owner, deed.moment
    if deed.offer:
        return _during_activity(view, owner, deed.offer, moment)
    if deed.transition:
        return [_taking(view, owner, deed.state, deed.transition)]
    if moment == "during":
        return [waiting(1, (in_state, owner, deed.state))]
    inside = _is_in(view, owner, deed.state)
    if moment == "enter":
        if inside:
            return [through((out_of_state, owner, deed.state), cost=2)]
        return [through((in_state, owner, deed.state))]
    if inside:
        return [through((out_of_state, owner, deed.state))]
    ways = _changes(view, owner, lambda path: deed.state not in path, deed.state)
    return [way._replace(wants=(*way.wants, (in_state, owner, deed.state))) for way in ways]


def _is_in(view: View, owner: str, state: str) -> bool:
    now = view.state.state_of(owner)
    return now is not None and state in now.path


def _taking(view: View, owner: str, source: str, transition: Transition) -> Way:
    terms = conditions.all_of(view, transition.when, view.setting(owner, transition.action.key))
    if not _is_in(view, owner, source):
        # The time spent in its present state says nothing of the time in this one.
        terms = tuple(want for want in terms if not _reads_time_in_state(want[1]))
    return waiting(1, (in_state, owner, source), *terms)


def _reads_time_in_state(probe: Probe) -> bool:
    return probe.node.name == "TurnsInState" or any(map(_reads_time_in_state, probe.parts))


def _changes(
    view: View, owner: str, will_do: Callable[[tuple[str, ...]], bool], source: str | None = None
) -> Iterator[Way]:
    """Every move that ends on a path that will do; only from in or around `source`, if given."""
    states = view.story.characters[owner].states

    def lands(to: str) -> bool:
        remembered = states[to].history and view.state.history.get((owner, to))
        return will_do(states[first_leaf(states, remembered or to)].path)

    for state in states.values():
        if source is None or source in state.path or state.id in states[source].path:
            for transition in state.transitions:
                if lands(transition.to):
                    yield _taking(view, owner, state.id, transition)
    for change in view.deeds.changing("state", owner):
        if change.target and lands(change.target):
            yield through(firing.made(change))


def in_state(view: View, owner: str, state: str) -> Ways:
    if _is_in(view, owner, state):
        return [ALREADY]
    return _changes(view, owner, lambda path: state in path)


def out_of_state(view: View, owner: str, state: str) -> Ways:
    if not _is_in(view, owner, state):
        return [ALREADY]
    return _changes(view, owner, lambda path: state not in path, state)


def _in(view: View, probe: Probe, truth: bool, state: str, owner: str) -> Ways:
    if owner not in view.state.machines or state not in view.story.characters[owner].states:
        return ()
    return [through((in_state if truth else out_of_state, owner, state))]


def _turns_in_state(view: View, probe: Probe, value: float, sign: str, goal: float) -> Ways:
    owner = probe.setting.owner
    now = view.state.state_of(owner)
    afresh = [through((out_of_state, owner, now.id), cost=1)] if now else []
    return memories.passing(view, probe, value, sign, goal) or afresh


def _taken_up(view: View, owner: str, id: str) -> Iterator[Way]:
    character, activity = view.story.characters[owner], view.state.activities.get(owner)
    if activity and activity.offer == id:
        yield ALREADY
        return
    offer = character.offers[id]
    wants: list[Want] = [(_left_alone, owner)]
    wants += conditions.all_of(view, offer.when, view.setting(owner, f"{owner}.{id}"))
    if offer.thing and view.state.positions[offer.thing] not in (owner, *view.story.places, ""):
        yield through(*wants, (_set_down, offer.thing, owner), cost=4)
        return
    for need, amount in offer.satisfies:
        enough = (level for level in _LEVELS if need.curve(level) * amount >= character.threshold)
        yield waiting(1, *wants, (amounts.fact_is, need.fact, ">=", next(enough, 1)))._replace(
            cost=3
        )
    yield waiting(1, *wants)._replace(cost=20)


def _set_down(view: View, thing: str, owner: str) -> Iterator[Way]:
    if view.state.positions[thing] == PLAYER:
        yield through((places.elsewhere, thing, PLAYER))
    else:
        for spot in (owner, PLAYER, *view.story.places):
            if spot in (owner, PLAYER) or spot != view.state.place_of(thing):
                yield through((places.put, thing, spot), cost=1)


def _left_alone(view: View, owner: str) -> Ways:
    return [waiting(1)] if owner in view.state.attention else [ALREADY]


def _during_activity(view: View, owner: str, offer: Offer, moment: str) -> Iterator[Way]:
    doing = (_taken_up, owner, offer.id)
    if moment in ("interrupt", "resume"):
        activity = view.state.activities.get(owner)
        if activity and activity.paused:
            yield waiting(1, doing)
        else:
            yield firing.saying(Move("hello", owner), doing)._replace(cost=1 + (moment == "resume"))
    elif moment == "abandon":
        setting = view.setting(owner, f"{owner}.{offer.id}")
        ways = conditions.failing(view, offer.when, setting)
        ways += [through((places.put, offer.thing, PLAYER))] if offer.thing else []
        ways += [through(firing.made(each)) for each in view.deeds.changing("activity", owner)]
        yield from (waiting(1, doing, *way.wants) for way in ways)
    elif moment == "finish" and offer.until:
        setting = view.setting(owner, f"{owner}.{offer.id}#until")
        yield waiting(1, doing, *conditions.all_of(view, offer.until, setting))
        yield waiting(1, doing)._replace(cost=5)
    else:
        yield waiting(1, doing)


def drawn_to(view: View, owner: str, place: str) -> Iterator[Way]:
    """It walks there, or through there, to something that it wants."""
    for offer in view.story.characters[owner].offers.values():
        if offer.thing and (steps := places.steps_along(view, owner, offer.thing, place)):
            yield waiting(1, (_taken_up, owner, offer.id))._replace(cost=steps)
        elif offer.thing and view.state.place_of(offer.thing) != place:
            bait = (places.put, offer.thing, place)
            yield waiting(1, bait, (_taken_up, owner, offer.id))._replace(cost=5)


def need_is(view: View, fact: Fact, value: float, sign: str, goal: float) -> Iterator[Way]:
    character = view.story.characters[fact.owner or ""]
    need = next(each for each in character.needs if each.fact == fact.key)
    rate = view.probe(need.rate, view.setting(character.id, need.fact))
    turns = amounts.steps_needed(value, sign, goal, view.value(rate))
    if math.isfinite(turns):
        yield waiting(turns)
    elif amounts.steps_needed(value, sign, goal, 1) < math.inf:
        yield through((amounts.value_is, rate, ">", 0), cost=5)
    for offer in character.offers.values():
        for each, amount in offer.satisfies:
            if each is need and amounts.steps_needed(value, sign, goal, -amount) < math.inf:
                yield waiting(1, (_taken_up, character.id, offer.id))


def _doing(view: View, probe: Probe, truth: bool, activity: str, owner: str) -> Ways:
    if not truth:
        return [waiting(1)._replace(cost=3)]
    offers = view.story.owners[owner].offers.values() if owner in view.story.owners else ()
    return [through((_taken_up, owner, each.id)) for each in offers if each.activity == activity]


def _idle(view: View, probe: Probe, truth: bool, owner: str) -> Ways:
    if truth:
        return [waiting(1)._replace(cost=3)]
    offers = view.story.owners[owner].offers if owner in view.story.owners else ()
    return [through((_taken_up, owner, id)) for id in offers]


def _begun(view: View, probe: Probe, truth: bool) -> Ways:
    return [waiting(1)._replace(cost=2)] if view.story.owners[probe.setting.owner].offers else ()


def _paused(view: View, probe: Probe, truth: bool) -> Ways:
    owner = probe.setting.owner
    if not truth:
        return [waiting(1)]
    offers = view.story.owners[owner].offers
    return [firing.saying(Move("hello", owner), (_taken_up, owner, id)) for id in offers]


TRUTHS: dict[str, Callable[..., Ways]] = {
    "In": _in,
    "Doing": _doing,
    "Idle": _idle,
    "Begun": _begun,
    "Paused": _paused,
}
VALUES: dict[str, Callable[..., Ways]] = {"TurnsInState": _turns_in_state}
