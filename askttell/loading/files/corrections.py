"""Possible corrections to a line that the YAML parser refuses, likeliest first."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from askttell.loading.files.masking import LINE
from askttell.loading.files.shapes import KNOWN_KEYS
from askttell.loading.files.source import quote, shown
from askttell.story.keys import HEADINGS, SECTIONS, sections_with
from askttell.story.names import fold, listed

_PROSE_KEYS = ("say", "narrate", "intro", "description")
_NO_SPACE = re.compile(r"( *+(?:- ++)?[^\W\d][\w-]*+) *+(?::(?=[^\s/])|[：;=] *+)")
_FIRST_WORD = re.compile(r"( *+(?:- ++)?)([\w-]++) *+(.*)")
_BAD_ESCAPE = re.compile(r'\\(["\\nt])|\\')
_LEFT_BEHIND = {
    re.compile(r"<{7} |={7}$|>{7} "): (
        "This line was left by a merge of two versions of the file.",
        "Keep one version, and delete the marks.",
    ),
    re.compile(r"```"): (
        "This line marks an example in a manual, and is no part of the story.",
        "Delete the lines that start with three backticks.",
    ),
}
_EMPTY_ITEM = re.compile(r"(?<=[,\[{]) *+,")
_LOOK_BACK = 2_000
_OUT_OF_LINE = "This line does not line up with the lines that it belongs with."


class Correction(NamedTuple):
    line: int
    """Where the mistake is, counted from 0."""
    what: str
    hint: str
    changes: dict[int, str]
    is_sure: bool = True
    """Whether the corrected file can be trusted to mean what the writer meant."""


def guesses(lines: list[str], stopped: int, begun: int) -> Iterator[Correction]:
    yield from _left_behind(lines, begun)
    above = next(_lines_above(lines, begun), None)
    suspects = [begun] if above is None else [begun, above]
    for number in suspects:
        yield from _mistyped(lines, number)
    yield from _escapes(lines, stopped)
    yield from _missing_heading(lines, begun)
    yield from _colon_in_long_text(lines, begun)
    yield from _parent_too_far_left(lines, begun)
    # Of two lines that disagree, the one with an odd indent is likelier to be wrong.
    for number in sorted(suspects, key=lambda number: _indent(lines[number]) % 2 == 0):
        yield from _misplaced(lines, number)
    yield from _unquoted(lines, begun)


def giving_up(lines: list[str], number: int) -> Correction:
    """Leaves out a line, with all that hangs from it, so that the rest can be checked."""
    what = "This line does not fit here: it is no `key: value`, no `- item` and no comment."
    hint = "Check its indent, quotes and brackets, and those of the line above."
    dropped = [number, *_lines_below(lines, number, _indent(lines[number]) + 1)]
    return Correction(number, what, hint, dict.fromkeys(dropped, ""), is_sure=False)


def _one_line(number: int, what: str, line: str, is_sure: bool = True) -> Correction:
    return Correction(number, what, "Write:" + shown(line), {number: line}, is_sure)


def _left_behind(lines: list[str], begun: int) -> Iterator[Correction]:
    for mark, (what, hint) in _LEFT_BEHIND.items():
        marked = [number for number, line in enumerate(lines) if mark.match(line)]
        if marked and marked[0] <= begun:
            yield Correction(marked[0], what, hint, dict.fromkeys(marked, ""), is_sure=False)


def _mistyped(lines: list[str], number: int) -> Iterator[Correction]:
    line = lines[number]
    words, indent = line.strip(), " " * _indent(line)
    if found := _NO_SPACE.match(line):
        if found[0].endswith(":") or not _key(line):
            what = "A key needs a colon and a space after it."
            yield _one_line(number, what, f"{found[1]}: {line[found.end() :]}")
    elif words[:1] in tuple("-–—•*") and not words.startswith(("- ", "--")):
        what = "An item of a list starts with a plain dash and a space."
        yield _one_line(number, what, f"{indent}- {words[1:].lstrip()}")
    elif words.startswith("- ") and _key(line) and _follows_a_key(lines, number):
        yield _one_line(
            number, "A key beside other keys takes no dash.", indent + words[1:].strip()
        )
    elif words.startswith("//"):
        yield _one_line(number, "A comment starts with `#`.", f"{indent}#{words[2:]}")
    if _EMPTY_ITEM.search(line):
        yield _one_line(number, "There is a comma too many here.", _EMPTY_ITEM.sub("", line))
    if _key(line) or not words:
        return
    if first := _FIRST_WORD.match(line):
        has_lines = bool(_lines_below(lines, number, len(indent) + 1))
        what = "A key needs a colon after it."
        if first[2].lower() in KNOWN_KEYS and first[2].islower():
            yield _one_line(number, what, f"{first[1]}{first[2]}: {first[3]}".rstrip())
        elif has_lines and not words.startswith("-"):
            yield _one_line(number, what, f"{line.rstrip()}:", not first[3])
        elif first[3].startswith("["):
            yield _one_line(number, what, f"{first[1]}{first[2]}: {first[3]}")
    above = next(_lines_above(lines, number), None)
    if above is not None and lines[above].startswith(indent + "- ") and words[0] != "-":
        yield _one_line(number, "An item of a list starts with a dash.", f"{indent}- {words}")


def _follows_a_key(lines: list[str], number: int) -> bool:
    above = next((lines[above] for above in _lines_above(lines, number)), "")
    is_beside = _indent(above) == _indent(lines[number]) and not above.lstrip().startswith("-")
    return is_beside and bool(_key(above)) and not above.rstrip().endswith(":")


def _escapes(lines: list[str], number: int) -> Iterator[Correction]:
    if "\\" in lines[number]:
        what = "In double quotes a backslash starts a code, so a real one is written twice."
        corrected = _BAD_ESCAPE.sub(lambda found: found[0] if found[1] else "\\\\", lines[number])
        yield _one_line(number, what, corrected)


def _missing_heading(lines: list[str], number: int) -> Iterator[Correction]:
    """An id with a section's keys below it, indented under a line that already has its value."""
    line, above = lines[number], next(_lines_above(lines, number), None)
    if above is None or not _has_value(lines[above]) or _indent(lines[above]) >= _indent(line):
        return
    below = [lines[n] for n in _lines_below(lines, number, _indent(line) + 1)]
    keys = {fold(_key(row)) for row in below if _indent(row) == _indent(below[0])} - {""}
    if fold(_key(line)) in KNOWN_KEYS or not (kinds := sections_with(keys)):
        return
    margin = " " * _indent(lines[above])
    headings = listed([f"`{HEADINGS[kind]}:`" for kind in kinds], "or")
    what = f"A line {headings} seems to be missing above this one."
    heading = f"{margin}{HEADINGS[kinds[0]]}:"
    yield Correction(number, what, "Write:" + shown(heading, line), {above: heading}, is_sure=False)


