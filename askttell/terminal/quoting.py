"""A screen that can also quote from a play."""

from askttell.terminal.screen import Screen


class QuotingScreen(Screen):
    def quote(self, words: str, style: str) -> None:
        """Indented, and exactly as given: a note would take its backticks for emphasis."""
        self._paragraph(self._text(f"  {words}", style), hang=4 if words[1:2] == " " else 2)
