"""Checks a use of a built-in condition: its arguments, its range, and a topic's slots."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from askttell.expressions import ids
from askttell.expressions.library import Builtin, Param, Shorthand
from askttell.expressions.syntax import Syntax, Unreadable
from askttell.story import trees
from askttell.story.names import PLAYER, did_you_mean, fold
from askttell.story.trees import BuiltinCall, Constant, Expression
from askttell.story.values import CHARACTER, KIND, NUMBER, STATE, TEXT, TOPIC, VALUE_TYPES

if TYPE_CHECKING:
    from askttell.expressions.checker import TypeChecker

CAPITAL = "(capital)"
CLOCK_HINT = "Add `clock:` at the top of the story, with `start: 7:00` and `minutes: 10` under it."
_DEFAULTS = {
    PLAYER: Constant(PLAYER, type=CHARACTER, text=PLAYER),
    "0": Constant(0, type=NUMBER, text="0"),
    "true": Constant(True, text="true"),
}


def call(checker: "TypeChecker", tree: Syntax, builtin: Builtin | Shorthand) -> Expression:
    if isinstance(builtin, Shorthand):
        return _shorthand(checker, tree, builtin)
    written = checker.as_written(tree)
    if builtin.needs_clock and not checker.declared.has_clock:
        return checker.fail(
            "missing-key", tree.start, f"`{builtin.name}` needs a clock.", CLOCK_HINT
        )
    checker.declared.reads_testimony |= builtin.needs_testimony
    # Inside `mary.Angry`, a built-in is Mary's.
    reader = None if checker.owner == checker.names.owner else checker.owner
    if builtin.bare and not tree.args:
        return BuiltinCall((), builtin.name, reader, type=builtin.type, **written)
    if builtin.in_case and _ends_with_case(checker, tree, builtin):
        return _in_case(checker, tree, builtin)
    params = list(builtin.params)
    if builtin.repeats:
        params += params[-1:] * (len(tree.args) - len(params))
    if not sum(not param.default for param in params) <= len(tree.args) <= len(params):
        what = f"`{builtin.name}` cannot be used like this."
        if builtin.in_case and len(tree.args) == len(params) + 1:
            what, hint = "This language has no cases.", "Leave out the last word and its comma."
            return checker.fail("wrong-arguments", tree.args[-1].start, what, hint)
        return checker.fail("wrong-arguments", tree.start, what, f"Write `{builtin.usage}`.")
    if builtin.ranges:
        return _range(checker, tree, builtin)
    if builtin.with_slots and _slots_of(checker, tree.args[0]):
        return _with_slots(checker, tree, builtin)
    args, salt = _arguments(checker, tree.args, params), ""
    if builtin.salted:
        salt = checker.next_salt()
        _check_share(checker, tree, args[0])
    reader = reader if builtin.personal else None
    node = BuiltinCall(args, builtin.name, reader, salt, type=builtin.type, **written)
    if builtin.capitalises and tree.word[0].isupper():
        return BuiltinCall((node,), CAPITAL, type=TEXT, **written)
    return node


def _ends_with_case(checker: "TypeChecker", tree: Syntax, builtin: Builtin) -> bool:
    cases = checker.declared.grammar.cases
    if not cases or not tree.args[1:]:
        return False
    is_spare = len(tree.args) == len(builtin.params) + 1
    return is_spare or fold(checker.text(tree.args[-1])) in cases


def _in_case(checker: "TypeChecker", tree: Syntax, builtin: Builtin) -> Expression:
    cases, word = checker.declared.grammar.cases, checker.text(tree.args[-1])
    if fold(word) not in cases:
        what, hint = f"This language has no case `{word}`.", did_you_mean(word, cases)
        return checker.fail("unknown-name", tree.args[-1].start, what, hint)
    rest = tree._replace(args=tree.args[:-1])
    plain = call(checker, rest, builtin._replace(in_case="", capitalises=False))
    if not isinstance(plain, BuiltinCall):
        return plain
    args = (Constant(fold(word), type=TEXT, text=word), *plain.args)
    node = BuiltinCall(args, builtin.in_case, type=TEXT, **checker.as_written(tree))
    if builtin.capitalises and tree.word[0].isupper():
        return BuiltinCall((node,), CAPITAL, type=TEXT, **checker.as_written(tree))
    return node


def _shorthand(checker: "TypeChecker", tree: Syntax, short: Shorthand) -> Expression:
    if tree.args:
        what = f"`{short.name}` is always about the present topic."
        hint = f"For another, write `{short.tally.name}(topic) >= 1`."
        return checker.fail("wrong-arguments", tree.start, what, hint)
    count = replace(call(checker, tree, short.tally), text=short.tally.name)
    least = Constant(short.at_least, type=NUMBER, text=str(short.at_least))
    body = trees.Compare((count, least), ">=", text=f"{count.text} >= {least.text}")
    return trees.Named((body,), short.name, **checker.as_written(tree))


def _check_share(checker: "TypeChecker", tree: Syntax, share: Expression) -> None:
    if isinstance(share, Constant) and not 0 <= float(share.value or 0) <= 1:
        what = f"`{checker.text(tree)}` needs a number from 0 to 1."
        checker.fail("bad-value", tree.start, what, f"For one in four, write `{tree.word}(0.25)`.")


def _arguments(
    checker: "TypeChecker", given: Sequence[Syntax], params: Sequence[Param]
) -> tuple[Expression, ...]:
    args: list[Expression] = []
    # Last first, because whose state it is comes after the state.
    for index, param in reversed(list(enumerate(params))):
        if index >= len(given):
            args.append(_DEFAULTS.get(param.default or "") or checker.oneself())
        elif param.type == STATE:
            who = args[-1]
            whose = who.value if isinstance(who, Constant) and who.among is None else None
            args.append(checker.id_of(STATE, given[index], str(whose) if whose else None))
        elif param.type == KIND:
            kind = _kind(checker, given[index])
            args.append(Constant(kind, type=KIND, **checker.as_written(given[index])))
        else:
            args.append(checker.typed(given[index], param.type))
    return tuple(reversed(args))


def _kind(checker: "TypeChecker", tree: Syntax) -> str:
    name = checker.text(tree)
    if kind := checker.declared.kind(name):
        return kind
    what = f"`{name}` is not `character`, `thing`, `place`, `topic` or a group."
    raise Unreadable(tree.start, what, checker.declared.kind_hint(name), "unknown-name")


def _range(checker: "TypeChecker", tree: Syntax, builtin: Builtin) -> Expression:
    """The range, written out for every member, so that no tool need know of `each`."""
    kind = _kind(checker, tree.args[0])
    type = checker.declared.type_of_kind(kind)
    members = tuple(id for id in checker.declared.members(kind) if id != PLAYER)
    if not members:
        what, hint = f"The story has no {kind} to range over.", "Declare one, or take this out."
        return checker.fail("unknown-name", tree.args[0].start, what, hint)
    args: list[Expression] = []
    for id in members:
        each = Constant(id, type=type, text=id, among=members)
        with checker.ranging(each, is_first=not args):
            args += (each, *_arguments(checker, tree.args[1:], builtin.params[1:]))
    written = checker.as_written(tree)
    if builtin.type in VALUE_TYPES:
        return BuiltinCall(tuple(args), builtin.name, type=builtin.type, **written)
    return BuiltinCall(tuple(args), builtin.name, type=type, among=members, **written)


def is_list(node: Expression) -> bool:
    return isinstance(node, BuiltinCall) and node.name == "List"


def first_of_list(node: Expression) -> Expression:
    """A list is `nothing` when it has no first member."""
    return BuiltinCall(node.parts, "First", type=TOPIC, text=node.text, span=node.span)


def _slots_of(checker: "TypeChecker", tree: Syntax) -> dict[str, str]:
    """For `whereabouts(doc)`, the kind of each of that topic's slots that takes an id."""
    declared = checker.declared
    id = declared.topics.get(fold(tree.word)) if tree.kind == "call" else None
    slots = declared.topics_by_id[id].slots if id else {}
    return {name: kind for name, kind in slots.items() if kind not in VALUE_TYPES}


