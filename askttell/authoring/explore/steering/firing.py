"""What it takes for a rule to fire, or for any other step to run."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice

from askttell.authoring.explore.findings import Goal, steps_to
from askttell.authoring.explore.moves import (
    WAIT,
    Move,
    is_yes_or_no,
    line_to,
    pick_of,
    typical_lines,
)
from askttell.authoring.explore.steering.filling import likely_fillings
from askttell.authoring.explore.steering.hearsay import HEARSAY, spoken
from askttell.authoring.explore.steering.places import in_reach, out_of_the_way, saying, together
from askttell.authoring.explore.steering.states import occasions
from askttell.authoring.explore.steering.view import Setting, View
from askttell.authoring.explore.steering.ways import (
    ALREADY,
    Errand,
    Want,
    Way,
    Ways,
    made,
    ran,
    through,
)
from askttell.authoring.fillings import Filling, fillings
from askttell.authoring.index import Change, Demand, Step
from askttell.authoring.situations import LINE, RAISED, RuleSituation, candidates_in
from askttell.dialogue.choosing import beats
from askttell.dialogue.conversation import open_question
from askttell.expressions.bounds import conjuncts, signature
from askttell.story import aspects
from askttell.story.names import ANY, NARRATOR, PLAYER
from askttell.story.rules import EVENT, GREETINGS, Rule
from askttell.story.trees import And, BuiltinCall, Constant
from askttell.story.values import TOPIC

_SPARE_TOPICS = 3
"""How many topics to try on a rule that takes any."""
_BLIND = 20
"""The cost of asking a question with no thought for what its reply will need."""


def goal_met(view: View, goal: Goal) -> Ways:
    return [through(ran(step)) for step in steps_to(view.index, goal)]


def done(view: View, step: Step, topic: str | None, demands: tuple[Demand, ...]) -> Ways:
    """The ways to make a step run; with `topic`, by a line on that topic."""
    rule = step.rule
    demands += tuple(
        (term, "==", True)
        for gate in step.gates
        if gate.when
        for term in gate.when.terms
        if view.index.slots_in(term)
    )
    if rule is None or step.moment == "insist":
        apart = view.setting(step.owner)
        gates = (*_gates(view, step, apart), *view.meeting(demands, apart))
        if rule is None:
            return [way.plus(*gates) for way in occasions(view, step)]
        return [saying(line_to(rule.owner, "ask", None), (_asking, rule.id), *gates, insisted=True)]
    if rule.once and rule.id in view.state.said:
        return ()
    demands += tuple((term, "==", True) for term in rule.when.terms)
    filled = likely_fillings(view, rule, demands)
    key = (done, step, topic, demands, *filled.items())
    if key not in view.kept:
        ways = view.kept[key] = []
        for setting, way in openings(view, rule, topic, filled):
            wants = _demands(view, rule, setting, demands)
            ways.append(way.plus(*wants, *_gates(view, step, setting)))
        for goto in view.index.gotos(rule):
            # The rule is read in the line of the one that goes to it, so that takes on its demands.
            gates = tuple(_gates(view, step, view.setting(step.owner)))
            earlier = [_failure_of(view, each) for each in view.index.tried_before(goto)]
            ways.append(through(made(goto, None, *demands, *earlier), *gates))
    kept: list[Way] = view.kept[key]
    return kept


def _failure_of(view: View, rule: Rule) -> Demand:
    """That a `goto` pass the rule over."""
    tests = (*rule.when.terms, *(guard.test for guard in rule.guards if guard.is_limit))
    return view.kept.setdefault((And, rule.id), And(tests)), "==", False


def _asking(view: View, question: str) -> Ways:
    is_open = open_question(view.state, view.story.rules[question].owner) == question
    return [ALREADY if is_open else through(view.fired(question)).fleeting()]


def _asked_with(view: View, setting: Setting, demands: tuple[Demand, ...]) -> Iterator[Way]:
    """The ways to meet a reply's demands on the slots of the line that led to its question."""
    questions = setting.candidate.rule.after if setting.candidate else ()
    if open_question(view.state, setting.owner) in questions:
        yield through(*view.meeting(demands, setting))
    for id in questions:
        step = view.index.step_of(view.story.rules[id].action)
        yield through(ran(step, *demands)).fleeting()
        yield through(ran(step), cost=_BLIND).fleeting()


def _gates(view: View, step: Step, setting: Setting) -> Iterator[Want]:
    for gate in step.gates:
        if gate.when:
            own = view.setting(step.owner, site=gate.key)
            yield from view.all_of(
                [term for term in gate.when.terms if not view.index.slots_in(term)],
                replace(setting, site=gate.key) if setting.candidate else own,
            )
        if gate.by:
            yield together, gate.by, step.owner


