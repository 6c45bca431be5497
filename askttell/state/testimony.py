"""Who has told what to whom, with whom it began, and what they believe.

These only read and write the tables. `dialogue/telling.py` decides when, and weighs trust.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from askttell.state.records import Belief, Sources, Testimony, new
from askttell.state.state import State
from askttell.story.model import Story
from askttell.story.names import PLAYER


class Link(NamedTuple):
    """One telling in the chain by which something reached someone."""

    teller: str
    hearer: str
    turn: int


def bits(story: Story) -> Mapping[str, int]:
    """Each character's bit in `State.heard_by`."""
    return {id: 1 << place for place, id in enumerate(story.characters)}


def is_first_hand(state: State, who: str, topic: str) -> bool:
    """Whether it is under `believes`, and has never been forgotten."""
    character = state.story.characters.get(who)
    if character is None or not character.believes or (who, topic) in state.knows:
        return False
    return topic in character.believes.values()


def source_of(state: State, who: str, topic: str) -> tuple[str, str] | None:
    """Who first told them, and with whom that began."""
    if is_first_hand(state, who, topic):
        return who, who
    if sources := state.sources.get((who, topic)):
        return state.testimony[who, topic, sources.origins[0]].teller, sources.origins[0]
    return None


def origin_for(state: State, teller: str, topic: str) -> str:
    """With whom it would begin, if the teller said it now."""
    sources = state.sources.get((teller, topic))
    return sources.passed_as if sources else teller


def tellers(state: State, who: str, topic: str) -> dict[str, str]:
    """Those who have brought it to them, each with an origin."""
    sources = state.sources.get((who, topic))
    origins = reversed(sources.origins) if sources else ()
    return {state.testimony[who, topic, origin].teller: origin for origin in origins}


def belief_in(state: State, who: str, claim: str) -> Belief | None:
    if belief := state.beliefs.get((who, claim)):
        return belief if belief.version else None
    character = state.story.characters.get(who)
    version = character.believes.get(claim) if character else None
    return Belief(version, who, who, 0) if version else None


def belief_of(state: State, who: str, claim: str) -> str | None:
    belief = belief_in(state, who, claim)
    return belief.version if belief else None


def last_said(state: State, version: str, who: str, hearer: str) -> int | None:
    """When `who` last said it of their own accord, so far as the hearer knows."""
    if who == hearer:
        return state.began.get((who, version))
    heard = state.testimony.get((hearer, version, who))
    return heard.said if heard else None


def claimed(state: State, claim: str, who: str, hearer: str) -> str | None:
    versions = state.story.claims.get(claim, ())
    return latest({version: last_said(state, version, who, hearer) for version in versions})


def latest(said: Mapping[str, int | None]) -> str | None:
    return max(filter(said.get, said), key=lambda version: said[version] or 0, default=None)


def record(
    state: State, teller: str, topic: str, hearers: Sequence[str]
) -> dict[str, Testimony | None]:
    """Keeps a telling. Gives the records that it replaces, by hearer."""
    state.set_now("tellings", number := state.now.tellings + 1)
    origin, testimony, said = origin_for(state, teller, topic), state.testimony, number
    if origin == teller:
        state.put(state.began, (teller, topic), number)
    else:
        said = testimony[teller, topic, origin].said
    fresh = Testimony(teller, state.now.turn, number, said)
    replaced: dict[str, Testimony | None] = {}
    for hearer in hearers:
        key = (hearer, topic, origin)
        if (old := testimony.get(key)) is None or old.said < said:
            state.put(testimony, key, old._replace(said=said) if old else fresh)
            replaced[hearer] = old
    if PLAYER in hearers:
        state.put(state.last_told, teller, topic)
    if state.story.topics[topic].claim is not None:
        for hearer in hearers if teller == PLAYER else {PLAYER}.intersection(hearers):
            if (topic, teller, hearer) not in state.notebook:
                state.put(state.notebook, (topic, teller, hearer), number)
    _index(state, topic, origin, [hearer for hearer, old in replaced.items() if old is None])
    return replaced


def _index(state: State, topic: str, origin: str, hearers: Iterable[str]) -> None:
    sources, bit = state.sources, state.story.derived(bits)
    reached = before = state.heard_by.get((topic, origin), 0)
    first = Sources((origin,), origin)
    for hearer in hearers:
        key = (hearer, topic)
        if known := sources.get(key):
            state.put(sources, key, new(Sources, ((*known.origins, origin), known.passed_as)))
        elif key in state.began or is_first_hand(state, hearer, topic):
            state.put(sources, key, Sources((origin,), hearer))
        else:
            state.put(sources, key, first)
        reached |= bit.get(hearer, 0)
    if reached != before:
        state.put(state.heard_by, (topic, origin), reached)


def index_testimony(state: State) -> None:
    """Builds the indexes of a restored game."""
    for (hearer, topic, origin), _ in sorted(state.testimony.items(), key=lambda row: row[1].order):
        _index(state, topic, origin, [hearer])
    state.begin()


def set_belief(state: State, who: str, claim: str, version: str | None) -> None:
    """It rests on nobody else."""
    state.put(state.beliefs, (who, claim), Belief(version, who, who, state.now.turn))


def forget(state: State, who: str, topic: str) -> None:
    sources, bit = state.sources.get((who, topic)), state.story.derived(bits).get(who, 0)
    for origin in sources.origins if sources else ():
        state.drop(state.testimony, (who, topic, origin))
        state.put(state.heard_by, (topic, origin), state.heard_by.get((topic, origin), 0) & ~bit)
    state.drop(state.sources, (who, topic))
    state.drop(state.began, (who, topic))
    if (claim := state.story.topics[topic].claim) and belief_of(state, who, claim) == topic:
        set_belief(state, who, claim, None)


def chain(state: State, who: str, topic: str, origin: str) -> list[Link]:
    """The tellings that brought it from its origin, as far back as anyone remembers."""
    links: dict[str, Link] = {}
    while (
        who != origin and who not in links and (heard := state.testimony.get((who, topic, origin)))
    ):
        links[who] = Link(heard.teller, who, heard.turn)
        who = heard.teller
    return [*reversed(links.values())]


def chain_of_source(state: State, who: str, topic: str) -> list[Link]:
    source = source_of(state, who, topic)
    if source is None or source[0] == who:
        return []
    teller, origin = source
    last = Link(teller, who, state.testimony[who, topic, origin].turn)
    return [*chain(state, teller, topic, origin), last]


def chain_of_belief(state: State, who: str, claim: str) -> list[Link]:
    """Empty if there is no belief, or it rests on nobody else."""
    belief = belief_in(state, who, claim)
    if belief is None or belief.version is None or belief.teller == who:
        return []
    last = Link(belief.teller, who, belief.turn)
    return [*chain(state, belief.teller, belief.version, belief.origin), last]
