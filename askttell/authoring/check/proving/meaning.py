"""What a condition claims, as a formula over variables.

Two tests share a variable only where they are sure to read the same value at one moment. Whatever
is not understood here is a variable that may be anything, so a new built-in is safe by default.
"""

from collections.abc import Callable, Sequence
from itertools import count
from math import inf

from askttell.authoring.check.proving.formulas import (
    Formula,
    Test,
    Variable,
    joined,
    settled,
    test,
)
from askttell.authoring.check.proving.situations import TURN, Situation
from askttell.authoring.check.proving.values import (
    YES,
    Numbering,
    Values,
    at_least,
    common,
    compared,
    only,
)
from askttell.expressions.bounds import MIRRORED
from askttell.story.code import NUMBER, TEXT, TRUTH, Node, Value
from askttell.story.model import Story
from askttell.story.names import NARRATOR, PLAYER
from askttell.story.problems import Fault
from askttell.story.rules import EVENT, GREETINGS

SPEAKER: Variable = ("speaker",)
TOPIC: Variable = ("topic",)

_COUNTS = {"TimesAsked": "ask", "TimesTold": "tell"}
_EVER = {"Asked": "ask", "Told": "tell", "Shown": "show", "Offered": "give"}
_PARTS_OF_A_COUNT = ("TimesInARow", "TimesThisVisit")
_WHOLE = ("Turn", "Visits", "TurnsSince", "TurnsInState", "Distance", *_COUNTS, *_PARTS_OF_A_COUNT)
_FIXED_KINDS = ("literal", "named", "arithmetic", "compare", "not", "and", "or")
_draws = count()


