"""Speech finds its listener, its topic and, if none was typed, its verb."""

from dataclasses import replace

from askttell.story.names import ANY
from askttell.story.rules import GREETINGS
from askttell.understanding import sentences, topics
from askttell.understanding import vocabulary as english
from askttell.understanding.context import Context, Utterance
from askttell.understanding.match import Match
from askttell.understanding.reading import Clarification, Reading
from askttell.understanding.sentences import FRAGMENT, ORDER, QUESTION, STATEMENT
from askttell.understanding.standard import NO, YES
from askttell.understanding.words import normalise

_GREETING_WORDS = english.HELLO | english.BYE


def hear(context: Context, said: Utterance, key: str | None = None) -> Reading:
    """Reads speech. `key` is its plain words, if they have been worked out already."""
    key = normalise(said.words) if key is None else key
    if not said.to and said.verb is None and context.story.questions:
        said = said._replace(to=_answered(context, said.words, key))
    listeners = context.listeners(said.to)
    if len(listeners) == 1:
        return _heard_by(context, said, key, listeners[0])
    reading = _heard_by(context, said, key, None)
    if not listeners:
        return replace(reading, clarification=None, refusal="nobody_here")
    reading.clarification = Clarification("whom", listeners, reading.verb, None, context.line)
    return reading


def _answered(context: Context, text: str, key: str) -> tuple[str, ...]:
    """Those whose question this line answers, though it names nobody."""
    askers = context.askers()
    if not askers or askers == context.listeners():
        return ()
    written = context.book.exact(text, key)
    if not _is_yes_or_no(context, written) and written:
        meant = tuple(id for id in askers if any(t in context.awaited(id) for t in written))
        return () if context.scene.talking_to else meant
    return askers if sentences.plain_answer(key) or sentences.opening_answer(text) else ()


def _is_yes_or_no(context: Context, found: tuple[str, ...]) -> bool:
    built_in = context.book.built_in
    return built_in.get(YES) in found or built_in.get(NO) in found


def _heard_by(context: Context, said: Utterance, key: str, listener: str | None) -> Reading:
    if said.verb in GREETINGS:
        return Reading(said.verb, None, listener, guessed=context.guessed)
    match = topics.exactly(context, said.words, key)
    if said.verb in (None, "tell"):
        if match is None and (greeting := sentences.greeting(said.words)):
            has_own = not context.book.written.keys().isdisjoint(_GREETING_WORDS)
            near = context.matcher.find(said.words, key).candidates if has_own else ()
            return Reading(greeting, None, listener, near, guessed=context.guessed)
        match = _reply(context, said.words, key, listener, match)
    if match is None and said.verb is None and (wanted := _wanted(context, key, listener)):
        said, match = said._replace(verb="ask_for"), wanted
    match = match or topics.inexactly(context, said.words, key, listener)
    found = topics.settled(context, match, said.verb, listener)
    verb = _verb(context, said, key, listener, match, found[0] if len(found) == 1 else None)
    return topics.reading(context, verb, listener, said.words, match, found)


def _reply(
    context: Context, text: str, key: str, listener: str | None, exact: Match | None
) -> Match | None:
    """A yes, a no or an awaited capture, if the line is one; otherwise the exact match."""
    awaited = context.awaited(listener)
    if exact and (not awaited or context.which or _is_yes_or_no(context, exact.topics)):
        return exact
    if exact is None and (answer := sentences.only_answer(text, key)):
        return _answer(context, answer)
    if not awaited or exact and any(topic in awaited for topic in exact.topics):
        return exact
    whole = topics.captured_whole(context, text, listener)
    if whole and (
        sentences.mood(text, key) != QUESTION or not (exact or "?" in text or " " in key)
    ):
        return whole
    if exact is None and (answer := sentences.opening_answer(text)):
        opening = _answer(context, answer)
        if any(topic in awaited for topic in opening.topics) or ANY in awaited:
            return opening
        rest = topics.inexactly(context, text, key, listener)
        return rest if rest.topics else opening
    return exact


def _answer(context: Context, answer: str) -> Match:
    topic = context.book.built_in.get(answer)
    return Match((topic,) if topic else (), "standard")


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
    if said.verb not in (None, "tell"):
        return said.verb or ""
    is_answer = topic is not None and _is_yes_or_no(context, (topic,))
    if is_answer and listener and context.scene.question(listener):
        return "answer"
    if said.verb:
        return said.verb
    index = context.story.characters[listener].index if listener else {}
    named = [verb for verb in ("ask", "tell", "order", "ask_for") if topic in index.get(verb, ())]
    if len(named) == 1 and match.how != "mention":
        return named[0]
    mood = STATEMENT if is_answer else sentences.mood(said.words, key)
    if mood == ORDER and (
        "order" in named or said.called and (match.how == "mention" or not named)
    ):
        return "order"
    if mood == FRAGMENT and said.called and (topic or ANY) in index.get("order", ()):
        return "order"
    verb = "tell" if mood == STATEMENT else "ask"
    return verb if verb in named or not named else named[0]
