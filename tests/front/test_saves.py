import errno
import os
import shutil
import zlib
from pathlib import Path

import pytest
from front.driving import FORGE, WHO, askttell, replies, write
from hypothesis import example, given
from hypothesis import strategies as st

from askttell import SaveError, Session, load
from askttell.control.slots import slot_name

STILL = "Bob: Still Bob."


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
    replies(WHO, "save one")
    before = (saves_folder / "forge" / "one.json").read_bytes()
    (saves_folder / "forge" / "autosave.json").write_bytes(before)
    assert replies(WHO, WHO, WHO)[0] == "Bob: I'm Bob"
    assert (saves_folder / "forge" / "autosave.json").read_bytes() == before


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("C++", "C#"),
        ("C", "C++"),
        ("-1", "1"),
        ("day -1", "day 1"),
        ("50%", "$50"),
        ("A*", "A"),
        ("x<1", "x>1"),
        ("🐉 1", "🔥 1"),
        ("z" * 60 + "1", "z" * 60 + "2"),
    ],
)
def test_different_names_are_different_saves(one, other, saves_folder):
    said = replies(
        f"save {one}", WHO, f"save {other}", f"restore {one}", WHO, f"restore {other}", WHO
    )
    assert (said[4], said[6]) == ("Bob: I'm Bob", STILL)
    assert not set("".join(files_in(saves_folder))) & set('<>:"\\|?*')


@pytest.mark.parametrize(
    ("typed", "name"),
    [("Bob's house!", "bob-s-house"), ("v1.2", "v1-2"), ("day #2", "day-2"), ("x & y", "x-y")],
)
def test_case_and_punctuation_are_no_part_of_a_name(typed, name):
    assert replies(f"save {typed}") == [f"Saved as {name}."]


@given(st.text(st.sampled_from("aZ1é -−+#&%_.!~\0🐉"), max_size=70))
@example("_#1")
def test_the_name_that_is_shown_names_the_same_save(typed):
    assert slot_name(slot_name(typed)) == slot_name(typed)


def test_a_save_that_was_stored_without_its_signs_is_found():
    replies(WHO, "save c")
    assert replies("restore C++", WHO) == ["Restored c.", STILL]
    assert replies(WHO, options=["--load", "C++"]) == [STILL]


def test_a_save_too_large_to_restore_is_never_written(monkeypatch):
    replies(WHO, "save one")
    session = Session(load("story.yaml"))
    session.say(WHO)
    monkeypatch.setattr("askttell.state.saves.SAVE_CHARACTERS", len(session.save()))
    assert Session.restore(load("story.yaml"), session.save()).say(WHO).text == STILL
    session.say("ask bob about weather")
    with pytest.raises(SaveError, match="outgrown"):
        session.save()
    said = replies(WHO, "ask bob about weather", "save one", "restore one")
    assert "could not be saved" in said[2]
    assert said[3] == "Restored one."


def test_drafts_that_a_kill_left_are_cleared(saves_folder):
    for name in (".0123456789ab.tmp", ".askttell-0123456789ab.tmp", ".mine.tmp"):
        write(saves_folder / "forge" / name, "{")
        write(f"out/{name}", "{")
    replies(WHO)
    assert os.listdir(saves_folder / "forge") == [".mine.tmp"]
    askttell("schema", "-o", "out/s.json")
    assert sorted(os.listdir("out")) == [".0123456789ab.tmp", ".mine.tmp", "s.json"]


def test_a_save_survives_another_window_clearing_its_draft(saves_folder, monkeypatch):
    def open_another_window(descriptor):
        monkeypatch.setattr(os, "fsync", fsync)
        replies(WHO)

    fsync = os.fsync
    monkeypatch.setattr(os, "fsync", open_another_window)
    assert replies(WHO, "save one", "restore one", WHO)[1:] == [
        "Saved as one.",
        "Restored one.",
        STILL,
    ]


def give_id(heading, path="story.yaml"):
    write(path, FORGE.replace("id: forge\n", f"{heading}\n"))


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("id: forge", "id: smithy\nrenamed:\n  forge: smithy"),
        ("id: The old-Forge_2", "id: smithy\nrenamed:\n  The old-Forge_2: smithy"),
        ("id: con", "id: smithy\nrenamed:\n  con: smithy"),
        ("id: old forge", "id: Old_Forge"),
        ("", "id: forge"),
        pytest.param(
            "id: forge",
            "id: works\nrenamed:\n  forge: smithy\n  smithy: works",
            marks=pytest.mark.xfail(
                reason="`read_save` follows one rename of a story", strict=True
            ),
        ),
    ],
)
def test_saves_follow_a_new_id(before, after):
    give_id(before)
    replies(WHO, "save one")
    give_id(after)
    assert replies("restore one", WHO) == ["Restored one.", STILL]


def test_saves_from_before_the_first_id_follow_a_later_move():
    give_id("", "here/story.yaml")
    replies(WHO, "save one", story="here")
    give_id("id: forge", "here/story.yaml")
    replies("save two", story="here")
    shutil.move("here", "there")
    assert replies("restore one", WHO, story="there")[1] == STILL


def test_a_copy_under_a_new_id_leaves_the_originals_saves_alone():
    replies(WHO, "save one")
    give_id("id: smithy\nrenamed:\n  forge: smithy", "copy/story.yaml")
    assert replies("save one", "restore one", WHO, story="copy")[2] == "Bob: I'm Bob"
    assert replies("restore one", WHO)[1] == STILL


def test_renaming_something_else_claims_no_other_storys_saves():
    give_id("id: coins")
    replies("save one")
    give_id("id: forge\nrenamed:\n  coins: gold")
    assert replies("restore one") == ["There is no save called one."]


def test_folders_keep_the_names_that_they_have_always_had(saves_folder):
    give_id("id: C++ Forge")
    replies("save Con")
    give_id("", "My Tale/story.yaml")
    replies("save one", story="My Tale")
    by_path = zlib.crc32(str(Path("My Tale/story.yaml").resolve()).encode())
    by_id = zlib.crc32(b"c++ forge")
    assert files_in(saves_folder) == [
        f"c-forge-{by_id:08x}/_con.json",
        f"my-tale-{by_path:08x}/one.json",
    ]
