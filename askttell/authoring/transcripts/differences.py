"""A failed replay, laid out so that a writer sees what changed and where."""

from collections.abc import Iterator
from typing import NamedTuple

from askttell.authoring.transcripts.lookalikes import spelt_out
from askttell.authoring.transcripts.matching import align
from askttell.authoring.transcripts.replay import Mismatch, Replay
from askttell.control.notation import is_output
from askttell.story.names import printable

PLACE, SAME, EXPECTED, PRINTED = "place", " ", "-", "+"

_MOST_MISMATCHES = 5
_CONTEXT = 2


class DiffRow(NamedTuple):
    kind: str
    text: str
    line_number: int | None = None

    def __str__(self) -> str:
        if self.kind == PLACE:
            return printable(self.text)
        return printable(f"{self.line_number or '':>6} {self.kind} {self.text}").rstrip()


def differences(replay: Replay) -> Iterator[DiffRow]:
    """Only the first few, as later ones tend to follow from them."""
    for mismatch in replay.mismatches[:_MOST_MISMATCHES]:
        yield from _difference(replay, mismatch)
    if later := replay.mismatches[_MOST_MISMATCHES:]:
        line = later[0].exchange.line_number
        yield DiffRow(PLACE, f"{replay.transcript.path}:{line}: and {len(later)} more from here on")


def _difference(replay: Replay, mismatch: Mismatch) -> Iterator[DiffRow]:
    exchange, printed, _ = mismatch
    start = exchange.line_number
    written = [(n, row) for n, row in enumerate(exchange.rows, start + 1) if is_output(row)]
    rows: list[DiffRow] = []
    for block in align(exchange.expected, printed):
        old = [written[index][1] for index in block.expected]
        new = [] if block.same else [printed[index] for index in block.printed]
        if old and new:
            old, new = spelt_out(old, new)
        kind = SAME if block.same else EXPECTED
        rows += [
            DiffRow(kind, row, written[n][0]) for n, row in zip(block.expected, old, strict=True)
        ]
        rows += [DiffRow(PRINTED, row) for row in new]
    changed = [index for index, row in enumerate(rows) if row.kind != SAME]
    line = next((row.line_number for row in rows if row.kind == EXPECTED), max(start, 1))
    what = f"the reply to line {start}" if exchange.typed else "the opening"
    yield DiffRow(PLACE, f"{replay.transcript.path}:{line}: {what} differs (- expected, + printed)")
    if exchange.typed:
        yield DiffRow(SAME, replay.transcript.rows[start - 1], start)
    near = {index + step for index in changed for step in range(-_CONTEXT, _CONTEXT + 1)}
    yield from (row for index, row in enumerate(rows) if index in near)
