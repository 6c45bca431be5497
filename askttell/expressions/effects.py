"""Checks effects: assignments, `call`, and the forms in the table of effects."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from askttell.expressions import ids
from askttell.expressions.calls import CLOCK_HINT
from askttell.expressions.checker import Namespace, TypeChecker
from askttell.expressions.declarations import Written
from askttell.expressions.library import EffectForm
from askttell.expressions.syntax import Lexeme, Syntax, Unreadable, parse, tokenise
from askttell.story.clock import TIME_HINT, minute_of_day
from askttell.story.names import NARRATOR, NOWHERE, did_you_mean, fold, listed
from askttell.story.trees import (
    Assignment,
    Constant,
    Effect,
    EffectCall,
    Expression,
    FactValue,
    MemberAssignment,
)
from askttell.story.values import ANYTHING, LABEL, NUMBER, TEXT, TIME, TOPIC, TRUTH, Fact

_ASSIGNMENTS = ("=", "+=", "-=", "*=", "/=")
_FORM_PART = re.compile(r"<[^>]+>|\w+")
_LABEL = re.compile(r"\w[\w -]*")
_FOR_TURNS = re.compile(r" for [0-9]+ turns?$")
_MOST_FITS = 32
_LENGTHS_OF_TIME = ("minute", "minutes", "hour", "hours", "day", "days")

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
                effects += _for_each_version(checker, _effect(checker, tokens))
            except Unreadable as fault:
                checker.fail(fault.code, fault.offset, fault.what, fault.hint)
    return tuple(effects)


def _for_each_version(checker: TypeChecker, effect: Effect) -> list[Effect]:
    """To forget a claim is to forget its versions too."""
    match effect:
        case EffectCall(args=(Constant(str(id)),), form="forget <topic>") if (
            fold(id) in checker.declared.claims
        ):
            versions = (
                Constant(each, type=TOPIC, text=each) for each in checker.declared.members(id)
            )
            return [effect, *(replace(effect, args=(each,)) for each in versions)]
    return [effect]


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
            before = tokens[:index]
            if all(each.kind == "word" for each in before) or before[-2:][0].text == ".":
                return _assignment(checker, tokens, index)
    forms = checker.library.forms(first.text.lower())
    if (
        forms
        and _FOR_TURNS.search(text)
        and forms[0].name not in ("end", "raise")
        and not _names_a_topic(checker, tokens)
    ):
        what = "Only a fact can be set for some turns."
        hint = (
            "Write `lent = true for 3 turns`, and undo the effect in a rule with `when: not lent`."
        )
        raise Unreadable(first.start, what, hint, "bad-effect")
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
        if form.needs_clock and not checker.declared.has_clock:
            raise Unreadable(first.start, f"`{text}` needs a clock.", CLOCK_HINT, "missing-key")
        if form.name in ("ask", "tell") and isinstance(args[-1], Constant):
            _check_slots_at_hand(checker, str(args[-1].value), tokens[-1].start)
        return EffectCall(text, checker.source.at, args, form.form)
    if forms:
        hint = f"Write {listed([f'`{form.form}`' for form in forms], 'or')}."
    elif fact := _fact(checker, first.text):
        example = {NUMBER: "+= 1", TRUTH: "= true", TEXT: '= "something"'}.get(
            fact.type, "= nothing"
        )
        hint = f"To set the fact, write `{first.text} {example}`."
    elif first.text.lower() == "goto":
        hint = f"`goto` is a key of its own: write `goto: {text[4:].strip()}`, level with `do`."
    else:
        words = [each.name for each in checker.library.effects.values() if not each.is_hidden]
        hint = did_you_mean(first.text, words, "Set a fact with `=`, or use an effect.")
    raise Unreadable(first.start, f"`{text}` is not an effect.", hint, "bad-effect")


def _names_a_topic(checker: TypeChecker, tokens: list[Lexeme]) -> bool:
    """Whether the effect's last words are a topic, such as `gone for 3 turns`."""
    return any(
        checker.declared.has_topic(_written(checker, tokens[at:]))
        for at in range(1, len(tokens) - 2)
    )


