"""Finds a story's files and reads them as one tree."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from askttell.loading.files.decoding import UNREADABLE, read_text
from askttell.loading.files.merging import merge
from askttell.loading.files.yaml_file import read_yaml
from askttell.loading.files.shapes import STORY
from askttell.loading.files.tree import Repeats
from askttell.loading.nodes import Mapping
from askttell.story import limits
from askttell.story.problems import Fault, Position, Report

_MAIN_NAMES = ("story.yaml", "story.yml")
_DROPPING = re.compile(r"[.#~]|__MACOSX$|__pycache__$")


def read_story(path: Path, report: Report) -> Mapping | None:
    """The story at `path`, or None if some file of it makes no tree. Problems go to `report`."""
    try:
        folder, files = _yaml_files(path)
    except Fault as fault:
        report.fault(fault, Position(str(path), 1, 1))
        return None
    story, whole = None, True
    for file in files:
        parts = _read_parts(file, folder, report)
        whole = whole and parts is not None
        for part in parts or ():
            story = merge(story, part, report) if story else part
    if not whole:
        return None
    return story or Mapping(str(files[0]), 1, 1, {})


def story_files(path: Path) -> list[Path]:
    """Every file whose change may change the story."""
    try:
        return _yaml_files(path)[1]
    except Fault:
        return [path]


def _read_parts(file: Path, folder: Path, report: Report) -> list[Mapping] | None:
    try:
        text = report.sources[str(file)] = read_text(file)
    except Fault as fault:
        report.fault(fault, Position(str(file), 1, 1))
        return None
    documents = read_yaml(text, str(file), STORY, Repeats(), report)
    return None if documents is None else [d for d in documents if isinstance(d, Mapping)]


def _yaml_files(path: Path) -> tuple[Path, list[Path]]:
    """The story's folder, and its YAML files in the order in which they are merged."""
    if os.path.isdir(path):
        folder, main = path, _main_file(path)
    elif path.name.lower() in _MAIN_NAMES and os.path.isfile(path):
        folder, main = path.parent, path
    else:
        return path.parent, [path]
    others = [file for file in _files_under(folder) if file != main]
    return folder, [main, *sorted(others, key=lambda file: file.parts)]


def _main_file(folder: Path) -> Path:
    for name in _MAIN_NAMES:
        if os.path.lexists(folder / name):
            return folder / name
    raise Fault("missing-file", f"The folder `{folder}` has no `story.yaml`.", "Add one.")


def _files_under(folder: Path) -> Iterator[Path]:
    count = 0
    for parent, folders, names in os.walk(folder):
        if Path(parent) != folder and any(name.lower() in _MAIN_NAMES for name in names):
            folders.clear()
            continue
        folders[:] = [name for name in folders if not _DROPPING.match(name)]
        for name in names:
            if name.lower().endswith((".yaml", ".yml")) and not _DROPPING.match(name):
                count += 1
                if count > limits.STORY_FILES:
                    raise Fault(UNREADABLE, "Too many files.")
                yield Path(parent, name)
