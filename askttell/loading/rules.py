"""Builds an owner's rules, from its own table and the rulebooks that it uses."""

from collections.abc import Iterable, Iterator

from askttell.dialogue import guards
from askttell.loading.actions import ActionBuilder
from askttell.loading.nodes import Mapping, Scalar
from askttell.loading.outline import Book
from askttell.loading.triggers import Triggers
from askttell.loading.values import Entries
from askttell.story.keys import SECTIONS, TRIGGERS
from askttell.story.names import PLAYER, fold
from askttell.story.rules import EVENT, GREETINGS, Guard, Rule
from askttell.story.values import CHARACTER, RULE

_PLAYER_ONLY = frozenset([PLAYER])
_USUAL_GUARDS = (guards.hears(_PLAYER_ONLY),)
_OPTIONS = frozenset(SECTIONS["rule"]) - {*TRIGGERS, *SECTIONS["action"]} | {"answer"}


def build_rules(
    builder: ActionBuilder, books: Iterable[Book], triggers: Iterator[Triggers]
) -> tuple[Rule, ...]:
    """`triggers` has one entry for each rule of the books, in order."""
    owner = builder.owner or ""
    ids, prefix = builder.outline.declared.rules, f"{fold(owner)}."
    rules: list[Rule] = []
    for book in books:
        switch = builder.condition(book.entries, salt="book").terms if book.id else ()
        for name in list(book.rules):
            # An owner's own rules are read once, and the next can use the memory of their nodes.
            key, node = book.rules[name] if book.id else book.rules.pop(name)
            entries = node.entries if isinstance(node, Mapping) else {}
            id, at = ids.get(prefix + name, key.text), key.at
            when = builder.condition(entries)
            if switch:
                when = builder.names.all_of((*switch, *when.terms))
            action = builder.inline_action(entries, id, at)
            order, heard = len(rules), next(triggers)
            rule = Rule(id, owner, at, order, heard, action, when, _USUAL_GUARDS, _PLAYER_ONLY)
            if book.id or not _OPTIONS.isdisjoint(entries):
                rule = _with_options(builder, rule, entries, book)
            rules.append(rule)
    return tuple(rules)


def _with_options(builder: ActionBuilder, rule: Rule, entries: Entries, book: Book) -> Rule:
    values = builder.values
    rule = rule._replace(
        hears=_speakers(builder, entries),
        once=values.truth(entries, "once"),
        priority=values.whole(entries, "priority", 0),
        also=values.truth(entries, "also"),
        after=tuple(filter(None, (_question(builder, n) for n in values.names(entries, "after")))),
        insist=builder.insistence(entries, rule.id) if "insist" in entries else None,
        linger=values.truth(entries, "linger"),
        book=book.id,
        ignore=frozenset(name.text.lower() for name in values.names(entries, "ignore")),
    )
    if "answer" in entries and not values.names(entries, "after"):
        what = "An `answer` rule must say whose question it answers."
        hint = "Add `after:` and the id of the rule that asks."
        builder.report.error("missing-key", entries["answer"][0].at, what, hint)
    _warn_of_idle_keys(builder, rule, entries)
    return rule._replace(guards=tuple(_guards(builder, rule, entries)))


def _guards(builder: ActionBuilder, rule: Rule, entries: Entries) -> Iterator[Guard]:
    if rule.hears is not None:
        yield guards.hears(rule.hears)
    if rule.after:
        yield guards.after(rule.after)
    turns = builder.values.whole(entries, "cooldown", 0, least=0)
    if rule.once:
        yield guards.once(rule.id)
    elif turns:
        yield guards.cooldown(rule.id, turns)


def _warn_of_idle_keys(builder: ActionBuilder, rule: Rule, entries: Entries) -> None:
    on_lines = any(key != EVENT or on in (*GREETINGS, "line") for key, on in rule.triggers)
    idle = {
        "priority": rule.also and "an `also` rule does not compete",
        "cooldown": rule.once and "a `once` rule never fires again",
        "from": rule.triggers and not on_lines and "nobody speaks an event",
    }
    for key, reason in idle.items():
        if reason and key in entries and "no-effect" not in rule.ignore:
            what = f"`{key}` does nothing here: {reason}."
            builder.report.warning("no-effect", entries[key][0].at, what, "Take it out.")


def _speakers(builder: ActionBuilder, entries: Entries) -> frozenset[str] | None:
    names = builder.values.names(entries, "from")
    shadowed = "any" in builder.outline.declared.characters
    if not shadowed and any(fold(name.text) == "any" for name in names):
        return None
    return frozenset(filter(None, (builder.find(CHARACTER, n) for n in names))) or _PLAYER_ONLY


def _question(builder: ActionBuilder, name: Scalar) -> str | None:
    if builder.owner is None and fold(name.text) in builder.outline.declared.rule_names:
        return name.text
    rule = builder.find(RULE, name)
    if rule and builder.owner and not rule.startswith(f"{builder.owner}."):
        what = f"`{rule}` is another's rule, and each character has its own question."
        hint = f"Move this rule to whoever asks, or use `when: JustSaid({rule})`."
        builder.report.error("bad-value", name.at, what, hint)
        return None
    return rule
