"""The features that the ranker weighs, for each topic that a line might mean.

Changing one means fitting the weights again: see `scripts/fit_ranker.py`.
"""

import math
from collections.abc import Collection
from itertools import chain, combinations, starmap
from typing import NamedTuple

from askttell.story.model import Story
from askttell.understanding.match.lexicon import Lexicon
from askttell.understanding.match.phrasebook import EXAMPLE, Phrasing
from askttell.understanding.rank import mixture
from askttell.understanding.rank.comparison import Comparison
from askttell.understanding.rank.space import Profile, TopicProfile, Weights, product
from askttell.understanding.text.sentences import Mood
from askttell.understanding.text.words import Words

Features = dict[str, float]
"""Each name starts with its kind: `wording`, `names`, `form`, `reply`, `context` or `line`."""

_SPELT, _CLOSE, _MOSTLY = 5, 0.55, 0.4
_CLOSENESS = {"wording.blend_centre": 3.0, "wording.blend_nearest": 1.0}
_TRIED = 2
_ROUGH = ("wording.nearest", "wording.centre", "wording.terms", "wording.line_covered")
_OVERALL = {
    "wording.mixture": 1.0,
    "wording.blend_centre": 0.25,
    "wording.blend_id": 0.3,
    "wording.line_covered": 0.5,
}
"""A plain score that ranks well by itself, for the network to start from."""
_CLOSE_UP = (
    "wording.blend_nearest",
    "wording.blend_centre",
    "wording.blend_id",
    "wording.mixture",
    "wording.overall",
)
_RIVALRY = (
    "wording.blend_centre",
    "wording.mixture",
    "wording.overall",
    "wording.centre",
    "wording.line_covered",
    "wording.main",
    "context.phrasing_covered",
    "reply.line_covered",
)
"""These are also given as a lead over the best rival."""


class Candidate(NamedTuple):
    topic: str
    features: Features
    profile: TopicProfile
    nearest: Phrasing
    mentions: list[Phrasing]
    """Its phrasings that stand whole in the line."""
    cosines: list[float]
    """Of the line with each of its phrasings."""


def candidates_for(it: Comparison, topics: list[str]) -> list[Candidate]:
    profiles = [it.space.topic(id, it.query.further.get(id, ())) for id in topics]
    covered = [it.covered(each) for each in profiles]
    # For each word, how well the best topic covers it and how well the next best does.
    best = {s: sorted([0.0, 0.0, *[each[s] for each in covered]])[-2:] for s in it.telling}
    of_line = _of_line(it, best)
    found = [
        _candidate(it, id, profile, own, best, of_line)
        for id, profile, own in zip(topics, profiles, covered, strict=True)
    ]
    _add_close_up(it, found)
    add_leads(found, _RIVALRY)
    return found


def _add_close_up(it: Comparison, candidates: list[Candidate]) -> None:
    """Compares the closest few by spelling too, and then with each other."""
    rough = {each.topic: sum([each.features[name] for name in _ROUGH]) for each in candidates}
    ordered = sorted(candidates, key=lambda each: -rough[each.topic])[:_SPELT]
    closest = [each for each in ordered if rough[each.topic] >= _CLOSE * rough[ordered[0].topic]]
    nearest: dict[str, dict[Profile, float]] = {}
    for each in closest:
        topic, features = each.profile, each.features
        # In a long list of names, the nearest says all that there is to say.
        is_list = topic.names_share >= _MOSTLY and len(topic.profiles) > mixture.PHRASINGS
        count = 1 if is_list else mixture.PHRASINGS
        places = sorted(range(len(each.cosines)), key=each.cosines.__getitem__)[-count:]
        found = nearest[each.topic] = {
            topic.profiles[at]: it.whole.likeness(topic.profiles[at], each.cosines[at])
            for at in sorted(places)
        }
        between = sum(starmap(it.space.between, combinations(found, 2)))
        spread = math.sqrt(max(len(found) + 2 * between, 1))
        features["wording.blend_nearest"] = max(found.values())
        features["wording.blend_centre"] = sum(found.values()) / spread
        features["wording.blend_id"] = found.get(topic.profiles[topic.id_at], min(found.values()))
    closest.sort(key=lambda each: -product(_CLOSENESS, each.features))
    finalists = [nearest[each.topic] for each in closest[: mixture.FINALISTS]]
    profiles = [*chain(*finalists)] if finalists[1:] else []
    triangle = [[it.space.between(b, a) for b in profiles[:at]] for at, a in enumerate(profiles)]
    shares = mixture.shares([[*each.values()] for each in finalists], triangle) if profiles else [1]
    for each, share in zip(closest, shares, strict=False):
        each.features["wording.mixture"] = share
    for each in closest:
        each.features["wording.overall"] = product(_OVERALL, each.features)


