"""The writer's controller: the commands that start with `/`, and live reload."""

import contextlib
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from askttell.authoring.misses.hearing import Heard, hear, meaning_of
from askttell.authoring.teach.cases import leans_on_reply, lesson_for, named_topic
from askttell.authoring.teach.taught import TaughtEdit, TaughtFile
from askttell.authoring.writer.clock import skip_to, time_in
from askttell.authoring.writer.facts import describe_fact, describe_facts, set_fact
from askttell.authoring.writer.watching import Watch
from askttell.control.controller import PlayController, Played, Start, note
from askttell.control.notation import Input
from askttell.control.slots import Slots
from askttell.control.snapshot import Snapshot
from askttell.play.game import Game
from askttell.play.turn import Turn
from askttell.semantic.setup import ensure_semantics
from askttell.story.model import NO_TOPIC
from askttell.story.names import did_you_mean, fold
from askttell.story.problems import Fault, SaveError, StoryError

_STEPS_KEPT = 100
_CHANGES_NOTHING = ("save", "recap", "topics", "look", "inventory", "help", "quit")


class RedoPoint(NamedTuple):
    """A line that can be redone. A snapshot, unlike the engine's undo, outlives a reload."""

    line: str
    before: Snapshot
    took_a_turn: bool
    adjustments: list[str]
    """Each `/set` and `/time` since, so that a redo can show its effect on this line."""


