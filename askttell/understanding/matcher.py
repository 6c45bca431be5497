"""Words become a topic."""

from collections.abc import Callable
from typing import NamedTuple

from askttell.story.model import Story
from askttell.understanding.captures import Captures
from askttell.understanding.phrasebook import Phrasebook, Topics
from askttell.understanding.sentences import subjects

Candidates = tuple[tuple[str, float], ...]
Among = Callable[[str], bool]


class Match(NamedTuple):
    topics: Topics = ()
    """None if the words are refused, and several if nothing in the words tells them apart."""
    how: str = "none"
    guessed: bool = False
    candidates: Candidates = ()
    captures: Captures = ()
    doubtful: bool = False
    """Close enough to ask about, but not to act on."""


class Matcher:
    def __init__(self, story: Story, book: Phrasebook) -> None:
        self._book = book

    def name(self, text: str, key: str, among: Among) -> Match:
        return Match(tuple(filter(among, self._book.exact(text, key))), "exact")

    def find(self, text: str, key: str, among: Among | None = None) -> Match:
        for form in subjects(key):
            if found := self._book.exact(form, form) or self._book.standard.get(form, ()):
                return Match(tuple(filter(among, found)), "subject")
        return Match()

    def same_word(self, typed: str, word: str) -> bool:
        return typed == word

    def knows(self, word: str) -> bool:
        return word in self._book.written
