"""Moving characters and things, and what the player sees of it."""

from askttell.dialogue import conversation
from askttell.dialogue.stage import Stage
from askttell.state.memory import Utterance
from askttell.story.names import NARRATOR, PLAYER
from askttell.world.describing import definite, look
from askttell.world.routes import Routes


def move(stage: Stage, id: str, spot: str | None) -> None:
    state = stage.state
    state.put(state.positions, id, spot)
    talking_to = state.now.talking_to
    if id in (PLAYER, talking_to) and not state.together(PLAYER, talking_to):
        conversation.end_visit(state)


def next_step(stage: Stage, character: str, goal: str | None) -> str | None:
    """The next place toward anything; None if the character is there or cannot get there."""
    state = stage.state
    return stage.story.derived(Routes).next_place(state.place_of(character), state.place_of(goal))


def walk_in_sight(stage: Stage, character: str, place: str) -> None:
    """A step that no action describes, so the engine does."""
    came_from, player_in = stage.state.positions[character], stage.state.positions[PLAYER]
    move(stage, character, place)
    if came_from == player_in:
        stage.show("walks_out", name=stage.story.name_of(character), place=definite(stage, place))
    elif came_from and place == player_in:
        name = stage.story.name_of(character)
        stage.show("walks_in", name=name, place=definite(stage, came_from))


def arrive(stage: Stage) -> None:
    """The player has just come to a place."""
    look(stage)
    line = Utterance(PLAYER, NARRATOR, "arrive", stage.state.positions[PLAYER])
    conversation.hear(stage, line, None)
