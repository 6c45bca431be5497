"""What the characters say to each topic. A line that is like an answer may well be its question."""

from functools import cached_property, lru_cache
from itertools import accumulate, chain, pairwise

from askttell.story.model import Character, Place, Story, Thing
from askttell.story.names import ANY
from askttell.story.rules import SPEECH_VERBS, Rule
from askttell.understanding.language import Language, language_of
from askttell.understanding.match.lexicon import Lexicon
from askttell.understanding.match.vectors import UNIT, Shelf, Vector, vectors_of
from askttell.understanding.rank.space import MOST_TO_SCAN
from askttell.understanding.text import sentences
from askttell.understanding.text.words import Words

_NEARBY = 6
_MOST_WORDS = 80
_MOST_SHARING = 4
"""A rule for more topics than this is a brush-off, and says nothing of any of them."""


Holders = dict[str, dict[str, None]]
"""Topics, by a stem or a pair of stems."""


def pairs_of(language: Language, words: Words) -> list[str]:
    """Each two telling stems that follow one another, but for small words."""
    stems = language.stems(word for word in words if not language.is_small(word))
    return [f"{a}+{b}" for a, b in pairwise(stems)]


def _topics_of(rule: Rule) -> list[str]:
    verbs = (*SPEECH_VERBS, "about", "command")
    return sorted({topic for verb, topic in rule.triggers if verb in verbs} - {ANY})


class Replies:
    """One character's replies, or everyone's."""

    def __init__(self, story: Story, owners: tuple[str, ...]) -> None:
        self._story, self._language = story, language_of(story)
        self._rules = [rule for owner in owners for rule in story.owners[owner].rules]
        self._place_of = {rule.id: place for place, rule in enumerate(self._rules)}
        texts: dict[str, dict[str, None]] = {}
        for rule in self._rules:
            topics = _topics_of(rule)
            for topic in topics:
                said = texts.setdefault(topic, {})
                for action in rule.action.walk() if len(topics) <= _MOST_SHARING else ():
                    said.update((t.words, None) for part in action.passages for t in part.texts)
        self.topics = frozenset(texts)
        """Those that a rule names."""
        self._texts = texts if sum(map(len, texts.values())) <= MOST_TO_SCAN else {}

    def prepare(self) -> object:
        """Builds now what is otherwise built when it is first needed."""
        return self.holding, self._shelf

    def _words(self, text: str) -> Words:
        return self._language.words(text)[:_MOST_WORDS]

    @cached_property
    def holding(self) -> Holders:
        """The topics whose replies hold each telling stem or pair."""
        found: Holders = {}
        for topic, said in self._texts.items():
            for words in map(self._words, said):
                for term in (*self._language.content(words), *pairs_of(self._language, words)):
                    found.setdefault(term, {})[topic] = None
        return found

    @cached_property
    def beside(self) -> Holders:
        """The topics that are named in a sentence with each stem, or described with it."""
        story, language = self._story, self._language
        described: list[Character | Thing | Place] = [
            *story.characters.values(),
            *story.things.values(),
            *story.places.values(),
        ]
        passages = [([each.id], each.description.words) for each in described if each.description]
        for text in dict.fromkeys(chain(*self._texts.values())):
            for sentence in sentences.split(language, text):
                found = story.derived(Lexicon).mentions(language.stems(self._words(sentence)))
                passages.append(([each.topic for _, each in found if each.content], sentence))
        holders: Holders = {}
        for topics, text in passages:
            for stem in language.content(self._words(text)) if topics else ():
                holders.setdefault(stem, {}).update(dict.fromkeys(topics))
        return holders

    @cached_property
    def vectors(self) -> dict[str, list[Vector]]:
        """Of each topic's replies."""
        words, stems = vectors_of(self._language), self._language.stems
        return {
            topic: [words.of(stems(self._words(text))) for text in said]
            for topic, said in self._texts.items()
            if said
        }

    @cached_property
    def _shelf(self) -> tuple[Shelf, list[slice]]:
        ends = accumulate(map(len, self.vectors.values()), initial=0)
        return Shelf([*chain(*self.vectors.values())]), [slice(*each) for each in pairwise(ends)]

    def likeness(self, line: Vector) -> dict[str, float]:
        """For each topic, how like the line its likest reply is."""
        shelf, places = self._shelf
        likest = map(max, map(shelf.products(line).__getitem__, places))
        return {topic: product / UNIT for topic, product in zip(self.vectors, likest, strict=True)}

    def written_near(self, rule: Rule | None) -> tuple[dict[str, float], dict[str, float]]:
        """How closely each topic's rules follow this one in the file, and come before it.

        Writers tend to put the rule for a follow-up next to the reply that invites it.
        """
        if rule is None or (at := self._place_of.get(rule.id)) is None:
            return {}, {}
        sides = self._rules[at + 1 : at + 1 + _NEARBY], self._rules[max(at - _NEARBY, 0) : at][::-1]
        after, before = (
            {
                topic: 1 / far
                for far, each in reversed(list(enumerate(side, 1)))
                for topic in _topics_of(each)
            }
            for side in sides
        )
        return after, before


class ReplyIndex:
    def __init__(self, story: Story) -> None:
        self._story = story
        self.of = lru_cache(maxsize=256)(self._of)

    def _of(self, listener: str | None) -> Replies:
        return Replies(self._story, (listener,) if listener else tuple(self._story.owners))
