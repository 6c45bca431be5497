"""Flattens `replies` into ordinary rules, and finds where `goto` leads."""

from collections.abc import Iterator

from askttell.loading.nodes import Mapping, Node, Scalar, Sequence, is_blank, items_of
from askttell.loading.values import Entries, Values
from askttell.story.keys import TRIGGERS
from askttell.story.names import fold

NESTING_KEYS = frozenset(("replies", "goto", "then", "insist"))
"""A rule with none of these has no replies, and goes nowhere."""


def flattened(values: Values, key: Scalar, node: Node) -> Iterator[tuple[Scalar, Node]]:
    """A rule, and then its replies and theirs, each with `after` set to its parent."""
    yield key, node
    if isinstance(node, Mapping) and "replies" in node.entries:
        yield from _replies_to(values, key, node.entries["replies"][1])


def is_misplaced(replies: Node) -> bool:
    """Whether what stands as a rule called `replies` holds rules, and so is none itself."""
    return isinstance(replies, Mapping) and any(
        name != "replies" and isinstance(each, Mapping) and each.entries.keys() & TRIGGERS
        for name, (_, each) in replies.entries.items()
    )


def adopted(
    values: Values, above: Scalar, key: Scalar, replies: Node
) -> Iterator[tuple[Scalar, Node]]:
    """Reports misplaced replies, and reads them as meant so that no other error follows."""
    what = f"`{key.text}` stands level with the rules, but belongs inside the rule above."
    hint = f"Indent it and all under it more, so that it is one of the keys of `{above.text}`."
    values.report.error("wrong-shape", key.at, what, hint)
    return _replies_to(values, above, replies)


def _replies_to(values: Values, key: Scalar, replies: Node) -> Iterator[tuple[Scalar, Node]]:
    if not isinstance(replies, Mapping):
        hint = "Give each reply an id, such as `Agree:`, with its `choice` or `answer` under it."
        values.misshapen(replies, "rules", hint)
        return
    for name, reply in replies.entries.values():
        if isinstance(reply, Mapping):
            after: list[Node] = [Scalar(*name.at, key.text, quoted=True)]
            if "after" in reply.entries and not is_blank(reply.entries["after"][1]):
                after += items_of(reply.entries["after"][1])
            added = {"after": (Scalar(*name.at, "after"), Sequence(*name.at, after))}
            reply = Mapping(*reply.at, reply.entries | added)
        yield from flattened(values, name, reply)


def own_names(values: Values, entries: Entries, key: str) -> list[str]:
    """The rules named under a key, folded and without their owner."""
    return [bare(name.text) for name in values.names(entries, key)]


def bare(rule: str) -> str:
    return fold(rule).rpartition(".")[2]


def gotos_in(values: Values, node: Node) -> Iterator[str]:
    """The rules that an action, or anything that holds actions, can go to. Replies are left out."""
    if isinstance(node, Sequence):
        for item in node.items:
            yield from gotos_in(values, item)
    elif isinstance(node, Mapping):
        for name, (_, value) in node.entries.items():
            if name == "goto" and not isinstance(value, Mapping):
                yield from own_names(values, node.entries, name)
            elif name != "replies":
                yield from gotos_in(values, value)
