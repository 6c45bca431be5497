"""Comparing a transcript's rows with what was printed."""

from collections.abc import Sequence
from typing import NamedTuple

from askttell.control.notation import WILDCARD, printed_rows

# Printed text holds no control codes, so these can mark where each line starts and ends.
_START, _END = "\x02", "\x03"
_MOST_PAIRS = 250_000

RowPattern = tuple[str, ...]
"""The literal stretches between a row's wildcards."""


class Block(NamedTuple):
    """Some expected rows and the printed lines that came in their place, by index."""

    expected: range
    printed: range
    same: bool


def matches(expected: Sequence[str], printed: Sequence[str]) -> bool:
    return _fits([_pattern(row) for row in expected], printed)


def align(expected: Sequence[str], printed: Sequence[str]) -> list[Block]:
    """Cuts both into blocks, keeping as many expected rows as still match."""
    patterns = [_pattern(row) for row in expected]
    blocks: list[Block] = []
    row = line = 0
    for next_row, next_line in [*_anchors(patterns, printed), (len(patterns), len(printed))]:
        blocks += _between(patterns, printed, range(row, next_row), range(line, next_line))
        row, line = next_row + 1, next_line + 1
        if next_row < len(patterns):
            blocks.append(Block(range(next_row, row), range(next_line, line), True))
    return [block for block in blocks if block.expected or block.printed]


def _pattern(row: str) -> RowPattern:
    text = "".join(printed_rows(row.removeprefix("\\")))
    if not text:
        return ("",)
    if row.startswith("\\"):
        return (f"{_START}{text}{_END}",)
    if WILDCARD.fullmatch(text.strip()):  # On a row of its own, it can stand for no line at all.
        return ("", "")
    return tuple(WILDCARD.split(f"{_START}{text}{_END}"))


def _fits(patterns: Sequence[RowPattern], printed: Sequence[str]) -> bool:
    """Takes each stretch at its first place, which is always safe, so it never backtracks."""
    parts: list[list[str]] = [[]]
    for first, *rest in patterns:
        parts[-1].append(first)
        parts += [[stretch] for stretch in rest]
    head, *others = ["".join(part) for part in parts]
    text = "".join(f"{_START}{line}{_END}" for line in printed)
    if not others or not text.startswith(head):
        return text == head and not others
    position = len(head)
    for stretch in others[:-1]:
        position = text.find(stretch, position)
        if position < 0:
            return False
        position += len(stretch)
    return text.endswith(others[-1], position)


def _anchors(patterns: Sequence[RowPattern], printed: Sequence[str]) -> list[tuple[int, int]]:
    """The longest run of (row, line) pairs, in order, in which the row matches that one line."""
    if len(patterns) * len(printed) > _MOST_PAIRS:
        pairs = enumerate(zip(patterns, printed, strict=False))
        return [(index, index) for index, (pattern, line) in pairs if _pins(pattern, line)]
    longest = [[0] * (len(printed) + 1) for _ in range(len(patterns) + 1)]
    for row in reversed(range(len(patterns))):
        for line in reversed(range(len(printed))):
            paired = _pins(patterns[row], printed[line]) + longest[row + 1][line + 1]
            longest[row][line] = max(paired, longest[row + 1][line], longest[row][line + 1])
    anchors, row, line = [], 0, 0
    while longest[row][line]:
        if _pins(patterns[row], printed[line]):
            anchors.append((row, line))
            row, line = row + 1, line + 1
        elif longest[row + 1][line] == longest[row][line]:
            row += 1
        else:
            line += 1
    return anchors


def _pins(pattern: RowPattern, line: str) -> bool:
    return any(pattern) and _fits([pattern], [line])


def _between(
    patterns: Sequence[RowPattern], printed: Sequence[str], rows: range, lines: range
) -> list[Block]:
    """The rows and lines between two anchors, where a wildcard may cover several lines."""
    if _fits([patterns[row] for row in rows], [printed[line] for line in lines]):
        return [Block(rows, lines, True)]
    lone = [index for index, row in enumerate(rows) if patterns[row] == ("", "")]
    if not lone:
        return [Block(rows, lines, False)]
    # Each changed row takes one line, and the wildcard goes on covering the rest.
    before = min(lone[0], len(lines))
    after = max(before, len(lines) - (len(rows) - lone[-1] - 1))
    blocks = [Block(rows[: lone[0]], lines[:before], False)]
    for index in range(lone[0], lone[-1] + 1):
        covered = lines[before:after] if index == lone[0] else lines[after:after]
        blocks.append(Block(rows[index : index + 1], covered, index in lone))
    return [*blocks, Block(rows[lone[-1] + 1 :], lines[after:], False)]
