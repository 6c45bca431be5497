"""What kind of sentence a line is, and what is left of it without the padding."""

import re
from collections.abc import Iterable, Iterator, Sequence

from askttell.understanding import vocabulary as english
from askttell.understanding.standard import NO, YES
from askttell.understanding.words import normalise

QUESTION, STATEMENT, ORDER, FRAGMENT = "question", "statement", "order", "fragment"
_PLEASANTRIES = (
    ("hello", english.HELLO),
    ("bye", english.BYE),
    ("", english.OPENERS),
    ("", english.CLOSERS),
)
_AFTER_NO = english.SUBJECTS | english.NEGATIONS | {"that", "sorry", "but", "my"}
_CLAUSE_END = re.compile(r"[,;:.!?\u2014\u2026]+\s*|\s-+\s")


def clauses(text: str) -> list[str]:
    """The plain words between one punctuation mark and the next."""
    return [key for part in _CLAUSE_END.split(text) if (key := normalise(part))]


def trimmings(key: str) -> Iterator[str]:
    """A plain line, then the same with ever less of `well`, `please` and the like."""
    words = key.split()
    while words:
        rest = words
        while rest:
            yield " ".join(rest)
            size = english.CLOSERS.closing(rest)
            rest = rest[:-size] if size else []
        size = english.OPENERS.opening(words)
        words = words[size:] if size else []


def trimmed(key: str) -> str:
    return min(trimmings(key), key=len, default=key)


def subjects(key: str) -> Iterator[str]:
    """Ever barer forms of a line: `so, can you tell me about the mine` ends as `mine`."""
    for form in trimmings(key):
        yield form
        words = form.split()
        while size := english.LEAD_INS.opening(words) or english.REQUESTS.opening(words):
            if words := words[size:]:
                yield " ".join(words)


def mood(text: str, key: str) -> str:
    """Whether a line asks, states or orders something, or only names it."""
    words = trimmed(key).split()
    if not words or text.rstrip("\"'\u201d\u2019!) ").endswith(("?", "\uff1f")):
        return QUESTION
    if _opens_order(text, words):
        return ORDER
    if _opens_question(words) or _opens_question(clauses(text)[-1].split()):
        return QUESTION
    if len(words) > 1 and (words[0] in english.SUBJECTS or any(map(_is_finite, words[1:]))):
        return STATEMENT
    return FRAGMENT


def mood_of(words: Sequence[str]) -> str:
    """The mood of plain words, with no punctuation to go by."""
    key = " ".join(words)
    return mood(key, key)


def _opens_order(text: str, words: list[str]) -> bool:
    """`guard the door` does; `the guard` and `guard is lying` do not."""
    return (
        english.IMPERATIVES.opening(words) > 0
        and text.split()[0].lower() not in english.ARTICLES
        and english.AUXILIARIES.isdisjoint(words[1:2])
    )


def _opens_question(words: list[str]) -> bool:
    return bool(
        words[0] in english.QUESTION_WORDS
        or words[0] in english.AUXILIARIES
        or english.WONDERINGS.opening(words)
        or english.LEAD_INS.opening(words)
    )


def _is_finite(word: str) -> bool:
    return (
        word in english.AUXILIARIES
        or word in english.FINITE_VERBS
        or word in english.PASTS
        or (word.endswith("ed") and not word.endswith("eed") and len(word) > 3 and word != "shed")
    )


def is_negative(words: Iterable[str]) -> bool:
    return not english.NEGATIONS.isdisjoint(words)


def greeting(text: str) -> str | None:
    """`hello` or `bye`, if the line is no more than that."""
    words, verb = normalise(text).split(), None
    # "Ok thanks, bye" is a farewell; "hello, who are you" is a question.
    while words:
        size, kind = max((phrases.opening(words), kind) for kind, phrases in _PLEASANTRIES)
        if not size:
            return None
        verb, words = kind if kind and verb != "bye" else verb, words[size:]
    return verb


def plain_answer(key: str) -> str | None:
    """`yes` or `no`, if the line is no more than that."""
    for form in trimmings(key):
        if form in english.REFUSING:
            return NO
        if form in english.AGREEING:
            return YES
    return None


def only_answer(text: str, key: str) -> str | None:
    """`yes` or `no`, if the line is no more than that, though it may say so twice."""
    answers = {plain_answer(part) for part in clauses(text)}
    return plain_answer(key) or (answers.pop() if len(answers) == 1 else None)


def opening_answer(text: str) -> str | None:
    """The yes or no that a longer reply opens with, unless the rest takes it back."""
    parts = clauses(text)
    while len(parts) > 1 and parts[0] in english.OPENERS and not plain_answer(parts[0]):
        del parts[0]
    if not parts:
        return None
    first, *later = (plain_answer(part) or _firm_answer(part.split()) for part in parts)
    if first == YES and NO in later:
        return NO
    if first is None and len(answers := set(filter(None, map(plain_answer, parts)))) == 1:
        # "Sorry, no." and "About your question. No, he isn't."
        return answers.pop()
    if first is None and parts[0] in ("sorry", "i am sorry", "thanks", "thank you") and later:
        return later[0]
    return None if first == NO and YES in later else first


def _firm_answer(words: list[str]) -> str | None:
    size = english.FIRM_ANSWERS.opening(words)
    if not size and words[0] == NO and words[1:2] and words[1] in _AFTER_NO:
        size = 1
    answer = plain_answer(" ".join(words[:size]))
    rest = words[size:]
    if answer == YES and rest[:1] == ["but"] or rest[:1] == ["or"] or rest == ["and", NO]:
        return None
    if answer == YES and is_negative(rest):
        return plain_answer(" ".join(rest))
    return answer
