"""What Boberton's transcripts do not show."""

import pytest
from support import STORIES

import askttell

BOBERTON = askttell.load(STORIES / "boberton")


@pytest.mark.parametrize("line", ["help me", "Bob, can you help me?", "what should I do?"])
def test_bob_says_what_he_can_help_with(line):
    assert "bob.Help" in askttell.Session(BOBERTON).say(line).rules
