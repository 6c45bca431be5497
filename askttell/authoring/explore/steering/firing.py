"""What it takes for a rule to fire, or for any other deed to be done."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from askttell.authoring.explore.deeds import Change, Deed
from askttell.authoring.explore.findings import Goal
from askttell.authoring.explore.moves import WAIT, Move, is_yes_or_no, line_to
from askttell.authoring.explore.steering import conditions, lives, places
from askttell.authoring.explore.steering.view import Setting, View
from askttell.authoring.explore.steering.ways import (
    ALREADY,
    Errand,
    Want,
    Way,
    Ways,
    fleeting,
    through,
    waiting,
)
from askttell.dialogue.choosing import cues_for, rank, resting
from askttell.dialogue.conversation import open_question
from askttell.expressions.bounds import conjuncts, signature
from askttell.story.code import TOPIC
from askttell.story.names import ANY, NARRATOR, PLAYER
from askttell.story.rules import EVENT, GREETINGS, Cue, Rule

_SPARE_TOPICS = 3
"""How many topics to try on a rule that takes any."""


class Opening(NamedTuple):
    """One line or event that may fire a rule."""

    setting: Setting
    way: Way


def goal_met(view: View, goal: Goal) -> Ways:
    return [through((done, deed, None)) for deed in view.deeds.achieving(goal)]


def fired(view: View, rule: str) -> Want:
    return done, view.deeds.of_rule[rule], None


def made(change: Change, topic: str | None = None) -> Want:
    """`topic` is what the line must be about, if the change goes by `Topic`."""
    return done, change.deed, topic if change.subject == ANY else None


def done(view: View, deed: Deed, topic: str | None) -> Ways:
    rule = deed.rule
    if rule is None:
        return _with_beats(view, deed, lives.occasions(view, deed))
    if deed.moment == "insist":
        stray = saying(line_to(rule.owner, "ask", None), (asking, rule.id))
        return _with_beats(view, deed, [stray])
    rest = resting(view.state, rule)
    if rest == "once":
        return ()
    if rest:
        left = rule.cooldown + 1 - (view.state.now.turn - view.state.said[rule.id][1])
        return [
            way._replace(wants=(*way.wants, (_rested, left))) for way in _ways(view, deed, topic)
        ]
    return _ways(view, deed, topic)


def _rested(view: View, turns: int) -> Ways:
    return [waiting(turns)]


def _with_beats(view: View, deed: Deed, ways: Ways) -> Ways:
    guards = tuple(_guards(view, deed, view.setting(deed.owner)))
    return [way._replace(wants=way.wants + guards) for way in ways]


def _guards(view: View, deed: Deed, setting: Setting) -> Iterator[Want]:
    for beat in deed.beats:
        if beat.when:
            own = (
                replace(setting, site=beat.key)
                if setting.cue
                else view.setting(deed.owner, beat.key)
            )
            yield from conditions.all_of(view, beat.when, own)
        if beat.by:
            yield places.together, beat.by, deed.owner


def _ways(view: View, deed: Deed, topic: str | None) -> list[Way]:
    key = (_ways, deed, topic)
    if key not in view.kept and deed.rule:
        view.kept[key] = [
            way._replace(wants=(*way.wants, *_demands(view, deed, setting)))
            for setting, way in _openings(view, deed.rule, topic)
        ]
    ways: list[Way] = view.kept[key]
    return ways


def _demands(view: View, deed: Deed, setting: Setting) -> Iterator[Want]:
    assert setting.cue
    cue, rule = setting.cue, setting.cue.rule
    yield from conditions.all_of(view, rule.when, setting)
    yield from _guards(view, deed, setting)
    if rule.after:
        yield _asking_any, rule.after
    if setting.where and any(node.name == "Chance" for t in rule.when.terms for node in t.walk()):
        # The lucky turn has to be waited for on the spot.
        yield places.together, PLAYER, setting.where
    if rule.also:
        return
    own = frozenset(map(signature, conjuncts(rule.when.terms)))
    for rival in _rivals(view, cue, setting):
        yield out_of_the_way, replace(setting, cue=rival), own, rule.after


def _rivals(view: View, cue: Cue, setting: Setting) -> Iterator[Cue]:
    """The rules that beat this one whenever both hold."""
    index, line = view.story.owners[setting.owner].index, setting.line()
    if line:
        cues = cues_for(index, line, "some question")
    else:
        events = index[EVENT].values()
        cues = next(group for group in events if any(each is cue for each in group))
    for other in cues:
        rule = other.rule
        deaf = line and not rule.can_hear(line.speaker)
        if rule is not cue.rule and not rule.also and not deaf:
            pair = sorted((cue, other), key=lambda each: each.rule.order)
            if rank(pair)[0] is other:
                yield other


def out_of_the_way(
    view: View, setting: Setting, shared: frozenset[str], questions: tuple[str, ...]
) -> Ways:
    """The setting's rule does not hold, and not for want of the `shared` terms or questions."""
    assert setting.cue
    rule = setting.cue.rule
    if resting(view.state, rule):
        return [ALREADY]
    if rule.after and not any(id in rule.after for id in questions):
        if questions or open_question(view.state, rule.owner) not in rule.after:
            return [ALREADY]
        return [through((_question_closed, rule.owner))]
    key = (out_of_the_way, setting)
    if key not in view.kept:
        terms = [term for term in rule.when.terms if signature(term) not in shared]
        view.kept[key] = [view.probe(term, setting) for term in terms]
    if not all(map(view.value, view.kept[key])):
        return [ALREADY]
    ways = [through((conditions.holds, probe, False)) for probe in view.kept[key]]
    return [*ways, through(fired(view, rule.id))] if rule.once or rule.cooldown else ways


