"""The time of day, its built-ins, and facts that last for some turns."""

from collections.abc import Callable

from askttell.dialogue.context import Scope, TurnContext
from askttell.expressions.library import Builtin, EffectForm
from askttell.state.state import State
from askttell.story import aspects
from askttell.story.aspects import TOWARD, Access, touches
from askttell.story.clock import DAY, HOUR, shown_time
from askttell.story.names import NARRATOR
from askttell.story.values import NUMBER, TEXT, Value


def minutes_of(state: State) -> int:
    """Since the midnight before the story began."""
    return state.now.minutes + (state.story.clock.start if state.story.clock else 0)


def time_of(state: State) -> str:
    return shown_time(minutes_of(state))


def minutes_until(state: State, minute_of_day: int) -> int:
    return (minute_of_day - minutes_of(state)) % DAY


def expire_facts(context: TurnContext) -> None:
    state = context.state
    for key in sorted(key for key, each in state.expiries.items() if each.turn <= state.now.turn):
        state.set_fact(context.story.facts[key], state.expiries[key].earlier)
        if context.observer:
            context.observer.noted(Scope(context, NARRATOR), f"{key} goes back to what it was.")


def _reading(name: str, type: str, help: str, read: Callable[[int], Value]) -> Builtin:
    return Builtin(
        name,
        type,
        (),
        help,
        lambda scope: read(minutes_of(scope.state)),
        reads=lambda owner: [touches(aspects.CLOCK)],
        counts=type == NUMBER,
        needs_clock=True,
    )


def _skip(scope: Scope, minute: int) -> None:
    scope.state.set_now("minutes", scope.state.now.minutes + minutes_until(scope.state, minute))


CONDITIONS = (
    _reading("Hour", NUMBER, "From 0 to 23.", lambda minutes: minutes % DAY // HOUR)._replace(
        most=23
    ),
    _reading("Minute", NUMBER, "From 0 to 59.", lambda minutes: minutes % HOUR)._replace(most=59),
    _reading(
        "Day", NUMBER, "From 1. It rises at midnight.", lambda minutes: minutes // DAY + 1
    )._replace(reads=lambda owner: [aspects.value_of(aspects.DAY), touches(aspects.CLOCK)]),
    _reading("Time", TEXT, "The time of day as text, such as `7:05`.", shown_time),
)

EFFECTS = (
    EffectForm(
        "skip to <time>",
        "Moves the clock on to the next such time, without taking turns.",
        _skip,
        writes=lambda owner, minute: [Access(aspects.CLOCK, (), TOWARD, minute)],
        needs_clock=True,
    ),
)
