"""What the player sees on looking."""

from askttell.dialogue.context import Scope, TurnContext
from askttell.dialogue.output import HEADING, Line
from askttell.story.names import NARRATOR, PLAYER
from askttell.story.trees import Text
from askttell.world.wording import all_of, definite, grammar


def describe(context: TurnContext, id: str, description: Text | None) -> bool:
    if description is None:
        return False
    scope = Scope(context, id if id in context.story.characters else NARRATOR)
    scope.site = id
    if words := scope.fill(description):
        context.lines.append(Line(None, words, _site=description.site, _source=description.source))
    return bool(words)


def things_at(context: TurnContext, spot: str | None) -> str:
    """The things in a place or with a holder, as a list in a sentence."""
    story, positions = context.story, context.state.positions
    names = [_in_a_list(context, id) for id in story.things if positions[id] == spot]
    return all_of(story, names)


def _in_a_list(context: TurnContext, thing: str) -> str:
    name, rules = context.name_of(thing), grammar(context.story)
    is_whole = name.islower() and not rules.has_genders and rules.own_article(name)
    return name if is_whole else definite(context, thing)


def look(context: TurnContext) -> None:
    story, here = context.story, context.state.positions[PLAYER]
    shown = len(context.lines)
    place = story.places.get(here or "")
    if place:
        context.lines.append(Line(None, context.name_of(place.id), kind=HEADING))
        describe(context, place.id, place.description)
    if present := context.state.characters_in(here):
        names = all_of(story, [definite(context, id) for id in present])
        context.show("many_here" if names.plural else "one_here", names=names)
    if things := things_at(context, here):
        context.show("things_here", things=things)
    if place and place.exits:
        ways = (
            f"{story.exit_name(way)} ({definite(context, to)})" for way, to in place.exits.items()
        )
        context.show("exits", exits=", ".join(ways))
    if len(context.lines) == shown:
        context.show("nothing_here")
