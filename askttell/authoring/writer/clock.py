"""Showing the story's time, and moving it on from the prompt."""

from askttell.play.game import Game
from askttell.story.clock import DAY, TIME_HINT, minute_of_day, shown_time
from askttell.story.problems import Fault
from askttell.world.clock import minutes_of, minutes_until


def time_in(game: Game) -> str:
    """Such as `7:05`, or after the first day `7:05 on day 2`."""
    minutes = minutes_of(game.state)
    return shown_time(minutes) + f" on day {minutes // DAY + 1}" * (minutes >= DAY)


def skip_to(game: Game, time: str) -> None:
    """Moves the clock on to a time of day, and takes no turns. Raises `Fault`."""
    if (minute := minute_of_day(time)) is None:
        raise Fault("bad-command", f"`{time}` is not a time.", TIME_HINT)
    state = game.state
    state.set_now("minutes", state.now.minutes + minutes_until(state, minute))
    state.compact()
