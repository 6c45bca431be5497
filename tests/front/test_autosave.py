"""No game that a player has left is lost."""

import errno
import json
import os
import threading

import pytest
from front.driving import FORGE, ROOT, WHO, replies, write

from askttell import Session, load
from askttell.control.controller import PlayController, Start
from askttell.play.game import Game
from askttell.terminal.autosave import Autosave
from askttell.terminal.history import LATEST_KEPT, LONGEST_KEPT
from askttell.terminal.saves import SaveFolder

PLAY = ("play", "story.yaml")


class Window:
    """What a terminal does with saves, less the screen."""

    def __init__(self, continuing=False, seed=0):
        story = load("story.yaml")
        self.saves = SaveFolder(story)
        save = self.saves.read("autosave") if continuing else None
        self.controller = PlayController(
            Game.restore(story, save) if save else Game(story, seed), self.saves
        )
        self.controller.start = Start(save)
        self.autosave = Autosave(self.controller, self.saves.history)

    def say(self, *lines):
        for line in lines:
            self.controller.submit(line)
        self.autosave.finish()
        return self

    def play(self, turns):
        return self.say(*[WHO] * turns)

    @property
    def turn(self):
        return self.controller.game.turn_number


def kept():
    """The turn of each game that `restore` lists, latest first, as found by opening it."""
    story = load("story.yaml")
    saves = SaveFolder(story)
    return [Game.restore(story, saves.read(name)).turn_number for name in saves.games()]


def save_at(turn):
    session = Session(load("story.yaml"))
    for _ in range(turn):
        session.say(WHO)
    return session.save()


def test_play_goes_on_while_a_long_game_is_written_and_the_last_turn_is_kept(monkeypatch):
    Window().play(1)
    window, moving = Window(continuing=True), threading.Event()
    monkeypatch.setattr(os, "fsync", lambda descriptor: moving.wait(30))
    for _ in range(5):
        window.controller.submit(WHO)
    assert [game.turn for game in SaveFolder(load("story.yaml")).games().values()] == [1]
    moving.set()
    window.autosave.finish()
    assert kept() == [6]


def test_a_restart_keeps_the_old_game_once_the_new_one_begins():
    window = Window().play(3).say("restart", "look")
    assert kept() == [3]
    window.play(1)
    assert kept() == [1, 3]
    for _ in range(3):  # Through the very state in which the old game was left.
        window.play(1)
    assert kept() == [4, 3]


def test_one_game_over_many_days_is_one_game(saves_folder):
    Window().play(1)
    for _ in range(3):
        window = Window(continuing=True).play(2)
    assert list(window.saves.games()) == ["autosave-1"]
    assert (saves_folder / "forge" / "autosave.json").read_text() == save_at(7)


def test_looking_through_saves_loses_nothing():
    window = Window().play(1).say("save a").play(1).say("save b").play(40)
    window.say(*["restore a", "look", "restore a", "restore b"] * LATEST_KEPT)
    assert kept() == [2, 42]
    assert window.say("restore previous").turn == 42
    assert window.say("restore previous").turn == 2


def test_the_history_is_bounded_and_short_tries_push_out_no_long_game(saves_folder):
    Window(seed=1).play(5)
    window = Window().play(50).say("save a")
    for count in range(2 * (LATEST_KEPT + LONGEST_KEPT)):
        window.say("restore a", f"ask mary about thing number {count}", "wait")
        window.controller.game.facts["gold"] = count
        window.play(1)
    assert len(os.listdir(saves_folder / "forge" / "history")) == LATEST_KEPT + LONGEST_KEPT
    assert 5 in kept()


def test_a_game_keeps_its_name_while_others_are_looked_at():
    for turns in (1, 2, 3):
        window = Window(seed=turns).play(turns)
    assert [window.say(f"restore autosave {n}").turn for n in (1, 3, 2, 1)] == [1, 3, 2, 1]


def test_previous_is_the_game_that_this_window_left():
    window = Window().play(3).say("restart").play(1)
    Window(seed=1).play(7)
    assert window.say("restore previous").turn == 3


@pytest.mark.parametrize("name", ["previous", "autosave", "autosave 1"])
def test_the_game_never_writes_over_a_name_that_the_player_chose(name):
    window = Window().play(2).say(f"save {name}").play(3).say("restart").play(1)
    assert window.say("restart").play(7).say(f"restore {name}").turn == 2
    assert {5, 7} <= set(kept())


def test_looking_at_a_game_drops_nothing_that_the_story_has_lost():
    window = Window().play(2)
    before = window.saves.read("autosave")
    write("story.yaml", FORGE.replace("  nickname: stranger\n", ""))
    assert Window().say("restore autosave", "look").saves.read("autosave") == before


