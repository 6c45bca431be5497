"""Builds a character's states, reasoning, needs and offers."""

from collections.abc import Iterator, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from askttell.loading import nodes
from askttell.loading.actions import Author
from askttell.loading.nodes import items_of
from askttell.loading.outline import Entity, Outline
from askttell.loading.values import Entries
from askttell.story.curves import CURVES, Curve
from askttell.story.keys import SECTIONS
from askttell.story.lives import Inference, MachineState, Need, Offer, Transition
from askttell.story.model import Character
from askttell.story.names import NARRATOR, fold, offer
from askttell.story.trees import FactValue
from askttell.story.values import STATE

_MOMENTS = [name for name, key in SECTIONS["offer"].items() if key.shape == "action"]


def build_states(
    author: Author, entries: Entries, path: tuple[str, ...] = (), deaf: bool = False
) -> Iterator[MachineState]:
    values = author.values
    for key, node in values.under(entries, "states").values():
        own, name = values.section(node, "state"), f"{author.owner}.{key.text}"
        ways = items_of(own["transitions"][1]) if "transitions" in own else []
        transitions = (_transition(author, way, f"{name}#{n}") for n, way in enumerate(ways, 1))
        state = MachineState(
            key.text,
            key.at,
            (*path, key.text),
            tuple(child.text for child, _ in values.under(own, "states").values()),
            tuple(filter(None, transitions)),
            author.action(own, "enter", name),
            author.action(own, "exit", name),
            author.action(own, "during", name),
            values.truth(own, "history"),
            values.truth(own, "deaf") or deaf,
        )
        if state.history and not state.children:
            what = "`history` does nothing here: this state has no states inside it."
            author.report.warning("no-effect", own["history"][0].at, what, "Move it to the parent.")
        yield state
        yield from build_states(author, own, state.path, state.deaf)


def _transition(author: Author, node: nodes.Node, key: str) -> Transition | None:
    entries = author.values.section(node, "transition")
    when, action = author.condition(entries), author.deed(entries, key, node.at)
    if entries and "to" not in entries:
        what = "This transition leads nowhere."
        author.report.error("missing-key", node.at, what, "Add `to:` and a state.")
    to = author.one(entries, "to", STATE)
    return Transition(to, when, action, node.at) if to else None


def build_reasoning(author: Author, entries: Entries) -> tuple[Inference, ...]:
    values, agenda = author.values, []
    for key, node in values.under(entries, "reasoning").values():
        own = values.section(node, "inference")
        when, grade = author.condition(own), author.number(own, "grade", 1)
        names = [*values.names(own, "assert"), *values.names(own, "retract")]
        if len(names) != 1:
            what = f"`{key.text}` must assert or retract exactly one graded fact."
            mend = (
                "Give it one `assert` or one `retract`, and put any other in an entry of its own."
            )
            author.report.error("missing-key", key.at, what, mend)
        elif fact := author.outline.declared.fact(names[0].text, author.owner):
            id, salience = f"{author.owner}.{key.text}", values.decimal(own, "salience", 0)
            agenda.append(Inference(id, key.at, when, fact.key, "retract" in own, grade, salience))
    return tuple(sorted(agenda, key=lambda entry: (-entry.salience, entry.retracts)))


def check_reasoning(outline: Outline, owners: Mapping[str, Character]) -> None:
    """Two characters' grades cannot each be worked out from the other's."""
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
        mend = "Let one of them read a plain fact instead."
        outline.report.error("reasoning-loop", entries[0].at, what, mend)


def build_needs(author: Author, entries: Entries) -> dict[str, Need]:
    needs = {}
    for name, (key, node) in author.values.under(entries, "needs").items():
        own = author.values.section(node, "need")
        curve = _curve(author, own["curve"][1]) if "curve" in own else "linear"
        rate = author.number(own, "rate", 0)
        needs[name] = Need(key.text, f"{author.owner}.{key.text}", rate, curve)
    return needs


def _curve(author: Author, node: nodes.Node) -> Curve:
    if isinstance(node, nodes.Mapping) and list(node.entries) == ["points"]:
        node = node.entries["points"][1]
    what = "A curve needs two or more points, each a level and how urgent it feels."
    mend = "Write `linear`, `quadratic`, `logistic`, or points like `[[0, 0], [0.6, 0.1], [1, 1]]`."
    if isinstance(node, nodes.Scalar):
        if fold(node.text) in CURVES:
            return fold(node.text)
        what = f"There is no curve `{node.text}`."
    pairs = [items_of(item) for item in items_of(node)]
    if len(pairs) > 1 and all(len(pair) == 2 for pair in pairs):
        number = author.values.number
        read = [(number(level, 0, 1), number(urgency, 0)) for level, urgency in pairs]
        points = [(x, y) for x, y in read if x is not None and y is not None]
        if all(left[0] < right[0] for left, right in pairwise(points)):
            return tuple(points)
        what, mend = "A curve's levels must rise from point to point.", "Put the points in order."
    if not isinstance(node, nodes.Broken):
        author.report.error("bad-curve", node.at, what, mend)
    return "linear"


def build_offers(author: Author, character: Entity, needs: Mapping[str, Need]) -> dict[str, Offer]:
    offers = []
    for source in (character, *author.outline.things) if needs else (character,):
        for key, node in author.values.under(source.entries, "offers").values():
            own = author.values.section(node, "offer")
            wanted = author.values.under(own, "satisfies")
            if source is character:
                _check_satisfies(author, key, own, [need.id for need in needs.values()])
            if source is character or not wanted.keys().isdisjoint(needs):
                thing = None if source is character else source.id
                offers.append(_offer(author, key, own, thing, needs))
    offers.sort(key=lambda each: author.outline.written_order(each.at))
    return {each.id: each for each in offers}


def check_advertisements(author: Author, needs: Sequence[str]) -> None:
    for thing in author.outline.things:
        for key, node in author.values.under(thing.entries, "offers").values():
            _check_satisfies(author, key, author.values.section(node, "offer"), needs)


def _check_satisfies(author: Author, key: nodes.Scalar, own: Entries, needs: Sequence[str]) -> None:
    wanted = author.values.under(own, "satisfies")
    if not wanted:
        what = f"`{key.text}` satisfies nothing, so it would never be chosen."
        author.report.error("missing-key", key.at, what, "Add `satisfies:`, and a need under it.")
    for name, (need, _) in wanted.items():
        if name not in map(fold, needs):
            mend = offer(need.text, needs, "Declare it under a character's `needs`.")
            author.report.error("unknown-name", need.at, f"There is no need `{need.text}`.", mend)


def _offer(
    author: Author, key: nodes.Scalar, own: Entries, thing: str | None, needs: Mapping[str, Need]
) -> Offer:
    values, id = author.values, f"{thing or author.owner}.{key.text}"
    if "turns" in own and "until" in own:
        what = "An activity ends after `turns` or on `until`, not both."
        author.report.error("bad-value", own["until"][0].at, what, "Take one of them out.")
    amounts = {
        name: values.number(node) or 0 for name, (_, node) in values.under(own, "satisfies").items()
    }
    actions = {moment: author.action(own, moment, f"{author.owner}.{id}") for moment in _MOMENTS}
    return Offer(
        id,
        author.outline.declared.activities[fold(key.text)],
        thing,
        key.at,
        author.condition(own),
        tuple((needs[name], amount) for name, amount in amounts.items() if name in needs),
        values.whole(own, "turns", 1, least=1),
        author.condition(own, "until") if "until" in own else None,
        values.whole(own, "cooldown", 0, least=0),
        {moment: action for moment, action in actions.items() if action},
    )
