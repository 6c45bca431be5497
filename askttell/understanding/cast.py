"""The characters, by whatever a player calls them."""

import re
from collections.abc import Sequence

from askttell.story.model import Story
from askttell.understanding import spelling
from askttell.understanding import vocabulary as english
from askttell.understanding.phrasebook import add
from askttell.understanding.words import is_unspaced, normalise

People = tuple[str, ...]


class Cast:
    def __init__(self, story: Story) -> None:
        self._story = story
        self.by_name: dict[str, People] = {}
        self._by_word: dict[str, People] = {}
        for character in story.characters.values():
            for name in (character.name, character.id, *character.aliases):
                key = normalise(name)
                add(self.by_name, key, character.id)
                for word in key.split():
                    add(self._by_word, word, character.id)
        self.by_name.pop("", None)
        self._words = list(self._by_word)
        self.longest = max((name.count(" ") for name in self.by_name), default=0) + 3
        """The most words that a player could spend on a name."""

    def named(self, key: str) -> People:
        """Those with this whole name, or else with all these words in their names."""
        if whole := self.by_name.get(key):
            return whole
        words = [word for word in key.split() if word in self._by_word or _is_telling(word)]
        telling = [word for word in words if _is_telling(word)]
        if not telling or len(words) < len(key.split()) and not _only_titles(key, words):
            return ()
        if len(telling) == 1 and is_unspaced(telling[0]):
            return ()
        first, *others = (self._by_word.get(word, ()) for word in words)
        return tuple(id for id in first if all(id in each for each in others))

    def misspelt(self, key: str) -> People:
        """Those whom these words would name but for a slip."""
        words = [
            word if word in self._by_word else next(iter(spelling.meant(word, self._words)), word)
            for word in key.split()
        ]
        return self.named(" ".join(words))

    def going_by(self, pronoun: str, among: Sequence[str]) -> People:
        """Those whom `him`, `her`, `them` or `it` could mean, the declared ones if any."""
        wanted = {pronoun, english.PRONOUNS[pronoun]}
        declared = {id: re.findall(r"\w+", self._pronouns(id)) for id in among}
        fitting = tuple(id for id in among if wanted.intersection(declared[id]))
        if fitting or pronoun == "it":
            return fitting
        return tuple(id for id in among if pronoun == "them" or not declared[id])

    def _pronouns(self, character: str) -> str:
        return self._story.characters[character].pronouns.lower()


def _is_telling(word: str) -> bool:
    return word not in english.UNTELLING and word not in english.SMALL_WORDS


def _only_titles(key: str, kept: list[str]) -> bool:
    """Whether all that the names lack is a courtesy, as in `Mr Bob`."""
    return all(word in kept or word in english.COURTESIES for word in key.split())
