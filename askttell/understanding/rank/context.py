"""What the last few exchanges have put in the player's mind."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from askttell.story.model import Story
from askttell.understanding.language import language_of
from askttell.understanding.match.lexicon import Lexicon
from askttell.understanding.match.phrasebook import STANDARD
from askttell.understanding.reading import Exchange
from askttell.understanding.text import sentences

_FADE = 0.6
"""What is left of a word's salience with each answered line that follows it."""
_TOPIC_PHRASINGS = 2


class Passage(NamedTuple):
    """A line, or one sentence of a reply."""

    stems: frozenset[str]
    named: dict[str, float]
    """The topics that it names, from 0.9 for one at its start to 1 for one at its end."""


class Context(NamedTuple):
    """Each figure is a salience: 1 for the last answered exchange, and less for each before it."""

    heard: dict[str, float]
    """The stems of the replies."""
    said: dict[str, float]
    """The stems of the player's lines, and of the topics that they were taken for."""
    named: dict[str, float]
    """The topics that the replies named."""
    named_by_player: dict[str, float]
    raised: dict[str, float]
    """The topics that the lines were taken for."""
    sentences: tuple[Passage, ...]
    """Those of the last reply."""

    def salience(self, topic: str) -> float:
        return max(each.get(topic, 0.0) for each in (self.named, self.named_by_player, self.raised))


class ContextReader:
    def __init__(self, story: Story) -> None:
        self._language = language_of(story)
        self._lexicon = story.derived(Lexicon)
        self._passage = lru_cache(maxsize=2048)(self._read_passage)
        self._sentences = lru_cache(maxsize=256)(self._read_sentences)
        self._context = lru_cache(maxsize=16)(self._read)

    def read(self, recent: Sequence[Exchange]) -> Context:
        return self._context(tuple(recent))

    def _read(self, recent: tuple[Exchange, ...]) -> Context:
        heard: dict[str, float] = {}
        said: dict[str, float] = {}
        named: dict[str, float] = {}
        named_by_player: dict[str, float] = {}
        raised: dict[str, float] = {}
        ages = [sum(later.answered for later in recent[at + 1 :]) for at in range(len(recent))]
        for exchange, age in zip(recent, ages, strict=True):
            salience = _FADE**age
            reply, line = self._sentences(exchange.reply), self._passage(exchange.line)
            for at, sentence in enumerate(reply, 1):
                heard.update(dict.fromkeys(sentence.stems, salience))
                # What a reply names last is most in mind.
                late = 0.7 + 0.3 * at / len(reply)
                named.update({t: salience * late * each for t, each in sentence.named.items()})
            said.update(dict.fromkeys(line.stems, salience))
            named_by_player.update(dict.fromkeys(line.named, salience))
            if exchange.topic:
                raised[exchange.topic] = salience
                for each in self._lexicon.of_topic.get(exchange.topic, ())[:_TOPIC_PHRASINGS]:
                    stems = self._language.content(self._lexicon.parted(each.words))
                    said.update(dict.fromkeys(stems, salience))
        last = next((each.reply for each in reversed(recent) if each.answered), "")
        return Context(heard, said, named, named_by_player, raised, self._sentences(last))

    def _read_sentences(self, text: str) -> tuple[Passage, ...]:
        return tuple(map(self._passage, sentences.split(self._language, text)))

    def _read_passage(self, text: str) -> Passage:
        words = self._lexicon.parted(self._language.words(text))
        stems = self._language.stems(words)
        named = {
            phrasing.topic: 0.9 + 0.1 * (start + 1) / len(words)
            for start, phrasing in self._lexicon.mentions(stems)
            if phrasing.content and phrasing.source != STANDARD
        }
        return Passage(self._language.content(words), named)
