"""Replacing a file so that a kill or a full disk leaves the old one whole."""

import contextlib
import os
import stat
from pathlib import Path


def write_atomically(path: Path, content: bytes) -> None:
    target = Path(os.path.realpath(path))  # A link stays a link.
    draft = target.with_name(f".{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        with contextlib.suppress(FileNotFoundError):
            draft.chmod(stat.S_IMODE(target.stat().st_mode))
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()
