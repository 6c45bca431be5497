"""Describes memory for a writer: the lines said, who knows what, and how each belief arrived."""

from collections.abc import Iterator, Sequence

from askttell.state import testimony
from askttell.state.memory import ids_in_line
from askttell.state.state import State
from askttell.state.testimony import Link


def explain_memory(state: State) -> Iterator[str]:
    for number, turn, speaker, listener, verb, topic, witnesses in sorted(state.log.values()):
        heard = f" (heard by {', '.join(witnesses)})" if witnesses else ""
        if ids := ids_in_line(state, number):
            topic = f"{topic}({', '.join(ids)})"
        yield f"turn {turn}: {speaker} to {listener}: {verb} {topic or ''}".rstrip() + heard
    known = {
        (id, topic): True for id, each in state.story.characters.items() for topic in each.knows
    }
    known |= {key: record.aware for key, record in state.knows.items()}
    topics: dict[str, list[str]] = {}
    for (id, topic), knows in sorted(known.items()):
        if knows:
            topics.setdefault(id, []).append(topic)
    for id, names in topics.items():
        yield f"{id} knows: {', '.join(names)}"
    for id, (rule, _) in sorted(state.questions.items()):
        yield f"{id} is waiting for an answer to {rule}"
    for key, (turn, _) in sorted(state.expiries.items()):
        yield f"{key} goes back to what it was at the end of turn {turn}"
    for hearer, topic, origin in sorted(state.testimony):
        teller, turn, _, _ = state.testimony[hearer, topic, origin]
        began = f"; it began with {origin}" if origin != teller else ""
        yield f"{hearer} had {topic} from {teller} on turn {turn}{began}"
    for id in state.story.characters:
        yield from explain_beliefs(state, id)


def explain_beliefs(state: State, who: str) -> Iterator[str]:
    for claim in state.story.claims:
        if version := testimony.belief_of(state, who, claim):
            links = testimony.chain_of_belief(state, who, claim)
            yield f"{who} believes {version}: {_told(links) or 'on its own account'}"


def _told(links: Sequence[Link]) -> str:
    return ", then ".join(
        f"{teller} told {hearer} on turn {turn}" for teller, hearer, turn in links
    )
