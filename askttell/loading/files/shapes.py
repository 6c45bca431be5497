"""What each spot in a story holds, so that a doubtful value is read as the writer meant it."""

from dataclasses import dataclass, field

from askttell.story.keys import LABELS, SECTIONS, Key

TEXT, TEXTS, WORDS, VALUE, CODE = "text", "texts", "words", "value", "code"
NAME, KEYS, UNKNOWN = "name", "keys", "unknown"
PROSE = (TEXT, TEXTS)

KNOWN_KEYS = frozenset(key for keys in SECTIONS.values() for key in keys) - LABELS


@dataclass(eq=False, repr=False, slots=True)
class Shape:
    """What belongs at one spot, and at those under it."""

    kind: str
    """How a single value here is read; `KEYS` where only a mapping will do."""
    keys: dict[str, "Shape"] = field(default_factory=dict)
    entry: "Shape | None" = None
    """For a mapping whose keys the writer chooses, the shape of each value."""

    def under(self, key: str) -> "Shape":
        return self.keys.get(key) or self.entry or _UNKNOWN


_UNKNOWN = Shape(UNKNOWN)
_KINDS = {
    **{kind: kind for kind in (TEXT, TEXTS, WORDS, VALUE)},
    **dict.fromkeys(("condition", "effects", "expression"), CODE),
}
_STANDING_ALONE = {"topic": WORDS, "example": WORDS, "fact": VALUE}
_SECTIONS = {name: Shape(_STANDING_ALONE.get(name, KEYS)) for name in SECTIONS}


def _shape(described: str) -> Shape:
    described = described.removeprefix("list of ")
    if described.startswith("map of "):
        return Shape(KEYS, entry=_shape(described.removeprefix("map of ")))
    return _SECTIONS.get(described) or Shape(_KINDS.get(described, NAME))


def _either(key: Key) -> Shape:
    first = _shape(key.shape)
    if not key.otherwise:
        return first
    return Shape(_shape(key.otherwise).kind, first.keys, first.entry)


for _name, _keys in SECTIONS.items():
    _SECTIONS[_name].keys.update({name: _either(key) for name, key in _keys.items()})

STORY, ACTION = _SECTIONS["story"], _SECTIONS["action"]
