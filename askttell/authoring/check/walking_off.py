"""Characters who can leave while they insist on an answer.

This is a likelihood and no proof: it takes facts to stay as the question found or left them.
"""

from collections.abc import Iterator, Sequence

from askttell.authoring.check.findings import Finding
from askttell.authoring.check.proving.formulas import Formula
from askttell.authoring.check.proving.meaning import has_fired
from askttell.authoring.check.proving.reach import Reach
from askttell.expressions.bounds import conjuncts
from askttell.expressions.effects import ASSIGNMENTS
from askttell.expressions.operators import compared, literal
from askttell.state.state import first_leaf
from askttell.story.code import CHARACTER, TRUTH, Effect, Node
from askttell.story.names import NARRATOR, PLAYER
from askttell.story.rules import EVENT, Action, Rule

Step = tuple[str, Action | None, Sequence[Formula], Rule | None]
"""Whose action it is, the action, what must hold for it to run, and its rule."""


def walks_off(reach: Reach) -> Iterator[Finding]:
    whereabouts = reach.whereabouts
    for question in reach.story.rules.values():
        who = question.owner
        if not question.insist or who == NARRATOR or not reach.can_fire(question.id):
            continue
        if len(whereabouts.places(who)) < 2 and not whereabouts.may_be_offstage(who):
            continue
        name = question.id.partition(".")[2]
        for owner, action, given, rule in _steps(reach, question):
            for effect in _departures(reach, who, owner, action, given):
                what = f"`{effect.text}` can take {who} away while `{name}` insists on an answer."
                mend = (
                    f"Hold it back with a `when`, such as a fact that `{name}` sets and its "
                    f"answers clear. To give up waiting, leave in an `on: turn` rule with "
                    f"`after: {name}`."
                )
                yield Finding(
                    "walks-off", effect.at, what, mend, (question, rule), who, effect.text
                )


def _steps(reach: Reach, question: Rule) -> Iterator[Step]:
    """What can run while the question is open and the player only waits or dodges it."""
    story, who = reach.story, question.owner
    meaning, given = reach.elsewhere(who), _while_open(reach, question)
    yield who, question.action, (), question
    yield who, question.insist, given, question
    turn_rules = [
        cue.rule
        for id in (who, NARRATOR)
        for cue in story.owners[id].index.get(EVENT, {}).get("turn", ())
        if cue.rule is not question and not cue.rule.after and reach.can_fire(cue.rule.id)
    ]
    states = story.owners[who].states
    leaves = _first_states(reach, question) if states else [""]
    for leaf in leaves:
        now = [*given, meaning.in_state(who, leaf)] if leaf else given
        for rule in turn_rules:
            when = reach.elsewhere(rule.owner).of_all(rule.when.terms)
            yield rule.owner, rule.action, [*now, when], rule
        for offer in story.owners[who].offers.values():
            for moment in offer.actions.values():
                yield who, moment, [*now, meaning.of_all(offer.when.terms)], None
        path = states[leaf].path if leaf else ()
        # The first transition that holds is taken, and `during` runs only if none does.
        for transition in (each for id in path for each in states[id].transitions):
            if transition.to in path:
                continue
            if reach.can_hold(who, transition.when, *now):
                onward = states[first_leaf(states, transition.to)]
                actions = [states[id].exit for id in path if id not in onward.path]
                actions += [states[id].enter for id in onward.path if id not in path]
                yield from ((who, each, given, None) for each in (transition.action, *actions))
                leaves += [] if onward.id in leaves else [onward.id]
            now = [*now, meaning.of_all(transition.when.terms, False)]
        yield from ((who, states[id].during, now, None) for id in path)


def _first_states(reach: Reach, question: Rule) -> list[str]:
    """The innermost states in which the question can leave its owner."""
    who, states = question.owner, reach.story.owners[question.owner].states
    if become := [effect for effect in _effects(question) if effect.name == "become"]:
        return [first_leaf(states, str(become[-1].args[0].value))]
    in_state = reach.elsewhere(who).in_state
    leaves = reach.found(("rests in", who))
    return [leaf for leaf in leaves if reach.can_hold(who, question.when, in_state(who, leaf))]


def _while_open(reach: Reach, question: Rule) -> list[Formula]:
    """What is so from the asking until the answer."""
    story, who = reach.story, question.owner
    set_by = {each.args[0].name: each for each in _effects(question) if each.name in ASSIGNMENTS}
    terms = [_call("Here", PLAYER)]
    if any(key != EVENT or event in ("hello", "line") for key, event in question.triggers):
        terms += [_call("Talking", who), *[_call("JustSaid", question.id)] * (not question.also)]
    for effect in set_by.values():
        if effect.name == "=" and effect.args[1].kind == "literal":
            terms.append(compared("==", effect.args[0], effect.args[1], ""))
    for term in conjuncts(question.when.terms):
        reads = [part for part in term.walk() if part.kind in ("fact", "call", "host")]
        if all(part.kind == "fact" and part.name not in set_by for part in reads):
            terms.append(term)
    answers = [rule for rule in story.owners[who].rules if rule.after == (question.id,)]
    unanswered = [has_fired(rule.id, False) for rule in answers]
    return [reach.elsewhere(who).of_all(terms), has_fired(question.id), *unanswered]


def _effects(rule: Rule) -> list[Effect]:
    return [effect for action in rule.action.walk() for effect in action.effects]


def _call(name: str, id: str) -> Node:
    """A built-in for the prover to read, which never runs it."""
    argument = literal(id, CHARACTER, id)
    return Node("call", name, (argument,), None, TRUTH, name, argument.evaluate)


def _departures(
    reach: Reach, who: str, owner: str, action: Action | None, given: Sequence[Formula]
) -> Iterator[Effect]:
    if action is None or not any(beat.effects for beat in action.walk()):
        return
    if action.when:
        given = [*given, reach.elsewhere(owner).of_all(action.when.terms)]
    effects = [effect for beat in action.walk() for effect in beat.effects]
    if any(effect.name == "end" or _mover(effect, owner) == PLAYER for effect in effects):
        return
    for effect in action.effects:
        leaves = _mover(effect, owner) == who and effect.args[-1].value != PLAYER
        if leaves and reach.example(*given) is not None:
            yield effect
    for beat in action.beats:
        yield from _departures(reach, who, owner, beat, given)


def _mover(effect: Effect, owner: str) -> object:
    if effect.name not in ("move", "walk"):
        return None
    return effect.args[0].value if effect.args[1:] else owner
