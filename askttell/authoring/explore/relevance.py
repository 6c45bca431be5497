"""All that can bear on a goal: what its rule reads, what changes that, what those read, and so on.

Two states that agree on all of it go on agreeing whatever is typed, so a search may merge them.
Where the engine gains a new way for one thing to affect another, it must be added here;
tests/explore/test_soundness.py sets this against blind play.
"""

import math
from collections.abc import Callable, Iterable
from functools import partial

from askttell.authoring.explore.deeds import Change, Deed, Deeds
from askttell.authoring.explore.findings import Goal
from askttell.authoring.explore.moves import Capturing
from askttell.authoring.explore.reads import Read, Scope, reads, scope_of
from askttell.authoring.explore.rivals import Rivals
from askttell.story.code import Condition, Node, Value
from askttell.story.model import Story
from askttell.story.names import ANY, NARRATOR, PLAYER
from askttell.story.rules import EVENT, GREETINGS, Rule


class Relevance:
    """`thorough` also follows the far-fetched links that only a proof has to allow for."""

    def __init__(self, story: Story, goals: Iterable[Goal], thorough: bool = False) -> None:
        self.story, self._deeds, self.thorough = story, story.derived(Deeds), thorough
        self.read: dict[tuple[str, ...], float] = {}
        """What is read, by kind and subject, to the count past which no condition can tell."""
        self.rules: dict[str, Rule] = {}
        self.deeds: set[Deed] = set()
        self.compared: dict[str, list[Value]] = {}
        """The values that each fact is compared with."""
        self._pending: list[Callable[[], None]] = []
        self._grades: set[tuple[str, Scope]] = set()
        self._need("position", PLAYER)
        for goal in goals:
            for deed in self._deeds.achieving(goal):
                self._deed(deed)
        # A loop is cut short with all that it would have set off, so possible loops count too.
        for kind in ("event", "speech", "state", "activity") if thorough else ():
            self._changes(self._deeds.changing(kind, ANY))
        while self._pending:
            self._pending.pop()()

    def subjects(self, kind: str) -> list[tuple[str, ...]]:
        return [key[1:] for key in self.read if key[0] == kind]

    @property
    def is_finite(self) -> bool:
        """False if luck or a typed value matters, since no search can try them all."""
        captured = self.story.derived(Capturing).topics_setting
        return ("luck",) not in self.read and not any(
            ("fact", key) in self.read for key in captured
        )

    def _need(self, *key: str, cap: float = 1) -> None:
        if key not in self.read and (follow := getattr(self, f"_on_{key[0]}", None)):
            self._pending.append(partial(follow, *key[1:]))
        self.read[key] = max(cap, self.read.get(key, 0))

    def _nodes(self, nodes: Iterable[Node], scope: Scope) -> None:
        for node in nodes:
            for read in reads(self.story, node, scope):
                self._take(read)

    def _take(self, read: Read) -> None:
        kind, *subject = read.key
        if kind != "grade":
            self._need(*read.key, cap=read.cap)
            if kind == "fact" and read.against is not None:
                self.compared.setdefault(subject[0], []).append(read.against)
        elif read.scope and (subject[0], read.scope) not in self._grades:
            self._grades.add((subject[0], read.scope))
            for entry in self.story.owners[subject[0]].reasoning:
                nodes = (*entry.when.terms, entry.grade)
                self._pending.append(partial(self._nodes, nodes, read.scope))

    def _condition(self, condition: Condition | None, owner: str) -> None:
        self._nodes(condition.terms if condition else (), Scope(owner))

    def _changes(self, changes: Iterable[Change]) -> None:
        for change in changes:
            deed = change.deed
            self._deed(deed)
            if change.value:
                self._nodes([change.value], self._scope(deed))
            if ANY in (change.subject, change.target):
                self._need("topic", ANY)
                self._need("last_topic", deed.owner)
                self._need("position", deed.owner)
            if change.how in ("ask", "tell", "reveals"):
                self._need("position", deed.owner)
            if change.how in ("ask", "tell"):
                self._need("listener", change.target or "")
            elif change.how in ("move", "walk", "drop") and change.target:
                self._need("position", change.target)

    def _scope(self, deed: Deed) -> Scope:
        return scope_of(deed.rule, deed.moment == "insist") if deed.rule else Scope(deed.owner)

    def _deed(self, deed: Deed) -> None:
        if deed in self.deeds:
            return
        self.deeds.add(deed)
        if deed.moment == "insist":
            self._need("listener", deed.owner)
        elif deed.rule:
            self._rules([deed.rule])
        else:
            self._need("life" if deed.offer else "state", deed.owner)
        for beat in deed.beats:
            self._nodes(beat.when.terms if beat.when else (), self._scope(deed))
            for id in (beat.by, deed.owner) if beat.by else ():
                self._need("position", id)

    def _rules(self, rules: Iterable[Rule]) -> None:
        for rule in rules:
            if rule.id not in self.rules:
                self.rules[rule.id] = rule
                self.deeds.add(self._deeds.of_rule[rule.id])
                self._pending.append(partial(self._rule, rule))

    def _rule(self, rule: Rule) -> None:
        self._nodes(rule.when.terms, scope_of(rule))
        self._need("listener", rule.owner)
        if rule.once:
            self._need("said", rule.id)
        if rule.cooldown:
            self._need("said_turn", rule.id, cap=rule.cooldown + 1)
        if rule.after:
            self._need("question", rule.owner)
        for trigger, subject in rule.triggers:
            self._set_off(rule, trigger, subject)
        self._rules(self.story.derived(Rivals).of(rule))

    def _set_off(self, rule: Rule, trigger: str, subject: str) -> None:
        if trigger == EVENT:
            self._need("event", subject)
            if subject == "hello":
                self._need("talking")
        elif subject != ANY:
            self._need("topic", subject)
        if trigger in ("show", "give", "take", "examine"):
            self._need("position", subject)
        if rule.owner == NARRATOR and subject == ANY:
            self._need("topic", ANY)

    def _narrators(self, verb: str, topic: str) -> None:
        by_subject = self.story.narrator.index.get(verb, {})
        for subject in by_subject if topic == ANY else (topic, ANY):
            self._rules(cue.rule for cue in by_subject.get(subject, ()))

    # What follows from each kind of read.

    def _on_topic(self, topic: str) -> None:
        self._changes(self._deeds.changing("speech", topic))
        if self.thorough:
            # Whether a line is refused depends on where its thing is, and on the narrator's rules.
            self._need("position", topic)
            self._narrators("take", topic)
            self._narrators("examine", topic)

    def _on_listener(self, id: str) -> None:
        if id == ANY:
            for each in self.story.characters:
                self._need("listener", each)
        elif id in self.story.owners:
            self._need("position", id)
            speech = self._deeds.changing("speech", ANY)
            self._changes(change for change in speech if change.target in (id, ANY))
            if any(rule.insist for rule in self.story.owners[id].rules):
                self._need("question", id)

    def _on_fact(self, key: str) -> None:
        fact = self.story.facts[key]
        self._changes(self._deeds.changing("fact", key))
        if fact.kind == "need":
            self._need("life", fact.owner or "")

    def _on_position(self, id: str) -> None:
        story = self.story
        if id == ANY:
            for each in story.positions:
                self._need("position", each)
        elif id in story.positions:
            self._changes(self._deeds.changing("position", id))
        if id in story.things:
            self._narrators("take", id)
            holders = (change.target for change in self._deeds.changing("position", id))
            for holder in filter(None, (story.positions[id], *holders)):
                self._need("position", holder)
        offers = story.characters[id].offers.values() if id in story.characters else ()
        if story.places and any(offer.thing for offer in offers):
            self._need("life", id)

    def _on_steps(self) -> None:
        self._changes(self._deeds.changing("freeze", ANY))

    def _on_event(self, name: str) -> None:
        if name == "turn":
            self._need("steps")
        self._changes(self._deeds.changing("event", name))

    def _on_said(self, rule: str) -> None:
        self._rules([self.story.rules[rule]])

    _on_said_turn = _on_said

    def _on_just_said(self, rule: str) -> None:
        owner = self.story.owners[self.story.rules[rule].owner]
        self._rules(each for each in owner.rules if not each.also)

    def _on_raised(self, listener: str, topic: str) -> None:
        self._need("listener", listener)
        self._need("topic", topic)
        self._changes(self._deeds.changing("forget", topic))

    def _on_lines(self, listener: str, verb: str, topic: str) -> None:
        if verb in GREETINGS:
            self._need("talking")
        else:
            self._on_raised(listener, topic)
        if verb in ("show", "give"):
            self._need("position", topic)

    def _on_visit_lines(self, listener: str, verb: str, topic: str) -> None:
        self._on_lines(listener, verb, topic)
        self._need("talking")

    def _on_streak(self, listener: str, topic: str) -> None:
        self._on_raised(listener, topic or ANY)
        self._any_line_to(listener)

    def _on_last_topic(self, listener: str) -> None:
        self._need("listener", listener)
        if self.thorough:
            self._need("topic", ANY)

    def _any_line_to(self, listener: str) -> None:
        self._need("listener", listener)
        if listener == NARRATOR:
            self._need("topic", ANY)

    def _on_knows(self, character: str, topic: str) -> None:
        self._changes(self._deeds.changing("knows", topic))
        self._changes(self._deeds.changing("forget", topic))
        self._on_overheard(character, topic)

    def _on_overheard(self, character: str, topic: str) -> None:
        self._need("position", character)
        self._changes(self._deeds.changing("speech", topic))
        if listed := self.story.characters.get(character):
            self._need("topic", topic)
            self._need("listener", ANY)
            if any(state.deaf for state in listed.states.values()):
                self._need("state", character)

    def _on_examined(self, topic: str) -> None:
        self._need("topic", topic)
        self._need("position", topic)
        self._narrators("examine", topic)

    def _on_visits(self, character: str) -> None:
        self._need("talking")

    def _on_talking(self) -> None:
        self._need("listener", ANY)
        self._changes(self._deeds.changing("bye", ANY))

    def _on_question(self, owner: str) -> None:
        rules = self.story.owners[owner].rules
        self._rules(rule for rule in rules if rule.after or rule.id in self.story.questions)
        self._any_line_to(owner)
        self._need("talking")

    def _on_state(self, id: str) -> None:
        self._need("steps")
        self._changes(self._deeds.changing("state", id))
        for state in self.story.owners[id].states.values():
            for transition in state.transitions:
                self._condition(transition.when, id)

    _on_state_turn = _on_state

    def _on_life(self, id: str) -> None:
        character = self.story.owners[id]
        self._need("steps")
        self._need("talking")
        self._changes(self._deeds.changing("activity", id))
        for need in character.needs:
            self._need("fact", need.fact, cap=math.inf)
            self._nodes([need.rate], Scope(id))
        for offer in character.offers.values():
            self._condition(offer.when, id)
            self._condition(offer.until, id)
            self._need("position", offer.thing or id)
