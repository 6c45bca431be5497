"""Answers of one key each: pressed in a terminal, or one a line from a pipe."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from askttell.story.names import fold, printable
from askttell.terminal.keyboard import Keyboard, PlainKeyboard, Prompt, open_keyboard
from askttell.terminal.streams import can_redraw

_SECONDS_BETWEEN_LOOKS = 0.05


class Keys:
    """Takes a line for each key. Its methods raise `EOFError` when the person leaves."""

    def __init__(self, keyboard: Keyboard) -> None:
        self._keyboard = keyboard
        self._rest = ""

    def key(self) -> str:
        """In lower case, and empty for Enter. What follows it on its line is the next `name`."""
        key, _, self._rest = self._line(Prompt("? ")).partition(" ")
        return key.lower()

    def name(self, label: str, names: Sequence[str]) -> str:
        """Whatever is typed. Tab completes it from any part of one of the names."""

        def offers(typed: str) -> tuple[int, list[str]]:
            fitting = [name for name in names if fold(typed) in fold(name)]
            return len(typed), [n for n in fitting if fold(n).startswith(fold(typed))] or fitting

        rest, self._rest = self._rest.strip(), ""
        hints = ["an id, or words to search for", "Tab completes", "Enter alone goes back"]
        return rest or self._line(Prompt(label, hints=hints, offers=offers))

    def idle(self, until: Callable[[], bool], notice: str) -> None:
        """Lets a person leave during a wait, where Ctrl-C is a key and no signal."""

    def _line(self, prompt: Prompt) -> str:
        line = (self._keyboard.read(prompt) or "").strip()
        if not sys.stdin.isatty():
            print(printable(line))
        return line


class _PressedKeys(Keys):
    def key(self) -> str:
        return self._press("? ", "bold", None)

    def idle(self, until: Callable[[], bool], notice: str) -> None:
        # Other keys are dropped, or they would answer a question that has not been seen.
        while not until():
            if self._press(notice, "", until) == "q":
                raise EOFError

    def _press(self, label: str, style: str, until: Callable[[], bool] | None) -> str:
        import asyncio

        from prompt_toolkit.application import Application
        from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
        from prompt_toolkit.layout import FormattedTextControl, Layout, Window
        from prompt_toolkit.output import create_output
        from prompt_toolkit.output.vt100 import Vt100_Output

        bindings = KeyBindings()

        @bindings.add("<any>")
        def press(event: KeyPressEvent) -> None:
            # An arrow or a paste is no answer.
            if len(event.data) == 1 and (event.data.isprintable() or event.data in "\r\n"):
                event.app.exit(result=event.data.strip().lower())

        for leaving in ("c-c", "c-d", "<sigint>"):
            bindings.add(leaving)(lambda event: event.app.exit(exception=EOFError))
        bindings.add("<bracketed-paste>")(lambda _: None)
        output = create_output(sys.stdout)
        if isinstance(output, Vt100_Output):
            output.enable_cpr = False
        prompt = FormattedTextControl([(style, label), ("[SetCursorPosition]", "")])
        app: Application[str] = Application(
            Layout(Window(prompt, height=1)),
            key_bindings=bindings,
            output=output,
            erase_when_done=True,
        )

        async def watch() -> None:
            while until and not app.is_done:
                if until():
                    app.exit(result="")
                await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)

        def start() -> None:
            app.create_background_task(watch())

        return app.run(pre_run=start)


@contextmanager
def open_keys() -> Iterator[Keys]:
    if sys.stdin.isatty() and can_redraw(sys.stdout):
        with open_keyboard() as keyboard:
            yield _PressedKeys(keyboard)
    else:
        yield Keys(PlainKeyboard())
