"""Speech finds its listener, its topic and, if none was typed, its verb."""

from dataclasses import replace

from askttell.story.names import ANY
from askttell.story.rules import GREETINGS
from askttell.understanding.match.match import Match
from askttell.understanding.match.phrasebook import Topics, topics_of
from askttell.understanding.parse.proposal import Speech
from askttell.understanding.rank import vetoes
from askttell.understanding.reading import Clarification, Reading, Stakes
from askttell.understanding.resolve import answers, ties, topics
from askttell.understanding.situation import Situation
from askttell.understanding.text import remarks, sentences
from askttell.understanding.text.remarks import Remark
from askttell.understanding.text.sentences import Mood

SURE_ENOUGH = {Stakes.LASTING: 0.65, Stakes.ENDING: 0.9}
"""The confidence below which the player is asked first."""


def hear(situation: Situation, said: Speech) -> Reading:
    key = situation.language.normalise(said.words)
    to = said.to
    if not to and said.verb is None and situation.story.questions:
        to = answers.answered(situation, said.words, key)
    listeners = situation.listeners(to)
    if len(listeners) == 1:
        return _heard_by(situation, said, key, listeners[0])
    reading = _heard_by(situation, said, key, None)
    if not listeners:
        return replace(reading, clarification=None, refusal="nobody_here")
    reading.clarification = Clarification("whom", listeners, reading.verb, None, situation.line)
    return reading


def _heard_by(situation: Situation, said: Speech, key: str, listener: str | None) -> Reading:
    if said.verb in GREETINGS:
        return Reading(said.verb, None, listener)
    text, match = said.words, topics.exactly(situation, said.words, key)
    if (
        match
        and match.topics
        and (said.verb not in (None, "tell") or not situation.awaited(listener))
    ):
        return _reading(situation, said, listener, match, None)
    remark = topics.taken_apart(situation, text)
    if said.verb in (None, "tell"):
        if match is None and (greeting := _greeting(situation, text, remark, listener)):
            return greeting
        match = answers.reply(situation, text, remark, listener, match)
    if match is None and said.verb is None and (wanted := _wanted(situation, remark, listener)):
        phrased = topics.captured(situation, text, listener)
        # The writer's own `sell me {item:wares}` comes first.
        if phrased is None or phrased.slots is None:
            match = _as_written_wish(situation, wanted, listener)
            said, match = (said, match) if match else (replace(said, verb="ask_for"), wanted)
    match = match or topics.inexactly(situation, text, remark, listener, said.verb)
    if said.verb is None and (verb := _greets_at_most(said, remark, match)):
        return Reading(verb, None, listener, match.candidates, guess=match.guess, inexact=True)
    return _reading(situation, said, listener, match, remark)


def _greeting(
    situation: Situation, text: str, remark: Remark, listener: str | None
) -> Reading | None:
    """For a line that is no more than a hello or a bye."""
    language = situation.language
    verb = remarks.only_greeting(language, remark.words) or (
        None if remark.sentences else remark.greeting
    )
    if not verb or (remark.answer and situation.awaited(listener) and verb == "hello"):
        return None
    # A search is worth while only in a story that has topics of its own for greetings.
    has_own = not situation.book.written.keys().isdisjoint(language.hello | language.bye)
    near = topics.ranked(situation, remark, listener).candidates if has_own else ()
    return Reading(verb, None, listener, near)


def _greets_at_most(said: Speech, remark: Remark, match: Match) -> str | None:
    """The hello or bye in a longer line, if the rest of it needs no answer."""
    asks = any(each.mood is Mood.QUESTION for each in remark.sentences)
    if asks or match.picked or match.captures or match.slots:
        return None
    if remark.greeting == "bye":
        return (
            "bye"
            if match.guess or not match.topics or remark.sentences[1:] or not match.verbatim
            else None
        )
    is_hello = said.after_hello or remark.greeting == "hello"
    return "hello" if is_hello and (not match.topics or match.doubtful) else None


def _wanted(situation: Situation, remark: Remark, listener: str | None) -> Match | None:
    """What `give me the sword` asks for, where that is something that can be asked for."""
    language, things = situation.language, situation.story.things
    if " ".join(remark.words) in situation.book.standard:
        return None
    for words in sentences.subjects(language, remark.said):
        if span := language.wants.around(words):
            match = situation.matcher.name(
                " ".join(words[span[0] : span[1]]),
                lambda id: id in things or situation.names(listener, "ask_for", id),
            )
            if match.topics:
                return match
    return None


