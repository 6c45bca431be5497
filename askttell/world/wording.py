"""Names as they read in a sentence, and the built-ins that make text agree."""

from collections.abc import Callable, Sequence

from askttell.dialogue.context import Scope, TurnContext
from askttell.dialogue.kinds import THOSE_THAT, members_that_hold
from askttell.expressions import numbers
from askttell.expressions.calls import CAPITAL
from askttell.expressions.library import Builtin, Param, nothing
from askttell.expressions.templates import JOINED, PLURAL_FORM, REWORDED
from askttell.story.messages import Phrase
from askttell.story.model import Story
from askttell.story.names import PLAYER
from askttell.story.values import NUMBER, TEXT, TOPIC
from askttell.understanding.generate.grammar import (
    DEFINITE,
    INDEFINITE,
    Grammar,
    Noun,
    grammar_of,
    noun_of,
)
from askttell.understanding.generate.plurals import plural_form
from askttell.understanding.language import language_named, language_of


def grammar(story: Story) -> Grammar:
    return grammar_of(language_of(story))


def noun(context: TurnContext, id: str | None) -> Noun:
    name = context.name_of(id)
    return noun_of(context.story, id, name) if id else Noun(name, is_person=True)


def definite(context: TurnContext, id: str | None) -> Phrase:
    """A name as it reads inside a sentence: `the sword`, `the forge`, `Bob`."""
    if id in context.story.names:
        return _definite(context, id)
    known = context.story.derived(_definite_names)
    return known.get(id) or known.setdefault(id, _definite(context, id))


def _definite_names(story: Story) -> dict[str | None, Phrase]:
    """Those that never change, as they are worked out."""
    return {}


def _definite(context: TurnContext, id: str | None) -> Phrase:
    story, rules = context.story, grammar(context.story)
    the = story.messages["the"]
    is_own = not rules.has_genders and the != language_of(story).pack["messages"]["the"]
    return rules.named(noun(context, id), DEFINITE, the if is_own else None)


def all_of(story: Story, names: Sequence[str]) -> Phrase:
    """`the lamp, the rope and Doc`."""
    return grammar(story).listed(names, story.messages["and"])


def _the(scope: Scope, case: str, id: str | None) -> str:
    return definite(scope.context, id).in_case(case)


def _a(scope: Scope, case: str, id: str | None) -> str:
    return grammar(scope.state.story).named(noun(scope.context, id), INDEFINITE).in_case(case)


def _list(scope: Scope, case: str, *pairs: object) -> str:
    names = [definite(scope.context, id) for id in members_that_hold(pairs)]
    return all_of(scope.state.story, names or [definite(scope.context, None)]).in_case(case)


def _pronoun(which: int) -> Callable[..., str]:
    def run(scope: Scope, case: str, id: str | None) -> str:
        story = scope.state.story
        written = story.characters[id].pronouns if id and id in story.characters else ""
        if written and story.is_translated:
            written = grammar_of(language_named(story.source_language)).in_english(written)
        named = noun(scope.context, id) if id else Noun("")
        return grammar(story).pronoun(which, named, PLAYER if id == PLAYER else written, case)

    return run


_IN_CASES: dict[str, Callable[..., str]] = {
    "List": _list,
    "the": _the,
    "a": _a,
    "them": _pronoun(1),
}


def _word(name: str, help: str, run: Callable[..., str] | None = None) -> Builtin:
    """One that takes a case, unless it has a `run` of its own."""
    words = run or _IN_CASES[name]
    return Builtin(
        name,
        TEXT,
        (Param(TOPIC),),
        help,
        lambda scope, *args: words(scope, "", *args),
        nothing,
        capitalises=True,
        in_case="" if run else f"({name} in a case)",
    )


CONDITIONS = (
    _word(
        "List", "The members for which the condition holds, as in `the lamp and the rope`."
    )._replace(params=THOSE_THAT, ranges=True, capitalises=False),
    _word("the", "`the lamp`, or `Doc`. `The(...)` gives a capital, and so do the next four."),
    _word("a", "`a lamp`, `an apple`, `some boots`, or `Doc`."),
    _word("they", "`he`, `she`, `it`, `they` or `you`.", _pronoun(0)),
    _word("them", "`him`, `her`, `it`, `them` or `you`."),
    _word("their", "`his`, `her`, `its`, `their` or `your`.", _pronoun(2)),
)

HIDDEN = (
    *(
        Builtin(f"({name} in a case)", TEXT, (), "In that case.", run, nothing)
        for name, run in _IN_CASES.items()
    ),
    Builtin(
        JOINED,
        TEXT,
        (),
        "A word and a name, contracted where the language does so.",
        lambda scope, word, name: grammar(scope.state.story).joined(word, name),
        nothing,
    ),
    Builtin(
        REWORDED,
        TEXT,
        (),
        "A number or a truth, as the language writes it.",
        lambda scope, shown: grammar(scope.state.story).value(shown),
        nothing,
    ),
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
