"""Telling the player what can be restored."""

import contextlib
import os
import time

from askttell.control.slots import shown_slot
from askttell.story.model import Story
from askttell.terminal.history import PREVIOUS, Entry
from askttell.terminal.saves import SaveFolder
from askttell.terminal.screen import Screen
from askttell.understanding.generate.notices import notice

LIST = "list"
"""`restore list` is a name that is not found, less the complaint."""


def show_saves(screen: Screen, story: Story, saves: SaveFolder, asked: bool) -> None:
    named, games, history = saves.named(), saves.games(), saves.history
    if named:
        slots = ", ".join(shown_slot(story, slot) for slot in named)
        screen.aside(notice(story, "your_saves", slots=slots))
    if games:
        marks = {saves.name_of(history.current): notice(story, "this_game")}
        if PREVIOUS not in named:
            also = notice(story, "also_called", slot=shown_slot(story, PREVIOUS))
            marks[saves.name_of(history.previous())] = also
        width = max(len(shown_slot(story, name)) for name in games)
        screen.aside(notice(story, "your_games"))
        for name, game in games.items():
            about = (
                notice(story, "turn", turn=str(game.turn)),
                _when(story, game),
                marks.get(name),
            )
            screen.aside(f"  {shown_slot(story, name):<{width}}  {', '.join(filter(None, about))}")
    elif asked and not named:
        screen.aside(notice(story, "no_saves"))


def show_way_back(screen: Screen, story: Story, saves: SaveFolder) -> None:
    if name := saves.name_of(saves.history.previous()):
        slot = shown_slot(story, name if PREVIOUS in saves.named() else PREVIOUS)
        screen.aside(notice(story, "way_back", slot=slot, list=shown_slot(story, LIST)))


def show_where_kept(screen: Screen, story: Story, saves: SaveFolder) -> None:
    name = saves.name_of(saves.history.current)
    if name and name == next(iter(saves.games()), None):
        screen.aside(notice(story, "game_kept"))
    elif name:
        screen.aside(notice(story, "older_game_kept", slot=shown_slot(story, name)))


def _when(story: Story, game: Entry) -> str:
    # Another window may just have played on, and Windows refuses a format that it does not know.
    with contextlib.suppress(OSError, ValueError):
        return time.strftime(notice(story, "date"), time.localtime(os.path.getmtime(game.path)))
    return ""
