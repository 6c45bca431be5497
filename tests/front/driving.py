"""Ways to drive the command: in this process, through pipes, and in a pseudo-terminal."""

import io
import json
import os
import subprocess
import sys
import time
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import pexpect
import pyte

from askttell.cli import main

ROOT = Path(__file__).resolve().parents[2]
COMMAND = [sys.executable, "-m", "askttell"]
PATIENCE_SECONDS = 30

FORGE = """\
id: forge
title: The Forge
intro: Sparks fly.
facts:
  gold: 0
  nickname: stranger
topics:
  identity: [who are you]
  weather: []
  luck: []
  old_mine: []
  leaving: []
  sums: []
  murder:
    suggest: gold > 5
characters:
  bob:
    name: Bob
    rules:
      Name:
        ask: identity
        say: I'm Bob
      Again:
        ask: identity
        when: AskedBefore
        say: Still Bob.
      Weather:
        ask: weather
        narrate: He squints at the sky.
        say: Rain by nightfall, I should think, and then a hard frost that will last until the end of the week.
      Rich:
        ask: weather
        when: gold > 10
        say: Lovely day, sir.
      Luck:
        ask: luck
        vary: random
        say: [One., Two., Three., Four., Five., Six., Seven., Eight.]
      Mine:
        ask: old_mine
        say: Flooded.
      Murder:
        ask: murder
        say: Hush.
      Sums:
        ask: sums
        say: "{1 / gold}"
      Leave:
        ask: leaving
        say: Off you go.
        do: end gone
  mary:
    name: Mary
    rules:
      Name:
        ask: identity
        say: Mary, dear.
"""
WHO = "ask bob who are you"


def one_line_story(text):
    """A story in which `ask bob about news` prints this, as narration."""
    quoted = json.dumps(text.replace("{", "{{"), ensure_ascii=False)
    return f"topics: [news]\ncharacters:\n  bob:\n    rules:\n      News:\n        ask: news\n        narrate: {quoted}\n"


def write(name, text):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8", newline="")
    return path


def read(name):
    return Path(name).read_text(encoding="utf-8")


class Result(NamedTuple):
    status: int
    out: str
    err: str


class Typist(io.StringIO):
    """Standard input that gives lines in turn, and calls any function that it finds among them."""

    def __init__(self, steps):
        super().__init__()
        self.steps = iter(steps)

    def readline(self, limit=-1):
        for step in self.steps:
            if isinstance(step, str):
                return f"{step}\n"
            step()
        return ""


def askttell(*arguments, typed=()):
    out, err = io.StringIO(), io.StringIO()
    with redirect_stdout(out), redirect_stderr(err), patch("sys.stdin", Typist(typed)):
        status = main([str(argument) for argument in arguments])
    assert "fault in askttell itself" not in err.getvalue()
    return Result(status, out.getvalue(), err.getvalue())


def replies(*typed, options=(), story="story.yaml"):
    """The output of each input in a piped game."""
    result = askttell("play", *options, story, typed=typed)
    assert result.status == 0, result.err
    return [reply.strip("\n") for reply in result.out.split("\n>")[1:-1]]


def environment(**changes):
    return {**os.environ, "PYTHONPATH": str(ROOT), "PYTHONIOENCODING": "utf-8", **changes}


def start(*arguments, **variables):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen([*COMMAND, *arguments], env=environment(**variables), **pipes)


class Terminal:
    """The real command in a pseudo-terminal, with an emulator to show what a player would see."""

    def __init__(self, *arguments, columns=80, **variables):
        self.screen = pyte.Screen(columns, 80)
        self.sent = b""
        self._emulator = pyte.ByteStream(self.screen)
        env = environment(**{"TERM": "xterm-256color", **variables})
        self.child = pexpect.spawn(
            COMMAND[0], [*COMMAND[1:], *arguments], env=env, dimensions=(80, columns)
        )
        self.child.delaybeforesend = None

    @property
    def rows(self):
        return [row.rstrip() for row in self.screen.display]

    @property
    def text(self):
        return "\n".join(self.rows).strip("\n")

    @property
    def cursor_row(self):
        return self.rows[self.screen.cursor.y]

    def look_of(self, words):
        """The first character of the last place where these words show."""
        y = max(y for y, row in enumerate(self.rows) if words in row)
        return self.screen.buffer[y][self.rows[y].index(words)]

    def until(self, holds):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not holds():
            assert time.monotonic() < deadline and self._read(), f"The screen shows:\n{self.text}"
        return self

    def shows(self, words):
        return self.until(lambda: words in self.text)

    def at_prompt(self, typed=""):
        return self.until(lambda: self.cursor_row == f"> {typed}".rstrip())

    def press(self, keys):
        self.child.send(keys)
        return self

    def say(self, line):
        self.at_prompt().press(line).at_prompt(line)
        return self.press("\r").at_prompt()

    def exit_status(self):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while self._read():
            assert time.monotonic() < deadline, f"Still running:\n{self.text}"
        self.child.close()
        assert b"Traceback" not in self.sent
        return self.child.exitstatus

    def _read(self):
        try:
            data = self.child.read_nonblocking(65536, timeout=0.1)
        except pexpect.TIMEOUT:
            return True
        except pexpect.EOF:
            return False
        self.sent += data
        self._emulator.feed(data)
        return True
