"""Snowball's stemmers, made quicker at finding that a word has none of a table's endings."""

from functools import cache
from importlib import import_module
from typing import Any

_AFFIXES: dict[int, tuple[str, ...]] = {}
"""By the identity of a table. A stemmer's class holds its tables, so they last."""


def _affixes(table: list[Any]) -> tuple[str, ...]:
    found = _AFFIXES[id(table)] = tuple(each.s for each in table)
    return found


@cache
def stemmer_class(name: str) -> Any:
    """A stemmer holds the word that it is working on, so threads cannot share one."""
    module = import_module(f"snowballstemmer.{name}_stemmer")
    base: Any = getattr(module, f"{name.title().replace('_', '')}Stemmer")

    class Stemmer(base):  # type: ignore[misc]
        def find_among(self, table: list[Any]) -> Any:
            affixes = _AFFIXES.get(id(table)) or _affixes(table)
            is_there = self.current.startswith(affixes, self.cursor, self.limit)
            return base.find_among(self, table) if is_there else 0

        def find_among_b(self, table: list[Any]) -> Any:
            affixes = _AFFIXES.get(id(table)) or _affixes(table)
            is_there = self.current.endswith(affixes, self.limit_backward, self.cursor)
            return base.find_among_b(self, table) if is_there else 0

    return Stemmer
