"""Running an action: its effects, its text, the replies it sets off, then its beats."""

from collections.abc import Sequence

from askttell.dialogue.choosing import Choice, is_spent
from askttell.dialogue.output import SPEECH, Line
from askttell.dialogue.stage import Context, Reply, Stage
from askttell.state import memory
from askttell.state.chance import variant
from askttell.state.records import Firings, OpenQuestion, Recollection, new
from askttell.story.names import NARRATOR, PLAYER
from askttell.story.rules import EVENT, Action, Cue
from askttell.story.trees import Text


def fire_all(context: Context, choice: Choice, is_reply: bool = True) -> None:
    winner, also = choice
    if winner:
        _fire(context, winner, is_reply)
    for cue in also:
        if not context.state.now.ended and not is_spent(context, cue.rule):
            _fire(context, cue, is_reply=False)


def _fire(context: Context, cue: Cue, is_reply: bool) -> None:
    stage, state, rule = context.stage, context.state, cue.rule
    if not stage.enter(id := rule.id, rule.at):
        return
    turn, firings = state.now.turn, state.said.get(id)
    times = firings.times if firings else 0
    state.put(state.said, id, new(Firings, (times + 1, turn)))
    if is_reply:
        state.put(state.just_said, rule.owner, id)
    if id in stage.story.questions:
        state.put(state.questions, rule.owner, OpenQuestion(id, turn))
    stage.rules.append(id)
    context.cue = cue
    perform(context, rule.action, id, times)
    stage.leave()


def act(stage: Stage, owner: str, action: Action | None) -> None:
    """Runs an action that belongs to no rule: a state's, or an activity's."""
    if action and stage.enter(action.key.replace("#", " "), action.at, firings=0):
        perform(Context(stage, owner), action)
        stage.leave()


def perform(
    context: Context, action: Action, rule: str | None = None, times: int | None = None
) -> None:
    """`times` is how often it has run before, where the caller keeps that count."""
    stage, state, owner = context.stage, context.state, context.owner
    context.site = action.key
    if not (action.effects or action.reveals or action.beats or action.when or action.by):
        if state.positions[PLAYER if owner == NARRATOR else owner] == state.positions[PLAYER]:
            _show(context, action, rule, times)
        return
    if action.when and not context.evaluate(action.when):
        return
    if action.by and action.by != owner and not state.together(action.by, owner):
        return
    positions = state.positions
    whose_place = PLAYER if owner == NARRATOR else owner
    began_in = positions[whose_place]
    seen = began_in == positions[PLAYER]
    set_off, replies = _run_effects(context, action) if action.effects else ((), ())
    seen = seen or positions[whose_place] == positions[PLAYER]
    if action.reveals:
        _reveal(context, action, (began_in, positions[whose_place]), seen)
    if seen:
        _show(context, action, rule, times)
    if set_off:
        stage.lines += set_off
    for reply in replies:
        if not state.now.ended:
            reply()
    for beat in action.beats:
        perform(context, beat, rule)


def _run_effects(context: Context, action: Action) -> tuple[Sequence[Line], Sequence[Reply]]:
    """Gives the text and the replies that the effects set off, which follow the action's own."""
    stage = context.stage
    outer_replies, shown = stage.replies, len(stage.lines)
    replies = stage.replies = []
    for effect in action.effects:
        stage.program[effect](context)
    stage.replies = outer_replies
    set_off = stage.lines[shown:]
    del stage.lines[shown:]
    return set_off, replies


def _reveal(context: Context, action: Action, places: Sequence[str | None], seen: bool) -> None:
    state = context.state
    hearers = [id for place in dict.fromkeys(places) for id in state.hearers_in(place)]
    hearers += [context.owner, PLAYER] if seen else [context.owner]
    for topic in action.reveals:
        for hearer in hearers:
            memory.learn(state, hearer, topic)


def _show(context: Context, action: Action, rule: str | None, times: int | None) -> None:
    stage, state = context.stage, context.state
    voice = action.by or context.owner
    for spoken, texts in action.passages:
        text = texts[0]
        if len(texts) > 1:
            if times is None:
                times = state.varied.get(action.key, 0)
                state.put(state.varied, action.key, times + 1)
            stream = f"{action.key}#{'say' if spoken else 'narrate'}"
            text = texts[variant(action.vary, len(texts), times, state.seed, stream)]
        words = context.fill(text) if text.template else text.words
        if not words:
            continue
        if not spoken or voice == NARRATOR:
            stage.lines.append(Line(None, words, rule))
        elif voice == PLAYER:
            stage.lines.append(Line(voice, words, rule, stage.story.name_of(voice).title(), SPEECH))
        else:
            stage.lines.append(Line(voice, words, rule, stage.story.owners[voice].name, SPEECH))
            if text.template or (voice, words) not in state.recap:
                _keep_for_recap(context, action, voice, text, words)


def _keep_for_recap(context: Context, action: Action, voice: str, text: Text, words: str) -> None:
    """Answers on a topic and clues are worth recalling; greetings and fallbacks are not."""
    cue, line, state = context.cue, context.line, context.state
    if cue and line and cue.rank.names_topic and cue.rank.trigger != EVENT:
        topic = None if line.verb == "answer" else line.topic
    elif clues := action.reveals or (cue and cue.rule.action.reveals):
        topic = clues[0]
    else:
        return
    key, filled = (voice, text.words), words if text.template else None
    kept = state.recap.get(key)
    if kept is None or kept.filled != filled:
        order = kept.order if kept else len(state.recap)
        state.put(state.recap, key, Recollection(order, topic, filled))
