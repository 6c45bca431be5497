"""What it takes for an expression to come to some value."""

import math
from collections.abc import Iterator
from functools import partial
from typing import Any

from askttell.authoring.explore.steering.hearsay import HEARSAY
from askttell.authoring.explore.steering.levers import Lever, levers
from askttell.authoring.explore.steering.states import taken_up
from askttell.authoring.explore.steering.view import Probe, View
from askttell.authoring.explore.steering.ways import (
    ALREADY,
    LONGEST_WAIT,
    VALUE,
    Way,
    Ways,
    made,
    through,
    waiting,
)
from askttell.expressions.bounds import MIRRORED, OPPOSITE
from askttell.expressions.numbers import tidy
from askttell.expressions.program import COMPARISONS
from askttell.story import aspects, trees
from askttell.story.aspects import Access
from askttell.story.names import NARRATOR
from askttell.story.trees import Assignment, Constant, FactValue
from askttell.story.values import NUMBER, Fact

_AGAIN, _AGAIN_ONCE_CHANGED = 3, 8
"""The cost of each repeat of a step; and of one that does nothing as things stand."""
_PART_OF_THE_WAY = 6
_EXACT_AIMS = 3
_STEADY = {
    aspects.SAID,
    aspects.JUST_SAID,
    aspects.LINES,
    aspects.KNOWS,
    aspects.OVERHEARD,
    aspects.EXAMINED,
}
"""What helps with these depends only on their own value, so it need be tried only once."""
_CLOCKS = {aspects.TURN, aspects.SINCE_SAID, aspects.SINCE_RAISED, aspects.STATE_AGE, aspects.CLOCK}


def _satisfies(value: Any, sign: str, goal: Any) -> bool:
    if isinstance(value, str) and isinstance(goal, str):
        value, goal = value.casefold(), goal.casefold()
    return COMPARISONS[sign](value, goal)


def _rises(value: float, sign: str, goal: float) -> bool:
    return sign[0] == ">" or (sign[0] != "<" and goal >= value)


def _steps_needed(value: float, sign: str, goal: float, step: float) -> float:
    """How many such steps come up to the goal; infinite if they lead away from it."""
    if not step or math.isnan(step) or math.isinf(goal) or (step > 0) != _rises(value, sign, goal):
        return 1 if step and sign == "!=" else math.inf
    if math.isinf(value) or math.isinf(step):
        return 1
    steps = tidy((goal - value) / step)
    return math.floor(steps) + 1 if sign in ("<", ">") else math.ceil(steps)


def value_is(view: View, probe: Probe, sign: str, goal: Any) -> Ways:
    """The ways to make `probe SIGN goal` true."""
    node, parts, value = probe.node, probe.parts, view.value(probe)
    if isinstance(node, trees.Member):
        cases = zip(node.ids, parts[1:], strict=True)
        return [through((VALUE, parts[0], "==", id), (VALUE, c, sign, goal)) for id, c in cases]
    if _satisfies(value, sign, goal):
        return [ALREADY]
    if (known := view.steady_ways.get((probe, sign, goal, value))) is not None:
        return known
    match node:
        case trees.Not():
            return value_is(view, parts[0], "==", bool(value))
        case trees.And() if (
            not value
            and parts[1:]
            and probe.aspects & HEARSAY
            and (ways := list(_by_trial(view, probe, sign, goal)))
        ):
            return ways
        case trees.And() | trees.Or():
            wants = [(VALUE, part, "==", not value) for part in parts]
            return (
                [through(*wants)]
                if isinstance(node, trees.Or) == bool(value)
                else map(through, wants)
            )
        case trees.Compare(_, own):
            own, (left, right) = OPPOSITE[own] if value else own, parts
            sides = (
                (left, own, view.value(right)),
                (right, MIRRORED.get(own, own), view.value(left)),
            )
            return [
                through((VALUE, *side)) for side in sides if not isinstance(side[0].node, Constant)
            ]
        case trees.Arithmetic(_, operator):
            return _roughly(view, probe, sign, goal) or _arithmetic(
                view, probe, operator, sign, goal
            )
        case trees.BuiltinCall(_, name) if picks := view.index.library.builtin(name).picks:
            rises = _rises(value, sign, goal)
            sign = sign if sign != "==" else ">=" if rises else "<="
            wants = [(VALUE, part, sign, goal) for part in parts]
            return [through(*wants)] if (picks == "least") == rises else map(through, wants)
        case trees.BuiltinCall(_, name) if view.index.library.builtin(name).ranges:
            return _over_a_kind(view, probe, sign, goal)
        case FactValue(key) if (fact := view.story.facts[key]).kind == "grade":
            if not any(_satisfies(end, sign, goal) for end in (0, 1, min(max(goal, 0), 1))):
                return ()
            return _roughly(view, probe, sign, goal) or _grade(view, fact, value, sign, goal)
        case FactValue(key):
            changes = view.index.changing(aspects.FACT, key)
            is_steady = all(isinstance(each.value, Constant) for each in changes)
            if (
                not is_steady
                and node.type == NUMBER
                and (ways := _roughly(view, probe, sign, goal))
            ):
                return ways
            if (fact := view.story.facts[key]).kind == "need":
                return [*_need(view, fact, value, sign, goal), *_by_trial(view, probe, sign, goal)]
        case _:
            is_opening = probe.aspects == {aspects.QUESTION} and not value
            is_steady = (is_opening or probe.aspects <= _STEADY) and not any(
                p.aspects for p in parts
            )
    ways = list(_by_trial(view, probe, sign, goal))
    if is_steady:
        view.steady_ways[probe, sign, goal, value] = ways
    return ways


