"""Rules that can both be heard, but where the winner may not be the one that the writer meant."""

from collections.abc import Iterator

from askttell.authoring.check.dead_rules import useless_rules
from askttell.authoring.check.findings import Finding
from askttell.authoring.check.proving.contest import MOST_RIVALS, beats
from askttell.authoring.check.proving.reach import Reach
from askttell.authoring.check.proving.situations import Situation, described
from askttell.expressions.bounds import conjuncts, limit_of, signature
from askttell.story.rules import Cue, Rule

_COUNTS = ("Times", "Visits")


def rivalries(reach: Reach) -> Iterator[Finding]:
    told: set[tuple[str, str]] = set()
    dead = reach.vouched_for.union(rule.id for rule in useless_rules(reach))
    for rule in reach.story.rules.values():
        if rule.also or rule.id in dead:
            continue
        for contest, cue in reach.contests_of(rule):
            for rival in contest.ranked[:MOST_RIVALS]:
                if rival.rank[:3] != cue.rank[:3] or rival is cue or _gives_way(rival.rule):
                    continue
                law = beats(rival, cue)
                if law == "order" and _is_a_tie(contest.situation, rival, cue):
                    finding = _tie(contest.situation, rival.rule, rule)
                elif law == "conditions" and _escalates(rule, rival.rule):
                    finding = _stall(rival.rule, rule)
                else:
                    continue
                if (finding.code, rule.id) not in told and _decides(
                    reach, contest.situation, rival, cue
                ):
                    told.add((finding.code, rule.id))
                    yield finding


def _gives_way(rule: Rule) -> bool:
    """After such a rule the next has its turn, so the two make a queue."""
    parts = (part for term in rule.when.terms for part in term.walk())
    return bool(rule.once or rule.cooldown) or any(
        part.name == "Chance" or (part.name == "Said" and part.args[0].value == rule.id)
        for part in parts
        if part.kind == "call"
    )


def _is_a_tie(situation: Situation, one: Cue, other: Cue) -> bool:
    """A stray yes is heard as an ask and as a tell, which is no reason to rank those two."""
    return situation.verb != "answer" or one.trigger == other.trigger == "answer"


def _decides(reach: Reach, situation: Situation, winner: Cue, loser: Cue) -> bool:
    """Whether there is a moment at which both hold and `winner` fires."""
    contest = reach.contest(situation, steady_host=True)
    both = contest.competes(winner), contest.competes(loser)
    if not reach.can_fire(winner.rule.id) or reach.example(*both) is None:
        return False
    return reach.example(*contest.winning(winner), *both) is not None


def _escalates(later: Rule, earlier: Rule) -> bool:
    """Whether `later` waits for a higher count than `earlier`, which has no upper limit."""
    floors = _count_limits(later, ">")
    if not floors:
        return False
    ceilings = _count_limits(earlier, "<")
    return any(
        count in floors and count not in ceilings and floor < floors[count]
        for count, floor in _count_limits(earlier, ">").items()
    )


def _count_limits(rule: Rule, direction: str) -> dict[str, float]:
    limits = filter(None, map(limit_of, conjuncts(rule.when.terms)))
    return {
        signature(value): number + (sign == ">")
        for value, sign, number in limits
        if sign[0] == direction and value.kind == "call" and value.name.startswith(_COUNTS)
    }


def _tie(situation: Situation, first: Rule, second: Rule) -> Finding:
    what = (
        f"`{first.id}` and `{second.id}` can both hold for {described(situation)}, "
        f"and `{first.id}` then wins only because it is written first."
    )
    mend = "Give the one that should win a `priority`, or add a condition that keeps them apart."
    return Finding("order-decides", second.at, what, mend, (first, second))


def _stall(earlier: Rule, later: Rule) -> Finding:
    what = (
        f"`{earlier.id}` has more conditions than `{later.id}`, so while they hold it goes on "
        f"winning, however high the count, and `{later.id}` never takes over."
    )
    mend = f"Give `{earlier.id}` an upper limit on the count, or `{later.id}` a `priority`."
    return Finding("stalled-escalation", earlier.at, what, mend, (earlier, later))
