"""What a built-in condition or effect is: one entry with its code, types, help and accesses."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Literal, NamedTuple

from askttell.story import aspects
from askttell.story.aspects import Access
from askttell.story.names import ANY, fold
from askttell.story.trees import Assignment, Constant, Effect, EffectCall, MemberAssignment
from askttell.story.values import Fact, Value

Accesses = Callable[..., Sequence[Access]]
"""Takes the owner, then the arguments. One that is known only in play may be given as `ANY`."""


def nothing(*_: object) -> Sequence[Access]:
    return ()


def anything(*_: object) -> Sequence[Access]:
    """The default, under which the tools claim nothing that it could make false."""
    return (Access(aspects.ANYTHING),)


class Param(NamedTuple):
    type: str
    default: str | None = None
    """`self`, `player`, `0` or `true`, where it may be left out."""


class Builtin(NamedTuple):
    """A built-in condition."""

    name: str
    type: str
    params: tuple[Param, ...]
    help: str
    run: Callable[..., Value | None]
    """Takes a `Scope`, then the arguments."""
    reads: Accesses = anything
    """All that its value depends on, besides its arguments. The first may say exactly how."""
    bare: Callable[[Any], Value] | None = None
    """What the name means with no arguments at all, where it otherwise needs some."""
    repeats: bool = False
    """The last parameter may be given any number of times."""
    salted: bool = False
    """`run` is also told which use of it this is, so that two in one rule differ."""
    personal: bool = False
    """Its value depends on who reads it, though no argument names them. So does that of `bare`."""
    counts: bool = False
    """Its value is a whole number, and never negative."""
    most: int | None = None
    """The greatest that such a count can be."""
    picks: Literal["least", "greatest"] | None = None
    """Its value is that one of its arguments."""
    ranges: bool = False
    """Its second argument is read for `each` of a kind. `run` takes each member, then its value."""
    capitalises: bool = False
    """Written with a capital, it gives one."""
    in_case: str = ""
    """The hidden built-in that takes a case first, for `the(lamp, dative)`."""
    with_slots: str = ""
    """The hidden built-in that takes a topic's slots too: `Asked(whereabouts(doc))`."""
    needs_clock: bool = False
    needs_testimony: bool = False
    gives_way: bool = False
    """It came after stories that may have a topic of its name, so the bare word is that topic."""

    @property
    def stands_alone(self) -> bool:
        """Whether it can be written with no brackets."""
        return self.bare is not None or all(param.default for param in self.params)

    @property
    def usage(self) -> str:
        needed = ", ".join(param.type for param in self.params if not param.default)
        optional = "".join(f"[, {param.type}]" for param in self.params if param.default)
        inside = needed + (optional if needed else optional.replace(", ", "", 1))
        inside += "[, case]" if self.in_case else ""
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
    def help(self) -> str:
        return f"`{self.tally.name} >= {self.at_least}`."


class EffectForm(NamedTuple):
    """One way to write a built-in effect."""

    form: str
    """Words and `<type>` slots in turn, as in `give <thing> to <character>`."""
    help: str
    run: Callable[..., None]
    """Takes a `Scope`, then what fills the slots."""
    writes: Accesses = anything
    """What it changes itself. What the engine then does about that need not be listed."""
    personal: bool = False
    """It acts on its owner, so the narrator cannot use it."""
    needs_clock: bool = False

    @property
    def name(self) -> str:
        return self.form.split()[0]

    @property
    def is_hidden(self) -> bool:
        """It stands for a key, and cannot be written under `do`."""
        return self.form.startswith("(")


class Library:
    """All that expressions may use. `hidden` built-ins are for guards, and cannot be written."""

    def __init__(
        self,
        conditions: Iterable[Builtin | Shorthand],
        hidden: Iterable[Builtin],
        effects: Iterable[EffectForm],
        read_grade: Callable[[Any, Fact], float],
    ) -> None:
        self.conditions = {fold(each.name): each for each in conditions}
        self.hidden = {each.name: each for each in hidden}
        self.effects = {each.form: each for each in effects}
        self.read_grade = read_grade

    def builtin(self, name: str) -> Builtin:
        found = self.hidden.get(name) or self.conditions[fold(name)]
        return found if isinstance(found, Builtin) else found.tally

    def forms(self, word: str) -> list[EffectForm]:
        """The effects that open with a word."""
        return [each for each in self.effects.values() if each.name == word]

    def writes(self, effect: Effect, owner: str) -> Iterator[Access]:
        if isinstance(effect, Assignment):
            yield Access(aspects.FACT, (effect.fact,), effect.sign, effect.args[0])
            if effect.args[1:]:
                yield aspects.touches(aspects.EXPIRY, effect.fact)
        elif isinstance(effect, MemberAssignment):
            for case in effect.cases.values():
                yield from self.writes(case, owner)
        elif isinstance(effect, EffectCall):
            values = [arg.value if isinstance(arg, Constant) else ANY for arg in effect.args]
            yield from self.effects[effect.form].writes(owner, *values)
