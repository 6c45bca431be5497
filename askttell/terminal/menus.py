"""The questions that come before play: which story, and whether to carry on."""

from askttell.play.game import Game
from askttell.story.model import Story
from askttell.story.names import nearest
from askttell.story.problems import SaveError
from askttell.terminal.history import PREVIOUS
from askttell.terminal.keyboard import Keyboard, Prompt
from askttell.terminal.problems import explain
from askttell.terminal.saves import SaveFolder
from askttell.terminal.screen import Screen

_YES = ("", "y", "yes", "c", "continue")
_NO = ("n", "no", "new", "restart")
_LEAVE = ("q", "quit", "exit")


def choose_story(keyboard: Keyboard, blurbs: dict[str, str]) -> str:
    """The name of one of the stories. Raises `EOFError` if the player would rather leave."""
    names, screen = list(blurbs), Screen()
    screen.title("askttell")
    width = max(map(len, names))
    for number, name in enumerate(names, start=1):
        screen.note(f"{number:>2} {name:<{width}}  {blurbs[name]}".rstrip())
    screen.gap()
    numbered = {"": names[0]} | {str(number): name for number, name in enumerate(names, start=1)}
    prompt = Prompt("Which story? [1] ", hints=["a number or a name, then Enter"])
    while True:
        answer = _answer(keyboard, prompt)
        begun = (name for name in names if name.startswith(answer))
        if chosen := numbered.get(answer) or next(begun, None) or nearest(answer, names):
            return chosen
        screen.aside(f"Type a number from 1 to {len(names)}, or `quit`.")


def offer_to_continue(
    keyboard: Keyboard, story: Story, saves: SaveFolder
) -> tuple[Game, str] | None:
    """The autosaved game and its save, if there is one and the player wants it."""
    screen = Screen()
    try:
        save = saves.history.read(saves.history.latest)
        if save is None:
            return None
        game = Game.restore(story, save)
    except (OSError, SaveError) as error:
        screen.note(f"Your last game could not be opened. {explain(error)}", "yellow")
        screen.gap()
        return None
    if game.ended or not game.turn_number:
        return None
    prompt = Prompt("Continue your last game? [Y/n] ", hints=[f"saved at turn {game.turn_number}"])
    while (answer := _answer(keyboard, prompt)) not in _YES + _NO:
        screen.aside("Type `y` to carry on, or `n` for a new game.")
    if answer in _NO:
        name = saves.name_of(saves.history.latest()) if PREVIOUS in saves.named() else PREVIOUS
        screen.aside(f"`restore {name}` brings the last game back.")
    screen.gap()
    return (game, save) if answer in _YES else None


def _answer(keyboard: Keyboard, prompt: Prompt) -> str:
    answer = (keyboard.read(prompt) or "").strip().casefold()
    if answer in _LEAVE:
        raise EOFError
    return answer
