"""Checks what a story adds to a language pack, in `languages/CODE.toml`."""

import re
import tomllib
from collections.abc import Iterator
from typing import Any

from askttell.story.names import did_you_mean, listed, printable
from askttell.story.problems import Fault, Position
from askttell.understanding.generate.pack_checks import shape_of, wording_faults
from askttell.understanding.pack_checks import reading_faults
from askttell.understanding.packs import DEFAULT, FILES, WORD_SECTIONS, Pack, shipped_section

BAD_PACK = "bad-pack"

_SECTIONS = [section for sections in FILES.values() for section in sections]
_OPEN_SECTIONS = ("articles", "pronouns", "plurals", "declensions")
"""Each language has keys of its own in these."""
_SHAPES = {str: "a text in quotation marks", bool: "`true` or `false`", dict: "keys in braces"}


def pack_faults(code: str, text: str, file: str) -> list[Fault]:
    """What the entries say is checked once they all have the right shape."""
    return list(_shape_faults(text, file)) or [
        Fault(BAD_PACK, printable(what), printable(hint), at(text, file, section, key))
        for section, key, what, hint in [*wording_faults(Pack(code, text))]
        or reading_faults(code, text)
    ]


def _shape_faults(text: str, file: str) -> Iterator[Fault]:
    """Whatever does not have the shape of the English pack."""
    try:
        added = tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        yield _unreadable(str(error), text, file)
        return
    for name, section in added.items():
        if name not in _SECTIONS or not isinstance(section, dict):
            hint = did_you_mean(name, _SECTIONS, "Put it under a heading, such as `[commands]`.")
            yield Fault(BAD_PACK, f"A pack has no section `{name}`.", hint, at(text, file, name))
            continue
        model = shipped_section(DEFAULT, name)
        for key, value in section.items():
            here = at(text, file, name, key)
            if key not in model and name not in _OPEN_SECTIONS:
                what = f"`[{name}]` has no entry `{key}`."
                yield Fault(BAD_PACK, what, did_you_mean(key, model, _home_of(key)), here)
                continue
            if name in WORD_SECTIONS or (like := shape_of(name, key)) is None:
                like = model.get(key, next(iter(model.values())))
            if not _fits(value, like):
                wanted = _SHAPES.get(type(like), 'a list, as in `["one", "two"]`')
                if like and type(like) is list and type(like[0]) is list:
                    wanted = 'a list of rows, as in `[["one", "two"]]`'
                if type(like) is dict and type(value) is dict and like.keys() - value.keys():
                    missing = listed([f"`{each}`" for each in like if each not in value])
                    example = ", ".join(f'{each} = "..."' for each in like)
                    yield Fault(
                        BAD_PACK, f"`{key}` lacks {missing}.", f"Write `{{ {example} }}`.", here
                    )
                    continue
                yield Fault(BAD_PACK, f"`{key}` has the wrong shape.", f"Make it {wanted}.", here)


def at(text: str, file: str, section: str, key: str = "") -> Position:
    """Where a section's heading, or one of its keys, is written."""
    start = 0
    for name, before in ((section, r"\[?"), (key, "")):
        pattern = re.compile(rf"""^[ \t]*{before}[ "']*{re.escape(name)}["' ]*[\].=]""", re.M)
        if name and (found := pattern.search(text, start)):
            start = found.start()
    return Position(file, text.count("\n", 0, start) + 1, 1)


def _home_of(key: str) -> str:
    homes = (name for name in _SECTIONS if key in shipped_section(DEFAULT, name))
    return next((f"It belongs under `[{name}]`." for name in homes), "")


def _fits(value: Any, like: Any) -> bool:
    if type(value) is not type(like):
        return False
    if isinstance(value, list):
        return all(_fits(item, like[0] if like else "") for item in value)
    if isinstance(value, dict):
        return like.keys() <= value.keys() and all(_fits(value[key], like[key]) for key in like)
    return not isinstance(value, str) or printable(value) == value


def _unreadable(message: str, text: str, file: str) -> Fault:
    found = re.search(r" \(at (?:line (\d+), column (\d+)|end of document)\)", message)
    line, column = (found[1], found[2]) if found and found[1] else (text.count("\n") or 1, 1)
    what = f"This cannot be read as TOML: {message[: found.start() if found else None].lower()}."
    hint = 'Write a heading as `[talk]`, and an entry as `hello = ["moin", "servus"]`.'
    return Fault(BAD_PACK, what, hint, Position(file, int(line), int(column)))
