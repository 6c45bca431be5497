"""Which topic some words mean, by each stage in turn."""

from collections.abc import Iterable
from operator import eq

from askttell.story.model import NO_TOPIC, Story
from askttell.story.names import PLAYER
from askttell.story.rules import SPEECH_VERBS
from askttell.story.values import NUMBER, TEXT
from askttell.understanding.language import YES, Language, language_of
from askttell.understanding.match.captures import Pattern
from askttell.understanding.match.match import Match, SlotOptions
from askttell.understanding.parse import pronouns
from askttell.understanding.parse.verbs import after_softeners
from askttell.understanding.rank.comparison import Query
from askttell.understanding.resolve import slots, stock_remarks
from askttell.understanding.resolve.ties import standing
from askttell.understanding.situation import Situation
from askttell.understanding.text import remarks, sentences
from askttell.understanding.text.remarks import HEDGE, Remark
from askttell.understanding.text.rephrasing import rephrased
from askttell.understanding.text.words import Token, Words


def exactly(situation: Situation, text: str, key: str) -> Match | None:
    if situation.settled:
        return situation.settled
    if found := situation.book.exact(text, key):
        if key in situation.language.speaker:
            found = tuple(situation.scene.speaker if id == PLAYER else id for id in found)
        return Match(found, "exact", verbatim=True)
    return None


def taken_apart(situation: Situation, text: str) -> Remark:
    return remarks.take_apart(situation.language, text, situation.matcher.lexicon.words)


def inexactly(
    situation: Situation, text: str, remark: Remark, listener: str | None, verb: str | None
) -> Match:
    """The topic of words that are none of the writer's phrasings as they stand."""
    language = situation.language
    typed = language.words(text)
    forms = [each for each in dict.fromkeys((typed, remark.words, remark.said)) if each]
    follow_up = follow_up_in(situation, forms)
    if follow_up and (answerable := _answerable(situation, follow_up, listener)):
        return answerable
    standard = situation.book.standard.get(" ".join(typed))
    # With no question to say yes to, `go on then` asks for more.
    is_yes = standard == (situation.book.built_in[YES],)
    if standard and not (is_yes and follow_up and situation.scene.last_topic):
        return Match(standard, "standard")
    found = captured(situation, text, listener)
    if found and found.slots is not None:
        found = _plain_topic(situation, forms, found) or found
    # "Who is that?" is more often about someone just named than about the last topic.
    for words in forms if follow_up in (None, "go_on") else ():
        found = found or pronouns.alone(situation, words, listener)
    looked_up = None if found else _looked_up(situation, forms, listener, verb is not None)
    if match := found or (looked_up if looked_up and not looked_up.guessed else None):
        return match
    if taught := _by_example(situation, forms, listener):
        return taught
    match = looked_up or ranked(situation, remark, listener)
    if match.topics and not match.doubtful:
        return match
    opening = remark.main.words[0] if remark.main else ""
    # "Why ever did you leave?" is a `why`, if one is awaited and nothing fits better.
    if answerable := _answerable(situation, language.follow_ups.get(opening), listener, True):
        return match._replace(
            topics=answerable.topics, how="follow-up", guessed=True, doubtful=False
        )
    is_open = situation.ranker and not match.topics and not follow_up
    if is_open and (stock := stock_remarks.within(situation, remark, listener)):
        return match._replace(topics=stock, how="phrasing", guessed=True, guess=None)
    last = situation.scene.last_topic
    if follow_up and last and not match.topics and situation.ranker:
        return match._replace(topics=(last,), how="follow-up", guessed=True)
    return match


def _plain_topic(situation: Situation, forms: list[Words], slotted: Match) -> Match | None:
    """A plain topic that is phrased so beats a slot, unless it is what fills the slot."""
    values = {each for options in (slotted.slots or {}).values() for each in options}
    found = (situation.matcher.find(words) for words in forms)
    return next((m for m in found if m and not m.guessed and values.isdisjoint(m.topics)), None)


