"""Writing a transcript to a file while the game is played."""

import contextlib
import os
import shutil
from collections.abc import Callable
from itertools import count
from pathlib import Path

from askttell.authoring.transcripts.reading import is_transcript
from askttell.authoring.transcripts.writing import story_reference
from askttell.control.controller import PlayController
from askttell.control.notation import SUFFIX
from askttell.control.recorder import Recorder
from askttell.story.problems import Fault
from askttell.understanding.generate.notices import notice, reason_for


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
    """A transcript file. Each turn reaches it before the player sees it."""

    def __init__(self, path: Path, controller: PlayController, warn: Callable[[str], None]) -> None:
        self._path, self._warn, self._story = path, warn, controller.game.story
        self._recorder = Recorder(controller, self._write)
        if not path.parent.exists():
            path.parent.mkdir(parents=True)
        earlier = _set_aside(path) if path.is_file() and path.stat().st_size else None
        self._file = path.open("w", encoding="utf-8", newline="\n")
        if earlier:
            with contextlib.suppress(OSError):
                shutil.copymode(earlier, path)
            warn(notice(self._story, "recording_kept", file=str(earlier)))

    def begin(self, story: Path, save: str | None) -> None:
        """`save` is what the game was restored from; it travels inside the transcript."""
        self._recorder.begin(story_reference(story, self._path), save)

    def close(self) -> None:
        with contextlib.suppress(OSError):  # Anything unwritten has been reported already.
            self._file.close()

    def _write(self, text: str) -> None:
        if self._file.closed:
            return
        try:
            self._file.write(text)
            self._file.flush()
        except OSError as error:
            self.close()
            file, reason = str(self._path), reason_for(self._story, error)
            self._warn(notice(self._story, "recording_stopped", file=file, reason=reason))
