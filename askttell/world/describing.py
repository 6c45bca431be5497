"""What the player sees on looking."""

import re

from askttell.dialogue.output import HEADING, Line
from askttell.dialogue.stage import Context, Stage
from askttell.story.names import NARRATOR, PLAYER, listed
from askttell.story.trees import Text

_ARTICLE = re.compile(r"(?:an?|the|some) (?!of )", re.IGNORECASE)
# Words that `the` cannot stand before.
_DETERMINER = re.compile(
    r"(?:(?:all|both|half) )?(?:an?|the|my|your|thy|his|her|its|our|their|this|that|these|those) "
    r"|(?:another|each|every|no|(?:one|some|all|both|half|most|none|lots|plenty) of) "
    r"|(?:some|any|every|no)(?:thing|one|body|where)\b"
)


def definite(stage: Stage, id: str) -> str:
    """A name as it reads inside a sentence: `the sword`, `the forge`, `Bob`."""
    story = stage.story
    name = story.name_of(id)
    if id in story.characters or id == PLAYER:
        return name
    if article := _ARTICLE.match(name):
        return f"{story.messages['the']} {name[article.end() :]}".lstrip()
    if id in story.places and name == id.replace("_", " ").capitalize():
        name = name.lower()
    elif not name[:1].islower():
        return name
    if _DETERMINER.match(name):
        return name
    return f"{story.messages['the']} {name}".lstrip()


def describe(stage: Stage, id: str, description: Text | None) -> bool:
    if description is None:
        return False
    context = Context(stage, id if id in stage.story.characters else NARRATOR)
    context.site = id
    if words := context.fill(description):
        stage.lines.append(Line(None, words))
    return bool(words)


def things_at(stage: Stage, spot: str | None) -> str:
    """The things in a place or with a holder, as a list in a sentence."""
    story, positions = stage.story, stage.state.positions
    names = [
        thing.name if _ARTICLE.match(thing.name) and thing.name.islower() else definite(stage, id)
        for id, thing in story.things.items()
        if positions[id] == spot
    ]
    return listed(names, story.messages["and"])


def look(stage: Stage) -> None:
    story, here = stage.story, stage.state.positions[PLAYER]
    shown = len(stage.lines)
    place = story.places.get(here or "")
    if place:
        stage.lines.append(Line(None, place.name, kind=HEADING))
        describe(stage, place.id, place.description)
    if names := [story.name_of(id) for id in stage.state.characters_in(here)]:
        key = "many_here" if names[1:] else "one_here"
        stage.show(key, names=listed(names, story.messages["and"]))
    if things := things_at(stage, here):
        stage.show("things_here", things=things)
    if place and place.exits:
        ways = (f"{way} ({definite(stage, to)})" for way, to in place.exits.items())
        stage.show("exits", exits=", ".join(ways))
    if len(stage.lines) == shown:
        stage.show("nothing_here")
