"""Text that a spreadsheet program turns into a number, date or time, and what it leaves of it."""

import re
import unicodedata

# Months, then weekdays, in English, German, French, Spanish, Italian, Portuguese, Dutch, Swedish.
_CALENDAR = """
january february march april may june july august september october november december
januar februar marz mrz mai juni juli oktober dezember
janvier fevrier mars avril juin juillet aout septembre octobre novembre decembre
enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
gennaio febbraio aprile maggio giugno luglio settembre ottobre dicembre
janeiro fevereiro marco maio junho julho setembro outubro novembro dezembro
januari februari maart mrt mei augustus maj augusti
monday tuesday wednesday thursday friday saturday sunday
montag dienstag mittwoch donnerstag freitag samstag sonntag
lundi mardi mercredi jeudi vendredi samedi dimanche
lunes martes miercoles jueves viernes sabado domingo
lunedi martedi mercoledi giovedi venerdi sabato domenica
maandag dinsdag woensdag donderdag vrijdag zaterdag zondag
mandag tisdag onsdag torsdag fredag lordag sondag
"""
_NAMES = frozenset(name[:end] for name in _CALENDAR.split() for end in range(3, len(name) + 1))
_BEFORE_FIGURES = _NAMES | {"kr", "chf", "午前", "午後"}
_AFTER_FIGURES = _BEFORE_FIGURES | {
    *("am", "pm", "a", "p", "m", "t", "z", "e", "de", "st", "nd", "rd", "th", "zł"),
    *"年月日時时分秒",
}
_LONGEST = 60
_WORD = re.compile(r"[^\W\d_]+")
_FIGURES = re.compile(r"[\d\s.,:/%+()−-]*")

_TIME = r"\d+:\d\d(?::\d\d)?(?:[.,]\d+)?(?:\s?[AP]\.?\s?M\.?)?"
_MONTH = r"[^\W\d_]{3,5}\.?"
_DATE = (
    r"\d{1,2}([/.-])\d{1,2}\1(?:\d\d){1,2}|\d{4}[/.-]\d\d?[/.-]\d\d?"
    rf"|\d\d?-{_MONTH}(?:-(?:\d\d){{1,2}})?|{_MONTH}(?:-\d\d|\s0\d)|\d\d\.\s{_MONTH}"
)
_CONVERTED = {
    "a time": re.compile(_TIME, re.I),
    "a date": re.compile(rf"(?:{_DATE})(?:[\sT]{_TIME})?", re.I),
    "a number": re.compile(
        r"-?(?:\d(?:[.,]\d+)?E[-+]\d\d+|[$€£][\d,]+\.00|[\d,.]+[.,]00\s?[%$€£])"
    ),
}


def would_convert(text: str) -> bool:
    """Whether it is only figures, with perhaps a currency or the words of a date or time."""
    if len(text) > _LONGEST or not any(map(str.isdecimal, text)):
        return False
    letters = unicodedata.normalize("NFKD", text.casefold().replace("r$", "$"))
    bare = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Sc"))
    words = _WORD.finditer(bare)
    known = all(word[0] in (_AFTER_FIGURES if word.start() else _BEFORE_FIGURES) for word in words)
    return known and _FIGURES.fullmatch(_WORD.sub("", bare)) is not None


def converted_to(text: str) -> str | None:
    """`a time`, `a date` or the like, for text in a form that spreadsheets save those in."""
    if text in ("TRUE", "FALSE"):
        return "a truth value"
    if not would_convert(text):
        return None
    return next((kind for kind, form in _CONVERTED.items() if form.fullmatch(text)), None)
