"""Builds an owner's rules, from its own table and the rulebooks that it uses."""

from collections.abc import Iterable, Iterator

from askttell.dialogue import guards
from askttell.loading.actions import Author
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
    author: Author, books: Iterable[Book], triggers: Iterator[Triggers]
) -> tuple[Rule, ...]:
    """`triggers` has one entry for each rule of the books, in order."""
    owner = author.owner or ""
    ids, prefix = author.outline.declared.rules, f"{fold(owner)}."
    rules: list[Rule] = []
    for book in books:
        switch = author.condition(book.entries, salt="book").terms if book.id else ()
        for name in list(book.rules):
            # An owner's own rules are read once, and the next can use the memory of their nodes.
            key, node = book.rules[name] if book.id else book.rules.pop(name)
            entries = node.entries if isinstance(node, Mapping) else {}
            id, at = ids.get(prefix + name, key.text), key.at
            when = author.condition(entries)
            if switch:
                when = author.names.all_of((*switch, *when.terms))
            action = author.deed(entries, id, at)
            order, heard = len(rules), next(triggers)
            rule = Rule(id, owner, at, order, heard, action, when, _USUAL_GUARDS, _PLAYER_ONLY)
            if book.id or not _OPTIONS.isdisjoint(entries):
                rule = _with_options(author, rule, entries, book)
            rules.append(rule)
    return tuple(rules)


def _with_options(author: Author, rule: Rule, entries: Entries, book: Book) -> Rule:
    values = author.values
    rule = rule._replace(
        hears=_speakers(author, entries),
        once=values.truth(entries, "once"),
        priority=values.whole(entries, "priority", 0),
        also=values.truth(entries, "also"),
        after=tuple(filter(None, (_question(author, n) for n in values.names(entries, "after")))),
        insist=author.insistence(entries, rule.id) if "insist" in entries else None,
        linger=values.truth(entries, "linger"),
        book=book.id,
        ignore=frozenset(name.text.lower() for name in values.names(entries, "ignore")),
    )
    if "answer" in entries and not values.names(entries, "after"):
        what = "An `answer` rule must say whose question it answers."
        mend = "Add `after:` and the id of the rule that asks."
        author.report.error("missing-key", entries["answer"][0].at, what, mend)
    _warn_of_idle_keys(author, rule, entries)
    return rule._replace(guards=tuple(_guards(author, rule, entries)))


def _guards(author: Author, rule: Rule, entries: Entries) -> Iterator[Guard]:
    if rule.hears is not None:
        yield guards.hears(rule.hears)
    if rule.after:
        yield guards.after(rule.after)
    turns = author.values.whole(entries, "cooldown", 0, least=0)
    if rule.once:
        yield guards.once(rule.id)
    elif turns:
        yield guards.cooldown(rule.id, turns)


def _warn_of_idle_keys(author: Author, rule: Rule, entries: Entries) -> None:
    on_lines = any(key != EVENT or on in (*GREETINGS, "line") for key, on in rule.triggers)
    idle = {
        "priority": rule.also and "an `also` rule does not compete",
        "cooldown": rule.once and "a `once` rule never fires again",
        "from": rule.triggers and not on_lines and "nobody speaks an event",
    }
    for key, reason in idle.items():
        if reason and key in entries and "no-effect" not in rule.ignore:
            what = f"`{key}` does nothing here: {reason}."
            author.report.warning("no-effect", entries[key][0].at, what, "Take it out.")


def _speakers(author: Author, entries: Entries) -> frozenset[str] | None:
    names = author.values.names(entries, "from")
    shadowed = "any" in author.outline.declared.characters
    if not shadowed and any(fold(name.text) == "any" for name in names):
        return None
    return frozenset(filter(None, (author.find(CHARACTER, n) for n in names))) or _PLAYER_ONLY


def _question(author: Author, name: Scalar) -> str | None:
    if author.owner is None and fold(name.text) in author.outline.declared.rule_names:
        return name.text
    rule = author.find(RULE, name)
    if rule and author.owner and not rule.startswith(f"{author.owner}."):
        what = f"`{rule}` is another's rule, and each character has its own question."
        mend = f"Move this rule to whoever asks, or use `when: JustSaid({rule})`."
        author.report.error("bad-value", name.at, what, mend)
        return None
    return rule
