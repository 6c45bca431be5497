"""A story's saved games on disk."""

import os
import re
import zlib
from pathlib import Path

from askttell.authoring.atomic import write_atomically
from askttell.authoring.sitting.slots import slot_name
from askttell.loading.bundled import bundled_stories
from askttell.loading.files.decoding import decode
from askttell.story import limits
from askttell.story.model import Story
from askttell.story.problems import SaveError

_SUFFIX = ".json"
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]")


class SaveFolder:
    """Slots as files. The folder is made only when there is something to keep."""

    def __init__(self, story: Story) -> None:
        self.folder = _all_saves() / _file_name(_folder_name(story))

    def read(self, slot: str) -> str | None:
        path = self._path(slot)
        return read_save(path) if os.path.exists(path) else None

    def write(self, slot: str, save: str) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        write_atomically(self._path(slot), save.encode())

    def names(self) -> list[str]:
        try:
            files = os.listdir(self.folder)
        except OSError:
            return []
        return sorted(slot_name(Path(file).stem) for file in files if file.endswith(_SUFFIX))

    def _path(self, slot: str) -> Path:
        return self.folder / f"{_file_name(slot)}{_SUFFIX}"


def read_save(path: Path) -> str:
    if not path.is_file():
        raise SaveError(f"`{path}` is not a saved game.")
    if path.stat().st_size > 4 * limits.SAVE_CHARACTERS:
        raise SaveError(f"`{path}` is too large to be a saved game.")
    data = path.read_bytes()
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return decode(data)


def _all_saves() -> Path:
    if chosen := os.environ.get("ASKTTELL_SAVES"):
        return Path(chosen)
    import platformdirs

    return Path(platformdirs.user_data_dir("askttell", appauthor=False), "saves")


def _folder_name(story: Story) -> str:
    """By `id`, so that saves follow a story that moves; without one, by where it is."""
    if story.id:
        name = slot_name(story.id)
        return name if name == story.id else _told_apart(name, story.id.casefold())
    main = Path(story.at.file).resolve()
    if main.parent in bundled_stories().values():
        return main.parent.name
    return _told_apart(slot_name(main.parent.name if main.stem == "story" else main.stem), main)


def _told_apart(name: str, identity: str | Path) -> str:
    return f"{name or 'story'}-{zlib.crc32(str(identity).encode(errors='replace')):08x}"


def _file_name(name: str) -> str:
    return f"_{name}" if _WINDOWS_DEVICE.fullmatch(name) else name
