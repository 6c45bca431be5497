"""Long waits, in a story with a clock: `wait until noon`, `wait 2 hours`."""

import re

from askttell.story.clock import DAY, HOUR
from askttell.understanding.language import Language
from askttell.understanding.reading import Wait
from askttell.understanding.text import numbers, sentences
from askttell.understanding.text.words import Words

_FIGURES = re.compile(r"(?<=\d)(?=[^\W\d])")


def long_wait(language: Language, text: str) -> Wait | None:
    spaced = _FIGURES.sub(" ", text)
    words = sentences.trimmed(language, language.words(spaced))
    words = words[language.intentions.opening(words) :]
    start, end = language.waiting.around(words) or (0, 0)
    if not (words := words[start:end]):
        return None
    if size := language.until.opening(words):
        # `la una` has lost its number, which is an article too.
        ones = (language.numbers.get(word) for word in language.bare(spaced).split())
        times = _times(language, words[size:], "1" in ones)
        return Wait(until=times) if times else None
    words = words[language.lasting.opening(words) :]
    if " ".join(words) in language.durations:
        return Wait(minutes=int(language.durations[" ".join(words)]))
    half = language.halves.closing(words)
    unit = language.durations.get(" ".join(words[-half - 1 :][:1]))
    counts = [value for value, _, _ in numbers.numbers_in(language, spaced)]
    if unit is None or len(counts) != 1 or counts[0] <= 0:
        return None
    return Wait(minutes=max(round((counts[0] + bool(half) / 2) * int(unit)), 1))


def _times(language: Language, words: Words, has_one: bool) -> tuple[int, ...]:
    """The minutes of the day that some words could mean: two for `seven`, and one for `7 pm`."""
    if named := language.times_of_day.get(" ".join(words)):
        return (int(named) * HOUR,)
    sizes = (size for size in (3, 2, 1) if " ".join(words[-size:]) in language.halves_of_day)
    size = next(sizes, 0)
    half = language.halves_of_day[" ".join(words[-size:])] if size else None
    words = words[: len(words) - size]
    words = words[: len(words) - language.o_clock.closing(words)]
    words = tuple(word for word in words if word not in language.o_clock)
    if has_one and (not words or " ".join(words) in language.after_hour):
        words = ("1", *words)
    minute: float | None = 0
    if size := next((n for n in (3, 2, 1) if " ".join(words[:n]) in language.parts_of_hour), 0):
        minute, words = int(language.parts_of_hour[" ".join(words[:size])]), words[size:]
    elif " ".join(words[1:]) in language.after_hour:
        minute = int(language.after_hour[" ".join(words[1:])])
    elif words[1:]:
        minute = numbers.number(language, " ".join(words[1:]))
    hour = numbers.number(language, words[0]) if words else None
    if not isinstance(hour, int) or not isinstance(minute, int) or hour > 24 or minute >= HOUR:
        return ()
    time = hour * HOUR + minute
    if half and hour <= 12:
        return ((hour % 12 * HOUR + minute + int(half) * HOUR) % DAY,)
    is_either = 1 <= hour <= 12 and not words[0].startswith("0")
    return (time % DAY, (time + DAY // 2) % DAY) if is_either else (time % DAY,)
