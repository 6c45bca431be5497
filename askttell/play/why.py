"""Explains a turn in the writer's words, from what the real chooser decided."""

import re
from collections.abc import Iterator, Sequence

from askttell.dialogue.context import Scope, TurnContext
from askttell.expressions import numbers
from askttell.play.remembering import explain_beliefs
from askttell.state.state import State
from askttell.story import trees
from askttell.story.behaviour import Offer, Transition
from askttell.story.curves import urgency
from askttell.story.model import Character
from askttell.story.names import NARRATOR
from askttell.story.problems import Fault, NoValue
from askttell.story.rules import Rule, RuleCandidate
from askttell.story.trees import Condition, Expression
from askttell.story.values import NUMBER, TEXT, TRUTH
from askttell.understanding.reading import Reading
from askttell.world.offers import score
from askttell.world.reasoning import reason

_LAWS = {
    "priority": "it has the highest",
    "answer": "it replies to the open question",
    "topic": "it names it, and the others take anything",
    "conditions": "it has the most",
    "narrower": "it has the tighter bound or the deeper state",
    "special": (
        "`once` or `cooldown`, a topic over a group, `ask` or `tell` over `about`, "
        "own rule over a rulebook's"
    ),
    "order": "it is written first",
}
_READ_FROM_THE_GAME = (
    trees.FactValue,
    trees.OwnFact,
    trees.BuiltinCall,
    trees.HostCall,
    trees.Member,
)
_MOST_MEMBERS = 12
"""A range over more than this is shown by its result alone."""
_WORTH_SHOWING = 0.2
_EVIDENCE = {
    "wording": "for how the line compares with its phrasings",
    "meaning": "for the semantic model's view of them",
    "names": "for the names and pronouns in the line",
    "reply": "for what the listener would say to it",
    "context": "for what has just been said",
}
_OBSTACLES = {
    "cooldown": "is still in its `cooldown`",
    "reach": "cannot be reached",
}


def explain_reading(reading: Reading) -> Iterator[str]:
    if reading.refusal:
        yield f"The line reached nobody ({reading.refusal.replace('_', ' ')})."
    elif reading.clarification and reading.clarification.kind == "slot":
        yield f"The line is on {reading.clarification.about[0]}, but leaves a slot unfilled."
    elif reading.choice:
        yield f"Read as: the choice {reading.choice.rule}"
    elif reading.clarification:
        yield f"The line could mean any of: {', '.join(reading.clarification.options)}."
    else:
        parts = (reading.verb, reading.listener, reading.topic and f"about {reading.topic}")
        yield f"Read as: {' '.join(filter(None, parts))} ({reading.how})"
    if reading.candidates and (reading.guessed or not reading.topic):
        nearest = (f"{topic} {score:.2f}" for topic, score in reading.candidates[:3])
        yield f"  nearest: {', '.join(nearest)}"
    if guess := reading.guess:
        likely = f"{guess.topic} is {guess.confidence:.0%} likely"
        yield f'  {likely}; its nearest phrasing is "{guess.phrasing}"'
        for kind, odds in guess.evidence:
            if abs(odds) >= _WORTH_SHOWING:
                yield f"    {odds:+.1f} {_EVIDENCE[kind]}"
    for fact, value in reading.captures:
        yield f"  captured: {fact} = {value!r}"
    for name, value in reading.slots.items():
        yield f"  slot: {name} = {value}"


