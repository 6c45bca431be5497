"""Each claim's versions, with who believes them and which rules say them."""

from askttell.authoring.index import GOSSIP, Index
from askttell.authoring.mapping.chart import DOTTED, ROUND, SLANTED, Chart
from askttell.story import aspects
from askttell.story.model import Story
from askttell.story.names import ANY


def draw_claims(chart: Chart, story: Story) -> None:
    """Rumours that belong to no claim are drawn as well."""
    loose = [id for id in story.rumours if not story.topics[id].claim]
    groups = {f"Versions of {id}": each for id, each in story.claims.items()} | {"Rumours": loose}
    for title, topics in groups.items():
        if topics:
            with chart.group(("claim", title), title):
                for id in topics:
                    _draw_topic(chart, story, id)


def _draw_topic(chart: Chart, story: Story, id: str) -> None:
    index, key = story.derived(Index), ("version", id)
    chart.node(key, id + " (spreads)" * bool(story.topics[id].spreads), ROUND)
    sources = {
        (each.name, "believes" if id in each.believes.values() else "knows"): None
        for each in story.characters.values()
        if id in each.knows
    }
    for change in index.changing(aspects.KNOWS, ANY, id) + index.changing(
        aspects.SPEECH, ANY, "tell", id
    ):
        step = change.step
        if step.moment != GOSSIP and change.subject[-1] == id and change.value is not False:
            does = "learns" if change.how == aspects.SETS else "tells"
            sources[step.rule.id if step.rule else step.owner, does] = None
    for name, does in sources:
        is_held = does in ("believes", "knows")
        chart.node((*key, name, does), name, *[SLANTED] * is_held)
        chart.arrow((*key, name, does), key, does, *[DOTTED] * is_held)
