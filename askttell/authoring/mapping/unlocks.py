"""What unlocks what: rules, and the clues, facts, things and events that join them."""

from collections.abc import Iterator
from typing import NamedTuple

from askttell.authoring.mapping.chart import BOX, DOTTED, FLAG, ROUND, Chart
from askttell.authoring.survey import Deed, deeds
from askttell.expressions.effects import ASSIGNMENTS
from askttell.story.code import Effect, Node
from askttell.story.model import Story
from askttell.story.names import PLAYER, fold
from askttell.story.rules import EVENT, Rule


class Step(NamedTuple):
    label: str
    shape: str = ROUND


Link = tuple[Step, Step, str]
"""From, to, and the words on the arrow."""

_ABOUT_A_RULE = ("Said", "JustSaid", "TimesSaid", "TurnsSinceSaid")
_SIGNS_OF_LACK = ("<", "<=", "!=")


def draw_unlocks(chart: Chart, story: Story) -> None:
    """Only what is both brought about and waited for is drawn, and every ending."""
    needs = [link for rule in story.rules.values() for link in _needs(rule)]
    gifts = [link for deed in story.derived(deeds) for link in _gifts(deed)]
    needed, given = {link[0] for link in needs}, {link[1] for link in gifts}
    gifts = [link for link in gifts if link[1] in needed or link[1].shape == FLAG]
    needs = [link for link in needs if link[0] in given or link[0].shape == BOX]
    links = [link for link in (*gifts, *needs) if link[0] != link[1]]
    if not links:
        return
    with chart.group("unlocks", "What unlocks what"):
        for step in dict.fromkeys(step for link in links for step in link[:2]):
            chart.node(step, *step)
    for start, end, label in links:
        if label == "answer":
            chart.arrow(start, end, label, DOTTED)
        else:
            chart.arrow(start, end, label)


def _needs(rule: Rule) -> Iterator[Link]:
    this = Step(rule.id, BOX)
    yield from ((Step(question, BOX), this, "answer") for question in rule.after)
    for trigger, subject in rule.triggers:
        if trigger == EVENT:
            yield _event(subject), this, ""
        elif trigger in ("show", "give"):
            yield _holding(subject, PLAYER), this, trigger
        if trigger != EVENT and rule.hears != frozenset([PLAYER]):
            yield _speech(rule.owner, subject), this, ""
    for term in rule.when.terms:
        yield from ((step, this, label) for step, label in _waited_for(term))


def _waited_for(node: Node, wanted: bool = True) -> Iterator[tuple[Step, str]]:
    """What a term needs to have happened. What it needs not to have happened unlocks nothing."""
    if node.kind in ("named", "and", "or", "not"):
        for arg in node.args:
            yield from _waited_for(arg, wanted != (node.kind == "not"))
    elif node.kind == "compare":
        label = node.text if wanted else f"not {node.text}"
        for part in node.walk():
            lacks = part.name == "TimesSaid" and (node.name in _SIGNS_OF_LACK) == wanted
            if not lacks and (step := _step_of(part)):
                yield step, label
    elif wanted and (step := _step_of(node)):
        yield step, ""


def _step_of(node: Node) -> Step | None:
    if node.kind == "fact":
        return Step(node.name)
    if node.kind != "call" or any(arg.kind != "literal" for arg in node.args):
        return None
    args = [str(arg.value) for arg in node.args]
    if node.name in _ABOUT_A_RULE:
        return Step(args[0], BOX)
    make = {"Knows": _knowing, "Has": _holding, "In": _being}.get(node.name)
    return make(*args) if make else None


def _gifts(deed: Deed) -> Iterator[Link]:
    source = Step(deed.rule.id if deed.rule else deed.action.key.replace("#", " "), BOX)
    yield from ((source, _knowing(topic, PLAYER), "") for topic in deed.action.reveals)
    for effect in deed.action.effects:
        if effect.name in ASSIGNMENTS:
            yield source, Step(effect.args[0].name), f"{effect.name} {effect.args[1].text}"
        elif all(arg.kind == "literal" for arg in effect.args):
            yield from ((source, step, "") for step in _results(effect, deed.owner))


def _results(effect: Effect, owner: str) -> list[Step]:
    match effect.name, [str(arg.value) for arg in effect.args]:
        case "learn", [topic, *who]:
            return [_knowing(topic, who[0] if who else owner)]
        case "give" | "move", [thing, holder]:
            return [_holding(thing, holder)]
        case "tell", [listener, topic]:
            return [_speech(listener, topic), _knowing(topic, listener)]
        case "ask", [listener, topic]:
            return [_speech(listener, topic)]
        case "become", [state]:
            return [_being(state, owner)]
        case "raise", [event]:
            return [_event(fold(event))]
        case "end", names:
            return [Step(" ".join(("ending", *names)), FLAG)]
    return []


def _knowing(topic: str, who: str) -> Step:
    return Step(f"{who} knows {topic}")


def _holding(thing: str, holder: str) -> Step:
    return Step(f"{holder} has {thing}")


def _being(state: str, who: str) -> Step:
    return Step(f"{who} is in {state}")


def _speech(listener: str, topic: str) -> Step:
    return Step(f"{listener} hears of {topic}")


def _event(name: str) -> Step:
    return Step(f"event {name}")
