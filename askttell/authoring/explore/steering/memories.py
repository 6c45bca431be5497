"""What it takes for the conditions on memory and time to hold."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from askttell.authoring.explore.moves import Move, line_to
from askttell.authoring.explore.steering import amounts, firing, lives, places
from askttell.authoring.explore.steering.view import Probe, View
from askttell.authoring.explore.steering.ways import Want, Way, Ways, fleeting, through, waiting
from askttell.story.names import ANY, NARRATOR, PLAYER
from askttell.story.rules import EVENT, Rule

_OTHER_REPLIES = 8


def _raised(view: View, speaker: str, listener: str, verb: str, topic: str | None) -> Ways:
    """Has a line said: by the player, or by whichever deeds make a character say it."""
    if speaker == PLAYER:
        if listener in view.story.characters or verb not in ("ask", "tell", "show", "give"):
            yield firing.saying(line_to(listener, verb, topic))
        return
    for change in view.deeds.changing("speech", topic or ""):
        if (change.deed.owner, change.how) == (speaker, verb) and change.target in (listener, ANY):
            yield through(firing.made(change, topic), (places.together, speaker, listener))


def _forgotten(view: View, topic: str | None, character: str) -> Ways:
    changes = view.deeds.changing("forget", topic or "")
    return [through(firing.made(each, topic)) for each in changes if each.target == character]


def _ever(verb: str, view: View, probe: Probe, truth: bool, topic: str, listener: str) -> Ways:
    if truth:
        return _raised(view, probe.setting.speaker, listener, verb, topic)
    return _forgotten(view, topic, listener)


def _said(view: View, probe: Probe, truth: bool, rule: str) -> Ways:
    return [through(firing.fired(view, rule))] if truth and rule else ()


def _just_said(view: View, probe: Probe, truth: bool, rule: str) -> Ways:
    if truth or not rule:
        return fleeting(_said(view, probe, truth, rule))
    rules = view.story.owners[view.story.rules[rule].owner].rules
    replies = [
        each
        for each in rules
        if each.id != rule and not each.also and (EVENT, "turn") not in each.triggers
    ]
    replies.sort(key=lambda each: len(each.when.terms) + each.once)
    return fleeting(through(firing.fired(view, each.id)) for each in replies[:_OTHER_REPLIES])


def _overheard(
    view: View, probe: Probe, truth: bool, topic: str, hearer: str, verb: str = "ask"
) -> Iterator[Way]:
    if not truth or not topic:
        return
    for other in view.story.characters if hearer != PLAYER else ():
        if other != hearer:
            yield firing.saying(Move(verb, other, topic), *_in_earshot(view, hearer, other))
    for change in view.deeds.changing("speech", topic):
        speaker, listener = change.deed.owner, change.target
        if hearer not in (speaker, listener) and verb in ("ask", change.how):
            near = [(places.together, speaker, listener)] if listener != ANY else []
            yield through(firing.made(change, topic), *near, *_in_earshot(view, hearer, speaker))


def _in_earshot(view: View, hearer: str, speaker: str) -> Iterator[Want]:
    yield places.together, hearer, speaker
    now = view.state.state_of(hearer)
    if now and now.deaf:
        yield lives.out_of_state, hearer, now.id


def _knows(view: View, probe: Probe, truth: bool, topic: str, character: str) -> Iterator[Way]:
    if not truth:
        yield from _forgotten(view, topic, character)
        return
    if not topic:
        return
    if character in view.story.characters:
        yield firing.saying(Move("tell", character, topic))
    for change in view.deeds.changing("knows", topic):
        deed, made = change.deed, firing.made(change, topic)
        if change.how == "learn":
            if change.target in (character, ANY):
                yield through(made)
        elif character == deed.owner or (character == PLAYER and _is_to_player(deed.rule)):
            yield through(made)
        else:
            yield through(made, *_in_earshot(view, character, deed.owner))
    for change in view.deeds.changing("speech", topic):
        if change.how == "tell" and change.target in (character, ANY):
            near = (places.together, change.deed.owner, character)
            yield through(firing.made(change, topic), near)
    yield from _overheard(view, probe, truth, topic, character, "tell")


def _is_to_player(rule: Rule | None) -> bool:
    """Whether the player is bound to be there when it fires."""
    if rule is None or rule.hears != frozenset({PLAYER}):
        return False
    own = ("hello", "bye", "line", "turn")
    return rule.owner == NARRATOR or all(key != EVENT or what in own for key, what in rule.triggers)


def _repeated(ways: Ways, times: float) -> Ways:
    if math.isinf(times):
        return ()
    return [way._replace(cost=way.cost + 2 * (times - 1)) for way in ways]


def _times(view: View, probe: Probe, value: float, sign: str, goal: float) -> Iterator[Way]:
    name, setting = probe.node.name, probe.setting
    verb = "tell" if name == "TimesTold" else "ask"
    if probe.parts:
        topic, listener = map(view.value, probe.parts)
    elif setting.move:
        topic, listener = setting.move.topic, setting.owner
        verb = verb if name == "TimesTold" else setting.move.verb
    else:
        return
    times = amounts.steps_needed(value, sign, goal, 1)
    if verb == "arrive":
        yield from _repeated([through((places.arrived, topic))], times)
    elif topic or verb in ("hello", "bye"):
        ways = _repeated(_raised(view, setting.speaker, listener, verb, topic), times)
        yield from ways if probe.parts else fleeting(ways)
    if math.isinf(times):
        yield from _forgotten(view, topic, listener)
        if name == "TimesInARow" and listener != NARRATOR:
            yield firing.saying(Move("ask", listener))
        elif name == "TimesThisVisit" and listener != NARRATOR:
            yield firing.saying(Move("bye", listener))


def _times_said(view: View, probe: Probe, value: float, sign: str, goal: float) -> Ways:
    ways = _said(view, probe, True, view.value(probe.parts[0]))
    return _repeated(ways, amounts.steps_needed(value, sign, goal, 1))


def passing(view: View, probe: Probe, value: float, sign: str, goal: float) -> list[Way]:
    """For a number that each turn adds one to."""
    turns = amounts.steps_needed(value, sign, goal, 1)
    return [waiting(turns)] if math.isfinite(turns) else []


def _turns_since(view: View, probe: Probe, value: float, sign: str, goal: float) -> Ways:
    if ways := passing(view, probe, value, sign, goal):
        return ways
    subject = [view.value(part) for part in probe.parts]
    if probe.node.name == "TurnsSinceSaid":
        afresh = _said(view, probe, True, *subject)
    else:
        afresh = _raised(view, probe.setting.speaker, subject[1], "ask", subject[0])
    later = max(goal, 0) ** 0.5 if sign == "==" and math.isfinite(goal) else 0
    return fleeting(way._replace(cost=way.cost + later) for way in afresh)


def _visits(view: View, probe: Probe, value: float, sign: str, goal: float) -> Ways:
    owner, visits = probe.setting.owner, amounts.steps_needed(value, sign, goal, 1)
    if owner == NARRATOR or math.isinf(visits):
        return ()
    talking = view.state.now.talking_to == owner
    # A line's own visit is counted already, so there the goodbye is what adds one.
    half_done = talking == bool(probe.setting.move)
    way = firing.saying(Move("bye" if talking else "hello", owner), insisted=True)
    return [way._replace(cost=2 * visits - half_done)]


def _talking(view: View, probe: Probe, truth: bool, character: str) -> Ways:
    if character not in view.story.characters:
        return ()
    return fleeting([firing.saying(Move("hello" if truth else "bye", character), insisted=True)])


def _last_topic(view: View, probe: Probe, value: str | None, sign: str, goal: str | None) -> Ways:
    setting = probe.setting
    topic = goal if sign == "==" else next((id for id in view.story.topics if id != goal), None)
    verbs = ("examine", "command") if setting.owner == NARRATOR else ("ask", "tell")
    for verb in verbs if topic else ():
        yield from fleeting(_raised(view, setting.speaker, setting.owner, verb, topic))


TRUTHS: dict[str, Callable[..., Ways]] = {
    "Asked": partial(_ever, "ask"),
    "Told": partial(_ever, "tell"),
    "Shown": partial(_ever, "show"),
    "Offered": partial(_ever, "give"),
    "Said": _said,
    "JustSaid": _just_said,
    "Overheard": _overheard,
    "Knows": _knows,
    "Talking": _talking,
}
VALUES: dict[str, Callable[..., Ways]] = {
    **dict.fromkeys(("TimesAsked", "TimesTold", "TimesInARow", "TimesThisVisit"), _times),
    "TimesSaid": _times_said,
    "TurnsSince": _turns_since,
    "TurnsSinceSaid": _turns_since,
    "Turn": passing,
    "Visits": _visits,
    "LastTopic": _last_topic,
}
