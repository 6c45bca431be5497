"""Breaks ties between topics by the scene, and turns a match into a reading."""

from askttell.story.names import NARRATOR
from askttell.understanding.match.match import Candidates, Match
from askttell.understanding.match.phrasebook import Topics
from askttell.understanding.reading import Clarification, Reading
from askttell.understanding.resolve import slots
from askttell.understanding.situation import Situation

_MOST_OPTIONS = 6


def standing(
    situation: Situation, topic: str, verb: str | None, listener: str | None
) -> tuple[bool, ...]:
    """How well a topic suits the moment; the greater wins a tie."""
    scene = situation.scene
    is_thing = topic in situation.story.things
    handled = is_thing and verb in ("show", "give", "drop", "take", "examine")
    return (
        topic in situation.awaited(listener),
        handled and scene.is_here(topic),
        handled and verb != "examine" and scene.holds(topic) == (verb != "take"),
        not handled and situation.discusses(listener, topic),
        not handled and situation.names(listener or NARRATOR, verb or "", topic),
        topic not in situation.book.built_in.values(),
        # Whoever has just had to pick one door, and says `door` again, may want the other.
        not handled and topic == scene.last_topic and not scene.last_topic_was_picked,
    )


def settled(situation: Situation, match: Match, verb: str | None, listener: str | None) -> Topics:
    """The one topic that is meant, or those to ask about, none of them a secret."""
    topics = match.topics
    if len(topics) > 1:
        standings = {topic: standing(situation, topic, verb, listener) for topic in topics}
        best = max(standings.values())
        topics = tuple(topic for topic in topics if standings[topic] == best)
    if len(topics) > 1 and match.verbatim:
        topics = _called_by_name(situation, topics) or topics
    if len(topics) > 1 or match.doubtful:
        known = tuple(topic for topic in topics if situation.scene.may_suggest(topic, listener))
        # With nothing to offer, a phrasing typed in full still has to reach a topic.
        topics = known or (topics[:1] if match.verbatim else ())
    return topics if len(topics) <= _MOST_OPTIONS or not match.guessed else ()


def _called_by_name(situation: Situation, topics: Topics) -> Topics:
    """A topic's own name beats the same word as another's alias."""
    normalise = situation.language.normalise
    line = f" {normalise(situation.line)} "
    return tuple(id for id in topics if f" {normalise(situation.story.name_of(id))} " in line)


def reading(
    situation: Situation, verb: str, listener: str | None, words: str, match: Match, topics: Topics
) -> Reading:
    """The reading for a match whose ties have been settled as far as they can be."""
    found = Reading(verb, None, listener, _candidates(match, topics), words, guess=match.guess)
    found.how, found.picked = match.how if topics else "none", match.picked
    found.inexact = match.guessed or match.inexact or not match.topics
    if len(topics) == 1 and not match.doubtful:
        found.topic, found.captures, found.guessed = topics[0], match.captures, match.guessed
        if situation.story.topics[topics[0]].slots:
            _fill_slots(situation, found, topics[0], match)
    elif topics:
        kind = "did_you_mean" if len(topics) == 1 else "which"
        found.clarification = Clarification(kind, topics, verb, listener, situation.line)
    return found


def _fill_slots(situation: Situation, found: Reading, topic: str, match: Match) -> None:
    filling = slots.fill(situation, topic, found.words, found.listener, match)
    if filling and filling.ask is None:
        found.slots = filling.slots
        return
    found.topic, found.guessed = None, False
    if filling and filling.ask is not None:
        options = filling.ask if len(filling.ask) <= _MOST_OPTIONS else ()
        about = (topic, *situation.picks)
        found.clarification = Clarification(
            "slot", options, found.verb, found.listener, situation.line, about
        )


def _candidates(match: Match, chosen: Topics) -> Candidates:
    """Best first: what the scene chose, what the words named, then whatever else came near."""
    scores = dict(match.candidates)
    first = {topic: scores.get(topic, 1.0) for topic in chosen + match.topics}
    return tuple((first | scores).items())
