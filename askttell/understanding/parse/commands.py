"""Lines that are put to nobody: the game's commands, the narrator's, and bare directions."""

from askttell.understanding.language import NO, Language
from askttell.understanding.match.match import Match
from askttell.understanding.match.phrasebook import Topics
from askttell.understanding.parse.actions import exit_named
from askttell.understanding.parse.proposal import ActionProposal, Command, Proposal, Typed
from askttell.understanding.situation import Situation

_LONGEST_SLOT = 4
NEVER_AN_ANSWER = ("undo", "save", "restore", "restart", "quit")


def exact_command(situation: Situation, text: str, key: str, written: Topics) -> Proposal | None:
    """`written` holds the topics that have the whole line as a phrasing."""
    language = situation.language
    if commands := situation.story.narrator.index.get("command"):
        phrased = written or situation.book.standard.get(key, ())
        if found := tuple(topic for topic in phrased if topic in commands):
            return ActionProposal("command", text, Match(found, "exact", verbatim=True))
    first, *rest = text.lower().split()
    verb = language.game.get(key)
    if verb and first not in language.articles:
        is_answer = verb not in NEVER_AN_ANSWER and _is_awaited(situation, written)
        is_shadowed = is_answer or (written and key != verb)
        return None if is_shadowed else Command(verb)
    is_short_form = rest and first in language.articles and first in language.forms
    if (key in language.directions or situation.story.places) and not is_short_form:
        return _bare_exit(situation, key, written)
    return None


def _is_awaited(situation: Situation, written: Topics) -> bool:
    return any(topic in situation.awaited(id) for topic in written for id in situation.askers())


def _wants_yes_or_no(situation: Situation) -> bool:
    """A menu lingers, so it counts only if one of its replies takes a no."""
    no = situation.book.built_in[NO]
    return any(
        no in situation.awaited(id) or not situation.scene.choices(id) for id in situation.askers()
    )


def _bare_exit(situation: Situation, key: str, written: Topics) -> Command | None:
    language, scene = situation.language, situation.scene
    # `n` is both no and north, and in Spanish `s` is both yes and south.
    is_answer = key in language.refusing or (
        key in language.directions and key in language.agreeing
    )
    if is_answer and (_wants_yes_or_no(situation) or not situation.story.places):
        return None
    exit = exit_named(situation, key)
    if exit is None:
        return None
    if written and not is_answer:
        is_way_out = exit in scene.exits() and not _is_awaited(situation, written)
        if not is_way_out or (scene.talking_to and key not in language.directions):
            return None
    return Command("go", exit)


def with_slot(language: Language, head: str, rest: Typed) -> Command | None:
    """`save before the duel`, but not `save the princess`."""
    verb = language.slots.get(head)
    if not verb or not rest:
        return None
    # A last word is no article: `save a` names a save, and `save a life` does not.
    first = language.lower(rest[0])
    if first in language.not_slots and (rest[1:] or first not in language.articles):
        return None
    # `load` has other senses, so only a verb's first word takes a long name.
    is_first = head == next(word for word, each in language.slots.items() if each == verb)
    longest = _LONGEST_SLOT if is_first else 1
    return Command(verb, " ".join(rest)) if len(rest) <= longest else None
