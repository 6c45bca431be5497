"""Lines that look like a phrasing but do not mean it."""

from collections.abc import Sequence

from askttell.understanding import sentences
from askttell.understanding import vocabulary as english
from askttell.understanding.lexicon import Words
from askttell.understanding.phrasebook import Phrasing
from askttell.understanding.stems import content, is_small, stem, stems

FEW_PHRASINGS = 3
_SHORT_LINE = 7


def denied(words: Words) -> str | None:
    """The stem of what a line says is not so: `take` in `I did not take it`."""
    at = next((i for i, word in enumerate(words) if word in english.NEGATIONS), None)
    # "Didn't you take it?" asks the same as "Did you take it?", and "no, I took it" denies nothing.
    if at is None or (
        at == 1
        and words[0] in english.AUXILIARIES
        and words[2:3] != ()
        and words[2] in english.SUBJECTS
    ):
        return None
    rest = words[at + 1 :]
    if (
        at == 0
        and words[0] == "no"
        and rest
        and (is_small(rest[0]) or rest[0] in english.NEGATIONS)
    ):
        return denied(rest)
    return stem(
        next((word for word in rest if not is_small(word)), rest[0] if rest else words[at - 1])
    )


def contradicts(words: Words, nearest: Phrasing, all_of_topic: Sequence[Phrasing]) -> bool:
    """Whether the line denies what the topic says, or says what it denies."""
    ours, theirs = denied(words), denied(nearest.words)
    if (ours is None) == (theirs is None) or sentences.mood_of(words) == sentences.QUESTION:
        return False
    alike = [each for each in all_of_topic if (denied(each.words) is None) == (ours is None)]
    if any((ours or theirs) in stems(each.words) for each in alike if each.source != "id"):
        return False
    is_short = len(words) <= _SHORT_LINE
    if theirs is not None:
        return is_short and theirs in stems(words)
    said, phrased = content(words), content(nearest.words)
    if nearest.is_name:
        if ours in stems(nearest.words) and any(_states(each, ours) for each in all_of_topic):
            return True
        # "Not guilty" denies `guilty`, but "I did not see the ring" is still about the ring.
        return said == phrased and words[-len(nearest.words) - 1 :][0] in english.NEGATIONS
    if sentences.mood(nearest.text, " ".join(nearest.words)) == sentences.QUESTION:
        return False
    # With many phrasings, a topic may well be meant by a denial that the writer left out.
    is_narrow = len(all_of_topic) <= FEW_PHRASINGS and not alike
    return said <= phrased or (phrased <= said) + is_short + is_narrow >= 2


def _states(phrasing: Phrasing, verb: str | None) -> bool:
    """Whether the phrasing says that something is so, as `I love you` does of `love`."""
    is_statement = sentences.mood_of(phrasing.words) == sentences.STATEMENT
    return is_statement and verb in stems(phrasing.words)


def changes_frame(words: Words, nearest: Phrasing, all_of_topic: Sequence[Phrasing]) -> bool:
    """Whether only small words differ, but ones that matter: `who is she`, `where are you`."""
    ours, theirs = _persons(words), _persons(nearest.words)
    if content(words) != content(nearest.words):
        # "What is the name of the ship" is not about you.
        adds_subject = len(content(nearest.words)) == 1 and content(words) > content(nearest.words)
        return adds_subject and theirs == {"second"} and not ours
    if ours and theirs and all(ours.isdisjoint(_persons(each.words)) for each in all_of_topic):
        return True
    asks_the_same = english.QUESTION_WORDS & {*words} == english.QUESTION_WORDS & {*nearest.words}
    return not content(words) and not (asks_the_same and ours >= theirs and len(words) > 1)


def _persons(words: Words) -> set[str]:
    return {english.PERSONS[word] for word in words if word in english.PERSONS}


def swaps_subject(
    words: Words, nearest: Phrasing, all_of_topic: Sequence[Phrasing], key_words: frozenset[str]
) -> bool:
    """Whether the line is the phrasing with its key word changed: `how did your father die`."""
    ours, theirs = content(words), content(nearest.words)
    known = {each for phrasing in all_of_topic for each in stems(phrasing.words)}
    strange, missing = ours - known, theirs - ours
    return len(strange) == len(missing) == 1 and missing <= key_words
