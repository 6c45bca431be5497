"""Traces a word to its stem, and a verb's form to its verb and its person."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from askttell.understanding.text.snowball import stemmer_class

PERSONS = ("first", "second")
FINITE, OTHER = "finite", "other"
"""A form that makes a sentence but shows no person, and one that does neither."""

_LONGEST_WORD = 40


class VerbForm(NamedTuple):
    verb: str
    kind: str
    """One of `PERSONS`, `FINITE` or `OTHER`."""


def conjugated(verbs: Iterable[str], rules: Mapping[str, str]) -> dict[str, VerbForm]:
    """Every form that the rules give. `*ar *aste` is for any verb in `ar`, `ser eres` for one."""
    forms: dict[str, VerbForm] = {}
    for rule, kind in rules.items():
        verb, _, form = rule.partition(" ")
        if not verb.startswith("*"):
            forms[form] = VerbForm(verb, kind)
            continue
        for each in verbs:
            if each.endswith(verb[1:]):
                forms[form.replace("*", each.removesuffix(verb[1:]))] = VerbForm(each, kind)
    return forms


def snowball(stemmer: str, word: str) -> str:
    """`stemmer` names one of Snowball's, or is empty for none."""
    if not stemmer or not word.isalpha() or len(word) > _LONGEST_WORD:
        return word
    # A stemmer holds the word that it is working on, so threads cannot share one.
    return str(stemmer_class(stemmer)().stemWord(word)) or word
