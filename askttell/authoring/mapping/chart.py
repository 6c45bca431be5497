"""A Mermaid flowchart in which a story's words can only ever be labels."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager

from askttell.story.names import printable

BOX, ROUND, SLANTED, FLAG, DOT = "[{}]", "([{}])", "[/{}/]", "[[{}]]", "(({}))"
SOLID, DOTTED = "-->", "-.->"

_LONGEST_LABEL = 80
_HARMLESS = frozenset(" ,.'!?-+=()/")


class Chart:
    def __init__(self) -> None:
        self._rows = ["flowchart LR"]
        self._arrows: dict[str, None] = {}
        self._ids: dict[Hashable, str] = {}
        self._depth = 1

    @property
    def is_empty(self) -> bool:
        return not self._ids

    @property
    def arrow_count(self) -> int:
        return len(self._arrows)

    def node(self, key: Hashable, label: str, shape: str = BOX) -> None:
        self._add(self._id(key) + shape.format(_quoted(label)))

    @contextmanager
    def group(self, key: Hashable, label: str) -> Iterator[None]:
        self._add(f"subgraph {self._id(key)}[{_quoted(label)}]")
        self._depth += 1
        yield
        self._depth -= 1
        self._add("end")

    def arrow(self, start: Hashable, end: Hashable, label: str = "", style: str = SOLID) -> None:
        words = f"|{_quoted(label)}|" if label else ""
        self._arrows[f"  {self._id(start)} {style}{words} {self._id(end)}"] = None

    def __str__(self) -> str:
        # An arrow written inside a group would pull both its ends into that group.
        return "\n".join((*self._rows, *self._arrows)) + "\n"

    def _id(self, key: Hashable) -> str:
        return self._ids.setdefault(key, f"n{len(self._ids) + 1}")

    def _add(self, row: str) -> None:
        self._rows.append("  " * self._depth + row)


def _quoted(label: str) -> str:
    """Mermaid reads Markdown, HTML and its own keywords even inside quotation marks."""
    text = " ".join(printable(label).split()) or "?"
    if len(text) > _LONGEST_LABEL:
        text = text[: _LONGEST_LABEL - 3] + "..."
    chars = [_character(text, index) for index in range(len(text))]
    return '"' + "".join(chars).replace("direction ", "direction#32;") + '"'


def _character(text: str, index: int) -> str:
    char, before, after = text[index], text[:index], text[index + 1 : index + 2]
    starts_list = char in "-+.)" and after in ("", " ", "-") and (not before or before.isdigit())
    inside_word = char == "_" and before[-1:].isalnum() and after.isalnum()
    plain = char.isalnum() or not char.isascii() or inside_word or char in _HARMLESS
    return char if plain and not starts_list else f"#{ord(char)};"
