"""The kinds of entry in a pack's `pack.toml`, and how their items are written."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, product
from typing import NewType

GAP = "..."
"""In a phrase, it stands for the words between the two parts: `heb ... auf`."""
MOST_WORDINGS = 2000
"""How many phrases one item may stand for."""

Table = NewType("Table", dict[str, str])
"""From plain words to a value, which is kept as it is written."""
WordTable = NewType("WordTable", dict[str, str])
"""From plain words to plain words."""
Rules = NewType("Rules", dict[str, str])
"""As a `WordTable`, but with its articles and its signs, such as `*`."""
Endings = NewType("Endings", tuple[str, ...])
"""Parts of words, or words that nothing is done to but folding."""
Texts = NewType("Texts", tuple[str, ...])
"""As they are written."""


class Phrases(frozenset[str]):
    """Plain phrases that can be looked for at either end of a line."""

    def __init__(self, phrases: Iterable[str]) -> None:
        self._longest = max((phrase.count(" ") for phrase in self), default=0) + 1
        self._firsts = {phrase.partition(" ")[0] for phrase in self}
        self._lasts = {phrase.rpartition(" ")[2] for phrase in self}
        self._gapped: dict[str, list[tuple[list[str], list[str]]]] = {}
        for phrase in sorted([p for p in self if GAP in p], key=lambda p: (-p.count(" "), p)):
            before, _, after = phrase.partition(GAP)
            parts = self._gapped.setdefault(phrase.rpartition(" ")[2], [])
            parts.append((before.split(), after.split()))

    def opening(self, words: Sequence[str]) -> int:
        """How many words the longest phrase that opens `words` has; 0 if none does."""
        if words and words[0] in self._firsts:
            for size in range(min(self._longest, len(words)), 0, -1):
                if " ".join(words[:size]) in self:
                    return size
        return 0

    def may_open(self, key: str) -> bool:
        """Whether any phrase has the first of these plain words for its own first."""
        return key.partition(" ")[0] in self._firsts

    def may_close(self, word: str) -> bool:
        """Whether any phrase with a gap ends in this word."""
        return word in self._gapped

    def closing(self, words: Sequence[str]) -> int:
        if words and words[-1] in self._lasts:
            for size in range(min(self._longest, len(words)), 0, -1):
                if " ".join(words[-size:]) in self:
                    return size
        return 0

    def around(self, words: Sequence[str]) -> tuple[int, int] | None:
        """Where the other words start and end, if a phrase stands round them or opens them."""
        for before, after in self._gapped.get(words[-1], ()) if words else ():
            start, end = len(before), len(words) - len(after)
            if start < end and [*words[:start]] == before and [*words[end:]] == after:
                return start, end
        return (size, len(words)) if (size := self.opening(words)) else None


def wordings(item: str) -> Iterable[str]:
    """All that an item stands for: `bis bald|dann` is two phrases, and `sag mal|` is too."""
    if "|" not in item:
        return (item,)
    choices = product(*(word.split("|") for word in item.split()))
    return (" ".join(filter(None, words)) for words in islice(choices, MOST_WORDINGS))


def pairs(items: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Each left side of some items such as `nimm|nehme = take`, with its right side."""
    for item in items:
        left, _, right = item.partition("=")
        for key in filter(None, wordings(left.strip())):
            yield key, right.strip()
