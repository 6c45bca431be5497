"""Lines that look like a phrasing but do not mean it, however the ranker scores them."""

from collections.abc import Sequence
from itertools import pairwise

from askttell.understanding.language import Language
from askttell.understanding.match.phrasebook import ID, Phrasing
from askttell.understanding.text import sentences
from askttell.understanding.text.remarks import Remark
from askttell.understanding.text.sentences import Mood
from askttell.understanding.text.words import Words

_FEW_PHRASINGS = 3
_SHORT_LINE = 7


def denied(language: Language, words: Words) -> str | None:
    """The stem of what a line says is not so: `take` in `I did not take it`."""
    at = next((i for i, word in enumerate(words) if word in language.negations), None)
    if at is None:
        return None
    rest = words[at + 1 :]
    # A tag denies nothing: "it was bolted, wasn't it?", "did he open it or not?"
    is_tag = (
        at > 2 and words[at - 1] in language.auxiliaries and " ".join(rest) in language.subjects
    )
    if is_tag or (at and not rest and words[at - 1] in language.listing):
        return None
    # "Didn't you take it?" asks the same as "Did you take it?", and "no, I took it" denies nothing.
    if at == 1 and words[0] in language.auxiliaries and rest[:1] and rest[0] in language.subjects:
        return None
    if at == 0 and rest and _is_answer(language, words[0], rest[0]):
        return denied(language, rest)
    telling = (word for word in rest if not language.is_small(word))
    return language.stem(next(telling, rest[0] if rest else words[at - 1]))


def _is_answer(language: Language, no: str, then: str) -> bool:
    """Whether an opening `no` stands by itself. In `no estuve` it denies what follows."""
    if no in language.paused:
        return then in language.after_no
    if language.paused:
        return no in language.paused.values()
    return no in language.refusing and (language.is_small(then) or then in language.negations)


def contradicts(
    language: Language, words: Words, nearest: Phrasing, topic: Sequence[Phrasing]
) -> bool:
    """Whether the line denies what the topic says, or says what it denies."""
    ours, theirs = denied(language, words), denied(language, nearest.words)
    if (ours is None) == (theirs is None) or sentences.mood_of(language, words) is Mood.QUESTION:
        return False
    alike = [each for each in topic if (denied(language, each.words) is None) == (ours is None)]
    if any((ours or theirs) in each.stems for each in alike if each.source != ID):
        return False
    if theirs is None and _stands_apart(language, words, nearest):
        return False
    is_short = len(words) <= _SHORT_LINE
    if theirs is not None:
        return is_short and theirs in language.stems(words)
    said, phrased = language.content(words), nearest.content
    if nearest.is_name:
        stated = (each for each in topic if each.mood is Mood.STATEMENT)
        if ours in nearest.stems and any(ours in each.stems for each in stated):
            return True
        # "Not guilty" denies `guilty`, but "I did not see the ring" is still about the ring.
        return said == phrased and words[-len(nearest.words) - 1 :][0] in language.negations
    if nearest.mood is Mood.QUESTION:
        return False
    # With many phrasings, a topic may well be meant by a denial that the writer left out.
    is_narrow = len(topic) <= _FEW_PHRASINGS and not alike
    is_vague = not nearest.is_avowal and phrased.isdisjoint(said)
    return said <= phrased or (not is_vague and (phrased <= said) + is_short + is_narrow >= 2)


def _stands_apart(language: Language, words: Words, phrasing: Phrasing) -> bool:
    """Whether the phrasing is a clause of the line, and the denial has a verb of its own.

    It takes a pack's conjugations to tell: `no estuve en el bar, estuve en casa`.
    """
    stems, size, verbs = language.stems(words), len(phrasing.words), language.finite_forms
    starts = (at for at in range(len(words)) if stems[at : at + size] == phrasing.stems)
    if (at := next(starts, None)) is None or verbs.isdisjoint(words[at : at + size]):
        return False
    before, after = words[:at], words[at + size :]
    if sentences.is_negative(language, before):
        # In `I never said`, what is denied is the rest of the line.
        about, last = denied(language, before), before[-1]
        is_about_noun = about in language.content(before) and about not in language.verbs_by_stem
        if not is_about_noun or verbs.isdisjoint(before) or language.is_small(last):
            return False
    # A denial that comes next is the phrasing's own, unless it is a subject: `niemand war da`.
    is_own = sentences.is_negative(language, after[:1]) and verbs.isdisjoint(after[1:2])
    return not sentences.is_negative(language, after) or not (is_own or verbs.isdisjoint(after))


