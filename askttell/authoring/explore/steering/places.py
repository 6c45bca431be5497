"""What it takes to get the player, a character or a thing somewhere."""

from collections.abc import Callable, Iterator

from askttell.authoring.explore.deeds import Change
from askttell.authoring.explore.moves import Move
from askttell.authoring.explore.steering import amounts, conditions, firing, lives
from askttell.authoring.explore.steering.view import Probe, Setting, View
from askttell.authoring.explore.steering.ways import (
    ALREADY,
    Errand,
    Want,
    Way,
    Ways,
    through,
    waiting,
)
from askttell.story.names import ANY, NARRATOR, PLAYER
from askttell.story.rules import Cue
from askttell.world.routes import Routes


def in_reach(view: View, id: str) -> Iterator[Way]:
    """The player can walk to it. The walk itself is part of an errand, and costs nothing."""
    story, place = view.story, view.state.place_of(id)
    if place in view.paths() or (place is None and id not in view.state.positions):
        yield ALREADY
    elif id in story.places:
        yield from _way_in(view, id)
    else:
        if place is not None:
            yield through((in_reach, place))
        for change in view.deeds.changing("position", id):
            if change.target is not None:
                onward = [(in_reach, change.target)] if change.target != ANY else []
                yield through(firing.made(change, id), *onward)


def _way_in(view: View, place: str) -> Iterator[Way]:
    gates = [(_let_in, place, cue.rule.id) for cue in view.bouncers(place)]
    for other in view.story.places.values():
        if place in other.exits.values():
            yield through((in_reach, other.id), *gates)
    for change in view.deeds.changing("position", PLAYER):
        if change.target == ANY or view.state.place_of(change.target) == place:
            yield through(firing.made(change), *gates)


def _let_in(view: View, place: str, bouncer: str) -> Iterator[Way]:
    """The rule stops sending the player away: it fails, its beat does, or another beats it."""
    arrivals = view.story.narrator.index["arrive"]
    for cue in (*arrivals.get(place, ()), *arrivals.get(ANY, ())):
        setting = _narrating(view, Move("arrive", None, place), cue)
        if cue.rule.id == bouncer:
            yield from firing.out_of_the_way(view, setting, frozenset(), ())
            for change in view.deeds.by_rule[bouncer]:
                for beat in change.deed.beats:
                    yield from conditions.failing(view, beat.when, setting) if beat.when else ()
        elif not cue.rule.also and cue.rank >= _rank_of(arrivals.get(place, ()), bouncer):
            wants = conditions.all_of(view, cue.rule.when, setting)
            if not all(view.value(want[1]) for want in wants):
                yield through(*wants)


def _rank_of(cues: tuple[Cue, ...], rule: str) -> tuple[int, ...]:
    return next((cue.rank for cue in cues if cue.rule.id == rule), ())


def _narrating(view: View, move: Move, cue: Cue) -> Setting:
    new = Setting(NARRATOR, move, cue=cue, where=move.topic)
    setting: Setting = view.kept.setdefault((move, cue.rule.id), new)
    return setting


def arrived(view: View, place: str) -> Iterator[Way]:
    for other in view.story.places.values():
        for exit, onward in other.exits.items():
            if onward == place:
                yield Way(1, ((in_reach, other.id),), Errand(Move("go", exit=exit), other.id))
    for change in view.deeds.changing("position", PLAYER):
        if change.target == ANY or view.state.place_of(change.target) == place:
            yield through(firing.made(change))


def at_hand(view: View, thing: str, listener: str, held: bool) -> Ways:
    """It can be given to the listener, if `held`, or else shown."""
    if thing not in view.story.things or (not held and view.state.together(thing, listener)):
        return [ALREADY]
    ways = [through((put, thing, PLAYER))]
    return ways if held else [*ways, through((together, thing, listener), cost=1)]


def put(view: View, id: str, spot: str) -> Iterator[Way]:
    """It is in the place, or in the hands of the character."""
    state, story = view.state, view.story
    if spot in (state.positions.get(id), state.place_of(id)):
        yield ALREADY
        return
    if id == PLAYER:
        yield Way(0.5, ((in_reach, spot),), Errand(None, spot), is_fleeting=True)
        return
    for change in view.deeds.changing("position", id):
        yield from _moved(view, change, id, spot)
    if id in story.characters:
        yield from lives.drawn_to(view, id, spot)
    elif id in story.things and not story.things[id].fixed:
        if spot == PLAYER:
            yield firing.saying(Move("take", None, id), (_loose, id), *_take_rules(view, id))
        elif spot in story.places:
            wants = (put, id, PLAYER), (in_reach, spot)
            yield Way(1, wants, Errand(Move("drop", None, id), spot))


def _moved(view: View, change: Change, id: str, spot: str) -> Iterator[Way]:
    state, goal, made = view.state, change.target, firing.made(change, id)
    if change.how == "walk":
        if steps := steps_along(view, id, goal, spot):
            yield through(made, cost=2 * (steps - 1))
        elif goal in state.positions and spot in view.story.places:
            yield through(made, (put, goal, spot), cost=2 * _distance(view, id, spot))
    elif goal in (spot, ANY) and change.how != "drop":
        yield through(made)
    elif goal in state.positions and spot in view.story.places:
        yield through(made, (put, goal, spot))


