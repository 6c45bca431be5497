"""`askttell teach` over playtests, and `/teach`."""

import re
from pathlib import Path

import pytest
from front.driving import askttell, read, replies, write
from teach.ferry import FERRY, playtest, teach, unwrapped

from askttell import load

TAUGHT = Path("ferry/taught.yaml")
SLIP = "the price of a crosing"
"""A guess, however the ranker is fitted."""


def examples(story="ferry"):
    return [(topic, *example) for topic, example in load(story).examples]


def asked_about(shown):
    """The last line quoted in each case is the one in question."""
    cases = re.split(r"(?m)^\d+ of \d+ · ", shown.split("\nAdded")[0])[1:]
    return [re.findall(r"(?m)^  > (.*)", case)[-1] for case in cases]


def test_a_missed_line_is_shown_in_its_scene_and_taught(ferry):
    playtest("the hound", "ask nan about zorbly quux")
    shown = teach("t fare")
    assert (
        "1 of 1 · kim.transcript:7 · to Nan\n  > the hound\n  He bites.\n  > ask nan about zorbly quux\n"
        in shown
    )
    assert (
        "Now read as you taught:\n  > ask nan about zorbly quux\n    `fare`, was no topic" in shown
    )
    assert replies("zorbly quux", story="ferry") == ["Nan: Two pence."]
    assert read(ferry) == FERRY
    assert "none to look at" in teach()


@pytest.mark.parametrize(
    ("keys", "topic"),
    [
        *((["1"], "fare"), (["y"], "fare"), (["Y"], "fare"), (["n"], "no_topic")),
        *((["t", "dog"], "dog"), (["t the hound"], "dog"), (["t wether", "1"], "weather")),
        (["x", "9", "?", "u", "t", "", "t naming", "t dog"], "dog"),
    ],
)
def test_each_key(keys, topic):
    playtest(SLIP, "undo")
    assert "The player took it back." in teach(*keys)
    assert examples() == [(topic, SLIP, ())]


def test_the_worst_come_first_and_then_the_commonest():
    playtest(
        "ask about river", "zorbly", "grimble", "how much", "go west", "Grimble!", SLIP, "undo"
    )
    shown = teach("s", "", "s", "s")
    assert asked_about(shown) == [SLIP, "grimble", "zorbly", "ask about river"]
    assert "· 2 times" in shown and "Understood as `river`, but no rule for it replied." in shown
    assert not TAUGHT.exists()


def test_what_the_player_meant_is_offered_first():
    playtest(SLIP, "no, I meant the hound")
    assert "The player chose `dog`." in unwrapped(teach("1"))
    assert examples() == [("dog", SLIP, ())]


def test_a_line_that_made_the_story_ask_is_taught_with_the_players_pick():
    write("ferry/more.yaml", "topics: [brass_key, iron_key]")
    playtest("ask nan about the key", "iron")
    shown = unwrapped(teach("1"))
    assert (
        "Asked whether `brass_key` or `iron_key` was meant. The player chose `iron_key`." in shown
    )
    assert examples() == [("iron_key", "the key", ())]
    assert "Asked whether" not in askttell("misses", "kim.transcript").out


def test_a_sure_guess_is_shown_only_on_request():
    playtest(SLIP)
    assert "none to look at" in teach()
    assert asked_about(teach("s", arguments=("--all", "ferry", "kim.transcript"))) == [SLIP]


def test_a_line_for_one_of_several_is_taught_once_its_listener_is_known():
    write("ferry/more.yaml", "characters:\n  tom:")
    playtest("ask about zorbly", "Nan")
    assert asked_about(teach("t dog")) == ["ask about zorbly"]
    assert examples() == [("dog", "zorbly", ())]


def test_the_missed_part_of_a_chain_is_what_is_taught():
    playtest("talk to nan. ask nan about grimble")
    teach("t fare")
    assert examples() == [("fare", "grimble", ())]


