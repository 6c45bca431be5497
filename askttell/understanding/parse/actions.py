"""The command forms that act on the world: going, taking, dropping and examining.

A form whose noun fits nothing may still propose an action with no topic, which speech can better.
"""

from askttell.story.names import NARRATOR, PLAYER
from askttell.understanding.language import Language
from askttell.understanding.match.match import Among, Match
from askttell.understanding.parse import pronouns
from askttell.understanding.parse.proposal import (
    ActionProposal,
    Command,
    Form,
    Proposal,
    Typed,
    fits,
)
from askttell.understanding.parse.verbs import plain
from askttell.understanding.situation import Situation


def exit_named(situation: Situation, key: str) -> str | None:
    """The exit or compass direction that these words name, as the place spells it."""
    language = situation.language
    direction = language.directions.get(key, key)
    for exit in situation.scene.exits():
        name = language.normalise(exit)
        if language.directions.get(name, name) == direction:
            return exit
    exits = list(situation.scene.exits()) if key in language.directions else []
    if len(exits) == 1 and direction == _direction(language, "out"):
        # The only exit is the way out, unless it is the way in.
        only = language.directions.get(language.normalise(exits[0]))
        if only is None or only != _direction(language, "in"):
            return exits[0]
    return language.directions.get(key)


def _direction(language: Language, way: str) -> str | None:
    return language.directions.get(language.normalise(language.ways.get(way, "")))


def _way(situation: Situation, way: str) -> str | None:
    """The exit that is `up`, `down` or `out`."""
    language = situation.language
    return exit_named(situation, language.normalise(language.ways.get(way, "")))


def _key(situation: Situation, words: Typed) -> str:
    return situation.language.normalise(" ".join(words))


def _upon(situation: Situation, verb: str, words: Typed, among: Among) -> ActionProposal:
    language, text = situation.language, " ".join(words)
    match = _by_pronoun(situation, text, among) or situation.matcher.name(text, among)
    if not match.topics or match.guessed:
        said, listener = language.words(text), situation.scene.talking_to
        match = pronouns.as_owner(situation, said, listener, True, among) or match
    if not match.topics and words[1:] and _key(situation, words[-1:]) in language.manners:
        return _upon(situation, verb, words[:-1], among)
    first = plain(language, words[0]) if words[1:] else ""
    if not match.topics and (first in language.demonstratives or first in language.personal):
        return _upon(situation, verb, words[1:], among)
    return ActionProposal(verb, text, match)


def _by_pronoun(situation: Situation, text: str, among: Among) -> Match | None:
    if situation.settled and situation.settled.picked:
        return situation.settled
    language, scene = situation.language, situation.scene
    key = language.normalise(text)
    meant: tuple[str, ...] = ()
    if thing := pronouns.thing(situation, key, among):
        meant = (thing,)
    elif key in language.last_topic:
        meant = (scene.last_topic or "",)
    elif key in language.pronouns:
        meant = situation.people(key)
    elif key in language.speaker or key in language.oneself:
        meant = (scene.speaker,)
    found = tuple(filter(among, meant))
    return Match(found, "pronoun") if found else None


def _handling(verb: str, particle_of: str | None = None) -> Form:
    """With a particle, `pick up X` and `pick X up` both give X."""

    def form(situation: Situation, words: Typed) -> Proposal | None:
        language, things = situation.language, situation.story.things
        if particle_of:
            ends = [language.word(word) for word in (*words[:1], *words[-1:])]
            if (particle := language.particles.get(particle_of)) not in ends:
                return None
            words = words[1:] if ends[0] == particle else words[:-1]
        found = _upon(
            situation, verb, words, lambda id: id in things or situation.names(NARRATOR, verb, id)
        )
        if things and not fits(found) and _key(situation, words) in situation.language.everything:
            return Command(verb, refusal="one_at_a_time")
        return found

    return form


def is_purchase(situation: Situation, proposal: Proposal | None) -> bool:
    """Whether it takes a thing that starts in no place, in the middle of a talk."""
    if not isinstance(proposal, ActionProposal) or proposal.verb != "take" or not fits(proposal):
        return False
    place = situation.story.positions.get(proposal.match.topics[0])
    return bool(situation.scene.talking_to) and place not in situation.story.places


def _if_it_fits(form: Form) -> Form:
    return lambda situation, words: found if fits(found := form(situation, words)) else None


def _examine(situation: Situation, words: Typed) -> Proposal:
    story = situation.story

    def can_be_seen(id: str) -> bool:
        named = id in story.things or id in story.characters or id in story.places
        return named or id == PLAYER or situation.names(NARRATOR, "examine", id)

    return _upon(situation, "examine", words, can_be_seen)


