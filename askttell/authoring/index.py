"""One index of what a story can do, for `check`, `explore` and `map`.

It is built from what each built-in says that it reads and writes, so no tool names a built-in.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import product
from math import prod
from typing import Any, NamedTuple

from askttell.story import aspects, trees
from askttell.story.aspects import Access
from askttell.story.behaviour import Offer, Transition
from askttell.story.model import Character, Story
from askttell.story.names import ANY, NARRATOR, PLAYER
from askttell.story.problems import Fault, Position
from askttell.story.rules import Action, Rule
from askttell.story.trees import BuiltinCall, Constant, Effect, Expression, Text
from askttell.story.values import Fact, Value
from askttell.understanding.language import language_of
from askttell.understanding.match.captures import Pattern, fact_named, has_capture
from askttell.world.library import program_of

GOSSIP = "gossip"
_MOST_CASES = 2_500
"""Past this, an effect on whichever id something holds is taken to be on `ANY`."""

Demand = tuple[Expression, str, Any]
"""An expression, a comparison's sign and a value."""


@dataclass(eq=False, slots=True)
class Step:
    """An action, with all those of its beats that are sure to run when it does."""

    owner: str
    action: Action
    moment: str
    """rule, insist, transition, a state's enter, exit or during, an offer's moment, or `GOSSIP`."""
    rule: Rule | None = None
    state: str = ""
    transition: Transition | None = None
    offer: Offer | None = None
    gates: tuple[Action, ...] = ()
    """The actions with a `when` or a `by` on the way down to it, itself included."""
    changes: tuple["Change", ...] = ()
    beats: tuple["Step", ...] = ()
    """Its beats that have a `when` or a `by`."""

    def all_changes(self) -> Iterator["Change"]:
        yield from self.changes
        for beat in self.beats:
            yield from beat.all_changes()


@dataclass(eq=False, slots=True)
class Change:
    """A write that a step makes. `ANY` stands for what only play can tell."""

    step: Step = field(repr=False)
    action: Action
    effect: Effect | None
    """None for `reveals` and for gossip."""
    aspect: str
    subject: tuple[str, ...]
    how: str
    """As in `aspects.py`; for an assignment, its sign."""
    value: Any
    """For an assignment, the expression after the sign."""
    given: tuple[Demand, ...] = ()
    """What must be so for the effect to make this write: `give item to player` has one for each
    thing that `item` can be."""


class Site(NamedTuple):
    """The expressions of one condition, effect or text, and where they are written."""

    owner: str
    at: Position
    nodes: Sequence[Expression]
    is_test: bool
    rule: Rule | None = None

    def parts(self) -> Iterator[Expression]:
        return (part for node in self.nodes for part in node.walk())


