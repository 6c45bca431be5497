"""Conditions, effects and texts as checked trees of plain data.

Every name is resolved and every default filled in. Trees compare by identity, and
`expressions/program.py` compiles them. They are never changed; freezing them would slow both
importing and loading.
"""

from collections.abc import Iterator, Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Any, NamedTuple

from askttell.story.problems import Position
from askttell.story.values import TRUTH, Value


class Span(NamedTuple):
    """Offsets into the text of the YAML value that starts at `at`.

    An owner's identical conditions share one tree, whose spans are in the first of them.
    """

    at: Position
    start: int
    end: int


@dataclass(eq=False, slots=True)
class Expression:
    """A node of a checked tree."""

    _: KW_ONLY
    type: str = TRUTH
    text: str = ""
    """As written."""
    span: Span | None = None
    """None for what the engine supplies, such as a default argument."""
    among: tuple[str, ...] | None = None
    """The ids that it can be, besides `nothing`, where its declaration tells."""

    @property
    def parts(self) -> tuple["Expression", ...]:
        return ()

    def walk(self) -> Iterator["Expression"]:
        yield self
        for part in self.parts:
            yield from part.walk()


@dataclass(eq=False, repr=False, slots=True)
class Constant(Expression):
    """A number, truth, text or id. None is `nowhere` or `nothing`."""

    value: Value | None


@dataclass(eq=False, repr=False, slots=True)
class FactValue(Expression):
    """A fact, need or grade."""

    key: str


class Owner(Expression):
    """`self`, where the owner is not known at load, as in a topic's `suggest`."""

    __slots__ = ()


@dataclass(eq=False, repr=False, slots=True)
class OwnFact(Expression):
    """The fact of this folded name that such an owner has; blank if it has none."""

    name: str


@dataclass(eq=False, repr=False, slots=True)
class OwnRule(Expression):
    """The id of such an owner's rule of this folded name."""

    name: str


@dataclass(eq=False, repr=False, slots=True)
class Operation(Expression):
    """An expression that is worked out from others."""

    args: tuple[Expression, ...]

    @property
    def parts(self) -> tuple[Expression, ...]:
        return self.args


@dataclass(eq=False, repr=False, slots=True)
class BuiltinCall(Operation):
    """A use of a built-in condition."""

    name: str
    reader: str | None = None
    """Who reads it in place of the owner, as Mary reads `Visits` inside `mary.Regular`."""
    salt: str = ""
    """Tells apart two draws of chance in one condition."""


@dataclass(eq=False, repr=False, slots=True)
class HostCall(Operation):
    """A use of a function declared under `host`."""

    name: str
    at: Position


@dataclass(eq=False, repr=False, slots=True)
class Named(Operation):
    """A named condition, or a shorthand like `AskedBefore`. Its one part is what it stands for."""

    name: str
    reader: str | None = None


class Not(Operation):
    __slots__ = ()


class And(Operation):
    __slots__ = ()


class Or(Operation):
    __slots__ = ()


@dataclass(eq=False, repr=False, slots=True)
class Compare(Operation):
    """Two values, and one of `==`, `!=`, `<`, `<=`, `>` and `>=`."""

    sign: str


@dataclass(eq=False, repr=False, slots=True)
class Arithmetic(Operation):
    """Two numbers, and one of `+`, `-`, `*`, `/` and `%`."""

    sign: str
    at: Position
    """Where a division by zero is reported."""


@dataclass(eq=False, repr=False, slots=True)
class Template(Operation):
    """A text with values in it: `words[0]`, the first value, `words[1]` and so on."""

    words: tuple[str, ...]


@dataclass(eq=False, repr=False, slots=True)
class Member(Operation):
    """`item.price`: an id, and then the value for each of `ids` that it may turn out to be."""

    ids: tuple[str, ...]
    at: Position
    """Where it is reported if the id is none of them."""


class Alternatives(Operation):
    """`{rich: this|that}`: a truth or a place among the texts, and then the texts."""

    __slots__ = ()


class Bound(NamedTuple):
    """How tightly one term holds its subject, for the law of the narrower rule.

    `subject` names the value and the direction. `tightness` is a number and whether the
    bound is strict, or the path to a state, or empty for a term that is no bound.
    """

    subject: str
    tightness: tuple[Any, ...]
    is_state: bool = False


@dataclass(eq=False, slots=True)
class Condition:
    """Terms that must all hold."""

    terms: tuple[Expression, ...]
    bounds: tuple[Bound, ...] = ()


@dataclass(eq=False, slots=True)
class Effect:
    """One item of a `do`."""

    text: str
    at: Position
    args: tuple[Expression, ...]


@dataclass(eq=False, repr=False, slots=True)
class Assignment(Effect):
    """Its first argument stands after the sign. A second is the `N` of `for N turns`."""

    fact: str
    sign: str
    """`=`, `+=`, `-=`, `*=` or `/=`."""


@dataclass(eq=False, repr=False, slots=True)
class MemberAssignment(Effect):
    """`who.trust += 1`. Its first argument is the id, which picks the one case that runs."""

    cases: Mapping[str, Assignment]


@dataclass(eq=False, repr=False, slots=True)
class EffectCall(Effect):
    """A use of a built-in effect, with what fills its slots."""

    form: str
    """The built-in effect, such as `give <thing> to <character>`."""


class Text(NamedTuple):
    """Words to show."""

    words: str
    at: Position
    template: Template | None = None
    """None where `words` can be shown as they are."""
    site: str = ""
    """Its rule or the like, and after a `#` what tells it from the same words there."""
    source: str = ""
    """The writer's own words, of which `words` may be a translation."""


def unwrapped(node: Expression) -> Expression:
    """What a named condition stands for."""
    while isinstance(node, Named):
        node = node.args[0]
    return node
