"""YAML that answers a group of misses, laid out as a further file of the story would be."""

import re
from collections.abc import Container, Iterable, Iterator
from itertools import count
from typing import Any

from askttell.authoring.misses.grouping import MissGroup, Subject
from askttell.loading.files.source import quote
from askttell.story.model import Story
from askttell.story.names import NARRATOR, NOWHERE, fold
from askttell.understanding.language import Language
from askttell.understanding.match.phrasebook import Phrasebook
from askttell.understanding.text.words import bare

Tree = dict[str, Any]

_PLACEHOLDER = "TODO"
_RESERVED = (NARRATOR, NOWHERE, "any", "self", "true", "false", "null", "topic", "speaker")
_WORDS_IN_AN_ID, _LONGEST_WORD = 3, 20


class FixWriter:
    """Writes a fix for each group of misses. No two clash, so any or all can be taken."""

    def __init__(self, story: Story) -> None:
        self._story, self._book = story, story.derived(Phrasebook)
        self._topics: dict[Subject, str] = {}
        self._language = self._book.language
        standard = self._language.standard_topics
        self._taken = {*map(fold, (*story.topics, *story.rules, *standard, *_RESERVED))}
        self._taken.update(story.renamed)

    def fix(self, group: MissGroup) -> Tree:
        """The YAML that would answer the group; empty where no rule would help."""
        owner, topic = group.first.owner, group.first.topic
        tree: Tree = {}
        if group.subject and (phrasings := _phrasings(self._language, group.subject)):
            topic = self._new_topic(group.subject)
            tree["topics"] = {topic: phrasings}
        if owner is None or topic is None:
            return {}
        rules = {"rules": {self._new_rule(owner, topic): _rule(group, topic)}}
        return tree | (rules if owner == NARRATOR else {"characters": {owner: rules}})

    def _new_topic(self, subject: Subject) -> str:
        if subject not in self._topics:
            # An id is a phrasing too, and must not take lines away from another topic.
            ids = _numbered("_".join(_id_words(" ".join(subject.words))) or "subject", "_")
            free = (id for id in ids if not self._book.exact(id, self._language.normalise(id)))
            self._topics[subject] = _first_free(free, self._taken)
            self._taken.add(self._topics[subject])
        return self._topics[subject]

    def _new_rule(self, owner: str, topic: str) -> str:
        name = "".join(map(str.capitalize, _id_words(topic))) or "Reply"
        id = _first_free((f"{owner}.{each}" for each in _numbered(name, "")), self._taken)
        self._taken.add(fold(id))
        return id.removeprefix(f"{owner}.")


def _id_words(text: str) -> list[str]:
    words = re.findall(r"[a-z][a-z0-9]*", bare(text.replace("_", " ")).replace("'", ""))
    return [word[:_LONGEST_WORD] for word in words[:_WORDS_IN_AN_ID]]


def _numbered(name: str, joint: str) -> Iterator[str]:
    return (f"{name}{joint}{number}" if number > 1 else name for number in count(1))


def _first_free(ids: Iterable[str], taken: Container[str]) -> str:
    return next(id for id in ids if fold(id) not in taken)


def _phrasings(language: Language, subject: Subject) -> list[str]:
    """As typed, but for braces, which would capture, and whatever cannot be printed."""
    by_key: dict[str, str] = {}
    for text in subject.phrasings:
        kept = "".join(char if char.isprintable() and char not in "{}" else " " for char in text)
        by_key.setdefault(language.normalise(kept), " ".join(kept.split()))
    return [text for key, text in by_key.items() if key]


def _rule(group: MissGroup, topic: str) -> Tree:
    first = group.first
    verbs = dict.fromkeys(miss.verb for miss in group.misses)
    if first.question:
        rule: Tree = {"answer": topic, "after": first.question.removeprefix(f"{first.owner}.")}
    else:
        rule = {"about" if verb in ("ask", "tell", "answer") else verb: topic for verb in verbs}
    if (priority := max(miss.priority for miss in group.misses)) > 0:
        rule["priority"] = priority
    return rule | {"narrate" if first.owner == NARRATOR else "say": _PLACEHOLDER}


def merged(trees: Iterable[Tree]) -> Tree:
    whole: Tree = {}
    for tree in trees:
        for key, value in tree.items():
            whole[key] = merged([whole.get(key, {}), value]) if isinstance(value, dict) else value
    return whole


def as_yaml(tree: Tree, indent: str = "") -> Iterator[str]:
    for key, value in tree.items():
        if isinstance(value, dict):
            yield f"{indent}{_scalar(key)}:"
            yield from as_yaml(value, f"{indent}  ")
        elif isinstance(value, list):
            yield f"{indent}{_scalar(key)}:"
            yield from (f"{indent}  - {_scalar(item)}" for item in value)
        else:
            yield f"{indent}{_scalar(key)}: {_scalar(value)}"


def _scalar(value: str | int) -> str:
    text = str(value)
    return text if re.fullmatch(r"\w[\w ']*", text) else quote(text)
