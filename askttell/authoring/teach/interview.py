"""Reading a line as if it were said, out of the blue, to someone who can answer a topic."""

from collections.abc import Mapping, Sequence

from askttell.authoring.teach.cases import has_reply
from askttell.play.game import Game
from askttell.play.scene import SceneView
from askttell.story.model import Story
from askttell.story.names import PLAYER
from askttell.story.values import Value
from askttell.understanding.reader import Reader
from askttell.understanding.reading import Stakes

_NO_SUBJECT = ("on", "answer", "show", "give")


class Interview(SceneView):
    """The story's opening, but alone with one character, and with nothing secret or at stake."""

    def __init__(self, story: Story, topic: str) -> None:
        super().__init__(Game(story).context, PLAYER)
        able = (id for id in story.characters if has_reply(story, id, topic))
        self._listener = next(able, next(iter(story.characters)))

    @property
    def talking_to(self) -> str:
        return self._listener

    def present(self) -> Sequence[str]:
        return [self._listener]

    def is_here(self, id: str) -> bool:
        return id == self._listener or super().is_here(id)

    def may_suggest(self, topic: str, listener: str | None) -> bool:
        return True

    def stakes(
        self, verb: str, topic: str, listener: str | None, slots: Mapping[str, Value] = {}
    ) -> Stakes:
        return Stakes.SMALL_TALK


def open_topics(story: Story) -> list[str]:
    """Those that a character can be asked about at any time, and that need no capture."""
    reader = story.derived(Reader)
    rules = (rule for each in story.characters.values() for rule in each.rules if not rule.after)
    named = {topic for rule in rules for verb, topic in rule.triggers if verb not in _NO_SUBJECT}
    return [id for id in story.topics if id in named and not reader.only_captures(id)]
