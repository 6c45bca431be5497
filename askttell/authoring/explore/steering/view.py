"""The game as the next turn will find it, and as it would be after some change."""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any

from askttell.authoring.explore.moves import Move
from askttell.authoring.explore.steering.ways import VALUE, Want, Way, ran, through
from askttell.authoring.index import Demand, Index
from askttell.dialogue.choosing import candidates_for, choose
from askttell.dialogue.context import Scope, TurnContext
from askttell.dialogue.conversation import open_question, start_visit
from askttell.expressions.bounds import label
from askttell.play.game import Game
from askttell.state.memory import Utterance
from askttell.story import aspects
from askttell.story.model import Story
from askttell.story.names import ANY, NARRATOR, PLAYER
from askttell.story.problems import Fault
from askttell.story.rules import RuleCandidate
from askttell.story.trees import Expression, Member, unwrapped

_OF_THE_VISIT = {aspects.VISITS, aspects.VISIT_LINES, aspects.TALKING}
_WHATEVER_THE_LINE = {aspects.TESTIMONY, aspects.BELIEF, aspects.KNOWS, aspects.SAID}
"""What reads only these has one probe for all settings, which keeps plans small."""


@dataclass(eq=False, slots=True)
class Setting:
    """Who reads a condition, and in answer to which line."""

    owner: str
    move: Move | None = None
    speaker: str = PLAYER
    candidate: RuleCandidate | None = None
    site: str = ""
    where: str | None = None
    """Whom or what the player will be with by then."""
    rivals: tuple[RuleCandidate, ...] = ()
    """The rules that beat the candidate whenever both hold."""

    def line(self, story: Story) -> Utterance | None:
        if (move := self.move) is None:
            return None
        verb, topic = story.rules[move.choice].picked_as if move.choice else (move.verb, move.topic)
        line = Utterance(self.speaker, move.listener or NARRATOR, verb, topic)
        return line.fill(story, dict(move.slots))


@dataclass(eq=False, slots=True)
class Probe:
    """An expression with the setting in which it is read, ready to be evaluated."""

    node: Expression
    setting: Setting
    scope: Scope
    parts: tuple["Probe", ...]
    aspects: frozenset[str]
    """Those that it or its parts read."""


