"""Takes the listener's name, and any hello, off plain speech: `hi bob, who are you?`"""

import re
from dataclasses import replace

from askttell.understanding.match.cast import People
from askttell.understanding.parse.proposal import Speech
from askttell.understanding.situation import Situation
from askttell.understanding.text import remarks, sentences

_PAUSE = re.compile(r"\s*[,:;!\u3001\uff0c\uff01\u060c]+\s*|\s+[-\u2014]\s+")
_CLAUSE = re.compile(r"[^,;:!?.\u2014]+")
_LONGEST_GREETING = 4


def called(situation: Situation, text: str) -> Speech | None:
    """`Bob, ...`"""
    pause = _PAUSE.search(text)
    if not pause or text.count(" ", 0, pause.start()) >= situation.cast.longest:
        return None
    name, rest = text[: pause.start()], text[pause.end() :]
    first, _, others = name.partition(" ")
    is_hailed = others and situation.language.bare(first) in situation.language.hailing
    if not (to := _named(situation, others if is_hailed else name)):
        return None
    words = _after_hello(situation, rest) or rest
    return Speech(None if rest else "hello", words, to, called=True, after_hello=words != rest)


def addressed(situation: Situation, text: str) -> Speech:
    """Plain speech, with whatever name it carries."""
    language = situation.language
    rest = _after_hello(situation, text)
    if rest and (to := _named(situation, rest)):
        return Speech("hello", "", to)
    greets = bool(rest) and language.hello.opening(language.words(text)) > 0
    said = called(situation, rest) if rest else None
    text = rest or text
    if not said and situation.cast.is_in(language.words(text)):
        said = _name_between(situation, text) or _name_opens_sentence(situation, text)
        said = said or _name_last(situation, text)
    said = said or Speech(None, text)
    return Speech(said.verb, said.words, said.to, said.called, greets or said.after_hello)


def _named(situation: Situation, words: str, typos: bool = True) -> People:
    is_pronoun = situation.language.normalise(words) in situation.language.pronouns
    return () if is_pronoun else situation.people(words, typos)


def _named_here(situation: Situation, words: str) -> People:
    if situation.cast.is_owner(words):
        return ()
    return tuple(filter(situation.scene.is_here, _named(situation, words, typos=False)))


def _greeting(situation: Situation, text: str) -> str | None:
    return remarks.only_greeting(situation.language, situation.language.words(text))


def _after_hello(situation: Situation, text: str) -> str:
    """What follows an opening hello or `well,`; nothing if the line has no such opening."""
    language = situation.language
    if language.normalise(text) in situation.book.written or _greeting(situation, text):
        return ""
    words = text.split()
    for size in range(min(_LONGEST_GREETING, len(words) - 1), 0, -1):
        opening, rest = language.normalise(" ".join(words[:size])), " ".join(words[size:])
        if opening in language.hello:
            # "Morning" and "hail" are ordinary words too, so they need a comma or a name.
            paused = not words[size - 1][-1].isalnum() or _named(situation, words[size], False)
            if paused or opening in language.plain_hellos:
                return rest
        if (
            opening in language.openers
            and opening not in language.agreeing
            and words[size - 1].endswith(",")
        ):
            return rest
    return ""


def _name_between(situation: Situation, text: str) -> Speech | None:
    """A name that is a clause by itself, or that ends a set remark: `no Bob, I never did`."""
    language = situation.language
    # The stop in `Dr. Hale` ends no clause.
    unstopped = re.sub(
        r"(\w+)\.",
        lambda m: (
            f"{m[1]} " if m[1].istitle() and sentences.is_abbreviated(language, m[1]) else m[0]
        ),
        text,
    )
    clauses = list(_CLAUSE.finditer(unstopped))
    # Of two names, the later has the last word: "Thanks, Bob. Mary, where were you?"
    for clause in reversed(clauses) if clauses[1:] else ():
        words = clause[0].split()
        for size in range(min(situation.cast.longest, len(words)), 0, -1):
            before, name = " ".join(words[:-size]), " ".join(words[-size:])
            # "Bob? Who is he?" only echoes the name.
            is_echo = (
                not before
                and text[clause.end() :].startswith("?")
                and text[: clause.start()].rstrip()[-1:] != ","
            )
            if is_echo or not (to := _named_here(situation, name)):
                continue
            key = language.normalise(before)
            if not key or key in language.openers or _is_set_remark(situation, before):
                start, end = text[: clause.start()], text[clause.end() :]
                opens_sentence = not before and start.rstrip().endswith((".", "!", "?"))
                end = f" {end.lstrip(',;: ')}" if opens_sentence else end
                kept = f"{start} {before}{end}" if before else start.rstrip(", ") + end
                return Speech(None, kept.strip(" ,;:").lstrip(".! "), to, called=True)
    return None


