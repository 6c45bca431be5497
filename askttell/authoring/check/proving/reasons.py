"""Why a rule can never fire, in a writer's words."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from askttell.authoring.check.proving.contest import Contest
from askttell.authoring.check.proving.encoder import SPEAKER, TOPIC, Encoder
from askttell.authoring.check.proving.formulas import Formula, Variable, solve, tests_in
from askttell.authoring.check.proving.reachability import Reachability, always_holds
from askttell.authoring.check.proving.values import ANY_COUNT, ANY_VALUE, Domain
from askttell.authoring.situations import LINE, RAISED, RuleSituation, described
from askttell.expressions.numbers import show
from askttell.story import aspects
from askttell.story.names import NARRATOR, NOTHING, PLAYER, listed
from askttell.story.rules import Rule, RuleCandidate
from askttell.story.trees import Expression
from askttell.story.values import NUMBER, Fact, Value

MEMORIES = (aspects.KNOWS, aspects.LINES, aspects.OVERHEARD)
_LAWS = {
    "priority": "has a higher priority",
    "answer": "answers the open question",
    "topic": "names the topic",
    "conditions": "has more conditions",
    "narrower": "is narrower",
    "special": "is the more special",
    "order": "is written first",
}


class Reason(NamedTuple):
    code: str
    why: str
    """A clause, to follow `can never fire:`."""
    hint: str
    cause: Variable = ()
    """What it comes down to, where that is one thing."""


def why_impossible(reach: Reachability, rule: Rule) -> Reason:
    """Explains a dead rule, by the situation in which it comes nearest to firing."""
    if rule.choice:
        return _never_shown(reach, rule)
    gotos = reach.index.gotos(rule)
    if not rule.triggers or any(each.step in reach.steps for each in gotos):
        return _never_gone_to(reach, rule)
    ways = [
        (contest, candidate, reach.setting(contest.situation))
        for contest, candidate in reach.contests_of(rule)
    ]
    for contest, candidate, setting in ways:
        if reach.example(setting, contest.competes(candidate)) is not None:
            return _beaten(reach, contest, candidate, setting)
    for contest, candidate, setting in ways:
        if reach.example(setting) is not None:
            return _ruled_out(reach, contest, candidate, setting)
    return _never_comes_about(reach, ways[0][0].situation)


def why_never_holds(
    reach: Reachability, encoder: Encoder, terms: Sequence[Expression], *given: Formula
) -> Reason:
    claims = [(term.text, encoder.of(term)) for term in terms]
    return _clash(reach, claims, given)


def _never_shown(reach: Reachability, rule: Rule) -> Reason:
    encoder = reach.elsewhere(rule.owner)
    keys = {guard.key: encoder.of(guard.test) for guard in rule.guards}
    if not reach.whereabouts.meet(PLAYER, rule.owner):
        return _never_comes_about(reach, RuleSituation(rule.owner, LINE))
    return _never_holds(reach, rule, encoder, keys)


def _never_gone_to(reach: Reachability, rule: Rule) -> Reason:
    gotos = [each for each in reach.index.gotos(rule) if each.step in reach.steps]
    sure = [next(filter(always_holds, reach.index.tried_before(each)), None) for each in gotos]
    if not gotos:
        why = "it has no trigger, and nothing that can happen goes to it"
        hint = "Give it a trigger such as `ask`, or name it in the `goto` of a rule that can fire."
        return Reason("never-triggered", why, hint)
    if sure[0] and all(sure):
        why = f"`{sure[0].id}` comes before it in the `goto`, and always holds"
        hint = f"Put it before `{sure[0].id}` in the list, or give that rule a `when` or `once`."
        return Reason("always-beaten", why, hint)
    return why_never_holds(reach, reach.elsewhere(rule.owner), rule.when.terms)


def _beaten(
    reach: Reachability, contest: Contest, candidate: RuleCandidate, setting: Formula
) -> Reason:
    threats = list(contest.threats(candidate))
    needed = _fewest(
        reach, [escape for *_, escape in threats], (setting, contest.competes(candidate))
    )
    rivals = [threats[index] for index in needed]
    if len(rivals) == 1:
        rival, law, _ = rivals[0]
        why = f"whenever it holds, so does `{rival.rule.id}`, which {_LAWS[law]}"
    else:
        names = listed([f"`{rival.rule.id}`" for rival, _, _ in rivals], "or")
        why = f"whenever it holds, {names} holds too and beats it"
    hint = (
        f"Give `{rivals[0][0].rule.id}` a condition or `once`, raise this rule's `priority`, "
        "or take one of them out."
    )
    return Reason("always-beaten", why, hint)


def _ruled_out(
    reach: Reachability, contest: Contest, candidate: RuleCandidate, setting: Formula
) -> Reason:
    rule, encoder = candidate.rule, contest.encoder(candidate)
    keys = dict(contest.keys_allow(candidate))
    if "from" in keys and reach.example(setting, keys["from"]) is None:
        return _never_spoken(reach, rule, contest.situation)
    return _never_holds(reach, rule, encoder, keys, setting)


def _never_holds(
    reach: Reachability, rule: Rule, encoder: Encoder, keys: dict[str, Formula], *given: Formula
) -> Reason:
    if "after" in keys and reach.example(keys["after"]) is None:
        questions = listed([f"`{id}`" for id in rule.after], "or")
        hint = "Mend the rule that asks, or name another in `after`."
        return Reason("never-triggered", f"it answers {questions}, which is never asked", hint)
    claims = [(term.text, encoder.of(term)) for term in rule.when.terms]
    return _clash(reach, [*claims, *keys.items()], given)


def _never_spoken(reach: Reachability, rule: Rule, situation: RuleSituation) -> Reason:
    hears, owner = sorted(rule.hears or ()), rule.owner
    if hears == [PLAYER]:
        return _never_comes_about(reach, situation)
    why = f"it hears only {listed(hears)}, and nothing makes them say that to {owner}"
    verb = situation.verb if situation.verb in ("ask", "tell") else "tell"
    effect = f"{verb} {owner} about {situation.topic or 'TOPIC'}"
    hint = f"Give one of their rules `do: {effect}`, or add `player` to `from`."
    return Reason("never-triggered", why, "Take `from` out." if owner == NARRATOR else hint)


def _never_comes_about(reach: Reachability, situation: RuleSituation) -> Reason:
    owner, kind, verb, topic = situation
    if kind == RAISED:
        hint = f"Add `do: raise {verb}` somewhere, or list `{verb}` under `host_raises`."
        return Reason("never-raised", f"nothing raises the event `{verb}`", hint, ("event", verb))
    if not reach.whereabouts.meet(PLAYER, owner):
        hint = (
            f"Change where {owner} is `at`, or add an exit or a `move` that brings them together."
        )
        why = f"the player can never be where {owner} is"
        return Reason("unreachable-character", why, hint)
    verbs = {"give": "hold", "arrive": "get to"}
    why = f"it waits for {described(situation)}, and the player can never "
    why += f"{verbs.get(verb, 'be with')} `{topic}`"
    hint = f"Bring `{topic}` within reach, with `at`, an exit, or a `give` or `move` effect."
    return Reason("never-triggered", why, hint)


def _fewest(
    reach: Reachability, formulas: Sequence[Formula], given: Sequence[Formula]
) -> list[int]:
    """The indexes of a minimal subset of the formulas that cannot all hold."""
    for index, formula in enumerate(formulas):
        if reach.example(formula, *given) is None:
            return [index]
    kept = list(range(len(formulas)))
    for index in reversed(range(len(formulas))):
        if reach.example(*(formulas[i] for i in kept if i != index), *given) is None:
            kept.remove(index)
    return kept


def _clash(
    reach: Reachability, claims: Sequence[tuple[str, Formula]], given: Sequence[Formula]
) -> Reason:
    needed = [claims[index] for index in _fewest(reach, [claim for _, claim in claims], given)]
    texts = listed([f"`{text}`" for text, _ in needed])
    why = f"{texts} never hold together" if needed[1:] else f"{texts} never holds"
    formulas = [*(claim for _, claim in needed), *given]
    for variable in dict.fromkeys(t.variable for _, claim in needed for t in tests_in(claim)):
        if _is_to_blame(reach, variable, formulas) and (words := _limit_on(reach, variable)):
            return Reason("never-holds", f"{why}, because {words[0]}", words[1], variable)
    return Reason("never-holds", why, "Change the condition, or take it out.")


def _is_to_blame(reach: Reachability, suspect: Variable, formulas: list[Formula]) -> bool:
    def domain_of(variable: Variable) -> Domain:
        if variable != suspect:
            return reach.domain_of(variable)
        return ANY_COUNT if variable[0] in (aspects.SAID, "present lines") else ANY_VALUE

    if suspect in (SPEAKER, TOPIC):
        return True
    return solve(formulas, domain_of) is not None


def _limit_on(reach: Reachability, variable: Variable) -> tuple[str, str] | None:
    """Why the variable cannot take the value needed, and a hint for the writer."""
    match variable:
        case (aspects.FACT, key):
            return _limit_on_fact(reach, key)
        case (aspects.SAID | aspects.SINCE_SAID, rule) if not reach.can_fire(rule):
            return (
                f"`{rule}` can never fire before this",
                f"Mend `{rule}`, or wait for something else.",
            )
        case (aspects.SAID, rule):
            return f"`{rule}` fires only once", "Take out its `once`, or lower the count."
        case ("no reply", rule):
            return (
                "an `also` or `on: turn` rule is no reply",
                f"Write `TurnsSinceSaid({rule}) <= 1`.",
            )
        case ("present lines" | "part of a count", *_):
            return "counts include the present line", "The first time, the count is 1."
        case ("at most", most, *_):
            return f"it runs from 0 to {most}", "Compare it with a number in that range."
        case ("one of", ids, *_):
            return f"the slot takes only {listed(ids, 'or')}", "Give the slot another kind."
        case ("no line",):
            return "there is no line to count here", "Name one: `TimesAsked(topic)`."
        case (aspects.KNOWS, who, topic) if who in reach.story.characters:
            return f"{who} knows it from the start", f"Take `{topic}` out of `knows`."
        case (aspects.KNOWS, who, topic) if who == PLAYER:
            return "nothing that can happen reveals it", f"Add `reveals: {topic}` to a rule."
        case (aspects.BELIEF, who, claim) if own := _first_hand(reach, who, claim):
            return f"{who} believes `{own}` at first hand", "Add a `doubt` or `believe` effect."
        case _ if is_narrators_memory(variable):
            return "nobody talks to the narrator", "Name the character that is meant."
        case (aspects.OVERHEARD, *_):
            return "there is nobody else to talk to", "Use `Asked` or `Told`."
        case (aspects.STATE, who):
            return f"nothing takes {who} there", "Add a transition, or a `become` effect."
        case (aspects.POSITION | "place", id) | ("together", _, id):
            return f"nothing moves `{id}` so", "Change its `at`, or add a `give` or `move` effect."
    return None


def _first_hand(reach: Reachability, who: str, claim: str) -> str | None:
    return reach.story.owners[who].believes.get(claim) if who in reach.story.owners else None


def is_narrators_memory(variable: Variable) -> bool:
    return variable[1:2] == (NARRATOR,) and variable[0] in MEMORIES


def _limit_on_fact(reach: Reachability, key: str) -> tuple[str, str]:
    known = reach.ranges[key]
    ranges = known.domain(reach.names).values
    hint = f"Set `{key}` in a rule that can fire, or change the test."
    if known.fact.kind != "fact":
        return f"a {known.fact.kind} runs from 0 to 1", "Compare it with a number in that range."
    if known.fact.type != NUMBER or all(low == high for low, high in ranges):
        values = listed([written(known.fact, value) for value in known.given], "or")
        return f"`{key}` is only ever {values}", hint
    low, high = (show(round(end, 3)) if abs(end) < inf else "" for end in ranges[0])
    limits = [f"below {low}"] * bool(low) + [f"above {high}"] * bool(high)
    return f"`{key}` never goes {' or '.join(limits)}" if limits else f"`{key}` stays whole", hint


def written(fact: Fact, value: Value | None) -> str:
    if fact.holds or value is None:
        return str(value or NOTHING)
    if isinstance(value, bool):
        return str(value).lower()
    return f'"{value}"' if isinstance(value, str) else show(value)
