"""What it takes to get the player, a character or a thing somewhere, and to have a line heard."""

from collections.abc import Iterator

from askttell.authoring.explore.moves import Move
from askttell.authoring.explore.steering.view import Setting, View
from askttell.authoring.explore.steering.ways import (
    ALREADY,
    DRAWN,
    Errand,
    Want,
    Way,
    Ways,
    made,
    through,
)
from askttell.dialogue.conversation import open_question
from askttell.expressions.bounds import signature
from askttell.story import aspects
from askttell.story.aspects import POSITION
from askttell.story.names import ANY, NARRATOR, PLAYER
from askttell.world.routes import Routes


def saying(move: Move, *wants: Want, insisted: bool = False) -> Way:
    """The way to have a line heard. If `insisted`, it need not wait for an insistent question."""
    where = move.listener
    if move.verb == "arrive":
        return through((_arrived, move.topic))
    if where:
        wants += ((in_reach, where),) if insisted else ((in_reach, where), (_not_insisting, where))
    if move.topic and move.verb in ("give", "show"):
        wants += ((_at_hand, move.topic, move.listener, move.verb == "give"),)
    elif move.topic and move.verb in ("examine", "take"):
        where = move.topic
        wants += (
            ((in_reach, where), (_not_held, where)) if move.verb == "take" else ((in_reach, where),)
        )
    return Way(1, wants, Errand(move, where))


def _not_insisting(view: View, owner: str) -> Ways:
    question = open_question(view.state, owner)
    return closing(view, owner) if question and view.story.rules[question].insist else [ALREADY]


def closing(view: View, owner: str) -> Iterator[Way]:
    """The ways to be rid of the owner's open question."""
    if question := open_question(view.state, owner):
        if not view.story.rules[question].waits_for_answer:
            yield Way(1, (), Errand(Move("bye", owner), owner))
        yield from (through(view.fired(rule.id)) for rule in view.index.answers[question])


def out_of_the_way(
    view: View, setting: Setting, shared: frozenset[str] = frozenset(), answers: bool = False
) -> Ways:
    """The ways to make the setting's rule fail.

    They leave alone the `shared` terms and, if `answers`, its `after`.
    """
    key = (out_of_the_way, setting)
    if key not in view.kept and setting.candidate:
        rule = setting.candidate.rule
        guards = [each.test for each in rule.guards if not (answers and each.key == "after")]
        terms = [term for term in rule.when.terms if signature(term) not in shared]
        view.kept[key] = view.failing((*terms, *guards), setting)
    ways: list[Way] = view.kept[key]
    return ways if all(view.value(way.wants[0][1]) for way in ways) else [ALREADY]


def _narrating(view: View, verb: str, topic: str) -> list[Setting]:
    """A setting for each of the narrator's rules that the verb sets off."""
    key, candidates = (_narrating, verb, topic), view.story.narrator.index.get(verb, {})
    if key not in view.kept:
        move, both = Move(verb, None, topic), (*candidates.get(topic, ()), *candidates.get(ANY, ()))
        view.kept[key] = [
            Setting(NARRATOR, move, candidate=candidate, where=topic) for candidate in both
        ]
    settings: list[Setting] = view.kept[key]
    return settings


def in_reach(view: View, id: str) -> Iterator[Way]:
    """The ways to make something reachable on foot. The walk itself belongs to an errand."""
    story, place = view.story, view.state.place_of(id)
    if place in view.paths() or (place is None and id not in view.state.positions):
        yield ALREADY
    elif id in story.places:
        gates = [(_let_in, id, candidate.rule.id) for candidate in view.bouncers(id)]
        yield from (Way(0, (*way.wants, *gates)) for way in _arrived(view, id))
    else:
        if place is not None:
            yield through((in_reach, place))
        for change in view.index.changing(POSITION, id):
            if change.value is not None:
                onward = [(in_reach, change.value)] if change.value != ANY else []
                yield through(made(change, id), *onward)
        for spot in view.paths() if id in story.characters else ():
            yield through((DRAWN, id, spot))


