"""Play for a program at the other end of a pipe: plain text, or a line of JSON a turn."""

import json
import sys
from collections.abc import Iterator
from dataclasses import replace

from askttell.control.controller import LONGEST_LINE, PlayController
from askttell.play.turn import Turn
from askttell.terminal.problems import show_problems
from askttell.terminal.writer import as_writer

_READ_AT_ONCE = 16 * LONGEST_LINE


def play_plainly(controller: PlayController, opening: Turn) -> None:
    _show(controller, opening)
    _send("\n>")
    for turn in _turns(controller):
        _send("\n")
        _show(controller, turn)
        if turn.request == "quit":
            break
        _send("\n>")
    _send("\n")


def play_as_json(controller: PlayController, opening: Turn) -> None:
    _send(json.dumps(opening.as_json()) + "\n")
    for turn in _turns(controller):
        _send(json.dumps(turn.as_json()) + "\n")
        if turn.request == "quit":
            break


def read_line() -> str | None:
    """The next line, or None at the end. An endless one is cut short without being held whole."""
    line = rest = sys.stdin.readline(_READ_AT_ONCE)
    while len(rest) == _READ_AT_ONCE and not rest.endswith("\n"):
        rest = sys.stdin.readline(_READ_AT_ONCE)
    return line.removeprefix("\ufeff") if line else None


def _turns(controller: PlayController) -> Iterator[Turn]:
    """One for each input, so news of a reload rides with the next reply."""
    while (line := read_line()) is not None:
        news = controller.catch_up()
        turn = controller.submit(line)
        if news:
            lines, problems = news.lines + turn.lines, news.problems + turn.problems
            turn = replace(turn, lines=lines, problems=problems)
        yield turn


def _show(controller: PlayController, turn: Turn) -> None:
    text = turn.text
    if as_writer(controller):
        text = "\n".join([*map(str, turn.problems), text])
    else:
        show_problems(turn.problems, sys.stderr)
    # A driver takes `>` at the start of a line for the prompt.
    _send(f"\n{text}".replace("\n>", "\n >")[1:])


def _send(text: str) -> None:
    sys.stdout.write(text)
    sys.stdout.flush()
