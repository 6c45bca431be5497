"""The story's phrasings and examples, laid out to be compared with a line."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import chain, pairwise

from askttell.story.collector import collector_paused
from askttell.story.model import NO_TOPIC, Story
from askttell.understanding.match.compounds import Compounds
from askttell.understanding.match.lexicon import Lexicon
from askttell.understanding.match.phrasebook import EXAMPLE, ID, STANDARD, Phrasebook, Phrasing
from askttell.understanding.match.vectors import FULL, UNIT, Shelf, Vector, centre_of, vectors_of
from askttell.understanding.text import sentences
from askttell.understanding.text.words import Words

Weights = dict[str, float]

NOWHERE = slice(0)
MOST_TO_SCAN = 4_000
"""With more texts than this, only those that share a stem with the line are looked at."""
_UNRELATED = 0.25
"""The cosine below which two words have nothing to do with each other."""
_MOST_NEAR = 16
_PAIR, _EDGE = 0.5, 0.8
_STEMS, _PAIRS, _LETTERS = 0.3, 0.2, 0.5
"""What each counts for in a likeness of spelling."""


class Profile:
    """What is compared of one text."""

    def __init__(self, space: "Space", words: Words) -> None:
        language = space.language
        self.stems = stems = language.stems(words)
        self.vector = space.vector(stems)
        self._words, self._space = words, space
        weights = {stem: space.weight(stem) for stem in stems}
        self.content: Weights = {
            stem: weights[stem]
            for word, stem in zip(words, stems, strict=True)
            if not language.is_small(word)
        }
        self.total = sum(self.content.values())
        for a, b in pairwise(stems):
            weights[f"{a}+{b}"] = _PAIR * math.sqrt(weights[a] + weights[b])
        self.terms = unit(weights)
        """Its stems, and the pairs of them."""
        self.asks = language.question_words.intersection(words)
        self.persons = sentences.persons(language, words)
        self.is_negative = sentences.is_negative(language, words)

    @cached_property
    def spelling(self) -> Weights:
        """Its stems, pairs and runs of letters. Small words count for more here than elsewhere."""
        weights = {stem: self._space.rarity(stem) for stem in self.stems}
        edged = {"": _EDGE, **weights}
        pairs = {
            f"{a}+{b}": math.sqrt(edged[a] + edged[b]) for a, b in pairwise(("", *self.stems, ""))
        }
        letters = {
            run: weights[stem]
            for word, stem in zip(self._words, self.stems, strict=True)
            for run in _runs(word)
        }
        whole = {f"={stem}": weight for stem, weight in weights.items()}
        return unit(whole, _STEMS) | unit(pairs, _PAIRS) | unit(letters, _LETTERS)

    def likeness(self, other: "Profile", cosine: float) -> float:
        """Half by spelling and half by meaning, given the cosine of their vectors."""
        ours, theirs = self.spelling, other.spelling
        shared = math.fsum([ours[each] * theirs[each] for each in ours.keys() & theirs.keys()])
        return (shared + cosine) / 2


class TopicProfile:
    """What is compared of all of one topic's phrasings together."""

    def __init__(self, phrasings: Sequence[Phrasing], profiles: Sequence[Profile]) -> None:
        self.phrasings, self.profiles = phrasings, profiles
        self.centre = centre_of([each.vector for each in profiles])
        terms: Counter[str] = Counter()
        for each in profiles:
            terms.update(each.terms)
        self.terms = unit(terms)
        self.written = [each for each in phrasings if each.source != EXAMPLE]
        self.own_stems = {stem for each in self.written for stem in each.content}
        self.holders: dict[str, list[int]] = {}
        """For each telling stem, which of its phrasings hold it."""
        for at, each in enumerate(profiles):
            for stem in each.content:
                self.holders.setdefault(stem, []).append(at)
        self.asks = frozenset().union(*(each.asks for each in profiles))
        self.id_at = next((at for at, each in enumerate(phrasings) if each.source == ID), 0)
        self.is_standard = any(each.source == STANDARD for each in phrasings)
        self.names_share = sum(each.is_name for each in self.written) / (len(self.written) or 1)
        sayings = [each for each in self.written if each.source != ID]
        self.avowals_share = sum(each.is_avowal for each in sayings) / (len(sayings) or 1)

    def prepare(self) -> object:
        """Builds now what is otherwise built when it is first needed."""
        return [each.spelling for each in self.profiles]


