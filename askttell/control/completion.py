"""What Tab offers: commands, the people and things present, and topics that spoil nothing."""

import unicodedata
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from operator import itemgetter

from askttell.control.controller import PlayController
from askttell.story.model import Story, Topic
from askttell.understanding.language import language_of
from askttell.understanding.match.phrasebook import spelt_id
from askttell.understanding.reader import Reader

_MOST_OFFERS = 40
_BEFORE_TOPIC = ("about", "for")
_ARTICLES = ("the", "a", "an")
_TO_SOMEONE = ("ask", "tell", "talk", "speak", "greet", "hello", "bye")
_WITH_THINGS = ("x", "examine", "look", "take", "get", "drop", "give", "offer", "show")


class PlayerCompletion:
    def __init__(self, controller: PlayController, saves: Callable[[bool], list[str]]) -> None:
        self._controller, self._saves = controller, saves

    def offers(self, typed: str) -> tuple[int, list[str]]:
        """How many characters at the end of `typed` to replace, and what could go there."""
        typed = typed.lstrip()
        starts = [0, *(index + 1 for index, letter in enumerate(typed) if letter == " ")]
        # The longest unfinished name first, so that `old m` finds `old mine`.
        for start in starts[-6:]:
            begun = _plain(typed[start:])
            choices = self._choices(_plain(typed[:start]).replace(",", " , ").split(), begun)
            fitting = (choice for choice in choices if _plain(choice).startswith(begun))
            if found := list(dict.fromkeys(islice(fitting, _MOST_OFFERS))):
                return len(typed) - start, found
        return 0, []

    def _choices(self, words: list[str], begun: str) -> Iterable[str]:
        if not words:
            return self._openers(begun)
        if len(words) > 1 and words[-1] in _ARTICLES:
            words = words[:-1]
        verb, last = words[0], words[-1]
        if verb in ("save", "restore", "load"):
            return self._saves(verb != "save") if len(words) == 1 else ()
        if verb in ("go", "walk"):
            return self._ways(by_name=last == "to")
        if last in _BEFORE_TOPIC or words in (["a"], ["t"]):
            return self._topics(words, begun)
        if last in ("to", "with"):
            return self._people()
        if verb in _WITH_THINGS:
            return [*self._things(), *self._people()] if last in (verb, "at") else ["to"]
        if verb in _TO_SOMEONE:
            return self._after_a_verb_of_speech(words)
        return ()

    def _openers(self, begun: str) -> Iterator[str]:
        yield from language_of(self._controller.game.story).completions
        yield from self._people()
        yield from self._ways(by_name=False)
        yield from self._topics([], begun) if begun else ()

    def _after_a_verb_of_speech(self, words: list[str]) -> list[str]:
        if len(words) > 1:
            named = self._named_in(words) and not set(words) & set(_BEFORE_TOPIC)
            return ["about"] if named else []
        if words[0] in ("talk", "speak"):
            return ["to"]
        return [*self._people(), *(["about"] if words[0] in ("ask", "tell") else [])]

    def _people(self) -> list[str]:
        game = self._controller.game
        return [game.story.name_of(id).lower() for id in game.scene().present()]

    def _things(self) -> list[str]:
        game = self._controller.game
        scene = game.scene()
        return [
            thing.name.lower()
            for id, thing in game.story.things.items()
            if scene.is_here(id) and (scene.holds(id) or scene.may_suggest(id, scene.talking_to))
        ]

    def _ways(self, by_name: bool) -> list[str]:
        game = self._controller.game
        exits = game.scene().exits()
        return [game.story.name_of(id).lower() for id in exits.values()] if by_name else [*exits]

    def _topics(self, words: list[str], begun: str) -> Iterator[str]:
        """One name for each topic: its usual one, or whichever the player has begun."""
        game = self._controller.game
        scene, reader = game.scene(), game.story.derived(Reader)
        names = game.story.derived(_Names)
        listener = self._named_in(words) or scene.talking_to
        for each in [listener] if listener else scene.present():
            topics = game.unspoiled_topics(each)
            if not begun:
                yield from map(reader.label, topics)
            elif fitting := names.starting(begun):
                yield from (fitting[topic] for topic in topics if topic in fitting)

    def _named_in(self, words: list[str]) -> str | None:
        game = self._controller.game
        for id in game.scene().present():
            character = game.story.characters[id]
            names = _plain(" ".join((id, character.name, *character.aliases))).split()
            if any(word in names and word not in _ARTICLES for word in words):
                return id
        return None


class _Names:
    """Every topic's phrasings, sorted so that those with one beginning are found at once."""

    def __init__(self, story: Story) -> None:
        reader = story.derived(Reader)
        self._rows = sorted(
            (_plain(name), rank, topic.id, name)
            for topic in story.topics.values()
            for rank, name in enumerate(_phrasings(topic, reader))
        )

    def starting(self, begun: str) -> dict[str, str]:
        """Topic to its first phrasing that starts this way."""
        first, last = (bisect_left(self._rows, (edge,)) for edge in (begun, f"{begun}\U0010ffff"))
        by_rank = sorted(self._rows[first:last], key=itemgetter(1), reverse=True)
        return {topic: name for _, _, topic, name in by_rank}


def _phrasings(topic: Topic, reader: Reader) -> Iterator[str]:
    yield from (phrase for phrase in topic.phrases if "{" not in phrase)
    yield spelt_id(topic.id)
    if topic.standard:
        yield reader.label(topic.id)


def _plain(text: str) -> str:
    """Without case or accents."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
