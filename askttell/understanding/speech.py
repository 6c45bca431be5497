"""Speech finds its listener, its topic and, if none was typed, its verb."""

from dataclasses import replace

from askttell.story.names import ANY
from askttell.story.rules import GREETINGS
from askttell.understanding import replies, sentences, topics
from askttell.understanding import vocabulary as english
from askttell.understanding.context import Context, Utterance
from askttell.understanding.match import Candidates, Match
from askttell.understanding.reading import Clarification, Reading
from askttell.understanding.sentences import FRAGMENT, ORDER, STATEMENT
from askttell.understanding.words import normalise

_GREETING_WORDS = english.HELLO | english.BYE


def hear(context: Context, said: Utterance, key: str | None = None) -> Reading:
    """Reads speech. `key` is its plain words, if they have been worked out already."""
    key = normalise(said.words) if key is None else key
    if not said.to and said.verb is None and context.story.questions:
        said = said._replace(to=replies.answered(context, said.words, key))
    listeners = context.listeners(said.to)
    if len(listeners) == 1:
        return _heard_by(context, said, key, listeners[0])
    reading = _heard_by(context, said, key, None)
    if not listeners:
        return replace(reading, clarification=None, refusal="nobody_here")
    reading.clarification = Clarification("whom", listeners, reading.verb, None, context.line)
    return reading


def _heard_by(context: Context, said: Utterance, key: str, listener: str | None) -> Reading:
    if said.verb in GREETINGS:
        return Reading(said.verb, None, listener, guessed=context.guessed)
    match = topics.exactly(context, said.words, key)
    if said.verb in (None, "tell"):
        if match is None and (greeting := sentences.greeting(said.words)):
            near = _topics_like_greeting(context, said.words, key)
            return Reading(greeting, None, listener, near, guessed=context.guessed)
        match = replies.reply(context, said.words, key, listener, match)
    if match is None and said.verb is None and (wanted := _wanted(context, key, listener)):
        said, match = said._replace(verb="ask_for"), wanted
    match = match or topics.inexactly(context, said.words, key, listener)
    if said.after_hello and not match.topics and sentences.mood(said.words, key) == FRAGMENT:
        # `Good morning, officer` greets someone by a name that the writer did not think of.
        return Reading("hello", None, listener, match.candidates, guessed=context.guessed)
    found = topics.settled(context, match, said.verb, listener)
    verb = _verb(context, said, key, listener, match, found[0] if len(found) == 1 else None)
    return topics.reading(context, verb, listener, said.words, match, found)


def _topics_like_greeting(context: Context, text: str, key: str) -> Candidates:
    """Worth the search only in a story that has topics of its own for greetings."""
    if context.book.written.keys().isdisjoint(_GREETING_WORDS):
        return ()
    return context.matcher.find(text, key).candidates


def _wanted(context: Context, key: str, listener: str | None) -> Match | None:
    """What `give me the sword` asks for, where that is something that can be asked for."""
    if key in context.book.standard:
        return None
    for form in sentences.subjects(key):
        words = form.split()
        if size := english.WANTS.opening(words):
            wanted = " ".join(words[size:])
            match = context.matcher.name(
                wanted,
                wanted,
                lambda id: id in context.story.things or context.names(listener, "ask_for", id),
            )
            if match.topics:
                return match
    return None


def _verb(
    context: Context,
    said: Utterance,
    key: str,
    listener: str | None,
    match: Match,
    topic: str | None,
) -> str:
    is_answer = topic is not None and replies.is_yes_or_no(context, (topic,))
    if is_answer and said.verb in (None, "tell") and listener and context.scene.question(listener):
        return "answer"
    if said.verb:
        return said.verb
    index = context.story.characters[listener].index if listener else {}
    named = [verb for verb in ("ask", "tell", "order", "ask_for") if topic in index.get(verb, ())]
    if len(named) == 1 and match.how != "mention":
        return named[0]
    mood = STATEMENT if is_answer else sentences.mood(said.words, key)
    # `Bob, open the door` is an order, even if all that Bob can do with a door is discuss it.
    is_bidden = said.called and (match.how == "mention" or not named)
    if mood == ORDER and ("order" in named or is_bidden):
        return "order"
    if mood == FRAGMENT and said.called and (topic or ANY) in index.get("order", ()):
        return "order"
    verb = "tell" if mood == STATEMENT else "ask"
    return verb if verb in named or not named else named[0]
