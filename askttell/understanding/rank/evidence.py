"""The features that the ranker weighs, for each topic that a line might mean.

Changing one means fitting the weights again: see `scripts/fit_ranker.py`.
"""

import heapq
import math
from collections.abc import Collection, Mapping
from typing import NamedTuple

from askttell.story.model import Story
from askttell.understanding.match.cast import Cast
from askttell.understanding.match.lexicon import Lexicon
from askttell.understanding.match.match import Among
from askttell.understanding.match.phrasebook import EXAMPLE, STANDARD, Phrasing
from askttell.understanding.rank.context import ContextReader
from askttell.understanding.rank.replies import ReplyIndex
from askttell.understanding.rank.space import Profile, Space, TopicProfile, Weights, product
from askttell.understanding.reading import Scene
from askttell.understanding.text import sentences
from askttell.understanding.text.remarks import Remark
from askttell.understanding.text.sentences import Mood
from askttell.understanding.text.words import Words

Features = dict[str, float]
"""Each name starts with its kind: `wording.`, `names.`, `form.`, `reply.`, `context.` or `line.`."""

_BY_WORDS, _BY_CONTEXT, _MOST_AWAITED = 8, 3, 5
_LONGEST_LINE = 60
_COMMON = 400
"""A stem that more topics than this hold is of no use in finding a few."""
_RIVALRY = (
    "wording.nearest",
    "wording.centre",
    "wording.terms",
    "wording.line_covered",
    "wording.phrasing_covered",
    "context.phrasing_covered",
    "reply.likeness",
    "reply.line_covered",
)
"""These are also given as a lead over the best rival."""


class Query(NamedTuple):
    """A line to be ranked, and all that bears on it."""

    remark: Remark
    scene: Scene
    listener: str | None
    awaited: Collection[str]
    among: Among
    further: Mapping[str, tuple[str, ...]]
    """For a topic, the examples that follow the reply that has just been given."""


class Candidate(NamedTuple):
    topic: str
    features: Features
    profile: TopicProfile
    nearest: Phrasing
    mentions: list[Phrasing]
    """Its phrasings that stand whole in the line."""


