"""Which topic some words mean, here and now: pronouns, captures, and the breaking of ties."""

from operator import eq

from askttell.story.names import NARRATOR, PLAYER
from askttell.story.rules import SPEECH_VERBS
from askttell.understanding import vocabulary as english
from askttell.understanding.captures import Pattern
from askttell.understanding.context import Context
from askttell.understanding.match import Candidates, Match
from askttell.understanding.phrasebook import Topics
from askttell.understanding.reading import Clarification, Reading
from askttell.understanding.sentences import subjects
from askttell.understanding.words import normalise, tokens

_MOST_OPTIONS = 6


def exactly(context: Context, text: str, key: str) -> Match | None:
    if context.which:
        return Match((context.which,), "choice")
    if found := context.book.exact(text, key):
        return Match(found, "exact") if key not in english.SPEAKER else _speaker(context, found)
    return None


def _speaker(context: Context, found: Topics) -> Match:
    return Match(tuple(context.scene.speaker if id == PLAYER else id for id in found), "exact")


def inexactly(context: Context, text: str, key: str, listener: str | None) -> Match:
    """The topic of words that are none of the writer's phrasings as they stand."""
    if standard := context.book.standard.get(key):
        return Match(standard, "standard")
    return (
        captured(context, text, listener)
        or _by_pronoun(context, key, listener)
        or context.matcher.find(text, key)
    )


def _by_pronoun(context: Context, key: str, listener: str | None) -> Match | None:
    for form in subjects(key):
        if form in context.book.written and form not in english.SPEAKER | english.LISTENER:
            return None
        if form in english.SPEAKER and not key.endswith(("tell me", "tell us")):
            return Match((context.scene.speaker,), "pronoun")
        if form in english.LISTENER and not key.endswith("are you"):
            own = (listener,) if listener else ()
            return Match(context.book.written.get("yourself", own), "pronoun")
        if form in english.PRONOUNS and (person := _third_person(context, form, listener)):
            return Match(person, "pronoun")
        if form in english.LAST_TOPIC and (last := context.scene.last_topic):
            return Match((last,), "pronoun")
    return None


def _third_person(context: Context, pronoun: str, listener: str | None) -> Topics:
    scene, characters = context.scene, context.story.characters
    if pronoun in english.LAST_TOPIC:
        return ()
    others = [id for id in (*scene.addressed(), *scene.present()) if id != listener]
    for id in (scene.last_topic, *others, listener):
        if id and id in characters and context.cast.going_by(pronoun, (id,)):
            return (id,)
    return ()


def captured(context: Context, text: str, listener: str | None) -> Match | None:
    """A match by a phrasing that has fixed words as well as captures."""
    patterns = [pattern for pattern in context.book.patterns if pattern.fixed_words]
    return _first_to_fit(context, patterns, text, listener)


def captured_whole(context: Context, text: str, listener: str | None) -> Match | None:
    """A match by a phrasing such as `{player_name}`, which counts only while it is awaited."""
    awaited = context.awaited(listener)
    patterns = [pattern for pattern in context.book.patterns if pattern.topic in awaited]
    return _first_to_fit(context, patterns, text, listener)


def _first_to_fit(
    context: Context, patterns: list[Pattern], text: str, listener: str | None
) -> Match | None:
    if not patterns:
        return None
    typed = list(tokens(text))
    # Of patterns that say as much as each other, those that the listener cares for come first.
    patterns.sort(
        key=lambda p: (p.fixed_words, _standing(context, p.topic, None, listener)), reverse=True
    )
    starts = [0]
    while size := english.OPENERS.opening([token.word for token in typed[starts[-1] :]]):
        starts.append(starts[-1] + size)
    for pattern in patterns:
        for same in (eq, context.matcher.same_word):
            for start in starts if pattern.runs[0] else starts[:1]:
                pieces = pattern.pieces(text, typed[start:], same)
                if pieces and (values := pattern.values(pieces, context.story, listener)):
                    return Match((pattern.topic,), "capture", same is not eq, captures=values)
    return None


def _standing(
    context: Context, topic: str, verb: str | None, listener: str | None
) -> tuple[bool, ...]:
    """How well a topic suits the moment; the greater wins a tie."""
    scene = context.scene
    is_thing = topic in context.story.things
    handled = is_thing and verb in ("show", "give", "drop", "take", "examine")
    return (
        topic in context.awaited(listener),
        handled and scene.is_here(topic),
        handled and verb != "examine" and scene.holds(topic) == (verb != "take"),
        not handled and any(context.names(listener, each, topic) for each in SPEECH_VERBS),
        not handled and context.names(listener or NARRATOR, verb or "", topic),
        topic not in context.book.built_in.values(),
        # Whoever has just had to pick one door, and says `door` again, may want the other.
        not handled and topic == scene.last_topic and not scene.last_topic_was_picked,
    )


def settled(context: Context, match: Match, verb: str | None, listener: str | None) -> Topics:
    """The one topic that is meant, or those to ask about, none of them a secret."""
    topics = match.topics
    if len(topics) > 1 or match.runners_up:
        standing = {t: _standing(context, t, verb, listener) for t in topics + match.runners_up}
        best = max(standing, key=standing.__getitem__)
        topics = tuple(topic for topic in topics if standing[topic] == standing[best]) or (best,)
    if len(topics) > 1 and match.how == "exact":
        topics = _called_by_name(context, topics) or topics
    if len(topics) > 1 or match.doubtful:
        known = tuple(topic for topic in topics if context.scene.may_suggest(topic, listener))
        # With nothing to offer, a phrasing typed in full still has to reach a topic.
        topics = known or (topics[:1] if match.how == "exact" else ())
    return topics if len(topics) <= _MOST_OPTIONS or not match.guessed else ()


def _called_by_name(context: Context, topics: Topics) -> Topics:
    """A topic's own name beats the same word as another's alias."""
    line = f" {normalise(context.line)} "
    return tuple(id for id in topics if f" {normalise(context.story.name_of(id))} " in line)


def reading(
    context: Context, verb: str, listener: str | None, words: str, match: Match, topics: Topics
) -> Reading:
    """The reading for a match whose ties have been settled as far as they can be."""
    guessed = match.guessed or context.guessed
    candidates = _candidates(match, topics)
    if len(topics) == 1 and not match.doubtful:
        return Reading(
            verb, topics[0], listener, candidates, words, match.captures, guessed, match.how
        )
    question = None
    if topics:
        kind = "did_you_mean" if len(topics) == 1 else "which"
        question = Clarification(kind, topics, verb, listener, context.line)
    how = match.how if topics else "none"
    return Reading(verb, None, listener, candidates, words, (), context.guessed, how, question)


def _candidates(match: Match, chosen: Topics) -> Candidates:
    """Best first: what the scene chose, what the words named, then whatever else came near."""
    if len(match.topics) == 1 and not match.candidates:
        return ((match.topics[0], 1.0),)
    top = match.candidates[0][1] if match.candidates else 1.0
    first = dict.fromkeys(chosen + match.topics, top)
    return (*first.items(), *(each for each in match.candidates if each[0] not in first))
