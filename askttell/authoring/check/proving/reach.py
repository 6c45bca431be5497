"""From the opening onward, everything that can happen, until nothing more can."""

from collections.abc import Iterable, Iterator
from functools import partial

from askttell.authoring.check.proving.contest import Contest
from askttell.authoring.check.proving.formulas import Formula
from askttell.authoring.check.proving.meaning import Meaning
from askttell.authoring.check.proving.prospects import Prospects
from askttell.authoring.check.proving.situations import ELSEWHERE, Situation, situations_of
from askttell.expressions.effects import ASSIGNMENTS
from askttell.state.state import first_leaf
from askttell.story.code import Condition, Effect, Node
from askttell.story.lives import Offer, Transition
from askttell.story.model import Character, Story
from askttell.story.names import ANY, PLAYER, fold
from askttell.story.rules import Action, Cue, Rule


class Reach(Prospects):
    def __init__(self, story: Story, driven: bool) -> None:
        super().__init__(story, driven)
        self.actions: set[str] = set()
        """The keys of the actions that can run."""
        self.vouched_for: set[str] = set()
        self._contests: dict[tuple[Situation, bool], Contest] = {}
        for owner in reversed(list(story.owners.values())):
            for rule in reversed(owner.rules):
                self.agenda.add(partial(self._try_rule, rule))
            for offer in owner.offers.values():
                self.agenda.add(partial(self._try_offer, owner, offer))
            if owner.states:
                self._enter(owner, next(iter(owner.states)))
        self.agenda.run()

    def vouch_for(self, rules: Iterable[Rule]) -> None:
        """Takes it on trust that these rules can fire, with all that follows from that."""
        for rule in rules:
            self.vouched_for.add(rule.id)
            self._fire(rule)
        self.agenda.run()

    def contest(self, situation: Situation, steady_host: bool = False) -> Contest:
        key = situation, steady_host
        if key not in self._contests:
            self._contests[key] = Contest(self, *key)
        return self._contests[key]

    def contests_of(self, rule: Rule) -> Iterator[tuple[Contest, Cue]]:
        for contest in map(self.contest, situations_of(rule)):
            yield contest, contest.cue_of(rule)

    def elsewhere(self, owner: str) -> Meaning:
        return Meaning(self.story, self.names, Situation(owner, ELSEWHERE))

    def can_hold(self, owner: str, condition: Condition, *also: Formula) -> bool:
        return self.example(self.elsewhere(owner).of_all(condition.terms), *also) is not None

    def can_enter(self, character: str, state: str) -> bool:
        return bool(self.found(("enters", character, state)))

    def _try_rule(self, rule: Rule) -> bool:
        if rule.id in self.vouched_for:
            return True
        if possible := any(contest.can_win(cue) for contest, cue in self.contests_of(rule)):
            self._fire(rule)
        return possible

    def _fire(self, rule: Rule) -> None:
        owner = self.story.owners[rule.owner]
        self.note(("fires", rule.id))
        self._run(owner, rule.action, repeats=not rule.once)
        self._run(owner, rule.insist)

    def _try_offer(self, owner: Character, offer: Offer) -> bool:
        if possible := self.can_hold(owner.id, offer.when):
            for action in offer.actions.values():
                self._run(owner, action)
        return possible

    def _enter(self, owner: Character, to: str) -> None:
        leaf = owner.states[first_leaf(owner.states, to)]
        self.note(("rests in", owner.id), leaf.id)
        for state in map(owner.states.__getitem__, leaf.path):
            if self.note(("enters", owner.id, state.id)):
                for action in (state.enter, state.exit, state.during):
                    self._run(owner, action)
                for transition in state.transitions:
                    self.agenda.add(partial(self._try_transition, owner, state.id, transition))

    def _try_transition(self, owner: Character, state: str, transition: Transition) -> bool:
        inside = self.elsewhere(owner.id).in_state(owner.id, state)
        if possible := self.can_hold(owner.id, transition.when, inside):
            self._run(owner, transition.action)
            self._enter(owner, transition.to)
        return possible

    def _run(self, owner: Character, action: Action | None, repeats: bool = True) -> None:
        if action and (action.when or action.effects or action.reveals or action.beats):
            self.agenda.add(partial(self._try_action, owner, action, repeats))
        elif action:
            self.actions.add(action.key)

    def _try_action(self, owner: Character, action: Action, repeats: bool) -> bool:
        if action.when and not self.can_hold(owner.id, action.when):
            return False
        self.actions.add(action.key)
        for effect in action.effects:
            self._apply(owner, effect, repeats)
        for topic in action.reveals:
            self.note(("learns", topic, PLAYER))
            self.note(("learns", topic, owner.id))
        for beat in action.beats:
            self._run(owner, beat, repeats)
        return True

    def _apply(self, owner: Character, effect: Effect, repeats: bool) -> None:
        name, args = effect.name, [_named_by(arg) for arg in effect.args]
        if name in ASSIGNMENTS:
            if self.ranges[effect.args[0].name].allow(effect, repeats):
                self.agenda.grew(("fact", effect.args[0].name))
        elif name in ("learn", "forget"):
            self.note((f"{name}s", args[0], args[1] if args[1:] else owner.id))
        elif name in ("ask", "tell"):
            self._speak(owner.id, name, str(args[0]), str(args[1]))
        elif name == "raise":
            self.note(("raised", fold(str(args[0]))))
            self.note("events", fold(str(args[0])))
        elif name == "become":
            self._enter(owner, str(args[0]))
        elif name == "give":
            self.whereabouts.give(*(None if arg == ANY else arg for arg in args))
        elif name == "drop":
            for thing in self.story.positions if args[0] == ANY else (str(args[0]),):
                self.whereabouts.put_beside(thing, owner.id)
        elif name in ("move", "walk"):
            self._move(name, args[0] if args[1:] else owner.id, args[-1])

    def _speak(self, speaker: str, verb: str, listener: str, topic: str) -> None:
        if verb == "tell":
            self.note(("learns", topic, PLAYER))
        for id in self.story.characters if listener == ANY else (listener,):
            self.note(("speaks", id, verb, topic), speaker)
            self.note(("speaks", id, verb, None), speaker)

    def _move(self, how: str, id: str | None, goal: str | None) -> None:
        if id is None or id == ANY or (how == "move" and goal == ANY):
            self.whereabouts.scatter()
        elif how == "walk":
            self.whereabouts.let_walk(id)
        else:
            self.whereabouts.move(id, goal)


def _named_by(arg: Node) -> str | None:
    """`ANY` for a slot that is filled in play, from `Topic` or `Speaker`."""
    if arg.kind != "literal":
        return ANY
    return None if arg.value is None else str(arg.value)
