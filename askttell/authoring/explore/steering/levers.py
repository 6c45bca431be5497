"""For each aspect of a game, what can be done to change it."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from askttell.authoring.explore.moves import Move, capturing_moves, line_to
from askttell.authoring.explore.steering.hearsay import HEARSAY, repeats, spoken, tellings
from askttell.authoring.explore.steering.places import closing, put, saying
from askttell.authoring.explore.steering.states import in_earshot, in_state, taken_up
from askttell.authoring.explore.steering.view import Probe, Setting, View
from askttell.authoring.explore.steering.ways import Way, made, through, waiting
from askttell.authoring.fillings import fillings
from askttell.authoring.index import Change
from askttell.dialogue.context import Scope
from askttell.dialogue.conversation import end_visit, start_visit
from askttell.dialogue.telling import testify
from askttell.state import memory
from askttell.state.memory import Utterance
from askttell.state.records import Activity, CurrentState, Firings, OpenQuestion
from askttell.story import aspects
from askttell.story.aspects import PRESENT, Access
from askttell.story.names import ANY, NARRATOR, PLAYER
from askttell.story.rules import EVENT, GREETINGS, Rule
from askttell.story.trees import Assignment
from askttell.story.values import VALUE_TYPES

_OTHER_REPLIES = 8


class Lever(NamedTuple):
    """One thing that can be done to change an aspect."""

    way: Way
    pull: Callable[[], object]
    """Makes the change, on trial."""
    change: Change | None = None
    """The story's own write, if it is one."""


def levers(view: View, probe: Probe, read: Access, goal: Any) -> Iterator[Lever]:
    """What might change one read of a probe. `goal` is the value that is wanted of the probe."""
    setting, subject, state = probe.setting, read.subject, view.state
    if PRESENT in subject:
        if setting.move is None:
            return
        subject = aspects.filled(subject, setting.move.verb, setting.move.topic or "")
    match read.aspect, subject:
        case aspects.POSITION, (id,) if id == ANY:
            yield from (lever for each in state.positions for lever in _moving(view, each))
            return
        case aspect, (who, *topic) if aspect in HEARSAY:
            if who and all(topic):
                trials = tellings(view, probe, aspect, who, topic[0] if topic else ANY)
                yield from (Lever(*each) for each in trials)
        case _ if ANY in subject:
            pass
        case aspects.POSITION, (id,):
            # These wants follow the story's own writes themselves.
            yield from _moving(
                view, setting.where if id in (PLAYER, NARRATOR) and setting.where else id
            )
            return
        case aspects.STATE | aspects.STATE_AGE, (id,):
            for each in view.story.characters[id].states.values() if id in state.machines else ():
                if not each.children and each.id != state.machines[id].innermost:
                    entry = CurrentState(each.id, state.now.turn)
                    yield Lever(
                        through((in_state, id, each.id)),
                        partial(state.put, state.machines, id, entry),
                    )
            return
        case aspects.FACT, (key,):
            if due := state.expiries.get(key):
                lapse = partial(state.put, state.facts, key, due.earlier)
                yield Lever(waiting(due.turn - state.now.turn + 1), lapse)
            for nth, move in enumerate(capturing_moves(view.index, key, goal)):
                way = saying(move, insisted=move.verb == "answer").plus(cost=nth / 10)
                yield Lever(way, partial(state.put, state.facts, *move.captures[0]))
        case aspects.SAID | aspects.SINCE_SAID | aspects.JUST_SAID, (id,) if id:
            rule = view.story.rules[id]
            others = _other_replies(view, rule) if read.aspect == aspects.JUST_SAID else []
            for reply in (rule, *others):
                way = through(view.fired(reply.id)).fleeting(read.aspect != aspects.SAID)
                yield Lever(way, partial(_fire, view, reply))
            return
        case aspects.QUESTION, (owner,):
            yield from (
                Lever(way, partial(state.drop, state.questions, owner))
                for way in closing(view, owner)
            )
            for id in read.value if read.how == aspects.AMONG else view.story.questions:
                asked = partial(state.put, state.questions, owner, OpenQuestion(id, state.now.turn))
                yield Lever(through(view.fired(id)).fleeting(), asked)
        case aspects.ACTIVITY, (id,) if id in view.story.characters:
            yield Lever(waiting(1, cost=3), partial(state.drop, state.activities, id))
            for offer in view.story.characters[id].offers:
                doing = (taken_up, id, offer)
                for paused, way in enumerate((waiting(1, doing), saying(Move("hello", id), doing))):
                    activity = Activity(offer, None, 1, bool(paused))
                    yield Lever(way, partial(state.put, state.activities, id, activity))
        case aspects.EXAMINED, (id,) if id:
            yield Lever(
                saying(Move("examine", None, id)), partial(state.put, state.examined, id, True)
            )
        case aspects.VISITS, (id,) if id != NARRATOR:
            talking = state.now.talking_to == id
            # A line's own visit is counted already, so there it is the goodbye that adds one.
            way = saying(Move("bye" if talking else "hello", id), insisted=True)
            yield Lever(
                way.plus(cost=talking != bool(setting.move)), partial(_revisit, view, setting, id)
            )
        case aspects.KNOWS | aspects.OVERHEARD, (hearer, topic) if topic:
            yield from _hearing(
                view, hearer, topic, "tell" if read.aspect == aspects.KNOWS else ANY
            )
        case _:
            fleeting = (
                read.aspect not in (aspects.LINES, aspects.SLOT_LINES) or PRESENT in read.subject
            )
            for move in _lines(view, read, subject, probe, goal):
                for lever in _said_by(view, setting.speaker, move):
                    yield lever._replace(way=lever.way.fleeting(fleeting))
    unknown = read.aspect not in aspects.ALL
    writes = view.index.changes if unknown else view.index.changing(read.aspect, *subject)
    about = subject[-1] if subject else None
    for change in (*writes, *view.index.unexplained):
        if change.effect:
            way = through(made(change, about)).fleeting(_expires(change))
            yield Lever(way, partial(_run, view, change, about), change)


