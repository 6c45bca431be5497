"""From a path to a checked story."""

import gc
from os import PathLike
from pathlib import Path

from askttell.loading.building import build_story
from askttell.loading.files.folder import read_story
from askttell.loading.outline import Outline
from askttell.loading.settings import is_readable_format
from askttell.loading.values import Values
from askttell.story.model import Story
from askttell.story.problems import Report, StoryError


def load(path: str | PathLike[str]) -> Story:
    """Reads a YAML file or a story folder. Raises `StoryError`, which lists every problem."""
    # Loading makes many objects and no garbage; collecting meanwhile would double its time.
    collecting = gc.isenabled()
    gc.disable()
    try:
        story = _read(Path(path))
    finally:
        if collecting:
            gc.enable()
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
