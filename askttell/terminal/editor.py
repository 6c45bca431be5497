"""The prompt: line editing, history, completion and a toolbar, on prompt_toolkit.

The toolbar sits right under the line being typed. `PromptSession` would pin it to the window's
foot, which needs the terminal to report its cursor, and not every terminal does.
"""

import asyncio
import sys
from collections import deque
from collections.abc import Iterator
from contextlib import AbstractContextManager

from prompt_toolkit.application import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition, has_completions, is_done, is_searching
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import ConditionalContainer, HSplit, Layout, VerticalAlign, Window
from prompt_toolkit.layout.controls import BufferControl, FormattedTextControl
from prompt_toolkit.layout.menus import MultiColumnCompletionsMenu
from prompt_toolkit.layout.processors import BeforeInput
from prompt_toolkit.output import ColorDepth, create_output
from prompt_toolkit.output.vt100 import Vt100_Output
from prompt_toolkit.styles import Style
from prompt_toolkit.utils import get_cwidth
from prompt_toolkit.widgets import SearchToolbar

from askttell.story.names import printable
from askttell.terminal.keyboard import Prompt
from askttell.terminal.streams import columns, has_colour, showable

_SECONDS_BETWEEN_LOOKS = 0.2
_STYLE_WORDS = {"bold": "bold", "dim": "ansibrightblack"}
_STYLE = {
    "completion-menu": "bg:default fg:default",
    "completion-menu.completion.current": "bg:default fg:default reverse",
    "search-toolbar": "nobold",
}


