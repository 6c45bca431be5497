"""What the player sees on looking."""

import re

from askttell.dialogue.context import Scope, TurnContext
from askttell.dialogue.output import HEADING, Line
from askttell.story.names import NARRATOR, PLAYER, listed
from askttell.story.trees import Text

_ARTICLE = re.compile(r"(?:an?|the|some) (?!of )", re.IGNORECASE)
# Words that `the` cannot stand before.
_DETERMINER = re.compile(
    r"(?:(?:all|both|half) )?(?:an?|the|my|your|thy|his|her|its|our|their|this|that|these|those) "
    r"|(?:another|each|every|no|(?:one|some|all|both|half|most|none|lots|plenty) of) "
    r"|(?:some|any|every|no)(?:thing|one|body|where)\b"
)


def definite(context: TurnContext, id: str) -> str:
    """A name as it reads inside a sentence: `the sword`, `the forge`, `Bob`."""
    story = context.story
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


def describe(context: TurnContext, id: str, description: Text | None) -> bool:
    if description is None:
        return False
    scope = Scope(context, id if id in context.story.characters else NARRATOR)
    scope.site = id
    if words := scope.fill(description):
        context.lines.append(Line(None, words))
    return bool(words)


def things_at(context: TurnContext, spot: str | None) -> str:
    """The things in a place or with a holder, as a list in a sentence."""
    story, positions = context.story, context.state.positions
    names = [
        thing.name if _ARTICLE.match(thing.name) and thing.name.islower() else definite(context, id)
        for id, thing in story.things.items()
        if positions[id] == spot
    ]
    return listed(names, story.messages["and"])


def look(context: TurnContext) -> None:
    story, here = context.story, context.state.positions[PLAYER]
    shown = len(context.lines)
    place = story.places.get(here or "")
    if place:
        context.lines.append(Line(None, place.name, kind=HEADING))
        describe(context, place.id, place.description)
    if names := [story.name_of(id) for id in context.state.characters_in(here)]:
        key = "many_here" if names[1:] else "one_here"
        context.show(key, names=listed(names, story.messages["and"]))
    if things := things_at(context, here):
        context.show("things_here", things=things)
    if place and place.exits:
        ways = (f"{way} ({definite(context, to)})" for way, to in place.exits.items())
        context.show("exits", exits=", ".join(ways))
    if len(context.lines) == shown:
        context.show("nothing_here")
