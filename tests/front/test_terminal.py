"""Through a real pseudo-terminal."""

import signal
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from front.driving import FORGE, ROOT, WHO, askttell, environment, one_line_story, read, write

from askttell import Session, load

SUMS = "ask bob about sums"
PLAY = ("play", "story.yaml")
UP, CTRL_C, CTRL_D = "\x1b[A", "\x03", "\x04"


def test_a_newcomer_chooses_a_story_and_asks_three_times(terminal):
    game = terminal().shows("Which story?").press("\r")
    for _ in range(3):
        game.say("who are you?")
    assert "Bob: I'm Bob\n" in game.text
    assert "Bob: I'm Bob Bobertson, from Boberton" in game.text
    assert "Bob: Look, I told you who I am already! Ok?" in game.text
    assert game.press("quit\r").exit_status() == 0


def test_speakers_keep_their_colours_and_narration_stands_apart(terminal):
    game = terminal(*PLAY).say(WHO).say("ask mary who are you").say("ask bob about weather")
    bob, mary = game.look_of("Bob: I'm").fg, game.look_of("Mary: Mary").fg
    assert game.look_of("Bob: Rain").fg == bob
    assert len({bob, mary, "default"}) == 3
    assert game.look_of("He squints").italics
    assert "He squints at the sky.\n\nBob: Rain" in game.text


def test_the_toolbar_shows_whom_you_are_talking_to(terminal):
    game = terminal(*PLAY).shows("Here: Bob, Mary")
    game.say("ask mary who are you").shows("Talking to Mary")
    assert "Here:" not in game.text


@pytest.mark.parametrize(("columns", "widest"), [(40, 39), (200, 78)])
def test_text_wraps_between_words_at_a_readable_width(terminal, columns, widest):
    game = terminal(*PLAY, columns=columns).say("ask bob about weather").say("help")
    assert max(map(len, game.rows)) <= widest
    assert "a hard frost that will last until the end of the week." in " ".join(game.text.split())


def test_a_problem_met_in_play_wraps_between_words(terminal):
    [problem] = Session(load("story.yaml")).say(SUMS).problems
    game = terminal(*PLAY, columns=40).say(SUMS)
    assert len(str(problem).split("\n")[0]) > 40
    assert " ".join(str(problem).split()) in " ".join(game.text.split())


def test_wrapping_loses_no_character(terminal):
    words = "鍵" * 45 + "\n\tx" + "y" * 90 + "  z\n" + " " * 70 + "end"
    write("story.yaml", one_line_story(words))
    game = terminal(*PLAY, columns=40).say("ask bob about news")
    assert "".join(words.split()) in "".join(game.text.split())


def test_markup_in_a_story_stays_text(terminal):
    words = "[sighs] [/x] :100: <b> & [bold]"
    write("story.yaml", f"title: '[/t] <i>'\n{one_line_story(words)}    name: '<B> & [/b]'\n")
    game = terminal(*PLAY).say("ask bob about news").shows("Talking to <B> & [/b]")
    assert words in game.text
    assert game.text.startswith("[/t] <i>")


def test_a_guess_is_shown_quietly(terminal):
    game = terminal(*PLAY).say("aks bob abotu old mnie")
    assert "(ask Bob about old mine)\nBob: Flooded." in game.text


def test_history_and_completion(terminal):
    game = terminal(*PLAY).say(WHO).press(UP).at_prompt(WHO).press(CTRL_C).at_prompt()
    game.press("ask b\t").at_prompt("ask bob").press("\t").at_prompt("ask bob about")
    game.press("old m\t").at_prompt("ask bob about old mine").press("\r").shows("Bob: Flooded.")


def test_a_pasted_walkthrough_is_played_line_by_line(terminal):
    game = terminal(*PLAY).at_prompt().press(f"\x1b[200~{WHO}\r\n{WHO}\r\nask\x1b[201~")
    assert "Bob: Still Bob." in game.at_prompt("ask").text