class Editor(Completer):
    def __init__(self) -> None:
        self._prompt = Prompt()
        self._draft = Document()
        self._pick = 0
        self._pasted: deque[str] = deque()
        self._history = InMemoryHistory()
        self._buffer = Buffer(completer=self, multiline=False, accept_handler=self._accept)
        output = create_output(sys.stdout)
        if isinstance(output, Vt100_Output):
            output.enable_cpr = False
        self._app: Application[str | None] = Application(
            layout=self._layout(),
            key_bindings=self._keys(),
            style=Style.from_dict(_STYLE),
            output=output,
            color_depth=ColorDepth.ANSI_COLORS_ONLY
            if has_colour(sys.stdout)
            else ColorDepth.MONOCHROME,
        )

    def holding_keys(self) -> AbstractContextManager[None]:
        """Keys pressed between two prompts wait for the next, neither echoed nor lost."""
        return self._app.input.raw_mode()

    def read(self, prompt: Prompt) -> str | None:
        self._prompt, self._pick = prompt, 0
        if self._pasted:
            line = self._pasted.popleft()
            print(f"{prompt.label}{printable(line)}")
            return line
        self._app.erase_when_done = False
        # The answer to a menu is not worth calling back.
        self._buffer.history = self._history if prompt.offers else InMemoryHistory()
        self._buffer.reset(self._draft)
        self._draft = Document()
        return self._app.run(pre_run=self._look_out_for_news)

    def get_completions(self, document: Document, _: CompleteEvent) -> Iterator[Completion]:
        if self._prompt.offers:
            replaced, offers = self._prompt.offers(document.text_before_cursor)
            # A lone offer is finished, so the next word can follow at once.
            ending = " " if len(offers) == 1 else ""
            for offer in map(printable, offers):
                yield Completion(offer + ending, -replaced, display=offer)

    def _accept(self, buffer: Buffer) -> bool:
        self._app.exit(result=buffer.text)
        return True

    def _look_out_for_news(self) -> None:
        has_news = self._prompt.has_news

        async def look() -> None:
            while has_news and not self._app.is_done:
                if has_news():
                    self._draft = self._buffer.document
                    self._app.erase_when_done = True
                    self._app.exit(result=None)
                await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)

        self._app.create_background_task(look())

    def _layout(self) -> Layout:
        search = SearchToolbar(ignore_case=True)
        typing = BufferControl(
            self._buffer,
            input_processors=[BeforeInput(lambda: [("bold", self._prompt.label)])],
            search_buffer_control=search.control,
            preview_search=True,
        )
        toolbar = Window(FormattedTextControl(self._toolbar), dont_extend_height=True)
        choices = Window(
            FormattedTextControl(self._choices), wrap_lines=True, dont_extend_height=True
        )
        is_picking = Condition(lambda: bool(self._picked()))
        rows = [
            Window(typing, wrap_lines=True, dont_extend_height=True),
            ConditionalContainer(choices, is_picking & ~is_done),
            ConditionalContainer(toolbar, ~is_done & ~is_searching),
        ]
        menu = MultiColumnCompletionsMenu(min_rows=1, show_meta=False)
        return Layout(HSplit([*rows, search, menu], align=VerticalAlign.TOP))

    def _picked(self) -> int:
        """The number of the choice that the arrows have put on the line; 0 once it is edited."""
        is_as_put = self._pick and self._buffer.text == self._prompt.choices[self._pick - 1]
        return self._pick if is_as_put else 0

    def _choices(self) -> StyleAndTextTuples:
        rows: StyleAndTextTuples = []
        for number, choice in enumerate(self._prompt.choices, 1):
            # The mark scrolls a long list to the one that is picked.
            style = "reverse [SetCursorPosition]" if number == self._picked() else ""
            rows += [("", "\n  " if rows else "  "), (style, showable(choice, sys.stdout))]
        return rows

    def _toolbar(self) -> StyleAndTextTuples:
        """The status, on as many rows as it needs, then as many hints as fit beside it."""
        width = room = min(columns(sys.stdout), 80) - 3
        spans = [("  ", "")]
        hints = [[(hint, "dim")] for hint in self._prompt.hints]
        for at, part in enumerate([*self._prompt.status, *hints]):
            size, gap = sum(get_cwidth(text) for text, _ in part), " · " * bool(at)
            if at and size + len(gap) > room:
                if at >= len(self._prompt.status):
                    break
                room, gap = width + 3, "\n  "
            spans += [(gap, "dim"), *part]
            room -= size + len(gap)
        return [(_style(style), showable(printable(text), sys.stdout)) for text, style in spans]

    def _keys(self) -> KeyBindings:
        keys = KeyBindings()
        buffer = self._buffer

        @keys.add("c-c", filter=~is_searching)
        @keys.add("<sigint>")
        def clear_or_leave(event: KeyPressEvent) -> None:
            if buffer.text:
                buffer.cancel_completion()
                buffer.text = ""
            else:
                event.app.exit(exception=EOFError)

        @keys.add("c-d", filter=~is_searching)
        def delete_or_leave(event: KeyPressEvent) -> None:
            if buffer.text:
                buffer.delete()
            else:
                event.app.exit(exception=EOFError)

        @Condition
        def can_pick() -> bool:
            return bool(self._prompt.choices) and (not buffer.text or bool(self._picked()))

        def pick(number: int) -> None:
            self._pick = number
            buffer.document = Document(self._prompt.choices[number - 1] if number else "")

        @keys.add("down", filter=can_pick & ~is_searching & ~has_completions)
        def next_choice(event: KeyPressEvent) -> None:
            pick(self._picked() % len(self._prompt.choices) + 1)

        @keys.add("up", filter=Condition(lambda: bool(self._picked())) & ~is_searching)
        def earlier_choice(event: KeyPressEvent) -> None:
            """Above the first is the empty line, and above that the history."""
            pick(self._picked() - 1)

        @keys.add("c-z")
        def suspend(event: KeyPressEvent) -> None:
            event.app.suspend_to_background()

        @keys.add("<bracketed-paste>", filter=~is_searching)
        def paste(event: KeyPressEvent) -> None:
            """Plays each whole line of a pasted walkthrough, and leaves the last to be edited."""
            first, *others = event.data.replace("\r\n", "\n").replace("\r", "\n").split("\n")
            buffer.insert_text(first)
            if others:
                self._draft = Document(others.pop())
                self._pasted.extend(filter(str.strip, others))
                buffer.validate_and_handle()

        return keys


def _style(rich_style: str) -> str:
    """rich's words for a style, in prompt_toolkit's."""
    words = rich_style.replace("bright_", "bright").split()
    return " ".join(_STYLE_WORDS.get(word, f"ansi{word}") for word in words)
