"""Compares a line with the story and the talk so far, and shortlists the topics to weigh."""

import math
from collections.abc import Collection, Mapping
from itertools import islice, pairwise
from typing import NamedTuple

from askttell.story.model import Story
from askttell.understanding.match.cast import Cast
from askttell.understanding.match.lexicon import Lexicon
from askttell.understanding.match.match import Among
from askttell.understanding.match.phrasebook import STANDARD, Phrasing
from askttell.understanding.match.vectors import UNIT
from askttell.understanding.rank.context import ContextReader
from askttell.understanding.rank.replies import Holders, ReplyIndex
from askttell.understanding.rank.space import NOWHERE, Profile, Space, TopicProfile, Weights
from askttell.understanding.reading import Scene
from askttell.understanding.text import sentences
from askttell.understanding.text.remarks import Remark
from askttell.understanding.text.sentences import Mood
from askttell.understanding.text.words import Words

_BY_WORDS, _BY_CONTEXT, _MOST_AWAITED = 7, 4, 5
_MARGIN = 0.42
"""A topic whose rough score is further than this behind the best is not weighed."""
_LONGEST_LINE = 60
_COMMON = 400
"""A stem that more topics than this hold is of no use in finding a few."""


class Query(NamedTuple):
    """A line to be ranked, and all that bears on it."""

    remark: Remark
    scene: Scene
    listener: str | None
    awaited: Collection[str]
    among: Among
    further: Mapping[str, tuple[str, ...]]
    """For a topic, the examples that follow the reply that has just been given, and its
    phrasings with the line's values in their slots."""


