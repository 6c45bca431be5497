"""A story's response tables, to read or to edit in a spreadsheet.

They are taken from the rules as written, so that a sheet loads back as the same rules.
"""

import csv
import io
import re
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from askttell.authoring.wrapping import row_spans, text_width
from askttell.loading.files import cells
from askttell.loading.files.folder import read_story
from askttell.loading.files.merging import items_if_any
from askttell.loading.files.sheets import ADDING_UP, cells_hold_text
from askttell.loading.files.source import quote
from askttell.loading.load import load
from askttell.loading.nodes import Mapping, Node, Scalar, Sequence
from askttell.loading.values import Values
from askttell.story.keys import SECTIONS, TRIGGERS
from askttell.story.names import NARRATOR, fold
from askttell.story.problems import Position, Report
from askttell.story.rules import CHOICE, Rule

CHARACTER, RULEBOOK = "character", "rulebook"

_RULE_KEYS = SECTIONS["rule"]
_HEADINGS = ("Rule", "Trigger", "Conditions", "Reply")
_GAP = "  "
_NARROWEST_TABLE = 72
_WIDEST_COLUMN = 40
_NEEDS_NO_QUOTES = re.compile(r"\w(?:[^:#\n\t]*[^:#\s])?")

TableRow = tuple[list[str], ...]
"""The lines of each cell."""


class ResponseTable(NamedTuple):
    """The rules that are written in one place: with a character, a rulebook or the narrator."""

    kind: str
    id: str
    rules: list[tuple[str, Mapping]]
    books: list[str]
    """The rulebooks that a character uses."""
    when: str
    """What switches a rulebook on."""
    name: str = ""

    @property
    def title(self) -> str:
        title = f"rulebook {self.id}" if self.kind == RULEBOOK else self.id
        if self.books:
            title += f", who also uses {', '.join(self.books)}"
        return f"{title}, when {self.when}" if self.when else title


def read_tables(path: Path) -> list[ResponseTable]:
    """Raises `StoryError` unless the story loads."""
    loaded = load(path)
    story = read_story(path, Report())
    built = {rule.at: rule for rule in loaded.rules.values()}
    tables = [
        _table(kind, id.text, owner, built)._replace(name=loaded.name_of(id.text))
        for kind in (CHARACTER, RULEBOOK)
        for id, owner in _entries(_get(story, f"{kind}s"))
    ]
    narrator = _table(NARRATOR, NARRATOR, story, built)
    return [*tables, narrator] if narrator.rules else tables


def with_books(table: ResponseTable, tables: list[ResponseTable]) -> list[ResponseTable]:
    books = {fold(each.id): each for each in tables if each.kind == RULEBOOK}
    return [table, *(books[fold(book)] for book in table.books)]


def as_csv(table: ResponseTable) -> str:
    rows = [row for id, rule in table.rules for row in _sheet_rows(id, rule)]
    used = {"id", "when", "say", *(key for row in rows for key in row)}
    text = io.StringIO()
    sheet = csv.DictWriter(text, [key for key in ("id", *_RULE_KEYS) if key in used])
    sheet.writeheader()
    sheet.writerows(rows)
    return text.getvalue()


def as_lines(table: ResponseTable, width: int | None) -> Iterator[str]:
    """The table to read, wrapped to `width` if there is one."""
    rows = [_reading_row(id, rule) for id, rule in table.rules]
    if not rows:
        yield "No rules of its own."
    elif width and width < _NARROWEST_TABLE:
        for (id,), *rest in rows:
            yield id
            for line in (line for cell in rest for line in cell):
                yield from (_GAP + part for part in _wrapped(line, width - len(_GAP)))
    else:
        headings = tuple([heading] for heading in _HEADINGS)
        widths = _widths([headings, *rows], width)
        for row in (
            headings,
            tuple(["-" * min(each, _WIDEST_COLUMN * 2)] for each in widths),
            *rows,
        ):
            wrapped = (
                [part for line in cell for part in _wrapped(line, each)]
                for cell, each in zip(row, widths, strict=True)
            )
            for parts in zip_longest(*wrapped, fillvalue=""):
                yield _GAP.join(map(_padded, parts, widths)).rstrip()


def _table(kind: str, id: str, owner: Node | None, built: dict[Position, Rule]) -> ResponseTable:
    rules = [
        (key.text, _with_names_listed(rule, built.get(key.at)))
        for key, rule in _flat(_get(owner, "rules"))
    ]
    books = [name.text for name in _names(_get(owner, "use"))]
    return ResponseTable(kind, id, rules, books, _expressions(_get(owner, "when")))


def _flat(rules: Node | None, question: Scalar | None = None) -> Iterator[tuple[Scalar, Mapping]]:
    """Each rule, and then its `replies` as rules that name it in `after`."""
    for id, rule in _entries(rules):
        if isinstance(rule, Mapping):
            entries = {key: entry for key, entry in rule.entries.items() if key != "replies"}
            if question:
                others = _names(_get(rule, "after"))
                entries.pop("after", None)
                entries = {"after": (question, Sequence(*id.at, [question, *others])), **entries}
            yield id, Mapping(*rule.at, entries)
            yield from _flat(_get(rule, "replies"), id)