def _has_value(line: str) -> bool:
    parts = LINE.match(line)
    return bool(parts and parts["key"] and is_content(parts["value"]))


def _colon_in_long_text(lines: list[str], number: int) -> Iterator[Correction]:
    if fold(_key(lines[number])) in KNOWN_KEYS:
        return
    indent = _indent(lines[number])
    owner = next((n for n in _lines_above(lines, number) if _indent(lines[n]) < indent), None)
    if owner is None or fold(_key(lines[owner])) not in _PROSE_KEYS:
        return
    head, first = (part.rstrip() for part in lines[owner].split(":", 1))
    body = _lines_below(lines, owner, _indent(lines[owner]) + 1)
    if not first.strip() and lines[body[0]].lstrip().startswith("- "):
        return
    if first.lstrip().startswith(("|", ">", "[")):
        return
    # To follow this hint would turn those keys into text.
    if any(_key(lines[n]) in KNOWN_KEYS for n in body):
        return
    margin = " " * (len(head) - len(head.lstrip(" -")) + 2)
    text = [margin + row.strip() for row in (first, *(lines[n] for n in body)) if row.strip()]
    what = "This text runs over several lines, and YAML takes a sign in it for its own."
    hint = "Put `>` after the key, and the text below it:" + shown(f"{head}: >", *text[:12])
    yield Correction(number, what, hint, {owner: f"{head}: text", **dict.fromkeys(body, "")})


