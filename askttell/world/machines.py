"""Hierarchical state machines."""

from askttell.dialogue.actions import act
from askttell.dialogue.stage import Context, Stage
from askttell.state.records import CurrentState
from askttell.story.lives import Transition
from askttell.story.model import Character


def start_machine(stage: Stage, character: Character) -> None:
    if current := stage.state.state_of(character.id):
        _enter(stage, character, current.path)


def step_machine(stage: Stage, character: Character) -> None:
    state, states = stage.state, character.states
    machine = state.machines[character.id]
    path = states[machine.innermost].path
    context = Context(stage, character.id)
    for id in path:
        for transition in states[id].transitions:
            context.site = transition.action.key
            if transition.to not in path and context.evaluate(transition.when):
                change_state(context, transition.to, transition)
                return
    for id in path:
        if state.machines[character.id] is machine and not state.now.ended:
            act(stage, character.id, states[id].during)


def change_state(context: Context, to: str, transition: Transition | None = None) -> None:
    stage, state, owner = context.stage, context.state, context.owner
    if owner in stage.redirects:
        # It is already on its way out of a state, and must not leave it twice.
        stage.redirects[owner] = to
        return
    character = stage.story.characters[owner]
    states = character.states
    old_path = states[state.machines[owner].innermost].path
    if to in old_path or not stage.enter(f"{owner}.{to}", states[to].at):
        return
    if stage.observer:
        stage.observer.moved(context, to, transition)
    stage.redirects[owner] = to
    kept = _leave(stage, character, old_path, len(old_path))
    if transition and not state.now.ended:
        act(stage, owner, transition.action)
        kept = _leave(stage, character, old_path, kept)
    to = stage.redirects.pop(owner)
    for parent, child in zip(old_path, old_path[1:], strict=False):
        if states[parent].history:
            state.put(state.history, (owner, parent), child)
    while children := states[to].children:
        remembered = states[to].history and state.history.get((owner, to))
        to = remembered or children[0]
    state.put(state.machines, owner, CurrentState(to, state.now.turn))
    _enter(stage, character, states[to].path[kept:])
    stage.leave()


def _leave(stage: Stage, character: Character, path: tuple[str, ...], kept: int) -> int:
    """Runs `exit` out to the ancestors shared with the goal. Gives how many states are kept."""
    while kept and path[kept - 1] not in character.states[stage.redirects[character.id]].path[:-1]:
        kept -= 1
        if not stage.state.now.ended:
            act(stage, character.id, character.states[path[kept]].exit)
    return kept


def _enter(stage: Stage, character: Character, path: tuple[str, ...]) -> None:
    state = stage.state
    machine = state.machines[character.id]
    for id in path:
        # An `enter` that moves on, or ends the story, leaves the states inside it unentered.
        if state.machines[character.id] is machine and not state.now.ended:
            act(stage, character.id, character.states[id].enter)
