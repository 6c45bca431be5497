"""Text becomes plain words: no case, accents, punctuation, articles or contractions."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import NamedTuple

Words = tuple[str, ...]

_LETTERS = dict(zip("øłđðþæœı", ("o", "l", "d", "d", "th", "ae", "oe", "i"), strict=True))
_APOSTROPHES = "'`\u2018\u2019\u02bc\u00b4\u2032"
_ASCII = bytes(
    ord(char.lower() if char.isalnum() else "'" if char in _APOSTROPHES else " ")
    for char in map(chr, range(128))
).ljust(256)

# Thai, Lao, Burmese, Khmer, hiragana and Chinese put no spaces between words, so each
# character counts as one. A run of katakana is a word of its own.
_UNSPACED = (
    "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u309f\u3400-\u9fff\uf900-\ufaff"
    "\U00020000-\U0003ffff"
)
_UNSPACED_WORD = f"[{_UNSPACED}]|[\u30a1-\u30ff]+"
# Accents, Hebrew and Arabic vowel points, and the selectors that colour an emoji.
_OPTIONAL_MARKS = "[\u0300-\u036f\u0591-\u05c7\u064b-\u0652\ufe00-\ufe0f]"
_KOREAN_PARTICLES = [
    "은",
    "는",
    "이",
    "가",
    "을",
    "를",
    "의",
    "에",
    "도",
    "만",
    "와",
    "과",
    "로",
    "으로",
    "에서",
    "에게",
    "에는",
    "한테",
    "하고",
    "랑",
    "이랑",
    "부터",
    "까지",
    "요",
    "이요",
]


class Token(NamedTuple):
    """A plain word, and where in the text it came from."""

    word: str
    start: int
    end: int


class Normaliser:
    """Applies one language's articles and contractions."""

    def __init__(
        self, articles: Iterable[str], contractions: Mapping[str, str], endings: Mapping[str, str]
    ) -> None:
        self._articles = frozenset(articles)
        self._contractions, self._endings = contractions, endings
        self._rewritten = self._articles.union(contractions)

    def normalise(self, text: str) -> str:
        """The form under which two phrasings are the same exact phrasing."""
        plain = _plain(text)
        words = plain.split()
        if "'" in plain or not self._rewritten.isdisjoint(words):
            words = self._expanded(words)
            # A last word is no article: `plan a` is not `plan`.
            words[:-1] = [word for word in words[:-1] if word not in self._articles]
        return " ".join(words)

    def tokens(self, text: str) -> Iterator[Token]:
        """The plain words of a text but for its articles, each with its place."""
        start, kind = 0, ""
        for index, char in enumerate(text + " "):
            previous, kind = kind, _kind(char) or kind
            if kind != previous or _kind(char) == "alone":
                for word in self._expanded(_plain(text[start:index]).split()):
                    if word not in self._articles:
                        yield Token(word, start, index)
                start = index

    def _expanded(self, words: list[str]) -> list[str]:
        full: list[str] = []
        for word in words:
            if word in self._contractions or "'" in word:
                full += self._in_full(word).split()
            else:
                full.append(word)
        return full

    def _in_full(self, word: str) -> str:
        unquoted = word.strip("'")
        if known := self._contractions.get(word) or self._contractions.get(unquoted):
            return known
        for ending, meaning in self._endings.items():
            if unquoted.endswith(ending):
                return f"{self._in_full(unquoted.removesuffix(ending))} {meaning}"
        return unquoted.replace("'", "")


def bare(text: str) -> str:
    """Without case, accents or punctuation, but otherwise word for word."""
    return " ".join(_plain(text).split()).strip("'")


def without_particle(word: str) -> list[str]:
    """What a Korean word may be without the particle that is written onto its end."""
    return [word[: -len(end)] for end in _KOREAN_PARTICLES if word[1:].endswith(end)]


def is_unspaced(word: str) -> bool:
    """Whether this is one character of a script that is written without spaces."""
    return len(word) == 1 and not word.isascii() and _kind(word) == "alone"


def _plain(text: str) -> str:
    if text.isascii():
        return text.encode().translate(_ASCII).decode()
    apart = unicodedata.normalize("NFKD", text.replace("\u00b4", "'")).casefold()
    kept = unicodedata.normalize("NFC", "".join(map(_plain_character, apart)))
    return re.sub(_UNSPACED_WORD, r" \g<0> ", kept)


@cache
def _plain_character(char: str) -> str:
    category = unicodedata.category(char)
    if char in _APOSTROPHES:
        return "'"
    if category == "Cf" or re.match(_OPTIONAL_MARKS, char):
        return ""
    if category == "So":
        return f" {char} "
    return _LETTERS.get(char, char) if category[0] in "LMN" else " "


@cache
def _kind(char: str) -> str:
    """Neighbouring characters of one kind make a word. A mark has none, and joins any."""
    if unicodedata.category(char)[0] == "M":
        return ""
    if re.match(f"[{_UNSPACED}]", char):
        return "alone"
    if "\u30a1" <= char <= "\u30ff":
        return "katakana"
    return "gap" if _plain_character(char) == " " else "letter"
