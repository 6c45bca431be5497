"""Checks effects: assignments, `call`, and the forms in the table of effects."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from askttell.expressions.checker import Namespace, TypeChecker
from askttell.expressions.declarations import Written
from askttell.expressions.library import EffectForm
from askttell.expressions.syntax import Lexeme, Syntax, Unreadable, parse, tokenise
from askttell.story.names import NARRATOR, NOWHERE, did_you_mean, fold, listed
from askttell.story.trees import Assignment, Constant, Effect, EffectCall, Expression
from askttell.story.values import ANYTHING, LABEL, NUMBER, TEXT, TOPIC, TRUTH, Fact

_ASSIGNMENTS = ("=", "+=", "-=", "*=", "/=")
_FORM_PART = re.compile(r"<[^>]+>|\w+")
_LABEL = re.compile(r"\w[\w -]*")
_MOST_FITS = 32

Arguments = list[tuple[str, list[Lexeme]]]
"""The type of each slot in a form, with what fills it."""


def check_effects(names: Namespace, sources: Sequence[Written]) -> tuple[Effect, ...]:
    checker = TypeChecker(names, "do")
    effects = []
    for source in sources:
        checker.source = source
        try:
            groups = list(_split(tokenise(source.text)))
        except Unreadable as fault:
            checker.fail(fault.code, fault.offset, fault.what, fault.hint)
            continue
        for tokens in groups:
            try:
                effects.append(_effect(checker, tokens))
            except Unreadable as fault:
                checker.fail(fault.code, fault.offset, fault.what, fault.hint)
    return tuple(effects)


def _split(tokens: list[Lexeme]) -> Iterator[list[Lexeme]]:
    depth = start = 0
    for index, token in enumerate(tokens):
        depth += (token.text == "(") - (token.text == ")")
        if token.text == "," and depth == 0:
            if index > start:
                yield tokens[start:index]
            start = index + 1
    if tokens[start:]:
        yield tokens[start:]


def _written(checker: TypeChecker, tokens: Sequence[Lexeme]) -> str:
    return checker.source.text[tokens[0].start : tokens[-1].end]


def _effect(checker: TypeChecker, tokens: list[Lexeme]) -> Effect:
    first, text = tokens[0], _written(checker, tokens)
    for index, token in enumerate(tokens):
        if index and token.text in _ASSIGNMENTS:
            return _assignment(checker, tokens, index)
        if token.kind != "word":
            break
    forms = checker.library.forms(first.text.lower())
    form, args = None, None
    if forms and forms[0].name == "call":
        form, args = forms[0], _call(checker, tokens)
    elif fit := _best_fit(checker, forms, tokens):
        form, args = fit[0], tuple(_slot(checker, *slot) for slot in fit[1])
    if form and args is not None:
        if form.personal and checker.owner == NARRATOR:
            what = f"`{text}` is for a character, and the narrator is none."
            others = [f"`{other.form}`" for other in forms if not other.personal]
            hint = f"Write {others[0]}." if others else "Raise an event for a character to act on."
            raise Unreadable(first.start, what, hint, "bad-effect")
        return EffectCall(text, checker.source.at, args, form.form)
    if forms:
        hint = f"Write {listed([f'`{form.form}`' for form in forms], 'or')}."
    elif fact := _fact(checker, first.text):
        example = {NUMBER: "+= 1", TRUTH: "= true", TEXT: '= "something"'}[fact.type]
        hint = f"To set the fact, write `{first.text} {example}`."
    else:
        words = [each.name for each in checker.library.effects.values()]
        hint = did_you_mean(first.text, words, "Set a fact with `=`, or use an effect.")
    raise Unreadable(first.start, f"`{text}` is not an effect.", hint, "bad-effect")


def _best_fit(
    checker: TypeChecker, forms: Sequence[EffectForm], tokens: list[Lexeme]
) -> tuple[EffectForm, Arguments] | None:
    """The effect form that the words fit best.

    A name may hold a form's own word, as `death by drowning` does, so there can be several fits.
    """
    every = (
        (form, slots) for form in forms for slots in _fits(_FORM_PART.findall(form.form), tokens)
    )
    fits = list(islice(every, _MOST_FITS))
    if len(fits) < 2:
        return fits[0] if fits else None
    return min(fits, key=lambda fit: sum(not _is_known(checker, *slot) for slot in fit[1]))


def _fits(parts: list[str], tokens: list[Lexeme]) -> Iterator[Arguments]:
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


def _name(checker: TypeChecker, tokens: list[Lexeme]) -> str:
    quoted = len(tokens) == 1 and tokens[0].kind == "text"
    return tokens[0].text[1:-1] if quoted else _written(checker, tokens)


def _is_known(checker: TypeChecker, kind: str, tokens: list[Lexeme]) -> bool:
    """Whether `_slot` would find the name. This reports nothing, and brings in no topic."""
    name, declared = _name(checker, tokens), checker.declared
    key = fold(name)
    if key in ("self", NOWHERE) or key in checker.library.conditions:
        return True
    if key.rpartition(".")[2] in declared.conditions:
        return True
    if kind == TOPIC:
        return declared.has_topic(name)
    return declared.find(kind, name, checker.owner) is not None


def _slot(checker: TypeChecker, kind: str, tokens: list[Lexeme]) -> Expression:
    name = _name(checker, tokens)
    if kind == LABEL:
        if not _LABEL.fullmatch(name):
            hint = "Use letters, digits and `_`."
            raise Unreadable(tokens[0].start, f"`{name}` is not a name.", hint, "bad-effect")
        return Constant(name, type=kind, text=name)
    if kind == ANYTHING and fold(name) == NOWHERE and NOWHERE not in checker.declared.topics:
        return Constant(None, type=kind, text=name)
    return checker.id_of(
        kind, Syntax("name", name, (), tokens[0].start, tokens[-1].end), checker.owner
    )


def _call(checker: TypeChecker, tokens: list[Lexeme]) -> tuple[Expression, ...] | None:
    tree = parse(checker.source.text, tokens[1:]) if tokens[1:] else None
    if tree is None or tree.kind not in ("name", "call") or " " in tree.word:
        return None
    name = Constant(tree.word, type=LABEL, text=tree.word)
    return (name, *(checker.typed(a, None) for a in tree.args))


def _fact(checker: TypeChecker, name: str) -> Fact | None:
    """The fact that an assignment names. In an unused rulebook, any character's will do."""
    fact = checker.declared.fact(name, checker.owner)
    return fact if fact or checker.owner else checker.declared.own_facts.get(fold(name))


def _assignment(checker: TypeChecker, tokens: list[Lexeme], index: int) -> Effect:
    name, sign, text = (
        _written(checker, tokens[:index]),
        tokens[index].text,
        _written(checker, tokens),
    )
    start, fact = tokens[0].start, _fact(checker, name)
    if fact is None:
        known = [
            each.key.removeprefix(f"{checker.owner}.") for each in checker.declared.facts.values()
        ]
        hint = did_you_mean(name, known, "Declare it under `facts`.")
        raise Unreadable(start, f"There is no fact `{name}`.", hint, "unknown-name")
    if fact.kind == "grade":
        what = f"`{name}` is a grade, which is worked out and cannot be set."
        raise Unreadable(start, what, "Set a fact that its `reasoning` reads.", "bad-effect")
    if sign != "=" and fact.type != NUMBER:
        what = f"`{sign}` is for numbers, and `{name}` is not one."
        raise Unreadable(start, what, f"Write `{name} = ...`.", "wrong-type")
    value = checker.typed(parse(checker.source.text, tokens[index + 1 :]), fact.type)
    return Assignment(text, checker.source.at, (value,), fact.key, sign)
