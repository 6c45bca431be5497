"""Decides what kind of line was typed: a command, a command form or plain speech."""

from askttell.story.rules import GREETINGS
from askttell.understanding import addressing, commands, sentences, spelling, topics
from askttell.understanding import vocabulary as english
from askttell.understanding.announcing import announced
from askttell.understanding.context import Context, Utterance
from askttell.understanding.deeds import DEED_FORMS
from askttell.understanding.forms import SPEECH_FORMS, Words
from askttell.understanding.phrasebook import Topics
from askttell.understanding.reading import Reading
from askttell.understanding.speech import hear
from askttell.understanding.words import bare, normalise

_FORMS = {word: (SPEECH_FORMS | DEED_FORMS)[form] for word, form in english.FORMS.items()}
_FORM_WORDS = list(_FORMS)
_ONE_WORD_LINES = [
    word
    for word in (*english.GAME, *english.DIRECTIONS, *sorted(english.HELLO | english.BYE))
    if len(word) > 3 and " " not in word
]


def read_line(context: Context) -> Reading:
    text = context.line
    key = normalise(text)
    written = _phrased_so(context, text, key)
    if command := commands.exact_command(context, text, key, written):
        return command
    if written:
        return _order_done_oneself(context, text, written) or _phrasing(context, text, key, written)
    if not key:
        return Reading("help") if text == "?" else Reading(None, refusal="unreadable")
    if said := addressing.called(context, text):
        return hear(context, said)
    return _form_or_speech(context, text, key)


def _phrased_so(context: Context, text: str, key: str) -> Topics:
    written = context.book.exact(text, key)
    if text[:2] in ("a ", "A "):
        # `a sword` is short for `ask about sword`, unless the writer spelt it so.
        return tuple(topic for topic in written if context.book.spells(topic, text))
    return written


def _order_done_oneself(context: Context, text: str, written: Topics) -> Reading | None:
    """That Bob can be told to `go north` does not stop the player from going."""
    head, *rest = text.split()
    form = DEED_FORMS.get(english.FORMS.get(head.lower(), ""))
    characters = context.story.characters
    if not form or not any(context.names(id, "order", written[0]) for id in characters):
        return None
    reading = form(context, rest)
    return reading if reading and reading.how != "none" else None


def _phrasing(context: Context, text: str, key: str, written: Topics) -> Reading:
    """A name by itself picks that person out of a group; any other phrasing is speech."""
    if written[0] in context.story.characters:
        group = context.listeners()
        if len(group) > 1 and written[0] in group and not context.askers():
            return hear(context, Utterance("hello", "", context.people(text) or written[:1]))
    return hear(context, Utterance(None, text), key)


def _form_or_speech(context: Context, text: str, key: str) -> Reading:
    first, *rest = text.split()
    head = bare(first) if first[0].isalpha() and not first.endswith(",") else ""
    form = _form(context, head, rest, text, key)
    # `take` and the like need a noun that fits, or else the line may well be speech.
    if form and (form.verb not in ("take", "drop", "go") or form.how != "none" or not rest):
        return form
    if form is None and (mended := _with_mended_verb(context, head, rest)):
        return mended
    speech = hear(context, addressing.addressed(context, text))
    if form is None and speech.how != "exact" and (deed := announced(context, text)):
        return deed
    if command := commands.inexact_command(context, speech, text, key):
        return command
    understood = speech.verb in GREETINGS or speech.how != "none"
    if form and (speech.refusal or (form.verb == "go" and not understood)):
        form.candidates = speech.candidates
        return form
    if understood or speech.words != text:
        return speech
    return _mended_word(context, key) or speech


def _form(context: Context, head: str, rest: Words, text: str, key: str) -> Reading | None:
    if (head not in _FORMS and head not in english.SLOTS) or _is_set_phrase(context, text, key):
        return None
    if head in english.SLOTS:
        return commands.with_slot(head, rest)
    if head == "a" and (context.askers() or sentences.mood(text, key) == sentences.STATEMENT):
        return None
    return _FORMS[head](context, rest)


def _is_set_phrase(context: Context, text: str, key: str) -> bool:
    """Whether a line that opens like a command form is known speech, as `take care` is."""
    if key in context.book.standard or key in english.BYE or key in english.AGREEING:
        return not text.lower().startswith("a ")
    opens_pattern = any(each.runs[0][:1] == key.split()[:1] for each in context.book.patterns)
    return opens_pattern and bool(topics.captured(context, text, context.scene.talking_to))


def _with_mended_verb(context: Context, head: str, rest: Words) -> Reading | None:
    if not rest or head in _FORMS or context.matcher.knows(head) or context.cast.named(head):
        return None
    for verb in spelling.meant(head, _FORM_WORDS):
        context.guessed = True
        mended = " ".join((verb, *rest))
        form = _form(context, verb, rest, mended, normalise(mended))
        if form and not form.refusal and (form.how != "none" or len(rest) > 2):
            return form
        context.guessed = False
    return None


def _mended_word(context: Context, key: str) -> Reading | None:
    """A one-word command or greeting, but for a `please` or a slip."""
    word = sentences.trimmed(key)
    if word != key and word in english.GAME and word in _ONE_WORD_LINES:
        return commands.exact_command(context, word, word, ())
    if " " in word or not (meant := spelling.meant(word, _ONE_WORD_LINES)):
        return None
    context.guessed, word = True, meant[0]
    return commands.exact_command(context, word, word, ()) or hear(context, Utterance(None, word))
