"""What it takes for a fact, a count or a sum to come to some value."""

import math
import operator
from collections.abc import Iterator
from typing import Any

from askttell.authoring.explore.deeds import Change
from askttell.authoring.explore.moves import Capturing, line_to
from askttell.authoring.explore.steering import conditions, firing, lives, memories, places
from askttell.authoring.explore.steering.view import Probe, View
from askttell.authoring.explore.steering.ways import ALREADY, Way, Ways, through
from askttell.expressions.bounds import MIRRORED
from askttell.expressions.numbers import tidy
from askttell.story.code import NUMBER, Fact
from askttell.story.names import NARRATOR

_AGAIN, _AGAIN_ONCE_RESET = 3, 8
"""The cost of each repeat of a deed; and of one that spoils its own conditions."""
_PART_OF_THE_WAY = 6
_EXACT_AIMS = 3


def satisfies(value: Any, sign: str, goal: Any) -> bool:
    if isinstance(value, str) and isinstance(goal, str):
        value, goal = value.casefold(), goal.casefold()
    if value == goal:
        return sign in ("==", "<=", ">=")
    return sign == "!=" or (sign != "==" and (value < goal) == (sign[0] == "<"))


def steps_needed(value: float, sign: str, goal: float, step: float) -> float:
    """How many such steps come up to the goal; infinite if they lead away from it."""
    if not step or math.isinf(value) or math.isinf(goal):
        return math.inf
    if sign == "!=":
        return 1
    if (step > 0) != _rises(value, sign, goal):
        return math.inf
    steps = tidy((goal - value) / step)
    return math.floor(steps) + 1 if sign in ("<", ">") else math.ceil(steps)


def _rises(value: float, sign: str, goal: float) -> bool:
    return sign[0] == ">" or (sign[0] != "<" and goal >= value)


def value_is(view: View, probe: Probe, sign: str, goal: Any) -> Ways:
    node, value = probe.node, view.value(probe)
    if satisfies(value, sign, goal):
        return [ALREADY]
    if node.kind == "fact" and view.story.facts[node.name].kind == "grade":
        return [through((_grade_is, node.name, value, sign, goal))]
    if node.kind == "fact":
        return [through((fact_is, node.name, sign, goal))]
    if isinstance(goal, bool):
        return conditions.holds(view, probe, goal == (sign == "=="))
    if node.kind == "arithmetic":
        roughly = _roughly(view, probe, value, sign, goal, value_is, probe)
        return roughly or _arithmetic(view, probe, value, sign, goal)
    if node.kind != "call":
        return ()
    if node.name in ("min", "max", "abs"):
        return _extreme(probe, value, sign, goal)
    ways = memories.VALUES.get(node.name) or places.VALUES.get(node.name)
    ways = ways or lives.VALUES.get(node.name)
    return ways(view, probe, value, sign, goal) if ways else ()


def _arithmetic(view: View, probe: Probe, value: float, sign: str, goal: float) -> Iterator[Way]:
    left, right = map(view.value, probe.parts)
    slopes = {
        "+": (1, 1),
        "-": (1, -1),
        "*": (right, left),
        "/": (1 / right, -left / right**2) if right else (0, 1),
    }[probe.node.name]
    for part, now, slope in zip(probe.parts, (left, right), slopes, strict=True):
        if part.node.kind == "literal" or not math.isfinite(goal):
            continue
        if not math.isfinite(value):
            yield through((value_is, part, "!=", now), cost=_PART_OF_THE_WAY)
            continue
        own = sign if slope >= 0 else MIRRORED.get(sign, sign)
        target = tidy(now + (goal - value) / (slope or 1))
        if slope:
            yield through((value_is, part, own, target))
        # Neither side may be able to make up the whole difference alone.
        onward = ">" if _rises(now, own, target) else "<"
        yield through(
            (value_is, part, onward, now), cost=_PART_OF_THE_WAY * (1 + abs(target - now))
        )


