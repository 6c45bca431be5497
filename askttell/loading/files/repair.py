"""Explains what the parser refuses, by trying corrections until it gets further."""

import sys

from askttell.loading.files.corrections import Correction, giving_up, guesses, is_content
from askttell.loading.files.masking import BLANKS, mask
from askttell.loading.files.parser import first_fault
from askttell.loading.files.source import SYNTAX, shown
from askttell.story.problems import Position, Report

_MOST_FAULTS = 20
# Every try parses the whole file, so a large file gets fewer of them.
_CHARACTERS_TO_TRY = 20_000_000
_NO_FAULT = (sys.maxsize, sys.maxsize)


class Repair:
    """Corrects a copy of a file, reporting each correction. No line changes its number."""

    def __init__(self, file: str, text: str, report: Report) -> None:
        self.file, self.report = file, report
        self.lines = text.split("\n")
        self.is_sure = True
        """Whether the corrected text can be trusted to mean what the writer meant."""
        self._tries = min(1_000, max(3, _CHARACTERS_TO_TRY // (len(text) + 1)))

    def corrected(self, badly_indented: list[int]) -> str | None:
        """The text with every fault corrected, or None if some remain."""
        if badly_indented:
            self._apply(self._spaces_for_tabs(badly_indented))
        fault = self._fault_after({})
        for _ in range(_MOST_FAULTS):
            if fault == _NO_FAULT:
                return "\n".join(self.lines)
            guess, after = self._best_guess(fault)
            self._apply(guess)
            if after[1] <= guess.line or (self._tries <= 0 and after != _NO_FAULT):
                break
            fault = after
        return None

    def _spaces_for_tabs(self, numbers: list[int]) -> Correction:
        def spaced(width: int) -> dict[int, str]:
            return {number: _with_spaces(self.lines[number], width) for number in numbers}

        only_tabs = not any(line.startswith(" ") for line in self.lines if is_content(line))
        changes = spaced(2) if only_tabs else max(map(spaced, (2, 4, 8)), key=self._fault_after)
        first = self.lines[numbers[0]].lstrip(" ")[0]
        more = len(numbers) - 1
        what = f"This line is indented with {'a tab' if first == chr(9) else 'a special space'}"
        what += f", and so {'is 1 more' if more == 1 else f'are {more} more'}." if more else "."
        hint = "Indent with plain spaces:" + shown(changes[numbers[0]])
        return Correction(numbers[0], what, hint, changes, is_sure=only_tabs)

    def _best_guess(self, fault: tuple[int, int]) -> tuple[Correction, tuple[int, int]]:
        stopped, begun = map(self._nearest_content, fault)
        best, furthest = None, (fault[0], sys.maxsize)
        for guess in guesses(self.lines, stopped, begun):
            if self._tries <= 0 or furthest == _NO_FAULT:
                break
            after = self._fault_after(guess.changes)
            if after > furthest or (not best and after[1] > fault[1] and guess.is_sure):
                best, furthest = guess, after
                if guess.is_sure:
                    break
        if best:
            return best, furthest
        best = giving_up(self.lines, begun)
        return best, self._fault_after(best.changes)

    def _nearest_content(self, number: int) -> int:
        number = min(number, len(self.lines) - 1)
        while number and not is_content(self.lines[number]):
            number -= 1
        return number

    def _fault_after(self, changes: dict[int, str]) -> tuple[int, int]:
        self._tries -= 1
        lines = self.lines.copy()
        for number, line in changes.items():
            lines[number] = line
        return first_fault(mask("\n".join(lines)).text) or _NO_FAULT

    def _apply(self, guess: Correction) -> None:
        line = self.lines[guess.line]
        at = Position(self.file, guess.line + 1, len(line) - len(line.lstrip(" ")) + 1)
        self.report.error(SYNTAX, at, guess.what, guess.hint)
        self.is_sure = self.is_sure and guess.is_sure
        for number, corrected in guess.changes.items():
            self.lines[number] = corrected


def _with_spaces(line: str, tab_width: int) -> str:
    words = line.lstrip(BLANKS)
    indent = line[: len(line) - len(words)].replace("\u3000", "  ").expandtabs(tab_width)
    return " " * len(indent) + words
