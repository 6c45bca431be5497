"""The ways to wait a long time."""

import pytest
from support import play

CLOCK = """
    clock: {start: "7:00", minutes: 10}
    characters:
      cole:
        rules:
          Hour: {ask: what time is it, say: "{Time}"}
"""


@pytest.mark.parametrize(
    ("line", "time"),
    [
        ("wait until noon", "12:00"),
        ("wait till 9", "9:00"),
        ("wait until 3", "15:00"),
        ("wait until 8pm", "20:00"),
        ("wait until 9:30", "9:30"),
        ("wait until half past ten", "10:30"),
        ("I'll wait until eight o'clock", "8:00"),
        ("wait 2 hours", "9:00"),
        ("wait for an hour", "8:00"),
        ("wait half an hour", "7:30"),
        ("wait twenty minutes please", "7:20"),
    ],
)
def test_waiting(line, time):
    session = play(CLOCK)
    session.say(line)
    assert session.say("what time is it").lines[-1].text == time


@pytest.mark.parametrize("line", ["wait until the cows come home", "wait until 99", "wait for Doc"])
def test_what_names_no_time_is_no_long_wait(line):
    assert play(CLOCK).understand(line).wait is None
