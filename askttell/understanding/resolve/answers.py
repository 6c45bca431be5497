"""Lines that answer a character's question: a yes, a no, or an awaited capture."""

from askttell.story.names import ANY
from askttell.understanding.language import NO, YES
from askttell.understanding.match.cast import People
from askttell.understanding.match.match import Match
from askttell.understanding.match.phrasebook import Topics
from askttell.understanding.resolve import topics
from askttell.understanding.situation import Situation
from askttell.understanding.text import remarks, sentences
from askttell.understanding.text.remarks import Remark
from askttell.understanding.text.sentences import Mood


def is_yes_or_no(situation: Situation, found: Topics) -> bool:
    built_in = situation.book.built_in
    return any(built_in.get(answer) in found for answer in (YES, NO))


def answered(situation: Situation, text: str, key: str) -> People:
    """Whoever asked last, if this line names nobody and answers their question."""
    scene, askers = situation.scene, situation.askers()
    if talking_to := scene.talking_to:
        # Someone else is answered unnamed only if they have just cut in, or their question lingers.
        askers = tuple(id for id in askers if id == talking_to or scene.takes_any_answer(id))
    if not askers or askers == situation.listeners():
        return ()
    written = situation.book.exact(text, key)
    if written and not is_yes_or_no(situation, written):
        askers = tuple(id for id in askers if any(t in situation.awaited(id) for t in written))
    elif (remark := topics.taken_apart(situation, text)).answer not in (YES, NO):
        # Someone who has just cut in is spoken to if nobody else was, or if the line answers them.
        askers = tuple(
            id
            for id in askers
            if scene.takes_any_answer(id)
            and (not talking_to or _reads_as_answer(situation, text, remark, id))
        )
    latest = tuple(id for id in askers if scene.asked_at(id) == scene.asked_at(askers[0]))
    # Within one turn, whoever cuts in speaks after the one who was addressed.
    return tuple(id for id in latest if id != talking_to) or latest


def _reads_as_answer(situation: Situation, text: str, remark: Remark, asker: str) -> bool:
    match = topics.inexactly(situation, text, remark, asker, None)
    return not match.doubtful and any(each in situation.awaited(asker) for each in match.topics)


def reply(
    situation: Situation, text: str, remark: Remark, listener: str | None, exact: Match | None
) -> Match | None:
    """The line as a reply, if it is one; otherwise its exact match, if it has one."""
    if exact is None and remark.is_only_answer and remark.answer in (YES, NO):
        answer = _as_match(situation, remark.answer or "")
        is_wanted = any(each in situation.awaited(listener) for each in (*answer.topics, ANY))
        # `why not` is a yes if one is wanted, and otherwise a `why`.
        is_follow_up = topics.follow_up_in(situation, [remark.words])
        slotted = None if is_wanted else topics.captured(situation, text, listener)
        if slotted and slotted.slots:
            return slotted  # `I'll take it`, for `I'll take {item:wares}`.
        if not is_follow_up or is_wanted or not situation.scene.last_topic:
            return answer
    awaited = situation.awaited(listener)
    if not awaited or situation.settled:
        return exact
    if exact and (is_yes_or_no(situation, exact.topics) or any(t in awaited for t in exact.topics)):
        return exact
    return (
        _free_answer(situation, text, remark, listener, exact)
        or exact
        or _in_longer_line(situation, text, remark, listener)
    )


def _free_answer(
    situation: Situation, text: str, remark: Remark, listener: str | None, exact: Match | None
) -> Match | None:
    """A match by a phrasing such as `{player_name}`, which counts only while it is awaited."""
    language, awaited = situation.language, situation.awaited(listener)
    patterns = [pattern for pattern in situation.book.patterns if pattern.topic in awaited]
    if not patterns:
        return None
    # One word is taken for a name even if it could open a question, as `Will` could.
    if sentences.mood(language, text) is Mood.QUESTION and (remark.words[1:] or "?" in text):
        # A question will do only for a topic that takes anything, and if it means nothing else.
        framed = {each.topic for each in patterns if each.fixed_words}
        is_other = exact or " ".join(remark.words) in language.follow_ups
        if is_other or topics.inexactly(situation, text, remark, listener, None).topics:
            return None
        patterns = [each for each in patterns if each.topic not in framed]
    return topics.first_to_fit(situation, patterns, text, listener)


