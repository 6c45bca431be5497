"""Places, their exits, and who starts in each."""

from askttell.authoring.mapping.chart import BOX, DOTTED, ROUND, SLANTED, Chart
from askttell.authoring.survey import effects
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


def _draw_moves(chart: Chart, story: Story) -> None:
    """A place with no way in may still be one that a rule carries the player to."""
    for deed, effect in effects(story):
        if effect.name != "move" or effect.args[0].value != PLAYER:
            continue
        if (to := effect.args[1].value) in story.places:
            key = ("move", deed.action.key, to)
            chart.node(key, deed.rule.id if deed.rule else deed.owner, SLANTED)
            chart.arrow(key, ("place", to), "moves you", DOTTED)
