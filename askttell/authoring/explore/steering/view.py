"""The game as the next turn will find it."""

from collections import Counter, deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from askttell.authoring.explore.deeds import Deeds
from askttell.authoring.explore.moves import Move
from askttell.dialogue.choosing import choose, cues_for
from askttell.dialogue.stage import Context
from askttell.play.game import Game
from askttell.state.memory import Utterance
from askttell.story.code import Node
from askttell.story.names import ANY, NARRATOR, PLAYER
from askttell.story.problems import Fault
from askttell.story.rules import Cue

_OF_THE_VISIT = ("Visits", "TimesThisVisit", "Talking")


@dataclass(frozen=True, eq=False, slots=True)
class Setting:
    """Who reads a condition, and in answer to which line."""

    owner: str
    move: Move | None = None
    speaker: str = PLAYER
    cue: Cue | None = None
    site: str = ""
    where: str | None = None
    """Whom or what the player will be with by then."""

    def line(self) -> Utterance | None:
        move = self.move
        return move and Utterance(self.speaker, move.listener or NARRATOR, move.verb, move.topic)


@dataclass(frozen=True, eq=False, slots=True)
class Probe:
    """Part of an expression in its setting."""

    node: Node
    setting: Setting
    context: Context
    parts: tuple["Probe", ...]
    is_local: bool
    """Whether it can depend on where the player is."""


class View:
    def __init__(self, game: Game) -> None:
        self.story, self.state, self._stage = game.story, game.state, game.stage
        self.deeds = game.story.derived(Deeds)
        self.kept: dict[Any, Any] = {}
        """Whatever does not depend on the state, and so need be worked out only once."""
        self.wants_weighed = 0
        self.aims: Counter[object] = Counter()
        """How many different values this plan has wanted of each number."""
        self._probes: dict[tuple[int, Setting], Probe] = {}
        self._paths: dict[str, str] | None = None
        self.gates = {
            topic
            for change in self.deeds.changing("position", PLAYER)
            for trigger, topic in (change.deed.rule.triggers if change.deed.rule else ())
            if trigger == "arrive"
        }
        """Places where arriving may send the player somewhere else."""

    @contextmanager
    def next_turn(self) -> Iterator[None]:
        self._paths = None
        self.aims.clear()
        with self.state.trial():
            self.state.set_now("turn", self.state.now.turn + 1)
            yield

    def setting(self, owner: str, site: str = "") -> Setting:
        """For what is read with no line at hand."""
        if (owner, site) not in self.kept:
            self.kept[owner, site] = Setting(owner, site=site)
        found: Setting = self.kept[owner, site]
        return found

    def probe(self, node: Node, setting: Setting) -> Probe:
        key = (id(node), setting)
        if key not in self._probes:
            self._probes[key] = self._new_probe(node, setting)
        return self._probes[key]

    def _new_probe(self, node: Node, setting: Setting) -> Probe:
        if node.kind == "named":
            return self.probe(node.args[0], setting)
        if node.reader:
            setting = replace(setting, owner=node.reader)
        # Grades are worked out once for each line, so settings share their lines.
        line = self.kept.setdefault((setting.move, setting.speaker, Utterance), setting.line())
        context = Context(self._stage, setting.owner, line)
        context.cue, context.site = setting.cue, setting.site
        parts = tuple(self.probe(arg, setting) for arg in node.args)
        is_local = node.name in ("At", "Here", "Distance", "Where") or any(
            part.is_local for part in parts
        )
        return Probe(node, setting, context, parts, is_local)

    def value(self, probe: Probe) -> Any:
        node, setting = probe.node, probe.setting
        positions = self.state.positions
        here = positions[PLAYER]
        if probe.is_local and (there := self.state.place_of(setting.where)):
            positions[PLAYER] = there
        try:
            value = node.evaluate(probe.context)
        except (Fault, RecursionError):
            return 0
        finally:
            positions[PLAYER] = here
        return self._once_addressed(probe, value) if node.name in _OF_THE_VISIT else value

    def _once_addressed(self, probe: Probe, value: Any) -> Any:
        """A line starts its visit before any condition is read."""
        setting, name = probe.setting, probe.node.name
        listener = setting.move.listener if setting.move and setting.speaker == PLAYER else None
        if probe.node.kind != "call" or listener in (None, self.state.now.talking_to):
            return value
        if name == "Talking":
            return self.value(probe.parts[0]) == listener
        return value if listener != setting.owner else value + 1 if name == "Visits" else 1

    def paths(self) -> dict[str, str]:
        """Each place that the player can walk to now, with the first exit on the way."""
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

    def bouncers(self, place: str) -> list[Cue]:
        """The rules that would now send a player who arrives there somewhere else."""
        if place not in self.gates and ANY not in self.gates:
            return []
        line = Utterance(PLAYER, NARRATOR, "arrive", place)
        context = Context(self._stage, NARRATOR, line)
        with self.state.trial():
            self.state.put(self.state.positions, PLAYER, place)
            try:
                winner, also = choose(
                    context, cues_for(self.story.narrator.index, line, None), None
                )
                return [cue for cue in (winner, *also) if cue and self._moves_player(cue, context)]
            except Fault:
                return []

    def _moves_player(self, cue: Cue, context: Context) -> bool:
        return any(
            (change.how, change.subject) == ("move", PLAYER)
            and all(not beat.when or beat.when.holds(context) for beat in change.deed.beats)
            for change in self.deeds.by_rule[cue.rule.id]
        )

    def step_toward(self, where: str) -> Move | None:
        """None if the player is there, or cannot walk there."""
        place = self.state.place_of(where)
        if place is None or place == self.state.positions[PLAYER]:
            return None
        self._paths = None
        exit = self.paths().get(place)
        return Move("go", exit=exit) if exit else None
