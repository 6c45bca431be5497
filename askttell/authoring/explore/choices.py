"""The moves that can bear on a goal."""

from collections.abc import Iterator
from itertools import chain, islice

from askttell.authoring.explore.moves import (
    WAIT,
    Move,
    capturing_moves,
    line_to,
    pick_of,
    typical_lines,
    values_near,
)
from askttell.authoring.explore.relevance import ADDRESSED, MOST_FILLINGS, RAISABLE, Relevance
from askttell.authoring.fillings import fillings
from askttell.state.state import State
from askttell.story import aspects
from askttell.story.names import ANY, NARRATOR, PLAYER
from askttell.story.rules import GREETINGS, SPEECH_VERBS
from askttell.story.values import NUMBER, TEXT, type_of

_LIKELY_FILLINGS = 30


class Choices:
    """The moves to try for a `Relevance`. If that is thorough, any other line is
    equivalent to one.
    """

    def __init__(self, relevance: Relevance) -> None:
        self._relevance, self._story = relevance, relevance.story
        topics = [topic for (topic,) in relevance.subjects(RAISABLE)]
        self._topics = list(self._story.topics) if ANY in topics else topics
        moves = [*self._named(), *self._remembered(), *self._general()]
        if relevance.thorough:
            moves += self._every_line()
        self._by_listener: dict[str | None, list[Move]] = {None: []}
        for move in chain.from_iterable(map(self._filled, dict.fromkeys(moves))):
            possible = move.listener is None or move.listener in self._story.characters
            if possible and move.verb != "arrive":
                self._by_listener.setdefault(move.listener, []).append(move)

    def at(self, state: State) -> list[Move]:
        """The moves that are possible in this state."""
        here = state.positions[PLAYER]
        moves = [m for id in state.characters_in(here) for m in self._by_listener.get(id, ())]
        moves = [move for move in moves + self._by_listener[None] if _is_at_hand(state, move)]
        for id, asked in state.questions.items():
            choices = self._story.owners[id].choices.get(asked.rule, ())
            moves += [pick_of(each.rule) for each in choices if state.together(id, PLAYER)]
        if NARRATOR in state.questions:
            answers = self._story.narrator.index.get("answer", ())
            moves += [line_to(NARRATOR, "answer", topic) for topic in answers if topic != ANY]
        place = self._story.places.get(here or "")
        return [WAIT, *moves, *(Move("go", exit=exit) for exit in (place.exits if place else ()))]

    def _filled(self, move: Move) -> Iterator[Move]:
        """The move with its slots filled in each way, or in those that conditions name."""
        story, relevance, narrowed = self._story, self._relevance, {}
        topic = story.topics.get(move.topic or "")
        for name, kind in topic.slots.items() if topic else ():
            named = relevance.compared.get((aspects.SLOT, name), [])
            if kind in (NUMBER, TEXT):
                near = (
                    value
                    for each in named
                    if type_of(each) == kind
                    for value in values_near(each)[:3]
                )
                narrowed[name] = list(dict.fromkeys(near))
            elif not relevance.thorough and len(story.members(kind)) > _LIKELY_FILLINGS:
                narrowed[name] = [id for id in dict.fromkeys(named) if story.is_a(id, kind)]
        most = MOST_FILLINGS if relevance.thorough else _LIKELY_FILLINGS
        ways = islice(fillings(story, move.topic, narrowed), most)
        return (move._replace(slots=slots) for slots in ways)

    def _lines(self, owner: str, verb: str, topic: str) -> Iterator[Move]:
        if verb in GREETINGS:
            yield Move(verb, owner)
        elif (owner == NARRATOR) != (verb in SPEECH_VERBS):
            handled = verb in ("show", "give", "take", "examine")
            anything = [
                *(self._story.things if handled else self._topics),
                self._spare(owner, verb),
            ]
            for each in (*anything, None) if topic == ANY else (topic,):
                yield line_to(owner, verb, each)

    def _spare(self, owner: str, verb: str) -> str | None:
        """A topic that the owner has no rule for."""
        named = self._story.owners[owner].index.get(verb, {})
        return next((id for id in reversed(list(self._story.topics)) if id not in named), None)

    def _named(self) -> Iterator[Move]:
        for rule in self._relevance.rules.values():
            for verb, topic in typical_lines(rule) if rule.can_hear(PLAYER) else ():
                yield from self._lines(rule.owner, verb, topic)

    def _remembered(self) -> Iterator[Move]:
        for key in self._relevance.read:
            match key:
                case (aspects.LINES | aspects.SLOT_LINES, listener, verb, topic) if (
                    listener in self._story.owners
                ):
                    yield from self._lines(listener, verb, topic)
                case (aspects.SINCE_RAISED, listener, topic):
                    yield Move("ask", listener, topic)
                case (aspects.LAST_TOPIC, listener):
                    yield from (Move("ask", listener, topic) for topic in self._topics)
                case (aspects.KNOWS | aspects.OVERHEARD as aspect, hearer, topic) if (
                    hearer != PLAYER
                ):
                    verb = "tell" if aspect == aspects.KNOWS else "ask"
                    yield from (Move(verb, id, topic) for id in self._story.characters)
                case (aspects.EXAMINED, topic):
                    yield Move("examine", None, topic)
                case (aspects.FACT, fact):
                    for value in self._relevance.compared.get(key, ()):
                        yield from capturing_moves(self._relevance.index, fact, value)

    def _general(self) -> Iterator[Move]:
        read = self._relevance.read
        for (id,) in self._relevance.subjects(aspects.POSITION):
            if id in self._story.things:
                yield from (Move("take", None, id), Move("drop", None, id))
        broken_by_any_line = {
            key[1] for key in read if key[0] in (aspects.STREAK, aspects.QUESTION)
        }
        for id in self._story.characters:
            if (aspects.TALKING,) in read:
                yield from (Move(verb, id) for verb in GREETINGS)
            if id in broken_by_any_line:
                yield Move("ask", id)

    def _every_line(self) -> Iterator[Move]:
        for (id,) in self._relevance.subjects(ADDRESSED):
            verbs = (
                ("examine", "take", "command") if id == NARRATOR else (*SPEECH_VERBS, *GREETINGS)
            )
            for verb in verbs if id in self._story.owners else ():
                for topic in (None,) if verb in GREETINGS else (*self._topics, None):
                    yield line_to(id, verb, topic)


def _is_at_hand(state: State, move: Move) -> bool:
    if move.topic not in state.story.things:
        return True
    if move.verb in ("give", "drop"):
        return state.positions[move.topic or ""] == PLAYER
    return move.verb not in ("show", "take", "examine") or state.together(PLAYER, move.topic)
