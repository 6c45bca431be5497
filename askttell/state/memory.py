"""Writing lines into memory, and taking them out again."""

from askttell.state.records import NO_TOPIC, Awareness, Contact, LoggedLine, Streak, Tally
from askttell.state.state import State
from askttell.story.limits import LOGGED_LINES
from askttell.story.names import NARRATOR, PLAYER
from askttell.story.rules import GREETINGS, NARRATOR_VERBS, SPEECH_VERBS

_new = tuple.__new__
"""Makes a record twice as fast as calling its class. Every line makes four."""


class Utterance:
    """One line on its way through a turn."""

    automatic = False
    """It is the greeting that starts a visit, and was not typed."""
    number: int | None = None
    """None until it is logged. The records that it makes are stamped with this."""
    earlier_turn: int | None = None
    """Once logged: when its speaker last raised its topic with its listener."""
    earlier_topic: str | None = None
    """Once logged: the last topic between the two."""

    def __init__(self, speaker: str, listener: str, verb: str, topic: str | None) -> None:
        self.speaker = speaker
        self.listener = listener
        self.verb = verb
        self.topic = topic
        self.subject = NO_TOPIC if verb in GREETINGS else topic
        """What it is tallied under; None for words that match no topic."""


def knows(state: State, character: str, topic: str) -> bool:
    known = state.knows.get((character, topic))
    if known is None:
        listed = state.story.characters.get(character)
        return listed is not None and topic in listed.knows
    return known.aware


def log(state: State, line: Utterance, witnesses: tuple[str, ...]) -> None:
    speaker, listener, verb = line.speaker, line.listener, line.verb
    topic, subject, now = line.topic, line.subject, state.now
    line.number = number = now.lines + 1
    state.set_now("lines", number)
    entry = (number, now.turn, speaker, listener, verb, topic, witnesses)
    state.put(state.log, number % LOGGED_LINES, _new(LoggedLine, entry))

    pair = (speaker, listener)
    contact = state.contacts.get(pair)
    line.earlier_topic = contact and contact.topic
    state.put(state.contacts, pair, _new(Contact, (number, topic or line.earlier_topic)))
    if subject is None:
        state.drop(state.streaks, listener)
        return
    if not line.automatic:
        state.put(state.streaks, listener, _extended(state.streaks.get(listener), line, subject))
    key = (speaker, listener, verb, subject)
    visit, lines, in_visit = state.visits.get(listener, 0), 1, 1
    if tally := state.tallies.get(key):
        lines += tally.lines
        if tally.visit == visit:
            in_visit += tally.lines_in_visit
    state.put(state.tallies, key, _new(Tally, (lines, visit, in_visit, number)))
    if topic is None:
        return
    raised = (speaker, listener, topic)
    line.earlier_turn = state.raised.get(raised)
    state.put(state.raised, raised, now.turn)
    for id in witnesses:
        if (id, topic) not in state.overheard:
            state.put(state.overheard, (id, topic), Awareness(True, number))
    if verb == "tell":
        for id in (listener, *witnesses):
            if not knows(state, id, topic):
                state.put(state.knows, (id, topic), Awareness(True, number))


def _extended(streak: Streak | None, line: Utterance, subject: str) -> Streak:
    length = 1
    others: tuple[tuple[str, int], ...] = ()
    if streak and streak.topic == subject and streak.speaker == line.speaker:
        length, others = streak.length + 1, streak.verbs
        if others and others[-1][0] == line.verb:
            others = others[:-1]
        else:
            others = tuple(each for each in others if each[0] != line.verb)
    return _new(Streak, (line.speaker, subject, length, others + ((line.verb, length),)))


def learn(state: State, character: str, topic: str) -> None:
    """It shows at once, even where the present line has just taught the same."""
    known = state.knows.get((character, topic))
    if (known and known.since_line) or not knows(state, character, topic):
        state.put(state.knows, (character, topic), Awareness(True))


def forget(state: State, character: str, topic: str) -> None:
    if knows(state, character, topic):
        state.put(state.knows, (character, topic), Awareness(False))
    for speaker in (PLAYER, *state.story.characters):
        if (speaker, character, topic) in state.raised:
            for verb in NARRATOR_VERBS if character == NARRATOR else SPEECH_VERBS:
                state.drop(state.tallies, (speaker, character, verb, topic))
    streak = state.streaks.get(character)
    if streak and streak.topic == topic:
        state.drop(state.streaks, character)
