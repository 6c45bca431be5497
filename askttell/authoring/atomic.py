"""Replacing a file so that a kill or a full disk leaves the old one whole."""

import contextlib
import functools
import os
import stat
from pathlib import Path

_RANDOM_PART = "[0-9a-f]" * 12
DRAFTS = f".askttell-{_RANDOM_PART}.tmp"
UNMARKED_DRAFTS = f".{_RANDOM_PART}.tmp"
"""As 0.1.0 named them. Outside a folder of saves, one might be another program's."""


def write_atomically(path: Path, content: bytes) -> None:
    target = Path(os.path.realpath(path))  # A link stays a link.
    _remove_drafts_once(target.parent)
    try:
        while not _replace(target, content):
            pass  # Each other process removes drafts only once, so this ends.
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error


def remove_drafts(folder: Path, pattern: str = DRAFTS) -> None:
    """Deletes temporary files that killed processes left. A live writer just tries again."""
    with contextlib.suppress(OSError):
        for draft in list(folder.glob(pattern)):
            with contextlib.suppress(OSError):
                draft.unlink()


_remove_drafts_once = functools.cache(remove_drafts)


def _replace(target: Path, content: bytes) -> bool:
    """False if another process removed the draft."""
    draft = target.with_name(f".askttell-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        with contextlib.suppress(FileNotFoundError):
            draft.chmod(stat.S_IMODE(target.stat().st_mode))
        try:
            draft.replace(target)
        except FileNotFoundError:
            if draft.exists():
                raise
            return False
        return True
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()
