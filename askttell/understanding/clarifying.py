"""Reads the player's answer to `Whom?`, `Which do you mean?` or `Do you mean ...?`"""

from askttell.understanding import sentences
from askttell.understanding import vocabulary as english
from askttell.understanding.context import Context
from askttell.understanding.lines import read_line
from askttell.understanding.reading import Clarification, Reading
from askttell.understanding.standard import NO, YES
from askttell.understanding.words import normalise


def read_answer(context: Context, question: Clarification) -> Reading | None:
    """The line that raised the question, now settled; None if this is a fresh command."""
    key = normalise(context.line)
    known = context.story.characters if question.kind == "whom" else context.story.topics
    options = tuple(option for option in question.options if option in known)
    answer = sentences.plain_answer(key)
    chosen = (
        options if answer == YES and len(options) == 1 else _chosen(context, question, options, key)
    )
    if not chosen and (answer == NO or key in english.NEVER_MIND):
        return Reading(None, refusal="never_mind")
    if len(chosen) > 1:
        narrowed = question._replace(options=chosen)
        return Reading(question.verb, None, question.listener, clarification=narrowed)
    if not chosen:
        return None
    if question.kind != "whom" and question.verb in ("command", "ask_for"):
        # Read afresh, the line would not show these verbs until its topic was known.
        return Reading(
            question.verb, chosen[0], question.listener, ((chosen[0], 1.0),), how="choice"
        )
    context.line = question.line
    if question.kind == "whom":
        context.whom = chosen[0]
    else:
        context.whom = question.listener if question.listener in context.story.characters else None
        context.which = chosen[0]
    return read_line(context)


def _chosen(
    context: Context, question: Clarification, options: tuple[str, ...], key: str
) -> tuple[str, ...]:
    if key in english.GAME and key not in context.book.written:
        return ()
    words = [word for word in key.split() if word not in english.CHOOSING] or key.split()
    for attempt in (key, " ".join(words)):
        if question.kind == "whom":
            named = context.cast.named(attempt) or context.people(attempt)
        else:
            named = context.matcher.name(attempt, attempt, options.__contains__).topics
        if found := tuple(option for option in options if option in named):
            return found
    place = _place(words[0], len(question.options)) if len(words) == 1 else None
    numbered = enumerate(question.options, 1)
    return tuple(option for number, option in numbered if number == place and option in options)


def _place(word: str, count: int) -> int | None:
    if word.isdecimal():
        return int(word)
    return count if word == "last" else english.ORDINALS.get(word) or english.NUMBERS.get(word)
