"""Characters that keep hours."""

from askttell.dialogue.context import Scope
from askttell.state.state import State
from askttell.story.behaviour import Appointment
from askttell.story.clock import DAY, shown_time
from askttell.story.model import Character
from askttell.world.activities import awaits_answer, is_attending
from askttell.world.clock import minutes_of
from askttell.world.moving import next_step, walk_in_sight


def appointment(state: State, character: Character) -> Appointment:
    """The latest entry of its schedule, which early in the day is yesterday's last."""
    minute = minutes_of(state) % DAY
    past = [each for each in character.schedule if each.minute <= minute]
    return (past or character.schedule)[-1]


def step_schedule(scope: Scope, character: Character, was_busy: bool) -> None:
    context, state, id = scope.context, scope.state, character.id
    due, is_held = appointment(state, character), is_attending(state, character)
    if state.positions[id] in (due.place, None):
        return
    place = next_step(context, id, due.place)
    scope.site = f"{id}#schedule"
    if character.schedule_when and not scope.evaluate(character.schedule_when):
        outcome = "its `schedule_when` fails"
    elif was_busy or id in state.activities:
        outcome = "stays for its activity"
    elif is_held or awaits_answer(state, id):
        outcome = "stays to talk"
    elif place is None:
        outcome = "finds no way there"
    else:
        outcome = f"walks to {place}"
        walk_in_sight(context, id, place)
    if context.observer:
        since = shown_time(due.minute)
        context.observer.noted(scope, f"{id} is due at {due.place} from {since}, and {outcome}.")
