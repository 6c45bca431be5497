"""ruamel.yaml's Python parser, adjusted to read what its C parser reads, with the same positions.

tests/files/test_parsers.py holds the two together.
"""

from collections.abc import Iterator
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.events import ScalarEvent
from ruamel.yaml.parser import Parser
from ruamel.yaml.scanner import Scanner, ScannerError
from ruamel.yaml.tokens import ValueToken

_YAML_1_1 = (1, 1)


def events(text: str) -> Iterator[Any]:
    yaml = YAML(typ="base", pure=True)
    yaml.Scanner, yaml.Parser = _Scanner, _Parser
    found: Iterator[Any] = yaml.parse(text)
    return found


class _Scanner(Scanner):
    scanner_processing_version = _YAML_1_1

    def scan_to_next_token(self) -> None:
        """A tab is a space anywhere but in an indent."""
        super().scan_to_next_token()
        while self.reader.peek() == "\t" and not self.allow_simple_key:
            self.reader.forward()
            super().scan_to_next_token()

    def fetch_stream_end(self) -> None:
        """A file ends at the start of a line, even if it has no last line break."""
        if self.reader.column:
            self.reader.line, self.reader.column = self.reader.line + 1, 0
        super().fetch_stream_end()

    def scan_plain_spaces(self, indent: int, start_mark: Any) -> list[str]:
        """What joins two words of a text without quotes. Empty if the text ends here."""
        reader, blanks, breaks = self.reader, "", 0
        while (sign := reader.peek()) in " \t\n":
            if sign == "\t" and breaks and reader.column < indent:
                raise self._fault("a plain scalar", start_mark, "a tab in an indent")
            reader.forward()
            blanks += sign
            if sign == "\n":
                breaks += 1
                self.allow_simple_key = True
                if self.check_document_start() or self.check_document_end():
                    return []
        if breaks:
            return ["\n" * (breaks - 1) or " "]
        return [blanks] if blanks else []

    def scan_block_scalar(self, style: str, rt: bool | None = False) -> Any:
        self._block_start = self.reader.get_mark()
        return super().scan_block_scalar(style, rt)

    def scan_block_scalar_indentation(self) -> tuple[list[str], int, Any]:
        """A block's first lines may be blank, with fewer spaces than its text."""
        reader, breaks, deepest = self.reader, [], 1
        end_mark = reader.get_mark()
        while (sign := reader.peek()) in " \n":
            reader.forward()
            deepest = max(deepest, reader.column)
            if sign == "\n":
                breaks.append(sign)
                end_mark = reader.get_mark()
        if sign == "\t":
            raise self._fault("a block scalar", self._block_start, "a tab in an indent")
        return breaks, deepest, end_mark

    def scan_block_scalar_breaks(self, indent: int) -> Any:
        found = super().scan_block_scalar_breaks(indent)
        if self.reader.peek() == "\t" and self.reader.column < indent:
            raise self._fault("a block scalar", self._block_start, "a tab in an indent")
        return found

    def scan_flow_scalar_non_spaces(self, double: bool, start_mark: Any) -> Any:
        """An escape must name a character."""
        try:
            chunks = super().scan_flow_scalar_non_spaces(double, start_mark)
            "".join(chunks).encode()
        except (ValueError, OverflowError):
            raise self._fault("a quoted scalar", start_mark, "a bad escape") from None
        return chunks

    def _fault(self, inside: str, start_mark: Any, found: str) -> ScannerError:
        context, here = f"while scanning {inside}", self.reader.get_mark()
        return ScannerError(context, start_mark, f"found {found}", here)


class _Parser(Parser):
    def parse_block_mapping_value(self) -> Any:
        """A value that is left out stands after its colon, and not on a later line."""
        colon = self.scanner.peek_token()
        event = super().parse_block_mapping_value()
        is_empty = isinstance(event, ScalarEvent) and not (
            event.value or event.style or event.anchor or event.ctag
        )
        if is_empty and isinstance(colon, ValueToken):
            event.start_mark = event.end_mark = colon.end_mark
        return event

    def parse_document_end(self) -> Any:
        """A later document needs its `---`, even after `...`."""
        event = super().parse_document_end()
        self.state = self.parse_document_start
        return event
