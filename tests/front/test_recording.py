import os
from pathlib import Path

import pytest
from front.driving import FORGE, WHO, askttell, one_line_story, read, replies, write
from hypothesis import given, settings
from hypothesis import strategies as st

RECORD = ["--record", "play.transcript"]


def record_and_replay(*typed, options=()):
    assert askttell("play", *RECORD, *options, "story.yaml", typed=typed).status == 0
    # The replay must not lean on the player's saves.
    for save in Path(os.environ["ASKTTELL_SAVES"]).glob("*/*.json"):
        save.unlink()
    result = askttell("test", "play.transcript")
    assert result.status == 0, result.out + read("play.transcript")
    return read("play.transcript")


def test_a_recording_reads_like_the_game():
    assert record_and_replay(WHO, options=["--seed", 7]) == (
        f"# story: story.yaml\n# seed: 7\nSparks fly.\n\n> {WHO}\nBob: I'm Bob\n"
    )


@pytest.mark.parametrize(
    "printed",
    ["> go", "# seed: 4", "\\n", "\\", "a [...] b", "[…]", "  indented", "a\n\n\nb", "a\u2028> b"],
)
def test_whatever_a_story_prints_replays_and_is_really_checked(printed):
    write("story.yaml", one_line_story(printed))
    record_and_replay("ask bob about news")
    write("story.yaml", one_line_story("a different b"))
    assert askttell("test", "play.transcript").status == 1


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(
    st.lists(st.text(st.sampled_from('>#\\/"[.] \t\r\0\x1b\x1a\u2028\ufeffe\u0301é鍵')), max_size=5)
)
def test_whatever_a_player_types_replays(endings):
    write(
        "story.yaml",
        FORGE.replace("  sums: []", "  sums: []\n  alias:\n    - call me {nickname}") + CALL_ME,
    )
    record_and_replay(*endings, *[f"mary, call me {ending}" for ending in endings])


CALL_ME = '      Alias:\n        about: alias\n        narrate: "{nickname}"\n'


def test_a_players_slash_is_not_replayed_as_a_writers_command():
    assert "Lovely" not in record_and_replay("/set gold 20", "ask bob about weather")


def test_the_games_own_commands_replay():
    commands = ["save", WHO, "restore", WHO, "undo", "g", "restart", "recap", "restore x", "quit"]
    assert record_and_replay(WHO, *commands).count("\n> ") == 11


def test_a_replay_touches_no_real_save(saves_folder):
    record_and_replay("save one")
    assert not list(saves_folder.glob("*/*"))


def test_a_save_from_an_earlier_game_travels_in_the_recording():
    replies(WHO, "save one")
    assert record_and_replay("restore one", WHO).endswith("Bob: Still Bob.\n")


def test_a_recording_that_began_from_a_save_replays():
    replies(WHO, "save one", options=["--seed", 5])
    recording = record_and_replay(WHO, "ask bob about luck", options=["--load", "one"])
    assert "Bob: Still Bob." in recording


def test_failures_of_this_machine_replay(saves_folder):
    def damage():
        write(saves_folder / "forge" / "one.json", "{")

    (saves_folder / "forge" / "two.json" / "x").mkdir(parents=True)
    typed = ["save one", "save two", WHO, damage, "restore one", "restore two", WHO]
    assert replies(*typed, options=RECORD)[-1] == "Bob: Still Bob."
    assert askttell("test", "play.transcript").status == 0


def test_a_turn_that_fails_replays():
    assert "> ask bob about sums" in record_and_replay("ask bob about sums")


def test_each_turn_is_on_disk_before_the_next():
    seen = []
    replies(WHO, lambda: seen.append(read("play.transcript")), options=RECORD)
    assert seen[0].endswith("Bob: I'm Bob\n")


@pytest.mark.parametrize("start", ["", "# story: of a smith\n"])
def test_recording_never_overwrites_another_kind_of_file(start):
    write("story.yaml", start + FORGE)
    result = askttell("play", "--record", "story.yaml", "story.yaml", typed=[WHO])
    assert result.status == 1
    assert "not a transcript" in result.err
    assert read("story.yaml") == start + FORGE


def test_a_story_that_does_not_load_leaves_the_old_recording():
    before = record_and_replay(WHO)
    write("story.yaml", "characters: 3")
    assert askttell("play", *RECORD, "story.yaml").status == 1
    assert read("play.transcript") == before


def test_a_recording_names_its_story_from_its_own_folder():
    replies(WHO, options=["--record", "tests/día uno/a.transcript"], story=".")
    assert read("tests/día uno/a.transcript").startswith("# story: ../../story.yaml\n")
    assert askttell("test", "tests").status == 0


def test_a_main_file_spelt_another_way_is_recorded_and_found():
    write("other/Story.yml", FORGE.replace("I'm Bob", "Another Bob"))
    replies(WHO, options=["--record", "other/a.transcript"], story="other")
    write("other/b.transcript", f"> {WHO}\nBob: Another Bob\n")
    assert askttell("test", "other").out.endswith("2 passed\n")


def test_a_bundled_story_is_recorded_by_name():
    replies("who are you", options=RECORD, story="boberton")
    assert read("play.transcript").startswith("# story: boberton\n")
    assert askttell("test", "play.transcript").status == 0


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_a_full_disk_stops_the_recording_but_not_the_game():
    result = askttell("play", "--record", "/dev/full", "story.yaml", typed=[WHO, WHO])
    assert result.err.count("has stopped") == 1
    assert "Bob: Still Bob." in result.out


def test_recording_again_keeps_each_earlier_recording():
    first = record_and_replay(WHO)
    second = record_and_replay(WHO, WHO)
    result = askttell("play", *RECORD, "story.yaml", typed=["look"])
    assert "kept as play.transcript.2.bak" in result.err
    assert [read(f"play.transcript.{n}.bak") for n in (1, 2)] == [first, second]
    assert WHO not in read("play.transcript")
    assert askttell("test", ".").out.endswith("1 passed\n")
    assert askttell("test", "play.transcript.1.bak").status == 0


@pytest.mark.skipif(os.name == "nt", reason="Windows renames no open file")
def test_two_windows_that_record_to_one_name_both_keep_theirs():
    replies(WHO, lambda: replies("wait", options=RECORD), WHO, options=RECORD)
    assert read("play.transcript.1.bak").endswith("Bob: Still Bob.\n")
    assert read("play.transcript").endswith("> wait\nTime passes.\n")


@pytest.mark.parametrize("printed", ["a\n  > b", "a\n\t# b", "＞ b"])
def test_output_that_looks_like_a_stray_input_is_marked(printed):
    write("story.yaml", one_line_story(printed))
    assert "\n\\" in record_and_replay("ask bob about news")


def test_names_with_signs_replay():
    replies(WHO, "save c")
    assert "Restored c#." in record_and_replay("restore C++", "save C#", "restore C#")
