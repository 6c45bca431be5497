"""Phrasings that keep part of what was typed: `my name is {player_name}`, `buy {item:thing}`."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property

from askttell.story.model import Fact, Story
from askttell.story.names import fold
from askttell.story.values import NUMBER, TEXT, TRUTH, Value
from askttell.understanding.language import YES, Language
from askttell.understanding.text import numbers, remarks, sentences
from askttell.understanding.text.words import Token

Captures = tuple[tuple[str, Value], ...]
Same = Callable[[str, str], bool]
"""Whether a typed word will do for a fixed one."""

_CAPTURE = re.compile(r"(?<!\{)\{\s*([^{}]+?)\s*\}")
_SENTENCE_MARKS = " \t,.:;!?\u00a1\u00bf\u3001\u3002\uff01\uff1f"
_QUOTES = (
    '""',
    "''",
    "\u201c\u201d",
    "\u2018\u2019",
    "\u300c\u300d",
    "\u201e\u201c",
    "\u00ab\u00bb",
    "\u00bb\u00ab",
)
_MOST_BESIDE_NUMBER = 3


def has_capture(phrasing: str) -> bool:
    return "{" in phrasing and _CAPTURE.search(phrasing) is not None


def facts_by_fold(story: Story) -> dict[str, Fact]:
    return {fold(key): fact for key, fact in story.facts.items()}


def fact_named(story: Story, name: str, listener: str | None) -> Fact | None:
    facts = story.derived(facts_by_fold)
    return facts.get(fold(name)) or facts.get(fold(f"{listener}.{name}"))


class Pattern:
    """Runs of fixed words, with a capture between each and the next."""

    def __init__(
        self, language: Language, topic: str, phrasing: str, kinds: Mapping[str, str] = {}
    ) -> None:
        """`kinds` holds the kind of each of the topic's slots."""
        self._language = language
        self.topic = topic
        self._parts = parts = _CAPTURE.split(phrasing)
        by_fold = {fold(name): name for name in kinds}
        split = [part.partition(":") for part in parts[1::2]]
        self.names = [by_fold.get(fold(n.strip()), n) if colon else n for n, colon, _ in split]
        self.slots = {
            name: kinds[name]
            for name, (_, colon, _) in zip(self.names, split, strict=True)
            if colon and name in kinds
        }
        self.facts = [name for name in self.names if name not in self.slots]
        self.runs = [[token.word for token in language.tokens(part)] for part in parts[::2]]
        self.fixed_words = sum(map(len, self.runs))

    @cached_property
    def stems(self) -> frozenset[str]:
        """Those of its fixed words."""
        return frozenset(self._language.stems(word for run in self.runs for word in run))

    def word_before(self, name: str) -> str | None:
        return next(reversed(self.runs[self.names.index(name)]), None)

    def filled(self, values: Mapping[str, str], from_first: bool = False) -> str:
        """`from_first` leaves out the words before the first value."""
        parts = self._parts.copy()
        parts[1::2] = [values[name] for name in self.names]
        return "".join(parts[from_first:])

    def pieces(self, text: str, typed: Sequence[Token], same: Same) -> list[str] | None:
        """What the line has in each capture's place, as typed; None if it does not fit."""

        def end_of(run: list[str], at: int) -> int | None:
            for place, word in enumerate(run):
                while place and at < len(typed) and self._is_spare(typed[at].word, word):
                    at += 1
                if at >= len(typed) or not same(typed[at].word, word):
                    return None
                at += 1
            return at

        first, *later = self.runs
        at = end_of(first, 0)
        if at is None:
            return None
        edges = [typed[at - 1].end if first else 0]
        for count, run in enumerate(later, 1):
            if not run and count == len(later):
                edges.append(len(text))
                break
            # An article is no token, but may be the number in `un dólar`.
            gap = text[edges[-1] : typed[at].start] if at < len(typed) else ""
            least = at + (self._language.bare(gap) not in self._language.numbers)
            places = ((start, end_of(run, start)) for start in range(least, len(typed)))
            fits = (
                (start, end)
                for start, end in places
                if end and (count < len(later) or self._only_padding(text, typed, end))
            )
            start, at = next(fits, (0, 0))
            if not at:
                return None
            edges += (typed[start].start, typed[at - 1].end)
        return [text[a:b] for a, b in zip(edges[::2], edges[1::2], strict=False)]

    def _is_spare(self, typed: str, wanted: str) -> bool:
        return typed != wanted and typed in self._language.spare_words

    def _only_padding(self, text: str, typed: Sequence[Token], end: int) -> bool:
        """Whether the line ends here, but for a `please` or another clause."""
        if end == len(typed) or sentences.PAUSE.search(text[typed[end - 1].end : typed[end].start]):
            return True
        rest = [each.word for each in typed[end:]]
        return self._language.closers.opening(rest) == len(rest)

    def values(self, pieces: list[str], story: Story, listener: str | None) -> Captures | None:
        """The facts to set; None if a piece is not of its fact's type."""
        captures = []
        for name, piece in zip(self.names, pieces, strict=True):
            if name in self.slots:
                continue
            fact = fact_named(story, name, listener)
            if fact is None or (value := self.value(piece, fact.type)) is None:
                return None
            captures.append((fact.key, value))
        return tuple(captures)

    def value(self, piece: str, type: str) -> Value | None:
        is_denied = (
            type == TEXT and self.fixed_words and self._is_denied(piece.strip(_SENTENCE_MARKS))
        )
        values = (
            self._value(each, type) for each in self._extents(piece) if each and not is_denied
        )
        return next((each for each in values if each is not None), None)

    def _extents(self, piece: str) -> Iterator[str]:
        """What a capture may take, the likeliest first. A free answer takes the whole line."""
        whole = piece.lstrip(" \t,:\u00a1\u00bf\u3001").rstrip(_SENTENCE_MARKS)
        first, _, rest = whole.partition(" ")
        if rest and first.islower() and self._language.lower(first) in self._language.softeners:
            whole = rest
        if len(whole) > 2 and whole[0] + whole[-1] in _QUOTES:
            yield whole[1:-1].rstrip(_SENTENCE_MARKS)
        elif self.fixed_words:
            yield self._first_clause(whole)
        yield whole

    def _first_clause(self, piece: str) -> str:
        """`Jo, nice to meet you` is `Jo`, but `bread, cheese and ale` is one value."""
        language = self._language
        first = (sentences.split(language, piece) or [""])[0].rstrip(_SENTENCE_MARKS)
        for pause in sentences.CLAUSE_BREAK.finditer(first):
            rest = language.words(first[pause.end() :])
            joins = language.joiners.opening(rest) or language.contrasts.opening(rest)
            if (joins or pause[0].strip()) and self._is_remark(rest[joins:], bool(joins)):
                return first[: pause.start()]
        words = first.split()
        size = language.politeness.closing([language.normalise(word) for word in words[1:]])
        return first.rsplit(maxsplit=size)[0] if size else first

    def _is_remark(self, words: tuple[str, ...], joined: bool) -> bool:
        language, key = self._language, " ".join(words)
        is_sentence = sentences.mood_of(language, words) is not sentences.Mood.FRAGMENT
        is_padding = key in language.closers or remarks.only_greeting(language, words)
        return bool(words) and bool(
            is_sentence or (is_padding and not joined) or key in language.listener
        )

    def _is_denied(self, piece: str) -> bool:
        """`my name is not Joe` gives no name, though `my name is No One` does."""
        language, words = self._language, piece.split()
        ends = (words[:1] + words[-1:] * bool(language.separable)) if words[1:] else ()
        return any(word.islower() and language.bare(word) in language.negations for word in ends)

    def _value(self, piece: str, type: str) -> Value | None:
        language = self._language
        if type == TRUTH:
            answer = remarks.plain_answer(language, language.words(piece))
            return None if answer is None else answer == YES
        if type != NUMBER:
            return piece
        if (whole := numbers.number(language, piece)) is not None:
            return whole
        # `7 dollars`, or `about ten`; but not `five twenty`, nor `not 7`.
        found = list(numbers.numbers_in(language, piece))
        if len(found) != 1:
            return None
        value, start, end = found[0]
        beside = language.words(f"{piece[:start]} {piece[end:]}")
        is_plain = len(beside) <= _MOST_BESIDE_NUMBER and not sentences.is_negative(
            language, beside
        )
        return value if is_plain and not any(map(str.isdigit, "".join(beside))) else None
