"""The features that the ranker weighs, for each topic that a line might mean.

Changing one means fitting the weights again: see `scripts/fit_ranker.py`.
"""

import heapq
import math
from collections.abc import Collection, Mapping
from itertools import combinations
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

_SPELT = 6
_ROUGH = ("wording.nearest", "wording.centre", "wording.terms", "wording.line_covered")
_CLOSE_UP = ("wording.blend_nearest", "wording.blend_centre", "wording.blend_id", "wording.mixture")
_RIVALRY = (
    *_CLOSE_UP,
    "wording.nearest",
    "wording.centre",
    "wording.terms",
    "wording.line_covered",
    "wording.phrasing_covered",
    "wording.main",
    "context.phrasing_covered",
    "context.replies_alike",
    "reply.likeness",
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


def candidates_for(it: Comparison, topics: list[str]) -> list[Candidate]:
    profiles = [it.space.topic(id, it.query.further.get(id, ())) for id in topics]
    covered = [{s: it.covered(s, each) for s in it.telling} for each in profiles]
    of_line = _of_line(it, covered)
    found = [
        _candidate(it, id, profile, covered[at], covered[:at] + covered[at + 1 :], of_line)
        for at, (id, profile) in enumerate(zip(topics, profiles, strict=True))
    ]
    _add_mixture(it, found)
    add_leads(found, _RIVALRY)
    return found


def _add_mixture(it: Comparison, candidates: list[Candidate]) -> None:
    """Compares the closest few by spelling too, and then with each other."""
    for each in candidates:
        each.features.update(dict.fromkeys(_CLOSE_UP, 0.0))
    closest = heapq.nlargest(
        _SPELT, candidates, key=lambda each: sum(map(each.features.__getitem__, _ROUGH))
    )
    nearest: dict[str, list[tuple[float, Profile]]] = {}
    for each in closest:
        profiles, cosines = each.profile.profiles, it.likeness(each.profile)
        places = heapq.nlargest(mixture.PHRASINGS, range(len(profiles)), key=cosines.__getitem__)
        found = [
            (it.whole.likeness(profiles[at], cosines[at]), profiles[at]) for at in sorted(places)
        ]
        nearest[each.topic] = found
        between = sum([it.space.between(a, b) for (_, a), (_, b) in combinations(found, 2)])
        likeness = [like for like, _ in found]
        id_at = each.profile.id_at
        each.features["wording.blend_nearest"] = max(likeness)
        each.features["wording.blend_centre"] = sum(likeness) / math.sqrt(
            max(len(found) + 2 * between, 1)
        )
        each.features["wording.blend_id"] = it.whole.likeness(profiles[id_at], cosines[id_at])
    closest.sort(
        key=lambda each: (
            -3 * each.features["wording.blend_centre"] - each.features["wording.blend_nearest"]
        )
    )
    finalists = closest[: mixture.FINALISTS]
    profiles = [profile for each in finalists for _, profile in nearest[each.topic]]
    triangle = [[it.space.between(b, a) for b in profiles[:at]] for at, a in enumerate(profiles)]
    to_line = [[like for like, _ in nearest[each.topic]] for each in finalists]
    for each, share in zip(finalists, mixture.shares(to_line, triangle), strict=True):
        each.features["wording.mixture"] = share


def _of_line(it: Comparison, covered: list[Weights]) -> Features:
    language, line, context = it.language, it.whole, it.context
    known = sum(w * max([each[s] for each in covered]) for s, w in it.telling.items() if covered)
    return {
        "line.length": math.log(1 + len(it.words)) / 3,
        "line.weight": math.log(1 + sum(it.telling.values())),
        "line.is_empty": not it.telling,
        "line.known": known / it.total,
        "line.in_replies": it.share(it.all_replies.holding),
        "line.refers": not language.referring.keys().isdisjoint(it.words),
        "line.first": "first" in line.persons,
        "line.second": "second" in line.persons,
        "line.third": "third" in line.persons,
        "line.question": it.mood is Mood.QUESTION,
        "line.statement": it.mood is Mood.STATEMENT,
        "line.fragment": it.mood is Mood.FRAGMENT,
        "line.number": line.has_number,
        "line.negative": line.is_negative,
        "line.sentences": it.main is not line,
        "line.mentions": min(len(it.mentions), 3) / 3,
        "line.topics": math.log(min(len(it.space.places), 300) + 20) / 5,
        "line.echo": it.echoed[0],
        "line.awaited": bool(it.query.awaited),
        "line.after_miss": context.after_miss,
    }


def _candidate(
    it: Comparison,
    id: str,
    topic: TopicProfile,
    covered: Weights,
    rivals: list[Weights],
    of_line: Features,
) -> Candidate:
    likeness = it.likeness(topic)
    terms = [product(it.whole.terms, each.terms) for each in topic.profiles]
    at = max(range(len(terms)), key=lambda at: likeness[at] + 0.5 * terms[at])
    features = {
        **of_line,
        **_wording(it, topic, at, likeness, terms, covered, rivals),
        **_names(it, id, topic, at),
        **_form(it, id, topic, at),
        **_reply(it, id, covered),
        **_in_context(it, id, topic, at),
    }
    return Candidate(id, features, topic, topic.phrasings[at], it.mentions.get(id, []))


def _wording(
    it: Comparison,
    topic: TopicProfile,
    at: int,
    likeness: list[float],
    terms: list[float],
    covered: Weights,
    rivals: list[Weights],
) -> Features:
    telling, total, reached = it.telling, it.total, it.reached
    nearest, main = topic.profiles[at], it.main
    in_main = likeness if main is it.whole else it.likeness(topic, main=True)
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
        "wording.terms": product(it.whole.terms, topic.terms),
        "wording.nearest_terms": max(terms),
        "wording.line_covered": sum([w * covered[s] for s, w in telling.items()]) / total,
        "wording.line_shared": it.share(topic.own_stems),
        "wording.main_shared": _coverage(main, covered),
        "wording.typical": sum([telling[s] * topic.shares[s] for s in shared]) / total,
        "wording.best_word": max([w * covered[s] for s, w in telling.items()], default=0),
        "wording.lacks_word": max([w * (1 - covered[s]) for s, w in telling.items()], default=0),
        "wording.own_words": sum([lead for lead in leads if lead > 0]) / total,
        "wording.rivals_words": sum([lead for lead in leads if lead < 0]) / total,
        "wording.phrasing_covered": theirs[at],
        "wording.best_covered": max(theirs),
        "wording.extra_word": max(
            [w * (1 - reached.get(s, 0)) for s, w in nearest.content.items()], default=0
        ),
        "wording.phrasing_weight": math.log(1 + nearest.total),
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
        "names.unnamed_person": bool(unnamed),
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
        "form.is_name": phrasing.is_name,
        "form.same_mood": phrasing.mood is it.mood,
        "form.statement": phrasing.mood is Mood.STATEMENT,
        "form.same_question": bool(main.asks & nearest.asks),
        "form.any_question": bool(main.asks & topic.asks),
        "form.other_question": bool(nearest.asks) and main.asks.isdisjoint(topic.asks),
        "form.same_person": bool(line.persons & nearest.persons),
        "form.other_person": bool(nearest.persons - line.persons),
        "form.numbers": line.has_number and topic.has_number,
        "form.denial": line.is_negative != nearest.is_negative,
    }


