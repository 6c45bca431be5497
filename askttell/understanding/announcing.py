"""Deeds as people put them in talk: `ok, I'll go to the square`, `here, have the ring`."""

from askttell.understanding import vocabulary as english
from askttell.understanding.context import Context
from askttell.understanding.deeds import DEED_FORMS
from askttell.understanding.forms import SPEECH_FORMS, Words, leading_person
from askttell.understanding.reading import Reading
from askttell.understanding.words import bare, normalise

_LONGEST_PHRASE = 5


def announced(context: Context, text: str) -> Reading | None:
    """The deed, if the line says that the speaker will do one and its noun fits."""
    if text.endswith("?") or context.askers():
        return None
    # In "Thanks. I'll go to the square", the last sentence is the one that does something.
    words = text.rstrip(".!").rpartition(". ")[2].split()
    while (rest := _after(english.OPENERS, words)) is not None:
        words = rest
    if (rest := _after(english.HANDING, words)) is not None:
        return _handed_over(context, rest)
    rest = _after(english.INTENTIONS, words)
    if not rest:
        return None
    form = DEED_FORMS.get(english.FORMS.get(bare(rest[0]), ""))
    # `I'll take the sword` may well be said to a shopkeeper.
    if form is None or (form is DEED_FORMS["take"] and context.scene.talking_to):
        return None
    for noun in (rest[1:], rest[1:-1] if bare(rest[-1]) in english.CLOSERS else None):
        reading = form(context, noun) if noun else None
        if reading and not reading.refusal and reading.how not in ("none", "pronoun"):
            return reading
    return None


def _handed_over(context: Context, words: Words) -> Reading | None:
    _, rest = leading_person(context, words)
    thing = _after(english.TAKING, rest)
    if not thing:
        return None
    reading = SPEECH_FORMS["give"](context, words[: len(words) - len(rest)] + thing)
    return reading if reading and context.scene.holds(reading.topic or "") else None


def _after(phrases: english.Phrases, words: Words) -> Words | None:
    """The typed words that follow one of the phrases; None if none opens them."""
    sizes = range(min(_LONGEST_PHRASE, len(words) - 1), 0, -1)
    size = next((size for size in sizes if normalise(" ".join(words[:size])) in phrases), None)
    return words[size:] if size else None
