"""Lets a host's function choose the topic of speech that no exact stage reads."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import islice

from askttell.dialogue.host import CalledBack, Host
from askttell.story.limits import ROUTED_TOPICS
from askttell.story.model import Story
from askttell.story.problems import Problem, Report
from askttell.understanding.match.phrasebook import Phrasebook
from askttell.understanding.reader import Reader
from askttell.understanding.reading import Exchange, Reading, Scene


@dataclass(frozen=True, slots=True)
class Question:
    """What a router is asked."""

    line: str
    listener: str | None
    recent: tuple[Exchange, ...]
    """The last few turns, the latest last."""
    topics: Mapping[str, tuple[str, ...]]
    """Each topic's id to its phrasings, the likeliest first."""


Router = Callable[[Question], str | None]
"""Gives the id of a topic, or None if the line means none."""


def question_for(story: Story, line: str, reading: Reading, scene: Scene) -> Question:
    reader, book = story.derived(Reader), story.derived(Phrasebook)
    rules = story.owners[reading.listener].rules if reading.listener else ()
    answered = (topic for rule in rules for _, topic in rule.triggers if topic in story.topics)
    ids = dict.fromkeys((*dict(reading.candidates), *answered, *story.topics))
    # A topic that needs a capture would be answered with the fact's old value.
    offered = islice((id for id in ids if not reader.only_captures(id)), ROUTED_TOPICS)
    topics = {id: tuple(dict.fromkeys(book.texts(id))) for id in offered}
    return Question(line, reading.listener, tuple(scene.recent), topics)


def route(
    story: Story, host: Host, router: Router, line: str, reading: Reading, scene: Scene
) -> tuple[Reading, tuple[Problem, ...]]:
    """The line as the router has it; or the engine's own reading, and what went wrong."""
    question = question_for(story, line, reading, scene)
    offered = frozenset(question.topics)
    try:
        topic = host.guarded(router, question)
    except CalledBack:
        what = "called back into its session"
    except Exception as error:
        what = f"raised {error!r:.200}"
    else:
        if topic is None or (isinstance(topic, str) and topic in offered):
            return story.derived(Reader).read_as(line, scene, reading, topic), ()
        what = f"gave {topic!r:.200}"
    report = Report(story.sources)
    hint = "It must give a key of `question.topics`, or None. The engine's own reading was used."
    report.warning("router-failed", story.at, f"The router {what}.", hint)
    return reading, report.problems
