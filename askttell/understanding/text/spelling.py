"""Typos and chat spelling. A real word is never taken for a typo."""

import re
from collections.abc import Container, Sequence

from askttell.understanding.language import Language

_SHORTEST_WORD = 3
_KEYS = 26
_DRAWN_OUT = re.compile(r"([a-z])\1{2,}|([a-z])\2$")
_LONG_WORD = 8
"""From this many letters, a word may hold two typos."""


def respelt(language: Language, word: str, kept: Container[str]) -> str:
    """A word of chat as it is spelt in print: `wat`, `makin`, `yesss`. `kept` is left alone."""
    if word in kept:
        return word
    if word in language.chat:
        return language.chat[word]
    if len(word) < _SHORTEST_WORD or not word.isascii():
        return word
    tries = [
        word.removesuffix(end) + full
        for end, full in language.clipped.items()
        if word.endswith(end)
    ]
    if _DRAWN_OUT.search(word):
        tries += (_DRAWN_OUT.sub(kept_letters, word) for kept_letters in (r"\1\2", r"\1\1\2"))
    # A dictionary that is made from talk may well hold `jaaa`.
    if answers := [
        each for each in tries if each in language.agreeing or each in language.refusing
    ]:
        return word if word in language.agreeing or word in language.refusing else answers[0]
    if tries and not language.is_real(word):
        for each in tries:
            if each in language.everyday_words or language.is_real(each):
                return each
    return word


def meant(language: Language, word: str, known: Sequence[str]) -> list[str]:
    """The known words that `word` is most likely a typo for."""
    if (
        len(word) < _SHORTEST_WORD - 1
        or word[0].isdigit()
        and not word[1:].isalpha()
        or language.is_real(word)
    ):
        return []
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    most = 2 if len(word) >= _LONG_WORD else 1
    found = process.extract(word, known, scorer=OSA.distance, score_cutoff=most, limit=None)
    near = [(typos, each) for each, typos, _ in found if _could_mistype(word, each, typos)]
    fewest = min((typos for typos, _ in near), default=0)
    nearest = [each for typos, each in near if typos == fewest]
    if fewest == 1 and nearest[1:]:
        odds = {each: _odds(word, each) for each in nearest}
        return [each for each in nearest if odds[each] == max(odds.values())]
    return nearest


def compounds(language: Language, word: str, known: Sequence[str]) -> list[str]:
    """The known words that end in this one, as `Kellertür` does in `Tür`."""
    stem = language.stem(word)
    if len(stem) < _SHORTEST_WORD or word in language.verb_forms:
        return []
    ending = [each for each in known if stem in each[_SHORTEST_WORD:]]
    return [each for each in ending if _is_joined(language, each, stem)]


def _is_joined(language: Language, word: str, stem: str) -> bool:
    """`Hufeisen` is no kind of `Reise`, since its first part must be a word too."""
    at = word.rindex(stem)
    firsts = [word[:at].removesuffix(link) for link in ("", *language.plural_endings)]
    firsts += [word[:at] + ending for ending in language.plural_endings]
    return language.stem(word[at:]) == stem and any(map(language.is_real, firsts))


def _odds(typed: str, word: str) -> int:
    """How readily one typo turns the word into what was typed.

    A dropped, swapped or doubled letter needs no particular wrong key, so it is far likelier.
    """
    if len(typed) < len(word):
        return _KEYS * sum(word[:at] + word[at + 1 :] == typed for at in range(len(word)))
    doubled = (word[:at] + word[at - 1 :] for at in range(1, len(word) + 1))
    return _KEYS if sorted(typed) == sorted(word) or typed in doubled else 1


def distance(a: str, b: str) -> int:
    from rapidfuzz.distance import OSA

    return OSA.distance(a, b)


def _could_mistype(typed: str, word: str, typos: int) -> bool:
    if len(word) < _SHORTEST_WORD or _figures(typed) != _figures(word) and not word.isalpha():
        return False
    return typos < 2 or (typed[0] == word[0] and len(word) >= _LONG_WORD)


def _figures(word: str) -> str:
    return "".join(filter(str.isdigit, word))
