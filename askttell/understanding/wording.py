"""The other way about: lines that a player could type to raise a topic."""

from collections.abc import Iterator

from askttell.story.model import Character, Story
from askttell.story.names import PLAYER, fold
from askttell.understanding import sentences
from askttell.understanding import vocabulary as english
from askttell.understanding.phrasebook import Phrasebook, spelt_id
from askttell.understanding.words import normalise

_TEMPLATES = {
    "ask": ("ask {who} about {what}",),
    "tell": ("tell {who} about {what}",),
    "ask_for": ("ask {who} for {what}",),
    "show": ("show {who} {what}", "show {what} to {who}"),
    "give": ("give {who} {what}", "give {what} to {who}"),
    "order": ("{who}, {what}", "tell {who} to {what}"),
    "answer": ("{what}", "{who}, {what}"),
    "hello": ("talk to {who}",),
    "bye": ("bye", "{who}, bye", "say farewell to {who}", "{who}, cheerio"),
    "command": ("{what}",),
    "examine": ("examine {what}",),
    "take": ("take {what}", "pick up {what}"),
    "drop": ("drop {what}", "put down {what}"),
    "go": ("go to {what}",),
}
_SENTENCE_TEMPLATES = {
    "ask": ("{who}, {what}", "ask {who} {what}"),
    "tell": ("{who}, {what}", "tell {who} {what}"),
    "ask_for": ("{who}, {what}",),
}


def is_sentence(phrasing: str) -> bool:
    """Whether it would read badly after `ask Bob about`."""
    key = normalise(phrasing)
    words = key.split()
    mood = sentences.mood(phrasing, key)
    if key in english.SET_REMARKS or key in english.HELLO or key in english.BYE:
        return True
    return mood != sentences.FRAGMENT and (len(words) > 1 or mood != sentences.ORDER)


def names(story: Story, book: Phrasebook, topic: str) -> list[str]:
    """A topic's phrasings in the order in which to try them on the player."""
    if topic == PLAYER:
        return ["me", *book.texts(topic)]
    texts = book.texts(topic)
    if fold(topic) in book.built_in:
        texts.insert(0, topic)
    elif story.topics[topic].standard and not story.topics[topic].phrases:
        texts.append(texts.pop(0))
    return list(dict.fromkeys(texts))


def lines(story: Story, verb: str, listener: str | None, phrasings: list[str]) -> Iterator[str]:
    """Lines that should mean this, the most natural first."""
    callings = [""]
    if listener and listener in story.characters:
        character = story.characters[listener]
        callings = [character.name, *character.aliases, spelt_id(character.id)]
    for who in dict.fromkeys(callings):
        for what in phrasings:
            templates = _TEMPLATES.get(verb, ())
            if is_sentence(what):
                templates = _SENTENCE_TEMPLATES.get(verb, ()) + templates
            for template in templates:
                yield template.format(who=who, what=what)


def reflexives(character: Character) -> list[str]:
    """`herself`, if the character's pronouns say so."""
    first = normalise(character.pronouns).split()[:1]
    return [english.REFLEXIVES[each] for each in first if each in english.REFLEXIVES]


def with_article(story: Story, topic: str, name: str) -> str:
    """`the ring`, for a thing or place whose name is a common noun."""
    first, _, rest = name.partition(" ")
    if topic not in story.things and topic not in story.places:
        return name
    if rest and first.lower() in english.ARTICLES:
        return f"the {rest}"
    is_common = name.isascii() and name.islower() and "'" not in first
    plain = is_common and first not in english.SMALL_WORDS and not is_sentence(name)
    return f"the {name}" if plain else name
