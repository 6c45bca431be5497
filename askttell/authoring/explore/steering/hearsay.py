"""What it takes for a topic to reach someone by way of a certain teller, and to be believed."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import permutations

from askttell.authoring.explore.moves import Move
from askttell.authoring.explore.steering.places import saying, together
from askttell.authoring.explore.steering.states import in_earshot
from askttell.authoring.explore.steering.view import Probe, View
from askttell.authoring.explore.steering.ways import (
    ALREADY,
    VALUE,
    Want,
    Way,
    made,
    through,
    waiting,
)
from askttell.authoring.index import GOSSIP, Change
from askttell.dialogue import telling
from askttell.state import memory, testimony
from askttell.story import aspects
from askttell.story.names import ANY, PLAYER
from askttell.story.trees import Constant

HEARSAY = frozenset((aspects.TESTIMONY, aspects.BELIEF, aspects.LAST_TOLD))

Trial = tuple[Way, Callable[[], object]]
"""A way, and what it would do."""


def spoken(change: Change, listener: str, topic: str) -> tuple[Want, ...]:
    """The wants for a character's line to be said to a listener."""
    speaker = change.step.owner
    if change.step.moment == GOSSIP:
        return ((_gossiped, speaker, listener, topic, None),)
    return made(change, topic), (together, speaker, listener)


def tellings(view: View, probe: Probe, aspect: str, who: str, topic: str) -> Iterator[Trial]:
    """Each telling that might change what `who` has heard, believes or last told the player."""
    story, who = view.story, probe.setting.owner if who == ANY else who
    if aspect == aspects.LAST_TOLD:
        routes = [(who, PLAYER, each, who) for each in story.topics if who in _tellers(view, each)]
    else:
        routes = [
            (teller, who, each, origin)
            for each in (_versions_named(view, probe) if topic == ANY else [topic])
            for teller in _tellers(view, each)
            for origin in _origins(view, each)
            if teller != who and (teller != PLAYER or _could_pass_on(view, each, origin))
        ]
    for route in routes:
        yield through((_told, *route)), partial(_tell, view, route)
        yield from _once_trusted(view, *route) if aspect == aspects.BELIEF else ()
    if (aspect, topic) == (aspects.TESTIMONY, ANY):  # Two stories from one mouth.
        for one, other in permutations(routes, 2):
            if one[0] == other[0] and one[3] == other[3] and one[2] < other[2]:
                yield through((_told, *one), (_told, *other)), partial(_tell, view, one, other)


def _versions_named(view: View, probe: Probe) -> list[str]:
    """Those of each claim that the expression names, or that its line is on."""
    story, move = view.story, probe.setting.move
    ids = [each.value for each in probe.node.walk() if isinstance(each, Constant)]
    topics = [story.topics[str(id)] for id in (*ids, move and move.topic) if id in story.topics]
    claims = dict.fromkeys(each.claim or each.id for each in topics)
    return [version for claim in claims for version in story.claims.get(claim, ())]


def _sayings(view: View, topic: str) -> list[Change]:
    """The writes by which a character tells the topic or reveals it."""
    reveals = [c for c in view.index.changing(aspects.KNOWS, ANY, topic) if c.how == aspects.ALOUD]
    return [*reveals, *view.index.changing(aspects.SPEECH, ANY, "tell", topic)]


def _voice(change: Change) -> str:
    return change.how == aspects.ALOUD and change.action.by or change.step.owner


def _tellers(view: View, topic: str) -> list[str]:
    key = (_tellers, topic)
    if key not in view.kept:
        voices = dict.fromkeys(map(_voice, _sayings(view, topic)))
        view.kept[key] = [PLAYER, *(id for id in voices if id in view.story.characters)]
    tellers: list[str] = view.kept[key]
    return tellers


def _origins(view: View, topic: str) -> list[str]:
    """Those who could say it without having been told."""
    key = (_origins, topic)
    if key not in view.kept:
        own = {_voice(each) for each in _sayings(view, topic) if each.step.moment != GOSSIP}
        own.update(each.subject[0] for each in view.index.changing(aspects.KNOWS, ANY, topic))
        people = view.story.characters.items()
        view.kept[key] = [PLAYER, *(id for id, each in people if id in own or topic in each.knows)]
    origins: list[str] = view.kept[key]
    return origins


