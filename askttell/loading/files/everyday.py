"""Reads everyday YAML straight into nodes, far faster than the YAML library's parser.

It gives up at anything else, such as a tag, a `<<`, a tab or a slip, and `tree.py` then
reads the whole file. tests/files/test_parsers.py holds the two together.
"""

import re
from contextlib import suppress

from askttell.loading.files.masking import Masked
from askttell.loading.files.mistaken import where_text_belongs
from askttell.loading.files.plain import plain_value
from askttell.loading.files.repeats import Repeats
from askttell.loading.files.shapes import PROSE, Shape
from askttell.loading.files.source import Source, Spot
from askttell.loading.nodes import Mapping, Node, Scalar, Sequence
from askttell.story.limits import NESTING
from askttell.story.names import fold
from askttell.story.problems import Position

_ODD_SPACES = "\t\r\x85\u2028\u2029\ufeff"
_SIGNS = frozenset("#:,[]{}\"'&*!|>%@`")
_QUOTED = r""""(?:[^"\\]++|\\["\\])*+"|'(?:[^']++|'')*+'"""
_KEY = re.compile(rf"(\w[^:#,\[\]{{}}]*+|{_QUOTED}): ")
_ITEM = re.compile(rf"({_QUOTED})|[^:#,\[\]{{}}]++")
_LABEL = re.compile(r"[&*][\w-]++(?= )", re.ASCII)
_LONGEST_KEY = 200
_END = -1


class _NotEveryday(Exception):
    pass


def everyday_tree(masked: Masked, source: Source, shape: Shape, repeats: Repeats) -> Node | None:
    """The file's one mapping, or None if the file needs the YAML library."""
    if any(space in masked.text for space in _ODD_SPACES):
        return None
    reader, repeated = _Reader(masked, source, repeats), repeats.count
    with suppress(_NotEveryday):
        root = reader.mapping(shape, 0) if reader.column == 0 else None
        if reader.column == _END:
            return root
    repeats.count = repeated
    return None


