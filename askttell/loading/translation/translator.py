"""Looks texts up in a PO file as the story is built, and notes each one that was asked for."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from askttell.expressions.declarations import Written
from askttell.loading.files.source import DOUBTFUL
from askttell.story.problems import Position, Report

if TYPE_CHECKING:
    from askttell.loading.translation.po import Entry

Key = tuple[str, str]
"""A text's context, and its words in the story's own language."""

VALUE = "value"
"""The context of a word that a fact can hold."""


class Wanted(NamedTuple):
    """A text that a translator is asked for."""

    at: Position
    comment: str = ""
    is_optional: bool = False
    """Players never see it, so it is not counted as missing. It is only further words for
    something, so its translation holds even when the source has changed."""


class Translator:
    def __init__(self, file: str, entries: Mapping[Key, "Entry"]) -> None:
        self.file, self._entries = file, entries
        self._by_context = {each.context: each for each in entries.values() if each.text}
        self.wanted: dict[Key, Wanted] = {}
        """In the order in which the story was built."""

    def text(self, context: str, source: str, wanted: Wanted) -> Written | None:
        """None if the source must stand."""
        if not source.strip():
            return None
        self.wanted.setdefault((context, source), wanted)
        entry = self._entries.get((context, source))
        if wanted.is_optional:
            entry = entry or self._by_context.get(context)
        elif entry and entry.is_fuzzy:
            return None
        if entry is None or not entry.text.strip():
            return None
        return Written(entry.text.rstrip("\n"), entry.at)

    def gaps(self) -> tuple[int, int, int]:
        """How many of the texts are missing, how many are fuzzy, and how many there are."""
        keys = [key for key, wanted in self.wanted.items() if not wanted.is_optional]
        written = [e for key in keys if (e := self._entries.get(key)) and e.text.strip()]
        return len(keys) - len(written), sum(entry.is_fuzzy for entry in written), len(keys)

    def warn_of_gaps(self, report: Report) -> None:
        for entry in filter(None, map(self._entries.get, self.wanted)):
            if entry.glued:
                what = "This row is joined to the one above, with nothing between them."
                hint = "End that one with a space, or with `\\n` for a new line."
                report.warning(DOUBTFUL, entry.glued, what, hint)
        missing, fuzzy, total = self.gaps()
        if missing or fuzzy:
            what = f"Of {total} texts, {missing} missing and {fuzzy} fuzzy stay untranslated."
            hint = "Fill them in, and take the fuzzy mark off each one that is right."
            if any(k not in self._entries and not w.is_optional for k, w in self.wanted.items()):
                hint = "The story, or a `msgid`, has changed. Run `askttell translate` again."
            report.warning("untranslated", Position(self.file, 1, 1), what, hint)
