"""What characters do by themselves in each turn."""

from askttell.dialogue.context import Scope, TurnContext
from askttell.dialogue.conversation import hear_event
from askttell.story.model import Character, Story
from askttell.story.names import NARRATOR, PLAYER
from askttell.story.rules import EVENT
from askttell.world.activities import raise_needs, step_activity
from askttell.world.gossip import Crowds, step_gossip
from askttell.world.machines import start_machine, step_machine
from askttell.world.schedules import step_schedule


def _busy(story: Story) -> tuple[Character, ...]:
    """The characters that take a step each turn. The rest cost nothing."""
    owners = story.owners.values()
    return tuple(
        each for each in owners if each.takes_steps or (story.rumours and each.id != NARRATOR)
    )


def _acting_unseen(story: Story) -> frozenset[str]:
    return frozenset(rule.owner for rule in story.rules.values() if rule.anywhere)


def start_characters(context: TurnContext) -> None:
    state = context.state
    beginning = dict(state.machines)
    for character in context.story.derived(_busy):
        # One that an earlier character's `enter` has already moved has had its entry.
        if state.machines.get(character.id) is beginning.get(character.id):
            start_machine(context, character)


def step_characters(context: TurnContext) -> None:
    state = context.state
    now, roaming = state.now, context.story.derived(_acting_unseen)
    crowds = Crowds(state) if context.story.rumours else None
    for character in context.story.derived(_busy):
        if context.frozen:
            return
        scope = Scope(context, character.id)
        if character.needs and not now.ended:
            raise_needs(scope, character)
        if character.states and not now.ended:
            step_machine(scope, character)
        was_busy = character.id in state.activities
        if character.needs and not now.ended:
            step_activity(scope, character)
        if character.schedule and not now.ended:
            step_schedule(scope, character, was_busy)
        if crowds and character.id != NARRATOR and not now.ended:
            step_gossip(context, character, crowds)
        if EVENT in character.index:
            if state.together(character.id, PLAYER):
                hear_event(context, character.id, "turn")
            elif character.id in roaming:
                hear_event(context, character.id, "turn", unseen=True)
