import errno
import os

import pytest
from front.driving import FORGE, WHO, askttell, replies, write


def files_in(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*.*"))


def test_a_named_save_is_there_in_a_later_game():
    replies(WHO, "save Before Lunch")
    assert replies("restore before lunch", WHO)[1] == "Bob: Still Bob."


def test_save_and_restore_need_no_name():
    assert replies("save", WHO, "restore", WHO)[3] == "Bob: I'm Bob"


def test_load_takes_a_file_or_a_name(saves_folder):
    replies(WHO, "save one")
    for save in (saves_folder / "forge" / "one.json", "one"):
        assert replies(WHO, options=["--load", save]) == ["Bob: Still Bob."]


@pytest.mark.parametrize("save", ["nothing.json", "story.yaml", "."])
def test_loading_what_is_no_save_fails_in_words(save):
    result = askttell("play", "--load", save, "story.yaml")
    assert (result.status, result.out) == (1, "")
    assert "save" in result.err


def test_a_missing_or_damaged_save_leaves_the_game_as_it_was(saves_folder):
    write(saves_folder / "forge" / "bad.json", '{"format": 1, "tru')
    _, missing, damaged, again = replies(WHO, "restore other", "restore bad", WHO)
    assert "other" in missing
    assert "could not" in damaged
    assert again == "Bob: Still Bob."


@pytest.mark.parametrize(
    "name", ["../../out", "/tmp/out", "..\\..\\out", "C:out", "~/out", "con", "é" * 400, "鍵"]
)
def test_no_name_leaves_the_saves_folder(name, saves_folder):
    assert replies(WHO, f"save {name}", "restart", f"restore {name}", WHO)[4] == "Bob: Still Bob."
    (saved,) = files_in(saves_folder)
    assert os.path.dirname(saved) == "forge"
    assert saved != "forge/con.json"


def test_no_story_id_leaves_the_saves_folder(saves_folder):
    write("story.yaml", FORGE.replace("id: forge", "id: ../out"))
    replies("save one")
    (saved,) = files_in(saves_folder)
    assert saved.startswith("out-")


def test_stories_without_ids_keep_their_saves_apart():
    for name in ("a", "b"):
        write(f"{name}/story.yaml", FORGE.replace("id: forge\n", ""))
    replies(WHO, "save one", story="a")
    assert replies("restore one", WHO, story="b")[1] == "Bob: I'm Bob"
    assert replies("restore one", WHO, story="a/story.yaml")[1] == "Bob: Still Bob."


def test_a_full_disk_leaves_the_previous_save_whole(saves_folder, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    replies("save one")
    monkeypatch.setattr(os, "fsync", full)
    _, failed, _, first = replies(WHO, "save one", "restore one", WHO)
    assert "No space left on device" in failed
    assert first == "Bob: I'm Bob"
    assert files_in(saves_folder) == ["forge/one.json"]


def test_play_goes_on_where_nothing_can_be_saved(forge, monkeypatch):
    monkeypatch.setenv("ASKTTELL_SAVES", str(forge / "under a file"))
    failed, who = replies("save", WHO)
    assert "could not be saved" in failed
    assert who == "Bob: I'm Bob"


def test_a_pipe_neither_continues_nor_replaces_the_autosave(saves_folder):
    replies(WHO, "save autosave")
    before = (saves_folder / "forge" / "autosave.json").read_bytes()
    assert replies(WHO, WHO, WHO)[0] == "Bob: I'm Bob"
    assert (saves_folder / "forge" / "autosave.json").read_bytes() == before
