"""What the toolbar says of the scene: the time, who is here or awaits an answer, the ways out."""

from askttell.play.game import Game
from askttell.story.clock import DAY, shown_time
from askttell.story.messages import phrase
from askttell.terminal.screen import voice_of
from askttell.terminal.styled_text import StyledText
from askttell.understanding.generate.notices import notice
from askttell.world.clock import minutes_of
from askttell.world.wording import definite

_MOST_PEOPLE = 4
_NAMES = "\0"
"""Keeps the place of the names, which are drawn each in its own colour."""


def status_of(game: Game) -> list[list[StyledText]]:
    """Each part is kept on one row."""
    story, scene, place = game.story, game.scene(), game.place
    if game.ended:
        return [[(story.messages["the_end"], "dim")]]

    def people(key: str, ids: list[str]) -> list[StyledText]:
        if not ids:
            return []
        names = _NAMES
        if more := len(ids[_MOST_PEOPLE:]):
            names = notice(story, "and_more", names=names, count=phrase(str(more), {}, more > 1))
        plural = len(ids) > 1 or definite(game.context, ids[0]).plural
        before, _, after = notice(story, key, names=phrase(names, {}, plural)).partition(_NAMES)
        spans = [(before, "dim")]
        for id in ids[:_MOST_PEOPLE]:
            spans += [(game.name_of(id), f"bold {voice_of(story, id)}"), (", ", "dim")]
        return [*spans[:-1], (after, "dim")]

    partner, present = scene.talking_to, scene.present()
    waiting = sorted(filter(scene.question, present), key=scene.asked_at)
    exits = ", ".join(map(story.exit_name, place.exits)) if place else ""
    parts = [
        [(_time(game), "dim")] if story.clock else [],
        people("talking_to", [partner] if partner else []),
        people("awaiting", waiting[-1:]),
        people("also_here" if partner else "here", [id for id in present if id != partner]),
        [(game.name_of(place.id), "dim")] if place else [],
        [(notice(story, "ways_out", exits=exits), "dim")] if exits else [],
    ]
    return [part for part in parts if part]


def _time(game: Game) -> str:
    minutes = minutes_of(game.state)
    key = "time_and_day" if minutes >= DAY else "time"
    return notice(game.story, key, time=shown_time(minutes), day=str(minutes // DAY + 1))