class Index:
    """The story's steps and writes, and what each expression reads. Use `story.derived(Index)`."""

    def __init__(self, story: Story) -> None:
        self.story, self.program = story, story.derived(program_of)
        self.library = self.program.library
        self.actions: list[tuple[Step, Action]] = []
        """Every action and beat, in the order written."""
        self.changes: list[Change] = []
        self._steps: dict[int, Step] = {}
        self._by_aspect: dict[str, dict[str, list[Change]]] = {}
        self._matching: dict[tuple[str, ...], list[Change]] = {}
        self._reads: dict[tuple[Expression, str], Sequence[Access]] = {}
        self._within: dict[tuple[Expression, str], list[Access]] = {}
        self._constants: dict[Expression, Value | None] = {}
        for owner in story.owners.values():
            for step in _first_steps(owner):
                self._steps[id(step.action)] = step
                self._add(step, step.action)
        self.gossip = [
            self._gossip(who, topic) for who in story.characters for topic in story.rumours
        ]
        """A step for each character and rumour, as if it had the effect `tell` to anyone."""
        self.unexplained = [each for each in self.changes if each.aspect not in aspects.ALL]
        """The writes that may change anything."""
        self.is_complete = not (story.unmodelled_keys or self.unexplained)
        """False if the story has an effect or a key that does not say what it does."""

    def _add(self, step: Step, action: Action) -> None:
        if action.when or action.by:
            step.gates += (action,)
        self.actions.append((step, action))
        for effect in action.effects:
            for case, given in _cases(self, effect):
                for write in self.library.writes(case, step.owner):
                    self._add_change(step, action, case, write, given)
        for topic in action.reveals:
            self._add_change(step, action, None, Access(aspects.KNOWS, (ANY, topic), aspects.ALOUD))
        for beat in action.beats:
            inner = step
            if beat.when or beat.by:
                where = (step.moment, step.rule, step.state, step.transition, step.offer)
                inner = Step(step.owner, beat, *where, step.gates)
                step.beats += (inner,)
            self._add(inner, beat)

    def _gossip(self, who: str, topic: str) -> Step:
        step = Step(who, Action(f"{who}#{GOSSIP}", self.story.topics[topic].at), GOSSIP)
        write = aspects.touches(aspects.SPEECH, ANY, "tell", topic)
        self._add_change(step, step.action, None, write)
        return step

    def _add_change(
        self,
        step: Step,
        action: Action,
        effect: Effect | None,
        write: Access,
        given: tuple[Demand, ...] = (),
    ) -> None:
        aspect, subject, how, value = write
        if aspect == aspects.POSITION:  # The narrator is wherever the player is.
            mover, value = (PLAYER if id == NARRATOR else id for id in (*subject, value))
            subject = (mover or ANY,)
        change = Change(step, action, effect, aspect, subject, how, value, given)
        step.changes += (change,)
        self.changes.append(change)
        self._by_aspect.setdefault(aspect, {}).setdefault(_last(subject), []).append(change)
        topic = self.story.topics.get(subject[-1]) if aspect == aspects.SPEECH else None
        if topic and topic.slots:  # The line may be heard as one on any id in its slots.
            self._add_change(
                step, action, effect, write._replace(subject=(*subject[:2], ANY)), given
            )

    def step_of(self, action: Action) -> Step:
        """For the action of a rule, state, transition or offer, and not for a beat."""
        return self._steps[id(action)]

    def changes_by(self, rule: Rule) -> Iterator[Change]:
        return self.step_of(rule.action).all_changes()

    def gotos(self, rule: Rule) -> list[Change]:
        """The writes that fire the rule whatever its triggers."""
        return self.changing(aspects.SAID, rule.id)

    def tried_before(self, goto: Change) -> list[Rule]:
        """The rules that stand before this one in a `goto` list."""
        listed = [each for each in goto.step.changes if each.effect is goto.effect]
        return [self.story.rules[each.subject[0]] for each in listed[: listed.index(goto)]]

    def changing(self, aspect: str, *subject: str) -> list[Change]:
        """The declared writes that may be to this. What is left out of the subject is `ANY`."""
        key = (aspect, *subject)
        if key not in self._matching:
            groups, last = self._by_aspect.get(aspect, {}), _last(subject)
            if last == ANY:
                found = [each for each in self.changes if each.aspect == aspect] if groups else []
            else:
                found = groups.get(last, []) + groups.get(ANY, [])
            self._matching[key] = [each for each in found if _may_be(each.subject, subject)]
        return self._matching[key]

    def reads(self, node: Expression, owner: str, *values: object) -> Sequence[Access]:
        """What the node reads itself, its parts aside. `values` stand in for its arguments."""
        if values:
            return self._find_reads(node, owner, values)
        if (reads := self._reads.get((node, owner))) is None:
            reads = self._reads[node, owner] = self._find_reads(node, owner, ())
        return reads

    def reads_within(self, nodes: Iterable[Expression], owner: str) -> list[Access]:
        """What the nodes read, with all their parts."""
        found: list[Access] = []
        for node in nodes:
            if (reads := self._within.get((node, owner))) is None:
                reads = [each for part in node.walk() for each in self.reads(part, owner)]
                self._within[node, owner] = reads
            found += reads
        return found

    def _find_reads(
        self, node: Expression, owner: str, values: Sequence[object]
    ) -> Sequence[Access]:
        match node:
            case trees.FactValue(key):
                return (aspects.value_of(aspects.FACT, key),)
            case trees.HostCall(_, name):
                return (aspects.touches(aspects.HOST, name),)
            case BuiltinCall(args, name, reader):
                given = values or [arg.value if isinstance(arg, Constant) else ANY for arg in args]
                return self.library.builtin(name).reads(reader or owner, *given)
        return ()

    def exact_read(self, node: Expression, owner: str) -> Access | None:
        """The node's first read, if that says exactly how the value follows from the aspect."""
        for part in node.parts:
            if not isinstance(part, Constant):
                return None
        reads = self.reads(node, owner)
        return reads[0] if reads and reads[0].how != aspects.DEPENDS else None

    def ids_of(self, node: Expression) -> tuple[str, ...]:
        """All that it can be but `nothing`, if that is known. `among` leaves the player out."""
        ids = node.among or ()
        is_anyone = ids and PLAYER not in ids and self.story.characters.keys() <= set(ids)
        return (*ids, PLAYER) if is_anyone else ids

    def slot_of(self, node: Expression) -> str | None:
        """The slot's name, if the node is nothing but a slot."""
        reads = self.reads(node, "")
        return reads[0].subject[0] if reads and reads[0].aspect == aspects.SLOT else None

    def slots_in(self, node: Expression) -> set[str]:
        return {r.subject[0] for r in self.reads_within((node,), "") if r.aspect == aspects.SLOT}

    def constant(self, node: Expression) -> Value | None:
        """The node's value, if nothing in a game bears on it."""
        if isinstance(node, Constant):
            return node.value
        if node not in self._constants:
            self._constants[node] = self._evaluated(node)
        return self._constants[node]

    def _evaluated(self, node: Expression) -> Value | None:
        if not all(isinstance(part, _FIXED) for part in node.walk()):
            return None
        try:
            value: Value = self.program[node](None)
        except Fault:
            return None
        return value

    @cached_property
    def answers(self) -> dict[str, list[Rule]]:
        """Each rule that asks a question, to those that name it in `after`."""
        found: dict[str, list[Rule]] = {}
        for rule in self.story.rules.values():
            for question in rule.after:
                found.setdefault(question, []).append(rule)
        return found

    @cached_property
    def patterns(self) -> dict[str, list[Pattern]]:
        """Each topic's phrasings that capture facts."""
        language = language_of(self.story)
        return {
            id: patterns
            for id, topic in self.story.topics.items()
            if (
                patterns := [
                    pattern
                    for phrase in filter(has_capture, topic.phrases)
                    if (pattern := Pattern(language, id, phrase, topic.slots)).facts
                ]
            )
        }

    @cached_property
    def captured(self) -> dict[str, list[tuple[str, str]]]:
        """A fact's key, to the (topic, listener) of the lines that can set it."""
        found: dict[str, list[tuple[str, str]]] = {}
        for id, patterns in self.patterns.items():
            for listener in self.story.owners:
                for key in {f.key: f for p in patterns for f in self.facts_of(p, listener)}:
                    found.setdefault(key, []).append((id, listener))
        return found

    def facts_of(self, pattern: Pattern, listener: str | None) -> list[Fact]:
        found = [fact_named(self.story, name, listener) for name in pattern.facts]
        return [fact for fact in found if fact] if all(found) else []

    @cached_property
    def sites(self) -> list[Site]:
        """Every expression in the story."""
        story = self.story
        found = [site for owner in story.owners.values() for site in _sites_of_owner(owner)]
        found += [site for each in self.actions for site in _sites_of_action(*each)]
        scenery = [thing.description for thing in story.things.values()]
        scenery += [place.description for place in story.places.values()]
        for text in (story.intro, *scenery):
            found += _sites_of_text(NARRATOR, text)
        for id, name in story.names.items():
            found += _sites_of_text(id if id in story.characters else NARRATOR, name)
        for topic in story.topics.values():
            found += [site for text in topic.gossip for site in _sites_of_text("", text)]
            if topic.suggest:
                found.append(Site("", topic.at, topic.suggest.terms, True))
        return [site for site in found if site.nodes]