def lines_for(view: View, rule: Rule) -> Iterator[tuple[Move, Setting]]:
    """What the player can say or do to set the rule off directly."""
    for setting, way in _openings(view, rule, None):
        if setting.move and way.errand:
            yield setting.move, setting


def _openings(view: View, rule: Rule, only: str | None) -> Iterator[Opening]:
    for verb, subject, cue in view.deeds.cues[rule.id]:
        if verb != EVENT:
            topics = [subject] if subject != ANY else [only] if only else _any(view, rule, verb)
            for topic in topics:
                if only in (None, topic):
                    yield from _lines(view, cue, verb, topic)
        elif subject in GREETINGS:
            yield from _lines(view, cue, subject, None)
        elif subject == "line":
            for topic in [only] if only else _any(view, rule, "ask"):
                yield from _lines(view, cue, "ask", topic)
                yield from _lines(view, cue, "tell", topic)
        elif subject == "turn":
            way = Way(1, ((places.in_reach, rule.owner),), Errand(WAIT, rule.owner))
            yield Opening(Setting(rule.owner, cue=cue, where=_beside(rule.owner)), way)
        else:
            setting = Setting(rule.owner, cue=cue)
            for change in view.deeds.changing("event", subject):
                yield Opening(setting, through(made(change)))


def _beside(owner: str) -> str | None:
    return None if owner == NARRATOR else owner


def _any(view: View, rule: Rule, verb: str) -> list[str | None]:
    """Topics worth trying on a rule that takes any."""
    story = view.story
    if verb == "arrive":
        return list(story.places)
    nodes = [node for term in rule.when.terms for node in term.walk()]
    named = story.owners[rule.owner].index.get(verb, {})
    topics = list(story.things) if verb in ("show", "give", "take", "examine") else []
    spare = [id for id in story.topics if id not in named and not is_yes_or_no(id)]
    if any(arg.name == "Topic" for node in nodes if node.kind == "call" for arg in node.args):
        topics += spare
    topics += [str(node.value) for node in nodes if node.kind == "literal" and node.type == TOPIC]
    topics += ["yes", "no"] if verb == "answer" else []
    if rule.hears != frozenset({PLAYER}):
        topics += [change.subject for change in view.deeds.changing("speech", ANY)]
    known = [id for id in dict.fromkeys(topics + spare[-_SPARE_TOPICS:]) if id in story.topics]
    return [*known, None]


def _lines(view: View, cue: Cue, verb: str, topic: str | None) -> Iterator[Opening]:
    rule = cue.rule
    move = line_to(rule.owner, verb, topic)
    if verb == "arrive":
        yield Opening(
            Setting(NARRATOR, move, cue=cue, where=topic), through((places.arrived, topic))
        )
    elif rule.can_hear(PLAYER):
        way = saying(move, insisted=bool(rule.after))
        near = way.errand.where if way.errand else None
        where = near if near in view.story.positions or near in view.story.places else None
        yield Opening(Setting(rule.owner, move, cue=cue, where=where), way)
    for change in view.deeds.changing("speech", topic) if topic else ():
        speaker = change.deed.owner
        hears = rule.can_hear(speaker)
        if hears and verb in (change.how, "answer") and change.target in (rule.owner, ANY):
            setting = Setting(rule.owner, Move(change.how, rule.owner, topic), speaker, cue)
            wants = made(change, topic), (places.together, speaker, rule.owner)
            yield Opening(setting, through(*wants))


def saying(move: Move, *wants: Want, insisted: bool = False) -> Way:
    """The way to have a line heard. `insisted`: it is wanted even while a question is pressed."""
    where = move.listener
    if where:
        wants += ((places.in_reach, where),)
        if not insisted and not any(want[0] is asking for want in wants):
            wants += ((_not_insisting, where),)
    if move.topic and move.verb in ("give", "show"):
        wants += ((places.at_hand, move.topic, move.listener, move.verb == "give"),)
    elif move.topic and move.verb in ("examine", "take"):
        where = move.topic
        wants += ((places.in_reach, where),)
        if move.verb == "take":
            wants += ((places.elsewhere, where, PLAYER),)
    return Way(1, wants, Errand(move, where))


def asking(view: View, question: str) -> Ways:
    return _asking_any(view, (question,))


def _asking_any(view: View, questions: tuple[str, ...]) -> Ways:
    rules = view.story.rules
    if any(open_question(view.state, rules[id].owner) == id for id in questions):
        return [ALREADY]
    return fleeting(through(fired(view, id)) for id in questions)


def _not_insisting(view: View, owner: str) -> Ways:
    question = open_question(view.state, owner)
    if question and view.story.rules[question].insist:
        return _question_closed(view, owner)
    return [ALREADY]


def _question_closed(view: View, owner: str) -> Ways:
    question = open_question(view.state, owner) or ""
    ways = [through(fired(view, rule.id)) for rule in view.deeds.answers[question]]
    if view.story.rules[question].waits_for_answer:
        return ways
    return [Way(1, (), Errand(Move("bye", owner), owner)), *ways]