class Explainer:
    """A `dialogue.context.Observer` that writes down what it hears."""

    def __init__(self, everyone: bool, reading: Reading | None = None) -> None:
        self.rows = list(explain_reading(reading)) if reading else []
        self.passed_over = False
        """Whether anything was left out for being far from the player."""
        self._everyone = everyone
        self._weighed: set[str] = set()
        self._turns, self._opening = 1, len(self.rows)

    def chose(
        self,
        scope: Scope,
        holding: Sequence[RuleCandidate],
        verdicts: Sequence[tuple[RuleCandidate, bool]],
        winner: RuleCandidate | None,
        law: str | None,
    ) -> None:
        line = scope.line
        if self._is_far(scope):
            return
        if not verdicts and (line is None or line.automatic or line.listener == NARRATOR):
            return
        if line:
            heard = " ".join(filter(None, (line.verb, line.topic, "from", line.speaker)))
        else:
            heard = " or ".join(value for key, value in verdicts[0][0].rule.triggers if key == "on")
        self.rows.append(f"{scope.owner}, on {heard}:")
        held = {candidate.rule.id for candidate in holding}
        for candidate, shut_out in verdicts:
            scope.candidate = candidate
            if candidate.rule.id not in held:
                verdict = _obstacle(candidate.rule, scope, shut_out)
            elif candidate is winner:
                verdict = f"WINS by the law `{law}`: {_LAWS[law]}" if law else "WINS unopposed"
            else:
                verdict = (
                    "holds, and fires as well" if candidate.rule.also else "holds, but is beaten"
                )
            self.rows.append(f"  {candidate.rule.id}: {verdict}")
        if not verdicts:
            self.rows.append("  no rule has a trigger for it")

    def tried(self, scope: Scope, what: str, rule: Rule, holds: bool) -> None:
        if not self._is_far(scope):
            spent = (g.failure for g in rule.guards if g.is_limit and not scope.evaluate(g.test))
            verdict = "holds" if holds else next(spent, None) or _failure(rule.when, scope)
            self.rows.append(f"  {what} {rule.id}: {verdict}")

    def noted(self, scope: Scope, what: str) -> None:
        if not self._is_far(scope):
            self.rows.append(what)

    def turn_began(self) -> None:
        self._turns += 1
        self._weighed.clear()
        self.rows[self._opening :] = [f"It took {self._turns} turns, and this is the last."]

    def moved(self, scope: Scope, to: str, transition: Transition | None) -> None:
        if self._is_far(scope):
            return
        cause = _support(transition.when.terms, scope) if transition else "`become`"
        left = scope.state.machines[scope.owner].innermost
        self.rows.append(f"{scope.owner} moves from {left} to {to}: {cause or 'always'}")

    def weighed(
        self, scope: Scope, scores: Sequence[tuple[Offer, float | str]], best: Offer | None
    ) -> None:
        if self._is_far(scope):
            return
        threshold = numbers.show(scope.state.story.characters[scope.owner].threshold)
        outcome = f"takes up {best.id}" if best else f"stays idle: nothing scores {threshold}"
        self._weighed.add(scope.owner)
        self.rows.append(f"{scope.owner} {outcome}")
        self._list_scores(scope, scores)

    def add_behaviour(self, context: TurnContext) -> None:
        """Each character's beliefs, state, grades and activity as they stand now."""
        for character in context.story.owners.values():
            scope = Scope(context, character.id)
            if context.story.claims and not self._is_far(scope):
                self.rows += explain_beliefs(context.state, character.id)
            has_behaviour = character.states or character.reasoning or character.needs
            if not has_behaviour or self._is_far(scope):
                continue
            if current := context.state.state_of(character.id):
                self.rows.append(f"{character.id} is in {' > '.join(current.path)}")
            try:
                if character.reasoning:
                    self._add_grades(Scope(context, character.id), character)
                if character.needs:
                    self._add_needs(scope, character)
            except Fault as fault:
                self.rows.append(f"  {fault.what}")

    def _is_far(self, scope: Scope) -> bool:
        far = not (self._everyone or scope.state.together(scope.owner, NARRATOR))
        self.passed_over |= far
        return far

    def _add_grades(self, scope: Scope, character: Character) -> None:
        built: dict[str, list[str]] = {entry.fact: [] for entry in character.reasoning}
        grades: dict[str, float] = {}
        unfired = {entry.id: entry for entry in character.reasoning}
        for entry, amount, grades[entry.fact] in reason(scope):
            change = f"{'retracts' if entry.retracts else 'asserts'} {numbers.show(amount)}"
            terms = (*entry.when.terms, entry.grade)
            support = _support([t for t in terms if not isinstance(t, trees.Constant)], scope)
            built[entry.fact].append(f"  {entry.id} {change}{support and ': '}{support}")
            del unfired[entry.id]
        for entry in unfired.values():
            scope.site = entry.id
            built[entry.fact].append(f"  {entry.id}: {_failure(entry.when, scope)}")
        for fact, rows in built.items():
            self.rows += [f"{fact} = {numbers.show(grades.get(fact, 0))}", *rows]

    def _add_needs(self, scope: Scope, character: Character) -> None:
        state = scope.state
        levels = (f"{need.id} {numbers.show(state.facts[need.fact])}" for need in character.needs)
        self.rows.append(f"{character.id} is {_progress(state, character)}; {', '.join(levels)}")
        if character.id not in self._weighed:
            offers = character.offers.values()
            self._list_scores(scope, [(each, score(scope, each)) for each in offers])

    def _list_scores(self, scope: Scope, scores: Sequence[tuple[Offer, float | str]]) -> None:
        for offer, worth in scores:
            scope.site = f"{scope.owner}.{offer.id}"
            if isinstance(worth, str):
                verdict = _OBSTACLES.get(worth) or _failure(offer.when, scope)
            else:
                parts = (
                    f"{need.id} {numbers.show(urgency(need.curve, scope.state.facts[need.fact]))}"
                    f" x {numbers.show(amount)}"
                    for need, amount in offer.satisfies
                )
                verdict = f"scores {numbers.show(worth)} ({' + '.join(parts)})"
            self.rows.append(f"  {offer.id}: {verdict}")


