"""Actions as people put them in talk: `ok, I'll go to the square`, `I hand her the key`."""

import re
from collections.abc import Iterator
from enum import Enum

from askttell.understanding.entries import Phrases
from askttell.understanding.language import Language
from askttell.understanding.parse import verbs
from askttell.understanding.parse.actions import ACTION_FORMS, exit_named, is_purchase
from askttell.understanding.parse.forms import FORMS
from askttell.understanding.parse.proposal import (
    ActionProposal,
    Command,
    Proposal,
    Speech,
    Typed,
    fits,
)
from askttell.understanding.parse.speech_forms import SPEECH_FORMS, can_hand_over, leading_person
from askttell.understanding.situation import Situation
from askttell.understanding.text import sentences

_LONGEST_PHRASE = 6
_SPOKEN = re.compile(
    '["\u201c\u201e\u00ab\u00bb]([^"\u201c\u201d\u00ab\u00bb]+)["\u201c\u201d\u00ab\u00bb]'
)


class Voice(Enum):
    """How an action is put."""

    TOLD = "I take the key"
    INTENDED = "I'll take the key"
    BARE = "take the key"


def narrated(situation: Situation, text: str) -> Proposal | None:
    """The action, if a clause says that the speaker does one and its noun fits."""
    language = situation.language
    if language.action_stems.isdisjoint(language.stems(language.words(text))):
        return None
    outside = _SPOKEN.sub(".", text)
    parts = sentences.split(
        language, outside if language.bare(outside) else text.strip('"\u201c\u201d')
    )
    # In "Thanks. I'll go to the square", the last sentence is the one that does something.
    for sentence in reversed(parts):
        is_question = sentence.rstrip("*").endswith("?") or "\u00bf" in sentence
        if is_question and (situation.scene.talking_to or situation.scene.present()):
            return None
        voice = Voice.TOLD if sentence.startswith("*") else Voice.BARE
        for at, (words, joined) in enumerate(
            _clauses(situation, sentence.strip("*.!?\u00a1\u00bf "))
        ):
            openings = list(_openings(situation, words, voice if joined or not at else Voice.BARE))
            for voice, rest in openings:
                # In "He came in and read the note", the second verb is his too.
                is_anothers = voice is Voice.BARE and joined and words is rest
                is_anothers = is_anothers and not _shows_speaker(language, words)
                if not is_anothers and (found := _action(situation, rest, voice)):
                    # "Where is Ida? I'd like to greet her" only gives a reason for asking.
                    is_hello = isinstance(found, Speech) and found.verb == "hello"
                    asks = any(map(sentences.is_marked_as_question, parts))
                    return None if is_hello and asks else found
            voice = openings[0][0]
    return None


def spoken_part(situation: Situation, text: str) -> str:
    """What is in quotation marks, where narration stands round it; or else the whole line."""
    outside, spoken = _SPOKEN.sub(" ", text), _SPOKEN.findall(text)
    words = situation.language.words(outside)
    is_sentence = any(each.rstrip()[-1:] in ".,?!" for each in spoken)
    return " ".join(spoken) if is_sentence and (not words or "?" not in outside) else text


def _clauses(situation: Situation, sentence: str) -> Iterator[tuple[Typed, bool]]:
    """The words from each place where a clause may start, and whether it may share a subject."""
    language, words = situation.language, sentence.split()
    plain = [language.chat.get(word, word) for word in map(language.bare, words)]
    for at in range(len(plain)):
        is_joined = at > 1 and plain[at - 1] in language.joiners
        if at == 0 or is_joined or sentences.PAUSE.search(f" {words[at - 1]} "):
            yield words[at:], is_joined
        elif _opens_own_clause(language, plain, at):
            yield words[at:], False


def _opens_own_clause(language: Language, plain: list[str], at: int) -> bool:
    """`ok I'll go`, or with no subject, `espera aquí voy al mercado`."""
    word, before = plain[at], plain[at - 1]
    if language.narrating.may_open(language.normalise(word)) and (
        before in language.openers or before in language.before_name
    ):
        return True
    if not language.is_free_order or language.persons.get(word) != "first":
        return False
    has_verb = not language.forms.keys().isdisjoint(plain[at : at + 2])
    return has_verb and (before in language.openers or before in language.rooms)


def _shows_speaker(language: Language, words: Typed) -> bool:
    """Whether the verb is one that only the speaker can be doing: `examino`, `le doy`."""
    plain = (verbs.plain(language, word) for word in words)
    verb = next((word for word in plain if word not in language.clitics), "")
    return verb in language.verb_forms and language.persons.get(verb) == "first"


def _openings(situation: Situation, words: Typed, voice: Voice) -> Iterator[tuple[Voice, Typed]]:
    """Each way to take `well, I think I'll` off the front of a clause."""
    language = situation.language
    while language.bare(words[0]) not in language.forms and (
        rest := next(_after(situation, language.openers, words), None)
        or next(_after(situation, language.asides, words), None)
        or next(_after(situation, language.weak_answers, words), None)
        or (words[1:] if language.bare(words[0]) in language.fillers else None)
    ):
        words = rest
    for rest in _after(situation, language.intentions, words):
        opening = language.normalise(" ".join(words[: -len(rest)]))
        yield Voice.TOLD if opening in language.narrating else Voice.INTENDED, rest
    yield voice, words


