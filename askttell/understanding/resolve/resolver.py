"""Chooses among the parsers' proposals, and completes the winner. The first of these wins:

1. One of the game's or the narrator's commands, or one of the writer's phrasings.
2. A long wait; a command of the narrator's with slots; a chain of commands;
   `Bob, ...`; a command form whose noun fits.
3. A narrated action, unless the line is a phrasing with only padding round it.
4. A command of the narrator's, for a line that makes less sense as speech.
5. Speech that is understood; then a command form whose noun does not fit; then any speech.
"""

from collections.abc import Callable
from dataclasses import replace

from askttell.story.messages import filled
from askttell.story.names import ANY, NARRATOR
from askttell.story.rules import GREETINGS
from askttell.understanding.match.match import Match
from askttell.understanding.match.phrasebook import Topics
from askttell.understanding.parse import (
    addressing,
    chains,
    commands,
    forms,
    narration,
    verbs,
    waiting,
)
from askttell.understanding.parse.actions import exit_named
from askttell.understanding.parse.proposal import ActionProposal, Command, Proposal, Speech, fits
from askttell.understanding.reading import Reading, Stakes
from askttell.understanding.resolve import slots, ties, topics
from askttell.understanding.resolve.speech import SURE_ENOUGH, hear
from askttell.understanding.situation import Situation
from askttell.understanding.text import sentences, spelling
from askttell.understanding.text.sentences import Mood

Parser = Callable[[Situation, str], Proposal | None]

_SHORTEST_MISSPELT = 4
_IN_THE_RUNNING = 2


def resolve(situation: Situation) -> Reading:
    text = situation.line
    key = situation.language.normalise(text)
    written = _phrased_so(situation, text, key)
    if command := commands.exact_command(situation, text, key, written):
        return complete(situation, command)
    if written:
        return complete(situation, _phrasing(situation, text, written))
    if not key:
        return Reading("help") if text == "?" else Reading(None, refusal="unreadable")
    if situation.story.clock and (wait := waiting.long_wait(situation.language, text)):
        return Reading("wait", wait=wait)
    if slotted := _command_with_slots(situation, text):
        return slotted
    if _opens_with_pattern(situation, text, key):
        return hear(situation, Speech(None, text))
    if not situation.whom and (chained := chains.chain(situation, text)):
        first = complete(situation, chained[0])
        return replace(first, rest=chained[1], rest_is_aside=chained[2])
    return _parsed(situation, addressing.called, text) or _form_or_speech(situation, text, key)


def complete(situation: Situation, proposal: Proposal) -> Reading:
    if isinstance(proposal, Speech):
        return hear(situation, proposal)
    if isinstance(proposal, Command):
        return Reading(proposal.verb, words=proposal.words, refusal=proposal.refusal)
    verb, match = proposal.verb, proposal.match
    found = ties.settled(situation, match, verb, None)
    return replace(
        ties.reading(situation, verb, None, proposal.words, match, found),
        inexact=verb == "command" and not match.verbatim,
    )


def _parsed(situation: Situation, parser: Parser, text: str) -> Reading | None:
    """A parser's proposal, completed. It is a guess if it took a misspelt name or word."""
    if (proposal := parser(situation, text)) is None:
        return None
    reading = complete(situation, proposal)
    may_be_typo = (
        isinstance(proposal, Speech) and (proposal.to or proposal.verb) and not reading.guessed
    )
    if may_be_typo and proposal != parser(replace(situation, typos=False), text):
        reading.guessed = True
    return reading


def _phrased_so(situation: Situation, text: str, key: str) -> Topics:
    language, written = situation.language, situation.book.exact(text, key)
    first, _, rest = text.lower().partition(" ")
    if rest and first in language.articles and first in language.forms:
        # `a sword` is short for `ask about sword`, unless the writer spelt it so.
        return tuple(topic for topic in written if situation.book.spells(topic, text))
    return written


def _phrasing(situation: Situation, text: str, written: Topics) -> Proposal:
    characters = situation.story.characters
    if any(situation.names(id, "order", written[0]) for id in characters):
        # That Bob can be told to `go north` does not stop the player from going.
        own = forms.command_form(situation, text)
        if own and fits(own) and not isinstance(own, Speech):
            return own
    if written[0] in characters:
        # A name by itself picks that person out of a group.
        group = situation.listeners()
        if len(group) > 1 and written[0] in group and not situation.askers():
            return Speech("hello", "", situation.people(text) or written[:1])
    return Speech(None, text)


def _opens_with_pattern(situation: Situation, text: str, key: str) -> bool:
    """The writer's `hello {name}` or `take {count}` beats the built-in greeting or form."""
    language, words = situation.language, key.split()
    headings = verbs.headings(language, text.split()) if language.is_free_order else ()
    if (
        words[0] not in language.forms
        and not any(each.verb in language.forms for each in headings)
        and not language.hello.opening(words)
        and not language.bye.opening(words)
    ):
        return False
    opening = [each for each in situation.book.patterns if each.runs[0][:1] == words[:1]]
    return topics.first_to_fit(situation, opening, text, situation.scene.talking_to) is not None


