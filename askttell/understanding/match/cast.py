"""The characters, by whatever a player calls them."""

from collections.abc import Sequence

from askttell.story.model import Story
from askttell.understanding.language import language_of
from askttell.understanding.match.phrasebook import add
from askttell.understanding.text import spelling
from askttell.understanding.text.words import is_unspaced

People = tuple[str, ...]


class Cast:
    def __init__(self, story: Story) -> None:
        self._story = story
        self._language = language_of(story)
        self.by_name: dict[str, People] = {}
        self._by_word: dict[str, People] = {}
        for character in story.characters.values():
            for name in (character.name, character.id, *character.aliases):
                key = self._language.normalise(name)
                add(self.by_name, key, character.id)
                for word in self._abbreviated(key):
                    add(self._by_word, word, character.id)
        self.by_name.pop("", None)
        self._words = list(self._by_word)
        self.longest = max((name.count(" ") for name in self.by_name), default=0) + 3
        """The most words that a player could spend on a name."""

    def _abbreviated(self, key: str) -> list[str]:
        """`doctor` and `dr` are one word in a name."""
        return [self._language.titles.get(word, word) for word in key.split()]

    def is_in(self, words: Sequence[str]) -> bool:
        """Whether any of the words is part of somebody's name."""
        titles = self._language.titles
        return any(self._as_named(titles.get(word, word)) in self._by_word for word in words)

    def _as_named(self, word: str) -> str:
        """`alten` as `alte`, if that is how a name has it."""
        endings = self._language.name_endings
        if not endings or word in self._by_word or word in self._language.small_words:
            return word
        roots = [word.removesuffix(each) for each in endings if word.endswith(each)]
        forms = (root + ending for root in roots for ending in ("", *endings))
        return next((each for each in forms if each in self._by_word), word)

    def is_owner(self, name: str) -> bool:
        """`Bob's` and `Bobs` are, and `Hans` is not."""
        language = self._language
        if not language.is_possessive(name):
            return False
        return "'" in language.bare(name) or not self.is_in(language.words(name)[-1:])

    def named(self, key: str) -> People:
        """Those with this whole name, or else with all these words in their names."""
        if whole := self.by_name.get(key):
            return whole
        typed = [self._as_named(word) for word in self._abbreviated(key)]
        if self._language.name_endings and (whole := self.by_name.get(" ".join(typed))):
            return whole
        words = [word for word in typed if word in self._by_word or self._is_telling(word)]
        telling = [word for word in words if self._is_telling(word)]
        # The names may lack a courtesy, as in `Mr Bob`.
        if not telling or not self._language.courtesies.issuperset({*typed} - {*words}):
            return ()
        if len(telling) == 1 and is_unspaced(telling[0]):
            return ()
        return self.having(" ".join(words))

    def having(self, key: str) -> People:
        """Those whose names hold all these words, even if that is only `Mrs`."""
        first, *others = [self._by_word.get(word, ()) for word in self._abbreviated(key)] or [()]
        return tuple(id for id in first if all(id in each for each in others))

    def misspelt(self, key: str) -> People:
        """Those whom these words would name but for a typo."""
        words = [
            word
            if word in self._by_word
            else next(iter(spelling.meant(self._language, word, self._words)), word)
            for word in key.split()
        ]
        return self.named(" ".join(words))

    def going_by(self, pronoun: str, among: Sequence[str]) -> People:
        """Those whom a pronoun could mean, the declared ones if any."""
        kinds = self._meaning(pronoun)
        declared = {id: self._kinds(id) for id in among}
        fitting = tuple(id for id in among if declared[id].intersection(kinds.split()))
        if fitting or kinds == "it":
            return fitting
        return tuple(id for id in among if kinds == "they" or not declared[id])

    def fits(self, character: str, pronoun: str) -> bool:
        """Whether it is one of the character's pronouns, or they have declared none."""
        declared = self._kinds(character)
        return not declared or not declared.isdisjoint(self._meaning(pronoun).split())

    def _meaning(self, pronoun: str) -> str:
        language = self._language
        tables = (language.referring, language.pronouns, language.possessives)
        return next((table[pronoun] for table in tables if pronoun in table), "")

    def _kinds(self, character: str) -> set[str]:
        """The kinds are named `he`, `she`, `it` and `they`, so those serve in any language."""
        words = self._language.bare(self._story.characters[character].pronouns).split()
        return {(self._meaning(word) or word).partition(" ")[0] for word in words}

    def _is_telling(self, word: str) -> bool:
        return word not in self._language.untelling and word not in self._language.small_words
