"""Checks an expression's names and types, as one owner reads it, and gives its tree."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from askttell.expressions.bounds import bounds_of
from askttell.expressions.declarations import Declarations, Written
from askttell.expressions.library import Builtin, Library, Param, Shorthand
from askttell.expressions.numbers import tidy
from askttell.expressions.syntax import Syntax, Unreadable, parse, tokenise, too_complex
from askttell.story import trees
from askttell.story.limits import EXPRESSION_DEPTH, EXPRESSION_PARTS, LARGEST_NUMBER
from askttell.story.names import PLAYER, did_you_mean, fold
from askttell.story.problems import Position, Report
from askttell.story.trees import Condition, Constant, Expression, Span
from askttell.story.values import (
    ACTIVITY,
    CHARACTER,
    NUMBER,
    RULE,
    STATE,
    TEXT,
    TOPIC,
    TRUTH,
    VALUE_TYPES,
    described,
    type_of,
)

ALWAYS = Condition(())
_UNKNOWN = "unknown"
"""The type of a part whose fault has been reported; it fits anywhere, so faults do not spread."""
_BROKEN = Constant(0, type=_UNKNOWN)


class Namespace:
    """What names mean to one owner; with None, to whichever character uses the result."""

    def __init__(
        self, library: Library, declared: Declarations, report: Report, owner: str | None
    ) -> None:
        self.library, self.declared, self.report, self.owner = library, declared, report, owner
        self.named_used: set[str] = set()
        self._conditions: dict[tuple[str, ...], Condition] = {}

    def checked(self, salt_and_texts: tuple[str, ...]) -> Condition | None:
        """Most conditions are written many times over, and are checked once."""
        return self._conditions.get(salt_and_texts)

    def condition(self, sources: Sequence[Written], salt: str = "when") -> Condition:
        if not sources:
            return ALWAYS
        key = (salt, *[source.text for source in sources])
        if known := self.checked(key):
            return known
        checker = TypeChecker(self, salt)
        terms = [term for source in sources for term in _terms(checker.whole(source, TRUTH))]
        condition = self.all_of(terms)
        if checker.shareable:
            self._conditions[key] = condition
        return condition

    def all_of(self, terms: Sequence[Expression]) -> Condition:
        return Condition(tuple(terms), bounds_of(terms, self.declared.states))

    def number(self, source: Written) -> Expression:
        return TypeChecker(self, "number").whole(source, NUMBER)


def _terms(node: Expression) -> Iterator[Expression]:
    if isinstance(node, trees.And):
        for arg in node.args:
            yield from _terms(arg)
    else:
        yield node


class TypeChecker:
    """Checks one condition, text or list of effects."""

    def __init__(self, names: Namespace, salt: str) -> None:
        self._names, self._salt = names, salt
        self.declared, self.library = names.declared, names.library
        self.owner = names.owner
        self.source = Written("", Position("", 1, 1))
        self.shareable = True
        """False once the result names its own line, as a fault or a division does."""
        self._expanding: list[str] = []
        self._parts = self._depth = self._chances = 0

    def whole(
        self, source: Written, type: str | None, span: tuple[int, int] | None = None
    ) -> Expression:
        """Checks a source, or a span of it, as an expression of `type` (None for any)."""
        self.source = source
        try:
            return self.typed(parse(source.text, tokenise(source.text, *span or ())), type)
        except Unreadable as fault:
            if self._expanding and fault.code == "too-complex":
                raise
            self.source, self._depth = source, 0
            return self.fail(fault.code, fault.offset, fault.what, fault.hint)

    def fail(self, code: str, offset: int, what: str, hint: str) -> Expression:
        self._names.report.error(code, self.position(offset), what, hint)
        return _BROKEN

    def position(self, offset: int) -> Position:
        self.shareable = False
        return self._names.report.locate(self.source.at, self.source.text, offset)

    def typed(self, tree: Syntax, type: str | None) -> Expression:
        if type and type not in VALUE_TYPES:
            return self.id_of(type, tree, self.owner)
        node = self._node(tree, type)
        if type is None or node.type in (type, _UNKNOWN):
            return node
        hints = {
            (NUMBER, TRUTH): f"Compare it, as in `{node.text} > 0`.",
            (TEXT, TRUTH): f'Compare it, as in `{node.text} == "something"`.',
        }
        otherwise = f'Write `"{node.text}"`.' if type == TEXT else f"Put {described(type)} here."
        what = f"`{node.text}` is {described(node.type)}, where {described(type)} is needed."
        return self.fail("wrong-type", tree.start, what, hints.get((node.type, type), otherwise))

    def id_of(self, kind: str, tree: Syntax, owner: str | None) -> Expression:
        """A character, topic, rule or the like: by name, or from `self`, `Topic` or `Speaker`."""
        name = tree.word if tree.kind in ("name", "text") else self._text(tree)
        # Only the story's own names shadow a built-in: `Where` is not the standard topic `where`.
        is_builtin = self._gives_id(tree) and tree.kind != "text"
        is_builtin = is_builtin and kind == TOPIC and fold(name) not in self.declared.topics
        if not is_builtin and (found := self.declared.find(kind, name, owner)):
            return Constant(found, type=kind, text=name, span=self._span(tree))
        if kind == RULE and owner is None:
            if fold(name) in self.declared.rule_names:
                return trees.OwnRule(fold(name), type=RULE, **self._as_written(tree))
        elif kind not in (RULE, STATE, ACTIVITY) and tree.kind in ("name", "call"):
            node = self._lookup(tree, fold(tree.word))
            if node and node.type not in VALUE_TYPES:
                return node
        hint = did_you_mean(name, self.declared.choices(kind, owner), f"Declare the {kind} first.")
        if (meant := self.declared.find_phrasing(name)) and self.declared.find(kind, meant, owner):
            hint = f"Write its id, `{meant}`."
        whose = f" for {owner}" if owner and kind == STATE else ""
        return self.fail("unknown-name", tree.start, f"There is no {kind} `{name}`{whose}.", hint)

    def _fact(self, name: str) -> Expression | None:
        if fact := self.declared.fact(name, self.owner):
            return trees.FactValue(fact.key, type=fact.type)
        example = self.declared.own_facts.get(fold(name)) if self.owner is None else None
        return example and trees.OwnFact(fold(name), type=example.type)

    def _as_written(self, tree: Syntax) -> dict[str, Any]:
        return {"text": self._text(tree), "span": self._span(tree)}

    def _span(self, tree: Syntax) -> Span:
        return Span(self.source.at, tree.start, tree.end)

    def _text(self, tree: Syntax) -> str:
        return tree.written or self.source.text[tree.start : tree.end]

    def _node(self, tree: Syntax, wanted: str | None = None) -> Expression:
        self._parts += 1
        self._depth += 1
        if self._parts > EXPRESSION_PARTS or self._depth > EXPRESSION_DEPTH:
            raise too_complex(0)
        node = self._value(tree, wanted) if not tree.args or tree.kind == "call" else self._op(tree)
        self._depth -= 1
        return node

    def _op(self, tree: Syntax) -> Expression:
        if tree.kind == "compare":
            return self._comparison(tree)
        if tree.kind == "arithmetic":
            sides = tuple(self.typed(arg, NUMBER) for arg in tree.args)
            at = self.position(tree.args[1].start) if tree.word == "/" else self.source.at
            return trees.Arithmetic(sides, tree.word, at, type=NUMBER, **self._as_written(tree))
        joint = {"not": trees.Not, "and": trees.And, "or": trees.Or}[tree.kind]
        return joint(tuple(self.typed(arg, TRUTH) for arg in tree.args), **self._as_written(tree))

    def _comparison(self, tree: Syntax) -> Expression:
        first, second = tree.args
        if tree.word not in ("==", "!="):
            left, right = self.typed(first, NUMBER), self.typed(second, NUMBER)
        else:
            # `Topic`, `LastTopic` or `Speaker` on either side says how to read the other.
            if self._gives_id(second) and not self._gives_id(first):
                first, second = second, first
            left = self._node(first)
            if left.type == _UNKNOWN:
                return _BROKEN
            right = self.typed(
                second,
                TOPIC if isinstance(left, Constant) and left.type not in VALUE_TYPES else left.type,
            )
        return trees.Compare((left, right), tree.word, **self._as_written(tree))

    def _gives_id(self, tree: Syntax) -> bool:
        builtin = self.library.conditions.get(fold(tree.word))
        return isinstance(builtin, Builtin) and builtin.type not in VALUE_TYPES

    def _value(self, tree: Syntax, wanted: str | None) -> Expression:
        if tree.kind == "text":
            return Constant(tree.word, type=TEXT, **self._as_written(tree))
        if tree.kind == "number":
            if abs(number := float(tree.word)) <= LARGEST_NUMBER:
                return Constant(tidy(number), type=NUMBER, text=tree.word, span=self._span(tree))
            hint = f"Stay within {LARGEST_NUMBER:,}."
            return self.fail("bad-value", tree.start, "This number is too large.", hint)
        key = fold(tree.word)
        if node := self._lookup(tree, key):
            return node
        if key.startswith("not") and (node := self._lookup(tree, key[3:].lstrip("_"))):
            if node.type in (TRUTH, _UNKNOWN):
                inner = replace(node, text=node.text[3:].lstrip("_"))
                return trees.Not((inner,), text=node.text, span=node.span)
            what = f"`{tree.word[3:]}` is {described(node.type)}, so `Not` cannot invert it."
            return self.fail("wrong-type", tree.start, what, "Compare it instead.")
        if wanted is None and tree.kind == "name" and key in self.declared.topics:
            return Constant(self.declared.topics[key], type=TOPIC, **self._as_written(tree))
        return self._unknown(tree, wanted)

    def _unknown(self, tree: Syntax, wanted: str | None) -> Expression:
        name = tree.word
        first, _, rest = name.partition(" ")
        known = self.declared.value_names(self.owner)
        known += [each.name for each in self.library.conditions.values()]
        if name.lower().startswith("not"):
            known += [f"Not{each}" for each in known]
        hint = did_you_mean(name, known, "Declare it under `facts` or `conditions`.")
        what = f"There is no fact or condition `{name}`."
        if other := self.declared.own_facts.get(fold(name)):
            what = f"`{name}` is not a fact of {self.owner}'s."
            hint = f"Write `{other.key}`, or put `{name}` under `traits` so that everyone has it."
        elif rest and (builtin := self.library.conditions.get(fold(first))):
            hint = f"Write `{builtin.name}({rest})`."
        elif wanted == TEXT:
            hint = f'For the text itself, write `"{name}"`. {hint}'
        elif wanted == TRUTH and name.lower() in ("yes", "no"):
            hint = "Write `true` or `false`."
        return self.fail("unknown-name", tree.start, what, hint)

    def _lookup(self, tree: Syntax, key: str) -> Expression | None:
        """The writer's names come first, so that a new built-in never breaks a story."""
        if key in self.declared.host:
            return self._host(tree, key)
        node = self._fact(key) or self._named(tree, key)
        if node and not tree.args:
            return replace(node, **self._as_written(tree))
        if node:
            what = f"`{tree.word}` takes nothing in brackets."
            return self.fail("wrong-arguments", tree.start, what, f"Write `{tree.word}` alone.")
        if builtin := self.library.conditions.get(key):
            return self._builtin(tree, builtin)
        if key in ("true", "false") and not tree.args:
            return Constant(key == "true", **self._as_written(tree))
        return self._self() if key == "self" and not tree.args else None

    def _self(self) -> Expression:
        if self.owner:
            return Constant(self.owner, type=CHARACTER, text="self")
        return trees.Owner(type=CHARACTER, text="self")

    def _named(self, tree: Syntax, key: str) -> Expression | None:
        whose, _, bare = key.rpartition(".")
        reader = self.declared.characters.get(whose)
        if bare not in self.declared.conditions or (whose and reader in (None, PLAYER)):
            return None
        name, sources = self.declared.conditions[bare]
        self._names.named_used.add(bare)
        if name in self._expanding:
            loop = " -> ".join([*self._expanding[self._expanding.index(name) :], name])
            what = f"This condition is made of itself: {loop}."
            return self.fail("condition-loop", tree.start, what, "Take one step out of the loop.")
        outer = self.source, self.owner
        self._expanding.append(name)
        self.owner = reader or self.owner
        try:
            parts = [self.whole(source, TRUTH if sources[1:] else None) for source in sources]
        finally:
            self._expanding.pop()
            self.source, self.owner = outer
        body = parts[0] if len(parts) == 1 else trees.And(tuple(parts), text=name)
        return trees.Named((body,), name, reader, type=body.type)

    def _host(self, tree: Syntax, key: str) -> Expression:
        name, stand_in = self.declared.host[key]
        args = tuple(self._node(arg) for arg in tree.args)
        at = self.position(tree.start)
        return trees.HostCall(args, name, at, type=type_of(stand_in), **self._as_written(tree))

    def _builtin(self, tree: Syntax, builtin: Builtin | Shorthand) -> Expression:
        written = self._as_written(tree)
        if isinstance(builtin, Shorthand):
            if tree.args:
                what = f"`{builtin.name}` is always about the present topic."
                hint = f"For another, write `{builtin.tally.name}(topic) >= 1`."
                return self.fail("wrong-arguments", tree.start, what, hint)
            count = replace(self._builtin(tree, builtin.tally), text=builtin.tally.name)
            least = Constant(builtin.at_least, type=NUMBER, text=str(builtin.at_least))
            body = trees.Compare((count, least), ">=", text=f"{count.text} >= {least.text}")
            return trees.Named((body,), builtin.name, **written)
        # Inside `mary.Angry`, a built-in is Mary's.
        reader = None if self.owner == self._names.owner else self.owner
        if builtin.bare and not tree.args:
            return trees.BuiltinCall((), builtin.name, reader, type=builtin.type, **written)
        params = list(builtin.params)
        if builtin.repeats:
            params += params[-1:] * (len(tree.args) - len(params))
        if not sum(not param.default for param in params) <= len(tree.args) <= len(params):
            what = f"`{builtin.name}` cannot be used like this."
            return self.fail("wrong-arguments", tree.start, what, f"Write `{builtin.usage}`.")
        args, salt = self._arguments(tree.args, params), ""
        if builtin.salted:
            self._chances += 1
            salt = f"{self._salt}{self._chances}"
            self._check_share(tree, args[0])
        reader = reader if builtin.personal else None
        return trees.BuiltinCall(args, builtin.name, reader, salt, type=builtin.type, **written)

    def _check_share(self, tree: Syntax, share: Expression) -> None:
        if isinstance(share, Constant) and not 0 <= float(share.value or 0) <= 1:
            what = f"`{self._text(tree)}` needs a number from 0 to 1."
            self.fail("bad-value", tree.start, what, f"For one in four, write `{tree.word}(0.25)`.")

    def _arguments(
        self, given: Sequence[Syntax], params: Sequence[Param]
    ) -> tuple[Expression, ...]:
        args: list[Expression] = []
        # Last first, because whose state it is comes after the state.
        for index, param in reversed(list(enumerate(params))):
            if index >= len(given):
                player = Constant(PLAYER, type=CHARACTER, text=PLAYER)
                args.append(self._self() if param.default == "self" else player)
            elif param.type == STATE:
                whose = args[-1].value if isinstance(args[-1], Constant) else None
                args.append(self.id_of(STATE, given[index], str(whose) if whose else None))
            else:
                args.append(self.typed(given[index], param.type))
        return tuple(reversed(args))
