"""Checks a value without quotes: gives it back as typed, or says how to correct it."""

import re

from askttell.loading.files import shapes
from askttell.loading.files.comments import with_hash
from askttell.loading.files.signs import ANCHOR_NAME, ascii_labels, hide, show
from askttell.loading.files.source import DOUBTFUL, SYNTAX, Source, Spot, quote, shortened, shown
from askttell.loading.nodes import Broken, Node, Scalar
from askttell.story.problems import Fault, Position

_LONE_ALIAS = rf"\*{ANCHOR_NAME}"
_LEADING_LABELS = rf"[\s-]*+((?:[ \t]*+[&*]{ANCHOR_NAME})++)"
_INNER_QUOTE = re.compile(r"""(["'])(?:(?!\1).)*+\1(?:\w|, *\1).*\1""")
_NO_SPACE = re.compile(r"(?<![^\s{,])([^\W\d][\w-]*+):(?=[^\s/])")
_HIDDEN_COLON = re.compile(hide(":") + r"(?!\S)")


def plain_value(node: Scalar, end: Spot, kind: str, source: Source) -> Node:
    """A value without quotes, whose text may still hold stand-ins."""
    # A later line of a text may start like an anchor, and have been masked as one.
    for line in source.lines[node.line : end[0] + 1]:
        if label := re.match(_LEADING_LABELS, line):
            node.text = node.text.replace(ascii_labels(label[1]), label[1], 1)
    masked, node.text = node.text, show(node.text)
    try:
        if kind != shapes.UNKNOWN:
            _check_lines(node, end[0], source)
            _check_signs(node, masked, kind, source)
    except Fault as fault:
        source.report.fault(fault, node.at)
        return Broken(*node.at)
    line = source.lines[end[0]]
    if line.startswith((" ", "\t"), end[1]) and line[end[1] : end[1] + 200].lstrip()[:1] == "#":
        node.text = with_hash(node.text, line[end[1] :], kind, node.at, source)
    return node


def unused_anchor(node: Scalar, anchor: str, source: Source) -> None:
    """`&c and so on` is text if nothing refers to an anchor `c`."""
    if anchor not in source.aliases:
        node.text = f"&{anchor} {node.text}".rstrip()
        what = f"`&{anchor}` is shown as part of the text, as no `*{anchor}` refers to it."
        hint = f"Delete it, or write:{source.corrected(node.at, quote(node.text))}"
        source.report.warning(DOUBTFUL, node.at, what, hint)


def empty_block(node: Scalar, sign: str, source: Source) -> None:
    what = f"`{sign}` starts a text on the lines below it, but there is none."
    quoted = source.corrected(node.at, quote(sign))
    hint = f"Indent a text below it or, to show the sign, write:{quoted}"
    source.report.warning(DOUBTFUL, node.at, what, hint)


def unknown_alias(name: str) -> Fault:
    name = shortened(name)
    what = f"`*{name}` stands for a value marked `&{name}`, but none comes before it in this file."
    return Fault("unknown-alias", what, f'Mark one, or write `"*{name}"` if it is text.')


def _check_lines(node: Scalar, last_line: int, source: Source) -> None:
    """YAML joins the lines of a value, even those meant as items or keys."""
    for number in range(node.line, last_line + 1):
        line = source.lines[number]
        words = line.lstrip()
        at = node.at._replace(line=number + 1, column=len(line) - len(words) + 1)
        if words.startswith("-") and node.text.startswith("-"):
            what = "Each item of a list needs a line, a dash and a space."
            raise Fault(SYNTAX, what, f"Write:{_as_list(node, words, source)}")
        if words.startswith("- "):
            what = "This line is joined to the text above it, dash and all."
            hint = f"For a list, write:{_as_list(node, words, source)}"
            source.report.warning(DOUBTFUL, at, what, hint)
        elif (key_like := _NO_SPACE.match(words)) and key_like[1] in shapes.KNOWN_KEYS:
            at = node.at if _NO_SPACE.match(node.text) else at
            raise _no_space(source.lines[at.line - 1], at)


