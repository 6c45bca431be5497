"""Finds what is wrong in the grammar and messages of a story's `languages/CODE.toml`."""

import re
import warnings
from collections.abc import Collection, Iterator
from typing import Any

from askttell.story.messages import blank_faults, blanks
from askttell.story.names import did_you_mean
from askttell.understanding.generate.grammar import NO_ARTICLE
from askttell.understanding.generate.notices import blanks_of
from askttell.understanding.generate.plurals import is_rule
from askttell.understanding.packs import DEFAULT, Pack, shipped_section

Faults = Iterator[tuple[str, str]]
"""What is wrong, and a hint."""

_PATTERNS = ("own_article", "determiner", "adjective", "before_noun", "tail")
_ROWS = {
    "by_spelling": ("pattern", "article"),
    "overruled": ("pattern", "article"),
    "sure_articles": ("pattern", "article"),
    "contractions": ("word", "pattern", "both"),
    "endings": ("articles", "cases", "pattern", "replacement"),
    "as_written": ("cases", "pattern"),
    "governed": ("pattern", "cases"),
}


def shape_of(section: str, key: str) -> Any:
    """A value like those that an entry takes, where the English pack has none to show."""
    if section == "declensions":
        return ""
    return [[""]] if section in ("guesses", "forms") and key in _ROWS else None


def wording_faults(pack: Pack) -> Iterator[tuple[str, str, str, str]]:
    """Each fault's section, key, description and hint. The shapes must be right already."""
    for section, check in _CHECKS.items():
        for key, value in pack.additions.get(section, {}).items():
            yield from ((section, key, what, hint) for what, hint in check(pack, key, value))


def _among(word: Any, known: Collection[str], what: str) -> Faults:
    if not isinstance(word, str) or word not in known:
        yield f"There is no {what} `{word}`.", did_you_mean(str(word), known, "Add it first.")


def _pattern(pattern: str, replacement: str = "", groups: int = 0) -> Faults:
    try:
        with warnings.catch_warnings(action="error"):
            compiled = re.compile(pattern)
        compiled.sub(replacement, "")
    except (re.error, IndexError, OverflowError, RecursionError, Warning) as error:
        yield (
            f"`{pattern}` is not a pattern that can be used: {error}.",
            "Write it for Python's `re`.",
        )
    else:
        if compiled.groups < groups:
            yield "This pattern has no group.", "Put round brackets about the ending."


def _article(pack: Pack, key: str, value: dict[str, Any]) -> Faults:
    yield from _among(value["pronouns"], pack["pronouns"], "set of pronouns")
    yield from _among(value.get("plural", key), pack["articles"], "article")


def _pronouns(pack: Pack, key: str, value: list[str]) -> Faults:
    if len(value) != 3:
        yield f"`{key}` needs three forms.", 'Write them as in `["she", "her", "her"]`.'


def _declension(pack: Pack, key: str, value: str) -> Faults:
    cases = pack["forms"]["cases"]
    if value.count("/") + 1 not in (1, len(cases)):
        yield f"`{key}` needs a form for each case.", f"Write them as `{'/'.join(cases)}`."


def _plural(pack: Pack, key: str, value: str) -> Faults:
    if not is_rule(value):
        hint = "Use the Unicode CLDR's notation, such as `i % 10 = 2..4 and i % 100 != 12..14`."
        yield f"`{value}` is not a plural rule.", hint


def _rule(pack: Pack, key: str, value: Any) -> Faults:
    if key in _PATTERNS:
        yield from _pattern(value, groups=key == "adjective" and value != "")
    elif key == "plural" and value:
        yield from _among(value, pack["articles"], "article")
    elif key in _ROWS:
        for row in value:
            yield from _row(pack, row, _ROWS[key])


def _row(pack: Pack, row: list[str], columns: tuple[str, ...]) -> Faults:
    if len(row) != len(columns):
        yield f"Each row needs {len(columns)} texts.", f"Write `[{', '.join(columns)}]`."
        return
    cells = dict(zip(columns, row, strict=True))
    yield from _pattern(cells["pattern"], cells.get("replacement", ""))
    for article in f"{cells.get('article', '')} {cells.get('articles', '')}".split():
        yield from _among(article, [*pack["articles"], NO_ARTICLE], "article")
    for case in cells.get("cases", "").split():
        yield from _among(case, pack["forms"]["cases"], "case")


def _templates(pack: Pack, key: str, value: list[str]) -> Faults:
    if not pack["templates"][key]:
        yield f"`{key}` needs at least one line.", "Add one, or take the entry out."
    elif key == "ask" and len(re.findall(r"\{who(?::\w+)?\}", pack["templates"][key][0])) != 1:
        yield "The first of these needs `{who}` once.", "Write it as `ask {who} about {what}` is."
    english = blanks(" ".join(shipped_section(DEFAULT, "templates").get(key, ())))
    for template in value:
        yield from blank_faults(
            template, sorted({name for name, _ in english}), pack["forms"]["cases"]
        )


_CHECKS: dict[str, Any] = {
    "articles": _article,
    "guesses": _rule,
    "pronouns": _pronouns,
    "referring": lambda pack, key, value: _among(value, pack["pronouns"], "set of pronouns"),
    "plurals": _plural,
    "forms": _rule,
    "declensions": _declension,
    "templates": _templates,
    "messages": lambda pack, key, value: blank_faults(
        value, blanks_of("messages", key), pack["forms"]["cases"]
    ),
    "terminal": lambda pack, key, value: blank_faults(
        value, blanks_of("terminal", key), pack["forms"]["cases"]
    ),
}
