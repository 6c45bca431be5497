"""Gives back a value as the writer typed it, or says how to mend it.

YAML gives many signs a meaning. Where a spot holds text, the writer nearly always meant the sign.
"""

import re

from askttell.loading.files import shapes
from askttell.loading.files.comments import SENTENCE_ENDS, before_hash, with_hash
from askttell.loading.files.signs import hide, show
from askttell.loading.files.source import DOUBTFUL, SYNTAX, Source, quote, shortened, shown
from askttell.loading.nodes import Broken, Mapping, Node, Scalar, Sequence
from askttell.story.problems import Fault

Spot = tuple[int, int]
"""A line and a column, both counted from 0."""

PROSE = (shapes.TEXT, shapes.TEXTS)

_LONE_ALIAS = re.compile(r"\*[\w-]+")
_INNER_QUOTE = re.compile(r"""(["'])(?:(?!\1).)*+\1(?:\w|, *\1).*\1""")
_NO_SPACE = re.compile(r"(?<![^\s{,])([^\W\d][\w-]*+):(?=[^\s/])")
_HIDDEN_COLON = re.compile(hide(":") + r"(?!\S)")


def plain_value(node: Scalar, end: Spot, kind: str, source: Source) -> Node:
    """A value without quotes, whose text may still hold stand-ins."""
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
        mend = f"Delete it, or write:{source.mended(node.at, quote(node.text))}"
        source.report.warning(DOUBTFUL, node.at, what, mend)


def item_value(
    node: Mapping | Sequence, end: Spot | None, shape: shapes.Shape, source: Source
) -> Node:
    """An item among texts that YAML took for more, as in `- Listen: go`.

    `end` is None unless the item is in brackets.
    """
    if isinstance(node, Mapping):
        if len(node.entries) != 1 or next(iter(node.entries)) in shape.keys:
            return node
        key = next(iter(node.entries.values()))[0]
        if key.at != node.at:
            return node
        if key.text in shapes.KNOWN_KEYS:
            return _needs_quotes(node, end, f"`{key.text}:` is read as a key here.", source)
    if end[0] >= node.line if end else _goes_on(node, source):
        what = "This text runs over several lines, and YAML takes a sign in it for its own."
        return _needs_quotes(node, end, what, source)
    return _as_typed(node, end, shape.kind, source)


def mapping_for_text(node: Mapping, kind: str, source: Source) -> Node:
    """`Listen: go` on a line of its own under `say`."""
    key = next(iter(node.entries.values()))[0].text if len(node.entries) == 1 else ""
    if (key[:1].isupper() or " " in key) and not _goes_on(node, source):
        return _as_typed(node, None, kind, source)
    return node


def list_for_text(node: Sequence, end: Spot, kind: str, source: Source) -> Node:
    """A list in brackets where text belongs: `[aside]`, or variants whose commas may be text."""
    texts = [item for item in node.items if isinstance(item, Scalar)]
    if not texts or len(texts) < len(node.items) or not _starts_with("[", node, source):
        return node
    one_line = end[0] < node.line
    if kind == shapes.TEXT and one_line and not texts[0].quoted:
        return _as_typed(node, end, kind, source)
    if len(texts) > 1:
        return _check_commas(node, texts, source)
    if texts[0].quoted or texts[0].line != node.line or not one_line:
        return node
    typed = _as_typed(node, end, kind, source)
    is_aside = texts[0].text[:1].islower() and not texts[0].text.endswith(SENTENCE_ENDS)
    what = f"The brackets in `{shortened(typed.text)}` are {'' if is_aside else 'not '}shown."
    mend = (
        f"To show them, write:{source.mended(node.at, quote(typed.text))}\n"
        f"To leave them out, write:{source.mended(node.at, quote(texts[0].text))}"
    )
    if "[" in texts[0].text or source.lines[node.line - 1][texts[0].column - 1] in "*&":
        return node
    source.report.warning(DOUBTFUL, node.at, what, mend)
    return typed if is_aside else node


def _check_commas(node: Sequence, texts: list[Scalar], source: Source) -> Node:
    joined, is_cut = [texts[0].text], False
    for before, after in zip(texts, texts[1:], strict=False):
        is_open = not (before.quoted or after.quoted or before.text.endswith(SENTENCE_ENDS))
        runs_on = after.text[:1].islower() and joined[-1][:1].isupper()
        ends = after.text.endswith(SENTENCE_ENDS)
        if is_open and after.line == before.line and (runs_on or ends):
            joined[-1] += ", " + after.text
            is_cut = is_cut or (runs_on and ends)
        else:
            joined.append(after.text)
    if len(joined) == len(texts):
        return node
    what = f"In brackets every comma starts a new text, so these are {len(texts)} texts."
    mend = "Put each text in quotes:" + source.mended(node.at, f"[{', '.join(map(quote, joined))}]")
    if is_cut:
        source.report.error(SYNTAX, node.at, what, mend)
        return Broken(*node.at)
    source.report.warning(DOUBTFUL, node.at, what, mend)
    return node


