"""Noticing that a story's files were saved."""

import os
import time
from pathlib import Path

from askttell.loading.files.folder import story_files
from askttell.loading.load import load
from askttell.loading.translation.finding import language_files
from askttell.story.model import Story

_SETTLING_SECONDS = 0.05
_SETTLING_TRIES = 20

_Stamp = tuple[int, int, int] | None


class Watch:
    """A story on disk, and how its files stood when it was last read."""

    def __init__(self, path: Path, language: str | None = None) -> None:
        self.path, self._language = path, language
        self._seen: dict[Path, _Stamp] = {}

    def changed(self) -> bool:
        return self._stamps() != self._seen

    def load(self) -> Story:
        """Raises `StoryError`; either way, the present files no longer count as changed."""
        self._seen = self._stamps()
        return load(self.path, self._language)

    def settle(self) -> None:
        """Waits out an editor that empties or removes a file before it writes the new text."""
        for _ in range(_SETTLING_TRIES):
            before = self._stamps()
            time.sleep(_SETTLING_SECONDS)
            if self._stamps() == before:
                return

    def _stamps(self) -> dict[Path, _Stamp]:
        files = story_files(self.path)
        files += language_files(files[0], ".toml").values()
        files += language_files(files[0], ".po").values() if self._language else ()
        return {file: _stamp(file) for file in files}


def _stamp(file: Path) -> _Stamp:
    try:
        status = os.stat(file)
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
