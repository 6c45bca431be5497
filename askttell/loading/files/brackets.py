"""Finds where a `[list]` or `{mapping}` ends, and which signs in it are only text."""

import re

from askttell.loading.files.signs import ANCHOR_NAME
from askttell.story import limits

QUOTED = r"""(?:"(?:[^"\\]++|\\[\s\S])*+"|'(?:[^']++|'')*+')"""
LABELS = re.compile(
    rf"(?:(?:&{ANCHOR_NAME}|!!(?:str|int|float|bool|map|seq))(?:[ \t]++|$))*+", re.M
)
"""Anchors, and the tags that change nothing here."""
ALIAS = re.compile(rf"\*({ANCHOR_NAME})(?=[ \t]*+(?:$|[,\]}}])|[ \t]++#)", re.M)
NO_TEXT_STARTS_SO = re.compile(r"""[#,\[\]{}"'&*!|>%@`:]|-(?!\S)""")

_QUOTES = r""""[^\n"\\]*+"|'[^\n']*+'"""
_WORDS = rf"""(?:\w[^\n\t,:\#\[\]{{}}"]*+|{_QUOTES})"""
# Each part is written once, since compiling these takes much of the time of importing.
_LIST = rf"\[(?:[ ]*+{_WORDS}(?:,|[ ]*+(?=\])))++(?<!,)\]"
_ENTRY = rf"{_WORDS}:[ ]++(?:{_WORDS}|{_LIST})"
SIMPLE = rf"(?:{_QUOTES}|{_LIST}|\{{(?:[ ]*+{_ENTRY}(?:,|[ ]*+(?=\}})))++(?<!,)\}})"
"""Quotes or brackets on one line, with nothing in them to hide."""

_SIMPLE_ITEM = re.compile(rf"{SIMPLE}(?=[,:\]}}\n])")
_KEY = rf"(?:{QUOTED}[ \t]*+:|(?:[0-9]++:(?=[0-9]))?[^{{}}\[\],:\n]++:(?![^\s,\]}}]))"
_OPENS_MAPPING = re.compile(rf"\{{\s*+(?:{_KEY}|\}}|#\s)")
_NEXT_ENTRY = re.compile(rf",\s*+(?:{_KEY}|\}}|#\s)")
_ASIDE = re.compile(r"""\[(?:[^\[\]\n"']++|(?<=\w)')*+\][ \t]*+[^\s,\]}#]""")
_WHOLE_QUOTED = re.compile(rf"{QUOTED}(?=\s*+[,\]}}:]|\s++#)")
_SPACE = re.compile(r"[ \t]*+")
_LETTERS = re.compile(r"""[^\n,:#\[\]{}("]*+""")
_PAIRED = re.compile(
    r"""\{\{?[^{}\n]*+\}|\[[^\[\]\n]*+\]|(?<![^\s\[,(=])"(?!,)[^"\n\[\]]*+"(?!\w)"""
)
_PARENTHESES = re.compile(r"\((?:[^(){}\[\]\n]++|\([^(){}\[\]\n]*+\))*+\)")
_SIGN_IN_BRACKETS = re.compile(r"[,:#\[\]{}]")
_CLOSES_ON_THIS_LINE = re.compile(r"[^\n\]}]{0,1000}+[\]}]|#\d[^\n,]{0,1000}+,")
_NEW_ENTRY = re.compile(r"\n( *+)(?:- |[^\s#\]}][^:\n]*+:(?!\S))")
_CLOSER = {"[": "]", "{": "}"}


class TooDeep(Exception):
    """Brackets nest past the limit at the line and column in `args`."""


def opens_brackets(text: str, at: int) -> bool:
    """`{name}` is text to fill in, not a mapping."""
    return text.startswith("[", at) or _OPENS_MAPPING.match(text, at) is not None