def _reply(it: Comparison, id: str, covered: Weights) -> Features:
    def rarity(holding: Mapping[str, Collection[str]]) -> Weights:
        found = ((s, holding.get(s, ())) for s in it.telling)
        return {s: it.telling[s] / math.sqrt(len(each)) for s, each in found if id in each}

    own, anyones = rarity(it.replies.holding), rarity(it.all_replies.holding)
    return {
        "reply.written": id in it.replies.topics,
        "reply.likeness": it.like_replies.get(id, 0),
        "reply.line_covered": sum(own.values()) / it.total,
        "reply.best_word": max(own.values(), default=0),
        "reply.rest_covered": sum([it.telling[s] * (1 - covered[s]) for s in own]) / it.total,
        "reply.anyones": sum(anyones.values()) / it.total,
        "reply.said_of_it": sum(rarity(it.all_replies.beside).values()) / it.total,
        "reply.pairs": sum([id in it.all_replies.holding.get(pair, ()) for pair in it.pairs])
        / (1 + len(it.pairs)) ** 0.5,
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
        for s in topic.own_stems
        if s in context.heard
    ]
    echo, stems, named = it.echoed
    return {
        "context.last": context.raised.get(id) == 1,
        "context.raised": context.raised.get(id, 0),
        "context.ever_raised": query.scene.has_raised(id, query.listener),
        "context.named": context.named.get(id, 0),
        "context.named_by_player": context.named_by_player.get(id, 0),
        "context.hook": max(hooks, default=0),
        "context.like_reply": max(context.reply.cosine(each.vector) for each in topic.profiles[:2]),
        "context.echoed_names": echo * (id in named),
        "context.echoed_words": echo * (not stems.isdisjoint(topic.own_stems)),
        "context.lack_said": said / (left + 0.1),
        "context.lack_heard": heard / (left + 0.1),
        "context.phrasing_covered": (nearest.total - left + either) / (nearest.total or 1),
        "context.strange_word": max(strange, default=0),
        "context.like_ending": max(
            context.ending.cosine(each.vector) for each in topic.profiles[:3]
        ),
        "context.replies_alike": it.like_last.get(id, 0),
        "context.revealed": id in it.revealed,
        "context.written_next": it.written_after.get(id, 0),
        "context.written_before": it.written_before.get(id, 0),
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
