"""One line's surroundings: the story, the scene, and what a clarifying question has settled."""

from collections.abc import Collection
from dataclasses import dataclass

from askttell.story.model import Story
from askttell.story.rules import SPEECH_VERBS
from askttell.understanding.language import Language
from askttell.understanding.match.cast import Cast, People
from askttell.understanding.match.match import Match
from askttell.understanding.match.matcher import Matcher
from askttell.understanding.match.phrasebook import Phrasebook
from askttell.understanding.rank.ranker import Ranker
from askttell.understanding.reading import Scene

_NOTHING: frozenset[str] = frozenset()


def answers_by_question(story: Story) -> dict[str, frozenset[str]]:
    answers: dict[str, set[str]] = {}
    for rule in story.rules.values():
        for question in rule.after:
            answers.setdefault(question, set()).update(topic for _, topic in rule.triggers)
    return {question: frozenset(topics) for question, topics in answers.items()}


@dataclass(slots=True)
class Situation:
    """Nothing changes one; `dataclasses.replace` makes another."""

    story: Story
    language: Language
    book: Phrasebook
    cast: Cast
    matcher: Matcher
    ranker: Ranker | None
    """None where only an exact reading is of any use."""
    scene: Scene
    line: str
    whom: str | None = None
    """The listener, where a clarifying question has settled it."""
    settled: Match | None = None
    """The topic, where a clarifying question or a host's router has settled it."""
    picks: tuple[str, ...] = ()
    """What the player has chosen for slots that the line left open."""
    typos: bool = True
    """Whether a name or a command word may be misspelt."""

    def people(self, words: str, typos: bool = True) -> People:
        """Whom these words could mean, those present if any are."""
        key = self.language.normalise(words)
        found = self.cast.named(key)
        if not found and key in self.language.pronouns:
            return self._latest(self.cast.going_by(key, self.scene.present()))
        if not found and typos and self.typos and key not in self.book.written:
            found = self.cast.misspelt(key)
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
        """Those present who wait for an answer, whoever asked last first."""
        if not self.story.questions:
            return ()
        scene = self.scene
        waiting = [id for id in scene.present() if scene.question(id)]
        return tuple(sorted(waiting, key=lambda id: (-scene.asked_at(id), id != scene.talking_to)))

    def awaited(self, listener: str | None) -> Collection[str]:
        """The topics that would answer this listener's open question."""
        question = listener and self.story.questions and self.scene.question(listener)
        if not question:
            return _NOTHING
        return self.story.derived(answers_by_question).get(question, _NOTHING)

    def names(self, owner: str | None, verb: str, topic: str | None) -> bool:
        """Whether one of the owner's rules names this topic under this verb."""
        return owner is not None and topic in self.story.owners[owner].index.get(verb, ())

    def discusses(self, owner: str | None, topic: str | None) -> bool:
        """Whether one of the owner's rules names this topic under any verb of speech."""
        return any(self.names(owner, verb, topic) for verb in SPEECH_VERBS)
