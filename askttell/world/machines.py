"""Hierarchical state machines."""

from askttell.dialogue.actions import act
from askttell.dialogue.context import Scope, TurnContext
from askttell.state.records import CurrentState
from askttell.story.behaviour import Transition
from askttell.story.model import Character


def start_machine(context: TurnContext, character: Character) -> None:
    if current := context.state.state_of(character.id):
        _enter(context, character, current.path)


def step_machine(scope: Scope, character: Character) -> None:
    context, state, states = scope.context, scope.state, character.states
    machine = state.machines[character.id]
    path = states[machine.innermost].path
    for id in path:
        for transition in states[id].transitions:
            scope.site = transition.action.key
            if transition.to not in path and context.program[transition.when](scope):
                change_state(scope, transition.to, transition)
                return
    for id in path:
        during = states[id].during
        if during and state.machines[character.id] is machine and not state.now.ended:
            act(context, character.id, during)


def change_state(scope: Scope, to: str, transition: Transition | None = None) -> None:
    context, state, owner = scope.context, scope.state, scope.owner
    if owner in context.redirects:
        # It is already on its way out of a state, and must not leave it twice.
        context.redirects[owner] = to
        return
    character = context.story.characters[owner]
    states = character.states
    old_path = states[state.machines[owner].innermost].path
    if to in old_path or not context.enter(f"{owner}.{to}", states[to].at):
        return
    if context.observer:
        context.observer.moved(scope, to, transition)
    context.redirects[owner] = to
    kept = _leave(context, character, old_path, len(old_path))
    if transition and not state.now.ended:
        act(context, owner, transition.action)
        kept = _leave(context, character, old_path, kept)
    to = context.redirects.pop(owner)
    for parent, child in zip(old_path, old_path[1:], strict=False):
        if states[parent].history:
            state.put(state.history, (owner, parent), child)
    while children := states[to].children:
        remembered = states[to].history and state.history.get((owner, to))
        to = remembered or children[0]
    state.put(state.machines, owner, CurrentState(to, state.now.turn))
    _enter(context, character, states[to].path[kept:])
    context.leave()


def _leave(context: TurnContext, character: Character, path: tuple[str, ...], kept: int) -> int:
    """Runs `exit` out to the ancestors shared with the goal. Gives how many states are kept."""
    while (
        kept and path[kept - 1] not in character.states[context.redirects[character.id]].path[:-1]
    ):
        kept -= 1
        if not context.state.now.ended:
            act(context, character.id, character.states[path[kept]].exit)
    return kept


def _enter(context: TurnContext, character: Character, path: tuple[str, ...]) -> None:
    state = context.state
    machine = state.machines[character.id]
    for id in path:
        # An `enter` that moves on, or ends the story, leaves the states inside it unentered.
        if state.machines[character.id] is machine and not state.now.ended:
            act(context, character.id, character.states[id].enter)