def steps_along(view: View, id: str, goal: str | None, spot: str) -> int:
    """How soon a walk to the goal comes to the spot; 0 if it never does."""
    routes, end = view.story.derived(Routes), view.state.place_of(goal)
    place, steps = view.state.place_of(id), 0
    while (route := routes.between(place, end)) and route[0]:
        place, steps = route[1], steps + 1
        if place == spot:
            return steps
    return 0


def _distance(view: View, one: str, other: str) -> float:
    route = view.story.derived(Routes).between(view.state.place_of(one), view.state.place_of(other))
    return route[0] if route else len(view.story.places)


def _loose(view: View, thing: str) -> Ways:
    """It lies somewhere, in nobody's hands."""
    spot = view.state.positions[thing]
    if spot is not None and spot not in view.state.positions:
        return [ALREADY]
    changes = view.deeds.changing("position", thing)
    return [
        through(firing.made(each, thing))
        for each in changes
        if each.target in view.story.places or each.how == "drop"
    ]


def _take_rules(view: View, thing: str) -> Iterator[Want]:
    """A winning `take` rule stands in for picking the thing up."""
    takes = view.story.narrator.index.get("take", {})
    for cue in (*takes.get(thing, ()), *takes.get(ANY, ())):
        if not cue.rule.also:
            setting = _narrating(view, Move("take", None, thing), cue)
            yield firing.out_of_the_way, setting, frozenset(), ()


def elsewhere(view: View, id: str, spot: str) -> Iterator[Way]:
    state, story = view.state, view.story
    if spot not in (state.positions.get(id), state.place_of(id)):
        yield ALREADY
        return
    if id == PLAYER:
        for exit in story.places[spot].exits if spot in story.places else ():
            yield Way(0.5, (), Errand(Move("go", exit=exit)), is_fleeting=True)
    elif spot == PLAYER:
        yield Way(1, (), Errand(Move("drop", None, id)))
    elif id in story.things:
        away = [(elsewhere, PLAYER, spot)] if spot in story.places else []
        yield through((put, id, PLAYER), *away)
    elif id in story.characters and story.characters[id].offers:
        yield waiting()._replace(cost=5)
    for change in view.deeds.changing("position", id):
        if change.target != spot or change.how == "drop":
            yield through(firing.made(change, id))


def together(view: View, one: str, other: str) -> Iterator[Way]:
    one, other = (PLAYER if id == NARRATOR else id for id in (one, other))
    state = view.state
    if state.together(one, other):
        yield ALREADY
    elif PLAYER in (one, other):
        id = other if one == PLAYER else one
        yield Way(0.5, ((in_reach, id),), Errand(None, id), is_fleeting=True)
        if id in view.story.things:
            yield through((put, id, PLAYER), cost=0.25)
    elif not view.story.places:
        yield through((in_reach, one), (in_reach, other))
    else:
        for place in view.story.places:
            yield through((put, one, place), (put, other, place))


def _stand_in(probe: Probe, id: str) -> str:
    """The player will be with whatever the errand is about, so that is what has to be moved."""
    return (probe.setting.where or PLAYER) if id in (PLAYER, NARRATOR) else id


def _at(view: View, probe: Probe, truth: bool, place: str, id: str) -> Ways:
    id = _stand_in(probe, id)
    return [through((put if truth else elsewhere, id, place))] if place and id else ()


def _has(view: View, probe: Probe, truth: bool, thing: str, holder: str) -> Ways:
    if truth and view.state.positions.get(thing) == PLAYER and holder in view.story.places:
        return [Way(1, ((in_reach, holder),), Errand(Move("drop", None, thing), holder))]
    return _at(view, probe, truth, holder, thing)


def _here(view: View, probe: Probe, truth: bool, other: str) -> Ways:
    owner, other = _stand_in(probe, probe.setting.owner), _stand_in(probe, other)
    if owner == other:
        return ()
    if truth:
        return [through((together, owner, other))] if other else ()
    place = view.state.place_of(owner)
    return [through((elsewhere, id, place)) for id in (owner, other)]


def _examined(view: View, probe: Probe, truth: bool, thing: str) -> Ways:
    return [firing.saying(Move("examine", None, thing))] if truth and thing else ()


def _where(view: View, probe: Probe, value: str | None, sign: str, goal: str) -> Ways:
    return _at(view, probe, sign == "==", goal, view.value(probe.parts[0]))


def _at_distance(view: View, probe: Probe, value: float, sign: str, goal: float) -> Iterator[Way]:
    ends = probe.setting.owner, view.value(probe.parts[0])
    start, end = (_stand_in(probe, id) for id in ends)
    for place in view.story.places:
        if amounts.satisfies(_distance(view, place, end), sign, goal):
            yield through((put, start, place))
        if end not in view.story.places and amounts.satisfies(
            _distance(view, start, place), sign, goal
        ):
            yield through((put, end, place))


TRUTHS: dict[str, Callable[..., Ways]] = {
    "At": _at,
    "Has": _has,
    "Here": _here,
    "Examined": _examined,
}
VALUES: dict[str, Callable[..., Ways]] = {"Distance": _at_distance, "Where": _where}
