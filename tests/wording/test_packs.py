"""What every shipped pack must hold."""

import re

import pytest
from support import ROOT

import askttell
from askttell.understanding.generate.pack_checks import wording_faults
from askttell.understanding.packs import Pack

LANGUAGES = ROOT / "askttell/understanding/languages"
CODES = sorted(file.parent.name for file in LANGUAGES.glob("*/messages.toml"))
COMMANDS = {
    "empty": ["help"],
    "unreadable": ["help"],
    "not_understood": ["topics"],
    "on_the_way": ["again"],
    "not_picked_up": ["take"],
    "one_at_a_time": ["look", "inventory"],
    "help_commands": [
        "topics",
        "recap",
        "look",
        "examine",
        "inventory",
        "wait",
        "again",
        "undo",
        "save",
        "restore",
        "restart",
        "quit",
    ],
    "help_places": ["go", "go", "take", "drop"],
    "story_over": ["undo", "restore", "restart", "quit"],
    "last_game_kept": ["restore"],
    "first_hint": ["help", "topics"],
    "recap_hint": ["recap"],
    "your_games": ["restore"],
    "way_back": ["restore", "restore"],
}
"""What each message names in backticks, in order."""
TALE = """
language: {code}
places: {{yard: {{exits: {{zug: mill}}}}, mill: {{}}}}
things: {{opal: {{at: player}}, topas: {{at: yard}}}}
characters: {{bob: {{}}}}
"""


def texts(code):
    return Pack(code)["messages"] | Pack(code)["terminal"]


@pytest.mark.parametrize("code", CODES)
def test_a_pack_has_every_entry_that_english_has(code):
    for section in ("messages", "terminal", "guesses", "referring", "forms"):
        assert Pack(code)[section].keys() == Pack("en")[section].keys()


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("file", ["grammar.toml", "messages.toml", "pack.toml"])
def test_a_pack_passes_the_checks_of_a_storys_own(code, file):
    own = (LANGUAGES / code / file).read_text(encoding="utf-8")
    assert list(wording_faults(Pack(code, own))) == []


@pytest.mark.parametrize("code", CODES)
def test_each_command_that_a_message_names_is_read_as_that_command(code, tmp_path):
    (tmp_path / "tale.yaml").write_text(TALE.format(code=code))
    story, words = askttell.load(tmp_path / "tale.yaml"), texts(code)

    def verb_of(command, meant):
        objects = {"take": "topas", "drop": "opal", "examine": "opal"}
        objects["go"] = "mill" if " " in command else "zug"
        line = re.sub(r"{\w+}", "x", command)
        line = line if "…" in line else f"{line} …"
        turn = askttell.Session(story).say(line.replace("…", objects.get(meant, "")))
        assert not turn.understood
        return turn.request or turn.verb

    named = {
        key: [each for each in text.split("`")[1::2] if each[0] != "{"]
        for key, text in words.items()
    }
    named = {key: commands for key, commands in named.items() if commands}
    yes, no = named.pop("continue_how")
    assert yes in words["yes"].split(", ") and no in words["no"].split(", ")
    named["hints"] = words["hints"].split(",")[:2]
    named["hints_at_the_end"] = words["hints_at_the_end"].split(",")
    meant = COMMANDS | {"hints": ["help", "topics"], "hints_at_the_end": ["undo", "restart"]}
    read = {key: list(map(verb_of, commands, meant[key])) for key, commands in named.items()}
    assert read == meant


@pytest.mark.parametrize("code", CODES)
def test_each_of_the_engines_own_saves_can_be_asked_for_by_name(code, tmp_path):
    (tmp_path / "tale.yaml").write_text(TALE.format(code=code))
    session, words = askttell.Session(askttell.load(tmp_path / "tale.yaml")), texts(code)
    slots = [name for key, name in words.items() if key.startswith("slot_")]
    restore = words["last_game_kept"].split("`")[1]
    assert [session.say(restore.format(slot=slot)).slot for slot in slots] == slots
