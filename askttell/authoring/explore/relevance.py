"""All that can bear on a goal: what its rule reads, what changes that, what those read, and so on.

Two states that agree on all of it go on agreeing whatever is typed, so a search may merge them.
The index says what conditions read and effects write. The `_on_` methods add what the engine
itself does to each aspect; tests/explore/test_soundness.py sets them against blind play.
"""

import math
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice, product

from askttell.authoring.explore.findings import Goal, steps_to
from askttell.authoring.explore.fingerprint import FINGERPRINTS
from askttell.authoring.fillings import fillings, slot_values
from askttell.authoring.index import GOSSIP, Change, Index, Step
from askttell.authoring.situations import lines_of, rivals_of
from askttell.story import aspects, trees
from askttell.story.aspects import POSITION, PRESENT, TALKING
from askttell.story.model import Story
from askttell.story.names import ANY, NARRATOR, PLAYER
from askttell.story.rules import EVENT, GREETINGS, Rule
from askttell.story.trees import Constant, Expression
from askttell.story.values import CHARACTER, NUMBER, TEXT, TOPIC, VALUE_TYPES, Value

RAISABLE, ADDRESSED, NAMES = "raisable", "addressed", "names"
"""Not aspects: a topic on which lines matter, someone to whom they do, and changing names."""
_NOT_KEPT = (
    *(RAISABLE, ADDRESSED, NAMES, aspects.TOPIC, aspects.SPEAKER),
    *(aspects.HOST, aspects.EVENT, aspects.STEPS, aspects.SLOT, aspects.LISTENER),
)
"""No state holds these, so no fingerprint need."""
_UNKNOWN = (aspects.ANYTHING,)
_HEARSAY = (aspects.TESTIMONY, aspects.BELIEF, aspects.LAST_TOLD)
"""Each telling bears on all later gossip, so a search that merges on part of these is no proof."""
_READ_WHOLE = (aspects.FACT, POSITION, *_HEARSAY)
"""The aspects for which a read of `ANY` is followed to every subject."""
MOST_FILLINGS = 400
"""Of one topic's slots. A search that would have to try more proves nothing."""

Among = tuple[str, tuple[tuple[str, str], ...]]
"""Who reads, and the (verb, topic) of each line that may be the present one."""


