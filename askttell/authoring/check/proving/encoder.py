"""Turns conditions into formulas over variables.

Two tests share a variable only where they are sure to read the same value at one moment. Whatever
is not understood here is a variable that may be anything.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import count
from math import inf

from askttell.authoring.check.proving.formulas import (
    TRUE,
    Formula,
    Test,
    Variable,
    joined,
    settled,
    test,
)
from askttell.authoring.check.proving.values import NO, YES, Numbering, ValueSet, at_least, compared
from askttell.authoring.index import Index
from askttell.authoring.situations import TURN, RuleSituation
from askttell.expressions.bounds import MIRRORED, label
from askttell.expressions.program import COMPARISONS
from askttell.story import aspects, trees
from askttell.story.aspects import PRESENT, Access
from askttell.story.names import ANY, NARRATOR, PLAYER
from askttell.story.rules import EVENT, GREETINGS, RuleCandidate
from askttell.story.trees import BuiltinCall, Constant, Expression, unwrapped
from askttell.story.values import NUMBER, TEXT, TRUTH

SPEAKER: Variable = (aspects.SPEAKER,)
TOPIC: Variable = (aspects.TOPIC,)
INSISTING: Variable = ("truth", "insisting")
_MOST_MEMBERS = 40
_draws = count()


class Encoder:
    """Reads conditions as one rule would in one situation."""

    def __init__(
        self,
        index: Index,
        names: Numbering,
        situation: RuleSituation,
        candidate: RuleCandidate | None = None,
        steady_host: bool = False,
    ) -> None:
        """`steady_host` takes it that a host function gives one answer when asked twice."""
        self._index, self._story, self._names = index, index.story, names
        self._situation, self._steady_host = situation, steady_host
        self._counted = candidate.counted if candidate else ()
        self._names_topic = bool(candidate and candidate.rank.names_topic)
        self._serial = next(_draws)

    def of_all(self, terms: Sequence[Expression], wanted: bool = True) -> Formula:
        """For a whole condition, which also fails where any part of it has no value."""
        parts = [self.of(term, wanted) for term in terms]
        if not wanted:
            parts += [each for term in terms for node in term.walk() for each in self._gaps(node)]
        return joined(wanted, parts)

    def _gaps(self, node: Expression) -> Iterator[Formula]:
        """The ways in which the node itself may have no value."""
        if isinstance(node, trees.Member):
            yield test(self._variable(node.args[0]), self._names.of(*node.ids), False)
        elif (slot := self._index.slot_of(node)) and not self._is_filled(slot):
            yield TRUE

    def _is_filled(self, slot: str) -> bool:
        """Whether the present line is sure to fill it. Only a player's or a host's line does."""
        topic = self._story.topics.get(self._situation.topic or "")
        is_typed = topic and not self._index.changing(aspects.SPEECH, ANY, ANY, topic.id)
        return bool(topic and is_typed and self._names_topic and slot in topic.slots)

    def _by_member(self, node: trees.Member, of_case: Callable[[Expression], Formula]) -> Formula:
        which, cases = self._variable(node.args[0]), zip(node.ids, node.args[1:], strict=True)
        ways = (
            joined(True, (test(which, self._names.of(id)), of_case(case))) for id, case in cases
        )
        return joined(False, ways)

    def of(self, node: Expression, wanted: bool = True) -> Formula:
        """A formula that is true where the expression's value is `wanted`."""
        match node := unwrapped(node):
            case Constant(value):
                return settled(value == wanted)
            case trees.Not((inner,)):
                return self.of(inner, not wanted)
            case trees.And(terms):
                return joined(wanted, [self.of(term, wanted) for term in terms])
            case trees.Member() if len(node.ids) <= _MOST_MEMBERS:
                return self._by_member(node, lambda case: self.of(case, wanted))
            case trees.Or(terms):
                return joined(not wanted, [self.of(term, wanted) for term in terms])
            case trees.Compare((left, right), sign):
                if (truth := self._index.constant(node)) is not None:
                    return settled(truth == wanted)
                return self._comparison(sign, left, right, wanted)
        read = self._index.exact_read(node, self._situation.owner)
        return (read and self.of_read(read, wanted)) or test(self._variable(node), YES, wanted)

    def of_read(self, read: Access, wanted: bool = True) -> Formula | None:
        """The formula for a read that gives a truth; None if it has no special encoding."""
        story, names, situation = self._story, self._names, self._situation
        match read:
            case (aspects.SAID, (id,), aspects.HAPPENED, _):
                return has_fired(id, wanted)
            case (aspects.JUST_SAID, (id,), aspects.VALUE, _):
                rule = story.rules[id]
                is_aside = rule.also or set(rule.triggers) == {(EVENT, "turn")}
                if is_aside and not rule.choice and not self._index.gotos(rule):
                    return test(("no reply", id), YES, wanted)
                last = test(("last reply", story.rules[id].owner), names.of(id), wanted)
                return joined(True, (last, has_fired(id))) if wanted else last
            case (aspects.LINES, (listener, verb, topic), aspects.HAPPENED, _):
                lines = self._lines(listener, verb, topic)
                if lines[0] == "present lines":
                    return test(lines, at_least(1 + lines[2]), wanted)
                # Elsewhere the count may include a line that `Asked` and the like do not yet see.
                agree = situation.kind == TURN or (situation.has_line and not situation.is_open)
                return test(lines, at_least(1), wanted) if agree or listener == NARRATOR else None
            case (aspects.BELIEF, (who, version), aspects.VALUE, _) if version in story.topics:
                belief = (aspects.BELIEF, who, story.topics[version].claim)
                return test(belief, names.of(version), wanted)
            case (aspects.LUCK, _, aspects.BELOW, share) if not 0 < share < 1:
                return settled((share >= 1) == wanted)
            case (aspects.STATE, (character,), aspects.WITHIN, state):
                return self.in_state(character, state, wanted)
            case (aspects.POSITION, (one,), aspects.BESIDE, other):
                if (one, other) == (situation.owner, PLAYER) and (
                    situation.kind == TURN or one == NARRATOR
                ):
                    return settled(wanted)
                return test(("together", one, other), YES, wanted)
            case (aspects.POSITION, (id,), aspects.WITHIN, place):
                return test(("place", id), names.of(place), wanted)
            case (aspects.POSITION, (thing,), aspects.EQUALS, _) if thing not in story.things:
                return settled(not wanted)
            case (aspects.SPEAKER, _, aspects.AMONG, speakers):
                heard = test(SPEAKER, names.of(*speakers), wanted)
                return heard if situation.has_line else settled(wanted)
            case (aspects.QUESTION, _, aspects.AMONG, rules) if wanted:
                return joined(False, map(self._is_open, rules))
            case (aspects.QUESTION, _, aspects.AMONG, rules):
                return test((aspects.QUESTION,), names.of(*rules), False)
            case (aspect, subject, aspects.EQUALS, value) if PRESENT not in subject:
                return test((aspect, *subject), names.of(value), wanted)
        return None

    def _is_open(self, question: str) -> Formula:
        asked = [test((aspects.QUESTION,), self._names.of(question)), has_fired(question)]
        insists = self._story.rules[question].insist
        return joined(True, asked if insists else [*asked, test(INSISTING, NO)])

    def in_state(self, character: str, state: str, wanted: bool = True) -> Formula:
        owner = self._story.owners.get(character)
        if owner is None or state not in owner.states:
            return settled(not wanted)
        inside = [id for id, each in owner.states.items() if state in each.path]
        return test((aspects.STATE, character), self._names.of(*inside), wanted)

    @property
    def present_count(self) -> Variable:
        """What `TimesAsked` alone reads."""
        verb = self._situation.verb
        return self._lines_by((verb,) if verb in GREETINGS else (verb, *self._counted))

    def _lines_by(self, verbs: Sequence[str]) -> Variable:
        return "present lines", tuple(sorted(set(verbs))), self._situation.verb in verbs

    def _lines(self, listener: str, verb: str, topic: str) -> Variable:
        situation = self._situation
        is_present = (topic, listener) == (situation.topic, situation.owner)
        # With slots, a bare count is of only those lines that fill them alike.
        if listener != NARRATOR and is_present and not self._story.topics[topic].slots:
            return self._lines_by((verb,))
        return aspects.LINES, listener, verb, topic

    def _picks(self, node: Expression) -> str | None:
        return (
            self._index.library.builtin(node.name).picks if isinstance(node, BuiltinCall) else None
        )

    def _comparison(self, sign: str, left: Expression, right: Expression, wanted: bool) -> Formula:
        constant = self._index.constant
        if isinstance(left, Constant) or constant(left) is not None or self._picks(right):
            sign, left, right = MIRRORED.get(sign, sign), right, left
        if (picks := self._picks(left)) and sign in MIRRORED and not self._picks(right):
            every = (picks == "least") == (sign[0] == ">")
            parts = [self._comparison(sign, arg, right, wanted) for arg in left.parts]
            return joined(every == wanted, parts)
        value = constant(right)
        if isinstance(left, trees.Member) and value is not None and len(left.ids) <= _MOST_MEMBERS:
            return self._by_member(left, lambda case: self._comparison(sign, case, right, wanted))
        if value is None and not isinstance(right, Constant):
            return self._difference(sign, self._variable(left), self._variable(right), wanted)
        if left.type == TRUTH:
            return self.of(left, (value == (sign == "==")) == wanted)
        if left.type != NUMBER:
            name = str(value).casefold() if left.type == TEXT else value
            return test(self._variable(left), self._names.of(name), (sign == "==") == wanted)
        if (fixed := constant(left)) is not None:
            return settled(COMPARISONS[sign](fixed, value) == wanted)
        return self._bounded(self._variable(left), compared(sign, float(value or 0)), wanted)

    def _difference(self, sign: str, one: Variable, other: Variable, wanted: bool) -> Formula:
        if one == other:
            return settled((sign in ("==", "<=", ">=")) == wanted)
        if repr(one) > repr(other):
            sign, one, other = MIRRORED.get(sign, sign), other, one
        return test(("difference", one, other), compared(sign, 0), wanted)

    def _bounded(self, variable: Variable, values: ValueSet, wanted: bool) -> Formula:
        """A test that the variable is in `values`, with what that implies for other variables."""
        bound = test(variable, values, wanted)
        if bound.values and variable[0] == "part of a count":
            return joined(True, (bound, Test(variable[2], at_least(bound.values[0][0]))))
        if bound.values and variable[0] == aspects.SINCE_SAID and bound.values[-1][1] < inf:
            return joined(True, (bound, has_fired(variable[1])))
        return bound

    def _variable(self, node: Expression) -> Variable:
        node, index, owner = unwrapped(node), self._index, self._situation.owner
        read = index.exact_read(node, owner)
        if read and read.how == aspects.VALUE and (known := self._value_of(read)):
            return known
        varying = {aspects.LUCK, *[aspects.HOST] * (not self._steady_host)}
        reads = index.reads(node, owner)
        parts: Variable = (label(node), *map(self._variable, node.parts))
        if any(each.aspect in varying or each.aspect not in aspects.ALL for each in reads):
            parts = (next(_draws),)
        elif any(PRESENT in each.subject for each in reads):
            parts += tuple(self._counted)
        if slot := self._index.slot_of(node):
            # A reply may read what its question's line had, where its rivals do not.
            parts = parts if self._is_filled(slot) else (self._serial, *parts)
        builtin = index.library.builtin(node.name) if isinstance(node, BuiltinCall) else None
        if builtin and builtin.most is not None:
            return "at most", builtin.most, *parts
        if slot and node.among:
            return "one of", index.ids_of(node), *parts
        counts = builtin and builtin.counts
        return "truth" if node.type == TRUTH else "count" if counts else "value", *parts

    def _value_of(self, read: Access) -> Variable | None:
        """The variable for an aspect whose values `Domains` can limit."""
        aspect, subject, situation = read.aspect, read.subject, self._situation
        if PRESENT not in subject:
            if aspect == aspects.LINES:
                return self._lines(*subject)
            return (aspect, *subject) if aspect in _LIMITED else None
        if subject[0] != situation.owner or not situation.verb:
            return None
        if aspect not in (aspects.LINES, aspects.VISIT_LINES, aspects.STREAK):
            return None
        if not situation.has_line:
            return ("no line",)
        if aspect != aspects.LINES:
            return "part of a count", aspect, self.present_count
        return self.present_count if subject[1] == PRESENT else self._lines_by(subject[1:2])


_LIMITED = (
    *(aspects.FACT, aspects.SAID, aspects.SINCE_SAID, aspects.KNOWS, aspects.OVERHEARD),
    *(aspects.SPEAKER, aspects.TOPIC),
)


def has_fired(rule: str, wanted: bool = True) -> Test:
    return test((aspects.SAID, rule), at_least(1), wanted)
