"""What a player can do in a turn, and the words for it."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from askttell.expressions.numbers import show
from askttell.play.game import Game
from askttell.state.state import State
from askttell.story.code import Fact, Value
from askttell.story.model import Story
from askttell.story.names import NARRATOR
from askttell.understanding.generate import wording
from askttell.understanding.language import language_of
from askttell.understanding.match.captures import Captures, Pattern, fact_named, has_capture
from askttell.understanding.reader import Reader
from askttell.understanding.reading import Reading

_NONSENSE = ["xyzzy", "plugh", "qwfp zxcv"]
_SOME_TEXT = "Alex"


class Move(NamedTuple):
    """`topic` is None for words that match no topic."""

    verb: str
    listener: str | None = None
    topic: str | None = None
    captures: Captures = ()
    exit: str = ""

    def reading(self) -> Reading:
        return Reading(self.verb, self.topic, self.listener, (), self.exit, self.captures)


WAIT = Move("wait")


def line_to(owner: str, verb: str, topic: str | None) -> Move:
    """The move that an owner's rules hear under this verb."""
    if verb == "answer" and not is_yes_or_no(topic):
        verb = "tell"  # Any verb will do for an answer.
    return Move(verb, None if owner == NARRATOR else owner, topic)


def is_yes_or_no(topic: str | None) -> bool:
    return (topic or "").lower() in ("yes", "no")


def as_read(move: Move, state: State) -> Move:
    """A yes or a no is read as an answer while a question is open, and only then."""
    if move.verb in ("answer", "tell") and is_yes_or_no(move.topic):
        return move._replace(verb="answer" if move.listener in state.questions else "tell")
    return move


class Capturing:
    """The phrasings that set facts. Get it with `story.derived(Capturing)`."""

    def __init__(self, story: Story) -> None:
        self._story = story
        self.patterns: dict[str, list[Pattern]] = {}
        self.topics_setting: dict[str, list[tuple[str, str]]] = {}
        """A fact's key, to the (topic, listener) of the lines that set it."""
        for topic in story.topics.values():
            for phrase in filter(has_capture, topic.phrases):
                self.patterns.setdefault(topic.id, []).append(
                    Pattern(language_of(story), topic.id, phrase)
                )
        for id, patterns in self.patterns.items():
            for listener in story.owners:
                for key in {f.key: f for p in patterns for f in self.facts(p, listener)}:
                    self.topics_setting.setdefault(key, []).append((id, listener))

    def facts(self, pattern: Pattern, listener: str | None) -> list[Fact]:
        found = [fact_named(self._story, name, listener) for name in pattern.names]
        return [fact for fact in found if fact] if all(found) else []

    def completed(self, move: Move, facts: Mapping[str, Value]) -> Move:
        """The move with every blank of a phrasing filled: as given, or else as the fact stands."""
        if move.verb in ("examine", "take", "drop"):
            return move
        given = dict(move.captures)
        for pattern in self.patterns.get(move.topic or "", ()):
            keys = [fact.key for fact in self.facts(pattern, move.listener)]
            if keys and given.keys() <= set(keys):
                values = [given.get(key, facts.get(key, 0)) for key in keys]
                values = [_SOME_TEXT if value == "" else value for value in values]
                return move._replace(captures=tuple(zip(keys, values, strict=True)))
        return move


class Typist:
    """Finds the line for a move, and trusts it only where it reads back as that move."""

    def __init__(self, story: Story) -> None:
        self._story = story
        self._lines: dict[Move, str] = {}

    def line(self, move: Move, game: Game) -> str | None:
        for line in self._candidates(move, game):
            if line and _means(game.understand(line), move, game):
                self._lines[move] = line
                return line
        return None

    def has_typed(self, move: Move) -> bool:
        return move in self._lines

    def _candidates(self, move: Move, game: Game) -> Iterator[str | None]:
        story, (verb, listener, topic, captures, exit) = self._story, move
        reader, scene = story.derived(Reader), game.scene()
        yield self._lines.get(move)
        if verb == "wait":
            yield from ("wait", "z")
        elif verb == "go":
            yield from (f"go {exit}", exit)
            if place := scene.exits().get(exit):
                yield reader.line_for(verb, None, place, scene)
        elif captures:
            yield from wording.lines(story, verb, listener, self._filled(move))
        elif topic or verb in ("hello", "bye"):
            yield reader.line_for(verb, listener, topic, scene)
        else:
            yield from wording.lines(story, verb, listener, _NONSENSE)
            if verb == "command":  # With someone to hear it, a bare word is speech.
                yield from wording.lines(story, "take", None, _NONSENSE)

    def _filled(self, move: Move) -> list[str]:
        capturing = self._story.derived(Capturing)
        values = [_typed(value) for _, value in move.captures]
        return [
            pattern.filled(dict(zip(pattern.names, values, strict=True)))
            for pattern in capturing.patterns[move.topic or ""]
            if [fact.key for fact in capturing.facts(pattern, move.listener)]
            == [key for key, _ in move.captures]
        ]


def _typed(value: Value) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value if isinstance(value, str) else show(value)


def _means(reading: Reading, move: Move, game: Game) -> bool:
    if reading.refusal or reading.clarification or reading.verb != move.verb:
        return False
    if move.verb == "go":
        exits = game.scene().exits()
        return exits.get(reading.words, reading.topic) == exits.get(move.exit, "")
    return (reading.listener, reading.topic, reading.captures) == move[1:4]
