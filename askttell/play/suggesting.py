"""What is worth saying now, found by asking the real chooser."""

from collections.abc import Iterator
from itertools import islice

from askttell.dialogue import conversation
from askttell.dialogue.stage import Stage
from askttell.play.scene import SceneView
from askttell.state.memory import Utterance
from askttell.state.state import State
from askttell.story.model import Character
from askttell.story.names import ANY, NARRATOR, PLAYER
from askttell.story.problems import Fault
from askttell.story.rules import SPEECH_VERBS, Rule
from askttell.understanding.reader import Reader

_ANSWERS_FIRST = ("answer", *SPEECH_VERBS[:-1], "command")


def suggestions(stage: Stage, most: int | None = None) -> list[str]:
    """Lines for whoever is being talked to, or else for everyone present."""
    scene = SceneView(stage, PLAYER)
    if stage.state.now["ended"]:
        return []
    listeners = [scene.talking_to] if scene.talking_to else scene.present()
    reader = stage.story.derived(Reader)
    lines: dict[str, None] = {}
    for listener in (*listeners, NARRATOR):
        named = None if listener == NARRATOR else listener
        for verb, topic in _worth_raising(stage, scene, stage.story.owners[listener], most):
            if line := reader.line_for(verb, named, topic, scene):
                lines[line] = None
        if most and len(lines) >= most:
            break
    return list(lines)[:most]


def unspoiled_topics(stage: Stage, listener: str) -> Iterator[str]:
    scene, index = SceneView(stage, PLAYER), stage.story.owners[listener].index
    topics = dict.fromkeys(topic for verb in SPEECH_VERBS[:-1] for topic in index.get(verb, ()))
    return (topic for topic in topics if topic != ANY and scene.may_suggest(topic, listener))


def _worth_raising(
    stage: Stage, scene: SceneView, listener: Character, most: int | None
) -> list[tuple[str, str]]:
    state = stage.state
    stage.clear()
    with state.trial():
        state.put(state.now, "turn", state.now["turn"] + 1)
        question = conversation.open_question(state, listener.id)
        try:
            if listener.id != NARRATOR:
                # The greeting comes first, and may change what the line then meets.
                question = conversation.approach(stage, Utterance(PLAYER, listener.id, "ask", None))
            fresh = list(islice(_fresh(stage, scene, listener, question), most and 2 * most))
        except Fault:
            fresh = []
    return [(verb, topic) for verb, topic in fresh if scene.may_suggest(topic, listener.id)]


def _fresh(
    stage: Stage, scene: SceneView, listener: Character, question: str | None
) -> Iterator[tuple[str, str]]:
    offered = set()
    for verb in _ANSWERS_FIRST if question else _ANSWERS_FIRST[1:]:
        for topic, cues in listener.index.get(verb, {}).items():
            if topic == ANY or not any(_has_more_to_say(stage.state, cue.rule) for cue in cues):
                continue
            if not _at_hand(stage, scene, verb, topic) or not scene.may_suggest(topic, listener.id):
                continue
            line = Utterance(PLAYER, listener.id, verb, topic)
            try:
                _, (winner, _) = conversation.consider(stage, line, question)
            except Fault:
                continue
            if not winner or not winner.rank[2] or (winner.rule.id, topic) in offered:
                continue
            if _has_more_to_say(stage.state, winner.rule):
                offered.add((winner.rule.id, topic))
                yield verb, topic


def _at_hand(stage: Stage, scene: SceneView, verb: str, topic: str) -> bool:
    if topic not in stage.story.things or verb not in ("give", "show"):
        return True
    return scene.holds(topic) if verb == "give" else scene.is_here(topic)


def _has_more_to_say(state: State, rule: Rule) -> bool:
    times = state.said.get(rule.id, (0, 0))[0]
    actions = rule.action.walk() if rule.action.beats else (rule.action,)
    return any(len(passage.texts) > times for action in actions for passage in action.passages)
