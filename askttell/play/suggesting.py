"""What is worth saying now, found by asking the real chooser."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, product

from askttell.dialogue import conversation
from askttell.dialogue.context import TurnContext
from askttell.play.scene import SceneView
from askttell.state.memory import Utterance
from askttell.story.model import Character, Story, Topic
from askttell.story.names import ANY, NARRATOR, PLAYER, fold
from askttell.story.problems import Fault
from askttell.story.rules import SPEECH_VERBS, Rule
from askttell.story.values import NUMBER, VALUE_TYPES, Value
from askttell.understanding.reader import Reader

_ANSWERS_FIRST = ("answer", *SPEECH_VERBS[:-1], "command")
_CONSIDERED = 10
"""For each line wanted, how many are weighed; it bounds the work in a very large story."""
_FILLINGS = 60
_NUMBERS = (10, 5, 100)
"""What is tried in a number's slot, to show the player the form of the line."""

Slots = dict[str, Value]


def suggestions(context: TurnContext, most: int | None = None) -> list[str]:
    """Lines for whoever is being talked to, or else for everyone present."""
    scene = SceneView(context, PLAYER)
    if context.state.now.ended:
        return []
    listeners = [scene.talking_to] if scene.talking_to else scene.present()
    reader = context.story.derived(Reader)
    found: list[tuple[str | None, str, str, Rule, Slots]] = []
    choices = [each for id in (*scene.present(), NARRATOR) for each in scene.choices(id)]
    for listener in (*listeners, NARRATOR):
        named = None if listener == NARRATOR else listener
        owner = context.story.owners[listener]
        found += [(named, *each) for each in _worth_raising(context, scene, owner, most)]
    found.sort(key=lambda each: _promise(context.story, each[2], each[3]), reverse=True)
    lines = (
        reader.line_for(verb, named, topic, scene, slots)
        for named, verb, topic, rule, slots in found
        if all(rule.id != each.rule for each in choices)
    )
    every = chain((each.text for each in choices), filter(None, lines))
    return list(dict.fromkeys(islice(every, most)))


def _promise(story: Story, topic: str, rule: Rule) -> tuple[bool, ...]:
    """A sort key: answers, then clues, then whatever play has unlocked, then small talk."""
    about, first = story.topics[topic], rule.action
    clue = any(action.reveals for action in first.walk()) if first.beats else bool(first.reveals)
    return bool(rule.after), clue, bool(rule.when.terms or about.suggest), not about.standard


def unspoiled_topics(context: TurnContext, listener: str) -> Iterator[str]:
    scene, index = SceneView(context, PLAYER), context.story.owners[listener].index
    topics = dict.fromkeys(topic for verb in SPEECH_VERBS[:-1] for topic in index.get(verb, ()))
    return (topic for topic in topics if topic != ANY and scene.may_suggest(topic, listener))


def _worth_raising(
    context: TurnContext, scene: SceneView, listener: Character, most: int | None
) -> list[tuple[str, str, Rule, Slots]]:
    state = context.state
    context.clear()
    with state.trial():
        state.set_now("turn", state.now.turn + 1)
        question = conversation.open_question(state, listener.id)
        try:
            if listener.id != NARRATOR:
                # The greeting comes first, and may change what the line then meets.
                question = conversation.approach(
                    context, Utterance(PLAYER, listener.id, "ask", None)
                )
            fresh = list(
                islice(_fresh(context, scene, listener, question), most and _CONSIDERED * most)
            )
        except Fault:
            fresh = []
    return [each for each in fresh if scene.may_suggest(each[1], listener.id)]


def _fresh(
    context: TurnContext, scene: SceneView, listener: Character, question: str | None
) -> Iterator[tuple[str, str, Rule, Slots]]:
    story, said, offered = context.story, context.state.said, set()
    reader, fresh_firings = story.derived(Reader), story.derived(_FreshFirings)

    def has_more_to_say(id: str) -> bool:
        return fresh_firings[id] > (said[id].times if id in said else 0)

    for verb in _ANSWERS_FIRST if question else _ANSWERS_FIRST[1:]:
        for topic, candidates in listener.index.get(verb, {}).items():
            # A loop, since this runs for every rule, and `any` over a generator is slower.
            for candidate in candidates:
                if has_more_to_say(candidate.rule.id):
                    break
            else:
                continue
            if topic == ANY or (
                verb in ("give", "show") and not _at_hand(story, scene, verb, topic)
            ):
                continue
            about = story.topics[topic]
            if about.suggest and not scene.may_suggest(topic, listener.id):
                continue
            for slots in _fillings(context, scene, listener.id, topic) if about.slots else ({},):
                line = Utterance(PLAYER, listener.id, verb, topic).fill(story, slots)
                try:
                    _, (winner, _) = conversation.consider(context, line, question)
                except Fault:
                    continue
                if not winner or not winner.rank.names_topic or (winner.rule.id, topic) in offered:
                    continue
                if verb == "ask" and winner.rank.trigger == "about" and reader.is_statement(topic):
                    continue
                # Asking after a claim is one line, and must not give its versions away.
                if verb == "ask" and about.claim:
                    continue
                if about.standard and verb != "answer" and _is_uncalled_for(about, winner.rule):
                    continue
                if has_more_to_say(winner.rule.id):
                    offered.add((winner.rule.id, topic))
                    yield verb, topic, winner.rule, slots


def _fillings(context: TurnContext, scene: SceneView, listener: str, topic: str) -> Iterable[Slots]:
    """Some ways to fill a topic's slots that give nothing away. There are none for a text."""
    story, positions = context.story, context.state.positions
    kinds = story.topics[topic].slots

    def options(kind: str) -> Sequence[Value]:
        if kind in VALUE_TYPES:
            return _NUMBERS if kind == NUMBER else ()
        others = (id for id in story.members(kind) if id != listener)
        known = (id for id in others if positions.get(id, id) is not None)
        return list(islice((id for id in known if scene.may_suggest(id, listener)), _FILLINGS))

    every = islice(product(*map(options, kinds.values())), _FILLINGS)
    return (dict(zip(kinds, each, strict=True)) for each in every if len({*each}) == len(each))


def _is_uncalled_for(about: Topic, rule: Rule) -> bool:
    """Whether it is the engine's own abuse, which the writer has done nothing to invite."""
    is_stock = about.standard and not about.suggest and not about.phrases
    return is_stock and fold(about.id) == "insult" and not rule.after


def _at_hand(story: Story, scene: SceneView, verb: str, topic: str) -> bool:
    if topic not in story.things:
        return True
    return scene.holds(topic) if verb == "give" else scene.is_here(topic)


class _FreshFirings(dict[str, int]):
    """For each rule, how many times it can fire before it has nothing new to say."""

    def __init__(self, story: Story) -> None:
        self._story = story

    def __missing__(self, id: str) -> int:
        rule = self._story.rules[id]
        first = rule.action
        leads_on = id in self._story.owners[rule.owner].choices or (first.beats and first.goes_to)
        most = 1 if leads_on else 0
        for action in first.walk() if first.beats else (first,):
            for passage in action.passages:
                if len(passage.texts) > most:
                    most = len(passage.texts)
        self[id] = most
        return most
