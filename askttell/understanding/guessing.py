"""The last stage of matching: a line that is no phrasing, but is like one or names one."""

from collections.abc import Container
from itertools import pairwise

from askttell.understanding import doubts, sentences
from askttell.understanding import vocabulary as english
from askttell.understanding.lexicon import Lexicon, Words
from askttell.understanding.match import Among, Match
from askttell.understanding.phrasebook import Phrasing, Topics, spelt_id, topics_of
from askttell.understanding.similarity import Ranked, Ranker, Sentence, Space, Tuning
from askttell.understanding.stems import content, stems
from askttell.understanding.words import is_possessive, normalise
from askttell.understanding.wordspace import WordSpace

_NEAR_TIE = 0.2
_TRUE_TIE, _MENTION_TIE = 0.005, 0.05
_LISTING = frozenset(("and", "or"))
_ALSO_SUGGESTED, _MOST_SUGGESTED = 0.1, 3
_WITH_MENTION = 0.8
"""The share of the usual confidence that will do for a line that holds the topic's id."""
_WITHOUT_SHARED_WORD = 1.1
_IF_STANDARD = 1.15
"""A standard topic has so many phrasings that one of them is often fairly near by chance."""


class Guesser:
    def __init__(self, lexicon: Lexicon, semantic: Space | None, people: Container[str]) -> None:
        self._people = people
        self._lexicon = lexicon
        self._by_words = Ranker(WordSpace(lexicon), lexicon.id_places)
        self._by_meaning = Ranker(semantic, lexicon.id_places) if semantic else self._by_words

    def guess(self, variants: list[Sentence], among: Among | None) -> Match:
        line = variants[0]
        # The model knows English only, and finds all other scripts alike.
        is_latin = 2 * sum(word.isascii() for word in line.words) > len(line.words)
        ranker = self._by_meaning if is_latin else self._by_words
        ranked = [each for each in ranker.rank(line) if among is None or among(each.topic)]
        possible = [each for each in ranked if not self._contradicted(line.words, each)]
        mentions = [p for p in self._mentions(variants) if among is None or among(p.topic)]
        match = self._decide(line.words, possible, mentions, ranker.tuning)
        return match._replace(candidates=tuple((each.topic, each.score) for each in ranked))

    def _decide(
        self, words: Words, ranked: list[Ranked], mentions: list[Phrasing], tuning: Tuning
    ) -> Match:
        """A sentence that is clearly meant beats a topic that is merely named."""
        keywords = topics_of(each for each in mentions if self._is_keyword(each))
        subjects = self._main_subjects(words, keywords, ranked)
        by_mention = Match(subjects, "mention", guessed=True) if keywords else None
        subject, named = _subject(words), {each.topic for each in mentions}
        sure = [each for each in ranked if self._is_sure(subject, each, named, tuning)]
        if not sure or sure[0] is not ranked[0]:
            return by_mention or _suggestion(subject, ranked, tuning)
        best, close = sure[0], _within(_NEAR_TIE, sure)
        if best.topic in keywords:
            if by_mention and self._lexicon.phrasings[best.nearest] in mentions:
                return by_mention
        elif by_mention and self._yields_to_mention(words, best, mentions):
            return by_mention
        elif self._swaps_subject(subject, best, tuning):
            return by_mention or Match(close, "similar", guessed=True, doubtful=True)
        tied = _within(_TRUE_TIE, sure)
        return Match(tied, "similar", guessed=True, runners_up=close[len(tied) :])

    def _main_subjects(self, words: Words, named: Topics, ranked: list[Ranked]) -> Topics:
        """`did Mary take the ring` is about the ring. Only a list, or a dead heat, is a tie."""
        if len(named) < 2 or not _LISTING.isdisjoint(words):
            return named
        named = tuple(topic for topic in named if topic not in self._people) or named
        rivals = [each for each in ranked if each.topic in named]
        is_fragment = sentences.mood_of(words) == sentences.FRAGMENT
        return named if is_fragment or not rivals else _within(_MENTION_TIE, rivals)

    def _is_sure(self, subject: Words, ranked: Ranked, named: set[str], tuning: Tuning) -> bool:
        needed = tuning.accept * (_WITH_MENTION if ranked.topic in named else 1)
        ours, nearest = content(subject), self._lexicon.phrasings[ranked.nearest]
        if ours and ours.isdisjoint(self._stems_of(ranked.topic)):
            # `father` is as close to `mother` as `blade` is to `sword`.
            is_remark = (
                nearest.source == "standard" and sentences.mood_of(subject) == sentences.STATEMENT
            )
            if len(ours) == 1 and (len(subject) <= 2 or is_remark or not tuning.knows_meanings):
                return False
            needed *= _WITHOUT_SHARED_WORD
        elif not ours and content(nearest.words):
            needed = (1 + needed) / 2
        return ranked.confidence >= needed * (_IF_STANDARD if nearest.source == "standard" else 1)

    def _yields_to_mention(self, words: Words, ranked: Ranked, mentions: list[Phrasing]) -> bool:
        """`how old is the mine` asks about the mine, but `sorry about the mine` is an apology."""
        if self._lexicon.phrasings[ranked.nearest].source != "standard":
            return False
        known = self._stems_of(ranked.topic)
        adds_subject = any(not content(each.words) <= known for each in mentions)
        return adds_subject and sentences.mood_of(words) in (sentences.QUESTION, sentences.ORDER)

    def _stems_of(self, topic: str) -> set[str]:
        phrasings = self._lexicon.phrasings_of(topic)
        return {each for phrasing in phrasings for each in stems(phrasing.words)}

    def _contradicted(self, words: Words, ranked: Ranked) -> bool:
        nearest = self._lexicon.phrasings[ranked.nearest]
        phrasings = self._lexicon.phrasings_of(ranked.topic)
        tests = (doubts.contradicts, doubts.changes_frame)
        return any(test(words, nearest, phrasings) for test in tests)

    def _swaps_subject(self, subject: Words, ranked: Ranked, tuning: Tuning) -> bool:
        nearest = self._lexicon.phrasings[ranked.nearest]
        phrasings = self._lexicon.phrasings_of(ranked.topic)
        key_words = content(normalise(spelt_id(ranked.topic)).split())
        if len(phrasings) > doubts.FEW_PHRASINGS:
            # Among many phrasings, a word is the key only if none of them does without it.
            if len(key_words) > 1 or not all(key_words <= content(p.words) for p in phrasings):
                return False
        elif not tuning.knows_meanings:
            key_words |= content(nearest.words)
        return doubts.swaps_subject(subject, nearest, phrasings, key_words)

    def _mentions(self, variants: list[Sentence]) -> list[Phrasing]:
        """The phrasings that stand whole in the line, but for those inside longer ones."""
        found: dict[Phrasing, None] = {}
        for line in variants:
            plain, reached = stems(line.words), 0
            for start in range(len(plain)):
                furthest = min(len(plain), start + self._lexicon.longest)
                for end in range(furthest, max(start, reached), -1):
                    here = self._lexicon.by_stems.get(plain[start:end], ())
                    if named := [each for each in here if self._can_be_mentioned(line, each)]:
                        found.update(dict.fromkeys(named))
                        reached = end
                        break
        return list(found)

    def _can_be_mentioned(self, line: Sentence, phrasing: Phrasing) -> bool:
        words = phrasing.words
        if phrasing.source == "standard" and len(words) == 1:
            return False
        if not content(words) and len(words) <= 2:
            # `his will` names a will, and `will you come` does not.
            before = (a for a, b in pairwise(line.text.split()) if (b,) == words)
            return any(word in english.DETERMINERS or is_possessive(word) for word in before)
        beside = self._lexicon.phrasings_of(phrasing.topic) if phrasing.is_name else [phrasing]
        return not doubts.contradicts(line.words, phrasing, beside)

    def _is_keyword(self, phrasing: Phrasing) -> bool:
        """Whether naming it is enough. In a topic made of sentences, a one-word id is not."""
        if phrasing.source == "standard":
            return not phrasing.is_name
        if phrasing.source == "writer" or len(phrasing.words) > 1:
            return True
        return self._lexicon.is_keyword(phrasing.topic)


def _suggestion(subject: Words, ranked: list[Ranked], tuning: Tuning) -> Match:
    """A lone word that is close in meaning is worth asking about."""
    near = [each for each in ranked if each.likeness >= tuning.suggest]
    if len(content(subject)) != 1 or not near:
        return Match()
    least = max(each.likeness for each in near) - _ALSO_SUGGESTED
    options = tuple(each.topic for each in near if each.likeness >= least)
    return Match(options[:_MOST_SUGGESTED], "meaning", guessed=True, doubtful=True)


def _subject(words: Words) -> Words:
    return tuple(min(sentences.subjects(" ".join(words)), key=len).split())


def _within(margin: float, ranked: list[Ranked]) -> Topics:
    return tuple(each.topic for each in ranked if ranked[0].score - each.score <= margin)