def _action(situation: Situation, words: Typed, voice: Voice) -> Proposal | None:
    language, scene = situation.language, situation.scene
    for rest in _after(situation, language.handing, words):
        if handed := _handed_over(situation, rest):
            return handed
    while words[1:] and _is_adverb(situation, language.bare(words[0])):
        words = words[1:]
    lean = language.words(" ".join(verbs.without_softeners(language, words)))
    lean = language.words(" ".join(language.chat.get(word, word) for word in lean[:1])) + lean[1:]
    key = " ".join(sentences.trimmed(language, lean))
    if " " in key and language.game.get(key) in ("look", "inventory"):
        return Command(language.game[key])
    if key[2:] and voice is Voice.BARE and not situation.askers():
        way = exit_named(situation, key) if key in language.directions else None
        if way in scene.exits() and key not in language.trailing:
            return Command("go", way or "")
    for headed in _headings(language, words):
        name = _form_of(situation, headed.verb, voice)
        if name not in ACTION_FORMS and name not in language.narrated:
            continue
        # A verb that comes last has all of the clause for its own.
        nouns = [headed.rest] if headed.is_last else _nouns(situation, headed.rest)
        proposals = (FORMS[name](situation, noun) for noun in nouns)
        if found := next(
            (each for each in proposals if _is_definite(situation, each, voice)), None
        ):
            return None if _is_talk(situation, found, name, voice) else found
    return None


def _headings(language: Language, words: Typed) -> Iterator[verbs.Headed]:
    yield from verbs.headings(language, words)
    # An action's last word may be only its clause's: `den Brief lesen, bevor ...`
    end = next((at for at, word in enumerate(words[:-1], 1) if word.endswith(",")), 0)
    for headed in verbs.headings(language, words[:end]) if end and language.separable else ():
        if headed.is_idiom and language.forms.get(headed.verb) in ACTION_FORMS:
            yield headed


def _is_adverb(situation: Situation, word: str) -> bool:
    language = situation.language
    is_adverb = word.endswith(language.adverb_endings) or word in language.spare_words
    return is_adverb and word not in language.forms


def _form_of(situation: Situation, verb: str, voice: Voice) -> str:
    """`going` and `*takes*` count as `go` and `take`, but `took` only tells of the past."""
    language = situation.language
    if verb in language.forms:
        return language.forms[verb]
    is_present = verb.endswith(language.progressive_endings) or (
        voice is Voice.TOLD and verb.endswith(language.present_endings)
    )
    return language.forms_by_stem.get(language.stem(verb), "") if is_present else ""


def _is_talk(situation: Situation, proposal: Proposal, form: str, voice: Voice) -> bool:
    """`I'll take the sword` may well be said to its seller, and `I'll give you it` is an offer."""
    scene, story = situation.scene, situation.story
    if isinstance(proposal, ActionProposal) and proposal.verb == "examine":
        # "I'm looking for Ruby" asks after her.
        target = proposal.match.topics[0]
        if target in story.characters and not scene.is_here(target) and scene.present():
            return True
    # `ich nehme das Seil` is both `I take the rope` and `I'll take the rope`.
    if (
        voice is Voice.TOLD
        and situation.language.is_free_order
        and is_purchase(situation, proposal)
    ):
        return True
    if voice is Voice.TOLD:
        return (
            form == "visit" and isinstance(proposal, ActionProposal) and proposal.verb == "examine"
        )
    if isinstance(proposal, Speech):
        is_offer = proposal.verb == "give" and bool(scene.talking_to or situation.askers())
        return is_offer or (proposal.verb == "hello" and bool(situation.askers()))
    if (
        isinstance(proposal, ActionProposal)
        and proposal.verb in ("take", "drop")
        and scene.talking_to
    ):
        thing = proposal.match.topics[0]
        return story.positions.get(thing) not in story.places or not scene.is_here(thing)
    return False


def _nouns(situation: Situation, words: Typed) -> Iterator[Typed]:
    """The words, then ever fewer: `the key down on the table` ends as `the key`."""
    language = situation.language
    if words[1:] and language.bare(words[0]) in language.listener & language.subjects:
        words = words[1:]
    yield words
    for at in range(len(words) - 1, 0, -1):
        word = verbs.plain(language, words[at])
        ends = word in language.trailing or word in language.closers or word in language.manners
        if ends or words[at - 1].endswith(","):
            yield words[:at]


def _is_definite(situation: Situation, proposal: Proposal | None, voice: Voice) -> bool:
    if isinstance(proposal, Speech):
        if proposal.verb in ("show", "give"):
            return can_hand_over(situation, proposal.words, proposal.verb)
        return bool(proposal.to)
    if isinstance(proposal, ActionProposal) and voice is not Voice.TOLD:
        is_vague = situation.language.normalise(proposal.words) in situation.language.referring
        return fits(proposal) and not is_vague
    if isinstance(proposal, Command) and proposal.verb == "go":
        return bool(situation.story.places)
    return fits(proposal)


def _handed_over(situation: Situation, words: Typed) -> Proposal | None:
    """`here Bob, have the ring`."""
    _, rest = leading_person(situation, words)
    thing = next(_after(situation, situation.language.taking, rest), None)
    if not thing or not situation.matcher.name(" ".join(thing), situation.scene.holds).topics:
        return None
    return SPEECH_FORMS["give"](situation, words[: len(words) - len(rest)] + thing)


def _after(situation: Situation, phrases: Phrases, words: Typed) -> Iterator[Typed]:
    """The typed words that follow each phrase that opens them, the longest phrase first."""
    language = situation.language
    plain = [language.chat.get(word.lower(), word) for word in words[:_LONGEST_PHRASE]]
    if plain and phrases.may_open(language.normalise(plain[0] + " x")):
        for size in range(min(_LONGEST_PHRASE, len(words) - 1), 0, -1):
            if language.normalise(" ".join(plain[:size])) in phrases:
                yield words[size:]
