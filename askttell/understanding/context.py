"""One line being read: the story, the scene, and what has been settled so far."""

from collections.abc import Container
from dataclasses import dataclass
from typing import NamedTuple

from askttell.story.model import Story
from askttell.understanding import vocabulary as english
from askttell.understanding.cast import Cast, People
from askttell.understanding.matcher import Matcher
from askttell.understanding.phrasebook import Phrasebook
from askttell.understanding.reading import Scene
from askttell.understanding.words import normalise

_NOTHING: frozenset[str] = frozenset()


class Utterance(NamedTuple):
    """Speech with its command form taken off."""

    verb: str | None
    """None where the player typed none."""
    words: str
    to: People = ()
    """Whom the listener's name could mean; empty if none was named."""
    called: bool = False
    """Whether it was put as `Bob, ...`, which is how orders are given."""
    after_hello: bool = False


def answers_by_question(story: Story) -> dict[str, frozenset[str]]:
    answers: dict[str, set[str]] = {}
    for rule in story.rules.values():
        for question in rule.after:
            answers.setdefault(question, set()).update(topic for _, topic in rule.triggers)
    return {question: frozenset(topics) for question, topics in answers.items()}


@dataclass(slots=True)
class Context:
    story: Story
    book: Phrasebook
    cast: Cast
    matcher: Matcher
    scene: Scene
    line: str
    whom: str | None = None
    """The listener, where a clarifying question has settled it."""
    which: str | None = None
    """Likewise the topic."""
    guessed: bool = False
    """Whether a slip in a name or a command word was repaired."""

    def people(self, words: str, slips: bool = True) -> People:
        """Whom these words could mean, those present if any are."""
        key = normalise(words)
        found = self.cast.named(key)
        if not found and key in english.PRONOUNS:
            return self._latest(self.cast.going_by(key, self.scene.present()))
        if not found and slips and key not in self.book.written:
            found = self.cast.misspelt(key)
            self.guessed = self.guessed or bool(found)
        if len(found) < 2:
            return found
        present = self.scene.present()
        here = tuple(id for id in found if id in present)
        talking_to = self.scene.talking_to
        return (talking_to,) if talking_to and talking_to in here else here or found[:1]

    def _latest(self, people: People) -> People:
        return next(((id,) for id in self.scene.addressed() if id in people), people)

    def listeners(self, named: People = ()) -> People:
        """Who the listener could be. Just one, unless the player must be asked."""
        if self.whom:
            return (self.whom,)
        if named:
            return named
        talking_to = self.scene.talking_to
        return (talking_to,) if talking_to else tuple(self.scene.present())

    def askers(self) -> People:
        """Those present who wait for an answer, the one being talked to first."""
        if not self.story.questions:
            return ()
        waiting = tuple(id for id in self.scene.present() if self.scene.question(id))
        talking_to = self.scene.talking_to
        return (talking_to,) if talking_to and talking_to in waiting else self._latest(waiting)

    def awaited(self, listener: str | None) -> Container[str]:
        """The topics that would answer this listener's open question."""
        question = listener and self.story.questions and self.scene.question(listener)
        if not question:
            return _NOTHING
        return self.story.derived(answers_by_question).get(question, _NOTHING)

    def names(self, owner: str | None, verb: str, topic: str | None) -> bool:
        """Whether one of the owner's rules names this topic under this verb."""
        return owner is not None and topic in self.story.owners[owner].index.get(verb, ())
