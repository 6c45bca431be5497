"""Clues that a player who was not paying attention can never hear again."""

from collections.abc import Iterator

from askttell.authoring.check.findings import Finding
from askttell.authoring.check.proving.formulas import Test
from askttell.authoring.check.proving.meaning import has_fired
from askttell.authoring.check.proving.reach import Reach
from askttell.authoring.check.proving.values import YES, at_least
from askttell.authoring.survey import Deed, deeds
from askttell.expressions.effects import ASSIGNMENTS
from askttell.story.names import ANY, PLAYER
from askttell.story.rules import Rule

# A longer chain of questions gets the benefit of the doubt.
_MOST_QUESTIONS = 6


def one_time_clues(reach: Reach) -> Iterator[Finding]:
    sources: dict[str, list[Deed]] = {}
    for deed in reach.story.derived(deeds):
        for topic in deed.action.reveals if deed.action.key in reach.actions else ():
            sources.setdefault(topic, []).append(deed)
    for topic, found in sources.items():
        rules = [deed.rule for deed in found if deed.rule and not _ends_story(deed.rule)]
        if len(rules) == len(found) and not any(_can_repeat(reach, r, topic) for r in rules):
            what = f"`{rules[0].id}` reveals `{topic}`, and it can be heard only once."
            mend = f"Add a rule that says it again when asked, also with `reveals: {topic}`."
            yield Finding("one-time-clue", rules[0].at, what, mend, tuple(rules), topic)


def _ends_story(rule: Rule) -> bool:
    return any(effect.name == "end" for action in rule.action.walk() for effect in action.effects)


def _can_repeat(reach: Reach, rule: Rule, clue: str) -> bool:
    """An answer comes again only if some question before it does."""
    seen, pending = {rule.id}, [rule]
    while pending:
        step = pending.pop()
        if not _can_fire_again(reach, step, rule, clue):
            continue
        if not step.after or len(seen) > _MOST_QUESTIONS:
            return True
        pending += [reach.story.rules[id] for id in step.after if id not in seen]
        seen.update(step.after)
    return False


def _can_fire_again(reach: Reach, rule: Rule, teller: Rule, clue: str) -> bool:
    if rule.id in reach.vouched_for:
        return not rule.once
    heard = [has_fired(rule.id), has_fired(teller.id), Test(("knows", clue, PLAYER), YES)]
    for effect in (*rule.action.effects, *teller.action.effects):
        if effect.name in ASSIGNMENTS:
            key = effect.args[0].name
            heard.append(Test(("fact", key), reach.ranges[key].once_changed(reach.names)))
    for contest, cue in reach.contests_of(rule):
        situation, winning = contest.situation, contest.winning(cue)
        if (first := reach.example(*winning)) is None:
            continue
        later = []
        forgets = any(reach.found(("forgets", t, rule.owner)) for t in (situation.topic, ANY))
        if situation.has_line and not situation.is_open and not forgets:
            count = contest.meaning(cue).present_count
            later.append(Test(count, at_least(first.get(count, YES)[0][0] + 1)))
        if reach.example(*winning, *heard, *later) is not None:
            return True
    return False
