"""The vocabulary in which built-ins say what they read and write.

An aspect is one kind of thing that is so in a game, and a subject says which one: `KNOWS` with
`("bob", "theft")`. `check`, `explore` and `map` reason about aspects, and never about built-ins.
"""

from typing import Any, NamedTuple

# Each aspect, with what its subject holds.
FACT = "fact"  # key
POSITION = "position"  # character or thing
SAID = "said"  # rule: how often it has fired
SINCE_SAID = "since said"  # rule: turns since it fired
JUST_SAID = "just said"  # rule: whether it was its owner's last reply
LINES = "lines"  # listener, verb, topic: how many the present speaker has said
VISIT_LINES = "visit lines"  # listener, verb, topic: those in this visit
STREAK = "streak"  # listener, topic: lines on it in a row
SINCE_RAISED = "since raised"  # listener, topic: turns since the last line on it
LAST_TOPIC = "last topic"  # listener
KNOWS = "knows"  # character, topic
OVERHEARD = "overheard"  # character, topic
EXAMINED = "examined"  # topic
VISITS = "visits"  # character
TALKING = "talking"  # (none): whom the player is visiting
QUESTION = "question"  # character: the rule whose question is open
STATE = "state"  # character
STATE_AGE = "state age"  # character: turns in its state
ACTIVITY = "activity"  # character
TURN = "turn"  # (none)
LUCK = "luck"  # (none): a draw from 0 up to 1
HOST = "host"  # name of a host function
TOPIC = "topic"  # (none): that of the present line
SPEAKER = "speaker"  # (none): that of the present line
SLOT = "slot"  # name: what fills it in the present line, or in the one that led to the question
SLOT_LINES = "slot lines"  # listener, verb, topic: `LINES`, for each way of filling its slots
CLOCK = "clock"  # (none): the time of day
DAY = "day"  # (none): its number, which follows from all that moves the clock
TESTIMONY = "testimony"  # hearer, topic: who told them, and with whom it began
BELIEF = "belief"  # character, version: whether they believe it
LAST_TOLD = "last told"  # character: the topic that they last told in the player's hearing
LISTENER = "listener"  # (none): that of the present line
# These are only written.
EXPIRY = "expiry"  # key: the fact will go back to its earlier value
SPEECH = "speech"  # listener, verb, topic: the owner says a line
EVENT = "event"  # name
ENDING = "ending"  # name, or "" for a bare `end`
STEPS = "steps"  # (none): whether characters take their steps this turn
CALL = "call"  # name: the host is told

ALL = frozenset(
    (FACT, POSITION, SAID, SINCE_SAID, JUST_SAID, LINES, VISIT_LINES, STREAK, SINCE_RAISED)
    + (LAST_TOPIC, KNOWS, OVERHEARD, EXAMINED, VISITS, TALKING, QUESTION, STATE, STATE_AGE)
    + (ACTIVITY, TURN, LUCK, HOST, TOPIC, SPEAKER, SPEECH, EVENT, ENDING, STEPS, CALL)
    + (SLOT, SLOT_LINES, CLOCK, DAY, EXPIRY, TESTIMONY, BELIEF, LAST_TOLD, LISTENER)
)
"""The tools take any other aspect to mean `ANYTHING`."""
ANYTHING = "anything"
"""What is read or written by whatever does not say."""
PRESENT = "(present)"
"""In a subject: the verb or topic of the line being answered."""

# How a condition's value follows from the aspect.
DEPENDS = "depends"  # In some way. This is always safe to say.
VALUE = "value"  # It is the aspect's value.
HAPPENED = "happened"  # The count was above 0 before the present line.
EQUALS = "equals"  # The aspect is `value`.
WITHIN = "within"  # The position or state is `value`, or lies inside it.
BELOW = "below"  # The aspect is less than `value`.
AMONG = "among"  # The aspect is one of `value`.
# How an effect changes it.
SETS = "sets"  # To `value`.
GIVES = "gives"  # A thing goes to the character `value`.
TOWARD = "toward"  # One step toward `value`.
BESIDE = "beside"  # To the place where `value` is. As a read: it is there.
FIRES = "fires"  # The rule fires, whatever its triggers, if its `when` holds and it is not spent.
ALOUD = "aloud"  # To true, for all who are present.


class Access(NamedTuple):
    """One read or write of an aspect."""

    aspect: str
    subject: tuple[str, ...] = ()
    how: str = DEPENDS
    value: Any = None


def touches(aspect: str, *subject: str) -> Access:
    """A read or write that says no more than which aspect it concerns."""
    return Access(aspect, subject)


def value_of(aspect: str, *subject: str) -> Access:
    return Access(aspect, subject, VALUE)


def filled(subject: tuple[str, ...], verb: str, topic: str) -> tuple[str, ...]:
    """The subject for one line. A last `PRESENT` is the line's topic, and any other its verb."""
    *first, last = subject
    return (
        *[verb if each == PRESENT else each for each in first],
        topic if last == PRESENT else last,
    )