def _extreme(probe: Probe, value: float, sign: str, goal: float) -> Ways:
    name, rises = probe.node.name, _rises(value, sign, goal)
    if name == "abs":
        mirrored = (value_is, probe.parts[0], MIRRORED.get(sign, sign), -goal)
        wants = [(value_is, probe.parts[0], sign, goal), mirrored]
        return [through(*wants)] if sign[0] == "<" else map(through, wants)
    if sign == "==":
        sign = ">=" if rises else "<="
    wants = [(value_is, part, sign, goal) for part in probe.parts]
    return [through(*wants)] if (name == "min") == rises else map(through, wants)


def _roughly(
    view: View, number: object, value: float, sign: str, goal: float, *want: object
) -> list[Way]:
    """Sums that read each other want ever new values. After a few, only the direction counts."""
    view.aims[number] += 1
    if view.aims[number] <= _EXACT_AIMS or goal == value:
        return []
    onward = ">" if _rises(value, sign, goal) else "<"
    return [through((*want, onward, value), cost=1 + min(abs(goal - value), _PART_OF_THE_WAY))]


def _grade_is(view: View, key: str, value: float, sign: str, goal: float) -> Ways:
    if not any(satisfies(end, sign, goal) for end in (0, 1, min(max(goal, 0), 1))):
        return ()
    roughly = _roughly(view, key, value, sign, goal, _grade_is, key, value)
    return roughly or _grade(view, view.story.facts[key], value, sign, goal)


def _grade(view: View, fact: Fact, value: float, sign: str, goal: float) -> Iterator[Way]:
    reasoner, rises = fact.owner or NARRATOR, _rises(value, sign, goal)
    gap = abs(goal - value)
    for entry in view.story.owners[reasoner].reasoning:
        if entry.fact != fact.key:
            continue
        setting = view.setting(reasoner, entry.id)
        terms, amount = (
            conditions.all_of(view, entry.when, setting),
            view.probe(entry.grade, setting),
        )
        fires, now = all(view.value(want[1]) for want in terms), view.value(amount)
        partly = 1 + _PART_OF_THE_WAY * gap
        if rises != entry.retracts:
            yield through(
                *terms, (value_is, amount, ">", tidy(max(now, 0) * fires + gap)), cost=gap
            )
            more = (value_is, amount, ">", now if fires else 0)
            yield through(*terms, more, cost=partly)
        elif fires and now > 0:
            yield through((value_is, amount, "<=", tidy(max(now - gap - 1e-6, 0))), cost=gap)
            yield through((value_is, amount, "<", now), cost=partly)
            for way in conditions.failing(view, entry.when, setting):
                yield way._replace(cost=gap)


def fact_is(view: View, key: str, sign: str, goal: Any) -> Iterator[Way]:
    fact, value = view.story.facts[key], view.state.facts[key]
    if satisfies(value, sign, goal):
        yield ALREADY
        return
    yield from _typed_in(view, fact, sign, goal)
    is_sum = fact.type == NUMBER and _is_worked_out(view, key)
    if is_sum and (roughly := _roughly(view, key, value, sign, goal, fact_is, key)):
        yield from roughly
        return
    if fact.kind == "need":
        yield from lives.need_is(view, fact, value, sign, goal)
    helpers: list[tuple[Change, float]] = []
    for change in view.deeds.changing("fact", key):
        assert change.value
        operand = view.probe(change.value, view.setting(change.deed.owner))
        result = _result(change.how, value, view.value(operand))
        if satisfies(result, sign, goal):
            yield through(firing.made(change))
        elif change.how == "=" and not _builds_on(change, key):
            if operand.node.kind != "literal":
                yield through(firing.made(change), (value_is, operand, sign, goal))
            if fact.type == NUMBER and _is_nearer(result, value, goal) and _is_counted(view, key):
                yield through(
                    firing.made(change), cost=_AGAIN_ONCE_RESET * (1 + abs(goal - result))
                )
        elif fact.type != NUMBER:
            yield through(firing.made(change), cost=_PART_OF_THE_WAY)
        elif math.isfinite(steps := steps_needed(value, sign, goal, result - value)):
            helpers.append((change, steps))
        elif operand.node.kind != "literal":
            # A step that goes nowhere now may do once what it is made of has changed.
            other = (value_is, operand, "!=", view.value(operand))
            yield through(
                firing.made(change), other, cost=_AGAIN_ONCE_RESET * (1 + abs(goal - value))
            )
    yield from _added_up(view, helpers)