def _could_pass_on(view: View, topic: str, origin: str) -> bool:
    """Whether the player has it from that origin, or might yet."""
    is_settled = (PLAYER, topic) in view.state.sources
    return not is_settled or testimony.origin_for(view.state, PLAYER, topic) == origin


def _tell(view: View, *routes: tuple[str, str, str, str]) -> None:
    for teller, hearer, topic, origin in routes:
        if testimony.origin_for(view.state, teller, topic) != origin:
            telling.tell(view.context, origin, topic, [teller])
        memory.learn(view.state, hearer, topic)
        telling.tell(view.context, teller, topic, [hearer])


def _once_trusted(view: View, teller: str, hearer: str, topic: str, origin: str) -> Iterator[Trial]:
    character, claim = view.story.characters.get(hearer), view.story.topics[topic].claim
    trust = character and (character.trusts.get(teller) or character.trusts.get(ANY))
    if claim and trust and not isinstance(trust, Constant):
        probe = view.probe(trust, view.setting(hearer, Move("trust", hearer, topic), teller))
        way = through((VALUE, probe, ">", view.value(probe)), cost=10)
        yield way, partial(testimony.set_belief, view.state, hearer, claim, topic)


def _told(view: View, teller: str, hearer: str, topic: str, origin: str) -> Iterator[Way]:
    """The ways to have the teller say it in the hearer's presence, as coming from the origin."""
    has_it = (_would_say, teller, topic, origin, False)
    if teller == PLAYER:
        if hearer in view.story.characters:
            yield saying(Move("tell", hearer, topic), has_it)
            for rule in view.story.characters[hearer].rules:
                if rule.choice and rule.picked_as in (("tell", topic), ("answer", topic)):
                    yield through(view.fired(rule.id), has_it, cost=1)
        return
    for change in (each for each in _sayings(view, topic) if _voice(each) == teller):
        if change.step.moment != GOSSIP:
            yield through(made(change, topic), has_it, *in_earshot(view, hearer, teller, change))
        elif hearer != PLAYER:
            yield through((_gossiped, teller, hearer, topic, origin))
        else:
            for listener in view.story.characters:
                overheard = (_gossiped, teller, listener, topic, origin), (together, PLAYER, teller)
                yield through(*overheard)


def _would_say(view: View, who: str, topic: str, origin: str, in_gossip: bool) -> Iterator[Way]:
    """The ways to have someone hold it as from the origin; and for gossip, to believe it."""
    state, claim = view.state, view.story.topics[topic].claim

    def holds() -> bool:
        is_sure = testimony.belief_of(state, who, claim) == topic if claim else True
        is_ready = not in_gossip or (is_sure and memory.knows(state, who, topic))
        return is_ready and testimony.origin_for(state, who, topic) == origin

    if holds():
        yield ALREADY
    elif origin == who:
        for change in view.index.changing(aspects.BELIEF if claim else aspects.KNOWS, who, topic):
            if in_gossip and change.value is True and (who, topic) not in state.sources:
                yield through(made(change, topic))
    else:
        for teller in _tellers(view, topic):
            route = (teller, who, topic, origin)
            if teller != who and view.holds_after(partial(_tell, view, route), holds):
                yield through((_told, *route))


def _gossiped(
    view: View, teller: str, listener: str, topic: str, only: str | None
) -> Iterator[Way]:
    """The ways to have it passed on; with `only`, as coming from that origin."""
    state, gossips = view.state, view.story.characters[teller].gossips
    if listener in (teller, PLAYER) or listener in testimony.tellers(state, teller, topic):
        return
    setting = view.setting(teller, Move(GOSSIP, listener, topic))
    willing = view.all_of(gossips.terms if gossips else (), setting)
    for origin in [only] if only else _origins(view, topic):
        if origin != listener and (listener, topic, origin) not in state.testimony:
            has_it = (_would_say, teller, topic, origin, True)
            yield waiting(1, has_it, *willing, (together, teller, listener))