def _check_lines(node: Scalar, last_line: int, source: Source) -> None:
    """YAML joins the lines of a value, even those meant as items or keys."""
    for number in range(node.line, last_line + 1):
        line = source.lines[number]
        words = line.lstrip()
        at = node.at._replace(line=number + 1, column=len(line) - len(words) + 1)
        if words.startswith("-") and node.text.startswith("-"):
            mend = "Write:" + source.mended(node.at, "- " + _rest_of_line(node, source)[1:].strip())
            raise Fault(SYNTAX, "Each item of a list needs a line, a dash and a space.", mend)
        if words.startswith("- "):
            first = source.lines[node.line - 1]
            key, value = first[: node.column - 1].rstrip(), first[node.column - 1 :]
            listed = shown(key, f"{' ' * (at.column - 1)}- {value}", line)
            what = "This line is joined to the text above it, dash and all."
            source.report.warning(DOUBTFUL, at, what, f"For a list, write:{listed}")
        elif (key_like := _NO_SPACE.match(words)) and key_like[1] in shapes.KNOWN_KEYS:
            at = node.at if _NO_SPACE.match(node.text) else at
            raise _no_space(source.lines[at.line - 1], at)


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
        mend = "Write:" + source.mended(node.at, f"[{listed}]" + _after(node, source))
        raise Fault(SYNTAX, "A list goes inside one pair of brackets.", mend)


def _is_list(text: str) -> bool:
    return text[0] == "[" or re.search(r"""["'] *, *["']""", text) is not None


def _check_start(node: Scalar, kind: str, source: Source) -> None:
    text, at = node.text, node.at
    closer = {"[": "]", "{": "}", '"': '"'}.get(text[0])
    is_open = (
        text.count('"') == 1 if closer == '"' else text.count(text[0]) > text.count(closer or "")
    )
    if closer and is_open and not _rest_of_line(node, source)[len(text) :].count(closer):
        mend = f"Close it:{source.mended(at, text.rstrip(',') + closer)}"
        if kind in PROSE:
            mend += f"\nOr, to show it as it is, write:{source.mended(at, quote(text))}"
        raise Fault(SYNTAX, f"This `{text[0]}` is never closed.", mend)
    if _LONE_ALIAS.fullmatch(text):
        if kind not in PROSE:
            raise unknown_alias(text[1:])
        what = (
            f"`{shortened(text)}` is shown as it is, as this file has no `&{shortened(text[1:])}`."
        )
        source.report.warning(DOUBTFUL, at, what, f"If so, write:{source.mended(at, quote(text))}")
    elif kind in PROSE and _INNER_QUOTE.fullmatch(text):
        what = "The outer quotes are shown too, as the same quote stands inside the text."
        mend = f"To leave them out, write:{source.mended(at, quote(text[1:-1]))}"
        source.report.warning(DOUBTFUL, at, what, mend)


def unknown_alias(name: str) -> Fault:
    name = shortened(name)
    what = f"`*{name}` stands for a value marked `&{name}`, but none comes before it in this file."
    return Fault("unknown-alias", what, f'Mark one, or write `"*{name}"` if it is text.')


def _no_space(line: str, at: tuple[str, int, int]) -> Fault:
    mend = "Write:" + shown(_NO_SPACE.sub(r"\1: ", line))
    return Fault(SYNTAX, "A key needs a space after its colon.", mend, Broken(*at).at)


def _two_keys(node: Scalar, kind: str, source: Source) -> Fault:
    line = source.lines[node.line - 1]
    before, indent = line[: node.column - 1], " " * (len(line) - len(line.lstrip(" -")))
    value, _, key = node.text.partition(":")[0].rpartition(" ")
    if kind == shapes.KEYS or not value:
        lines = shown(before.rstrip(), f"{indent}  {node.text}")
    elif key.lower() in shapes.KNOWN_KEYS:
        lines = shown(before + value.rstrip(","), indent + node.text[len(value) + 1 :])
    else:
        mend = f"If it is text, write:{source.mended(node.at, quote(node.text))}"
        return Fault(SYNTAX, "A colon and a space start a second key here.", mend)
    return Fault(SYNTAX, "There are two keys on this line.", f"Give each its own line:{lines}")


def _as_typed(node: Node, end: Spot | None, kind: str, source: Source) -> Scalar:
    if end:
        return Scalar(*node.at, source.lines[node.line - 1][node.column - 1 : end[1]].rstrip())
    rest = _rest_of_line(node, source)
    text = before_hash(rest)
    return Scalar(*node.at, with_hash(text, rest[len(text) :], kind, node.at, source))


def _needs_quotes(node: Node, end: Spot | None, what: str, source: Source) -> Broken:
    line = source.lines[node.line - 1]
    stop = end[1] if end and end[0] < node.line else len(line)
    more = [] if end else _following(node, source)
    text = " ".join(part.strip() for part in (line[node.column - 1 : stop], *more))
    mend = f"If it is text, put it in quotes:{source.mended(node.at, quote(text) + line[stop:])}"
    source.report.error(SYNTAX, node.at, what, mend)
    return Broken(*node.at)


def _following(node: Node, source: Source) -> list[str]:
    """The later lines that belong to a node."""
    lines = []
    for number in range(node.line, len(source.lines)):
        line = source.lines[number]
        words = line.lstrip()
        if words and not words.startswith("#"):
            if len(line) - len(words) < node.column - 1:
                break
            lines.append(line)
    return lines


def _goes_on(node: Node, source: Source) -> bool:
    return bool(_following(node, source))


def _rest_of_line(node: Node, source: Source) -> str:
    return source.lines[node.line - 1][node.column - 1 :]


def _after(node: Scalar, source: Source) -> str:
    return _rest_of_line(node, source)[len(node.text) :]


def _starts_with(sign: str, node: Node, source: Source) -> bool:
    return source.lines[node.line - 1].startswith(sign, node.column - 1)
