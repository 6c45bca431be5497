"""How turns look in a terminal."""

import re
import sys
from collections.abc import Iterator

from rich.text import Text

from askttell.authoring.wrapping import row_spans
from askttell.dialogue.output import CHOICE, HEADING, NARRATION, NOTE, SPEECH, Line
from askttell.play.turn import Turn
from askttell.story.model import Story
from askttell.story.names import printable
from askttell.story.problems import Problem
from askttell.terminal.problems import problem_rows
from askttell.terminal.streams import columns, has_colour, showable
from askttell.terminal.styled_text import console_for, write_row

# Named colours follow the player's own theme. Plain blue comes last, as it is dim on black.
_VOICES = (
    *("cyan", "yellow", "green", "magenta", "bright_blue", "bright_red"),
    *("bright_cyan", "bright_yellow", "bright_green", "bright_magenta", "red", "blue"),
)
_STYLES = {NARRATION: "italic", HEADING: "bold", NOTE: ""}
_READABLE_WIDTH = 78
_HANG = 2
_QUOTED = re.compile(r"`([^`\n]+)`")
_FIRST_COLUMN = re.compile(r" +\S.*?  +(?=\S)")


def voice_of(story: Story, character: str | None) -> str:
    """A speaker's colour, the same in every game of this story."""
    return story.derived(_voices).get(character or "", "default")


def _voices(story: Story) -> dict[str, str]:
    return {id: _VOICES[index % len(_VOICES)] for index, id in enumerate(story.characters)}


class Screen:
    """Writes paragraphs, wrapped to the window as it is at that moment."""

    def __init__(self) -> None:
        self._stream = sys.stdout

    def title(self, title: str, byline: str = "") -> None:
        self.gap()
        self._paragraph(self._text(title, "bold"))
        if byline:
            self.aside(byline)
        self.gap()

    def turn(self, story: Story, turn: Turn) -> None:
        if turn.understood:
            self.aside(f"({turn.understood})")
        for problem in turn.problems:
            self._problem(problem)
        for index, line in enumerate(turn.lines):
            if index and not _belong_together(turn.lines[index - 1], line):
                self.gap()
            self._line(story, line)

    def ending(self, words: str) -> None:
        self.gap()
        self._paragraph(self._text(f"*** {words} ***", "bold"))

    def note(self, words: str, style: str = "") -> None:
        """The game's own words. What they quote in backticks is bold instead, where it can be."""
        parts = _QUOTED.split(words) if has_colour(self._stream) else [words]
        spans = (self._text(part, "bold" * (index % 2)) for index, part in enumerate(parts))
        self._paragraph(Text.assemble(*spans, style=style), tabular=True)

    def aside(self, words: str) -> None:
        self.note(words, "dim")

    def gap(self) -> None:
        self._stream.write("\n")
        self._stream.flush()

    def _problem(self, problem: Problem) -> None:
        for spans in problem_rows(problem):
            # A line of the story stays whole, so that the mark under it points at the right spot.
            if spans[0][0].startswith(" " * 4):
                write_row(self._stream, *spans)
            else:
                self._paragraph(Text.assemble(*(self._text(*span) for span in spans)), hang=_HANG)
        self.gap()

    def _line(self, story: Story, line: Line) -> None:
        if line.kind == SPEECH and line.name is not None:
            name = self._text(f"{line.name}:", f"bold {voice_of(story, line.speaker)}")
            self._paragraph(Text.assemble(name, " ", self._text(line.text)), hang=_HANG)
        elif line.kind == CHOICE:
            number, _, words = line.text.partition(" ")
            mark = self._text(f"{number:>{_HANG + 2}} ", "bold")
            self._paragraph(Text.assemble(mark, self._text(words)), hang=len(mark))
        elif line.kind == NOTE:
            self.note(line.text)
        else:
            self._paragraph(self._text(line.text, _STYLES.get(line.kind, "")))

    def _text(self, words: str, style: str = "") -> Text:
        return Text(showable(printable(words), self._stream).expandtabs(4), style)

    def _paragraph(self, text: Text, hang: int = 0, tabular: bool = False) -> None:
        width = max(8, min(columns(self._stream) - 1, _READABLE_WIDTH))
        rows: list[Text] = []
        for index, row in enumerate(text.split("\n", allow_blank=True)):
            if index and hang:
                row.pad_left(hang)
            rows += self._table_row(row, width) if tabular else self._wrapped(row, width, hang)
        console_for(self._stream).print(Text("\n").join(rows), soft_wrap=True)

    def _table_row(self, row: Text, width: int) -> Iterator[Text]:
        """Wraps within its second column, which goes underneath where the window is narrow."""
        leading, column = _leading_spaces(row), _FIRST_COLUMN.match(row.plain)
        if not column:
            yield from self._wrapped(row, width, leading and leading + _HANG)
        elif column.end() <= width // 3:
            yield from self._wrapped(row, width, column.end())
        else:
            yield from self._wrapped(row[: column.end()], width, leading)
            second = Text.assemble(" " * (leading + _HANG), row[column.end() :])
            yield from self._wrapped(second, width, 0)

    def _wrapped(self, row: Text, width: int, hang: int) -> Iterator[Text]:
        """The first row at full width, and the rest under it, indented by at least `hang`."""
        indent = min(max(hang, _leading_spaces(row)), width // 2)
        for start, end in row_spans(row.plain, width, indent):
            yield Text.assemble(" " * indent if start else "", row[start:end])


def _belong_together(first: Line, second: Line) -> bool:
    same_voice = (first.kind, first.speaker) == (second.kind, second.speaker)
    return first.kind == HEADING or (same_voice and first.kind != NARRATION)


def _leading_spaces(row: Text) -> int:
    return len(row) - len(row.plain.lstrip())
