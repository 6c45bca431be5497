"""The autosaved games of one story, shared by every window that plays it.

Windows need no lock, as none writes over a file of the history. Each writes a new one, named for
its contents, and then removes the one that it went on from. A race or a kill can therefore leave
a game twice, but cannot lose one.
"""

import contextlib
import os
import re
import threading
import time
from collections.abc import Callable, Container
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from askttell.authoring.atomic import write_atomically
from askttell.story.problems import SaveError
from askttell.terminal.save_files import SUFFIX, files_in, peek, read_save

AUTOSAVE, PREVIOUS = "autosave", "previous"
LATEST_KEPT, LONGEST_KEPT = 20, 10

_FOLDER = "history"
_FILE = re.compile(rf"(\d+)-(\d+)-(\d+)-(\d+)-([0-9a-f]+){re.escape(SUFFIX)}")


class Entry(NamedTuple):
    """One game. All but `path` is in the file's name, so listing reads no save."""

    order: int
    """Milliseconds since 1970, made to rise even if the clock does not."""
    number: int
    turn: int
    played: int
    """Turns played since it was begun, or restored from a named save."""
    digest: str
    path: Path


class History:
    """One window's view. `folders` are the story's own and then its former ones."""

    def __init__(self, folders: list[Path], make_folder: Callable[[], None]) -> None:
        self.folder = folders[0] / _FOLDER
        self.current: Entry | None = None
        """The game in this window, once it has been kept."""
        self.is_playing = False
        """False in a pipe, which reads the history but adds nothing to it."""
        self._folders, self._make_folder = folders, make_folder
        self._copy = folders[0] / f"{AUTOSAVE}{SUFFIX}"
        self._left: list[str] = []
        self._outgrown: set[str] = set()
        """Games outside the history's folder that this window has played on from."""
        self._save = ""
        self._played_here = 0
        self._lock = threading.RLock()  # A long game is written by another thread.

    def entries(self) -> list[Entry]:
        """Latest first."""
        with self._lock:
            found = {entry.digest: entry for entry in reversed(_entries_in(self.folder))}
            outside = [entry for each in self._folders[1:] for entry in _entries_in(each / _FOLDER)]
            outside += [entry for each in self._folders for entry in _loose_entries(each, found)]
            for entry in outside:
                if entry.digest not in self._outgrown:
                    found.setdefault(entry.digest, entry)
            return sorted(found.values(), reverse=True)

    def latest(self) -> Entry | None:
        return next(iter(self.entries()), None)

    def previous(self) -> Entry | None:
        """The game that this window left last, or else the latest that it is not playing."""
        with self._lock:
            others = {entry.digest: entry for entry in self.entries()[not self.is_playing :]}
            others.pop(self.current.digest if self.current else "", None)
            digests = (*reversed(self._left), *others)
            return next((others[digest] for digest in digests if digest in others), None)

    def read(self, choose: Callable[[], Entry | None]) -> str | None:
        """Chooses again if another window plays on just then."""
        with self._lock:
            while entry := choose():
                with contextlib.suppress(FileNotFoundError):
                    return read_save(entry.path)
                if entry == choose():
                    break
            return None

    def begin(self, save: str | None) -> None:
        """Turns to a new game, or to a restored one, which may be in the history already."""
        with self._lock:
            if self.current:
                self._left.append(self.current.digest)
            self.is_playing, self._save, self._played_here = True, save or "", 0
            digest = _digest(self._save)
            entries = self.entries() if save else ()
            self.current = next((entry for entry in entries if entry.digest == digest), None)

    def keep(self, save: str, turn: int, played: int) -> None:
        """Makes this the latest game, in place of what it was `played` turns ago."""
        with self._lock:
            self._make_folder()
            self.folder.mkdir(exist_ok=True)
            entries = _entries_in(self.folder)
            if not self._played_here or self.current not in entries:
                self._adopt_copy()
                entries = self.entries()
            last = self.current
            same = [
                each
                for each in entries
                if last and (each.number, each.digest) == (last.number, last.digest)
            ]
            entry = self._write(
                save.encode(),
                max([time.time_ns() // 10**6, *(each.order + 1 for each in entries)]),
                same[0].number if same else _next_number(entries),
                turn,
                played + (same[0].played if same else self._played_here),
                _digest(save),
            )
            if last and last.path.parent != self.folder:
                self._outgrown.add(last.digest)
            self.current, self._save = entry, save
            self._played_here += played
            with contextlib.suppress(OSError):  # The game is safe without it.
                write_atomically(self._copy, save.encode())
            self._prune(same)

    def keep_if_gone(self) -> None:
        """Another window may have played on from this game. It goes back in its old order."""
        with self._lock:
            entries, last = self.entries(), self.current
            if last and all(entry.digest != last.digest for entry in entries):
                self.folder.mkdir(parents=True, exist_ok=True)
                number, played = _next_number(entries), max(1, self._played_here)
                self.current = self._write(
                    self._save.encode(), last.order, number, last.turn, played, last.digest
                )

    def _write(
        self, save: bytes, order: int, number: int, turn: int, played: int, digest: str
    ) -> Entry:
        path = self.folder / f"{order}-{number}-{turn}-{played}-{digest}{SUFFIX}"
        write_atomically(path, save)
        return Entry(order, number, turn, played, digest, path)

    def _adopt_copy(self) -> None:
        """`autosave.json` only repeats the latest game, unless something else wrote it."""
        for entry in self.entries():
            if entry.path == self._copy and entry.digest:
                self._write(self._copy.read_bytes(), *entry[:-1])

    def _prune(self, replaced: list[Entry]) -> None:
        """Long games outlast short ones, so that trying things from a save pushes none out."""
        entries = _entries_in(self.folder)
        kept = [each for each in entries if each not in replaced]
        # A game that was restored and never played is still in the save that it came from.
        for spare in [each for each in kept if not each.played][1:]:
            kept.remove(spare)
        older = sorted(kept[LATEST_KEPT:], key=lambda each: each.played, reverse=True)
        for entry in set(entries) - {*kept[:LATEST_KEPT], *older[:LONGEST_KEPT]}:
            with contextlib.suppress(OSError):
                entry.path.unlink()


def _entries_in(folder: Path) -> list[Entry]:
    names = ((_FILE.fullmatch(file.name), file) for file in files_in(folder))
    entries = (
        Entry(int(name[1]), int(name[2]), int(name[3]), int(name[4]), name[5], file)
        for name, file in names
        if name
    )
    return sorted(entries, reverse=True)


def _loose_entries(folder: Path, known: Container[str]) -> list[Entry]:
    """`previous.json` and `autosave.json`, which are all the history that 0.1.0 kept."""
    entries = []
    for number, slot in enumerate((PREVIOUS, AUTOSAVE), start=1):
        path = folder / f"{slot}{SUFFIX}"
        try:
            written = max(1, os.stat(path).st_mtime_ns // 10**6)
        except OSError:
            continue
        try:
            digest = _digest(read_save(path))
        except (OSError, SaveError):
            digest = ""  # Still listed, so that opening it gives the reason.
        if digest not in known:
            turn = peek(path, "now", "turn")
            turn = max(0, turn) if type(turn) is int else 0
            order = written if slot == AUTOSAVE else 0
            entries.append(Entry(order, number, turn, max(1, turn), digest, path))
    return entries


def _next_number(entries: list[Entry]) -> int:
    return max((entry.number for entry in entries), default=0) + 1


def _digest(save: str) -> str:
    return sha256(save.encode(errors="replace")).hexdigest()[:16]
