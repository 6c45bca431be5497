"""A story, a save and a transcript in the first formats. Every release must open them unedited."""

from support import ROOT, converse

import askttell
from askttell.cli import main

FOLDER = ROOT / "tests/format_1"


def test_the_story_plays_as_recorded():
    assert main(["test", str(FOLDER / "crossing.transcript")]) == 0


def test_the_save_opens_whole_and_carries_on():
    save = (FOLDER / "save.json").read_text(encoding="utf-8")
    session = askttell.Session.restore(askttell.load(FOLDER / "story"), save)
    assert session.problems == ()
    assert (session.facts["caller"], session.facts["bid"]) == ("Ishmael", 4)
    assert (
        "Nine drowned, Ishmael." in askttell.Session.restore(session.story, save).say("recap").text
    )
    converse(
        session,
        """
        > 2
        Tam: Bold 0.12, warming true, heard true.
        > bye
        You take your leave of Tam.
        Tam turns back.
        Tam is dry.
        Tam: She sleeps.
        """,
    )
    session.say("west")
    session.say("south")
    assert session.say("oda, no").rules == ("oda.Wary",)
