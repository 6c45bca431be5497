"""Checked nodes joined into code that runs."""

import operator
from collections.abc import Callable, Sequence
from typing import Any

from askttell.expressions.numbers import tidy
from askttell.story.code import NUMBER, TEXT, TRUTH, Evaluate, Node, Value
from askttell.story.problems import Fault, Position

UNKNOWN = "unknown"
"""The type of a part whose fault has been reported; it fits anywhere, so faults do not spread."""

_COMPARE: dict[str, Callable[[Any, Any], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul}


def literal(value: Value | None, type: str, text: str) -> Node:
    return Node("literal", "", (), value, type, text, lambda context: value)


BROKEN = literal(0, UNKNOWN, "")


def all_of(terms: Sequence[Node]) -> Evaluate:
    tests = [term.evaluate for term in terms]
    if len(tests) == 1:
        return tests[0]

    def holds(context: Any) -> bool:
        # A plain loop is twice as fast as all() over a generator, and every turn comes here.
        for test in tests:  # noqa: SIM110
            if not test(context):
                return False
        return True

    return holds


def joined(kind: str, terms: Sequence[Node], text: str) -> Node:
    tests = [term.evaluate for term in terms]

    def any_of(context: Any) -> bool:
        return any(test(context) for test in tests)

    return Node(
        kind, "", tuple(terms), None, TRUTH, text, any_of if kind == "or" else all_of(terms)
    )


def negated(node: Node, text: str) -> Node:
    test = node.evaluate
    return Node("not", "", (node,), None, TRUTH, text, lambda context: not test(context))


def compared(sign: str, left: Node, right: Node, text: str) -> Node:
    test, first, second, bound = _COMPARE[sign], left.evaluate, right.evaluate, right.value

    def texts(context: Any) -> bool:
        return test(first(context).casefold(), second(context).casefold())

    def with_literal(context: Any) -> bool:
        return test(first(context), bound)

    def values(context: Any) -> bool:
        return test(first(context), second(context))

    evaluate = texts if left.type == TEXT else with_literal if right.kind == "literal" else values
    return Node("compare", sign, (left, right), None, TRUTH, text, evaluate)


def calculated(sign: str, left: Node, right: Node, text: str, at: Position) -> Node:
    first, second = left.evaluate, right.evaluate

    def divide(dividend: float, divisor: float) -> float:
        if divisor == 0:
            mend = f"Make sure of `{right.text} != 0` first, or divide by `max(1, {right.text})`."
            raise Fault("divide-by-zero", f"`{text}` divides by zero.", mend, at)
        return dividend / divisor

    apply = _ARITHMETIC.get(sign, divide)

    def evaluate(context: Any) -> float:
        return tidy(apply(first(context), second(context)))

    return Node("arithmetic", sign, (left, right), None, NUMBER, text, evaluate)


def applied(run: Callable[..., Any], args: Sequence[Node]) -> Evaluate:
    """`run(context, *values)`, with values that are known at load worked out now."""
    if not args:
        return run
    if all(arg.kind == "literal" for arg in args):
        values = [arg.value for arg in args]
        return lambda context: run(context, *values)
    parts = [arg.evaluate for arg in args]
    return lambda context: run(context, *[part(context) for part in parts])
