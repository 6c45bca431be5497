"""Lines that are put to nobody: the game's commands, the narrator's, and bare directions."""

from askttell.story.names import ANY
from askttell.story.rules import GREETINGS, SPEECH_VERBS
from askttell.understanding import sentences, topics
from askttell.understanding import vocabulary as english
from askttell.understanding.context import Context
from askttell.understanding.deeds import exit_named
from askttell.understanding.match import Match
from askttell.understanding.phrasebook import Topics
from askttell.understanding.reading import Reading
from askttell.understanding.sentences import FRAGMENT, ORDER

_LONGEST_SLOT = 4
_NEVER_AN_ANSWER = ("undo", "save", "restore", "restart", "quit")


def exact_command(context: Context, text: str, key: str, written: Topics) -> Reading | None:
    """`written` holds the topics that have the whole line as a phrasing."""
    if commands := context.story.narrator.index.get("command"):
        phrased = written or context.book.standard.get(key, ())
        if found := tuple(topic for topic in phrased if topic in commands):
            return _narrators(context, text, Match(found, "exact"))
    verb = english.GAME.get(key)
    if verb and text.split()[0].lower() not in english.ARTICLES:
        is_answer = verb not in _NEVER_AN_ANSWER and _is_awaited(context, written)
        is_shadowed = is_answer or (written and key != verb)
        return None if is_shadowed else Reading(verb, guessed=context.guessed)
    if (key in english.DIRECTIONS or context.story.places) and text[:2].lower() != "a ":
        return _bare_exit(context, key, written)
    return None


def _is_awaited(context: Context, written: Topics) -> bool:
    return any(topic in context.awaited(id) for topic in written for id in context.askers())


def _narrators(context: Context, text: str, match: Match) -> Reading:
    found = topics.settled(context, match, "command", None)
    return topics.reading(context, "command", None, text, match, found)


def _bare_exit(context: Context, key: str, written: Topics) -> Reading | None:
    # `n` is both no and north.
    if key in english.REFUSING and (context.askers() or not context.story.places):
        return None
    exit = exit_named(context, key)
    if exit is None:
        return None
    if written and key not in english.REFUSING:
        is_way_out = exit in context.scene.exits() and not _is_awaited(context, written)
        if not is_way_out or (context.scene.talking_to and key not in english.DIRECTIONS):
            return None
    return Reading("go", words=exit, guessed=context.guessed)


def with_slot(head: str, rest: list[str]) -> Reading | None:
    """`save before the duel`, but not `save the princess`."""
    verb = english.SLOTS.get(head)
    if not verb or not rest:
        return None
    # A last word is no article: `save a` names a save, and `save a life` does not.
    first = rest[0].lower()
    if first in english.NOT_SLOTS and (rest[1:] or first not in english.ARTICLES):
        return None
    longest = _LONGEST_SLOT if verb == head else 1
    return Reading(verb, words=" ".join(rest)) if len(rest) <= longest else None


def inexact_command(context: Context, speech: Reading, text: str, key: str) -> Reading | None:
    """One of the narrator's commands, for a line that makes less sense as speech."""
    commands = context.story.narrator.index.get("command")
    if not commands or speech.words != text or speech.verb in ("answer", *GREETINGS):
        return None
    answerable = any(context.names(speech.listener, verb, speech.topic) for verb in SPEECH_VERBS)
    if answerable and (not speech.guessed or speech.verb == "order"):
        return None
    mood = sentences.mood(text, key)
    if mood != ORDER and (answerable or (mood != FRAGMENT and speech.topic not in commands)):
        return None
    match = context.matcher.find(text, key, commands.__contains__)
    # A command may end the story, so mere likeness only earns a question.
    command = _narrators(
        context, text, match._replace(doubtful=match.how in ("similar", "meaning"))
    )
    if command.topic or command.clarification:
        return command
    is_wasted = speech.how == "none" and (mood == ORDER or speech.refusal)
    return command if is_wasted and ANY in commands else None
