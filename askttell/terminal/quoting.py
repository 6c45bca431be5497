"""A screen that can also quote from a play."""

import re

from askttell.terminal.screen import Screen

_MARKED = re.compile(r"[-0-9>] ")


class QuotingScreen(Screen):
    def quote(self, words: str, style: str) -> None:
        """Indented, and exactly as given: a note would take its backticks for emphasis."""
        self._paragraph(self._text(f"  {words}", style), hang=4 if _MARKED.match(words) else 2)
