"""Where typed lines come from. `editor` has the full version; this one suits any terminal."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple, Protocol

from askttell.terminal.piped import read_line
from askttell.terminal.streams import can_redraw
from askttell.terminal.styled_text import StyledText


class Prompt(NamedTuple):
    """What to show and offer while waiting for one line."""

    label: str = "> "
    status: Sequence[Sequence[StyledText]] = ()
    hints: Sequence[str] = ()
    offers: Callable[[str], tuple[int, list[str]]] | None = None
    has_news: Callable[[], bool] | None = None
    """Asked now and then; when true, the wait is broken off."""
    choices: Sequence[str] = ()
    """Lines that Down steps through, as Up does through the history."""


class Keyboard(Protocol):
    def read(self, prompt: Prompt) -> str | None:
        """A line, or None if news broke in. Ctrl-D raises `EOFError`."""


class PlainKeyboard:
    """Leaves editing to the terminal, and sends it no escape codes."""

    def read(self, prompt: Prompt) -> str | None:
        sys.stdout.write(prompt.label)
        sys.stdout.flush()
        line = read_line()
        if line is None:
            raise EOFError
        return line


@contextmanager
def open_keyboard() -> Iterator[Keyboard]:
    if not can_redraw(sys.stdout):
        yield PlainKeyboard()
        return
    from askttell.terminal.editor import Editor

    editor = Editor()
    with editor.holding_keys():
        yield editor
