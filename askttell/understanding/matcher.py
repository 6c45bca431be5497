"""Words become a topic, by stages from the surest to the loosest.

1. The phrasing itself, or the same by stems and synonyms, once `tell me about` is taken off.
2. Part of a phrasing: `key` for `iron key`.
3. The same two with slips mended.
4. Whole-sentence similarity, and topics named inside a longer line (`guessing.py`).
"""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from askttell.story.model import Story
from askttell.understanding import sentences, spelling
from askttell.understanding.lexicon import Lexicon, Words
from askttell.understanding.match import Among, Match
from askttell.understanding.phrasebook import Phrasebook, Phrasing, Topics, topics_of
from askttell.understanding.similarity import Sentence, Space
from askttell.understanding.stems import content, stem, stems
from askttell.understanding.words import bare, is_unspaced

if TYPE_CHECKING:
    from askttell.understanding.guessing import Guesser

MakeSpace = Callable[[list[Phrasing]], Space | None]

_LONGEST_PART = 3
_MOST_HOLDERS = 200


class Matcher:
    def __init__(self, story: Story, book: Phrasebook, make_space: MakeSpace | None) -> None:
        self._story = story
        self._book = book
        self._make_space = make_space

    @cached_property
    def _lexicon(self) -> Lexicon:
        return Lexicon(self._story, self._book)

    @cached_property
    def _guesser(self) -> "Guesser":
        from askttell.understanding.guessing import Guesser

        phrasings = self._lexicon.phrasings
        space = self._make_space(phrasings) if self._make_space and phrasings else None
        return Guesser(self._lexicon, space, self._story.characters)

    def name(self, text: str, key: str, among: Among) -> Match:
        """The topic that the words name, with no guessing at sentences."""
        if found := _only(self._book.exact(text, key), among):
            return Match(found, "exact")
        words = tuple(key.split())
        return self._named([words], among) or self._mended(words, among, padded=False) or Match()

    def find(self, text: str, key: str, among: Among | None = None) -> Match:
        """The topic that a line is about."""
        words = tuple(key.split())
        if not words:
            return Match()
        named = self._named(_subjects(words), among) or self._mended(words, among, padded=True)
        if named and not self._is_scrap(named):
            return named
        guess = self._guesser.guess(self._sentences(text, words), among)
        if named is None or (guess.topics and not guess.doubtful):
            return guess
        agrees = not guess.candidates or guess.candidates[0][0] in named.topics
        return named if agrees or len(words) == 1 else guess

    def _is_scrap(self, match: Match) -> bool:
        """A word picked out of one example sentence, which the whole line may speak against."""
        return match.how == "part" and not any(map(self._lexicon.is_keyword, match.topics))

    def knows(self, word: str) -> bool:
        return self._lexicon.uses(word)

    def same_word(self, typed: str, word: str) -> bool:
        """Whether one word will do for another, by its stem, as a synonym or as a slip."""
        if stem(typed) == stem(word) or spelling.meant(typed, [word]):
            return True
        return word in self._lexicon.synonyms_of(typed)

    def _named(self, forms: list[Words], among: Among | None) -> Match | None:
        for words in forms:
            key = " ".join(words)
            written = _only(self._book.exact(key, key), among)
            if found := written or _only(self._book.standard.get(key, ()), among):
                return Match(found, "phrasing")
            if found := self._by_stems(words, among):
                return Match(found, "stems")
        found = self._by_part(min(forms, key=len), among, is_bare=len(forms) == 1)
        return Match(found, "part", guessed=True) if found else None

    def _by_stems(self, words: Words, among: Among | None) -> Topics:
        lexicon = self._lexicon
        if found := _topics(_nearest_spelt(words, lexicon.by_stems.get(stems(words), [])), among):
            return found
        variants = lexicon.variants(words)
        by_synonym = [p for each in variants for p in lexicon.by_stems.get(stems(each), ())]
        return _topics(by_synonym or lexicon.run_together.get("".join(words), ()), among)

    def _by_part(self, words: Words, among: Among | None, is_bare: bool) -> Topics:
        key = " ".join(words)
        if (
            len(words) > _LONGEST_PART
            or not content(words)
            or len(key) == 1
            and not is_unspaced(key)
        ):
            return ()
        if len(content(words)) < len(words) - 1:
            return ()
        if len(words) > 1 and sentences.mood_of(words) != sentences.FRAGMENT:
            return ()
        holders = [p for each in self._lexicon.variants(words) for p in self._holding(each)]
        holders = [each for each in holders if among is None or among(each.topic)]
        names = [each for each in holders if each.is_name]
        if not is_bare:
            # The rest of the line may tell a topic made of sentences from its neighbours.
            return topics_of(each for each in names if self._lexicon.is_keyword(each.topic))
        # A word from a sentence counts only if it points one way.
        in_sentences = topics_of(holders)
        return topics_of(names) or (in_sentences if len(in_sentences) == 1 else ())

    def _holding(self, words: Words) -> list[Phrasing]:
        """The writer's phrasings that have all of these words, and deny only if they do."""
        lexicon, wanted = self._lexicon, content(words)
        places = min(
            (lexicon.holding.get(each, []) for each in sorted(wanted)), key=len, default=[]
        )
        if len(places) > _MOST_HOLDERS:
            return []
        return [
            phrasing
            for phrasing in map(lexicon.phrasings.__getitem__, places)
            if phrasing.source != "standard"
            and wanted <= content(phrasing.words)
            and sentences.is_negative(phrasing.words) == sentences.is_negative(words)
        ]

    def _mended(self, words: Words, among: Among | None, padded: bool) -> Match | None:
        lines = [line for line in self._lexicon.repaired(words) if line != words]
        matches = [self._named(_subjects(line) if padded else [line], among) for line in lines]
        found = [match for match in matches if match]
        whole = [match for match in found if match.how != "part"]
        topics = tuple(dict.fromkeys(topic for match in whole or found for topic in match.topics))
        return Match(topics, "slip", guessed=True) if topics else None

    def _sentences(self, text: str, words: Words) -> list[Sentence]:
        """The line with its slips mended, in each of the ways that synonyms allow."""
        mended = self._lexicon.repaired(words)[0]
        changes = dict(zip(words, mended, strict=True))
        as_typed = " ".join(changes.get(word, word) for word in bare(text).split())
        variants = self._lexicon.variants(mended)
        return [Sentence(as_typed if each == mended else " ".join(each), each) for each in variants]


def _subjects(words: Words) -> list[Words]:
    return [tuple(form.split()) for form in sentences.subjects(" ".join(words))]


def _only(topics: Topics, among: Among | None) -> Topics:
    return topics if among is None else tuple(filter(among, topics))


def _topics(phrasings: Iterable[Phrasing], among: Among | None) -> Topics:
    return topics_of(each for each in phrasings if among is None or among(each.topic))


def _nearest_spelt(words: Words, phrasings: list[Phrasing]) -> list[Phrasing]:
    """Of phrasings with one stem, the nearest in spelling: `mines` is `mine`, not `mining`."""
    if len(phrasings) < 2:
        return phrasings
    distances = [spelling.distance(" ".join(words), " ".join(each.words)) for each in phrasings]
    return [each for each, far in zip(phrasings, distances, strict=True) if far == min(distances)]
