"""Decides what kind of line was typed: a command, a command form or plain speech."""

from askttell.story.names import ANY
from askttell.story.rules import SPEECH_VERBS
from askttell.understanding import addressing, sentences, spelling, topics
from askttell.understanding import vocabulary as english
from askttell.understanding.context import Context, Utterance
from askttell.understanding.deeds import DEED_FORMS, exit_named
from askttell.understanding.forms import SPEECH_FORMS
from askttell.understanding.match import Match
from askttell.understanding.phrasebook import Topics
from askttell.understanding.reading import Reading
from askttell.understanding.speech import hear
from askttell.understanding.words import bare, normalise

_LONGEST_SLOT = 4
_FORM_WORDS = list(english.FORMS)
_ONE_WORD_COMMANDS = [word for word in (*english.GAME, *english.DIRECTIONS) if len(word) > 3]
_NEVER_AN_ANSWER = ("undo", "save", "restore", "restart", "quit")


def read_line(context: Context) -> Reading:
    text = context.line
    key = normalise(text)
    written = context.book.exact(text, key)
    if written and text[:2] in ("a ", "A ") and _a_means_ask(context, text, written):
        written = ()
    if command := _command(context, text, key, written):
        return command
    if written:
        return _order_done_oneself(context, text, written) or _phrasing(context, text, key, written)
    if not key:
        return Reading("help") if text == "?" else Reading(None, refusal="unreadable")
    if said := addressing.called(context, text):
        return hear(context, said)
    return _form_or_speech(context, text, key)


def _a_means_ask(context: Context, text: str, written: Topics) -> bool:
    """`a sword` is short for `ask about sword`, unless the writer phrased it so."""
    return not any(context.book.spells(topic, text) for topic in written)


def _command(context: Context, text: str, key: str, written: Topics) -> Reading | None:
    """The narrator's commands, the game's, and bare directions."""
    if commands := context.story.narrator.index.get("command"):
        phrased = written or context.book.standard.get(key, ())
        if found := tuple(topic for topic in phrased if topic in commands):
            return _narrators(context, text, Match(found, "exact"))
    if (verb := english.GAME.get(key)) and not text.lower().startswith(("a ", "the ")):
        shadowed = written and (
            key != verb or _awaited(context, written) and verb not in _NEVER_AN_ANSWER
        )
        return None if shadowed else Reading(verb, guessed=context.guessed)
    if key in english.DIRECTIONS or context.story.places:
        return _bare_exit(context, key, written)
    return None


def _awaited(context: Context, written: Topics) -> bool:
    return any(topic in context.awaited(id) for id in context.askers() for topic in written)


def _narrators(context: Context, text: str, match: Match) -> Reading:
    if context.which:
        match = Match((context.which,), "choice")
    found = topics.settled(context, match, "command", None)
    return topics.reading(context, "command", None, text, match, found)


def _bare_exit(context: Context, key: str, written: Topics) -> Reading | None:
    if key in english.REFUSING and (context.askers() or not context.story.places):
        return None
    exit = exit_named(context, key)
    if exit is None:
        return None
    if written and key not in english.REFUSING:
        is_way_out = exit in context.scene.exits() and not _awaited(context, written)
        if not is_way_out or (context.scene.talking_to and key not in english.DIRECTIONS):
            return None
    return Reading("go", words=exit, guessed=context.guessed)


def _order_done_oneself(context: Context, text: str, written: Topics) -> Reading | None:
    """That Bob can be told to `go north` does not stop the player from going."""
    head, _, rest = text.partition(" ")
    form = DEED_FORMS.get(english.FORMS.get(head.lower(), ""))
    characters = context.story.characters
    if not form or not any(context.names(id, "order", written[0]) for id in characters):
        return None
    reading = form(context, rest.split())
    return reading if reading and reading.how != "none" else None


def _phrasing(context: Context, text: str, key: str, written: Topics) -> Reading:
    if written[0] in context.story.characters and not context.whom:
        present = context.listeners()
        if len(present) > 1 and written[0] in present and not context.askers():
            return hear(context, Utterance("hello", "", context.people(text) or written[:1]))
    return hear(context, Utterance(None, text), key)