_FIXED = (Constant, trees.Named, trees.Arithmetic, trees.Compare, trees.Not, trees.And, trees.Or)


def _cases(index: Index, effect: Effect) -> Iterator[tuple[Effect, tuple[Demand, ...]]]:
    """The effect with a plain id for each argument that holds one, in every way that can be."""
    if isinstance(effect, trees.MemberAssignment):
        for id, case in effect.cases.items():
            picked = (effect.args[0], "==", id)
            yield from ((each, (picked, *given)) for each, given in _cases(index, case))
        return
    nothing = [None] * isinstance(effect, trees.Assignment)  # Other effects then do nothing.
    unknown = {arg: [*index.ids_of(arg), *nothing] for arg in effect.args if arg.among}
    if not unknown or prod(map(len, unknown.values())) > _MOST_CASES:
        yield effect, ()
        return
    for ids in product(*unknown.values()):
        plain = {
            arg: Constant(id, type=arg.type, text=arg.text)
            for arg, id in zip(unknown, ids, strict=True)
        }
        given = tuple((arg, "==", id.value) for arg, id in plain.items())
        yield replace(effect, args=tuple(plain.get(arg, arg) for arg in effect.args)), given


def _last(subject: tuple[str, ...]) -> str:
    return subject[-1] if subject else ANY


