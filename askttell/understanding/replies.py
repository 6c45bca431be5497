"""Lines that answer a character's question: a yes, a no, or an awaited capture."""

from askttell.story.names import ANY
from askttell.understanding import sentences, topics
from askttell.understanding.cast import People
from askttell.understanding.context import Context
from askttell.understanding.match import Match
from askttell.understanding.phrasebook import Topics
from askttell.understanding.standard import NO, YES


def is_yes_or_no(context: Context, found: Topics) -> bool:
    built_in = context.book.built_in
    return any(built_in.get(answer) in found for answer in (YES, NO))


def answered(context: Context, text: str, key: str) -> People:
    """Those whose question this line answers, though it names nobody."""
    askers = context.askers()
    if talking_to := context.scene.talking_to:
        # Someone else is answered unnamed only if they have just cut in, or their question lingers.
        askers = tuple(
            id for id in askers if id == talking_to or context.scene.takes_any_answer(id)
        )
    if not askers or askers == context.listeners():
        return ()
    written = context.book.exact(text, key)
    if written and not is_yes_or_no(context, written):
        meant = tuple(id for id in askers if any(t in context.awaited(id) for t in written))
        return () if context.scene.talking_to else meant
    return askers if sentences.plain_answer(key) or sentences.opening_answer(text) else ()


def reply(
    context: Context, text: str, key: str, listener: str | None, exact: Match | None
) -> Match | None:
    """The line as a reply, if it is one; otherwise its exact match, if it has one."""
    if exact is None and (answer := sentences.only_answer(text, key)):
        return _as_match(context, answer)
    awaited = context.awaited(listener)
    if not awaited or context.which:
        return exact
    if exact and (is_yes_or_no(context, exact.topics) or any(t in awaited for t in exact.topics)):
        return exact
    # One word is taken for a name even if it could open a question, as `Will` could.
    is_question = sentences.mood(text, key) == sentences.QUESTION and (" " in key or "?" in text)
    if not is_question and (whole := topics.captured_whole(context, text, listener)):
        return whole
    return exact or _by_opening(context, text, key, listener)


def _by_opening(context: Context, text: str, key: str, listener: str | None) -> Match | None:
    """`no, I was at home` is a no, unless the question was not one of yes or no."""
    answer = sentences.opening_answer(text)
    if answer is None:
        return None
    opening, awaited = _as_match(context, answer), context.awaited(listener)
    if any(topic in awaited for topic in (*opening.topics, ANY)):
        return opening
    rest = topics.inexactly(context, text, key, listener)
    return rest if rest.topics else opening


def _as_match(context: Context, answer: str) -> Match:
    return Match((context.book.built_in[answer],), "standard")
