"""Ranks the topics that a line might mean, with refusal as a candidate, and says how sure it is."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from itertools import takewhile
from typing import Protocol

from askttell.story.model import NO_TOPIC, Story
from askttell.understanding.language import language_of
from askttell.understanding.match.lexicon import Lexicon
from askttell.understanding.match.match import Match
from askttell.understanding.match.phrasebook import STANDARD, Phrasing, Topics
from askttell.understanding.rank import vetoes
from askttell.understanding.rank.comparison import Comparison, Query
from askttell.understanding.rank.features import Candidate, Features, add_leads, candidates_for
from askttell.understanding.rank.network import Network, network_of
from askttell.understanding.rank.replies import ReplyIndex
from askttell.understanding.rank.space import Space, product
from askttell.understanding.reading import Guess
from askttell.understanding.text.sentences import Mood

_KINDS = ("wording", "meaning", "names", "reply", "context")
_SUPPORT = ("reply.line_covered", "line.echo", "context.awaited")
_IN_THE_AIR = tuple(
    f"context.{name}"
    for name in ("hook", "named", "raised", "revealed", "written_next", "lack_said", "awaited")
)
_MEANING_OVERALL = {
    "meaning.fit": 1.0,
    "meaning.centre": 0.25,
    "meaning.id": 0.3,
    "meaning.line_covered": 0.5,
}
"""A plain score that ranks well by itself, for the network to start from."""
_RIVALS = 0.2
"""A topic that the line names is taken, however unsure, if all the others have less than this."""
_DEAD_HEAT = 0.02
_UNLIKE = 0.15
_PREPARED_LISTENERS = 20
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

    def preparing(self) -> Iterator[object]:
        """Builds what the first lines would otherwise wait for, a piece at a time."""
        yield self._story.derived(Lexicon).spoken
        yield (space := self._story.derived(Space))
        yield network_of(self._language, "semantic" if self._model else "lexical")
        for topic in space.places if space.word_shelf[0] else ():
            yield space.topic(topic, ()).prepare()
        for listener in (None, *list(self._story.characters)[:_PREPARED_LISTENERS]):
            yield self._story.derived(ReplyIndex).of(listener).prepare()

    def weigh(self, query: Query) -> tuple[Comparison, list[Candidate], bool]:
        """The candidates with their features, and whether the model's are among those."""
        line = Comparison(self._story, query)
        topics, words = line.shortlist(), line.words
        # The model knows English only, and finds all other scripts alike.
        model = self._model if 2 * sum(map(str.isascii, words)) > len(words) else None
        if model is None:
            return line, candidates_for(line, topics), False
        topics += [t for t in model.shortlist(line.text) if t not in topics and query.among(t)]
        candidates = candidates_for(line, topics)
        meanings = model.features(line.text, topics)
        for candidate, features in zip(candidates, meanings, strict=True):
            features["meaning.overall"] = product(_MEANING_OVERALL, features)
            candidate.features.update(features)
        add_leads(candidates, meanings[0] if meanings else ())
        return line, candidates, True

    def rank(self, query: Query) -> Match:
        line, candidates, has_model = self.weigh(query)
        if not candidates:
            return Match()
        network = network_of(self._language, "semantic" if has_model else "lexical")
        odds = {each.topic: network.log_odds(each.features) for each in candidates}
        candidates.sort(key=lambda each: -odds[each.topic])
        vetoed = list(takewhile(lambda each: self._is_vetoed(line, each), candidates))
        if len(vetoed) == len(candidates):
            return Match(candidates=tuple(_chances(odds, candidates).items()))
        best, *_ = allowed = candidates[len(vetoed) :]
        chances = _chances(odds, allowed)
        guess = _guess(network, best, chances)
        ranking = (*chances.items(), *((each.topic, 0.0) for each in vetoed))
        refused = Match(candidates=ranking, guess=guess)
        if self._means_nothing(line, best):
            return refused
        match = refused._replace(how="ranked", guessed=True, only_named=_is_only_named(best))
        if listed := self._listed(line, best, allowed):
            return match._replace(topics=listed)
        tied = tuple(t for t, each in chances.items() if each > (1 - _DEAD_HEAT) * guess.confidence)
        is_likely = guess.confidence * len(tied) >= network.accept
        if is_likely and not self._is_groundless(line, best):
            return match._replace(topics=tied, doubtful=self._is_doubtful(line, best))
        for each in allowed[:2]:
            is_unrivalled = sum(chances.values()) - chances[each.topic] < _RIVALS
            if is_unrivalled and self._is_named(line, each) and not self._is_vetoed(line, each):
                guess = _guess(network, each, chances)
                return match._replace(topics=(each.topic,), guess=guess, only_named=True)
        if has_model and (alike := self._like_lone_word(line, allowed)):
            return match._replace(topics=(alike,), doubtful=True)
        return refused

    def _is_vetoed(self, line: Comparison, candidate: Candidate) -> bool:
        language, topic = self._language, candidate.profile
        if self._is_unowned(line, candidate) and line.mood is not Mood.FRAGMENT:
            return True
        if candidate.topic in line.query.awaited and topic.is_standard:
            return False
        if (
            not candidate.nearest.words[1:]
            and not candidate.nearest.content
            and not topic.is_standard
        ):
            return not candidate.mentions  # A small word such as `will` must stand as a noun.
        tests = (vetoes.contradicts, vetoes.changes_frame)
        in_context = candidate.features["context.last"] and not candidate.features["wording.terms"]
        return not in_context and any(
            test(language, line.words, candidate.nearest, topic.phrasings) for test in tests
        )

    def _is_unowned(self, line: Comparison, candidate: Candidate) -> bool:
        """Whether the topic is the player's own statement, and the line makes none."""
        is_avowal = candidate.profile.avowals_share == 1
        return is_avowal and not vetoes.is_avowed(self._language, line.query.remark)

    def _means_nothing(self, line: Comparison, best: Candidate) -> bool:
        if NO_TOPIC not in line.space.places and NO_TOPIC not in line.query.further:
            return False
        nearest = max(best.features["wording.nearest"], _SURELY_NOTHING)
        return line.nearest_example(NO_TOPIC) > nearest

    def _listed(self, line: Comparison, best: Candidate, candidates: list[Candidate]) -> Topics:
        """`the dagger and the window` names two subjects, and nothing else."""
        if not best.mentions or self._language.listing.isdisjoint(line.subject):
            return ()
        named = [each for each in candidates if any(p.is_name for p in each.mentions)]
        stems = {stem for each in named for phrasing in each.mentions for stem in phrasing.content}
        is_list = named[1:] and self._language.content(line.subject) <= stems
        return tuple(each.topic for each in named) if is_list else ()

    def _is_named(self, line: Comparison, best: Candidate) -> bool:
        """Whether the line names a topic that goes by its names, and so is plainly about it."""
        is_keyword = self._story.derived(Lexicon).is_keyword(best.topic)
        return is_keyword and any(
            each.is_name and each.source != STANDARD for each in best.mentions
        )

    def _is_lone_word(self, line: Comparison) -> bool:
        return len(self._language.content(line.subject)) == 1 and len(line.subject) <= 2

    def _is_groundless(self, line: Comparison, best: Candidate) -> bool:
        """Whether nothing but the look of the line speaks for a topic, where that is too little."""
        features, vectors = best.features, line.space.vectors
        if not line.telling:
            # However lately someone was named, a line of only `you` and `I` is not about them.
            if features["form.character"] and line.whole.persons and not features["line.third"]:
                return not features["form.listener"]
            return bool(best.nearest.content) and not any(features[name] for name in _IN_THE_AIR)
        if line.share(best.profile.holders) or any(features[name] for name in _SUPPORT):
            return False
        # `father` is as close to `mother` as `blade` is to `sword`, so a lone word needs more.
        is_foreign = not any(stem in vectors or stem.isdigit() for stem in line.telling)
        return self._is_lone_word(line) or is_foreign or self._shares_only_frame(line, best)

    def _shares_only_frame(self, line: Comparison, best: Candidate) -> bool:
        """`I didn't take it` has only its small words in common with `I didn't mean it`."""
        is_small = self._language.is_small
        ours, theirs = (
            [w if is_small(w) else "" for w in each] for each in (line.words, best.nearest.words)
        )
        return ours == theirs and any(ours) and best.features["wording.line_covered"] < _UNLIKE

    def _like_lone_word(self, line: Comparison, candidates: list[Candidate]) -> str | None:
        """The topic that a lone word is close enough to, in meaning, to be worth asking about."""
        best = max(candidates, key=lambda each: each.features["meaning.nearest"])
        is_close = best.features["meaning.nearest"] >= _LIKE_MEANING
        return best.topic if is_close and self._is_lone_word(line) else None

    def _is_doubtful(self, line: Comparison, best: Candidate) -> bool:
        if best.topic not in line.query.awaited and self._is_unowned(line, best):
            return True
        phrasings = best.profile.phrasings
        return vetoes.swaps_subject(self._language, line.subject, best.nearest, phrasings)


def _chances(odds: dict[str, float], among: list[Candidate]) -> dict[str, float]:
    """They add up to less than 1, because refusing is a candidate, with log odds of 0."""
    top = max(odds[among[0].topic], 0)
    sizes = {each.topic: math.exp(odds[each.topic] - top) for each in among}
    total = math.fsum(sizes.values()) + math.exp(-top)
    return {topic: round(size / total, 6) for topic, size in sizes.items()}


def _is_only_named(candidate: Candidate) -> bool:
    return bool(candidate.mentions) and candidate.nearest in candidate.mentions


def _guess(network: Network, candidate: Candidate, chances: dict[str, float]) -> Guess:
    topic = candidate.topic
    return Guess(
        topic, chances[topic], candidate.nearest.text, partial(_shares, network, candidate.features)
    )


def _shares(network: Network, features: Features) -> tuple[tuple[str, float], ...]:
    """How far the log odds fall without each kind of line."""
    whole = network.log_odds(features)
    blanks = ((kind, {name: 0.0 for name in features if name.startswith(kind)}) for kind in _KINDS)
    return tuple(
        (kind, round(whole - network.log_odds(features | blank), 2))
        for kind, blank in blanks
        if blank
    )
