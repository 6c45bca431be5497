"""The way in to understanding: one reader for a story, shared by all its sessions."""

from collections.abc import Iterable
from functools import cached_property

from askttell.story.limits import INPUT_CHARACTERS
from askttell.story.model import Story
from askttell.story.names import printable
from askttell.understanding import wording
from askttell.understanding.cast import Cast
from askttell.understanding.clarifying import read_answer
from askttell.understanding.context import Context
from askttell.understanding.lines import read_line
from askttell.understanding.match import Candidates
from askttell.understanding.matcher import MakeSpace, Matcher
from askttell.understanding.phrasebook import Phrasebook
from askttell.understanding.reading import Reading, Scene
from askttell.understanding.sentences import STATEMENT, mood
from askttell.understanding.shortcuts import Shortcuts
from askttell.understanding.words import normalise


class Reader:
    """Get it with `story.derived(Reader)`. Its indexes are built when first needed."""

    def __init__(self, story: Story) -> None:
        self._story = story
        self._make_space: MakeSpace | None = None

    def use_space(self, make_space: MakeSpace) -> None:
        """Supplies a better measure of likeness, before any line is read. It may give None."""
        self._make_space = make_space

    @cached_property
    def _book(self) -> Phrasebook:
        return self._story.derived(Phrasebook)

    @cached_property
    def _cast(self) -> Cast:
        return Cast(self._story)

    @cached_property
    def _matcher(self) -> Matcher:
        return Matcher(self._story, self._book, self._make_space)

    @cached_property
    def _shortcuts(self) -> Shortcuts:
        return Shortcuts(self._story, self._book, self._cast)

    def read(self, line: str, scene: Scene) -> Reading:
        """What the line means in this scene. Nothing is changed."""
        if len(line) > INPUT_CHARACTERS:
            return Reading(None, refusal="too_long")
        text = line.strip()
        if not text:
            return Reading(None, refusal="empty")
        if not text.isprintable() and printable(text) != text:
            return Reading(None, refusal="unreadable")
        question = scene.clarification
        if question and (answer := read_answer(self._context(text, scene), question)):
            return answer
        quick = self._shortcuts.read(text, normalise(text), scene)
        return quick or read_line(self._context(text, scene))

    def line_for(
        self, verb: str, listener: str | None, topic: str | None, scene: Scene
    ) -> str | None:
        """A natural line that reads back, with no guessing, as this verb, listener and topic."""
        if topic is None:
            return self._first_to_read_back([""], verb, listener, None, scene)
        if self._only_captures(topic):
            return None
        names = wording.names(self._story, self._book, topic)
        phrasings = [wording.with_article(self._story, topic, name) for name in names]
        if topic == listener:
            phrasings = [*wording.reflexives(self._story.characters[topic]), *phrasings]
        return self._first_to_read_back(phrasings, verb, listener, topic, scene)

    def label(self, topic: str) -> str:
        """How to show a topic by itself. Typed back, it reaches the topic if anything can."""
        names = wording.names(self._story, self._book, topic)
        own = (name for name in names if self._exactly(name) in ((topic,), ()))
        return next(own, names[0])

    def is_statement(self, topic: str) -> bool:
        """Whether the topic goes by something one would tell, such as `I am lost`."""
        label = self.label(topic)
        return mood(label, normalise(label)) == STATEMENT

    def echo(self, reading: Reading, scene: Scene) -> str | None:
        """What a guessed line was taken to mean, to show the player."""
        verb, listener, topic = reading.verb, reading.listener, reading.topic
        if verb is None or topic is None:
            return None
        if reading.how == "similar" and not scene.may_suggest(topic, listener):
            return None  # The player has not named it, and must not learn of it this way.
        if listener and verb in ("ask", "tell") and wording.is_sentence(label := self.label(topic)):
            return f"{self._story.name_of(listener)}, {label}"
        return self.line_for(verb, listener, topic, scene)

    def nearest(self, words: str) -> Candidates:
        """The topics closest to some words, best first, however far off they are."""
        match = self._matcher.find(words, normalise(words))
        return match.candidates or tuple((topic, 1.0) for topic in match.topics)

    def _context(self, text: str, scene: Scene) -> Context:
        return Context(self._story, self._book, self._cast, self._matcher, scene, text)

    def _exactly(self, text: str) -> tuple[str, ...]:
        return self._book.exact(text, normalise(text))

    def _only_captures(self, topic: str) -> bool:
        phrases = self._story.topics[topic].phrases
        return bool(phrases) and not set(phrases).intersection(self._book.texts(topic))

    def _first_to_read_back(
        self,
        phrasings: Iterable[str],
        verb: str,
        listener: str | None,
        topic: str | None,
        scene: Scene,
    ) -> str | None:
        # Only a yes or a no is read as an `answer`; other replies keep their own verbs.
        verbs = ("answer", "ask", "tell") if verb == "answer" else (verb,)
        for line in wording.lines(self._story, verb, listener, list(phrasings)):
            back = self.read(line, scene)
            sure = not (back.guessed or back.clarification or back.refusal)
            if sure and back.verb in verbs and (back.listener, back.topic) == (listener, topic):
                return line
        return None
