"""Words without their endings, so that `swords` is `sword` and `took` is `take`."""

from collections.abc import Iterable
from functools import lru_cache

from askttell.understanding import vocabulary as english

Stems = tuple[str, ...]

_LONGEST_WORD = 40


@lru_cache(maxsize=65_536)
def stem(word: str) -> str:
    word = english.IRREGULAR.get(word, word)
    if not word.isalpha() or not word.isascii() or len(word) > _LONGEST_WORD:
        return word
    from snowballstemmer.english_stemmer import EnglishStemmer

    # A stemmer holds the word that it is working on, so threads cannot share one.
    return str(EnglishStemmer().stemWord(word))


def stems(words: Iterable[str]) -> Stems:
    return tuple(map(stem, words))


def is_small(word: str) -> bool:
    """Whether a word names no subject by itself: `the`, `what`, or one hiragana."""
    if word.isascii():
        return word in english.SMALL_WORDS
    return len(word) == 1 and "\u3040" <= word <= "\u309f"


def content(words: Iterable[str]) -> frozenset[str]:
    """The stems of the words that say what a line is about."""
    return frozenset(stem(word) for word in words if not is_small(word))
