"""Plays boberton in a pseudo-terminal and draws the screen as docs/play.svg, for the README.

Needs the `test` extra: .venv-test/bin/python scripts/screenshot.py
"""

import argparse
import os
import sys
import tempfile
from itertools import groupby
from pathlib import Path
from xml.sax.saxutils import escape

import pexpect
import pyte

ROOT = Path(__file__).resolve().parent.parent
TYPED = ["who are you?", "what's your name", "ask bob about himself", "got any wepons?"]
COLUMNS, ROWS = 80, 60
CELL_WIDTH, CELL_HEIGHT, MARGIN = 9, 20, 22
BACKGROUND, TEXT = "#1c1f26", "#d8dee9"
COLOURS = {
    "red": "#ef7a85",
    "green": "#98c379",
    "brown": "#e5c07b",
    "blue": "#6cb6f5",
    "magenta": "#c792ea",
    "cyan": "#5fd0dd",
    "black": "#8b93a3",
}
FONTS = "ui-monospace, 'SF Mono', Menlo, Consolas, 'DejaVu Sans Mono', monospace"


class Screen(pyte.Screen):
    def select_graphic_rendition(self, *codes, **settings):
        """pyte has no faint text, so grey stands in for it."""
        super().select_graphic_rendition(*(90 if code == 2 else code for code in codes), **settings)


def play(saves):
    screen = Screen(COLUMNS, ROWS)
    emulator = pyte.Stream(screen)
    env = {**os.environ, "TERM": "xterm-256color", "NO_COLOR": "", "ASKTTELL_SAVES": saves}
    command = ["-m", "askttell", "play", "--seed", "1", "boberton"]
    size = (ROWS, COLUMNS)
    with pexpect.spawn(sys.executable, command, env=env, dimensions=size, encoding="utf-8") as game:

        def wait_for(prompt):
            while screen.display[screen.cursor.y].rstrip() != prompt or screen.cursor.hidden:
                emulator.feed(game.read_nonblocking(4096, timeout=30))

        for line in TYPED:
            wait_for(">")
            game.send(line)
            wait_for(f"> {line}")
            game.send("\r")
        wait_for(">")
        while "help" not in screen.display[screen.cursor.y + 1]:
            emulator.feed(game.read_nonblocking(4096, timeout=30))
    return screen


def draw(screen):
    used = max(y for y, row in enumerate(screen.display) if row.strip()) + 1
    width, height = COLUMNS * CELL_WIDTH + 2 * MARGIN, used * CELL_HEIGHT + MARGIN
    cursor_x = MARGIN + screen.cursor.x * CELL_WIDTH
    cursor_y = screen.cursor.y * CELL_HEIGHT + 4
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="{FONTS}" font-size="15" role="img">',
        "<title>Bob, asked three times who he is, loses patience</title>",
        f'<rect width="{width}" height="{height}" rx="10" fill="{BACKGROUND}"/>',
        *(run for y in range(used) for run in draw_row(screen, y)),
        f'<rect x="{cursor_x}" y="{cursor_y}" width="{CELL_WIDTH}" height="18" fill="{TEXT}"/>',
        "</svg>",
    ]
    return "\n".join(parts) + "\n"


def draw_row(screen, y):
    """Each run of one style is pinned to its cells, so that any monospace font lines up."""
    cells = [screen.buffer[y][x] for x in range(COLUMNS)]
    column = 0
    for (colour, bold, italic), run in groupby(cells, lambda c: (c.fg, c.bold, c.italics)):
        text = "".join(cell.data for cell in run)
        start, column = column + len(text) - len(text.lstrip()), column + len(text)
        if words := text.strip():
            style = ' font-weight="bold"' * bold + ' font-style="italic"' * italic
            yield (
                f'<text x="{MARGIN + start * CELL_WIDTH}" y="{(y + 1) * CELL_HEIGHT - 2}" '
                f'textLength="{len(words) * CELL_WIDTH}" xml:space="preserve" '
                f'fill="{COLOURS.get(colour.removeprefix("bright"), TEXT)}"{style}>'
                f"{escape(words)}</text>"
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("out", nargs="?", type=Path, default=ROOT / "docs" / "play.svg")
    out = parser.parse_args().out
    with tempfile.TemporaryDirectory() as saves:
        out.write_text(draw(play(saves)), encoding="utf-8")
