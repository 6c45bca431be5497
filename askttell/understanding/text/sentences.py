"""A line's sentences and clauses, what kind each is, and what is left without the padding."""

import re
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum

from askttell.understanding.language import Language
from askttell.understanding.text.words import Words

_SENTENCE_END = re.compile(
    r"[.!?\u2026]+[\"'\u201c\u201d\u2019\u00ab\u00bb*]*\s+|[\u3002\uff01\uff1f]\s*"
)
PAUSE = re.compile(
    r"\s*(?:[,:](?!\d)|(?<!\d)[,:]|[;\u2014\u3001\uff0c\u060c])+\s*|\s+-+\s+|(?<=\w)\s+(?=[\u00a1\u00bf])"
)
"""What ends a clause inside a sentence. The marks in `1,200` and `7:30` do not."""
CLAUSE_BREAK = re.compile(rf"{PAUSE.pattern}|\s+")
"""Anywhere that a clause could end."""
_AFTER_MARK = "\"'\u201c\u201d\u2019\u00ab\u00bb!) "


class Mood(Enum):
    QUESTION = "question"
    STATEMENT = "statement"
    ORDER = "order"
    FRAGMENT = "fragment"
    """It only names something."""


def split(language: Language, text: str) -> list[str]:
    """The sentences, each with its closing mark. `Dr.` and `J.` end none."""
    sentences, start = [], 0
    for end in _SENTENCE_END.finditer(text):
        before = text[start : end.start()].split()
        if before and end[0].rstrip() == "." and _is_abbreviation(language, before):
            continue
        sentences.append(text[start : end.end()].rstrip())
        start = end.end()
    return [*sentences, text[start:]] if text[start:] else sentences


def _is_abbreviation(language: Language, words: list[str]) -> bool:
    last = words[-1]
    is_initial = len(last) == 1 and last.isupper() and bool(words[1:])
    if is_initial and last.lower() not in language.not_initials:
        return True
    return is_abbreviated(language, last)


def is_abbreviated(language: Language, word: str) -> bool:
    """Whether a full stop after this word is part of it."""
    return language.lower(word) in (*language.titles.values(), *language.abbreviations)


def clauses(language: Language, text: str) -> list[str]:
    """The text between one punctuation mark and the next."""
    return [part for each in split(language, text) for part in PAUSE.split(each) if part]


def trimmings(language: Language, words: Words) -> Iterator[Words]:
    """Plain words, then the same with ever less of `well`, `please` and the like."""
    while words:
        rest = words
        while rest:
            yield rest
            size = language.closers.closing(rest)
            rest = rest[:-size] if size else ()
        size = language.openers.opening(words)
        words = words[size:] if size else ()


def trimmed(language: Language, words: Words) -> Words:
    return min(trimmings(language, words), key=len, default=words)


def subjects(language: Language, words: Words) -> Iterator[Words]:
    """Ever barer forms of a line: `so, can you tell me about the mine` ends as `mine`."""
    for form in trimmings(language, words):
        yield form
        barest = form
        while size := language.lead_ins.opening(form) or language.requests.opening(form):
            if form := form[size:]:
                yield (barest := form)
                if 0 < (size := language.lead_outs.closing(form)) < len(form):
                    yield form[:-size]
        if language.separable:
            yield from _reordered(language, barest)


def _reordered(language: Language, words: Words) -> Iterator[Words]:
    """An order with its verb at the other end: `Tür aufmachen` is `mach die Tür auf`."""
    if not words[1:] or not language.subjects.isdisjoint(words):
        return
    *rest, last = words
    if not language.is_small(last):
        rest = rest[:-1] if rest[1:] and rest[-1] in language.to else rest
        yield (last, *rest)
        for part in filter(last.startswith, language.separable):
            yield (last.removeprefix(part), *rest, part)
    if not language.is_small(words[0]):
        yield (*words[1:], words[0])


def subject(language: Language, words: Words) -> Words:
    return min(subjects(language, words), key=len, default=words)


