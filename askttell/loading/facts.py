"""Reads the declarations of groups, and of facts that hold an id."""

from typing import NamedTuple

from askttell.expressions.declarations import Declarations
from askttell.loading.nodes import Mapping, Node, Scalar
from askttell.loading.topics import TopicCollector
from askttell.loading.values import Entries, Values
from askttell.story.names import NOTHING, PLAYER, did_you_mean, fold
from askttell.story.values import CHARACTER, KINDS, TOPIC, VALUE_TYPES, Value, type_of


class FirstValue(NamedTuple):
    value: Value | None
    type: str
    holds: str = ""


def declare_groups(
    values: Values, top: Entries, declared: Declarations, topics: TopicCollector
) -> None:
    written, report = values.under(top, "groups"), values.report
    for name, (key, node) in written.items():
        if name in (*KINDS, *VALUE_TYPES, "any") or name in topics.ids:
            what = f"`{key.text}` already names a {'topic' if name in topics.ids else 'kind'}."
            report.error("bad-name", key.at, what, f"Call the group `{name}_group`, or the like.")
            continue
        members: list[str | None] = []
        for member in values.names(written, name):
            if fold(member.text) in declared.groups:
                members += declared.groups[fold(member.text)][1]
            elif fold(member.text) in written:
                what = f"The group `{member.text}` is not declared yet."
                report.error("unknown-name", member.at, what, "Declare it above this one.")
            else:
                members.append(topics.find_or_report(member))
        if not members and not report.failed:
            hint = f"List its members, as in `{key.text}: [lamp, rope]`."
            report.error("wrong-shape", node.at, "This group is empty.", hint)
        declared.groups[name] = (key.text, tuple(dict.fromkeys(filter(None, members))))


def first_value(values: Values, declared: Declarations, node: Node) -> FirstValue:
    if not isinstance(node, Mapping):
        value = values.first_value(node)
        return FirstValue(value, type_of(value))
    entries = values.section(node, "fact")
    if "holds" not in entries:
        hint = "Give it one first value, as in `gold: 5`; or for an id, add `holds: character`."
        values.misshapen(node, "a number, `true`, `false` or text", hint)
        return FirstValue(0, type_of(0))
    name = values.scalar(entries["holds"][1], "a kind")
    kind = declared.kind(name.text) if name else None
    if name and not kind:
        what = f"A fact can hold a character, thing, place, topic or group, but no `{name.text}`."
        hint = declared.kind_hint(name.text)
        if fold(name.text) in VALUE_TYPES:
            hint = 'For that, just give it a first value: `0`, `false` or `""`.'
        values.report.error("unknown-name", name.at, what, hint)
    kind = kind or TOPIC
    first = held_id(values, declared, entries["initial"][1], kind) if "initial" in entries else None
    return FirstValue(first, declared.type_of_kind(kind), kind)


def held_id(values: Values, declared: Declarations, node: Node, kind: str) -> str | None:
    name: Scalar | None = values.scalar(node, "an id")
    if name is None:
        return None
    id, among = declared.find_topic(name.text), declared.among(kind)
    if id and (among is None or id in among or (id, kind) == (PLAYER, CHARACTER)):
        return id
    if fold(name.text) != NOTHING:
        hint = did_you_mean(name.text, declared.members(kind), "Name one, or write `nothing`.")
        values.report.error("unknown-name", name.at, f"`{name.text}` is not in `{kind}`.", hint)
    return None
