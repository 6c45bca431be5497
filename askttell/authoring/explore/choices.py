"""The moves that can bear on a goal."""

from collections.abc import Iterator

from askttell.authoring.explore.moves import WAIT, Capturing, Move, line_to
from askttell.authoring.explore.reads import scope_of
from askttell.authoring.explore.relevance import Relevance
from askttell.state.state import State
from askttell.story.code import Value
from askttell.story.names import ANY, NARRATOR, PLAYER
from askttell.story.rules import GREETINGS, SPEECH_VERBS


class Choices:
    """For a thorough relevance, whatever else can be typed does the same as one of these."""

    def __init__(self, relevance: Relevance) -> None:
        self._relevance, self._story = relevance, relevance.story
        topics = [topic for (topic,) in relevance.subjects("topic")]
        self._topics = list(self._story.topics) if ANY in topics else topics
        moves = [*self._named(), *self._remembered(), *self._typed_in(), *self._general()]
        if relevance.thorough:
            moves += self._every_line()
        self._by_listener: dict[str | None, list[Move]] = {None: []}
        for move in dict.fromkeys(moves):
            possible = move.listener is None or move.listener in self._story.characters
            if possible and move.verb != "arrive":
                self._by_listener.setdefault(move.listener, []).append(move)

    def at(self, state: State) -> list[Move]:
        """Those that can be made now."""
        here = state.positions[PLAYER]
        moves = [m for id in state.characters_in(here) for m in self._by_listener.get(id, ())]
        moves = [move for move in moves + self._by_listener[None] if _is_at_hand(state, move)]
        place = self._story.places.get(here or "")
        return [WAIT, *moves, *(Move("go", exit=exit) for exit in (place.exits if place else ()))]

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
            lines = scope_of(rule).lines
            if any(trigger in ("answer", "on") for trigger, _ in rule.triggers):
                spoken = {verb for verb, _ in rule.triggers} | {"ask", "tell", "answer", *GREETINGS}
                lines = tuple(line for line in lines if line[0] in spoken)
            if rule.can_hear(PLAYER):
                for verb, topic in sorted(lines, key=lambda line: line[0] != "answer"):
                    yield from self._lines(rule.owner, verb, topic)

    def _remembered(self) -> Iterator[Move]:
        subjects = self._relevance.subjects
        for listener, verb, topic in subjects("lines"):
            if listener in self._story.owners:
                yield from self._lines(listener, verb, topic)
        for listener, topic in subjects("raised"):
            yield Move("ask", listener, topic)
        for (listener,) in subjects("last_topic"):
            yield from (Move("ask", listener, topic) for topic in self._topics)
        for kind, verb in (("knows", "tell"), ("overheard", "ask")):
            for hearer, topic in subjects(kind):
                for listener in self._story.characters if hearer != PLAYER else ():
                    yield Move(verb, listener, topic)
        yield from (Move("examine", None, topic) for (topic,) in subjects("examined"))

    def _typed_in(self) -> Iterator[Move]:
        for key, setters in self._story.derived(Capturing).topics_setting.items():
            if ("fact", key) not in self._relevance.read:
                continue
            values = [
                near for each in self._relevance.compared.get(key, ()) for near in _near(each)
            ]
            for topic, listener in setters:
                index = self._story.owners[listener].index
                for verb in [verb for verb in index if topic in index[verb]] or ["tell"]:
                    for move in self._lines(listener, verb, topic):
                        yield from (move._replace(captures=((key, value),)) for value in values)

    def _general(self) -> Iterator[Move]:
        read = self._relevance.read
        for (id,) in self._relevance.subjects("position"):
            if id in self._story.things:
                yield from (Move("take", None, id), Move("drop", None, id))
        broken_by_any_line = {key[1] for key in read if key[0] in ("streak", "question")}
        for id in self._story.characters:
            if ("talking",) in read:
                yield from (Move(verb, id) for verb in GREETINGS)
            if id in broken_by_any_line:
                yield Move("ask", id)

    def _every_line(self) -> Iterator[Move]:
        for (id,) in self._relevance.subjects("listener"):
            verbs = (
                ("examine", "take", "command") if id == NARRATOR else (*SPEECH_VERBS, *GREETINGS)
            )
            for verb in verbs if id in self._story.owners else ():
                for topic in (None,) if verb in GREETINGS else (*self._topics, None):
                    yield line_to(id, verb, topic)


def _near(value: Value) -> list[Value]:
    if isinstance(value, bool):
        return [True, False]
    return [value, "Alex"] if isinstance(value, str) else [value, value + 1, value - 1]


def _is_at_hand(state: State, move: Move) -> bool:
    if move.topic not in state.story.things:
        return True
    if move.verb in ("give", "drop"):
        return state.positions[move.topic or ""] == PLAYER
    return move.verb not in ("show", "take", "examine") or state.together(PLAYER, move.topic)
