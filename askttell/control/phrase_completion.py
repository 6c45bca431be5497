"""Completes a line along a pack's templates, so that each name comes in the case that it needs."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping

from askttell.control.slots import unaccented
from askttell.story import messages
from askttell.understanding.generate.wording import has_cases

_UP_TO_A_BLANK = re.compile(r"[^{]*\{[^}]*\}(?:[^{]+\Z)?")

Candidates = Callable[[str, Mapping[str, str]], Iterable[str]]
"""What could fill the blank of that name, given those before it."""


def continuations(template: str, candidates: Candidates, typed: str) -> Iterator[tuple[str, str]]:
    """Each name that could come next, and the line as far as the end of it."""
    if unaccented(typed).startswith(unaccented(template).partition(" ")[0] + " "):
        stages = [template[: found.end()] for found in _UP_TO_A_BLANK.finditer(template)]
        yield from _from(stages, {}, candidates, unaccented(typed))


def _from(
    stages: list[str], values: Mapping[str, str], candidates: Candidates, typed: str
) -> Iterator[tuple[str, str]]:
    for blank, _ in messages.blanks(stages[0])[-1:] if stages else ():
        for name in candidates(blank, values):
            if blank == "what" and not has_cases(stages[0], name):
                continue
            line = messages.filled(stages[0], further := {**values, blank: name})
            if unaccented(line).startswith(typed):
                yield name, line
            elif typed.startswith(unaccented(line) + " "):
                yield from _from(stages[1:], further, candidates, typed)
