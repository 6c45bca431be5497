"""The numbered choices under a question: which hold, when they are shown, and picking one."""

from collections.abc import Iterator, Mapping

from askttell.dialogue.context import Scope, TurnContext
from askttell.dialogue.output import CHOICE, Line
from askttell.state.memory import Utterance
from askttell.state.records import Offered
from askttell.story.model import Story
from askttell.story.names import ANY, NARRATOR, PLAYER
from askttell.story.rules import EVENT, Rule, RuleCandidate
from askttell.story.trees import Condition


def offer_choices(context: TurnContext) -> None:
    """Ends a turn by showing one question's choices, unless they stand as they were last shown."""
    state, owners = context.state, context.story.owners
    now, questions = state.now, state.questions
    askers = [id for id, asked in questions.items() if asked.rule in owners[id].choices]
    if not askers or now.ended:
        return
    order = {
        id: (questions[id].turn < now.turn, id != now.talking_to, -questions[id].turn, id)
        for id in askers
        if state.together(id, PLAYER)
    }
    is_settled = False
    for id in sorted(order, key=order.__getitem__):
        with state.trial():
            # They are read as the turn that picks one will read them.
            state.set_now("turn", now.turn + 1)
            holding = Offered(tuple(_holding(context, id)))
            is_open = bool(holding.rules) or _may_be_answered(context, id)
        is_current = questions[id].turn == now.turn or id in (now.talking_to, NARRATOR)
        if not is_open:
            state.close_question(id)
        elif not holding.rules:
            state.drop(state.offered, id)
        elif not is_settled and (is_current or id in state.offered):
            is_settled = True
            if state.offered.get(id) != holding:
                # A number must mean one thing, so only the last list shown can be picked from.
                for other in list(state.offered):
                    state.drop(state.offered, other)
                state.put(state.offered, id, holding)
                show_choices(context, id)


def show_choices(context: TurnContext, owner: str) -> None:
    numbered = enumerate(offered(context, owner), 1)
    context.lines += [Line(None, f"{n}. {text}", kind=CHOICE) for n, (_, text) in numbered]


def offered(context: TurnContext, owner: str) -> Iterator[tuple[str, str]]:
    """The rule and the text of each choice, in the order of their numbers."""
    shown = context.state.offered.get(owner)
    for id in shown.rules if shown else ():
        if choice := context.story.rules[id].choice:
            scope = _answering(context, owner, None)
            scope.site = f"{id}#choice"
            yield id, " ".join(scope.fill(choice).split())


def picking(context: TurnContext, owner: str, rule: str) -> Utterance | None:
    """The line that picks a choice; None if its question is not open, or it does not hold."""
    asked = context.state.questions.get(owner)
    choices = context.story.owners[owner].choices.get(asked.rule, ()) if asked else ()
    candidate = next((each for each in choices if each.rule.id == rule), None)
    if candidate is None:
        return None
    scope = _as_if_picked(context, candidate)
    return scope.line if scope.evaluate(candidate.eligible) else None


def _answering(context: TurnContext, owner: str, line: Utterance | None) -> Scope:
    scope = Scope(context, owner, line)
    scope.answering(context.state.questions[owner].rule)
    return scope


def _as_if_picked(context: TurnContext, candidate: RuleCandidate) -> Scope:
    rule = candidate.rule
    line = Utterance(PLAYER, rule.owner, *rule.picked_as)
    scope = _answering(context, rule.owner, line)
    scope.candidate = line.picked = candidate
    return scope


def _holding(context: TurnContext, owner: str) -> Iterator[str]:
    for candidate in context.story.owners[owner].choices[context.state.questions[owner].rule]:
        scope = _as_if_picked(context, candidate)
        holds = scope.evaluate(candidate.eligible)
        if context.observer:
            context.observer.tried(scope, "choice", candidate.rule, holds)
        if holds:
            yield candidate.rule.id


def _may_be_answered(context: TurnContext, owner: str) -> bool:
    """Whether some line or event could still set off a reply."""
    for rule, limits in context.story.derived(_replies)[context.state.questions[owner].rule]:
        for key, topic in rule.triggers:
            verb = "ask" if key == "about" else key
            is_known = key != EVENT and topic != ANY and rule.can_hear(PLAYER)
            # What a line brings with it may be just what the `when` is waiting for.
            is_known = is_known and not any("{" in p for p in context.story.topics[topic].phrases)
            scope = _answering(
                context, owner, Utterance(PLAYER, owner, verb, topic) if is_known else None
            )
            scope.site = rule.id
            if scope.evaluate(limits) and (not is_known or scope.evaluate(rule.when)):
                return True
    return False


def _replies(story: Story) -> Mapping[str, list[tuple[Rule, Condition]]]:
    """For each question, the rules that answer it, each with its `once` or `cooldown`."""
    replies: dict[str, list[tuple[Rule, Condition]]] = {id: [] for id in story.questions}
    for rule in story.rules.values():
        for question in rule.after if not rule.also else ():
            limits = Condition(tuple(guard.test for guard in rule.guards if guard.is_limit))
            replies[question].append((rule, limits))
    return replies
