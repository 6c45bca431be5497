"""The objects that rules run against: one `TurnContext` for a game, and a `Scope` for
each reading.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol

from askttell.dialogue.host import Host
from askttell.dialogue.output import NARRATION, Call, Line
from askttell.expressions.program import Program
from askttell.state.memory import Utterance, unpacked
from askttell.state.state import State
from askttell.story import messages
from askttell.story.behaviour import Offer, Transition
from askttell.story.limits import CHAIN_DEPTH, CHAIN_FIRINGS
from askttell.story.names import NARRATOR, PLAYER
from askttell.story.problems import Fault, Position
from askttell.story.rules import Rule, RuleCandidate
from askttell.story.trees import Condition, Expression, Text
from askttell.story.values import Value

Reply = Callable[[], object]

_NONE: Mapping[str, Any] = {}


class Observer(Protocol):
    """Is told of each decision as it is made, before any effect runs. `why` uses it."""

    def chose(
        self,
        scope: "Scope",
        holding: Sequence[RuleCandidate],
        verdicts: Sequence[tuple[RuleCandidate, bool]],
        winner: RuleCandidate | None,
        law: str | None,
    ) -> None:
        """A contest was decided. Each verdict is a candidate, and whether `insist` shut it out."""

    def moved(self, scope: "Scope", to: str, transition: Transition | None) -> None: ...

    def weighed(
        self, scope: "Scope", scores: Sequence[tuple[Offer, float | str]], best: Offer | None
    ) -> None:
        """Offers were scored. Each comes with its score, or with why it has none."""

    def tried(self, scope: "Scope", what: str, rule: Rule, holds: bool) -> None:
        """A rule was read outside a contest: as a choice to offer, or for a `goto`."""

    def noted(self, scope: "Scope", what: str) -> None:
        """The engine did something by itself."""

    def turn_began(self) -> None:
        """A long wait or a journey goes on for another turn."""


class TurnContext:
    """A game's state, compiled code and host, with the output of the turn under way."""

    def __init__(
        self,
        state: State,
        program: Program,
        host: Host,
        on_address: Callable[["TurnContext", str], None],
    ) -> None:
        self.state, self.story, self.program, self.host = state, state.story, program, host
        self.on_address = on_address
        """Lets a character put down what it is doing."""
        self.observer: Observer | None = None
        self._cache: dict[Any, Any] = {}
        self._cached_version = state.version
        self._naming: set[str] = set()
        self.abandon()
        self.clear()

    def cache(self) -> dict[Any, Any]:
        """For results that hold only until the state next changes."""
        if (version := self.state.version) != self._cached_version:
            self._cache, self._cached_version = {}, version
        return self._cache

    def clear(self) -> None:
        """Forgets the last turn's output."""
        self.lines: list[Line] = []
        self.rules: list[str] = []
        self.calls: tuple[Call, ...] = ()
        self.faults: tuple[Fault, ...] = ()
        self.frozen = False
        """The characters take no more steps this turn."""
        self._chained = 0
        if self._chain or self.unfinished or self.redirects:
            self.abandon()

    def next_turn(self) -> None:
        """Starts another turn whose output joins this one's."""
        self.frozen, self._chained = False, 0
        if self.observer:
            self.observer.turn_began()

    def abandon(self) -> None:
        """Drops what a turn that was cut short had under way."""
        self.replies: list[Reply] = []
        """What the running effects have set off, to follow their action's text."""
        self.unfinished: list[Utterance] = []
        """The logged lines whose rules are still running, the present one last."""
        self.redirects: dict[str, str] = {}
        """Where each character that is between two states is bound."""
        self._chain: list[str] = []
        self._halted = False

    def name_of(self, id: str | None) -> str:
        """How a character, thing, place or topic is shown just now."""
        story = self.story
        if not id or id not in story.names:
            return story.name_of(id) if id else story.messages["nothing"]
        if id in self._naming:
            return id.replace("_", " ")
        scope = Scope(self, id if id in story.characters else NARRATOR)
        scope.site = id
        self._naming.add(id)
        try:
            return " ".join(scope.fill(story.names[id]).split()) or story.name_of(id)
        except Fault:
            # Names are needed to read every line, so a fault in one must not stop play.
            return story.name_of(id)
        finally:
            self._naming.remove(id)

    def message(self, key: str, **values: str) -> str:
        return messages.fill(self.story.messages[key], values)

    def show(self, key: str, kind: str = NARRATION, **values: str) -> None:
        if text := self.message(key, **values):
            self.lines.append(Line(None, text, kind=kind))

    def enter(self, name: str, at: Position, firings: int = 1) -> bool:
        """Notes that a rule or action starts, until `leave`. False if a loop must be cut short."""
        chain = self._chain
        if not chain:
            self._halted = False
        elif self._halted:
            return False
        else:
            self._chained += firings
            most = CHAIN_FIRINGS + len(self.story.characters)
            if len(chain) > CHAIN_DEPTH or self._chained > most:
                self._halt(name, at, most)
                return False
        chain.append(name)
        return True

    def is_running(self, rule: str | None) -> bool:
        return rule in self._chain

    def leave(self) -> None:
        self._chain.pop()

    def _halt(self, name: str, at: Position, most: int) -> None:
        self._halted = True
        chain = [*self._chain, name]
        if name in self._chain:
            chain = chain[len(self._chain) - 1 - self._chain[::-1].index(name) :]
        limit = f"{CHAIN_DEPTH} deep" if len(self._chain) > CHAIN_DEPTH else f"{most:,} firings"
        what = f"These set each other off, and were stopped at {limit}: {' -> '.join(chain)}."
        hint = "Give one of them a condition, `once` or a `cooldown` that breaks the loop."
        if not self.faults:
            self.faults = (Fault("loop", what, hint, at),)


