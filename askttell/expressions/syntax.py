"""Parses an expression to an unchecked tree. It is written by hand, to give a hint for
each fault.
"""

import re
from typing import NamedTuple

from askttell.story.limits import EXPRESSION_DEPTH, EXPRESSION_PARTS

# `\w` leaves out the combining marks that many scripts spell with.
WORD = r"\w[\w\u0300-\u0dff\u0e31-\u0e4e]*"
_TOKEN = re.compile(
    rf"""(?P<number>(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?![\w.]))
      | (?P<word>{WORD}(?:[.'’]{WORD})*)
      | (?P<text>"[^"]*"|'[^']*'|“[^”]*”|‘[^’]*’)
      | (?P<sign>[-+*/=!<>]=|=[<>]|<>|&&|\|\||\S)""",
    re.VERBOSE,
)
KEYWORDS = ("and", "or", "not")
_NOT, _COMPARE, _NEGATE = 4, 5, 8
_OPERATORS = {
    ",": (1, "and"),
    "or": (2, "or"),
    "and": (3, "and"),
    **dict.fromkeys(("==", "!=", "<", "<=", ">", ">="), (_COMPARE, "compare")),
    **dict.fromkeys("+-", (6, "arithmetic")),
    **dict.fromkeys("*/%", (7, "arithmetic")),
}
_IS = re.compile(r"\b(?:is|equals)\s*$", re.IGNORECASE)
_MEANT = {
    "=": "==",
    "=>": ">=",
    "=<": "<=",
    "<>": "!=",
    "≥": ">=",
    "≤": "<=",
    "≠": "!=",
    "&&": "and",
    "&": "and",
    "||": "or",
    "|": "or",
    "!": "not ",
    ";": ",",
    "×": "*",
}


class Lexeme(NamedTuple):
    kind: str
    text: str
    start: int
    end: int


class Syntax(NamedTuple):
    kind: str
    """number, text, name, call, member, not, and, or, compare or arithmetic."""
    word: str
    args: tuple["Syntax", ...]
    start: int
    end: int
    written: str = ""
    """A name or a call as typed. `start` and `end` also take in any brackets round it."""


class Unreadable(Exception):
    def __init__(self, offset: int, what: str, hint: str, code: str = "bad-expression") -> None:
        super().__init__(what)
        self.offset, self.what, self.hint, self.code = offset, what, hint, code


def too_complex(offset: int) -> Unreadable:
    return Unreadable(
        offset,
        f"This goes past the limit of {EXPRESSION_DEPTH} levels or {EXPRESSION_PARTS:,} parts.",
        "Work some of it out in a fact, or split the rule.",
        "too-complex",
    )


def tokenise(text: str, start: int = 0, end: int | None = None) -> list[Lexeme]:
    tokens = []
    for found in _TOKEN.finditer(text, start, len(text) if end is None else end):
        tokens.append(Lexeme(found.lastgroup or "", found[0], found.start(), found.end()))
        if len(tokens) > 2 * EXPRESSION_PARTS:
            raise too_complex(start)
    return tokens


def parse(text: str, tokens: list[Lexeme]) -> Syntax:
    parser = _Parser(text, tokens)
    tree = parser.expression(0, 0)
    if parser.next.kind != "end":
        raise parser.unexpected("Join conditions with a comma, `and` or `or`.")
    return tree


class _Parser:
    def __init__(self, text: str, tokens: list[Lexeme]) -> None:
        end = tokens[-1].end if tokens else 0
        self._text = text
        self._rest = [Lexeme("end", "", max(end - 1, 0), end), *reversed(tokens)]

    @property
    def next(self) -> Lexeme:
        return self._rest[-1]

    def unexpected(self, hint: str) -> Unreadable:
        token, text = self.next, self._text
        if token.kind == "end":
            return Unreadable(token.start, f"`{text.strip()}` stops short.", hint)
        if token.text in _MEANT:
            corrected = text[: token.start] + _MEANT[token.text] + text[token.end :]
            hint = f"Write `{corrected.strip()}`."
        elif said := _IS.search(text, 0, token.start):
            hint = f"Write `{text[: said.start()].strip()} == {text[token.start :].strip()}`."
        elif token.text == ":" and text[: token.start][-1:].isdigit():
            hint = "To test the time, write `Hour >= 7`, or `Hour == 7, Minute >= 30`."
        elif token.text in "\"'“‘":
            hint = "Close the quotation marks."
        return Unreadable(token.start, f"`{token.text}` makes no sense here.", hint)

    def expression(self, binding: int, depth: int) -> Syntax:
        if depth > EXPRESSION_DEPTH:
            raise too_complex(self.next.start)
        left = self._operand(depth)
        compared = False
        while True:
            power, kind = _OPERATORS.get(self.next.text.lower(), (0, ""))
            if power <= binding:
                return left
            if compared and kind == "compare":
                raise self.unexpected("Compare twice, as in `gold > 1, gold < 5`.")
            compared = kind == "compare"
            sign = self._rest.pop().text
            right = self.expression(power, depth + 1)
            joined = left.kind == kind and kind in KEYWORDS
            args = (*left.args, right) if joined else (left, right)
            left = Syntax(kind, sign, args, left.start, right.end)

    def _operand(self, depth: int) -> Syntax:
        token = self.next
        word = token.text.lower()
        if word in ("not", "-"):
            self._rest.pop()
            inner = self.expression(_NOT if word == "not" else _NEGATE, depth + 1)
            if word == "not":
                return Syntax("not", word, (inner,), token.start, inner.end)
            if inner.kind == "number" and not inner.word.startswith("-"):
                return inner._replace(word=f"-{inner.word}", start=token.start)
            zero = Syntax("number", "0", (), token.start, token.start)
            return Syntax("arithmetic", "-", (zero, inner), token.start, inner.end)
        if word == "(":
            self._rest.pop()
            inner = self.expression(0, depth + 1)
            return inner._replace(start=token.start, end=self._close())
        if token.kind in ("number", "text"):
            self._rest.pop()
            value = token.text[1:-1] if token.kind == "text" else token.text
            return Syntax(token.kind, value, (), token.start, token.end)
        if token.kind == "word" and word not in KEYWORDS:
            return self._name_or_call(depth)
        raise self.unexpected("A name, a number or quoted text belongs here.")

    def _name_or_call(self, depth: int) -> Syntax:
        first = last = self._rest.pop()
        # An id may be several words, as in `Has(iron key)`.
        while self.next.kind == "word" and self.next.text.lower() not in KEYWORDS:
            last = self._rest.pop()
        written = self._text[first.start : last.end]
        name = " ".join(written.split())
        if self.next.text != "(":
            return Syntax("name", name, (), first.start, last.end, written)
        self._rest.pop()
        args = [] if self.next.text == ")" else [self.expression(1, depth + 1)]
        while self.next.text == ",":
            self._rest.pop()
            args.append(self.expression(1, depth + 1))
        end = self._close()
        call = Syntax("call", name, tuple(args), first.start, end, self._text[first.start : end])
        return self._member(call) if self.next.text == "." else call

    def _member(self, call: Syntax) -> Syntax:
        """`First(wares).price`."""
        self._rest.pop()
        if self.next.kind != "word":
            raise self.unexpected("A fact's name belongs after the dot.")
        name = self._rest.pop()
        return Syntax("member", name.text, (call,), call.start, name.end)

    def _close(self) -> int:
        if self.next.text != ")":
            raise self.unexpected("Close the bracket with `)`.")
        return self._rest.pop().end
