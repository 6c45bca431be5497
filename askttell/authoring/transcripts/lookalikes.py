"""Naming the characters that make two lines differ where the eye sees no difference."""

import unicodedata
from collections import Counter


def spelt_out(expected: list[str], printed: list[str]) -> tuple[list[str], list[str]]:
    """Both sides, with each such character replaced by its code and name."""
    old, new = (unicodedata.normalize("NFC", "\n".join(side)) for side in (expected, printed))
    ours, theirs = (Counter(filter(_is_invisible, side)) for side in (old, new))
    odd = {each for each in ours | theirs if ours[each] != theirs[each]}
    if _visible(old) == _visible(new):
        odd |= ours.keys()
    for row, line in zip(old.split("\n"), new.split("\n"), strict=False):
        pairs = [pair for pair in zip(row, line, strict=False) if pair[0] != pair[1]]
        # Such as a curly apostrophe, or a Cyrillic letter in an English word.
        if len(row) == len(line) and all(a.isascii() != b.isascii() for a, b in pairs):
            odd |= {max(pair) for pair in pairs} if 2 * len(pairs) <= len(row) else set()
    names = {ord(each): _named(each) for each in odd}
    return [row.translate(names) for row in expected], [row.translate(names) for row in printed]


def _is_invisible(character: str) -> bool:
    is_blank = unicodedata.category(character) in ("Zs", "Zl", "Zp", "Cf")
    return character != " " and (is_blank or character == "\t" or "\ufe00" <= character <= "\ufe0f")


def _visible(text: str) -> str:
    return "".join(each for each in text if each != " " and not _is_invisible(each))


def _named(character: str) -> str:
    name = "tab" if character == "\t" else unicodedata.name(character, "").lower()
    return f"<U+{ord(character):04X} {name}".rstrip() + ">"
