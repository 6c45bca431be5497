"""Finds the command form that a line's first word opens."""

from askttell.understanding.language import Language
from askttell.understanding.parse import commands
from askttell.understanding.parse.actions import ACTION_FORMS
from askttell.understanding.parse.proposal import Proposal, Typed, fits
from askttell.understanding.parse.speech_forms import SPEECH_FORMS
from askttell.understanding.situation import Situation
from askttell.understanding.text import sentences, spelling
from askttell.understanding.text.words import bare

FORMS = SPEECH_FORMS | ACTION_FORMS


def _head(text: str) -> tuple[str, Typed]:
    first, *rest = text.split() or [""]
    return bare(first) if first[:1].isalpha() and not first.endswith(",") else "", rest


def without_idiom(language: Language, words: Typed) -> Typed:
    """`have a look at the key` as `view the key`."""
    if not language.idiom_phrases.may_open(bare(words[0])):
        return words
    kept = [(at, word) for at, word in enumerate(map(bare, words)) if word not in language.articles]
    plain = [word for _, word in kept]
    size = language.idiom_phrases.opening(plain[:-1])
    if not size:
        return words
    return [language.idioms[" ".join(plain[:size])], *words[kept[size - 1][0] + 1 :]]


def command_form(situation: Situation, text: str) -> Proposal | None:
    language = situation.language
    head, rest = _head(text)
    if head and (plain := without_idiom(language, [head, *rest]))[1:] != rest:
        return FORMS[language.forms[plain[0]]](situation, plain[1:])
    if (head not in language.forms and head not in language.slots) or _is_set_phrase(
        situation, text
    ):
        return None
    if head in language.slots:
        return commands.with_slot(language, head, rest)
    is_article = head in language.articles
    if is_article and (
        situation.askers() or sentences.mood(language, text) is sentences.Mood.STATEMENT
    ):
        return None
    return FORMS[language.forms[head]](situation, rest)


def _is_set_phrase(situation: Situation, text: str) -> bool:
    """Whether a line that opens like a command form is known speech, as `take care` is."""
    language = situation.language
    key = language.normalise(text)
    is_known = key in situation.book.standard or key in language.bye or key in language.agreeing
    return is_known and _head(text)[0] not in language.articles


def misspelt_form(situation: Situation, text: str) -> Proposal | None:
    """A command form whose first word has a typo."""
    language = situation.language
    head, rest = _head(text)
    if not rest or head in language.forms or head in language.chat or situation.cast.named(head):
        return None
    for verb in spelling.meant(language, head, list(language.forms)):
        if head in situation.matcher.lexicon.words or head in situation.matcher.lexicon.spoken:
            break
        if fits(form := command_form(situation, " ".join((verb, *rest)))):
            return form
    return None