def _misplaced(lines: list[str], number: int) -> Iterator[Correction]:
    line = lines[number]
    indent = _indent(line)
    what = _OUT_OF_LINE
    for target in _indents_for(lines, number):
        moved = " " * target + line.lstrip()
        hint = f"Indent it by {target} spaces, not {indent}:" + shown(moved)
        yield Correction(number, what, hint, {number: moved}, is_sure=False)
        for least in (indent + 1, indent):
            if below := _lines_below(lines, number, least):
                changes = {n: " " * target + lines[n][indent:] for n in (number, *below)}
                yield Correction(number, what, hint, changes, is_sure=False)


def _parent_too_far_left(lines: list[str], number: int) -> Iterator[Correction]:
    """Indents an earlier heading, since the parser fails only at the next, correct one."""
    indent = _indent(lines[number])
    parent = next((n for n in _lines_above(lines, number) if _indent(lines[n]) < indent), None)
    step = min(filter(None, map(_indent, filter(is_content, lines[:_LOOK_BACK]))), default=0)
    if parent is None or indent - _indent(lines[parent]) < step:
        return
    if any(_indent(lines[n]) == indent + step for n in _lines_below(lines, parent, 0, most=1)):
        moved = " " * indent + lines[parent].lstrip()
        hint = f"Indent it by {indent} spaces, not {_indent(lines[parent])}:" + shown(moved)
        yield Correction(parent, _OUT_OF_LINE, hint, {parent: moved}, is_sure=False)


def _indents_for(lines: list[str], number: int) -> list[int]:
    """Where a line might belong: first beside keys of its own kind, then the nearest."""
    indent, key = _indent(lines[number]), fold(_key(lines[number]))
    neighbours: dict[int, str] = {}
    for above in _lines_above(lines, number):
        line = lines[above]
        may_go_on = not key and (fold(_key(line)) in _PROSE_KEYS or not _key(line))
        if not neighbours and (may_go_on or line.rstrip().endswith((":", "|", ">"))):
            neighbours[_indent(line) + 2] = ""
        if _indent(line) < min(neighbours, default=len(line)):
            neighbours.setdefault(len(line) - len(line.lstrip(" -")), fold(_key(line)))
            neighbours.setdefault(_indent(line), "")
    for below in _lines_below(lines, number, 0, most=1):
        neighbours[_indent(lines[below])] = fold(_key(lines[below]))
    neighbours.pop(indent, None)
    return sorted(neighbours, key=lambda at: (not _akin(key, neighbours[at]), abs(at - indent)))


def _akin(key: str, other: str) -> bool:
    if key in KNOWN_KEYS or other in KNOWN_KEYS:
        return any(key in keys and other in keys for keys in SECTIONS.values())
    return bool(key) == bool(other)


def _unquoted(lines: list[str], number: int) -> Iterator[Correction]:
    parts = LINE.match(lines[number])
    if parts and (parts["dashes"] or parts["key"]):
        start = parts.end("dashes") if parts["dashes"] else parts.start("value")
        line = lines[number][:start] + quote(lines[number][start:].rstrip())
        what = "A sign in this value has a meaning of its own in YAML."
        yield Correction(number, what, "If it is text, write:" + shown(line), {number: line}, False)


def _key(line: str) -> str:
    parts = LINE.match(line)
    return (parts and parts["key"]) or ""


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def is_content(line: str) -> bool:
    return line.lstrip()[:1] not in ("", "#")


def _lines_above(lines: list[str], number: int) -> Iterator[int]:
    earlier = range(number - 1, max(-1, number - _LOOK_BACK), -1)
    return (above for above in earlier if is_content(lines[above]))


def _lines_below(lines: list[str], number: int, indent: int, most: int | None = None) -> list[int]:
    """The run of lines after this one that are indented at least so far."""
    run: list[int] = []
    for below in range(number + 1, len(lines)):
        if is_content(lines[below]):
            if _indent(lines[below]) < indent or len(run) == most:
                break
            run.append(below)
    return run
