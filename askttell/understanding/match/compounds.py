"""Takes compounds apart, so that `Gartentür` shares a word with `Tür`, as `garden door` does."""

from collections.abc import Container
from functools import lru_cache

from askttell.story.model import Story
from askttell.understanding.language import language_of
from askttell.understanding.match.phrasebook import Phrasebook, Phrasing
from askttell.understanding.match.vectors import vectors_of
from askttell.understanding.text.words import Words

_SHORTEST_PART, _LONGEST_WORD = 3, 40
_TELLING = 0.3
"""A word that weighs less than this, as `über` does, is no part of a compound."""


class Compounds:
    """A word that has a vector is left whole, since it may mean more than its parts."""

    def __init__(self, story: Story) -> None:
        self._language = language = language_of(story)
        phrasings = story.derived(Phrasebook).phrasings if language.compounds else ()
        self._own: Container[str] = {word for each in phrasings for word in each.words}
        self._phrasing = lru_cache(maxsize=65_536)(self._parted_phrasing)
        self._parts = lru_cache(maxsize=16_384)(self._split)

    def parted(self, words: Words) -> Words:
        if not self._language.compounds:
            return words
        return tuple(part for word in words for part in self._parts(word))

    def phrasings(self, phrasings: list[Phrasing]) -> list[Phrasing]:
        return [self._phrasing(p) for p in phrasings] if self._language.compounds else phrasings

    def _parted_phrasing(self, phrasing: Phrasing) -> Phrasing:
        if (words := self.parted(phrasing.words)) == phrasing.words:
            return phrasing
        parted = Phrasing(self._language, phrasing.topic, phrasing.text, phrasing.source)
        parted.words = words
        return parted

    def _split(self, word: str) -> Words:
        language = self._language
        if not 2 * _SHORTEST_PART < len(word) <= _LONGEST_WORD or word in language.verb_forms:
            return (word,)
        if language.stem(word) in vectors_of(language):
            return (word,)
        # The most even split is the least likely to be chance.
        cuts = range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1)
        for at in sorted(cuts, key=lambda at: abs(2 * at - len(word))):
            if self._is_part(word[at:]):
                links = ("", *language.possessive_endings, *language.plural_endings)
                for first in (word[:at].removesuffix(link) for link in links):
                    if self._is_part(first):
                        return (*self._parts(first), *self._parts(word[at:]))
        return (word,)

    def _is_part(self, word: str) -> bool:
        language, vectors = self._language, vectors_of(self._language)
        if len(word) < _SHORTEST_PART or language.is_small(word):
            return False
        if word in self._own:
            return True
        stem = language.stem(word) if language.is_real(word) else ""
        return stem in vectors and vectors.weight(stem) >= _TELLING
