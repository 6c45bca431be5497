"""How the built-in matcher read a line, with enough of the scene to judge it or read it again."""

from dataclasses import dataclass

from askttell.control.snapshot import Snapshot
from askttell.play.game import Game
from askttell.story.limits import CHAINED_COMMANDS
from askttell.story.model import Story
from askttell.story.rules import SPEECH_VERBS
from askttell.understanding.reading import Exchange, Reading, Stakes

SURE = 0.8
"""The confidence below which a guess is worth a writer's look."""


@dataclass(eq=False)
class Heard:
    """A typed line, or one of the commands that are chained in it."""

    typed: str
    reading: Reading
    before: Snapshot
    line: str
    """As typed; but for an answer to `Whom?` or `Do you mean ...?`, the line that raised it."""
    is_answer: bool
    previous: Exchange | None
    follows: str | None
    """The rule by which the listener had last spoken."""
    stakes: Stakes
    choices: tuple[str, ...]
    """The rules whose choices the listener had on offer."""
    place: str = ""
    """In its transcript."""
    reply: str = ""
    answered: bool = True
    taken_back: bool = False
    meant: str | None = None
    """The topic that the player went on to pick, or else that a model chose."""
    routed: bool = False

    @property
    def words(self) -> str:
        """What an example would hold: the line without its `ask Bob about` or its `Bob,`."""
        return self.reading.words or self.line

    @property
    def confidence(self) -> float:
        """The ranker's confidence; 1 for a line that an earlier stage read."""
        reading = self.reading
        if reading.guess is None:
            return 1.0
        scores = dict(reading.candidates)
        # A follow-up's topic may be none of the ranker's, and then has a nominal 1.
        return min(scores.get(reading.topic or "", 0.0), reading.guess.confidence)

    @property
    def is_teachable(self) -> bool:
        """Whether an example could change how it is read."""
        reading = self.reading
        is_asking_whom = reading.clarification and reading.clarification.kind == "whom"
        is_speech = reading.listener is not None or reading.verb == "command"
        is_inexact = reading.inexact or bool(reading.choice and reading.guessed)
        return is_inexact and is_speech and not (reading.refusal or is_asking_whom)

    @property
    def options(self) -> tuple[str, ...]:
        """The topics that the player was asked to choose from."""
        question = self.reading.clarification
        return question.options if question and question.kind not in ("whom", "slot") else ()

    @property
    def is_doubtful(self) -> bool:
        """Whether the story asked what was meant, or acted on a guess that may well be wrong."""
        if not self.is_teachable:
            return False
        is_disputed = self.taken_back or (self.routed and self.meant != self.reading.topic)
        is_guess = meaning_of(self.reading) is not None and (is_disputed or self.confidence < SURE)
        return is_guess or bool(self.options)

    def read_by(self, story: Story) -> Reading:
        """In the same scene, by another version of the story. Raises `SaveError`."""
        return Game.restore(story, self.before.save()).understand(self.typed)


def meaning_of(reading: Reading) -> str | None:
    """Its topic with what fills the slots, or the choice that it picks, as a writer is told."""
    if reading.choice:
        return f"the choice `{reading.choice.rule}`"
    values = ", ".join(map(str, reading.slots.values()))
    return reading.topic and (f"`{reading.topic}({values})`" if values else f"`{reading.topic}`")


def hear(game: Game, line: str) -> list[Heard]:
    """Each part of a line that the game is about to play. Nothing is changed."""
    parts = [_part(game, line)]
    if parts[0].reading.rest and not parts[0].reading.takes_back:
        trial = Game.restore(game.story, game.save())
        while (last := parts[-1].reading).rest and len(parts) < CHAINED_COMMANDS:
            parts[-1].reply = trial.perform(last, line=parts[-1].typed).text
            if trial.unanswered or trial.ended or last.clarification:
                break
            part = _part(trial, last.rest)
            if {last.verb, part.reading.verb} <= {*SPEECH_VERBS} and not part.reading.topic:
                break  # Play passes over an afterthought that it does not understand.
            parts.append(part)
    return parts


def _part(game: Game, typed: str) -> Heard:
    scene, reading = game.scene(), game.understand(typed)
    question, listener, line = scene.clarification, reading.listener, typed
    is_carried = question and reading.words not in typed and reading.words in question.line
    is_answer = bool(is_carried or reading.picked or reading.refusal == "never_mind")
    if question and is_answer:
        line = question.line
    stakes = Stakes.SMALL_TALK
    if reading.guessed and reading.topic and reading.verb in SPEECH_VERBS and listener:
        stakes = scene.stakes(reading.verb, reading.topic, listener, reading.slots)
    previous = scene.recent[-1] if scene.recent else None
    follows = scene.just_said(listener) if listener else None
    choices = tuple(each.rule for each in scene.choices(listener)) if listener else ()
    before = Snapshot(game.state)
    return Heard(typed, reading, before, line, is_answer, previous, follows, stakes, choices)
