"""The table of built-in conditions. `world/conditions.py` adds its own."""

from askttell.dialogue import recall
from askttell.dialogue.context import Scope
from askttell.expressions.library import Builtin, Param, Shorthand, nothing
from askttell.expressions.numbers import rounded
from askttell.state.chance import draw
from askttell.story import aspects
from askttell.story.aspects import (
    BELOW,
    EQUALS,
    HAPPENED,
    PRESENT,
    Access,
    touches,
    value_of,
)
from askttell.story.values import CHARACTER, HOLDER, NUMBER, RULE, TEXT, THING, TOPIC, TRUTH

OWNER = Param(CHARACTER, "self")
_TOPIC_AND_OWNER = (Param(TOPIC), OWNER)
_RULE = (Param(RULE),)


def _times(name: str, verb: str, help: str) -> Builtin:
    def count(scope: Scope, topic: str, character: str) -> int:
        return recall.lines_on(scope, verb, topic, character)

    def reads(owner: str, topic: str = PRESENT, character: str | None = None) -> list[Access]:
        any_verb = verb == "ask" and character is None
        return [value_of(aspects.LINES, character or owner, PRESENT if any_verb else verb, topic)]

    bare = recall.times_asked if verb == "ask" else recall.times_told
    return Builtin(
        name,
        NUMBER,
        _TOPIC_AND_OWNER,
        help,
        count,
        reads,
        bare,
        counts=True,
        with_slots=f"(times {verb})",
    )


def _ever(name: str, verb: str, help: str) -> Builtin:
    def happened(scope: Scope, topic: str, character: str) -> bool:
        return recall.happened(scope, verb, topic, character)

    def reads(owner: str, topic: str, character: str) -> list[Access]:
        return [Access(aspects.LINES, (character, verb, topic), HAPPENED)]

    return Builtin(
        name, TRUTH, _TOPIC_AND_OWNER, help, happened, reads, with_slots=f"(ever {verb})"
    )


def _turns_since_said(scope: Scope, rule: str) -> float:
    said = scope.state.said.get(rule)
    return recall.turns_after(scope, said and said.last_turn)


def _just_said(scope: Scope, rule: str) -> bool:
    known = scope.state.story.rules.get(rule)
    return known is not None and scope.state.just_said.get(known.owner) == rule


def _chance(scope: Scope, salt: str, share: float) -> bool:
    site = scope.site or (scope.candidate.rule.id if scope.candidate else scope.owner)
    return draw(scope.state.seed, f"{site}#{salt}", scope.state.now.turn) < share


_TIMES_ASKED = _times(
    "TimesAsked",
    "ask",
    "How often this has been asked: 1 the first time, 2 the second. In an `about` rule, telling "
    "counts too.",
)
_TIMES_TOLD = _times("TimesTold", "tell", "How often this has been told.")

