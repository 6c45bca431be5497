"""A story's clock, and times of day."""

import re
from typing import NamedTuple

HOUR, DAY = 60, 24 * 60
TIME_HINT = "Write hours and minutes on the 24-hour clock, such as `7:00` or `19:30`."

_TIME = re.compile(r"([01]?[0-9]|2[0-3]):([0-5][0-9])")


class Clock(NamedTuple):
    start: int
    """The minute of the day at which the first turn is played."""
    minutes: int
    """How long a turn takes."""


def minute_of_day(text: str) -> int | None:
    """For a time such as `19:30`; None for anything else."""
    found = _TIME.fullmatch(text.strip())
    return int(found[1]) * HOUR + int(found[2]) if found else None


def shown_time(minutes: int) -> str:
    return f"{minutes % DAY // HOUR}:{minutes % HOUR:02}"
