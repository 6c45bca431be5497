"""Articles, pronouns and plural forms, from a language's `grammar.toml`."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from askttell.understanding.language import Language
from askttell.understanding.packs import Pack

_RELATION = re.compile(r"([nivwft])(?: % (\d+))? (!?=) ([\d.,]+)")


class Noun(NamedTuple):
    """A name, with what its story says of it."""

    name: str
    article: str = ""
    plural: bool = False
    is_person: bool = False
    is_from_id: bool = False
    """The engine gave it its capital, which therefore says nothing."""


class Grammar:
    def __init__(self, data: Pack) -> None:
        self.articles: Mapping[str, Mapping[str, str]] = data["articles"]
        self.plurals: Mapping[str, str] = data["plurals"]
        self._pronouns: Mapping[str, list[str]] = data["pronouns"]
        self._referring: Mapping[str, str] = data["referring"]
        self._guesses = guesses = data["guesses"]
        self._own_article = re.compile(guesses["own_article"])
        self._determiner = re.compile(guesses["determiner"])

    def has_article(self, name: str) -> bool:
        return self._own_article.match(name) is not None

    def definite(self, noun: Noun) -> tuple[str, str]:
        """The article, which may be empty, and the name as it reads after that."""
        article, name = self._parts(noun)
        return (self.articles[article]["definite"], name) if article else ("", name)

    def indefinite(self, noun: Noun) -> tuple[str, str]:
        if not noun.article and (own := self._own_article.match(noun.name)) and not noun.is_person:
            return own[0].strip().lower(), noun.name[own.end() :]
        article, name = self._parts(noun)
        return (self.articles[article]["indefinite"], name) if article else ("", name)

    def _parts(self, noun: Noun) -> tuple[str, str]:
        """The key of its article, if it takes one, and the rest of its name."""
        name, article = noun.name, noun.article
        if not self.articles[article]["definite"] if article else noun.is_person:
            return "", name
        are_proper = self._guesses["capitals_are_proper"]
        if own := self._own_article.match(name):
            name = name[own.end() :]
        else:
            name = name.lower() if noun.is_from_id and are_proper else name
            is_proper = are_proper and not noun.is_from_id and not name[:1].islower()
            if not article and (is_proper or self._determiner.match(name)):
                return "", name
        return article or self._guess(name, noun.plural), name

    def _guess(self, name: str, plural: bool) -> str:
        found = (key for pattern, key in self._guesses["by_spelling"] if re.match(pattern, name))
        return str(self._guesses["plural"] if plural else next(found))

    def pronouns(self, noun: Noun, written: str = "") -> list[str]:
        """As `they`, `them` and `their`. `written` is a character's own, such as `xe/xem/xyr`."""
        own = re.findall(r"[^\s/,]+", written.lower())
        if own:
            return self._pronouns.get(own[0]) or (own + own[-1:] * 2)[:3]
        if noun.plural or noun.is_person:
            return self._pronouns[self._referring["plural" if noun.plural else "character"]]
        article = noun.article or self._guess(noun.name, False)
        return self._pronouns[self.articles[article]["pronouns"]]

    @property
    def players_pronouns(self) -> list[str]:
        return self._pronouns[self._referring["player"]]


def plural_form(shown: str, rules: Sequence[str]) -> int:
    """Which of a language's rules is the first to hold for a number, given as it is shown."""
    whole, _, decimals = shown.lstrip("-").partition(".")
    if not whole.isdigit():
        return len(rules) - 1
    digits = int(decimals or 0)
    operands = {"n": abs(float(shown)), "i": int(whole), "f": digits, "t": digits}
    operands |= dict.fromkeys("vw", len(decimals))
    return next((at for at, rule in enumerate(rules) if _holds(rule, operands)), len(rules) - 1)


def _holds(rule: str, operands: Mapping[str, float]) -> bool:
    """For a CLDR rule, such as `i % 10 = 2..4 and i % 100 != 12..14`."""

    def relates(name: str, modulus: str, sign: str, ranges: str) -> bool:
        value = operands[name] % int(modulus) if modulus else operands[name]
        ends = (each.split("..") for each in ranges.split(","))
        is_in = value == int(value) and any(int(e[0]) <= value <= int(e[-1]) for e in ends)
        return is_in == (sign == "=")

    return any(
        all(relates(*relation) for relation in _RELATION.findall(either))
        for either in rule.split(" or ")
    )


@cache
def grammar_of(language: Language) -> Grammar:
    return Grammar(language.pack)
