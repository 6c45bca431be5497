"""Reads a language pack's files, with what a story adds to them."""

import pkgutil
import re
from collections.abc import Iterable
from functools import cache
from typing import Any

DEFAULT = "en"
"""The language of a story that names none, and the pack that stands in where there is none."""

WORD_SECTIONS = ("spelling", "commands", "time", "names", "numbers", "talk")
"""Those whose entries are attributes of a `Language`."""
FILES = {
    "pack.toml": (*WORD_SECTIONS, "standard_topics", "templates"),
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
_ALSO = {"hello": "plain_hellos", "bye": "plain_byes"}
"""A story's own greeting is meant to open a line too."""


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
        self.additions: dict[str, Section] = _parsed(additions)
        self._sections: dict[str, Section] = {}

    def __getitem__(self, name: str) -> Section:
        if name not in self._sections:
            self._sections[name] = self._merged(name)
        return self._sections[name]

    def entry(self, key: str) -> Any:
        """One of the reader's word lists or settings. No other is parsed for it."""
        section, text = _entry_texts(self.folder)[key]
        return self[section][key] if section in self.additions else _value(text)

    def _merged(self, name: str) -> Section:
        section, added = shipped_section(self.folder, name), self.additions.get(name, {})
        if name not in FILES["pack.toml"]:
            is_whole = added and name in _WHOLE_SECTIONS and not self.is_shipped
            return added if is_whole else section | added
        greetings = [(key, also) for key, also in _ALSO.items() if key in added and name == "talk"]
        added = added | {also: [*added.get(also, ()), *added[key]] for key, also in greetings}
        if added and not self.is_shipped:
            section = _standing_in(name, section, added)
        return section | {key: _joined(own, section.get(key)) for key, own in added.items()}


def _standing_in(name: str, english: Section, added: Section) -> Section:
    """English commands stay, since stock messages name them. English grammar would do harm."""
    if name == "spelling":
        return {key: type(value)() for key, value in english.items()}
    if name == "talk":
        return english | {key: [] for key in added if key not in (*_ALSO, *_ALSO.values())}
    # `a`, for `ask`, is a word in too many languages.
    forms = [item for item in english.get("forms", ()) if not item.startswith("a =")]
    return english | {"forms": forms} if forms else english


def _joined(own: Any, packs: Any) -> Any:
    """A story's items come first, to be shown; and in a table also last, to have the last word."""
    if not isinstance(own, list):
        return own
    return [*own, *(packs or ()), *(item for item in own if "=" in item)]


@cache
def shipped_section(code: str, name: str) -> Section:
    text = _section_texts(code, _FILE_OF[name]).get(name, "")
    if _FILE_OF[name] != "pack.toml":
        return _parsed(text)
    return {key: _value(value) for key, value in _entries(text)}


def _parsed(text: str) -> Section:
    if not text:
        return {}
    import tomllib

    return tomllib.loads(text)


def _entries(text: str) -> Iterable[tuple[str, str]]:
    _, *parts = re.split(r"\n(\w+) = ", "\n" + text)
    return zip(parts[::2], parts[1::2], strict=True)


@cache
def _entry_texts(code: str) -> dict[str, tuple[str, str]]:
    texts = _section_texts(code, "pack.toml")
    return {key: (name, text) for name in WORD_SECTIONS for key, text in _entries(texts[name])}


def _value(text: str) -> Any:
    """A shipped `pack.toml` keeps to plain texts, which this reads far faster than `tomllib`."""
    texts = text.partition("\n#")[0].split('"')[1::2]
    return texts if text[0] == "[" else texts[0] if texts else text.startswith("true")


@cache
def _section_texts(code: str, file: str) -> dict[str, str]:
    _, *parts = re.split(r"\n\[(\w+)\]\r?\n", "\n" + pack_file(code, file).decode())
    return dict(zip(parts[::2], parts[1::2], strict=True))
