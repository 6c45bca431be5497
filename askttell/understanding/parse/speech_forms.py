"""The command forms of speech: `ask bob about X`, `show X to bob`, `say X` and the rest."""

import re
from dataclasses import replace

from askttell.understanding.entries import Table
from askttell.understanding.match.cast import People
from askttell.understanding.parse import pronouns
from askttell.understanding.parse.proposal import Command, Form, Proposal, Speech, Typed
from askttell.understanding.parse.verbs import after_softeners, plain, without_softeners
from askttell.understanding.situation import Situation
from askttell.understanding.text import remarks, spelling

_LONGEST_STRANGE_NAME = 3
_QUOTED = re.compile("[\"\u201c\u201e\u00ab\u00bb'\u2018](.+)[\"\u201c\u201d\u00ab\u00bb'\u2019]")


def leading_person(situation: Situation, words: Typed) -> tuple[People, Typed]:
    """Whom the first words name, and the words that are left."""
    named = _unmarked(situation, words)
    # `el` is `he`, but not in `el hacha`.
    least = 2 if named[1:] and named[0].lower() in situation.language.articles else 1
    sizes = range(min(situation.cast.longest, len(named)), least - 1, -1)
    for typos in (False, True):
        for size in sizes:
            name = " ".join(named[:size])
            if not situation.cast.is_owner(name) and (people := situation.people(name, typos)):
                return people, after_softeners(situation.language, named[size:])
    return (), words


def _unmarked(situation: Situation, words: Typed) -> Typed:
    """Without the word that marks a person as the object: `a`, in `a Bob`."""
    is_marked = words[1:] and situation.language.word(words[0]) in situation.language.personal
    return words[1:] if is_marked else words


def _people(situation: Situation, words: Typed) -> People:
    """Whom the words name, all of them."""
    if not words:
        return ()
    language, named = situation.language, _unmarked(situation, words)
    return situation.people(" ".join(without_softeners(language, named) or named))


def _split_at_about(situation: Situation, words: Typed) -> tuple[Typed, Typed] | None:
    language = situation.language
    lower = [language.word(word) for word in words]
    for at in range(len(words)):
        size = language.about.opening(lower[at:])
        # It may be part of `por qué`, of `por favor` or of a name.
        is_other = size and (
            language.question_words.opening(lower[at:]) > size
            or language.softeners.opening([*map(language.bare, words[at:])]) > size
            or (at and _is_inside_name(situation, words, at))
        )
        if size and not is_other:
            return words[:at], words[at + size :]
    usual = language.pack.entry("about")[:1]
    for at, word in enumerate(
        map(language.bare, words[: situation.cast.longest * situation.typos])
    ):
        if word not in situation.book.written and spelling.meant(language, word, usual):
            return words[:at], words[at + 1 :]
    return None


def _is_inside_name(situation: Situation, words: Typed, at: int) -> bool:
    ends = range(at + 2, min(len(words), at + situation.cast.longest) + 1)
    names = (" ".join(_unmarked(situation, words[:end])) for end in ends)
    return any(situation.language.normalise(name) in situation.cast.by_name for name in names)


def _linked(situation: Situation, links: Table, words: Typed) -> tuple[str, Typed]:
    """The verb that the first words call for, as `for` calls for `ask_for`, and the rest."""
    for size in (2, 1):
        link = " ".join(map(situation.language.word, words[:size]))
        if words[size:] and link in links:
            return links[link], words[size:]
    return "", words


def _unreported(situation: Situation, words: Typed) -> Typed:
    """Without the `that` or `whether` that brings them in."""
    language = situation.language
    is_reported = words[1:] and language.word(words[0]) in language.reporting
    # With its accent, `qué` asks.
    is_reported = is_reported and (
        words[0].isascii() or not language.question_words.opening([language.word(words[0])])
    )
    return words[1:] if is_reported and not _is_phrasing(situation, words) else words


def _split_at_to(situation: Situation, words: Typed) -> tuple[Typed, Typed] | None:
    places = range(len(words) - 2, 0, -1)
    at = next(
        (i for i in places if situation.language.word(words[i]) in situation.language.to), None
    )
    return None if at is None else (words[:at], words[at + 1 :])