def _progress(state: State, character: Character) -> str:
    activity = state.activities.get(character.id)
    if activity is None:
        return "idle"
    how = f"at step {activity.steps} of" if activity.steps else "on the way to"
    return f"{'paused ' if activity.paused else ''}{how} {activity.offer}"


def _obstacle(rule: Rule, scope: Scope, shut_out: bool) -> str:
    guard = next((guard for guard in rule.guards if not scope.evaluate(guard.test)), None)
    if shut_out and (guard is None or guard.is_limit):
        return "another question is being insisted on"
    return guard.failure if guard else _failure(rule.when, scope)


def _failure(condition: Condition, scope: Scope) -> str:
    failed = next((term for term in condition.terms if not _holds(term, scope)), None)
    return f"fails on {_support([failed], scope)}" if failed else "did not hold in time"


def _holds(term: Expression, scope: Scope) -> bool:
    try:
        return bool(scope.evaluate(term))
    except NoValue:
        return False


def _support(terms: Sequence[Expression], scope: Scope) -> str:
    """The terms as written, with the values that they read."""
    readings = ", ".join(dict.fromkeys(each for term in terms for each in _readings(term, scope)))
    written = ", ".join(f"`{term.text}`" for term in terms)
    return f"{written} ({readings})" if readings else written


def _readings(node: Expression, scope: Scope, reader: str | None = None) -> Iterator[str]:
    """Each value that the node reads, and whose it is if it stands inside `mary.Angry`."""
    if isinstance(node, trees.Named | trees.BuiltinCall):
        reader = node.reader or reader
    if isinstance(node, _READ_FROM_THE_GAME):
        label = _for_its_member(node)
        if reader and reader != scope.owner:
            label = node.key if isinstance(node, trees.FactValue) else f"{label} for {reader}"
        yield f"{label} is {_value(node, scope)}"
    parts = node.parts[:1] if isinstance(node, trees.Member) else node.parts
    for arg in parts if len(parts) <= 2 * _MOST_MEMBERS else ():
        yield from _readings(arg, scope, reader)


def _for_its_member(node: Expression) -> str:
    """Inside a range, `Here(each)` is shown as `Here(doc)`."""
    each = (p for p in node.parts if isinstance(p, trees.Constant) and p.text.lower() == "each")
    member = next(each, None)
    return re.sub(r"(?i)\beach\b", lambda _: str(member.value), node.text) if member else node.text


def _value(node: Expression, scope: Scope) -> str:
    try:
        value = scope.evaluate(node)
    except Fault:
        return "unknown"
    if node.type == NUMBER:
        return numbers.show(value)
    if node.type == TRUTH:
        return "true" if value else "false"
    return f'"{value}"' if node.type == TEXT else value or "nothing"
