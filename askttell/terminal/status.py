"""What the toolbar says of the scene: the time, who is here or awaits an answer, the ways out."""

from askttell.authoring.writer.clock import time_in
from askttell.play.game import Game
from askttell.terminal.screen import voice_of
from askttell.terminal.styled_text import StyledText

_MOST_PEOPLE = 4


def status_of(game: Game) -> list[list[StyledText]]:
    """Each part is kept on one row."""
    story, scene, place = game.story, game.scene(), game.place
    if game.ended:
        return [[(story.messages["the_end"], "dim")]]

    def people(before: str, ids: list[str], after: str = "") -> list[StyledText]:
        spans = [(before, "dim")]
        for id in ids[:_MOST_PEOPLE]:
            spans += [(game.name_of(id), f"bold {voice_of(story, id)}"), (", ", "dim")]
        more = f" and {len(ids) - _MOST_PEOPLE} more" if ids[_MOST_PEOPLE:] else ""
        return [*spans[:-1], (more + after, "dim")] if ids else []

    partner, present = scene.talking_to, scene.present()
    waiting = sorted(filter(scene.question, present), key=scene.asked_at)
    parts = [
        [(time_in(game), "dim")] if story.clock else [],
        people("Talking to ", [partner] if partner else []),
        people("", waiting[-1:], " awaits your answer"),
        people("Also here: " if partner else "Here: ", [id for id in present if id != partner]),
        [(game.name_of(place.id), "dim")] if place else [],
        [(f"Ways out: {', '.join(place.exits)}", "dim")] if place and place.exits else [],
    ]
    return [part for part in parts if part]