def _stranger(situation: Situation, words: Typed, verb: str) -> Command | None:
    """A refusal, if these words look like the name of someone who is not in the story."""
    language = situation.language
    words = _unmarked(situation, words)
    said = language.words(" ".join(words))
    key = " ".join(said)
    is_name = len(said) <= _LONGEST_STRANGE_NAME and language.small_words.isdisjoint(said)
    if said and (is_name or (key in language.pronouns and key not in language.last_topic)):
        return Command(verb, " ".join(words).strip(",.!?"), "no_such_person")
    return None


def _speech(verb: str | None, words: Typed, to: People) -> Speech:
    text = " ".join(words)
    quoted = _QUOTED.fullmatch(text)
    return Speech(verb, quoted[1] if quoted else text, to)


def _is_speaker(situation: Situation, word: str) -> bool:
    """Without its accent, `mí` is also `my`."""
    language, word = situation.language, plain(situation.language, word)
    return word in language.speaker and word not in language.determiners


def _is_phrasing(situation: Situation, words: Typed) -> bool:
    return situation.language.normalise(" ".join(words)) in situation.book.written


def _ask_or_tell(situation: Situation, words: Typed, verb: str) -> Proposal | None:
    language = situation.language
    split = _split_at_about(situation, words)
    if split and not split[0]:
        return _speech(verb, *_with_person_last(situation, split[1]))
    if split and (to := _people(situation, split[0])):
        return _speech(verb, split[1], to)
    to, rest = leading_person(situation, words)
    if to and rest and _is_phrasing(situation, words):
        to, rest = (), words
    first = plain(situation.language, words[0]) if words[1:] else ""
    if not to and (_is_speaker(situation, first) or first in language.listener & language.subjects):
        return None
    if not to and split and (stranger := _stranger(situation, split[0], verb)):
        return stranger
    if to and not rest:
        return Speech("hello", "", to)
    links = language.after_asking if verb == "ask" else language.after_telling
    other, rest = _linked(situation, links, rest)
    if other:
        return _speech(other, rest, to)
    said = _unreported(situation, rest)
    return _speech(verb, _as_put(situation, said, to, said != rest) if verb == "ask" else said, to)


def _as_put(situation: Situation, words: Typed, to: People, is_question: bool) -> Typed:
    """A reported question as it would be put to its listener: `wo sie war` as `wo du war`."""
    language = situation.language
    lower = [language.word(word) for word in words]
    at = language.question_words.opening(lower)
    if not (to and (at or is_question) and words[at:] and lower[at] in language.reported_as):
        return words
    is_listener = situation.cast.fits(to[0], lower[at]) and not _is_phrasing(situation, words)
    return (
        [*words[:at], language.reported_as[lower[at]], *words[at + 1 :]] if is_listener else words
    )


def _with_person_last(situation: Situation, words: Typed) -> tuple[Typed, People]:
    """`la espada a Bob`, where a word marks the person."""
    split = _split_at_to(situation, words) if situation.language.personal else None
    to = _people(situation, split[1]) if split and not _is_phrasing(situation, words) else ()
    return (split[0], to) if split and to else (words, ())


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
    linked = bool(words) and situation.language.word(words[0]) in situation.language.with_whom
    words = words[linked:]
    name, subject = _split_at_about(situation, words) or (words, [])
    to = _people(situation, name)
    if name and not to:
        return _stranger(situation, name, "ask" if subject else "hello") if linked else None
    return _speech(None if subject else "hello", subject, to)


def _greet(situation: Situation, words: Typed) -> Proposal | None:
    to = _people(situation, words)
    return _stranger(situation, words, "hello") if words and not to else Speech("hello", "", to)


def _approach(situation: Situation, words: Typed) -> Proposal | None:
    """`turn to Bob`, and `approach Bob`, if he is here."""
    linked = bool(words) and situation.language.word(words[0]) in situation.language.to
    to = situation.people(" ".join(words[linked:])) if words[linked:] else ()
    return Speech("hello", "", to) if to and situation.scene.is_here(to[0]) else None


