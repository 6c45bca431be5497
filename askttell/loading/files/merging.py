"""Joins the parts of a story by key."""

from askttell.loading.files.source import shortened
from askttell.loading.nodes import Broken, Mapping, Node, Scalar, Sequence, is_blank, items_of
from askttell.story.keys import TRIGGERS
from askttell.story.names import fold
from askttell.story.problems import Report

# Lists of the whole story that each file may add to.
_SHARED_LISTS = ("topics", "host_sets", "host_raises", "ignore")


def merge(
    first: Mapping, second: Mapping, report: Report, whole_values: bool = False, top: bool = True
) -> Mapping:
    """Both mappings as one. Neither is changed, as an alias may share it."""
    entries = dict(first.entries)
    for name, (key, value) in second.entries.items():
        if name not in entries:
            entries[name] = key, value
            continue
        earlier_key, earlier = entries[name]
        if whole_values:
            joined = None
        elif top and name == "examples":
            joined = _join_examples(earlier, value, report)
        elif top and name in _SHARED_LISTS:
            joined = _join_lists(earlier, value, report)
        else:
            joined = _join(earlier, value, report)
        if joined:
            entries[name] = earlier_key, joined
        else:
            report_twice(earlier_key, key, report)
    return Mapping(*first.at, entries)


def report_twice(first: Scalar, second: Scalar, report: Report, hint: str = "") -> None:
    spelt = "" if first.text == second.text else f" as `{shortened(first.text)}`"
    what = f"`{shortened(second.text)}` is defined twice: here, and{spelt} at {first.at}."
    report.error("duplicate-key", second.at, what, hint or _hint_for_twice(first, second))


def _hint_for_twice(first: Scalar, second: Scalar) -> str:
    if first.file != second.file:
        return "Keep one of them. A copy, or another story, must go in another folder."
    if fold(first.text) in TRIGGERS:
        return "List the topics under one key or, if another rule starts here, give it an id."
    if fold(first.text) in ("say", "narrate"):
        return "List variants under one key, or put what comes next under `then`."
    if fold(first.text) in ("when", "do"):
        return "Join them on one line, with a comma between."
    return "Keep one of them, or rename one."


def items_if_any(node: Node) -> list[Node]:
    return [] if is_blank(node) else items_of(node)


def _join(earlier: Node, later: Node, report: Report) -> Node | None:
    if isinstance(earlier, Mapping) and isinstance(later, Mapping):
        return merge(earlier, later, report, top=False)
    if is_blank(later) or isinstance(earlier, Broken):
        return earlier
    return later if is_blank(earlier) or isinstance(later, Broken) else None


def _join_lists(earlier: Node, later: Node, report: Report) -> Node | None:
    """One file may list its topics while another gives them phrasings."""
    if isinstance(earlier, Mapping) or isinstance(later, Mapping):
        return _join(_by_id(earlier), _by_id(later), report)
    if isinstance(earlier, Broken) or isinstance(later, Broken):
        return _join(earlier, later, report)
    listed = {fold(item.text) for item in items_if_any(earlier) if isinstance(item, Scalar)}
    new = [
        item
        for item in items_if_any(later)
        if not isinstance(item, Scalar) or fold(item.text) not in listed
    ]
    return Sequence(*earlier.at, items_if_any(earlier) + new)


def _join_examples(earlier: Node, later: Node, report: Report) -> Node | None:
    """Each file may add examples to the same topic."""
    if not isinstance(earlier, Mapping) or not isinstance(later, Mapping):
        return _join(earlier, later, report)
    entries = dict(earlier.entries)
    for name, (key, more) in later.entries.items():
        known = items_if_any(entries[name][1]) if name in entries else []
        entries[name] = key, Sequence(*more.at, known + items_if_any(more))
    return Mapping(*earlier.at, entries)


def _by_id(node: Node) -> Node:
    ids = [item for item in items_if_any(node) if isinstance(item, Scalar)]
    if len(ids) < len(items_if_any(node)):
        return node
    return Mapping(*node.at, {fold(id.text): (id, Scalar(*id.at, "")) for id in ids})
