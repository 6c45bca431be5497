"""Finds what fills a topic's slots: `where is {who:character}`, `how about {bid:number}`."""

from collections.abc import Iterator
from typing import NamedTuple

from askttell.story.model import Story
from askttell.story.names import PLAYER
from askttell.story.values import NUMBER, TEXT, Value
from askttell.understanding.match.captures import Pattern
from askttell.understanding.match.match import Match, SlotOptions
from askttell.understanding.match.phrasebook import STANDARD, Topics
from askttell.understanding.parse import pronouns
from askttell.understanding.rank.context import ContextReader
from askttell.understanding.reading import Reading
from askttell.understanding.situation import Situation
from askttell.understanding.text import numbers
from askttell.understanding.text.words import Words

_LAST_REPLY = 0.61
"""The salience above which something was named in the very last reply."""


class Mention(NamedTuple):
    """Words in a line that could fill a slot."""

    at: int
    typed: str
    before: str
    """The word that comes before."""
    options: tuple[Value, ...]
    is_weak: bool = False
    """For `me` and `you`, which are mostly just part of the sentence."""


class Filling(NamedTuple):
    slots: dict[str, Value]
    ask: Topics | None = None
    """What the player must choose among, for the first slot that nothing settles."""


def _kinds(story: Story) -> dict[str, frozenset[str]]:
    kinds = {kind for topic in story.topics.values() for kind in topic.slots.values()}
    return {
        kind: frozenset(story.members(kind)) | ({PLAYER} if kind == "character" else set())
        for kind in kinds - {NUMBER, TEXT}
    }


def members(situation: Situation, kind: str) -> frozenset[str]:
    """Empty for a number or a text."""
    return situation.story.derived(_kinds).get(kind, frozenset())


def named_by(situation: Situation, text: str, kind: str, listener: str | None) -> Match:
    """The members of a kind that some words name: by an alias, a typo or a pronoun."""
    among, key = members(situation, kind), situation.language.normalise(text)
    if key in situation.language.standing_for and key not in situation.book.written:
        found = _by_pronoun(situation, key, among, listener)
        return Match(found, "pronoun", guessed=key in situation.language.pronouns)
    if among.isdisjoint(situation.book.written.get(key) or among):
        return Match()  # `Enoch` is not `Enoch's son`, if he is a topic himself.
    if people := tuple(id for id in situation.cast.named(key) if id in among):
        return Match(people, "exact")
    return situation.matcher.name(text, among.__contains__)


def _by_pronoun(
    situation: Situation, word: str, among: frozenset[str], listener: str | None
) -> Topics:
    language, characters = situation.language, situation.story.characters
    part = language.standing_for[word]
    if part == "thing":
        return _lately(situation, frozenset(among - {*characters, PLAYER}), listener)
    if part == "third":
        if thing := pronouns.thing(situation, word, among.__contains__):
            return (thing,)
        person = pronouns.person(situation, word, listener)
        if person in among and situation.cast.fits(person or "", word):
            return (person or "",)
        is_plural = language.referring.get(word) == "they"
        return _lately(situation, among, listener) if is_plural else ()
    meant = situation.scene.speaker if part == "speaker" else listener
    return (meant,) if meant and meant in among else ()


def _lately(situation: Situation, among: frozenset[str], listener: str | None) -> Topics:
    """The one most lately talked of; or several, if the last reply named several."""
    scene = situation.scene
    context = situation.story.derived(ContextReader).read(scene.recent)
    latest = next((id for id in scene.lately() if id in among), None)
    named = [id for id, each in context.named.items() if each > _LAST_REPLY and id in among]
    named = [id for id in named if id != listener]
    if latest and (not named or latest in named or context.salience(latest) == 1):
        return (latest,)
    return tuple(named)


