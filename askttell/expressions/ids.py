"""Checks ids that only play can tell: slots, `each`, facts that hold one, and `item.price`."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from askttell.expressions.syntax import Syntax, Unreadable
from askttell.story import trees
from askttell.story.names import ANY, NOTHING, PLAYER, did_you_mean, fold, listed
from askttell.story.rules import EVENT
from askttell.story.trees import BuiltinCall, Constant, Expression
from askttell.story.values import KINDS, LABEL, TOPIC, VALUE_TYPES, described

if TYPE_CHECKING:
    from askttell.expressions.checker import TypeChecker

SLOT, EACH = "(slot)", "each"
UNKNOWN = "unknown"
"""The type of a part whose fault has been reported; it fits anywhere, so faults do not spread."""
BROKEN = Constant(0, type=UNKNOWN)
_MOST_LISTED = 6


def variable(checker: "TypeChecker", tree: Syntax, key: str) -> Expression | None:
    """A slot of the rule being read, or the `each` of a range."""
    if slot := checker.names.slots.get(key):
        name = (Constant(slot.name, type=LABEL),)
        return BuiltinCall(name, SLOT, type=slot.type, among=slot.among, **checker.as_written(tree))
    if key == EACH and checker.each and not checker.is_own_name(key):
        return replace(checker.each, **checker.as_written(tree))
    return None


def is_nothing(checker: "TypeChecker", tree: Syntax) -> bool:
    return tree.kind == "name" and fold(tree.word) == NOTHING and not checker.is_own_name(NOTHING)


def out_of_place(checker: "TypeChecker", tree: Syntax) -> Expression | None:
    """Reports a slot, `each`, `nothing` or a group that stands where it has no meaning."""
    declared, word = checker.declared, tree.word
    key = fold(word).partition(".")[0]
    if tree.kind == "text":
        return None
    if key in declared.slots and key not in checker.names.slots:
        what = f"`{key}` is a slot of `{declared.slots[key][1]}`, and may be empty here."
        hint = (
            "A rule can read a slot if all its topics have it, or its question has, "
            "or every rule that goes to it has. A `choice` fills none."
        )
    elif key == EACH and not checker.each:
        what = "`each` means nothing outside a range."
        hint = (
            "Use it inside `Count`, `First`, `List`, `Most` or `Least`: `Count(thing, Has(each))`."
        )
    elif key == NOTHING:
        what = "`nothing` cannot stand here."
        hint = "It is for ids: write `accused == nothing`, or `accused = nothing`."
    elif key in declared.groups and key not in declared.claims:
        what = f"`{word}` is a group, where one value is needed."
        hint = f"Write `Is(Topic, {key})`, `Count({key}, Here(each))` or `{{List({key})}}`."
    else:
        return None
    return checker.fail("unknown-name", tree.start, what, hint)


def can_be(checker: "TypeChecker", node: Expression) -> tuple[str, ...]:
    """Every id that a value may turn out to be, but for the player and `nothing`."""
    if node.among is not None:
        return tuple(id for id in node.among if id != PLAYER)
    if isinstance(node, BuiltinCall) and node.name == "Topic":
        checker.shareable = False
        ways = checker.names.ways_in
        if not any(topic == ANY or (key, topic) == (EVENT, "line") for key, topic in ways):
            return tuple({topic: 0 for key, topic in ways if key != EVENT and topic != PLAYER})
    return checker.declared.members(node.type if node.type in KINDS else TOPIC)


def subject_of(checker: "TypeChecker", tree: Syntax) -> tuple[Expression, str] | None:
    """`item` and `price`, if what stands before the last dot is an id that play supplies."""
    whose, _, name = tree.word.rpartition(".")
    if tree.kind == "member":
        inner = tree._replace(word=whose, written=f"{checker.text(tree.args[0])}.{whose}")
        return checker.node(inner if whose else tree.args[0]), name
    if not whose or tree.args or fold(whose) == "self":
        return None
    if any(fold(whose) in ids for ids in checker.declared.beings):
        return None
    subject = checker.lookup(tree._replace(word=whose, written=whose), fold(whose))
    return (subject, name) if subject else None


def values_of(
    checker: "TypeChecker", tree: Syntax, subject: Expression, name: str
) -> dict[str, Expression]:
    """The fact or named condition of each id that the subject can be. Empty after a fault."""
    if subject.type in VALUE_TYPES:
        what = f"`{subject.text}` is {described(subject.type)}, so it has no `{name}`."
        hint = "For a fact that keeps an id, declare it with `holds: character` or another kind."
        raise Unreadable(tree.start, what, hint, "wrong-type")
    if subject.type == UNKNOWN:
        return {}
    ids = can_be(checker, subject)
    # A member of a range is known already. The rest of the range is checked as it comes.
    ids = (str(subject.value),) if isinstance(subject, Constant) else ids
    if not ids and checker.owner:
        what = f"`{subject.text}` is always `nothing` here, so it has no `{name}`."
        raise Unreadable(tree.start, what, "Name the one that you mean.", "unknown-name")
    values: dict[str, Expression] = {}
    for id in ids:
        full = f"{id}.{name}"
        value = checker.fact_or_named(Syntax("name", full, (), tree.start, tree.end, full))
        if value is None:
            raise _lacking(checker, tree, subject, id, name)
        first_id, first = next(iter(values.items()), (id, value))
        if value.type != first.type and {value.type, first.type} & VALUE_TYPES.keys():
            ours, theirs = described(value.type), described(first.type)
            what = f"`{full}` is {ours}, but `{first_id}.{name}` is {theirs}."
            raise Unreadable(tree.start, what, "Give them one type.", "wrong-type")
        values[id] = value
    return values


def _lacking(
    checker: "TypeChecker", tree: Syntax, subject: Expression, id: str, name: str
) -> Unreadable:
    declared = checker.declared
    names = {key.rpartition(".")[2] for key in declared.facts if "." in key}
    if fold(name) == "name" and "name" not in names:
        hint = f"An id is shown by its name, so write `{{{subject.text}}}`."
    elif fold(name) not in names:
        hint = did_you_mean(name, sorted(names), f"Declare it under the `facts` of `{id}`.")
    elif fold(id) in declared.characters:
        hint = f"Put `{name}` under `traits`, or use a group of those that have it."
    else:
        hint = f"Use a group of those that have it, or add `{name}` to the `facts` of the rest."
    what = f"`{subject.text}` can be `{id}`, which has no fact `{name}`."
    return Unreadable(tree.start, what, hint, "unknown-name")


def member(checker: "TypeChecker", tree: Syntax) -> Expression | None:
    """`item.price`."""
    if (found := subject_of(checker, tree)) is None:
        return None
    subject, values = found[0], values_of(checker, tree, *found)
    if not values:
        return BROKEN
    parts = tuple(values.values())
    if isinstance(subject, Constant):
        return parts[0]
    amongs = [part.among or () for part in parts]
    return trees.Member(
        (subject, *parts),
        tuple(values),
        checker.position(tree.start),
        type=parts[0].type if all(part.type == parts[0].type for part in parts) else TOPIC,
        among=tuple({id: 0 for each in amongs for id in each}) if all(amongs) else None,
        **checker.as_written(tree),
    )


def fitting(checker: "TypeChecker", tree: Syntax, node: Expression, type: str) -> Expression:
    """The node, unless it can never be of the type."""
    if node.among and not any(checker.declared.fits(id, type) for id in node.among):
        what = f"`{node.text}` is {described(node.type)}, where {described(type)} is needed."
        return checker.fail("wrong-type", tree.start, what, f"It can be {few(node.among)}.")
    return node


def check_overlap(
    checker: "TypeChecker", tree: Syntax, name: str, among: Sequence[str] | None, node: Expression
) -> None:
    """Reports a value that can never be one of `among`, which are all that `name` can be."""
    if isinstance(node, Constant) and node.among is None:
        # In a rulebook, `self` is in the group for some users and not for others.
        ids: Sequence[object] | None = (
            None if node.value in (None, PLAYER) or node.text == "self" else (node.value,)
        )
    else:
        ids = node.among
    if among and ids and node.type != UNKNOWN and set(among).isdisjoint(ids):
        what = f"`{name}` can never be `{node.text}`."
        checker.fail("wrong-type", tree.start, what, f"It can be {few(among)}.")


def few(ids: Sequence[str]) -> str:
    shown = [f"`{id}`" for id in ids[:_MOST_LISTED]]
    return listed(shown + ["others"] * (len(ids) > _MOST_LISTED), "or")
