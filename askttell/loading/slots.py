"""Reads the braces in phrasings, and works out which slots each rule can read."""

from collections.abc import Iterable, Mapping, Sequence
from functools import reduce

from askttell.expressions.declarations import Declarations, Slot
from askttell.loading import nodes
from askttell.loading.nodes import Scalar
from askttell.loading.outline import Book, Outline, is_value_name
from askttell.loading.replies import own_names
from askttell.loading.topics import CAPTURE
from askttell.loading.triggers import Triggers
from askttell.story.names import ANY, did_you_mean, fold
from askttell.story.problems import Fault
from askttell.story.rules import EVENT
from askttell.story.values import NUMBER, TEXT, TOPIC, VALUE_TYPES

Slots = Mapping[str, Slot]
"""By folded name."""


def read_braces(outline: Outline) -> None:
    """Gives topics their slots, and checks every capture."""
    topics, declared = outline.topics.topics, outline.declared
    found: dict[str, dict[str, str]] = {}
    spellings: dict[str, str] = {}
    for id, phrase in outline.topics.capturing:
        seen: set[str] = set()
        for braces in CAPTURE.finditer(phrase.text):
            name, colon, kind = (part.strip() for part in (braces[1] or "").partition(":"))
            try:
                if colon:
                    name = spellings.setdefault(fold(name), name)
                    _add_slot(declared, id, found.setdefault(id, {}), seen, name, kind)
                else:
                    _check_capture(declared, name, found.get(id, {}))
            except Fault as fault:
                at = outline.report.locate(phrase.at, phrase.text, braces.start())
                outline.report.fault(fault, at)
    for id, slots in found.items():
        topics[id] = topics[id]._replace(slots=slots)
    for id, slots in found.items():
        for name, kind in slots.items():
            declared.slots.setdefault(fold(name), (_slot(declared, name, kind), id))
        for phrase in outline.topics.written.get(id, ()):
            check_complete(outline, phrase, slots)


def _add_slot(
    declared: Declarations,
    topic: str,
    slots: dict[str, str],
    seen: set[str],
    name: str,
    written: str,
) -> None:
    key, kind = (
        fold(name),
        fold(written) if fold(written) in (NUMBER, TEXT) else declared.kind(written),
    )
    if not is_value_name(name) or key in ("self", "each", "nothing", "true", "false"):
        hint = f"Give it a plain name, as in `{{which:{written or 'thing'}}}`."
        raise Fault("bad-capture", f"`{name}` cannot be the name of a slot.", hint)
    if kind is None:
        hint = declared.kind_hint(written, NUMBER, TEXT)
        if declared.kind(name) or key in (NUMBER, TEXT):
            hint = f"The slot's name comes first: `{{{written}:{name}}}`."
        # The slot still counts, so that the rules which read it are not reported too.
        slots.setdefault(name, TOPIC)
        raise Fault("unknown-name", f"There is no kind of slot `{written}`.", hint)
    if any(fold(topic) in ids for ids in declared.beings):
        what = f"`{topic}` is a character, thing or place, so it cannot have slots."
        raise Fault("bad-capture", what, "Put this phrasing under a topic of its own.")
    if slots.setdefault(name, kind) != kind:
        what = f"The slot `{name}` is `{slots[name]}` in another phrasing."
        raise Fault("bad-capture", what, f"Write `{{{name}:{slots[name]}}}`, or rename this one.")
    taken: tuple[Mapping[str, object], ...] = (
        declared.facts,
        declared.own_facts,
        declared.conditions,
        declared.host,
        *declared.beings,
    )
    if key in seen or any(key in names for names in taken):
        what = f"The name `{name}` is in use already, so a rule could not tell which is meant."
        raise Fault("bad-capture", what, f"Rename the slot, as in `{{that_{key}:{written}}}`.")
    if kind not in VALUE_TYPES and not declared.members(kind):
        raise Fault("bad-capture", f"The story has no {kind} to fill this slot.", "Declare one.")
    seen.add(key)