def _expires(change: Change) -> bool:
    return isinstance(change.effect, Assignment) and len(change.effect.args) > 1


def _run(view: View, change: Change, topic: str | None) -> None:
    owner = change.step.owner
    if change.effect:
        line = Utterance(PLAYER, owner, "ask", topic) if ANY in change.subject else None
        view.context.program[change.effect](Scope(view.context, owner, line))


def _fire(view: View, rule: Rule) -> None:
    state = view.state
    state.put(state.said, rule.id, Firings(state.times_said(rule.id) + 1, state.now.turn))
    state.put(state.just_said, rule.owner, rule.id)


def _other_replies(view: View, rule: Rule) -> list[Rule]:
    rules = view.story.owners[rule.owner].rules
    replies = [
        r for r in rules if r is not rule and not r.also and (EVENT, "turn") not in r.triggers
    ]
    return sorted(replies, key=lambda each: len(each.tests))[:_OTHER_REPLIES]


def _revisit(view: View, setting: Setting, id: str) -> None:
    if setting.move:
        start_visit(view.state, id)
    end_visit(view.state)
    start_visit(view.state, id)


def _moving(view: View, id: str) -> Iterator[Lever]:
    id, positions = PLAYER if id == NARRATOR else id, view.state.positions
    spots: list[str | None] = [*view.paths(), *view.story.places, *[None] * (id != PLAYER)]
    if id in view.story.things:
        targets = [change.value for change in view.index.changing(aspects.POSITION, id)]
        spots += [
            PLAYER,
            *(who for who in view.story.characters if who in targets or ANY in targets),
        ]
    for spot in dict.fromkeys(spots) if id in positions else ():
        if spot != positions[id]:
            yield Lever(through((put, id, spot)), partial(view.state.put, positions, id, spot))


