"""The moments at which a rule can be set off, and the rules that it meets there."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from askttell.dialogue.choosing import candidates_for
from askttell.state.memory import Utterance
from askttell.state.records import NO_TOPIC
from askttell.story.model import Story
from askttell.story.names import ANY, NARRATOR, PLAYER, fold
from askttell.story.rules import EVENT, GREETINGS, NARRATOR_VERBS, SPEECH_VERBS, Rule, RuleCandidate

LINE, GREETING, TURN, RAISED, ELSEWHERE = "line", "greeting", "turn", "raised", "elsewhere"
AWAY = "away"


class RuleSituation(NamedTuple):
    """One kind of moment at which an owner's conditions are read."""

    owner: str
    kind: str
    """A `LINE`, the automatic `GREETING`, the owner's `TURN` in the player's sight or `AWAY` from
    it, a `RAISED` event, or `ELSEWHERE`: any moment at which there is no contest."""
    verb: str = ""
    """Or the event's name."""
    topic: str | None = None

    @property
    def has_line(self) -> bool:
        return self.kind in (LINE, GREETING)

    @property
    def is_open(self) -> bool:
        """It stands for a line on any topic, or on none."""
        return self.kind == LINE and self.topic is None and self.verb not in GREETINGS


def situations_of(rule: Rule) -> Iterator[RuleSituation]:
    """Those in which it competes. A pick of its choice, or a `goto`, is no contest."""
    if rule.anywhere and (EVENT, "turn") in rule.triggers:
        yield RuleSituation(rule.owner, AWAY, "turn")
    for trigger, subject in rule.triggers:
        if trigger == EVENT:
            yield from _on(rule.owner, subject)
            continue
        topic = None if subject == ANY else subject
        verbs = _VERBS.get(trigger, (trigger,))
        for verb in verbs:
            yield RuleSituation(rule.owner, LINE, verb, topic)
        if verbs[0] in ("ask", "tell") and (topic is None or fold(topic) in ("yes", "no")):
            yield RuleSituation(rule.owner, LINE, "answer", topic)


# Only a yes or a no has the verb `answer`; other replies keep their own.
_VERBS = {"about": ("ask", "tell"), "answer": SPEECH_VERBS[:-1]}


def _on(owner: str, event: str) -> Iterator[RuleSituation]:
    if event == "line":
        yield from (RuleSituation(owner, LINE, verb) for verb in (*SPEECH_VERBS, *GREETINGS))
    elif event in GREETINGS:
        yield RuleSituation(owner, LINE, event)
    if event == "hello":
        yield RuleSituation(owner, GREETING, event)
    elif event == "turn":
        yield RuleSituation(owner, TURN, event)
    yield RuleSituation(owner, RAISED, event)


def candidates_in(story: Story, situation: RuleSituation) -> Sequence[RuleCandidate]:
    """Every rule that it sets off, those that need an open question included."""
    index = story.owners[situation.owner].index
    if not situation.has_line:
        listening = index[EVENT][situation.verb]
        return [each for each in listening if situation.kind != AWAY or each.rule.anywhere]
    line = Utterance(PLAYER, situation.owner, situation.verb, situation.topic)
    line.automatic = situation.kind == GREETING
    return candidates_for(index, line, question="any")


def lines_of(rule: Rule, any_line: bool = False) -> tuple[tuple[str, str], ...]:
    """The (verb, topic or `ANY`) of each line that it may answer, or else that its owner hears."""
    if any_line and rule.owner == NARRATOR:
        return tuple((verb, ANY) for verb in (*NARRATOR_VERBS, "answer"))
    situations = _on(rule.owner, "line") if any_line else situations_of(rule)
    return tuple(
        (each.verb, each.topic or (ANY if each.is_open else NO_TOPIC))
        for each in situations
        if each.kind == LINE
    )


def rivals_of(story: Story, rule: Rule) -> list[Rule]:
    """The rules that may hear the same line or event, and rank as high."""
    known = story.derived(_rivals_found)
    if rule.id not in known:
        named = [topic for topics in story.owners[rule.owner].index.values() for topic in topics]
        rivals: dict[str, Rule] = {}
        for situation in () if rule.also else situations_of(rule):
            for topic in dict.fromkeys(named) if situation.is_open else (situation.topic,):
                candidates = candidates_in(story, situation._replace(topic=topic))
                least = next(
                    candidate.rank.strength for candidate in candidates if candidate.rule is rule
                )
                rivals |= {
                    candidate.rule.id: candidate.rule
                    for candidate in candidates
                    if candidate.rank.strength >= least
                }
        known[rule.id] = [each for each in rivals.values() if not each.also]
    return known[rule.id]


def _rivals_found(story: Story) -> dict[str, list[Rule]]:
    return {}


def described(situation: RuleSituation) -> str:
    """As a rule would name it."""
    if situation.topic is None and not situation.is_open:
        return f"`on: {situation.verb}`"
    return f"`{situation.verb}: {situation.topic or 'any'}`"