CONDITIONS: tuple[Builtin | Shorthand, ...] = (
    _TIMES_ASKED,
    Shorthand("AskedBefore", _TIMES_ASKED, 2),
    Shorthand("AskedRepeatedly", _TIMES_ASKED, 3),
    _TIMES_TOLD,
    Shorthand("ToldBefore", _TIMES_TOLD, 2),
    Shorthand("ToldRepeatedly", _TIMES_TOLD, 3),
    Builtin(
        "TimesInARow",
        NUMBER,
        (),
        "How often running this has been said, with no other line to this character between.",
        recall.times_in_a_row,
        reads=lambda owner: [value_of(aspects.STREAK, owner, PRESENT)],
        counts=True,
        personal=True,
    ),
    Builtin(
        "TimesThisVisit",
        NUMBER,
        (),
        "How often this has been asked in this visit.",
        recall.times_this_visit,
        reads=lambda owner: [value_of(aspects.VISIT_LINES, owner, PRESENT, PRESENT)],
        counts=True,
        personal=True,
    ),
    _ever("Asked", "ask", "The topic was asked about before this line."),
    _ever("Told", "tell", "The topic was told of before this line."),
    _ever("Shown", "show", "It was shown before this line."),
    _ever("Offered", "give", "It was offered before this line, whether or not it was kept."),
    Builtin(
        "Said",
        TRUTH,
        _RULE,
        "The rule has fired.",
        lambda scope, rule: rule in scope.state.said,
        reads=lambda owner, rule: [Access(aspects.SAID, (rule,), HAPPENED)],
    ),
    Builtin(
        "TimesSaid",
        NUMBER,
        _RULE,
        "How often the rule has fired.",
        lambda scope, rule: scope.state.times_said(rule),
        reads=lambda owner, rule: [value_of(aspects.SAID, rule)],
        counts=True,
    ),
    Builtin(
        "TurnsSinceSaid",
        NUMBER,
        _RULE,
        "Turns since the rule last fired; more than any number if it never has.",
        _turns_since_said,
        reads=lambda owner, rule: [value_of(aspects.SINCE_SAID, rule)],
        counts=True,
    ),
    Builtin(
        "JustSaid",
        TRUTH,
        _RULE,
        "The rule was its owner's last reply. `also` and `on: turn` rules do not count.",
        _just_said,
        reads=lambda owner, rule: [value_of(aspects.JUST_SAID, rule)],
    ),
    Builtin(
        "TurnsSince",
        NUMBER,
        _TOPIC_AND_OWNER,
        "Turns since the last line on the topic; more than any number if there was none.",
        recall.turns_since,
        reads=lambda owner, topic, who: [value_of(aspects.SINCE_RAISED, who, topic)],
        counts=True,
    ),
    Builtin(
        "Overheard",
        TRUTH,
        _TOPIC_AND_OWNER,
        "The character was there when the topic was raised with someone else.",
        recall.overheard,
        reads=lambda owner, topic, who: [value_of(aspects.OVERHEARD, who, topic)],
    ),
    Builtin(
        "Knows",
        TRUTH,
        _TOPIC_AND_OWNER,
        "The topic is under `knows`, was told or revealed in their hearing, or was learnt.",
        recall.knows,
        reads=lambda owner, topic, who: [value_of(aspects.KNOWS, who, topic)],
    ),
    Builtin(
        "Topic",
        TOPIC,
        (),
        "The topic of the line being answered.",
        lambda scope: scope.line and scope.line.topic,
        reads=lambda owner: [value_of(aspects.TOPIC)],
    ),
    Builtin(
        "LastTopic",
        TOPIC,
        (),
        "The topic raised before this line.",
        recall.last_topic,
        reads=lambda owner: [value_of(aspects.LAST_TOPIC, owner)],
        personal=True,
    ),
    Builtin(
        "Speaker",
        CHARACTER,
        (),
        "Who said the present line.",
        lambda scope: scope.speaker,
        reads=lambda owner: [value_of(aspects.SPEAKER)],
    ),
    Builtin(
        "Typed",
        TRUTH,
        (),
        "Someone really said the line: it is not the greeting that starts a visit, a turn or an "
        "event.",
        lambda scope: scope.line is not None and not scope.line.automatic,
        reads=nothing,
    ),
    Builtin(
        "Name",
        TEXT,
        (),
        "The owner's name.",
        lambda scope: scope.context.name_of(scope.owner),
        reads=nothing,
        personal=True,
    ),
    Builtin(
        "Turn",
        NUMBER,
        (),
        "This turn's number, from 1.",
        lambda scope: scope.state.now.turn,
        reads=lambda owner: [value_of(aspects.TURN)],
        counts=True,
    ),
    Builtin(
        "Visits",
        NUMBER,
        (),
        "Visits that the player has paid this character, the present one included.",
        lambda scope: scope.state.visits.get(scope.owner, 0),
        reads=lambda owner: [value_of(aspects.VISITS, owner)],
        counts=True,
        personal=True,
    ),
    Builtin(
        "Talking",
        TRUTH,
        (OWNER,),
        "The player is in the middle of a visit to the character.",
        lambda scope, character: character is not None and scope.state.now.talking_to == character,
        reads=lambda owner, who: [Access(aspects.TALKING, (), EQUALS, who)],
    ),
    Builtin(
        "Has",
        TRUTH,
        (Param(THING), Param(HOLDER, "player")),
        "The player, or whoever is named, holds the thing.",
        lambda scope, thing, holder: (
            thing in scope.state.story.things
            and holder is not None
            and scope.state.positions[thing] == holder
        ),
        reads=lambda owner, thing, holder: [Access(aspects.POSITION, (thing,), EQUALS, holder)],
    ),
    Builtin(
        "Chance",
        TRUTH,
        (Param(NUMBER),),
        "Holds on that share of turns, from 0 to 1.",
        _chance,
        reads=lambda owner, share: [Access(aspects.LUCK, (), BELOW, share), touches(aspects.TURN)],
        salted=True,
    ),
    Builtin(
        "min",
        NUMBER,
        (Param(NUMBER),),
        "The least; a graded and.",
        lambda scope, *numbers: min(numbers),
        reads=nothing,
        picks="least",
        repeats=True,
    ),
    Builtin(
        "max",
        NUMBER,
        (Param(NUMBER),),
        "The greatest; a graded or.",
        lambda scope, *numbers: max(numbers),
        reads=nothing,
        picks="greatest",
        repeats=True,
    ),
    Builtin(
        "abs",
        NUMBER,
        (Param(NUMBER),),
        "Without its sign.",
        lambda scope, number: abs(number),
        reads=nothing,
    ),
    Builtin(
        "round",
        NUMBER,
        (Param(NUMBER), Param(NUMBER, "0")),
        "To the nearest whole number, or to that many decimal places. A half goes away from zero.",
        lambda scope, number, places: rounded(number, places),
        reads=nothing,
    ),
)
