"""Reads a story's clock, and its characters' schedules."""

from askttell.expressions.calls import CLOCK_HINT
from askttell.loading.actions import ActionBuilder
from askttell.loading.nodes import Scalar
from askttell.loading.values import Entries, Values, is_nothing
from askttell.story.behaviour import Appointment
from askttell.story.clock import DAY, TIME_HINT, Clock, minute_of_day
from askttell.story.names import NOWHERE, fold
from askttell.story.trees import Condition
from askttell.story.values import PLACE


def read_clock(values: Values, top: Entries) -> Clock | None:
    if "clock" not in top:
        return None
    entries = values.section(top["clock"][1], "clock")
    start = values.scalar(entries["start"][1], "a time") if "start" in entries else None
    minutes = values.number(entries["minutes"][1], 1, DAY, True) if "minutes" in entries else 1
    return Clock((_minute(values, start) if start else 0) or 0, int(minutes or 1))


def _minute(values: Values, time: Scalar) -> int | None:
    if (minute := minute_of_day(time.text)) is None:
        values.report.error("bad-value", time.at, f"`{time.text}` is not a time.", TIME_HINT)
    return minute


def read_schedule(builder: ActionBuilder, entries: Entries) -> tuple[Appointment, ...]:
    if "schedule" not in entries or is_nothing(entries["schedule"][1]):
        return ()
    values, report, declared = builder.values, builder.report, builder.outline.declared
    if not declared.has_clock:
        report.error(
            "missing-key", entries["schedule"][0].at, "A schedule needs a clock.", CLOCK_HINT
        )
    written = values.entries(entries["schedule"][1], "7:00: jail")
    found: dict[int, Appointment] = {}
    for name, (key, node) in written.items():
        if (
            isinstance(node, Scalar)
            and fold(node.text) == NOWHERE
            and NOWHERE not in declared.places
        ):
            what = "A schedule is walked, so each entry needs a place."
            hint = "Give it a home to go to, or `move self to nowhere` in a rule."
            report.error("bad-value", node.at, what, hint)
            continue
        minute, place = _minute(values, key), builder.one(written, name, PLACE)
        if minute in found:
            builder.outline.twice(f"The time `{key.text}`", key.at, found[minute].at)
        elif minute is not None and place:
            found[minute] = Appointment(minute, place, key.at)
    return tuple(sorted(found.values()))


def read_schedule_when(builder: ActionBuilder, entries: Entries) -> Condition | None:
    if "schedule_when" not in entries:
        return None
    if "schedule" not in entries:
        at, what = (
            entries["schedule_when"][0].at,
            "`schedule_when` does nothing without a schedule.",
        )
        builder.report.warning("no-effect", at, what, "Add `schedule`, or take this out.")
    return builder.condition(entries, "schedule_when")
