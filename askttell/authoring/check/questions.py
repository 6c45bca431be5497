"""Questions that nothing answers."""

import re
from collections.abc import Iterator

from askttell.authoring.check.findings import Finding
from askttell.authoring.check.proving.reach import Reach
from askttell.authoring.check.proving.situations import LINE, Situation, cues_in
from askttell.authoring.survey import effects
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


def unheard_asks(reach: Reach) -> Iterator[Finding]:
    """A `tell` needs no reply, since it teaches the listener either way."""
    story = reach.story
    for deed, effect in effects(story):
        if effect.name != "ask" or any(arg.kind != "literal" for arg in effect.args):
            continue
        whom, topic = (str(arg.value) for arg in effect.args)
        if whom == deed.owner or whom not in story.characters:
            continue
        cues = cues_in(story, Situation(whom, LINE, "ask", topic))
        # Without `from` a rule hears only the player, which is easy to forget.
        deaf = [cue.rule for cue in cues if topic in (on for _, on in cue.rule.triggers)]
        if deaf and not any(cue.rule.can_hear(deed.owner) for cue in cues):
            what = f"{whom} stays silent here: `{deaf[0].id}` does not hear {deed.owner}."
            mend = f"Give {whom} a rule with `ask: {topic}` and `from: {deed.owner}`."
            rules = (deed.rule, *deaf)
            yield Finding("never-heard", effect.at, what, mend, rules, whom, effect.text)


def _of_rule(rule: Rule, has_answers: bool, hears_yes: bool) -> Iterator[Finding]:
    name = rule.id.partition(".")[2]
    mend = f"Add a rule with `answer: yes` and `after: {name}`, and another for `no`."
    if has_answers:
        what = f"`{rule.id}` asks a question, and none of its answers can ever fire."
        what += " It insists, so the player is stuck." if rule.insist else ""
        mend = f"Mend the rules that have `after: {name}`."
    elif rule.waits_for_answer:
        what = f"`{rule.id}` {'insists on' if rule.insist else 'waits for'} an answer"
        what += ", but no rule answers it."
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
