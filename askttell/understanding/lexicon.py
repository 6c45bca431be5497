"""The story's phrasings by their stems, with its synonyms and the words that it uses."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice, product

from askttell.story.model import Story
from askttell.understanding import spelling
from askttell.understanding import vocabulary as english
from askttell.understanding.phrasebook import Phrasebook, Phrasing
from askttell.understanding.stems import Stems, stem, stems
from askttell.understanding.vectors import is_listed
from askttell.understanding.words import normalise

Words = tuple[str, ...]

_EVERYDAY_WORDS = list(english.EVERYDAY_WORDS)
_MANY_SENTENCES = 3
_MOST_VARIANTS = 24
_LONGEST_FRAGMENT = 3


class Lexicon:
    def __init__(self, story: Story, book: Phrasebook) -> None:
        self.phrasings = book.phrasings
        self.by_stems: dict[Stems, list[Phrasing]] = {}
        self.holding: dict[str, list[int]] = {}
        """For each stem, the places in `phrasings` of those that hold it."""
        self.of_topic: dict[str, list[int]] = {}
        self._words: dict[str, None] = {}
        for place, phrasing in enumerate(self.phrasings):
            plain = stems(phrasing.words)
            self._words.update(dict.fromkeys(phrasing.words))
            self.by_stems.setdefault(plain, []).append(phrasing)
            self.of_topic.setdefault(phrasing.topic, []).append(place)
            for each in dict.fromkeys(plain):
                self.holding.setdefault(each, []).append(place)
        self.longest = max(map(len, self.by_stems), default=0)
        fixed = (word for pattern in book.patterns for run in pattern.runs for word in run)
        self._in_patterns = set(stems(fixed))
        self._synonyms: dict[Stems, list[Words]] = {}
        for word, others in story.synonyms.items():
            self._add_synonyms([tuple(normalise(each).split()) for each in (word, *others)])

    def _add_synonyms(self, group: list[Words]) -> None:
        used = [
            words
            for words in group
            if all(each in self.holding or each in self._in_patterns for each in stems(words))
        ]
        for words in filter(None, group):
            self._words.update(dict.fromkeys(words))
            others = self._synonyms.setdefault(stems(words), [])
            others += (each for each in used if each and each != words and each not in others)

    @cached_property
    def run_together(self) -> dict[str, list[Phrasing]]:
        """Short phrasings without their spaces, so that `black smith` is `blacksmith`."""
        joined: dict[str, list[Phrasing]] = {}
        for phrasing in self.phrasings:
            if len(phrasing.words) <= 2:
                joined.setdefault("".join(phrasing.words), []).append(phrasing)
        return joined

    @cached_property
    def id_places(self) -> dict[str, int]:
        """For each topic whose id is a phrasing, the place of that phrasing."""
        places = enumerate(self.phrasings)
        return {p.topic: place for place, p in places if " ".join(p.words) == normalise(p.topic)}

    @cached_property
    def _word_list(self) -> list[str]:
        return list(self._words)

    def phrasings_of(self, topic: str) -> list[Phrasing]:
        return [self.phrasings[place] for place in self.of_topic[topic]]

    def is_keyword(self, topic: str) -> bool:
        """Whether a topic goes by its names, rather than by a set of example sentences."""
        return sum(not each.is_name for each in self.phrasings_of(topic)) < _MANY_SENTENCES

    def uses(self, word: str) -> bool:
        return word in self._words

    def synonyms_of(self, word: str) -> list[str]:
        return [" ".join(each) for each in self._synonyms.get((stem(word),), ())]

    def variants(self, words: Words) -> list[Words]:
        """The line in the writer's words: first with no needless change, then by each synonym."""
        if not self._synonyms:
            return [words]
        choices = product(*self._choices(words))
        return [sum(choice, ()) for choice in islice(choices, _MOST_VARIANTS)]

    def _choices(self, words: Words) -> Iterator[Sequence[Words]]:
        plain, at = stems(words), 0
        while at < len(words):
            ends = range(min(len(words), at + 4), at, -1)
            end = next((end for end in ends if plain[at:end] in self._synonyms), at + 1)
            typed, others = words[at:end], self._synonyms.get(plain[at:end], [])
            is_used = all(each in self.holding for each in plain[at:end])
            yield [typed, *others] if is_used else [*others, typed]
            at = end

    def repairs(self, word: str) -> list[str]:
        """The words that this one may be a slip for; none if it is a word as it stands."""
        if word in self._words or word in english.EVERYDAY_WORDS or spelling.is_real(word):
            return []
        if stem(word) in self.holding and word.endswith("s"):
            return []
        found = spelling.meant(word, self._word_list) or spelling.meant(word, _EVERYDAY_WORDS)[:1]
        if found or not word.endswith("s"):
            return found
        return [f"{each}s" for each in spelling.meant(word[:-1], self._word_list)]

    def repaired(self, words: Words) -> list[Words]:
        """The lines that these words may be a slip for, or else just the words."""
        # In a sentence, `Joe` and `Paris` are more likely names than slips for `job` and `parts`.
        in_sentence = len(words) > _LONGEST_FRAGMENT
        choices = ([w] if in_sentence and _is_name(w) else self.repairs(w) or [w] for w in words)
        return list(islice(product(*choices), _MOST_VARIANTS))


def _is_name(word: str) -> bool:
    # The table holds stems, and `hous` is a stem, but no name.
    return is_listed(word) and not spelling.is_real(f"{word}e")