def test_a_game_that_could_not_be_written_is_tried_again_on_leaving(monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    window = Window().play(1)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        assert window.play(2).autosave.failure
    assert kept() == [1]
    assert not window.say().autosave.failure
    assert kept() == [3]


def test_a_game_too_large_to_save_leaves_the_last_that_was_not(monkeypatch):
    window = Window().play(1)
    monkeypatch.setattr("askttell.state.saves.SAVE_CHARACTERS", len(save_at(1)))
    assert "outgrown" in str(window.play(1).autosave.failure)
    assert kept() == [1]


@pytest.fixture
def two_slots(saves_folder):
    """All that 0.1.0 kept."""
    write(saves_folder / "forge" / "autosave.json", save_at(4))
    write(saves_folder / "forge" / "previous.json", save_at(9))


@pytest.mark.usefixtures("two_slots")
def test_the_two_slots_of_the_first_release_still_work():
    assert replies("restore previous", "restore autosave") == [
        "Restored previous.",
        "Restored autosave.",
    ]
    window = Window(continuing=True).play(1)
    assert kept() == [5, 9]
    assert window.say("restore previous").turn == 9
    assert window.play(1).say("restore previous").turn == 5


@pytest.mark.usefixtures("two_slots")
def test_a_new_game_loses_neither_of_those_slots():
    assert Window(seed=1).play(1).say("restore previous").turn == 4
    assert kept() == [4, 1, 9]


def test_games_follow_a_new_id(terminal):
    Window().play(3).say("restart").play(1)
    write("story.yaml", FORGE.replace("id: forge", "id: smithy\nrenamed:\n  forge: smithy"))
    game = terminal(*PLAY).shows("Continue").press("\r").say(WHO)
    assert "Bob: Still Bob." in game.text
    game.say("restore previous")
    assert kept()[:2] == [3, 2]


def test_restore_lists_the_games(terminal):
    game = terminal(*PLAY).say("restore list").shows("You have no saves yet.")
    game.say(WHO).say("save a").say(WHO).say(WHO).say("restore a").say("restore list")
    rows = [row.split(", ") for row in game.rows if row.startswith("  autosave")]
    assert [(row[0], row[-1]) for row in rows] == [
        ("  autosave-2  turn 1", "this game"),
        ("  autosave-1  turn 3", "also previous"),
    ]
    assert "no save called" not in game.text
    assert game.say("restore").text.count("Your saves: a.") == 2


def test_a_reload_that_starts_afresh_keeps_the_game(terminal):
    game = terminal(*PLAY, "--write").say(WHO).say(WHO)
    write("story.yaml", FORGE.replace("id: forge", "id: another"))
    game.shows("Reloaded, from the start.").say(WHO).press("quit\r").exit_status()
    write("story.yaml", FORGE)
    assert [game.turn for game in SaveFolder(load("story.yaml")).games().values()] == [1, 2]


def two_terminals(terminal):
    Window().play(1)
    return [terminal(*PLAY).shows("Continue").press("\r").at_prompt() for _ in range(2)]


def test_a_second_window_that_plays_nothing_takes_nothing(terminal):
    busy, idle = two_terminals(terminal)
    busy.say(WHO).say(WHO).press("quit\r").exit_status()
    idle.say("look").press("quit\r").exit_status()
    assert kept() == [3, 1]
    assert "Play again to carry on from here." in busy.text
    assert "This game is saved as autosave-2." in idle.text


def test_two_windows_that_play_at_once_keep_a_game_each(terminal):
    one, other = two_terminals(terminal)
    for _ in range(10):
        one.press(f"{WHO}\r")
        other.press("wait\rwait\r")
    for game in (one, other):
        game.press("quit\r")
    assert [game.exit_status() for game in (one, other)] == [0, 0]
    assert {11, 21} <= set(kept())
    assert len(kept()) <= 3  # The start may have been put back by the slower one.


KILLER = """
import itertools, os, signal
calls, real = itertools.count(1), os.{0}
def dying(*arguments):
    if next(calls) == {1}:
        os.kill(os.getpid(), signal.SIGKILL)
    return real(*arguments)
os.{0} = dying
"""


@pytest.mark.parametrize(
    ("call", "count", "turn"), [("fsync", 1, 2), ("fsync", 2, 3), ("replace", 2, 3)]
)
def test_a_kill_in_mid_save_leaves_a_whole_game_and_no_litter(
    terminal, saves_folder, call, count, turn
):
    Window().play(2)
    hooks = write("hooks/sitecustomize.py", KILLER.format(call, count)).parent.resolve()
    game = terminal(*PLAY, PYTHONPATH=f"{hooks}{os.pathsep}{ROOT}").shows("Continue").press("\r")
    assert game.at_prompt().press(f"{WHO}\r").exit_status() is None
    assert list(saves_folder.rglob("*.tmp"))
    terminal(*PLAY).shows(f"saved at turn {turn}")
    assert not list(saves_folder.rglob("*.tmp"))
    assert all(json.loads(file.read_text()) for file in saves_folder.rglob("*.json"))