class Relevance:
    """The rules, steps and aspects that some goals depend on.

    `thorough` also follows the unlikely links that only a proof has to allow for.
    """

    def __init__(self, story: Story, goals: Iterable[Goal], thorough: bool = False) -> None:
        self.story, self.index, self.thorough = story, story.derived(Index), thorough
        self.read: dict[tuple[str, ...], float] = {}
        """Each aspect and subject that is read, to the count past which no condition can tell."""
        self.rules: dict[str, Rule] = {}
        self.steps: set[Step] = set()
        self.compared: dict[tuple[str, ...], list[Value]] = {}
        """The values that each fact or slot is compared with."""
        self._pending: list[Callable[[], None]] = []
        self._grades: set[Among] = set()
        self._need(POSITION, PLAYER)
        if not self.index.is_complete:
            self._need(aspects.ANYTHING)
        for goal in goals:
            for step in steps_to(self.index, goal):
                self._step(step)
        # A loop is cut short with all that it would have set off, so possible loops count too.
        loops = (aspects.EVENT, aspects.SPEECH, aspects.STATE, aspects.ACTIVITY, aspects.SAID)
        for aspect in loops if thorough else ():
            self._changes(self.index.changing(aspect))
        while self._pending:
            self._pending.pop()()

    def subjects(self, aspect: str) -> list[tuple[str, ...]]:
        return [key[1:] for key in self.read if key[0] == aspect]

    @property
    def is_finite(self) -> bool:
        """Whether a search can try every case: not if chance, hearsay or typed values matter."""
        known = all(key[0] in FINGERPRINTS or key[0] in _NOT_KEPT for key in self.read)
        known = known and not any(key[0] in _HEARSAY for key in self.read)
        typed = [(aspects.FACT, key) for key in self.index.captured]
        for id, topic in self.story.topics.items():
            typed += [
                (aspects.SLOT, name) for name, kind in topic.slots.items() if kind in (NUMBER, TEXT)
            ]
            if topic.slots and any(islice(fillings(self.story, id), MOST_FILLINGS, None)):
                typed += [(RAISABLE, id), (RAISABLE, ANY)]
        return known and self.read.keys().isdisjoint(typed)

    def _need(self, *key: str, cap: float = 1) -> None:
        if key not in self.read:
            self._pending.append(partial(self._changes, self.index.changing(*key)))
            if follow := getattr(self, f"_on_{key[0].replace(' ', '_')}", None):
                self._pending.append(partial(follow, *key[1:]))
        self.read[key] = max(cap, self.read.get(key, 0))

    def _nodes(
        self, nodes: Iterable[Expression], among: Among, against: Constant | None = None
    ) -> None:
        """`against` is the constant that they are compared with, if they are."""
        for node in map(trees.unwrapped, nodes):
            if isinstance(node, trees.FactValue) and self.story.facts[node.key].kind == "grade":
                self._grade((self.story.facts[node.key].owner or NARRATOR, among[1]))
            elif not isinstance(node, Constant):
                self._reads(node, among, against)
                parts = node.parts if isinstance(node, trees.Compare) else ()
                bound = next((part for part in parts if isinstance(part, Constant)), None)
                self._nodes(node.parts, among, bound)

    def _reads(self, node: Expression, among: Among, against: Constant | None) -> None:
        cap = math.inf
        if against and against.type == NUMBER:
            cap = math.floor(abs(float(against.value or 0))) + 1
        if node.type == TOPIC:
            self._need(RAISABLE, str(against.value) if against else ANY)
        if (
            against
            and against.value is not None
            and (read := self.index.exact_read(node, among[0]))
        ):
            self.compared.setdefault((read.aspect, *read.subject), []).append(against.value)
        args = node.parts if isinstance(node, trees.BuiltinCall) else ()
        if isinstance(node, trees.BuiltinCall) and node.type == TEXT:
            self._need(NAMES)
        for values in (
            product(*map(self._possible, args)) if self.index.reads(node, among[0]) else ()
        ):
            for aspect, subject, how, _ in self.index.reads(node, among[0], *values):
                own_cap = {aspects.VALUE: cap, aspects.HAPPENED: 1}.get(how, math.inf)
                is_known = aspect in (_READ_WHOLE if ANY in subject else aspects.ALL)
                for each in _with_lines(subject, among[1]):
                    self._need(*((aspect, *each) if is_known else _UNKNOWN), cap=own_cap)

    def _possible(self, arg: Expression) -> Iterable[object]:
        if isinstance(arg, Constant) or arg.type in VALUE_TYPES:
            return [getattr(arg, "value", ANY)]
        if arg.among:
            return self.index.ids_of(arg)
        return [PLAYER, *self.story.characters] if arg.type == CHARACTER else self.story.topics

    def _grade(self, among: Among) -> None:
        if among not in self._grades:
            self._grades.add(among)
            for entry in self.story.owners[among[0]].reasoning:
                self._pending.append(partial(self._nodes, (*entry.when.terms, entry.grade), among))

    def _changes(self, changes: Iterable[Change]) -> None:
        for change in changes:
            step = change.step
            self._step(step)
            self._nodes(change.effect.args if change.effect else (), self._among(step))
            self._nodes((node for node, _, _ in change.given), self._among(step))
            if change.how == aspects.FIRES:
                self._rules(self.index.tried_before(change))
            if change.aspect == aspects.SPEECH:
                self._need(ADDRESSED, change.subject[0])
            if change.aspect == aspects.SPEECH or change.how == aspects.ALOUD:
                self._need(POSITION, step.owner)
            if change.aspect == POSITION and change.value and change.how != aspects.GIVES:
                self._need(POSITION, change.value)

    def _step(self, step: Step) -> None:
        if step in self.steps:
            return
        self.steps.add(step)
        if step.moment == "insist":
            self._need(ADDRESSED, step.owner)
        elif step.moment == GOSSIP:
            self._gossip(step.owner, step.changes[0].subject[-1])
        elif step.rule:
            self._rules([step.rule])
        else:
            self._need(aspects.ACTIVITY if step.offer else aspects.STATE, step.owner)
        for gate in step.gates:
            self._nodes(gate.when.terms if gate.when else (), self._among(step))
            for id in (gate.by, step.owner) if gate.by else ():
                self._need(POSITION, id)

    def _gossip(self, who: str, topic: str) -> None:
        gossips = self.story.characters[who].gossips
        self._nodes(gossips.terms if gossips else (), (who, ()))
        self._need(aspects.BELIEF, who, topic)
        if self.story.topics[topic].spreads < 1:
            self._need(aspects.LUCK)

    def _rules(self, rules: Iterable[Rule]) -> None:
        for rule in rules:
            if rule.id not in self.rules:
                self.rules[rule.id] = rule
                self.steps.add(self.index.step_of(rule.action))
                self._pending.append(partial(self._rule, rule))

    def _rule(self, rule: Rule) -> None:
        self._nodes(rule.tests, self._among(self.index.step_of(rule.action)))
        self._need(ADDRESSED, rule.owner)
        self._changes(self.index.gotos(rule))
        for trigger, subject in rule.triggers:
            if trigger == EVENT:
                self._need(aspects.EVENT, subject)
            elif subject != ANY or rule.owner == NARRATOR:
                self._need(RAISABLE, subject)
            if trigger in ("show", "give", "take", "examine"):
                self._need(POSITION, subject)
        self._rules(rivals_of(self.story, rule))

    def _among(self, step: Step) -> Among:
        if (rule := step.rule) is None:
            return step.owner, ()
        any_line = step.moment == "insist" or rule.choice or self.index.gotos(rule)
        return step.owner, lines_of(rule, bool(any_line))

    def _narrators(self, verb: str, topic: str) -> None:
        by_subject = self.story.narrator.index.get(verb, {})
        for subject in by_subject if topic == ANY else (topic, ANY):
            self._rules(candidate.rule for candidate in by_subject.get(subject, ()))

    def _on_anything(self) -> None:
        self._rules(self.story.rules.values())
        for change in self.index.changes:
            self._step(change.step)
            if ANY not in change.subject and change.aspect in FINGERPRINTS:
                self._need(change.aspect, *change.subject, cap=math.inf)

    def _on_raisable(self, topic: str) -> None:
        self._changes(self.index.changing(aspects.SPEECH, ANY, ANY, topic))
        if self.thorough:
            # Whether a line is refused depends on where its thing is, and on the narrator's rules.
            self._need(POSITION, topic)
            self._narrators("take", topic)
            self._narrators("examine", topic)

    def _on_addressed(self, id: str) -> None:
        for each in self.story.characters if id == ANY else ():
            self._need(ADDRESSED, each)
        if id in self.story.owners:
            self._need(POSITION, id)
            self._changes(self.index.changing(aspects.SPEECH, id, ANY, ANY))
            if id in self.story.derived(_binding_askers):
                self._need(aspects.QUESTION, id)
            if self.thorough:
                self._retried_lines(id)

    def _retried_lines(self, listener: str) -> None:
        """Which topic a line with slots is heard as depends on the rules for it and for its ids."""
        story, topics = self.story, set[Value]()
        for topic in story.topics.values():
            for kind in set(topic.slots.values()) - {NUMBER, TEXT}:
                topics.update((topic.id, *slot_values(story, kind)))
                self._need(RAISABLE, topic.id)
        rules = story.owners[listener].rules
        self._rules(rule for rule in rules if any(on in topics for _, on in rule.triggers))

    def _on_names(self) -> None:
        for id, name in self.story.names.items():
            reader = id if id in self.story.characters else NARRATOR
            self._nodes([name.template] if name.template else [], (reader, ()))

    def _on_fact(self, key: str) -> None:
        for each in self.story.facts if key == ANY else ():
            self._nodes([trees.FactValue(each)], (NARRATOR, ()))
        if key != ANY and self.index.changing(aspects.EXPIRY, key):
            self._need(aspects.EXPIRY, key)
        if key != ANY and (fact := self.story.facts[key]).kind == "need":
            self._need(aspects.ACTIVITY, fact.owner or "")

    def _on_position(self, id: str) -> None:
        story = self.story
        for each in story.positions if id == ANY else ():
            self._need(POSITION, each)
        if id in story.things:
            self._narrators("take", id)
            holders = (change.value for change in self.index.changing(POSITION, id))
            for holder in filter(None, (story.positions[id], *holders)):
                self._need(POSITION, holder)
        offers = story.characters[id].offers.values() if id in story.characters else ()
        if story.places and any(offer.thing for offer in offers):
            self._need(aspects.ACTIVITY, id)
        if id in story.characters and story.characters[id].schedule:
            when = story.characters[id].schedule_when
            self._nodes(when.terms if when else (), (id, ()))
            self._need(aspects.CLOCK)
            self._need(aspects.ACTIVITY, id)

    def _on_event(self, name: str) -> None:
        if name in ("turn", "hello"):
            self._need(aspects.STEPS if name == "turn" else TALKING)

    def _on_said(self, rule: str) -> None:
        self._rules([self.story.rules[rule]])

    _on_since_said = _on_said

    def _on_just_said(self, rule: str) -> None:
        owner = self.story.owners[self.story.rules[rule].owner]
        self._rules(r for r in owner.rules if not r.also or r.choice or self.index.gotos(r))

    def _on_since_raised(self, listener: str, topic: str) -> None:
        self._need(ADDRESSED, listener)
        self._need(RAISABLE, topic)

    def _on_lines(self, listener: str, verb: str, topic: str) -> None:
        if verb in GREETINGS:
            self._need(TALKING)
        else:
            self._on_since_raised(listener, topic)
        if verb in ("show", "give"):
            self._need(POSITION, topic)

    def _on_slot_lines(self, listener: str, verb: str, topic: str) -> None:
        self._need(aspects.LINES, listener, verb, topic)

    def _on_day(self) -> None:
        self._need(aspects.CLOCK)

    def _on_visit_lines(self, listener: str, verb: str, topic: str) -> None:
        self._on_lines(listener, verb, topic)
        self._need(TALKING)

    def _on_streak(self, listener: str, topic: str) -> None:
        self._on_since_raised(listener, ANY if listener == NARRATOR else topic or ANY)

    def _on_last_topic(self, listener: str) -> None:
        self._need(ADDRESSED, listener)
        if self.thorough:
            self._need(RAISABLE, ANY)

    def _on_overheard(self, character: str, topic: str) -> None:
        self._need(POSITION, character)
        self._changes(self.index.changing(aspects.SPEECH, ANY, ANY, topic))
        if listed := self.story.characters.get(character):
            self._on_since_raised(ANY, topic)
            if any(state.deaf for state in listed.states.values()):
                self._need(aspects.STATE, character)

    def _on_knows(self, character: str, topic: str) -> None:
        self._on_overheard(character, topic)
        if topic in self.story.topics and self.story.topics[topic].claim:
            self._need(aspects.TESTIMONY, character, topic)  # An answer may teach it.

    def _on_testimony(self, hearer: str, topic: str) -> None:
        versions = [id for each in self.story.claims.values() for id in each]
        for who in self.story.characters if hearer == ANY else (hearer,):
            for each in versions if topic == ANY else (topic,):
                self._need(aspects.KNOWS, who, each)

    def _on_belief(self, who: str, topic: str) -> None:
        claim = self.story.topics[topic].claim if topic in self.story.topics else None
        for each in self.story.claims[claim] if claim else (topic,):
            self._need(aspects.TESTIMONY, who, each)
        if who in self.story.characters:
            self._nodes(self.story.characters[who].trusts.values(), (who, ()))

    def _on_last_told(self, who: str) -> None:
        told = (*self.index.changing(aspects.KNOWS), *self.index.changing(aspects.SPEECH))
        self._changes(each for each in told if each.step.owner == who)

    def _on_examined(self, topic: str) -> None:
        self._need(RAISABLE, topic)
        self._need(POSITION, topic)
        self._narrators("examine", topic)

    def _on_visits(self, character: str) -> None:
        self._need(TALKING)

    def _on_talking(self) -> None:
        self._need(ADDRESSED, ANY)

    def _on_question(self, owner: str) -> None:
        self._need(POSITION, owner)
        rules = self.story.owners[owner].rules
        self._rules(rule for rule in rules if rule.after or rule.id in self.story.questions)
        self._need(*((RAISABLE, ANY) if owner == NARRATOR else (ADDRESSED, owner)))
        self._need(TALKING)

    def _on_state(self, id: str) -> None:
        self._need(aspects.STEPS)
        for state in (
            self.story.characters[id].states.values() if id in self.story.characters else ()
        ):
            for transition in state.transitions:
                self._nodes(transition.when.terms, (id, ()))

    def _on_state_age(self, id: str) -> None:
        self._need(aspects.STATE, id)

    def _on_activity(self, id: str) -> None:
        if (character := self.story.characters.get(id)) is None:
            return
        self._need(aspects.STEPS)
        self._need(TALKING)
        for need in character.needs:
            self._need(aspects.FACT, need.fact, cap=math.inf)
            self._nodes([need.rate], (id, ()))
        for offer in character.offers.values():
            self._nodes((*offer.when.terms, *(offer.until.terms if offer.until else ())), (id, ()))
            self._need(POSITION, offer.thing or id)


def _binding_askers(story: Story) -> set[str]:
    """Those whose open question changes how any line to them is taken."""
    return {rule.owner for rule in story.rules.values() if rule.insist or rule.choice}


def _with_lines(
    subject: tuple[str, ...], lines: Iterable[tuple[str, str]]
) -> Iterator[tuple[str, ...]]:
    if PRESENT not in subject:
        yield subject
    else:
        yield from (aspects.filled(subject, verb, topic) for verb, topic in lines)
