"""Measuring text in a terminal's columns, and breaking it into rows, in any script."""

import unicodedata
from collections.abc import Iterator

_SPACES = " \t\u3000"
_GLUE = "\u00a0\u202f\u2060\u200d"
# Japanese and Chinese break between any two characters, but for these and brackets.
_NEVER_FIRST = (
    "、。，．・：；？！‼⁇⁈⁉,.:;?!%％…‥ー〜～゠々〻ゝゞヽヾ゛゜｡､･ｰﾞﾟ"
    "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶｧｨｩｪｫｯｬｭｮ"
)
_NEVER_LAST = "$£¥￥＄￡"


def text_width(text: str) -> int:
    return len(text) if text.isascii() else sum(map(_width, text))


def row_spans(text: str, width: int, indent: int = 0) -> Iterator[tuple[int, int]]:
    """Where each row starts and ends. Rows after the first have `indent` columns fewer."""
    start, room, last = 0, width, len(text.rstrip(_SPACES))
    while (end := _row_end(text, start, last, room, width - indent)) < last:
        yield start, start + len(text[start:end].rstrip(_SPACES))
        start, room = end, width - indent
        while text[start] in _SPACES:
            start += 1
    yield start, last


def _row_end(text: str, start: int, last: int, room: int, next_room: int) -> int:
    full = _fitting(text, start, last, room)
    if full == last:
        return full
    first = start + len(text[start:full]) - len(text[start:full].lstrip(_SPACES))
    end = next((at for at in range(full, first, -1) if _can_break(text, at)), None)
    if end is not None:
        # A word that no row can hold may as well begin on this one.
        word = next(at for at in range(end, last) if text[at] not in _SPACES)
        reach = _fitting(text, word, last, next_room)
        if reach == last or any(_can_break(text, at) for at in range(word + 1, reach + 1)):
            return end
    return next((at for at in range(full, first, -1) if not _is_attached(text, at)), full)


def _fitting(text: str, start: int, last: int, room: int) -> int:
    """The end of the most that fits, which is at least one character."""
    for at in range(start, last):
        room -= _width(text[at])
        if room < 0:
            return max(at, start + 1)
    return last


def _can_break(text: str, at: int) -> bool:
    before, after = text[at - 1], text[at]
    if before in _SPACES or after in _SPACES or before == "\u200b":
        return True
    return (_is_unspaced(before) or _is_unspaced(after)) and not (
        _is_attached(text, at)
        or after in _NEVER_FIRST
        or before in _NEVER_LAST
        or unicodedata.category(after) in ("Pe", "Pf")
        or unicodedata.category(before) in ("Ps", "Pi")
    )


def _is_attached(text: str, at: int) -> bool:
    after = text[at]
    is_skin_tone = "\U0001f3fb" <= after <= "\U0001f3ff"
    is_mark = unicodedata.category(after)[0] == "M"
    return is_mark or is_skin_tone or after in _GLUE or text[at - 1] in _GLUE


def _is_unspaced(character: str) -> bool:
    """Korean is wide too, but has spaces between its words."""
    is_wide = unicodedata.east_asian_width(character) in ("W", "F", "H")
    return is_wide and not unicodedata.name(character, "").startswith("HANGUL")


def _width(character: str) -> int:
    if character == "\ufe0f":  # Widens the sign before it into an emoji.
        return 1
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return 0
    return 2 if unicodedata.east_asian_width(character) in ("W", "F") else 1
