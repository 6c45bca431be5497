"""The story's phrasings by their stems, with its synonyms and the words that it uses."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import chain, islice, product

from askttell.story.collector import collector_paused
from askttell.story.model import Story
from askttell.understanding.match.compounds import Compounds
from askttell.understanding.match.phrasebook import FRAME, Phrasebook, Phrasing
from askttell.understanding.match.vectors import vectors_of
from askttell.understanding.text import spelling
from askttell.understanding.text.words import Words, without_particle

_MANY_SENTENCES = 3
_MOST_VARIANTS = 24
_LONGEST_FRAGMENT = 3
_LONGEST_SYNONYM = 4
_SURELY_MISTYPED = 5


class Lexicon:
    @collector_paused()
    def __init__(self, story: Story) -> None:
        book = story.derived(Phrasebook)
        self._story = story
        self._language = language = book.language
        compounds = story.derived(Compounds)
        self.parted = compounds.parted
        self.phrasings = book.phrasings
        self.by_stems: dict[Words, list[Phrasing]] = {}
        self.holding: dict[str, list[Phrasing]] = {}
        """For each stem, the phrasings that hold it."""
        self.of_topic: dict[str, list[Phrasing]] = {}
        self._longest_from: dict[str, int] = {}
        for phrasing in self.phrasings:
            self.of_topic.setdefault(phrasing.topic, []).append(phrasing)
        # A phrasing with a compound is found both whole and in its parts.
        findable = dict.fromkeys(self.phrasings + compounds.phrasings(self.phrasings))
        self.words = dict.fromkeys(chain.from_iterable(each.words for each in findable))
        """Every word that the story's phrasings and synonyms use."""
        self._index(each for each in findable if each.source != FRAME)
        fixed = (word for pattern in book.patterns for run in pattern.runs for word in run)
        self._in_patterns = set(language.stems(fixed))
        self._synonyms: dict[Words, list[Words]] = {}
        for word, others in story.synonyms.items():
            self._add_synonyms([self.parted(language.words(each)) for each in (word, *others)])
        for id in (*story.characters, *story.things, *story.places):
            self._add_aliases(id)
        self._synonym_starts = {stems[0] for stems in self._synonyms if stems}
        self.repairs = lru_cache(maxsize=4096)(self._repairs)

    def _index(self, phrasings: Iterable[Phrasing]) -> None:
        by_stems, holding, longest = self.by_stems, self.holding, self._longest_from
        for phrasing in phrasings:
            stems = phrasing.stems
            by_stems.setdefault(stems, []).append(phrasing)
            if len(stems) > longest.get(stems[0], 0):
                longest[stems[0]] = len(stems)
            for each in stems:
                if (holders := holding.get(each)) is None:
                    holding[each] = [phrasing]
                elif holders[-1] is not phrasing:
                    holders.append(phrasing)

    def _add_synonyms(self, group: list[Words]) -> None:
        stems = self._language.stems
        used = [
            words
            for words in group
            if all(each in self.holding or each in self._in_patterns for each in stems(words))
        ]
        self._join(filter(None, group), used)

    def _add_aliases(self, id: str) -> None:
        """Where another topic says `where is Cole`, any name of Cole's will do."""
        names = [each for each in self.of_topic.get(id, ()) if each.is_name and each.content]
        names = [each for each in names if each.source != FRAME]
        own = [each for each in names if len(self.by_stems[each.stems]) == 1]
        inside = [each.words for each in own if self._is_inside_another(each)]
        if inside:
            self._join((each.words for each in own), inside)

    def _is_inside_another(self, name: Phrasing) -> bool:
        holders = min((self.holding[each] for each in name.stems), key=len)
        longer = (each for each in holders if len(each.words) > len(name.words))
        return any(each.topic != name.topic and name.content <= each.content for each in longer)

    def _join(self, group: Iterable[Words], used: list[Words]) -> None:
        for words in group:
            self.words.update(dict.fromkeys(words))
            others = self._synonyms.setdefault(self._language.stems(words), [])
            others += (each for each in used if each and each != words and each not in others)

    @cached_property
    def run_together(self) -> dict[str, list[Phrasing]]:
        """Short phrasings without their spaces, so that `black smith` is `blacksmith`."""
        joined: dict[str, list[Phrasing]] = {}
        for phrasing in self.phrasings:
            if len(phrasing.words) <= 2 and phrasing.source != FRAME:
                joined.setdefault("".join(phrasing.words), []).append(phrasing)
        return joined

    @cached_property
    def stems(self) -> frozenset[str]:
        return frozenset(self._language.stems(self.words))

    @cached_property
    def _word_list(self) -> list[str]:
        return list(self.words)

    @cached_property
    def _everyday_list(self) -> list[str]:
        return list(self._language.everyday_words)

    @cached_property
    def spoken(self) -> frozenset[str]:
        """The words of the story's replies, which a player may echo and which are no typos."""
        actions = (action for owner in self._story.owners.values() for action in owner.actions())
        texts = [text.words for each in actions for part in each.passages for text in part.texts]
        return frozenset(self._language.normalise(" ".join(texts)).split())

    def is_keyword(self, topic: str) -> bool:
        """Whether a topic goes by its names, rather than by a set of example sentences."""
        return sum(not each.is_name for each in self.of_topic.get(topic, ())) < _MANY_SENTENCES

    def synonyms_of(self, word: str) -> list[str]:
        return [" ".join(each) for each in self._synonyms.get((self._language.stem(word),), ())]

    def wholes(self, words: Words) -> list[Words]:
        """The story's compounds that end in a lone word, as `Leuchtturm` does in `Turm`."""
        if not self._language.compounds or len(words) != 1:
            return []
        return [(each,) for each in spelling.compounds(self._language, words[0], self._word_list)]

    def variants(self, words: Words) -> list[Words]:
        """The line in the writer's words: first with no needless change, then by each synonym."""
        words = self.parted(words)
        if self._synonym_starts.isdisjoint(self._language.stems(words)):
            return [words]
        choices = product(*self._choices(words))
        return [sum(choice, ()) for choice in islice(choices, _MOST_VARIANTS)]

    def _choices(self, words: Words) -> Iterator[Sequence[Words]]:
        plain, at = self._language.stems(words), 0
        while at < len(words):
            ends = range(min(len(words), at + _LONGEST_SYNONYM), at, -1)
            end = next((end for end in ends if plain[at:end] in self._synonyms), at + 1)
            typed, others = words[at:end], self._synonyms.get(plain[at:end], [])
            is_used = not others or all(each in self.holding for each in plain[at:end])
            yield [typed, *others] if is_used else [*others, typed]
            at = end

    def mentions(self, stems: Words) -> Iterator[tuple[int, Phrasing]]:
        """The phrasings that stand whole in a text, but for those inside longer ones."""
        reached = 0
        for start, first in enumerate(stems):
            if longest := self._longest_from.get(first):
                for end in range(min(len(stems), start + longest), max(start, reached), -1):
                    if found := self.by_stems.get(stems[start:end]):
                        yield from ((start, each) for each in found)
                        reached = end
                        break

    def _repairs(self, word: str) -> list[str]:
        """The words that this one may be a typo for; none if it is a word as it stands."""
        language = self._language
        if word in self.words or word in language.everyday_words or language.is_real(word):
            return []
        if not word.isascii() and (bare := [w for w in without_particle(word) if w in self.words]):
            return bare[:1]
        plural = next(filter(word.endswith, language.plural_endings), "")
        if plural and language.stem(word) in self.holding:
            return []
        found = spelling.meant(language, word, self._word_list)
        found = found or spelling.meant(language, word, self._everyday_list)[:1]
        if plural and not found:
            singulars = spelling.meant(language, word.removesuffix(plural), self._word_list)
            found = [each + plural for each in singulars]
        return [] if found and word in self.spoken else found

    def repaired(self, words: Words) -> list[Words]:
        """The lines that these words may be a typo for, or else just the words."""
        in_sentence = len(words) > _LONGEST_FRAGMENT
        choices = (
            found
            if (found := self.repairs(w)) and not (in_sentence and self._may_be_word(w))
            else [w]
            for w in words
        )
        return list(islice(product(*choices), _MOST_VARIANTS))

    def _may_be_word(self, word: str) -> bool:
        """In a sentence, `Joe` and `Paris` are likelier names than typos for `job` and `parts`."""
        language, vectors = self._language, vectors_of(self._language)
        if not vectors:
            # With no list to say so, a short word is likelier real than mistyped.
            return len(word) < _SURELY_MISTYPED
        # The table holds stems, and `hous` is a stem, but no name.
        return word in vectors and not any(
            language.is_real(word + end) for end in language.silent_endings
        )
