"""Lines that a player could type to raise a topic."""

from collections.abc import Iterator, Mapping

from askttell.story import messages
from askttell.story.messages import Phrase
from askttell.story.model import Character, Story
from askttell.story.names import PLAYER, fold
from askttell.story.values import NUMBER, TEXT, Value
from askttell.understanding.generate.grammar import DEFINITE, grammar_of, noun_of
from askttell.understanding.language import Language, language_of
from askttell.understanding.match.phrasebook import Phrasebook, spelt_id
from askttell.understanding.text import sentences
from askttell.understanding.text.sentences import Mood


def is_sentence(language: Language, phrasing: str) -> bool:
    """Whether it would read badly after `ask Bob about`."""
    words = language.words(phrasing)
    key, mood = " ".join(words), sentences.mood(language, phrasing, words)
    if key in language.set_remarks or key in language.hello or key in language.bye:
        return True
    return mood is not Mood.FRAGMENT and (len(words) > 1 or mood is not Mood.ORDER)


def names(story: Story, topic: str) -> list[str]:
    """A topic's phrasings in the order in which to try them on the player."""
    book = story.derived(Phrasebook)
    if topic == PLAYER:
        return [*book.language.templates["oneself"], *book.texts(topic)]
    if topic in book.slotted:
        return filled(story, topic, {}, {})
    texts = book.texts(topic)
    if fold(topic) in book.built_in:
        own = book.language.standard_topics[fold(topic)]
        texts.insert(0, topic if fold(topic) in own else own[0])
    elif topic in book.follow_ups.values() and not story.topics[topic].phrases:
        texts.insert(0, book.language.standard_topics[fold(topic)][0])
    elif story.topics[topic].standard and not story.topics[topic].phrases:
        texts.append(texts.pop(0))
    return list(dict.fromkeys(texts))


def filled(
    story: Story, topic: str, slots: Mapping[str, Value], now: Mapping[str, str]
) -> list[str]:
    """A topic's phrasings with their slots filled, the fullest first. Others read `someone`."""
    book, kinds = story.derived(Phrasebook), story.topics[topic].slots

    def shown(name: str) -> str:
        members = () if kinds[name] in (NUMBER, TEXT) else story.members(kinds[name])
        if name not in slots:
            sorts = {"character": story.characters, "place": story.places}
            sort = next((s for s, ids in sorts.items() if members and members[0] in ids), "thing")
            return book.language.templates[f"any_{sort}"][0] if members else "..."
        id = str(slots[name])
        if not members or id not in story.topics:
            return id
        return with_article(story, id, now.get(id) or names(story, id)[0])

    values = {name: shown(name) for name in kinds}
    patterns = sorted(book.slotted[topic], key=lambda each: -len(each.slots))
    if grammar_of(book.language).inflects:
        marks = {name: f"\0{name}\0" for name in kinds}
        texts = (each.filled(marks | dict.fromkeys(each.facts, "...")) for each in patterns)
        return [_inflected(book.language, text, values) for text in texts]
    texts = (each.filled(values | dict.fromkeys(each.facts, "...")) for each in patterns)
    return [_without_second_article(book.language, text) for text in texts]


def _inflected(language: Language, marked: str, values: Mapping[str, str]) -> str:
    """Each marked slot takes the case that the words before it ask for, and its own article."""
    grammar, (line, *rest) = grammar_of(language), marked.split("\0")
    for name, after in zip(rest[::2], rest[1::2], strict=True):
        value = values[name]
        words = value if isinstance(value, Phrase) else grammar.phrasing(value)
        start, _, last = line.removesuffix(" ").rpartition(" ")
        if grammar.own_article(words) and last.lower() in language.articles:
            line = f"{start} ".lstrip()
        line = grammar.joined(line, words.in_case(grammar.case_after(line))) + after
    return line


def _without_second_article(language: Language, text: str) -> str:
    """`buy the {item:thing}` is not `buy the the lamp`."""
    words = text.split(" ")
    is_article = [word.lower() in language.articles for word in words]
    return " ".join(
        w for at, w in enumerate(words) if not (at and all(is_article[at - 1 : at + 1]))
    )


def lines(
    story: Story, verb: str, listener: str | None, phrasings: list[str], now: Mapping[str, str] = {}
) -> Iterator[str]:
    """Lines that should mean this, the most natural first."""
    language = language_of(story)
    grammar = grammar_of(language)
    for who in _callings(story, listener, now):
        doubtful = []
        for text in phrasings:
            what = text if isinstance(text, Phrase) else grammar.phrasing(text)
            plain, spoken = (language.templates.get(key, []) for key in (verb, f"{verb}_sentence"))
            unfit = [each for each in plain if not has_cases(each, what)] if grammar.cases else []
            if is_sentence(language, what) or (unfit and unfit == plain):
                plain = spoken + plain
            values = {"who": who, "what": what}
            yield from (messages.filled(each, values) for each in plain if each not in unfit)
            doubtful += [messages.filled(each, values) for each in unfit]
        yield from doubtful


def line_about(story: Story, verb: str, id: str, name: str) -> str:
    """The plainest line that greets someone, takes a thing or goes to a place."""
    language = language_of(story)
    what = _inflecting(story, id, name) or name
    return messages.filled(language.templates[verb][0], {"who": what, "what": what})


def _callings(story: Story, listener: str | None, now: Mapping[str, str]) -> Iterator[str]:
    if not listener or listener not in story.characters:
        yield ""
        return
    character = story.characters[listener]
    name = now.get(listener, character.name)
    if phrase := _inflecting(story, listener, name):
        yield phrase
    yield from dict.fromkeys([name, *character.aliases, spelt_id(character.id)])


def has_cases(template: str, what: str) -> bool:
    """Whether the words can be put in every case that the template asks of them."""
    asked = (how for name, how in messages.blanks(template) if name == "what" and how)
    return all("|" in case or case in getattr(what, "forms", ()) for case in asked)


def _inflecting(story: Story, id: str, name: str) -> Phrase | None:
    """A being's own name with its article, in a language where that cannot be left out."""
    grammar = grammar_of(language_of(story))
    being = story.characters.get(id) or story.things.get(id) or story.places.get(id)
    if being is None or not grammar.inflects:
        return None
    if name not in (being.name, story.topics[id].phrases[0]) and id not in story.names:
        return None  # An alias may have another gender.
    return grammar.named(noun_of(story, id, name))


def reflexives(language: Language, character: Character) -> list[str]:
    """`herself`, if the character's pronouns say so."""
    first = language.bare(character.pronouns).split()[:1]
    return [language.reflexives[each] for each in first if each in language.reflexives]


def with_article(story: Story, topic: str, name: str) -> str:
    """`the ring`, for a thing or place whose name is a common noun."""
    if phrase := _inflecting(story, topic, name):
        return phrase
    language = language_of(story)
    grammar = grammar_of(language)
    definite = next(iter(grammar.articles.values()))[DEFINITE]
    first, _, rest = name.partition(" ")
    if topic not in story.things and topic not in story.places:
        return name
    if grammar.has_genders or not language.pack.is_shipped:
        return name
    if rest and first.lower() in language.articles:
        return f"{definite} {rest}"
    is_common = name.isascii() and name.islower() and "'" not in first
    plain = is_common and first not in language.small_words and not is_sentence(language, name)
    return f"{definite} {name}" if plain else name