def _with_slots(checker: "TypeChecker", tree: Syntax, builtin: Builtin) -> Expression:
    filled, declared = tree.args[0], checker.declared
    slots = _slots_of(checker, filled)
    if len(filled.args) != len(slots):
        what = f"`{filled.word}` needs an id for each slot that takes one."
        hint = f"Write `{filled.word}({', '.join(slots)})`, or `{filled.word}` alone for any."
        return checker.fail("wrong-arguments", filled.start, what, hint)
    topic = Constant(declared.topics[fold(filled.word)], type=TOPIC, text=filled.word)
    args = [topic, *_arguments(checker, tree.args[1:], builtin.params[1:])]
    for (name, kind), given in zip(slots.items(), filled.args, strict=True):
        args.append(checker.typed(given, declared.type_of_kind(kind)))
        ids.check_overlap(checker, given, name, declared.among(kind), args[-1])
    return BuiltinCall(
        tuple(args), builtin.with_slots, type=builtin.type, **checker.as_written(tree)
    )


def stray_filling(checker: "TypeChecker", tree: Syntax) -> Expression | None:
    """Reports `whereabouts(doc)` where only the topic can stand."""
    if tree.kind != "call" or fold(tree.word) not in checker.declared.topics:
        return None
    what = f"`{tree.word}` takes nothing in brackets here."
    hint = f"Write `{tree.word}` alone."
    if _slots_of(checker, tree):
        hint += " `Asked`, `Told`, `TimesAsked` and `TimesTold` can tell its slots apart."
    return checker.fail("wrong-arguments", tree.start, what, hint)