def _looked_up(
    situation: Situation, forms: list[Words], listener: str | None, is_reported: bool
) -> Match | None:
    guess = None
    for words in forms:
        found = situation.matcher.find(words)
        if found and not found.guessed:
            return found
        guess = found or guess
    return (
        pronouns.as_owner(situation, forms[-1], listener, is_reported) if forms else None
    ) or guess


def follow_up_in(situation: Situation, forms: list[Words]) -> str | None:
    """The follow-up, such as `why`, that one of these forms is but for its padding."""
    language = situation.language
    keys = (" ".join(each) for words in forms for each in sentences.trimmings(language, words))
    return next((language.follow_ups[key] for key in keys if key in language.follow_ups), None)


def _answerable(
    situation: Situation, follow_up: str | None, listener: str | None, only_awaited: bool = False
) -> Match | None:
    """A follow-up such as `why` is a topic only where a rule could answer it now."""
    topic = situation.book.follow_ups.get(follow_up or "")
    if topic is None or listener is None:
        return None
    index = situation.story.owners[listener].index
    cues = (cue for verb in SPEECH_VERBS for cue in index.get(verb, {}).get(topic, ()))
    is_open = (
        not only_awaited
        and not situation.story.topics[topic].phrases
        and any(not cue.rule.after for cue in cues)
    )
    return Match((topic,), "follow-up") if is_open or topic in situation.awaited(listener) else None


def _examples_by_words(story: Story) -> dict[Words, list[tuple[str, tuple[str, ...]]]]:
    found: dict[Words, list[tuple[str, tuple[str, ...]]]] = {}
    language = language_of(story)
    for topic, example in story.examples:
        found.setdefault(language.words(example.line), []).append((topic, example.after))
    return found


def _examples_by_rule(story: Story) -> dict[str, dict[str, tuple[str, ...]]]:
    found: dict[str, dict[str, tuple[str, ...]]] = {}
    for topic, example in story.examples:
        for rule in example.after:
            following = found.setdefault(rule, {})
            following[topic] = (*following.get(topic, ()), example.line)
    return found


def _by_example(situation: Situation, forms: list[Words], listener: str | None) -> Match | None:
    """The line is an example, word for word. One that follows the last reply comes first."""
    known = situation.story.derived(_examples_by_words)
    same = [each for words in forms for each in known.get(words, ())] if situation.ranker else []
    last = situation.scene.just_said(listener) if same and listener else None
    found = {t for t, after in same if last in after} or {t for t, after in same if not after}
    if len(found) != 1:
        return None
    return Match() if NO_TOPIC in found else Match(tuple(found), "example", guessed=True)


def ranked(situation: Situation, remark: Remark, listener: str | None) -> Match:
    if situation.ranker is None or not remark.words:
        return Match()
    awaited, scene = situation.awaited(listener), situation.scene
    special = {NO_TOPIC, *situation.book.follow_ups.values(), *situation.book.built_in.values()}
    can_answer = remark.answer != HEDGE and not remarks.opens_with_denied_noun(
        situation.language, remark.words
    )

    slotted, text = situation.book.slotted, " ".join(each.typed for each in remark.sentences)
    phrased = slots.as_phrased(situation, text, listener) if slotted else {}

    def is_allowed(topic: str) -> bool:
        if topic in slotted:
            return topic in phrased
        if topic in special and not (topic != NO_TOPIC and situation.story.topics[topic].phrases):
            return can_answer and topic in awaited
        return True

    last = scene.just_said(listener) if listener else None
    further = situation.story.derived(_examples_by_rule).get(last or "", {})
    further = further | {id: (*further.get(id, ()), *texts) for id, texts in phrased.items()}
    return situation.ranker.rank(Query(remark, scene, listener, awaited, is_allowed, further))


