"""What it takes for a topic to reach someone by way of a certain teller, and to be believed."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations

from askttell.authoring.explore.moves import Move
from askttell.authoring.explore.steering.places import saying, together
from askttell.authoring.explore.steering.states import in_earshot
from askttell.authoring.explore.steering.view import Probe, View
from askttell.authoring.explore.steering.ways import (
    ALREADY,
    VALUE,
    Want,
    Way,
    Ways,
    made,
    through,
    waiting,
)
from askttell.authoring.index import GOSSIP, Change
from askttell.dialogue import telling
from askttell.expressions.bounds import conjuncts
from askttell.state import memory, testimony
from askttell.story import aspects
from askttell.story.names import ANY, NARRATOR, PLAYER
from askttell.story.trees import Constant
from askttell.story.values import TRUTH

HEARSAY = frozenset((aspects.TESTIMONY, aspects.BELIEF, aspects.LAST_TOLD))

Route = tuple[str, str, str, str]
"""A teller, a hearer, a topic and its origin."""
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
        who, routes = (
            PLAYER,
            [
                route
                for id in story.topics
                for route in _routes(view, PLAYER, id)
                if route[0] == who
            ],
        )
    else:
        topics = _versions_named(view, probe) if topic == ANY else [topic]
        routes = [route for id in topics for route in _routes(view, who, id)]
    for route in routes:
        yield through((_told, *route)), partial(_tell, view, route)
        yield from _once_trusted(view, *route) if aspect == aspects.BELIEF else ()
    if (aspect, topic, probe.node.type) == (aspects.TESTIMONY, ANY, TRUTH):
        # It may take two stories from one mouth, whoever brings them.
        for one, other in combinations({each[2:]: each for each in routes}.values(), 2):
            if one[3] == other[3]:
                both = through((_reached, *one[1:]), (_reached, *other[1:]))
                yield both, partial(_tell, view, one, other)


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


def _routes(view: View, hearer: str, topic: str) -> list[Route]:
    """Everyone who could bring the topic to the hearer, with each origin that it might have."""
    key = (_routes, hearer, topic)
    if key not in view.kept:
        tellers = [
            _voice(each)
            for each in _sayings(view, topic)
            if each.step.moment != GOSSIP or _may_gossip(view, each.step.owner, hearer, topic)
        ]
        view.kept[key] = [
            (teller, hearer, topic, origin)
            for teller in dict.fromkeys((PLAYER, *tellers))
            for origin in _origins(view, topic)
            if teller not in (hearer, NARRATOR)
        ]
    routes: list[Route] = view.kept[key]
    return routes


def _willing(view: View, teller: str, listener: str, topic: str) -> tuple[Want, ...]:
    gossips = view.story.characters[teller].gossips
    setting = view.setting(teller, Move(GOSSIP, listener, topic))
    return view.all_of(gossips.terms if gossips else (), setting)


def _may_gossip(view: View, teller: str, listener: str, topic: str) -> bool:
    """False if `gossips` rules it out whatever happens. The player may overhear any gossip."""
    probes = (want[1] for want in _willing(view, teller, listener, topic))
    fixed = {aspects.TOPIC, *[aspects.LISTENER] * (listener != PLAYER)}
    return all(view.value(each) for each in probes if each.aspects <= fixed)


def _origins(view: View, topic: str) -> list[str]:
    """Those who could say it without having been told."""
    key = (_origins, topic)
    if key not in view.kept:
        own = {_voice(each) for each in _sayings(view, topic) if not repeats(view, each, topic)}
        own.update(each.subject[0] for each in view.index.changing(aspects.KNOWS, ANY, topic))
        people = view.story.characters.items()
        view.kept[key] = [PLAYER, *(id for id, each in people if id in own or topic in each.knows)]
    origins: list[str] = view.kept[key]
    return origins


def repeats(view: View, saying: Change, topic: str) -> bool:
    """Whether the speaker waits to know or believe the topic before saying it."""
    step = saying.step
    tests = [*(step.rule.tests if step.rule else ())]
    tests += [term for gate in step.gates if gate.when for term in gate.when.terms]
    reads = (view.index.exact_read(each, step.owner) for each in conjuncts(tests))
    return step.moment == GOSSIP or any(r and r.subject == (step.owner, topic) for r in reads)


def _reached(view: View, hearer: str, topic: str, origin: str) -> Ways:
    if (hearer, topic, origin) in view.state.testimony:
        return [ALREADY]
    return [through((_told, *each)) for each in _routes(view, hearer, topic) if each[3] == origin]


def _tell(view: View, *routes: Route) -> None:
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
        for route in _routes(view, who, topic):
            if route[3] == origin and view.holds_after(partial(_tell, view, route), holds):
                yield through((_told, *route))


def _gossiped(
    view: View, teller: str, listener: str, topic: str, only: str | None
) -> Iterator[Way]:
    """The ways to have it passed on; with `only`, as coming from that origin."""
    state = view.state
    if listener in (teller, PLAYER, *testimony.tellers(state, teller, topic)):
        return
    for origin in [only] if only else _origins(view, topic):
        is_news = origin != listener and (listener, topic, origin) not in state.testimony
        if is_news and _may_gossip(view, teller, listener, topic):
            has_it = (_would_say, teller, topic, origin, True)
            willing = _willing(view, teller, listener, topic)
            yield waiting(1, has_it, *willing, (together, teller, listener))
