"""`play --write`"""

from functools import partial

import pytest
from front.driving import FORGE, WHO, askttell, read, replies, write

WEATHER = "ask bob about weather"


def writing(*typed, options=()):
    return replies(*typed, options=["--write", *options])


def edit(old, new):
    return lambda: write("story.yaml", read("story.yaml").replace(old, new))


def test_a_saved_file_is_reloaded_and_the_game_is_kept():
    _, second = writing(WHO, edit("Still Bob.", "Bob, as ever."), WHO)
    assert second.startswith("Reloaded.")
    assert second.endswith("Bob: Bob, as ever.")


def test_a_broken_edit_shows_its_problems_once_and_the_last_good_story_runs():
    broken, mended = edit("when: AskedBefore", "when: AskedBefor"), edit("Befor\n", "Repeatedly\n")
    _, second, third, fourth = writing(WHO, broken, WHO, WHO, mended, WHO)
    assert "story.yaml:25:" in second
    assert second.endswith("Bob: Still Bob.")
    assert third == "Bob: Still Bob."
    assert fourth.startswith("Reloaded.")


def test_a_new_file_in_the_folder_is_noticed():
    more = (
        "characters:\n  ned:\n    rules:\n      Name:\n        ask: identity\n        say: Ned.\n"
    )
    assert writing(lambda: write("cast/ned.yaml", more), "ned, who are you")[0].endswith(
        "Ned: Ned."
    )


def test_a_spreadsheet_is_watched():
    write("story.yaml", "topics: [news]\ncharacters:\n  bob:\n    rules: bob.csv\n")
    write("bob.csv", "id,ask,say\nNews,news,None.\n")
    save = partial(write, "bob.csv", "id,ask,say\nNews,news,Plenty.\n")
    assert writing(save, "ask bob about news")[0].endswith("Bob: Plenty.")


def test_a_missing_spreadsheet_is_noticed_when_it_arrives():
    name_it = edit("  mary:\n", "  ned:\n    rules: ned.csv\n  mary:\n")
    save_it = partial(write, "ned.csv", "id,ask,say\nName,identity,Ned.\n")
    assert writing(name_it, "look", save_it, "ned, who are you")[1].endswith("Ned: Ned.")


def test_a_story_that_becomes_another_starts_afresh():
    second = writing(WHO, edit("id: forge", "id: smithy"), WHO)[1]
    assert "from the start" in second
    assert second.endswith("Bob: I'm Bob")


def test_redo_says_the_last_line_to_the_edited_story_without_counting_it_twice():
    said = writing(WHO, "topics", edit("I'm Bob", "Call me Bob"), "/redo", "/redo", WHO)
    assert said[2].endswith("Bob: Call me Bob")
    assert said[3:] == [f"Again: {WHO}\nBob: Call me Bob", "Bob: Still Bob."]


def test_redo_retries_a_line_that_was_not_understood():
    said = writing("ask bob about drizzle", edit("weather: []", "weather: [drizzle]"), "/redo")
    assert "Rain by nightfall" in said[1]


def test_redo_keeps_a_fact_that_was_set_since():
    assert writing(WEATHER, "/set gold = 11", "/redo")[2].endswith("Bob: Lovely day, sir.")


def test_undo_reaches_back_past_a_reload():
    assert writing(WHO, WHO, "/reload", WHO, "undo", "undo", "undo", WHO)[-1] == "Bob: I'm Bob"


def test_after_undo_redo_takes_the_line_before():
    assert writing(WHO, WEATHER, "undo", "/redo")[-1] == f"Again: {WHO}\nBob: I'm Bob"


def test_why_and_memory_show_the_engines_account():
    _, why, memory = writing(WHO, "/why", "/MEMORY")
    assert "AskedBefore" in why
    assert "identity" in memory


def test_facts_are_shown_and_set():
    said = writing("/set GOLD 2.5", '/set nickname to "Old Tom"', "/facts", "/facts nick")
    assert said[2:] == ['gold = 2.5\nnickname = "Old Tom"', 'nickname = "Old Tom"']


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("/set", "/set gold = 3"),
        ("/set glod 3", "Did you mean `gold`?"),
        ("/set gold lots", "`gold` is a number"),
        ("/set gold nan", "`gold` is a number"),
        ("/set gold " + "9" * 400, "gold"),
        ("/facts silver", "No fact"),
        ("/wyh", "Did you mean `/why`?"),
        ("/", "/help"),
        ("/redo", "no line to redo"),
    ],
)
def test_a_slip_in_a_command_is_explained_and_changes_nothing(line, words):
    told, gold = writing(line, "/facts gold")
    assert words in told
    assert gold == "gold = 0"


def test_a_writers_recording_keeps_only_the_commands_that_change_the_game():
    writing(
        WEATHER, "/why", "/set gold 11", "/redo", "/facts", options=["--record", "a.transcript"]
    )
    inputs = [row for row in read("a.transcript").splitlines() if row.startswith(">")]
    assert inputs == [f"> {WEATHER}", "> /set gold 11", "> /redo"]
    assert askttell("test", "a.transcript").status == 0


def test_without_write_nothing_reloads():
    assert replies(lambda: write("story.yaml", FORGE.replace("I'm", "Am")), WHO) == ["Bob: I'm Bob"]
