"""Replays a playtest's inputs, whatever was printed at the time, and keeps what goes unanswered."""

from dataclasses import replace
from typing import NamedTuple

from askttell.authoring.misses.hearing import Heard, hear, meaning_of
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
    choices: tuple[str, ...] = ()
    """The rules whose choices were on offer."""


class TypedLine(NamedTuple):
    """One line that the player typed."""

    parts: list[Heard]
    miss: Miss | None


def gather(transcript: Transcript, story: Story, routed: bool = False) -> list[TypedLine]:
    """With `routed`, play follows a model's recorded decisions, to keep each line's scene."""
    plays = play_through(transcript, story, routed=routed)
    game = next(plays)[2]
    last_deed = Reading(None)
    lines: list[TypedLine] = []
    for exchange in transcript.exchanges:
        assert exchange.typed
        line, from_writer = exchange.typed
        parts = [] if from_writer or game.ended or not line.strip() else hear(game, line)
        questions = {id: open_question(game.state, id) for id in game.state.questions}
        _, turn, after = next(plays)
        # A restore brings another game, whose last line is not this one.
        unanswered, game = after is game and game.unanswered, after
        if not parts:
            continue
        last, at = parts[-1], transcript.at(exchange.line_number)
        last.answered, last.reply = not unanswered, turn.text
        for part in parts:
            part.place = f"{transcript.path.name}:{at.line}"
            for decision in exchange.decisions if routed else ():
                if decision.line == part.typed:
                    part.routed, part.meant = True, decision.topic
        if lines:
            _learn_from(parts[0], lines[-1].parts[-1])
        reading = last_deed if last.reading.verb == "again" else last.reading
        took_a_turn = game.turn_number > last.before.turn - reading.takes_back
        last_deed = reading if took_a_turn else last_deed
        if parts[1:]:
            turn = replace(turn, verb=reading.verb, topic=reading.topic, listener=reading.listener)
        miss = Miss(line, at, REFUSED, None, reply=turn.text, choices=last.choices)
        if not unanswered:
            lines.append(TypedLine(parts, None))
        elif took_a_turn:
            lines.append(TypedLine(parts, _heard(miss, story, reading, turn, questions)))
        else:
            lines.append(TypedLine(parts, _refused(miss, game, reading)))
    return lines


def _learn_from(heard: Heard, earlier: Heard) -> None:
    """Notes what an earlier line meant, if the player's next one undoes or corrects it."""
    reading = heard.reading
    if reading.takes_back or reading.verb == "undo":
        earlier.taken_back = meaning_of(earlier.reading) is not None
    if reading.takes_back or reading.picked:
        earlier.meant, earlier.routed = reading.topic, False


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
