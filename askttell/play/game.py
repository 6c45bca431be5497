"""One game in progress. `Session` is its public face; the terminal and tools use it directly."""

from collections.abc import Callable, Collection, Iterator
from copy import copy, deepcopy
from dataclasses import replace
from typing import Any

from askttell.dialogue.context import TurnContext
from askttell.dialogue.host import Functions, Host
from askttell.dialogue.output import NOTE
from askttell.play import errands, suggesting, turns
from askttell.play.facts import Facts
from askttell.play.meta_commands import META_COMMANDS, ask_which
from askttell.play.routing import Router, route
from askttell.play.scene import SceneView
from askttell.play.turn import Turn
from askttell.play.verbs import VERBS, Refused
from askttell.state import testimony
from askttell.state.records import PendingChoice
from askttell.state.state import State
from askttell.story.limits import CHAINED_COMMANDS
from askttell.story.model import Place, Story
from askttell.story.names import NARRATOR, PLAYER, did_you_mean, fold, printable
from askttell.story.problems import Fault, Problem
from askttell.understanding.reader import Reader
from askttell.understanding.reading import Reading
from askttell.world.activities import pause
from askttell.world.library import program_of

_REQUESTS = ("save", "restore", "quit")


_PlayedTurn = tuple[turns.Opener, object, str | None, Callable[..., bool]]
"""The arguments of `_take_turn`, with which `why` plays a turn again."""


