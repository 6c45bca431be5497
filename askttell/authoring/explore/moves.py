"""What a player can do in a turn, and the words for it."""

import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from askttell.authoring.fillings import SOME_TEXT, Filling, fillings
from askttell.authoring.index import Index
from askttell.expressions.numbers import show, tidy
from askttell.play.game import Game
from askttell.state.state import State
from askttell.story.model import Story
from askttell.story.names import ANY, NARRATOR
from askttell.story.rules import EVENT, GREETINGS, Rule
from askttell.story.values import Value, type_of
from askttell.understanding.generate import wording
from askttell.understanding.language import NO, YES, language_of
from askttell.understanding.match.captures import Captures
from askttell.understanding.reader import Reader
from askttell.understanding.reading import Choice, Reading

_NONSENSE = ["xyzzy", "plugh", "qwfp zxcv"]


class Move(NamedTuple):
    """One turn's input, as a meaning. `topic` is None for words that match no topic."""

    verb: str
    listener: str | None = None
    topic: str | None = None
    captures: Captures = ()
    exit: str = ""
    slots: Filling = ()
    choice: str = ""
    """The rule whose choice is picked."""

    def reading(self) -> Reading:
        reading = Reading(self.verb, self.topic, self.listener, (), self.exit, self.captures)
        reading.slots = dict(self.slots)
        reading.choice = Choice(self.choice, "") if self.choice else None
        return reading


WAIT = Move("wait")


def line_to(owner: str, verb: str, topic: str | None) -> Move:
    """The move that an owner's rules hear under this verb."""
    if (owner, verb) == (NARRATOR, "answer"):
        return Move(verb, owner, topic)
    if verb == "answer" and not is_yes_or_no(topic):
        verb = "tell"  # Any verb will do for an answer.
    return Move(verb, None if owner == NARRATOR else owner, topic)


def pick_of(rule: Rule) -> Move:
    return Move("answer", rule.owner, choice=rule.id)


def is_yes_or_no(topic: str | None) -> bool:
    return (topic or "").lower() in ("yes", "no")


def as_read(move: Move, state: State) -> Move:
    """A yes or a no is read as an answer while a question is open, and only then."""
    if move.choice and move.listener not in state.offered and move.listener in state.questions:
        # Its choices must be shown again before one can be picked.
        return WAIT if move.listener == NARRATOR else Move("hello", move.listener)
    if move.verb in ("answer", "tell") and is_yes_or_no(move.topic) and move.listener != NARRATOR:
        return move._replace(verb="answer" if move.listener in state.questions else "tell")
    return move


def typical_lines(rule: Rule) -> Iterator[tuple[str, str]]:
    """A (verb, topic or `ANY`) for each way in which the player would set the rule off."""
    for trigger, subject in rule.triggers:
        if trigger == "about" or (trigger, subject) == (EVENT, "line"):
            yield from ((verb, ANY if trigger == EVENT else subject) for verb in ("ask", "tell"))
        elif trigger != EVENT:
            yield trigger, subject
        elif subject in GREETINGS:
            yield subject, ""


def values_near(near: Value) -> list[Value]:
    """The value, and others that are on either side of a comparison with it."""
    if isinstance(near, bool):
        return [near, not near]
    if isinstance(near, str):
        return [near, SOME_TEXT, "Sam"]
    return [tidy(near + step) for step in (0, 1, -1, 0.01, -0.01) if math.isfinite(near)]


def capturing_moves(index: Index, key: str, near: Value) -> Iterator[Move]:
    """Lines that set a fact to a value, or to one just beside it."""
    if key not in index.captured or type_of(near) != index.story.facts[key].type:
        return
    values, moves = values_near(near), []
    for topic, listener in index.captured[key]:
        by_verb = index.story.owners[listener].index
        verbs = [verb for verb in by_verb if topic in by_verb[verb]]
        moves += [(False, line_to(listener, verb, topic)) for verb in verbs]
        moves += [(True, Move("tell", listener, topic))] * (not verbs and listener != NARRATOR)
    for _, move in sorted(moves, key=lambda each: each[0]):
        yield from (move._replace(captures=((key, value),)) for value in values)


