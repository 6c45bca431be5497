"""Scores a model against the built-in matcher, on lines of the story's that neither is shown."""

import math
import statistics
import time
import zlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import NamedTuple

from askttell.authoring.teach.interview import Interview, open_topics
from askttell.llm.client import BadReply, Client
from askttell.llm.prompts import choose_topic
from askttell.play.routing import Question, question_for
from askttell.semantic.setup import attach_semantics
from askttell.story.model import NO_TOPIC, Story
from askttell.understanding.language import language_of
from askttell.understanding.match.captures import has_capture
from askttell.understanding.reader import Reader

RIGHT, WRONG, MISSED = "right", "wrong", "missed"

_ROUNDS = 10
_CHANCE = 0.05


class Trial(NamedTuple):
    question: Question
    wanted: str | None
    built_in: str | None
    """The topic that the built-in matcher found."""


@dataclass
class ModelScores:
    built_in: Counter[str] = field(default_factory=Counter)
    model: Counter[str] = field(default_factory=Counter)
    gained: int = 0
    lost: int = 0
    """Lines that only the model got right, and that only the built-in matcher did."""
    unusable: int = 0
    seconds: list[float] = field(default_factory=list)

    def add(self, client: Client, trial: Trial) -> None:
        """Raises `ModelError` if the server fails. A reply that makes no sense is a miss."""
        began = time.monotonic()
        try:
            theirs = _verdict(client.wait(client.start(choose_topic(trial.question))), trial.wanted)
        except BadReply:
            theirs = MISSED
            self.unusable += 1
        self.seconds.append(time.monotonic() - began)
        ours = _verdict(trial.built_in, trial.wanted)
        self.built_in[ours] += 1
        self.model[theirs] += 1
        self.gained += theirs == RIGHT != ours
        self.lost += ours == RIGHT != theirs

    @property
    def usual_seconds(self) -> float:
        return statistics.median(self.seconds)

    @property
    def is_clear(self) -> bool:
        """A one-sided sign test on the lines that only one of the two got right."""
        differing, fewer = self.gained + self.lost, min(self.gained, self.lost)
        ways = sum(math.comb(differing, count) for count in range(fewer + 1))
        return ways / (1 << differing) < _CHANCE


def _verdict(found: str | None, wanted: str | None) -> str:
    return RIGHT if found == wanted else WRONG if found else MISSED


def trials(story: Story, most: int) -> list[Trial]:
    """The story's own lines to test on, leaving out any that is still read exactly."""
    return list(islice(_trials(story), most))


def _trials(story: Story) -> Iterator[Trial]:
    lines = {topic: _lines(story, topic) for topic in (*open_topics(story), NO_TOPIC)}
    # Each round holds out only one line of each topic, to weaken the matcher least.
    for round in range(_ROUNDS):
        held = {topic: each[round] for topic, each in lines.items() if each[round:]}
        if not held:
            return
        rest = _without(story, held)
        for topic in sorted(held, key=_shuffled):
            scene = Interview(rest, topic)
            reading = rest.derived(Reader).read(held[topic], scene)
            question = question_for(rest, held[topic], reading, scene)
            if reading.inexact and (topic in question.topics or topic == NO_TOPIC):
                yield Trial(question, topic if topic in story.topics else None, reading.topic)


def _lines(story: Story, topic: str) -> list[str]:
    """Its examples, which are most like play, and then its phrasings but for the first."""
    examples = [each.line for id, each in story.examples if id == topic and not each.after]
    phrases = story.topics[topic].phrases if topic in story.topics else ()
    plain = [text for text in phrases if not has_capture(text)]
    return [*sorted(examples, key=_shuffled), *sorted(plain[1:], key=_shuffled)]


def _shuffled(text: str) -> int:
    return zlib.crc32(text.encode(errors="replace"))


def _without(story: Story, held: dict[str, str]) -> Story:
    words = language_of(story).words

    def stays(topic: str, text: str) -> bool:
        return topic not in held or words(text) != words(held[topic])

    topics = {
        id: topic._replace(phrases=tuple(text for text in topic.phrases if stays(id, text)))
        for id, topic in story.topics.items()
    }
    examples = tuple((id, each) for id, each in story.examples if stays(id, each.line))
    rest = replace(story, topics=topics, examples=examples)
    if rest.understanding == "semantic":
        attach_semantics(rest)
    return rest
