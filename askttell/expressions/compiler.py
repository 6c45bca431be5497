"""Checks an expression's names and types, as one owner reads it, and compiles it."""

from collections.abc import Iterator, Sequence
from typing import Any

from askttell.expressions import operators
from askttell.expressions.bounds import bounds_of
from askttell.expressions.declarations import Declarations, Source
from askttell.expressions.language import Builtin, Language, Param, Shorthand
from askttell.expressions.numbers import tidy
from askttell.expressions.operators import BROKEN, UNKNOWN, literal
from askttell.expressions.syntax import Syntax, Unreadable, parse, tokenise, too_complex
from askttell.story import code
from askttell.story.code import NUMBER, TEXT, TOPIC, TRUTH, Condition, Fact, Node, type_of
from askttell.story.limits import EXPRESSION_DEPTH, EXPRESSION_PARTS, LARGEST_NUMBER
from askttell.story.names import PLAYER, fold, offer
from askttell.story.problems import Position, Report

VALUE_TYPES = {NUMBER: "a number", TRUTH: "true or false", TEXT: "text"}
ALWAYS = Condition((), lambda context: True, ())


def described(type: str) -> str:
    return VALUE_TYPES.get(type) or f"{'an' if type[0] in 'aeiou' else 'a'} {type}"


class Compiler:
    """Compiles for one owner; with None, for whichever character uses the result."""

    def __init__(
        self, language: Language, declared: Declarations, report: Report, owner: str | None
    ) -> None:
        self.language, self.declared, self.report, self.owner = language, declared, report, owner
        self.named_used: set[str] = set()
        self._conditions: dict[tuple[str, ...], Condition] = {}

    def compiled(self, salt_and_texts: tuple[str, ...]) -> Condition | None:
        """Most conditions are written many times over, and are compiled once."""
        return self._conditions.get(salt_and_texts)

    def condition(self, sources: Sequence[Source], salt: str = "when") -> Condition:
        if not sources:
            return ALWAYS
        key = (salt, *[source.text for source in sources])
        if known := self.compiled(key):
            return known
        unit = Unit(self, salt)
        terms = [term for source in sources for term in _terms(unit.whole(source, TRUTH))]
        condition = self.all_of(terms)
        if unit.shareable:
            self._conditions[key] = condition
        return condition

    def all_of(self, terms: Sequence[Node]) -> Condition:
        bounds = bounds_of(terms, self.declared.states)
        return Condition(tuple(terms), operators.all_of(terms), bounds)

    def number(self, source: Source) -> Node:
        return Unit(self, "number").whole(source, NUMBER)


def _terms(node: Node) -> Iterator[Node]:
    if node.kind == "and":
        for arg in node.args:
            yield from _terms(arg)
    else:
        yield node


