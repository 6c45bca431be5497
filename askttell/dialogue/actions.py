"""Running an action: its effects, its text, the replies it sets off, then its beats."""

from collections.abc import Sequence

from askttell.dialogue.choosing import is_spent
from askttell.dialogue.context import Reply, Scope, TurnContext
from askttell.dialogue.output import NARRATION, SPEECH, Line
from askttell.dialogue.telling import tell
from askttell.state import memory
from askttell.state.chance import variant
from askttell.state.journal import ABSENT
from askttell.state.records import Firings, OpenQuestion, Recollection, new
from askttell.state.state import State
from askttell.story.names import NARRATOR, PLAYER
from askttell.story.rules import EVENT, Action, Rule, RuleCandidate
from askttell.story.trees import Text


def fire_all(
    scope: Scope, winner: RuleCandidate | None, also: Sequence[RuleCandidate], is_reply: bool = True
) -> None:
    if winner is not None:
        scope.candidate = winner
        _fire(scope, winner.rule, is_reply)
    for candidate in also:
        if not scope.state.now.ended and not is_spent(scope, candidate.rule):
            scope.candidate = candidate
            _fire(scope, candidate.rule, is_reply=False)


def go_to(scope: Scope, *rules: str) -> None:
    """Fires the first of the rules that holds. It answers the same line, with the same slots."""
    context = scope.context
    for id in rules:
        rule, scope.site = context.story.rules[id], id
        holds = not is_spent(scope, rule) and scope.evaluate(rule.when)
        if context.observer:
            context.observer.tried(scope, "goto", rule, holds)
        if holds:
            _fire(scope, rule, context.is_running(scope.state.just_said.get(rule.owner)))
            return


def _fire(scope: Scope, rule: Rule, is_reply: bool) -> None:
    context, state = scope.context, scope.state
    if not context.enter(id := rule.id, rule.at):
        return
    said = state.said
    turn, firings = state.now.turn, said.get(id)
    times = firings.times if firings else 0
    state.changes += (said, id, firings or ABSENT)
    said[id] = new(Firings, (times + 1, turn))
    if is_reply:
        state.put(state.just_said, rule.owner, id)
    if id in context.story.questions:
        state.close_question(rule.owner)
        state.put(state.questions, rule.owner, OpenQuestion(id, turn))
        if rule.slots:
            state.put(state.question_slots, rule.owner, memory.packed(scope.slots, rule.slots))
    context.rules.append(id)
    perform(scope, rule.action, id, times)
    context.leave()


def act(context: TurnContext, owner: str, action: Action | None) -> None:
    """Runs an action that belongs to no rule: a state's, or an activity's."""
    if action and context.enter(action.key.replace("#", " "), action.at, firings=0):
        perform(Scope(context, owner), action)
        context.leave()


def perform(
    scope: Scope, action: Action, rule: str | None = None, times: int | None = None
) -> None:
    """Runs an action. `times` is how often it has run before, if the caller keeps that count."""
    context, state, owner = scope.context, scope.state, scope.owner
    scope.site = action.key
    if not (action.effects or action.reveals or action.beats or action.when or action.by):
        if state.positions[PLAYER if owner == NARRATOR else owner] == state.positions[PLAYER]:
            _show(scope, action, rule, times)
        return
    if action.when and not scope.evaluate(action.when):
        return
    if action.by and action.by != owner and not state.together(action.by, owner):
        return
    positions = state.positions
    whose_place = PLAYER if owner == NARRATOR else owner
    began_in = positions[whose_place]
    seen = began_in == positions[PLAYER]
    set_off, replies = _run_effects(scope, action) if action.effects else ((), ())
    seen = seen or positions[whose_place] == positions[PLAYER]
    if action.reveals:
        _reveal(scope, action, (began_in, positions[whose_place]), seen)
    if seen:
        _show(scope, action, rule, times)
    if set_off:
        context.lines += set_off
    for reply in replies:
        if not state.now.ended:
            reply()
    for beat in action.beats:
        perform(scope, beat, rule)


def _run_effects(scope: Scope, action: Action) -> tuple[Sequence[Line], Sequence[Reply]]:
    """Gives the text and the replies that the effects set off, which follow the action's own."""
    context = scope.context
    outer_replies, shown = context.replies, len(context.lines)
    replies = context.replies = []
    for effect in action.effects:
        context.program[effect](scope)
    context.replies = outer_replies
    set_off = context.lines[shown:]
    del context.lines[shown:]
    return set_off, replies


def _reveal(scope: Scope, action: Action, places: Sequence[str | None], seen: bool) -> None:
    state = scope.state
    hearers = [id for place in dict.fromkeys(places) for id in state.hearers_in(place)]
    hearers += [scope.owner, PLAYER] if seen else [scope.owner]
    for topic in action.reveals:
        for hearer in hearers:
            memory.learn(state, hearer, topic)
    teller = action.by or scope.owner
    if state.story.keeps_testimony and teller != NARRATOR:
        others = [id for id in dict.fromkeys(hearers) if id not in (teller, NARRATOR)]
        for topic in action.reveals:
            tell(scope.context, teller, topic, others)


def _show(scope: Scope, action: Action, rule: str | None, times: int | None) -> None:
    context, state = scope.context, scope.state
    voice = action.by or scope.owner
    for passage in action.passages:
        spoken, texts = passage.spoken, passage.texts
        text = texts[0]
        if len(texts) > 1:
            if times is None:
                times = state.varied.get(action.key, 0)
                state.put(state.varied, action.key, times + 1)
            stream = f"{action.key}#{'say' if spoken else 'narrate'}"
            text = texts[variant(action.vary, len(texts), times, state.seed, stream)]
        words = scope.fill(text) if text.template else text.words
        if not words:
            continue
        if not spoken or voice == NARRATOR:
            speaker, name, kind = None, None, NARRATION
        elif voice == PLAYER:
            speaker, name, kind = voice, context.story.name_of(voice).title(), SPEECH
        else:
            story, speaker, kind = context.story, voice, SPEECH
            name = context.name_of(voice) if story.names else story.owners[voice].name
            if text.template or (voice, text.source) not in state.recap:
                _keep_for_recap(scope, action, voice, text, words)
        context.lines.append(
            Line(speaker, words, rule, name, kind, action.tags, text.site, text.source)
        )


def _keep_for_recap(scope: Scope, action: Action, voice: str, text: Text, words: str) -> None:
    """Keeps a speech for `recap`, if it answers on a named topic or reveals a clue."""
    candidate, line = scope.candidate, scope.line
    if candidate and line and candidate.rank.names_topic and candidate.rank.trigger != EVENT:
        topic = None if line.verb == "answer" else line.topic
    elif clues := action.reveals or (candidate and candidate.rule.action.reveals):
        topic = clues[0]
    else:
        return
    recollect(scope.state, voice, text, words, topic)


def recollect(state: State, voice: str, text: Text, words: str, topic: str | None) -> None:
    key, filled = (voice, text.source), words if text.template else None
    kept = state.recap.get(key)
    if kept is None or kept.filled != filled:
        order = kept.order if kept else len(state.recap)
        state.put(state.recap, key, new(Recollection, (order, topic, filled)))