class Game:
    def __init__(
        self,
        story: Story,
        seed: int = 0,
        functions: Functions | None = None,
        restored: tuple[State, tuple[Problem, ...]] | None = None,
        router: Router | None = None,
    ) -> None:
        if type(seed) is not int:
            raise TypeError(f"The seed must be a whole number, and {seed!r} is not.")
        if router is not None and not callable(router):
            raise TypeError(f"The router must be a function, and {router!r} is not.")
        self.story, self.router = story, router
        self.state, self.problems = restored or (State(story, seed), ())
        self.context = TurnContext(
            self.state, story.derived(program_of), Host(story, functions), pause
        )
        self.facts = Facts(self.context)
        self.unanswered = False
        """The last line was not understood, or met no rule written for it."""
        self._reader = story.derived(Reader)
        self._scene = SceneView(self.context, PLAYER)
        self._last_reading: Reading | None = None
        self._last_turn: _PlayedTurn | None = None
        self._was_kept = False
        """Whether `_take_turn` last committed its turn, and did not roll it back."""
        self._may_correct = False
        """Whether the last turn was the player's own line, and may be taken back for another."""
        self._show_safely(turns.resume_story if restored else turns.open_story)
        self.opening = turns.result_of(self.context)

    def __deepcopy__(self, memo: dict[int, Any]) -> "Game":
        # Readings never change once played, and a guessed one leads back to the story's indexes.
        for shared in (self._last_reading, self._last_turn):
            memo[id(shared)] = shared
        other = memo[id(self)] = copy(self)
        vars(other).update(deepcopy(vars(self), memo))
        return other

    @classmethod
    def restore(
        cls,
        story: Story,
        text: str,
        functions: Functions | None = None,
        router: Router | None = None,
    ) -> "Game":
        from askttell.state.saves import read_save

        return cls(story, 0, functions, read_save(story, text), router)

    @property
    def seed(self) -> int:
        return self.state.seed

    @property
    def turn_number(self) -> int:
        return self.state.now.turn

    @property
    def ended(self) -> bool:
        return self.state.now.ended

    @property
    def ending(self) -> str | None:
        return self.state.now.ending

    @property
    def place(self) -> Place | None:
        return self.story.places.get(self.state.positions[PLAYER] or "")

    @property
    def last_reading(self) -> Reading | None:
        return self._last_reading

    def name_of(self, id: str) -> str:
        """How a character, thing, place or topic is shown just now."""
        return self.context.name_of(id)

    def scene(self, speaker: str = PLAYER) -> SceneView:
        return self._scene if speaker == PLAYER else SceneView(self.context, speaker)

    def understand(self, line: str, speaker: str = PLAYER) -> Reading:
        return self._read(line, self._character(speaker, PLAYER))[0]

    def say(self, line: str, speaker: str = PLAYER) -> Turn:
        """Plays a line, and each further command in it until one does not go through."""
        state = self.state
        if speaker != PLAYER:
            speaker = self._character(speaker, PLAYER)
        elif not (state.questions or state.now.clarification or self.story.names) and (
            exact := self._reader.shortcuts.read(line, self._scene)
        ):
            # With no question open, an exact line can be neither an answer nor a correction.
            return self.perform(exact, speaker, line)
        reading, problems = self._read(line, speaker)
        if reading.takes_back:
            self._take_back()
        began = state.now.turn
        turn = self.perform(reading, speaker, line)
        if problems:
            turn.problems += problems
        return self._say_the_rest(turn, reading, speaker, began) if reading.rest else turn

    def _say_the_rest(self, turn: Turn, reading: Reading, speaker: str, began: int) -> Turn:
        for _ in range(CHAINED_COMMANDS - 1):
            if not reading.rest or self.unanswered or self.ended or reading.clarification:
                break
            line, is_aside = reading.rest, reading.rest_is_aside
            reading, problems = self._read(line, speaker)
            if reading.verb not in (*VERBS, *META_COMMANDS) or (
                is_aside and not turns.adds_to(turn, reading)
            ):
                break
            before = self.turn_number
            later = self.perform(reading, speaker, line)
            is_offered = any(self.state.together(id, PLAYER) for id in self.state.offered)
            turn = turns.joined(turn, later, is_offered and not self.ended)
            turn.problems += problems
            if began < before < self.turn_number:
                self.state.set_now("chained_turn", self.turn_number)
        return turn

    def _read(self, line: str, speaker: str) -> tuple[Reading, tuple[Problem, ...]]:
        scene = self.scene(speaker)
        meant = self._reader.meant(line) if self._may_correct and speaker == PLAYER else None
        if meant is not None and (corrected := self._corrected(meant)):
            return corrected, ()
        reading = self._reader.read(line, scene)
        if NARRATOR in self.state.questions and speaker == PLAYER:
            reading = turns.as_answer_to_narrator(self.state, reading)
        if self.router is None or not reading.inexact or reading.refusal or self.ended:
            return reading, ()
        if reading.listener and not scene.is_here(reading.listener):
            return reading, ()
        return route(self.story, self.context.host, self.router, line, reading, scene)

    def _corrected(self, meant: str) -> Reading | None:
        """`no, I meant the letter`, read in the scene that the last line found."""
        last = turns.repeated(self.state)
        if last is None or self.state.now.clarification:
            return None
        with self.state.before_last_turn():
            return self._reader.read_correction(meant, self._scene, last)

    def perform(self, reading: Reading, speaker: str = PLAYER, line: str = "") -> Turn:
        """Carries out a line that has been read."""
        if reading.clarification or reading.refusal or reading.verb not in VERBS:
            self.unanswered = False
            listener = reading.clarification and reading.listener
            if listener and not self.state.together(speaker, listener):
                # There is no use in asking what was meant for someone who is not here.
                return self.perform(replace(reading, clarification=None), speaker, line)
            return self._without_turn(reading, speaker)
        understood = self._reader.echo(reading, self.scene(speaker)) if reading.guessed else None
        context, self._last_reading = self.context, reading
        if reading.wait or reading.verb == "go":
            play = errands.way_of_playing(context, reading, speaker)
            answered = self._take_turn(turns.line_said, reading, speaker, play)
        else:
            answered = self._take_turn(turns.line_said, reading, speaker)
        self.unanswered = not answered
        if self._was_kept:
            turns.remember(context, line, reading, answered)
            self._may_correct = speaker == PLAYER
        if not context.lines and reading.verb == "wait":
            context.show("wait")
        turn = turns.result_of(context, reading)
        if understood and self._last_turn:
            turn.understood = understood
        return turn

    def wait(self) -> Turn:
        return self._without_line(None, None)

    def event(self, name: str, to: str | None = None) -> Turn:
        if fold(name) in ("hello", "bye", "line", "turn"):
            raise ValueError(f"`{name}` comes from play itself, and cannot be raised as an event.")
        to = to and self._character(to, NARRATOR)
        return self._without_line(fold(name), to)

    def _without_line(self, event: str | None, to: str | None) -> Turn:
        self._last_reading = None
        self._take_turn(turns.event_raised, event, to)
        if self._was_kept and self.context.lines:
            turns.remember(self.context, "", turns.NO_LINE, True)
        return turns.result_of(self.context)

    def undo(self) -> bool:
        """Takes back the last line, with every turn that it took."""
        while self.state.now.chained_turn == self.turn_number and self.state.undo():
            pass
        undone = self.state.undo()
        if undone:
            self._may_correct = False
            self._last_reading = self._last_turn = None
        return undone

    def _take_back(self) -> None:
        self.state.undo()
        self._last_reading = self._last_turn = None

    def save(self) -> str:
        from askttell.state.saves import write_save

        return write_save(self.state)

    def suggestions(self, most: int | None = None) -> list[str]:
        return suggesting.suggestions(self.context, most)

    def unspoiled_topics(self, listener: str) -> Iterator[str]:
        return suggesting.unspoiled_topics(self.context, listener)

    def belief(self, character: str, claim: str) -> str | None:
        who = self._character(character, PLAYER)
        return testimony.belief_of(self.state, who, _named(claim, self.story.claims, "claim"))

    def sources(self, character: str, topic: str) -> tuple[str, ...]:
        who, topic = self._character(character, PLAYER), _named(topic, self.story.topics, "topic")
        if testimony.is_first_hand(self.state, who, topic):
            return (who,)
        links = testimony.chain_of_source(self.state, who, topic)
        return tuple(link.teller for link in reversed(links))

    def describe_memory(self) -> str:
        from askttell.play.remembering import explain_memory

        return printable("\n".join(explain_memory(self.state))) or "Nothing has been said yet."

    def why(self, everyone: bool = True) -> str:
        """Plays the last turn again on trial, so that play itself need keep no notes."""
        from askttell.play.why import Explainer

        context, explainer = self.context, Explainer(everyone, self._last_reading)
        context.clear()
        context.host.replaying = True
        try:
            if self._last_turn:
                opener, what, who, play = self._last_turn
                context.observer = explainer
                with self.state.before_last_turn() if self._was_kept else self.state.trial():
                    try:
                        play(context, opener, what, who)
                    except Fault as fault:
                        explainer.rows.append(f"The turn was rolled back: {fault.what}")
                context.clear()
            context.observer = None
            explainer.add_behaviour(context)
        finally:
            context.observer, context.host.replaying = None, False
        if explainer.passed_over:
            explainer.rows.append("Characters elsewhere are left out.")
        return printable("\n".join(explainer.rows)) or "There is no turn to explain."

    def _take_turn(
        self,
        opener: turns.Opener,
        what: object,
        who: str | None,
        play: Callable[..., bool] = turns.play_out,
    ) -> bool:
        """Plays a turn, and rolls it back if it fails. False if it was refused or not answered."""
        context, state = self.context, self.state
        context.clear()
        self._last_turn, self._was_kept, self._may_correct = None, False, False
        if state.now.ended:
            context.show("story_over", NOTE)
            return True
        if context.host.answers:
            context.host.answers.clear()
        state.begin()
        context.host.recording = True
        try:
            result = play(context, opener, what, who)
        except BaseException as stopped:
            state.roll_back()
            if isinstance(stopped, Refused):
                context.clear()
                context.show(stopped.key, NOTE, **stopped.values)
                self._set_clarification(None, who)
                if stopped.key == "no_choice":
                    self._show_safely(turns.offer_afresh)
                return False
            if isinstance(stopped, Fault):
                self._last_turn = opener, what, who, play
                turns.show_failure(context, stopped)
                return True
            raise
        finally:
            context.host.recording = False
        state.commit()
        self._last_turn, self._was_kept = (opener, what, who, play), True
        return result

    def _without_turn(self, reading: Reading, speaker: str) -> Turn:
        context, verb = self.context, reading.verb
        context.clear()
        if verb in _REQUESTS and speaker == PLAYER:
            turn = turns.result_of(context, reading)
            turn.request, turn.slot = verb, reading.words or None
            return turn
        if verb == "again" and speaker == PLAYER and (again := turns.repeated(self.state)):
            return self.perform(again)
        self._set_clarification(None if self.ended else reading, speaker)
        if reading.refusal or reading.clarification:
            self._last_reading, self._last_turn, self._may_correct = reading, None, False
            self.unanswered = reading.refusal not in (None, "empty", "never_mind")
            if self.ended:
                context.show("story_over", NOTE)
            elif reading.clarification:
                ask_which(context, reading.clarification)
            else:
                context.show(reading.refusal or "", NOTE)
        elif speaker != PLAYER:
            context.show("player_only", NOTE)
        elif verb == "undo":
            context.show("undone" if self.undo() else "nothing_to_undo", NOTE)
            self._show_safely(turns.show_standing_choices)
        elif verb == "restart":
            self._restart()
        elif verb == "again":
            context.show("nothing_to_repeat", NOTE)
        else:
            self._show_safely(META_COMMANDS[verb])
        return turns.result_of(context, reading)

    def _set_clarification(self, reading: Reading | None, speaker: str | None) -> None:
        asked, now = reading.clarification if reading else None, self.state.now
        pending, about = (PendingChoice(*asked[:5]), asked.about) if asked else (None, ())
        if speaker == PLAYER and (pending, about) != (now.clarification, now.clarification_about):
            self.state.set_now("clarification", pending)
            self.state.set_now("clarification_about", about)
            self.state.compact()

    def _restart(self) -> None:
        """It is journalled like a turn, so that one typed in haste can be undone."""
        self._last_reading = self._last_turn = None
        self._may_correct = False
        self.state.begin()
        self.state.become_like(State(self.story, self.seed))
        self.state.commit()
        self._show_safely(turns.open_story)
        if not self.context.lines:
            self.context.show("restarted", NOTE)

    def _show_safely(self, show: Callable[[TurnContext], None]) -> None:
        mark = len(self.state.changes)
        try:
            show(self.context)
        except BaseException as stopped:
            self.state.revert_to(mark)
            if not isinstance(stopped, Fault):
                raise
            turns.show_failure(self.context, stopped)

    def _character(self, name: str, also_allowed: str) -> str:
        characters = self.story.characters
        if name in characters or name == also_allowed:
            return name
        return also_allowed if fold(name) == also_allowed else _named(name, characters, "character")


def _named(name: str, ids: Collection[str], kind: str) -> str:
    found = name if name in ids else next((id for id in ids if fold(id) == fold(name)), None)
    if found is None:
        raise ValueError(f"The story has no {kind} `{name}`. {did_you_mean(name, ids)}".strip())
    return found
