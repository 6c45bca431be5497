"""The law of the narrower rule: the same terms, but for a tighter bound or a deeper state."""

from collections.abc import Iterator, Mapping, Sequence

from askttell.story.code import NUMBER, Bound, Node

Machines = Mapping[str, Mapping[str, tuple[str, ...]]]

MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}
"""For swapping a comparison's sides. `==` and `!=` stay as they are, and are no bounds."""
OPPOSITE = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "==": "!=", "!=": "=="}


def seen_through(node: Node) -> Node:
    """What a named condition stands for."""
    while node.kind == "named":
        node = node.args[0]
    return node


def signature(node: Node) -> str:
    """Equal for two nodes that mean the same, however they are spelt."""
    node = seen_through(node)
    if node.kind == "literal":
        return repr(node.value)
    reader = f" as {node.reader}" if node.reader else ""
    return f"{node.kind} {node.name}({','.join(map(signature, node.args))}){reader}"


def conjuncts(terms: Sequence[Node]) -> Iterator[Node]:
    """Everything that must hold, with named conditions written out."""
    for term in map(seen_through, terms):
        if term.kind == "and":
            yield from conjuncts(term.args)
        else:
            yield term


def limit_of(node: Node) -> tuple[Node, str, float] | None:
    """(value, sign, number), where the node holds a value against a literal number."""
    node = seen_through(node)
    if node.kind == "not":
        inner = limit_of(node.args[0])
        return inner and (inner[0], OPPOSITE[inner[1]], inner[2])
    if node.kind != "compare" or node.name not in MIRRORED:
        return None
    left, right = node.args
    for value, sign, number in ((left, node.name, right), (right, MIRRORED[node.name], left)):
        if number.kind == "literal" and number.type == NUMBER:
            return value, sign, float(number.value or 0)
    return None


def bounds_of(terms: Sequence[Node], machines: Machines) -> tuple[Bound, ...]:
    return tuple(sorted({_bound(term, machines) for term in conjuncts(terms)}))


def _bound(term: Node, machines: Machines) -> Bound:
    if term.kind == "compare" and (limit := limit_of(term)):
        value, sign, number = limit
        tightness = (number if sign[0] == ">" else -number, len(sign) == 1)
        return Bound(f"{sign[0]} {signature(value)}", tightness)
    if term.kind == "call" and term.name == "In":
        state, character = (arg.value for arg in term.args)
        for path in machines.get(str(character), {}).values():
            if path[-1] == state:
                return Bound(f"in {character}", path, is_state=True)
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
