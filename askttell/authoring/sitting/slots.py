"""Named places to keep a saved game."""

import unicodedata
from typing import Protocol

QUICK_SLOT = "quick"
"""Where a bare `save` goes."""

_LONGEST_NAME = 50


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
    """Letters, digits and hyphens only, so that no name is a path. Empty if nothing is left."""
    letters = unicodedata.normalize("NFC", typed.casefold())
    words = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in letters).split()
    return "-".join(words)[:_LONGEST_NAME].rstrip("-")