class Mentions:
    """All that could fill a slot in one line."""

    def __init__(self, situation: Situation, text: str, listener: str | None) -> None:
        self._situation, self._text, self._listener = situation, text, listener
        language, lexicon = situation.language, situation.matcher.lexicon
        self._tokens = list(language.tokens(text))
        typed = tuple(language.chat.get(each.word, each.word) for each in self._tokens)
        self.words: Words = lexicon.repaired(typed)[0]
        self._names: dict[tuple[int, int], list[str]] = {}
        for at, each in lexicon.mentions(language.stems(self.words)):
            if each.is_name and each.content and each.source != STANDARD:
                self._names.setdefault((at, at + len(each.words)), []).append(each.topic)
        self._of_kind: dict[str, list[Mention]] = {}

    def of(self, kind: str) -> list[Mention]:
        if kind not in self._of_kind:
            found = self._numbers() if kind == NUMBER else self._members(kind)
            self._of_kind[kind] = sorted(found, key=lambda each: each.at)
        return self._of_kind[kind]

    def strays(self, used: list[Mention], pattern: Pattern) -> bool:
        """Whether the line names some other person, thing or place, and so may be about that."""
        story, taken = self._situation.story, {each.at for each in used}
        beings = (story.characters, story.things, story.places)
        return any(
            at not in taken
            and not pattern.stems.issuperset(self._situation.language.stems(self.words[at:end]))
            and any(id in each and id != self._listener for id in ids for each in beings)
            for (at, end), ids in self._names.items()
        )

    def fills_otherwise(self, used: list[Mention], patterns: list[Pattern]) -> bool:
        """Whether some other word stands where a slot would: `how much is breakfast`."""
        language, taken = self._situation.language, {each.at for each in used}
        before = {each.word_before(name) for each in patterns for name in each.slots}
        known = frozenset().union(*(each.stems for each in patterns))
        return any(
            self.words[at - 1] in before and at not in taken and language.stem(word) not in known
            for at, word in enumerate(self.words)
            if at and (not language.is_small(word) or word in self._situation.book.written)
        )

    def _mention(self, at: int, end: int, options: tuple[Value, ...]) -> Mention:
        before = self.words[at - 1] if at else ""
        return Mention(at, " ".join(self.words[at:end]), before, options)

    def _numbers(self) -> Iterator[Mention]:
        for value, start, end in numbers.numbers_in(self._situation.language, self._text):
            places = [at for at, each in enumerate(self._tokens) if start <= each.start < end]
            if not places:
                # `un`, in `un dólar`, is an article too, so it has no place but the next word's.
                at = sum(each.start < start for each in self._tokens)
                yield self._mention(at, at, (value,))
            elif self._text[start:end].lower() not in self._situation.language.choosing:
                yield self._mention(places[0], places[-1] + 1, (value,))

    def _members(self, kind: str) -> Iterator[Mention]:
        situation, among = self._situation, members(self._situation, kind)
        language, covered = situation.language, set[int]()
        for (at, end), ids in self._names.items() if among else ():
            covered.update(range(at, end))
            if options := tuple(id for id in dict.fromkeys(ids) if id in among):
                yield self._mention(at, end, options)
        for at, word in enumerate(self.words if among else ()):
            part = language.standing_for.get(word)
            is_last = at == len(self.words) - 1
            if at in covered or (not part and language.is_small(word)):
                continue
            # `this` and `that` stand for something only with no noun after them.
            has_noun = not is_last and not language.is_small(self.words[at + 1])
            if word in language.demonstratives and has_noun:
                continue
            is_known = part or word in situation.matcher.lexicon.words
            if is_known and (options := named_by(situation, word, kind, self._listener).topics):
                is_weak = part in ("speaker", "listener")
                yield self._mention(at, at + 1, options)._replace(is_weak=is_weak)


def _assigned(pattern: Pattern, line: Mentions) -> dict[str, Mention] | None:
    """What the line has for each of a phrasing's slots; None if it lacks a number or a text."""
    found: dict[str, Mention] = {}
    for kind in dict.fromkeys(pattern.slots.values()):
        names = [name for name, each in pattern.slots.items() if each == kind]
        taken = {each.at for each in found.values()}
        free = [each for each in line.of(kind) if each.at not in taken]
        strong = [each for each in free if not each.is_weak]
        if len(strong) < len(names):
            last = len(line.words) - 1
            weak = (each for each in free if each.is_weak and (strong or each.at == last))
            strong += [each for each in weak if pattern.stems.isdisjoint(each.typed.split())]
        free = sorted(strong, key=lambda each: each.at)
        # In `what is thought of Ruby by Doc`, the word before a name says more than its place.
        for name in names if names[1:] or free[1:] else ():
            following = [each for each in free if each.before == pattern.word_before(name)]
            if len(following) == 1:
                found[name] = following[0]
                free.remove(following[0])
        left = [name for name in names if name not in found]
        if len(left) == 1 and free[1:]:
            options = tuple(dict.fromkeys(option for each in free for option in each.options))
            if kind == NUMBER and options[1:]:
                return None
            free = [free[0]._replace(options=options)]
        found.update(zip(left, free, strict=False))
        if kind in (NUMBER, TEXT) and any(name not in found for name in names):
            return None
    return found