def _roughly(view: View, probe: Probe, sign: str, goal: float) -> list[Way]:
    """After a few exact targets for one number, asks only that it rise or fall.

    Sums that read each other would otherwise make new subgoals without end.
    """
    number, value = getattr(probe.node, "key", probe), view.value(probe)
    view.aims[number] += 1
    if view.aims[number] <= _EXACT_AIMS or goal == value:
        return []
    onward = ">" if _rises(value, sign, goal) else "<"
    return [
        through((VALUE, probe, onward, value), cost=1 + min(abs(goal - value), _PART_OF_THE_WAY))
    ]


def _arithmetic(view: View, probe: Probe, operator: str, sign: str, goal: float) -> Iterator[Way]:
    value, left, right = map(view.value, (probe, *probe.parts))
    slopes = {
        "+": (1, 1),
        "-": (1, -1),
        "*": (right, left),
        "/": (1 / right, -left / right**2) if right else (0, 1),
    }.get(operator, (1, 1))
    for part, now, slope in zip(probe.parts, (left, right), slopes, strict=True):
        if isinstance(part.node, Constant) or not math.isfinite(goal):
            continue
        if not math.isfinite(value):
            yield through((VALUE, part, "!=", now), cost=_PART_OF_THE_WAY)
            continue
        own = sign if slope >= 0 else MIRRORED.get(sign, sign)
        target = tidy(now + (goal - value) / (slope or 1))
        if slope:
            yield through((VALUE, part, own, target))
        # Neither side may be able to make up the whole difference alone.
        onward = ">" if _rises(now, own, target) else "<"
        yield through((VALUE, part, onward, now), cost=_PART_OF_THE_WAY * (1 + abs(target - now)))


def _over_a_kind(view: View, probe: Probe, sign: str, goal: Any) -> Iterator[Way]:
    """For a count of a kind's members, or the one that stands out. Its parts are ids and values."""
    value, members = view.value(probe), dict(zip(probe.parts[::2], probe.parts[1::2], strict=True))
    if probe.node.type == NUMBER:
        rises = _rises(value, sign, goal)
        wants = tuple((VALUE, p, "==", rises) for p in members.values() if view.value(p) != rises)
        steps = _steps_needed(value, sign, goal, 1 if rises else -1)
        if wants and steps < math.inf:
            yield Way(0, wants, shares=(1 / max(steps, 1),) * len(wants))
        return
    for id, part in members.items():
        now, is_in_front = view.value(part), view.value(id) == value
        if not is_in_front and not _satisfies(view.value(id), sign, goal):
            continue
        if part.node.type != NUMBER:
            yield through((VALUE, part, "==", not now))
            continue
        # The one in front has the best value, which shows whether more or less is better.
        levels = {view.value(each): view.value(p) for each, p in members.items()}
        best = levels.get(value, now)
        for way, end in ((">", max(levels.values())), ("<", min(levels.values()))):
            if end == best:
                yield through((VALUE, part, MIRRORED[way] if is_in_front else way, best))


def _grade(view: View, fact: Fact, value: float, sign: str, goal: float) -> Iterator[Way]:
    reasoner, rises, gap = fact.owner or NARRATOR, _rises(value, sign, goal), abs(goal - value)
    for entry in view.story.owners[reasoner].reasoning:
        if entry.fact != fact.key:
            continue
        setting, partly = view.setting(reasoner, site=entry.id), 1 + _PART_OF_THE_WAY * gap
        terms, amount = view.all_of(entry.when.terms, setting), view.probe(entry.grade, setting)
        fires, now = all(view.value(want[1]) for want in terms), view.value(amount)
        if rises != entry.retracts:
            yield through(*terms, (VALUE, amount, ">", tidy(max(now, 0) * fires + gap)), cost=gap)
            yield through(*terms, (VALUE, amount, ">", now if fires else 0), cost=partly)
        elif fires and now > 0:
            yield through((VALUE, amount, "<=", tidy(max(now - gap - 1e-6, 0))), cost=gap)
            yield through((VALUE, amount, "<", now), cost=partly)
            yield from (way.plus(cost=gap) for way in view.failing(entry.when.terms, setting))


