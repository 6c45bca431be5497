"""Reads a language pack's files, with what a story adds to them."""

import pkgutil
import re
import tomllib
from functools import cache
from typing import Any

DEFAULT = "en"
"""The language of a story that names none, and the pack that stands in where there is none."""

FILES = {
    "pack.toml": (
        *("spelling", "commands", "time", "names", "numbers", "talk"),
        *("standard_topics", "templates"),
    ),
    "grammar.toml": (
        "articles",
        "guesses",
        "pronouns",
        "referring",
        "plurals",
        "forms",
        "declensions",
    ),
    "messages.toml": ("messages", "terminal"),
    "page.toml": ("page",),
}
"""Each text file of a pack, with its sections."""

Section = dict[str, Any]

_FILE_OF = {section: file for file, sections in FILES.items() for section in sections}
_WHOLE_SECTIONS = ("articles", "plurals")
"""English ones would be of no use beside another language's."""


def base_of(code: str) -> str:
    """`en`, for `en_GB`."""
    return code.partition("_")[0]


def pack_file(code: str, name: str) -> bytes:
    """Empty if the pack has no such file."""
    try:
        return pkgutil.get_data(__name__, f"languages/{code}/{name}") or b""
    except OSError:
        return b""


class Pack:
    """A language's data by section. A section is parsed when it is first asked for."""

    def __init__(self, code: str, additions: str = "") -> None:
        """`additions` is the text of a story's `languages/CODE.toml`."""
        self.is_shipped = bool(_section_texts(base_of(code), "pack.toml"))
        self.folder = base_of(code) if self.is_shipped else DEFAULT
        self.additions: dict[str, Section] = tomllib.loads(additions)
        self._sections: dict[str, Section] = {}

    def __getitem__(self, name: str) -> Section:
        if name not in self._sections:
            self._sections[name] = self._merged(name)
        return self._sections[name]

    def _merged(self, name: str) -> Section:
        """A story's lists add to those of its language's pack, and replace the stand-in's."""
        section, added = shipped_section(self.folder, name), self.additions.get(name, {})
        if not self.is_shipped:
            return added if added and name in _WHOLE_SECTIONS else section | added
        is_word_list = name in FILES["pack.toml"]
        return section | {
            key: [*section.get(key, ()), *value] if is_word_list and type(value) is list else value
            for key, value in added.items()
        }


@cache
def shipped_section(code: str, name: str) -> Section:
    return tomllib.loads(_section_texts(code, _FILE_OF[name]).get(name, ""))


@cache
def _section_texts(code: str, file: str) -> dict[str, str]:
    _, *parts = re.split(r"\n\[(\w+)\]\r?\n", "\n" + pack_file(code, file).decode())
    return dict(zip(parts[::2], parts[1::2], strict=True))