def test_a_line_can_be_taught_for_one_reply_only():
    playtest("the hound", "zorbly")
    teach("a", "t fare")
    assert examples() == [("fare", "zorbly", ("nan.Dog",))]


def test_a_line_that_leans_on_the_reply_is_tied_to_it_unasked():
    playtest("the hound", "does he zorble")
    assert "only after `nan.Dog`" in teach("t fare", arguments=("--all", "ferry", "kim.transcript"))
    assert examples() == [("fare", "does he zorble", ("nan.Dog",))]


def test_a_note_is_kept_and_listed_and_not_asked_again():
    playtest("ask nan about zorbly")
    assert "Still to write:\n  > zorbly" in teach("w")
    assert "# To write: zorbly" in read(TAUGHT)
    assert (examples(), load("ferry").problems) == ([], ())
    assert "none to look at" in teach()


def test_answers_can_be_taken_back():
    playtest("zorbly", "grimble", "plugh")
    teach("t fare", "w", "u", "u", "q")
    assert not TAUGHT.exists()
    teach("t fare", "u", "t dog", "q")
    assert examples() == [("dog", "zorbly", ())]


def test_each_answer_is_on_the_disk_before_the_next_question():
    def interrupt():
        assert examples() == [("fare", "zorbly", ())]
        raise KeyboardInterrupt

    playtest("zorbly", "grimble")
    assert "1 line left for next time" in unwrapped(teach("t fare", interrupt))
    assert asked_about(teach("s")) == ["grimble"]


def test_the_end_names_the_transcripts_that_change():
    playtest("zorbly")
    playtest("how much", "zorbly", name="ferry/changed.transcript")
    playtest("how much", name="ferry/same.transcript")
    shown = teach("t dog")
    assert "changed.transcript:7: 1 reply, so it no longer passes" in shown
    assert "kim.transcript:4: 1 reply" in shown and "same.transcript" not in shown


def test_the_end_names_other_lines_that_change_and_lessons_that_did_not_take():
    playtest("zorbly quux", "zorbly quux", "zorbly quux please", "grimble")
    contradict = lambda: write("ferry/more.yaml", "topics:\n  other: [grimble]")  # noqa: E731
    shown = teach("t dog", "s", contradict, "t fare")
    assert "for being like those:\n  > zorbly quux please\n    `dog`, was no topic" in shown
    assert "comes first:\n  > grimble\n    `other`, was no topic" in shown


def test_a_story_of_one_file_gets_a_file_beside_it():
    tale = write("tale.yaml", FERRY)
    playtest("zorbly", story=tale)
    teach("t fare", arguments=(tale, "kim.transcript"))
    assert (read(tale), examples(tale)) == (FERRY, [("fare", "zorbly", ())])
    assert Path("tale.taught.yaml").exists()


def test_a_testers_own_path_does_not_matter_but_other_stories_are_passed_over():
    write("plays/a.transcript", "# story: C:/Kim/ferry/story.yaml\n> zorbly\n")
    write("plays/b.transcript", "# story: boberton\n> grimble\n")
    assert asked_about(teach("s", "s", arguments=("ferry", "plays"))) == ["zorbly"]


def test_the_writers_edits_and_comments_in_the_file_are_kept():
    playtest("zorbly", "grimble")
    teach("t fare", "q")
    edits = "  # Kim's.\n  dog: [plugh, 'it''s #1']  # Keep!\n# The end.\n"
    TAUGHT.write_bytes((read(TAUGHT) + edits).replace("\n", "\r\n").encode("utf-16"))
    teach("t fare")
    assert [line for _, line, _ in examples()] == ["zorbly", "grimble", "plugh", "it's #1"]
    assert re.findall(r"(?m)^ *# (.*)", read(TAUGHT))[1:] == ["Kim's.", "Keep!", "The end."]


