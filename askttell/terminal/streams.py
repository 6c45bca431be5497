"""Standard streams that take any character, and what kind of screen is behind them."""

import codecs
import contextlib
import errno
import io
import os
import sys
import unicodedata
from typing import TextIO

_STAND_IN = "askttell.stand-in"
_PLAINER = {
    **dict.fromkeys("‘’‚‹›", "'"),
    **dict.fromkeys("“”„«»", '"'),
    **dict.fromkeys("‐‑–−─·•", "-"),
    **dict(zip("øØłŁ█░", "oOlL#.", strict=True)),
    **dict(zip("—→ßæÆœŒ", ["--", "->", "ss", "ae", "AE", "oe", "OE"], strict=True)),
}


def prepare_streams() -> None:
    """Pipes carry UTF-8. A terminal keeps its encoding, with stand-ins for what that lacks."""
    codecs.register_error(_STAND_IN, _stand_in)
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:  # The command was started with this stream closed.
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            with contextlib.suppress(io.UnsupportedOperation):
                stream.reconfigure(
                    encoding=stream.encoding if stream.isatty() else "utf-8",
                    errors="replace" if mode == "r" else _STAND_IN,
                )


def showable(text: str, stream: TextIO) -> str:
    """The text as it will come out of the stream, so that it can be measured."""
    encoding = stream.encoding or "utf-8"
    return text.encode(encoding, stream.errors or "replace").decode(encoding, "replace")


def is_closed_pipe(error: Exception) -> bool:
    """Windows reports one as an invalid argument, as it does a bad path, which has a filename."""
    if sys.platform == "win32" and isinstance(error, OSError) and error.errno == errno.EINVAL:
        return error.filename is None
    return isinstance(error, BrokenPipeError)


def abandon_output() -> None:
    """After a closed pipe or window, keeps Python's own last flush from complaining."""
    with contextlib.suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def can_redraw(stream: TextIO) -> bool:
    return stream.isatty() and os.environ.get("TERM", "").lower() not in ("dumb", "unknown")


def has_colour(stream: TextIO) -> bool:
    return can_redraw(stream) and not os.environ.get("NO_COLOR")


def columns(stream: TextIO) -> int:
    """The window's width now; 80 where it has none."""
    try:
        return os.get_terminal_size(stream.fileno()).columns or 80
    except (OSError, ValueError):
        return 80


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(map(_plainer, error.object[error.start : error.end])), error.end


def _plainer(character: str) -> str:
    if unicodedata.combining(character):
        return ""
    bare = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
    return _PLAINER.get(character) or bare or "?"
