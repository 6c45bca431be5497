"""Reads rules' triggers, and indexes rules by them."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from askttell.loading.nodes import Mapping, Node, Scalar, Sequence, is_blank
from askttell.loading.outline import Outline
from askttell.loading.values import Entries
from askttell.state.records import new
from askttell.story.keys import SECTIONS, TRIGGERS
from askttell.story.names import ANY, NARRATOR, PLAYER, did_you_mean, fold, listed
from askttell.story.rules import (
    CHOICE,
    EVENT,
    NARRATOR_VERBS,
    SPEECH_VERBS,
    Guard,
    RankKey,
    Rule,
    RuleCandidate,
    RuleIndex,
)
from askttell.story.trees import Condition
from askttell.story.values import TOPIC

Ways = tuple[tuple[str, str], ...]


class Triggers(NamedTuple):
    ways: Ways
    """Each is a key and a topic, as in `Rule.triggers`."""
    grouped: frozenset[tuple[str, str]] = frozenset()


_FOR_NARRATOR = frozenset((*NARRATOR_VERBS, EVENT, "answer"))
_FOR_CHARACTERS = frozenset(TRIGGERS) - {*NARRATOR_VERBS, CHOICE}
_VERBS = {key: (key,) for key in TRIGGERS if key != CHOICE} | {"about": ("ask", "tell")}
_UNGROUPED = frozenset[tuple[str, str]]()
_rank_key = lru_cache(maxsize=1024)(RankKey)


def read_triggers(outline: Outline, owner: str | None, key: Scalar, node: Node) -> Triggers:
    if isinstance(node, Scalar | Sequence) and fold(key.text) in SECTIONS["rule"]:
        what = f"`{key.text}` stands level with the rules' ids, so it is read as a rule."
        hint = "Indent it further, under a rule's id such as `Greet:`."
        outline.report.error("wrong-shape", key.at, what, hint)
        return Triggers(())
    entries = outline.values.section(node, "rule")
    allowed = _FOR_NARRATOR if owner == NARRATOR else _FOR_CHARACTERS
    triggers: list[tuple[str, str]] = []
    grouped: list[tuple[str, str]] = []
    written = CHOICE in entries
    for name, (trigger, value) in entries.items():
        if name in allowed:
            if plain := _plain_topic(outline, name, value):
                triggers.append((name, plain))
            else:
                for subject in _subjects(outline, owner, name, value):
                    if isinstance(subject, str):
                        triggers.append((name, subject))
                    else:
                        grouped += [(name, member) for member in subject]
                        triggers += [(name, member) for member in subject]
        elif name in _VERBS:
            home = "a character's" if owner == NARRATOR else "the narrator's top-level"
            what, hint = f"`{name}` cannot fire here.", f"Move the rule under {home} `rules`."
            outline.report.error("bad-trigger", trigger.at, what, hint)
        else:
            continue
        written = True
    if not written and fold(key.text) not in outline.gone_to and _is_otherwise_sound(node, entries):
        keys = [name for name in TRIGGERS if name in allowed] + [CHOICE] * ("after" in entries)
        choices = listed([f"`{name}`" for name in keys], "or")
        what = f"Nothing sets off the rule `{key.text}`."
        outline.report.error("no-trigger", key.at, what, f"Give it a trigger: {choices}.")
    if not grouped:
        return new(Triggers, (tuple(triggers), _UNGROUPED))
    outright = Counter(triggers) - Counter(grouped)
    return Triggers(tuple(dict.fromkeys(triggers)), frozenset(grouped).difference(outright))


def _plain_topic(outline: Outline, trigger: str, node: Node) -> str | None:
    """The usual case, taken quickly: one declared topic, spelt as it was declared."""
    if isinstance(node, Scalar) and trigger not in (EVENT, "arrive"):
        return None if node.text in outline.claims else outline.topics.as_declared(node.text)
    return None


def _is_otherwise_sound(node: Node, entries: Entries) -> bool:
    """False if the rule has a misspelt key or a wrong shape, which is reported already."""
    return is_blank(node) or (
        isinstance(node, Mapping) and entries.keys() <= SECTIONS["rule"].keys()
    )


def _subjects(
    outline: Outline, owner: str | None, trigger: str, node: Node
) -> Iterator[str | tuple[str, ...]]:
    """Each topic or event, or the members of each group."""
    values, topics = outline.values, outline.topics
    names = values.scalars(node, "an event" if trigger == EVENT else "a topic")
    if isinstance(node, Sequence) and not node.items:
        outline.report.error("wrong-shape", node.at, "This list is empty.", "Name a topic in it.")
    for written in names:
        for name in _split_if_list(outline, written) if "," in written.text else (written,):
            folded = fold(name.text)
            if trigger == EVENT:
                yield from _event(outline, owner, name)
            elif folded == "any" and folded not in topics.ids:
                yield ANY
            elif (members := group_named(outline, name)) is not None:
                if trigger == "arrive":
                    members = tuple(
                        p for id in members for p in _place(outline, Scalar(*name.at, id))
                    )
                yield members
            elif folded in outline.declared.claims and trigger != "arrive":
                claim = outline.declared.claims[folded]
                yield outline.claims[claim]
                if trigger not in ("tell", "answer"):
                    yield claim
            elif trigger == "arrive":
                yield from _place(outline, name)
            elif topic := topics.for_trigger(name):
                yield topic


def group_named(outline: Outline, name: Scalar) -> tuple[str, ...] | None:
    """The members of a group, or of `character`, `thing` or `place`, if the name is no topic's."""
    kind = outline.declared.kind(name.text)
    if kind in (None, TOPIC) or fold(name.text) in outline.topics.ids:
        return None
    return outline.declared.members(str(kind))


