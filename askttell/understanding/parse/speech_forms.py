"""The command forms of speech: `ask bob about X`, `show X to bob`, `say X` and the rest."""

import re

from askttell.understanding.match.cast import People
from askttell.understanding.parse import pronouns
from askttell.understanding.parse.proposal import Command, Form, Proposal, Speech, Typed
from askttell.understanding.situation import Situation
from askttell.understanding.text import remarks, spelling
from askttell.understanding.text.words import bare

_LONGEST_STRANGE_NAME = 3
_QUOTED = re.compile("[\"\u201c'\u2018](.+)[\"\u201d'\u2019]")


def leading_person(situation: Situation, words: Typed) -> tuple[People, Typed]:
    """Whom the first words name, and the words that are left."""
    sizes = range(min(situation.cast.longest, len(words)), 0, -1)
    for typos in (False, True):
        for size in sizes:
            name = " ".join(words[:size])
            is_owner = situation.language.is_possessive(name)
            if not is_owner and (people := situation.people(name, typos)):
                return people, words[size:]
    return (), words


def _split_at_about(situation: Situation, words: Typed) -> tuple[Typed, Typed] | None:
    language = situation.language
    for at, word in enumerate(words):
        if word.lower() in language.about:
            return words[:at], words[at + 1 :]
    for at, word in enumerate(map(bare, words[: situation.cast.longest * situation.typos])):
        if word not in situation.book.written and spelling.meant(
            language, word, [language.pack.entry("about")[0]]
        ):
            return words[:at], words[at + 1 :]
    return None


def _split_at_to(situation: Situation, words: Typed) -> tuple[Typed, Typed] | None:
    places = range(len(words) - 2, 0, -1)
    at = next((i for i in places if words[i].lower() in situation.language.to), None)
    return None if at is None else (words[:at], words[at + 1 :])


def _stranger(situation: Situation, words: Typed, verb: str) -> Command | None:
    """A refusal, if these words look like the name of someone who is not in the story."""
    language = situation.language
    plain = language.words(" ".join(words))
    key = " ".join(plain)
    is_name = len(plain) <= _LONGEST_STRANGE_NAME and language.small_words.isdisjoint(plain)
    if plain and (is_name or (key in language.pronouns and key not in language.last_topic)):
        return Command(verb, " ".join(words).strip(",.!?"), "no_such_person")
    return None


def _speech(verb: str | None, words: Typed, to: People) -> Speech:
    text = " ".join(words)
    quoted = _QUOTED.fullmatch(text)
    return Speech(verb, quoted[1] if quoted else text, to)


def _is_phrasing(situation: Situation, words: Typed) -> bool:
    return situation.language.normalise(" ".join(words)) in situation.book.written


def _ask_or_tell(situation: Situation, words: Typed, verb: str) -> Proposal | None:
    language = situation.language
    split = _split_at_about(situation, words)
    if split and (not split[0] or (to := situation.people(" ".join(split[0])))):
        return _speech(verb, split[1], to if split[0] else ())
    to, rest = leading_person(situation, words)
    if to and rest and _is_phrasing(situation, words):
        to, rest = (), words
    first = bare(words[0]) if words[1:] else ""
    if not to and (first in language.speaker or first in language.listener & language.subjects):
        return None
    if not to and split and (stranger := _stranger(situation, split[0], verb)):
        return stranger
    if to and not rest:
        return Speech("hello", "", to)
    link = rest[0].lower() if len(rest) > 1 else ""
    if other := (language.after_asking if verb == "ask" else language.after_telling).get(link):
        return _speech(other, rest[1:], to)
    if link in language.reporting and not _is_phrasing(situation, rest):
        rest = rest[1:]
    return _speech(verb, rest, to)


def _in_full(verb: str) -> Form:
    return lambda situation, words: _ask_or_tell(situation, words, verb)


def _shortened(verb: str) -> Form:
    """`a mary` is short for `ask about mary`."""

    def form(situation: Situation, words: Typed) -> Proposal | None:
        if situation.people(" ".join(words), typos=False):
            return _speech(verb, words, ())
        return _ask_or_tell(situation, words, verb)

    return form