def _lines(
    view: View, read: Access, subject: tuple[str, ...], probe: Probe, goal: Any
) -> Iterator[Move]:
    """The lines that change what a listener remembers of the speaker."""
    setting = probe.setting
    match read.aspect, subject:
        case aspects.LINES | aspects.VISIT_LINES, (listener, verb, topic):
            is_present = PRESENT in read.subject and setting.move
            slots = setting.move.slots if is_present and setting.move else ()
            yield line_to(listener, verb, topic or None)._replace(slots=slots)
            if read.aspect == aspects.VISIT_LINES:
                yield line_to(listener, "bye", None)
        case aspects.SLOT_LINES, (listener, verb, topic):
            named = dict.fromkeys(map(view.value, probe.parts))
            for slots in fillings(
                view.story,
                topic,
                {
                    name: [id for id in named if view.story.is_a(id, kind)]
                    for name, kind in view.story.topics[topic].slots.items()
                    if kind not in VALUE_TYPES
                },
            ):
                yield line_to(listener, verb, topic)._replace(slots=slots)
        case aspects.STREAK, (listener, _) if setting.move:
            yield from (setting.move._replace(captures=()), line_to(listener, "ask", None))
        case aspects.SINCE_RAISED, (listener, topic):
            yield line_to(listener, "ask", topic)
        case aspects.LAST_TOPIC, (listener,):
            others = [id for id in view.story.topics if id != goal][:1]
            for verb in ("examine", "command") if listener == NARRATOR else ("ask", "tell"):
                for topic in [goal, *others] if goal in view.story.topics else others:
                    yield line_to(listener, verb, topic)
        case aspects.TALKING, _:
            for id in [read.value] if read.value else view.story.characters:
                yield from (Move(verb, id) for verb in GREETINGS)


def _said_by(view: View, speaker: str, move: Move, *hearers: str) -> Iterator[Lever]:
    """Has a line said: by the player, or by whichever steps make a character say it."""
    listener, is_speech = move.listener, move.verb not in ("examine", "take", "arrive", "command")
    pull = partial(_log, view, Setting(listener or NARRATOR, move, speaker), hearers)
    if speaker == PLAYER and (listener in view.story.characters or not is_speech):
        near = [want for id in hearers for want in in_earshot(view, id, listener or PLAYER)]
        yield Lever(saying(move, *near, insisted=move.verb in GREETINGS), pull)
    elif speaker != PLAYER and listener and move.topic:
        for change in view.index.changing(aspects.SPEECH, listener, move.verb, move.topic):
            if change.step.owner == speaker:
                near = [want for id in hearers for want in in_earshot(view, id, speaker)]
                yield Lever(through(*spoken(change, listener, move.topic), *near), pull)


def _log(view: View, setting: Setting, hearers: tuple[str, ...]) -> None:
    if line := setting.line(view.story):
        if line.speaker == PLAYER and line.listener != NARRATOR:
            start_visit(view.state, line.listener)
        memory.log(view.state, line, hearers)
        if view.story.keeps_testimony:
            testify(view.context, line, hearers)
        if line.verb == "bye":
            end_visit(view.state)


def _hearing(view: View, hearer: str, topic: str, verb: str) -> Iterator[Lever]:
    listeners = dict.fromkeys((hearer, *view.story.characters)) if hearer != PLAYER else {}
    lines = [(PLAYER, id, "ask" if verb == ANY else verb) for id in listeners]
    for change in view.index.changing(aspects.SPEECH, ANY, verb, topic):
        listener, said, _ = change.subject
        anyone = view.story.characters if hearer == PLAYER and not change.effect else [hearer]
        lines += [
            (change.step.owner, id, said) for id in (anyone if listener == ANY else [listener])
        ]
    for speaker, listener, said in dict.fromkeys(lines):
        bystanders = [hearer] * (hearer not in (speaker, listener))
        yield from _said_by(view, speaker, Move(said, listener, topic), *bystanders)
    for change in view.index.changing(aspects.KNOWS, hearer, topic):
        is_no_news = hearer == change.step.owner and repeats(view, change, topic)
        if change.how == aspects.ALOUD and not is_no_news:
            way = through(made(change), *in_earshot(view, hearer, change.step.owner, change))
            yield Lever(way, partial(memory.learn, view.state, hearer, topic))
