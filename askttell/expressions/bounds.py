"""The law of the narrower rule: the same terms, but for a tighter bound or a deeper state."""

from collections.abc import Iterator, Mapping, Sequence

from askttell.story import trees
from askttell.story.trees import Bound, Compare, Constant, Expression, unwrapped
from askttell.story.values import NUMBER, STATE

Machines = Mapping[str, Mapping[str, tuple[str, ...]]]

MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}
"""For swapping a comparison's sides. `==` and `!=` stay as they are, and are no bounds."""
OPPOSITE = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "==": "!=", "!=": "=="}


def signature(node: Expression) -> str:
    """Equal for two expressions that mean the same, however they are spelt."""
    node = unwrapped(node)
    return f"{label(node)}({','.join(map(signature, node.parts))})"


def label(node: Expression) -> str:
    """What tells a node from others with the same parts."""
    match node:
        case Constant(value):
            return repr(value)
        case trees.BuiltinCall(_, name, reader):
            return f"{name} as {reader}" if reader else name
        case trees.FactValue(name) | trees.OwnFact(name) | trees.OwnRule(name):
            return f"{type(node).__name__} {name}"
        case trees.HostCall(_, name) | Compare(_, name) | trees.Arithmetic(_, name):
            return f"{type(node).__name__} {name}"
    return type(node).__name__


def conjuncts(terms: Sequence[Expression]) -> Iterator[Expression]:
    """Everything that must hold, with named conditions written out."""
    for term in map(unwrapped, terms):
        if isinstance(term, trees.And):
            yield from conjuncts(term.args)
        else:
            yield term


def limit_of(node: Expression) -> tuple[Expression, str, float] | None:
    """(value, sign, number), where the expression compares a value with a plain number."""
    match unwrapped(node):
        case trees.Not((inner,)):
            limit = limit_of(inner)
            return limit and (limit[0], OPPOSITE[limit[1]], limit[2])
        case Compare((left, right), sign) if sign in MIRRORED:
            for value, way, number in ((left, sign, right), (right, MIRRORED[sign], left)):
                if isinstance(number, Constant) and number.type == NUMBER:
                    return value, way, float(number.value or 0)
    return None


def bounds_of(terms: Sequence[Expression], machines: Machines) -> tuple[Bound, ...]:
    return tuple(sorted({_bound(term, machines) for term in conjuncts(terms)}))


def _bound(term: Expression, machines: Machines) -> Bound:
    match term:
        case Compare() if limit := limit_of(term):
            value, sign, number = limit
            tightness = (number if sign[0] == ">" else -number, len(sign) == 1)
            return Bound(f"{sign[0]} {signature(value)}", tightness)
        case trees.BuiltinCall((Constant(state) as first, Constant(who)), name) if (
            first.type == STATE
        ):
            for path in machines.get(str(who), {}).values():
                if path[-1] == state:
                    return Bound(f"{name} {who}", path, is_state=True)
    return Bound(signature(term), ())


def is_narrower(these: Sequence[Bound], those: Sequence[Bound]) -> bool:
    if len(these) != len(those) or these == those:
        return False
    for this, that in zip(these, those, strict=True):
        if this.subject != that.subject:
            return False
        if this.is_state:
            if this.tightness[: len(that.tightness)] != that.tightness:
                return False
        elif this.tightness < that.tightness:
            return False
    return True
