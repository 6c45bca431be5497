"""Blanks in the engine's stock texts: `{thing}`, `{thing:dative}` and `{name:is|are}`."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache

ALONE = "alone"
"""Stands where a case would, for the name with no article."""

SPARE_BLANKS = {
    "absent": ["place"],
    "gossip": ["listener"],
    "gossip_sentence": ["listener"],
    "help_go": ["place"],
    "system_refused": ["code"],
    "system_full": ["code"],
    "system_failed": ["code"],
    "model_down": ["code"],
}
"""Blanks that a replacement may use, though the English text does not."""

_BLANK = re.compile(r"\{\{|\}\}|\{([^{}]*)\}")


class Phrase(str):
    """A name or a list of them, which knows how to stand in a sentence."""

    forms: Mapping[str, str] = {}
    """By case. One that is left out cannot be told, and the plain form stands in."""
    plural = False
    joining: Callable[[str, str], str] | None = None
    """Puts it after some text, where the language may make one word of two."""

    def in_case(self, case: str) -> str:
        return self.forms.get(case) or str(self)


def phrase(
    text: str,
    forms: Mapping[str, str] = {},
    plural: bool = False,
    joining: Callable[[str, str], str] | None = None,
) -> Phrase:
    made = Phrase(text)
    made.forms, made.plural, made.joining = forms, plural, joining
    return made


@lru_cache(maxsize=1024)
def _parts(text: str) -> tuple[Sequence[tuple[str, str, str]], str]:
    """Each blank as the text before it, its name and what follows its colon; then the rest."""
    parts, before, done = [], "", 0
    for found in _BLANK.finditer(text):
        before, done = before + text[done : found.start()], found.end()
        if found[1] is None:
            before += found[0][0]
        else:
            name, _, how = found[1].partition(":")
            parts.append((before, name.strip().lower(), how.strip()))
            before = ""
    return parts, before + text[done:]


def blanks(text: str) -> list[tuple[str, str]]:
    """Each one's name, and its case or its two forms."""
    return [(name, how) for _, name, how in _parts(text)[0]]


def blank_faults(
    text: str, allowed: Sequence[str], cases: Sequence[str], lone_braces: bool = False
) -> Iterator[tuple[str, str]]:
    """What is wrong with each blank that is, and a hint. A story's own may have `lone_braces`."""
    if not lone_braces and (lone := re.search("[{}]", _BLANK.sub("", text))):
        yield f"This `{lone[0]}` has no partner.", f"For a brace itself, write `{lone[0] * 2}`."
    for name, how in blanks(text):
        if name not in allowed:
            usable = " and ".join(f"`{{{each}}}`" for each in allowed) or "no blanks"
            yield f"This message has nothing to put in `{{{name}}}`.", f"It can use {usable}."
        elif how and how.count("|") != 1 and how not in (*cases, ALONE):
            known = "".join(f"`{case}`, " for case in cases)
            hint = f"After the colon write {known}`{ALONE}`, or two forms: `{{{name}:is|are}}`."
            yield f"This language has no case `{how}`.", hint


def filled(text: str, values: Mapping[str, str]) -> str:
    parts, rest = _parts(text)
    done = ""
    for before, name, how in parts:
        done, value = done + before, values[name]
        if "|" in how:
            done += how.split("|")[isinstance(value, Phrase) and value.plural].strip()
        elif not isinstance(value, Phrase):
            done += value
        elif value.joining:
            done = value.joining(done, value.in_case(how))
        else:
            done += value.in_case(how) if how else value
    return done + rest


def fill(text: str, values: Mapping[str, str]) -> str:
    """The message with its blanks filled. A name that opens it gains a capital."""
    done = filled(text, values)
    return done[:1].upper() + done[1:] if text.startswith("{") else done
