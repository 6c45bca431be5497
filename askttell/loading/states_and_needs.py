"""Builds a character's states, reasoning, needs and offers."""

from collections.abc import Iterator, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from askttell.loading import nodes
from askttell.loading.actions import ActionBuilder
from askttell.loading.nodes import items_of
from askttell.loading.outline import Entity, Outline
from askttell.loading.values import Entries
from askttell.story.behaviour import Inference, MachineState, Need, Offer, Transition
from askttell.story.curves import CURVES, Curve
from askttell.story.keys import SECTIONS
from askttell.story.model import Character
from askttell.story.names import NARRATOR, did_you_mean, fold
from askttell.story.trees import FactValue
from askttell.story.values import STATE

_MOMENTS = [name for name, key in SECTIONS["offer"].items() if key.shape == "action"]


def build_states(
    builder: ActionBuilder, entries: Entries, path: tuple[str, ...] = (), deaf: bool = False
) -> Iterator[MachineState]:
    values = builder.values
    for key, node in values.under(entries, "states").values():
        own, name = values.section(node, "state"), f"{builder.owner}.{key.text}"
        builder.texts.begin(name, name)
        ways = items_of(own["transitions"][1]) if "transitions" in own else []
        transitions = (_transition(builder, way, f"{name}#{n}") for n, way in enumerate(ways, 1))
        state = MachineState(
            key.text,
            key.at,
            (*path, key.text),
            tuple(child.text for child, _ in values.under(own, "states").values()),
            tuple(filter(None, transitions)),
            builder.action(own, "enter", name),
            builder.action(own, "exit", name),
            builder.action(own, "during", name),
            values.truth(own, "history"),
            values.truth(own, "deaf") or deaf,
        )
        if state.history and not state.children:
            what = "`history` does nothing here: this state has no states inside it."
            builder.report.warning(
                "no-effect", own["history"][0].at, what, "Move it to the parent."
            )
        yield state
        yield from build_states(builder, own, state.path, state.deaf)


def _transition(builder: ActionBuilder, node: nodes.Node, key: str) -> Transition | None:
    entries = builder.values.section(node, "transition")
    when, action = builder.condition(entries), builder.inline_action(entries, key, node.at)
    if entries and "to" not in entries:
        what = "This transition leads nowhere."
        builder.report.error("missing-key", node.at, what, "Add `to:` and a state.")
    to = builder.one(entries, "to", STATE)
    return Transition(to, when, action, node.at) if to else None


def build_reasoning(builder: ActionBuilder, entries: Entries) -> tuple[Inference, ...]:
    values, agenda = builder.values, []
    for key, node in values.under(entries, "reasoning").values():
        own = values.section(node, "inference")
        when, grade = builder.condition(own), builder.number(own, "grade", 1)
        names = [*values.names(own, "assert"), *values.names(own, "retract")]
        if len(names) != 1:
            what = f"`{key.text}` must assert or retract exactly one graded fact."
            hint = (
                "Give it one `assert` or one `retract`, and put any other in an entry of its own."
            )
            builder.report.error("missing-key", key.at, what, hint)
        elif fact := builder.outline.declared.fact(names[0].text, builder.owner):
            id, salience = f"{builder.owner}.{key.text}", values.decimal(own, "salience", 0)
            agenda.append(Inference(id, key.at, when, fact.key, "retract" in own, grade, salience))
    return tuple(sorted(agenda, key=lambda entry: (-entry.salience, entry.retracts)))


def check_reasoning(outline: Outline, owners: Mapping[str, Character]) -> None:
    """Reports characters whose grades are worked out from each other's."""
    reasoners = {
        fact.key: fact.owner or NARRATOR
        for fact in outline.declared.facts.values()
        if fact.kind == "grade"
    }
    reads: dict[str, dict[str, Inference]] = {id: {} for id in owners}
    for id, owner in owners.items():
        for entry in owner.reasoning:
            for node in (each for term in (*entry.when.terms, entry.grade) for each in term.walk()):
                if isinstance(node, FactValue) and reasoners.get(node.key, id) != id:
                    reads[id].setdefault(reasoners[node.key], entry)
    try:
        TopologicalSorter(reads).prepare()
    except CycleError as error:
        entries = [reads[reader][read] for reader, read in pairwise(reversed(error.args[1]))]
        loop = " -> ".join(entry.id for entry in (*entries, entries[0]))
        what = f"These grades are worked out from each other: {loop}."
        hint = "Let one of them read a plain fact instead."
        outline.report.error("reasoning-loop", entries[0].at, what, hint)