def _split_if_list(outline: Outline, written: Scalar) -> list[Scalar]:
    """`sword, shield` is two topics, and `well, who are you` is one phrase."""
    parts = outline.values.split(written)
    if all(" " not in part.text or outline.topics.find(part.text) for part in parts):
        known = [part for part in parts if fold(part.text) in outline.topics.ids]
        if len(known) == len(parts) or not written.quoted:
            return parts
    return [written]


def _event(outline: Outline, owner: str | None, name: Scalar) -> Iterator[str]:
    event = fold(name.text)
    if event == "any":
        what, hint = "`on` names one event or a list.", "For anything said, write `on: line`."
    elif owner == NARRATOR and event in ("hello", "bye", "line"):
        what, hint = "Nobody talks to the narrator.", "Move the rule under a character's `rules`."
    else:
        yield event
        return
    outline.report.error("bad-trigger", name.at, what, hint)


def _place(outline: Outline, name: Scalar) -> Iterator[str]:
    places = outline.declared.places
    if fold(name.text) in places:
        yield places[fold(name.text)]
    else:
        hint = did_you_mean(name.text, places.values(), "Declare it under `places`.")
        outline.report.error("unknown-name", name.at, f"There is no place `{name.text}`.", hint)


def index_rules(rules: Iterable[Rule]) -> RuleIndex:
    index: dict[str, dict[str, tuple[RuleCandidate, ...]]] = {}
    # Most rules have the same guards and conditions as many others, and share what comes of them.
    shared: dict[tuple[tuple[Guard, ...], Condition], tuple[Condition, Condition, bool]] = {}
    for rule in rules:
        when = rule.when
        if (known := shared.get((rule.guards, when))) is None:
            rest = [g.test for g in rule.guards if g.key != "from" or not rule.can_hear(PLAYER)]
            known = Condition(rule.tests), Condition((*rest, *when.terms)), rule.is_limited
            shared[rule.guards, when] = known
        eligible, for_player, limited = known
        for trigger, subject, counted in _ways_in(rule.triggers):
            named = subject != ANY and (trigger != EVENT or subject != "line")
            strength = (rule.priority, bool(rule.after), named, len(when.terms))
            outright = not rule.grouped or (trigger, subject) not in rule.grouped
            rank = _rank_key(*strength, when.bounds, limited, trigger, rule.book is None, outright)
            candidate = RuleCandidate(rule, counted, rank, eligible, for_player)
            for verb in _VERBS[trigger]:
                by_subject = index.setdefault(verb, {})
                candidates = by_subject.get(subject, ())
                if not candidates or candidates[-1].rule is not rule:
                    by_subject[subject] = (*candidates, candidate)
    return index


def index_choices(rules: Iterable[Rule]) -> dict[str, tuple[RuleCandidate, ...]]:
    choices: dict[str, tuple[RuleCandidate, ...]] = {}
    for rule in rules:
        if rule.choice:
            when, tests = rule.when, Condition(rule.tests)
            strength = (rule.priority, True, True, len(when.terms))
            rank = _rank_key(*strength, when.bounds, rule.is_limited, CHOICE, rule.book is None)
            ways = (way for way in _ways_in(rule.triggers) if way[1] == rule.picked_as[1])
            counted = next((verbs for _, _, verbs in ways), ())
            for question in dict.fromkeys(rule.after):
                candidate = RuleCandidate(rule, counted, rank, tests, tests)
                choices[question] = (*choices.get(question, ()), candidate)
    return choices


def _ways_in(triggers: Ways) -> list[tuple[str, str, tuple[str, ...]]]:
    """Each trigger with the verbs counted under it; `about` last, so that `ask` outranks it."""
    if len(triggers) == 1:
        return [(*triggers[0], _counted(*triggers[0]))]
    verbs: dict[str, dict[str, None]] = {}
    for trigger, subject in triggers:
        if trigger != EVENT:
            verbs.setdefault(subject, {}).update(dict.fromkeys(_counted(trigger, subject)))
    return [
        (key, subject, _counted(key, subject) if key == EVENT else tuple(verbs[subject]))
        for key, subject in sorted(triggers, key=lambda each: each[0] == "about")
    ]


def _counted(trigger: str, subject: str) -> tuple[str, ...]:
    if trigger == EVENT:
        return SPEECH_VERBS if subject == "line" else ()
    return SPEECH_VERBS if trigger == "answer" else _VERBS[trigger]
