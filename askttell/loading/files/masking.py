"""Hides from the YAML parser the signs in a writer's text that it would trip over.

This pass knows lines but not meanings. `plain.py` later judges each value that holds a stand-in.
"""

import re
from functools import cached_property, lru_cache
from typing import NamedTuple

from askttell.loading.files.brackets import (
    ALIAS,
    LABELS,
    NO_TEXT_STARTS_SO,
    QUOTED,
    SIMPLE,
    Brackets,
    opens_brackets,
)
from askttell.loading.files.signs import ANCHOR_NAME, ascii_labels, hide

BLANKS = " \t\xa0\u2002\u2003\u2007\u2009\u202f\u3000"

# Nearly every line is of a simple kind, and is passed over at the speed of one search.
_UNUSUAL_LINE = re.compile(
    rf"""\n(?![ ]*+(?:\#.*+ | (?:-[ ]++)?+(?:
        \w[^\n\t:\#]*+ (?: :[ ]++\w[^\n:\#]*+ | :[ ]*+ )?+
        | (?:\w[^\n\t:\#]*+:[ ]++)?+ {SIMPLE} [ ]*+
    )?)(?:\n|\Z))""",
    re.X,
)
LINE = re.compile(
    rf"""(?P<indent>[{BLANKS}]*+)(?P<dashes>(?:-(?:[{BLANKS}]++|$))*+)
    (?:(?P<key>(?P<anchor>&{ANCHOR_NAME}[ ]++)?+(?:{QUOTED}[ ]*+|[^\s\#,\[\]{{}}"'&*!|>%@`:]
        (?:[^:\#\n]++|:(?=\S)|(?<=\S)\#)*+)):(?P<gap>[{BLANKS}]++|$))?+
    (?P<value>.*)""",
    re.X,
)
_QUOTED = re.compile(QUOTED)
_NOTHING_MORE = re.compile(r"[ \t]*+$|[ \t]++#", re.M)
_BLOCK_HEADER = re.compile(r"[|>](?:[+-][1-9]?|[1-9][+-]?)?(?:[ \t]*+$|[ \t]++#(?!\S))", re.M)
_COMMENT = re.compile(r"(?<![^ \t])#")
_COLON = re.compile(r":(?![^ \t\n])")
_ANCHOR = rf"&({ANCHOR_NAME})(?!\S)"
_MARKER = re.compile(r"(?:---|\.\.\.)(?!\S)")


class Masked(NamedTuple):
    """A file's text made safe for the parser. Lines are counted from 0."""

    text: str
    unusual: set[int]
    """Lines whose values need a second look."""
    badly_indented: list[int]
    """Lines indented with something other than spaces."""


def mask(text: str) -> Masked:
    masker = _Masker(text)
    masker.scan()
    return Masked(masker.swapped(), masker.unusual, masker.badly_indented)


class _Masker:
    def __init__(self, text: str) -> None:
        self._text = f"\n{text}\n"
        self._swaps: dict[int, str] = {}
        self.unusual: set[int] = set()
        self.badly_indented: list[int] = []

    def swapped(self) -> str:
        pieces: list[str] = []
        done = 1
        for at in sorted(self._swaps):
            pieces += self._text[done:at], self._swaps[at]
            done = at + 1
        pieces.append(self._text[done:-1])
        return "".join(pieces)

    @cached_property
    def _anchors(self) -> frozenset[str]:
        return frozenset(re.findall(_ANCHOR, self._text))

    def scan(self) -> None:
        text, at, counted, number = self._text, 0, 0, -1
        while found := _UNUSUAL_LINE.search(text, at):
            number += text.count("\n", counted, found.end())
            counted = found.end()
            self.unusual.add(number)
            at = self._line(counted, text.index("\n", counted), number)

    def _line(self, start: int, end: int, number: int) -> int:
        """Masks a line, and returns where the value that starts on it ends."""
        text = self._text
        line = LINE.match(text, start, end)
        assert line
        is_bare = not line["dashes"] and line["key"] is None
        if is_bare and line["value"][:1] in ("", "#"):
            self._as_spaces(*line.span("indent"))
            return end
        if line["indent"].strip(" "):
            self.badly_indented.append(number)
        if _MARKER.match(text, start):
            return end
        if text.startswith("%YAML ", start):
            self._swaps[start] = "#"
            return end
        self._as_spaces(*line.span("dashes"))
        self._as_spaces(*line.span("gap"))
        if line["key"] is not None:
            indent = line.start("key") - start
        else:
            indent = len(line["indent"]) + line["dashes"].rfind("-")
        labels = LABELS.match(text, line.start("value"), end)
        assert labels
        self._simplify_labels(*labels.span())
        if line["anchor"]:
            self._simplify_labels(*line.span("anchor"))
        return self._value(labels.end(), end, indent)

    def _value(self, at: int, end: int, indent: int) -> int:
        text = self._text
        if at == end or text[at] == "#":
            return end
        if NO_TEXT_STARTS_SO.match(text, at):
            if after := self._end_of_yaml(at, end, indent):
                return after
            self._hide(at)
        comment = _COMMENT.search(text, at, end)
        for colon in _COLON.finditer(text, at, comment.start() if comment else end):
            self._hide(colon.start())
        return end

    def _end_of_yaml(self, at: int, end: int, indent: int) -> int | None:
        """Where a value that starts with a sign ends, if it is sound YAML and not just text."""
        text = self._text
        if header := _BLOCK_HEADER.match(text, at):
            self._swaps.update((tab, " ") for tab in range(*header.span()) if text[tab] == "\t")
            return self._end_of_block(end, indent)
        if alias := ALIAS.match(text, at):
            if not _NOTHING_MORE.match(text, alias.end()) or alias[1] not in self._anchors:
                return None
            self._simplify_labels(*alias.span())
            return end
        if quoted := _QUOTED.match(text, at):
            close = quoted.end()
            inside = close <= end or not _dedent(indent).search(text, end, close)
            return close if inside and _NOTHING_MORE.match(text, close) else None
        if opens_brackets(text, at):
            brackets = Brackets(text, indent, self._anchors)
            after = brackets.end(at)
            if after and _NOTHING_MORE.match(text, after):
                for sign in brackets.hidden:
                    self._hide(sign)
                for span in brackets.labels:
                    self._simplify_labels(*span)
                return after
        return None

    def _end_of_block(self, at: int, indent: int) -> int:
        after = _dedent(indent).search(self._text, at)
        return after.start() if after else len(self._text)

    def _hide(self, at: int) -> None:
        self._swaps[at] = hide(self._text[at])

    def _simplify_labels(self, start: int, end: int) -> None:
        """`Source.anchor_at` gives the real name back."""
        self._swaps.update(enumerate(ascii_labels(self._text[start:end]), start))

    def _as_spaces(self, start: int, end: int) -> None:
        if self._text[start:end].strip(" -"):
            self._swaps.update((at, " ") for at in range(start, end) if self._text[at] != "-")


@lru_cache(maxsize=64)
def _dedent(indent: int) -> re.Pattern[str]:
    """Finds the next line that is indented no further than `indent`."""
    return re.compile(rf"\n {{0,{indent}}}+[^ \n]" if indent >= 0 else r"\n(?:---|\.\.\.)\s")
