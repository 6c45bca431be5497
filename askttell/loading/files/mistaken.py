"""Text that YAML takes for a list or a mapping, such as `[aside]` and `- Listen: go`."""

from askttell.loading.files import shapes
from askttell.loading.files.comments import SENTENCE_ENDS, before_hash, with_hash
from askttell.loading.files.source import DOUBTFUL, SYNTAX, Source, Spot, quote, shortened
from askttell.loading.nodes import Broken, Mapping, Node, Scalar, Sequence
from askttell.story.keys import LABELS


def where_text_belongs(
    node: Mapping | Sequence, end: Spot | None, shape: shapes.Shape, is_item: bool, source: Source
) -> Node:
    """The node, or the text that it was meant as. `end` is None unless it is in brackets."""
    is_prose = shape.kind in shapes.PROSE
    if not (is_prose or (is_item and shape.kind == shapes.WORDS)):
        return node
    if (
        isinstance(node, Mapping)
        and end
        and is_prose
        and not shape.keys
        and _chooses(node, end, source)
    ):
        return _as_typed(node, end, shape.kind, source)
    if is_item and (isinstance(node, Mapping) or is_prose):
        return _item(node, end, shape, source)
    if isinstance(node, Sequence):
        return _list(node, end, shape.kind, source) if end and is_prose else node
    return node if end or shape.keys else _mapping(node, shape.kind, source)


def _chooses(node: Mapping, end: Spot, source: Source) -> bool:
    """Whether it is `{rich: this|that}`, on one line."""
    return end[0] < node.line and "|" in source.lines[node.line - 1][node.column : end[1]]


def _item(node: Mapping | Sequence, end: Spot | None, shape: shapes.Shape, source: Source) -> Node:
    """An item among texts that YAML took for more, as in `- Listen: go`."""
    if isinstance(node, Mapping):
        if len(node.entries) != 1 or next(iter(node.entries)) in shape.keys.keys() - LABELS:
            return node
        key = next(iter(node.entries.values()))[0]
        if key.at != node.at:
            return node
        if key.text in shapes.KNOWN_KEYS:
            return _needs_quotes(node, end, f"`{key.text}:` is read as a key here.", source)
        if key.text in LABELS and shape.kind in shapes.PROSE:
            hint = "If it is text, put it in quotes. If not, put it level with `say`, with no dash."
            what = f"This is read as a text that starts with `{key.text}:`."
            source.report.warning(DOUBTFUL, key.at, what, hint)
    if end[0] >= node.line if end else _following(node, source):
        what = "This text runs over several lines, and YAML takes a sign in it for its own."
        return _needs_quotes(node, end, what, source)
    return _as_typed(node, end, shape.kind, source)


def _mapping(node: Mapping, kind: str, source: Source) -> Node:
    """`Listen: go` on a line of its own under `say`."""
    key = next(iter(node.entries.values()))[0].text if len(node.entries) == 1 else ""
    if (key[:1].isupper() or " " in key) and not _following(node, source):
        return _as_typed(node, None, kind, source)
    return node


def _list(node: Sequence, end: Spot, kind: str, source: Source) -> Node:
    """A list in brackets where text belongs: `[aside]`, or variants whose commas may be text."""
    texts = [item for item in node.items if isinstance(item, Scalar)]
    if not texts or len(texts) < len(node.items) or source.rest_of_line(node.at, 1) != "[":
        return node
    one_line = end[0] < node.line
    if kind == shapes.TEXT and one_line and not texts[0].quoted:
        return _as_typed(node, end, kind, source)
    if len(texts) > 1:
        return _check_commas(node, texts, source)
    is_alias = texts[0].at < node.at
    if texts[0].quoted or is_alias or not one_line:
        return node
    typed = _as_typed(node, end, kind, source)
    after_speech = texts[0].text[:1].islower() and not texts[0].text.endswith(SENTENCE_ENDS)
    what = f"The brackets in `{shortened(typed.text)}` are {'' if after_speech else 'not '}shown."
    hint = (
        f"To show them, write:{source.corrected(node.at, quote(typed.text))}\n"
        f"To leave them out, write:{source.corrected(node.at, quote(texts[0].text))}"
    )
    source.report.warning(DOUBTFUL, node.at, what, hint)
    return typed if after_speech else node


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
    hint = "Put each text in quotes:" + source.corrected(
        node.at, f"[{', '.join(map(quote, joined))}]"
    )
    if is_cut:
        source.report.error(SYNTAX, node.at, what, hint)
        return Broken(*node.at)
    source.report.warning(DOUBTFUL, node.at, what, hint)
    return node


def _as_typed(node: Node, end: Spot | None, kind: str, source: Source) -> Scalar:
    if end:
        return Scalar(*node.at, source.lines[node.line - 1][node.column - 1 : end[1]].rstrip())
    rest = source.rest_of_line(node.at)
    text = before_hash(rest)
    return Scalar(*node.at, with_hash(text, rest[len(text) :], kind, node.at, source))


def _needs_quotes(node: Node, end: Spot | None, what: str, source: Source) -> Broken:
    line = source.lines[node.line - 1]
    stop = end[1] if end and end[0] < node.line else len(line)
    more = [] if end else _following(node, source)
    text = " ".join(part.strip() for part in (line[node.column - 1 : stop], *more))
    hint = f"If it is text, put it in quotes:{source.corrected(node.at, quote(text) + line[stop:])}"
    source.report.error(SYNTAX, node.at, what, hint)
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
