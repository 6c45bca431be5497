"""Questions that nothing answers."""

import re
from collections.abc import Iterator

from askttell.authoring.check.findings import Finding
from askttell.authoring.check.proving.reachability import Reachability
from askttell.authoring.situations import LINE, RuleSituation, candidates_in
from askttell.story import aspects
from askttell.story.model import Character
from askttell.story.names import ANY, fold
from askttell.story.rules import Rule

# Most questions in dialogue want no answer. An offer, as a speech's last words, does.
_OFFER = re.compile(
    r"(?:^|[.!?] +)((?:do you want|would you like|will you|shall (?:i|we)|want|care (?:for|to)"
    r"|do we have a deal|is it a deal|do you (?:accept|agree))\b(?:(?! or )[^.!?])*\?)$",
    re.IGNORECASE,
)


def unanswered_questions(reach: Reachability) -> Iterator[Finding]:
    story = reach.story
    answered = {id for rule in story.rules.values() if reach.can_fire(rule.id) for id in rule.after}
    for owner in story.owners.values():
        hears_yes = _hears_yes(owner)
        for rule in owner.rules:
            if rule.id not in answered and reach.can_fire(rule.id):
                yield from _of_rule(reach, rule, hears_yes)


def unheard_asks(reach: Reachability) -> Iterator[Finding]:
    """Warns of an `ask` effect whose listener has a rule on the topic but not for that speaker."""
    story = reach.story
    for change in reach.index.changing(aspects.SPEECH, ANY, "ask", ANY):
        (whom, _, topic), step, effect = change.subject, change.step, change.effect
        if not effect or topic == ANY or whom == step.owner or whom not in story.characters:
            continue
        candidates = candidates_in(story, RuleSituation(whom, LINE, "ask", topic))
        # Without `from` a rule hears only the player, which is easy to forget.
        deaf = [
            candidate.rule
            for candidate in candidates
            if topic in (on for _, on in candidate.rule.triggers)
        ]
        if deaf and not any(candidate.rule.can_hear(step.owner) for candidate in candidates):
            what = f"{whom} stays silent here: `{deaf[0].id}` does not hear {step.owner}."
            hint = f"Give {whom} a rule with `ask: {topic}` and `from: {step.owner}`."
            rules = (step.rule, *deaf)
            yield Finding("never-heard", effect.at, what, hint, rules, whom, effect.text)


def _of_rule(reach: Reachability, rule: Rule, hears_yes: bool) -> Iterator[Finding]:
    name = rule.id.partition(".")[2]
    hint = f"Add a rule with `answer: yes` and `after: {name}`, and another for `no`."
    if rule.id in reach.story.questions:
        what = f"`{rule.id}` asks a question, and none of its answers can ever fire."
        what += " It insists, so the player is stuck." if rule.insist else ""
        hint = f"Mend the rules that have `after: {name}`."
    elif rule.waits_for_answer:
        what = f"`{rule.id}` {'insists on' if rule.insist else 'waits for'} an answer"
        what += ", but no rule answers it."
    elif not hears_yes and (offer := _closing_offer(reach, rule)):
        what = f'`{rule.id}` asks "{offer}", and no rule answers a yes or a no.'
    else:
        return
    yield Finding("unanswered-question", rule.at, what, hint, (rule,))


def _hears_yes(character: Character) -> bool:
    """Whether a rule takes a yes without `after`, as one that reads `JustSaid` may."""
    topics = (topic for verb in ("ask", "tell") for topic in character.index.get(verb, ()))
    return any(fold(topic) in ("yes", "no") for topic in topics)


def _closing_offer(reach: Reachability, rule: Rule) -> str | None:
    action = rule.action
    if action.beats or not action.passages or not action.passages[-1].spoken:
        return None
    moving_on = (aspects.SPEECH, aspects.ENDING, aspects.TALKING, aspects.SAID)
    if any(change.aspect in moving_on for change in reach.index.changes_by(rule)):
        return None
    endings = (text.words[-200:] for text in action.passages[-1].texts if text.words[-1:] == "?")
    return next((found[1] for words in endings if (found := _OFFER.search(words))), None)