def _need(view: View, fact: Fact, value: float, sign: str, goal: float) -> Iterator[Way]:
    character = view.story.characters[fact.owner or ""]
    need = next(each for each in character.needs if each.fact == fact.key)
    rate = view.probe(need.rate, view.setting(character.id, site=need.fact))
    if math.isfinite(turns := _steps_needed(value, sign, goal, view.value(rate))):
        yield waiting(turns)
    elif _rises(value, sign, goal):
        yield through((VALUE, rate, ">", 0), cost=5)
    for offer in character.offers.values():
        for each, amount in offer.satisfies:
            if each is need and _steps_needed(value, sign, goal, -amount) < math.inf:
                yield waiting(1, (taken_up, character.id, offer.id))


def _reads(view: View, probe: Probe) -> Iterator[Access]:
    yield from view.index.reads(probe.node, probe.setting.owner, *map(view.value, probe.parts))
    for part in probe.parts:
        if part.aspects:
            yield from _reads(view, part)


def _by_trial(view: View, probe: Probe, sign: str, goal: Any) -> Iterator[Way]:
    """Tries whatever can change what the probe reads, and keeps what helps."""
    value, is_number = view.value(probe), probe.node.type == NUMBER
    if not _CLOCKS.isdisjoint(probe.aspects) and (wait := _wait(view, probe, sign, goal)):
        yield wait
        if len(probe.aspects) == 1 and aspects.CLOCK not in probe.aspects:
            return
    helpers: list[tuple[Lever, float]] = []
    for lever in (each for read in _reads(view, probe) for each in levers(view, probe, read, goal)):
        result, effect = view.value_after(probe, lever.pull), lever.change and lever.change.effect
        steps = _steps_needed(value, sign, goal, result - value) if is_number else math.inf
        if _satisfies(result, sign, goal):
            yield lever.way
        elif lever.change and isinstance(effect, Assignment):
            operand = view.probe(effect.args[0], view.setting(lever.change.step.owner))
            parts = effect.args[0].walk()
            if effect.sign == "=" and not any(getattr(p, "key", "") == effect.fact for p in parts):
                if aspects.SLOT in operand.aspects:
                    yield through(made(lever.change, None, (effect.args[0], sign, goal)))
                elif operand.aspects:
                    yield lever.way.plus((VALUE, operand, sign, goal))
            elif math.isfinite(steps):
                helpers.append((lever, steps))
            elif aspects.SLOT in operand.aspects and is_number:
                rises = _rises(value, sign, goal) == (effect.sign != "-=")
                enough = (
                    effect.args[0],
                    ">=" if rises else "<=",
                    abs(goal - value) * (rises - (not rises)),
                )
                yield through(made(lever.change, None, enough))
            elif operand.aspects:
                # A step that goes nowhere now may do once what it is made of has changed.
                cost = _AGAIN_ONCE_CHANGED * (1 + (abs(goal - value) if is_number else 0))
                yield lever.way.plus((VALUE, operand, "!=", view.value(operand)), cost=cost)
        elif math.isfinite(steps) and aspects.POSITION not in probe.aspects:
            yield lever.way.plus(cost=2 * (steps - 1))
    if len(helpers) > 1:
        wants = tuple(lever.way.wants[0] for lever, _ in helpers)
        yield Way(0, wants, shares=tuple(1 / max(steps - 0.5, 1) for _, steps in helpers))
    for lever, steps in helpers:
        rule = lever.change and lever.change.step.rule
        if not (rule and rule.once):
            yield lever.way.plus(cost=_AGAIN * max(steps - 1, 0))


def _wait(view: View, probe: Probe, sign: str, goal: Any) -> Way | None:
    state, clock = view.state, view.story.clock

    def pass_time(turns: int) -> None:
        state.set_now("turn", state.now.turn + turns)
        state.set_now("minutes", state.now.minutes + turns * (clock.minutes if clock else 0))

    def after(turns: int) -> Any:
        return view.value_after(probe, partial(pass_time, turns))

    is_steady = view.index.exact_read(probe.node, NARRATOR) and aspects.CLOCK not in probe.aspects
    if is_steady and probe.node.type == NUMBER:
        turns = _steps_needed(view.value(probe), sign, goal, after(1) - view.value(probe))
        return waiting(turns) if math.isfinite(turns) else None
    # Chance goes by the turn, so the lucky one can be looked up like any other.
    soonest = next((n for n in range(1, LONGEST_WAIT) if _satisfies(after(n), sign, goal)), None)
    if not soonest and aspects.DAY in probe.aspects and after(LONGEST_WAIT) != view.value(probe):
        return waiting(LONGEST_WAIT) if _rises(view.value(probe), sign, goal) else None
    if aspects.LUCK in probe.aspects:
        return waiting(soonest or LONGEST_WAIT, cost=0.5).fleeting()
    return waiting(soonest).fleeting() if soonest else None
