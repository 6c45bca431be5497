"""Places, their exits, who starts in each, and who comes there when."""

from askttell.authoring.index import Index
from askttell.authoring.mapping.chart import BOX, DOTTED, ROUND, SLANTED, Chart
from askttell.story import aspects
from askttell.story.clock import shown_time
from askttell.story.model import Story
from askttell.story.names import PLAYER


def draw_places(chart: Chart, story: Story) -> None:
    if not story.places:
        return
    people: dict[str | None, list[str]] = {}
    for id in (PLAYER, *story.characters):
        people.setdefault(story.positions[id], []).append(story.name_of(id))
    with chart.group("places", "Places"):
        for id, place in story.places.items():
            label = f"{place.name} ({', '.join(people[id])})" if id in people else place.name
            chart.node(("place", id), label, ROUND if id == story.positions[PLAYER] else BOX)
            for way, to in place.exits.items():
                chart.arrow(("place", id), ("place", to), way)
        _draw_moves(chart, story)
        _draw_schedules(chart, story)


def _draw_schedules(chart: Chart, story: Story) -> None:
    for id, character in story.characters.items():
        if character.schedule:
            chart.node(("hours", id), f"{character.name}'s day", SLANTED)
        for entry in character.schedule:
            chart.arrow(("hours", id), ("place", entry.place), shown_time(entry.minute), DOTTED)


def _draw_moves(chart: Chart, story: Story) -> None:
    """Draws the effects that move the player, since a place may have no other way in."""
    for change in story.derived(Index).changing(aspects.POSITION, PLAYER):
        step, to = change.step, change.value
        if (change.subject, change.how) == ((PLAYER,), aspects.SETS) and to in story.places:
            key = ("move", change.action.key, to)
            chart.node(key, step.rule.id if step.rule else step.owner, SLANTED)
            chart.arrow(key, ("place", to), "moves you", DOTTED)
