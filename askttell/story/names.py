"""How ids are compared, offered and shown."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

PLAYER = "player"
NARRATOR = "narrator"
NOWHERE = "nowhere"
NOTHING = "nothing"
ANY = "*"
"""A trigger's `any`."""
SHARED_PLACE = ""
"""Where everyone is in a story without places."""

# Control codes but newline and tab, lone surrogates, and marks that reorder a line.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


def fold(name: str) -> str:
    """The form in which ids and keys are compared: case, spaces and hyphens do not matter."""
    if not name.isascii():
        name = unicodedata.normalize("NFC", name)
    return name.casefold().replace(" ", "_").replace("-", "_")


def printable(text: str) -> str:
    """Text with everything that could steer a terminal made harmless."""
    return text if text.isprintable() else _UNPRINTABLE.sub("\ufffd", text)


def nearest(name: str, known: Iterable[str]) -> str | None:
    """The known name that `name` is most likely a typo for."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    by_fold = {fold(each): each for each in known}
    best = process.extractOne(
        fold(name), list(by_fold), scorer=OSA.normalized_similarity, score_cutoff=0.59
    )
    if best:
        return by_fold[best[0]]
    # `tom` for `old_tom`.
    return next((each for key, each in by_fold.items() if fold(name) in key.split("_")), None)


def is_typo(name: str, other: str) -> bool:
    """Whether two longish names differ by one letter or one swap, and not just in a figure."""
    from rapidfuzz.distance import OSA

    return len(name) > 3 and name.isalpha() and OSA.distance(fold(name), fold(other)) == 1


def did_you_mean(name: str, known: Iterable[str], otherwise: str = "") -> str:
    """A hint for an unknown name: the nearest known one, or else the few that there are."""
    choices = list(dict.fromkeys(known))
    if near := nearest(name, choices):
        return f"Did you mean `{near}`?"
    if 0 < len(choices) <= 32:
        return f"{otherwise} Known here: {', '.join(choices)}.".strip()
    return otherwise


def listed(words: Sequence[str], last: str = "and") -> str:
    """`a, b and c`."""
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"
