"""Which rule wins. A pure query: nothing here changes the state."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial
from operator import attrgetter

from askttell.dialogue.stage import Context
from askttell.expressions.bounds import is_narrower
from askttell.state.memory import Utterance
from askttell.state.state import State
from askttell.story.names import ANY
from askttell.story.rules import EVENT, GREETINGS, Cue, Rule, RuleIndex, Standing

RANKED_LAWS = ("priority", "answer", "topic", "conditions")
"""The laws that `Cue.rank` settles, in its order."""

_NOTHING: Mapping[str, tuple[Cue, ...]] = {}
_standing_of = attrgetter("standing")

Choice = tuple[Cue | None, Sequence[Cue]]
"""The winner, and the `also` rules that hold."""


def cues_for(index: RuleIndex, line: Utterance, question: str | None) -> Sequence[Cue]:
    """The rules that a line sets off, in the order written."""
    verb, events = line.verb, index.get(EVENT)
    groups: list[tuple[Cue, ...]] = []
    verbs: tuple[str, ...] = ("answer", verb) if question else (verb,)
    if verb in GREETINGS:
        verbs = ()
        if events and verb in events:
            groups.append(events[verb])
    elif verb == "answer":
        # A yes or no that no answer rule wants is still something said.
        verbs = ("answer", "tell", "ask")
    for verb in verbs:
        by_topic = index.get(verb, _NOTHING)
        if named := by_topic.get(line.topic or ""):
            groups.append(named)
        if ANY in by_topic:
            groups.append(by_topic[ANY])
    if events and "line" in events and not line.automatic:
        groups.append(events["line"])
    if len(groups) == 1:
        return groups[0]
    best: dict[int, Cue] = {}
    for group in groups:
        for cue in group:
            if cue.rule.order not in best or cue.rank > best[cue.rule.order].rank:
                best[cue.rule.order] = cue
    return [best[order] for order in sorted(best)]


def resting(state: State, rule: Rule) -> str | None:
    """`once` or `cooldown`, if that keeps the rule from firing now."""
    said = state.said.get(rule.id)
    if said and rule.once:
        return "once"
    if said and rule.cooldown and state.now.turn - said.last_turn <= rule.cooldown:
        return "cooldown"
    return None


def choose(
    context: Context, cues: Sequence[Cue], question: str | None, insisting: bool = False
) -> Choice:
    speaker = context.line and context.line.speaker
    observer = context.stage.observer
    competing: list[Cue] = []
    also: list[Cue] = []
    verdicts: list[tuple[Cue, str | None]] = []
    for cue in cues:
        rule = cue.rule
        context.cue = cue
        obstacle: str | None
        if speaker and (hears := rule.hears) is not None and speaker not in hears:
            obstacle = "from"
        elif rule.after and question not in rule.after:
            obstacle = "after"
        elif insisting and not (rule.after or rule.also):
            obstacle = "insist"
        elif cue.standing.limited and (rest := resting(context.state, rule)):
            obstacle = rest
        elif rule.when.holds(context):
            obstacle = None
            (also if rule.also else competing).append(cue)
        else:
            obstacle = "when"
        if observer:
            verdicts.append((cue, obstacle))
    winner, law = rank(competing)
    if observer:
        observer.chose(context, verdicts, winner, law)
    return winner, also


def rank(cues: Sequence[Cue]) -> tuple[Cue | None, str | None]:
    """The winner among rules that hold, and the law that left it alone."""
    if len(cues) < 2:
        return (cues[0] if cues else None), None
    place, law = _judge(*map(_standing_of, cues))
    return cues[place], law


@lru_cache(maxsize=4096)
def _judge(*standings: Standing) -> tuple[int, str]:
    left = list(standings)
    for law, keep in _LAWS:
        left = keep(left)
        if len(left) == 1:
            return standings.index(left[0]), law
    return standings.index(left[0]), "order"


def _highest(part: int, standings: list[Standing]) -> list[Standing]:
    best = max(each.rank[part] for each in standings)
    return [each for each in standings if each.rank[part] == best]


def _narrowest(standings: list[Standing]) -> list[Standing]:
    rivals = {each.bounds for each in standings}
    return [each for each in standings if not any(is_narrower(r, each.bounds) for r in rivals)]


def _most_special(standings: list[Standing]) -> list[Standing]:
    standings = [each for each in standings if each.limited] or standings
    if any(each.trigger in ("ask", "tell") for each in standings):
        standings = [each for each in standings if each.trigger != "about"]
    return [each for each in standings if each.own] or standings


_LAWS: tuple[tuple[str, Callable[[list[Standing]], list[Standing]]], ...] = (
    *((law, partial(_highest, part)) for part, law in enumerate(RANKED_LAWS)),
    ("narrower", _narrowest),
    ("special", _most_special),
)