def _may_be(one: tuple[str, ...], other: tuple[str, ...]) -> bool:
    return all(this == that or ANY in (this, that) for this, that in zip(one, other, strict=False))


def _first_steps(owner: Character) -> Iterator[Step]:
    id = owner.id
    for rule in owner.rules:
        yield Step(id, rule.action, "rule", rule)
        if rule.insist:
            yield Step(id, rule.insist, "insist", rule)
    for state in owner.states.values():
        for moment in ("enter", "exit", "during"):
            if action := getattr(state, moment):
                yield Step(id, action, moment, state=state.id)
        for transition in state.transitions:
            yield Step(id, transition.action, "transition", None, state.id, transition)
    for offer in owner.offers.values():
        for moment, action in offer.actions.items():
            yield Step(id, action, moment, offer=offer)


def _sites_of_owner(owner: Character) -> Iterator[Site]:
    id = owner.id
    yield from _sites_of_text(id, owner.description)
    for rule in owner.rules:
        yield Site(id, rule.at, rule.when.terms, True, rule)
        yield from _sites_of_text(id, rule.choice, rule)
        if written := [
            guard.test for guard in rule.guards if any(part.span for part in guard.test.walk())
        ]:
            yield Site(id, rule.at, written, False, rule)
    yield Site(
        id,
        owner.at,
        [*owner.trusts.values(), *(owner.gossips.terms if owner.gossips else ())],
        False,
    )
    if owner.schedule_when:
        yield Site(id, owner.at, owner.schedule_when.terms, True)
    for state in owner.states.values():
        yield from (Site(id, each.at, each.when.terms, True) for each in state.transitions)
    for entry in owner.reasoning:
        yield Site(id, entry.at, entry.when.terms, True)
        yield Site(id, entry.at, (entry.grade,), False)
    yield Site(id, owner.at, [need.rate for need in owner.needs], False)
    for offer in owner.offers.values():
        yield from (Site(id, offer.at, c.terms, True) for c in (offer.when, offer.until) if c)


def _sites_of_action(step: Step, action: Action) -> Iterator[Site]:
    owner, rule = step.owner, step.rule
    if action.when:
        yield Site(owner, action.at, action.when.terms, True, rule)
    yield from (Site(owner, effect.at, effect.args, False, rule) for effect in action.effects)
    for passage in action.passages:
        for text in passage.texts:
            yield from _sites_of_text(owner, text, rule)


def _sites_of_text(owner: str, text: Text | None, rule: Rule | None = None) -> list[Site]:
    return [Site(owner, text.at, text.template.args, False, rule)] if text and text.template else []