def _demands(
    view: View, rule: Rule, setting: Setting, demands: tuple[Demand, ...]
) -> Iterator[Want]:
    given = dict(setting.move.slots if setting.move else ()).keys()
    carried = tuple(each for each in demands if rule.after and view.index.slots_in(each[0]) - given)
    guards = [guard.test for guard in rule.guards if guard.key not in ("from", "once")]
    wants = view.meeting([each for each in demands if each not in carried], setting)
    if any(want[1].aspects & HEARSAY for want in wants):
        # One telling must do for all of these, since only the first to tell is the source.
        joint = [
            w for w in wants if w[1].aspects & {*HEARSAY, aspects.KNOWS} and w[2:] == ("==", True)
        ]
        wants = tuple(want for want in wants if want not in joint)
        guards.append(And(tuple(want[1].node for want in joint)))
    wants += view.all_of(guards, setting)
    yield from wants
    if carried:
        yield _asked_with, setting, carried
    if setting.where and any(want[1].aspects & {aspects.LUCK, aspects.CLOCK} for want in wants):
        # The lucky turn, or the right hour, has to be waited for on the spot.
        yield together, PLAYER, setting.where
    own = frozenset(map(signature, conjuncts(rule.when.terms)))
    for rival in setting.rivals:
        if not (rule.after and rival.rule.after and set(rule.after).isdisjoint(rival.rule.after)):
            yield out_of_the_way, replace(setting, candidate=rival), own, bool(rule.after)


def _setting(view: View, rule: Rule, situation: RuleSituation, speaker: str = PLAYER) -> Setting:
    """The rule's setting in a situation, with the rules that beat it whenever both hold."""
    candidates = candidates_in(view.story, situation)
    candidate = next(each for each in candidates if each.rule is rule)
    rivals = [
        other
        for other in candidates
        if not (rule.also or other.rule.also or other is candidate) and beats(other, candidate)
        if not situation.has_line or other.rule.can_hear(speaker)
    ]
    return Setting(rule.owner, None, speaker, candidate, rivals=tuple(rivals))


def openings(
    view: View, rule: Rule, only: str | None = None, filled: Mapping[str, Sequence[Filling]] = {}
) -> Iterator[tuple[Setting, Way]]:
    """Each pick, line or event that may fire the rule; with `only`, each line on that topic."""
    owner = rule.owner
    for choice in view.story.owners[owner].choices.get(rule.after[0], ()) if rule.choice else ():
        if choice.rule is rule:
            move = pick_of(rule)
            yield (
                Setting(owner, move, candidate=choice, where=move.listener),
                saying(move, insisted=True),
            )
    for verb, subject in typical_lines(rule):
        if verb in GREETINGS:
            yield from _lines(view, rule, verb, None)
        elif subject == ANY:
            for topic in [only] if only else _any(view, rule, verb):
                yield from _lines(view, rule, verb, topic)
        elif only in (None, subject):
            for slots in filled.get(subject) or islice(fillings(view.story, subject), 1):
                yield from _lines(view, rule, verb, subject, slots)
    for event in (subject for trigger, subject in rule.triggers if trigger == EVENT):
        setting = _setting(view, rule, RuleSituation(owner, RAISED, event))
        if event == "turn" and rule.anywhere:
            yield setting, Way(1, (), Errand(WAIT))
        elif event == "turn":
            beside = replace(setting, where=None if owner == NARRATOR else owner)
            yield beside, Way(1, ((in_reach, owner),), Errand(WAIT, owner))
        for change in view.index.changing(aspects.EVENT, event):
            yield setting, through((_raised, change))


def _raised(view: View, change: Change) -> Ways:
    """An event is over at once, so it is best raised when its rule's conditions hold."""
    return [through(made(change)).fleeting()]


def _any(view: View, rule: Rule, verb: str) -> list[str | None]:
    """Topics worth trying on a rule that takes any."""
    story = view.story
    if verb == "arrive":
        return list(story.places)
    nodes = [node for term in rule.when.terms for node in term.walk()]
    named = story.owners[rule.owner].index.get(verb, {})
    topics = list(story.things) if verb in ("show", "give", "take", "examine") else []
    spare = [
        id
        for id in story.topics
        if id not in named and not is_yes_or_no(id) and not story.topics[id].slots
    ]
    args = [arg for node in nodes if isinstance(node, BuiltinCall) for arg in node.args]
    if any(read.aspect == aspects.TOPIC for arg in args for read in view.index.reads(arg, ANY)):
        topics += spare
    topics += [
        str(each.value) for each in nodes if isinstance(each, Constant) and each.type == TOPIC
    ]
    topics += ["yes", "no"] if verb == "answer" else []
    if rule.hears != frozenset({PLAYER}):
        topics += [change.subject[2] for change in view.index.changing(aspects.SPEECH)]
    known = [id for id in dict.fromkeys(topics + spare[-_SPARE_TOPICS:]) if id in story.topics]
    return [*known, None]


def _lines(
    view: View, rule: Rule, verb: str, topic: str | None, slots: Filling = ()
) -> Iterator[tuple[Setting, Way]]:
    story, owner = view.story, rule.owner
    move = line_to(owner, verb, topic)._replace(slots=slots)
    if rule.can_hear(PLAYER):
        way = saying(move, insisted=bool(rule.after))
        near = way.errand.where if way.errand else topic
        where = near if near in story.positions or near in story.places else None
        setting = _setting(view, rule, RuleSituation(owner, LINE, move.verb, topic))
        yield replace(setting, move=move, where=where), way
    said = ANY if verb == "answer" else verb
    for change in view.index.changing(aspects.SPEECH, owner, said, topic) if topic else ():
        speaker, line = change.step.owner, Move(change.subject[1], owner, topic)
        if topic and rule.can_hear(speaker):
            situation = RuleSituation(owner, LINE, line.verb, topic)
            setting = replace(_setting(view, rule, situation, speaker), move=line)
            yield setting, through(*spoken(change, owner, topic))
