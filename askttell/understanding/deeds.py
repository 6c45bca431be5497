"""The command forms that act on the world: going, taking, dropping and examining.

A form whose noun fits nothing gives a reading with no topic, which speech may yet better.
"""

from askttell.story.names import NARRATOR, PLAYER
from askttell.understanding import topics
from askttell.understanding import vocabulary as english
from askttell.understanding.context import Context
from askttell.understanding.forms import Form, Words
from askttell.understanding.match import Among, Match
from askttell.understanding.reading import Reading
from askttell.understanding.words import normalise


def exit_named(context: Context, key: str) -> str | None:
    """The exit or compass direction that these words name, as the place spells it."""
    direction = english.DIRECTIONS.get(key, key)
    for exit in context.scene.exits():
        plain = normalise(exit)
        if english.DIRECTIONS.get(plain, plain) == direction:
            return exit
    return english.DIRECTIONS.get(key)


def _upon(context: Context, verb: str, words: Words, among: Among) -> Reading:
    text = " ".join(words)
    key = normalise(text)
    match = _by_pronoun(context, key, among) or context.matcher.name(text, key, among)
    if not match.topics and words[1:] and normalise(words[-1]) in english.MANNERS:
        return _upon(context, verb, words[:-1], among)
    found = topics.settled(context, match, verb, None)
    return topics.reading(context, verb, None, text, match, found)


def _by_pronoun(context: Context, key: str, among: Among) -> Match | None:
    if context.which:
        return Match((context.which,), "choice")
    meant: tuple[str, ...] = ()
    if key in english.LAST_TOPIC:
        meant = (context.scene.last_topic or "",)
    elif key in english.PRONOUNS:
        meant = context.people(key)
    elif key in english.SPEAKER or key == "self":
        meant = (context.scene.speaker,)
    found = tuple(filter(among, meant))
    return Match(found, "pronoun") if found else None


def _handled(context: Context, verb: str, words: Words) -> Reading:
    things = context.story.things
    found = _upon(
        context, verb, words, lambda id: id in things or context.names(NARRATOR, verb, id)
    )
    if things and found.how == "none" and normalise(" ".join(words)) in english.EVERYTHING:
        return Reading(verb, refusal="one_at_a_time")
    return found


def _without(particle: str, words: Words) -> Words | None:
    """`pick up X` and `pick X up` both give X."""
    if words and words[0].lower() == particle:
        return words[1:]
    return words[:-1] if words and words[-1].lower() == particle else None


def take(context: Context, words: Words) -> Reading | None:
    return _handled(context, "take", words)


def pick(context: Context, words: Words) -> Reading | None:
    rest = _without("up", words)
    return None if rest is None else take(context, rest)


def drop(context: Context, words: Words) -> Reading | None:
    return _handled(context, "drop", words)


def put(context: Context, words: Words) -> Reading | None:
    rest = _without("down", words)
    return None if rest is None else drop(context, rest)


def examine(context: Context, words: Words) -> Reading:
    story = context.story

    def can_be_seen(id: str) -> bool:
        named = id in story.things or id in story.characters or id in story.places
        return named or id == PLAYER or context.names(NARRATOR, "examine", id)

    return _upon(context, "examine", words, can_be_seen)


def look(context: Context, words: Words) -> Reading | None:
    if words and words[0].lower() in ("at", "in", "inside", "into"):
        return examine(context, words[1:])
    if words and words[0].lower() in ("under", "behind", "through", "over", "around", "round"):
        words = words[1:]
    return read(context, words)


def read(context: Context, words: Words) -> Reading | None:
    reading = examine(context, words)
    return reading if reading.topic or reading.clarification else None


def go(context: Context, words: Words) -> Reading | None:
    if normalise(" ".join(words)) in english.NOT_WAYS:
        return None
    return walk(context, words) or Reading("go", words=" ".join(words), how="none")


def follow(context: Context, words: Words) -> Reading | None:
    """Only someone who has left can be followed; `follow me` is an order."""
    reading = walk(context, ["to", *words])
    someone = reading.topic if reading and reading.topic in context.story.characters else None
    return reading if someone and not context.scene.is_here(someone) else None


def walk(context: Context, words: Words) -> Reading | None:
    if "then" in words[1:]:
        # A turn is one step, so only the first leg of a journey counts.
        return walk(context, [word for word in words[: words.index("then", 1)] if word != "and"])
    if words[2:] and words[1].lower() == "to" and words[0].lower() in english.DIRECTIONS:
        # `go down to the shore` is about the shore.
        return walk(context, words[1:]) or walk(context, words[:1])
    for skipped in range(len(words)):
        rest = words[skipped:]
        if exit := exit_named(context, normalise(" ".join(rest))):
            return Reading("go", words=exit, guessed=context.guessed)
        if (
            rest[0].lower() not in english.TOWARDS
            or normalise(" ".join(rest)) in context.book.written
        ):
            reading = _upon(context, "go", rest, context.story.places.__contains__)
            if skipped and context.story.places and reading.how == "none":
                reading = _upon(context, "go", rest, context.story.characters.__contains__)
            return reading if reading.topic or reading.clarification else None
    return None


DEED_FORMS: dict[str, Form] = {
    "take": take,
    "pick": pick,
    "drop": drop,
    "put": put,
    "examine": examine,
    "look": look,
    "read": read,
    "go": go,
    "walk": walk,
    "follow": follow,
}
