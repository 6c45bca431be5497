"""The command forms of speech: `ask bob about X`, `show X to bob`, `bob, X` and the rest.

Each returns None where its nouns do not fit, and the line is then taken as plain speech.
"""

import re
from collections.abc import Callable

from askttell.understanding import sentences, spelling
from askttell.understanding import vocabulary as english
from askttell.understanding.cast import People
from askttell.understanding.context import Context, Utterance
from askttell.understanding.reading import Reading
from askttell.understanding.speech import hear
from askttell.understanding.words import bare, is_possessive, normalise

Words = list[str]
"""As typed, split at spaces."""
Form = Callable[[Context, Words], Reading | None]

_LONGEST_STRANGE_NAME = 3
_QUOTED = re.compile("[\"\u201c'\u2018](.+)[\"\u201d'\u2019]")
_AFTER_LISTENER = {"ask": {"for": "ask_for", "to": "order"}, "tell": {"to": "order"}}
_LINKS = ("if", "whether", "that", "of")


def leading_person(context: Context, words: Words) -> tuple[People, Words]:
    """Whom the first words name, and the words that are left."""
    sizes = range(min(context.cast.longest, len(words)), 0, -1)
    for slips in (False, True):
        for size in sizes:
            name = " ".join(words[:size])
            if not is_possessive(name) and (people := context.people(name, slips)):
                return people, words[size:]
    return (), words


def _split_at_about(context: Context, words: Words) -> tuple[Words, Words] | None:
    for at, word in enumerate(words):
        if word.lower() in english.ABOUT:
            return words[:at], words[at + 1 :]
    for at, word in enumerate(words[: context.cast.longest]):
        if bare(word) not in context.book.written and spelling.meant(bare(word), ["about"]):
            context.guessed = True
            return words[:at], words[at + 1 :]
    return None


def _split_at_to(words: Words) -> tuple[Words, Words] | None:
    at = next((i for i in range(len(words) - 2, 0, -1) if words[i].lower() == "to"), None)
    return None if at is None else (words[:at], words[at + 1 :])


def _stranger(words: Words, verb: str) -> Reading | None:
    """A refusal, if these words look like the name of someone who is not in the story."""
    plain = normalise(" ".join(words)).split()
    is_name = len(plain) <= _LONGEST_STRANGE_NAME and english.SMALL_WORDS.isdisjoint(plain)
    if plain and (is_name or " ".join(plain) in ("him", "her", "them")):
        return Reading(verb, words=" ".join(words).strip(",.!?"), refusal="no_such_person")
    return None


def _speak(context: Context, verb: str | None, words: Words, to: People) -> Reading:
    text = " ".join(words)
    quoted = _QUOTED.fullmatch(text)
    return hear(context, Utterance(verb, quoted[1] if quoted else text, to))


def _ask_or_tell(context: Context, words: Words, verb: str) -> Reading | None:
    split = _split_at_about(context, words)
    if split and (not split[0] or (to := context.people(" ".join(split[0])))):
        return _speak(context, verb, split[1], to if split[0] else ())
    to, rest = leading_person(context, words)
    whole = normalise(" ".join(words))
    if to and rest and whole in context.book.written:
        to, rest = (), words
    if not to and words and bare(words[0]) in english.SPEAKER | {"you"} and len(words) > 1:
        return None
    if not to and split and (stranger := _stranger(split[0], verb)):
        return stranger
    if to and not rest:
        return _speak(context, "hello", [], to)
    link = rest[0].lower() if len(rest) > 1 else ""
    if link in _AFTER_LISTENER[verb]:
        return _speak(context, _AFTER_LISTENER[verb][link], rest[1:], to)
    if link in _LINKS and normalise(" ".join(rest)) not in context.book.written:
        rest = rest[1:]
    return _speak(context, verb, rest, to)


def ask(context: Context, words: Words) -> Reading | None:
    return _ask_or_tell(context, words, "ask")


def tell(context: Context, words: Words) -> Reading | None:
    return _ask_or_tell(context, words, "tell")


def _shortened(verb: str) -> Form:
    """`a mary` is short for `ask about mary`."""

    def form(context: Context, words: Words) -> Reading | None:
        if context.people(" ".join(words), slips=False):
            return _speak(context, verb, words, ())
        return _ask_or_tell(context, words, verb)

    return form


def _only_with_a_name(form: Form) -> Form:
    return lambda context, words: (
        form(context, words) if leading_person(context, words)[0] else None
    )


def talk(context: Context, words: Words) -> Reading | None:
    linked = bool(words) and words[0].lower() in ("to", "with")
    words = words[linked:]
    name, subject = _split_at_about(context, words) or (words, [])
    to = context.people(" ".join(name)) if name else ()
    if name and not to:
        return _stranger(name, "ask" if subject else "hello") if linked else None
    return _speak(context, None if subject else "hello", subject, to)


def greet(context: Context, words: Words) -> Reading | None:
    to = context.people(" ".join(words)) if words else ()
    return _stranger(words, "hello") if words and not to else _speak(context, "hello", [], to)


def say(context: Context, words: Words) -> Reading | None:
    to: People = ()
    if words and words[0].lower() == "to":
        to, rest = leading_person(context, words[1:])
        words = rest if to else words
    elif (split := _split_at_to(words)) and not _QUOTED.fullmatch(" ".join(words)):
        to = context.people(" ".join(split[1]))
        if to:
            words = split[0]
        elif _QUOTED.fullmatch(" ".join(split[0])) or sentences.greeting(" ".join(split[0])):
            return _stranger(split[1], "ask")
    return _speak(context, None, words, to) if words else None


def order(context: Context, words: Words) -> Reading | None:
    to, rest = leading_person(context, words)
    if not to or len(rest) < 2:
        return None
    return _speak(context, "order", rest[rest[0].lower() == "to" :], to)


def thank(context: Context, words: Words) -> Reading | None:
    to, rest = leading_person(context, words)
    return _speak(context, None, ["thank you", *rest], to) if to else None


def _hand_over(context: Context, words: Words, verb: str) -> Reading | None:
    if not words or bare(words[0]) in english.SPEAKER:
        return None
    split = _split_at_to(words)
    if split and (to := context.people(" ".join(split[1]))):
        return _speak(context, verb, split[0], to)
    if _can_hand_over(context, words, verb):
        return _speak(context, verb, words, ())
    to, rest = leading_person(context, words)
    if to and rest:
        return _speak(context, verb, rest, to)
    if split and _can_hand_over(context, split[0], verb):
        return _stranger(split[1], verb)
    return None


def _can_hand_over(context: Context, words: Words, verb: str) -> bool:
    def fits(id: str) -> bool:
        owners = context.story.characters
        return id in context.story.things or any(context.names(o, verb, id) for o in owners)

    text = " ".join(words)
    key = normalise(text)
    if key in english.LAST_TOPIC:
        return fits(context.scene.last_topic or "")
    return bool(context.matcher.name(text, key, fits).topics)


SPEECH_FORMS: dict[str, Form] = {
    "ask": ask,
    "tell": tell,
    "a": _shortened("ask"),
    "t": _shortened("tell"),
    "name_ask": _only_with_a_name(ask),
    "name_tell": _only_with_a_name(tell),
    "talk": talk,
    "greet": greet,
    "say": say,
    "order": order,
    "thank": thank,
    "show": lambda context, words: _hand_over(context, words, "show"),
    "give": lambda context, words: _hand_over(context, words, "give"),
}
