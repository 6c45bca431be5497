"""Everything that can happen in a story, indexed by what it changes."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from askttell.authoring.explore.findings import ENDINGS, RULES, UNNAMED, Goal
from askttell.expressions.effects import ASSIGNMENTS
from askttell.story.code import Effect, Node
from askttell.story.lives import Offer, Transition
from askttell.story.model import Character, Story
from askttell.story.names import ANY, NARRATOR, PLAYER, fold
from askttell.story.rules import Action, Cue, Rule


@dataclass(frozen=True, eq=False, slots=True)
class Deed:
    """An action or one of its beats, with what must be so for it to run."""

    owner: str
    moment: str
    """rule, insist, transition, a state's enter, exit or during, or one of an offer's moments."""
    rule: Rule | None = None
    state: str = ""
    transition: Transition | None = None
    offer: Offer | None = None
    beats: tuple[Action, ...] = ()
    """Those on the way down to it that have a `when` or a `by`."""


class Change(NamedTuple):
    """One thing that a deed does. `ANY` stands for what only the present line can tell."""

    deed: Deed
    how: str
    """An effect's name, or `reveals`."""
    subject: str
    target: str | None = None
    value: Node | None = None


class Deeds:
    """Get it with `story.derived(Deeds)`."""

    def __init__(self, story: Story) -> None:
        self.of_rule = {id: Deed(rule.owner, "rule", rule) for id, rule in story.rules.items()}
        self._changes: dict[str, dict[str, list[Change]]] = defaultdict(dict)
        self.by_rule: dict[str, list[Change]] = defaultdict(list)
        self.answers: dict[str, list[Rule]] = defaultdict(list)
        for rule in story.rules.values():
            for question in rule.after:
                self.answers[question].append(rule)
        self.cues: dict[str, list[tuple[str, str, Cue]]] = defaultdict(list)
        """The index of rules turned inside out: a rule, to each (verb, subject, cue) for it."""
        for owner in story.owners.values():
            for verb, by_subject in owner.index.items():
                for subject, cues in by_subject.items():
                    for cue in cues:
                        self.cues[cue.rule.id].append((verb, subject, cue))
            for deed, action in self._roots(owner):
                if action:
                    self._index(deed, action)
        self.goals = [Goal(RULES, id) for id in story.rules]
        self.goals += [Goal(ENDINGS, name) for name in self._changes["end"]]

    def changing(self, kind: str, subject: str) -> list[Change]:
        """Kinds: fact, position, knows, forget, speech (by topic), event, state, activity,
        bye, freeze and end.
        """
        by_subject = self._changes[kind]
        if subject == ANY:
            return [change for changes in by_subject.values() for change in changes]
        return by_subject.get(subject, []) + by_subject.get(ANY, [])

    def achieving(self, goal: Goal) -> list[Deed]:
        if goal.kind == RULES:
            return [self.of_rule[goal.name]]
        return [change.deed for change in self.changing("end", goal.name)]

    def _roots(self, owner: Character) -> Iterator[tuple[Deed, Action | None]]:
        id = owner.id
        for rule in owner.rules:
            yield self.of_rule[rule.id], rule.action
            yield Deed(id, "insist", rule), rule.insist
        for state in owner.states.values():
            for moment in ("enter", "exit", "during"):
                yield Deed(id, moment, state=state.id), getattr(state, moment)
            for transition in state.transitions:
                yield Deed(id, "transition", None, state.id, transition), transition.action
        for offer in owner.offers.values():
            for moment, action in offer.actions.items():
                yield Deed(id, moment, offer=offer), action

    def _index(self, deed: Deed, action: Action) -> None:
        if action.when or action.by:
            deed = replace(deed, beats=(*deed.beats, action))
        found = [("knows", Change(deed, "reveals", topic)) for topic in action.reveals]
        found += filter(None, (_change(deed, effect) for effect in action.effects))
        for kind, change in found:
            self._changes[kind].setdefault(change.subject, []).append(change)
            if deed.rule and deed.moment == "rule":
                self.by_rule[deed.rule.id].append(change)
        for beat in action.beats:
            self._index(deed, beat)


def _change(deed: Deed, effect: Effect) -> tuple[str, Change] | None:
    how, owner = effect.name, deed.owner
    if how in ASSIGNMENTS:
        return "fact", Change(deed, how, effect.args[0].name, value=effect.args[1])
    ids = [arg.value if arg.kind == "literal" else ANY for arg in effect.args]
    names = [None if id is None else str(id) for id in ids]
    first = (names[0] if names else None) or ""
    if how in ("give", "move", "walk"):
        mover = first if len(names) > 1 else owner
        moved, goal = (PLAYER if id == NARRATOR else id for id in (mover, names[-1]))
        return "position", Change(deed, how, moved or "", goal)
    if how == "drop":
        return "position", Change(deed, how, first, PLAYER if owner == NARRATOR else owner)
    if how in ("ask", "tell"):
        return "speech", Change(deed, how, names[1] or "", first)
    if how == "learn":
        return "knows", Change(deed, how, first, names[1] if names[1:] else owner)
    if how == "forget":
        return "forget", Change(deed, how, first, owner)
    if how == "raise":
        return "event", Change(deed, how, fold(first))
    if how == "become":
        return "state", Change(deed, how, owner, first)
    if how in ("pause", "resume", "stop"):
        return "activity", Change(deed, how, owner)
    if how in ("bye", "freeze"):
        return how, Change(deed, how, owner)
    if how == "end":
        return "end", Change(deed, how, first or UNNAMED)
    return None
