"""Named places to keep a saved game."""

import re
import unicodedata
import zlib
from collections.abc import Callable
from typing import Protocol

from askttell.story.model import Story
from askttell.understanding.generate.notices import notice

QUICK_SLOT = "quick"
"""Where a bare `save` goes."""

_OWN_SLOTS = (QUICK_SLOT, "previous", "autosave", "list")
_NUMBERED = re.compile(r"(.*?)((?:-\d+)*)", re.DOTALL)
_LONGEST_NAME = 50
_MINUS = re.compile(r"(?<![^\s-])[-−](?=\d)")
_ONLY_DECORATION = re.compile(r"[~\ufffd−]|(?<![^\W_])#(?=\d)|(?<!\S)&(?!\S)")


class Slots(Protocol):
    """Both methods may raise `OSError`, and `read` may raise `SaveError`."""

    def read(self, slot: str) -> str | None: ...

    def write(self, slot: str, save: str) -> None: ...


class MemorySlots:
    """Slots that never touch the player's own saves."""

    def __init__(self) -> None:
        self.saves: dict[str, str | None] = {}

    def read(self, slot: str) -> str | None:
        return self.saves.get(slot)

    def write(self, slot: str, save: str) -> None:
        self.saves[slot] = save


def slot_name(typed: str) -> str:
    """Words with hyphens between, so that no name is a path. Empty without a letter or digit.

    Case and punctuation are dropped, but not the signs that tell `C++` from `C#`, or -1 from 1.
    """
    if not plain_name(typed):
        return ""
    marked = _ONLY_DECORATION.sub(" ", _MINUS.sub("\0", _folded(typed).replace("\0", " ")))
    words = "".join(c if _is_letter(c) or _is_sign(c) else " " for c in marked).split()
    name = "-".join(words).replace("\0", "-")
    if len(name) <= _LONGEST_NAME:
        return name
    return f"{name[: _LONGEST_NAME - 9].rstrip('-')}-{short_hash(name)}"


def plain_name(typed: str) -> str:
    """Letters, digits and hyphens only. Folders are named so, as slots were in 0.1.0."""
    words = "".join(c if _is_letter(c) else " " for c in _folded(typed)).split()
    return "-".join(words)[:_LONGEST_NAME].rstrip("-")


def find_save(
    slots: Slots, typed: str, name_slot: Callable[[str], str] = slot_name
) -> tuple[str, str | None]:
    """The slot that a name stands for, and its save if there is one."""
    for slot in dict.fromkeys((name_slot(typed), plain_name(typed))):
        if slot and (save := slots.read(slot)) is not None:
            return slot, save
    return name_slot(typed), None


def shown_slot(story: Story, slot: str) -> str:
    """The engine's own slots are stored under one name, and shown in each language's."""
    return _renamed(slot, _own_names(story))


def stored_slot(story: Story, slot: str) -> str:
    names = {name: own for own, name in _own_names(story).items()}
    return _renamed(slot, {unaccented(name): own for name, own in names.items()} | names)


def _own_names(story: Story) -> dict[str, str]:
    return {own: slot_name(notice(story, f"slot_{own}")) or own for own in _OWN_SLOTS}


def _renamed(slot: str, names: dict[str, str]) -> str:
    """`autosave-3` is renamed as `autosave` is, but `quick-3` is the player's own."""
    found = _NUMBERED.fullmatch(slot)
    if found and found[1] in names and "autosave" in (found[1], names[found[1]]):
        return names[found[1]] + found[2]
    return names.get(slot, slot)


def unaccented(text: str) -> str:
    """Without case or accents."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def short_hash(text: str) -> str:
    return f"{zlib.crc32(text.encode(errors='replace')):08x}"


def _folded(typed: str) -> str:
    return unicodedata.normalize("NFC", typed.casefold())


def _is_letter(character: str) -> bool:
    return unicodedata.category(character)[0] in "LMN"


def _is_sign(character: str) -> bool:
    return character in "\0#%&*@" or unicodedata.category(character) in ("Sm", "Sc", "So")
