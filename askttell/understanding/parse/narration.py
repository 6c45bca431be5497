"""Actions as people put them in talk: `ok, I'll go to the square`, `I hand her the key`."""

import re
from collections.abc import Iterator

from askttell.understanding.language import Phrases
from askttell.understanding.parse.actions import ACTION_FORMS
from askttell.understanding.parse.forms import FORMS
from askttell.understanding.parse.proposal import Action, Proposal, Speech, Typed, fits
from askttell.understanding.parse.speech_forms import SPEECH_FORMS, can_hand_over, leading_person
from askttell.understanding.situation import Situation
from askttell.understanding.text import sentences
from askttell.understanding.text.words import bare

_LONGEST_PHRASE = 5
_NARRATED_SPEECH = ("show", "give", "talk", "greet", "approach", "turn")
_SPOKEN = re.compile('["\u201c]([^"\u201c\u201d]+)["\u201d]')


def narrated(situation: Situation, text: str) -> Proposal | None:
    """The action, if a clause says that the speaker does one and its noun fits."""
    language = situation.language
    # In "Thanks. I'll go to the square", the last sentence is the one that does something.
    for sentence in reversed(sentences.split(language, _SPOKEN.sub(".", text))):
        if sentence.rstrip("*").endswith("?"):
            continue
        is_marked = sentence.startswith("*")
        clauses = sentences.PAUSE.split(sentence.strip("*.! "))
        for at in range(len(clauses)):
            words = " ".join(clauses[at:]).split()
            if found := _in_clause(situation, words, is_marked):
                return found
    return None


def spoken_part(situation: Situation, text: str) -> str:
    """What is in quotation marks, where narration stands round it; or else the whole line."""
    outside, spoken = _SPOKEN.sub(" ", text), _SPOKEN.findall(text)
    words = situation.language.words(outside)
    is_sentence = any(each.rstrip()[-1:] in ".,?!" for each in spoken)
    return " ".join(spoken) if is_sentence and (not words or "?" not in outside) else text


def _in_clause(situation: Situation, words: Typed, is_marked: bool) -> Proposal | None:
    language = situation.language
    opened = False
    while (rest := _after(situation, language.openers, words)) is not None and bare(
        words[0]
    ) not in language.forms:
        words, opened = rest, True
    if (rest := _after(situation, language.handing, words)) is not None:
        return _handed_over(situation, rest)
    rest = _after(situation, language.intentions, words)
    is_told = is_marked or (
        rest is not None and language.normalise(" ".join(words[: -len(rest)])) in language.narrating
    )
    if rest is None and not (is_marked or opened):
        return None
    words = rest or words
    while (
        words[1:]
        and bare(words[0]).endswith(language.adverb_endings)
        and bare(words[0]) not in language.forms
    ):
        words = words[1:]
    verb = bare(words[0]) if words else ""
    name = language.forms.get(verb) or (
        language.forms.get(language.stem(verb), "") if is_marked else ""
    )
    if name not in ACTION_FORMS and name not in _NARRATED_SPEECH:
        return None
    # `I'll take the sword` may well be said to a shopkeeper, and `I'll give you it` is an offer.
    is_bargain = name in ("take", "give") and situation.scene.talking_to and not is_told
    if is_bargain or (situation.askers() and not is_told and name not in ("go", "walk", "show")):
        return None
    proposals = (FORMS[name](situation, noun) for noun in _nouns(situation, words[1:]))
    return next((each for each in proposals if _is_definite(situation, each, is_told)), None)


def _nouns(situation: Situation, words: Typed) -> Iterator[Typed]:
    """The words, then ever fewer: `the key down on the table` ends as `the key`."""
    language = situation.language
    if words[1:] and bare(words[0]) in language.listener & language.subjects:
        words = words[1:]
    yield words
    for at in range(len(words) - 1, 0, -1):
        word = bare(words[at])
        if word in language.trailing or word in language.closers or word in language.manners:
            yield words[:at]


def _is_definite(situation: Situation, proposal: Proposal | None, is_told: bool) -> bool:
    if isinstance(proposal, Speech):
        return proposal.verb not in ("show", "give") or can_hand_over(
            situation, proposal.words, proposal.verb
        )
    if isinstance(proposal, Action) and not is_told:
        return (
            fits(proposal)
            and situation.language.normalise(proposal.words) not in situation.language.last_topic
        )
    return fits(proposal)


def _handed_over(situation: Situation, words: Typed) -> Proposal | None:
    """`here Bob, have the ring`."""
    _, rest = leading_person(situation, words)
    thing = _after(situation, situation.language.taking, rest)
    if not thing or not situation.matcher.name(" ".join(thing), situation.scene.holds).topics:
        return None
    return SPEECH_FORMS["give"](situation, words[: len(words) - len(rest)] + thing)


def _after(situation: Situation, phrases: Phrases, words: Typed) -> Typed | None:
    """The typed words that follow one of the phrases; None if none opens them."""
    language = situation.language
    plain = [language.chat.get(word.lower(), word) for word in words[:_LONGEST_PHRASE]]
    if not plain or not phrases.may_open(language.normalise(plain[0] + " x")):
        return None
    sizes = range(min(_LONGEST_PHRASE, len(words) - 1), 0, -1)
    size = next(
        (size for size in sizes if language.normalise(" ".join(plain[:size])) in phrases), None
    )
    return words[size:] if size else None