def build_needs(builder: ActionBuilder, entries: Entries) -> dict[str, Need]:
    needs = {}
    for name, (key, node) in builder.values.under(entries, "needs").items():
        own = builder.values.section(node, "need")
        curve = _curve(builder, own["curve"][1]) if "curve" in own else "linear"
        rate = builder.number(own, "rate", 0)
        needs[name] = Need(key.text, f"{builder.owner}.{key.text}", rate, curve)
    return needs


def _curve(builder: ActionBuilder, node: nodes.Node) -> Curve:
    if isinstance(node, nodes.Mapping) and list(node.entries) == ["points"]:
        node = node.entries["points"][1]
    what = "A curve needs two or more points, each a level and how urgent it feels."
    hint = "Write `linear`, `quadratic`, `logistic`, or points like `[[0, 0], [0.6, 0.1], [1, 1]]`."
    if isinstance(node, nodes.Scalar):
        if fold(node.text) in CURVES:
            return fold(node.text)
        what = f"There is no curve `{node.text}`."
    pairs = [items_of(item) for item in items_of(node)]
    if len(pairs) > 1 and all(len(pair) == 2 for pair in pairs):
        number = builder.values.number
        read = [(number(level, 0, 1), number(urgency, 0)) for level, urgency in pairs]
        points = [(x, y) for x, y in read if x is not None and y is not None]
        if all(left[0] < right[0] for left, right in pairwise(points)):
            return tuple(points)
        what, hint = "A curve's levels must rise from point to point.", "Put the points in order."
    if not isinstance(node, nodes.Broken):
        builder.report.error("bad-curve", node.at, what, hint)
    return "linear"


def build_offers(
    builder: ActionBuilder, character: Entity, needs: Mapping[str, Need]
) -> dict[str, Offer]:
    offers = []
    for source in (character, *builder.outline.things) if needs else (character,):
        for key, node in builder.values.under(source.entries, "offers").values():
            own = builder.values.section(node, "offer")
            wanted = builder.values.under(own, "satisfies")
            if source is character:
                _check_satisfies(builder, key, own, [need.id for need in needs.values()])
            if source is character or not wanted.keys().isdisjoint(needs):
                thing = None if source is character else source.id
                offers.append(_offer(builder, key, own, thing, needs))
    offers.sort(key=lambda each: builder.outline.written_order(each.at))
    return {each.id: each for each in offers}


def check_advertisements(builder: ActionBuilder, needs: Sequence[str]) -> None:
    for thing in builder.outline.things:
        for key, node in builder.values.under(thing.entries, "offers").values():
            _check_satisfies(builder, key, builder.values.section(node, "offer"), needs)


def _check_satisfies(
    builder: ActionBuilder, key: nodes.Scalar, own: Entries, needs: Sequence[str]
) -> None:
    wanted = builder.values.under(own, "satisfies")
    if not wanted:
        what = f"`{key.text}` satisfies nothing, so it would never be chosen."
        builder.report.error("missing-key", key.at, what, "Add `satisfies:`, and a need under it.")
    for name, (need, _) in wanted.items():
        if name not in map(fold, needs):
            hint = did_you_mean(need.text, needs, "Declare it under a character's `needs`.")
            builder.report.error("unknown-name", need.at, f"There is no need `{need.text}`.", hint)


def _offer(
    builder: ActionBuilder,
    key: nodes.Scalar,
    own: Entries,
    thing: str | None,
    needs: Mapping[str, Need],
) -> Offer:
    values, id = builder.values, f"{thing or builder.owner}.{key.text}"
    if "turns" in own and "until" in own:
        what = "An activity ends after `turns` or on `until`, not both."
        builder.report.error("bad-value", own["until"][0].at, what, "Take one of them out.")
    amounts = {
        name: values.number(node) or 0 for name, (_, node) in values.under(own, "satisfies").items()
    }
    builder.texts.begin(f"{builder.owner}.{id}" if thing else id, id)
    actions = {m: builder.action(own, m, f"{builder.owner}.{id}") for m in _MOMENTS if m in own}
    return Offer(
        id,
        builder.outline.declared.activities[fold(key.text)],
        thing,
        key.at,
        builder.condition(own),
        tuple((needs[name], amount) for name, amount in amounts.items() if name in needs),
        values.whole(own, "turns", 1, least=1),
        builder.condition(own, "until") if "until" in own else None,
        values.whole(own, "cooldown", 0, least=0),
        {moment: action for moment, action in actions.items() if action},
    )