def _as_written_wish(situation: Situation, wanted: Match, listener: str | None) -> Match | None:
    """With no rule for `I'd like a bun`, the topic `I want to buy a bun` may be what is meant."""
    language, lexicon = situation.language, situation.matcher.lexicon
    if any(situation.names(listener, "ask_for", id) for id in (*wanted.topics, ANY)):
        return None
    names = [each.content for id in wanted.topics for each in lexicon.of_topic.get(id, ())]
    found = topics_of(
        each
        for name in filter(None, names)
        for each in lexicon.holding.get(min(name), ())
        if name < each.content
        and situation.discusses(listener, each.topic)
        and language.wants.opening(each.words)
        and not language.wonderings.opening(each.words)
    )
    if len(found) != 1:
        return None
    costs = any(situation.scene.stakes(verb, found[0], listener, {}) for verb in ("ask", "tell"))
    return Match(found, "part", guessed=True, doubtful=costs)


def _reading(
    situation: Situation, said: Speech, listener: str | None, match: Match, remark: Remark | None
) -> Reading:
    found = ties.settled(situation, match, said.verb, listener)
    verb = _verb(situation, said, listener, match, found, remark)
    reading = ties.reading(situation, verb, listener, said.words, match, found)
    if reading.topic and not _is_sure_enough(situation, reading, verb, reading.topic):
        match = match._replace(doubtful=True)
        found = ties.settled(situation, match, said.verb, listener)
        reading = ties.reading(situation, verb, listener, said.words, match, found)
    is_answer = reading.topic in situation.awaited(listener) and not match.guess
    is_whole = match.verbatim or match.picked
    if remark and is_answer and not is_whole and (remark.answer or remark.sentences[1:]):
        reading.rest, reading.rest_is_aside = answers.question_beside(situation, remark), True
    return reading


def _is_sure_enough(situation: Situation, reading: Reading, verb: str, topic: str) -> bool:
    """Whether a guess may be acted on, given what its rule would do."""
    guess = reading.guess
    if guess is None or guess.confidence >= max(SURE_ENOUGH.values()):
        return True
    stakes = situation.scene.stakes(verb, topic, reading.listener, reading.slots)
    if verb == "tell" and situation.story.topics[topic].claim:
        stakes = max(stakes, Stakes.LASTING)  # Testimony is remembered, and may travel.
    return guess.confidence >= SURE_ENOUGH.get(stakes, 0)


def _verb(
    situation: Situation,
    said: Speech,
    listener: str | None,
    match: Match,
    found: Topics,
    remark: Remark | None,
) -> str:
    topic = found[0] if len(found) == 1 else None
    is_answer = topic is not None and answers.is_yes_or_no(situation, found)
    if (
        is_answer
        and said.verb in (None, "tell")
        and listener
        and situation.scene.question(listener)
    ):
        return "answer"
    if said.verb:
        return said.verb
    main = remark.main if remark else None
    mood = main.mood if main else sentences.mood(situation.language, said.words)
    if topic and situation.story.topics[topic].claim:
        return _asks_or_testifies(situation, said, listener, topic, mood)
    index = situation.story.characters[listener].index if listener else {}
    named = [verb for verb in ("ask", "tell", "order", "ask_for") if topic in index.get(verb, ())]
    if remark and named == ["tell"] and _only_asks(situation, topic or "", match, remark):
        return "ask"
    if len(named) == 1 and not match.only_named:
        return named[0]
    mood = Mood.STATEMENT if is_answer else mood
    # `Bob, open the door` is an order, even if all that Bob can do with a door is discuss it.
    is_bidden = said.called and (match.only_named or not named)
    if mood is Mood.ORDER and ("order" in named or is_bidden):
        return "order"
    if mood is Mood.FRAGMENT and said.called and (topic or ANY) in index.get("order", ()):
        return "order"
    verb = "tell" if mood is Mood.STATEMENT else "ask"
    return verb if verb in named or not named else named[0]


def _asks_or_testifies(
    situation: Situation, said: Speech, listener: str | None, topic: str, mood: Mood
) -> str:
    """Telling a version is testimony, so only the words decide, and never the listener's rules."""
    if mood is Mood.QUESTION or said.words.rstrip('"\u201c\u201d\u00bb ').endswith("?"):
        return "ask"
    return "tell" if mood is Mood.STATEMENT or topic in situation.awaited(listener) else "ask"


def _only_asks(situation: Situation, topic: str, match: Match, remark: Remark) -> bool:
    """Whether telling would have the player own to what they only asked, or said of others."""
    if not match.guessed or vetoes.is_avowed(situation.language, remark):
        return False
    phrasings = situation.matcher.lexicon.of_topic.get(topic, ())
    sayings = [each for each in phrasings if not each.is_name]
    is_sentence = remark.main is not None and remark.main.mood is not Mood.FRAGMENT
    return is_sentence and bool(sayings) and all(each.is_avowal for each in sayings)
