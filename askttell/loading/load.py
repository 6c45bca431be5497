"""From a path to a checked story."""

import copyreg
from contextlib import suppress
from dataclasses import fields
from os import PathLike
from pathlib import Path
from typing import Any

from askttell.loading.building import build_story
from askttell.loading.files.folder import read_story
from askttell.loading.headings import with_headings
from askttell.loading.naming import with_starting_names
from askttell.loading.outline import Outline
from askttell.loading.settings import is_readable_format
from askttell.loading.translation.languages import read_languages
from askttell.loading.translation.translator import VALUE, Translator
from askttell.loading.values import Values
from askttell.story.collector import collector_paused
from askttell.story.model import Story
from askttell.story.problems import Report, StoryError


def load(path: str | PathLike[str], language: str | None = None) -> Story:
    """Reads a YAML file or a story folder. Raises `StoryError`, which lists every problem.

    `language` is the code of one of its translations.
    """
    with collector_paused():
        story, _ = _read(Path(path), language)
    return _made_ready(story)


def load_to_translate(path: Path, code: str) -> tuple[Story, Translator | None]:
    """The story untranslated, and all that a translation would be asked for."""
    story, translator = _read(path, code, is_new=True)
    # A translated text may show a fact that none of the story's own does.
    with suppress(StoryError):
        if translator and (present := _read(path, code)[1]):
            translator.wanted |= {
                k: w
                for k, w in present.wanted.items()
                if k[0] == VALUE and k not in translator.wanted
            }
    return story, translator


def _made_ready(story: Story) -> Story:
    if story.understanding == "semantic":
        from askttell.semantic.setup import attach_semantics

        attach_semantics(story)
    return story


def _read(
    path: Path, language: str | None, is_new: bool = False
) -> tuple[Story, Translator | None]:
    report = Report()
    values = Values(report)
    root = read_story(path, report)
    is_readable = root is not None and is_readable_format(values, root.entries)
    if root and is_readable and (languages := read_languages(values, root, language, is_new)):
        story = build_story(Outline(values, root, languages))
        if not report.failed:
            story = with_headings(story)
            return with_starting_names(story) if story.names else story, languages.translator
    raise StoryError(report.problems)


def _unpickled(data: dict[str, Any]) -> Story:
    return _made_ready(Story(**data))


def _pickled(story: Story) -> tuple[Any, ...]:
    """Only its data: whatever has been derived from it is built again when it is needed."""
    return _unpickled, (
        {each.name: getattr(story, each.name) for each in fields(story) if each.init},
    )


copyreg.pickle(Story, _pickled)
