"""The lines that take a turn: speech, and what is done with places and things."""

from collections.abc import Callable

from askttell.dialogue import conversation
from askttell.dialogue.choices import picking
from askttell.dialogue.context import TurnContext
from askttell.dialogue.host import is_like
from askttell.dialogue.output import NOTE
from askttell.expressions.numbers import tidy
from askttell.state.memory import Utterance
from askttell.story.names import NARRATOR, PLAYER
from askttell.story.rules import GREETINGS, SPEECH_VERBS
from askttell.understanding.reading import Reading
from askttell.world import moving
from askttell.world.describing import describe, look
from askttell.world.wording import definite, grammar


class Refused(Exception):
    """The line cannot be carried out, so it takes no turn."""

    def __init__(self, key: str, **values: str) -> None:
        super().__init__(key)
        self.key, self.values = key, values


def _absence(context: TurnContext, character: str) -> Refused:
    place = context.state.positions[character]
    elsewhere = grammar(context.story).phrasing(context.story.messages["elsewhere"])
    where = definite(context, place) if place else elsewhere
    return Refused("absent", name=definite(context, character), place=where)


def _speak(context: TurnContext, reading: Reading, speaker: str) -> bool:
    state, story = context.state, context.story
    verb, topic, listener = reading.verb or "", reading.topic, reading.listener or ""
    positions = state.positions
    if reading.choice:
        return _pick(context, reading.choice.rule, speaker)
    if listener not in story.characters or listener == speaker:
        if listener == NARRATOR and verb == "answer":
            return _command(context, reading, speaker)
        raise Refused("no_such_person")
    if positions[listener] != positions[speaker] or positions[speaker] is None:
        raise _absence(context, listener)
    if topic and topic in story.things:
        if verb == "give" and positions[topic] != speaker:
            if positions[topic] == positions[speaker] and not story.things[topic].fixed:
                raise Refused("not_picked_up", thing=definite(context, topic))
            raise Refused("not_held")
        if verb == "show" and not state.together(speaker, topic):
            raise Refused("not_here")
    if reading.captures:
        _capture(context, reading)
    line = Utterance(speaker, listener, verb, topic)
    if reading.slots:
        _fill(context, line, reading)
    question = conversation.approach(context, line)
    shown, fired = len(context.lines), len(context.rules)
    winner = None
    if not state.now.ended and positions[listener] == positions[speaker]:
        winner = conversation.hear(context, line, question)
    elif shown:
        return True
    if speaker == PLAYER:
        if verb == "bye":
            conversation.end_visit(state)
        if len(context.lines) == shown and not _has_just_offered(context, listener):
            key = _stock_reply(line, some_rule_fired=len(context.rules) > fired)
            context.show(key, name=definite(context, listener))
    return verb in GREETINGS or bool(winner and (winner.rank.names_topic or winner.rule.after))


def _pick(context: TurnContext, rule: str, speaker: str) -> bool:
    state, owner = context.state, context.story.rules[rule].owner
    if speaker != PLAYER:
        raise Refused("player_only")
    if not state.together(PLAYER, owner):
        raise _absence(context, owner)
    question = conversation.open_question(state, owner)
    if owner != NARRATOR:
        # An answer needs no greeting, which might put another question in the way.
        conversation.start_visit(state, owner)
        context.on_address(context, owner)
    line, shown = picking(context, owner, rule), len(context.lines)
    if line is None:
        raise Refused("no_choice")
    conversation.hear(context, line, question)
    if len(context.lines) == shown and not (state.now.ended or _has_just_offered(context, owner)):
        context.show("command" if owner == NARRATOR else "no_words", name=definite(context, owner))
    return True


def _has_just_offered(context: TurnContext, owner: str) -> bool:
    """Whether choices are about to be shown, which are reply enough."""
    asked = context.state.questions.get(owner)
    is_new = asked is not None and asked.turn == context.state.now.turn
    return asked is not None and is_new and asked.rule in context.story.owners[owner].choices


def _fill(context: TurnContext, line: Utterance, reading: Reading) -> None:
    if not all(is_like(value, value) for value in reading.slots.values()):
        raise Refused("too_long")
    line.fill(
        context.story, {n: v if isinstance(v, str) else tidy(v) for n, v in reading.slots.items()}
    )