class Brackets:
    """One scan, from an opening bracket whose key or dash is indented by `indent`.

    `text` starts and ends with a line break.
    """

    def __init__(self, text: str, indent: int, anchors: frozenset[str]) -> None:
        self.text, self.indent, self.anchors = text, indent, anchors
        self.hidden: list[int] = []
        self.labels: list[tuple[int, int]] = []
        """The spans of anchors, tags and aliases."""
        self.closers: list[str] = []
        self.in_value = False

    def end(self, at: int) -> int | None:
        """The offset after the closing bracket, or None if it never comes."""
        text = self.text
        at = self._open(at)
        after_key = False
        while self.closers:
            at = _skip(_SPACE, text, at)
            sign = text[at : at + 1]
            if not sign or (sign == "\n" and self._runs_into_next_entry(at)):
                return None
            if sign in "]}" and sign != self.closers.pop():
                return None
            # With no key before it, a colon starts a text, such as `:)`.
            if sign in "]},\n" or (sign == ":" and after_key and not self.in_value):
                self.in_value = sign in ":]}" or (self.in_value and sign == "\n")
                after_key = after_key and sign == "\n"
                at += 1
            else:
                depth, at = len(self.closers), self._item(at)
                after_key = len(self.closers) == depth
        return at

    def _open(self, at: int) -> int:
        self.closers.append(_CLOSER[self.text[at]])
        self.in_value = False
        if len(self.closers) > limits.NESTING:
            raise TooDeep(self.text.count("\n", 0, at), at - self.text.rindex("\n", 0, at))
        return at + 1

    def _runs_into_next_entry(self, at: int) -> bool:
        entry = _NEW_ENTRY.match(self.text, at)
        if entry is None or len(entry[1]) > self.indent:
            return False
        return self.closers[-1] == "]" or self.in_value

    def _item(self, at: int) -> int:
        text = self.text
        if simple := _SIMPLE_ITEM.match(text, at):
            return simple.end()
        if text[at] == "#" and (text[at + 1].isspace() or not _CLOSES_ON_THIS_LINE.match(text, at)):
            return text.index("\n", at)
        if (after_labels := _skip(LABELS, text, at)) > at:
            self.labels.append((at, after_labels))
            return after_labels
        if opens_brackets(text, at) and not _ASIDE.match(text, at):
            return self._open(at)
        if (alias := ALIAS.match(text, at)) and alias[1] in self.anchors:
            self.labels.append(alias.span())
            return alias.end()
        if quoted := _WHOLE_QUOTED.match(text, at):
            return quoted.end()
        if NO_TEXT_STARTS_SO.match(text, at):
            self.hidden.append(at)
        return self._plain(at + (text[at] == ":"))

    def _plain(self, at: int) -> int:
        text = self.text
        while True:
            at = _skip(_LETTERS, text, at)
            pair = _PAIRED.match(text, at)
            if not pair and self.in_value:
                pair = _PARENTHESES.match(text, at)
            if pair:
                at = pair.end() + text.startswith("{{", at) * text.startswith("}", pair.end())
                signs = _SIGN_IN_BRACKETS.finditer(text, pair.start(), at)
                self.hidden += (sign.start() for sign in signs)
            elif self._ends_text(at):
                return at
            else:
                if text[at] not in '("':
                    self.hidden.append(at)
                at += 1

    def _ends_text(self, at: int) -> bool:
        text = self.text
        match text[at]:
            case ",":
                in_mapping = self.in_value and self.closers[-1] == "}"
                return not in_mapping or _NEXT_ENTRY.match(text, at) is not None
            case ":":
                return not self.in_value and text[at + 1] in " \t\n"
            case "#":
                return text[at - 1] in " \t" and not _CLOSES_ON_THIS_LINE.match(text, at)
            case sign:
                return sign in "]}\n"


def _skip(pattern: re.Pattern[str], text: str, at: int) -> int:
    found = pattern.match(text, at)
    return found.end() if found else at
