"""The lines that a writer is asked about, the worst and commonest first."""

from collections.abc import Collection, Hashable, Iterable
from typing import NamedTuple

from askttell.authoring.misses.hearing import Heard
from askttell.authoring.teach.taught import Lesson, tidy
from askttell.story.model import NO_TOPIC, Story
from askttell.story.names import ANY, NARRATOR, did_you_mean, fold
from askttell.story.problems import Fault
from askttell.story.rules import EVENT
from askttell.understanding.language import language_of
from askttell.understanding.match.phrasebook import Phrasebook
from askttell.understanding.reader import Reader
from askttell.understanding.reading import Stakes
from askttell.understanding.text import remarks

OFFERED = 5


class Case(NamedTuple):
    """One line, each time that it was typed; the worst time first."""

    times: list[Heard]
    after: bool
    """Whether it seems to make sense only after the reply that it followed."""

    @property
    def heard(self) -> Heard:
        return self.times[0]


def find_cases(
    story: Story, lines: Iterable[Heard], noted: Collection[str], every_guess: bool = False
) -> list[Case]:
    language = language_of(story)
    taught = {
        (language.words(each.line), rule)
        for _, each in story.examples
        for rule in each.after or [None]
    }
    to_write = {language.words(line) for line in noted}
    cases: dict[Hashable, Case] = {}
    for heard in sorted(lines, key=_harm, reverse=True):
        words = language.words(heard.words)
        is_guess = every_guess and heard.is_teachable and heard.reading.guessed
        is_missed = not heard.answered and (heard.is_teachable or _lacks_only_a_rule(heard))
        is_routed = heard.routed and heard.meant != heard.reading.topic
        is_settled = words in to_write or {(words, None), (words, heard.follows)} & taught
        if words and not is_settled and (is_missed or heard.is_doubtful or is_guess or is_routed):
            after = leans_on_reply(story, heard)
            key = (words, heard.is_teachable, after and heard.follows)
            cases.setdefault(key, Case([], after)).times.append(heard)
    return sorted(cases.values(), key=lambda case: -sum(map(_harm, case.times)))


def _lacks_only_a_rule(heard: Heard) -> bool:
    reading = heard.reading
    return bool(reading.topic and reading.listener and not heard.is_answer and not reading.refusal)


def _harm(heard: Heard) -> float:
    """How bad a reading is, for sorting: a wrong answer that changes the story is worst."""
    if not heard.is_teachable:
        return 0.001
    if heard.taken_back:
        return 3
    if heard.reading.topic and heard.is_doubtful:
        return (2 if heard.stakes > Stakes.SMALL_TALK else 1) + (1 - heard.confidence)
    return 0.5 if heard.options else 0.1 if heard.answered else 1


def leans_on_reply(story: Story, heard: Heard) -> bool:
    """Whether the line makes sense only after the last reply, as `why ever not?` does."""
    language = language_of(story)
    words = remarks.take_apart(language, heard.words).words
    refers = any(word in language.referring for word in words)
    return heard.follows is not None and len(language.content(words)) <= refers


def lesson_for(heard: Heard, topic: str, after: bool) -> Lesson:
    return Lesson(topic, tidy(heard.words), (heard.follows,) if after and heard.follows else ())


def likely_topics(story: Story, heard: Heard) -> list[str]:
    reading, reader = heard.reading, story.derived(Reader)
    offered = [story.rules[id].picked_as[1] for id in heard.choices if id in story.rules]
    nearest = (*heard.options, *offered, *dict(reading.candidates))
    ids = dict.fromkeys((heard.meant, reading.topic, *nearest))
    known = (id for id in ids if id and id in story.topics)
    return [id for id in known if not reader.only_captures(id)][:OFFERED]


def has_reply(story: Story, listener: str | None, topic: str) -> bool:
    """Whether any of the listener's rules names the topic."""
    index = story.owners[listener or NARRATOR].index
    return topic != ANY and any(topic in index[verb] for verb in index if verb != EVENT)


def named_topic(story: Story, name: str) -> str:
    """The topic with this id or phrasing; `NO_TOPIC` for `none`. Raises `Fault`."""
    book = story.derived(Phrasebook)
    ids = {"none": NO_TOPIC, NO_TOPIC: NO_TOPIC} | {fold(id): id for id in story.topics}
    phrased = book.exact(name, book.language.normalise(name))
    topic = ids.get(fold(name)) or (phrased[0] if len(phrased) == 1 else None)
    if topic is None:
        raise Fault(
            "unknown-name", f"There is no topic `{name}`.", did_you_mean(name, story.topics)
        )
    if topic in story.topics and story.derived(Reader).only_captures(topic):
        what = f"`{topic}` needs a value from the line, and an example cannot give one."
        raise Fault("unknown-name", what, "Give the topic another phrasing instead.")
    return topic