class Unit:
    """The compiling of one condition, text or list of effects."""

    def __init__(self, compiler: Compiler, salt: str) -> None:
        self._compiler, self._salt = compiler, salt
        self.declared, self.language = compiler.declared, compiler.language
        self.owner = compiler.owner
        self.source = Source("", Position("", 1, 1))
        self.shareable = True
        """False once the result names its own line, as a fault or a division does."""
        self._expanding: list[str] = []
        self._parts = self._depth = self._chances = 0

    def whole(self, source: Source, type: str | None, span: tuple[int, int] | None = None) -> Node:
        """Compiles a source, or a span of it, to a node of `type` (None for any)."""
        self.source = source
        try:
            return self.typed(parse(source.text, tokenise(source.text, *span or ())), type)
        except Unreadable as fault:
            if self._expanding and fault.code == "too-complex":
                raise
            self.source, self._depth = source, 0
            return self.fail(fault.code, fault.offset, fault.what, fault.mend)

    def fail(self, code: str, offset: int, what: str, mend: str) -> Node:
        self._compiler.report.error(code, self.position(offset), what, mend)
        return BROKEN

    def position(self, offset: int) -> Position:
        self.shareable = False
        return self._compiler.report.locate(self.source.at, self.source.text, offset)

    def typed(self, tree: Syntax, type: str | None) -> Node:
        if type and type not in VALUE_TYPES:
            return self.id_of(type, tree, self.owner)
        node = self._node(tree, type)
        if type is None or node.type in (type, UNKNOWN):
            return node
        mends = {
            (NUMBER, TRUTH): f"Compare it, as in `{node.text} > 0`.",
            (TEXT, TRUTH): f'Compare it, as in `{node.text} == "something"`.',
        }
        otherwise = f'Write `"{node.text}"`.' if type == TEXT else f"Put {described(type)} here."
        what = f"`{node.text}` is {described(node.type)}, where {described(type)} is needed."
        return self.fail("wrong-type", tree.start, what, mends.get((node.type, type), otherwise))

    def id_of(self, kind: str, tree: Syntax, owner: str | None) -> Node:
        """A character, topic, rule or the like: by name, or from `self`, `Topic` or `Speaker`."""
        name = tree.word if tree.kind in ("name", "text") else self._text(tree)
        if found := self.declared.find(kind, name, owner):
            return literal(found, kind, name)
        if kind == code.RULE and owner is None:
            if own := self._anyones_rule(name):
                return own
        elif kind not in (code.RULE, code.STATE, code.ACTIVITY) and tree.kind in ("name", "call"):
            node = self._lookup(tree, fold(tree.word))
            if node and node.type not in VALUE_TYPES:
                return node
        mend = offer(name, self.declared.choices(kind, owner), f"Declare the {kind} first.")
        if (meant := self.declared.find_phrasing(name)) and self.declared.find(kind, meant, owner):
            mend = f"Write its id, `{meant}`."
        whose = f" for {owner}" if owner and kind == code.STATE else ""
        return self.fail("unknown-name", tree.start, f"There is no {kind} `{name}`{whose}.", mend)

    def fact(self, name: str) -> Node | None:
        read_grade = self.language.read_grade
        if fact := self.declared.fact(name, self.owner):
            key = fact.key
            if fact.kind == "grade":
                return _fact_node("fact", key, fact, name, lambda now: read_grade(now, fact))
            return _fact_node("fact", key, fact, name, lambda now: now.state.facts[key])
        example = self.declared.own_facts.get(fold(name)) if self.owner is None else None
        if example is None:
            return None
        facts, blank = self.declared.facts, type(example.first)()

        def owners(context: Any) -> Any:
            own = facts.get(fold(f"{context.owner}.{name}"))
            if own is None or own.type != example.type:
                return blank
            return read_grade(context, own) if own.kind == "grade" else context.state.facts[own.key]

        return _fact_node("own", fold(name), example, name, owners)

    def _anyones_rule(self, name: str) -> Node | None:
        rules, key = self.declared.rules, fold(name)
        if key not in self.declared.rule_names:
            return None
        return Node(
            "own", key, (), None, code.RULE, name, lambda now: rules.get(f"{fold(now.owner)}.{key}")
        )

    def _text(self, tree: Syntax) -> str:
        return tree.written or self.source.text[tree.start : tree.end]

    def _node(self, tree: Syntax, wanted: str | None = None) -> Node:
        self._parts += 1
        self._depth += 1
        if self._parts > EXPRESSION_PARTS or self._depth > EXPRESSION_DEPTH:
            raise too_complex(0)
        node = self._value(tree, wanted) if not tree.args or tree.kind == "call" else self._op(tree)
        self._depth -= 1
        return node

    def _op(self, tree: Syntax) -> Node:
        text = self._text(tree)
        if tree.kind == "compare":
            return self._comparison(tree)
        if tree.kind == "arithmetic":
            left, right = (self.typed(arg, NUMBER) for arg in tree.args)
            at = self.position(tree.args[1].start) if tree.word == "/" else self.source.at
            return operators.calculated(tree.word, left, right, text, at)
        terms = [self.typed(arg, TRUTH) for arg in tree.args]
        if tree.kind == "not":
            return operators.negated(terms[0], text)
        return operators.joined(tree.kind, terms, text)

    def _comparison(self, tree: Syntax) -> Node:
        first, second = tree.args
        if tree.word not in ("==", "!="):
            left, right = self.typed(first, NUMBER), self.typed(second, NUMBER)
        else:
            # `Topic`, `LastTopic` or `Speaker` on either side says how to read the other.
            if self._gives_id(second) and not self._gives_id(first):
                first, second = second, first
            left = self._node(first)
            if left.type == UNKNOWN:
                return BROKEN
            right = self.typed(
                second,
                TOPIC if left.kind == "literal" and left.type not in VALUE_TYPES else left.type,
            )
        return operators.compared(tree.word, left, right, self._text(tree))

    def _gives_id(self, tree: Syntax) -> bool:
        builtin = self.language.conditions.get(fold(tree.word))
        return isinstance(builtin, Builtin) and builtin.type not in VALUE_TYPES

    def _value(self, tree: Syntax, wanted: str | None) -> Node:
        if tree.kind == "text":
            return literal(tree.word, TEXT, self._text(tree))
        if tree.kind == "number":
            if abs(number := float(tree.word)) <= LARGEST_NUMBER:
                return literal(tidy(number), NUMBER, tree.word)
            mend = f"Stay within {LARGEST_NUMBER:,}."
            return self.fail("bad-value", tree.start, "This number is too large.", mend)
        key = fold(tree.word)
        if node := self._lookup(tree, key):
            return node
        if key.startswith("not") and (node := self._lookup(tree, key[3:].lstrip("_"))):
            if node.type in (TRUTH, UNKNOWN):
                inner = node._replace(text=node.text[3:].lstrip("_"))
                return operators.negated(inner, node.text)
            what = f"`{tree.word[3:]}` is {described(node.type)}, so `Not` cannot invert it."
            return self.fail("wrong-type", tree.start, what, "Compare it instead.")
        if wanted is None and tree.kind == "name" and key in self.declared.topics:
            return literal(self.declared.topics[key], TOPIC, tree.word)
        return self._unknown(tree, wanted)

    def _unknown(self, tree: Syntax, wanted: str | None) -> Node:
        name = tree.word
        first, _, rest = name.partition(" ")
        known = self.declared.value_names(self.owner)
        known += [each.name for each in self.language.conditions.values()]
        if name.lower().startswith("not"):
            known += [f"Not{each}" for each in known]
        mend = offer(name, known, "Declare it under `facts` or `conditions`.")
        what = f"There is no fact or condition `{name}`."
        if other := self.declared.own_facts.get(fold(name)):
            what = f"`{name}` is not a fact of {self.owner}'s."
            mend = f"Write `{other.key}`, or put `{name}` under `traits` so that everyone has it."
        elif rest and (builtin := self.language.conditions.get(fold(first))):
            mend = f"Write `{builtin.name}({rest})`."
        elif wanted == TEXT:
            mend = f'For the text itself, write `"{name}"`. {mend}'
        elif wanted == TRUTH and name.lower() in ("yes", "no"):
            mend = "Write `true` or `false`."
        return self.fail("unknown-name", tree.start, what, mend)

    def _lookup(self, tree: Syntax, key: str) -> Node | None:
        """The writer's names come first, so that a new built-in never breaks a story."""
        text = self._text(tree)
        if key in self.declared.host:
            return self._host(tree, key)
        node = self.fact(key) or self._named(tree, key)
        if node and not tree.args:
            return node._replace(text=text)
        if node:
            what = f"`{tree.word}` takes nothing in brackets."
            return self.fail("wrong-arguments", tree.start, what, f"Write `{tree.word}` alone.")
        if builtin := self.language.conditions.get(key):
            return self._builtin(tree, builtin)
        if key in ("true", "false") and not tree.args:
            return literal(key == "true", TRUTH, text)
        return self._self() if key == "self" and not tree.args else None

    def _self(self) -> Node:
        if self.owner:
            return literal(self.owner, code.CHARACTER, "self")
        return Node("own", "self", (), None, code.CHARACTER, "self", lambda context: context.owner)

    def _named(self, tree: Syntax, key: str) -> Node | None:
        whose, _, bare = key.rpartition(".")
        reader = self.declared.characters.get(whose)
        if bare not in self.declared.conditions or (whose and reader in (None, PLAYER)):
            return None
        name, sources = self.declared.conditions[bare]
        self._compiler.named_used.add(bare)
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
        body = parts[0] if len(parts) == 1 else operators.joined("and", parts, name)
        return Node("named", name, (body,), None, body.type, name, body.evaluate, reader)

    def _host(self, tree: Syntax, key: str) -> Node:
        name, stand_in = self.declared.host[key]
        args = tuple(self._node(arg) for arg in tree.args)
        at = self.position(tree.start)
        ask = operators.applied(lambda now, *values: now.stage.host.ask(name, values, at), args)
        return Node("host", name, args, None, type_of(stand_in), self._text(tree), ask)

    def _builtin(self, tree: Syntax, builtin: Builtin | Shorthand) -> Node:
        text = self._text(tree)
        if isinstance(builtin, Shorthand):
            if tree.args:
                what = f"`{builtin.name}` is always about the present topic."
                mend = f"For another, write `{builtin.tally.name}(topic) >= 1`."
                return self.fail("wrong-arguments", tree.start, what, mend)
            count = self._builtin(tree, builtin.tally)._replace(text=builtin.tally.name)
            least = literal(builtin.at_least, NUMBER, str(builtin.at_least))
            body = operators.compared(">=", count, least, f"{count.text} >= {least.text}")
            return Node("named", builtin.name, (body,), None, TRUTH, text, body.evaluate)
        if builtin.bare and not tree.args:
            node = Node("call", builtin.name, (), None, builtin.type, text, builtin.bare)
            return self._for_reader(node, personal=True)
        params = list(builtin.params)
        if builtin.repeats:
            params += params[-1:] * (len(tree.args) - len(params))
        if not sum(not param.default for param in params) <= len(tree.args) <= len(params):
            what = f"`{builtin.name}` cannot be used like this."
            return self.fail("wrong-arguments", tree.start, what, f"Write `{builtin.usage}`.")
        args = given = self._arguments(tree.args, params)
        if builtin.salted:
            self._chances += 1
            given = (literal(f"{self._salt}{self._chances}", TEXT, ""), *args)
            self._check_share(tree, args[0])
        evaluate = operators.applied(builtin.run, given)
        node = Node("call", builtin.name, args, None, builtin.type, text, evaluate)
        return self._for_reader(node, builtin.personal)

    def _for_reader(self, node: Node, personal: bool) -> Node:
        """Inside `mary.Angry`, a built-in is Mary's, whatever context it is given."""
        reader, evaluate = self.owner, node.evaluate
        if reader == self._compiler.owner:
            return node
        return node._replace(
            evaluate=lambda context: evaluate(context.read_as(reader)),
            reader=reader if personal else None,
        )

    def _check_share(self, tree: Syntax, share: Node) -> None:
        if isinstance(share.value, int | float) and not 0 <= share.value <= 1:
            what = f"`{self._text(tree)}` needs a number from 0 to 1."
            self.fail("bad-value", tree.start, what, f"For one in four, write `{tree.word}(0.25)`.")

    def _arguments(self, trees: Sequence[Syntax], params: Sequence[Param]) -> tuple[Node, ...]:
        args: list[Node] = []
        # Last first, because whose state it is comes after the state.
        for index, param in reversed(list(enumerate(params))):
            if index >= len(trees):
                own = param.default == "self"
                args.append(self._self() if own else literal(PLAYER, code.CHARACTER, PLAYER))
            elif param.type == code.STATE:
                whose = args[-1].value
                args.append(self.id_of(code.STATE, trees[index], str(whose) if whose else None))
            else:
                args.append(self.typed(trees[index], param.type))
        return tuple(reversed(args))


def _fact_node(kind: str, name: str, fact: Fact, text: str, evaluate: code.Evaluate) -> Node:
    return Node(kind, name, (), None, fact.type, text, evaluate)
