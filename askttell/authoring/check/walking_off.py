"""Warns of characters who can leave while they insist on an answer.

This is a heuristic: it assumes that facts do not change while the question is open.
"""

from collections.abc import Iterator, Sequence

from askttell.authoring.check.findings import Finding
from askttell.authoring.check.proving.encoder import has_fired
from askttell.authoring.check.proving.formulas import Formula
from askttell.authoring.check.proving.reachability import Reachability
from askttell.authoring.index import Step
from askttell.expressions.bounds import conjuncts
from askttell.state.state import first_leaf
from askttell.story import aspects
from askttell.story.aspects import Access
from askttell.story.names import NARRATOR, PLAYER
from askttell.story.rules import EVENT, Action, Rule
from askttell.story.trees import Assignment, Compare, Constant, Effect, Expression, FactValue

_PLAYER_MOVES = (aspects.POSITION, PLAYER)


def walks_off(reach: Reachability) -> Iterator[Finding]:
    whereabouts = reach.whereabouts
    for question in reach.story.rules.values():
        who = question.owner
        if not question.insist or who == NARRATOR or not reach.can_fire(question.id):
            continue
        if len(whereabouts.places(who)) < 2 and not whereabouts.may_be_offstage(who):
            continue
        name = question.id.partition(".")[2]
        actions = _actions(reach, question)
        for step, given in ((reach.index.step_of(each), so) for each, so in actions if each):
            for effect in _departures(reach, who, step, given):
                what = f"`{effect.text}` can take {who} away while `{name}` insists on an answer."
                hint = (
                    f"Hold it back with a `when`, such as a fact that `{name}` sets and its "
                    f"answers clear. To give up waiting, leave in an `on: turn` rule with "
                    f"`after: {name}`."
                )
                yield Finding(
                    "walks-off", effect.at, what, hint, (question, step.rule), who, effect.text
                )


def _actions(
    reach: Reachability, question: Rule
) -> Iterator[tuple[Action | None, Sequence[Formula]]]:
    """What can run while the player only waits or dodges the question, and on what conditions."""
    story, who = reach.story, question.owner
    encoder, given = reach.elsewhere(who), _while_open(reach, question)
    yield question.action, ()
    yield question.insist, given
    turn_rules = [
        candidate.rule
        for id in (who, NARRATOR)
        for candidate in story.owners[id].index.get(EVENT, {}).get("turn", ())
        if candidate.rule is not question
        and not candidate.rule.after
        and reach.can_fire(candidate.rule.id)
    ]
    states = story.owners[who].states
    leaves = _first_states(reach, question) if states else [""]
    for leaf in leaves:
        now = [*given, encoder.in_state(who, leaf)] if leaf else given
        for rule in turn_rules:
            when = reach.elsewhere(rule.owner).of_all(rule.when.terms)
            yield rule.action, [*now, when]
        for offer in story.owners[who].offers.values():
            for moment in offer.actions.values():
                yield moment, [*now, encoder.of_all(offer.when.terms)]
        path = states[leaf].path if leaf else ()
        # The first transition that holds is taken, and `during` runs only if none does.
        for transition in (each for id in path for each in states[id].transitions):
            if transition.to in path:
                continue
            if reach.can_hold(who, transition.when, *now):
                onward = states[first_leaf(states, transition.to)]
                actions = [states[id].exit for id in path if id not in onward.path]
                actions += [states[id].enter for id in onward.path if id not in path]
                yield from ((each, given) for each in (transition.action, *actions))
                leaves += [] if onward.id in leaves else [onward.id]
            now = [*now, encoder.of_all(transition.when.terms, False)]
        yield from ((states[id].during, now) for id in path)


def _first_states(reach: Reachability, question: Rule) -> list[str]:
    """The innermost states in which the question can leave its owner."""
    who, states = question.owner, reach.story.owners[question.owner].states
    changes = reach.index.changes_by(question)
    if become := [each for each in changes if (each.aspect, *each.subject) == (aspects.STATE, who)]:
        return [first_leaf(states, become[-1].value)]
    in_state = reach.elsewhere(who).in_state
    leaves = reach.found(("rests in", who))
    return [leaf for leaf in leaves if reach.can_hold(who, question.when, in_state(who, leaf))]


def _while_open(reach: Reachability, question: Rule) -> list[Formula]:
    """Formulas that hold from the asking of the question until its answer."""
    index, who, encoder = reach.index, question.owner, reach.elsewhere(question.owner)
    reads = [Access(aspects.POSITION, (who,), aspects.BESIDE, PLAYER)]
    if any(key != EVENT or event in ("hello", "line") for key, event in question.triggers):
        reads.append(Access(aspects.TALKING, (), aspects.EQUALS, who))
        reads += [aspects.value_of(aspects.JUST_SAID, question.id)] * (not question.also)
    effects = (change.effect for change in index.changes_by(question))
    set_by = {effect.fact: effect for effect in effects if isinstance(effect, Assignment)}
    terms: list[Expression] = [
        Compare((FactValue(key, type=effect.args[0].type), *effect.args), "==")
        for key, effect in set_by.items()
        if effect.sign == "=" and isinstance(effect.args[0], Constant)
    ]
    for term in conjuncts(question.when.terms):
        read = index.reads_within((term,), who)
        if all(each.aspect == aspects.FACT and each.subject[0] not in set_by for each in read):
            terms.append(term)
    answers = (rule for rule in index.answers.get(question.id, ()) if not rule.after[1:])
    given = [*filter(None, map(encoder.of_read, reads)), encoder.of_all(terms)]
    return [*given, has_fired(question.id), *[has_fired(rule.id, False) for rule in answers]]


def _departures(
    reach: Reachability, who: str, step: Step, given: Sequence[Formula]
) -> Iterator[Effect]:
    for change in step.all_changes():
        if change.aspect == aspects.ENDING or (change.aspect, *change.subject) == _PLAYER_MOVES:
            return
    if step.action.when:
        given = [*given, reach.elsewhere(step.owner).of_all(step.action.when.terms)]
    for change in step.changes:
        leaves = (change.aspect, *change.subject) == (aspects.POSITION, who)
        if (
            leaves
            and change.effect
            and change.value != PLAYER
            and reach.example(*given) is not None
        ):
            yield change.effect
    for beat in step.beats:
        yield from _departures(reach, who, beat, given)
