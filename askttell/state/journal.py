"""Every change goes through one journal, which gives undo and the rollback of a failed turn."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from askttell.story.limits import UNDO_TURNS

Key = TypeVar("Key")
Kept = TypeVar("Kept")
Changes = list[Any]
"""A table, a key and what it held before, then the next three. Flat, as that is much faster."""

_ABSENT = object()
_SPARE_TURNS = 50
"""Old turns are let go in batches, which costs less than one at a time."""
_SPARE_ITEMS = 300


class Journal:
    """Changes made between turns join the turn before, so undoing it undoes them too."""

    def __init__(self) -> None:
        self.worked_out: dict[Any, Any] = {}
        """Results that hold only until the next change."""
        self._turns: list[Changes] = []
        self._changes: Changes = []
        self._compact_above = _SPARE_ITEMS

    def put(self, table: dict[Key, Kept], key: Key, value: Kept) -> None:
        self._changes += (table, key, table.get(key, _ABSENT))
        table[key] = value
        if self.worked_out:
            self.worked_out.clear()

    def drop(self, table: dict[Key, Kept], key: Key) -> None:
        if key in table:
            self._changes += (table, key, table.pop(key))
            self.worked_out.clear()

    def compact(self) -> None:
        """Call it after a change between turns, so that such changes do not pile up.

        Undo needs only the oldest value of each key. It is not for use inside `whole`.
        """
        if len(self._changes) > self._compact_above:
            oldest = {(id(each[0]), each[1]): each for each in _latest_first(self._changes)}
            self._changes[:] = [part for change in reversed(oldest.values()) for part in change]
            self._compact_above = 2 * len(self._changes) + _SPARE_ITEMS

    def begin(self) -> None:
        self._changes = []

    def commit(self) -> None:
        self._turns.append(self._changes)
        if len(self._turns) > UNDO_TURNS + _SPARE_TURNS:
            del self._turns[:_SPARE_TURNS]

    def roll_back(self) -> None:
        self._revert(self._changes)
        self._changes = self._turns[-1] if self._turns else []

    def undo(self) -> bool:
        if not self._turns:
            return False
        self._changes = self._turns.pop()
        self.roll_back()
        return True

    @contextmanager
    def whole(self) -> Iterator[None]:
        """What changes inside is changed back if it fails."""
        mark = len(self._changes)
        try:
            yield
        except BaseException:
            self._revert(self._changes[mark:])
            del self._changes[mark:]
            raise

    @contextmanager
    def trial(self) -> Iterator[None]:
        """Whatever changes inside is changed back."""
        outer, self._changes = self._changes, []
        self.worked_out.clear()
        try:
            yield
        finally:
            self._revert(self._changes)
            self._changes = outer

    @contextmanager
    def before_last_turn(self) -> Iterator[None]:
        """A trial that starts where the last turn did."""
        with self.trial():
            for table, key, old in _latest_first(self._turns[-1]):
                if old is _ABSENT:
                    self.drop(table, key)
                else:
                    self.put(table, key, old)
            yield

    def _revert(self, changes: Changes) -> None:
        for table, key, old in _latest_first(changes):
            if old is _ABSENT:
                table.pop(key, None)
            else:
                table[key] = old
        self.worked_out.clear()


def _latest_first(changes: Changes) -> Iterator[tuple[dict[Any, Any], Any, Any]]:
    return zip(changes[-3::-3], changes[-2::-3], changes[::-3], strict=True)