def _command_with_slots(situation: Situation, text: str) -> Reading | None:
    """The narrator's `dig in {where:place}`, unless it is put to someone who can answer it."""
    known, slotted = situation.story.narrator.index.get("command", ()), situation.book.slotted
    if not slotted or situation.whom or addressing.called(situation, text):
        return None
    listener = situation.scene.talking_to
    commands = [id for id in slotted if id in known and not situation.discusses(listener, id)]
    if settled := situation.settled:
        match = settled if settled.topics and settled.topics[0] in commands else None
    else:
        patterns = (pattern for id in commands for pattern in slotted[id] if pattern.slots)
        match = topics.first_to_fit(situation, patterns, text, None)
    return complete(situation, ActionProposal("command", text, match)) if match else None


def _form_or_speech(situation: Situation, text: str, key: str) -> Reading:
    form = _parsed(situation, forms.command_form, text)
    # `take` and the like need a noun that fits, or else the line may well be speech.
    is_talk = bool(form) and bool(sentences.split(situation.language, text)[1:])
    needs_noun = form and form.words and form.verb in ("take", "drop", "go", *["examine"] * is_talk)
    if form and (not needs_noun or _has_object(situation, form)):
        return form
    if form is None and (misspelt := _parsed(situation, forms.misspelt_form, text)):
        return replace(misspelt, guessed=True)
    spoken = narration.spoken_part(situation, text)
    speech = _parsed(situation, addressing.called, spoken) if spoken != text else None
    speech = speech or _parsed(situation, addressing.addressed, spoken)
    assert speech is not None
    is_exact = speech.topic and not speech.inexact and spoken == text
    is_order = speech.verb == "order" and situation.names(speech.listener, "order", speech.topic)
    if not is_exact and not is_order and (action := narration.narrated(situation, text)):
        return complete(situation, action)
    if command := _narrators_command(situation, speech, text):
        return command
    if form and (speech.refusal or (form.verb == "go" and not speech.understood)):
        form.candidates = speech.candidates
        return form
    if speech.understood or speech.words != text:
        return speech
    return _one_word(situation, key) or speech


def _is_harmless(situation: Situation, match: Match) -> bool:
    """Whether a line asks a question that is all but surely this command, which changes nothing."""
    if sentences.mood(situation.language, situation.line) is not Mood.QUESTION:
        return False
    if not match.topics or not match.guess or match.guess.confidence < SURE_ENOUGH[Stakes.ENDING]:
        return False
    reading = complete(situation, ActionProposal("command", situation.line, match))
    return not situation.scene.stakes("command", match.topics[0], None, reading.slots)


def _has_object(situation: Situation, reading: Reading) -> bool:
    """Whether it has a topic, or goes by a direction or an exit."""
    key = situation.language.normalise(reading.words)
    return reading.understood or (reading.verb == "go" and exit_named(situation, key) is not None)


def _narrators_command(situation: Situation, speech: Reading, text: str) -> Reading | None:
    language, known = situation.language, situation.story.narrator.index.get("command")
    if not known or speech.words != text or speech.verb in ("answer", "ask_for", *GREETINGS):
        return None
    answerable = situation.discusses(speech.listener, speech.topic)
    if answerable and (not speech.guessed or speech.verb == "order"):
        return None
    mood = sentences.mood(language, text)
    if mood is not Mood.ORDER and (
        answerable or (mood is not Mood.FRAGMENT and speech.topic not in known)
    ):
        return None
    match = situation.matcher.find(language.words(text), known.__contains__)
    if match is None and known.keys().isdisjoint(dict(speech.candidates[:_IN_THE_RUNNING])):
        match = Match()
    elif match is None:
        match = topics.ranked(situation, topics.taken_apart(situation, text), NARRATOR)
        commanded = tuple(topic for topic in match.topics if topic in known)
        match = match._replace(topics=commanded)
        # A command may end the story, so mere likeness mostly earns only a question.
        match = match._replace(doubtful=not (match.only_named or _is_harmless(situation, match)))
    command = complete(situation, ActionProposal("command", text, match))
    is_wasted = not speech.understood and (mood is Mood.ORDER or speech.refusal)
    return command if command.understood or (is_wasted and ANY in known) else None


def _one_word(situation: Situation, key: str) -> Reading | None:
    """A one-word command or greeting, but for a `please` or a typo."""
    language = situation.language
    word = " ".join(sentences.trimmed(language, tuple(key.split())))
    lines = (*language.game, *language.directions, *sorted(language.hello | language.bye))
    known = [each for each in lines if len(each) >= _SHORTEST_MISSPELT and " " not in each]
    is_padded = word != key and word in language.game and word in known
    meant = [word] if is_padded else [] if " " in word else spelling.meant(language, word, known)
    if not meant:
        return None
    proposal = commands.exact_command(situation, meant[0], meant[0], ()) or Speech(None, meant[0])
    return replace(complete(situation, proposal), guessed=not is_padded)


def correction(situation: Situation, last: Reading) -> Reading | None:
    """`situation.line` is what the player meant, in place of their last topic or slot."""
    text, verb, listener = situation.line, last.verb, last.listener
    if corrected := slots.corrected(situation, last):
        return Reading(verb, last.topic, listener, words=text, takes_back=True, slots=corrected)
    if fits(forms.command_form(situation, text)):
        reading = resolve(situation)
    elif verb in ("take", "drop", "examine", "go"):
        line = filled(situation.language.templates[verb][0], {"what": text})
        reading = resolve(replace(situation, line=line))
    else:
        kept = verb if verb in ("show", "give", "ask_for") else None
        to = (listener,) if listener else ()
        reading = _parsed(situation, addressing.called, text) or hear(
            situation, Speech(kept, text, to)
        )
    is_plain = _has_object(situation, reading) and not reading.clarification
    return replace(reading, takes_back=True) if is_plain else None
