"""Sound reasons why nothing that a player types can reach a goal."""

from dataclasses import replace

from askttell.authoring.check import impossible_rules
from askttell.authoring.check.proving.reachability import Reachability
from askttell.authoring.check.proving.reasons import why_impossible
from askttell.authoring.explore.findings import ENDINGS, RULES, Goal, goals_of, steps_to
from askttell.authoring.explore.precedence import Precedence
from askttell.authoring.explore.relevance import Relevance
from askttell.authoring.explore.sweep import Sweep, Sweeps
from askttell.authoring.index import Index
from askttell.story import aspects
from askttell.story.model import Story
from askttell.story.names import listed


def evident(story: Story) -> dict[Goal, str]:
    """The goals that can be proved unreachable without a search, each with the reason."""
    index = story.derived(Index)
    hostless = replace(story, host_sets=frozenset(), host_raises=frozenset())
    reach = Reachability(hostless if story.host_sets or story.host_raises else story, driven=False)
    if not reach.is_proof:
        return {}
    dead = [rule for rule in story.rules.values() if not reach.can_fire(rule.id)]
    even_with_host = impossible_rules(story) if dead else {}
    reasons = {id: f"It can never fire: {why}." for id, why in even_with_host.items()}
    for rule in (rule for rule in dead if rule.id not in reasons):
        why = why_impossible(reach, rule).why
        reasons[rule.id] = f"No typed line reaches it, though a host program might: {why}."
    precedence = Precedence(index)
    for id in story.rules:
        if id not in reasons and (ring := precedence.ring(id)):
            order = " before ".join(f"`{each}`" for each in ring)
            reasons[id] = f"It needs rules to fire in an order that cannot be: {order}."
    found = {Goal(RULES, id): reason for id, reason in reasons.items()}
    for goal in goals_of(index):
        enders = steps_to(index, goal) if goal.kind == ENDINGS else []
        rules = list(dict.fromkeys(step.rule.id if step.rule else "" for step in enders))
        if rules and all(id in reasons for id in rules):
            named = listed([f"`{id}`" for id in rules])
            found[goal] = f"It comes only from {named}, which no typed line can reach."
    return found


class Exhaustion:
    """Proves a goal unreachable by visiting every state that differs in what matters to it."""

    def __init__(self, sweeps: Sweeps, goal: Goal, relevance: Relevance) -> None:
        self._sweeps, self._goal = sweeps, goal
        self._bearing_on = [goal]
        # The likely moves first: that finds most of what can be found, and far sooner.
        self._sweep: Sweep | None = sweeps.over(relevance)

    def run(self, moves: int) -> str | None:
        """Searches for so many more moves. Gives the reason once the proof is complete."""
        sweep = self._sweep
        if sweep is None or sweep.run(self._goal, moves):
            return None
        self._sweep = None
        if self._goal in sweep.met:
            return None
        if sweep.is_proof:
            return _exhausted(sweep)
        if not sweep.relevance.thorough or sweep.stray_endings:
            self._bearing_on += sweep.stray_endings
            relevance = Relevance(sweep.relevance.story, self._bearing_on, thorough=True)
            self._sweep = self._sweeps.over(relevance)
        return None


def _exhausted(sweep: Sweep) -> str:
    states = "the one state" if sweep.states == 1 else f"each of the {sweep.states:,} states"
    reason = f"No typed line reaches it: all were tried in {states} that it could tell apart."
    story, read = sweep.relevance.story, sweep.relevance.read
    hosted = [name for (name,) in sweep.relevance.subjects(aspects.HOST)]
    hosted += sorted(key for key in story.host_sets if (aspects.FACT, key) in read)
    hosted += sorted(name for name in story.host_raises if (aspects.EVENT, name) in read)
    if hosted:
        reason += (
            f" A host program might, through {listed([f'`{name}`' for name in hosted], 'or')}."
        )
    return reason
