"""Finds a command's verb, wherever its language puts it and whatever is written onto it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from askttell.understanding.entries import GAP
from askttell.understanding.language import Language
from askttell.understanding.parse.proposal import Typed

FREE_FORMS = (
    *("ask", "short_ask", "name_ask", "tell", "short_tell", "name_tell"),
    *("talk", "say", "say_to", "order", "request", "thank"),
)
"""Those that carry the player's own words, from which nothing may be dropped."""


class Headed(NamedTuple):
    """A command with its verb taken off."""

    verb: str
    """As the pack's `forms` would have it, though it need not be there."""
    rest: Typed
    is_idiom: bool = False
    is_last: bool = False
    """Whether the verb came last, as it does in many a sentence that is no command."""


@lru_cache(maxsize=4096)
def plain(language: Language, typed: str) -> str:
    """One typed word as the pack's lists have it."""
    return language.word(language.bare(typed))


def headings(language: Language, words: Typed) -> Iterator[Headed]:
    """Each way to take some words for a command, the likeliest first."""
    if language.clitics:
        words = _clitics_apart(language, words)
    lean = without_softeners(language, words) or words
    if language.not_commands and language.not_commands.opening(language.words(" ".join(lean))):
        return
    if idiom := _idiom(language, lean):
        yield idiom
    if lean[0] != words[0] and plain(language, lean[0]) in language.forms:
        words = words[words.index(lean[0]) :]
    if not (idiom and not idiom.is_last) and not words[0].endswith(","):
        yield _headed(language, plain(language, words[0]), words[1:])


def _softener(language: Language, words: Typed, at: int) -> int:
    """How many words the softener at this place has; 0 if there is none."""
    return language.softeners.opening([plain(language, word) for word in words[at : at + 3]])


def without_softeners(language: Language, words: Typed) -> Typed:
    if not language.softeners:
        return words
    kept, at = [], 0
    while at < len(words):
        size = _softener(language, words, at)
        kept += [] if size else [words[at]]
        at += size or 1
    return kept


def after_softeners(language: Language, words: Typed) -> Typed:
    """What follows those that open the words, unless nothing does."""
    while language.softeners and 0 < (size := _softener(language, words, 0)) < len(words):
        words = words[size:]
    return words


def _headed(language: Language, verb: str, rest: Typed) -> Headed:
    while rest and language.lower(rest[0]) in language.after_verb:
        rest = rest[1:]
    if verb in language.slots:
        return Headed(verb, rest)
    if language.forms.get(verb) in FREE_FORMS:
        return Headed(verb, after_softeners(language, rest))
    return Headed(verb, without_softeners(language, rest))


def _clitics_apart(language: Language, words: Typed) -> Typed:
    """`dáselo` and `se lo doy` both as the verb and then its pronouns."""
    bare = [language.bare(word) for word in words[:3]]
    if bare[0] not in language.forms and (parts := language.split_clitics(bare[0]))[1:]:
        return [*parts, *words[1:]] if not words[0].endswith(",") else words
    at = next((at for at, word in enumerate(bare) if word not in language.clitics), 0)
    # In `me das`, the player is not the one who acts.
    is_own = language.persons.get(bare[at]) == "first" and bare[at] in language.verb_forms
    # `*le da el anillo*` is told as it happens, but `le di el anillo` is past.
    is_told = language.forms.get(bare[at]) in ("give", "show") and bare[0] in language.after_verb
    if at and (is_own or is_told) and not language.idiom_phrases.opening(bare):
        return [words[at], *words[:at], *words[at + 1 :]]
    return words


def _idiom(language: Language, words: Typed) -> Headed | None:
    """`have a look at the key` as `view the key`, and `heb das Seil auf` as `nimm das Seil`."""
    idioms = language.idiom_phrases
    first, last = plain(language, words[0]), plain(language, words[-1])
    if not idioms.may_open(first) and not idioms.may_close(last):
        return None
    every = [plain(language, word) for word in words]
    start, end = idioms.around(every) or (0, len(words))
    if end < len(words):
        if not language.negations.isdisjoint(every[start:end]):
            return None
        verb = language.idioms[" ".join([*every[:start], GAP, *every[end:]])]
        return _headed(language, verb, words[start:end])._replace(is_idiom=True, is_last=not start)
    kept = [(at, word) for at, word in enumerate(every) if word not in language.articles]
    every = [word for _, word in kept]
    if not (size := idioms.opening(every[:-1])):
        return None
    verb = language.idioms[" ".join(every[:size])]
    return _headed(language, verb, words[kept[size - 1][0] + 1 :])._replace(is_idiom=True)
