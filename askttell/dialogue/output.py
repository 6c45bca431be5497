"""What a turn shows and reports."""

from dataclasses import dataclass
from typing import NamedTuple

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

    def __str__(self) -> str:
        return self.text if self.name is None else f"{self.name}: {self.text}"


class Call(NamedTuple):
    name: str
    args: tuple[Value, ...]
