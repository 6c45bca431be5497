"""A story's saved games on disk: those that the player named, and the autosaved ones."""

import contextlib
import os
from itertools import count
from urllib.parse import unquote

from askttell.authoring.atomic import UNMARKED_DRAFTS, remove_drafts, write_atomically
from askttell.control.slots import slot_name
from askttell.story.model import Story
from askttell.terminal.history import AUTOSAVE, PREVIOUS, Entry, History
from askttell.terminal.save_files import (
    FORMER,
    SUFFIX,
    file_name,
    files_in,
    read_save,
    save_folders,
)


class SaveFolder:
    """Slots as files. A name that the player has saved under hides the game's own use of it.

    Former folders are only read, as a copy of the story may still be using them.
    """

    def __init__(self, story: Story) -> None:
        self._folders = self.folder, *_ = save_folders(story)
        self.history = History(self._folders, self._make_folder)
        remove_drafts(self.folder)
        remove_drafts(self.folder, UNMARKED_DRAFTS)
        remove_drafts(self.history.folder)

    def read(self, slot: str) -> str | None:
        for folder in self._folders:
            if os.path.exists(path := folder / _slot_file(slot)):
                return read_save(path)
        if slot == AUTOSAVE:
            return self.history.read(self.history.latest)
        if slot == PREVIOUS:
            return self.history.read(self.history.previous)
        if slot.startswith(AUTOSAVE):
            return self.history.read(lambda: self.games().get(slot))
        return None

    def write(self, slot: str, save: str) -> None:
        self._make_folder()
        write_atomically(self.folder / _slot_file(slot), save.encode())

    def named(self) -> list[str]:
        """The saves that the player has named."""
        files = (file.name for folder in self._folders for file in files_in(folder))
        slots = {file: slot_name(unquote(file.removesuffix(SUFFIX))) for file in files}
        return sorted(
            {
                slot
                for file, slot in slots.items()
                if file.endswith(SUFFIX) and (slot not in (AUTOSAVE, PREVIOUS) or file[0] == "_")
            }
        )

    def games(self) -> dict[str, Entry]:
        """The autosaved games by the names that restore them, latest first."""
        taken, games = set(self.named()), {}
        for entry in reversed(self.history.entries()):
            name, suffixes = f"{AUTOSAVE}-{entry.number}", count(2)
            while name in taken or name in games:
                name = f"{AUTOSAVE}-{entry.number}-{next(suffixes)}"
            games[name] = entry
        return dict(reversed(games.items()))

    def name_of(self, entry: Entry | None) -> str | None:
        games = self.games().items()
        return next((name for name, each in games if entry and each.digest == entry.digest), None)

    def names(self, with_games: bool = True) -> list[str]:
        games = list(self.games()) if with_games else []
        return list(dict.fromkeys([*self.named(), *[PREVIOUS, AUTOSAVE] * bool(games), *games]))

    def _make_folder(self) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        for former in self._folders[1:]:
            with contextlib.suppress(OSError):  # So that they are found after the story moves.
                (self.folder / f"{former.name}{FORMER}").touch()


def _slot_file(slot: str) -> str:
    return f"{'_' * (slot in (AUTOSAVE, PREVIOUS))}{file_name(slot)}{SUFFIX}"