class Scope:
    """What one condition, effect or text is evaluated against: its owner and the present line."""

    __slots__ = (
        "context",
        "state",
        "owner",
        "line",
        "candidate",
        "question",
        "inherited",
        "site",
        "reasoning",
    )

    def __init__(self, context: TurnContext, owner: str, line: Utterance | None = None) -> None:
        self.context, self.state, self.owner, self.line = context, context.state, owner, line
        self.candidate: RuleCandidate | None = None
        self.question: str | None = None
        """The rule whose question may be answered now."""
        self.inherited: Mapping[str, Value] = _NONE
        """The slots of that question."""
        self.site = ""
        """Names the action or the like being read, for its random stream; else the rule does."""
        self.reasoning: tuple[str, dict[str, float]] | None = None
        """Whose grades are being worked out, and what they are so far."""

    def answering(self, question: str) -> None:
        """Opens the owner's question to an answer."""
        self.question = question
        if slots := self.state.question_slots.get(self.owner):
            self.inherited = unpacked(slots, self.state.story.rules[question].slots)

    @property
    def slots(self) -> Mapping[str, Value]:
        """Its question's, and the present line's if the rule names that line's topic."""
        line, candidate = self.line, self.candidate
        if line and line.slots and candidate and candidate.rank.names_topic:
            return {**self.inherited, **line.slots}
        return self.inherited

    @property
    def present_line(self) -> Utterance | None:
        """Its own line or, in a state's or an event's action, the line that set that off."""
        unfinished = self.context.unfinished
        return self.line or (unfinished[-1] if unfinished else None)

    @property
    def speaker(self) -> str:
        return self.line.speaker if self.line else PLAYER

    def evaluate(self, tree: Expression | Condition) -> Any:
        return self.context.program[tree](self)

    def fill(self, text: Text) -> str:
        words: str = self.evaluate(text.template) if text.template else text.words
        return words

    def read_as(self, owner: str) -> "Scope":
        other = Scope(self.context, owner, self.line)
        other.candidate, other.site, other.reasoning = self.candidate, self.site, self.reasoning
        other.inherited = self.inherited
        return other
