"""Nothing that a player has done is lost."""

import json

import pytest
from playwright.sync_api import expect
from web.tales import FORGE

import askttell
from askttell.authoring.misses.gathering import gather
from askttell.authoring.transcripts.reading import read_transcript
from askttell.cli import main

FILL_STORAGE = """() => {
    for (let size = 2 ** 22, key = 0; size; )
        try { localStorage.setItem(`filler ${key++}`, "x".repeat(size)) } catch { size >>= 1 }
}"""


@pytest.fixture
def forge(page_of):
    return page_of(FORGE)


def test_a_reload_continues_with_the_log_history_and_undo(forge, visit):
    player = visit(forge, "")
    player.say("who are you")
    player.say("leave for good")
    player.tab.reload()
    expect(player.log).to_contain_text("Off you go.")
    player.box.press("ArrowUp")
    expect(player.box).to_have_value("leave for good")
    assert player.say("undo") == "You take back your last turn."
    assert player.say("who are you") == "Bob: I told you already!"
    assert [player.say("undo") for _ in range(3)][1:] == [
        "You take back your last turn.",
        "There is nothing to take back.",
    ]
    assert player.say("who are you") == "Bob: I'm Bob."


def test_two_tabs_play_one_game(forge, visit):
    first, second = visit(forge), visit(forge)
    first.say("who are you")
    expect(second.log).to_contain_text("I'm Bob.")
    assert second.say("who are you") == "Bob: I told you already!"
    second.say("save shared")
    second.say("north")
    expect(first.log).to_contain_text("Mud.")
    expect(first.tab.locator("#scene .place")).to_have_text("Lane")
    assert first.say("restore shared").startswith("Restored shared.")


def test_a_republished_story_continues_and_another_does_not(forge, page_of, visit):
    player = visit(forge)
    player.say("who are you")
    player.say("save mine")
    edited = FORGE.replace("I told you already!", "Again?").replace("The Forge", "The Anvil")
    edited = edited.replace("id: forge", "id: anvil\n    renamed:\n      forge: anvil")
    player = visit(page_of(edited.replace("Name:", "Introduce:")))
    assert player.say("who are you") == "Bob: Again?"
    expect(player.log).to_contain_text("The story has changed")
    assert player.say("restore mine").startswith("Restored mine.")
    other = visit(page_of("boberton"))
    assert other.say("restore mine") == "There is no save called mine."
    expect(other.log).not_to_contain_text("Sparks fly.")


def test_a_game_that_another_replaces_is_set_aside(forge, visit):
    first = visit(forge)
    first.say("who are you")
    first.tab.close()
    player = visit(forge, "?seed=1")
    assert player.say("what is the price") == "Bob: Ten crowns."
    player.say("restore previous")
    assert player.say("who are you") == "Bob: I told you already!"
    player.say("restart")
    player.say("restore previous")
    assert "I told you already!" in player.say("recap")
    player.say("north")
    player.say("save previous")
    player.say("restart")
    player.say("who are you")
    player.say("restart")
    assert "Mud." in player.say("restore previous")


def test_a_damaged_game_gives_way_to_a_new_one(forge, visit):
    player = visit(forge)
    player.say("who are you")
    player.warm()
    damage = 'localStorage[key] = localStorage[key].replaceAll("checksum", "chicksum")'
    player.tab.evaluate(f"for (const key of Object.keys(localStorage)) {damage}")
    player.tab.reload()
    assert player.say("who are you") == "Bob: I'm Bob."
    expect(player.log).to_contain_text("could not be continued")


def test_saves_are_named_and_move_to_and_from_the_terminal(forge, visit, tmp_path):
    tale, player = askttell.load(forge.parent), visit(forge)
    player.say("who are you")
    player.press("Menu")
    player.sheet.get_by_role("textbox").fill("At Bob's")
    player.sheet.get_by_role("textbox").press("Enter")
    assert player.reply() == "Saved as at-bob-s."
    session = askttell.Session.restore(tale, player.download("Export at-bob-s"))
    assert session.say("who are you").text == "Bob: I told you already!"
    session.say("north")
    (tmp_path / "at-bob-s.json").write_text(session.save())
    (tmp_path / "bad.json").write_text(json.dumps({"kind": "shopping list"}))
    player.press("Menu")
    player.tab.locator("[type=file]").set_input_files(tmp_path / "bad.json")
    expect(player.sheet).to_contain_text("not a save at all")
    player.tab.locator("[type=file]").set_input_files(tmp_path / "at-bob-s.json")
    expect(player.log).to_contain_text("Restored at-bob-s-2.")
    assert "Mud." in player.reply()
    player.press("Menu")
    player.press("Delete at-bob-s-2")
    player.press("Delete for good? at-bob-s-2")
    expect(player.sheet).not_to_contain_text("at-bob-s-2")
    player.press("Restore at-bob-s")
    assert "Bob is here." in player.reply()


def test_full_storage_is_reported_and_play_goes_on(forge, visit):
    player = visit(forge)
    player.tab.evaluate(FILL_STORAGE)
    player.say("save one")
    assert player.say("who are you") == "Bob: I'm Bob."
    expect(player.warning).to_contain_text("storage is full")
    expect(player.log).to_contain_text("lasts only until the page is closed")
    player.say("quit")
    expect(player.log).to_contain_text("has not kept your game")
    player.say("restore one")
    assert player.say("who are you") == "Bob: I'm Bob."


def test_nearly_full_storage_keeps_the_game_without_its_text(forge, visit, tmp_path):
    player = visit(forge)
    for _ in range(6):
        player.say("who are you")
    player.tab.evaluate(FILL_STORAGE)
    player.say("north")
    expect(player.warning).to_contain_text("nearly full")
    player.tab.reload()
    assert "Mud." in player.say("look")
    (forge.parent / "tight.transcript").write_text(player.download("Download my playthrough"))
    assert main(["test", str(forge.parent / "tight.transcript")]) == 0


def test_a_playthrough_replays_and_teaches(forge, visit):
    player = visit(forge, "")
    for line in ("who are you", "save one", "do you sell turnips", "/why", "# no\u00a0comment"):
        player.say(line)
    player.tab.reload()
    for line in ("undo", "who are you", "restore one", "examine key", "2", "restore none", "quit"):
        player.say(line)
    file = forge.parent / "friend.transcript"
    file.write_text(player.download("Download my playthrough"), encoding="utf-8")
    assert main(["test", str(file)]) == 0
    transcript = read_transcript(file)
    assert "Bob: I told you already!" in transcript.rows
    heard = gather(transcript, askttell.load(forge.parent))
    assert "do you sell turnips" in [line.miss.line for line in heard if line.miss]


def test_a_bundled_storys_playthrough_replays_anywhere(page_of, visit, tmp_path):
    player = visit(page_of("boberton"), "")
    player.say("who are you")
    (tmp_path / "a.transcript").write_text(player.download("Download my playthrough"), "utf-8")
    assert main(["test", str(tmp_path)]) == 0