def mood(language: Language, text: str, words: Words | None = None) -> Mood:
    """Whether a line asks, states or orders something, or only names it."""
    words = trimmed(language, language.words(text) if words is None else words)
    if not words or is_marked_as_question(text):
        return Mood.QUESTION
    if _opens_order(language, text, words):
        return Mood.ORDER
    if _opens_question(language, words) or _is_inverted(language, text, words):
        return Mood.QUESTION
    *earlier, last = PAUSE.split(text.rpartition(". ")[2])
    if (earlier or ". " in text) and _opens_question(language, language.words(last)):
        return Mood.QUESTION
    has_subject = words[0] in language.subjects or words[0] in language.finite_forms
    if words[1:] and (has_subject or has_finite_verb(language, words[1:])):
        return Mood.STATEMENT
    return Mood.FRAGMENT


def is_marked_as_question(text: str) -> bool:
    ends_so = text.rstrip(_AFTER_MARK).endswith(("?", "\uff1f"))
    return ends_so or "\u00bf" in text.rpartition("?")[2]


def mood_of(language: Language, words: Words) -> Mood:
    """The mood of plain words, with no punctuation to go by."""
    return mood(language, " ".join(words), words)


def _opens_order(language: Language, text: str, words: Words) -> bool:
    """`guard the door` and `polish the sword` do; `the guard` and `guard is lying` do not."""
    typed = language.bare(text).split()
    if not typed or typed[0] in language.articles or has_finite_verb(language, words[1:2], False):
        return False
    if language.imperatives.opening(words):
        return not language.lead_ins.opening(words)
    verb = words[0]
    at = typed.index(verb) if verb in typed else len(typed)
    has_object = not language.objects.isdisjoint(typed[at + 1 : at + 2])
    # A name has an object after it too, in `Eric the Red`.
    is_verb = has_object and language.is_real(verb) and language.stem(verb)[:-1] in verb[:-1]
    return (
        is_verb
        and verb not in language.everyday_words
        and (text[:1].islower() or not text.split()[-1][:1].isupper())
        and not verb.endswith((*language.plural_endings, *language.clipped.values()))
        and not has_finite_verb(language, words)
    )


def _opens_question(language: Language, words: Words) -> bool:
    return bool(words) and bool(
        language.question_words.opening(words)
        or words[0] in language.auxiliaries
        or language.wonderings.opening(words)
        or language.lead_ins.opening(words)
    )


def _is_inverted(language: Language, text: str, words: Words) -> bool:
    """Whether a verb comes before its subject, in a language that asks so: `wohnt Bob hier`."""
    if not language.inverted or not words[1:] or language.is_small(words[0]):
        return False
    if words[0] in language.finite_forms:
        return language.bare(text).partition(" ")[0] not in language.articles
    return words[1] in language.inverted and not has_finite_verb(language, words)


def has_finite_verb(language: Language, words: Sequence[str], main_verbs: bool = True) -> bool:
    if not language.auxiliaries.isdisjoint(words) or not language.finite_forms.isdisjoint(words):
        return True
    return main_verbs and any(
        word in language.finite_verbs
        or word in language.pasts
        or (word[3:] and word.endswith(language.past_endings) and word not in language.not_pasts)
        for word in words
    )


def is_negative(language: Language, words: Iterable[str]) -> bool:
    return not language.negations.isdisjoint(words)


def persons(language: Language, words: Iterable[str]) -> frozenset[str]:
    """Whom the words speak of: `first`, `second` or `third` persons."""
    return frozenset([language.persons[word] for word in words if word in language.persons])


def same_person(language: Language, typed: Words, phrasing: Words) -> bool:
    """Whether words with the same stems also agree in who acts: `robé` is not `robaste`."""
    ours, theirs = (
        persons(language, language.finite_forms.intersection(each)) for each in (typed, phrasing)
    )
    # The polite `you` takes a verb that shows no person.
    return ours == theirs or not theirs or (not ours and theirs == {"second"})
