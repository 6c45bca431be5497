"""Small helpers that let tests read as conversations."""

import tempfile
import textwrap
from pathlib import Path

import pytest

import askttell

ROOT = Path(__file__).parent.parent
STORIES = ROOT / "stories"


def story(text):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "tale.yaml")
        path.write_text(textwrap.dedent(text), encoding="utf-8")
        return askttell.load(path)


def play(text, seed=0, **options):
    return askttell.Session(story(text), seed=seed, **options)


def problems(text):
    with pytest.raises(askttell.StoryError) as caught:
        story(text)
    return caught.value.problems


def error(text):
    """The one problem that stops a story loading."""
    (problem,) = (each for each in problems(text) if each.severity == "error")
    return problem


def replies(session, *lines):
    return [session.say(line).text for line in lines]


def converse(session, script):
    """Plays the `>` lines of a script, and checks that the rest is what comes back."""
    expected = textwrap.dedent(script).strip().splitlines()
    played = []
    for row in expected:
        if row.startswith(">"):
            played += [row, *session.say(row[1:].strip()).text.splitlines()]
    assert played == expected
    return session
