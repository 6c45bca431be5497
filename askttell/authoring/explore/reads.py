"""Which parts of the state an expression reads, and how finely."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from askttell.authoring.explore.moves import is_yes_or_no
from askttell.state.records import NO_TOPIC
from askttell.story.code import CHARACTER, NUMBER, TOPIC, Node, Value
from askttell.story.model import Story
from askttell.story.names import ANY, NARRATOR, PLAYER
from askttell.story.rules import EVENT, GREETINGS, NARRATOR_VERBS, SPEECH_VERBS, Rule

_VERBS = {"Asked": "ask", "Told": "tell", "Shown": "show", "Offered": "give"}
_COUNTS = {"TimesAsked": "ask", "TimesTold": "tell"}
_BY_ARGUMENT = {
    "Said": "said",
    "TimesSaid": "said",
    "TurnsSinceSaid": "said_turn",
    "JustSaid": "just_said",
    "Examined": "examined",
}
_BY_OWNER = {
    "LastTopic": "last_topic",
    "Visits": "visits",
    "TurnsInState": "state_turn",
    "Begun": "life",
    "Paused": "life",
}
_BY_CHARACTER = {"In": "state", "Doing": "life", "Idle": "life"}
_ON_TOPIC = {"Knows": "knows", "Overheard": "overheard", "TurnsSince": "raised"}
_STATELESS = ("Topic", "Speaker", "Typed", "Name", "min", "max", "abs")


class Scope(NamedTuple):
    """Who reads, and the (verb, topic) of each line that may be the present one."""

    owner: str
    lines: tuple[tuple[str, str], ...] = ()


class Read(NamedTuple):
    key: tuple[str, ...]
    cap: float = 1
    """Counts above this are all alike to the reader."""
    against: Value | None = None
    scope: Scope | None = None


def scope_of(rule: Rule, insisting: bool = False) -> Scope:
    lines: list[tuple[str, str]] = []
    for trigger, subject in [(EVENT, "line")] if insisting else rule.triggers:
        if trigger != EVENT:
            verbs = {"about": ("ask", "tell"), "answer": SPEECH_VERBS}.get(trigger, (trigger,))
            if subject == ANY or is_yes_or_no(subject):
                verbs += ("answer",)
            lines += [(verb, subject) for verb in verbs]
        elif subject == "line":
            verbs = NARRATOR_VERBS if rule.owner == NARRATOR else SPEECH_VERBS
            lines += [(verb, ANY) for verb in verbs] + [(verb, NO_TOPIC) for verb in GREETINGS]
        elif subject in GREETINGS:
            lines.append((subject, NO_TOPIC))
    return Scope(rule.owner, tuple(lines))


def reads(story: Story, node: Node, scope: Scope, against: Node | None = None) -> Iterator[Read]:
    """`against` is the literal that the node is compared with, if it is."""
    value = against.value if against else None
    cap = math.inf
    if against and against.type == NUMBER:
        cap = math.floor(abs(float(value or 0))) + 1
    if node.kind == "named":
        yield from reads(story, node.args[0], scope, against)
        return
    if node.kind == "fact" and (fact := story.facts[node.name]).kind == "grade":
        reasoner = fact.owner or NARRATOR
        yield Read(("grade", reasoner), scope=scope._replace(owner=reasoner))
    elif node.kind == "fact":
        yield Read(("fact", node.name), cap, value)
    elif node.kind == "host":
        yield Read(("host", node.name))
    elif node.kind == "call":
        yield from _call(story, node, scope, cap if node.type == NUMBER else 1)
        if node.type == TOPIC:
            yield Read(("topic", str(value) if against else ANY))
    literals = [arg for arg in node.args if arg.kind == "literal"]
    for arg in node.args:
        yield from reads(
            story, arg, scope, literals[0] if node.kind == "compare" and literals else None
        )


def _call(story: Story, node: Node, scope: Scope, cap: float) -> Iterator[Read]:
    name, owner = node.name, node.reader or scope.owner
    args = [_possible(story, arg) for arg in node.args]
    keys: list[tuple[str, ...]]
    if name in _BY_ARGUMENT:
        keys = [(_BY_ARGUMENT[name], id) for id in args[0]]
    elif name in _BY_OWNER:
        keys = [(_BY_OWNER[name], owner)]
    elif name in _BY_CHARACTER:
        keys = [(_BY_CHARACTER[name], id) for id in args[-1] if id in story.characters]
    elif name in _ON_TOPIC:
        keys = [(_ON_TOPIC[name], id, topic) for topic in args[0] for id in args[1]]
    elif args and (verb := _VERBS.get(name) or _COUNTS.get(name)):
        keys = [("lines", id, verb, topic) for topic in args[0] for id in args[1]]
    elif name in _COUNTS or name == "TimesThisVisit":
        kind = "lines" if name in _COUNTS else "visit_lines"
        keys = [(kind, owner, "tell" if name == "TimesTold" else v, t) for v, t in scope.lines]
    elif name == "TimesInARow":
        keys = [("streak", owner, topic) for _, topic in scope.lines]
    elif name in ("Has", "At", "Here", "Distance"):
        ids = [owner] if len(args) == 1 else []
        keys = [("position", id) for id in ids + [id for ids in args for id in ids]]
    elif name == "Where":
        keys = [("position", id) for id in args[0]]
    elif name in ("Turn", "Talking"):
        keys = [(name.lower(),)]
    elif name in _STATELESS:
        keys = []
    else:  # Chance; and a condition that is not known here must never be proved to fail.
        keys, cap = [("luck",), ("turn",)], math.inf
    return (Read(key, cap) for key in keys)


def _possible(story: Story, arg: Node) -> list[str]:
    if arg.kind == "literal":
        return [str(arg.value)]
    return [PLAYER, *story.characters] if arg.type == CHARACTER else list(story.topics)