def _check_capture(declared: Declarations, name: str, slots: Mapping[str, str]) -> None:
    fact = declared.own_facts.get(fold(name)) or declared.facts.get(fold(name))
    if not name:
        hint = "Write a fact's name inside a pair, as in `my name is {player_name}`."
        raise Fault("bad-capture", "This brace captures nothing.", hint)
    if fact is None:
        hint = did_you_mean(name, declared.facts | declared.own_facts, "Declare it under `facts`.")
        if name in slots:
            hint = f"A slot needs its kind each time: `{{{name}:{slots[name]}}}`."
        elif declared.kind(name) or fold(name) in (NUMBER, TEXT):
            hint = f"For a slot, give it a name too: `{{which:{name}}}`."
        else:
            hint += f" For a slot, give its kind: `{{{name}:character}}`."
        raise Fault("unknown-name", f"There is no fact `{name}`.", hint)
    if fact.kind == "grade" or fact.holds:
        hint = "Capture into a plain fact."
        if fact.holds:
            hint = f"Use a slot, `{{which:{fact.holds}}}`, and then `do: {name} = which`."
        raise Fault("bad-capture", f"`{name}` cannot hold what a player types.", hint)


def check_complete(outline: Outline, phrase: Scalar, slots: Mapping[str, str]) -> None:
    """Only an id can be filled in from what was said before."""
    has = {
        fold((each[1] or "").partition(":")[0].strip()) for each in CAPTURE.finditer(phrase.text)
    }
    for name, kind in slots.items():
        if kind in VALUE_TYPES and fold(name) not in has:
            what = f"This phrasing lacks `{{{name}:{kind}}}`, which the topic's rules can read."
            hint = "Add the slot, or move the phrasing to a topic of its own."
            outline.report.error("bad-capture", phrase.at, what, hint)


def _slot(declared: Declarations, name: str, kind: str) -> Slot:
    if kind in VALUE_TYPES:
        return Slot(name, kind)
    return Slot(name, declared.type_of_kind(kind), declared.among(kind))


def readable_slots(
    outline: Outline, books: Sequence[Book], triggers: Mapping[str, Triggers]
) -> dict[str, Slots]:
    """For each of one owner's rules, the slots that are filled however it comes to fire."""
    declared, topics = outline.declared, outline.topics.topics
    if not declared.slots:
        return {}
    of_topic = {
        id: {fold(name): _slot(declared, name, kind) for name, kind in topic.slots.items()}
        for id, topic in topics.items()
        if topic.slots
    }
    own: dict[str, list[Slots]] = {}
    questions: dict[str, list[str]] = {}
    for name, (_, node) in (rule for book in books for rule in book.rules.items()):
        entries = node.entries if isinstance(node, nodes.Mapping) else {}
        own[name] = [
            {} if key == EVENT else of_topic.get(id, {}) for key, id in triggers[name].ways
        ]
        own[name] += [{}] * ("choice" in entries)
        questions[name] = own_names(outline.values, entries, "after")
    sources = goto_sources(books)
    # Rules can lead to each other, so one that is not yet worked out is taken to rule nothing out.
    slots: dict[str, Slots] = {}
    is_settled = False
    while not is_settled:
        is_settled = True
        for name, ways in own.items():
            asked = [slots[each] for each in questions[name] if each in slots]
            if questions[name]:
                inherited = _shared(asked) if asked else {}
                ways = [{**inherited, **way} for way in ways] if asked else []
            ways = ways + [slots[each] for each in sources.get(name, ()) if each in slots]
            ways += [{}] * (name in outline.gone_to_outside_rules)
            if ways and (shared := _shared(ways)) != slots.get(name):
                slots[name], is_settled = shared, False
    return slots


def _shared(ways: Iterable[Slots]) -> Slots:
    def both(ours: Slots, theirs: Slots) -> Slots:
        either = ((key, _either(ours[key], theirs[key])) for key in ours if key in theirs)
        return {key: slot for key, slot in either if slot}

    return reduce(both, ways)


def _either(one: Slot, other: Slot) -> Slot | None:
    if one == other or {one.type, other.type} & VALUE_TYPES.keys():
        return one if one == other else None
    among = one.among and other.among and tuple(sorted({*one.among, *other.among}))
    return Slot(one.name, one.type if one.type == other.type else TOPIC, among or None)


def goto_sources(books: Iterable[Book]) -> dict[str, list[str]]:
    sources: dict[str, list[str]] = {}
    for book in books:
        for name, targets in book.gotos.items():
            for target in targets:
                sources.setdefault(target, []).append(name)
    return sources


def ways_in(
    outline: Outline, name: str, sources: Mapping[str, list[str]], triggers: Mapping[str, Triggers]
) -> tuple[tuple[str, str], ...]:
    """The triggers of a rule, and of all those that can go to it."""
    names = [name]
    for each in names:
        names += [source for source in sources.get(each, ()) if source not in names]
    if not outline.gone_to_outside_rules.isdisjoint(names):
        return (("", ANY),)
    return tuple(way for each in names for way in triggers[each].ways)
