"""Several commands in a line: `take rake then go north`."""

import re
from collections.abc import Iterator
from itertools import islice

from askttell.understanding.parse import commands, narration, verbs
from askttell.understanding.parse.forms import command_form
from askttell.understanding.parse.proposal import ActionProposal, Command, Proposal, Speech, fits
from askttell.understanding.situation import Situation

_CHAINED = ("go", "look", "inventory", "wait")
_MOST_CLAUSES = 12
"""A first command has no more than this."""
_WORD = re.compile(r"\S+")


def chain(situation: Situation, text: str) -> tuple[Proposal, str, bool] | None:
    """The first command, the rest of the line, and whether that is only talk beside speech."""
    for first, rest, is_sentence in islice(_splits(situation, text), _MOST_CLAUSES):
        proposal = _command(situation, first)
        if proposal is None:
            continue
        if _opens_command(situation, rest):
            return proposal, rest, False
        if isinstance(proposal, Speech):
            if proposal.verb in ("hello", "show", "give") and is_sentence:
                return proposal, rest, True
            continue
        # In `take the rake and the hoe`, the verb serves twice.
        again = f"{first.split()[0]} {rest}"
        if (
            not is_sentence
            and isinstance(command_form(situation, again), ActionProposal | Command)
            and _command(situation, again)
        ):
            return proposal, again, False
        # "I'll go and see Alf. Have you a toffee?" is asked before leaving.
        if is_sentence and (
            proposal.verb != "go" or command_form(situation, first) or " " not in first
        ):
            return proposal, rest, False
    return _sharing_last_word(situation, text)


def _sharing_last_word(situation: Situation, text: str) -> tuple[Proposal, str, bool] | None:
    """In `Seil und Lampe nehmen` and `heb Seil und Lampe auf`, the last word serves twice."""
    language, words = situation.language, text.split()
    if not words or not language.idiom_phrases.may_close(language.bare(words[-1])):
        return None
    first, rest, is_sentence = next(_splits(situation, text), ("", "", True))
    headed = next(verbs.headings(language, words), None)
    if is_sentence or headed is None or not (headed.is_last or " " in first):
        return None
    proposal = command_form(situation, f"{first} {words[-1]}")
    if not isinstance(proposal, ActionProposal) or not fits(proposal):
        return None
    again = rest if headed.is_last else f"{words[0]} {rest}"
    goes_on = fits(command_form(situation, again)) or _sharing_last_word(situation, again)
    return (proposal, again, False) if goes_on else None


def _splits(situation: Situation, text: str) -> Iterator[tuple[str, str, bool]]:
    """Each place where the line could be cut, and whether a sentence ends there."""
    language, words = situation.language, list(_WORD.finditer(text))
    plain = [language.lower(word[0]).rstrip(",") for word in words]
    for at, word in enumerate(words[:-1], 1):
        joiner = language.joiners.opening(plain[at:])
        is_title = word[0].lower().rstrip(".") in language.titles.values()
        if (joiner or (word[0][-1] in ".,;!" and not is_title)) and words[at + joiner :]:
            rest = text[words[at + joiner].start() :]
            yield text[: word.end()].rstrip(".,;!"), rest, word[0][-1] in ".!"


def _command(situation: Situation, text: str) -> Proposal | None:
    """A whole command whose nouns all fit."""
    key = situation.language.normalise(text)
    if (
        not key
        or key in situation.language.openers
        or key in situation.language.asides
        or key in situation.language.refusing - {*situation.language.directions}
        or key in situation.language.subjects
    ):
        return None
    found = commands.exact_command(situation, text, key, situation.book.exact(text, key))
    found = found or command_form(situation, text) or narration.narrated(situation, text)
    if isinstance(found, Speech):
        is_form = found.verb == "hello" or (
            found.verb and situation.matcher.name(found.words, bool).topics
        )
        return found if is_form else None
    is_chained = not isinstance(found, Command) or found.verb in _CHAINED
    return found if fits(found) and is_chained else None


def _opens_command(situation: Situation, text: str) -> bool:
    language = situation.language
    first, *rest = text.split()
    head = language.bare(first)
    if language.is_free_order and (rest or language.split_clitics(head)[1:]):
        clause, _, _ = next(_splits(situation, text), (text, "", False))
        if _command(situation, clause) or fits(command_form(situation, text)):
            return True
    if head in language.forms and rest and head not in language.articles:
        return fits(command_form(situation, text)) or bool(chain(situation, text))
    is_whole = not rest or first[-1] in ".,;" or language.lower(rest[0]) in language.joiners
    is_word = language.game.get(head) in _CHAINED or head in language.directions
    return is_whole and is_word and head not in language.subjects
