"""Visits, questions and the way of one line or event to a character's rules."""

from collections.abc import Callable, Mapping

from askttell.dialogue.actions import fire_all, perform
from askttell.dialogue.choosing import Choice, candidates_for, choose
from askttell.dialogue.context import Scope, TurnContext
from askttell.dialogue.telling import testify
from askttell.state import memory
from askttell.state.memory import Utterance
from askttell.state.state import State
from askttell.story.model import Story
from askttell.story.names import NARRATOR, PLAYER, fold
from askttell.story.rules import EVENT, GREETINGS, Rule, RuleCandidate


def open_question(state: State, character: str) -> str | None:
    question = state.questions.get(character)
    return question and question.rule


def insistent(state: State, line: Utterance, question: str | None) -> Rule | None:
    """The rule that insists on its answer from this speaker, if one does."""
    if question is None or not (rule := state.story.rules[question]).insist:
        return None
    # Nobody insists to a speaker who could not answer.
    asked = state.story.derived(_who_may_answer)[question]
    return rule if asked is None or line.speaker in asked else None


def _who_may_answer(story: Story) -> Mapping[str, frozenset[str] | None]:
    speakers: dict[str, frozenset[str] | None] = {}
    for rule in story.rules.values():
        for question in rule.after:
            others = speakers.get(question, frozenset())
            anyone = others is None or rule.hears is None
            speakers[question] = (
                None if anyone else frozenset({*(others or ()), *(rule.hears or ())})
            )
    return speakers


def end_visit(state: State) -> None:
    character = state.now.talking_to
    if character is None:
        return
    state.set_now("talking_to", None)
    state.drop(state.attention, character)
    question = open_question(state, character)
    if question and not state.story.rules[question].waits_for_answer:
        state.close_question(character)


def start_visit(state: State, character: str) -> bool:
    """False if the player is visiting that character already."""
    if state.now.talking_to == character:
        return False
    end_visit(state)
    state.set_now("talking_to", character)
    state.drop(state.offered, character)  # So that they are shown again.
    state.put(state.visits, character, state.visits.get(character, 0) + 1)
    return True


def approach(context: TurnContext, line: Utterance) -> str | None:
    """Starts the visit and greets, if need be. Gives the question that the line may answer."""
    state, listener = context.state, line.listener
    character = context.story.characters[listener]
    has_plans = character.needs or character.schedule
    if state.now.talking_to == listener and not has_plans:
        return open_question(state, listener) if state.questions else None
    starts_visit = line.speaker == PLAYER and start_visit(state, listener)
    asked = state.questions.get(listener)
    if has_plans:
        context.on_address(context, listener)
    question = asked and asked.rule
    if starts_visit and line.verb not in GREETINGS and not insistent(state, line, question):
        greeting = Utterance(PLAYER, listener, "hello", None)
        greeting.automatic = True
        if not state.now.ended:
            hear(context, greeting, None)
    # A question that the greeting has only just asked is for a later line.
    return question if state.questions.get(listener) is asked else None


def consider(context: TurnContext, line: Utterance, question: str | None) -> tuple[Scope, Choice]:
    scope = Scope(context, line.listener, line)
    candidates = candidates_for(context.story.owners[line.listener].index, line, question)
    if question is None:
        return scope, choose(scope, candidates, None)
    if line.picked:
        candidates = [line.picked, *(each for each in candidates if each.rule.also)]
    insisting = insistent(context.state, line, question) is not None
    return scope, choose(scope, candidates, question, insisting)


def settle(context: TurnContext, line: Utterance, question: str | None) -> tuple[Scope, Choice]:
    """As `consider`; but if no rule that names its topic holds, each id in its slots is tried."""
    first = scope, (winner, also) = consider(context, line, question)
    if any(each and each.rank.names_topic for each in (winner, *also)):
        return first
    # Showing or giving a thing needs it at hand, which a slot does not.
    for id in line.ids if line.verb not in ("show", "give", "take", "examine") else ():
        if context.observer:
            context.observer.noted(scope, f"No rule for {line.topic} holds, so {id} is tried.")
        other = consider(context, Utterance(line.speaker, line.listener, line.verb, id), question)
        if (winner := other[1][0]) and winner.rank.names_topic:
            return other
    return first


def hear(
    context: TurnContext,
    line: Utterance,
    question: str | None,
    witnesses: tuple[str, ...] | None = None,
    with_no_winner: Callable[[], None] | None = None,
) -> RuleCandidate | None:
    """Chooses the rule, logs the line and fires the rule. Gives the winner."""
    state = context.state
    scope, (winner, also) = (settle if line.ids else consider)(context, line, question)
    line = scope.line or line
    if question:
        asking = insistent(state, line, question)
        if asking and asking.insist and not winner:
            scope.candidate = None
            state.drop(state.offered, line.listener)  # So that they are shown again.
            if context.enter(f"{question} insist", asking.at):
                perform(scope, asking.insist, question)
                context.leave()
            return None
        was_understood = line.topic is not None or line.verb in GREETINGS
        lapses = line.speaker == PLAYER and was_understood
        lapses = lapses and not context.story.rules[question].waits_for_answer
        if lapses or (winner and winner.rule.after):
            state.close_question(line.listener)
    if witnesses is None:
        witnesses = witnesses_of(state, line)
    memory.log(state, line, witnesses)
    if context.story.keeps_testimony:
        testify(context, line, witnesses)
    context.unfinished.append(line)
    if with_no_winner and not winner:
        with_no_winner()
    fire_all(scope, winner, also)
    context.unfinished.pop()
    return winner


def witnesses_of(state: State, line: Utterance) -> tuple[str, ...]:
    if line.listener == NARRATOR:
        return ()
    return state.hearers_in(state.positions[line.listener], (line.listener, line.speaker))


def hear_event(context: TurnContext, character: str, event: str, unseen: bool = False) -> None:
    """If it is `unseen`, only rules with `anywhere` hear it."""
    state = context.state
    candidates = context.story.owners[character].index.get(EVENT, {}).get(event)
    if candidates and unseen:
        candidates = tuple([each for each in candidates if each.rule.anywhere])
    if not candidates or state.now.ended:
        return
    asked = state.questions.get(character)
    question = asked.rule if asked and asked.turn < state.now.turn else None
    scope = Scope(context, character)
    winner, also = choose(scope, candidates, question)
    if winner and winner.rule.after:
        state.close_question(character)
    fire_all(scope, winner, also, is_reply=event != "turn")


def raise_event(context: TurnContext, event: str) -> None:
    for character in context.story.derived(_listeners_by_event).get(fold(event), ()):
        hear_event(context, character, fold(event))


def _listeners_by_event(story: Story) -> Mapping[str, list[str]]:
    listeners: dict[str, list[str]] = {}
    for id, owner in story.owners.items():
        for event in owner.index.get(EVENT, ()):
            listeners.setdefault(event, []).append(id)
    return listeners
