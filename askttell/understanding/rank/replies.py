"""What the characters say to each topic. A line that is like an answer may well be its question."""

from functools import lru_cache

from askttell.story.model import Story
from askttell.story.names import ANY
from askttell.story.rules import SPEECH_VERBS
from askttell.understanding.language import language_of
from askttell.understanding.match.vectors import Shelf, Vector, vectors_of
from askttell.understanding.rank.space import MOST_TO_SCAN

_MOST_WORDS = 80
_MOST_SHARING = 4
"""A rule for more topics than this is a brush-off, and says nothing of any of them."""


class Replies:
    """One character's replies, or everyone's."""

    def __init__(self, story: Story, owners: tuple[str, ...]) -> None:
        language = language_of(story)
        texts: dict[str, dict[str, None]] = {}
        for owner in owners:
            for rule in story.owners[owner].rules:
                topics = {
                    t for verb, t in rule.triggers if verb in (*SPEECH_VERBS, "about", "command")
                } - {ANY}
                for topic in sorted(topics):
                    said = texts.setdefault(topic, {})
                    for action in rule.action.walk() if len(topics) <= _MOST_SHARING else ():
                        said.update((t.words, None) for part in action.passages for t in part.texts)
        self.topics = frozenset(texts)
        """Those that a rule names."""
        self.holding: dict[str, dict[str, None]] = {}
        """For each telling stem, the topics whose replies hold it."""
        self._places: dict[str, slice] = {}
        vectors: list[Vector] = []
        for topic, said in texts.items() if sum(map(len, texts.values())) <= MOST_TO_SCAN else ():
            self._places[topic] = slice(len(vectors), len(vectors) + len(said))
            for text in said:
                words = language.words(text)[:_MOST_WORDS]
                vectors.append(vectors_of(language).of(language.stems(words)))
                for stem in language.content(words):
                    self.holding.setdefault(stem, {})[topic] = None
        self._shelf = Shelf(vectors)

    def likeness(self, line: Vector) -> dict[str, float]:
        """For each topic, how like the line its likest reply is."""
        cosines = self._shelf.cosines(line)
        return {topic: max(cosines[span], default=0.0) for topic, span in self._places.items()}


class ReplyIndex:
    def __init__(self, story: Story) -> None:
        self._story = story
        self.of = lru_cache(maxsize=256)(self._of)

    def _of(self, listener: str | None) -> Replies:
        return Replies(self._story, (listener,) if listener else tuple(self._story.owners))
