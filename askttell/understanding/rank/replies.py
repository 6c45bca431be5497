"""What the characters say to each topic. A line that is like an answer may well be its question."""

from functools import cached_property, lru_cache, partial

from askttell.story.model import Story
from askttell.story.names import ANY
from askttell.story.rules import SPEECH_VERBS, Rule
from askttell.understanding.language import language_of
from askttell.understanding.match.compounds import Compounds
from askttell.understanding.match.vectors import UNIT, Shelf, Vector, vectors_of
from askttell.understanding.rank.space import MOST_TO_SCAN
from askttell.understanding.text.words import Words

_VERBS = frozenset((*SPEECH_VERBS, "about", "command"))
_NEARBY = 6
_MOST_WORDS = 80
_MOST_SHARING = 4
"""A rule for more topics than this is a brush-off, and says nothing of any of them."""


Holders = dict[str, dict[str, None]]
"""Topics, by a stem."""


def _topics_of(rule: Rule) -> list[str]:
    return sorted({topic for verb, topic in rule.triggers if verb in _VERBS} - {ANY})


class Replies:
    """One character's replies, or everyone's."""

    def __init__(self, story: Story, owners: tuple[str, ...]) -> None:
        self._language = language_of(story)
        self._parted = story.derived(Compounds).parted
        self._rules = [rule for owner in owners for rule in story.owners[owner].rules]
        triggers = (trigger for rule in self._rules for trigger in rule.triggers)
        self.topics = frozenset([topic for verb, topic in triggers if verb in _VERBS]) - {ANY}
        """Those that a rule names."""
        self._texts = self._read_texts()

    def _read_texts(self) -> dict[str, dict[str, None]]:
        """By topic; none if they are too many to scan."""
        texts: dict[str, dict[str, None]] = {}
        count = 0
        for rule in self._rules:
            topics = _topics_of(rule)
            for topic in topics:
                said = texts.setdefault(topic, {})
                count -= len(said)
                for action in rule.action.walk() if len(topics) <= _MOST_SHARING else ():
                    said.update((t.words, None) for part in action.passages for t in part.texts)
                if (count := count + len(said)) > MOST_TO_SCAN:
                    return {}
        return texts

    @cached_property
    def _place_of(self) -> dict[str, int]:
        return {rule.id: place for place, rule in enumerate(self._rules)}

    def prepare(self) -> object:
        """Builds now what is otherwise built when it is first needed."""
        return self.holding, self._shelf

    def _words(self, text: str) -> Words:
        return self._parted(self._language.words(text)[:_MOST_WORDS])

    @cached_property
    def holding(self) -> Holders:
        """The topics whose replies hold each telling stem."""
        found: Holders = {}
        for topic, said in self._texts.items():
            for words in map(self._words, said):
                for stem in self._language.content(words):
                    found.setdefault(stem, {})[topic] = None
        return found

    @cached_property
    def _shelf(self) -> tuple[Shelf, dict[str, slice]]:
        words, stems = vectors_of(self._language), self._language.stems
        vectors: list[Vector] = []
        places: dict[str, slice] = {}
        for topic, said in self._texts.items():
            if said:
                places[topic] = slice(len(vectors), len(vectors) + len(said))
                vectors += (words.of(stems(self._words(text))) for text in said)
        return Shelf(vectors), places

    def likeness(self, line: Vector) -> dict[str, float]:
        """For each topic, how like the line its likest reply is."""
        shelf, places = self._shelf
        likest = map(max, map(shelf.products(line).__getitem__, places.values()))
        return {topic: product / UNIT for topic, product in zip(places, likest, strict=True)}

    def written_after(self, rule: Rule | None) -> dict[str, float]:
        """How closely each topic's rules follow this one in the file.

        Writers tend to put the rule for a follow-up just after the reply that invites it.
        """
        if rule is None or (at := self._place_of.get(rule.id)) is None:
            return {}
        following = list(enumerate(self._rules[at + 1 : at + 1 + _NEARBY], 1))
        return {topic: 1 / far for far, each in reversed(following) for topic in _topics_of(each)}


class ReplyIndex:
    def __init__(self, story: Story) -> None:
        self._everyone = tuple(id for id, owner in story.owners.items() if owner.rules)
        self._of = lru_cache(maxsize=256)(partial(Replies, story))

    def of(self, listener: str | None) -> Replies:
        return self._of((listener,) if listener else self._everyone)