def _in_longer_line(
    situation: Situation, text: str, remark: Remark, listener: str | None
) -> Match | None:
    """`no, I was at home` is a no, unless the question was not one of yes or no."""
    if remark.answer is None and _denies_question(situation, remark, listener):
        # The writer may have a topic for this very denial.
        own = topics.inexactly(situation, text, remark, listener, None)
        is_own = any(
            each in situation.awaited(listener)
            for each in own.topics
            if not is_yes_or_no(situation, (each,))
        )
        return own if is_own else _as_match(situation, NO)._replace(inexact=True)
    if remark.answer not in (YES, NO):
        return None
    answer = _as_match(situation, remark.answer or "")._replace(inexact=True)
    if any(topic in situation.awaited(listener) for topic in (*answer.topics, ANY)):
        return _new_subject(situation, remark) or answer
    rest = topics.inexactly(situation, text, remark, listener, None)
    return rest if rest.topics else answer


def _new_subject(situation: Situation, remark: Remark) -> Match | None:
    """`ok, your job` agrees to nothing, unless the question spoke of that."""
    language, recent = situation.language, situation.scene.recent
    size = language.weak_answers.opening(remark.words)
    rest = remark.words[size:]
    if not size or not recent or sentences.mood_of(language, rest) is not Mood.FRAGMENT:
        return None
    content = language.content(rest)
    if not content or not content.isdisjoint(language.stems(language.words(recent[-1].reply))):
        return None
    match = situation.matcher.phrasing([rest])
    if not match or situation.scene.last_topic in match.topics:
        return None
    # `ok, thanks` is still a yes.
    is_remark = language.set_remarks.opening(rest) or language.politeness.closing(rest)
    is_subject = rest[0] in language.listeners_own or not any(
        situation.story.topics[id].standard or id in situation.story.things for id in match.topics
    )
    return match if is_subject and not is_remark else None


def _denies_question(situation: Situation, remark: Remark, listener: str | None) -> bool:
    """`I won't tell her`, after `Will you tell her?`"""
    language, words, recent = situation.language, remark.said, situation.scene.recent
    if situation.book.built_in[NO] not in situation.awaited(listener) or not recent:
        return False
    is_own = "first" in sentences.persons(language, words) and sentences.is_negative(
        language, words
    )
    if not is_own or any(each.mood is not Mood.STATEMENT for each in remark.sentences):
        return False
    said = sentences.split(language, recent[-1].reply)
    asked = language.words(next(filter(sentences.is_marked_as_question, reversed(said)), ""))
    content = language.content(word for word in words if word not in language.negations)
    is_echo = bool(content) and content <= language.content(asked)
    return is_echo and not sentences.is_negative(language, asked)


def _as_match(situation: Situation, answer: str) -> Match:
    return Match((situation.book.built_in[answer],), "standard")


def question_beside(situation: Situation, remark: Remark) -> str:
    """What a line asks besides its answer: `where is he?` in `yes, but where is he?`"""
    language, main = situation.language, remark.main
    if main is None or main.mood is not Mood.QUESTION:
        return ""
    if "?" not in main.typed and not situation.line.rstrip('"\u201d').endswith(main.typed):
        return ""  # "About that sword. No." only says what is being answered.
    first, *rest = sentences.PAUSE.split(main.typed, maxsplit=1)
    words = language.words(first)
    if len(remark.sentences) == 1 or remarks.plain_answer(language, words):
        size = len(words) if rest else language.firm_answers.opening(words)
        return rest[0] if rest else " ".join(words[size:]) * bool(size)
    return main.typed
