"""Replays a playtest's inputs, whatever was printed at the time, and keeps what goes unanswered."""

from collections.abc import Iterator
from typing import NamedTuple

from askttell.authoring.transcripts.reading import Transcript
from askttell.authoring.transcripts.replay import play_through
from askttell.dialogue.conversation import open_question
from askttell.play.game import Game
from askttell.play.turn import Turn
from askttell.story.model import Story
from askttell.story.names import NARRATOR
from askttell.story.problems import Position
from askttell.story.rules import NARRATOR_VERBS, SPEECH_VERBS
from askttell.understanding.reading import Reading

NOT_UNDERSTOOD, NO_RULE, NONE_HELD, INSISTING, REFUSED = (
    *("not understood", "no rule", "none held", "insisting", "refused"),
)


class Miss(NamedTuple):
    line: str
    at: Position
    cause: str
    owner: str | None
    """Whose rules could answer it: a character, the narrator or, if it was refused, nobody."""
    verb: str = ""
    topic: str | None = None
    words: str = ""
    """The part of the line that names its subject."""
    question: str | None = None
    """The rule whose question the line would have to answer."""
    priority: int = 0
    """Of the catch-all that spoke instead."""
    reply: str = ""


def gather(transcript: Transcript, story: Story) -> Iterator[Miss | None]:
    """One for each line that the player typed: its miss, or None if it was answered."""
    plays = play_through(transcript, story)
    game = next(plays)[2]
    last_deed = Reading(None)
    for exchange in transcript.exchanges:
        assert exchange.typed
        line, from_writer = exchange.typed
        reading, was_over, began = game.understand(line), game.ended, game.turn_number
        questions = {id: open_question(game.state, id) for id in game.state.questions}
        _, turn, after = next(plays)
        # A restore brings another game, whose last line is not this one.
        unanswered, game = after is game and game.unanswered, after
        if from_writer or was_over or not line.strip():
            continue
        reading = last_deed if reading.verb == "again" else reading
        took_a_turn = game.turn_number > began
        last_deed = reading if took_a_turn else last_deed
        miss = Miss(line, transcript.at(exchange.line_number), REFUSED, None, reply=turn.text)
        if not unanswered:
            yield None
        elif took_a_turn:
            yield _heard(miss, story, reading, turn, questions)
        else:
            yield _refused(miss, game, reading)


def _heard(
    miss: Miss, story: Story, reading: Reading, turn: Turn, questions: dict[str, str | None]
) -> Miss:
    owner, verb, topic = turn.listener or NARRATOR, turn.verb or "", turn.topic
    question = questions.get(owner)
    insisting = question is not None and story.rules[question].insist is not None
    if topic is None:
        cause = NOT_UNDERSTOOD
    elif insisting:
        cause = INSISTING
    else:
        cause = NONE_HELD if topic in story.owners[owner].index.get(verb, ()) else NO_RULE
    spoke = [story.rules[id] for id in turn.rules if story.rules[id].owner == owner]
    rivals = [rule for rule in spoke if not rule.also and ("on", "hello") not in rule.triggers]
    return miss._replace(
        cause=cause,
        owner=owner,
        verb=verb,
        topic=topic,
        words=reading.words or miss.line,
        question=question if insisting or verb == "answer" else None,
        priority=rivals[0].priority if rivals and cause != NONE_HELD else 0,
        reply="",
    )


def _refused(miss: Miss, game: Game, reading: Reading) -> Miss:
    """The narrator could have a rule for some of what took no turn."""
    topic, verb = reading.topic, reading.verb or ""
    if reading.refusal == "nobody_here" and topic is None and reading.words == miss.line:
        verb = "command"
    elif verb not in NARRATOR_VERBS or reading.refusal:
        subject = reading.words if verb in SPEECH_VERBS else ""
        return miss._replace(verb=verb, topic=topic, words=subject or miss.line)
    elif topic in game.story.positions and not game.scene().is_here(topic or ""):
        return miss._replace(verb=verb, topic=topic, words=reading.words)
    has_rules = topic in game.story.narrator.index.get(verb, ())
    cause = NOT_UNDERSTOOD if topic is None else NONE_HELD if has_rules else NO_RULE
    words = reading.words or miss.line
    return miss._replace(cause=cause, owner=NARRATOR, verb=verb, topic=topic, words=words, reply="")
