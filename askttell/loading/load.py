"""From a path to a checked story."""

import copyreg
from dataclasses import fields
from os import PathLike
from pathlib import Path
from typing import Any

from askttell.loading.building import build_story
from askttell.loading.collector import collector_paused
from askttell.loading.files.folder import read_story
from askttell.loading.naming import with_starting_names
from askttell.loading.outline import Outline
from askttell.loading.settings import is_readable_format
from askttell.loading.values import Values
from askttell.story.model import Story
from askttell.story.problems import Report, StoryError


def load(path: str | PathLike[str]) -> Story:
    """Reads a YAML file or a story folder. Raises `StoryError`, which lists every problem."""
    with collector_paused():
        story = _read(Path(path))
    return _made_ready(story)


def _made_ready(story: Story) -> Story:
    if story.understanding == "semantic":
        from askttell.semantic.setup import attach_semantics

        attach_semantics(story)
    return story


def _read(path: Path) -> Story:
    report = Report()
    values = Values(report)
    root = read_story(path, report)
    if root is not None and is_readable_format(values, root.entries):
        story = build_story(Outline(values, root))
        if not report.failed:
            return with_starting_names(story) if story.names else story
    raise StoryError(report.problems)


def _unpickled(data: dict[str, Any]) -> Story:
    return _made_ready(Story(**data))


def _pickled(story: Story) -> tuple[Any, ...]:
    """Only its data: whatever has been derived from it is built again when it is needed."""
    return _unpickled, (
        {each.name: getattr(story, each.name) for each in fields(story) if each.init},
    )


copyreg.pickle(Story, _pickled)
