"""Stand-ins for signs that the YAML parser must take as plain letters.

Each sign is swapped for one of Unicode's noncharacters, so every line and column stays put.
"""

import re

from askttell.story.names import printable
from askttell.story.problems import Position, Report

_SIGNS = "?#:,[]{}\"'&*!|>%@`-"
_STAND_INS = "".join(chr(0xFDD0 + index) for index in range(len(_SIGNS)))
_LINE_BREAK, _ORDER_MARK = "\ufdef", "\ufdee"
_HIDE = str.maketrans(_SIGNS, _STAND_INS)
_SHOW = str.maketrans(_STAND_INS + _LINE_BREAK + _ORDER_MARK, _SIGNS + "\n\ufeff")
_NONCHARACTERS = re.compile("[\ufdd0-\ufdef\ufffe\uffff]")
_PLAIN_ASCII = bytes(range(32, 127)) + b"\n\t"
_NOT_IN_A_LABEL = re.compile(r"[^A-Za-z0-9_&*! -]")
_MOST_REPORTS = 20

ANCHOR_NAME = r"(?:[\w\u0300-\u0dff\u0e31-\u0e4e-]++(?:\.(?=\w))?+)++"
"""In any script. `\\w` leaves out the combining marks that many spell with.

It is slow to compile, so patterns that hold it and are seldom needed are compiled when used.
"""


def hide(signs: str) -> str:
    return signs.translate(_HIDE)


def show(text: str) -> str:
    return text if text.isascii() else text.translate(_SHOW)


def ascii_labels(labels: str) -> str:
    """Anchors, aliases and tags as the C parser takes them, at the same length."""
    return _NOT_IN_A_LABEL.sub("_", labels.replace("\t", " "))


def for_parser(text: str) -> bytes:
    """The C parser refuses `[who are you?]`, and counts a soft line break as a line.

    The two parsers also differ on a byte-order mark inside a file, which joining files leaves.
    """
    text = text.replace("\n\ufeff", "\n ").replace("\ufeff", _ORDER_MARK)
    text = text.replace("\u2028", _LINE_BREAK).replace("\u2029", _LINE_BREAK)
    return text.encode().replace(b"?", hide("?").encode())


def without_controls(text: str, file: str, report: Report) -> str:
    """A file's text with its control characters reported and made harmless."""
    rest = text.encode("utf-8", "surrogatepass").translate(None, _PLAIN_ASCII)
    beyond_ascii = rest.decode("utf-8", "surrogatepass")
    if _harmless(beyond_ascii) == beyond_ascii:
        return text
    clean, reported = _harmless(text), 0
    for number, (line, corrected) in enumerate(
        zip(text.split("\n"), clean.split("\n"), strict=True)
    ):
        if line != corrected:
            column = _first_difference(line, corrected)
            report_control(line[column:], Position(file, number + 1, column + 1), report)
            reported += 1
            if reported == _MOST_REPORTS:
                break
    return clean


def report_control(text: str, at: Position, report: Report, is_escape: bool = False) -> None:
    code = ord(text[_first_difference(text, _harmless(text))])
    what = f"There is a control character here (U+{code:04X}), which a story may not hold."
    hint = "Delete it, or type the line afresh."
    if is_escape:
        hint = "In double quotes a backslash starts a code. Delete the code, or write `\\\\`."
    report.error("control-character", at, what, hint)


def _harmless(text: str) -> str:
    return _NONCHARACTERS.sub("\ufffd", printable(text))


def _first_difference(one: str, other: str) -> int:
    return next(index for index, sign in enumerate(one) if sign != other[index])
