"""What it takes for a condition to hold, or to fail."""

from collections.abc import Callable, Iterator

from askttell.authoring.explore.steering import amounts, lives, memories, places
from askttell.authoring.explore.steering.view import Probe, Setting, View
from askttell.authoring.explore.steering.ways import (
    ALREADY,
    LONGEST_WAIT,
    Want,
    Way,
    Ways,
    through,
    waiting,
)
from askttell.expressions.bounds import MIRRORED, OPPOSITE
from askttell.story.code import Condition


def all_of(view: View, condition: Condition, setting: Setting) -> tuple[Want, ...]:
    return tuple((holds, view.probe(term, setting), True) for term in condition.terms)


def failing(view: View, condition: Condition, setting: Setting) -> list[Way]:
    return [through((holds, view.probe(term, setting), False)) for term in condition.terms]


def holds(view: View, probe: Probe, truth: bool) -> Ways:
    kind, name, parts = probe.node.kind, probe.node.name, probe.parts
    if kind == "not":
        return holds(view, parts[0], not truth)
    if kind == "compare":
        return _compared(view, probe, name if truth else OPPOSITE[name])
    if kind in ("and", "or"):
        wants = [(holds, part, truth) for part in parts]
        return [through(*wants)] if (kind == "and") == truth else map(through, wants)
    if bool(view.value(probe)) == truth:
        return [ALREADY]
    if kind == "fact":
        return [through((amounts.fact_is, name, "==", truth))]
    if kind == "call" and (ways := _call(name)):
        return ways(view, probe, truth, *map(view.value, parts))
    return ()


def _compared(view: View, probe: Probe, sign: str) -> Ways:
    left, right = probe.parts
    values = view.value(left), view.value(right)
    if amounts.satisfies(values[0], sign, values[1]):
        return [ALREADY]
    sides = (left, sign, values[1]), (right, MIRRORED.get(sign, sign), values[0])
    return [through((amounts.value_is, *side)) for side in sides if side[0].node.kind != "literal"]


def _chance(view: View, probe: Probe, truth: bool, *_: object) -> Iterator[Way]:
    """Chance goes by the turn, so the lucky one can be looked up."""
    now = view.state.now
    turn = now.turn
    for now.turn in range(turn + 1, turn + LONGEST_WAIT):
        if bool(view.value(probe)) == truth:
            break
    turns, now.turn = now.turn - turn, turn
    yield waiting(turns)._replace(cost=0.5, is_fleeting=True)


def _call(name: str) -> Callable[..., Ways] | None:
    if name == "Chance":
        return _chance
    return memories.TRUTHS.get(name) or places.TRUTHS.get(name) or lives.TRUTHS.get(name)