def _as_list(node: Scalar, second: str, source: Source) -> str:
    before = source.lines[node.line - 1][: node.column - 1]
    keys = [before.rstrip()] if before.strip(" -") else []
    indent = len(before) - len(before.lstrip(" -" if keys else " ")) + 2 * len(keys)
    items = (source.rest_of_line(node.at), second)
    return shown(*keys, *(f"{' ' * indent}- {item.removeprefix('-').strip()}" for item in items))


def _check_signs(node: Scalar, masked: str, kind: str, source: Source) -> None:
    text = node.text
    starts_with_sign = masked[:1] != text[:1]
    if kind == shapes.KEYS and _NO_SPACE.match(text.lstrip("{ ")):
        raise _no_space(source.lines[node.line - 1], node.at)
    if masked == text:
        return
    if starts_with_sign:
        _check_start(node, kind, source)
    if kind not in (shapes.NAME, shapes.KEYS, shapes.WORDS):
        return
    if kind != shapes.WORDS and _HIDDEN_COLON.search(masked):
        raise _two_keys(node, kind, source)
    bare_comma = hide(",") in masked and not starts_with_sign and not set(text) & set('{["')
    if bare_comma or (starts_with_sign and text[0] in "[\"'" and _is_list(text)):
        listed = ", ".join(filter(None, map(str.strip, re.split(r"[,\[\]]", text))))
        hint = "Write:" + source.corrected(
            node.at, f"[{listed}]" + source.rest_of_line(node.at)[len(text) :]
        )
        raise Fault(SYNTAX, "A list goes inside one pair of brackets.", hint)


def _is_list(text: str) -> bool:
    return text[0] == "[" or re.search(r"""["'] *, *["']""", text) is not None


def _check_start(node: Scalar, kind: str, source: Source) -> None:
    text, at = node.text, node.at
    closer = {"[": "]", "{": "}", '"': '"'}.get(text[0])
    is_open = (
        text.count('"') == 1 if closer == '"' else text.count(text[0]) > text.count(closer or "")
    )
    if closer and is_open and not source.rest_of_line(node.at)[len(text) :].count(closer):
        inside = text[:-1] if text[0] + text[-1] in ("[}", "{]") else text.rstrip(",")
        hint = f"Close it:{source.corrected(at, inside + closer)}"
        if kind in shapes.PROSE:
            hint += f"\nOr, to show it as it is, write:{source.corrected(at, quote(text))}"
        raise Fault(SYNTAX, f"This `{text[0]}` is never closed.", hint)
    if text[0] == "*" and re.fullmatch(_LONE_ALIAS, text):
        if kind not in shapes.PROSE:
            raise unknown_alias(text[1:])
        what = (
            f"`{shortened(text)}` is shown as it is, as this file has no `&{shortened(text[1:])}`."
        )
        source.report.warning(
            DOUBTFUL, at, what, f"If so, write:{source.corrected(at, quote(text))}"
        )
    elif kind in shapes.PROSE and _INNER_QUOTE.fullmatch(text):
        what = "The outer quotes are shown too, as the same quote stands inside the text."
        hint = f"To leave them out, write:{source.corrected(at, quote(text[1:-1]))}"
        source.report.warning(DOUBTFUL, at, what, hint)


def _no_space(line: str, at: Position) -> Fault:
    hint = "Write:" + shown(_NO_SPACE.sub(r"\1: ", line))
    return Fault(SYNTAX, "A key needs a space after its colon.", hint, at)


def _two_keys(node: Scalar, kind: str, source: Source) -> Fault:
    line = source.lines[node.line - 1]
    before, indent = line[: node.column - 1], " " * (len(line) - len(line.lstrip(" -")))
    value, _, key = node.text.partition(":")[0].rpartition(" ")
    if kind == shapes.KEYS or not value:
        lines = shown(before.rstrip(), f"{indent}  {node.text}")
    elif key.lower() in shapes.KNOWN_KEYS:
        lines = shown(before + value.rstrip(","), indent + node.text[len(value) + 1 :])
    else:
        hint = f"If it is text, write:{source.corrected(node.at, quote(node.text))}"
        return Fault(SYNTAX, "A colon and a space start a second key here.", hint)
    return Fault(SYNTAX, "There are two keys on this line.", f"Give each its own line:{lines}")
