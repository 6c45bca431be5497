"""Which files make up a story."""

import os
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath
from typing import NamedTuple, NoReturn

from askttell.loading.files.decoding import MISSING, cannot_read
from askttell.story import limits
from askttell.story.problems import Fault

_MAIN_NAMES = ("story.yaml", "story.yml")
# Hidden files, editors' locks and backups, and what tools unpack beside a story.
_NO_PART = re.compile(r"[.#~]|(?:__MACOSX|__pycache__|node_modules|site-packages)$")


class StoryFiles(NamedTuple):
    folder: Path
    """Nothing outside it may be read, but for a file that the user named."""
    files: list[Path]
    """The YAML files, in the order in which they are merged."""
    links: list[Path]
    """Links to folders of YAML files, which are not followed."""


def find_files(path: Path) -> StoryFiles:
    """A file called `story.yaml` stands for its folder; any other is a story by itself."""
    if os.path.isdir(path):
        folder, main = path, _main_file(path)
    elif path.name.lower() in _MAIN_NAMES and os.path.isfile(path):
        folder, main = path.parent, path
    else:
        taught = path.parent / f"{path.stem}.taught.yaml"  # What `askttell teach` writes.
        return StoryFiles(path.parent, [path, *[taught] * os.path.isfile(taught)], [])
    found = StoryFiles(folder, [], [])
    for part in _parts(folder):
        if os.path.isdir(part):
            found.links.append(part)
        elif part.parent != folder or not _same_file(part, main):
            found.files.append(part)
        if len(found.files) >= limits.STORY_FILES:
            what = f"`{folder}` holds more than the limit of {limits.STORY_FILES:,} YAML files."
            raise Fault("too-big", what, "Give the story a folder of its own.")
    found.files.sort(key=lambda file: [_composed(name) for name in file.parts])
    found.files.insert(0, main)
    return found


def other_files(main: Path) -> list[Path]:
    """What lies among the YAML files of a story that is a folder."""
    if main.name.lower() not in _MAIN_NAMES:
        return []
    files = (Path(parent, name) for parent, _, names in _walk(main.parent) for name in names)
    return sorted(file for file in files if not _is_yaml(file.name))


def check_inside(path: Path, folder: Path) -> None:
    if not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder)):
        _refuse_outside(str(path))


def named_file(name: str, beside: Path, folder: Path) -> Path:
    """The file that a story names, however its system spells slashes and accents."""
    written = PureWindowsPath(name)
    if written.anchor:
        _refuse_outside(name)
    path = beside
    for part in written.parts:
        if part == ".." and path != folder and path.name not in ("", ".."):
            path = path.parent
        else:
            path /= part if os.path.lexists(path / part) else _as_on_disk(part, path)
        check_inside(path, folder)
    return path


def _refuse_outside(name: str) -> NoReturn:
    what = f"`{name}` leads outside the story's folder, and a story may read nothing there."
    raise Fault("outside-folder", what, "Put the file itself in the story's folder.")


def _as_on_disk(name: str, folder: Path) -> str:
    try:
        return next((each for each in os.listdir(folder) if _composed(each) == name), name)
    except OSError:
        return name


def _composed(name: str) -> str:
    return unicodedata.normalize("NFC", name)


def _same_file(one: Path, other: Path) -> bool:
    """Some systems ignore the case of names."""
    if one == other or one.name.lower() != other.name.lower():
        return one == other
    return os.path.exists(one) and os.path.exists(other) and one.samefile(other)


def _main_file(folder: Path) -> Path:
    try:
        names = sorted(name for name in os.listdir(folder) if not _NO_PART.match(name))
    except OSError as error:
        raise cannot_read(folder, error) from None
    for main in _MAIN_NAMES:
        if spellings := [name for name in names if name.lower() == main]:
            return folder / (main if main in spellings else spellings[0])
    hint = "A story's folder starts with that file."
    if near := next((name for name in names if _is_yaml(name) or "story.y" in name.lower()), None):
        hint = f"Rename `{near}` to that, or name the file itself: `{folder / near}`."
    raise Fault(MISSING, f"The folder `{folder}` has no `story.yaml`.", hint)


def _walk(folder: Path) -> Iterator[tuple[str, list[str], list[str]]]:
    """As `os.walk`, without what is no part of this story."""

    def refuse(error: OSError) -> None:
        raise cannot_read(Path(error.filename), error)

    for parent, folders, names in os.walk(folder, onerror=refuse):
        if Path(parent) != folder and any(name.lower() in _MAIN_NAMES for name in names):
            folders.clear()
            continue
        folders[:] = [name for name in folders if not _NO_PART.match(name)]
        yield parent, folders, [name for name in names if not _NO_PART.match(name)]


def _parts(folder: Path) -> Iterator[Path]:
    for parent, folders, names in _walk(folder):
        yield from (Path(parent, name) for name in names if _is_yaml(name))
        links = (Path(parent, name) for name in folders if os.path.islink(Path(parent, name)))
        yield from (link for link in links if _hides_parts(link, folder))


def _hides_parts(link: Path, folder: Path) -> bool:
    leads_out = not Path(os.path.realpath(link)).is_relative_to(os.path.realpath(folder))
    return leads_out and any(_is_yaml(file.name) for file in link.glob("*"))


def _is_yaml(name: str) -> bool:
    return name.lower().endswith((".yaml", ".yml")) and not _NO_PART.match(name)
