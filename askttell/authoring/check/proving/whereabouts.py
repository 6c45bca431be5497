"""Everywhere that the player, each character and each thing can come to be."""

from collections.abc import Iterable
from collections.abc import Set as AbstractSet
from functools import partial

from askttell.authoring.check.proving.worklist import Worklist
from askttell.story import aspects
from askttell.story.model import Story
from askttell.story.names import ANY, NARRATOR, PLAYER, SHARED_PLACE
from askttell.world.routes import Routes


class Whereabouts:
    def __init__(self, story: Story, worklist: Worklist, driven: bool) -> None:
        self._story, self._worklist, self._driven = story, worklist, driven
        self._spots = {id: set() if at is None else {at} for id, at in story.positions.items()}
        self._offstage = {id for id, at in story.positions.items() if at is None}
        self._walkers: set[str] = set()
        self._met: set[tuple[str, str]] = set()
        self._all_places = list(story.places) or [SHARED_PLACE]
        self._people = [PLAYER, *story.characters]
        self._let_walk(PLAYER)
        for id, character in story.characters.items():
            if driven or any(offer.thing for offer in character.offers.values()):
                self._let_walk(id)
            elif character.schedule:
                worklist.add(partial(self._keep_hours, id))
        for id, thing in story.things.items():
            if not thing.fixed:
                worklist.add(partial(self._carry, id))

    def spots(self, id: str) -> AbstractSet[str]:
        """The places that it can be in and, for a thing, who can hold it."""
        id = PLAYER if id == NARRATOR else id
        self._worklist.read(("spots", id))
        return self._spots[id]

    def may_be_offstage(self, id: str) -> bool:
        self.spots(id)
        return id in self._offstage

    def places(self, id: str) -> AbstractSet[str]:
        if id in self._story.places:
            return {id}
        spots = self.spots(id)
        if id not in self._story.things:
            return spots
        holders = [spot for spot in spots if spot in self._spots]
        return {*spots}.difference(holders).union(*map(self.spots, holders))

    def meet(self, one: str, other: str) -> bool:
        if (one, other) not in self._met and not self.places(one).isdisjoint(self.places(other)):
            self._met.add((one, other))
        return (one, other) in self._met

    def _let_walk(self, id: str) -> None:
        if id not in self._walkers:
            self._walkers.add(id)
            self._put(id, self._spots[id])

    def allow(self, id: str, how: str, goal: str | None) -> None:
        """Widens the possible positions for one write to a position."""
        story = self._story
        if how == aspects.GIVES:
            for thing in story.things if id == ANY else {id} & story.things.keys():
                self._put(thing, self._people if goal == ANY else [str(goal)])
        elif id != ANY and id not in self._spots:
            pass
        elif how == aspects.BESIDE and goal and goal != ANY:
            for each in story.positions if id == ANY else (id,):
                self._put_beside(each, goal)
        elif how == aspects.TOWARD and id != ANY:
            self._let_walk(id)
        elif how != aspects.SETS or ANY in (id, goal):
            for each in self._spots:
                self._put_anywhere(each)
        elif goal is None:
            self._put(id, (), offstage=True)
        elif goal in story.places or (id in story.things and goal in self._people):
            self._put(id, (goal,))
        else:
            self._put_beside(id, goal)

    def _put_beside(self, id: str, other: str) -> None:
        self._worklist.add(lambda: self._put(id, self.places(other), offstage=True))

    def _keep_hours(self, id: str) -> None:
        routes, schedule = self._story.derived(Routes), self._story.characters[id].schedule
        steps = [routes.next_place(at, each.place) for at in self.spots(id) for each in schedule]
        self._put(id, filter(None, steps))

    def _carry(self, thing: str) -> None:
        spots = self.spots(thing)
        if self._driven and spots:
            self._put_anywhere(thing)
        elif PLAYER in spots or not spots.isdisjoint(self.spots(PLAYER)):
            self._put(thing, (PLAYER, *self.spots(PLAYER)))

    def _put_anywhere(self, id: str) -> None:
        holders = self._people if id in self._story.things else []
        self._put(id, (*self._all_places, *holders), offstage=True)

    def _put(self, id: str, spots: Iterable[str], offstage: bool = False) -> None:
        known, frontier = self._spots[id], list(spots)
        before = len(known), id in self._offstage
        if offstage and id != PLAYER:
            self._offstage.add(id)
        known.update(frontier)
        while frontier and id in self._walkers:
            place = self._story.places.get(frontier.pop())
            onward = [to for to in place.exits.values() if to not in known] if place else []
            known.update(onward)
            frontier += onward
        if before != (len(known), id in self._offstage):
            self._worklist.grew(("spots", id))
