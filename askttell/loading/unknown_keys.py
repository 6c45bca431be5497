"""What a writer may have meant by a key that does not belong where it stands."""

from askttell.loading.nodes import Mapping, Node, Scalar
from askttell.story.keys import SECTIONS
from askttell.story.names import fold, is_slip, listed, nearest, offer
from askttell.story.problems import Fault

_OTHER_WORDS = {
    **dict.fromkeys(("if", "condition", "conditions"), "when"),
    **dict.fromkeys(("text", "reply", "response", "speak"), "say"),
    **dict.fromkeys(("effect", "effects", "set"), "do"),
    **dict.fromkeys(("narration", "action"), "narrate"),
}
_HEADINGS = {
    key.shape.removeprefix("map of "): name
    for keys in SECTIONS.values()
    for name, key in keys.items()
    if key.shape.startswith("map of ") and key.shape.removeprefix("map of ") in SECTIONS
}
"""Each section whose ids the writer chooses, to the key that holds them."""


def unknown_key(key: Scalar, value: Node, section: str) -> Fault:
    what = f"{_a(section).capitalize()} has no key `{key.text}`."
    return Fault("unknown-key", what, _mend(key.text, value, section))


def _mend(name: str, value: Node, section: str) -> str:
    known = SECTIONS[section]
    is_misspelt = any(is_slip(name, each) for each in known)
    if not is_misspelt and (kinds := _sections_like(value)):
        return _under_its_heading(kinds, section)
    if (meant := _OTHER_WORDS.get(fold(name))) in known:
        return f"Did you mean `{meant}`?"
    homes = [_a(each) for each, keys in SECTIONS.items() if fold(name) in keys]
    if homes and not nearest(name, known):
        return f"It belongs to {listed(homes[:3], 'or')}; check its indent."
    return offer(name, known, "Check its spelling and its indent.")


def _sections_like(value: Node) -> list[str]:
    """Keys that all fit one section show that their heading is an id, and no misspelt key."""
    keys = value.entries.keys() if isinstance(value, Mapping) else None
    # These alone could as well be an action's, as under a misspelt `enter`.
    if not keys or keys <= SECTIONS["action"].keys():
        return []
    return [section for section in _HEADINGS if keys <= SECTIONS[section].keys()]


def _under_its_heading(kinds: list[str], section: str) -> str:
    if section in kinds and _HEADINGS[section] not in SECTIONS[section]:
        return f"It looks like another {_called(section)}. Indent it less, level with the last one."
    looks = listed([_a(kind) for kind in kinds], "or")
    headings = listed([f"`{_HEADINGS[kind]}:`" for kind in kinds], "or")
    return f"It looks like {looks}. Put it below a line {headings}, indented more than that line."


def _called(section: str) -> str:
    return "reasoning entry" if section == "inference" else section


def _a(section: str) -> str:
    name = _called(section)
    return f"{'an' if name[0] in 'aeiou' else 'a'} {name}"
