"""Gathers a story's topics: those declared, its characters, things and places, and those that
rules bring into being."""

import re
from collections.abc import Sequence

from askttell.expressions.declarations import Written
from askttell.loading.files.source import DOUBTFUL
from askttell.loading.nodes import Mapping, Node, Scalar, items_of
from askttell.loading.values import Entries, Values, is_nothing
from askttell.story.keys import SECTIONS
from askttell.story.model import Topic
from askttell.story.names import PLAYER, did_you_mean, fold
from askttell.story.problems import Position
from askttell.understanding.language import Language

CAPTURE = re.compile(r"\{([^{}]*)\}|[{}]")


class TopicCollector:
    def __init__(self, values: Values, at: Position, language: Language) -> None:
        self._values, self._report, self._at = values, values.report, at
        self.ids: dict[str, str] = {}
        """Folded id to id."""
        self.topics: dict[str, Topic] = {}
        self.suggests: dict[str, list[Written]] = {}
        self.spreading: dict[str, Entries] = {}
        """The keys of each topic that has `spreads` or `gossip`."""
        self.capturing: list[tuple[str, Scalar]] = []
        """The phrasings with braces and their topics, to be checked once the facts are known."""
        self.written: dict[str, list[Scalar]] = {}
        """All the phrasings of those topics."""
        self._named_beings: set[str] = set()
        self._by_phrasing: dict[str, str] | None = None
        self._standard, self._normalise = language.standard_topics, language.normalise
        self.add_being(PLAYER, at, ())

    def add_being(self, id: str, at: Position, names: Sequence[str]) -> None:
        """A character, thing or place."""
        self._named_beings.add(id)
        self._add(Topic(id, at, tuple(names)))

    def declare(self, node: Node | None) -> None:
        if isinstance(node, Mapping):
            for name, (key, value) in node.entries.items():
                if name in SECTIONS["topic"] and not isinstance(value, Mapping):
                    what = f"`{key.text}` stands level with the topics, so it is read as one."
                    hint = "Indent it under its topic. If it is one, put `phrases:` below it."
                    self._report.warning(DOUBTFUL, key.at, what, hint)
                self._declare(key, value)
        elif node:
            for item in items_of(node):
                if isinstance(item, Mapping):
                    self.declare(item)
                else:
                    for key in self._values.names({"": (Scalar(*item.at, ""), item)}, ""):
                        self._declare(key, None)

    def find_or_add(self, name: Scalar) -> str:
        return self.find(name.text, name.at) or self._add(Topic(name.text, name.at, ()))

    def add_yes_and_no(self) -> None:
        for id in ("yes", "no"):
            self.find(id)

    def _declare(self, key: Scalar, node: Node | None) -> None:
        id = self.ids.get(fold(key.text)) or self._add(Topic(key.text, key.at, ()))
        if isinstance(node, Mapping):
            entries = self._values.section(node, "topic")
            if sources := self._values.expressions(entries, "suggest"):
                self.suggests[id] = sources
            if "spreads" in entries or "gossip" in entries:
                self.spreading[id] = entries
            node = entries["phrases"][1] if "phrases" in entries else None
        if node is None or is_nothing(node):
            return
        if isinstance(node, Scalar) and "," in node.text and not node.quoted:
            what = "This is read as one phrasing, commas and all."
            hint = f"For several, write `[{node.text}]`. For one, put it in quotation marks."
            self._report.warning("comma-in-phrasing", node.at, what, hint)
        phrases = self._values.scalars(node, "a phrasing")
        if braced := [(id, each) for each in phrases if "{" in each.text or "}" in each.text]:
            self.capturing += braced
            self.written[id] = phrases
        topic = self.topics[id]
        written = topic.phrases + tuple([each.text for each in phrases])
        self.topics[id] = Topic(id, topic.at, written)

    def _add(self, topic: Topic) -> str:
        self.ids[fold(topic.id)] = topic.id
        self.topics[topic.id] = topic
        return topic.id

    def as_declared(self, name: str) -> str | None:
        topic = self.topics.get(name)
        return topic.id if topic and fold(name) not in self._standard else None

    def find(self, name: str, at: Position | None = None) -> str | None:
        """The topic of that id, or with that phrasing. Naming a standard topic brings it in."""
        key = fold(name)
        id = self.ids.get(key)
        if key in self._standard and id not in self._named_beings:
            id = id or self._add(Topic(key, at or self._at, (), declared=False))
            self.topics[id] = self.topics[id]._replace(standard=True)
        if id is None and " " in name:
            return self.phrased(name)
        return id

    def has(self, name: str) -> bool:
        key = fold(name)
        return key in self.ids or key in self._standard or bool(" " in name and self.phrased(name))

    def phrased(self, words: str) -> str | None:
        return self._phrasings().get(self._key(words))

    def find_or_report(self, name: Scalar) -> str | None:
        id = self.find(name.text, name.at)
        if id is None:
            known = [*self.topics, *self._standard]
            hint = (
                f"{did_you_mean(name.text, known)} If it is new, declare it under `topics`.".strip()
            )
            if owner := self.phrased(name.text):
                hint = f"It is a phrasing of `{owner}`; write that."
            self._report.error("unknown-name", name.at, f"There is no topic `{name.text}`.", hint)
        return id

    def for_trigger(self, name: Scalar) -> str | None:
        """As `find`, but a phrase of several words becomes a topic of its own."""
        if " " not in name.text:
            return self.find(name.text, name.at) or self.find_or_report(name)
        if id := self.find(name.text, name.at):
            return id
        if "{" in name.text or "}" in name.text:
            self.capturing.append((name.text, name))
        self._phrasings()[self._key(name.text)] = name.text
        return self._add(Topic(name.text, name.at, (name.text,)))

    def _phrasings(self) -> dict[str, str]:
        if self._by_phrasing is None:
            topics = self.topics.values()
            pairs = [(topic.id.replace("_", " "), topic.id) for topic in topics]
            pairs += [(phrase, topic.id) for topic in topics for phrase in topic.phrases]
            self._by_phrasing = {self._key(phrase): id for phrase, id in reversed(pairs)}
        return self._by_phrasing

    def _key(self, phrase: str) -> str:
        return self._normalise(phrase) + "{" * phrase.count("{")
