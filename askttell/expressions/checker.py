"""Checks an expression's names and types, as one owner reads it, and gives its tree."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from askttell.expressions import calls, hints, ids
from askttell.expressions.bounds import bounds_of
from askttell.expressions.declarations import Declarations, Slot, Written
from askttell.expressions.ids import BROKEN, UNKNOWN
from askttell.expressions.library import Builtin, Library
from askttell.expressions.numbers import tidy
from askttell.expressions.syntax import Syntax, Unreadable, parse, tokenise, too_complex
from askttell.story import trees
from askttell.story.limits import EXPRESSION_DEPTH, EXPRESSION_PARTS, LARGEST_NUMBER, RANGE_PARTS
from askttell.story.names import ANY, PLAYER, did_you_mean, fold
from askttell.story.problems import Position, Report
from askttell.story.trees import Condition, Constant, Expression, Span
from askttell.story.values import (
    ACTIVITY,
    CHARACTER,
    CLAIM,
    NUMBER,
    RULE,
    STATE,
    TEXT,
    TOPIC,
    TRUTH,
    VALUE_TYPES,
    VERSION,
    described,
    type_of,
)

ALWAYS = Condition(())
ANY_LINE = (("", ANY),)


class Namespace:
    """What names mean to one owner; with None, to whichever character uses the result."""

    def __init__(
        self, library: Library, declared: Declarations, report: Report, owner: str | None
    ) -> None:
        self.library, self.declared, self.report, self.owner = library, declared, report, owner
        self.named_used: set[str] = set()
        self.slots: Mapping[str, Slot] = {}
        """By folded name, those that the rule being built can read."""
        self.ways_in: Sequence[tuple[str, str]] = ANY_LINE
        """The triggers that can lead to that rule, which tell what `Topic` can be."""
        self.original = ""
        """While a translated text is read, the story's own."""
        self._conditions: dict[tuple[str, ...], Condition] = {}

    def checked(self, salt_and_texts: tuple[str, ...]) -> Condition | None:
        """Most conditions are written many times over, and are checked once."""
        return None if self.slots else self._conditions.get(salt_and_texts)

    def condition(self, sources: Sequence[Written], salt: str = "when") -> Condition:
        if not sources:
            return ALWAYS
        key = (salt, *[source.text for source in sources])
        if known := self.checked(key):
            return known
        checker = TypeChecker(self, salt)
        terms = [term for source in sources for term in _terms(checker.whole(source, TRUTH))]
        condition = self.all_of(terms)
        if checker.shareable and not self.slots:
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
        self.names, self._salt = names, salt
        self.declared, self.library = names.declared, names.library
        self.owner = names.owner
        self.source = Written("", Position("", 1, 1))
        self.shareable = True
        """False once the result names its own line, as a fault or a division does."""
        self._expanding: list[str] = []
        self.each: Constant | None = None
        """The member for which a range is being written out."""
        self._parts = self._range_parts = self._depth = self._chances = 0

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
        self.names.report.error(code, self.position(offset), what, hint)
        return BROKEN

    def position(self, offset: int) -> Position:
        self.shareable = False
        return self.names.report.locate(self.source.at, self.source.text, offset)

    def next_salt(self) -> str:
        self._chances += 1
        return f"{self._salt}{self._chances}"

    @contextmanager
    def ranging(self, each: Constant, is_first: bool) -> Iterator[None]:
        """A block in which `each` is one member. Only the first counts as parts written."""
        outer, self.each, parts = self.each, each, self._parts
        try:
            yield
        finally:
            self.each = outer
        if not is_first:
            self._parts = parts
        if self._range_parts > RANGE_PARTS:
            what = f"Written out for every member, this has over {RANGE_PARTS:,} parts."
            raise Unreadable(0, what, "Range over a smaller group.", "too-complex")

    def is_own_name(self, key: str) -> bool:
        declared = self.declared
        tables = (declared.topics, declared.conditions, declared.host, self.names.slots)
        return any(key in table for table in tables) or self._fact(key) is not None

    def typed(self, tree: Syntax, type: str | None) -> Expression:
        if type and type not in VALUE_TYPES:
            return self.id_of(type, tree, self.owner)
        node = self.node(tree, type)
        if type is None or node.type in (type, UNKNOWN):
            return node
        comparing = {
            (NUMBER, TRUTH): f"Compare it, as in `{node.text} > 0`.",
            (TEXT, TRUTH): f'Compare it, as in `{node.text} == "something"`.',
        }
        otherwise = f'Write `"{node.text}"`.' if type == TEXT else f"Put {described(type)} here."
        if node.type not in VALUE_TYPES and type != NUMBER:
            otherwise = (
                f"Write `{node.text} != nothing`."
                if type == TRUTH
                else f"{otherwise} {hints.HOLDS}"
            )
        what = f"`{node.text}` is {described(node.type)}, where {described(type)} is needed."
        return self.fail(
            "wrong-type", tree.start, what, comparing.get((node.type, type), otherwise)
        )

    def id_of(self, kind: str, tree: Syntax, owner: str | None) -> Expression:
        """A character, topic, rule or the like: by name, or from `self`, `Topic` or `Speaker`."""
        name = tree.word if tree.kind in ("name", "text") else self.text(tree)
        # Only the story's own names shadow a built-in: `Where` is not the standard topic `where`.
        is_builtin = self._gives_id(tree) and tree.kind != "text"
        is_builtin = is_builtin and kind == TOPIC and fold(name) not in self.declared.topics
        may_vary = kind not in (RULE, STATE, ACTIVITY) and tree.kind in ("name", "call", "member")
        is_slot = may_vary and fold(name) in self.names.slots
        if not (is_builtin or is_slot) and (found := self.declared.find(kind, name, owner)):
            return self._stray_slot(tree) or Constant(
                found, type=kind, text=name, span=self._span(tree)
            )
        if kind == RULE and owner is None:
            if fold(name) in self.declared.rule_names:
                return trees.OwnRule(fold(name), type=RULE, **self.as_written(tree))
        elif may_vary:
            node = self.lookup(tree, fold(tree.word))
            if node and node.type not in VALUE_TYPES:
                return ids.fitting(self, tree, node, kind)
            if node and (is_slot or isinstance(node, trees.FactValue) and node.type == TEXT):
                what = f"`{name}` is {described(node.type)}, where {described(kind)} is needed."
                hint = (
                    f"Give the slot a kind, as in `{{{name}:thing}}`." if is_slot else hints.HOLDS
                )
                return self.fail("wrong-type", tree.start, what, hint)
            if misplaced := ids.out_of_place(self, tree) or calls.stray_filling(self, tree):
                return misplaced
        hint = did_you_mean(name, self.declared.choices(kind, owner), f"Declare the {kind} first.")
        if (meant := self.declared.find_phrasing(name)) and self.declared.find(kind, meant, owner):
            hint = f"Write its id, `{meant}`."
        if kind in (CLAIM, VERSION):
            hint = hints.claim_hint(self, kind, name) or hint
        whose = f" for {owner}" if owner and kind == STATE else ""
        return self.fail("unknown-name", tree.start, f"There is no {kind} `{name}`{whose}.", hint)

    def _stray_slot(self, tree: Syntax) -> Expression | None:
        """Outside its rules, the slot `who` must not be taken for the standard topic `who`."""
        key, declared = fold(tree.word), self.declared
        topic = declared.topics.get(key) if key in declared.slots else None
        is_stray = topic is not None and not declared.topics_by_id[topic].declared
        return ids.out_of_place(self, tree) if is_stray else None

    def _fact(self, name: str) -> Expression | None:
        declared = self.declared
        own = declared.fact(name, self.owner)
        fact = own or (declared.own_facts.get(fold(name)) if self.owner is None else None)
        if fact is None:
            return None
        among = declared.among(fact.holds) if fact.holds else None
        if own:
            return trees.FactValue(fact.key, type=fact.type, among=among)
        return trees.OwnFact(fold(name), type=fact.type, among=among)

    def fact_or_named(self, tree: Syntax) -> Expression | None:
        key = fold(tree.word)
        node = self._fact(key) or self._named(tree, key)
        return node and replace(node, **self.as_written(tree))

    def as_written(self, tree: Syntax) -> dict[str, Any]:
        return {"text": self.text(tree), "span": self._span(tree)}

    def _span(self, tree: Syntax) -> Span:
        return Span(self.source.at, tree.start, tree.end)

    def text(self, tree: Syntax) -> str:
        return tree.written or self.source.text[tree.start : tree.end]

    def node(self, tree: Syntax, wanted: str | None = None) -> Expression:
        self._parts += 1
        self._range_parts += 1
        self._depth += 1
        if self._parts > EXPRESSION_PARTS or self._depth > EXPRESSION_DEPTH:
            raise too_complex(0)
        is_value = not tree.args or tree.kind in ("call", "member")
        node = self._value(tree, wanted) if is_value else self._op(tree)
        self._depth -= 1
        return node

    def _op(self, tree: Syntax) -> Expression:
        if tree.kind == "compare":
            return self._comparison(tree)
        if tree.kind == "arithmetic":
            sides = tuple(self.typed(arg, NUMBER) for arg in tree.args)
            at = self.position(tree.args[1].start) if tree.word in "/%" else self.source.at
            return trees.Arithmetic(sides, tree.word, at, type=NUMBER, **self.as_written(tree))
        joint = {"not": trees.Not, "and": trees.And, "or": trees.Or}[tree.kind]
        return joint(tuple(self.typed(arg, TRUTH) for arg in tree.args), **self.as_written(tree))

    def _comparison(self, tree: Syntax) -> Expression:
        first, second = tree.args
        if tree.word not in ("==", "!="):
            left, right = self.typed(first, NUMBER), self.typed(second, NUMBER)
        else:
            # `Topic`, `LastTopic` or `Speaker` on either side says how to read the other.
            if ids.is_nothing(self, first) or (self._varies(second) and not self._varies(first)):
                first, second = second, first
            left = self.node(first)
            if left.type == UNKNOWN:
                return BROKEN
            is_id = left.type not in VALUE_TYPES
            if ids.is_nothing(self, second) and (is_id or calls.is_list(left)):
                left = left if is_id else calls.first_of_list(left)
                right = Constant(None, type=left.type, **self.as_written(second))
            else:
                right = self.typed(
                    second, TOPIC if isinstance(left, Constant) and is_id else left.type
                )
                ids.check_overlap(self, second, left.text, left.among, right)
        return trees.Compare((left, right), tree.word, **self.as_written(tree))

    def _gives_id(self, tree: Syntax) -> bool:
        builtin = self.library.conditions.get(fold(tree.word))
        if not isinstance(builtin, Builtin) or builtin.type in VALUE_TYPES:
            return False
        return tree.kind == "call" or builtin.stands_alone

    def _varies(self, tree: Syntax) -> bool:
        """Whether it is an id that only play can tell."""
        key = fold(tree.word)
        if self._gives_id(tree):
            return not self._gives_way(tree, key)
        fact = self.declared.fact(key, self.owner) if tree.kind == "name" else None
        return bool(fact and fact.holds) or (tree.kind == "name" and key in self.names.slots)

    def _gives_way(self, tree: Syntax, key: str) -> bool:
        """Whether a bare word is one of the story's topics, though a built-in has its name too."""
        builtin = self.library.conditions.get(key)
        if (
            tree.kind != "name"
            or key not in self.declared.topics
            or not isinstance(builtin, Builtin)
        ):
            return False
        if builtin.needs_clock:
            # A story with a clock may well have a topic `time`, and answer it with `{Time}`.
            return not self.declared.has_clock
        return builtin.gives_way or not builtin.stands_alone

    def _value(self, tree: Syntax, wanted: str | None) -> Expression:
        if tree.kind == "text":
            return Constant(tree.word, type=TEXT, **self.as_written(tree))
        if tree.kind == "number":
            if abs(number := float(tree.word)) <= LARGEST_NUMBER:
                return Constant(tidy(number), type=NUMBER, text=tree.word, span=self._span(tree))
            hint = f"Stay within {LARGEST_NUMBER:,}."
            return self.fail("bad-value", tree.start, "This number is too large.", hint)
        key = fold(tree.word)
        if node := self.lookup(tree, key, topics_first=wanted is None):
            return node
        if key.startswith("not") and (node := self.lookup(tree, key[3:].lstrip("_"))):
            if node.type in (TRUTH, UNKNOWN):
                inner = replace(node, text=node.text[3:].lstrip("_"))
                return trees.Not((inner,), text=node.text, span=node.span)
            what = f"`{tree.word[3:]}` is {described(node.type)}, so `Not` cannot invert it."
            return self.fail("wrong-type", tree.start, what, "Compare it instead.")
        if wanted is None and tree.kind == "name" and key in self.declared.topics:
            topic = Constant(self.declared.topics[key], type=TOPIC, **self.as_written(tree))
            return self._stray_slot(tree) or topic
        return ids.out_of_place(self, tree) or hints.unknown(self, tree, wanted)

    def lookup(self, tree: Syntax, key: str, topics_first: bool = False) -> Expression | None:
        """The writer's names come first, so that a new built-in never breaks a story."""
        if tree.kind == "member":
            return ids.member(self, tree)
        if key in self.declared.host:
            return self._host(tree, key)
        builtin = self.library.conditions.get(key)
        if builtin and tree.args:
            return calls.call(self, tree, builtin)
        node = ids.variable(self, tree, key) or self._fact(key) or self._named(tree, key)
        if node and not tree.args:
            return replace(node, **self.as_written(tree))
        if node:
            what = f"`{tree.word}` takes nothing in brackets."
            return self.fail("wrong-arguments", tree.start, what, f"Write `{tree.word}` alone.")
        if builtin and not (topics_first and self._gives_way(tree, key)):
            return calls.call(self, tree, builtin)
        if "." in key:
            return ids.member(self, tree)
        if key in ("true", "false") and not tree.args:
            return Constant(key == "true", **self.as_written(tree))
        return self.oneself() if key == "self" and not tree.args else None

    def oneself(self) -> Expression:
        if self.owner:
            return Constant(self.owner, type=CHARACTER, text="self")
        return trees.Owner(type=CHARACTER, text="self")

    def _named(self, tree: Syntax, key: str) -> Expression | None:
        whose, _, bare = key.rpartition(".")
        reader = self.declared.characters.get(whose)
        if bare not in self.declared.conditions or (whose and reader in (None, PLAYER)):
            return None
        name, sources = self.declared.conditions[bare]
        self.names.named_used.add(bare)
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
        return trees.Named((body,), name, reader, type=body.type, among=body.among)

    def _host(self, tree: Syntax, key: str) -> Expression:
        name, stand_in = self.declared.host[key]
        args = tuple(self.node(arg) for arg in tree.args)
        at = self.position(tree.start)
        return trees.HostCall(args, name, at, type=type_of(stand_in), **self.as_written(tree))
