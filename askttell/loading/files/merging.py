"""Joins the parts of a story by key."""

from askttell.loading.nodes import Broken, Mapping, Node, Scalar, Sequence
from askttell.story.names import fold
from askttell.story.problems import Report

# Lists of the whole story that each file may add to.
_SHARED_LISTS = ("topics", "host_sets", "host_raises", "ignore")


def merge(first: Mapping, second: Mapping, report: Report, top: bool = True) -> Mapping:
    """Both mappings as one. Neither is changed, as an alias may share it."""
    entries = dict(first.entries)
    for name, (key, value) in second.entries.items():
        if name not in entries:
            entries[name] = key, value
            continue
        earlier_key, earlier = entries[name]
        if top and name in _SHARED_LISTS:
            earlier, value = _alike(name, earlier, value)
        if isinstance(earlier, Mapping) and isinstance(value, Mapping):
            entries[name] = earlier_key, merge(earlier, value, report, top=False)
        elif is_empty(earlier) or isinstance(value, Broken):
            entries[name] = key, value
        elif is_empty(value) or isinstance(earlier, Broken):
            continue
        elif top and name in _SHARED_LISTS and not isinstance(value, Mapping):
            entries[name] = earlier_key, Sequence(*earlier.at, items_of(earlier) + items_of(value))
        else:
            report_twice(earlier_key, key, report)
    return Mapping(*first.at, entries)


def report_twice(first: Scalar, second: Scalar, report: Report) -> None:
    spelt = "" if first.text == second.text else f" as `{first.text}`"
    mend = "Keep one of them, or rename one."
    if fold(first.text) in ("say", "narrate"):
        mend = "List variants under one key, or put what comes next under `then`."
    elif fold(first.text) in ("when", "do"):
        mend = "Join them on one line, with a comma between."
    what = f"`{second.text}` is defined twice: here, and{spelt} at {first.at}."
    report.error("duplicate-key", second.at, what, mend)


def is_empty(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.text and not node.quoted


def items_of(node: Node) -> list[Node]:
    """A list's items, or the one that stands alone."""
    return node.items if isinstance(node, Sequence) else [node]


def _alike(name: str, one: Node, other: Node) -> tuple[Node, Node]:
    """One file may list its topics while another gives them phrasings."""
    if name == "topics" and isinstance(one, Mapping) != isinstance(other, Mapping):
        return _topics_by_id(one), _topics_by_id(other)
    return one, other


def _topics_by_id(node: Node) -> Node:
    ids = [item for item in items_of(node) if isinstance(item, Scalar)]
    if is_empty(node) or len(ids) < len(items_of(node)):
        return node
    return Mapping(*node.at, {fold(id.text): (id, Scalar(*id.at, "")) for id in ids})
