"""The built-in conditions on kinds and slots.

A range is written out when the story loads, so its code is given each member and then its value.
"""

from collections.abc import Callable
from typing import Any

from askttell.dialogue import recall
from askttell.dialogue.context import Scope
from askttell.expressions.ids import SLOT
from askttell.expressions.library import Builtin, Param, nothing
from askttell.story import aspects
from askttell.story.aspects import touches, value_of
from askttell.story.problems import NoValue
from askttell.story.values import KIND, NUMBER, TOPIC, TRUTH, Value

THOSE_THAT = (Param(KIND), Param(TRUTH, "true"))


def members_that_hold(pairs: tuple[Any, ...]) -> list[str]:
    return [id for id, holds in zip(pairs[::2], pairs[1::2], strict=True) if holds]


def _extreme(name: str, pick: Callable[..., Any], help: str) -> Builtin:
    def run(scope: Scope, *pairs: Any) -> str:
        return str(pairs[2 * pairs[1::2].index(pick(pairs[1::2]))])

    return Builtin(name, TOPIC, (Param(KIND), Param(NUMBER)), help, run, nothing, ranges=True)


def _slot(scope: Scope, name: str) -> Value:
    if name not in (slots := scope.slots):
        what = f"The slot `{name}` is empty, since this line did not fill it."
        hint = "Give lines from other characters a rule of their own, which reads no slot."
        raise NoValue("no-value", what, hint, scope.candidate.rule.at if scope.candidate else None)
    return slots[name]


def _with_slots(name: str, type: str, verb: str, count: Callable[..., Value]) -> Builtin:
    return Builtin(
        f"({name} {verb})",
        type,
        (),
        "For a topic with these ids in its slots.",
        lambda scope, *args: count(scope, verb, *args),
        lambda owner, topic, who, *ids: [touches(aspects.SLOT_LINES, who, verb, topic)],
        counts=type == NUMBER,
    )


CONDITIONS = (
    Builtin(
        "Is",
        TRUTH,
        (Param(TOPIC), Param(KIND)),
        "It is a `character`, `thing`, `place` or `topic`, or is in that group.",
        lambda scope, id, kind: scope.state.story.is_a(id, kind),
        reads=nothing,
    ),
    Builtin(
        "Count",
        NUMBER,
        THOSE_THAT,
        "For how many members the condition holds, with `each` for the member.",
        lambda scope, *pairs: sum(pairs[1::2]),
        reads=nothing,
        counts=True,
        ranges=True,
    ),
    Builtin(
        "First",
        TOPIC,
        THOSE_THAT,
        "The first member for which it holds, or `nothing`.",
        lambda scope, *pairs: next(iter(members_that_hold(pairs)), None),
        reads=nothing,
        ranges=True,
    ),
    _extreme("Most", max, "The member for which the number is greatest; in a tie, the first."),
    _extreme("Least", min, "The member for which it is least; in a tie, the first."),
)

HIDDEN = (
    Builtin(
        SLOT,
        TOPIC,
        (),
        "What fills a slot.",
        _slot,
        lambda owner, name: [value_of(aspects.SLOT, name)],
    ),
    *(_with_slots("times", NUMBER, verb, recall.lines_with) for verb in ("ask", "tell")),
    *(
        _with_slots("ever", TRUTH, verb, recall.happened)
        for verb in ("ask", "tell", "show", "give")
    ),
)
