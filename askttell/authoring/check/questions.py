"""Questions that nothing answers."""

import re
from collections.abc import Iterator

from askttell.authoring.check.findings import Finding
from askttell.authoring.check.proving.reach import Reach
from askttell.story.model import Character
from askttell.story.names import fold
from askttell.story.rules import Rule

# Most questions in dialogue want no answer. An offer, as a speech's last words, does.
_OFFER = re.compile(
    r"(?:^|[.!?] +)((?:do you want|would you like|will you|shall (?:i|we)|want|care (?:for|to)"
    r"|do we have a deal|is it a deal|do you (?:accept|agree))\b(?:(?! or )[^.!?])*\?)$",
    re.IGNORECASE,
)


def unanswered_questions(reach: Reach) -> Iterator[Finding]:
    story = reach.story
    answered = {id for rule in story.rules.values() if reach.can_fire(rule.id) for id in rule.after}
    for owner in story.owners.values():
        hears_yes = _hears_yes(owner)
        for rule in owner.rules:
            if rule.id not in answered and reach.can_fire(rule.id):
                yield from _of_rule(rule, rule.id in story.questions, hears_yes)


def _of_rule(rule: Rule, has_answers: bool, hears_yes: bool) -> Iterator[Finding]:
    name = rule.id.partition(".")[2]
    mend = f"Add a rule with `answer: yes` and `after: {name}`, and another for `no`."
    if has_answers:
        what = f"`{rule.id}` asks a question, and none of its answers can ever fire."
        what += " It insists, so the player is stuck." if rule.insist else ""
        mend = f"Mend the rules that have `after: {name}`."
    elif rule.insist:
        what = f"`{rule.id}` insists on an answer, but no rule answers it."
    elif not hears_yes and (offer := _closing_offer(rule)):
        what = f'`{rule.id}` asks "{offer}", and no rule answers a yes or a no.'
    else:
        return
    yield Finding("unanswered-question", rule.at, what, mend, (rule,))


def _hears_yes(character: Character) -> bool:
    """Whether a rule takes a yes without `after`, as one that reads `JustSaid` may."""
    topics = (topic for verb in ("ask", "tell") for topic in character.index.get(verb, ()))
    return any(fold(topic) in ("yes", "no") for topic in topics)


def _closing_offer(rule: Rule) -> str | None:
    action = rule.action
    if action.beats or not action.passages or not action.passages[-1].spoken:
        return None
    if any(effect.name in ("ask", "tell", "end", "bye") for effect in action.effects):
        return None
    endings = (text.words[-200:] for text in action.passages[-1].texts if text.words[-1:] == "?")
    return next((found[1] for words in endings if (found := _OFFER.search(words))), None)