def _of_line(it: Comparison, best: dict[str, list[float]]) -> Features:
    language, line = it.language, it.whole
    known = sum([weight * best[stem][1] for stem, weight in it.telling.items()])
    return {
        "line.length": math.log(1 + len(it.words)) / 3,
        "line.weight": math.log(1 + sum(it.telling.values())),
        "line.is_empty": not it.telling,
        "line.known": known / it.total,
        "line.refers": not language.referring.keys().isdisjoint(it.words),
        "line.first": "first" in line.persons,
        "line.second": "second" in line.persons,
        "line.third": "third" in line.persons,
        "line.question": it.mood is Mood.QUESTION,
        "line.fragment": it.mood is Mood.FRAGMENT,
        "line.negative": line.is_negative,
        "line.sentences": it.main is not line,
        "line.topics": math.log(min(len(it.space.places), 300) + 20) / 5,
        "line.echo": it.echoed[0],
        "line.awaited": bool(it.query.awaited),
        **dict.fromkeys(_CLOSE_UP, 0.0),
    }


def _candidate(
    it: Comparison,
    id: str,
    topic: TopicProfile,
    covered: Weights,
    best: dict[str, list[float]],
    of_line: Features,
) -> Candidate:
    cosines, line = it.cosines(id, topic), it.whole
    rough = cosines.copy()
    for stem, weight in it.telling.items():
        for at in topic.holders.get(stem, ()):
            rough[at] += 0.5 * weight * topic.profiles[at].terms[stem] / it.total
    tried = sorted(range(len(rough)), key=rough.__getitem__)[-_TRIED:]
    terms = {at: product(topic.profiles[at].terms, line.terms) for at in tried}
    at = max(tried, key=lambda at: cosines[at] + 0.5 * terms[at])
    theirs = {at: _coverage(topic.profiles[at], it.reached) for at in (*tried, topic.id_at)}
    nearest, centre = topic.profiles[at], line.vector.cosine(topic.centre)
    main = (max(cosines) + centre) / 2
    if it.main is not line:
        vectors = (topic.centre, *(topic.profiles[at].vector for at in tried))
        of_centre, *others = map(it.main.vector.cosine, vectors)
        main = (max(others) + of_centre) / 2
    features = {
        **of_line,
        "wording.nearest": max(cosines),
        "wording.next": sum(sorted(cosines)[-3:]) / min(len(cosines), 3),
        "wording.centre": centre,
        "wording.main": main,
        "wording.id_covered": theirs[topic.id_at],
        "wording.terms": product(line.terms, topic.terms),
        "wording.nearest_terms": max(terms.values()),
        "wording.best_covered": max(theirs.values()),
        "wording.phrasing_weight": math.log(1 + nearest.total),
        **_word_by_word(it, covered, best),
        **_names(it, id, topic, at),
        **_form(it, id, topic, at),
        **_reply(it, id, covered),
        **_in_context(it, id, topic, at),
    }
    return Candidate(id, features, topic, topic.phrasings[at], it.mentions.get(id, []), cosines)


def _word_by_word(it: Comparison, covered: Weights, best: dict[str, list[float]]) -> Features:
    whole = lacks_word = own = rivals = 0.0
    for stem, weight in it.telling.items():
        like, (second, first) = covered[stem], best[stem]
        whole += weight * like
        lacks_word = max(lacks_word, weight * (1 - like))
        if like == first:
            own += weight * (like - second)
        else:
            rivals += weight * (like - first)
    return {
        "wording.line_covered": whole / it.total,
        "wording.main_shared": _coverage(it.main, covered),
        "wording.lacks_word": lacks_word,
        "wording.own_words": own / it.total,
        "wording.rivals_words": rivals / it.total,
    }