class _Reader:
    """It stands at a `line`, from 1, and a `column`, from 0, and has the `rest` of it to read.

    The rest always ends with a space. A line that is indented wrongly ends every block, and so is
    left unread.
    """

    def __init__(self, masked: Masked, source: Source, repeats: Repeats) -> None:
        self._lines, self._unusual = masked.text.split("\n"), masked.unusual
        self._source, self._file, self._repeats = source, source.file, repeats
        self._anchors: dict[str | None, Node] = {}
        self._rows = enumerate(self._lines, 1)
        self._keys: dict[str, tuple[str, str]] = {}
        """Each spelling of a key, kept once, with its folded form."""
        self._texts: dict[str, str] = {}
        """Ids and conditions come up again and again, and are kept once."""
        self._next_line()

    def _next_line(self) -> None:
        for number, line in self._rows:
            if (rest := line.lstrip(" ")) and rest[0] != "#":
                self.line, self.column, self.rest = number, len(line) - len(rest), rest + " "
                return
        self.column, self.rest = _END, ""

    def _skip(self, size: int) -> None:
        """Passes over that many characters, and the spaces after them."""
        rest = self.rest[size:].lstrip(" ")
        self.column += len(self.rest) - len(rest)
        self.rest = rest

    def _block(self, shape: Shape, depth: int, outer: int, is_item: bool = False) -> Node:
        """What starts a line or follows a dash. `outer` is the indent of what holds it."""
        if depth >= NESTING:
            raise _NotEveryday
        if self.rest.startswith("- "):
            return self._list(shape, depth, is_item)
        if _KEY.match(self.rest):
            return self.mapping(shape, depth, is_item)
        return self._value(shape, depth, outer, is_item)

    def mapping(self, shape: Shape, depth: int, is_item: bool = False) -> Node:
        file, indent, keys, unusual = self._file, self.column, self._keys, self._unusual
        entries: dict[str, tuple[Scalar, Node]] = {}
        node = Mapping(file, self.line, indent + 1, entries)
        while self.column == indent:
            line, rest = self.line, self.rest
            written, _, after = rest.partition(": ")
            name, spelling = keys.get(written) or self._new_key(written)
            if name in entries:
                raise _NotEveryday
            text = after.lstrip(" ")
            column = indent + len(rest) - len(text)
            if not text or text[0] == "#":
                self._next_line()
                if self.column > indent or self._is_at_item(indent):
                    value = self._block(shape.under(name), depth + 1, indent)
                else:
                    value = self._plain("", line, indent + len(written) + 1, shape.under(name))
            elif text[0].isalnum() and line - 1 not in unusual and text.isprintable():
                # Most values are a few ordinary words on their key's line.
                text = text.rstrip(" ")
                self._next_line()
                if self.column > indent:
                    value = self._run_on(text, line, column, shape.under(name), indent)
                else:
                    value = Scalar(file, line, column + 1, self._texts.setdefault(text, text))
            else:
                self.column, self.rest = column, text
                if label := _LABEL.match(text):
                    value = self._labelled(label.end(), shape.under(name), depth + 1, indent)
                else:
                    value = self._value(shape.under(name), depth + 1, indent)
            entries[name] = Scalar(file, line, indent + 1, spelling), value
        return where_text_belongs(node, None, shape, is_item, self._source)

    def _new_key(self, written: str) -> tuple[str, str]:
        if not _KEY.fullmatch(f"{written}: ") or len(written) > _LONGEST_KEY or written[-1] == " ":
            raise _NotEveryday
        spelling = _unquoted(written)
        name = fold(spelling)
        if name == "<<":
            raise _NotEveryday
        found = self._keys[written] = spelling if name == spelling else name, spelling
        return found

    def _list(self, shape: Shape, depth: int, is_item: bool) -> Node:
        indent = self.column
        node = Sequence(self._file, self.line, indent + 1, [])
        while self._is_at_item(indent):
            self._skip(1)
            node.items.append(self._block(shape, depth + 1, indent, is_item=True))
        return where_text_belongs(node, None, shape, is_item, self._source)

    def _value(self, shape: Shape, depth: int, outer: int, is_item: bool = False) -> Node:
        """A text, or something in brackets, with the rest of its last line."""
        rest, line, column = self.rest, self.line, self.column
        if rest.startswith(("|", ">")):
            return Scalar(self._file, line, column + 1, self._text_below(outer), True)
        if rest.startswith(("[", "{", '"', "'")):
            node = self._item(shape, depth, is_item)
            if self.rest and not self._is_at_comment():
                raise _NotEveryday
            self._next_line()
            return node
        text, comment, _ = rest.partition(" #")
        if not _is_plain(text):
            raise _NotEveryday
        self._next_line()
        if self.column > outer and not comment:
            return self._run_on(text.rstrip(" "), line, column, shape, outer)
        return self._plain(text.rstrip(" "), line, column, shape)

    def _labelled(self, size: int, shape: Shape, depth: int, outer: int) -> Node:
        """A key's value that is an alias, or that is a list or a mapping with an anchor."""
        at, is_alias = Position(self._file, self.line, self.column + 1), self.rest[0] == "*"
        name = self._source.anchor_at(self.line - 1, self.column)
        self._skip(size)
        if not self.rest or self._is_at_comment():
            self._next_line()
        elif is_alias or not self.rest.startswith(("[", "{")):
            raise _NotEveryday
        if is_alias and name in self._anchors:
            self._repeats.add(self._anchors[name], depth, at)
            return self._anchors[name]
        if is_alias or shape.kind in PROSE or not (self.column > outer or self._is_at_item(outer)):
            raise _NotEveryday
        node = self._anchors[name] = self._block(shape, depth, outer)
        if not isinstance(node, Mapping | Sequence):
            raise _NotEveryday
        _, node.line, node.column = at
        return node

    def _is_at_item(self, indent: int) -> bool:
        return self.column == indent and self.rest.startswith("- ")

    def _is_at_comment(self) -> bool:
        return self._lines[self.line - 1].startswith(" #", self.column - 1)

    def _plain(self, text: str, line: int, column: int, shape: Shape) -> Node:
        node = Scalar(self._file, line, column + 1, text)
        if line - 1 not in self._unusual and text.isprintable():
            return node
        return plain_value(node, (line - 1, column + len(text)), shape.kind, self._source)

    def _run_on(self, first: str, line: int, column: int, shape: Shape, outer: int) -> Node:
        """A text without quotes that goes on in the present line."""
        parts = [first]
        while self.column > outer:
            if self.line != line + len(parts) or ": " in self.rest or " #" in self.rest:
                raise _NotEveryday
            parts.append(self.rest.rstrip(" "))
            end = self.line - 1, self.column + len(parts[-1])
            self._next_line()
        node = Scalar(self._file, line, column + 1, " ".join(parts))
        return plain_value(node, end, shape.kind, self._source)

    def _text_below(self, outer: int) -> str:
        """The lines under a `|` or a `>`."""
        header, lines, at = self.rest.rstrip(" "), self._lines, self.line
        first = lines[at] if at < len(lines) else ""
        indent = len(first) - len(first.lstrip(" "))
        if header[1:] not in ("", "-") or not outer < indent < len(first):
            raise _NotEveryday
        rows = []
        while at < len(lines) and not lines[at][:indent].strip(" "):
            rows.append(next(self._rows)[1][indent:])
            at += 1
        self._next_line()
        text, is_folded = "\n".join(rows).rstrip("\n"), header[0] == ">"
        is_cut_off = at == len(lines) and lines[-1]
        if is_cut_off or (is_folded and "\n " in text) or not "".join(rows).isprintable():
            raise _NotEveryday
        if is_folded:
            text = re.sub("\n(\n*)", lambda breaks: breaks[1] or " ", text)
        return text if header[1:] else text + "\n"

    def _item(self, shape: Shape, depth: int, is_item: bool = False) -> Node:
        """Something in brackets or quotes, or a text inside brackets."""
        rest, line, column = self.rest, self.line, self.column
        if rest.startswith(("[", "{")):
            at = self._file, line, column + 1
            node = Sequence(*at, []) if rest[0] == "[" else Mapping(*at, {})
            end = self._fill_brackets(node, shape, depth + 1)
            return where_text_belongs(node, end, shape, is_item, self._source)
        found = _ITEM.match(rest)
        if not found or not (found[1] or _is_plain(found[0])):
            raise _NotEveryday
        self._skip(found.end())
        if found[1]:
            return Scalar(self._file, line, column + 1, _unquoted(found[1]), True)
        return self._plain(found[0].rstrip(" "), line, column, shape)

    def _fill_brackets(self, node: Mapping | Sequence, shape: Shape, depth: int) -> Spot:
        """Gives the spot after the closing bracket."""
        if depth > NESTING:
            raise _NotEveryday
        closer = "]" if isinstance(node, Sequence) else "}"
        self._skip(1)
        while self._next_sign() != closer:
            if isinstance(node, Sequence):
                node.items.append(self._item(shape, depth, is_item=True))
            else:
                written = self.rest.partition(": ")[0]
                name, spelling = self._keys.get(written) or self._new_key(written)
                if name in node.entries:
                    raise _NotEveryday
                key = Scalar(self._file, self.line, self.column + 1, spelling)
                self._skip(len(written) + 1)
                node.entries[name] = key, self._item(shape.under(name), depth)
            if (sign := self._next_sign()) == ",":
                self._skip(1)
            elif sign != closer:
                raise _NotEveryday
        end = self.line - 1, self.column + 1
        self._skip(1)
        return end

    def _next_sign(self) -> str:
        """Inside brackets, where it may be on a later line."""
        if not self.rest or (self.rest[0] == "#" and self._is_at_comment()):
            self._next_line()
            if self.column <= 0:
                raise _NotEveryday
        return self.rest[0]


def _is_plain(text: str) -> bool:
    text += " "
    return text[0] not in _SIGNS and not text.startswith((" ", "- ")) and ": " not in text


def _unquoted(text: str) -> str:
    if not text.isprintable():
        raise _NotEveryday
    if text[0] == "'":
        return text[1:-1].replace("''", "'")
    return re.sub(r"\\(.)", r"\1", text[1:-1]) if text[0] == '"' else text
