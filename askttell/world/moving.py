"""Moving characters and things, and what the player sees of it."""

from askttell.dialogue import conversation
from askttell.dialogue.context import TurnContext
from askttell.state.memory import Utterance
from askttell.story.names import NARRATOR, PLAYER
from askttell.world.describing import look
from askttell.world.routes import Routes
from askttell.world.wording import definite


def move(context: TurnContext, id: str, spot: str | None) -> None:
    state = context.state
    state.put(state.positions, id, spot)
    talking_to = state.now.talking_to
    if id in (PLAYER, talking_to) and not state.together(PLAYER, talking_to):
        conversation.end_visit(state)


def next_step(context: TurnContext, character: str, goal: str | None) -> str | None:
    """The next place toward anything; None if the character is there or cannot get there."""
    state = context.state
    return context.story.derived(Routes).next_place(state.place_of(character), state.place_of(goal))


def walk_in_sight(context: TurnContext, character: str, place: str) -> None:
    """A step that no action describes, so the engine does."""
    came_from, player_in = context.state.positions[character], context.state.positions[PLAYER]
    move(context, character, place)
    if came_from == player_in:
        context.show("walks_out", name=definite(context, character), place=definite(context, place))
    elif came_from and place == player_in:
        name = definite(context, character)
        context.show("walks_in", name=name, place=definite(context, came_from))


def arrive(context: TurnContext) -> None:
    """The player has just come to a place."""
    look(context)
    line = Utterance(PLAYER, NARRATOR, "arrive", context.state.positions[PLAYER])
    conversation.hear(context, line, None)
