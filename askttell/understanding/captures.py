"""Phrasings such as `my name is {player_name}`, which keep part of what was typed."""

import re
from collections.abc import Callable, Mapping, Sequence

from askttell.story.code import NUMBER, TRUTH, Value
from askttell.story.limits import LARGEST_NUMBER
from askttell.story.model import Fact, Story
from askttell.story.names import fold
from askttell.understanding import vocabulary as english
from askttell.understanding.sentences import plain_answer
from askttell.understanding.standard import YES
from askttell.understanding.words import Token, normalise, tokens

Captures = tuple[tuple[str, Value], ...]

_CAPTURE = re.compile(r"(?<!\{)\{\s*([^{}]+?)\s*\}")
_FIGURES = re.compile(r"[$\u00a3\u20ac]?(-?(?:\d{1,3}(?:,\d{3})+|\d+|(?=\.))(\.\d+)?)")
_SENTENCE_MARKS = " \t,.:;!?\u3001\u3002\uff01\uff1f"
_QUOTES = ('""', "''", "\u201c\u201d", "\u2018\u2019", "\u300c\u300d")


def has_capture(phrasing: str) -> bool:
    return "{" in phrasing and _CAPTURE.search(phrasing) is not None


def facts_by_fold(story: Story) -> dict[str, Fact]:
    return {fold(key): fact for key, fact in story.facts.items()}


def fact_named(story: Story, name: str, listener: str | None) -> Fact | None:
    facts = story.derived(facts_by_fold)
    return facts.get(fold(name)) or facts.get(fold(f"{listener}.{name}"))


class Pattern:
    """Runs of fixed words, with a capture between each and the next."""

    def __init__(self, topic: str, phrasing: str) -> None:
        self.topic = topic
        self._phrasing = phrasing
        parts = _CAPTURE.split(phrasing)
        self.names: list[str] = parts[1::2]
        self.runs = [[token.word for token in tokens(part)] for part in parts[::2]]
        self.fixed_words = sum(map(len, self.runs))

    def filled(self, values: Mapping[str, str]) -> str:
        return _CAPTURE.sub(lambda found: values[found[1]], self._phrasing)

    def pieces(
        self, text: str, typed: Sequence[Token], same: Callable[[str, str], bool]
    ) -> list[str] | None:
        """What the line has in each capture's place, as typed; None if it does not fit."""

        def fits(run: list[str], at: int) -> bool:
            here = typed[at : at + len(run)]
            return len(here) == len(run) and all(map(same, (each.word for each in here), run))

        first, *middle, last = self.runs
        end = len(typed) - len(last)
        if end < len(first) + len(self.names) or not fits(first, 0) or not fits(last, end):
            return None
        edges = [typed[len(first) - 1].end if first else 0]
        at = len(first)
        for run in middle:
            found = next((i for i in range(at + 1, end - len(run)) if fits(run, i)), None)
            if found is None:
                return None
            at = found + len(run)
            edges += (typed[found].start, typed[at - 1].end)
        edges.append(typed[end].start if last else len(text))
        return [_unwrapped(text[a:b]) for a, b in zip(edges[::2], edges[1::2], strict=True)]

    def values(self, pieces: list[str], story: Story, listener: str | None) -> Captures | None:
        """The facts to set; None if a piece is not of its fact's type."""
        captures = []
        for name, piece in zip(self.names, pieces, strict=True):
            fact = fact_named(story, name, listener)
            value = _value(piece, fact.type) if fact and piece else None
            if fact is None or value is None:
                return None
            captures.append((fact.key, value))
        return tuple(captures)


def _unwrapped(piece: str) -> str:
    piece = piece.lstrip(" \t,:\u3001").rstrip(_SENTENCE_MARKS)
    if len(piece) > 2 and piece[0] + piece[-1] in _QUOTES:
        return piece[1:-1].rstrip(_SENTENCE_MARKS)
    return piece


def _value(piece: str, type: str) -> Value | None:
    if type == NUMBER:
        return number(piece)
    if type == TRUTH:
        answer = plain_answer(normalise(piece))
        return None if answer is None else answer == YES
    return piece


def number(text: str) -> int | float | None:
    """A number in figures or in words."""
    if (found := _FIGURES.fullmatch(text)) and found[1].strip("-"):
        figures = found[1].replace(",", "")
        value: int | float | None = float(figures) if found[2] else int(figures)
    else:
        value = _number_in_words([word for word in normalise(text).split() if word != "and"])
    return value if value is not None and abs(value) <= LARGEST_NUMBER else None


def _number_in_words(words: list[str]) -> int | None:
    total = group = 0
    for word in words:
        if word in english.MULTIPLES:
            group = (group or 1) * english.MULTIPLES[word]
            if english.MULTIPLES[word] >= 1000:
                total, group = total + group, 0
        elif word in english.NUMBERS and _can_follow(group, english.NUMBERS[word]):
            group += english.NUMBERS[word]
        else:
            return None
    return total + group if words else None


def _can_follow(group: int, addition: int) -> bool:
    """`twenty five` is a number, and `five twenty` is not."""
    return group % 100 == 0 or (group % 10 == 0 and group % 100 >= 20 and addition < 10)
