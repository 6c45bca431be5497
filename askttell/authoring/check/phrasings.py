"""Phrasings that two topics share, and topics that no typed line reaches."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from askttell.authoring.check.findings import Finding
from askttell.authoring.check.proving.reachability import Reachability
from askttell.authoring.fillings import fillings
from askttell.story.model import Story
from askttell.story.names import ANY, NARRATOR, PLAYER, listed
from askttell.story.rules import EVENT, Rule
from askttell.story.values import Value
from askttell.understanding.match.phrasebook import Phrasebook
from askttell.understanding.reader import Reader
from askttell.understanding.reading import Choice, Clarification, Exchange, Stakes

_SYMBOL = re.compile(r"[#$%&*+/<=>@^|~]")
_FILLINGS_TRIED = 6


def shared_phrasings(reach: Reachability) -> Iterator[Finding]:
    """Warns of a phrasing that several topics have, unless all are things, people or places."""
    story = reach.story
    book = story.derived(Phrasebook)
    for key, topics in book.written.items():
        for sharing in _spelt_alike(book, key, topics) if topics[1:] else ():
            if len(sharing) > 1 and not all(_is_a_being(story, id) for id in sharing):
                id, text = sharing.popitem()
                names = listed([f"`{each}`" for each in (*sharing, id)])
                what = f'"{text}" is a phrasing of {names}, so it does not say which is meant.'
                hint = "Keep it for one of them, or make them one topic."
                yield Finding("shared-phrasing", story.topics[id].at, what, hint, (), key, text)


def _spelt_alike(book: Phrasebook, key: str, topics: Sequence[str]) -> list[dict[str, str]]:
    """Topics with their own spelling of a phrasing. A player can tell `C++` from `C`."""
    groups: dict[str, dict[str, str]] = {}
    for id in topics:
        for text in book.texts(id) if id not in book.built_in.values() else ():
            if (book.language.normalise(text) or text.strip()) == key:
                symbols = "".join(_SYMBOL.findall(text))
                groups.setdefault(symbols, {}).setdefault(id, text)
    return list(groups.values())


def _is_a_being(story: Story, id: str) -> bool:
    return id in story.positions or id in story.places


def untypable_topics(reach: Reachability) -> Iterator[Finding]:
    story = reach.story
    reader = story.derived(Reader)
    for owner in story.owners.values():
        listener = None if owner.id == NARRATOR else owner.id
        for verb, by_topic in owner.index.items():
            for topic, candidates in by_topic.items() if verb not in (EVENT, "arrive") else ():
                rules = tuple(candidate.rule for candidate in candidates)
                if topic == ANY or topic in reach.index.patterns or all(r.choice for r in rules):
                    continue
                scene = _FaceToFace(story, listener, verb, topic, rules[0])
                tries = islice(fillings(story, topic), _FILLINGS_TRIED)
                if not any(reader.line_for(verb, listener, topic, scene, dict(s)) for s in tries):
                    what = (
                        f"Every way to type `{verb}: {topic}` is read as something else, "
                        f"so `{rules[0].id}` cannot be suggested, and may never be heard."
                    )
                    hint = f"Give `{topic}` a phrasing of its own under `topics`."
                    yield Finding("untypable-topic", rules[0].at, what, hint, rules, topic)


@dataclass
class _FaceToFace:
    """A stand-in `Scene` in which the listener and the topic are both present."""

    story: Story
    talking_to: str | None
    verb: str
    topic: str
    rule: Rule
    speaker: str = PLAYER
    last_topic: str | None = None
    last_topic_was_picked: bool = False
    clarification: Clarification | None = None
    recent: Sequence[Exchange] = ()

    def present(self) -> Sequence[str]:
        others = [self.topic] if self.topic in self.story.characters else []
        return list(dict.fromkeys([*self.addressed(), *others]))

    def addressed(self) -> Sequence[str]:
        return [self.talking_to] if self.talking_to else []

    def question(self, character: str) -> str | None:
        return self.rule.after[0] if self.rule.after and character == self.rule.owner else None

    def asked_at(self, character: str) -> int:
        return 0

    def just_said(self, character: str) -> str | None:
        return None

    def has_raised(self, topic: str, listener: str | None) -> bool:
        return False

    def stakes(
        self, verb: str, topic: str, listener: str | None, slots: Mapping[str, Value]
    ) -> Stakes:
        return Stakes.SMALL_TALK

    def choices(self, character: str) -> Sequence[Choice]:
        return ()

    def choice_stakes(self, rule: str) -> Stakes:
        return Stakes.SMALL_TALK

    def lately(self) -> Sequence[str]:
        return ()

    def names(self) -> Mapping[str, str]:
        return {}

    def takes_any_answer(self, character: str) -> bool:
        return True

    def is_here(self, id: str) -> bool:
        return id in (self.topic, self.talking_to, PLAYER)

    def holds(self, thing: str) -> bool:
        return thing == self.topic and self.verb != "take"

    def exits(self) -> Mapping[str, str]:
        return {}

    def may_suggest(self, topic: str, listener: str | None) -> bool:
        return True
