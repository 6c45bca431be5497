"""From a path to a checked story."""

from os import PathLike
from pathlib import Path

from askttell.loading.building import build_story
from askttell.loading.collector import collector_paused
from askttell.loading.files.folder import read_story
from askttell.loading.outline import Outline
from askttell.loading.settings import is_readable_format
from askttell.loading.values import Values
from askttell.story.model import Story
from askttell.story.problems import Report, StoryError


def load(path: str | PathLike[str]) -> Story:
    """Reads a YAML file or a story folder. Raises `StoryError`, which lists every problem."""
    with collector_paused():
        story = _read(Path(path))
    if story.understanding == "semantic":
        from askttell.loading.semantic import attach_semantics

        attach_semantics(story)
    return story


def _read(path: Path) -> Story:
    report = Report()
    values = Values(report)
    root = read_story(path, report)
    if root is not None and is_readable_format(values, root.entries):
        story = build_story(Outline(values, root))
        if not report.failed:
            return story
    raise StoryError(report.problems)