def _added_up(view: View, helpers: list[tuple[Change, float]]) -> Iterator[Way]:
    """Each helper comes with how many times it would be needed if it were the only one."""
    if len(helpers) > 1:
        wants = tuple(firing.made(change) for change, _ in helpers)
        yield Way(0, wants, shares=tuple(1 / max(steps - 0.5, 1) for _, steps in helpers))
    for change, steps in helpers:
        rule = change.deed.rule
        if not (rule and rule.once):
            each = _AGAIN_ONCE_RESET if _spoils_itself(view, change) else _AGAIN
            yield through(firing.made(change), cost=each * max(steps - 1, 0))


def _spoils_itself(view: View, change: Change) -> bool:
    rule = change.deed.rule
    if rule is None:
        return False
    key = (_spoils_itself, rule.id)
    if key not in view.kept:
        changed = {rule.id, *(each.subject for each in view.deeds.by_rule[rule.id])}
        nodes = [node for term in rule.when.terms for node in term.walk()]
        read = {node.value or node.name for node in nodes} | {topic for _, topic in rule.triggers}
        view.kept[key] = bool(changed & read - {change.subject})
    return bool(view.kept[key])


def _result(how: str, value: Any, operand: Any) -> Any:
    if how == "=":
        return operand
    if how == "/=":
        return tidy(value / operand) if operand else value
    return tidy({"+=": operator.add, "-=": operator.sub, "*=": operator.mul}[how](value, operand))


def _builds_on(change: Change, key: str) -> bool:
    nodes = change.value.walk() if change.value else ()
    return change.how != "=" or any(node.kind == "fact" and node.name == key for node in nodes)


def _is_counted(view: View, key: str) -> bool:
    return any(_builds_on(change, key) for change in view.deeds.changing("fact", key))


def _is_worked_out(view: View, key: str) -> bool:
    changes = view.deeds.changing("fact", key)
    return any(change.value and change.value.kind != "literal" for change in changes)


def _is_nearer(result: float, value: float, goal: float) -> bool:
    return abs(goal - result) < abs(goal - value) or (goal - result) * (goal - value) < 0


def _typed_in(view: View, fact: Fact, sign: str, goal: Any) -> Iterator[Way]:
    """Lines whose phrasing captures the fact."""
    for topic, listener in view.story.derived(Capturing).topics_setting.get(fact.key, ()):
        index = view.story.owners[listener].index
        verbs = [verb for verb in index if topic in index[verb]]
        for verb in verbs[:1] or (() if listener == NARRATOR else ("tell",)):
            for nth, value in enumerate(_examples(sign, goal)):
                move = line_to(listener, verb, topic)._replace(captures=((fact.key, value),))
                cost = (1 if verbs else 2) + nth
                yield firing.saying(move, insisted=verb == "answer")._replace(cost=cost)


def _examples(sign: str, goal: Any) -> list[Any]:
    if isinstance(goal, bool):
        return [goal == (sign == "==")]
    if isinstance(goal, str):
        return [goal] if sign == "==" else [name for name in ("Alex", "Sam") if name != goal]
    if not math.isfinite(goal):
        return []
    near = (goal, goal + 1, goal - 1, goal + 0.01, goal - 0.01)
    return [tidy(value) for value in near if satisfies(value, sign, goal)][:2]