def captured(situation: Situation, text: str, listener: str | None) -> Match | None:
    """A match by a phrasing that has fixed words as well as captures."""
    patterns = (pattern for pattern in situation.book.patterns if pattern.fixed_words)
    return first_to_fit(situation, patterns, text, listener)


def first_to_fit(
    situation: Situation, patterns: Iterable[Pattern], text: str, listener: str | None
) -> Match | None:
    # Of patterns that say as much as each other, those that the listener cares for come first.
    ordered = sorted(
        patterns,
        key=lambda p: (p.fixed_words, standing(situation, p.topic, None, listener)),
        reverse=True,
    )
    if not ordered:
        return None
    language = situation.language
    typed = list(language.tokens(text))
    respelt = [
        token._replace(word=word)
        for token in typed
        for word in language.words(language.chat.get(token.word, "")) or (token.word,)
    ]
    usual = rephrased(language, [token.word for token in respelt], text)
    if len(usual) == len(respelt):
        respelt = [token._replace(word=word) for token, word in zip(respelt, usual, strict=True)]

    def will_do(word: str, fixed: str) -> bool:
        is_same = situation.matcher.same_word(word, fixed)
        return is_same and sentences.same_person(language, (word,), (fixed,))

    for same, tokens in ((eq, typed), (will_do, respelt)):
        starts = _starts(language, text, tokens)
        for pattern in ordered:
            for start in starts if pattern.runs[0] else starts[:1]:
                pieces = pattern.pieces(text, tokens[start:], same)
                if pieces and (match := _filled(situation, pattern, pieces, listener)):
                    return match._replace(guessed=match.guessed or same is not eq)
    turned = _verb_first(language, text, ordered) if language.separable else None
    return first_to_fit(situation, turned[1], turned[0], listener) if turned else None


def _starts(language: Language, text: str, tokens: list[Token]) -> list[int]:
    """The fixed words may start any clause, or follow `well`, or `quiero` as a bare verb."""
    lists = (language.openers, *[language.intentions] * language.is_free_order)
    starts = [0]
    for at in range(1, len(tokens)):
        before = " ".join(token.word for token in tokens[starts[-1] : at])
        gap = text[tokens[at - 1].end : tokens[at].start]
        if any(before in each for each in lists) or gap.strip(" '\"-"):
            starts.append(at)
    return starts


def _verb_first(
    language: Language, text: str, patterns: list[Pattern]
) -> tuple[str, list[Pattern]] | None:
    """`ich möchte im Hof graben` as `graben im Hof`, with the patterns that open with that verb."""
    *rest, verb = text.rstrip(".!?").split() or [""]
    plain, stems = [language.bare(word) for word in rest], language.stems(language.words(verb))
    start = max(language.intentions.opening(plain), language.requests.opening(plain))
    opening = [each for each in patterns if stems and language.stems(each.runs[0][:1]) == stems]
    # A line that has been turned has the verb in front, and is not turned again.
    if not opening or not rest[start:] or language.stems(language.words(rest[0])) == stems:
        return None
    return " ".join((verb, *after_softeners(language, rest[start:]))), opening


def _filled(
    situation: Situation, pattern: Pattern, pieces: list[str], listener: str | None
) -> Match | None:
    """None if a piece is not what its capture or slot takes."""
    captures = pattern.values(pieces, situation.story, listener)
    if captures is None:
        return None
    found: SlotOptions = {}
    guessed = False
    for name, piece in zip(pattern.names, pieces, strict=True):
        if kind := pattern.slots.get(name):
            value = pattern.value(piece, NUMBER if kind == NUMBER else TEXT)
            if value is None:
                return None
            found[name] = (value,)
            if kind not in (NUMBER, TEXT):
                named = slots.named_by(situation, str(value), kind, listener)
                if not named.topics:
                    return None
                found[name], guessed = named.topics, guessed or named.guessed
    options = found if pattern.slots else None
    return Match((pattern.topic,), "capture", guessed, captures=captures, slots=options)