def changes_frame(
    language: Language, words: Words, nearest: Phrasing, topic: Sequence[Phrasing]
) -> bool:
    """Whether only small words differ, but ones that matter: `who is she`, `where are you`."""
    ours, theirs = sentences.persons(language, words), sentences.persons(language, nearest.words)
    content = language.content(words)
    if nearest.mood is Mood.STATEMENT and (
        _has_other_owner(language, words, topic) or _has_other_doer(language, words, topic)
    ):
        return True
    if content != nearest.content:
        # "What is the name of the ship" is not about you.
        adds_subject = len(nearest.content) == 1 and content > nearest.content
        return adds_subject and theirs == {"second"} and not ours and not nearest.is_name
    everyones = {person for each in topic for person in sentences.persons(language, each.words)}
    if ours and theirs and ours.isdisjoint(everyones):
        return True
    asks_the_same = language.question_words & {*words} == language.question_words & {*nearest.words}
    return not content and not (asks_the_same and ours >= theirs and len(words) > 1)


def _has_other_owner(language: Language, words: Words, topic: Sequence[Phrasing]) -> bool:
    """`I was in your camp`, where the topic only ever says `my camp`."""
    own = [word for word in language.demonstratives if language.persons.get(word) == "first"]
    others = (*language.possessives, *language.listeners_own)

    def owned(words: Words, by_speaker: bool) -> set[str]:
        return {
            language.stem(noun)
            for word, noun in pairwise(words)
            if not language.is_small(noun) and (word in own if by_speaker else word in others)
        }

    anothers = owned(words, False) - owned(words, True)
    anothers = anothers.difference(*(owned(each.words, False) for each in topic))
    return any(anothers & owned(each.words, True) for each in topic)


def _has_other_doer(language: Language, words: Words, topic: Sequence[Phrasing]) -> bool:
    """`the dog stole the cake`, where the topic only ever says that the listener did."""
    sayings = [each for each in topic if not each.is_name]
    doers = {_doer(language, each.words) if each.mood is Mood.STATEMENT else "" for each in sayings}
    if doers != {"second"} or "second" in sentences.persons(language, words):
        return False
    subject, *rest = sentences.trimmed(language, _unreported(language, words)) or ("",)
    is_named = not language.is_small(subject) and not sentences.has_finite_verb(language, [subject])
    is_named = is_named and not any(language.stem(subject) in each.stems for each in topic)
    is_other = is_named or (subject in language.subjects and _doer(language, (subject,)) == "third")
    # Without its accent, `robó` is a noun too, so it is no listed form.
    has_verb = sentences.has_finite_verb(language, rest[:2]) or any(map(language.is_verb, rest[:2]))
    return is_other and has_verb


def _doer(language: Language, words: Words) -> str:
    """The person of a statement's subject, or else of its verb."""
    shown = (w for w in words[:2] if w in language.subjects or w in language.finite_forms)
    return language.persons.get(next(shown, ""), "")


def swaps_subject(
    language: Language, words: Words, nearest: Phrasing, topic: Sequence[Phrasing]
) -> bool:
    """Whether the line is the phrasing with its key word changed: `how did your father die`."""
    ids = (each.words for each in topic if each.source == ID)
    key_words = language.content(next(ids, language.words(nearest.topic)))
    if (
        nearest.is_name
        or len(key_words) != 1
        or not all(key_words <= each.content for each in topic)
    ):
        return False
    ours = language.content(words)
    strange = ours.difference(*(each.stems for each in topic))
    return len(strange) == 1 and nearest.content - ours == key_words


def is_avowed(language: Language, remark: Remark) -> bool:
    """Whether the speaker says something of themselves, and does not just ask or talk of others."""
    for sentence in remark.sentences:
        if sentence.mood is not Mood.QUESTION:
            # In `me robaron`, the speaker only has something done to them.
            acting = (w for w in _unreported(language, sentence.words) if w not in language.clitics)
            if "first" in sentences.persons(language, acting):
                return True
            continue
        for clause in sentences.clauses(language, sentence.typed):
            opening = _unreported(language, language.words(clause))[:1]
            is_statement = sentences.mood(language, clause) is Mood.STATEMENT
            if is_statement and "first" in sentences.persons(language, opening):
                return True
    return False


def _unreported(language: Language, words: Words) -> Words:
    """Without `I was told` and the like, where what follows may be of someone else."""
    for at in range(len(words)):
        size = language.reports.opening(words[at:])
        if size and sentences.mood_of(language, words[at + size :]) is not Mood.FRAGMENT:
            return words[:at] + _unreported(language, words[at + size :])
    return words
