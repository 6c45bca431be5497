"""Small stories whose lines were once misread, and other lines of the same kinds."""

from pathlib import Path

import pytest

import askttell
from askttell.cli import main

CASES = Path(__file__).parent / "cases"


@pytest.mark.parametrize("case", sorted(CASES.iterdir()), ids=lambda path: path.name)
def test_a_case_plays_as_its_transcript_says(case, capsys):
    assert main(["test", str(case)]) == 0, capsys.readouterr().out


@pytest.mark.parametrize(
    ("line", "topic", "listener"),
    [
        ("have you seen Will", "will", "ida"),
        ("is Will at home?", "will", "ida"),
        ("will you help me", None, "ida"),
        ("yes I will", None, "ida"),
        ("Will, are you there?", None, "will"),
        ("hope is all we have", "hope", "ida"),
    ],
)
def test_a_name_that_is_also_a_word(line, topic, listener):
    session = askttell.Session(askttell.load(CASES / "name_is_a_common_word"))
    session.say("hello ida")
    reading = session.understand(line)
    assert (reading.topic if reading.topic != "yes" else None, reading.listener) == (
        topic,
        listener,
    )
