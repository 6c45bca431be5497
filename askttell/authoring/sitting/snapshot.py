"""A save that costs next to nothing until it is needed."""

from askttell.state.saves import write_save
from askttell.state.state import State


class Snapshot:
    """A game as it stood. Later turns leave it alone, so another thread may write it out."""

    def __init__(self, state: State) -> None:
        self._state = State(state.story, state.seed)
        for name, table in state.tables().items():
            setattr(self._state, name, table.copy())  # The values are immutable.

    def save(self) -> str:
        return write_save(self._state)
