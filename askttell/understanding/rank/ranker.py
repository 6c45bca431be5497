"""Ranks the topics that a line might mean, with refusal as a candidate, and says how sure it is."""

import math
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Protocol

from askttell.story.model import NO_TOPIC, Story
from askttell.understanding.language import language_of
from askttell.understanding.match.match import Match
from askttell.understanding.match.phrasebook import Phrasing, Topics
from askttell.understanding.rank import vetoes
from askttell.understanding.rank.evidence import Candidate, Evidence, Features, Query, add_leads
from askttell.understanding.rank.network import Network, network_of
from askttell.understanding.rank.replies import ReplyIndex
from askttell.understanding.rank.space import Space
from askttell.understanding.reading import Guess
from askttell.understanding.text.sentences import Mood

_KINDS = ("wording", "meaning", "names", "reply", "context")
_DEAD_HEAT = 0.02
_SURELY_NOTHING = 0.7
"""From this likeness, a line that is nearest to an example of no topic is refused."""
_LIKE_MEANING = 0.55
"""From this likeness, the model's sense of a lone word earns a `do you mean`."""


class Model(Protocol):
    """A sentence model's view of the story's phrasings."""

    def shortlist(self, text: str) -> list[str]:
        """The topics that are most like the line."""

    def features(self, text: str, topics: Sequence[str]) -> list[Features]:
        """For each of these topics; their names start with `meaning.`."""


MakeModel = Callable[[list[Phrasing]], Model | None]


