"""Styled text for any stream, with rich's habits of reading meaning into text turned off."""

from typing import TYPE_CHECKING, TextIO

from askttell.story.names import printable
from askttell.terminal.streams import columns, has_colour

if TYPE_CHECKING:
    from rich.console import Console

StyledText = tuple[str, str]
"""Text and its style, in rich's words."""


def console_for(stream: TextIO) -> "Console":
    from rich.console import Console

    return Console(
        file=stream,
        width=columns(stream),
        height=25,
        color_system="standard" if has_colour(stream) else None,
        markup=False,
        emoji=False,
        highlight=False,
    )


def write_row(stream: TextIO, *spans: StyledText) -> None:
    """One unwrapped row, in colour where the stream has it."""
    safe = [(printable(text), style) for text, style in spans]
    if not has_colour(stream):
        stream.write("".join(text for text, _ in safe) + "\n")
        return
    from rich.text import Text

    console_for(stream).print(Text.assemble(*safe), soft_wrap=True)
