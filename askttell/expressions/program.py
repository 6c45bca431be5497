"""Compiles a story's trees to closures, each of which takes a `dialogue.context.Scope`."""

import math
import operator
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from askttell.expressions import numbers
from askttell.expressions.ids import SLOT
from askttell.expressions.library import EffectForm, Library
from askttell.story import trees
from askttell.story.limits import LARGEST_NUMBER
from askttell.story.model import Story
from askttell.story.names import NOTHING, fold, printable
from askttell.story.problems import Fault, NoValue, Position
from askttell.story.trees import Condition, Constant, Effect, Expression
from askttell.story.values import NUMBER, TEXT, TRUTH, Fact

Code = Callable[[Any], Any]

COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul}


class Program(dict[Expression | Condition | Effect, Code]):
    """`program[tree]` is the tree's code, which is compiled when it is first asked for."""

    def __init__(self, story: Story, library: Library) -> None:
        self._story, self.library = story, library
        self._fallible = 0
        """How many of the nodes compiled so far can raise `NoValue`."""

    def __missing__(self, tree: Expression | Condition | Effect) -> Code:
        code = self[tree] = self._compile(tree)
        return code

    def _compile(self, tree: Expression | Condition | Effect) -> Code:
        match tree:
            case Constant(value):
                return lambda scope: value
            case trees.FactValue(key):
                return self._fact(self._story.facts[key])
            case trees.Owner():
                return lambda scope: scope.owner
            case trees.OwnFact(name):
                return self._own_fact(name, tree.type)
            case trees.OwnRule(name):
                rules = self._story.derived(_rules_by_fold)
                return lambda scope: rules.get(f"{fold(scope.owner)}.{name}")
            case trees.BuiltinCall():
                return self._builtin(tree)
            case trees.HostCall(args, name, at):
                return self._applied(
                    lambda scope, *values: scope.context.host.ask(name, values, at), args
                )
            case trees.Named((body,)):
                return self._compile(body)
            case trees.Not((inner,)):
                test = self._compile(inner)
                return lambda scope: not test(scope)
            case Condition(terms):
                fallible = self._fallible
                test = _all_of([self._compile(term) for term in terms])
                return test if fallible == self._fallible else _false_without_value(test)
            case trees.And(terms):
                return _all_of([self._compile(term) for term in terms])
            case trees.Or(terms):
                tests = [self._compile(term) for term in terms]
                return lambda scope: any(test(scope) for test in tests)
            case trees.Compare((left, right), sign):
                return self._comparison(sign, left, right)
            case trees.Arithmetic((left, right), sign, at):
                return self._arithmetic(sign, self._compile(left), right, tree.text, at)
            case trees.Template(inserts, words):
                return self._template(inserts, words)
            case trees.Alternatives((selector, *parts)):
                return self._alternatives(selector, parts)
            case trees.Member((subject, *parts), ids, at):
                return self._by_id(subject, dict(zip(ids, parts, strict=True)), tree.text, at)
            case trees.Assignment(args=(_, turns)):
                return self._for_a_while(tree, self._compile(turns))
            case trees.Assignment():
                return self._assignment(tree)
            case trees.MemberAssignment(text, at, (subject, *_), cases):
                return self._by_id(subject, cases, text, at)
            case trees.EffectCall(args=args, form=form):
                return self._effect(self.library.effects[form], args)
        raise TypeError(f"There is no way to compile {tree!r}.")

    def _fact(self, fact: Fact) -> Code:
        key, read_grade = fact.key, self.library.read_grade
        if fact.kind == "grade":
            return lambda scope: read_grade(scope, fact)
        return lambda scope: scope.state.facts[key]

    def _own_fact(self, name: str, type: str) -> Code:
        owned = {
            fact.owner: self._fact(fact)
            for fact in self._story.facts.values()
            if fact.type == type and fold(fact.key) == fold(f"{fact.owner}.{name}")
        }
        blank = {NUMBER: 0, TRUTH: False, TEXT: ""}.get(type)
        return lambda scope: owned[scope.owner](scope) if scope.owner in owned else blank

    def _builtin(self, call: trees.BuiltinCall) -> Code:
        builtin, reader = self.library.builtin(call.name), call.reader
        self._fallible += call.name == SLOT
        args = (Constant(call.salt), *call.args) if builtin.salted else call.args
        code = builtin.bare if builtin.bare and not args else self._applied(builtin.run, args)
        return (lambda scope: code(scope.read_as(reader))) if reader else code

    def _by_id(
        self, subject: Expression, cases: Mapping[str, Expression | Effect], text: str, at: Position
    ) -> Code:
        self._fallible += 1
        which, name = self._compile(subject), subject.text

        def run(scope: Any) -> Any:
            case = cases.get(id := which(scope))
            if case is None:
                id = id or NOTHING
                what = f"`{text}` has no meaning here, since `{name}` is `{id}`."
                raise NoValue("no-value", what, f"Make sure of `{name} != {id}` first.", at)
            return self[case](scope)

        return run

    def _effect(self, form: EffectForm, args: Sequence[Expression]) -> Code:
        """One that is given `nothing` does nothing, where `nowhere` would be taken at its word."""
        needed = [at for at, arg in enumerate(args) if arg.among is not None]
        if not needed or form.name == "call":
            return self._applied(form.run, args)

        def run(scope: Any, *values: object) -> None:
            if all(values[at] is not None for at in needed):
                form.run(scope, *values)

        return self._applied(run, args)

    def _applied(self, run: Callable[..., Any], args: Sequence[Expression]) -> Code:
        """`run(scope, *values)`, with values that are known at load worked out now."""
        if not args:
            return run
        values = [arg.value for arg in args if isinstance(arg, Constant)]
        if len(values) == len(args):
            first, last = values[0], values[-1]
            return {
                1: lambda scope: run(scope, first),
                2: lambda scope: run(scope, first, last),
            }.get(len(values)) or (lambda scope: run(scope, *values))
        parts = [self._compile(arg) for arg in args]
        return lambda scope: run(scope, *[part(scope) for part in parts])

    def _comparison(self, sign: str, left: Expression, right: Expression) -> Code:
        test, first, second = COMPARISONS[sign], self._compile(left), self._compile(right)
        if left.type == TEXT:
            return lambda scope: test(first(scope).casefold(), second(scope).casefold())
        if isinstance(right, Constant):
            bound: Any = right.value
            # Written out, these save a call on the commonest kind of condition.
            return {
                ">=": lambda scope: first(scope) >= bound,
                ">": lambda scope: first(scope) > bound,
                "<": lambda scope: first(scope) < bound,
                "==": lambda scope: first(scope) == bound,
            }.get(sign) or (lambda scope: test(first(scope), bound))
        return lambda scope: test(first(scope), second(scope))

    def _arithmetic(
        self, sign: str, first: Code, right: Expression, text: str, at: Position
    ) -> Code:
        def divide(dividend: float, divisor: float) -> float:
            if divisor == 0:
                name = right.text
                hint = f"Make sure of `{name} != 0` first, or divide by `max(1, {name})`."
                raise Fault("divide-by-zero", f"`{text}` divides by zero.", hint, at)
            return dividend / divisor if sign == "/" else dividend % divisor

        apply, second, tidy = _ARITHMETIC.get(sign, divide), self._compile(right), numbers.tidy
        return lambda scope: tidy(apply(first(scope), second(scope)))

    def _template(self, inserts: Sequence[Expression], words: Sequence[str]) -> Code:
        rest = list(zip(map(self._shown, inserts), words[1:], strict=True))
        if any(isinstance(insert, trees.Alternatives) for insert in inserts):
            return lambda scope: _closed_up(
                words[0], [(show(scope), after) for show, after in rest]
            )
        return lambda scope: words[0] + "".join([show(scope) + after for show, after in rest])

    def _alternatives(self, selector: Expression, parts: Sequence[Expression]) -> Code:
        choose = self._compile(selector)
        texts = [self._compile(part) for part in (*parts, Constant(""))]
        if selector.type == TRUTH:
            return lambda scope: texts[not choose(scope)](scope)
        return lambda scope: texts[choose(scope)](scope)

    def _shown(self, insert: Expression) -> Code:
        """A value as the player reads it. It is never read again as a template."""
        code = self._compile(insert)
        forms: dict[str, Callable[[Any], str]] = {
            NUMBER: numbers.show,
            TRUTH: lambda truth: "true" if truth else "false",
            TEXT: printable,
        }
        show, translated = forms.get(insert.type), self._story.shown_values.get(insert.text)
        if show and translated:
            return lambda scope: translated.get(shown := show(code(scope)), shown)
        if show:
            return lambda scope: show(code(scope))
        return lambda scope: scope.context.name_of(code(scope))

    def _for_a_while(self, effect: trees.Assignment, count: Code) -> Code:
        assign, key = self._assignment(effect), effect.fact

        def run(scope: Any) -> None:
            turns = math.ceil(max(0, min(count(scope), LARGEST_NUMBER // 2)))
            earlier = scope.state.lasting_value(key)
            assign(scope)
            scope.state.expire(key, turns, earlier)

        return run

    def _assignment(self, effect: trees.Assignment) -> Code:
        fact, operand, text = self._story.facts[effect.fact], effect.args[0], effect.text
        if effect.sign == "=":
            work_out = self._compile(operand)
        else:
            work_out = self._arithmetic(effect.sign[0], self._fact(fact), operand, text, effect.at)
        if fact.holds:
            return self._holding(fact, work_out, effect)
        if fact.type != NUMBER:
            return lambda scope: scope.state.set_fact(fact, work_out(scope))

        def assign(scope: Any) -> None:
            number = work_out(scope)
            if math.isinf(number):
                number = LARGEST_NUMBER if number > 0 else -LARGEST_NUMBER
            elif abs(number) > LARGEST_NUMBER:
                name = text.partition(effect.sign)[0].rstrip()
                hint = f"Keep it within {LARGEST_NUMBER:,}, with `min` if need be."
                raise Fault(
                    "number-too-large", f"`{text}` makes `{name}` too large.", hint, effect.at
                )
            scope.state.set_fact(fact, number)

        return assign

    def _holding(self, fact: Fact, work_out: Code, effect: trees.Assignment) -> Code:
        def assign(scope: Any) -> None:
            id = work_out(scope)
            if id is not None and not self._story.is_a(id, fact.holds):
                what = (
                    f"`{fact.key}` holds only `{fact.holds}`, and `{effect.text}` gives it `{id}`."
                )
                hint = f"Make sure of `Is({effect.args[0].text}, {fact.holds})` first."
                raise Fault("wrong-type", what, hint, effect.at)
            scope.state.set_fact(fact, id)

        return assign


def _false_without_value(test: Code) -> Code:
    def holds(scope: Any) -> Any:
        try:
            return test(scope)
        except NoValue:
            return False

    return holds


def _closed_up(text: str, rest: Sequence[tuple[str, str]]) -> str:
    """Joins a text's pieces. A value that comes out empty leaves no stray space behind."""
    for shown, after in rest:
        if not shown and text[-1:] in ("", " ", "\n") and after[:1] == " ":
            after = after[1:]
        elif not shown and after[:1] in ("\n", ".", ",", ";", "!", "?"):
            text = text.removesuffix(" ")
        text += shown + after
    return text.rstrip(" ")


def _all_of(tests: Sequence[Code]) -> Code:
    if len(tests) == 1:
        return tests[0]

    def holds(scope: Any) -> bool:
        # A plain loop is twice as fast as all() over a generator, and every turn comes here.
        for test in tests:  # noqa: SIM110
            if not test(scope):
                return False
        return True

    return holds


def _rules_by_fold(story: Story) -> dict[str, str]:
    return {fold(id): id for id in story.rules}
