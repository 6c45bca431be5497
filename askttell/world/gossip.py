"""Characters pass on what they have heard, wherever they meet.

Each telling reaches someone who has not had it from that origin, so gossip dies out by itself.
"""

from collections import Counter
from collections.abc import Iterator

from askttell.dialogue import conversation
from askttell.dialogue.actions import recollect
from askttell.dialogue.context import Scope, TurnContext
from askttell.dialogue.output import SPEECH, Line
from askttell.state import memory, testimony
from askttell.state.chance import draw
from askttell.state.memory import Utterance
from askttell.state.state import State
from askttell.story.model import Character, Story, Topic
from askttell.story.names import PLAYER
from askttell.story.script import gossip_site
from askttell.understanding.generate.wording import is_sentence
from askttell.understanding.language import language_of
from askttell.understanding.reader import Reader
from askttell.world.wording import definite, grammar


class Crowds:
    """Who is in each place during one turn's steps. It follows their moves in the journal."""

    def __init__(self, state: State) -> None:
        self._state, self._read = state, len(state.changes)
        self._bits = state.story.derived(testimony.bits)
        self._places = {id: state.positions[id] for id in self._bits}
        self._crowds: Counter[str | None] = Counter()
        for id, place in self._places.items():
            self._crowds[place] += self._bits[id]

    def around(self, character: str) -> int:
        """A bit for each other character in its place."""
        changes, positions = self._state.changes, self._state.positions
        for at in range(self._read, len(changes), 3):
            if changes[at] is positions and (id := changes[at + 1]) in self._bits:
                self._crowds[self._places[id]] -= self._bits[id]
                self._places[id] = positions[id]
                self._crowds[positions[id]] += self._bits[id]
        self._read, place = len(changes), positions[character]
        return 0 if place is None else self._crowds[place] - self._bits[character]


def step_gossip(context: TurnContext, teller: Character, crowds: Crowds) -> None:
    state, here = context.state, crowds.around(teller.id)
    for topic, listeners in _news(state, teller, here):
        stream = f"{teller.id}#spreads {topic.id}"
        if topic.spreads < 1 and draw(state.seed, stream, state.now.turn) >= topic.spreads:
            continue
        told_by = testimony.tellers(state, teller.id, topic.id)
        for listener in _characters(context.story, listeners):
            if listener not in told_by and _would_tell(context, teller, listener, topic.id):
                _pass_on(context, teller.id, listener, topic, here)
                return


def _news(state: State, teller: Character, here: int) -> Iterator[tuple[Topic, int]]:
    """Each rumour that it could pass on, with a bit for each one here who has not had it."""
    story, id, bits = state.story, teller.id, state.story.derived(testimony.bits)
    sources, heard_by, learnt, listed = state.sources, state.heard_by, state.knows, teller.knows
    for rumour in story.rumours if here else ():
        if (key := (id, rumour)) in sources:
            origin = sources[key].passed_as
        elif (key in learnt or rumour in listed) and memory.knows(state, id, rumour):
            origin = id
        else:
            continue
        if listeners := here & ~heard_by.get((rumour, origin), 0):
            topic = story.topics[rumour]
            if not topic.claim or testimony.belief_of(state, id, topic.claim) == rumour:
                yield topic, listeners & ~bits.get(origin, 0)


def _characters(story: Story, bits: int) -> Iterator[str]:
    characters = story.members("character")
    while bits:
        lowest = bits & -bits
        yield characters[lowest.bit_length() - 1]
        bits ^= lowest


def _about_to_tell(context: TurnContext, teller: str, listener: str, topic: str) -> Scope:
    """`Topic` and `Listener` are the gossip's, while memory reads the player's lines as usual."""
    scope = Scope(context, teller, Utterance(PLAYER, listener, "gossip", topic))
    scope.site = f"{teller}#gossips {topic} {listener}"
    return scope


def _would_tell(context: TurnContext, teller: Character, listener: str, topic: str) -> bool:
    state = context.state
    question = conversation.open_question(state, listener)
    # A line that meets `insist` is not taken in, and would be tried again on every turn.
    if question and conversation.insistent(
        state, Utterance(teller.id, listener, "tell", topic), question
    ):
        return False
    if teller.gossips is None:
        return True
    scope = _about_to_tell(context, teller.id, listener, topic)
    holds = bool(scope.evaluate(teller.gossips))
    if context.observer and not holds:
        context.observer.noted(scope, f"{teller.id} keeps {topic} from {listener} (`gossips`).")
    return holds


def _pass_on(context: TurnContext, teller: str, listener: str, topic: Topic, here: int) -> None:
    state, line = context.state, Utterance(teller, listener, "tell", topic.id)
    crowd = (*_characters(context.story, here), PLAYER)
    witnesses = state.hearers_in(state.positions[teller], (listener,), crowd)
    if context.observer:
        context.observer.noted(
            Scope(context, teller), f"{teller} passes {topic.id} on to {listener}."
        )
    if PLAYER in witnesses and (said := _said(context, teller, listener, topic)).text:
        context.lines.append(said)
    conversation.hear(context, line, conversation.approach(context, line), witnesses)


def _said(context: TurnContext, teller: str, listener: str, topic: Topic) -> Line:
    state, story, name = context.state, context.story, context.name_of(teller)
    if topic.gossip:
        luck = draw(state.seed, f"{teller}#gossip {topic.id}", state.now.turn)
        text = topic.gossip[int(luck * len(topic.gossip))]
        if words := _about_to_tell(context, teller, listener, topic.id).fill(text):
            recollect(state, teller, text, words, topic.id)
        return Line(teller, words, None, name, SPEECH, (), gossip_site(teller, text), text.source)
    label = topic_label(context, topic.id)
    key = "gossip_sentence" if is_sentence(language_of(story), label) else "gossip"
    label = label.rstrip(".") if label.endswith(".") else label
    words = context.message(key, topic=label, listener=definite(context, listener))
    return Line(teller, words, None, name, SPEECH)


def topic_label(context: TurnContext, topic: str) -> str:
    story = context.story
    if topic in story.positions or topic in story.places:
        return definite(context, topic)
    return grammar(story).phrasing(story.derived(Reader).label(topic))
