"""Compiles effects: assignments, `call`, and the forms in the table of effects."""

import math
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from askttell.expressions import operators
from askttell.expressions.compiler import Compiler, Unit
from askttell.expressions.declarations import Source
from askttell.expressions.language import EffectForm
from askttell.expressions.operators import literal
from askttell.expressions.syntax import Syntax, Token, Unreadable, parse, tokenise
from askttell.story import code
from askttell.story.code import NUMBER, Effect, Node
from askttell.story.limits import LARGEST_NUMBER
from askttell.story.names import NARRATOR, NOWHERE, fold, listed, offer
from askttell.story.problems import Fault

ASSIGNMENTS = ("=", "+=", "-=", "*=", "/=")
_FORM_PART = re.compile(r"<[^>]+>|\w+")
_LABEL = re.compile(r"\w[\w -]*")
_MOST_FITS = 32

Slots = list[tuple[str, list[Token]]]
"""The type of each slot in a form, with what fills it."""


def compile_effects(compiler: Compiler, sources: Sequence[Source]) -> tuple[Effect, ...]:
    unit = Unit(compiler, "do")
    effects = []
    for source in sources:
        unit.source = source
        try:
            groups = list(_split(tokenise(source.text)))
        except Unreadable as fault:
            unit.fail(fault.code, fault.offset, fault.what, fault.mend)
            continue
        for tokens in groups:
            try:
                effects.append(_effect(unit, tokens))
            except Unreadable as fault:
                unit.fail(fault.code, fault.offset, fault.what, fault.mend)
    return tuple(effects)


def _split(tokens: list[Token]) -> Iterator[list[Token]]:
    depth = start = 0
    for index, token in enumerate(tokens):
        depth += (token.text == "(") - (token.text == ")")
        if token.text == "," and depth == 0:
            if index > start:
                yield tokens[start:index]
            start = index + 1
    if tokens[start:]:
        yield tokens[start:]


def _written(unit: Unit, tokens: Sequence[Token]) -> str:
    return unit.source.text[tokens[0].start : tokens[-1].end]


def _effect(unit: Unit, tokens: list[Token]) -> Effect:
    first, text = tokens[0], _written(unit, tokens)
    for index, token in enumerate(tokens):
        if index and token.text in ASSIGNMENTS:
            return _assignment(unit, tokens, index)
        if token.kind != "word":
            break
    forms = unit.language.effects.get(first.text.lower(), [])
    form, args = None, None
    if forms and forms[0].name == "call":
        form, args = forms[0], _call(unit, tokens)
    elif fit := _best_fit(unit, forms, tokens):
        form, args = fit[0], tuple(_slot(unit, *slot) for slot in fit[1])
    if form and args is not None:
        if form.personal and unit.owner == NARRATOR:
            what = f"`{text}` is for a character, and the narrator is none."
            others = [f"`{other.form}`" for other in forms if not other.personal]
            mend = f"Write {others[0]}." if others else "Raise an event for a character to act on."
            raise Unreadable(first.start, what, mend, "bad-effect")
        return Effect(form.name, args, text, unit.source.at, operators.applied(form.run, args))
    if forms:
        mend = f"Write {listed([f'`{form.form}`' for form in forms], 'or')}."
    elif fact := unit.fact(first.text):
        example = {NUMBER: "+= 1", code.TRUTH: "= true", code.TEXT: '= "something"'}[fact.type]
        mend = f"To set the fact, write `{first.text} {example}`."
    else:
        mend = offer(first.text, unit.language.effects, "Set a fact with `=`, or use an effect.")
    raise Unreadable(first.start, f"`{text}` is not an effect.", mend, "bad-effect")


def _best_fit(
    unit: Unit, forms: Sequence[EffectForm], tokens: list[Token]
) -> tuple[EffectForm, Slots] | None:
    """A name may hold a form's own word, as `death by drowning` does, so there can be several fits.

    The first with the fewest unknown names is taken.
    """
    every = (
        (form, slots) for form in forms for slots in _fits(_FORM_PART.findall(form.form), tokens)
    )
    fits = list(islice(every, _MOST_FITS))
    if len(fits) < 2:
        return fits[0] if fits else None
    return min(fits, key=lambda fit: sum(not _is_known(unit, *slot) for slot in fit[1]))