def _fitting(
    situation: Situation, topic: str, line: Mentions
) -> Iterator[tuple[Pattern, dict[str, Mention]]]:
    """The topic's phrasings that the line could be a way of saying, with what fills them."""
    content = situation.language.content(line.words)
    patterns = situation.book.slotted[topic]
    for pattern in patterns:
        found = _assigned(pattern, line)
        if found is None or pattern.facts:
            continue
        used = list(found.values())
        named = [each for each in used if not each.is_weak and isinstance(each.options[0], str)]
        wanted = [k for k in situation.story.topics[topic].slots.values() if members(situation, k)]
        is_elsewhere = line.strays(used, pattern) or line.fills_otherwise(used, patterns)
        if len(named) < len(wanted) and is_elsewhere:
            continue
        # A line may stop short of a slot, if it adds nothing of its own.
        if len(found) == len(pattern.slots) or content <= pattern.stems.union(
            *(situation.language.stems(each.typed.split()) for each in used)
        ):
            yield pattern, found


def as_phrased(situation: Situation, text: str, listener: str | None) -> dict[str, tuple[str, ...]]:
    """For each topic with slots that the line could fill, its phrasings with the line's values.

    The ranker weighs those as it would any phrasing.
    """
    line = Mentions(situation, text, listener)
    phrased = {}
    for topic in situation.book.slotted:
        if fitting := list(_fitting(situation, topic, line)):
            phrased[topic] = tuple(text for each in fitting for text in _wordings(*each))
    return phrased


def _wordings(pattern: Pattern, found: dict[str, Mention]) -> Iterator[str]:
    typed = {name: found[name].typed if name in found else "" for name in pattern.names}
    if found:
        yield pattern.filled(typed)
    # Two values say enough without the words that lead up to them: `five for the lamp`.
    if len(found) > 1:
        yield pattern.filled(typed, from_first=True)


def _loosely(
    situation: Situation, topic: str, text: str, listener: str | None
) -> SlotOptions | None:
    line = Mentions(situation, text, listener)
    stems = frozenset(situation.language.stems(line.words))
    best = max(
        _fitting(situation, topic, line),
        key=lambda each: (len(each[1]), len(each[0].stems & stems) / (1 + len(each[0].stems))),
        default=None,
    )
    return None if best is None else {name: each.options for name, each in best[1].items()}


def fill(
    situation: Situation, topic: str, text: str, listener: str | None, match: Match
) -> Filling | None:
    """Settles every slot of a topic. None if the line lacks what context cannot supply."""
    kinds, scene = situation.story.topics[topic].slots, situation.scene
    given = match.slots
    if given is None or len(given) < len(kinds):
        # `how about {bid}` fits `how about 7 for the lamp`, but must not lose the lamp.
        loose = _loosely(situation, topic, text, listener)
        given = loose if given is None else (loose or {}) | given
    if given is None and (match.picked or match.verbatim or situation.settled):
        given = {} if all(members(situation, kind) for kind in kinds.values()) else None
    if given is None:
        return None
    slots: dict[str, Value] = {}
    picks = list(situation.picks)
    used = {options[0] for options in given.values() if not options[1:]}
    for name, kind in kinds.items():
        among = frozenset(id for id in members(situation, kind) if id not in used)
        options = given.get(name) or _lately(situation, among, listener)
        if not options:
            options = tuple(id for id in situation.story.members(kind) if id in among)
        if options[1:] or name not in given:
            options = tuple(id for id in options if scene.may_suggest(str(id), listener))
        if len(options) != 1:
            if not picks:
                return Filling(slots, tuple(map(str, options)))
            options = (picks.pop(0),)
            if options[0] not in members(situation, kind):
                return None
        slots[name] = options[0]
        used.add(options[0])
    return Filling(slots)


def corrected(situation: Situation, last: Reading) -> dict[str, Value] | None:
    """A line's slots with another value in the last that can take it: `no, I meant Ruby`."""
    kinds = situation.story.topics[last.topic].slots if last.topic and last.slots else {}
    text = situation.line.rstrip(".!?")
    for name, kind in reversed(list(kinds.items())):
        values: tuple[Value | None, ...] = named_by(situation, text, kind, last.listener).topics
        if kind == NUMBER:
            values = (numbers.number(situation.language, text),)
        if len(values) == 1 and values[0] is not None:
            return last.slots | {name: values[0]}
    return None
