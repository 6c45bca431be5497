"""Builds an owner's rules, from its own table and the rulebooks that it uses."""

from collections.abc import Iterator, Sequence

from askttell.dialogue import guards
from askttell.expressions.checker import ANY_LINE
from askttell.loading.actions import ActionBuilder
from askttell.loading.nodes import Mapping, Scalar
from askttell.loading.outline import Book
from askttell.loading.slots import Slots, goto_sources, readable_slots, ways_in
from askttell.loading.triggers import Triggers
from askttell.loading.values import Entries
from askttell.story.keys import SECTIONS, TRIGGERS
from askttell.story.names import PLAYER, fold
from askttell.story.rules import CHOICE, EVENT, GREETINGS, Guard, Rule
from askttell.story.values import CHARACTER, RULE

_PLAYER_ONLY = frozenset([PLAYER])
_USUAL_GUARDS = (guards.hears(_PLAYER_ONLY),)
_OPTIONS = frozenset(SECTIONS["rule"]) - {*TRIGGERS, *SECTIONS["action"]} | {"answer", CHOICE}
_NO_SLOTS: Slots = {}


def build_rules(
    builder: ActionBuilder, books: Sequence[Book], triggers: dict[str, Triggers]
) -> tuple[Rule, ...]:
    """`triggers` has those of each rule of the books, by its folded name."""
    owner, outline, names = builder.owner or "", builder.outline, builder.names
    ids, prefix = outline.declared.rules, f"{fold(owner)}."
    slots, sources = readable_slots(outline, books, triggers), goto_sources(books)
    rules: list[Rule] = []
    for book in books:
        names.slots, names.ways_in = {}, ANY_LINE
        switch = builder.condition(book.entries, salt="book").terms if book.id else ()
        for name in list(book.rules):
            # An owner's own rules are read once, and the next can use the memory of their nodes.
            key, node = book.rules[name] if book.id else book.rules.pop(name)
            entries = node.entries if isinstance(node, Mapping) else {}
            id, at = ids.get(prefix + name, key.text), key.at
            order, (heard, grouped) = len(rules), triggers[name]
            names.slots = slots.get(name, _NO_SLOTS)
            is_gone_to = name in outline.gone_to
            names.ways_in = ways_in(outline, name, sources, triggers) if is_gone_to else heard
            when = builder.condition(entries)
            if switch:
                when = names.all_of((*switch, *when.terms))
            builder.texts.begin(id, f"{book.id}.{key.text}" if book.id else id)
            action = builder.inline_action(entries, id, at)
            rule = Rule(id, owner, at, order, heard, action, when, _USUAL_GUARDS, _PLAYER_ONLY)
            if grouped or names.slots:
                types = {slot.name: slot.type for slot in names.slots.values()}
                rule = rule._replace(grouped=grouped, slots=types)
            if book.id or not _OPTIONS.isdisjoint(entries):
                rule = _with_options(builder, rule, entries, book)
            rules.append(rule)
    names.slots, names.ways_in = {}, ANY_LINE
    if menus := {question for rule in rules if rule.choice for question in rule.after}:
        rules = [r._replace(linger=True) if r.id in menus and not r.insist else r for r in rules]
    return tuple(rules)


def _with_options(builder: ActionBuilder, rule: Rule, entries: Entries, book: Book) -> Rule:
    values, name = builder.values, rule.id.removeprefix(f"{rule.owner}.")
    rule = rule._replace(
        hears=_speakers(builder, entries),
        once=values.truth(entries, "once"),
        priority=values.whole(entries, "priority", 0),
        also=values.truth(entries, "also"),
        after=tuple(filter(None, (_question(builder, n) for n in values.names(entries, "after")))),
        insist=builder.insistence(entries, rule.id) if "insist" in entries else None,
        linger=values.truth(entries, "linger"),
        choice=builder.text(entries, CHOICE, rule.id, f"{book.id or rule.owner}.{name}"),
        anywhere=values.truth(entries, "anywhere"),
        book=book.id,
        ignore=frozenset(name.text.lower() for name in values.names(entries, "ignore")),
    )
    if "answer" in entries and not values.names(entries, "after"):
        what = "An `answer` rule must say whose question it answers."
        hint = "Add `after:` and the id of the rule that asks."
        builder.report.error("missing-key", entries["answer"][0].at, what, hint)
    if rule.choice:
        _check_choice(builder, rule, entries)
    _warn_of_idle_keys(builder, rule, entries)
    return rule._replace(guards=tuple(_guards(builder, rule, entries)))


def _check_choice(builder: ActionBuilder, rule: Rule, entries: Entries) -> None:
    at, report = entries[CHOICE][0].at, builder.report
    if not builder.values.names(entries, "after"):
        hint = "Put the rule under that question's `replies`, or add `after:` and its id."
        report.error(
            "missing-key", at, "A `choice` must say under which question it is shown.", hint
        )
    elif rule.also or not rule.can_hear(PLAYER):
        key = "also" if rule.also else "from"
        what = f"A `choice` is the player's own answer, which `{key}` rules out."
        report.error("bad-value", entries[key][0].at, what, f"Take `{key}` out.")
    elif rule.choice and not rule.choice.words.strip():
        report.error("bad-value", at, "This choice has no words.", "Write what the player picks.")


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
        "anywhere": (EVENT, "turn") not in rule.triggers and "it is for `on: turn`",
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
    found = (builder.find(CHARACTER, name) for name in builder.with_groups_written_out(names))
    return frozenset(filter(None, found)) or _PLAYER_ONLY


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
