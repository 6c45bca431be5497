"""What a host gets back for each line."""

from dataclasses import dataclass, field
from typing import Any

from askttell.dialogue.output import CHOICE, Call, Line
from askttell.story.problems import Problem
from askttell.story.values import Value

_LINE_KEYS = ("speaker", "text", "rule", "name", "kind", "id", "tags")


@dataclass(slots=True)
class Turn:
    """All that came of one input."""

    lines: tuple[Line, ...] = ()
    verb: str | None = None
    topic: str | None = None
    listener: str | None = None
    rules: tuple[str, ...] = ()
    ended: bool = False
    ending: str | None = None
    calls: tuple[Call, ...] = ()
    problems: tuple[Problem, ...] = ()
    understood: str | None = None
    """The line as it was taken, where that needed a guess."""
    request: str | None = None
    slot: str | None = None
    slots: dict[str, Value] = field(default_factory=dict)
    """What filled each of the topic's slots."""

    @property
    def choices(self) -> tuple[str, ...]:
        """The texts of the choices that this turn shows, in the order of their numbers."""
        return tuple(line.text.partition(". ")[2] for line in self.lines if line.kind == CHOICE)

    @property
    def text(self) -> str:
        lines = self.lines
        return lines[0].__str__() if len(lines) == 1 else "\n".join(map(str, lines))

    def as_json(self) -> dict[str, Any]:
        fields = {name: getattr(self, name) for name in self.__slots__}
        return {
            "text": self.text,
            **fields,
            "choices": self.choices,
            "lines": [{key: getattr(line, key) for key in _LINE_KEYS} for line in self.lines],
            "problems": [problem.as_json() for problem in self.problems],
        }
