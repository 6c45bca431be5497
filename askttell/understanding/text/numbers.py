"""Numbers in figures or in words."""

import re
from collections.abc import Iterator

from askttell.story.limits import LARGEST_NUMBER
from askttell.understanding.language import Language
from askttell.understanding.text.words import Words

Number = int | float

_FIGURES = re.compile(r"(-?(?:\d{1,3}(?:,\d{3})+|\d+|(?=\.)))(?:[.,](\d+))?")
_SPACED = re.compile(r"-?\d{1,3}(?:\s\d{3})+(?:[.,]\d+)?")
_CURRENCIES = "$\u00a3\u20ac"
_LONGEST_NUMBER = 12
_LONGEST_WORD = 80
_OTHER_MARK = str.maketrans(".,", ",.")


def number(language: Language, text: str) -> Number | None:
    """The number that the whole text is."""
    text = text.strip(_CURRENCIES)
    if language.decimal_comma:
        text = text.translate(_OTHER_MARK)
    value: Number | None
    if _SPACED.fullmatch(text):
        text = "".join(text.split())
    figures, _, multiple = text.rpartition(" ")
    times = language.multiples.get(language.bare(multiple)) if multiple.isalpha() else None
    if times and _FIGURES.fullmatch(figures) and not figures.isdecimal():
        value = _figures(figures)
        value = None if value is None else _times(value, int(times))
    elif _FIGURES.fullmatch(text):
        value = _figures(text)
    elif any(mark in text for mark in ".,"):
        return None
    else:
        words = language.words(text)
        if words[_LONGEST_NUMBER * 2 :]:
            return None
        if language.compounds:
            words = tuple(part for word in words for part in _parts(language, word) or (word,))
        value = _signed(language, words)
    return value if value is not None and abs(value) <= LARGEST_NUMBER else None


def _figures(text: str) -> Number | None:
    found = _FIGURES.fullmatch(text)
    if not found or not (found[1].strip("-") or found[2]):
        return None
    whole = found[1].replace(",", "")
    return float(f"{whole}.{found[2]}") if found[2] else int(whole[:40])


def _times(value: Number, multiple: Number) -> Number:
    product = round(value * multiple, 9)
    return int(product) if float(product).is_integer() else product


def numbers_in(language: Language, text: str) -> Iterator[tuple[Number, int, int]]:
    """Each number in a text, with where it starts and ends."""
    words = list(re.finditer(r"\S*[^\s.,;:!?\"')]", text))
    at = 0
    while at < len(words):
        for end in range(min(len(words), at + _LONGEST_NUMBER), at, -1):
            start, stop = words[at].start(), words[end - 1].end()
            edges = {words[at][0].lower(), words[end - 1][0].lower()}
            if not edges.isdisjoint(language.number_joiners):
                continue
            # `un dólar` is one dollar, but `una espada` is only a sword.
            is_article = language.normalise(text[start:stop]) in language.articles
            if is_article and not language.counted.opening(language.words(text[stop:])):
                continue
            if (value := number(language, text[start:stop])) is not None:
                yield value, start, stop
                at = end - 1
                break
        at += 1


def _parts(language: Language, word: str) -> Words:
    """`zweihundertsechs` as its three words; nothing, for a word that is no number."""
    tables = (language.numbers, language.multiples, language.fractions)
    lists = (*tables, language.number_joiners, language.halves)
    parts: Words = ()
    while word and len(word) < _LONGEST_WORD:
        starts = (word[:size] for size in range(len(word), 0, -1))
        if not (part := next((s for s in starts if any(s in each for each in lists)), "")):
            return ()
        parts, word = (*parts, part), word[len(part) :]
    return parts


def _signed(language: Language, words: Words) -> Number | None:
    if words[1:] and words[0] in language.minus:
        value = _with_fraction(language, words[1:])
        return None if value is None else -value
    return _with_fraction(language, words)


def _with_fraction(language: Language, words: Words) -> Number | None:
    if size := language.halves.closing(words):
        whole = _whole(language, words[:-size])
        # `a dozen and a half` has half a dozen more.
        unit = int(language.multiples.get(" ".join(words[-size - 1 : -size]), 1))
        return None if whole is None else whole + _times(0.5, unit)
    if words[1:] and words[-1] in language.multiples:
        part = language.fractions.get(" ".join(words[:-1]))
        count = 1 / int(part) if part else _with_fraction(language, words[:-1])
        if isinstance(count, float):
            return _times(count, int(language.multiples[words[-1]]))
    at = next((at for at, word in enumerate(words) if word in language.point), None)
    if at is None:
        return _whole(language, words)
    whole = _whole(language, words[:at]) if at else 0
    digits = "".join(language.numbers.get(word, word) for word in words[at + 1 :])
    return float(f"{whole}.{digits}") if whole is not None and digits.isdecimal() else None


def _whole(language: Language, words: Words) -> int | None:
    words = tuple(word for word in words if word not in language.number_joiners)
    total = group = 0
    for at, word in enumerate(words):
        if word in language.multiples:
            multiple = int(language.multiples[word])
            group = (group or 1) * multiple
            if multiple >= 1000:
                total, group = total + group, 0
        elif word in language.numbers and _can_follow(language, group, int(language.numbers[word])):
            group += int(language.numbers[word])
        elif word.isdecimal() and not at and not word[20:]:
            group = int(word)
        else:
            return None
    return total + group if words else None


def _can_follow(language: Language, group: int, addition: int) -> bool:
    """`twenty five` is a number, and `five twenty` is not, unless the units come first."""
    if language.units_first and group % 100 < 10 and addition >= 20:
        return True
    return group % 100 == 0 or (group % 10 == 0 and group % 100 >= 20 and addition < 10)
