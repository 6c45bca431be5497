"""Rules that can both be heard, but where the winner may not be the one that the writer meant."""

from collections.abc import Iterator

from askttell.authoring.check.dead_rules import useless_rules
from askttell.authoring.check.findings import Finding
from askttell.authoring.check.proving.reachability import Reachability
from askttell.authoring.index import Index
from askttell.authoring.situations import RuleSituation, described
from askttell.expressions.bounds import conjuncts, limit_of, signature
from askttell.story import aspects
from askttell.story.rules import Rule, RuleCandidate

_COUNTS = (aspects.LINES, aspects.VISIT_LINES, aspects.STREAK, aspects.SAID, aspects.VISITS)


def rivalries(reach: Reachability) -> Iterator[Finding]:
    dead = reach.vouched_for.union(rule.id for rule in useless_rules(reach))
    for rule in reach.story.rules.values():
        told = set()
        for contest, candidate in () if rule.id in dead else reach.contests_of(rule):
            for rival, law in contest.beaters(candidate):
                suspect = _SUSPECTS.get(law)
                if not suspect or law in told or _gives_way(reach.index, rival.rule):
                    continue
                finding = suspect(reach.index, contest.situation, rival, candidate)
                if finding and _decides(reach, contest.situation, rival, candidate):
                    told.add(law)
                    yield finding


def _gives_way(index: Index, rule: Rule) -> bool:
    """Whether the rule stops holding once it has fired, or holds only by chance."""
    return rule.is_limited or any(
        read.aspect == aspects.LUCK or read[:3] == (aspects.SAID, (rule.id,), aspects.HAPPENED)
        for read in index.reads_within(rule.when.terms, rule.owner)
    )


def _decides(
    reach: Reachability, situation: RuleSituation, winner: RuleCandidate, loser: RuleCandidate
) -> bool:
    """Whether there is a moment at which both hold and `winner` fires."""
    contest = reach.contest(situation, steady_host=True)
    both = contest.competes(winner), contest.competes(loser)
    if not reach.can_fire(winner.rule.id) or reach.example(*both) is None:
        return False
    return reach.example(*contest.winning(winner), *both) is not None


def _escalates(index: Index, later: Rule, earlier: Rule) -> bool:
    """Whether `later` waits for a higher count than `earlier`, which has no upper limit."""
    floors = _count_limits(index, later, ">")
    if not floors:
        return False
    ceilings = _count_limits(index, earlier, "<")
    return any(
        count in floors and count not in ceilings and floor < floors[count]
        for count, floor in _count_limits(index, earlier, ">").items()
    )


def _count_limits(index: Index, rule: Rule, direction: str) -> dict[str, float]:
    limits = filter(None, map(limit_of, conjuncts(rule.when.terms)))
    return {
        signature(value): number + (sign == ">")
        for value, sign, number in limits
        if sign[0] == direction
        and any(read.aspect in _COUNTS for read in index.reads(value, rule.owner))
    }


def _tie(
    index: Index, situation: RuleSituation, winner: RuleCandidate, loser: RuleCandidate
) -> Finding | None:
    # A stray yes is heard as an ask and as a tell, which is no reason to rank those two.
    if situation.verb == "answer" and not winner.rank.trigger == loser.rank.trigger == "answer":
        return None
    first, second = winner.rule, loser.rule
    what = (
        f"`{first.id}` and `{second.id}` can both hold for {described(situation)}, "
        f"and `{first.id}` then wins only because it is written first."
    )
    hint = "Give the one that should win a `priority`, or add a condition that keeps them apart."
    return Finding("order-decides", second.at, what, hint, (first, second))


def _stall(
    index: Index, situation: RuleSituation, winner: RuleCandidate, loser: RuleCandidate
) -> Finding | None:
    earlier, later = winner.rule, loser.rule
    if not _escalates(index, later, earlier):
        return None
    what = (
        f"`{earlier.id}` has more conditions than `{later.id}`, so while they hold it goes on "
        f"winning, however high the count, and `{later.id}` never takes over."
    )
    hint = f"Give `{earlier.id}` an upper limit on the count, or `{later.id}` a `priority`."
    return Finding("stalled-escalation", earlier.at, what, hint, (earlier, later))


_SUSPECTS = {"order": _tie, "conditions": _stall}