class Space:
    @collector_paused()
    def __init__(self, story: Story) -> None:
        book = story.derived(Phrasebook)
        self.language = book.language
        self.vectors = vectors_of(self.language)
        examples = [
            Phrasing(self.language, topic, each.line, EXAMPLE)
            for topic, each in story.examples
            if not each.after
            and (
                topic == NO_TOPIC
                or topic in story.derived(Lexicon).of_topic
                or topic in book.built_in.values()
            )
        ]
        of_topic: dict[str, list[Phrasing]] = {}
        self._parted = story.derived(Compounds).phrasings
        for each in self._parted(
            [*book.phrasings, *book.answers, *(e for e in examples if e.words)]
        ):
            of_topic.setdefault(each.topic, []).append(each)
        self.phrasings: list[Phrasing] = []
        self.places: dict[str, slice] = {}
        """For each topic, where its phrasings stand in `phrasings`."""
        self.topics_with: dict[str, dict[str, None]] = {}
        """For each stem, the topics whose phrasings hold it."""
        for topic, phrasings in of_topic.items():
            self.places[topic] = slice(len(self.phrasings), len(self.phrasings) + len(phrasings))
            self.phrasings += phrasings
            for stem in {stem for each in phrasings for stem in each.stems}:
                self.topics_with.setdefault(stem, {})[topic] = None
        self._uses = Counter(chain.from_iterable([{*each.stems} for each in self.phrasings]))
        self._in_story = lru_cache(maxsize=16_384)(self._rarity_in_story)
        self.vector = lru_cache(maxsize=2 * MOST_TO_SCAN)(self._vector)
        self.weight = lru_cache(maxsize=16_384)(self._weight)
        self.rarity = lru_cache(maxsize=16_384)(self._rarity)
        self.between = lru_cache(maxsize=50_000)(self._between)
        self.near = lru_cache(maxsize=8192)(self._near)
        self.topic = lru_cache(maxsize=MOST_TO_SCAN)(self._topic)

    @cached_property
    def shelf(self) -> Shelf | None:
        if len(self.phrasings) > MOST_TO_SCAN:
            return None
        return Shelf([self.vector(each.stems) for each in self.phrasings])

    @cached_property
    def word_shelf(self) -> tuple[list[str], Shelf]:
        scanned = self.phrasings if self.shelf else []
        stems = sorted({stem for each in scanned for stem in each.content if stem in self.vectors})
        return stems, Shelf([self.vectors.word(stem) for stem in stems])

    def _weight(self, stem: str) -> float:
        """A word tells more the fewer of the story's topics hold it."""
        holders = len(self.topics_with.get(stem, ())) or 1
        rarity = math.log(1 + len(self.places) / holders) / math.log(2 + len(self.places))
        return math.sqrt(rarity) * (0.1 + self.vectors.weight(stem))

    def _rarity_in_story(self, stem: str) -> float:
        """From 1 for a stem that no phrasing holds, down to about 0.4 for one that all do."""
        count = 1 + len(self.phrasings)
        return math.sqrt((math.log(count / (1 + self._uses[stem])) + 1) / (math.log(count) + 1))

    def _rarity(self, stem: str) -> float:
        return 2.5 * self._in_story(stem) * (0.25 + 0.75 * self.vectors.weight(stem))

    def _vector(self, stems: Words) -> Vector:
        """Words that the story uses everywhere count for less."""
        return self.vectors.of(stems, [round(FULL * self._in_story(stem)) for stem in stems])

    def _between(self, one: Profile, other: Profile) -> float:
        return one.likeness(other, one.vector.cosine(other.vector))

    def _near(self, stem: str) -> Weights:
        """The story's stems that are like this one, the likest first; 1 is the stem itself."""
        stems, shelf = self.word_shelf
        products, least = shelf.products(self.vectors.word(stem)), _UNRELATED * UNIT
        found = sorted([(-p, each) for p, each in zip(products, stems, strict=True) if p > least])
        like = {each: 0.9 * (-p - least) / (UNIT - least) for p, each in found[:_MOST_NEAR]}
        like.pop(stem, None)
        return {stem: 1.0, **like}

    def _topic(self, id: str, further: tuple[str, ...] = ()) -> TopicProfile:
        """`further` holds the examples that count only after the reply that has just been given."""
        phrasings = self.phrasings[self.places.get(id, NOWHERE)]
        phrasings += self._parted([Phrasing(self.language, id, text, EXAMPLE) for text in further])
        profiles = [Profile(self, each.words) for each in phrasings]
        return TopicProfile(phrasings, profiles)


@lru_cache(maxsize=8192)
def _runs(word: str) -> list[str]:
    padded = f" {word} "
    return [padded[at : at + size] for size in (3, 4) for at in range(len(padded) - size + 1)]


def unit(weights: Weights | Counter[str], share: float = 1.0) -> Weights:
    """Scaled so that its product with itself is `share`."""
    scale = math.sqrt(share) / (math.hypot(*weights.values()) or 1)
    return {term: weight * scale for term, weight in weights.items()}


def product(ours: Weights, theirs: Weights) -> float:
    total = 0.0
    for term in ours:
        if term in theirs:
            total += ours[term] * theirs[term]
    return total