class View:
    """The planner's access to the game: it evaluates probes and finds paths, with caches."""

    def __init__(self, game: Game) -> None:
        self.story, self.state, self.index = game.story, game.state, game.story.derived(Index)
        self.context = TurnContext(
            game.state, game.context.program, game.context.host, game.context.on_address
        )
        self.kept: dict[Any, Any] = {}
        """Whatever does not depend on the state, and so need be worked out only once."""
        self.steady_ways: dict[tuple[Probe, str, Any, Any], list[Way]] = {}
        self.wants_weighed = 0
        self.aims: Counter[object] = Counter()
        """How many different values this plan has wanted of each number."""
        self._values: dict[Probe, Any] = {}
        self._paths: dict[str, str] | None = None
        self._gates = {
            topic
            for change in self.index.changing(aspects.POSITION, PLAYER)
            for trigger, topic in (change.step.rule.triggers if change.step.rule else ())
            if trigger == "arrive"
        }
        """Places where arriving may send the player somewhere else."""

    @contextmanager
    def next_turn(self) -> Iterator[None]:
        self._paths, self._values = None, {}
        self.aims.clear()
        self.context.abandon()
        self.context.clear()
        with self.state.trial():
            self.state.set_now("turn", self.state.now.turn + 1)
            yield

    def setting(self, *fields: Any, **named: Any) -> Setting:
        """The one `Setting` with these fields, so that its probes are shared."""
        key = (Setting, *fields, *named.items())
        found: Setting = self.kept.get(key) or self.kept.setdefault(key, Setting(*fields, **named))
        return found

    def probe(self, node: Expression, setting: Setting) -> Probe:
        found: Probe | None = self.kept.get((node, setting))
        if found is None:
            # Grades are worked out once for each line, so settings share their lines.
            said = (Utterance, setting.move, setting.speaker)
            line = self.kept.get(said) or self.kept.setdefault(said, setting.line(self.story))
            scope = Scope(self.context, setting.owner, line)
            scope.candidate, scope.site = setting.candidate, setting.site
            inner = self._as_filled(unwrapped(node), setting)
            parts = tuple(self.probe(part, setting) for part in inner.parts)
            own = frozenset(read.aspect for read in self.index.reads(inner, setting.owner))
            read = own.union(*[part.aspects for part in parts])
            found = Probe(inner, setting, scope, parts, read)
            if read <= _WHATEVER_THE_LINE:
                found = self.kept.setdefault((label(inner), setting.owner, parts), found)
            self.kept[node, setting] = found
        return found

    def _as_filled(self, node: Expression, setting: Setting) -> Expression:
        """`item.price` is `lamp.price` where the line's slot holds the lamp."""
        if isinstance(node, Member) and setting.move:
            id = dict(setting.move.slots).get(self.index.slot_of(node.args[0]) or "")
            if isinstance(id, str) and id in node.ids:
                return unwrapped(node.args[1 + node.ids.index(id)])
        return node

    def all_of(self, terms: Iterable[Expression], setting: Setting) -> tuple[Want, ...]:
        return tuple([(VALUE, self.probe(term, setting), "==", True) for term in terms])

    def meeting(self, demands: Iterable[Demand], setting: Setting) -> tuple[Want, ...]:
        return tuple([(VALUE, self.probe(node, setting), *rest) for node, *rest in demands])

    def failing(self, terms: Iterable[Expression], setting: Setting) -> list[Way]:
        return [through((VALUE, self.probe(term, setting), "==", False)) for term in terms]

    def fired(self, rule: str) -> Want:
        return ran(self.index.step_of(self.story.rules[rule].action))

    def value(self, probe: Probe) -> Any:
        if probe not in self._values:
            self._values[probe] = self.value_after(probe, None)
        return self._values[probe]

    def value_after(self, probe: Probe, change: Callable[[], object] | None) -> Any:
        """The probe's value after a change that is then undone, with the player at its `where`."""
        state, setting, mark = self.state, probe.setting, len(self.state.changes)
        try:
            if change:
                change()
            if aspects.POSITION in probe.aspects and (there := state.place_of(setting.where)):
                state.put(state.positions, PLAYER, there)
            listener = setting.speaker == PLAYER and setting.move and setting.move.listener
            if listener and not _OF_THE_VISIT.isdisjoint(probe.aspects):
                start_visit(state, listener)
            if aspects.QUESTION in probe.aspects or aspects.SLOT in probe.aspects:
                probe.scope.question, probe.scope.inherited = None, {}
                if question := open_question(state, setting.owner):
                    probe.scope.answering(question)
            return probe.scope.evaluate(probe.node)
        except (Fault, RecursionError):
            return 0
        finally:
            state.revert_to(mark)

    def holds_after(self, change: Callable[[], object], test: Callable[[], bool]) -> bool:
        with self.state.trial(), suppress(Fault):
            change()
            return test()
        return False

    def paths(self) -> dict[str, str]:
        """Each place that the player can walk to now, nearest first, with the exit to take."""
        if self._paths is None:
            start = self.state.positions[PLAYER] or ""
            self._paths, frontier = {start: ""}, deque([start])
            while frontier and self.story.places:
                place = frontier.popleft()
                for exit, onward in self.story.places[place].exits.items():
                    if onward not in self._paths and not self.bouncers(onward):
                        self._paths[onward] = self._paths[place] or exit
                        frontier.append(onward)
        return self._paths

    def bouncers(self, place: str) -> list[RuleCandidate]:
        """The rules that would now send a player who arrives there somewhere else."""
        if place not in self._gates and ANY not in self._gates:
            return []
        line = Utterance(PLAYER, NARRATOR, "arrive", place)
        scope = Scope(self.context, NARRATOR, line)
        with self.state.trial():
            self.state.put(self.state.positions, PLAYER, place)
            try:
                candidates = candidates_for(self.story.narrator.index, line, None)
                winner, also = choose(scope, candidates, None)
                return [
                    candidate
                    for candidate in (winner, *also)
                    if candidate and self._moves_player(candidate, scope)
                ]
            except Fault:
                return []

    def _moves_player(self, candidate: RuleCandidate, scope: Scope) -> bool:
        return any(
            (change.aspect, change.subject, change.how)
            == (aspects.POSITION, (PLAYER,), aspects.SETS)
            and all(not gate.when or scope.evaluate(gate.when) for gate in change.step.gates)
            for change in self.index.changes_by(candidate.rule)
        )

    def step_toward(self, where: str) -> Move | None:
        """None if the player is there, or cannot walk there."""
        place = self.state.place_of(where)
        if place is None or place == self.state.positions[PLAYER]:
            return None
        self._paths = None
        exit = self.paths().get(place)
        return Move("go", exit=exit) if exit else None
