"""What a turn shows and reports."""

from dataclasses import dataclass, field
from typing import NamedTuple

from askttell.story.script import line_id
from askttell.story.values import Value

SPEECH, NARRATION, HEADING, NOTE = "speech", "narration", "heading", "note"
CHOICE = "choice"


@dataclass(slots=True)
class Line:
    """One speech or one stretch of narration; its text may hold newlines."""

    speaker: str | None
    text: str
    rule: str | None = None
    name: str | None = None
    """The speaker as the player sees them."""
    kind: str = NARRATION
    """`speech`, `narration`, a `heading`, a numbered `choice`, or a `note` from the game itself."""
    tags: tuple[str, ...] = field(default=(), compare=False)
    """Those of its action."""
    _site: str = field(default="", compare=False, repr=False)
    _source: str = field(default="", compare=False, repr=False)

    @property
    def id(self) -> str | None:
        """Names the writer's text, as `askttell lines` does. None for the engine's own."""
        return line_id(self._site, self._source) if self._site else None

    def __str__(self) -> str:
        return self.text if self.name is None else f"{self.name}: {self.text}"


class Call(NamedTuple):
    name: str
    args: tuple[Value, ...]
