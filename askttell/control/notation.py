"""What each row of a transcript means. Reading and writing both go by this."""

import json
import re
import unicodedata
from typing import NamedTuple

from askttell.control.decisions import Decision
from askttell.play.turn import Turn
from askttell.story.model import Story
from askttell.story.names import printable

SUFFIX = ".transcript"
ANY_TEXT = "[...]"
WILDCARD = re.compile(r"\[(?:\.\.\.|…)\]")
"""Some editors turn three dots into one character."""

_QUOTED_INPUT = '>\\"'
_STRING = r'"(?:[^"\\]|\\.)*"'
_DECISION = re.compile(rf"#\s*routed\s+({_STRING})\s+to\s+({_STRING}|none)\s*", re.IGNORECASE)
_STRAY_START = re.compile(r"[\s\u200b-\u200f\u2060\ufeff]+[>#＞＃]|[＞＃]")


class Input(NamedTuple):
    line: str
    from_writer: bool = False
    """A writer's command, such as `/set`, rather than a line for the story."""


def printed_rows(text: str) -> list[str]:
    """Output as it is compared: with no blank lines or trailing spaces, and accents composed."""
    rows = unicodedata.normalize("NFC", printable(text)).split("\n")
    return [row.rstrip() for row in rows if row.strip()]


def output_row(printed: str) -> str:
    """The row that stands for exactly this printed line."""
    special = (
        printed.startswith((">", "#", "\\")) or stray_start(printed) or WILDCARD.search(printed)
    )
    return f"\\{printed}" if special else printed


def is_output(row: str) -> bool:
    return bool(row.strip()) and not row.startswith((">", "#"))


def stray_start(row: str) -> str:
    """The start of a row that is output, but looks like an input or comment; else empty."""
    found = _STRAY_START.match(row)
    return found[0] if found else ""


def input_row(typed: Input) -> str:
    """`> line`; or a JSON string, for a line that a plain row would not bring back as it was."""
    line = typed.line
    plain = line.isprintable() and unicodedata.is_normalized("NFC", line)
    if plain and line.startswith("/") == typed.from_writer:
        return f"> {line}".rstrip()
    return f">\\{json.dumps(line)}{' /' if typed.from_writer else ''}"


def read_input(row: str) -> Input:
    if row.startswith(_QUOTED_INPUT):
        try:
            line, end = json.JSONDecoder().raw_decode(row, 2)
        except ValueError:
            pass
        else:
            return Input(line, row[end:].strip() == "/")
    line = row[1:].strip()
    return Input(line, line.startswith("/"))


def decision_row(decision: Decision) -> str:
    """It stands above its input."""
    line, topic = decision
    return f"# routed {json.dumps(line)} to {'none' if topic is None else json.dumps(topic)}"


def read_decision(row: str) -> Decision | None:
    """None for any other row, a comment that only resembles one included."""
    if not (found := _DECISION.fullmatch(row)):
        return None
    try:
        return Decision(json.loads(found[1]), json.loads(found[2]) if '"' in found[2] else None)
    except ValueError:
        return None


def header_rows(reference: str, seed: int, story: Story) -> list[str]:
    """`reference` is how the transcript names the story."""
    rows = [f"# story: {reference}", f"# seed: {seed}"]
    return rows + [f"# language: {story.language}"] * story.is_translated


def output_rows(turn: Turn) -> list[str]:
    return [output_row(row) for row in printed_rows(turn.text)]
