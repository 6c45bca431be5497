"""Which rule wins. A pure query: nothing here changes the state."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial
from operator import attrgetter

from askttell.dialogue.stage import Context
from askttell.expressions.bounds import is_narrower
from askttell.state.memory import Utterance
from askttell.story.names import ANY, PLAYER
from askttell.story.rules import EVENT, GREETINGS, Cue, Rule, RuleIndex, Standing

_NOTHING: Mapping[str, tuple[Cue, ...]] = {}
_standing_of = attrgetter("rank")

Choice = tuple[Cue | None, Sequence[Cue]]
"""The winner, and the `also` rules that hold."""


def cues_for(index: RuleIndex, line: Utterance, question: str | None) -> Sequence[Cue]:
    """The rules that a line sets off, in the order written."""
    verb, events = line.verb, index.get(EVENT)
    # Most lines come under one verb and one topic.
    if verb in index and not (question or verb == "answer" or (events and "line" in events)):
        by_topic = index[verb]
        if ANY not in by_topic:
            return by_topic.get(line.topic or "", ())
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
            known = best.get(cue.rule.order)
            if known is None or cue.rank.strength > known.rank.strength:
                best[cue.rule.order] = cue
    return [best[order] for order in sorted(best)]


def is_spent(context: Context, rule: Rule) -> bool:
    """Whether `once` or the like keeps the rule from firing now."""
    return not all(context.evaluate(guard.test) for guard in rule.guards if guard.is_limit)


def choose(
    context: Context, cues: Sequence[Cue], question: str | None, insisting: bool = False
) -> Choice:
    """While the owner is `insisting`, only answers and `also` rules are heard."""
    stage = context.stage
    program = stage.program
    context.question = question
    by_player = context.line is None or context.line.speaker == PLAYER
    competing: list[Cue] = []
    also: list[Cue] = []
    for cue in filter(outlasts_insisting, cues) if insisting else cues:
        context.cue = cue
        tests = cue.eligible_for_player if by_player else cue.eligible
        if not tests.terms or program[tests](context):
            if cue.rule.also:
                also.append(cue)
            else:
                competing.append(cue)
    winner, law = rank(competing)
    if stage.observer:
        verdicts = [(cue, insisting and not outlasts_insisting(cue)) for cue in cues]
        stage.observer.chose(context, competing + also, verdicts, winner, law)
    return winner, also


def outlasts_insisting(cue: Cue) -> bool:
    return cue.rank.answers or cue.rule.also


def rank(cues: Sequence[Cue]) -> tuple[Cue | None, str | None]:
    """The winner among rules that hold, and the law that left it alone."""
    if len(cues) < 2:
        return (cues[0] if cues else None), None
    place, law = _judge(*map(_standing_of, cues))
    return cues[place], law


def beats(one: Cue, other: Cue) -> str | None:
    """The law by which `one` wins when only those two hold; None if it loses."""
    winner, law = rank([one, other] if one.rule.order < other.rule.order else [other, one])
    return law if winner is one else None


@lru_cache(maxsize=4096)
def _judge(*standings: Standing) -> tuple[int, str]:
    left = list(standings)
    for law, keep in _LAWS:
        left = keep(left)
        if len(left) == 1:
            return standings.index(left[0]), law
    return standings.index(left[0]), "order"


def _highest(field: str, standings: list[Standing]) -> list[Standing]:
    best = max(getattr(each, field) for each in standings)
    return [each for each in standings if getattr(each, field) == best]


def _narrowest(standings: list[Standing]) -> list[Standing]:
    rivals = {each.bounds for each in standings}
    return [each for each in standings if not any(is_narrower(r, each.bounds) for r in rivals)]


def _most_special(standings: list[Standing]) -> list[Standing]:
    standings = [each for each in standings if each.limited] or standings
    if any(each.trigger in ("ask", "tell") for each in standings):
        standings = [each for each in standings if each.trigger != "about"]
    return [each for each in standings if each.own] or standings


_LAWS: tuple[tuple[str, Callable[[list[Standing]], list[Standing]]], ...] = (
    ("priority", partial(_highest, "priority")),
    ("answer", partial(_highest, "answers")),
    ("topic", partial(_highest, "names_topic")),
    ("conditions", partial(_highest, "conditions")),
    ("narrower", _narrowest),
    ("special", _most_special),
)
