"""A fixed point: starting from the opening, every rule, state and write that can happen."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from askttell.authoring.check.proving.contest import Contest
from askttell.authoring.check.proving.domains import Domains
from askttell.authoring.check.proving.encoder import TOPIC, Encoder
from askttell.authoring.check.proving.formulas import Formula, Test
from askttell.authoring.index import Change, Step
from askttell.authoring.situations import ELSEWHERE, LINE, RuleSituation, situations_of
from askttell.state.state import first_leaf
from askttell.story import aspects
from askttell.story.behaviour import Offer, Transition
from askttell.story.model import Character, Story
from askttell.story.names import ANY, PLAYER
from askttell.story.rules import Action, Rule, RuleCandidate
from askttell.story.trees import Condition, Constant, Expression

_NEVER_RELIED_ON = (
    *(aspects.TALKING, aspects.ACTIVITY, aspects.VISITS, aspects.EXAMINED, aspects.TURN),
    *(
        aspects.STEPS,
        aspects.ENDING,
        aspects.CALL,
        aspects.CLOCK,
        aspects.EXPIRY,
        aspects.TESTIMONY,
    ),
)
"""No proof assumes anything of these, so they may be written in any way."""


class Reachability(Domains):
    """The result of the analysis, which runs on construction. Every check is given one."""

    def __init__(self, story: Story, driven: bool) -> None:
        super().__init__(story, driven)
        self.is_proof = self.index.is_complete
        """False if the story can do something that is not allowed for. Then trust nothing here."""
        self.steps: set[Step] = set()
        """Those that can run."""
        self.vouched_for: set[str] = set()
        self.unopposed: set[str] = set()
        """The rules that can fire with no contest: by a pick, or by a `goto`."""
        self._contests: dict[tuple[RuleSituation, bool], Contest] = {}
        for owner in reversed(list(story.owners.values())):
            for rule in reversed(owner.rules):
                self.worklist.add(partial(self._try_rule, rule))
                if rule.choice:
                    self.worklist.add(partial(self._try_choice, rule))
            for offer in owner.offers.values():
                self.worklist.add(partial(self._try_offer, owner, offer))
            if owner.states:
                self._enter(owner, next(iter(owner.states)))
        for step in self.index.gossip:
            self.worklist.add(partial(self._try_gossip, step))
        self.worklist.run()

    def vouch_for(self, rules: Iterable[Rule]) -> None:
        """Assumes that these rules can fire, and works out what follows."""
        for rule in rules:
            self._vouch(rule)
        self.worklist.run()

    def contest(self, situation: RuleSituation, steady_host: bool = False) -> Contest:
        key = situation, steady_host
        if key not in self._contests:
            self._contests[key] = Contest(self, *key)
        return self._contests[key]

    def contests_of(self, rule: Rule) -> Iterator[tuple[Contest, RuleCandidate]]:
        for contest in map(self.contest, situations_of(rule)):
            yield contest, contest.candidates[rule.order]

    def elsewhere(self, owner: str) -> Encoder:
        return Encoder(self.index, self.names, RuleSituation(owner, ELSEWHERE))

    def can_hold(self, owner: str, condition: Condition, *also: Formula) -> bool:
        return self.example(self.elsewhere(owner).of_all(condition.terms), *also) is not None

    def can_enter(self, character: str, state: str) -> bool:
        return bool(self.found(("enters", character, state)))

    def can_show(self, choice: Rule) -> bool:
        return bool(self.found(("shows", choice.id)))

    def _try_choice(self, rule: Rule) -> bool:
        holds = self.elsewhere(rule.owner).of_all(rule.tests)
        if not self.whereabouts.meet(PLAYER, rule.owner) or self.example(holds) is None:
            return False
        self.note(("shows", rule.id))
        self._fire_unopposed(rule)
        for each in self.contest(
            RuleSituation(rule.owner, LINE, *rule.picked_as)
        ).candidates.values():
            if each.rule.also:
                self.worklist.add(partial(self._try_unopposed, each.rule, each.rule.tests))
        return True

    def _try_unopposed(self, rule: Rule, tests: Sequence[Expression]) -> bool:
        if possible := self.example(self.elsewhere(rule.owner).of_all(tests)) is not None:
            self._fire_unopposed(rule)
        return possible

    def _fire_unopposed(self, rule: Rule) -> None:
        self.unopposed.add(rule.id)
        self._fire(rule)

    def _try_rule(self, rule: Rule) -> bool:
        if any(contest.can_win(candidate) for contest, candidate in self.contests_of(rule)):
            self._fire(rule)
            return True
        return rule.id in self.vouched_for

    def _vouch(self, rule: Rule) -> None:
        self.vouched_for.add(rule.id)
        self._fire(rule)

    def _fire(self, rule: Rule) -> None:
        if self.note(("fires", rule.id)):
            self._run(rule.action, rule.insist)

    def _try_offer(self, owner: Character, offer: Offer) -> bool:
        if possible := self.can_hold(owner.id, offer.when):
            self._run(*offer.actions.values())
        return possible

    def _try_gossip(self, step: Step) -> bool:
        """The teller is taken to have heard it, since the player can tell anyone of anything."""
        who, gossips = step.owner, self.story.characters[step.owner].gossips
        topic = Test(TOPIC, self.names.of(step.changes[0].subject[-1]))
        if gossips and not self.can_hold(who, gossips, topic):
            return False
        has_company = (id != who and self.whereabouts.meet(who, id) for id in self.story.characters)
        return any(has_company) and self._try_step(step)

    def _enter(self, owner: Character, to: str) -> None:
        leaf = owner.states[first_leaf(owner.states, to)]
        self.note(("rests in", owner.id), leaf.id)
        for state in map(owner.states.__getitem__, leaf.path):
            if self.note(("enters", owner.id, state.id)):
                self._run(state.enter, state.exit, state.during)
                for transition in state.transitions:
                    self.worklist.add(partial(self._try_transition, owner, state.id, transition))

    def _try_transition(self, owner: Character, state: str, transition: Transition) -> bool:
        inside = self.elsewhere(owner.id).in_state(owner.id, state)
        if possible := self.can_hold(owner.id, transition.when, inside):
            self._run(transition.action)
            self._enter(owner, transition.to)
        return possible

    def _run(self, *actions: Action | None) -> None:
        for step in map(self.index.step_of, filter(None, actions)):
            if step.gates or step.changes or step.beats:
                self.worklist.add(partial(self._try_step, step))
            else:
                self.steps.add(step)

    def _try_step(self, step: Step) -> bool:
        if step.action.when and not self.can_hold(step.owner, step.action.when):
            return False
        self.steps.add(step)
        for change in step.changes:
            self._apply(change)
        for beat in step.beats:
            self.worklist.add(partial(self._try_step, beat))
        return True

    def _apply(self, change: Change) -> None:
        story, step, value = self.story, change.step, change.value
        match change.aspect, change.subject, change.how:
            case aspects.FACT, (key,), _:
                repeats = not (step.moment == "rule" and step.rule and step.rule.once)
                amount = self.index.constant(value) if change.how.endswith("=") else None
                is_known = amount is not None or isinstance(value, Constant)
                for each in story.facts if key == ANY else (key,):
                    if self.ranges[each].allow(change.how, amount, is_known, repeats):
                        self.worklist.grew((aspects.FACT, each))
            case aspects.KNOWS, (_, topic), aspects.ALOUD:
                self.note(("learns", topic, PLAYER))
                self.note(("learns", topic, step.owner))
            case aspects.KNOWS, (who, topic), how:
                for truth, verb in ((True, "learns"), (False, "forgets")):
                    if how != aspects.SETS or value == truth:
                        self.note((verb, topic, who))
            case aspects.SPEECH, (listener, verb, topic), _:
                # Whatever an `answer` rule takes as a version is told too.
                if verb == "tell" or story.claims:
                    self.note(("learns", topic, PLAYER))
                for id in story.characters if listener == ANY else (listener,):
                    self.note(("speaks", id, verb, topic), step.owner)
                    self.note(("speaks", id, verb, None), step.owner)
            case aspects.BELIEF, (who, _), _:
                self.note(("changes mind", who))
            case aspects.EVENT, (event,), _ if event != ANY:
                self.note(("raised", event))
                self.note("events", event)
            case aspects.SAID, (rule,), aspects.FIRES if rule != ANY:
                target = story.rules[rule]
                if not any(map(always_holds, self.index.tried_before(change))):
                    self.worklist.add(partial(self._try_unopposed, target, target.when.terms))
            case aspects.STATE, (who,), aspects.SETS if ANY not in (who, value):
                self._enter(story.owners[who], value)
            case aspects.POSITION, (id,), how:
                self.whereabouts.allow(id, how, value)
            case aspects.LINES | aspects.VISIT_LINES | aspects.STREAK, _, aspects.SETS if not value:
                pass
            case aspect, _, _ if aspect not in _NEVER_RELIED_ON:
                self.is_proof = False


def always_holds(rule: Rule) -> bool:
    """Whether a `goto` that comes to the rule is sure to fire it."""
    return not rule.when.terms and not rule.is_limited
