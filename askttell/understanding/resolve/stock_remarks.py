"""A standard topic's phrasing inside a longer line, for a line that the ranker has refused."""

from collections.abc import Iterator
from functools import lru_cache

from askttell.understanding.language import FOLLOW_UPS, NO, YES, Language
from askttell.understanding.match.phrasebook import Topics
from askttell.understanding.situation import Situation
from askttell.understanding.text import remarks, sentences
from askttell.understanding.text.remarks import Remark
from askttell.understanding.text.sentences import Mood
from askttell.understanding.text.words import Words

_NOT_REMARKS = (YES, NO, "dont_know", *FOLLOW_UPS)


def within(situation: Situation, remark: Remark, listener: str | None) -> Topics:
    """`you look tired. are you all right?`, or `you really are a fine smith`, said to the smith."""
    language = situation.language
    for clause in _clauses(situation, remark):
        if " ".join(clause) in language.before_answer:
            continue  # `I'm sorry, she has left` is no apology.
        for form in sentences.trimmings(language, clause):
            for words in (form, *_without_name(situation, form, listener)):
                for id, phrasing in _by_stems(language).get(_key(language, words), ()):
                    is_same = sentences.same_person(language, words, phrasing)
                    if is_same and (found := _in_story(situation, id)):
                        return found
    return ()


def _clauses(situation: Situation, remark: Remark) -> Iterator[Words]:
    """Those that may stand for the line: of its last question, if it asks one."""
    language = situation.language
    marked = (s for s in reversed(remark.sentences) if sentences.is_marked_as_question(s.typed))
    main = next(marked, remark.main)
    asks = main is not None and main.mood is Mood.QUESTION
    for sentence in [main] if main and asks else reversed(remark.sentences):
        yield sentence.words
        # A denial may reach into the next clause: `I don't say, you are a fool`.
        if not sentences.is_negative(language, sentence.words):
            parts = sentences.PAUSE.split(sentence.typed)
            for part in parts[-1:] if asks else parts:
                printed = remarks.in_print(language, part, situation.matcher.lexicon.words)
                yield language.words(printed)


def _without_name(situation: Situation, words: Words, listener: str | None) -> Iterator[Words]:
    for at in range(max(len(words) - situation.cast.longest, 2), len(words)):
        if listener in situation.people(" ".join(words[at:]), typos=False):
            yield words[:at]


def _key(language: Language, words: Words) -> Words:
    return language.stems(word for word in words if word not in language.intensifiers)


@lru_cache(maxsize=16)
def _by_stems(language: Language) -> dict[Words, list[tuple[str, Words]]]:
    """The standard phrasings of more than a word, each with its topic's id."""
    found: dict[Words, list[tuple[str, Words]]] = {}
    for id, texts in language.standard_topics.items():
        if id not in _NOT_REMARKS and language.has_standard_topic(id):
            for words in map(language.words, texts):
                if (key := _key(language, words))[1:]:
                    found.setdefault(key, []).append((id, words))
    return found


def _in_story(situation: Situation, id: str) -> Topics:
    """The standard topic; or else the one topic that the writer has phrased as it is phrased."""
    book, texts = situation.book, situation.language.standard_topics[id]
    keys = [key for key in map(situation.language.normalise, texts) if " " in key]
    for index in (book.standard, book.written):
        if len(found := {topic for key in keys for topic in index.get(key, ())}) == 1:
            return tuple(found)
    return ()
