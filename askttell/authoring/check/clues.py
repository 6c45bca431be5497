"""Clues that a player who was not paying attention can never hear again."""

from collections.abc import Iterator

from askttell.authoring.check.findings import Finding
from askttell.authoring.check.proving.encoder import has_fired
from askttell.authoring.check.proving.formulas import Test
from askttell.authoring.check.proving.reachability import Reachability
from askttell.authoring.check.proving.values import YES, at_least
from askttell.story import aspects
from askttell.story.names import ANY, PLAYER
from askttell.story.rules import Rule
from askttell.story.trees import Assignment

# A longer chain of questions gets the benefit of the doubt.
_MOST_QUESTIONS = 6


def one_time_clues(reach: Reachability) -> Iterator[Finding]:
    sources: dict[str, list[Rule | None]] = {}
    for change in reach.index.changing(aspects.KNOWS):
        if change.how == aspects.ALOUD and change.step in reach.steps:
            sources.setdefault(change.subject[1], []).append(change.step.rule)
    for topic, found in sources.items():
        rules = [rule for rule in found if rule and not _ends_story(reach, rule)]
        if len(rules) == len(found) and not any(_can_repeat(reach, r, topic) for r in rules):
            what = f"`{rules[0].id}` reveals `{topic}`, and it can be heard only once."
            hint = f"Add a rule that says it again when asked, also with `reveals: {topic}`."
            yield Finding("one-time-clue", rules[0].at, what, hint, tuple(rules), topic)


def _ends_story(reach: Reachability, rule: Rule) -> bool:
    return any(change.aspect == aspects.ENDING for change in reach.index.changes_by(rule))


def _can_repeat(reach: Reachability, rule: Rule, clue: str) -> bool:
    """Whether the clue's rule can fire a second time, with the questions that lead to it."""
    seen, pending = {rule.id}, [rule]
    while pending:
        step = pending.pop()
        if not _can_fire_again(reach, step, rule, clue):
            continue
        sources = [each.step.rule for each in reach.index.gotos(step)]
        stands_alone = (step.triggers and not step.after) or not all(sources)
        if stands_alone or len(seen) > _MOST_QUESTIONS:
            return True
        earlier = [*step.after, *(each.id for each in sources if each)]
        pending += [reach.story.rules[id] for id in earlier if id not in seen]
        seen.update(earlier)
    return False


def _can_fire_again(reach: Reachability, rule: Rule, teller: Rule, clue: str) -> bool:
    if rule.id in reach.vouched_for:
        return not rule.once
    heard = [has_fired(rule.id), has_fired(teller.id), Test((aspects.KNOWS, PLAYER, clue), YES)]
    for effect in (*rule.action.effects, *teller.action.effects):
        if isinstance(effect, Assignment) and not reach.index.changing(aspects.EXPIRY, effect.fact):
            values = reach.ranges[effect.fact].once_changed(reach.names)
            heard.append(Test((aspects.FACT, effect.fact), values))
    if rule.id in reach.unopposed:
        holds = reach.elsewhere(rule.owner).of_all(rule.when.terms)
        return not rule.once and reach.example(holds, *heard) is not None
    for contest, candidate in reach.contests_of(rule):
        situation, winning = contest.situation, contest.winning(candidate)
        if (first := reach.example(*winning)) is None:
            continue
        later = []
        forgets = any(reach.found(("forgets", t, rule.owner)) for t in (situation.topic, ANY))
        if situation.has_line and not situation.is_open and not forgets:
            count = contest.encoder(candidate).present_count
            later.append(Test(count, at_least(first.get(count, YES)[0][0] + 1)))
        if reach.example(*winning, *heard, *later) is not None:
            return True
    return False
