"""The shape of the tables of built-in conditions and effects."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from askttell.story.code import Fact, Value
from askttell.story.names import fold


class Param(NamedTuple):
    type: str
    default: str | None = None
    """`self` or `player`, where it may be left out."""


class Builtin(NamedTuple):
    """A built-in condition. `run` takes the context, then the arguments."""

    name: str
    type: str
    params: tuple[Param, ...]
    meaning: str
    run: Callable[..., Value | None]
    bare: Callable[[Any], Value] | None = None
    """What the name means with no arguments at all, where it otherwise needs some."""
    repeats: bool = False
    """The last parameter may be given any number of times."""
    salted: bool = False
    """`run` is also told which use of it this is, so that two in one rule differ."""
    personal: bool = False
    """Its value depends on who reads it, though no argument names them. So does that of `bare`."""

    @property
    def usage(self) -> str:
        needed = ", ".join(param.type for param in self.params if not param.default)
        optional = "".join(f"[, {param.type}]" for param in self.params if param.default)
        inside = needed + (optional if needed else optional.replace(", ", "", 1))
        inside += ", ..." if self.repeats else ""
        return f"{self.name}({inside})" if inside else self.name


class Shorthand(NamedTuple):
    """A built-in name for `tally >= at_least`."""

    name: str
    tally: Builtin
    at_least: int

    @property
    def usage(self) -> str:
        return self.name

    @property
    def meaning(self) -> str:
        return f"`{self.tally.name} >= {self.at_least}`."


class EffectForm(NamedTuple):
    """One way to write an effect. `run` takes the context, then what fills the slots."""

    form: str
    """Words and `<type>` slots in turn, as in `give <thing> to <character>`."""
    meaning: str
    run: Callable[..., None]
    personal: bool = False
    """It acts on its owner, so the narrator cannot use it."""

    @property
    def name(self) -> str:
        return self.form.split()[0]


class Language:
    """All that expressions may use."""

    def __init__(
        self,
        conditions: Iterable[Builtin | Shorthand],
        effects: Iterable[EffectForm],
        read_grade: Callable[[Any, Fact], float],
    ) -> None:
        self.conditions = {fold(each.name): each for each in conditions}
        self.effects: dict[str, list[EffectForm]] = {}
        for effect in effects:
            self.effects.setdefault(effect.name, []).append(effect)
        self.read_grade = read_grade
