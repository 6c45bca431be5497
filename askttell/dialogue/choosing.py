"""Which rule wins. A pure query: nothing here changes the state."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial
from operator import attrgetter

from askttell.dialogue.context import Scope
from askttell.expressions.bounds import is_narrower
from askttell.state.memory import Utterance
from askttell.story.names import ANY, PLAYER
from askttell.story.rules import EVENT, GREETINGS, RankKey, Rule, RuleCandidate, RuleIndex

_NOTHING: Mapping[str, tuple[RuleCandidate, ...]] = {}
_rank_key_of = attrgetter("rank")

Choice = tuple[RuleCandidate | None, Sequence[RuleCandidate]]
"""The winner, and the `also` rules that hold."""


def candidates_for(
    index: RuleIndex, line: Utterance, question: str | None
) -> Sequence[RuleCandidate]:
    """The rules that a line sets off, in the order written."""
    verb = line.verb
    # Most lines come under one verb and one topic.
    if question is None and verb != "answer" and verb in index:
        by_topic = index[verb]
        if ANY not in by_topic and not (EVENT in index and "line" in index[EVENT]):
            return by_topic.get(line.topic or "", ())
    return _gathered(index, line, question)


def _gathered(index: RuleIndex, line: Utterance, question: str | None) -> Sequence[RuleCandidate]:
    verb, events = line.verb, index.get(EVENT)
    groups: list[tuple[RuleCandidate, ...]] = []
    verbs: tuple[str, ...] = ("answer", verb) if question else (verb,)
    if verb in GREETINGS:
        verbs = ()
        if events and verb in events:
            groups.append(events[verb])
    elif verb == "answer":
        # A yes or no that no answer rule wants is still something said.
        verbs = ("answer", "tell", "ask")
    for verb in verbs:
        by_topic = index.get(verb, _NOTHING)
        if named := by_topic.get(line.topic or ""):
            groups.append(named)
        if ANY in by_topic:
            groups.append(by_topic[ANY])
    if events and "line" in events and not line.automatic:
        groups.append(events["line"])
    if len(groups) == 1:
        return groups[0]
    best: dict[int, RuleCandidate] = {}
    for group in groups:
        for candidate in group:
            known = best.get(candidate.rule.order)
            if known is None or candidate.rank.strength > known.rank.strength:
                best[candidate.rule.order] = candidate
    return [best[order] for order in sorted(best)]


def is_spent(scope: Scope, rule: Rule) -> bool:
    """Whether `once` or the like keeps the rule from firing now."""
    return not all(scope.evaluate(guard.test) for guard in rule.guards if guard.is_limit)


def choose(
    scope: Scope, candidates: Sequence[RuleCandidate], question: str | None, insisting: bool = False
) -> Choice:
    """The winner and the `also` rules. While `insisting`, only answers can win."""
    program, observer = scope.context.program, scope.context.observer
    if question is not None:
        scope.answering(question)
    by_player = scope.line is None or scope.line.speaker == PLAYER
    competing: list[RuleCandidate] = []
    also: list[RuleCandidate] = []
    for candidate in filter(outlasts_insisting, candidates) if insisting else candidates:
        scope.candidate = candidate
        tests = candidate.eligible_for_player if by_player else candidate.eligible
        if not tests.terms or program[tests](scope):
            (also if candidate.rule.also else competing).append(candidate)
    if competing and observer is None:
        return competing[
            _judge(*map(_rank_key_of, competing))[0] if len(competing) > 1 else 0
        ], also
    winner, law = rank(competing)
    if observer is not None:
        observer.chose(scope, competing + also, _verdicts(candidates, insisting), winner, law)
    return winner, also


def _verdicts(
    candidates: Sequence[RuleCandidate], insisting: bool
) -> list[tuple[RuleCandidate, bool]]:
    return [(each, insisting and not outlasts_insisting(each)) for each in candidates]


def outlasts_insisting(candidate: RuleCandidate) -> bool:
    return candidate.rank.answers or candidate.rule.also


def rank(candidates: Sequence[RuleCandidate]) -> tuple[RuleCandidate | None, str | None]:
    """The winner among rules that hold, and the ranking law that decided it."""
    if len(candidates) < 2:
        return (candidates[0] if candidates else None), None
    place, law = _judge(*map(_rank_key_of, candidates))
    return candidates[place], law


def beats(one: RuleCandidate, other: RuleCandidate) -> str | None:
    """The law by which `one` wins when only those two hold; None if it loses."""
    winner, law = rank([one, other] if one.rule.order < other.rule.order else [other, one])
    return law if winner is one else None


@lru_cache(maxsize=4096)
def _judge(*rank_keys: RankKey) -> tuple[int, str]:
    left = list(rank_keys)
    for law, keep in _LAWS:
        left = keep(left)
        if len(left) == 1:
            return rank_keys.index(left[0]), law
    return rank_keys.index(left[0]), "order"


def _highest(field: str, rank_keys: list[RankKey]) -> list[RankKey]:
    best = max(getattr(each, field) for each in rank_keys)
    return [each for each in rank_keys if getattr(each, field) == best]


def _narrowest(rank_keys: list[RankKey]) -> list[RankKey]:
    rivals = {each.bounds for each in rank_keys}
    return [each for each in rank_keys if not any(is_narrower(r, each.bounds) for r in rivals)]


def _most_special(rank_keys: list[RankKey]) -> list[RankKey]:
    rank_keys = [each for each in rank_keys if each.limited] or rank_keys
    rank_keys = [each for each in rank_keys if each.outright] or rank_keys
    if any(each.trigger in ("ask", "tell") for each in rank_keys):
        rank_keys = [each for each in rank_keys if each.trigger != "about"]
    return [each for each in rank_keys if each.own] or rank_keys


_LAWS: tuple[tuple[str, Callable[[list[RankKey]], list[RankKey]]], ...] = (
    ("priority", partial(_highest, "priority")),
    ("answer", partial(_highest, "answers")),
    ("topic", partial(_highest, "names_topic")),
    ("conditions", partial(_highest, "conditions")),
    ("narrower", _narrowest),
    ("special", _most_special),
)
