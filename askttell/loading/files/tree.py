"""Builds nodes from the parser's events, for a file that `everyday.py` cannot read."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.events import (
    AliasEvent,
    DocumentStartEvent,
    MappingEndEvent,
    MappingStartEvent,
    ScalarEvent,
    SequenceEndEvent,
    StreamEndEvent,
)

from askttell.loading.files import plain, shapes
from askttell.loading.files.merging import items_if_any, report_twice
from askttell.loading.files.mistaken import where_text_belongs
from askttell.loading.files.repeats import Repeats, too_deep
from askttell.loading.files.shapes import Shape
from askttell.loading.files.signs import hide, report_control, show
from askttell.loading.files.source import SYNTAX, Source
from askttell.loading.nodes import Broken, Mapping, Node, Scalar, Sequence
from askttell.story import limits
from askttell.story.names import fold, printable
from askttell.story.problems import Position

_QUESTION_MARK = hide("?")
_MERGE = "<<"


@dataclass(slots=True)
class TreeBuilder:
    """Recursion is safe here, as nothing goes deeper than `limits.NESTING`."""

    next_event: Callable[[], Any]
    source: Source
    unusual: set[int]
    repeats: Repeats
    _anchors: dict[str, Node] = field(default_factory=dict)
    _keys: dict[str, tuple[str, str]] = field(default_factory=dict)
    """Each spelling of a key, kept once, with its folded form."""

    def documents(self, shape: Shape) -> list[Node] | None:
        """None at a syntax fault."""
        found, repeated = [], self.repeats.count
        try:
            while type(event := self.next_event()) is not StreamEndEvent:
                if type(event) is DocumentStartEvent:
                    found.append(self._node(self.next_event(), shape, 0))
        except MarkedYAMLError:
            self.repeats.count = repeated
            return None
        return found

    def _node(self, event: Any, shape: Shape, depth: int, is_item: bool = False) -> Node:
        mark, kind = event.start_mark, type(event)
        file, line, column = self.source.file, mark.line + 1, mark.column + 1
        node: Node
        if kind is ScalarEvent:
            node = self._scalar(event, Scalar(file, line, column, event.value), shape)
        elif kind is AliasEvent:
            return self._alias(self._anchor(event), Position(file, line, column), depth)
        elif depth >= limits.NESTING:
            raise too_deep(Position(file, line, column))
        else:
            if kind is MappingStartEvent:
                node = Mapping(file, line, column, {})
                last = self._fill_mapping(node, shape, depth + 1)
            else:
                node = Sequence(file, line, column, [])
                last = self._fill_list(node, shape, depth + 1)
            end = (last.end_mark.line, last.end_mark.column) if event.flow_style else None
            node = where_text_belongs(node, end, shape, is_item, self.source)
        if event.anchor:
            self._anchors[self._anchor(event)] = node
        return node

    def _fill_mapping(self, node: Mapping, shape: Shape, depth: int) -> Any:
        next_event, file, unusual = self.next_event, node.file, self.unusual
        entries, keys = node.entries, self._keys
        while type(event := next_event()) is not MappingEndEvent:
            mark = event.start_mark
            line = mark.line
            if type(event) is not ScalarEvent:
                self._refuse_key(event, depth)
                continue
            name, spelling = keys.get(event.value) or self._new_key(event)
            key = Scalar(file, line + 1, mark.column + 1, spelling)
            event = next_event()
            value: Node
            # Most values are a few ordinary words on their key's line.
            if (
                type(event) is ScalarEvent
                and event.end_mark.line == line
                and line not in unusual
                and (text := event.value.replace(_QUESTION_MARK, "?")).isprintable()
            ):
                value = Scalar(file, key.line, event.start_mark.column + 1, text, bool(event.style))
            else:
                value = self._node(event, shape if name == _MERGE else shape.under(name), depth)
            if name in entries:
                report_twice(entries[name][0], key, self.source.report)
            else:
                entries[name] = key, value
        if _MERGE in entries:
            self._inherit(node)
        return event

    def _fill_list(self, node: Sequence, shape: Shape, depth: int) -> Any:
        while type(event := self.next_event()) is not SequenceEndEvent:
            node.items.append(self._node(event, shape, depth, is_item=True))
        return event

    def _scalar(self, event: Any, node: Scalar, shape: Shape) -> Node:
        node.text = node.text.replace(_QUESTION_MARK, "?")
        end = event.end_mark
        if event.style:
            node.quoted = True
            if not node.text and event.style in "|>":
                plain.empty_block(node, event.style, self.source)
            return node if node.text.isprintable() else self._without_escapes(node)
        if end.line < node.line and end.line not in self.unusual and node.text.isprintable():
            return node
        value = plain.plain_value(node, (end.line, end.column), shape.kind, self.source)
        if event.anchor and shape.kind in shapes.PROSE:
            plain.unused_anchor(node, self._anchor(event), self.source)
        node.quoted = event.tag == "tag:yaml.org,2002:str"
        return value

    def _without_escapes(self, node: Scalar) -> Node:
        """Inside double quotes, `\\e` and the like make control characters."""
        node.text = show(node.text).replace("\r\n", "\n")
        if printable(node.text) == node.text:
            return node
        report_control(node.text, node.at, self.source.report, is_escape=True)
        return Broken(*node.at)

    def _new_key(self, event: Any) -> tuple[str, str]:
        spelling = show(event.value)
        if printable(spelling) != spelling:
            report_control(spelling, self._at(event), self.source.report, is_escape=True)
            spelling = printable(spelling)
        name = fold(spelling)
        found = self._keys[event.value] = spelling if name == spelling else name, spelling
        return found

    def _refuse_key(self, event: Any, depth: int) -> None:
        for part in (event, None):
            self._node(part or self.next_event(), shapes.STORY.under(""), depth)
        at = self._at(event)
        hint = "Put it in quotes if it is text."
        self.source.report.error(SYNTAX, at, "A key must be plain words.", hint)

    def _alias(self, name: str, at: Position, depth: int) -> Node:
        if name not in self._anchors:
            self.source.report.fault(plain.unknown_alias(name), at)
            return Broken(*at)
        self.repeats.add(self._anchors[name], depth, at)
        return self._anchors[name]

    def _inherit(self, node: Mapping) -> None:
        """`<<: *base` supplies the keys that a mapping does not have itself."""
        key, bases = node.entries.pop(_MERGE)
        inherited: dict[str, tuple[Scalar, Node]] = {}
        for base in items_if_any(bases):
            if isinstance(base, Mapping):
                for name, entry in base.entries.items():
                    inherited.setdefault(name, entry)
            elif not isinstance(base, Broken):
                what = "`<<` copies the keys of a marked mapping, but this is not one."
                self.source.report.error(SYNTAX, key.at, what, "Write it as `<<: *name`.")
        node.entries = inherited | node.entries

    def _anchor(self, event: Any) -> str:
        mark = event.start_mark
        return self.source.anchor_at(mark.line, mark.column) or str(event.anchor)

    def _at(self, event: Any) -> Position:
        return Position(self.source.file, event.start_mark.line + 1, event.start_mark.column + 1)
