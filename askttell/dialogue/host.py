"""The functions that a host program supplies."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from askttell.expressions.numbers import tidy
from askttell.story.limits import LARGEST_NUMBER
from askttell.story.model import Story
from askttell.story.names import did_you_mean, fold
from askttell.story.problems import Fault, Position
from askttell.story.values import NUMBER, Value, type_of

Functions = Mapping[str, Callable[..., Value]]
Answer = TypeVar("Answer")
_NO_CALLING_BACK = (
    "A host function may read its session's facts, and do nothing else with it. Have the story "
    "pass it the values that it needs, and act on `Turn.calls` once the turn is over."
)


class CalledBack(RuntimeError):
    """The host's code used the session that was waiting for it."""


class Host:
    def __init__(self, story: Story, functions: Functions | None) -> None:
        self._stand_ins = story.host
        self._functions: dict[str, Callable[..., Value]] = {}
        self.answers: dict[tuple[str, tuple[Value, ...]], Value] = {}
        """This turn's answers, kept so that `why` can go over it without asking again."""
        self.recording = self.replaying = False
        self.is_running = self._called_back = False
        if not functions:
            return
        declared = {fold(name): name for name in story.host}
        for name, function in functions.items():
            if fold(name) not in declared:
                hint = did_you_mean(name, story.host, "Declare it under `host`.")
                raise ValueError(f"The story has no host function `{name}`. {hint}")
            if not callable(function):
                raise TypeError(f"The host function `{name}` is not callable.")
            self._functions[declared[fold(name)]] = function

    def ask(self, name: str, args: tuple[Value, ...], at: Position) -> Value:
        stand_in = self._stand_ins[name]
        if name not in self._functions:
            return stand_in
        if self.replaying and (name, args) in self.answers:
            return self.answers[name, args]
        hint = f"It must give a value like its stand-in, {stand_in!r}."
        try:
            answer = self.guarded(self._functions[name], *args)
        except CalledBack:
            what = f"The host's `{name}` called back into its session."
            raise Fault("host-failed", what, _NO_CALLING_BACK, at) from None
        except Exception as error:
            what = f"The host's `{name}` raised {error!r}."
            raise Fault("host-failed", what, hint, at) from error
        if not is_like(answer, stand_in):
            raise Fault("host-failed", f"The host's `{name}` gave {answer!r}.", hint, at)
        if isinstance(answer, float):
            answer = tidy(answer)
        if self.recording:
            self.answers[name, args] = answer
        return answer

    def guarded(self, function: Callable[..., Answer], *args: object) -> Answer:
        """Runs the host's code. Raises `CalledBack` if that used the session."""
        self.is_running, self._called_back = True, False
        try:
            return function(*args)
        finally:
            self.is_running = False
            if self._called_back:
                raise CalledBack(_NO_CALLING_BACK)

    def refuse_reentry(self) -> None:
        """Raises inside a host function, which then fails even if it catches the error."""
        if self.is_running:
            self._called_back = True
            raise CalledBack(_NO_CALLING_BACK)


def is_like(value: object, example: Value | None) -> bool:
    """Whether a value from a host can stand where `example` does."""
    if example is None or not isinstance(value, Value) or type_of(value) != type_of(example):
        return False
    return isinstance(value, str) or type_of(value) != NUMBER or abs(value) <= LARGEST_NUMBER
