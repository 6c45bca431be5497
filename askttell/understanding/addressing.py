"""Takes the listener's name, and any hello, off plain speech: `hi bob, who are you?`"""

import re

from askttell.understanding import sentences
from askttell.understanding import vocabulary as english
from askttell.understanding.cast import People
from askttell.understanding.context import Context, Utterance
from askttell.understanding.words import is_possessive, normalise

_PAUSE = re.compile(r"\s*[,:;!\u3001\uff0c\uff01\u060c]+\s*|\s+[-\u2014]\s+")
_LONGEST_GREETING = 4


def called(context: Context, text: str) -> Utterance | None:
    """`Bob, ...`"""
    pause = _PAUSE.search(text)
    if not pause or text.count(" ", 0, pause.start()) >= context.cast.longest:
        return None
    name, rest = text[: pause.start()], text[pause.end() :]
    to = () if normalise(name) in english.PRONOUNS else context.people(name)
    if not to:
        return None
    return Utterance(
        None if rest else "hello", _after_hello(context, rest) or rest, to, called=True
    )


def addressed(context: Context, text: str) -> Utterance:
    """Plain speech, with whatever name it carries at either end."""
    rest = _after_hello(context, text)
    if rest and (to := _named(context, rest)):
        return Utterance("hello", "", to)
    if rest and (said := called(context, rest)):
        return said
    greets = english.HELLO.opening(normalise(text).split()) > 0
    text = rest or text
    if said := _name_after_answer(context, text):
        return said
    nameless = Utterance(None, text, after_hello=bool(rest) and greets)
    return _name_first(context, text) or _name_last(context, text) or nameless


def _named(context: Context, words: str, slips: bool = True) -> People:
    return () if normalise(words) in english.PRONOUNS else context.people(words, slips)


def _after_hello(context: Context, text: str) -> str:
    """What follows an opening hello or `well,`; nothing if the line has no such opening."""
    if normalise(text) in context.book.written or sentences.greeting(text):
        return ""
    words = text.split()
    for size in range(min(_LONGEST_GREETING, len(words) - 1), 0, -1):
        opening, rest = normalise(" ".join(words[:size])), " ".join(words[size:])
        # "Morning" and "hail" are ordinary words too, so they need a comma or a name.
        paused = not words[size - 1][-1].isalnum() or _named(context, words[size], slips=False)
        if opening in english.HELLO and (paused or opening in english.PLAIN_HELLOS):
            return rest
        if opening in english.OPENERS - english.AGREEING and words[size - 1].endswith(","):
            return rest
    return ""


def _name_first(context: Context, text: str) -> Utterance | None:
    """`bob what is your name`, where no comma helps."""
    words = text.split()
    for size in range(min(context.cast.longest, len(words) - 1), 0, -1):
        name, rest = " ".join(words[:size]), " ".join(words[size:])
        to = _present(context, _named(context, name, slips=False))
        is_name = not is_possessive(name) and normalise(name) not in english.SMALL_WORDS
        if to and is_name and _speaks_to_someone(rest):
            return Utterance(None, rest, to, called=True)
    return None


def _name_after_answer(context: Context, text: str) -> Utterance | None:
    """`no Bob, I never did`, or `goodbye Bob, and thank you`."""
    first, *rest = _PAUSE.split(text, maxsplit=1)
    answer, _, name = first.partition(" ")
    is_farewell = bool(rest) and normalise(answer) in english.BYE
    if not name or not (is_farewell or sentences.plain_answer(normalise(answer))):
        return None
    to = _present(context, _named(context, name, slips=False))
    said = (
        Utterance("bye", "", to) if is_farewell else Utterance(None, ", ".join((answer, *rest)), to)
    )
    return said if to else None


def _speaks_to_someone(text: str) -> bool:
    words = normalise(text).split()
    return bool(words) and bool(
        words[0] in english.QUESTION_WORDS
        or (words[0] in english.AUXILIARIES and words[1:2] in (["you"], ["i"]))
        or words[:2] == ["tell", "me"]
        or words[0] in ("i", "you", "please")
        or sentences.greeting(text)
    )


def _name_last(context: Context, text: str) -> Utterance | None:
    """`who are you, bob?`, or `thanks bob`."""
    words = text.split()
    for size in range(min(context.cast.longest, len(words) - 1), 0, -1):
        rest, name = " ".join(words[:-size]), " ".join(words[-size:])
        to = _named(context, name, slips=False)
        if to and sentences.greeting(rest) == "bye" and normalise(rest) not in context.book.written:
            return Utterance("bye", "", to)
        if _present(context, to) and _ends_before_name(context, rest):
            return Utterance(None, rest.rstrip(", ") + "?" * text.endswith("?"), to, called=True)
    return None


def _ends_before_name(context: Context, text: str) -> bool:
    key, book = normalise(text), context.book
    if text.endswith(","):
        return True
    whole = key in book.standard or key in book.written and " " in key or sentences.greeting(text)
    return bool(whole) and key not in english.LEAD_INS


def _present(context: Context, people: People) -> People:
    return tuple(id for id in people if id in context.scene.present())
