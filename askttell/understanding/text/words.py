"""Text becomes plain words: no case, accents, punctuation, articles or contractions."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import pairwise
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
_PAUSED_WORD = r"\b(\w+)\s*[,.;:!\u2026]+[\s\u00a1\u00bf]*(?=(\w+))"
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


class Folding:
    """Takes off case and accents, and what is typed in place of an accent: the `e` of `ae`."""

    def __init__(self, folds: Mapping[str, str]) -> None:
        self._folds = {_unaccented(old): _unaccented(new) for old, new in folds.items()}
        longest_first = sorted(self._folds, key=len, reverse=True)
        self._foldable = re.compile("|".join(map(re.escape, longest_first))) if folds else None
        self.plain = (lambda text: self._folded(_plain(text))) if folds else _plain

    def _folded(self, text: str) -> str:
        return self._foldable.sub(lambda m: self._folds[m[0]], text) if self._foldable else text

    def lower(self, text: str) -> str:
        """Folded, with its punctuation left in."""
        return self._folded(text.lower() if text.isascii() else _unaccented(text))

    def bare(self, text: str) -> str:
        """Folded and without punctuation, but otherwise word for word."""
        return " ".join(self.plain(text).split()).strip("'")


class Normaliser:
    """Applies one language's articles, contractions and clitics. The pack explains each."""

    def __init__(
        self,
        folding: Folding,
        *,
        articles: Iterable[str],
        contractions: Mapping[str, str],
        endings: Mapping[str, str],
        after_pronouns: Iterable[str],
        paused: Mapping[str, str],
        after_pause: Iterable[str],
        clitics: Iterable[str],
        hosts: Iterable[str],
        unsplit: Iterable[str],
    ) -> None:
        self._lower, self._plain = folding.lower, folding.plain
        self._articles, self._after_pronouns = frozenset(articles), frozenset(after_pronouns)
        self._contractions, self._endings = contractions, endings
        self._rewritten = self._articles.union(contractions)
        self._paused, self._after_pause = paused, frozenset(after_pause)
        self._clitics, self._unsplit = tuple(clitics), frozenset(unsplit)
        self._hosts = frozenset(host for host in hosts if host[1:]).difference(self._clitics)
        self._is_simple = not (paused or self._clitics or self._after_pronouns)

    def normalise(self, text: str) -> str:
        """The form under which two phrasings are the same exact phrasing."""
        if not self._is_simple:
            return self._normalised_in_full(text)
        plain = self._plain(text)
        words = plain.split()
        if "'" in plain or not self._rewritten.isdisjoint(words):
            words = self._expanded(words)
            # A last word is no article: `plan a` is not `plan`.
            words[:-1] = [word for word in words[:-1] if word not in self._articles]
        return " ".join(words)

    def _normalised_in_full(self, text: str) -> str:
        if self._paused:
            text = re.sub(_PAUSED_WORD, lambda found: f"{self._before_pause(found)} ", text)
        words = self._expanded(self._plain(text).split())
        kept = [word for word, then in pairwise(words) if not self._is_article(word, then)]
        return " ".join(kept + words[-1:])

    def _is_article(self, word: str, then: str) -> bool:
        return word in self._articles and then not in self._after_pronouns

    def _before_pause(self, found: re.Match[str]) -> str:
        is_usual = self._lower(found[2]) in self._after_pause
        return found[1] if is_usual else self._paused.get(self._lower(found[1]), found[1])

    def tokens(self, text: str) -> Iterator[Token]:
        """The plain words of a text but for its articles, each with its place."""
        found: list[Token] = []
        start, kind = 0, ""
        for index, char in enumerate(text + " "):
            previous, kind = kind, _kind(char) or kind
            if kind != previous or _kind(char) == "alone":
                pause = re.match(_PAUSED_WORD, text[start:]) if self._paused and index else None
                typed = self._before_pause(pause) if pause else text[start:index]
                found += [
                    Token(w, start, index) for w in self._expanded(self._plain(typed).split())
                ]
                start = index
        following = [token.word for token in found[1:]] + [""]
        return (
            t
            for t, then in zip(found, following, strict=False)
            if not self._is_article(t.word, then)
        )

    def word(self, typed: str) -> str:
        """One typed word as the pack's lists have it, so that `zum` is `zu`. Its marks stay."""
        lower = self._lower(typed)
        full = self._contractions.get(lower, lower)
        return lower if " " in full else full

    def split_clitics(self, word: str) -> list[str]:
        """A bare word as its verb and the pronouns written onto it: `da`, `se`, `lo`."""
        if word not in self._unsplit and word not in self._hosts:
            for last in filter(word.endswith, self._clitics):
                rest = word.removesuffix(last)
                if rest in self._hosts:
                    return [rest, last]
                for first in filter(rest.endswith, self._clitics):
                    if rest.removesuffix(first) in self._hosts:
                        return [rest.removesuffix(first), first, last]
        return [word]

    def _expanded(self, words: list[str]) -> list[str]:
        full: list[str] = []
        for word in words:
            if word in self._contractions or "'" in word:
                full += self._in_full(word).split()
            elif self._clitics and word.endswith(self._clitics):
                full += self.split_clitics(word)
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


def _unaccented(text: str) -> str:
    apart = unicodedata.normalize("NFKD", text).casefold()
    kept = (char if _plain_character(char) == " " else _plain_character(char) for char in apart)
    return unicodedata.normalize("NFC", "".join(kept))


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