def completed(index: Index, move: Move, facts: Mapping[str, Value]) -> Move:
    """The move with every blank of a phrasing filled: as given, or else as the fact stands."""
    if not move.slots:
        move = move._replace(slots=next(fillings(index.story, move.topic), ()))
    given = dict(move.captures)
    is_handling = move.verb in ("examine", "take", "drop")
    for pattern in () if is_handling else index.patterns.get(move.topic or "", ()):
        keys = [fact.key for fact in index.facts_of(pattern, move.listener)]
        if keys and given.keys() <= set(keys):
            values = [given.get(key, facts.get(key, 0)) for key in keys]
            values = [SOME_TEXT if value == "" else value for value in values]
            return move._replace(captures=tuple(zip(keys, values, strict=True)))
    return move


class Typist:
    """Finds the line for a move, and trusts it only where it reads back as that move."""

    def __init__(self, story: Story) -> None:
        self._story = story
        self._lines: dict[Move, str] = {}

    def line(self, move: Move, game: Game) -> tuple[str, Reading] | None:
        """The line, and how the game reads it now."""
        for line in self._candidates(move, game):
            if line and _means(reading := game.understand(line), move, game):
                self._lines[move] = line
                return line, reading
        return None

    def has_typed(self, move: Move) -> bool:
        return move in self._lines

    def _candidates(self, move: Move, game: Game) -> Iterator[str | None]:
        story, (verb, listener, topic, captures, exit, slots, choice) = self._story, move
        language, reader, scene = language_of(story), story.derived(Reader), game.scene()
        yield self._lines.get(move)
        if choice:
            for number, each in enumerate(scene.choices(story.rules[choice].owner), 1):
                yield from (each.text, str(number)) if each.rule == choice else ()
        elif listener == NARRATOR:
            yield from wording.names(story, topic) if topic else ()
        elif verb == "wait":
            yield from words_for(language.game, verb)
        elif verb == "go":
            way = story.exit_name(exit)
            yield from (f"{word} {way}" for word in words_for(language.forms, verb)[:1])
            yield way
            if place := scene.exits().get(exit):
                yield reader.line_for(verb, None, place, scene)
        elif captures:
            yield from wording.lines(story, verb, listener, self._filled(move), scene.names())
        elif topic or verb in ("hello", "bye"):
            yield reader.line_for(verb, listener, topic, scene, dict(slots))
        else:
            yield from wording.lines(story, verb, listener, _NONSENSE, scene.names())
            if verb == "command":  # With someone to hear it, a bare word is speech.
                yield from wording.lines(story, "take", None, _NONSENSE)

    def _filled(self, move: Move) -> list[str]:
        index = self._story.derived(Index)
        values = [_typed(index.story, value) for _, value in move.captures]
        slots = {
            name: index.story.name_of(_typed(index.story, value)) for name, value in move.slots
        }
        return [
            pattern.filled(slots | dict(zip(pattern.facts, values, strict=True)))
            for pattern in index.patterns[move.topic or ""]
            if [fact.key for fact in index.facts_of(pattern, move.listener)]
            == [key for key, _ in move.captures]
        ]


def words_for(table: Mapping[str, str], command: str) -> list[str]:
    """What a table of the language pack reads as the command, the plainest first."""
    return [words for words, meaning in table.items() if meaning == command]


def _typed(story: Story, value: Value) -> str:
    if isinstance(value, bool):
        return language_of(story).standard_topics[YES if value else NO][0]
    return value if isinstance(value, str) else show(value)


def _means(reading: Reading, move: Move, game: Game) -> bool:
    if reading.refusal or reading.clarification or reading.verb != move.verb:
        return False
    if move.choice or reading.choice:
        return reading.choice is not None and reading.choice.rule == move.choice
    if move.verb == "go":
        exits = game.scene().exits()
        return exits.get(reading.words, reading.topic) == exits.get(move.exit, "")
    return (reading.listener, reading.topic, reading.captures) == move[
        1:4
    ] and reading.slots == dict(move.slots)