def _only_with_a_name(verb: str) -> Form:
    return lambda situation, words: (
        _ask_or_tell(situation, words, verb) if leading_person(situation, words)[0] else None
    )


def _talk(situation: Situation, words: Typed) -> Proposal | None:
    linked = bool(words) and words[0].lower() in situation.language.with_whom
    words = words[linked:]
    name, subject = _split_at_about(situation, words) or (words, [])
    to = situation.people(" ".join(name)) if name else ()
    if name and not to:
        return _stranger(situation, name, "ask" if subject else "hello") if linked else None
    return _speech(None if subject else "hello", subject, to)


def _greet(situation: Situation, words: Typed) -> Proposal | None:
    to = situation.people(" ".join(words)) if words else ()
    return _stranger(situation, words, "hello") if words and not to else Speech("hello", "", to)


def _approach(situation: Situation, words: Typed) -> Proposal | None:
    """`turn to Bob`, and `approach Bob`, if he is here."""
    linked = bool(words) and words[0].lower() in situation.language.to
    to = situation.people(" ".join(words[linked:])) if words[linked:] else ()
    return Speech("hello", "", to) if to and situation.scene.is_here(to[0]) else None


def _say(situation: Situation, words: Typed) -> Proposal | None:
    language = situation.language
    to: People = ()
    if words and words[0].lower() in language.to:
        to, rest = leading_person(situation, words[1:])
        words = rest if to else words
    elif (split := _split_at_to(situation, words)) and not _QUOTED.fullmatch(" ".join(words)):
        said = " ".join(split[0])
        if to := situation.people(" ".join(split[1])):
            words = split[0]
        elif _QUOTED.fullmatch(said) or remarks.only_greeting(language, language.words(said)):
            return _stranger(situation, split[1], "ask")
    return _speech(None, words, to) if words else None


def _order(situation: Situation, words: Typed) -> Proposal | None:
    to, rest = leading_person(situation, words)
    if not to or len(rest) < 2:
        return None
    return _speech("order", rest[rest[0].lower() in situation.language.to :], to)


def _thank(situation: Situation, words: Typed) -> Proposal | None:
    to, rest = leading_person(situation, words)
    return _speech(None, [*situation.language.templates["thank"], *rest], to) if to else None


def _handing_over(verb: str) -> Form:
    def form(situation: Situation, words: Typed) -> Proposal | None:
        if not words or bare(words[0]) in situation.language.speaker:
            return None
        split = _split_at_to(situation, words)
        if split and (to := situation.people(" ".join(split[1]))):
            return _speech(verb, split[0], to)
        to, rest = leading_person(situation, words)
        is_pronoun = bare(words[0]) in situation.language.pronouns
        if not (is_pronoun and to and rest) and can_hand_over(situation, " ".join(words), verb):
            return _speech(verb, words, ())
        if to and rest:
            return _speech(verb, rest, to)
        if split and can_hand_over(situation, " ".join(split[0]), verb):
            return _stranger(situation, split[1], verb)
        return None

    return form


def can_hand_over(situation: Situation, text: str, verb: str) -> bool:
    story = situation.story

    def fits(id: str) -> bool:
        return id in story.things or any(situation.names(o, verb, id) for o in story.characters)

    words = situation.language.words(text)
    if " ".join(words) in situation.language.last_topic:
        return fits(situation.scene.last_topic or "")
    named = situation.matcher.name(text, fits).topics
    return bool(named or pronouns.as_owner(situation, words, None, False, fits))


SPEECH_FORMS: dict[str, Form] = {
    "ask": _in_full("ask"),
    "tell": _in_full("tell"),
    "short_ask": _shortened("ask"),
    "short_tell": _shortened("tell"),
    "name_ask": _only_with_a_name("ask"),
    "name_tell": _only_with_a_name("tell"),
    "talk": _talk,
    "greet": _greet,
    "approach": _approach,
    "turn": _approach,
    "say": _say,
    "say_to": _say,
    "request": _handing_over("ask_for"),
    "order": _order,
    "thank": _thank,
    "show": _handing_over("show"),
    "give": _handing_over("give"),
}