class Evidence:
    """One line against the story."""

    def __init__(self, story: Story, query: Query) -> None:
        self._story, self._query = story, query
        self._space = space = story.derived(Space)
        self._language = language = space.language
        lexicon, remark = story.derived(Lexicon), query.remark
        self.words = lexicon.repaired(remark.said or remark.words)[0][:_LONGEST_LINE]
        changes = dict(zip(remark.said or remark.words, self.words, strict=False))
        typed = " ".join(each.text for each in remark.sentences).split() or remark.words
        self.text = " ".join(changes.get(word, word) for word in typed)
        """Nearly as typed, for a sentence model."""
        variants = lexicon.variants(self.words)
        self._line = line = Profile(space, variants[0])
        self._main = line
        if remark.main and remark.sentences[1:]:
            self._main = Profile(space, lexicon.repaired(remark.main.words)[0][:_LONGEST_LINE])
        self.mood = remark.main.mood if remark.main else Mood.FRAGMENT
        self.subject = sentences.subject(language, variants[0])
        self._telling = {s: line.content[s] for s in sorted(language.content(self.subject))}
        self._total = sum(self._telling.values()) or 1.0
        self._near = {stem: space.near(stem) for stem in line.content}
        self._reached = self._reach(variants[1:])
        self._mentions: dict[str, list[Phrasing]] = {}
        for words in variants:
            for start, each in lexicon.mentions(language.stems(words)):
                if self._can_be_mentioned(each, words, start):
                    self._mentions.setdefault(each.topic, []).append(each)
        self._context = story.derived(ContextReader).read(query.scene.recent)
        index = story.derived(ReplyIndex)
        self._replies, self._all_replies = index.of(query.listener), index.of(None)
        self._like_replies = self._replies.likeness(line.vector)
        shelf = space.shelf
        self._cosines = shelf.cosines(line.vector) if shelf else []
        self._main_cosines = self._cosines
        if shelf and self._main is not line:
            self._main_cosines = shelf.cosines(self._main.vector)
        self._referred = self._referred_to()
        self._echoed = self._echoed_sentence()

    def _reach(self, variants: list[Words]) -> Weights:
        """How nearly the line says each of the story's stems."""
        reached: Weights = {}
        for near in self._near.values():
            reached.update([(s, like) for s, like in near.items() if like > reached.get(s, 0)])
        reached.update((stem, 1.0) for each in variants for stem in self._language.stems(each))
        return reached

    def _can_be_mentioned(self, phrasing: Phrasing, words: Words, start: int) -> bool:
        if phrasing.content or phrasing.words[2:]:
            return phrasing.source != STANDARD or bool(phrasing.words[1:])
        # `his will` names a will, and `will you come` does not.
        return (
            bool(start)
            and not phrasing.words[1:]
            and words[start - 1] in self._language.determiners
        )

    def _referred_to(self) -> dict[str, float]:
        """The characters that the line's pronouns could stand for, by their salience."""
        language, query = self._language, self._query
        found = {query.listener: 1.0} if query.listener and "second" in self._line.persons else {}
        pronouns = [word for word in self.words if language.persons.get(word) == "third"]
        others = [id for id in self._story.characters if id != query.listener] if pronouns else []
        for pronoun in pronouns:
            for id in self._story.derived(Cast).going_by(pronoun, others):
                found[id] = max(self._context.salience(id), 0.3 * query.scene.is_here(id))
        return found

    def _echoed_sentence(self) -> tuple[float, frozenset[str], Collection[str]]:
        """How much of the line is in one sentence of the last reply, with its stems and topics."""
        shares = ((self._share(each.stems), at) for at, each in enumerate(self._context.sentences))
        share, at = max(shares, default=(0.0, None))
        return (0.0, frozenset(), ()) if at is None else (share, *self._context.sentences[at])

    def _share(self, stems: Collection[str]) -> float:
        return sum([weight for s, weight in self._telling.items() if s in stems]) / self._total

    def shortlist(self) -> list[str]:
        """The topics that are worth weighing: those like the line, then those in the air."""
        space, context, query = self._space, self._context, self._query
        rough = {
            topic: max(map(self._cosines.__getitem__, places))
            + 0.5 * self._like_replies.get(topic, 0)
            for topic, places in (space.places.items() if self._cosines else ())
        }
        for stem, weight in self._telling.items():
            holders = space.topics_with.get(stem, {})
            for topic in holders if len(holders) <= _COMMON or not rough else ():
                rough[topic] = rough.get(topic, 0) + 0.5 * weight / self._total
        in_air = {topic: context.salience(topic) for topic in (*context.named, *context.raised)}
        for stem, salience in context.said.items():
            holders = space.topics_with.get(stem, {})
            for topic in holders if len(holders) <= _COMMON else ():
                in_air[topic] = in_air.get(topic, 0) + 0.3 * salience * space.weight(stem)

        def best(count: int, scores: Mapping[str, float]) -> list[str]:
            allowed = (t for t in scores if t in space.places and t not in found and query.among(t))
            return heapq.nlargest(count, allowed, key=scores.__getitem__)

        found: list[str] = []
        found += best(_BY_WORDS, rough or dict.fromkeys(space.places, 0.0))
        found += best(_BY_CONTEXT, {t: min(s, 1) + 2 * rough.get(t, 0) for t, s in in_air.items()})
        found += best(_MOST_AWAITED, {t: rough.get(t, 0) for t in sorted(query.awaited)})
        last = [topic for topic, salience in context.raised.items() if salience == 1]
        return found + best(9, dict.fromkeys([*last, *query.further, *self._mentions], 0.0))

    def candidates(self, topics: list[str]) -> list[Candidate]:
        profiles = [self._space.topic(id, self._query.further.get(id, ())) for id in topics]
        covered = [{s: self._covered(s, each) for s in self._telling} for each in profiles]
        of_line = self._of_line(covered)
        found = [
            self._candidate(id, profile, covered[at], covered[:at] + covered[at + 1 :], of_line)
            for at, (id, profile) in enumerate(zip(topics, profiles, strict=True))
        ]
        add_leads(found, _RIVALRY)
        return found

    def nearest_example(self, topic: str) -> float:
        """How like the line the likest of a topic's phrasings is."""
        return max(self._likeness(self._space.topic(topic, self._query.further.get(topic, ()))))

    def _covered(self, stem: str, topic: TopicProfile) -> float:
        for each, like in self._near[stem].items():
            if each in topic.shares:
                return like
        return 0.0

    def _likeness(self, topic: TopicProfile, main: bool = False) -> list[float]:
        cosines = self._main_cosines if main else self._cosines
        vector = (self._main if main else self._line).vector
        return [
            cosines[each.place]
            if cosines and each.place is not None
            else vector.cosine(each.vector)
            for each in topic.profiles
        ]

    def _of_line(self, covered: list[Weights]) -> Features:
        language, line, context = self._language, self._line, self._context
        known = sum(
            w * max([each[s] for each in covered]) for s, w in self._telling.items() if covered
        )
        return {
            "line.length": math.log(1 + len(self.words)) / 3,
            "line.weight": math.log(1 + sum(self._telling.values())),
            "line.is_empty": not self._telling,
            "line.known": known / self._total,
            "line.in_replies": self._share(self._all_replies.holding),
            "line.refers": not language.referring.keys().isdisjoint(self.words),
            "line.first": "first" in line.persons,
            "line.second": "second" in line.persons,
            "line.third": "third" in line.persons,
            "line.question": self.mood is Mood.QUESTION,
            "line.statement": self.mood is Mood.STATEMENT,
            "line.fragment": self.mood is Mood.FRAGMENT,
            "line.negative": line.is_negative,
            "line.sentences": self._main is not line,
            "line.mentions": min(len(self._mentions), 3) / 3,
            "line.topics": math.log(min(len(self._space.places), 300) + 20) / 5,
            "line.echo": self._echoed[0],
            "line.awaited": bool(self._query.awaited),
            "line.after_miss": context.after_miss,
        }

    def _candidate(
        self,
        id: str,
        topic: TopicProfile,
        covered: Weights,
        rivals: list[Weights],
        of_line: Features,
    ) -> Candidate:
        likeness = self._likeness(topic)
        terms = [product(self._line.terms, each.terms) for each in topic.profiles]
        at = max(range(len(terms)), key=lambda at: likeness[at] + 0.5 * terms[at])
        features = {
            **of_line,
            **self._wording(topic, at, likeness, terms, covered, rivals),
            **self._names(id, topic, at),
            **self._form(id, topic, at),
            **self._reply(id, covered),
            **self._in_context(id, topic, at),
        }
        return Candidate(id, features, topic, topic.phrasings[at], self._mentions.get(id, []))

    def _wording(
        self,
        topic: TopicProfile,
        at: int,
        likeness: list[float],
        terms: list[float],
        covered: Weights,
        rivals: list[Weights],
    ) -> Features:
        telling, total, reached = self._telling, self._total, self._reached
        nearest, main = topic.profiles[at], self._main
        in_main = likeness if main is self._line else self._likeness(topic, main=True)
        theirs = [_coverage(each, reached) for each in topic.profiles]
        shared = [stem for stem in telling if stem in topic.shares]
        leads = [
            (w * (covered[s] - max([0, *[each[s] for each in rivals]]))) for s, w in telling.items()
        ]
        return {
            "wording.nearest": max(likeness),
            "wording.next": sum(sorted(likeness)[-3:]) / min(len(likeness), 3),
            "wording.centre": sum(likeness) / topic.spread,
            "wording.main": (max(in_main) + sum(in_main) / topic.spread) / 2,
            "wording.id": likeness[topic.id_at],
            "wording.id_covered": theirs[topic.id_at],
            "wording.terms": product(self._line.terms, topic.terms),
            "wording.nearest_terms": max(terms),
            "wording.line_covered": sum([w * covered[s] for s, w in telling.items()]) / total,
            "wording.line_shared": self._share(topic.own_stems),
            "wording.main_shared": _coverage(main, covered),
            "wording.typical": sum([telling[s] * topic.shares[s] for s in shared]) / total,
            "wording.best_word": max([w * covered[s] for s, w in telling.items()], default=0),
            "wording.lacks_word": max(
                [w * (1 - covered[s]) for s, w in telling.items()], default=0
            ),
            "wording.own_words": sum([lead for lead in leads if lead > 0]) / total,
            "wording.rivals_words": sum([lead for lead in leads if lead < 0]) / total,
            "wording.phrasing_covered": theirs[at],
            "wording.best_covered": max(theirs),
            "wording.extra_word": max(
                [w * (1 - reached.get(s, 0)) for s, w in nearest.content.items()], default=0
            ),
            "wording.phrasing_weight": math.log(1 + nearest.total),
        }

    def _names(self, id: str, topic: TopicProfile, at: int) -> Features:
        characters, mentions = self._story.characters, self._mentions.get(id, ())
        ours = self._mentions.keys() & characters.keys()
        theirs = self._story.derived(PeopleNamed).of(topic.phrasings[at])
        unnamed = theirs - ours
        return {
            "names.mentioned": any(each.is_name for each in mentions),
            "names.quoted": any(not each.is_name for each in mentions),
            "names.share": max([self._share(each.content) for each in mentions], default=0),
            "names.same_person": bool(theirs & ours),
            "names.other_person": bool(unnamed) and bool(ours - theirs),
            "names.unnamed_person": bool(unnamed),
            "names.by_pronoun": max([self._referred.get(each, 0) for each in unnamed], default=0),
        }

    def _form(self, id: str, topic: TopicProfile, at: int) -> Features:
        story, line, main = self._story, self._line, self._main
        nearest, phrasing = topic.profiles[at], topic.phrasings[at]
        return {
            "form.character": id in story.characters,
            "form.listener": id == self._query.listener,
            "form.thing": id in story.things,
            "form.place": id in story.places,
            "form.standard": topic.is_standard,
            "form.example": phrasing.source == EXAMPLE,
            "form.phrasings": math.log(min(len(topic.phrasings), 30)) / 3,
            "form.names": topic.names_share,
            "form.avowals": topic.avowals_share,
            "form.is_name": phrasing.is_name,
            "form.same_mood": phrasing.mood is self.mood,
            "form.statement": phrasing.mood is Mood.STATEMENT,
            "form.same_question": bool(main.asks & nearest.asks),
            "form.any_question": bool(main.asks & topic.asks),
            "form.other_question": bool(nearest.asks) and main.asks.isdisjoint(topic.asks),
            "form.same_person": bool(line.persons & nearest.persons),
            "form.other_person": bool(nearest.persons - line.persons),
            "form.denial": line.is_negative != nearest.is_negative,
        }

    def _reply(self, id: str, covered: Weights) -> Features:
        def rarity(holding: Mapping[str, Collection[str]]) -> Weights:
            found = ((s, holding.get(s, ())) for s in self._telling)
            return {s: self._telling[s] / math.sqrt(len(each)) for s, each in found if id in each}

        own, anyones = rarity(self._replies.holding), rarity(self._all_replies.holding)
        return {
            "reply.written": id in self._replies.topics,
            "reply.likeness": self._like_replies.get(id, 0),
            "reply.line_covered": sum(own.values()) / self._total,
            "reply.best_word": max(own.values(), default=0),
            "reply.rest_covered": sum([self._telling[s] * (1 - covered[s]) for s in own])
            / self._total,
            "reply.anyones": sum(anyones.values()) / self._total,
        }

    def _in_context(self, id: str, topic: TopicProfile, at: int) -> Features:
        context, query, reached, space = self._context, self._query, self._reached, self._space
        nearest = topic.profiles[at]
        lacking = {s: w * (1 - reached.get(s, 0)) for s, w in nearest.content.items()}
        left = sum(lacking.values())
        said, heard = product(lacking, context.said), product(lacking, context.heard)
        either = sum(
            [w * max(context.said.get(s, 0), context.heard.get(s, 0)) for s, w in lacking.items()]
        )
        strange = [
            w for s, w in lacking.items() if s not in context.said and s not in context.heard
        ]
        hooks = [
            space.weight(s) * context.heard[s] / len(space.topics_with.get(s, ".")) ** 0.5
            for s in topic.own_stems
            if s in context.heard
        ]
        echo, stems, named = self._echoed
        return {
            "context.last": context.raised.get(id) == 1,
            "context.raised": context.raised.get(id, 0),
            "context.ever_raised": query.scene.has_raised(id, query.listener),
            "context.named": context.named.get(id, 0),
            "context.named_by_player": context.named_by_player.get(id, 0),
            "context.hook": max(hooks, default=0),
            "context.like_reply": max(
                context.reply.cosine(each.vector) for each in topic.profiles[:2]
            ),
            "context.echoed_names": echo * (id in named),
            "context.echoed_words": echo * (not stems.isdisjoint(topic.own_stems)),
            "context.lack_said": said / (left + 0.1),
            "context.lack_heard": heard / (left + 0.1),
            "context.phrasing_covered": (nearest.total - left + either) / (nearest.total or 1),
            "context.strange_word": max(strange, default=0),
            "context.awaited": id in query.awaited,
            "context.secret": not query.scene.may_suggest(id, query.listener),
        }


class PeopleNamed:
    """The characters that each phrasing names."""

    def __init__(self, story: Story) -> None:
        self._characters, self._lexicon = story.characters, story.derived(Lexicon)
        self._known: dict[Words, frozenset[str]] = {}

    def of(self, phrasing: Phrasing) -> frozenset[str]:
        stems = phrasing.stems
        if stems not in self._known:
            runs = (stems[at : at + size] for size in (1, 2) for at in range(len(stems)))
            found = (each for run in runs for each in self._lexicon.by_stems.get(run, ()))
            named = (each.topic for each in found if each.content)
            self._known[stems] = frozenset(self._characters.keys() & named)
        return self._known[stems]


def _coverage(text: Profile, reached: Weights) -> float:
    return product(text.content, reached) / text.total if text.total else 0.0


def add_leads(candidates: list[Candidate], names: Collection[str]) -> None:
    for name in names:
        best, second, *_ = [
            *sorted([each.features[name] for each in candidates], reverse=True),
            0,
            0,
        ]
        for each in candidates:
            value = each.features[name]
            each.features[f"{name}_lead"] = value - (second if value == best else best)
