"""Every topic's phrasings, ready to be looked up exactly."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from askttell.story.model import Story, Topic
from askttell.story.names import PLAYER, fold
from askttell.understanding.language import FOLLOW_UPS, NO, YES, Language, language_of
from askttell.understanding.match.captures import Pattern, has_capture
from askttell.understanding.text import sentences
from askttell.understanding.text.sentences import Mood
from askttell.understanding.text.words import Words

Topics = tuple[str, ...]

ID, WRITER, STANDARD, EXAMPLE = "id", "writer", "standard", "example"
FRAME = "frame"
"""The words round a phrasing's slots. Only the ranker reads them."""


class Phrasing:
    """One way to raise a topic."""

    def __init__(self, language: Language, topic: str, text: str, source: str) -> None:
        self._language = language
        self.topic, self.text = topic, text
        self.source = source
        """`ID`, `WRITER`, `STANDARD`, `EXAMPLE` or `FRAME`."""
        self.words = language.words(text)

    @cached_property
    def stems(self) -> Words:
        return self._language.stems(self.words)

    @cached_property
    def content(self) -> frozenset[str]:
        return self._language.content(self.words)

    @cached_property
    def mood(self) -> Mood:
        return sentences.mood(self._language, self.text, self.words)

    @property
    def is_name(self) -> bool:
        """Whether it names something, as `the old mine` does, rather than being a sentence."""
        return len(self.words) == 1 or self.mood is Mood.FRAGMENT

    @cached_property
    def is_avowal(self) -> bool:
        """Whether it is the speaker's own statement, as `I took it` is and `I want it` is not."""
        language = self._language
        words = sentences.trimmed(language, self.words)
        if self.mood is not Mood.STATEMENT or language.wishes.opening(words):
            return False
        if words[0] in language.subjects:
            return language.persons.get(words[0]) == "first"
        # With no subject, the verb says who: `no lo robé`.
        verb = next((word for word in words if word in language.finite_forms), "")
        before = words[: words.index(verb)] if verb else words
        is_first = all(word in language.clitics or word in language.negations for word in before)
        return is_first and language.persons.get(verb) == "first"


def add(index: dict[str, Topics], key: str, topic: str) -> None:
    known = index.get(key, ())
    if topic not in known:
        index[key] = (*known, topic)


def topics_of(phrasings: Iterable[Phrasing]) -> Topics:
    """Their topics. The writer's phrasings win over the standard ones."""
    given = list(phrasings)
    own = [each for each in given if each.source != STANDARD]
    return tuple(dict.fromkeys(each.topic for each in own or given))


def _is_own_source(topic: Topic) -> bool:
    """A story that declares `source` may well mean a river's."""
    return topic.declared and fold(topic.id) == "source"


def spelt_id(topic: str) -> str:
    return topic.replace("_", " ")


class Phrasebook:
    def __init__(self, story: Story) -> None:
        self._story = story
        self.language = language_of(story)
        self.written: dict[str, Topics] = {}
        """The writer's own phrasings, ids included, by their plain words."""
        self.standard: dict[str, Topics] = {}
        self.patterns: list[Pattern] = []
        self.slotted: dict[str, list[Pattern]] = {}
        """All the phrasings of each topic that has slots."""
        self.built_in = {fold(id): id for id in story.topics if fold(id) in (YES, NO, PLAYER)}
        """`yes`, `no` and `player`, as this story spells them."""
        self.follow_ups = {
            fold(id): id
            for id, each in story.topics.items()
            if each.standard and fold(id) in FOLLOW_UPS and not _is_own_source(each)
        }
        """`why` and the like, where rules name them. Their standard phrasings count only when
        such a rule could answer, so they are in neither index."""
        for topic in story.topics.values():
            self._enter(topic)
        self.patterns.sort(key=lambda pattern: -pattern.fixed_words)

    def _enter(self, topic: Topic) -> None:
        normalise = self.language.normalise
        if topic.slots:
            patterns = [Pattern(self.language, topic.id, t, topic.slots) for t in topic.phrases]
            self.slotted[topic.id] = patterns
        has_no_id = topic.slots or self._only_follows(topic)
        for text in topic.phrases if has_no_id else (topic.label or topic.id, *topic.phrases):
            if has_capture(text):
                self.patterns.append(Pattern(self.language, topic.id, text, topic.slots))
            else:
                add(self.written, normalise(text) or text.strip(), topic.id)
        for text in self._standard_phrasings(topic):
            add(self.standard, normalise(text), topic.id)

    def _only_follows(self, topic: Topic) -> bool:
        return topic.standard and not topic.declared and fold(topic.id) in FOLLOW_UPS

    def _standard_phrasings(self, topic: Topic) -> list[str]:
        if not topic.standard or fold(topic.id) in FOLLOW_UPS:
            return []
        return self.language.standard_topics.get(fold(topic.id), [])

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
        id = () if known.slots else (known.spelt,)
        texts = (*known.phrases, *id, *self._standard_phrasings(known))
        return [text for text in texts if not has_capture(text)]

    @cached_property
    def phrasings(self) -> list[Phrasing]:
        """The phrasings that a line may match inexactly."""
        return [
            each for topic in self._story.topics.values() for each in self._open_to_guess(topic)
        ]

    @cached_property
    def answers(self) -> list[Phrasing]:
        """The standard ways to say yes and no, which are guessed at only while one is awaited."""
        return [
            Phrasing(self.language, self.built_in[id], text, STANDARD)
            for id in (YES, NO)
            for text in (self.language.standard_topics[id] if self._story.questions else ())
        ]

    def _open_to_guess(self, topic: Topic) -> Iterator[Phrasing]:
        plain = [text for text in topic.phrases if not has_capture(text)]
        sources = {WRITER: plain}
        for pattern in self.slotted.get(topic.id, ()):
            sources.setdefault(FRAME, []).append(pattern.filled(dict.fromkeys(pattern.names, "")))
        # A topic that needs a capture makes no sense by its id.
        is_special = fold(topic.id) in self.built_in or self._only_follows(topic)
        if not is_special and not topic.slots and (plain or not topic.phrases):
            sources |= {ID: [topic.spelt], STANDARD: self._standard_phrasings(topic)}
        seen: set[Words] = {()}
        for source, texts in sources.items():
            for text in texts:
                phrasing = Phrasing(self.language, topic.id, text, source)
                if phrasing.words not in seen:
                    seen.add(phrasing.words)
                    yield phrasing