def _check_slots_at_hand(checker: TypeChecker, topic: str, offset: int) -> None:
    """A character fills a topic's slots from those of the same names that its rule can read."""
    known = checker.declared.topics_by_id.get(topic)
    for name in known.slots if known else ():
        if fold(name) not in checker.names.slots:
            what = f"`{topic}` has the slot `{name}`, and nothing here fills it."
            hint = f"Say it in a rule that can read `{name}`, or use a topic without slots."
            raise Unreadable(offset, what, hint, "bad-effect")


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
    if key.rpartition(".")[2] in declared.conditions or key in checker.names.slots:
        return True
    if (fact := _fact(checker, name)) and fact.holds:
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
    if kind == TIME:
        if (minute := minute_of_day(name)) is None:
            raise Unreadable(tokens[0].start, f"`{name}` is not a time.", TIME_HINT, "bad-effect")
        return Constant(minute, type=kind, text=name)
    if kind == ANYTHING and fold(name) == NOWHERE and NOWHERE not in checker.declared.topics:
        return Constant(None, type=kind, text=name)
    tree = Syntax("name", name, (), tokens[0].start, tokens[-1].end)
    if any(token.text == "(" for token in tokens) and not _is_known(checker, kind, tokens):
        tree = parse(checker.source.text, tokens)
    return checker.id_of(kind, tree, checker.owner)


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
    name, sign = _written(checker, tokens[:index]), tokens[index].text
    text, at, start = _written(checker, tokens), checker.source.at, tokens[0].start
    subject, facts = _targets(checker, tokens[:index])
    if not facts:
        return Effect(text, at, ())
    fact = next(iter(facts.values()))
    if any(each.kind == "grade" for each in facts.values()):
        what = f"`{name}` is a grade, which is worked out and cannot be set."
        raise Unreadable(start, what, "Set a fact that its `reasoning` reads.", "bad-effect")
    if sign != "=" and fact.type != NUMBER:
        what = f"`{sign}` is for numbers, and `{name}` is not one."
        raise Unreadable(start, what, f"Write `{name} = ...`.", "wrong-type")
    given, turns = _with_turns(checker, tokens[index + 1 :])
    tree = parse(checker.source.text, given)
    if fact.holds and ids.is_nothing(checker, tree):
        value: Expression = Constant(None, type=fact.type, **checker.as_written(tree))
    else:
        value = checker.typed(tree, fact.type)
    if fact.holds:
        ids.check_overlap(checker, tree, name, checker.declared.among(fact.holds), value)
    args = (value, checker.typed(parse(checker.source.text, turns), NUMBER)) if turns else (value,)
    cases = {id: Assignment(text, at, args, each.key, sign) for id, each in facts.items()}
    return MemberAssignment(text, at, (subject, *args), cases) if subject else cases[""]


def _targets(
    checker: TypeChecker, tokens: list[Lexeme]
) -> tuple[Expression | None, dict[str, Fact]]:
    """The fact before the sign; or, for `who.trust`, the id and each fact that it may lead to."""
    name, start, declared = _written(checker, tokens), tokens[0].start, checker.declared
    if fact := _fact(checker, name):
        return None, {"": fact}
    if fold(name) in checker.names.slots:
        what = f"`{name}` is a slot, which holds what the player typed and cannot be set."
        raise Unreadable(start, what, f"Keep it in a fact: `kept = {name}`.", "bad-effect")
    tree = Syntax("name", name, (), start, tokens[-1].end)
    tree = parse(checker.source.text, tokens) if "(" in name else tree
    if found := ids.subject_of(checker, tree):
        values = ids.values_of(checker, tree, *found)
        if all(isinstance(value, FactValue) for value in values.values()):
            return found[0], {id: declared.facts[fold(f"{id}.{found[1]}")] for id in values}
    if "." in name and ids.out_of_place(checker, tree):
        return None, {}
    known = [each.key.removeprefix(f"{checker.owner}.") for each in declared.facts.values()]
    hint = did_you_mean(name, known, "Declare it under `facts`.")
    raise Unreadable(start, f"There is no fact `{name}`.", hint, "unknown-name")


def _with_turns(checker: TypeChecker, tokens: list[Lexeme]) -> tuple[list[Lexeme], list[Lexeme]]:
    """`true for 12 turns` as the value and the count. A name may have `for` in it."""
    words = [token.text.lower() for token in tokens]
    if "for" not in words[1:] or checker.is_own_name(fold(_written(checker, tokens))):
        return tokens, []
    at = len(words) - 1 - words[::-1].index("for")
    if words[-1] in ("turn", "turns") and words[at + 1 : -1]:
        return tokens[:at], tokens[at + 1 : -1]
    if words[at + 1 :] and (tokens[at + 1].kind == "number" or words[-1] in _LENGTHS_OF_TIME):
        what = "How long a fact lasts is counted in turns."
        hint = f"Write `... = {_written(checker, tokens[:at])} for 12 turns`."
        raise Unreadable(tokens[at].start, what, hint, "bad-effect")
    return tokens, []
