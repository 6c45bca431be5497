"""Reads gettext's PO format, so that playing needs no library and each text has its position."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from askttell.story.names import printable
from askttell.story.problems import Fault, Position

BAD_PO = "bad-translation"

_ROW = re.compile(r'\s*(msgctxt|msgid_plural|msgid|msgstr(?:\[\d+\])?)?\s*(".*)?')
_STRING = re.compile(r'"((?:[^"\\]|\\.)*)"\s*')
_ESCAPE = re.compile(r"\\(.)")
_ESCAPES = dict(zip('ntrabfv"\\', '\n\t\r\a\b\f\v"\\', strict=True))
_IN_A_WORD = re.compile(r"[^\W\u0e00-\U0010ffff]{2}")
"""Two letters of a script that has spaces, between which no program breaks a row."""
_COMES_AFTER = {"msgctxt": ("",), "msgid": ("", "msgctxt"), "msgstr": ("msgid",)}


class Entry(NamedTuple):
    context: str
    source: str
    text: str
    at: Position
    """Of `text`."""
    is_fuzzy: bool
    glued: Position | None
    """A row of `text` that joins the one above in the middle of a word."""


def without_octal(text: str) -> str:
    """`msgcat --escape` writes `ü` as its bytes, `\\303\\274`, which polib cannot read."""

    def characters(found: re.Match[str]) -> str:
        codes = (int(each, 8) for each in found[0].split("\\")[1:])
        return found[0] if found[0] == "\\\\" else bytes(codes).decode(errors="replace")

    return re.sub(r"\\\\|(?:\\[23][0-7]{2})+", characters, text)


def read_entries(text: str, file: str) -> dict[tuple[str, str], Entry]:
    """By context and source, without the obsolete ones. Raises `Fault`, with a place."""
    entries: dict[tuple[str, str], Entry] = {}
    for entry in _entries(without_octal(text), file):
        first = entries.setdefault((entry.context, entry.source), entry)
        if first is not entry:
            what = f"This text is translated twice: here, and on line {first.at.line}."
            raise Fault(BAD_PO, what, "Keep one of the two.", entry.at)
    return entries


def _entries(text: str, file: str) -> Iterator[Entry]:
    fields: dict[str, str] = {}
    last, is_fuzzy, at, glued = "", False, Position(file, 1, 1), None
    for number, row in enumerate([*text.split("\n"), "#"], 1):
        if not row.strip():
            continue
        is_comment = row.lstrip().startswith("#")
        here = Position(file, number, len(row) - len(row.lstrip()) + 1)
        keyword, string = ("", "") if is_comment else _keyword_and_string(row, here)
        if last == "msgstr" and (is_comment or keyword in ("msgctxt", "msgid")):
            yield Entry(
                fields.get("msgctxt", ""), fields["msgid"], fields[last], at, is_fuzzy, glued
            )
            fields, last, is_fuzzy, glued = {}, "", False, None
        if is_comment and not last:
            # The flags above an obsolete entry are its own, and not the next one's.
            flags = row.strip()[2:].split(",") if row.lstrip().startswith("#,") else []
            is_fuzzy = (is_fuzzy or "fuzzy" in map(str.strip, flags)) and "#~" not in row[:2]
        elif last and not keyword and not is_comment:
            if last == "msgstr" and _IN_A_WORD.fullmatch(fields[last][-1:] + string[:1]):
                glued = here
            fields[last] += string
        elif last in _COMES_AFTER.get(keyword, ()):
            fields[keyword], last = string, keyword
            at = here._replace(column=row.find('"') + 1 or 1)
        else:
            raise _out_of_place(keyword, at if is_comment else here)


def _keyword_and_string(row: str, at: Position) -> tuple[str, str]:
    found = _ROW.fullmatch(row)
    if found is None:
        hint = 'Put the text between straight quotation marks, as in `msgstr "Guten Tag"`.'
        if row.startswith(("<<<<<<<", "=======", ">>>>>>>")):
            hint = "It is left from merging two versions. Keep one, and delete these marks."
        raise Fault(BAD_PO, "This line is no part of a PO file.", hint, at)
    string = _STRING.fullmatch(found[2] or '""')
    if string is None:
        hint = 'Close it at the end of its line. Inside it, write a quotation mark as `\\"`.'
        raise Fault(BAD_PO, "This text's quotation marks do not pair up.", hint, at)
    return found[1] or "", _unescaped(string[1], at)


def _unescaped(string: str, at: Position) -> str:
    def character(found: re.Match[str]) -> str:
        if found[1] not in _ESCAPES:
            hint = "For a backslash itself, write `\\\\`."
            raise Fault(BAD_PO, f"`{found[0]}` is no escape that askttell knows.", hint, at)
        return _ESCAPES[found[1]]

    text = _ESCAPE.sub(character, string).replace("\r\n", "\n")
    if printable(text) != text:
        what = "This text holds a control character, which cannot be shown."
        raise Fault(BAD_PO, what, "Delete it, or type the line again.", at)
    return text


def _out_of_place(keyword: str, at: Position) -> Fault:
    if keyword == "msgid_plural" or "[" in keyword:
        hint = "Put the forms in the one text, as in `{coins: Münze|Münzen}`."
        return Fault(BAD_PO, "askttell does not use gettext's plural entries.", hint, at)
    hint = "An entry is a `msgctxt`, a `msgid` and a `msgstr`, in that order."
    return Fault(BAD_PO, "Part of this entry is missing, or out of order.", hint, at)
