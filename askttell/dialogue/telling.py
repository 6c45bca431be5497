"""A topic told in someone's hearing: it is kept as testimony, and may move what they believe."""

from collections.abc import Sequence

from askttell.dialogue.context import Scope, TurnContext
from askttell.expressions.numbers import show
from askttell.state import memory, testimony
from askttell.state.memory import Utterance
from askttell.state.records import Awareness, Belief, Testimony
from askttell.story.model import Character, Story
from askttell.story.names import ANY, NARRATOR
from askttell.story.trees import Constant

_USUAL_TRUST = 0.5


def is_testimony(story: Story, line: Utterance) -> bool:
    if line.topic is None or line.listener == NARRATOR or line.verb not in ("tell", "answer"):
        return False
    return line.verb == "tell" or story.topics[line.topic].claim is not None


def testify(context: TurnContext, line: Utterance, witnesses: Sequence[str]) -> None:
    """For a line that has just been logged."""
    if line.topic and is_testimony(context.story, line):
        state, hearers = context.state, (line.listener, *witnesses)
        for id in hearers if line.verb != "tell" else ():
            if not memory.knows(state, id, line.topic):
                state.put(state.knows, (id, line.topic), Awareness(True, line.number or 0))
        line.replaced = tell(context, line.speaker, line.topic, hearers)


def tell(
    context: TurnContext, teller: str, topic: str, hearers: Sequence[str]
) -> dict[str, Testimony | None]:
    state, story = context.state, context.story
    origin = testimony.origin_for(state, teller, topic)
    replaced = testimony.record(state, teller, topic, hearers)
    if claim := story.topics[topic].claim:
        # For those through whom it came, it is only their own words coming back.
        echoes = {origin, *(link.teller for link in testimony.chain(state, teller, topic, origin))}
        heard = Belief(topic, teller, origin, state.now.turn)
        for id in hearers:
            if id in story.characters and id not in echoes:
                _weigh(context, story.characters[id], claim, topic, heard)
    return replaced


def trust(context: TurnContext, hearer: Character, teller: str, topic: str) -> float:
    expression = hearer.trusts.get(teller) or hearer.trusts.get(ANY)
    if expression is None:
        return _USUAL_TRUST
    if isinstance(expression, Constant):
        return float(expression.value or 0)
    scope = Scope(context, hearer.id, Utterance(teller, hearer.id, "trust", topic))
    scope.site = f"{hearer.id}#trusts"
    return float(scope.evaluate(expression))


def _weigh(
    context: TurnContext, hearer: Character, claim: str, version: str, heard: Belief
) -> None:
    state, id, teller = context.state, hearer.id, heard.teller
    held = testimony.belief_in(state, id, claim)
    if held and held.version == version and held.teller in (id, teller):
        return
    weight = trust(context, hearer, teller, version)
    if held and held.teller == id:
        is_taken, reason = False, "its belief is its own"
    elif weight <= 0:
        is_taken, reason = False, f"it has no trust in {teller}"
    elif held is None:
        is_taken, reason = True, "it believed no other version"
    elif held.teller == teller:
        is_taken, reason = True, f"its belief rested on {teller}"
    else:
        rival = trust(context, hearer, held.teller, held.version or version)
        is_taken = weight > rival
        reason = ""
        if context.observer:
            reason = f"it trusts {teller} {show(weight)} and {held.teller} {show(rival)}"
    if is_taken:
        state.put(
            state.beliefs, (id, claim), _most_trusted(context, hearer, version, heard, weight)
        )
    if context.observer and (is_taken or not held or held.version != version):
        outcome = "believes" if is_taken else "does not believe"
        context.observer.noted(
            Scope(context, id), f"{id} {outcome} {version} from {teller}: {reason}."
        )


def _most_trusted(
    context: TurnContext, hearer: Character, version: str, heard: Belief, weight: float
) -> Belief:
    """The belief, resting on whoever of all its tellers is trusted most."""
    state = context.state
    for teller, origin in (
        testimony.tellers(state, hearer.id, version).items() if hearer.trusts else ()
    ):
        if (
            teller != heard.teller
            and origin != hearer.id
            and (other := trust(context, hearer, teller, version)) > weight
        ):
            turn = state.testimony[hearer.id, version, origin].turn
            heard, weight = Belief(version, teller, origin, turn), other
    return heard