def _capture(context: TurnContext, reading: Reading) -> None:
    for key, value in reading.captures:
        fact = context.story.facts[key]
        if not is_like(value, fact.first):
            raise Refused("too_long")
        context.state.set_fact(fact, value)


def _stock_reply(line: Utterance, some_rule_fired: bool) -> str:
    if line.verb in GREETINGS:
        return line.verb
    if some_rule_fired:
        return "no_words"
    return "not_understood" if line.topic is None and line.verb in ("ask", "tell") else line.verb


def _go(context: TurnContext, reading: Reading, speaker: str) -> bool:
    state = context.state
    here = context.story.places.get(state.positions[speaker] or "")
    place = here and here.exits.get(reading.words)
    if place is None and reading.topic:
        if state.together(speaker, reading.topic):
            raise Refused("already_there")
        place = moving.next_step(context, speaker, reading.topic)
    if place is None:
        raise Refused("no_way")
    if speaker == PLAYER:
        moving.move(context, PLAYER, place)
        moving.arrive(context)
        is_one_step = reading.topic and not context.story.whole_journeys
        if is_one_step and moving.next_step(context, PLAYER, reading.topic):
            context.show("on_the_way", NOTE, place=definite(context, reading.topic))
    else:
        moving.walk_in_sight(context, speaker, place)
    return True


def _take(context: TurnContext, reading: Reading, speaker: str) -> bool:
    state, story, id = context.state, context.story, reading.topic or ""
    if id in state.positions and not state.together(speaker, id):
        raise Refused("not_here")
    if state.positions.get(id) == speaker:
        raise Refused("already_held")

    def pick_up() -> None:
        if id not in story.things:
            raise Refused("fixed" if id in story.characters else "not_here")
        if (holder := state.positions[id] or "") in story.characters:
            raise Refused("held_by", name=definite(context, holder))
        if story.things[id].fixed:
            raise Refused("fixed")
        moving.move(context, id, speaker)
        if speaker == PLAYER:
            context.show("taken", thing=definite(context, id))

    if speaker == PLAYER:
        _to_narrator(context, reading, pick_up)
    else:
        pick_up()
    return True


def _drop(context: TurnContext, reading: Reading, speaker: str) -> bool:
    state, id = context.state, reading.topic or ""
    if id not in context.story.things or state.positions[id] != speaker:
        raise Refused("not_held")
    if context.story.things[id].fixed:
        raise Refused("fixed")
    moving.move(context, id, state.positions[speaker])
    if speaker == PLAYER:
        context.show("dropped", thing=definite(context, id))
    return True


def _examine(context: TurnContext, reading: Reading, speaker: str) -> bool:
    state, story, id = context.state, context.story, reading.topic
    if speaker != PLAYER:
        raise Refused("player_only")
    if (id in state.positions or id in story.places) and not state.together(PLAYER, id):
        raise Refused("not_here")

    def look_at() -> None:
        if id in story.places:
            look(context)
        elif id == PLAYER:
            context.show("yourself")
        elif seen := story.things.get(id or "") or story.characters.get(id or ""):
            if not describe(context, seen.id, seen.description):
                context.show("nothing_special", thing=definite(context, seen.id))
        else:
            raise Refused("not_here")

    _to_narrator(context, reading, look_at)
    if id:
        state.put(state.examined, id, True)
    return True


def _command(context: TurnContext, reading: Reading, speaker: str) -> bool:
    if speaker != PLAYER:
        raise Refused("player_only")
    _capture(context, reading)
    return _to_narrator(context, reading, None)


def _to_narrator(
    context: TurnContext, reading: Reading, stock_result: Callable[[], None] | None
) -> bool:
    line = Utterance(PLAYER, NARRATOR, reading.verb or "", reading.topic)
    _fill(context, line, reading)
    question = conversation.open_question(context.state, NARRATOR)
    winner = conversation.hear(context, line, question, with_no_winner=stock_result)
    if not context.lines and not _has_just_offered(context, NARRATOR):
        context.show("command")
    return winner is not None


VERBS: dict[str | None, Callable[[TurnContext, Reading, str], bool]] = {
    **dict.fromkeys((*SPEECH_VERBS, *GREETINGS), _speak),
    "go": _go,
    "take": _take,
    "drop": _drop,
    "examine": _examine,
    "command": _command,
    "wait": lambda context, reading, speaker: True,
}
"""Each says whether the story had an answer written for the line."""