def _form_or_speech(context: Context, text: str, key: str) -> Reading:
    head, *rest = text.split()
    head = (
        head.lower()
        if head.isalpha()
        else bare(head)
        if head[0].isalpha() and head[-1] != ","
        else ""
    )
    if _names_slot(head, rest) and not _is_set_phrase(context, text, key):
        return Reading(english.SLOTS[head], words=" ".join(rest))
    form = _form(context, head, rest, text, key) if head in english.FORMS else None
    if form and (form.verb not in ("take", "drop", "go") or form.how != "none" or not rest):
        return form
    if form is None and (mended := _with_mended_verb(context, head, rest)):
        return mended
    speech = hear(context, addressing.addressed(context, text))
    return _instead_of(context, speech, form, text, key) or speech


def _names_slot(head: str, rest: list[str]) -> bool:
    if head not in english.SLOTS or not rest or rest[0].lower() in english.NOT_SLOTS:
        return False
    return len(rest) <= (_LONGEST_SLOT if english.SLOTS[head] == head else 1)


def _form(context: Context, head: str, rest: list[str], text: str, key: str) -> Reading | None:
    if _is_set_phrase(context, text, key):
        return None
    if head == "a" and (context.askers() or sentences.mood(text, key) == sentences.STATEMENT):
        return None
    name = english.FORMS[head]
    return (SPEECH_FORMS.get(name) or DEED_FORMS[name])(context, rest)


def _is_set_phrase(context: Context, text: str, key: str) -> bool:
    """Whether a line that opens like a command form is known speech, as `take care` is."""
    if key in context.book.standard or key in english.BYE or key in english.AGREEING:
        return not text.lower().startswith("a ")
    patterns = context.book.patterns
    opens_pattern = patterns and any(p.runs[0][:1] == key.split()[:1] for p in patterns)
    return bool(opens_pattern and topics.captured(context, text, context.scene.talking_to))


def _with_mended_verb(context: Context, head: str, rest: list[str]) -> Reading | None:
    if not rest or head in english.FORMS or context.matcher.knows(head) or context.cast.named(head):
        return None
    for verb in spelling.meant(head, _FORM_WORDS):
        context.guessed = True
        mended = " ".join((verb, *rest))
        form = _form(context, verb, rest, mended, normalise(mended))
        if form and not form.refusal and (form.topic or form.how != "none" or len(rest) > 2):
            return form
        context.guessed = False
    return None


def _instead_of(
    context: Context, speech: Reading, form: Reading | None, text: str, key: str
) -> Reading | None:
    """What else the line could be, where it is little or nothing as speech."""
    unheard = speech.refusal == "nobody_here"
    understood = speech.verb in ("hello", "bye") or speech.how != "none"
    if command := _inexact_command(context, speech, text, key):
        return command
    if form and (unheard or not understood and form.verb == "go"):
        form.candidates = speech.candidates
        return form
    if understood or " " in key:
        return None
    return _mended_command(context, key)


def _inexact_command(context: Context, speech: Reading, text: str, key: str) -> Reading | None:
    """One of the narrator's commands, for a line that is put to nobody and suits nobody."""
    commands = context.story.narrator.index.get("command")
    if not commands or speech.words != text or speech.verb in ("answer", "hello", "bye"):
        return None
    answerable = any(context.names(speech.listener, verb, speech.topic) for verb in SPEECH_VERBS)
    if answerable and not speech.guessed:
        return None
    mood = sentences.mood(text, key)
    is_instruction = mood == sentences.ORDER or (mood == sentences.FRAGMENT and not answerable)
    if not is_instruction and (speech.topic not in commands or answerable):
        return None
    match = context.matcher.find(text, key, commands.__contains__)
    if match.how in ("similar", "mention", "part") and answerable and speech.verb == "order":
        return None
    # A command may end the story, so mere likeness only earns a question.
    match = match._replace(doubtful=match.doubtful or match.how == "similar")
    command = _narrators(context, text, match)
    catches_all = (
        ANY in commands and speech.how == "none" and (mood == sentences.ORDER or speech.refusal)
    )
    return command if command.topic or command.clarification or catches_all else None


def _mended_command(context: Context, word: str) -> Reading | None:
    for command in spelling.meant(word, _ONE_WORD_COMMANDS):
        context.guessed = True
        return _command(context, command, command, ())
    return None
