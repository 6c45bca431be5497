"""The long way to read a line: parsing, matching, ranking and resolving.

`Reader` imports it when a line first needs it, so that a game starts without it.
"""

from collections.abc import Iterator

from askttell.story.model import Story
from askttell.understanding.language import language_of
from askttell.understanding.match.cast import Cast
from askttell.understanding.match.match import Candidates, Match
from askttell.understanding.match.matcher import Matcher
from askttell.understanding.match.phrasebook import Phrasebook
from askttell.understanding.rank.ranker import Ranker
from askttell.understanding.reading import Clarification, Reading, Scene
from askttell.understanding.resolve import choices, resolver, topics
from askttell.understanding.resolve.clarifications import read_answer
from askttell.understanding.situation import Situation


class Stages:
    def __init__(self, story: Story) -> None:
        self._story, self._language = story, language_of(story)

    def preparing(self) -> Iterator[object]:
        yield self._story.derived(Matcher).lexicon
        yield self._story.derived(Matcher).lexicon.repairs("zzz")
        yield from self._story.derived(Ranker).preparing()

    def read_answer(
        self, text: str, scene: Scene, guessing: bool, question: Clarification
    ) -> Reading | None:
        return read_answer(self._situation(text, scene, guessing), question)

    def read(self, text: str, scene: Scene, guessing: bool) -> Reading:
        situation = self._situation(text, scene, guessing)
        asker, offered = choices.shown(situation)
        if asker is None:
            return resolver.resolve(situation)
        if picked := choices.exactly(situation, asker, offered):
            return picked
        reading = resolver.resolve(situation)
        return (
            choices.loosely(situation, asker, offered, reading) if guessing else None
        ) or reading

    def read_as(self, line: str, scene: Scene, first: Reading, topic: str | None) -> Reading:
        question = scene.clarification
        # The words may be those of the line that raised a question, which this one has answered.
        is_carried = (
            question is not None and first.words not in line and first.words in question.line
        )
        situation = self._situation(
            question.line if question and is_carried else line.strip(), scene, False
        )
        situation.whom = first.listener
        situation.settled = Match((topic,) if topic else (), "router", guessed=True)
        reading = resolver.resolve(situation)
        if first.verb == "command" and topic in self._story.narrator.index.get("command", ()):
            reading = Reading("command", topic, words=first.words, guessed=True, how="router")
        reading.candidates = tuple((dict(reading.candidates) | dict(first.candidates)).items())
        reading.rest = first.rest if topic == first.topic else ""
        reading.rest_is_aside = first.rest_is_aside
        return reading

    def read_correction(self, meant: str, scene: Scene, last: Reading) -> Reading | None:
        return resolver.correction(self._situation(meant, scene, True), last)

    def nearest(self, words: str, scene: Scene) -> Candidates:
        situation = self._situation(words, scene, True)
        found = situation.matcher.find(self._language.words(words))
        match = found or topics.ranked(
            situation, topics.taken_apart(situation, words), scene.talking_to
        )
        return match.candidates or tuple((topic, 1.0) for topic in match.topics)

    def is_named(self, topic: str, words: str) -> bool:
        lexicon = self._story.derived(Matcher).lexicon
        stems = self._language.stems(lexicon.repaired(self._language.words(words))[0])
        is_part = any({*stems} <= {*each.stems} for each in lexicon.of_topic.get(topic, ()))
        return is_part or any(each.topic == topic for _, each in lexicon.mentions(stems))

    def _situation(self, text: str, scene: Scene, guessing: bool) -> Situation:
        derived = self._story.derived
        ranker = derived(Ranker) if guessing else None
        return Situation(
            self._story,
            self._language,
            derived(Phrasebook),
            derived(Cast),
            derived(Matcher),
            ranker,
            scene,
            text,
        )