def _say(situation: Situation, words: Typed) -> Proposal | None:
    language = situation.language
    to: People = ()
    if words and situation.language.word(words[0]) in language.to:
        to, rest = leading_person(situation, words[1:])
        words = rest if to else words
    elif (split := _split_at_to(situation, words)) and not _QUOTED.fullmatch(" ".join(words)):
        said = " ".join(split[0])
        if to := situation.people(" ".join(split[1])):
            words = split[0]
        elif _QUOTED.fullmatch(said) or remarks.only_greeting(language, language.words(said)):
            return _stranger(situation, split[1], "ask")
    return _speech(None, words, to) if words else None


def _say_to(situation: Situation, words: Typed) -> Proposal | None:
    """A verb that is both `say` and `tell`: `sag Bob, dass ...`, `dile que ...`."""
    to, rest = leading_person(situation, words)
    if not to or not rest or _is_phrasing(situation, words):
        return _say(situation, _unreported(situation, words))
    other, rest = _linked(situation, situation.language.after_telling, rest)
    if other:
        return _speech(other, rest, to)
    if (split := _split_at_about(situation, rest)) and not split[0]:
        return _speech("tell", split[1], to)
    return replace(_speech(None, _unreported(situation, rest), to), called=True)


def _request(situation: Situation, words: Typed) -> Proposal | None:
    """`bitte Bob um das Seil`, `pide la cuerda a Bob`, or `pide a Bob que abra`."""
    to, rest = leading_person(situation, words)
    verb, wanted = _linked(situation, situation.language.after_asking, rest)
    if verb:
        return _speech(verb, wanted, to)
    bidden = _unreported(situation, rest)
    if to and rest and (bidden != rest or words[-len(rest) - 1].endswith(",")):
        return replace(_speech(None, bidden, to), called=True)
    return _handing_over("ask_for")(situation, words)


def _order(situation: Situation, words: Typed) -> Proposal | None:
    to, rest = leading_person(situation, words)
    if not to or len(rest) < 2:
        return None
    rest = rest[situation.language.word(rest[0]) in situation.language.to :]
    return _speech(
        "order", _unreported(situation, rest) if situation.language.personal else rest, to
    )


def _thank(situation: Situation, words: Typed) -> Proposal | None:
    to, rest = leading_person(situation, words)
    return _speech(None, [*situation.language.templates["thank"][:1], *rest], to) if to else None


def _handing_over(verb: str) -> Form:
    def form(situation: Situation, words: Typed) -> Proposal | None:
        language = situation.language
        if not words or _is_speaker(situation, words[0]):
            return None
        if _is_denied(situation, words):
            return None
        split = _split_at_to(situation, words)
        if split and (to := situation.people(" ".join(split[1]))):
            return _speech(verb, _as_thing(situation, split[0]), to)
        for at in range(1, len(words)) if language.name_last else ():
            handed = _as_thing(situation, words[:at])
            to = situation.people(" ".join(words[at:]))
            if to and can_hand_over(situation, " ".join(handed), verb):
                return _speech(verb, handed, to)
        to, rest = leading_person(situation, words)
        is_pronoun = plain(language, words[0]) in language.pronouns
        handed = _as_thing(situation, words)
        if not (is_pronoun and to and rest) and can_hand_over(situation, " ".join(handed), verb):
            return _speech(verb, handed, ())
        if to and rest:
            return _speech(verb, _as_thing(situation, rest), to)
        if split and can_hand_over(situation, " ".join(split[0]), verb):
            return _stranger(situation, split[1], verb)
        return None

    return form


def _is_denied(situation: Situation, words: Typed) -> bool:
    """`gib Ida das Seil nicht`, but not a thing that has a denial in its name."""
    language, clause = situation.language, " ".join(words).partition(",")[0].split()
    denials = (at for at, word in enumerate(clause) if language.bare(word) in language.negations)
    if (at := next(denials, None)) is None:
        return False
    names = (clause[start:end] for start in range(at + 1) for end in range(at + 1, len(clause) + 1))
    return not any(name[1:] and _is_phrasing(situation, name) for name in names)


def _as_thing(situation: Situation, words: Typed) -> Typed:
    """What is handed over is a thing, though its pronoun could be a person's."""
    key = situation.language.normalise(" ".join(words))
    id = pronouns.thing(situation, key, bool)
    return situation.story.topics[id].spelt.split() if id else words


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
    "say_to": _say_to,
    "request": _request,
    "order": _order,
    "thank": _thank,
    "show": _handing_over("show"),
    "give": _handing_over("give"),
}
