"""The way in to understanding: one reader for a story, shared by all its sessions."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from askttell.story.limits import INPUT_CHARACTERS
from askttell.story.model import Story
from askttell.story.names import printable
from askttell.story.values import TEXT, Value
from askttell.understanding.generate import wording
from askttell.understanding.language import language_of
from askttell.understanding.match.match import Candidates
from askttell.understanding.match.phrasebook import Phrasebook
from askttell.understanding.parse import renaming
from askttell.understanding.parse.shortcuts import Shortcuts
from askttell.understanding.reading import Reading, Scene
from askttell.understanding.text import sentences

if TYPE_CHECKING:
    from askttell.understanding.stages import Stages

_LONGEST_OPENING = 12


class Reader:
    """Get it with `story.derived(Reader)`. Its indexes are built when first needed."""

    def __init__(self, story: Story) -> None:
        self._story = story
        self._language = language_of(story)

    @cached_property
    def _book(self) -> Phrasebook:
        return self._story.derived(Phrasebook)

    @cached_property
    def shortcuts(self) -> Shortcuts:
        return Shortcuts(self._story)

    @cached_property
    def _stages(self) -> "Stages":
        from askttell.understanding.stages import Stages

        return Stages(self._story)

    def prepare(self) -> None:
        """Builds every index now. Another thread may do this while lines are being read."""
        for _ in self.preparing():
            pass

    def preparing(self) -> Iterator[object]:
        """Builds the indexes a piece at a time, so that lines can be read in between."""
        yield from self._stages.preparing()

    def read(self, line: str, scene: Scene, guessing: bool = True) -> Reading:
        """What the line means in this scene. Nothing is changed."""
        if len(line) > INPUT_CHARACTERS:
            return Reading(None, refusal="too_long")
        text = line.strip()
        if not text:
            return Reading(None, refusal="empty")
        if not text.isprintable() and printable(text) != text:
            return Reading(None, refusal="unreadable")
        if (names := scene.names()) and (plain := renaming.by_ids(self._story, text, names)):
            reading = self._read(plain, scene, guessing)
            kinds = self._story.topics[reading.topic].slots.values() if reading.topic else ()
            # Words that the story keeps must be as they were typed.
            if not reading.captures and TEXT not in kinds:
                return reading
        return self._read(text, scene, guessing)

    def _read(self, text: str, scene: Scene, guessing: bool) -> Reading:
        question = scene.clarification
        if question and (answer := self._stages.read_answer(text, scene, guessing, question)):
            return answer
        if quick := self.shortcuts.read(text, scene):
            return quick
        return self._stages.read(text, scene, guessing)

    def read_as(self, line: str, scene: Scene, first: Reading, topic: str | None) -> Reading:
        """The line once more, now that something else has chosen its topic, or none."""
        return self._stages.read_as(line, scene, first, topic)

    def meant(self, line: str) -> str | None:
        """`the letter`, from `no, I meant the letter`; None if the line corrects nothing."""
        language = self._language
        if not language.corrections.may_open(language.normalise(line[:_LONGEST_OPENING]) or "."):
            return None
        tokens = list(language.tokens(line[:INPUT_CHARACTERS]))
        size = language.corrections.opening(
            [language.chat.get(t.word, t.word) if t.word != "n" else t.word for t in tokens]
        )
        if not size or not tokens[size:] or language.normalise(line) in self._book.written:
            return None
        return line[tokens[size - 1].end :].lstrip(" ,:").rstrip()

    def read_correction(self, meant: str, scene: Scene, last: Reading) -> Reading | None:
        """The last line with another topic, or value. `scene` is as that line found it."""
        meant = renaming.by_ids(self._story, meant, scene.names()) or meant
        return self._stages.read_correction(meant, scene, last)

    def line_for(
        self,
        verb: str,
        listener: str | None,
        topic: str | None,
        scene: Scene,
        slots: Mapping[str, Value] = {},
    ) -> str | None:
        """A natural line that reads back, with no guessing, as this verb, listener and topic.

        A topic with slots needs a value for each.
        """
        story, now = self._story, scene.names()
        if topic is None:
            phrasings = [""]
        elif self.only_captures(topic):
            return None
        elif story.topics[topic].slots:
            phrasings = wording.filled(story, topic, slots, now)
        else:
            names = [now[topic]] if topic in now else []
            names += wording.names(story, topic)
            phrasings = [wording.with_article(story, topic, name) for name in names]
        if topic and topic == listener:
            phrasings = [*wording.reflexives(self._language, story.characters[topic]), *phrasings]
        # Only a yes or a no is read as an `answer`; other replies keep their own verbs.
        verbs = ("answer", "ask", "tell") if verb == "answer" else (verb,)
        for line in wording.lines(story, verb, listener, phrasings, now):
            back = self.read(line, scene, guessing=False)
            sure = not (back.guessed or back.clarification or back.refusal or back.rest)
            is_same = (back.listener, back.topic, back.slots) == (listener, topic, slots)
            if sure and is_same and back.verb in verbs:
                return line
        return None

    def label(self, topic: str, now: Mapping[str, str] = {}) -> str:
        """How to show a topic by itself. Typed back, it reaches the topic if anything can.

        `now` holds the names that can change, as `Scene.names` gives them.
        """
        names = wording.names(self._story, topic)
        own = (name for name in names if self._exactly(name) in ((topic,), ()))
        return now.get(topic) or next(own, names[0])

    def is_statement(self, topic: str) -> bool:
        """Whether the topic goes by something one would tell, such as `I am lost`."""
        return sentences.mood(self._language, self.label(topic)) is sentences.Mood.STATEMENT

    def echo(self, reading: Reading, scene: Scene) -> str | None:
        """What a guessed line was taken to mean, to show the player."""
        verb, listener, topic = reading.verb, reading.listener, reading.topic
        if reading.choice:
            return reading.choice.text
        if verb is None or topic is None:
            return None
        if not scene.may_suggest(topic, listener) and not self._stages.is_named(
            topic, reading.words
        ):
            return None  # The player must not learn of it this way.
        story, now = self._story, scene.names()
        label = self.label(topic, now)
        label = wording.filled(story, topic, reading.slots, now)[0] if reading.slots else label
        if listener and verb in ("ask", "tell") and wording.is_sentence(self._language, label):
            return f"{now.get(listener) or story.name_of(listener)}, {label}"
        return self.line_for(verb, listener, topic, scene, reading.slots) or label

    def nearest(self, words: str, scene: Scene) -> Candidates:
        """The topics closest to some words, best first, however far off they are."""
        return self._stages.nearest(words, scene)

    def _exactly(self, text: str) -> tuple[str, ...]:
        return self._book.exact(text, self._language.normalise(text))

    def only_captures(self, topic: str) -> bool:
        """Whether no line can mean the topic without fitting a phrasing word for word."""
        if slotted := self._book.slotted.get(topic):
            return all(each.facts for each in slotted)
        phrases = self._story.topics[topic].phrases
        return bool(phrases) and not set(phrases).intersection(self._book.texts(topic))
