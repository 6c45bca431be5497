"""What reads differently after teaching: playtests' lines, and whole transcripts."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from askttell.authoring.misses.hearing import Heard, meaning_of
from askttell.authoring.teach.taught import Lesson
from askttell.authoring.transcripts.matching import matches
from askttell.authoring.transcripts.reading import Transcript
from askttell.authoring.transcripts.replay import play_through
from askttell.control.notation import printed_rows
from askttell.story.model import NO_TOPIC, Story
from askttell.story.names import listed
from askttell.story.problems import Fault
from askttell.understanding.reading import Reading


class Rereading(NamedTuple):
    line: str
    was: str
    now: str
    taught: bool
    """False for a line that only resembles one that was taught."""


class Replayed(NamedTuple):
    transcript: Transcript
    line_numbers: list[int]
    """Of the inputs whose replies differ."""
    newly_fails: bool


def described(reading: Reading) -> str:
    question = reading.clarification
    if question and question.kind not in ("whom", "slot"):
        return f"a question about {listed([f'`{id}`' for id in question.options], 'or')}"
    return meaning_of(reading) or "no topic"


def reread(
    story: Story, lines: Iterable[Heard], lessons: dict[Heard, Lesson]
) -> tuple[Counter[Rereading], list[Rereading]]:
    """The lines that `story` reads otherwise, and those that it does not read as taught."""
    changed: Counter[Rereading] = Counter()
    ignored: dict[Rereading, None] = {}
    for heard in lines:
        if heard.is_teachable:
            reading, lesson = heard.read_by(story), lessons.get(heard)
            row = Rereading(heard.line, described(heard.reading), described(reading), bool(lesson))
            if lesson and lesson.topic != (reading.topic or NO_TOPIC):
                ignored[row] = None
            elif row.was != row.now:
                changed[row] += 1
    return changed, list(ignored)


def replayed(old: Story, new: Story, transcripts: Iterable[Transcript]) -> Iterator[Replayed]:
    """Those that the new story plays differently."""
    for transcript in transcripts:
        try:
            before, after = (
                [printed_rows(turn.text) for _, turn, _ in play_through(transcript, story)][1:]
                for story in (old, new)
            )
        except Fault:
            continue  # It could not be played before, either.
        rows = list(zip(transcript.exchanges, before, after, strict=True))
        if numbers := [exchange.line_number for exchange, was, now in rows if was != now]:
            passed = all(matches(exchange.expected, was) for exchange, was, _ in rows)
            passes = all(matches(exchange.expected, now) for exchange, _, now in rows)
            yield Replayed(transcript, numbers, passed and not passes)
