"""Whom and what a pronoun stands for, by gender, number and what has just been said."""

from askttell.understanding.match.match import Among, Match
from askttell.understanding.rank.context import ContextReader
from askttell.understanding.situation import Situation
from askttell.understanding.text import sentences
from askttell.understanding.text.words import Words

_IN_MIND = 0.4
"""The salience from which someone who has been spoken of comes before someone who is here."""


def person(situation: Situation, pronoun: str, listener: str | None) -> str | None:
    """The one most lately spoken of or to. The listener is the last resort."""
    scene, characters = situation.scene, situation.story.characters
    context = situation.story.derived(ContextReader).read(scene.recent)
    spoken_of = [id for id in characters if context.salience(id) >= _IN_MIND]
    spoken_of.sort(key=context.salience, reverse=True)
    *earlier, _ = sentences.split(situation.language, situation.line) or [""]
    stems = situation.language.stems(situation.language.words(" ".join(earlier)))
    in_line = [each.topic for _, each in situation.matcher.lexicon.mentions(stems) if each.content]
    others = (
        *reversed(in_line),
        *spoken_of,
        scene.last_topic,
        *scene.addressed(),
        *scene.present(),
    )
    for id in (*(each for each in others if each != listener), listener):
        if id and id in characters and situation.cast.going_by(pronoun, (id,)):
            return id
    return None


def thing(situation: Situation, pronoun: str, among: Among, lately: bool = True) -> str | None:
    """The thing most lately spoken of, where things take `he` and `she` by their gender."""
    language, scene, things = situation.language, situation.scene, situation.story.things
    kinds = language.referring.get(pronoun, "").split() if language.genders else []
    if kinds in ([], ["it"]):
        return None
    named = situation.story.derived(ContextReader).read(scene.recent).named
    earlier = (*sorted(named, key=named.__getitem__, reverse=True), *scene.lately())
    stems = language.stems(language.words(situation.line))
    in_line = [each.topic for _, each in situation.matcher.lexicon.mentions(stems)]
    for id in (*in_line, scene.last_topic, *earlier) if lately else (scene.last_topic,):
        if id and id in things and among(id):
            gender = "they" if things[id].plural else language.genders.get(things[id].article)
            if gender in (None, *kinds):
                return id
    return None


def alone(situation: Situation, words: Words, listener: str | None) -> Match | None:
    """For a line whose whole subject is a pronoun: `tell me about him`."""
    language, book, scene = situation.language, situation.book, situation.scene
    is_about_them = not " ".join(words).endswith(language.not_about_them)
    for form in map(" ".join, sentences.subjects(language, words)):
        if form in book.written and form not in language.speaker and form not in language.listener:
            return None
        if form in language.speaker and is_about_them:
            return Match((scene.speaker,), "pronoun")
        if form in language.listener and is_about_them:
            own = (book.written[word] for word in language.yourself if word in book.written)
            return Match(next(own, (listener,) if listener else ()), "pronoun")
        if form in language.pronouns and (meant := thing(situation, form, bool, lately=False)):
            return Match((meant,), "pronoun")
        if form in language.last_topic and scene.last_topic:
            return Match((scene.last_topic,), "pronoun")
        is_personal = form in language.pronouns and form not in language.last_topic
        found = person(situation, form, listener) if is_personal else None
        # `them` is more often things than somebody, so it must be their own pronoun.
        if found and situation.cast.fits(found, form):
            return Match((found,), "pronoun")
    return None


def as_owner(
    situation: Situation,
    words: Words,
    listener: str | None,
    is_reported: bool,
    among: Among | None = None,
) -> Match | None:
    """`her father` as the phrasing `Ida's father`.

    In a reported line, such as `ask Ida about her father`, `her` may be the listener.
    """
    language = situation.language
    at = next(
        (
            i
            for i, w in enumerate(words[:-1])
            if w in language.possessives or w in language.listeners_own
        ),
        None,
    )
    if at is None:
        return None
    pronoun = words[at]
    if pronoun in language.listeners_own:
        owners = [listener]
    else:
        agrees = is_reported and listener and situation.cast.going_by(pronoun, (listener,))
        owners = [listener if agrees else None, person(situation, pronoun, listener)]
    others = language.content(sentences.subject(language, words))
    for owner in filter(None, owners) if situation.matcher.lexicon.stems >= others else ():
        for name in situation.matcher.lexicon.of_topic.get(owner, ()):
            lines = [(*words[:at], *name.words, *words[at + 1 :])]
            lines += [(*words[:at], *words[at + 1 :], of, *name.words) for of in language.owning]
            forms = (form for line in lines for form in sentences.subjects(language, line))
            if match := situation.matcher.phrasing(forms, among):
                return match._replace(how="pronoun", guessed=True)
    return None
