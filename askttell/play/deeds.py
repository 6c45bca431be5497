"""The lines that take a turn: speech, and what is done with places and things."""

from collections.abc import Callable

from askttell.dialogue import conversation
from askttell.dialogue.host import is_like
from askttell.dialogue.output import NOTE
from askttell.dialogue.stage import Stage
from askttell.state.memory import Utterance
from askttell.story.names import NARRATOR, PLAYER
from askttell.story.rules import GREETINGS, SPEECH_VERBS
from askttell.understanding.reading import Reading
from askttell.world import moving
from askttell.world.describing import definite, describe, look


class Refused(Exception):
    """The line cannot be carried out, so it takes no turn."""

    def __init__(self, key: str, **values: str) -> None:
        super().__init__(key)
        self.key, self.values = key, values


def _absence(stage: Stage, character: str) -> Refused:
    place = stage.state.positions[character]
    where = definite(stage, place) if place else stage.story.messages["elsewhere"]
    return Refused("absent", name=stage.story.name_of(character), place=where)


def _speak(stage: Stage, reading: Reading, speaker: str) -> bool:
    state, story = stage.state, stage.story
    verb, topic, listener = reading.verb or "", reading.topic, reading.listener or ""
    positions = state.positions
    if listener not in story.characters or listener == speaker:
        raise Refused("no_such_person")
    if positions[listener] != positions[speaker] or positions[speaker] is None:
        raise _absence(stage, listener)
    if topic and topic in story.things:
        if verb == "give" and positions[topic] != speaker:
            if positions[topic] == positions[speaker] and not story.things[topic].fixed:
                raise Refused("not_picked_up", thing=definite(stage, topic))
            raise Refused("not_held")
        if verb == "show" and not state.together(speaker, topic):
            raise Refused("not_here")
    if reading.captures:
        _capture(stage, reading)
    line = Utterance(speaker, listener, verb, topic)
    question = conversation.approach(stage, line)
    shown, fired = len(stage.lines), len(stage.rules)
    winner = None
    if not state.now.ended and positions[listener] == positions[speaker]:
        winner = conversation.hear(stage, line, question)
    elif shown:
        return True
    if speaker == PLAYER:
        if verb == "bye":
            conversation.end_visit(state)
        if len(stage.lines) == shown:
            key = _stock_reply(line, some_rule_fired=len(stage.rules) > fired)
            stage.show(key, name=story.name_of(listener))
    return verb in GREETINGS or bool(winner and (winner.rank.names_topic or winner.rule.after))


def _capture(stage: Stage, reading: Reading) -> None:
    for key, value in reading.captures:
        fact = stage.story.facts[key]
        if not is_like(value, fact.first):
            raise Refused("too_long")
        stage.state.set_fact(fact, value)


def _stock_reply(line: Utterance, some_rule_fired: bool) -> str:
    if line.verb in GREETINGS:
        return line.verb
    if some_rule_fired:
        return "no_words"
    return "not_understood" if line.topic is None and line.verb in ("ask", "tell") else line.verb


def _go(stage: Stage, reading: Reading, speaker: str) -> bool:
    state = stage.state
    here = stage.story.places.get(state.positions[speaker] or "")
    place = here and here.exits.get(reading.words)
    if place is None and reading.topic:
        if state.together(speaker, reading.topic):
            raise Refused("already_there")
        place = moving.next_step(stage, speaker, reading.topic)
    if place is None:
        raise Refused("no_way")
    if speaker == PLAYER:
        moving.move(stage, PLAYER, place)
        moving.arrive(stage)
        if reading.topic and moving.next_step(stage, PLAYER, reading.topic):
            stage.show("on_the_way", NOTE, place=definite(stage, reading.topic))
    else:
        moving.walk_in_sight(stage, speaker, place)
    return True


def _take(stage: Stage, reading: Reading, speaker: str) -> bool:
    state, story, id = stage.state, stage.story, reading.topic or ""
    if id in state.positions and not state.together(speaker, id):
        raise Refused("not_here")
    if state.positions.get(id) == speaker:
        raise Refused("already_held")

    def pick_up() -> None:
        if id not in story.things:
            raise Refused("fixed" if id in story.characters else "not_here")
        if (holder := state.positions[id] or "") in story.characters:
            raise Refused("held_by", name=story.name_of(holder))
        if story.things[id].fixed:
            raise Refused("fixed")
        moving.move(stage, id, speaker)
        if speaker == PLAYER:
            stage.show("taken", thing=definite(stage, id))

    if speaker == PLAYER:
        _to_narrator(stage, reading, pick_up)
    else:
        pick_up()
    return True


def _drop(stage: Stage, reading: Reading, speaker: str) -> bool:
    state, id = stage.state, reading.topic or ""
    if id not in stage.story.things or state.positions[id] != speaker:
        raise Refused("not_held")
    if stage.story.things[id].fixed:
        raise Refused("fixed")
    moving.move(stage, id, state.positions[speaker])
    if speaker == PLAYER:
        stage.show("dropped", thing=definite(stage, id))
    return True


def _examine(stage: Stage, reading: Reading, speaker: str) -> bool:
    state, story, id = stage.state, stage.story, reading.topic
    if speaker != PLAYER:
        raise Refused("player_only")
    if (id in state.positions or id in story.places) and not state.together(PLAYER, id):
        raise Refused("not_here")

    def look_at() -> None:
        if id in story.places:
            look(stage)
        elif id == PLAYER:
            stage.show("yourself")
        elif seen := story.things.get(id or "") or story.characters.get(id or ""):
            if not describe(stage, seen.id, seen.description):
                stage.show("nothing_special", thing=definite(stage, seen.id))
        else:
            raise Refused("not_here")

    _to_narrator(stage, reading, look_at)
    if id:
        state.put(state.examined, id, True)
    return True


def _command(stage: Stage, reading: Reading, speaker: str) -> bool:
    if speaker != PLAYER:
        raise Refused("player_only")
    _capture(stage, reading)
    return _to_narrator(stage, reading, None)


def _to_narrator(stage: Stage, reading: Reading, stock_result: Callable[[], None] | None) -> bool:
    line = Utterance(PLAYER, NARRATOR, reading.verb or "", reading.topic)
    question = conversation.open_question(stage.state, NARRATOR)
    winner = conversation.hear(stage, line, question, with_no_winner=stock_result)
    if not stage.lines:
        stage.show("command")
    return winner is not None


DEEDS: dict[str | None, Callable[[Stage, Reading, str], bool]] = {
    **dict.fromkeys((*SPEECH_VERBS, *GREETINGS), _speak),
    "go": _go,
    "take": _take,
    "drop": _drop,
    "examine": _examine,
    "command": _command,
    "wait": lambda stage, reading, speaker: True,
}
"""Each says whether the story had an answer written for the line."""
