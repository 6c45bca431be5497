"""Writing a transcript while the game is played."""

import contextlib
import json
import os
import shutil
from collections.abc import Callable
from itertools import count
from pathlib import Path

from askttell.authoring.sitting.sitting import Played, Sitting, SlotUse
from askttell.authoring.sitting.writer import COMMANDS, split_command
from askttell.authoring.transcripts.notation import ANY_TEXT, SUFFIX, decision_row, input_row
from askttell.authoring.transcripts.reading import is_transcript
from askttell.authoring.transcripts.writing import header_rows, output_rows, story_reference
from askttell.story.problems import Fault


def check_recordable(path: Path) -> None:
    """A recording may take the name of an earlier transcript, but of no other file."""
    if path.is_file() and path.stat().st_size and not is_transcript(path):
        what = f"`{path}` is not a transcript, and recording would overwrite it."
        raise Fault("not-a-transcript", what, f"Choose another name, such as `play{SUFFIX}`.")


def _set_aside(path: Path) -> Path:
    """Renames an earlier recording, to a name that `askttell test` does not search for.

    A window that is still recording to it goes on doing so under the new name.
    """
    file = Path(os.path.realpath(path)) if path.is_symlink() else path
    file.open("a").close()  # One that is read-only is not to be replaced.
    for number in count(1):
        kept = file.with_name(f"{file.name}.{number}.bak")
        with contextlib.suppress(FileExistsError):
            kept.touch(exist_ok=False)
            break
    try:
        return file.replace(kept)
    except OSError:
        kept.unlink()
        raise


class Recording:
    """Follows a sitting. Each turn reaches the file before the player sees it."""

    def __init__(self, path: Path, sitting: Sitting, warn: Callable[[str], None]) -> None:
        self._path, self._sitting, self._warn = path, sitting, warn
        self._story = sitting.game.story
        self._slots: dict[str, str | None] = {}
        """What a replay will have in its slots; empty text where that is not known."""
        if not path.parent.exists():
            path.parent.mkdir(parents=True)
        earlier = _set_aside(path) if path.is_file() and path.stat().st_size else None
        self._file = path.open("w", encoding="utf-8", newline="\n")
        if earlier:
            with contextlib.suppress(OSError):
                shutil.copymode(earlier, path)
            warn(f"The earlier recording is kept as {earlier}.")

    def begin(self, story: Path, save: str | None) -> None:
        """`save` is what the game was restored from; it travels inside the transcript."""
        game = self._sitting.game
        rows = header_rows(story_reference(story, self._path), game.seed)
        if save is not None:
            rows.append(f"# load: {json.dumps(save)}")
        self._write(rows + output_rows(game.opening))
        self._sitting.followers.append(self._follow)

    def close(self) -> None:
        with contextlib.suppress(OSError):  # Anything unwritten has been reported already.
            self._file.close()

    def _follow(self, played: Played) -> None:
        typed, turn, slot_use, decisions = played
        if typed.from_writer:
            command = COMMANDS.get(split_command(typed.line)[0])
            if not command or not command.changes_the_game:
                return
        rows = [""]
        if self._sitting.game.story is not self._story:
            self._story = self._sitting.game.story
            rows.append("# The story was edited here, so the replies above may have changed.")
        if slot_use:
            rows += self._slot_rows(slot_use, restoring=turn.request == "restore")
        rows += map(decision_row, decisions)
        failed = slot_use and slot_use.failed
        self._write([*rows, input_row(typed), *([ANY_TEXT] if failed else output_rows(turn))])

    def _slot_rows(self, use: SlotUse, restoring: bool) -> list[str]:
        """A save from outside this recording has to travel inside it."""
        known = self._slots.get(use.slot)
        self._slots[use.slot] = "" if use.failed and not restoring else use.save
        if not restoring or known == use.save:
            return []
        return [f"# save {use.slot}: {'none' if use.save is None else json.dumps(use.save)}"]

    def _write(self, rows: list[str]) -> None:
        if self._file.closed:
            return
        try:
            self._file.write("\n".join(rows) + "\n")
            self._file.flush()
        except OSError as error:
            self.close()
            self._warn(f"Recording to {self._path} has stopped. {error.strerror}.")
