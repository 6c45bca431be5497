"""Draws a story as one Mermaid flowchart."""

from collections.abc import Collection

from askttell.authoring.mapping.chart import Chart
from askttell.authoring.mapping.claims import draw_claims
from askttell.authoring.mapping.places import draw_places
from askttell.authoring.mapping.states import draw_states
from askttell.authoring.mapping.unlocks import draw_unlocks
from askttell.story.model import Story

PARTS = {
    "places": draw_places,
    "states": draw_states,
    "unlocks": draw_unlocks,
    "claims": draw_claims,
}


def draw(story: Story, parts: Collection[str]) -> Chart:
    chart = Chart()
    for name, draw_part in PARTS.items():
        if name in parts:
            draw_part(chart, story)
    if chart.is_empty:
        names = ", ".join(each.name for each in story.characters.values())
        chart.node("cast", f"{names} (no {' or '.join(parts)} to draw)")
    return chart
