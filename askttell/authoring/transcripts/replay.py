"""Playing a transcript again, and finding where the story now differs."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from askttell.authoring.transcripts.matching import align, matches
from askttell.authoring.transcripts.reading import (
    Transcript,
    TranscriptTurn,
    language_of_play,
    read_transcript,
    story_of,
)
from askttell.authoring.writer.controller import WriterController
from askttell.control.controller import PlayController, Played
from askttell.control.decisions import replaying
from askttell.control.notation import is_output, printed_rows, stray_start
from askttell.control.slots import MemorySlots, plain_name, slot_name
from askttell.loading.load import load
from askttell.play.game import Game
from askttell.play.turn import Turn
from askttell.semantic.setup import ensure_semantics, wants_model
from askttell.story.model import Story
from askttell.story.problems import Fault, Problem, SaveError, StoryError


class Mismatch(NamedTuple):
    exchange: TranscriptTurn
    printed: list[str]
    failed: bool = False
    """The turn met a fault, so what it printed is no reply to expect."""


@dataclass
class Replay:
    """What came of one transcript."""

    transcript: Transcript
    story: Story
    mismatches: list[Mismatch] = field(default_factory=list)
    fired: set[str] = field(default_factory=set)
    problems: list[Problem] = field(default_factory=list)
    """Faults that the story met in play. They fail nothing, as a recording of them must replay."""
    names_have_signs: bool = False
    """Whether the name of any save is more than its letters and digits."""


class Replayer:
    """Replays any number of transcripts, loading each story once."""

    def __init__(self) -> None:
        self._stories: dict[tuple[Path, str | None], Story | StoryError] = {}

    def replay(self, path: Path) -> Replay:
        """Raises `StoryError` for a broken story, and `Fault` for anything else in the way."""
        transcript = read_transcript(path)
        if not transcript.exchanges and not transcript.opening.expected:
            hint = "Put each input on a line that starts with `>`."
            raise Fault("bad-transcript", "This transcript checks nothing.", hint, transcript.at(1))
        story = self._story(transcript)
        replay = _replay(transcript, story, slot_name)
        if replay.mismatches and replay.names_have_signs:
            # 0.1.0 dropped them, so its transcripts expect `save C++` to say `Saved as c.`
            older = _replay(transcript, story, plain_name)
            return min(replay, older, key=lambda each: len(each.mismatches))
        return replay

    def _story(self, transcript: Transcript) -> Story:
        path = story_of(transcript)
        language = language_of_play(transcript, path)
        key = path.parent.resolve() / path.name, language
        if key not in self._stories:
            try:
                self._stories[key] = load(path, language)
            except StoryError as error:
                self._stories[key] = error
        story = self._stories[key]
        if isinstance(story, StoryError):
            raise story
        if wants_model(story) and (missing := ensure_semantics(story)):
            what = "This story cannot be tested without semantic understanding."
            raise Fault("no-semantics", what, missing, transcript.at(1))
        return story


def _replay(transcript: Transcript, story: Story, name_slot: Callable[[str], str]) -> Replay:
    replay = Replay(transcript, story)
    played: list[Played] = []
    for exchange, turn, _ in play_through(transcript, story, played.append, name_slot=name_slot):
        replay.fired.update(turn.rules)
        replay.problems += turn.problems
        expected, printed = exchange.expected, printed_rows(turn.text)
        slot_use = played.pop().slot_use if played else None
        replay.names_have_signs |= slot_name(turn.slot or "") != plain_name(turn.slot or "")
        if (exchange.typed or expected) and not matches(expected, printed):
            _refuse_strays(transcript, exchange, printed)
            failed = any(problem.severity == "error" for problem in turn.problems)
            failed |= bool(slot_use and slot_use.failed)
            replay.mismatches.append(Mismatch(exchange, printed, failed))
    return replay


def _refuse_strays(transcript: Transcript, exchange: TranscriptTurn, printed: list[str]) -> None:
    """Raises for an indented `>` or `#` in the transcript, unless the story printed it."""
    numbers = [n for n, row in enumerate(exchange.rows, exchange.line_number + 1) if is_output(row)]
    expected = exchange.expected
    for block in align(expected, printed):
        starts = [stray_start(printed[index]) for index in block.printed]
        for index in () if block.same else block.expected:
            start = stray_start(expected[index])
            if start in starts:
                starts.remove(start)
            elif start:
                sign, kind = (">", "an input") if start[-1] in ">＞" else ("#", "a comment")
                what = f"This line looks like {kind}, but does not start with `{sign}` itself."
                hint = "Unindent it and any like it. If the story prints it, put `\\` in front."
                raise Fault("bad-transcript", what, hint, transcript.at(numbers[index]))


def play_through(
    transcript: Transcript,
    story: Story,
    *followers: Callable[[Played], None],
    name_slot: Callable[[str], str] = slot_name,
    routed: bool = True,
) -> Iterator[tuple[TranscriptTurn, Turn, Game]]:
    """The opening and then each input, with its turn and the game just after it.

    Unless `routed`, a router's recorded decisions are passed over.
    """
    slots = MemorySlots()
    inputs = [(each, each.typed) for each in transcript.exchanges if each.typed]
    kind = WriterController if any(typed.from_writer for _, typed in inputs) else PlayController
    controller = kind(_start(transcript, story), slots)
    controller.followers += followers
    controller.name_slot = name_slot
    yield transcript.opening, controller.game.opening, controller.game
    for exchange, typed in inputs:
        slots.saves.update(exchange.saves)
        controller.router = replaying(exchange.decisions if routed else ())
        yield exchange, controller.play(typed), controller.game


def _start(transcript: Transcript, story: Story) -> Game:
    if transcript.load is None:
        return Game(story, seed=transcript.seed)
    try:
        return Game.restore(story, transcript.load)
    except SaveError as error:
        at = transcript.at(transcript.header_lines["load"])
        raise Fault("bad-transcript", str(error), "Record the transcript again.", at) from None
