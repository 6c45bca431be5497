"""Puts a clause the way that writers have it: `wo wohnen Sie` as `wo wohnst du`."""

from collections.abc import Container
from functools import lru_cache
from typing import NamedTuple

from askttell.understanding.entries import pairs
from askttell.understanding.language import Language


class _Rule(NamedTuple):
    words: list[str]
    usual: str
    at_start: bool
    needs_capital: bool


@lru_cache(maxsize=16)
def _rules(language: Language) -> dict[str, list[_Rule]]:
    """By one word that each needs, the longest first."""
    found: dict[str, list[_Rule]] = {}
    for left, usual in sorted(pairs(language.rephrasings), key=lambda p: -p[0].count(" ")):
        words = language.lower(left.lstrip("^")).split()
        rule = _Rule(words, language.lower(usual), left[0] == "^", not left.islower())
        found.setdefault(next((word for word in words if word[0] != "*"), ""), []).append(rule)
    return found


def rephrased(language: Language, words: list[str], typed: str) -> list[str]:
    """`words` are the bare words of the clause that was `typed`."""
    rules = [rule for word in dict.fromkeys(words) for rule in _rules(language).get(word, ())]
    if not rules:
        return words
    capitals = {language.bare(word) for word in typed.split()[1:] if word.istitle()}
    done: list[str] = []
    at = 0
    while at < len(words):
        tried = ((rule, _applied(language, rule, words, at, capitals)) for rule in rules)
        size, usual = next(((len(r.words), u) for r, u in tried if u is not None), (1, words[at]))
        done += usual.split()
        at += size
    return done


def rejoined(language: Language, words: list[str], known: Container[str]) -> list[str]:
    """`lass ihn frei` as `ihn freilassen`, if that is a word that the story uses."""
    for at, word in enumerate(words[:-1] if words and words[-1] in language.separable else ()):
        verb = language.verbs_by_stem.get(language.stem(word))
        if verb and words[-1] + verb in known:
            return [*words[:at], *words[at + 1 : -1], words[-1] + verb]
    return words


def without_denied_part(language: Language, clauses: list[str]) -> list[str]:
    """`ich war nicht im Haus, sondern im Hof` as `ich war im Hof`.

    Only a place or the like is swapped so. After `not I, but Hans`, nothing true would be left.
    """
    words = " ".join(clauses).split() if language.instead else []
    end = next((at for at, word in enumerate(words[:-1]) if word in language.instead), 0)
    denials = [at for at in range(end) if words[at] in language.negations]
    if not denials or words[end + 1] not in language.trailing:
        return clauses
    start = next((at for at in range(denials[-1], end) if words[at] in language.trailing), None)
    if start is None:
        return clauses
    return [" ".join([*words[: denials[-1]], *words[denials[-1] + 1 : start], *words[end + 1 :]])]


def _applied(
    language: Language, rule: _Rule, words: list[str], at: int, capitals: Container[str]
) -> str | None:
    typed, root = words[at : at + len(rule.words)], ""
    if (rule.at_start and at) or len(typed) < len(rule.words):
        return None
    for word, wanted in zip(typed, rule.words, strict=True):
        if wanted[0] == "*" and word.endswith(wanted[1:]) and language.is_verb(word):
            root = word.removesuffix(wanted[1:])
        elif word != wanted or (rule.needs_capital and word not in capitals):
            return None
    return rule.usual.replace("*", root).replace("&", " ".join(typed)).replace("+", typed[-1])
