"""Reads rules' triggers, and indexes rules by them."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from askttell.loading.nodes import Mapping, Node, Scalar, Sequence, is_blank
from askttell.loading.outline import Outline
from askttell.loading.values import Entries
from askttell.story.keys import SECTIONS, TRIGGERS
from askttell.story.names import ANY, NARRATOR, PLAYER, did_you_mean, fold, listed
from askttell.story.rules import (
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

Triggers = tuple[tuple[str, str], ...]

_FOR_NARRATOR = frozenset((*NARRATOR_VERBS, EVENT))
_FOR_CHARACTERS = frozenset(TRIGGERS) - frozenset(NARRATOR_VERBS)
_VERBS = {key: (key,) for key in TRIGGERS} | {"about": ("ask", "tell")}
_rank_key = lru_cache(maxsize=1024)(RankKey)


def read_triggers(outline: Outline, owner: str | None, key: Scalar, node: Node) -> Triggers:
    if isinstance(node, Scalar | Sequence) and fold(key.text) in SECTIONS["rule"]:
        what = f"`{key.text}` stands level with the rules' ids, so it is read as a rule."
        hint = "Indent it further, under a rule's id such as `Greet:`."
        outline.report.error("wrong-shape", key.at, what, hint)
        return ()
    entries = outline.values.section(node, "rule")
    allowed = _FOR_NARRATOR if owner == NARRATOR else _FOR_CHARACTERS
    triggers: list[tuple[str, str]] = []
    written = False
    for name, (trigger, value) in entries.items():
        if name in allowed:
            if plain := _plain_topic(outline, name, value):
                triggers.append((name, plain))
            else:
                triggers += [(name, topic) for topic in _subjects(outline, owner, name, value)]
        elif name in _VERBS:
            home = "a character's" if owner == NARRATOR else "the narrator's top-level"
            what, hint = f"`{name}` cannot fire here.", f"Move the rule under {home} `rules`."
            outline.report.error("bad-trigger", trigger.at, what, hint)
        else:
            continue
        written = True
    if not written and _is_otherwise_sound(node, entries):
        choices = listed([f"`{name}`" for name in TRIGGERS if name in allowed], "or")
        what = f"Nothing sets off the rule `{key.text}`."
        outline.report.error("no-trigger", key.at, what, f"Give it a trigger: {choices}.")
    return tuple(triggers)


def _plain_topic(outline: Outline, trigger: str, node: Node) -> str | None:
    """The usual case, taken quickly: one declared topic, spelt as it was declared."""
    if isinstance(node, Scalar) and trigger not in (EVENT, "arrive"):
        return outline.topics.as_declared(node.text)
    return None


def _is_otherwise_sound(node: Node, entries: Entries) -> bool:
    """False if the rule has a misspelt key or a wrong shape, which is reported already."""
    return is_blank(node) or (
        isinstance(node, Mapping) and entries.keys() <= SECTIONS["rule"].keys()
    )


def _subjects(outline: Outline, owner: str | None, trigger: str, node: Node) -> Iterator[str]:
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
            elif trigger == "arrive":
                yield from _place(outline, name)
            elif topic := topics.for_trigger(name):
                yield topic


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
            rank = _rank_key(*strength, when.bounds, limited, trigger, rule.book is None)
            candidate = RuleCandidate(rule, counted, rank, eligible, for_player)
            for verb in _VERBS[trigger]:
                by_subject = index.setdefault(verb, {})
                candidates = by_subject.get(subject, ())
                if not candidates or candidates[-1].rule is not rule:
                    by_subject[subject] = (*candidates, candidate)
    return index


def _ways_in(triggers: Triggers) -> list[tuple[str, str, tuple[str, ...]]]:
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
