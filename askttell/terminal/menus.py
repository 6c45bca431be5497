"""The questions that come before play: which story, and whether to carry on."""

from askttell.control.slots import shown_slot
from askttell.play.game import Game
from askttell.story.model import Story
from askttell.story.names import nearest
from askttell.story.problems import SaveError
from askttell.terminal.history import PREVIOUS
from askttell.terminal.keyboard import Keyboard, Prompt
from askttell.terminal.saves import SaveFolder
from askttell.terminal.screen import Screen
from askttell.understanding.generate.notices import notice, notice_list, reason_for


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
        answer = _answer(keyboard, prompt, notice_list(None, "leave"))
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
        reason = reason_for(story, error, with_file=True)
        screen.note(notice(story, "continue_failed", reason=reason), "yellow")
        screen.gap()
        return None
    if game.ended or not game.turn_number:
        return None
    yes, no, leave = (
        [word.casefold() for word in notice_list(story, key)] for key in ("yes", "no", "leave")
    )
    hint = notice(story, "continue_hint", turn=str(game.turn_number))
    prompt = Prompt(f"{notice(story, 'continue')} ", hints=[hint])
    while (answer := _answer(keyboard, prompt, leave)) not in ("", *yes, *no):
        screen.aside(notice(story, "continue_how"))
    if answer in no:
        name = saves.name_of(saves.history.latest()) if PREVIOUS in saves.named() else PREVIOUS
        screen.aside(notice(story, "last_game_kept", slot=shown_slot(story, name or PREVIOUS)))
    screen.gap()
    return None if answer in no else (game, save)


def _answer(keyboard: Keyboard, prompt: Prompt, leave: list[str]) -> str:
    answer = (keyboard.read(prompt) or "").strip().casefold()
    if answer in leave:
        raise EOFError
    return answer
