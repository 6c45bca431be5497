"""What a writer may have meant by a key that does not belong where it stands."""

from askttell.loading.nodes import Mapping, Node, Scalar, is_blank
from askttell.story.keys import HEADINGS, SECTIONS, sections_with
from askttell.story.names import did_you_mean, fold, is_typo, listed, nearest
from askttell.story.problems import Fault
from askttell.story.values import described

_OTHER_WORDS = {
    **dict.fromkeys(("if", "condition", "conditions"), "when"),
    **dict.fromkeys(("text", "reply", "response", "speak"), "say"),
    **dict.fromkeys(("effect", "effects", "set"), "do"),
    **dict.fromkeys(("narration", "action"), "narrate"),
    **dict.fromkeys(("choices", "options", "answers", "menu"), "replies"),
    **dict.fromkeys(("go_to", "jump", "next"), "goto"),
}


def unknown_key(key: Scalar, value: Node, section: str) -> Fault:
    what = f"{_a(section).capitalize()} has no key `{key.text}`."
    return Fault("unknown-key", what, _hint(key.text, value, section))


def _hint(name: str, value: Node, section: str) -> str:
    known = SECTIONS[section]
    is_misspelt = any(is_typo(name, each) for each in known)
    # Keys that all fit one section show that their heading is an id.
    if (
        isinstance(value, Mapping)
        and not is_misspelt
        and (kinds := sections_with({*value.entries}))
    ):
        return _under_its_heading(kinds, section)
    if (meant := _OTHER_WORDS.get(fold(name))) in known:
        return f"Did you mean `{meant}`?"
    if "do" in known and isinstance(value, Scalar) and fold(name) in ("end", "raise", "forget"):
        return f"That is an effect. Write `do: {name} {value.text}`."
    homes = [_a(each) for each, keys in SECTIONS.items() if fold(name) in keys]
    if homes and not nearest(name, known):
        return f"It belongs to {listed(homes[:3], 'or')}; check its indent."
    if is_blank(value) and section in HEADINGS and not nearest(name, known):
        return f"If it starts another {_called(section)}, indent it less, level with the last one."
    if section in ("thing", "place") and isinstance(value, Scalar) and not nearest(name, known):
        return f"If it is a fact, put it under the {section}'s `facts:`."
    return did_you_mean(name, known, "Check its spelling and its indent.")


def _under_its_heading(kinds: list[str], section: str) -> str:
    if section in kinds and HEADINGS[section] not in SECTIONS[section]:
        return f"It looks like another {_called(section)}. Indent it less, level with the last one."
    looks = listed([_a(kind) for kind in kinds], "or")
    headings = listed([f"`{HEADINGS[kind]}:`" for kind in kinds], "or")
    return f"It looks like {looks}. Put it below a line {headings}, indented more than that line."


def _called(section: str) -> str:
    return "reasoning entry" if section == "inference" else section


def _a(section: str) -> str:
    return described(_called(section))
