"""Names as they read in a sentence, and the built-ins that make text agree."""

from askttell.dialogue.context import Scope, TurnContext
from askttell.dialogue.kinds import THOSE_THAT, members_that_hold
from askttell.expressions import numbers
from askttell.expressions.calls import CAPITAL
from askttell.expressions.library import Builtin, Param, nothing
from askttell.expressions.templates import PLURAL_FORM
from askttell.story.messages import STOCK
from askttell.story.model import Story
from askttell.story.names import PLAYER, listed
from askttell.story.values import NUMBER, TEXT, TOPIC
from askttell.understanding.generate.grammar import Grammar, Noun, grammar_of, plural_form
from askttell.understanding.language import language_of


def grammar(story: Story) -> Grammar:
    return grammar_of(language_of(story))


def noun(context: TurnContext, id: str) -> Noun:
    story, name = context.story, context.name_of(id)
    named = story.characters.get(id) or story.things.get(id) or story.places.get(id)
    if named is None:
        return Noun(name, is_person=id == PLAYER)
    is_from_id = id not in story.things and name == id.replace("_", " ").capitalize()
    return Noun(name, named.article, named.plural, id in story.characters, is_from_id)


def definite(context: TurnContext, id: str | None) -> str:
    """A name as it reads inside a sentence: `the sword`, `the forge`, `Bob`."""
    if not id:
        return context.name_of(None)
    if id in context.story.names:
        return _definite(context, id)
    known = context.story.derived(_definite_names)
    return known.get(id) or known.setdefault(id, _definite(context, id))


def _definite_names(story: Story) -> dict[str, str]:
    """Those that never change, as they are worked out."""
    return {}


def _definite(context: TurnContext, id: str) -> str:
    article, name = grammar(context.story).definite(noun(context, id))
    if article and context.story.messages["the"] != STOCK["the"]:
        article = context.story.messages["the"]
    return f"{article} {name}".lstrip()


def _indefinite(scope: Scope, id: str | None) -> str:
    if not id:
        return scope.context.name_of(None)
    return " ".join(grammar(scope.state.story).indefinite(noun(scope.context, id))).lstrip()


def _list(scope: Scope, *pairs: object) -> str:
    names = [definite(scope.context, id) for id in members_that_hold(pairs)]
    return listed(names, scope.state.story.messages["and"]) or scope.context.name_of(None)


def _pronoun(name: str, case: int, help: str) -> Builtin:
    def run(scope: Scope, id: str | None) -> str:
        story = scope.state.story
        if id == PLAYER:
            return grammar(story).players_pronouns[case]
        written = story.characters[id].pronouns if id and id in story.characters else ""
        return grammar(story).pronouns(noun(scope.context, id) if id else Noun(""), written)[case]

    return Builtin(name, TEXT, (Param(TOPIC),), help, run, nothing, capitalises=True)


CONDITIONS = (
    Builtin(
        "List",
        TEXT,
        THOSE_THAT,
        "The members for which the condition holds, as in `the lamp and the rope`.",
        _list,
        reads=nothing,
        ranges=True,
    ),
    Builtin(
        "the",
        TEXT,
        (Param(TOPIC),),
        "`the lamp`, or `Doc`. `The(...)` gives a capital, and so do the next four.",
        lambda scope, id: definite(scope.context, id),
        reads=nothing,
        capitalises=True,
    ),
    Builtin(
        "a",
        TEXT,
        (Param(TOPIC),),
        "`a lamp`, `an apple`, `some boots`, or `Doc`.",
        _indefinite,
        reads=nothing,
        capitalises=True,
    ),
    _pronoun("they", 0, "`he`, `she`, `it`, `they` or `you`."),
    _pronoun("them", 1, "`him`, `her`, `it`, `them` or `you`."),
    _pronoun("their", 2, "`his`, `her`, `its`, `their` or `your`."),
)

HIDDEN = (
    Builtin(
        CAPITAL,
        TEXT,
        (),
        "With a capital.",
        lambda scope, text: text[:1].upper() + text[1:],
        nothing,
    ),
    Builtin(
        PLURAL_FORM,
        NUMBER,
        (),
        "Which of the language's plural forms the number takes, from 0.",
        lambda scope, number, *rules: plural_form(numbers.show(number), rules),
        reads=nothing,
        counts=True,
    ),
)
