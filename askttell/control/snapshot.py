"""A save that costs next to nothing until it is needed."""

from askttell.state.saves import write_save
from askttell.state.state import State


class Snapshot:
    """A game as it stood. Later turns leave it alone, so another thread may write it out."""

    def __init__(self, state: State) -> None:
        self._state = state.copy()

    @property
    def turn(self) -> int:
        return self._state.now.turn

    def same_as(self, other: "Snapshot") -> bool:
        return self._state.tables() == other._state.tables()

    def save(self) -> str:
        return write_save(self._state)