class Meaning:
    """Reads conditions as one rule would in one situation."""

    def __init__(
        self,
        story: Story,
        names: Numbering,
        situation: Situation,
        counted: Sequence[str] = (),
        steady_host: bool = False,
    ) -> None:
        """`steady_host` takes it that a host function gives one answer when asked twice."""
        self._story, self._names, self._situation = story, names, situation
        self._counted, self._steady_host = counted, steady_host

    def of_all(self, terms: Sequence[Node], wanted: bool = True) -> Formula:
        return joined(wanted, [self.of(term, wanted) for term in terms])

    def of(self, node: Node, wanted: bool = True) -> Formula:
        """True just where the node's value is `wanted`."""
        if node.kind == "named":
            return self.of(node.args[0], wanted)
        if node.kind == "literal":
            return settled(node.value == wanted)
        if node.kind == "not":
            return self.of(node.args[0], not wanted)
        if node.kind in ("and", "or"):
            return joined((node.kind == "and") == wanted, [self.of(a, wanted) for a in node.args])
        if node.kind == "compare":
            if (truth := constant(node)) is not None:
                return settled(truth == wanted)
            return self._comparison(node.name, node.args[0], node.args[1], wanted)
        known = _BUILT_IN.get(node.name) if node.kind == "call" else None
        if known and all(arg.kind == "literal" for arg in node.args):
            formula_or_none = known(self, node, wanted, *[arg.value for arg in node.args])
            if formula_or_none is not None:
                return formula_or_none
        return test(self._variable(node), YES, wanted)

    @property
    def present_count(self) -> Variable:
        """What `TimesAsked` alone reads."""
        verb = self._situation.verb
        return self._lines_by((verb,) if verb in GREETINGS else (verb, *self._counted))

    def _lines_by(self, verbs: Sequence[str]) -> Variable:
        return "present lines", tuple(sorted(set(verbs))), self._situation.verb in verbs

    def _comparison(self, sign: str, left: Node, right: Node, wanted: bool) -> Formula:
        if constant(left) is not None or _is_extreme(right):
            sign, left, right = MIRRORED.get(sign, sign), right, left
        if _is_extreme(left) and sign in MIRRORED and not _is_extreme(right):
            every = (left.name == "min") == (sign[0] == ">")
            parts = [self._comparison(sign, arg, right, wanted) for arg in left.args]
            return joined(every == wanted, parts)
        value = constant(right)
        if value is None:
            return self._difference(sign, self._variable(left), self._variable(right), wanted)
        if left.type == TRUTH:
            return self.of(left, (value == (sign == "==")) == wanted)
        if left.type != NUMBER:
            name = str(value).casefold() if left.type == TEXT else value
            return test(self._variable(left), self._names.of(name), (sign == "==") == wanted)
        bound = test(self._variable(left), compared(sign, float(value)), wanted)
        if (fixed := constant(left)) is not None:
            return settled(common(bound.values, only([float(fixed)])))
        return self._bounded(bound)

    def _difference(self, sign: str, one: Variable, other: Variable, wanted: bool) -> Formula:
        if one == other:
            return settled((sign in ("==", "<=", ">=")) == wanted)
        if repr(one) > repr(other):
            sign, one, other = MIRRORED.get(sign, sign), other, one
        return test(("difference", one, other), compared(sign, 0), wanted)

    def _bounded(self, bound: Test) -> Formula:
        """The test, with what it tells of other variables."""
        kind, *rest = bound.variable
        if bound.values and kind == "part of a count":
            return joined(True, (bound, Test(rest[1], at_least(bound.values[0][0]))))
        if bound.values and kind == "since said" and bound.values[-1][1] < inf:
            return joined(True, (bound, has_fired(rest[0])))
        return bound

    def since_said(self, rule: str, values: Values, wanted: bool) -> Formula:
        return self._bounded(test(("since said", rule), values, wanted))

    def _variable(self, node: Node) -> Variable:
        if node.kind == "named":
            return self._variable(node.args[0])
        if node.kind == "fact":
            return "fact", node.name
        if node.kind == "literal":
            return "value", repr(node.value)
        if node.kind == "call" and (known := self._call(node)):
            return known
        varies = node.name == "Chance" if node.kind == "call" else node.kind == "host"
        if varies and not (node.kind == "host" and self._steady_host):
            parts: Variable = (next(_draws),)
        else:
            parts = (node.reader, *map(self._variable, node.args))
            if not node.args and node.name.startswith("Times"):
                parts += tuple(self._counted)
        whole = node.kind == "call" and node.name in _WHOLE
        kind = "truth" if node.type == TRUTH else "count" if whole else "value"
        return kind, node.kind, node.name, *parts

    def _call(self, node: Node) -> Variable | None:
        name, situation = node.name, self._situation
        if name in ("Speaker", "Topic"):
            return SPEAKER if name == "Speaker" else TOPIC
        if any(arg.kind != "literal" for arg in node.args):
            return None
        args = [arg.value for arg in node.args]
        if name in ("TimesSaid", "TurnsSinceSaid"):
            return "said" if name == "TimesSaid" else "since said", args[0]
        if name in _COUNTS and args:
            return self._lines(_COUNTS[name], *args)
        if node.reader or name not in (*_COUNTS, *_PARTS_OF_A_COUNT):
            return None
        if not situation.has_line:
            return ("no line",) if situation.verb else None
        if name in _PARTS_OF_A_COUNT:
            return "part of a count", name, self.present_count
        return self.present_count if name == "TimesAsked" else self._lines_by(("tell",))

    def _lines(self, verb: str, topic: Value | None, listener: Value | None) -> Variable:
        situation = self._situation
        if listener != NARRATOR and (topic, listener) == (situation.topic, situation.owner):
            return self._lines_by((verb,))
        return "lines", verb, topic, listener

    def _ever(self, node: Node, wanted: bool, topic: str, listener: str) -> Formula | None:
        situation = self._situation
        lines = self._lines(_EVER[node.name], topic, listener)
        if lines[0] == "present lines":
            return test(lines, at_least(1 + lines[2]), wanted)
        # Elsewhere the count may include a line that `Asked` and the like do not yet see.
        agree = situation.kind == TURN or (situation.has_line and not situation.is_open)
        return test(lines, at_least(1), wanted) if agree or listener == NARRATOR else None

    def _just_said(self, node: Node, wanted: bool, id: str) -> Formula:
        rule = self._story.rules[id]
        if rule.also or set(rule.triggers) == {(EVENT, "turn")}:
            return test(("no reply", id), YES, wanted)
        last = test(("last reply", rule.owner), self._names.of(id), wanted)
        return joined(True, (last, has_fired(id))) if wanted else last

    def _chance(self, node: Node, wanted: bool, share: float) -> Formula | None:
        return settled((share >= 1) == wanted) if share <= 0 or share >= 1 else None

    def _in(self, node: Node, wanted: bool, state: str, character: str) -> Formula:
        return self.in_state(character, state, wanted)

    def in_state(self, character: str, state: str, wanted: bool = True) -> Formula:
        owner = self._story.owners.get(character)
        if owner is None or state not in owner.states:
            return settled(not wanted)
        inside = [state]
        for id in inside:
            inside += owner.states[id].children
        return test(("state", character), self._names.of(*inside), wanted)

    def _here(self, node: Node, wanted: bool, other: str) -> Formula | None:
        owner, kind = self._situation.owner, self._situation.kind
        if node.reader:
            return None
        if other == PLAYER and (kind == TURN or owner == NARRATOR):
            return settled(wanted)
        return test(("together", owner, other), YES, wanted)

    def _one_of(self, node: Node, wanted: bool, first: str, second: str) -> Formula:
        kind = {"Has": "holder", "At": "place", "Doing": "activity"}[node.name]
        subject, value = (first, second) if kind == "holder" else (second, first)
        if kind == "holder" and subject not in self._story.things:
            return settled(not wanted)
        return test((kind, subject), self._names.of(value), wanted)

    def _of_topic(self, node: Node, wanted: bool, topic: str, character: str) -> Formula:
        return test((node.name.lower(), topic, character), YES, wanted)


_BUILT_IN: dict[str, Callable[..., Formula | None]] = {
    **dict.fromkeys(_EVER, Meaning._ever),
    **dict.fromkeys(("Has", "At", "Doing"), Meaning._one_of),
    **dict.fromkeys(("Knows", "Overheard"), Meaning._of_topic),
    "Said": lambda meaning, node, wanted, rule: has_fired(rule, wanted),
    "JustSaid": Meaning._just_said,
    "Chance": Meaning._chance,
    "In": Meaning._in,
    "Here": Meaning._here,
}


def has_fired(rule: str, wanted: bool = True) -> Test:
    return test(("said", rule), at_least(1), wanted)


def constant(node: Node) -> Value | None:
    """The node's value, if nothing in a game bears on it."""
    if node.kind == "literal":
        return node.value
    if any(part.kind not in _FIXED_KINDS for part in node.walk()):
        return None
    try:
        value: Value = node.evaluate(None)
    except Fault:
        return None
    return value


def _is_extreme(node: Node) -> bool:
    return node.kind == "call" and node.name in ("min", "max")
