"""A row that shows how long work is getting on."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from askttell.story.names import printable
from askttell.terminal.streams import can_redraw, columns

_BAR = 20
_SECONDS_BETWEEN_DRAWS = 0.1
_SECONDS_BETWEEN_ROWS = 5.0


@contextmanager
def progress() -> Iterator[Callable[[float, str], None]]:
    """Gives `report(share_done, words)`, cheap enough to call at every step.

    A terminal gets a bar that is wiped at the end; a log gets a plain row now and then. Both go
    to standard error, so that results can be piped.
    """
    stream = sys.stderr
    redraws = can_redraw(stream)
    pause = _SECONDS_BETWEEN_DRAWS if redraws else _SECONDS_BETWEEN_ROWS
    due = time.monotonic() + (0 if redraws else pause)

    def report(share_done: float, words: str) -> None:
        nonlocal due
        if time.monotonic() < due:
            return
        due = time.monotonic() + pause
        words = printable(" ".join(words.split()))
        if redraws:
            width = columns(stream) - 1
            size = min(_BAR, width // 4)
            bar = ("█" * round(size * min(share_done, 1))).ljust(size, "░")
            stream.write("\r" + f"{bar} {words}"[:width].ljust(width))
        else:
            stream.write(f"{words}\n")
        stream.flush()

    try:
        yield report
    finally:
        if redraws:
            stream.write("\r" + " " * (columns(stream) - 1) + "\r")
            stream.flush()
