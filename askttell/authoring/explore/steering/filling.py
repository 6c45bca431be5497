"""What to put in a line's slots, so that a rule's demands on them are met."""

from collections.abc import Iterator, Sequence
from itertools import islice

from askttell.authoring.explore.moves import line_to, values_near
from askttell.authoring.explore.steering.view import Setting, View
from askttell.authoring.fillings import Filling, fillings
from askttell.authoring.index import Demand
from askttell.expressions.program import COMPARISONS
from askttell.story import aspects
from askttell.story.rules import EVENT, Rule
from askttell.story.trees import Compare, Constant, unwrapped
from askttell.story.values import NUMBER, TEXT, Value, type_of

_MOST_TRIED, _MOST_KEPT, _MOST_WITH_NUMBERS = 5_000, 40, 12
_LARGE = 1_000


def likely_fillings(
    view: View, rule: Rule, demands: tuple[Demand, ...]
) -> dict[str, tuple[Filling, ...]]:
    """For each of the rule's topics that has slots, the ways to fill them that are worth a plan."""
    found = {}
    for trigger, topic in rule.triggers if rule.slots else ():
        if trigger != EVENT and topic in view.story.topics and view.story.topics[topic].slots:
            key = (likely_fillings, rule.id, topic, demands)
            if key not in view.kept:
                ways = islice(fillings(view.story, topic, _named(view, demands)), _MOST_TRIED)
                fitting = (each for each in ways if _fits(view, rule, topic, each, demands))
                view.kept[key] = tuple(islice(fitting, _MOST_KEPT))
            found[topic] = view.kept[key]
            if not {NUMBER, TEXT}.isdisjoint(view.story.topics[topic].slots.values()):
                some = found[topic][:_MOST_WITH_NUMBERS]
                varied = (e for each in some for e in _varied(view, rule, topic, each, demands))
                found[topic] = tuple(dict.fromkeys(varied))
    return found


def _named(view: View, demands: Sequence[Demand]) -> dict[str, Sequence[Value]]:
    """The slots that must hold one id, which saves trying each member of a large kind."""
    named: dict[str, Sequence[Value]] = {}
    for node, sign, goal in demands:
        match unwrapped(node):
            case Compare((left, Constant(id)), "==") if goal is True:
                node, goal = left, id
        if sign == "==" and goal in view.index.ids_of(node) and (name := view.index.slot_of(node)):
            named[name] = [goal]
    return named


def _setting(view: View, rule: Rule, topic: str, slots: Filling) -> Setting:
    index, move = view.story.owners[rule.owner].index, line_to(rule.owner, "tell", topic)
    candidate = next(each for by_topic in index.values() for each in by_topic.get(topic, ()))
    return view.setting(rule.owner, move._replace(slots=slots), candidate=candidate)


def _fits(view: View, rule: Rule, topic: str, slots: Filling, demands: Sequence[Demand]) -> bool:
    """Whether it meets those demands that read nothing but the ids in these slots."""
    kinds = view.story.topics[topic].slots
    ids = {name for name, kind in kinds.items() if kind not in (NUMBER, TEXT)}
    for node, sign, goal in demands:
        if view.index.slots_in(node) and view.index.slots_in(node) <= ids:
            probe = view.probe(node, _setting(view, rule, topic, slots))
            if probe.aspects == {aspects.SLOT} and not COMPARISONS[sign](view.value(probe), goal):
                return False
    return True


def _varied(
    view: View, rule: Rule, topic: str, slots: Filling, demands: Sequence[Demand]
) -> Iterator[Filling]:
    """With its numbers and texts on each side of what they are now compared with."""
    narrowed: dict[str, Sequence[Value]] = {name: [value] for name, value in slots}
    setting = _setting(view, rule, topic, slots)
    rivals = [
        term
        for each in view.story.owners[rule.owner].rules
        if each.slots
        for term in each.when.terms
    ]
    for name, kind in view.story.topics[topic].slots.items():
        if kind not in (NUMBER, TEXT):
            continue
        marks = [goal for node, _, goal in demands if name in view.index.slots_in(node)]
        for term in dict.fromkeys((*(node for node, _, _ in demands), *rivals)):
            for part in term.walk() if name in view.index.slots_in(term) else ():
                if isinstance(part, Compare) and name in view.index.slots_in(part):
                    others = (side for side in part.args if name not in view.index.slots_in(side))
                    marks += [view.value(view.probe(side, setting)) for side in others]
        near = [
            v
            for each in marks
            if each is not None and type_of(each) == kind
            for v in values_near(each)[:3]
        ]
        ends = [1, 0, _LARGE] if kind == NUMBER else narrowed[name]
        narrowed[name] = list(dict.fromkeys((*near, *ends)))
    return islice(fillings(view.story, topic, narrowed), _MOST_KEPT)
