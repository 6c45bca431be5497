"""Writing lines into memory, and taking them out again."""

from collections.abc import Iterable, Sequence

from askttell.state.state import NO_TOPIC, State
from askttell.story.limits import LOGGED_LINES
from askttell.story.names import NARRATOR, PLAYER
from askttell.story.rules import GREETINGS, NARRATOR_VERBS, SPEECH_VERBS


class Utterance:
    """One line on its way through a turn.

    Once logged, it knows what it changed, so that conditions can read the time before it.
    """

    def __init__(self, speaker: str, listener: str, verb: str, topic: str | None) -> None:
        self.speaker, self.listener, self.verb, self.topic = speaker, listener, verb, topic
        self.automatic = self.logged = False
        self.counted = False
        """It is in the tallies: logged, and not since forgotten."""
        self.taught: Sequence[str] = ()
        self.first_overheard_by: Sequence[str] = ()
        self.earlier_turn: int | None = None
        self.earlier_topic: str | None = None
        self.subject = NO_TOPIC if verb in GREETINGS else topic
        """What it is tallied under; None for words that match no topic."""


def knows(state: State, character: str, topic: str) -> bool:
    known = state.knows.get((character, topic))
    if known is None:
        listed = state.story.characters.get(character)
        return listed is not None and topic in listed.knows
    return known


def log(state: State, line: Utterance, witnesses: tuple[str, ...]) -> None:
    now = state.now
    speaker, listener, verb, topic = line.speaker, line.listener, line.verb, line.topic
    number, turn = now["lines"] + 1, now["turn"]
    state.put(now, "lines", number)
    entry = (number, turn, speaker, listener, verb, topic, witnesses)
    state.put(state.log, number % LOGGED_LINES, entry)
    line.logged = True

    pair = (speaker, listener)
    line.earlier_topic = state.contacts.get(pair, (0, None))[1]
    state.put(state.contacts, pair, (number, topic or line.earlier_topic))
    if line.subject is None:
        state.drop(state.streaks, listener)
        return
    if not line.automatic:
        _extend_streak(state, line, line.subject)
    key = (speaker, listener, verb, line.subject)
    visit = state.visits.get(listener, 0)
    lines, last_visit, in_visit = state.tallies.get(key, (0, 0, 0))
    state.put(state.tallies, key, (lines + 1, visit, in_visit + 1 if last_visit == visit else 1))
    line.counted = True
    if topic is None:
        return
    raised = (speaker, listener, topic)
    line.earlier_turn = state.raised.get(raised)
    state.put(state.raised, raised, turn)
    if witnesses:
        line.first_overheard_by = [id for id in witnesses if (id, topic) not in state.overheard]
        for id in line.first_overheard_by:
            state.put(state.overheard, (id, topic), True)
    if verb == "tell":
        line.taught = [id for id in (listener, *witnesses) if not knows(state, id, topic)]
        for id in line.taught:
            state.put(state.knows, (id, topic), True)


def _extend_streak(state: State, line: Utterance, subject: str) -> None:
    length = 1
    others: tuple[tuple[str, int], ...] = ()
    streak = state.streaks.get(line.listener)
    if streak and streak[1] == subject and streak[0] == line.speaker:
        length, others = streak[2] + 1, streak[3]
        if others and others[-1][0] == line.verb:
            others = others[:-1]
        else:
            others = tuple(each for each in others if each[0] != line.verb)
    verbs = others + ((line.verb, length),)
    state.put(state.streaks, line.listener, (line.speaker, subject, length, verbs))


def learn(state: State, character: str, topic: str, unfinished: Iterable[Utterance]) -> None:
    if not knows(state, character, topic):
        state.put(state.knows, (character, topic), True)
    for line in unfinished:
        if line.topic == topic and character in line.taught:
            line.taught = [id for id in line.taught if id != character]
            state.worked_out.clear()


def forget(state: State, character: str, topic: str, unfinished: Iterable[Utterance]) -> None:
    if knows(state, character, topic):
        state.put(state.knows, (character, topic), False)
    for speaker in (PLAYER, *state.story.characters):
        if (speaker, character, topic) in state.raised:
            for verb in NARRATOR_VERBS if character == NARRATOR else SPEECH_VERBS:
                state.drop(state.tallies, (speaker, character, verb, topic))
    streak = state.streaks.get(character)
    if streak and streak[1] == topic:
        state.drop(state.streaks, character)
    for line in unfinished:
        if line.listener == character and line.topic == topic:
            line.counted = False
