"""Entries in a schedule that the character has no way, or no time, to walk to."""

from collections.abc import Iterator

from askttell.authoring.check.findings import Finding
from askttell.authoring.check.proving.reachability import Reachability
from askttell.story.behaviour import Appointment
from askttell.story.clock import DAY, shown_time
from askttell.story.model import Character
from askttell.world.routes import Routes


def unwalkable_schedules(reach: Reachability) -> Iterator[Finding]:
    for character in reach.story.characters.values():
        entries = character.schedule
        for nth, entry in enumerate(entries):
            after = entries[(nth + 1) % len(entries)]
            if words := _hindrance(reach, character, entries[nth - 1].place, entry, after):
                what = f"{character.id} is due at `{entry.place}` from {shown_time(entry.minute)}"
                yield Finding("unwalkable-schedule", entry.at, f"{what}, but {words[0]}.", words[1])


def _hindrance(
    reach: Reachability, character: Character, start: str, entry: Appointment, after: Appointment
) -> tuple[str, str] | None:
    """What is in the way of a walk from `start`, and a hint."""
    clock, routes = reach.story.clock, reach.story.derived(Routes)
    spots = reach.whereabouts.spots(character.id)
    if not clock or not spots:
        return None
    if entry.place not in spots:
        start = reach.story.positions[character.id] or min(spots)
    elif start not in spots:  # The entry before has the warning.
        return None
    steps = routes.steps(start, entry.place)
    if steps is None:
        hint = f"Add an exit, or put {character.id} there with `move`."
        return f"no way leads there from `{start}`", hint
    minutes = (after.minute - entry.minute) % DAY or DAY
    if after.place != entry.place and (steps - 1) * clock.minutes >= minutes:
        why = f"the walk from `{start}` takes {steps * clock.minutes} minutes"
        hint = "A character sets off at the time given, so make it earlier, or the next one later."
        return f"{why}, and the next entry is at {shown_time(after.minute)}", hint
    return None