def _names(it: Comparison, id: str, topic: TopicProfile, at: int) -> Features:
    characters, mentions = it.story.characters, it.mentions.get(id, ())
    ours = it.mentions.keys() & characters.keys()
    theirs = it.story.derived(PeopleNamed).of(topic.phrasings[at])
    unnamed = theirs - ours
    return {
        "names.mentioned": any(each.is_name for each in mentions),
        "names.quoted": any(not each.is_name for each in mentions),
        "names.share": max([it.share(each.content) for each in mentions], default=0),
        "names.same_person": bool(theirs & ours),
        "names.other_person": bool(unnamed) and bool(ours - theirs),
        "names.by_pronoun": max([it.referred.get(each, 0) for each in unnamed], default=0),
    }


def _form(it: Comparison, id: str, topic: TopicProfile, at: int) -> Features:
    story, line, main = it.story, it.whole, it.main
    nearest, phrasing = topic.profiles[at], topic.phrasings[at]
    return {
        "form.character": id in story.characters,
        "form.listener": id == it.query.listener,
        "form.thing": id in story.things,
        "form.place": id in story.places,
        "form.standard": topic.is_standard,
        "form.example": phrasing.source == EXAMPLE,
        "form.phrasings": math.log(min(len(topic.phrasings), 30)) / 3,
        "form.names": topic.names_share,
        "form.avowals": topic.avowals_share,
        "form.same_mood": phrasing.mood is it.mood,
        "form.same_question": bool(main.asks & nearest.asks),
        "form.any_question": bool(main.asks & topic.asks),
        "form.other_question": bool(nearest.asks) and main.asks.isdisjoint(topic.asks),
        "form.other_person": bool(nearest.persons - line.persons),
        "form.denial": line.is_negative != nearest.is_negative,
    }


def _reply(it: Comparison, id: str, covered: Weights) -> Features:
    own, anyones = it.in_replies.get(id, {}), it.in_any_replies.get(id, {})
    return {
        "reply.written": id in it.replies.topics,
        "reply.likeness": it.like_replies.get(id, 0),
        "reply.line_covered": sum(own.values()) / it.total,
        "reply.rest_covered": sum([it.telling[s] * (1 - covered[s]) for s in own]) / it.total,
        "reply.anyones": sum(anyones.values()) / it.total,
    }


def _in_context(it: Comparison, id: str, topic: TopicProfile, at: int) -> Features:
    context, query, reached, space = it.context, it.query, it.reached, it.space
    nearest = topic.profiles[at]
    lacking = {s: w * (1 - reached.get(s, 0)) for s, w in nearest.content.items()}
    left = sum(lacking.values())
    said, heard = product(lacking, context.said), product(lacking, context.heard)
    either = sum(
        [w * max(context.said.get(s, 0), context.heard.get(s, 0)) for s, w in lacking.items()]
    )
    strange = [w for s, w in lacking.items() if s not in context.said and s not in context.heard]
    hooks = [
        space.weight(s) * context.heard[s] / len(space.topics_with.get(s, ".")) ** 0.5
        for s in context.heard.keys() & topic.own_stems
    ]
    echo, stems, named = it.echoed
    return {
        "context.last": context.raised.get(id) == 1,
        "context.raised": context.raised.get(id, 0),
        "context.ever_raised": query.scene.has_raised(id, query.listener),
        "context.named": context.named.get(id, 0),
        "context.named_by_player": context.named_by_player.get(id, 0),
        "context.hook": max(hooks, default=0),
        "context.echoed_names": echo * (id in named),
        "context.echoed_words": echo * (not stems.isdisjoint(topic.own_stems)),
        "context.lack_said": said / (left + 0.1),
        "context.lack_heard": heard / (left + 0.1),
        "context.phrasing_covered": (nearest.total - left + either) / (nearest.total or 1),
        "wording.extra_word": max(lacking.values(), default=0),
        "context.strange_word": max(strange, default=0),
        "context.revealed": id in it.revealed,
        "context.written_next": it.written_after.get(id, 0),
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
        best, second, *_ = *sorted([each.features[name] for each in candidates], reverse=True), 0, 0
        lead = f"{name}_lead"
        for each in candidates:
            value = each.features[name]
            each.features[lead] = value - (second if value == best else best)
