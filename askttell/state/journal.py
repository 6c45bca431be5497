"""Every change goes through one journal, which gives undo and the rollback of a failed turn."""

from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from askttell.story.limits import UNDO_TURNS

Key = TypeVar("Key")
Kept = TypeVar("Kept")
StateTable = dict[Any, Any]
Changes = list[Any]
"""A table, a key and what it held before, then the next three. Flat, as that is much faster."""

ABSENT: Any = object()
_SPARE_ITEMS = 300


class Journal:
    """An undo log of table changes, by turn. Changes between turns join the turn before."""

    __slots__ = ("_compact_above", "_epoch", "_turns", "changes")

    def __init__(self) -> None:
        self._epoch = 0
        """Rises whenever the tables change other than by adding to `changes`."""
        self._turns: deque[Changes] = deque(maxlen=UNDO_TURNS)
        self.changes: Changes = []
        self._compact_above = _SPARE_ITEMS

    @property
    def version(self) -> tuple[int, int]:
        """Differs from every earlier version, if any table has changed since."""
        return self._epoch, len(self.changes)

    def put(self, table: dict[Key, Kept], key: Key, value: Kept) -> None:
        self.changes += (table, key, table.get(key, ABSENT))
        table[key] = value

    def drop(self, table: dict[Key, Kept], key: Key) -> None:
        if key in table:
            self.changes += (table, key, table.pop(key))

    def overwrite(self, tables: Iterable[StateTable], contents: Iterable[StateTable]) -> None:
        """Replaces what tables hold, with no way back. It is for searches, which never undo."""
        for table, content in zip(tables, contents, strict=True):
            table.clear()
            table.update(content)
        self._epoch += 1

    def copy_history(
        self, other: "Journal", tables: Iterable[tuple[StateTable, StateTable]]
    ) -> None:
        """Takes on all that `other` can undo. `tables` pairs each of its tables with ours."""
        ours = {id(theirs): table for theirs, table in tables}

        def moved(changes: Changes) -> Changes:
            copied = changes[:]
            copied[::3] = [ours[id(table)] for table in changes[::3]]
            return copied

        self._turns = deque(map(moved, other._turns), UNDO_TURNS)
        self.changes = self._turns[-1] if self._turns else moved(other.changes)

    def compact(self) -> None:
        """Call it after a change between turns, so that such changes do not pile up.

        Undo needs only the oldest value of each key. It spoils any mark kept for `revert_to`.
        """
        if len(self.changes) > self._compact_above:
            oldest = {(id(each[0]), each[1]): each for each in _latest_first(self.changes)}
            self.changes[:] = [part for change in reversed(oldest.values()) for part in change]
            self._compact_above = 2 * len(self.changes) + _SPARE_ITEMS
            self._epoch += 1

    def begin(self) -> None:
        self.changes = []
        self._epoch += 1

    def commit(self) -> None:
        self._turns.append(self.changes)

    def roll_back(self) -> None:
        self._revert(self.changes)
        self.changes = self._turns[-1] if self._turns else []

    def undo(self) -> bool:
        if not self._turns:
            return False
        self.changes = self._turns.pop()
        self.roll_back()
        return True

    def revert_to(self, mark: int) -> None:
        """Changes back all that has been done since `changes` was that long."""
        if len(self.changes) > mark:
            self._revert(self.changes[mark:])
            del self.changes[mark:]

    @contextmanager
    def trial(self) -> Iterator[None]:
        """A block whose changes are all undone at its end."""
        outer, self.changes = self.changes, []
        self._epoch += 1
        try:
            yield
        finally:
            self._revert(self.changes)
            self.changes = outer

    @contextmanager
    def before_last_turn(self) -> Iterator[None]:
        """A trial that starts where the last turn did."""
        with self.trial():
            for table, key, old in _latest_first(self._turns[-1]):
                if old is ABSENT:
                    self.drop(table, key)
                else:
                    self.put(table, key, old)
            yield

    def _revert(self, changes: Changes) -> None:
        for table, key, old in _latest_first(changes):
            if old is ABSENT:
                table.pop(key, None)
            else:
                table[key] = old
        self._epoch += 1


def _latest_first(changes: Changes) -> Iterator[tuple[dict[Any, Any], Any, Any]]:
    return zip(changes[-3::-3], changes[-2::-3], changes[::-3], strict=True)
