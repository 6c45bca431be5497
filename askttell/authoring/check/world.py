"""States and places that cannot be reached, and events that nobody hears."""

from collections.abc import Iterator

from askttell.authoring.check.findings import Finding
from askttell.authoring.check.proving.reachability import Reachability
from askttell.story import aspects
from askttell.story.names import PLAYER, nearest
from askttell.story.rules import EVENT


def unreachable_states(reach: Reachability) -> Iterator[Finding]:
    for id, character in reach.story.characters.items():
        for state in character.states.values():
            outermost = all(reach.can_enter(id, outer) for outer in state.path[:-1])
            if outermost and not reach.can_enter(id, state.id):
                what = f"Nothing that can happen puts {id} in the state `{state.id}`."
                hint = f"Add a transition with `to: {state.id}`, or the effect `become {state.id}`."
                yield Finding("unreachable-state", state.at, what, hint)


def unreachable_places(reach: Reachability) -> Iterator[Finding]:
    """Warns of places that neither the player nor anyone whom the player meets can be in."""
    story, whereabouts = reach.story, reach.whereabouts
    cast = [id for id in (PLAYER, *story.characters) if whereabouts.meet(PLAYER, id)]
    used = set().union(*map(whereabouts.places, cast))
    for id, place in story.places.items():
        if id not in used:
            what = f"There is no way for the player to get to `{id}`."
            hint = f"Add an exit to it from a place that can be reached, or `move player to {id}`."
            yield Finding("unreachable-place", place.at, what, hint)


def unheard_events(reach: Reachability) -> Iterator[Finding]:
    story = reach.story
    heard = {event: None for owner in story.owners.values() for event in owner.index.get(EVENT, ())}
    for change in reach.index.changing(aspects.EVENT):
        if (effect := change.effect) and (event := change.subject[0]) not in heard:
            hint = f"Give someone a rule with `on: {event}`, or use `call` to tell a host."
            if near := nearest(event, heard):
                hint = f"Did you mean `{near}`? {hint}"
            what = f"No rule hears the event `{event}`."
            yield Finding(
                "never-heard", effect.at, what, hint, (change.step.rule,), event, effect.text
            )
