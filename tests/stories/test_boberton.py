"""What Boberton's transcripts do not show."""

import pytest
from support import STORIES

import askttell

BOBERTON = askttell.load(STORIES / "boberton")


@pytest.mark.parametrize("line", ["help me", "Bob, can you help me?", "what should I do?"])
def test_bob_says_what_he_can_help_with(line):
    assert "bob.Help" in askttell.Session(BOBERTON).say(line).rules


def test_the_sword_can_be_bought_by_numbers_alone():
    session = askttell.Session(BOBERTON)
    assert session.say("how much is the sword?").choices[1] == "Throw in the horseshoe"
    assert session.say("2").choices[0] == "Pay 15 crowns"
    assert "That leaves you 0" in session.say("1").text
