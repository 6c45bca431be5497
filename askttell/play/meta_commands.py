"""Commands such as `look`, `topics` and `help`, which take no turn and change nothing."""

from collections.abc import Callable

from askttell.dialogue.context import TurnContext
from askttell.dialogue.output import NOTE, Line
from askttell.play.recap import recap
from askttell.play.scene import SceneView
from askttell.play.suggesting import suggestions
from askttell.story.messages import Phrase
from askttell.story.names import PLAYER
from askttell.understanding.generate.wording import line_about
from askttell.understanding.reader import Reader
from askttell.understanding.reading import Clarification
from askttell.world.describing import look, things_at
from askttell.world.wording import definite, grammar

_MOST_TOPICS = 20
_HELP_EXAMPLES = 3


def _show_each(context: TurnContext, items: list[str]) -> None:
    context.lines += [Line(None, f"  {item}", kind=NOTE) for item in items]


def _topics(context: TurnContext) -> None:
    lines = suggestions(context, _MOST_TOPICS + 1)
    context.clear()
    context.show("topics" if lines else "no_topics", NOTE)
    _show_each(context, lines[:_MOST_TOPICS])
    if lines[_MOST_TOPICS:]:
        context.show("more_topics", NOTE)


def _help(context: TurnContext) -> None:
    story, scene = context.story, SceneView(context, PLAYER)
    examples = suggestions(context, _HELP_EXAMPLES)
    context.clear()
    someone = scene.talking_to or next(iter(scene.present() or story.characters))
    examples.append(line_about(story, "hello", someone, context.name_of(someone)))
    for way, to in list(scene.exits().items())[:1]:
        examples.append(context.message("help_go", way=way, place=definite(context, to)))
    context.show("help", NOTE)
    _show_each(context, examples)
    if story.places:
        context.show("help_places", NOTE)
    context.show("help_commands", NOTE)


def _inventory(context: TurnContext) -> None:
    things = things_at(context, PLAYER)
    context.show("carrying" if things else "empty_handed", things=things)


def ask_which(context: TurnContext, clarification: Clarification) -> None:
    story, kind, rules = context.story, clarification.kind, grammar(context.story)
    names, reader = SceneView(context, PLAYER).names(), story.derived(Reader)

    def option(id: str) -> Phrase:
        if rules.has_genders and (id in story.positions or id in story.places):
            return definite(context, id)
        return rules.phrasing(context.name_of(id) if kind == "whom" else reader.label(id, names))

    options: list[str] = [*map(option, clarification.options)]
    key = "which" if kind == "slot" and options else kind
    if options[1:]:
        options = [f"({number}) {option}" for number, option in enumerate(options, 1)]
    context.show(key, NOTE, options=rules.listed(options, story.messages["or"]))


META_COMMANDS: dict[str | None, Callable[[TurnContext], None]] = {
    "topics": _topics,
    "help": _help,
    "recap": recap,
    "inventory": _inventory,
    "look": look,
}
