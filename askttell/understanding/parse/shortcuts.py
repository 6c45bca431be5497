"""The commonest lines, read in a few microseconds: a phrasing, `NAME,` one, `ask NAME about` one.

It answers only where nothing in the story or the scene could change the reading, so it always
agrees with the resolver.
"""

import re

from askttell.story.limits import INPUT_CHARACTERS
from askttell.story.model import Story
from askttell.story.names import NARRATOR
from askttell.understanding.match.cast import Cast
from askttell.understanding.match.phrasebook import Phrasebook
from askttell.understanding.reading import Reading, Scene


class Shortcuts:
    def __init__(self, story: Story) -> None:
        book = story.derived(Phrasebook)
        language = book.language
        self._story, self._language = story, language
        self._written, self._normalise = book.written, language.normalise
        self._offers_choices = any(owner.choices for owner in story.owners.values())
        self._cast = story.derived(Cast)
        exits = (exit for place in story.places.values() for exit in place.exits)
        self._special_words = {*language.game, *language.directions, *language.speaker}
        self._special_words.update(map(language.normalise, exits))
        self._special_topics = {*book.built_in.values(), *story.narrator.index.get("command", ())}
        self._slotted = book.slotted
        self._special_topics.update(book.slotted)
        self._special_topics.update(id for id, each in story.topics.items() if each.claim)
        for character in story.characters.values():
            for verb in ("order", "ask_for"):
                self._special_topics.update(character.index.get(verb, ()))
        self._ask, rest = re.sub(r":\w+}", "}", language.templates["ask"][0]).split("{who}")
        self._about = rest.removesuffix("{what}")
        short = [word for word in language.forms if word in language.articles]
        self._short_forms = tuple(f"{each} " for word in short for each in (word, word.title()))
        self._ask_is_plain = not any(
            each.runs[0][:1] == self._ask.split() for each in book.patterns
        )

    def read(self, line: str, scene: Scene, called: str | None = None) -> Reading | None:
        """It takes no account of a clarifying question, or of names that have changed."""
        if len(line) > INPUT_CHARACTERS or not line.isprintable() or not (text := line.strip()):
            return None
        key = self._normalise(text)
        topics = self._written.get(key)
        if topics is None:
            if text.startswith(self._ask):
                return None if self._offers_choices else self._asked_about(text, key)
            return self._put_to(text, scene) if ", " in text else None
        topic, listener = topics[0], called or scene.talking_to
        if len(topics) > 1 or not listener or text.startswith(self._short_forms):
            return None
        if key in self._special_words or topic in self._special_topics:
            return None
        if self._story.questions and any(map(scene.question, (*scene.present(), NARRATOR))):
            return None
        index = self._story.characters[listener].index
        asked, told = topic in index.get("ask", ()), topic in index.get("tell", ())
        if asked == told or (told and "?" in text):
            return None
        return Reading("ask" if asked else "tell", topic, listener, ((topic, 1.0),), text)

    def _put_to(self, text: str, scene: Scene) -> Reading | None:
        language, (name, _, words) = self._language, text.partition(", ")
        people = self._cast.by_name.get(who := self._normalise(name), ())
        if len(people) != 1 or not name.isalpha() or not words[0].isalnum():
            return None
        if (key := self._normalise(words)) not in self._written or who in language.pronouns:
            return None
        # A command word on either side of the comma could make it two commands.
        heads = {who, key.partition(" ")[0]}
        if language.is_free_order or heads & self._special_words or heads & language.forms.keys():
            return None
        return self.read(words, scene, people[0])

    def _asked_about(self, text: str, key: str) -> Reading | None:
        name, _, subject = key[len(self._ask) :].partition(self._about)
        topics, people = self._written.get(subject, ()), self._cast.by_name.get(name, ())
        words = text.partition(self._about)[2]
        if len(topics) != 1 or len(people) != 1 or subject in self._special_words:
            return None
        if not (self._ask_is_plain and words[:1].isalnum()) or topics[0] in self._slotted:
            return None
        return Reading("ask", topics[0], people[0], ((topics[0], 1.0),), words)