class Ranker:
    def __init__(self, story: Story) -> None:
        self._story = story
        self._language = language_of(story)
        self.make_model: MakeModel | None = None
        """Supplies a sentence model, when the first line needs it. It may give None."""

    @cached_property
    def _model(self) -> Model | None:
        phrasings = self._story.derived(Space).phrasings
        return self.make_model(phrasings) if self.make_model and phrasings else None

    def prepare(self) -> None:
        """Builds what the first lines would otherwise wait for."""
        space = self._story.derived(Space)
        network_of(self._language, "semantic" if self._model else "lexical")
        for topic in space.places if space.word_shelf[0] else ():
            space.topic(topic, ())
        for listener in (None, *list(self._story.characters)[:20]):
            self._story.derived(ReplyIndex).of(listener)

    def weigh(self, query: Query) -> tuple[Evidence, list[Candidate], bool]:
        """The candidates with their features, and whether the model's are among those."""
        evidence = Evidence(self._story, query)
        topics, words = evidence.shortlist(), evidence.words
        # The model knows English only, and finds all other scripts alike.
        model = self._model if 2 * sum(map(str.isascii, words)) > len(words) else None
        if model is None:
            return evidence, evidence.candidates(topics), False
        topics += [t for t in model.shortlist(evidence.text) if t not in topics and query.among(t)]
        candidates = evidence.candidates(topics)
        meanings = model.features(evidence.text, topics)
        for candidate, features in zip(candidates, meanings, strict=True):
            candidate.features.update(features)
        add_leads(candidates, meanings[0] if meanings else ())
        return evidence, candidates, True

    def rank(self, query: Query) -> Match:
        evidence, candidates, has_model = self.weigh(query)
        if not candidates:
            return Match()
        network = network_of(self._language, "semantic" if has_model else "lexical")
        scored = [(network.log_odds(each.features), each) for each in candidates]
        scored.sort(key=lambda pair: -pair[0])
        # Refusing is the candidate whose log odds are 0.
        top = max(scored[0][0], 0)
        total = math.fsum([math.exp(odds - top) for odds, _ in scored]) + math.exp(-top)
        chances = {each.topic: round(math.exp(odds - top) / total, 6) for odds, each in scored}
        allowed = (
            each for _, each in scored if not self._is_vetoed(evidence, query, each, chances)
        )
        best = next(allowed, None)
        shown = best or scored[0][1]
        guess = Guess(
            shown.topic, chances[shown.topic], shown.nearest.text, _shares(network, shown)
        )
        match = Match(candidates=tuple(chances.items()), guess=guess)
        if best is None or self._means_nothing(evidence, query, best):
            return match
        match = match._replace(how="ranked", guessed=True, only_named=_is_only_named(best))
        if listed := self._listed(evidence, best, candidates):
            return match._replace(topics=listed)
        tied = tuple(
            t
            for t, chance in chances.items()
            if 0 <= guess.confidence - chance < _DEAD_HEAT * guess.confidence
        )
        if guess.confidence * len(tied) < network.accept:
            return (
                self._lone_word(evidence, candidates, match)
                if has_model
                else match._replace(how="none")
            )
        if self._is_other_word(evidence, best, has_model):
            return (
                self._lone_word(evidence, candidates, match)
                if has_model
                else match._replace(how="none")
            )
        return match._replace(topics=tied, doubtful=self._is_doubtful(evidence, query, best))

    def _is_vetoed(
        self, evidence: Evidence, query: Query, candidate: Candidate, chances: dict[str, float]
    ) -> bool:
        language, words, topic = self._language, evidence.words, candidate.profile
        if (
            topic.avowals_share == 1
            and evidence.mood is not Mood.FRAGMENT
            and not vetoes.is_avowed(language, query.remark)
        ):
            return True
        if candidate.topic in query.awaited and topic.is_standard:
            return False
        tests = (vetoes.contradicts, vetoes.changes_frame)
        in_context = candidate.features["context.last"] and not candidate.features["wording.terms"]
        return not in_context and any(
            test(language, words, candidate.nearest, topic.phrasings) for test in tests
        )

    def _means_nothing(self, evidence: Evidence, query: Query, best: Candidate) -> bool:
        if NO_TOPIC not in self._story.derived(Space).places and NO_TOPIC not in query.further:
            return False
        return evidence.nearest_example(NO_TOPIC) > max(
            best.features["wording.nearest"], _SURELY_NOTHING
        )

    def _listed(self, evidence: Evidence, best: Candidate, candidates: list[Candidate]) -> Topics:
        """`the dagger and the window` names two subjects, and nothing else."""
        if not best.mentions or self._language.listing.isdisjoint(evidence.subject):
            return ()
        named = [each for each in candidates if any(p.is_name for p in each.mentions)]
        stems = {stem for each in named for phrasing in each.mentions for stem in phrasing.content}
        is_list = named[1:] and self._language.content(evidence.subject) <= stems
        return tuple(each.topic for each in named) if is_list else ()

    def _is_other_word(self, evidence: Evidence, best: Candidate, has_model: bool) -> bool:
        """`father` is as close to `mother` as `blade` is to `sword`, so a lone word needs more."""
        features = best.features
        content = self._language.content(evidence.subject)
        if len(content) != 1 or not content.isdisjoint(best.profile.shares):
            return False
        has_support = (
            features["reply.line_covered"] or features["line.echo"] or features["context.awaited"]
        )
        return not has_support and len(evidence.subject) <= 2

    def _lone_word(self, evidence: Evidence, candidates: list[Candidate], match: Match) -> Match:
        """A lone word that is close in meaning is worth asking about."""
        best = max(candidates, key=lambda each: each.features["meaning.nearest"])
        is_lone = len(self._language.content(evidence.subject)) == 1 and len(evidence.subject) <= 2
        if is_lone and best.features["meaning.nearest"] >= _LIKE_MEANING:
            return match._replace(topics=(best.topic,), doubtful=True)
        return match._replace(how="none")

    def _is_doubtful(self, evidence: Evidence, query: Query, best: Candidate) -> bool:
        language, topic = self._language, best.profile
        if (
            topic.avowals_share == 1
            and best.topic not in query.awaited
            and not vetoes.is_avowed(language, query.remark)
        ):
            return True
        return vetoes.swaps_subject(language, evidence.subject, best.nearest, topic.phrasings)


def _is_only_named(candidate: Candidate) -> bool:
    return bool(candidate.mentions) and candidate.nearest in candidate.mentions


def _shares(network: Network, candidate: Candidate) -> tuple[tuple[str, float], ...]:
    """How far the log odds fall without each kind of evidence."""
    features = candidate.features
    whole = network.log_odds(features)
    blanks = ((kind, {name: 0.0 for name in features if name.startswith(kind)}) for kind in _KINDS)
    return tuple(
        (kind, round(whole - network.log_odds(features | blank), 2))
        for kind, blank in blanks
        if blank
    )
