"""The stages that look a topic up, from the surest to the loosest. What is left goes to the ranker.

1. The phrasing itself, or the same by stems and synonyms, once `tell me about` is taken off.
2. Part of a name: `key` for `iron key`.
3. The same two with typos put right.
"""

from collections.abc import Iterable
from functools import cached_property

from askttell.story.model import Story
from askttell.understanding.match.lexicon import Lexicon
from askttell.understanding.match.match import Among, Match
from askttell.understanding.match.phrasebook import (
    STANDARD,
    Phrasebook,
    Phrasing,
    Topics,
    topics_of,
)
from askttell.understanding.text import sentences, spelling
from askttell.understanding.text.sentences import Mood
from askttell.understanding.text.words import Words, is_unspaced

_LONGEST_PART = 3
_MOST_HOLDERS = 200


class Matcher:
    def __init__(self, story: Story) -> None:
        self._story = story
        self._book = story.derived(Phrasebook)
        self._language = self._book.language

    @cached_property
    def lexicon(self) -> Lexicon:
        return self._story.derived(Lexicon)

    def name(self, text: str, among: Among) -> Match:
        """The topic that the words name, with no guessing at sentences."""
        key = self._language.normalise(text)
        if found := _only(self._book.exact(text, key), among):
            return Match(found, "exact", verbatim=True)
        words = tuple(key.split())
        named = self.phrasing([words], among) or self._part([words], among, in_sentences=True)
        return named or self._with_typos(words, among, padded=False) or Match()

    def find(self, words: Words, among: Among | None = None) -> Match | None:
        """The topic that a whole line names, but for its padding."""
        forms = list(sentences.subjects(self._language, words))
        if not forms:
            return None
        named = self.phrasing(forms, among) or self._part(forms, among)
        return named or self._with_typos(words, among, padded=True)

    def same_word(self, typed: str, word: str) -> bool:
        """Whether one word will do for another, by its stem, as a synonym or as a typo."""
        language = self._language
        if language.stem(typed) == language.stem(word) or spelling.meant(language, typed, [word]):
            return True
        return word in self.lexicon.synonyms_of(typed)

    def phrasing(self, forms: Iterable[Words], among: Among | None = None) -> Match | None:
        """The first of these forms that is a phrasing, but for endings and synonyms."""
        for words in forms:
            key = " ".join(words)
            written = _only(self._book.exact(key, key), among)
            if found := written or _only(self._book.standard.get(key, ()), among):
                return Match(found, "phrasing")
            if found := self._by_stems(words, among):
                return Match(found, "stems")
        return None

    def _by_stems(self, words: Words, among: Among | None) -> Topics:
        lexicon, stems = self.lexicon, self._language.stems
        words = lexicon.parted(words)
        if found := _topics(_nearest_spelt(words, self._alike(words)), among):
            return found
        variants = lexicon.variants(words) if lexicon.stems.issuperset(stems(words)) else ()
        by_synonym = [p for each in variants for p in self._alike(each)]
        return _topics(by_synonym or lexicon.run_together.get("".join(words), ()), among)

    def _alike(self, words: Words) -> list[Phrasing]:
        """The phrasings that differ from these words only in their endings."""
        language = self._language
        found = self.lexicon.by_stems.get(language.stems(words), ())
        return [each for each in found if sentences.same_person(language, words, each.words)]

    def _part(
        self, forms: list[Words], among: Among | None, in_sentences: bool = False
    ) -> Match | None:
        language, words = self._language, min(forms, key=len)
        key, content = " ".join(words), language.content(words)
        if len(words) > _LONGEST_PART or not content or (len(key) == 1 and not is_unspaced(key)):
            return None
        if len(content) < len(words) - 1:
            return None
        if len(words) > 1 and sentences.mood_of(language, words) is not Mood.FRAGMENT:
            return None
        holders = [p for each in self.lexicon.variants(words) for p in self._holding(each)]
        holders = holders or [p for each in self.lexicon.wholes(words) for p in self._holding(each)]
        holders = [each for each in holders if among is None or among(each.topic)]
        # The rest of a line may tell a topic that is made of sentences from its neighbours.
        found = topics_of(
            each
            for each in holders
            if each.is_name and (in_sentences or self.lexicon.is_keyword(each.topic))
        )
        if in_sentences and not found and len(topics_of(holders)) == 1:
            found = topics_of(holders)
        return Match(found, "part", guessed=True) if found else None

    def _holding(self, words: Words) -> list[Phrasing]:
        """The writer's phrasings that have all of these words, and deny only if they do."""
        language, wanted = self._language, self._language.content(words)
        holding = self.lexicon.holding
        fewest = min((holding.get(each, []) for each in sorted(wanted)), key=len, default=[])
        denies = sentences.is_negative(language, words)
        return [
            each
            for each in (fewest if len(fewest) <= _MOST_HOLDERS else ())
            if each.source != STANDARD
            and wanted <= each.content
            and sentences.is_negative(language, each.words) == denies
        ]

    def _with_typos(self, words: Words, among: Among | None, padded: bool) -> Match | None:
        lines = [
            list(sentences.subjects(self._language, line)) if padded else [line]
            for line in self.lexicon.repaired(words)
            if line != words
        ]
        matches = [match for forms in lines if (match := self.phrasing(forms, among))]
        matches = matches or [m for forms in lines if (m := self._part(forms, among, not padded))]
        topics = tuple(dict.fromkeys(topic for match in matches for topic in match.topics))
        return Match(topics, "slip", guessed=True) if topics else None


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
