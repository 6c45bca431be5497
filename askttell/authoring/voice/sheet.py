"""The recording script as a spreadsheet, and telling an untouched one from an annotated one."""

import contextlib
import csv
import io
import os
from hashlib import sha256
from pathlib import Path

import platformdirs

from askttell.authoring.atomic import write_atomically
from askttell.authoring.voice.recordings import Recordings, has_value, shown
from askttell.loading.files.cells import guarded, sheet_bytes
from askttell.story.problems import Fault
from askttell.story.script import ScriptLine

COLUMNS = ("id", "speaker", "text", "cue", "note", "status")


def as_csv(recordings: Recordings) -> str:
    text = io.StringIO()
    sheet = csv.writer(text)
    sheet.writerow(COLUMNS)
    for line in recordings.lines.values():
        status = status_of(line, recordings)
        cells = (line.id, line.speaker, shown(line.text), line.cue, line.note, status)
        sheet.writerow(cell and guarded(cell) for cell in cells)
    return text.getvalue()


def status_of(line: ScriptLine, recordings: Recordings) -> str:
    """What follows a colon is advice."""
    if has_value(line.text):
        return "has a {value}: it cannot be recorded"
    if line.id in recordings.outdated:
        return "outdated: record it again, or keep it with --accept"
    if recordings.is_untranslated(line):
        original = "plays" if line.id in recordings.playable else "is missing"
        return f"untranslated: the original's recording {original}"
    return "recorded" if line.id in recordings.playable else "missing"


def write_sheet(path: Path, text: str, force: bool = False) -> None:
    """Replaces only a script that is still as it was written, unless `force`."""
    content = sheet_bytes(text)
    if os.path.lexists(path) and not (path.is_file() and (force or _is_spare(path, content))):
        what = f"`{path}` exists, and askttell did not write it here or it has been edited since."
        hint = "Name another file" + (", or add `--force`." if path.is_file() else ".")
        raise Fault("file-exists", what, hint)
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, content)
    with contextlib.suppress(OSError):
        _receipt(content).parent.mkdir(parents=True, exist_ok=True)
        _receipt(content).touch()


def _is_spare(path: Path, wanted: bytes) -> bool:
    old = path.read_bytes()
    return not old or _receipt(old) == _receipt(wanted) or _receipt(old).exists()


def _receipt(content: bytes) -> Path:
    """The columns have no room for a checksum, so an empty file in the cache is named after it."""
    digest = sha256(content.replace(b"\r", b"")).hexdigest()[:24]  # Git may change line endings.
    return platformdirs.user_cache_path("askttell", appauthor=False) / "scripts" / digest
