"""Picks one of the numbered choices under a question, by its number or by its words."""

from collections.abc import Sequence

from askttell.story.names import NARRATOR
from askttell.story.rules import SPEECH_VERBS
from askttell.understanding.language import NO, YES
from askttell.understanding.parse import addressing, commands, verbs
from askttell.understanding.rank.space import Profile, Space, Weights
from askttell.understanding.reading import Choice, Reading, Stakes
from askttell.understanding.situation import Situation
from askttell.understanding.text import numbers, remarks, sentences, spelling
from askttell.understanding.text.words import Words

_LIKE_ENOUGH, _OVER_A_GUESS, _LEAD = 0.42, 0.58, 0.1
_SURE_ENOUGH = {Stakes.LASTING: 0.5, Stakes.ENDING: 0.7}


def shown(situation: Situation) -> tuple[str | None, Sequence[Choice]]:
    """The choices of whoever offered some last."""
    offered = ((id, situation.scene.choices(id)) for id in (*situation.askers(), NARRATOR))
    return next(((id, choices) for id, choices in offered if choices), (None, ()))


def exactly(situation: Situation, asker: str, choices: Sequence[Choice]) -> Reading | None:
    language = situation.language
    words = language.words(situation.line)
    if language.game.get(" ".join(words)) in commands.NEVER_AN_ANSWER:
        return None
    same = [each for each in choices if words and language.words(each.text) == words]
    spelt = [each for each in choices if each.text.casefold() == situation.line.casefold()]
    if found := spelt or same:
        return _reading(situation, asker, found[0])
    bare = [w for w in sentences.trimmed(language, words) if w not in language.picking] or words
    place = language.ordinals.get(" ".join(bare)) or numbers.number(language, " ".join(bare))
    is_signed = situation.line.startswith("-")
    numbered = {str(n): each for n, each in enumerate(choices, 1)} | {"-1": choices[-1]}
    if str(place) in numbered and not is_signed:
        return _reading(situation, asker, numbered[str(place)])
    # A choice may be typed back as it was shown: `2. Let me think`.
    whole = (c for n, c in numbered.items() if words == (n, *language.words(c.text)))
    return next((_reading(situation, asker, each) for each in whole), None)


def loosely(
    situation: Situation, asker: str, choices: Sequence[Choice], otherwise: Reading
) -> Reading | None:
    """A choice in the player's own words, unless the line's other reading is the better."""
    line = situation.line
    to = (addressing.called(situation, line) or addressing.addressed(situation, line)).to
    if (to and asker not in to) or otherwise.rest:
        return None
    is_bare = otherwise.topic and otherwise.words == situation.line and not otherwise.guessed
    naming = [each for each in choices if is_bare and otherwise.topic in _named(situation, each)]
    if len(naming) == 1:
        return _reading(situation, asker, naming[0])
    is_speech = otherwise.verb in SPEECH_VERBS
    is_answered = otherwise.topic in situation.awaited(asker) or situation.discusses(
        otherwise.listener, otherwise.topic
    )
    # `tell Marta the truth` cannot be for her if she is away, so all of it is the answer.
    is_away = otherwise.listener in situation.story.characters and not situation.scene.is_here(
        otherwise.listener or ""
    )
    if is_away:
        otherwise, is_speech, is_answered = Reading("tell", words=line), True, False
    is_done = not is_speech and not otherwise.refusal and (otherwise.topic or not otherwise.words)
    is_done = is_done or (otherwise.verb == "go" and otherwise.words in situation.scene.exits())
    if (is_done and otherwise.verb not in ("hello", "bye")) or (
        is_answered and not otherwise.guessed
    ):
        return None
    scores = _scores(situation, otherwise.words or situation.line, choices)
    best, second = [*sorted(scores, reverse=True), 0.0][:2]
    choice = choices[scores.index(best)]
    least = _OVER_A_GUESS if is_answered or is_done else _LIKE_ENOUGH
    if best < least or best - second < _LEAD:
        return None
    if best < _SURE_ENOUGH.get(situation.scene.choice_stakes(choice.rule), 0):
        return None
    reading = _reading(situation, asker, choice)
    reading.guessed = True
    return reading


def _named(situation: Situation, choice: Choice) -> tuple[str, ...]:
    """Whom or what a choice is the name of, so that `the doctor` picks `Dr Frayne`."""
    key = situation.language.normalise(choice.text)
    return situation.cast.named(key) or situation.book.exact(choice.text, key)


def _scores(situation: Situation, text: str, choices: Sequence[Choice]) -> list[float]:
    language, space = situation.language, situation.story.derived(Space)
    theirs = [remarks.take_apart(language, each.text) for each in choices]
    known = [word for each in theirs for word in each.words]
    remark = remarks.take_apart(language, text, known)
    words: Words = tuple(
        word if word in known else next(iter(spelling.meant(language, word, known)), word)
        for word in remark.said or remark.words
    )
    line = Profile(space, sentences.subject(language, words) or words)
    scores = []
    for each in theirs:
        choice = Profile(space, each.said or each.words)
        score = (
            0.45 * _covered(space, line.content, choice.content)
            + 0.2 * _covered(space, choice.content, line.content)
            + 0.35 * line.likeness(choice, line.vector.cosine(choice.vector))
        )
        if remark.answer in (YES, NO) and each.answer in (YES, NO):
            agrees = remark.answer == each.answer
            score = max(score, _OVER_A_GUESS + score / 3) if agrees else 0
        elif sentences.is_negative(language, words) != sentences.is_negative(language, each.words):
            score /= 3
        elif _asks(remark) and not _asks(each) and not _is_about_asking(situation, each.words):
            score /= 2  # `did you arrest Doc?` does not arrest him.
        scores.append(score)
    return scores


def _asks(remark: remarks.Remark) -> bool:
    return remark.main is not None and remark.main.mood is sentences.Mood.QUESTION


def _is_about_asking(situation: Situation, words: Words) -> bool:
    headings = verbs.headings(situation.language, list(words)) if words else ()
    return any(situation.language.forms.get(each.verb, "").endswith("ask") for each in headings)


def _covered(space: Space, ours: Weights, theirs: Weights) -> float:
    """How much of one text's telling words the other says, or nearly says."""
    vectors = space.vectors

    def like(one: str, other: str) -> float:
        if one == other or one not in vectors or other not in vectors:
            return one == other
        return max(vectors.word(one).cosine(vectors.word(other)) - 0.25, 0) / 0.75

    found = sum(w * max((like(s, each) for each in theirs), default=0) for s, w in ours.items())
    return found / (sum(ours.values()) or 1)


def _reading(situation: Situation, asker: str, choice: Choice) -> Reading:
    return Reading("answer", None, asker, words=situation.line, how="choice", choice=choice)