def _look(situation: Situation, words: Typed) -> Proposal | None:
    language = situation.language
    while words[1:] and language.word(words[0]) in language.manners:
        words = words[1:]
    if words and language.word(words[0]) in language.looking_at:
        return _examine(situation, words[1:])
    is_round = bool(words) and language.word(words[0]) in language.looking_round
    found = _examine(situation, words[is_round:])
    if (
        is_round
        and (not words[1:] or _key(situation, words[1:]) in language.rooms)
        and not fits(found)
    ):
        return Command("look")
    return found if fits(found) else None


def _look_round(situation: Situation, words: Typed) -> Proposal | None:
    """`sieh dich in der Schmiede um` is a plain look, unless that place is elsewhere."""
    if situation.language.about.opening(situation.language.words(" ".join(words))):
        return None  # `ich sehe mich nach Arbeit um` is a search.
    found = _walk(situation, words)
    if isinstance(found, ActionProposal) and not situation.scene.is_here(found.match.topics[0]):
        return found
    return Command("look")


def _go(situation: Situation, words: Typed) -> Proposal | None:
    if _key(situation, words) in situation.language.not_ways:
        return None
    return _walk(situation, words) or ActionProposal("go", " ".join(words))


def _head_for(situation: Situation, words: Typed) -> Proposal | None:
    """`zur Schmiede`, with no verb. Where someone waits for an answer, it may be that."""
    return None if situation.askers() else _walk(situation, words)


def _follow(situation: Situation, words: Typed) -> Proposal | None:
    """Only someone who has left can be followed; `follow me` is an order."""
    found = _upon(situation, "go", words, situation.story.characters.__contains__)
    has_left = found.match.topics and not situation.scene.is_here(found.match.topics[0])
    return found if has_left and situation.story.places else None


def _walk(situation: Situation, words: Typed) -> Proposal | None:
    """`go down to the shore` is about the shore, and `go down the stairs` about the way."""
    language, way = situation.language, None
    if words[1:] and _key(situation, words[-1:]) in language.manners:
        return _walk(situation, words[:-1])
    for skipped, word in enumerate(plain(language, each) for each in words):
        key = _key(situation, words[skipped:])
        if exit := exit_named(situation, key):
            return Command("go", exit)
        if key in language.stairs and way:
            return Command("go", way)
        is_link = word in language.towards and key not in situation.book.written
        if not is_link and (found := _reached(situation, words, skipped)):
            return found
        if word in language.directions:
            way = way or exit_named(situation, word)
        elif not is_link:
            break
    return Command("go", way) if way and way in situation.scene.exits() else None


def _reached(situation: Situation, words: Typed, skipped: int) -> ActionProposal | None:
    """A place; or, after `to` or `see`, someone or something that is elsewhere."""
    story, scene = situation.story, situation.scene
    found = _upon(situation, "go", words[skipped:], story.places.__contains__)
    if skipped and story.places and not fits(found):
        found = _upon(situation, "go", words[skipped:], story.characters.__contains__)
    if skipped and story.places and not fits(found):
        found = _upon(situation, "go", words[skipped:], story.things.__contains__)
        if fits(found) and scene.is_here(found.match.topics[0]):
            return ActionProposal("examine", found.words, found.match)
    return found if fits(found) else None


def _visit(situation: Situation, words: Typed) -> Proposal | None:
    found = _reached(situation, ["", *words], 1)
    if found is None or found.verb == "examine":
        return found
    return None if found.match.guessed or situation.scene.is_here(found.match.topics[0]) else found


def _climbing(*ways: str) -> Form:
    """`climb the stairs` takes the first of these ways that there is."""

    def form(situation: Situation, words: Typed) -> Proposal | None:
        found = _walk(situation, words)
        if found or (words and _key(situation, words[-1:]) not in situation.language.stairs):
            return found
        exits = [_way(situation, way) for way in ways]
        return next(
            (Command("go", each) for each in exits if each in situation.scene.exits() and each),
            None,
        )

    return form


def _leave(situation: Situation, words: Typed) -> Proposal | None:
    """`leave the room` takes the way out, or the only way."""
    exits, key = list(situation.scene.exits()), _key(situation, words)
    here = situation.matcher.name(key, situation.story.places.__contains__).topics
    if not exits or not (
        key in situation.language.rooms or any(map(situation.scene.is_here, here))
    ):
        return None
    way = _way(situation, "out") if exits[1:] else exits[0]
    return Command("go", way) if way and way in exits else None


ACTION_FORMS: dict[str, Form] = {
    "take": _handling("take"),
    "pick": _handling("take", "pick"),
    "pick_up": _if_it_fits(_handling("take")),
    "drop": _handling("drop"),
    "put": _handling("drop", "put"),
    "examine": _examine,
    "look": _look,
    "look_round": _look_round,
    "read": _if_it_fits(_examine),
    "go": _go,
    "walk": _walk,
    "head_for": _head_for,
    "follow": _follow,
    "visit": _visit,
    "climb": _climbing("up", "down"),
    "descend": _climbing("down"),
    "leave": _leave,
}
