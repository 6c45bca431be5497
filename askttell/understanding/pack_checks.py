"""Finds what is wrong in the word lists of a story's `languages/CODE.toml`."""

import math
import re
from collections.abc import Collection, Iterator
from importlib.util import find_spec

from askttell.story.clock import DAY, HOUR
from askttell.story.limits import LARGEST_NUMBER
from askttell.story.names import did_you_mean, listed
from askttell.understanding.entries import (
    GAP,
    MOST_WORDINGS,
    Rules,
    Table,
    WordTable,
    pairs,
    wordings,
)
from askttell.understanding.language import KINDS, Language
from askttell.understanding.packs import DEFAULT, WORD_SECTIONS, Pack
from askttell.understanding.parse.forms import FORMS
from askttell.understanding.text import stemming

Faults = Iterator[tuple[str, str]]
"""What is wrong, and a hint."""

_GENDERS = ("he", "she", "it", "they")
_CHOICES: dict[str, Collection[str]] = {
    "slots": ("save", "restore"),
    "after_asking": ("ask_for", "order"),
    "after_telling": ("ask_for", "order"),
    "conjugations": (*stemming.PERSONS, stemming.FINITE, stemming.OTHER),
    "pronouns": _GENDERS,
    "genders": _GENDERS,
    "possessives": _GENDERS,
    "standing_for": ("speaker", "listener", "third", "thing"),
    "persons": ("first", "second", "third"),
}
"""What may stand on the right of `=`."""
_LEFT_SIDES = {"ways": ("up", "down", "in", "out"), "particles": ("pick", "put")}
_RANGES = {
    "durations": (1, 7 * DAY),
    "times_of_day": (0, 23),
    "halves_of_day": (0, 12),
    "parts_of_hour": (1 - HOUR, HOUR - 1),
    "after_hour": (1 - HOUR, HOUR - 1),
    "ordinals": (-1, 99),
    "numbers": (0, int(LARGEST_NUMBER)),
    "fractions": (2, 100),
    "multiples": (2, int(LARGEST_NUMBER)),
}
_OTHER_TABLES = ("folds", "rephrasings", "persons", "forms", "game")
_MAY_BE_BLANK = ("endings", "folds", "stem_endings")
_ONE_WORD = (
    *("forms", "slots", "contractions", "chat", "pasts", "irregular", "numbers", "multiples"),
    *("titles", "persons", "possessives", "paused"),
)
_WITH_GAPS = ("idioms", "wants", "waiting")


def reading_faults(code: str, additions: str) -> Iterator[tuple[str, str, str, str]]:
    """Each fault's section, key, description and hint. The shapes must be right already."""
    added = Pack(code, additions).additions
    entries = [(name, *entry) for name in WORD_SECTIONS for entry in added.get(name, {}).items()]
    found = [(name, key, *fault) for name, key, value in entries for fault in _entry(key, value)]
    yield from found
    if found:
        return
    language = Language(code, additions)
    for key, items in added.get("commands", {}).items():
        yield from (("commands", key, *fault) for fault in _verbs(language, key, items))
    for key, templates in added.get("templates", {}).items():
        yield from (("templates", key, *fault) for each in templates for fault in _line(key, each))


def _entry(key: str, value: object) -> Faults:
    if key == "stemmer":
        yield from _stemmer(str(value))
    for item in value if isinstance(value, list) else ():
        if math.prod(word.count("|") + 1 for word in item.split()) > MOST_WORDINGS:
            yield f"`{item}` stands for more than {MOST_WORDINGS:,} phrases.", "Use fewer `|`."
        elif GAP in item and (key not in _WITH_GAPS or _lacks_end(item)):
            entries = listed([f"`{each}`" for each in _WITH_GAPS])
            yield f"`{item}` cannot have `{GAP}` there.", f"It comes before a word, in {entries}."
        elif KINDS.get(key) in (Table, WordTable, Rules) or key in _OTHER_TABLES:
            yield from _pair(key, item)
        elif "=" in item:
            yield f"`{key}` is a plain list, but `{item}` has `=`.", "Give only the words."


def _lacks_end(item: str) -> bool:
    ends = (each.rpartition(GAP)[2] for each in wordings(item.partition("=")[0]))
    return not all(any(map(str.isalnum, end)) for end in ends)


def _stemmer(name: str) -> Faults:
    if name and not (
        re.fullmatch("[a-z_]+", name) and find_spec(f"snowballstemmer.{name}_stemmer")
    ):
        import snowballstemmer

        known = snowballstemmer.algorithms()
        every = f'Write "" for none, or one of {", ".join(known)}.'
        yield f"There is no stemmer `{name}`.", did_you_mean(name, known, every)


def _pair(key: str, item: str) -> Faults:
    left, sign, right = (part.strip() for part in item.partition("="))
    lefts = [each for each, _ in pairs([item])]
    if not (sign and lefts and (right or key in _MAY_BE_BLANK)):
        usual = (each for code in (DEFAULT, "de", "es") for each in Pack(code).entry(key))
        yield f"`{item}` needs words on both sides of `=`.", f'Write it as in "{next(usual)}".'
    elif key in _ONE_WORD and any(" " in each for each in lefts):
        hint = "Put it under `idioms`." if key == "forms" else "Give each word an item of its own."
        yield f"`{key}` takes one word before `=`, and `{left}` is several.", hint
    elif key == "conjugations" and any(each.count(" ") != 1 for each in lefts):
        yield f"`{left}` is not a verb and one of its forms.", 'Write it as in "ser eres = second".'
    elif key == "endings" and not all("'" in each for each in lefts):
        yield f"`{left}` has no apostrophe.", "Put whole words under `contractions`."
    elif key in _RANGES:
        least, most = _RANGES[key]
        if not re.fullmatch("-?[0-9]{1,18}", right) or not least <= int(right) <= most:
            yield (
                f"`{right}` will not do in `{key}`.",
                f"Give a whole number from {least} to {most}.",
            )
    elif key in _LEFT_SIDES:
        yield from _among(left, _LEFT_SIDES[key])
    elif key == "referring":
        yield from (fault for each in right.split() for fault in _among(each, _GENDERS))
    elif key in _CHOICES:
        yield from _among(right, _CHOICES[key])


def _among(word: str, known: Collection[str]) -> Faults:
    if word not in known:
        every = f"Use one of {', '.join(f'`{each}`' for each in sorted(known))}."
        yield f"`{word}` means nothing here.", did_you_mean(word, known, every)


def _verbs(language: Language, key: str, items: list[str]) -> Faults:
    """Whether the commands lead anywhere, which depends on the whole pack."""
    if key in ("forms", "game"):
        known = FORMS.keys() if key == "forms" else {v for _, v in pairs(Pack(DEFAULT).entry(key))}
        for meaning in sorted(set(getattr(language, key).values())):
            yield from _among(meaning, known)
    elif key == "narrated":
        yield from (fault for item in items for fault in _among(item, FORMS))
    elif key == "idioms":
        for verb in dict.fromkeys(verb for _, verb in pairs(items)):
            if language.lower(verb) not in language.forms:
                hint = did_you_mean(verb, language.forms, "Add it to `forms` first.")
                yield f"`{verb}` is not a command word.", hint


def _line(key: str, template: str) -> Faults:
    """The suggestion would not say what it is about, or to whom it is said."""
    usual = Pack(DEFAULT)["templates"][key]
    for blank in ("who", "what"):
        if all(f"{{{blank}}}" in each for each in usual) and template.count(f"{{{blank}") != 1:
            yield f"`{template}` needs `{{{blank}}}`, once.", f'Write it as in "{usual[0]}".'
