"""Sifts the lines that a model proposes, before the writer sees them."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from askttell.authoring.teach.interview import Interview, open_topics
from askttell.authoring.teach.taught import tidy
from askttell.llm.prompts import PROPOSALS
from askttell.story.model import Story
from askttell.story.rules import SPEECH_VERBS
from askttell.understanding.language import language_of
from askttell.understanding.reader import Reader

FITS_ANOTHER = 0.8
"""The matcher's confidence in another topic, from which a line is dropped."""
_LONGEST = 200


class Sifted(NamedTuple):
    kept: list[str]
    rivals: dict[str, str]
    """Each line that was dropped for fitting another topic, with that topic."""


def topics_to_fill(story: Story) -> list[str]:
    """Those that are short of examples, so that a second run goes on where the first stopped."""
    counts = Counter(topic for topic, _ in story.examples)
    return sorted(
        (id for id in open_topics(story) if counts[id] < PROPOSALS), key=counts.__getitem__
    )


class Sieve:
    def __init__(self, story: Story) -> None:
        self._story, self._language = story, language_of(story)
        self._owners = {self._language.words(e.line): id for id, e in story.examples if not e.after}
        """The topic of each example, and of each line proposed so far."""

    def sift(self, topic: str, lines: Iterable[str]) -> Sifted:
        """Sorts proposed lines, silently dropping those that would add nothing."""
        sifted, scene = Sifted([], {}), Interview(self._story, topic)
        for line in map(tidy, lines):
            if len(line) > _LONGEST:
                continue
            reading = self._story.derived(Reader).read(line, scene)
            words = self._language.words(reading.words)
            if not words or reading.verb not in SPEECH_VERBS:
                continue
            is_sure = reading.guess is None or reading.guess.confidence >= FITS_ANOTHER
            owner = self._owners.get(words) or (reading.topic if is_sure else None)
            if owner not in (None, topic):
                sifted.rivals[line] = owner or ""
            elif reading.inexact and words not in self._owners:
                self._owners[words] = topic
                sifted.kept.append(reading.words)
        return sifted