def _let_in(view: View, place: str, bouncer: str) -> Iterator[Way]:
    """The ways to stop an `arrive` rule from sending the player away."""
    candidates = {
        each.candidate.rule.id: (each.candidate, each)
        for each in _narrating(view, "arrive", place)
        if each.candidate
    }
    for candidate, setting in candidates.values():
        if candidate.rule.id == bouncer:
            yield from out_of_the_way(view, setting)
            for change in view.index.changes_by(candidate.rule):
                for gate in change.step.gates:
                    yield from view.failing(gate.when.terms if gate.when else (), setting)
        elif (
            not candidate.rule.also
            and candidate.rank.strength >= candidates[bouncer][0].rank.strength
        ):
            wants = view.all_of(candidate.rule.tests, setting)
            if not all(view.value(want[1]) for want in wants):
                yield through(*wants)


def _arrived(view: View, place: str) -> Iterator[Way]:
    for other in view.story.places.values():
        for exit, onward in other.exits.items():
            if onward == place:
                yield Way(1, ((in_reach, other.id),), Errand(Move("go", exit=exit), other.id))
    for change in view.index.changing(POSITION, PLAYER):
        if change.value == ANY or view.state.place_of(change.value) == place:
            yield through(made(change))


def _at_hand(view: View, thing: str, listener: str, held: bool) -> Ways:
    """The ways to be able to give the thing, if `held`, or else to show it."""
    if thing not in view.story.things or (not held and view.state.together(thing, listener)):
        return [ALREADY]
    ways = [through((put, thing, PLAYER))]
    return ways if held else [*ways, through((together, thing, listener), cost=1)]


def _not_held(view: View, thing: str) -> Ways:
    held = view.state.positions.get(thing) == PLAYER
    return [Way(1, (), Errand(Move("drop", None, thing))) if held else ALREADY]


def put(view: View, id: str, spot: str | None) -> Iterator[Way]:
    """The ways to get something to a place, to a holder, or with None offstage."""
    state, story = view.state, view.story
    if spot == state.positions.get(id) or (id not in story.things and spot == state.place_of(id)):
        yield ALREADY
        return
    if id == PLAYER:
        yield Way(0.5, ((in_reach, spot),), Errand(None, spot), is_fleeting=True)
        return
    for change in view.index.changing(POSITION, id):
        goal, want = change.value, made(change, id)
        if change.how == aspects.TOWARD and (steps := steps_along(view, id, goal, spot)):
            yield through(want, cost=2 * (steps - 1))
        elif goal in (spot, ANY) and change.how not in (aspects.TOWARD, aspects.BESIDE):
            yield through(want)
        elif goal in state.positions and spot in story.places:
            far = story.derived(Routes).steps(state.place_of(id), spot)
            walk = (len(story.places) if far is None else far) * (change.how == aspects.TOWARD)
            yield through(want, (put, goal, spot), cost=2 * walk)
    if id in story.characters:
        yield through((DRAWN, id, spot))
    elif id in story.things and not story.things[id].fixed:
        if spot == PLAYER:
            # A `take` rule that wins stands in for picking the thing up.
            rules = [
                each
                for each in _narrating(view, "take", id)
                if each.candidate and not each.candidate.rule.also
            ]
            yield saying(
                Move("take", None, id), (_loose, id), *[(out_of_the_way, r) for r in rules]
            )
        elif spot is not None and spot not in state.positions:
            yield Way(
                1, ((put, id, PLAYER), (in_reach, spot)), Errand(Move("drop", None, id), spot)
            )


def steps_along(view: View, id: str, goal: str | None, spot: str | None) -> int:
    """How soon a walk to the goal comes to the spot; 0 if it never does."""
    routes, end = view.story.derived(Routes), view.state.place_of(goal)
    place, steps = view.state.place_of(id), 0
    while place := routes.next_place(place, end):
        steps += 1
        if place == spot:
            return steps
    return 0


def _loose(view: View, thing: str) -> Ways:
    """The ways to have the thing lie somewhere, in nobody's hands."""
    spot = view.state.positions[thing]
    if spot is not None and spot not in view.state.positions:
        return [ALREADY]
    return [
        through(made(each, thing))
        for each in view.index.changing(POSITION, thing)
        if each.value in view.story.places or each.how == aspects.BESIDE
    ]


def together(view: View, one: str, other: str) -> Iterator[Way]:
    one, other = (PLAYER if id == NARRATOR else id for id in (one, other))
    if view.state.together(one, other):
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