class WriterController(PlayController):
    """Adds the writer's commands and, given a `watch`, live reload."""

    def __init__(self, game: Game, slots: Slots, watch: Watch | None = None) -> None:
        super().__init__(game, slots)
        self.watch = watch
        self._steps: deque[RedoPoint] = deque(maxlen=_STEPS_KEPT)

    def read(self, line: str) -> Input:
        return Input(line, from_writer=line.startswith("/"))

    def is_replayed(self, typed: Input) -> bool:
        if not typed.from_writer:
            return True
        command = COMMANDS.get(split_command(typed.line)[0])
        return command is not None and command.changes_the_game

    def catch_up(self) -> Turn | None:
        if not self.watch or not self.watch.changed():
            return None
        self.watch.settle()
        return self._reload("")

    def _answer(self, typed: Input) -> Played:
        try:
            return Played(typed, self._obey(typed.line)) if typed.from_writer else self._step(typed)
        except Fault as fault:
            return Played(typed, self._noted(f"{fault.what} {fault.hint}".rstrip()))
        except SaveError:
            return Played(typed, self._noted("The story has changed too much to go back there."))

    def _obey(self, line: str) -> Turn:
        name, rest = split_command(line)
        if name not in COMMANDS:
            hint = did_you_mean(name, COMMANDS, "`/help` lists them.")
            raise Fault("bad-command", f"There is no writer's command `{name}`.", hint)
        return COMMANDS[name].run(self, rest)

    def _step(self, typed: Input) -> Played:
        game, before, turn_before = self.game, Snapshot(self.game.state), self.game.turn_number
        played = super()._answer(typed)
        verb = played.turn.verb
        if verb == "restart" or self.game is not game:
            self._steps.clear()
        elif verb == "undo":
            return played._replace(turn=self._undone(played.turn, turn_before))
        elif verb != "restore" and verb not in _CHANGES_NOTHING and typed.line:
            took_a_turn = game.turn_number > turn_before
            self._steps.append(RedoPoint(typed.line, before, took_a_turn, []))
        return played

    def _undone(self, turn: Turn, turn_before: int) -> Turn:
        while self._steps and not self._steps[-1].took_a_turn:
            self._steps.pop()
        if not self._steps:
            return turn
        step = self._steps.pop()
        if self.game.turn_number < turn_before:
            return turn
        # The turn was played before a reload, so the engine has no record of it.
        self.game = Game.restore(self.game.story, step.before.save())
        return replace(self._noted(self.game.story.messages["undone"]), verb="undo")

    def _why(self, whom: str) -> Turn:
        return self._noted(self.game.why(everyone=whom.lower() == "all"))

    def _facts(self, part_of_name: str) -> Turn:
        return self._noted(describe_facts(self.game, part_of_name))

    def _set(self, assignment: str) -> Turn:
        key = set_fact(self.game, assignment)
        if self._steps:
            self._steps[-1].adjustments.append(f"/set {describe_fact(self.game, key)}")
        return self._noted(describe_fact(self.game, key))

    def _time(self, time: str) -> Turn:
        if not self.game.story.clock:
            return self._noted("This story has no `clock`.")
        if time:
            skip_to(self.game, time)
            if self._steps:
                self._steps[-1].adjustments.append(f"/time {time}")
        return self._noted(f"It is {time_in(self.game)}.")

    def _memory(self, name: str) -> Turn:
        rows = self.game.describe_memory().split("\n")
        named = [row for row in rows if fold(name) in fold(row)]
        return self._noted("\n".join(named) or f"Nothing that is remembered has `{name}` in it.")

    def _redo(self, _: str) -> Turn:
        if not self._steps:
            return self._noted("There is no line to redo yet.")
        step = self._steps.pop()
        self.game = Game.restore(self.game.story, step.before.save())
        for name, rest in map(split_command, step.adjustments):
            with contextlib.suppress(Fault):  # An edit has removed the fact.
                (set_fact if name == "/set" else skip_to)(self.game, rest)
        turn = self._step(Input(step.line)).turn
        return replace(turn, lines=(note(f"Again: {step.line}"), *turn.lines))

    def _reload(self, _: str) -> Turn:
        if not self.watch:
            return self._noted("A replay has no story to reload.")
        try:
            story = self.watch.load()
        except StoryError as error:
            told = self._noted("The edit did not load. The last good story is still running.")
            return replace(told, problems=error.problems)
        try:
            self.game = Game.restore(story, self.game.save())
            hint = " `/redo` tries your last line again." if self._steps else ""
            lines = [note(f"Reloaded.{hint}")]
        except SaveError as error:
            self.game, self.start = Game(story, seed=self.game.seed), Start()
            self._steps.clear()
            lines = [note(f"Reloaded, from the start. {error}"), *self.game.opening.lines]
        if missing := ensure_semantics(story):
            lines.append(note(missing))
        problems = (*story.problems, *self.game.problems)
        return replace(self._noted(""), lines=tuple(lines), problems=problems)

    def _teach(self, name: str) -> Turn:
        if not self.watch:
            return self._noted("A replay has no story to teach.")
        if not name:
            return self._noted("Say what the last line meant: `/teach TOPIC`, or `/teach none`.")
        story, heard = self.game.story, self._last_heard()
        bare = name.removesuffix(" here") if fold(name) not in map(fold, story.topics) else name
        topic = named_topic(story, bare.strip())
        lesson = lesson_for(heard, topic, bare != name or leans_on_reply(story, heard))
        file = TaughtFile(story)
        try:
            file.apply(TaughtEdit((lesson,)))
        except OSError as error:
            return self._noted(f"{file.path} could not be written. {error.strerror}.")
        except StoryError as error:
            return replace(self._noted("Nothing was taught."), problems=error.problems)
        reloaded = self._reload("")
        meaning = "no topic" if topic == NO_TOPIC else f"`{topic}`"
        after = "".join(f", after `{rule}`" for rule in lesson.after)
        told = f"Taught in {file.path.name}: `{lesson.line}` means {meaning}{after}."
        if self.game.story is not story:
            now = heard.read_by(self.game.story).topic or NO_TOPIC
            told += f" But a phrasing or another example still makes it `{now}`." * (now != topic)
        return replace(reloaded, lines=(note(told), *reloaded.lines))

    def _last_heard(self) -> Heard:
        """The last line; or, if that answered `Do you mean ...?`, the line that raised it."""
        for step in reversed(self._steps):
            parts = hear(Game.restore(self.game.story, step.before.save()), step.line)
            if heard := next((each for each in reversed(parts) if each.is_teachable), None):
                return heard
            if not parts[0].is_answer:
                meant = meaning_of(parts[-1].reading)
                read = f"is read exactly, as {meant}" if meant else "did not reach a character"
                what = f"`{step.line}` {read}, so an example would change nothing."
                raise Fault("bad-command", what)
        raise Fault("bad-command", "There is no line to teach yet.")

    def _help(self, _: str) -> Turn:
        rows = [f"  {each.usage:<18}{each.purpose}" for each in COMMANDS.values()]
        last = "Save a file of the story and it reloads, keeping your game."
        return self._noted("\n".join(["The writer's commands:", *rows, last]))

    def _noted(self, text: str) -> Turn:
        return Turn((note(text),), ended=self.game.ended, ending=self.game.ending)


class WriterCommand(NamedTuple):
    usage: str
    purpose: str
    run: Callable[[WriterController, str], Turn]
    changes_the_game: bool = False
    """Whether a recording needs it in order to replay."""


COMMANDS = {
    "/why": WriterCommand(
        "/why [all]", "how the line was read, and which rule won", WriterController._why
    ),
    "/facts": WriterCommand("/facts [NAME]", "the facts and their values", WriterController._facts),
    "/set": WriterCommand("/set FACT VALUE", "change a fact", WriterController._set, True),
    "/time": WriterCommand(
        "/time [19:30]", "the time, or skip to one", WriterController._time, True
    ),
    "/memory": WriterCommand(
        "/memory [NAME]", "what is remembered, heard and believed", WriterController._memory
    ),
    "/redo": WriterCommand(
        "/redo", "take back the last line and say it anew", WriterController._redo, True
    ),
    "/teach": WriterCommand(
        "/teach TOPIC", "keep the last line as an example", WriterController._teach
    ),
    "/reload": WriterCommand("/reload", "read the story again now", WriterController._reload),
    "/help": WriterCommand("/help", "this list", WriterController._help),
}


def split_command(line: str) -> tuple[str, str]:
    name, *rest = line.split(maxsplit=1)
    return name.lower(), "".join(rest)