def _is_set_remark(situation: Situation, text: str) -> bool:
    language = situation.language
    words = language.words(remarks.in_print(language, text, ()))
    key = " ".join(words)
    lists = (situation.book.standard, language.set_remarks, language.handing)
    is_known = any(key in each for each in lists) or _greeting(situation, text)
    return bool(is_known or remarks.plain_answer(language, words)) and key not in language.lead_ins


def _name_opens_sentence(situation: Situation, text: str) -> Speech | None:
    parts = sentences.split(situation.language, text)
    for at in reversed(range(len(parts))):
        if said := _name_first(situation, parts[at]):
            return replace(said, words=" ".join((*parts[:at], said.words, *parts[at + 1 :])))
    return None


def _name_first(situation: Situation, text: str) -> Speech | None:
    """`so bob what is your name`, where no comma helps."""
    language, typed = situation.language, text.split()
    opener = language.openers.opening([language.lower(word) for word in typed[:-2]])
    for words in (typed, typed[opener:]) if opener else (typed,):
        for size in range(min(situation.cast.longest, len(words) - 1), 0, -1):
            name, rest = " ".join(words[:size]), " ".join(words[size:])
            key = language.normalise(name)
            is_name = key not in language.small_words and _named_here(situation, name)
            if is_name and _speaks_to_someone(situation, rest, key in language.not_calling):
                return Speech(None, rest, _named_here(situation, name), called=True)
    return None


def _speaks_to_someone(situation: Situation, text: str, may_be_verb: bool) -> bool:
    language = situation.language
    words = language.words(remarks.in_print(language, text, ()))
    if not words:
        return False
    has_subject = [word in language.subjects or word in language.titles.values() for word in words]
    is_inverted = words[0] in language.auxiliaries and any(has_subject[1:2])
    # "Bob did it" is about Bob.
    asks = language.question_words.opening(words) or (
        is_inverted and words[1] not in language.last_topic and words[1] not in language.pronouns
    )
    asks = asks or (words[0] in language.finite_forms and words[0] in language.persons)
    is_plain = words[0] in language.politeness or language.lead_ins.opening(words) > 1
    is_plain = is_plain or (words[0] in language.subjects and bool(words[1:]))
    return bool(asks or _greeting(situation, text) or (is_plain and not may_be_verb))


def _name_last(situation: Situation, text: str) -> Speech | None:
    """`who are you, bob?`, or `thanks bob`."""
    words = text.split()
    for size in range(min(situation.cast.longest, len(words) - 1), 0, -1):
        rest, name = " ".join(words[:-size]), " ".join(words[-size:])
        if not (to := _named(situation, name, typos=False)):
            continue
        is_written = situation.language.normalise(rest) in situation.book.written
        if _greeting(situation, rest) == "bye" and not is_written:
            return Speech("bye", "", to)
        if _named_here(situation, name) and _ends_before_name(situation, rest):
            return Speech(None, rest.rstrip(", ") + "?" * text.endswith("?"), to, called=True)
    return None


def _ends_before_name(situation: Situation, text: str) -> bool:
    language = situation.language
    if text.endswith(",") or _is_set_remark(situation, text):
        return True
    words = language.words(remarks.in_print(language, text, ()))
    key = " ".join(words)
    if (
        not words
        or key in language.lead_ins
        or sentences.trimmed(language, words)[-2:-1] in [(each,) for each in language.auxiliaries]
        and len(words) == 2
    ):
        return False
    return (key in situation.book.written and len(words) > 1) or (
        len(words) > 2 and words[-1] in language.before_name
    )