@pytest.mark.parametrize(
    "text", ["examples:\n  dog: [plugh]\n", "# askttell teach\ntopics: [moon]\n"]
)
def test_a_file_of_the_writers_is_never_rewritten(text):
    playtest("zorbly")
    write(TAUGHT, text)
    result = askttell("teach", "ferry", "kim.transcript", typed=["t fare"])
    assert (result.status, read(TAUGHT)) == (1, text)
    assert "would rewrite it" in result.err


@pytest.mark.parametrize(
    "text",
    [
        "{nickname} zorb",
        "zorb: b # c",
        'zorb "q" it\'s \\n',
        "*zorb [1, 2]",
        "天気は",
        "zorb\u200b\xa0x",
        "null",
    ],
)
def test_whatever_was_typed_is_kept_as_text(text):
    playtest(f"ask nan about {text}", "grimble")
    teach("t fare", "t dog", arguments=("--all", "ferry", "kim.transcript"))
    assert load("ferry").problems == ()
    assert len(examples()) == 2 and "none to look at" in teach()


def test_a_damaged_playtest_does_not_hide_the_others():
    playtest("zorbly")
    write("bad.transcript", "# seed: soon\n> wait\n")
    result = askttell("teach", "ferry", "bad.transcript", "kim.transcript", typed=["t fare"])
    assert (result.status, len(examples())) == (1, 1)


@pytest.mark.parametrize("options", [[], ["--check"], ["--llm", "--lines", "3"]])
def test_wrong_usage_is_explained(options):
    result = askttell("teach", *options, "ferry")
    assert (result.status, result.err.count("\n")) == (2, 1)


def test_in_a_terminal_one_key_is_enough_and_tab_completes_a_topic(terminal):
    playtest(SLIP, "undo", "zorbly", "grimble")
    screen = terminal("teach", "ferry", "kim.transcript")
    screen.shows("1 of 3").until(lambda: screen.cursor_row == "?").press("\x1b[A").press("1")
    screen.shows("2 of 3").press("t").shows("Topic:").press("wea\t").shows("Topic: weather")
    screen.press("\r").shows("3 of 3").until(lambda: screen.cursor_row == "?").press("\x03")
    assert screen.exit_status() == 0
    assert "Added 2 examples" in screen.text
    assert examples() == [("fare", SLIP, ()), ("weather", "zorbly", ())]


def writing(*typed, story="ferry"):
    return replies(*typed, options=["--write"], story=story)


@pytest.mark.parametrize("story", ["ferry", "tale.yaml"])
def test_the_last_line_can_be_taught_in_play(story):
    write("tale.yaml", FERRY)
    _, taught, redone = writing("ask nan about zorbly", "/teach fare", "/redo", story=story)
    assert "`zorbly` means `fare`." in taught
    assert redone.endswith("Nan: Two pence.")


def test_after_a_clarifying_question_it_is_the_line_that_raised_it_that_is_taught():
    write("ferry/more.yaml", "topics: [brass_key, iron_key]")
    assert (
        "`the key` means `iron_key`."
        in writing("ask nan about the key", "brass", "/teach iron_key")[-1]
    )


def test_teaching_a_line_again_replaces_the_first_lesson():
    writing("the hound", "zorbly", "/teach fare", "/teach none", "/teach weather here")
    assert examples() == [("no_topic", "zorbly", ()), ("weather", "zorbly", ("nan.Dog",))]


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        (["/teach fare"], "no line to teach"),
        (["zorbly", "/teach"], "`/teach TOPIC`"),
        (["zorbly", "/teach faer"], "Did you mean `fare`?"),
        (["zorbly", "/teach naming"], "needs a value"),
        (["zorbly", "how much", "/teach dog"], "is read exactly, as `fare`"),
    ],
)
def test_what_cannot_be_taught_is_explained(typed, words):
    assert words in writing(*typed)[-1]
    assert not TAUGHT.exists()


def test_a_replay_teaches_nothing():
    write("ferry/a.transcript", "> zorbly\n[...]\n> /teach fare\nA replay has no story to teach.\n")
    assert (askttell("test", "ferry").status, TAUGHT.exists()) == (0, False)
