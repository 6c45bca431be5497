"""What a page shows beside the conversation, each with the line that a tap on it plays."""

from functools import partial

from askttell.play.game import Game
from askttell.play.recap import speeches
from askttell.serve.server import Json
from askttell.story.names import PLAYER
from askttell.understanding.generate.wording import line_about
from askttell.understanding.language import NO, YES, language_of
from askttell.understanding.reader import Reader
from askttell.world.clock import time_of

_SUGGESTIONS = 4
_ALTERNATIVES = 4


def scene_of(game: Game) -> Json:
    story, view, positions = game.story, game.scene(), game.state.positions
    reader, told = story.derived(Reader), speeches(game.context)

    def button(id: str, verb: str) -> Json:
        name = game.name_of(id)
        return {"label": name, "line": line_about(story, verb, id, name)}

    exits = {story.exit_name(way): to for way, to in view.exits().items()}
    where_and_when = [game.name_of(game.place.id)] if game.place else []
    where_and_when += [time_of(game.state)] if story.clock else []
    return {
        "place": ", ".join(where_and_when) or None,
        "people": [
            button(id, "hello")
            | {"id": id, "talking": id == view.talking_to, "waiting": bool(view.question(id))}
            for id in view.present()
        ],
        "exits": [
            {"label": way, "to": game.name_of(to), "line": _way_out(game, reader, way, to)}
            for way, to in exits.items()
        ],
        "carried": [button(id, "examine") for id in story.things if positions[id] == PLAYER],
        "recap": [{"id": id, "name": game.name_of(id), "said": said} for id, said in told.items()],
        "suggestions": game.suggestions(_SUGGESTIONS),
    }


def _way_out(game: Game, reader: Reader, way: str, to: str) -> str:
    """The way's own name, unless that would be taken for talk."""
    if reader.read(way, game.scene(), guessing=False).verb == "go":
        return way
    return line_about(game.story, "go", to, game.name_of(to))


def options_of(game: Game) -> list[Json]:
    """The answers to an open `Which do you mean?`"""
    story, question = game.story, game.scene().clarification
    if question is None or game.ended:
        return []
    reader, names = story.derived(Reader), game.scene().names()
    label = game.name_of if question.kind == "whom" else partial(reader.label, now=names)
    if len(question.options) == 1:
        words = (language_of(story).standard_topics[topic][0] for topic in (YES, NO))
        return [{"label": word, "line": word} for word in words]
    return [
        {"label": label(option), "line": str(number)}
        for number, option in enumerate(question.options, 1)
    ]


def alternatives_to_guess(game: Game, correction: str) -> list[Json]:
    """The runners-up that spoil nothing. `correction` is a line with `{what}` for the topic."""
    reading, found = game.last_reading, []
    for topic, _ in reading.candidates if reading else ():
        if not reading or topic == reading.topic or topic not in game.story.topics:
            continue
        with game.state.before_last_turn():
            if not game.scene().may_suggest(topic, reading.listener):
                continue
        label = game.story.derived(Reader).label(topic, game.scene().names())
        line = correction.replace("{what}", label)
        meant = game.understand(line)
        if meant.takes_back and meant.topic == topic:
            found.append({"label": label, "line": line})
        if len(found) == _ALTERNATIVES:
            break
    return found