class Comparison:
    """One line against the whole story: all that does not depend on a candidate."""

    def __init__(self, story: Story, query: Query) -> None:
        self.story, self.query = story, query
        self.space = space = story.derived(Space)
        self.language = language = space.language
        lexicon, remark = story.derived(Lexicon), query.remark
        self.words = lexicon.repaired(remark.said or remark.words)[0][:_LONGEST_LINE]
        changes = dict(zip(remark.said or remark.words, self.words, strict=False))
        typed = " ".join(each.text for each in remark.sentences).split() or remark.words
        self.text = " ".join(changes.get(word, word) for word in typed)
        """Nearly as typed, for a sentence model."""
        self.words = lexicon.parted(self.words)
        variants = lexicon.variants(self.words)
        self.whole = line = Profile(space, variants[0])
        self.main = line
        if remark.main and remark.sentences[1:]:
            main = lexicon.repaired(remark.main.words)[0][:_LONGEST_LINE]
            self.main = Profile(space, lexicon.parted(main))
        self.mood = remark.main.mood if remark.main else Mood.FRAGMENT
        self.subject = sentences.subject(language, variants[0])
        self.telling = {s: line.content[s] for s in sorted(language.content(self.subject))}
        self.total = sum(self.telling.values()) or 1.0
        self.near = {stem: space.near(stem) for stem in line.content}
        self.reached = self._reach(variants[1:])
        self.mentions: dict[str, list[Phrasing]] = {}
        for words in variants:
            for _, each in lexicon.mentions(language.stems(words)):
                if self._can_be_mentioned(each):
                    self.mentions.setdefault(each.topic, []).append(each)
        self.context = story.derived(ContextReader).read(query.scene.recent)
        index = story.derived(ReplyIndex)
        self.replies, self.all_replies = index.of(query.listener), index.of(None)
        self.like_replies = self.replies.likeness(line.vector)
        self._products = space.shelf.products(line.vector) if space.shelf else ()
        just_said = query.scene.just_said(query.listener) if query.listener else None
        last = story.rules.get(just_said or "")
        self.revealed = {t for each in last.action.walk() for t in each.reveals} if last else set()
        self.written_after = self.replies.written_after(last)
        self.in_replies = self._spread(self.replies.holding)
        self.in_any_replies = self._spread(self.all_replies.holding)
        self.referred = self._referred_to()
        self.echoed = self._echoed_sentence()

    def _spread(self, holders: Holders) -> dict[str, Weights]:
        """For each topic, the telling words that it holds. One that many hold counts for less."""
        found: dict[str, Weights] = {}
        for stem, weight in self.telling.items():
            topics = holders.get(stem, {})
            for topic in topics if len(topics) <= _COMMON else ():
                found.setdefault(topic, {})[stem] = weight / math.sqrt(len(topics))
        return found

    def _reach(self, variants: list[Words]) -> Weights:
        """How nearly the line says each of the story's stems."""
        reached: Weights = {}
        for near in self.near.values():
            reached.update([(s, like) for s, like in near.items() if like > reached.get(s, 0)])
        reached.update((stem, 1.0) for each in variants for stem in self.language.stems(each))
        return reached

    def _can_be_mentioned(self, phrasing: Phrasing) -> bool:
        if phrasing.content or phrasing.words[2:]:
            return phrasing.source != STANDARD or bool(phrasing.words[1:])
        return not phrasing.words[1:] and self._is_noun(phrasing.words[0], phrasing.topic)

    def _is_noun(self, word: str, topic: str) -> bool:
        """`his will` and `where is Will` name something, and `will you come` does not."""
        language = self.language
        for sentence in self.query.remark.sentences:
            typed = sentence.typed.split()
            for at, (before, each) in enumerate(pairwise(map(language.bare, typed)), 1):
                is_name = topic in self.story.characters and not typed[at + 1 :]
                is_name = (is_name and before not in language.subjects) or typed[at].istitle()
                if each == word and (is_name or before in language.determiners):
                    return True
        return False

    def _referred_to(self) -> dict[str, float]:
        """The characters that the line's pronouns could stand for, by their salience."""
        language, query = self.language, self.query
        found = {query.listener: 1.0} if query.listener and "second" in self.whole.persons else {}
        pronouns = [word for word in self.words if language.persons.get(word) == "third"]
        others = [id for id in self.story.characters if id != query.listener] if pronouns else []
        for pronoun in pronouns:
            for id in self.story.derived(Cast).going_by(pronoun, others):
                found[id] = max(self.context.salience(id), 0.3 * query.scene.is_here(id))
        return found

    def _echoed_sentence(self) -> tuple[float, frozenset[str], Collection[str]]:
        """How much of the line is in one sentence of the last reply, with its stems and topics."""
        shares = ((self.share(each.stems), at) for at, each in enumerate(self.context.sentences))
        share, at = max(shares, default=(0.0, None))
        if at is None:
            return 0.0, frozenset(), ()
        return share, self.context.sentences[at].stems, self.context.sentences[at].named

    def share(self, stems: Collection[str]) -> float:
        total = 0.0
        for stem in self.telling:
            if stem in stems:
                total += self.telling[stem]
        return total / self.total

    def shortlist(self) -> list[str]:
        """The topics that are worth weighing: those like the line, then those in the air."""
        space, context, query = self.space, self.context, self.query
        places = space.places if self._products else {}
        likest = map(max, map(self._products.__getitem__, places.values()))
        rough = {topic: product / UNIT for topic, product in zip(places, likest, strict=True)}
        for topic, like in self.like_replies.items():
            rough[topic] = rough.get(topic, 0) + 0.5 * like
        for stem, weight in self.telling.items():
            holders = space.topics_with.get(stem, {})
            for topic in holders if len(holders) <= _COMMON or not places else ():
                rough[topic] = rough.get(topic, 0) + 0.5 * weight / self.total
        in_air = {topic: context.salience(topic) for topic in (*context.named, *context.raised)}
        in_air.update(dict.fromkeys(sorted(self.revealed), 1.0))
        for stem, salience in context.said.items():
            holders, weight = space.topics_with.get(stem, {}), 0.3 * salience * space.weight(stem)
            for topic in holders if len(holders) <= _COMMON else ():
                in_air[topic] = in_air.get(topic, 0) + weight
        found: list[str] = []

        def take(count: int, scores: Mapping[str, float], margin: float = math.inf) -> None:
            ordered = sorted(scores, key=scores.__getitem__, reverse=True)
            allowed = [*islice((t for t in ordered if t in space.places and query.among(t)), count)]
            near = (t for t in allowed if scores[t] >= scores[allowed[0]] - margin)
            found.extend([topic for topic in near if topic not in found])

        take(_BY_WORDS, rough or dict.fromkeys(space.places, 0.0), _MARGIN)
        take(
            _BY_CONTEXT,
            {t: min(s, 1) + 2 * rough.get(t, 0) for t, s in in_air.items()},
            2 * _MARGIN,
        )
        take(_MOST_AWAITED, {topic: rough.get(topic, 0) for topic in sorted(query.awaited)})
        last = [topic for topic, salience in context.raised.items() if salience == 1]
        take(_BY_WORDS, dict.fromkeys([*last, *self.mentions], 0.0))
        take(_BY_WORDS, {topic: rough.get(topic, 0) for topic in query.further})
        return found

    def nearest_example(self, topic: str) -> float:
        """How like the line the likest of a topic's phrasings is."""
        return max(self.cosines(topic, self.space.topic(topic, self.query.further.get(topic, ()))))

    def covered(self, topic: TopicProfile) -> Weights:
        """How nearly the topic's phrasings say each telling word of the line."""
        found = dict.fromkeys(self.telling, 0.0)
        for stem in found:
            for each, like in self.near[stem].items():
                if each in topic.holders:
                    found[stem] = like
                    break
        return found

    def cosines(self, id: str, topic: TopicProfile) -> list[float]:
        """Of the line with each of a topic's phrasings."""
        known = [each / UNIT for each in self._products[self.space.places.get(id, NOWHERE)]]
        return known + [self.whole.vector.cosine(p.vector) for p in topic.profiles[len(known) :]]
