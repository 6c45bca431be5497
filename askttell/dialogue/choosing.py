"""Which rule wins. A pure query: nothing here changes the state."""

from collections.abc import Callable, Mapping, Sequence

from askttell.dialogue.stage import Context
from askttell.expressions.bounds import is_narrower
from askttell.state.memory import Utterance
from askttell.state.state import State
from askttell.story.names import ANY
from askttell.story.rules import EVENT, GREETINGS, Cue, Rule, RuleIndex

RANKED_LAWS = ("priority", "answer", "topic", "conditions")
"""The laws that `Cue.rank` settles, in its order."""

_NOTHING: Mapping[str, tuple[Cue, ...]] = {}

Choice = tuple[Cue | None, Sequence[Cue]]
"""The winner, and the `also` rules that hold."""


def cues_for(index: RuleIndex, line: Utterance, question: str | None) -> Sequence[Cue]:
    """The rules that a line sets off, in the order written."""
    events = index.get(EVENT, _NOTHING)
    found: list[tuple[Cue, ...] | None] = []
    if line.verb in GREETINGS:
        found.append(events.get(line.verb))
    else:
        verbs: tuple[str, ...] = (line.verb,)
        if line.verb == "answer":
            # A yes or no that no answer rule wants is still something said.
            verbs = ("answer", "tell", "ask")
        elif question:
            verbs = ("answer", line.verb)
        for verb in verbs:
            by_topic = index.get(verb, _NOTHING)
            found += (by_topic.get(line.topic or ""), by_topic.get(ANY))
    if not line.automatic:
        found.append(events.get("line"))
    groups = [group for group in found if group]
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
    if said and rule.cooldown and state.now["turn"] - said[1] <= rule.cooldown:
        return "cooldown"
    return None


def obstacle(context: Context, cue: Cue, question: str | None, insisting: bool) -> str | None:
    """The key that rules a candidate out: from, after, insist, once, cooldown or when."""
    rule, line = cue.rule, context.line
    if line and rule.hears is not None and line.speaker not in rule.hears:
        return "from"
    if rule.after:
        if question not in rule.after:
            return "after"
    elif insisting and not rule.also:
        return "insist"
    if (rule.once or rule.cooldown) and (rest := resting(context.state, rule)):
        return rest
    context.cue = cue
    return None if rule.when.holds(context) else "when"


def choose(
    context: Context, cues: Sequence[Cue], question: str | None, insisting: bool = False
) -> Choice:
    competing: list[Cue] = []
    also: list[Cue] = []
    for cue in cues:
        if not obstacle(context, cue, question, insisting):
            (also if cue.rule.also else competing).append(cue)
    winner, law = rank(competing)
    if observer := context.stage.observer:
        verdicts = [(cue, obstacle(context, cue, question, insisting)) for cue in cues]
        observer.chose(context, verdicts, winner, law)
    return winner, also


def rank(cues: list[Cue]) -> tuple[Cue | None, str | None]:
    """The winner among rules that hold, and the law that left it alone."""
    if len(cues) < 2:
        return (cues[0] if cues else None), None
    best = max([cue.rank for cue in cues])
    left = [cue for cue in cues if cue.rank == best]
    if len(left) == 1:
        second = max([cue.rank for cue in cues if cue.rank != best])
        return left[0], next(law for i, law in enumerate(RANKED_LAWS) if best[i] != second[i])
    for law, keep in _LATER_LAWS:
        left = keep(left)
        if len(left) == 1:
            return left[0], law
    return left[0], "order"


def _narrowest(cues: list[Cue]) -> list[Cue]:
    bounds = [cue.rule.when.bounds for cue in cues]
    rivals = set(bounds)
    return [
        cue
        for cue, own in zip(cues, bounds, strict=True)
        if not any(is_narrower(other, own) for other in rivals)
    ]


def _most_special(cues: list[Cue]) -> list[Cue]:
    cues = [cue for cue in cues if cue.rule.once or cue.rule.cooldown] or cues
    if any(cue.trigger in ("ask", "tell") for cue in cues):
        cues = [cue for cue in cues if cue.trigger != "about"]
    return [cue for cue in cues if cue.rule.book is None] or cues


_LATER_LAWS: tuple[tuple[str, Callable[[list[Cue]], list[Cue]]], ...] = (
    ("narrower", _narrowest),
    ("special", _most_special),
)