def _with_names_listed(written: Mapping, rule: Rule | None) -> Mapping:
    """The loader has settled whether a comma in a trigger parts topics or stands in a phrase."""
    entries = dict(written.entries)
    for name, (key, value) in written.entries.items():
        topics = [topic for trigger, topic in rule.triggers if trigger == name] if rule else []
        if _RULE_KEYS[name].shape == "names" and len(topics) != len(items_if_any(value)):
            entries[name] = key, Sequence(*value.at, [*_names(value)])
    return Mapping(*written.at, entries)


def _sheet_rows(id: str, rule: Mapping) -> Iterator[dict[str, str]]:
    columns = {"id": [cells.guarded(id)]}
    for key, (_, value) in rule.entries.items():
        if texts := _cell_texts(key, value):
            columns[key] = [cells.guarded(text, cells_hold_text(key)) for text in texts]
    # A sheet is read row by row, so speech that follows narration starts a row lower.
    if [key for key in columns if key in ("say", "narrate")] == ["narrate", "say"]:
        columns["say"].insert(0, "")
    for row in zip_longest(*columns.values(), fillvalue=""):
        yield dict(zip(columns, row, strict=True))


def _cell_texts(key: str, value: Node) -> list[str]:
    if key in ADDING_UP:
        items = items_if_any(value)
        if any(isinstance(item, Scalar) and cells.holds_action(item.text) for item in items):
            return ["\n".join(_yaml_entry("say", value))] if key == "insist" else _texts(value)
        return [_text(item) for item in items]
    text = _text(value) if key in (CHOICE, "note") else _one_line(key, value)
    return [text] if text else []


def _text(node: Node) -> str:
    return node.text.rstrip() if isinstance(node, Scalar) else "\n".join(_yaml(node))


def _yaml(node: Node) -> list[str]:
    if isinstance(node, Mapping):
        return [
            line for key, (_, value) in node.entries.items() for line in _yaml_entry(key, value)
        ]
    if isinstance(node, Sequence):
        items = (_yaml(item) for item in node.items)
        return [("  " if n else "- ") + line for item in items for n, line in enumerate(item)]
    text = _text(node) if isinstance(node, Scalar) else ""
    return [text if _NEEDS_NO_QUOTES.fullmatch(text) else quote(text)]


def _yaml_entry(key: str, value: Node) -> list[str]:
    if not items_if_any(value):
        return [f"{key}:"]
    if isinstance(value, Scalar):
        return [f"{key}: {_yaml(value)[0]}"]
    if key in ("when", "do"):
        return _yaml_entry(key, Scalar(*value.at, _expressions(value)))
    return [f"{key}:", *(f"  {line}" for line in _yaml(value))]


def _reading_row(id: str, rule: Mapping) -> TableRow:
    triggers, conditions, reply = [], [], []
    for key, (_, value) in rule.entries.items():
        if key == CHOICE:
            triggers.append(f"{key} {quote(_text(value))}")
        elif key in (*TRIGGERS, "after", "from"):
            triggers.append(f"{key} {_one_line(key, value)}")
        elif key == "when":
            conditions.append(_one_line(key, value))
        elif key in ("once", "also", "anywhere", "cooldown", "priority"):
            conditions.append(f"{key}: {_one_line(key, value)}")
        elif key == "say":
            texts = _texts(value)
            numbered = [f"{count}. {text}" for count, text in enumerate(texts, 1)]
            reply += "\n".join(numbered if len(texts) > 1 else texts).split("\n")
        elif key != "ignore":
            reply += _yaml_entry(key, value)
    return [id], triggers, conditions, reply


def _widths(rows: list[TableRow], width: int | None) -> list[int]:
    widths = [
        max(text_width(line) for row in rows for line in row[n]) for n in range(len(_HEADINGS))
    ]
    if not width:
        widths[1:3] = (min(each, _WIDEST_COLUMN) for each in widths[1:3])
    elif sum(widths) + 3 * len(_GAP) > width:
        widths[:3] = (min(each, width // 5) for each in widths[:3])
        widths[3] = width - sum(widths[:3]) - 3 * len(_GAP)
    return widths


def _wrapped(line: str, width: int) -> list[str]:
    indent = min(2, width // 2)
    spans = row_spans(line, width, indent)
    return [" " * (indent if start else 0) + line[start:end] for start, end in spans]


def _padded(text: str, width: int) -> str:
    return text + " " * (width - text_width(text))


def _get(node: Node | None, key: str) -> Node | None:
    entry = node.entries.get(key) if isinstance(node, Mapping) else None
    return entry[1] if entry else None


def _entries(node: Node | None) -> list[tuple[Scalar, Node]]:
    return list(node.entries.values()) if isinstance(node, Mapping) else []


def _texts(node: Node | None) -> list[str]:
    return [_text(item) for item in items_if_any(node)] if node else []


def _names(node: Node | None) -> list[Scalar]:
    return Values(Report()).names({"": (Scalar(*node.at, ""), node)}, "") if node else []


def _expressions(node: Node | None) -> str:
    sources = Values(Report()).sources(node) if node else []
    return ", ".join(source.text.strip() for source in sources).replace("\n", " ")


def _one_line(key: str, value: Node) -> str:
    return _expressions(value) if key in ("when", "do") else cells.names_cell(_texts(value))
