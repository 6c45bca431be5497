"""Where a story's saves are on disk, and reading one."""

import contextlib
import json
import os
import re
from pathlib import Path
from typing import Any
from urllib.parse import quote

from askttell.control.slots import plain_name, short_hash
from askttell.loading.bundled import bundled_stories
from askttell.loading.files.decoding import decode
from askttell.state.save_ids import SavedIds
from askttell.story import limits
from askttell.story.model import Story
from askttell.story.problems import SaveError
from askttell.understanding.generate.notices import UnusableFile

SUFFIX = ".json"
FORMER = ".former"
"""Ends an empty file's name, whose stem is a folder that the story's saves used to go to."""

_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]")
_NOT_IN_FILE_NAMES = re.compile(r"[%*<>|]")
_HASH = re.compile(r"-[0-9a-f]{8}\Z")


def save_folders(story: Story) -> list[Path]:
    """The folder to save in, then any that the story had under an earlier `id` or none."""
    root, by_path = _all_saves(), file_name(_name_by_path(story))
    if not story.id:
        return [root / by_path]
    name = plain_name(story.id)
    own = root / file_name(name if name == story.id else _told_apart(name, story.id.casefold()))
    folders = [own, *_folders_of_other_ids(story, own), root / by_path]
    folders += [
        root / file.stem for each in folders for file in files_in(each) if file.suffix == FORMER
    ]
    return [each for each in dict.fromkeys(folders) if each == own or os.path.isdir(each)]


def file_name(name: str) -> str:
    """A name that every system allows."""
    if _WINDOWS_DEVICE.fullmatch(name):
        return f"_{name}"
    return _NOT_IN_FILE_NAMES.sub(lambda sign: quote(sign[0]), name)


def files_in(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except OSError:
        return []


def read_save(path: Path) -> str:
    if path.stat().st_size > 4 * limits.SAVE_CHARACTERS:
        raise UnusableFile("file_too_large", str(path))
    if not path.is_file():
        raise UnusableFile("file_no_save", str(path))
    data = path.read_bytes()
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return decode(data)


def peek(path: Path, *keys: str) -> Any:
    """One value from a save, unchecked; None if it cannot be read."""
    with contextlib.suppress(OSError, SaveError, ValueError, KeyError, TypeError, RecursionError):
        value = json.loads(read_save(path))
        for key in keys:
            value = value[key]
        return value
    return None


def _all_saves() -> Path:
    if chosen := os.environ.get("ASKTTELL_SAVES"):
        return Path(chosen)
    import platformdirs

    return Path(platformdirs.user_data_dir("askttell", appauthor=False), "saves")


def _folders_of_other_ids(story: Story, own: Path) -> list[Path]:
    """`renamed` does not keep an id's exact spelling, so the saves in a likely folder decide."""
    ids = SavedIds(story)
    names = {
        plain_name(id) or "story" for id in (story.id, *story.renamed) if id and ids.is_story(id)
    }
    likely = [
        folder
        for folder in files_in(own.parent)
        if folder != own and names & {folder.name.lstrip("_"), _HASH.sub("", folder.name)}
    ]
    found = [
        folder
        for folder in likely
        if any(
            isinstance(id := peek(file, "story"), str) and ids.is_story(id)
            for file in folder.rglob(f"*{SUFFIX}")
        )
    ]
    return sorted(found, key=os.path.getmtime, reverse=True)


def _name_by_path(story: Story) -> str:
    main = Path(story.at.file).resolve()
    if main.parent in bundled_stories().values():
        return main.parent.name
    name = plain_name(main.parent.name if main.stem == "story" else main.stem)
    return _told_apart(name, str(main))


def _told_apart(name: str, identity: str) -> str:
    return f"{name or 'story'}-{short_hash(identity)}"
