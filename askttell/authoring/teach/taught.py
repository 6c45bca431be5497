"""The one file of a story that teaching writes. It is read afresh for each change."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, NoReturn

from askttell.authoring.atomic import write_atomically
from askttell.loading.files.decoding import read_text
from askttell.loading.files.folder import read_story
from askttell.loading.files.merging import items_if_any
from askttell.loading.files.source import quote
from askttell.loading.nodes import Mapping, Node, Scalar, is_blank
from askttell.story.model import Story
from askttell.story.names import fold
from askttell.story.problems import Fault, Report, StoryError

_MARK = "askttell teach"
_HEADING = f"# Written by `{_MARK}`. You may edit the examples, and add comments."
_NOTE = "# To write: "
_QUOTED = r""""(?:[^"\\]|\\.)*"|'(?:[^']|'')*'"""
_COMMENT = re.compile(rf"(?<!\w)(?:{_QUOTED})|(?<!\S)(#.*)")


class Lesson(NamedTuple):
    """An example, as the file holds it."""

    topic: str
    line: str
    after: tuple[str, ...] = ()
    language: str = ""
    """The translation that it is for, if any."""

    @property
    def key(self) -> tuple[str, ...]:
        """Lessons with the same key are about the same line, so only one can be right."""
        return (self.line.casefold(), self.language, *map(fold, self.after))


class TaughtEdit(NamedTuple):
    added: tuple[Lesson, ...] = ()
    removed: tuple[Lesson, ...] = ()
    noted: tuple[str, ...] = ()
    """Lines for which a topic is still to be written."""
    unnoted: tuple[str, ...] = ()

    def reversed(self) -> "TaughtEdit":
        return TaughtEdit(self.removed, self.added, self.unnoted, self.noted)


@dataclass
class _Contents:
    head: list[str] = field(default_factory=lambda: [_HEADING])
    lessons: dict[Lesson, list[str]] = field(default_factory=dict)
    """Each with the writer's comments on it."""
    foot: list[str] = field(default_factory=list)


def tidy(line: str) -> str:
    """A typed line as one row of printable text."""
    return " ".join("".join(c if c.isprintable() else " " for c in line).split())


class TaughtFile:
    """Its methods raise `Fault`, `StoryError` or `OSError` rather than spoil a file."""

    def __init__(self, story: Story) -> None:
        main = Path(story.at.file)
        self._language = story.language if story.is_translated else ""
        is_folder = main.name.lower() in ("story.yaml", "story.yml")
        self.path = main.with_name("taught.yaml" if is_folder else f"{main.stem}.taught.yaml")

    def notes(self) -> list[str]:
        contents = self._read()
        rows = (*contents.head, *sum(contents.lessons.values(), []), *contents.foot)
        return [row.removeprefix(_NOTE) for row in rows if row.startswith(_NOTE)]

    def apply(self, change: TaughtEdit) -> TaughtEdit:
        """Writes it through to the disk. Gives what was really done, which can be reversed."""
        contents = self._read()
        if self._language:
            added = tuple(each._replace(language=self._language) for each in change.added)
            change = change._replace(added=added)
        lessons, keys = contents.lessons, {each.key for each in change.added}
        added = tuple(each for each in dict.fromkeys(change.added) if each not in lessons)
        rivals = (each for each in lessons if each.key in keys and each not in change.added)
        removed = tuple(
            each for each in dict.fromkeys((*change.removed, *rivals)) if each in lessons
        )
        for each in removed:
            contents.foot += lessons.pop(each)
        lessons.update((each, []) for each in added)
        gone = [_NOTE + line for line in change.unnoted]
        contents.foot = [row for row in contents.foot if row not in gone]
        contents.foot += [_NOTE + line for line in change.noted]
        if contents == _Contents():
            self.path.unlink(missing_ok=True)
        else:
            write_atomically(self.path, "".join(f"{row}\n" for row in _rows(contents)).encode())
        return change._replace(added=added, removed=removed)

    def _read(self) -> _Contents:
        text = read_text(self.path) if self.path.exists() else ""
        if not text.strip():
            return _Contents()
        rows = text.split("\n")
        comments = {
            number: found[1].rstrip()
            for number, row in enumerate(rows, start=1)
            for found in _COMMENT.finditer(row)
            if found[1]
        }
        if not any(_MARK in comment for comment in comments.values()):
            self._refuse(f"was not written by `{_MARK}`")
        report = Report()
        root = read_story(self.path, report)
        if root is None or report.failed:
            raise StoryError(report.problems)
        if set(root.entries) - {"examples"}:
            self._refuse("holds more than examples")

        def take(last: int) -> list[str]:
            return [comments.pop(number) for number in list(comments) if number <= last]

        if not root.entries:
            return _Contents(take(len(rows)))
        key, examples = root.entries["examples"]
        contents = _Contents(take(key.line))
        for topic, items in self._entries(examples):
            for item in items_if_any(items):
                contents.lessons.setdefault(self._lesson(topic, item), []).extend(take(item.line))
        contents.foot = take(len(rows))
        return contents

    def _entries(self, node: Node) -> Iterable[tuple[Scalar, Node]]:
        if not isinstance(node, Mapping) and not is_blank(node):
            self._refuse(f"has something that is no example on line {node.line}")
        return node.entries.values() if isinstance(node, Mapping) else ()

    def _lesson(self, topic: Scalar, item: Node) -> Lesson:
        if isinstance(item, Scalar):
            return Lesson(topic.text, item.text)
        parts = {fold(key.text): items_if_any(value) for key, value in self._entries(item)}
        line, after, language = (parts.pop(key, []) for key in ("line", "after", "language"))
        texts = [each.text for each in (*line, *after, *language) if isinstance(each, Scalar)]
        if parts or len(line) != 1 or language[1:] or len(texts) != len(line + after + language):
            self._refuse(f"has something that is no example on line {item.line}")
        code = texts.pop() if language else ""
        return Lesson(topic.text, texts[0], tuple(texts[1:]), code)

    def _refuse(self, why: str) -> NoReturn:
        what = f"`{self.path}` {why}, and teaching would rewrite it."
        raise Fault("file-exists", what, "Give it another name, or move your part to another file.")


def _rows(contents: _Contents) -> Iterator[str]:
    yield from contents.head
    yield "examples:"
    by_topic: dict[str, list[Lesson]] = {}
    for lesson in contents.lessons:
        by_topic.setdefault(fold(lesson.topic), []).append(lesson)
    for lessons in by_topic.values():
        yield f"  {_name(lessons[0].topic)}:"
        for lesson in lessons:
            yield from (f"    {comment}" for comment in contents.lessons[lesson])
            yield f"    - {'line: ' * bool(lesson.after or lesson.language)}{quote(lesson.line)}"
            if lesson.after:
                rules = ", ".join(map(_name, lesson.after))
                yield f"      after: {f'[{rules}]' if lesson.after[1:] else rules}"
            if lesson.language:
                yield f"      language: {lesson.language}"
    yield from ["", *contents.foot] if contents.foot else ()


def _name(id: str) -> str:
    return id if re.fullmatch(r"\w[\w.]*", id) else quote(id)