@pytest.mark.parametrize("way", [CTRL_C, CTRL_D, "quit\r", "SIGHUP", "SIGKILL"])
def test_however_a_game_stops_it_can_be_continued(terminal, way):
    game = terminal(*PLAY).say(WHO)
    if way.startswith("SIG"):
        game.child.kill(getattr(signal, way))
    else:
        game.press(way)
    assert game.exit_status() == (None if way == "SIGKILL" else 0)
    again = terminal(*PLAY).shows("Continue your last game?").press("\r")
    assert "Bob: Still Bob." in again.say(WHO).text


def test_keys_pressed_ahead_of_the_prompt_are_kept(terminal):
    game = terminal(*PLAY).shows("The Forge").press(f"{WHO}\r{WHO}\r{CTRL_D}")
    assert game.exit_status() == 0
    assert game.text.count(WHO) == 2
    assert "Bob: Still Bob." in game.text


def test_declining_to_continue_does_not_lose_the_last_game(terminal):
    terminal(*PLAY).say(WHO).press(CTRL_D).exit_status()
    game = terminal(*PLAY).shows("Continue").press("n\r").say("ask bob about weather")
    assert "Bob: Still Bob." in game.say("restore previous").say(WHO).text


def test_a_damaged_autosave_starts_a_new_game(terminal, saves_folder):
    write(saves_folder / "forge" / "autosave.json", "{")
    game = terminal(*PLAY).say(WHO)
    assert "could not be opened" in game.text
    assert "Bob: I'm Bob" in game.text


def test_a_recording_replays_with_its_random_seed_and_after_continuing(terminal):
    def try_luck(game):
        for _ in range(4):
            game.say("ask bob about luck")
        game.press(CTRL_D).exit_status()

    try_luck(terminal(*PLAY, "--record", "first.transcript"))
    try_luck(terminal(*PLAY, "--record", "second.transcript").shows("Continue").press("y\r"))
    assert "# load: " in read("second.transcript")
    assert askttell("test", ".").out.endswith("2 passed\n")


def test_the_end_is_announced_and_can_be_undone(terminal):
    game = terminal(*PLAY).say("ask bob about leaving")
    assert "*** the end" in game.text.lower()
    assert "Bob: I'm Bob" in game.say("undo").say(WHO).text


def test_no_color_sends_no_colour(terminal):
    game = terminal(*PLAY, NO_COLOR="1").say(WHO).shows("Talking to Bob")
    cells = [cell for row in game.screen.buffer.values() for cell in row.values()]
    assert {(cell.fg, cell.bg) for cell in cells} == {("default", "default")}


def test_a_dumb_terminal_gets_no_escape_codes(terminal):
    game = terminal(*PLAY, TERM="dumb").say(WHO)
    assert game.press(CTRL_C).exit_status() == 0
    assert "Bob: I'm Bob" in game.text
    assert b"\x1b" not in game.sent


def test_a_terminal_without_unicode_gets_stand_ins(terminal):
    write("story.yaml", one_line_story("“Café” — 鍵…"))
    game = terminal(*PLAY, PYTHONIOENCODING="ascii").say("ask bob about news")
    assert '"Cafe" -- ?...' in game.text
    assert game.sent.isascii()


def test_an_unwritable_home_is_mentioned_once(terminal, forge):
    home = str(forge.resolve() / "under a file")
    game = terminal(*PLAY, ASKTTELL_SAVES="", HOME=home, XDG_DATA_HOME=home).say(WHO).say(WHO)
    assert game.press(CTRL_D).exit_status() == 0
    assert game.text.count("not being saved") == 1
    assert "Your game is saved" not in game.text


def test_a_reload_shows_at_once_and_keeps_what_was_being_typed(terminal):
    game = terminal(*PLAY, "--write").say(WHO).press("/re").at_prompt("/re")
    write("story.yaml", FORGE.replace("I'm Bob", "Call me Bob"))
    game.shows("Reloaded.").at_prompt("/re").press("do\r").shows("Bob: Call me Bob")
    assert game.text.count("> /re") == 1


@pytest.mark.usefixtures("terminal")
def test_the_readmes_picture_is_drawn_from_real_play():
    script = ROOT / "scripts" / "screenshot.py"
    subprocess.run([sys.executable, script, "play.svg"], check=True, env=environment())
    words = " ".join(ElementTree.parse("play.svg").getroot().itertext())
    assert "Look, I told you who I am already! Ok?" in words
    assert "Talking to" in words
