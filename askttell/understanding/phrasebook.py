"""Every topic's phrasings, ready to be looked up exactly."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from askttell.story.model import Story, Topic
from askttell.story.names import PLAYER, fold
from askttell.understanding.captures import Pattern, has_capture
from askttell.understanding.sentences import FRAGMENT, mood
from askttell.understanding.standard import NO, YES, standard_topics
from askttell.understanding.words import normalise

Topics = tuple[str, ...]


class Phrasing(NamedTuple):
    topic: str
    words: tuple[str, ...]
    """Its plain words."""
    text: str
    source: str
    """`id`, `writer` or `standard`."""

    @property
    def is_name(self) -> bool:
        """Whether it names something, as `the old mine` does, rather than being a sentence."""
        return len(self.words) == 1 or mood(self.text, " ".join(self.words)) == FRAGMENT


def add(index: dict[str, Topics], key: str, topic: str) -> None:
    known = index.get(key, ())
    if topic not in known:
        index[key] = (*known, topic)


def topics_of(phrasings: Iterable[Phrasing]) -> Topics:
    """Their topics. The writer's phrasings win over the standard ones."""
    given = list(phrasings)
    own = [each for each in given if each.source != "standard"]
    return tuple(dict.fromkeys(each.topic for each in own or given))


def spelt_id(topic: str) -> str:
    return topic.replace("_", " ")


class Phrasebook:
    def __init__(self, story: Story) -> None:
        self._story = story
        self.written: dict[str, Topics] = {}
        """The writer's own phrasings, ids included, by their plain words."""
        self.standard: dict[str, Topics] = {}
        self.patterns: list[Pattern] = []
        self.built_in = {fold(id): id for id in story.topics if fold(id) in (YES, NO, PLAYER)}
        """`yes`, `no` and `player`, as this story spells them."""
        for topic in story.topics.values():
            self._enter(topic)
        self.patterns.sort(key=lambda pattern: -pattern.fixed_words)

    def _enter(self, topic: Topic) -> None:
        for text in (topic.id, *topic.phrases):
            if has_capture(text):
                self.patterns.append(Pattern(topic.id, text))
            else:
                add(self.written, normalise(text) or text.strip(), topic.id)
        for text in _standard_phrasings(topic):
            add(self.standard, normalise(text), topic.id)

    def exact(self, text: str, key: str) -> Topics:
        """The topics that the writer phrased so. The very spelling wins: `C++` beside `C`."""
        topics = self.written.get(key or text, ())
        if len(topics) < 2:
            return topics
        return tuple(topic for topic in topics if self.spells(topic, text)) or topics

    def spells(self, topic: str, text: str) -> bool:
        """Whether a topic has this phrasing letter for letter."""
        return text.casefold() in (each.casefold() for each in self.texts(topic))

    def texts(self, topic: str) -> list[str]:
        """A topic's phrasings that capture nothing: the writer's, the id, the standard ones."""
        known = self._story.topics[topic]
        texts = (*known.phrases, spelt_id(topic), *_standard_phrasings(known))
        return [text for text in texts if not has_capture(text)]

    @cached_property
    def phrasings(self) -> list[Phrasing]:
        """The phrasings that a line may match inexactly."""
        return [
            each for topic in self._story.topics.values() for each in self._open_to_guess(topic)
        ]

    def _open_to_guess(self, topic: Topic) -> Iterator[Phrasing]:
        plain = [text for text in topic.phrases if not has_capture(text)]
        sources = {"writer": plain}
        # A bare yes or no is never guessed at, nor is a topic that needs a capture to make sense.
        if fold(topic.id) not in self.built_in and (plain or not topic.phrases):
            sources |= {"id": [spelt_id(topic.id)], "standard": list(_standard_phrasings(topic))}
        seen = {""}
        for source, texts in sources.items():
            for text in texts:
                if (key := normalise(text)) not in seen:
                    seen.add(key)
                    yield Phrasing(topic.id, tuple(key.split()), text, source)


def _standard_phrasings(topic: Topic) -> tuple[str, ...]:
    return standard_topics().get(fold(topic.id), ()) if topic.standard else ()
