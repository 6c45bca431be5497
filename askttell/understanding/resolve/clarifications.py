"""Reads the player's answer to `Whom?`, `Which do you mean?` or `Do you mean ...?`"""

from dataclasses import replace

from askttell.understanding.language import NO, YES
from askttell.understanding.match.match import Match
from askttell.understanding.parse import addressing
from askttell.understanding.parse.forms import command_form
from askttell.understanding.parse.proposal import Speech, fits
from askttell.understanding.reading import Clarification, Reading
from askttell.understanding.resolve.resolver import resolve
from askttell.understanding.situation import Situation
from askttell.understanding.text import remarks, sentences
from askttell.understanding.text.sentences import Mood, is_negative
from askttell.understanding.text.words import Words

Options = tuple[str, ...]

_FEW_WORDS = 4


def read_answer(situation: Situation, question: Clarification) -> Reading | None:
    """The line that raised the question, now settled; None if this is a fresh command."""
    language, story = situation.language, situation.story
    key = language.normalise(situation.line)
    known = story.characters if question.kind == "whom" else story.topics
    options = tuple(option for option in question.options if option in known)
    remark = remarks.take_apart(language, situation.line)
    if key in language.game and key not in situation.book.written:
        return None
    if question.kind == "whom" and _says_more_to_someone(situation):
        return None
    is_yes = remark.answer == YES and len(options) == 1
    chosen = options if is_yes else _chosen(situation, question, options, key)
    chosen = chosen or _chosen_in_many_words(situation, question, options, remark)
    if question.kind == "slot" and not chosen:
        chosen = situation.people(key) or situation.matcher.name(situation.line, bool).topics
    if not chosen and (
        (remark.answer == NO and remark.is_only_answer) or key in language.never_mind
    ):
        return Reading(None, refusal="never_mind")
    if len(chosen) > 1:
        narrowed = question._replace(options=chosen)
        return Reading(question.verb, None, question.listener, clarification=narrowed)
    if not chosen:
        return None
    if question.kind == "whom":
        return resolve(replace(situation, line=question.line, whom=chosen[0]))
    if question.kind == "slot":
        return _with_slot_filled(situation, question, chosen[0])
    if question.verb in ("command", "ask_for") and not story.topics[chosen[0]].slots:
        # Read afresh, the line would not show these verbs until its topic was known.
        candidates = ((chosen[0], 1.0),)
        return Reading(
            question.verb, chosen[0], question.listener, candidates, how="choice", picked=True
        )
    whom = question.listener if question.listener in story.characters else None
    settled = Match(chosen, "choice", picked=True)
    return resolve(replace(situation, line=question.line, whom=whom, settled=settled))


def _says_more_to_someone(situation: Situation) -> bool:
    """`Mary, where were you?` is a fresh line, and `Mary, of course` is not."""
    said = addressing.called(situation, situation.line)
    main = remarks.take_apart(situation.language, said.words).main if said else None
    return main is not None and (main.mood is Mood.QUESTION or len(main.words) > _FEW_WORDS)


def _with_slot_filled(situation: Situation, question: Clarification, pick: str) -> Reading | None:
    topic, *picks = question.about
    if topic not in situation.book.slotted:
        return None
    whom = question.listener if question.listener in situation.story.characters else None
    settled = Match((topic,), "choice", picked=True)
    reading = resolve(
        replace(situation, line=question.line, whom=whom, settled=settled, picks=(*picks, pick))
    )
    return reading if reading.understood else None


def _chosen(situation: Situation, question: Clarification, options: Options, key: str) -> Options:
    language = situation.language
    words = [word for word in key.split() if word not in language.choosing] or key.split()
    for attempt in (key, " ".join(words)):
        if question.kind == "whom":
            cast = situation.cast
            named = cast.named(attempt) or situation.people(attempt) or cast.having(attempt)
        else:
            named = situation.matcher.name(attempt, options.__contains__).topics
        if found := tuple(option for option in options if option in named):
            return found
    place = words[0] if len(words) == 1 else ""
    return _numbered(
        question, options, language.ordinals.get(place) or language.numbers.get(place, place)
    )


def _numbered(question: Clarification, options: Options, place: str) -> Options:
    numbered = {str(number): each for number, each in enumerate(question.options, 1)}
    option = numbered.get(str(len(numbered)) if place == "-1" else place.lstrip("0"))
    return (option,) if option and option in options else ()


def _chosen_in_many_words(
    situation: Situation, question: Clarification, options: Options, remark: remarks.Remark
) -> Options:
    """`oh, the brass one please, not the iron`. A question or a command is a fresh line."""
    language, main = situation.language, remark.main
    form = command_form(situation, situation.line)
    is_command = fits(form) and not (isinstance(form, Speech) and form.verb == "hello")
    if (
        main is None
        or main.mood is Mood.QUESTION
        and not language.openers.opening(main.words)
        and main.words[0] in language.question_words | language.auxiliaries
        or is_command
    ):
        return ()
    wanted: Words = ()
    for clause in sentences.clauses(language, situation.line):
        words = language.words(remarks.in_print(language, clause, ()))
        wanted += words[
            : next((at for at, w in enumerate(words) if is_negative(language, (w,))), len(words))
        ]
    said = language.content(wanted)
    names = {id: _stems_of(situation, id) for id in options}
    own = {id: names[id].difference(*(names[o] for o in options if o != id)) for id in options}
    others = said.difference(*names.values()) & situation.matcher.lexicon.holding.keys()
    found = tuple(id for id in options if not own[id].isdisjoint(said))
    if len(found) == 1 and not (question.kind == "whom" and others and len(said) > 2):
        return found
    places = {language.ordinals[word] for word in wanted if word in language.ordinals}
    return _numbered(question, options, places.pop()) if len(places) == 1 and not found else ()


def _stems_of(situation: Situation, id: str) -> frozenset[str]:
    phrasings = situation.matcher.lexicon.of_topic.get(id, ())
    return frozenset().union(*(each.content for each in phrasings))