def _fits(parts: list[str], tokens: list[Token]) -> Iterator[Slots]:
    """Each way to share the tokens out among a form's words and slots."""
    if not parts or not tokens:
        if not parts and not tokens:
            yield []
    elif parts[0].startswith("<"):
        ends = [
            end for end, token in enumerate(tokens) if end and [token.text.lower()] == parts[1:2]
        ]
        for end in ends if parts[1:] else [len(tokens)]:
            for rest in _fits(parts[1:], tokens[end:]):
                yield [(parts[0][1:-1], tokens[:end]), *rest]
    elif tokens[0].text.lower() == parts[0]:
        yield from _fits(parts[1:], tokens[1:])


def _name(unit: Unit, tokens: list[Token]) -> str:
    quoted = len(tokens) == 1 and tokens[0].kind == "text"
    return tokens[0].text[1:-1] if quoted else _written(unit, tokens)


def _is_known(unit: Unit, kind: str, tokens: list[Token]) -> bool:
    """Whether `_slot` would find the name. This reports nothing, and brings in no topic."""
    name, declared = _name(unit, tokens), unit.declared
    key = fold(name)
    if key in ("self", NOWHERE) or key in unit.language.conditions:
        return True
    if key.rpartition(".")[2] in declared.conditions:
        return True
    if kind == code.TOPIC:
        return declared.has_topic(name)
    return declared.find(kind, name, unit.owner) is not None


def _slot(unit: Unit, kind: str, tokens: list[Token]) -> Node:
    name = _name(unit, tokens)
    if kind == code.LABEL:
        if not _LABEL.fullmatch(name):
            mend = "Use letters, digits and `_`."
            raise Unreadable(tokens[0].start, f"`{name}` is not a name.", mend, "bad-effect")
        return literal(name, kind, name)
    if kind == code.ANYTHING and fold(name) == NOWHERE and NOWHERE not in unit.declared.topics:
        return literal(None, kind, name)
    return unit.id_of(kind, Syntax("name", name, (), tokens[0].start, tokens[-1].end), unit.owner)


def _call(unit: Unit, tokens: list[Token]) -> tuple[Node, ...] | None:
    tree = parse(unit.source.text, tokens[1:]) if tokens[1:] else None
    if tree is None or tree.kind not in ("name", "call") or " " in tree.word:
        return None
    return (literal(tree.word, code.LABEL, tree.word), *(unit.typed(a, None) for a in tree.args))


def _assignment(unit: Unit, tokens: list[Token], index: int) -> Effect:
    name, sign, text = _written(unit, tokens[:index]), tokens[index].text, _written(unit, tokens)
    start, at = tokens[0].start, unit.source.at
    target = unit.fact(name)
    fact = unit.declared.fact(name, unit.owner) or unit.declared.own_facts.get(fold(name))
    if target is None or fact is None:
        known = [each.key.removeprefix(f"{unit.owner}.") for each in unit.declared.facts.values()]
        mend = offer(name, known, "Declare it under `facts`.")
        raise Unreadable(start, f"There is no fact `{name}`.", mend, "unknown-name")
    if fact.kind == "grade":
        what = f"`{name}` is a grade, which is worked out and cannot be set."
        raise Unreadable(start, what, "Set a fact that its `reasoning` reads.", "bad-effect")
    if sign != "=" and fact.type != NUMBER:
        what = f"`{sign}` is for numbers, and `{name}` is not one."
        raise Unreadable(start, what, f"Write `{name} = ...`.", "wrong-type")
    result = value = unit.typed(parse(unit.source.text, tokens[index + 1 :]), fact.type)
    if sign != "=":
        result = operators.calculated(sign[0], target, value, text, at)
    work_out = result.evaluate

    def assign(context: Any) -> None:
        context.state.set_fact(fact, work_out(context))

    def assign_number(context: Any) -> None:
        number = work_out(context)
        if math.isinf(number):
            number = LARGEST_NUMBER if number > 0 else -LARGEST_NUMBER
        elif abs(number) > LARGEST_NUMBER:
            mend = f"Keep it within {LARGEST_NUMBER:,}, with `min` if need be."
            raise Fault("number-too-large", f"`{text}` makes `{name}` too large.", mend, at)
        context.state.set_fact(fact, number)

    return Effect(sign, (target, value), text, at, assign_number if fact.type == NUMBER else assign)
