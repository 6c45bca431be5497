"""Finds the command form that a line's verb opens."""

from askttell.understanding.parse import commands, verbs
from askttell.understanding.parse.actions import ACTION_FORMS, is_purchase
from askttell.understanding.parse.proposal import Command, Proposal, Speech, Typed, fits
from askttell.understanding.parse.speech_forms import SPEECH_FORMS
from askttell.understanding.parse.verbs import Headed
from askttell.understanding.situation import Situation
from askttell.understanding.text import sentences, spelling

FORMS = SPEECH_FORMS | ACTION_FORMS


def _typed(text: str) -> Typed:
    """Nothing, for a line that does not open with a word."""
    words = text.lstrip("\u00a1 ").split()
    return words if words and words[0][0].isalpha() else []


def command_form(situation: Situation, text: str) -> Proposal | None:
    language, words = situation.language, _typed(text)
    lean = verbs.without_softeners(language, words)
    if (
        lean[1:]
        and lean != words
        and language.game.get(language.normalise(" ".join(lean))) == "look"
    ):
        return Command("look")
    for headed in verbs.headings(language, words) if words else ():
        if proposal := _proposed(situation, text, headed):
            return proposal
    return None


def _proposed(situation: Situation, text: str, headed: Headed) -> Proposal | None:
    language, verb = situation.language, headed.verb
    if verb not in language.forms and verb not in language.slots:
        return None
    is_article = verb in language.articles
    if not is_article and not headed.is_idiom and _is_set_phrase(situation, text):
        return None
    if verb in language.slots:
        return commands.with_slot(language, verb, headed.rest)
    if is_article and (
        situation.askers() or sentences.mood(language, text) is sentences.Mood.STATEMENT
    ):
        return None
    proposal = FORMS[language.forms[verb]](situation, headed.rest)
    is_own = language.clitics and "first" in sentences.persons(language, language.words(text)[:2])
    if is_own and is_purchase(situation, proposal):
        return None  # `me llevo la red` is said to its seller.
    return proposal if not headed.is_last or _is_whole(situation, text, headed, proposal) else None


def _is_whole(situation: Situation, text: str, headed: Headed, proposal: Proposal | None) -> bool:
    """`Seil nehmen` is a command, and `darf ich dich etwas fragen` is not."""
    language = situation.language
    if text.endswith("?") or sentences.has_finite_verb(language, language.words(text)[:-1]):
        return False
    if isinstance(proposal, Speech) and proposal.verb not in ("show", "give"):
        return bool(proposal.to or language.about.opening(language.words(" ".join(headed.rest))))
    return fits(proposal)


def _is_set_phrase(situation: Situation, text: str) -> bool:
    """Whether a line that opens like a command form is known speech, as `take care` is."""
    language = situation.language
    key = language.normalise(text)
    return key in situation.book.standard or key in language.bye or key in language.agreeing


def misspelt_form(situation: Situation, text: str) -> Proposal | None:
    """A command form whose first word has a typo."""
    language = situation.language
    first, *rest = _typed(text) or [""]
    head = "" if first.endswith(",") else language.bare(first)
    if not rest or head in language.forms or head in language.chat or situation.cast.named(head):
        return None
    for verb in spelling.meant(language, head, list(language.forms)):
        if head in situation.matcher.lexicon.words or head in situation.matcher.lexicon.spoken:
            break
        if fits(form := command_form(situation, " ".join((verb, *rest)))):
            return form
    return None
