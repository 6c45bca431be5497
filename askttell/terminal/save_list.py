"""Telling the player what can be restored."""

import contextlib
import os
import time

from askttell.terminal.history import PREVIOUS, Entry
from askttell.terminal.saves import SaveFolder
from askttell.terminal.screen import Screen

LIST = "list"
"""`restore list` is a name that is not found, less the complaint."""


def show_saves(screen: Screen, saves: SaveFolder, asked: bool) -> None:
    named, games, history = saves.named(), saves.games(), saves.history
    if named:
        screen.aside(f"Your saves: {', '.join(named)}.")
    if games:
        marks = {saves.name_of(history.current): ", this game"}
        if PREVIOUS not in named:
            marks[saves.name_of(history.previous())] = f", also `{PREVIOUS}`"
        width = max(map(len, games))
        screen.aside("Your games, latest first. Type `restore` and a name:")
        for name, game in games.items():
            screen.aside(f"  {name:<{width}}  turn {game.turn}{_when(game)}{marks.get(name, '')}")
    elif asked and not named:
        screen.aside("You have no saves yet.")


def show_way_back(screen: Screen, saves: SaveFolder) -> None:
    if name := saves.name_of(saves.history.previous()):
        name = name if PREVIOUS in saves.named() else PREVIOUS
        screen.aside(f"`restore {name}` goes back, and `restore {LIST}` shows all your games.")


def show_where_kept(screen: Screen, saves: SaveFolder) -> None:
    name = saves.name_of(saves.history.current)
    if name and name == next(iter(saves.games()), None):
        screen.aside("Your game is saved. Play again to carry on from here.")
    elif name:
        screen.aside(
            f"This game is saved as `{name}`. You have played another since, "
            "which is the one that you will be offered next time."
        )


def _when(game: Entry) -> str:
    with contextlib.suppress(OSError):  # Another window has just played on.
        return time.strftime(", %d %b %H:%M", time.localtime(os.path.getmtime(game.path)))
    return ""
