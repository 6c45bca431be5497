"""Builds one owner's conditions, texts and actions."""

from collections.abc import Iterator
from itertools import pairwise

from askttell.expressions.checker import ALWAYS, Namespace
from askttell.expressions.effects import check_effects
from askttell.loading.files.comments import SENTENCE_ENDS
from askttell.loading.files.source import DOUBTFUL, quote
from askttell.loading.nodes import Mapping, Node, Scalar, Sequence, items_of
from askttell.loading.outline import Outline
from askttell.loading.texts import TextBuilder
from askttell.loading.values import Entries
from askttell.story.keys import SECTIONS
from askttell.story.names import did_you_mean, fold
from askttell.story.problems import Position
from askttell.story.rules import GOTO, Action, TextVariants
from askttell.story.trees import Condition, Constant, EffectCall, Expression, Text
from askttell.story.values import CHARACTER, NUMBER, RULE
from askttell.world.library import LIBRARY

_VARIES = SECTIONS["action"]["vary"].shape.split("|")
_BEYOND_TEXT = frozenset(SECTIONS["action"]) - {"say", "narrate", "when", "by"}


class ActionBuilder:
    """Builds conditions, texts and actions for one owner or, with None, for any character."""

    def __init__(self, outline: Outline, owner: str | None) -> None:
        self.outline, self.owner = outline, owner
        self.values, self.report = outline.values, outline.report
        self.names = Namespace(LIBRARY, outline.declared, outline.report, owner)
        self.texts = TextBuilder(self.names, outline.languages)

    def find(self, kind: str, name: Scalar) -> str | None:
        declared = self.outline.declared
        found = declared.find(kind, name.text, self.owner)
        if found is None:
            hint = did_you_mean(
                name.text, declared.choices(kind, self.owner), f"Declare the {kind} first."
            )
            self.report.error("unknown-name", name.at, f"There is no {kind} `{name.text}`.", hint)
        return found

    def one(self, entries: Entries, key: str, kind: str) -> str | None:
        name = self.values.scalar(entries[key][1], f"a {kind}") if key in entries else None
        return self.find(kind, name) if name else None

    def topics(self, entries: Entries, key: str) -> tuple[str, ...]:
        names = self.with_groups_written_out(self.values.names(entries, key))
        return tuple(filter(None, map(self.outline.topics.find_or_report, names)))

    def with_groups_written_out(self, names: list[Scalar]) -> Iterator[Scalar]:
        groups = self.outline.declared.groups
        for name in names:
            group = groups.get(fold(name.text)) if groups else None
            if group is None or group[0] in self.outline.claims:
                yield name
            else:
                yield from (Scalar(*name.at, id) for id in group[1])

    def condition(self, entries: Entries, key: str = "when", salt: str = "when") -> Condition:
        if key not in entries:
            return ALWAYS
        node = entries[key][1]
        known = self.names.checked((salt, node.text)) if isinstance(node, Scalar) else None
        return known or self.names.condition(self.values.sources(node), salt)

    def number(self, entries: Entries, key: str, otherwise: int) -> Expression:
        if source := self.values.text(entries, key):
            return self.names.number(source)
        return Constant(otherwise, type=NUMBER, text=str(otherwise))

    def text(self, entries: Entries, key: str, site: str, context: str = "") -> Text | None:
        """A text that is no part of an action. `site` is its rule, thing or the like."""
        source = self.values.text(entries, key)
        if source is None:
            return None
        self.texts.begin(site, f"{context or site}: {key}" if site != key else key)
        return self.texts.build(*source, key)

    def gossip(self, node: Node, topic: str) -> tuple[Text, ...]:
        self.texts.begin(topic, f"{topic}: gossip")
        return self._passage("gossip", node).texts

    def inline_action(self, entries: Entries, key: str, at: Position, by: str = "") -> Action:
        """The action among the keys of a rule, a transition or an action proper."""
        passages: tuple[TextVariants, ...] = ()
        for name in entries:
            if name == "say":
                passages += (self._passage(by and f"by {by}", entries[name][1]),)
            elif name == "narrate":
                passages += (self._passage(name, entries[name][1]),)
        if _BEYOND_TEXT.isdisjoint(entries):
            return Action(key, at, passages)
        beats = self._beats(entries["then"][1], key) if "then" in entries else ()
        return Action(
            key,
            at,
            passages,
            self.values.choice(entries, "vary", _VARIES, "sequence"),
            check_effects(self.names, self.values.expressions(entries, "do")),
            self.topics(entries, "reveals"),
            (*beats, self._goto(entries, key)) if "goto" in entries else beats,
            tags=tuple(name.text for name in self.values.names(entries, "tags")),
            note=self.values.words(entries, "note"),
        )

    def _goto(self, entries: Entries, key: str) -> Action:
        """A last beat, whose one effect fires the first of the rules that holds."""
        at, names = entries["goto"][1].at, self.values.names(entries, "goto")
        if not names and not isinstance(entries["goto"][1], Mapping):
            self.report.error("wrong-shape", at, "This `goto` names no rule.", "Add a rule's id.")
        rules = filter(None, map(self._own_rule, names))
        args = tuple(Constant(id, type=RULE, text=id) for id in rules)
        text = f"goto {', '.join(name.text for name in names)}"
        return Action(f"{key}#goto", at, effects=(EffectCall(text, at, args, GOTO),))

    def _own_rule(self, name: Scalar) -> str | None:
        if self.owner is None and fold(name.text) in self.outline.declared.rule_names:
            return name.text
        rule = self.find(RULE, name)
        if rule and self.owner and not rule.startswith(f"{self.owner}."):
            what = f"`{rule}` is another's rule, and `goto` stays with one character."
            hint = "Write `do: raise cue` here, and give that rule the trigger `on: cue`."
            self.report.error("bad-value", name.at, what, hint)
        return rule

    def action(self, entries: Entries, name: str, key: str) -> Action | None:
        """The action, or list of them, under a key such as `enter`."""
        if name not in entries:
            return None
        node = entries[name][1]
        if isinstance(node, Sequence):
            return Action(f"{key}#{name}", node.at, beats=self._beats(node, f"{key}#{name}"))
        return self._action(node, f"{key}#{name}")

    def insistence(self, entries: Entries, key: str) -> Action | None:
        node = entries["insist"][1]
        if any(isinstance(item, Mapping) for item in items_of(node)):
            return self.action(entries, "insist", key)
        return Action(f"{key}#insist", node.at, (self._passage("", node),))

    def _beats(self, node: Node, key: str) -> tuple[Action, ...]:
        joint = "." if "#" in key else "#"
        numbered = enumerate(items_of(node), 1)
        return tuple(self._action(item, f"{key}{joint}{number}") for number, item in numbered)

    def _action(self, node: Node, key: str) -> Action:
        if isinstance(node, Scalar) and node.text:
            hint = f"Write `say: {node.text}` or `narrate: {node.text}`, on a line of its own."
            self.values.misshapen(node, "an action", hint)
            return Action(key, node.at)
        entries = self.values.section(node, "action")
        by = self.one(entries, "by", CHARACTER)
        return self.inline_action(entries, key, node.at, by or "")._replace(
            when=self.condition(entries) if "when" in entries else None, by=by
        )

    def _passage(self, voice: str, node: Node) -> TextVariants:
        """`voice` is empty for what the owner says."""
        spoken, build = voice != "narrate", self.texts.build
        if isinstance(node, Scalar) and node.text:
            return TextVariants(spoken, (build(node.text.rstrip("\n"), node.at, voice),))
        if isinstance(node, Sequence) and not node.items:
            self.report.error("wrong-shape", node.at, "This list has no text in it.", "Add one.")
        variants = self.values.scalars(node, "text")
        for before, after in pairwise(variants):
            if self._is_cut_off_name(before, after):
                what = f"In brackets every comma starts a new text, so `{after.text}` is one."
                whole = quote(f"{before.text}, {after.text}")
                hint = f"If they are one text, write {whole}; if not, put each in quotes."
                self.report.warning(DOUBTFUL, after.at, what, hint)
        texts = (build(each.text.rstrip("\n"), each.at, voice) for each in variants)
        return TextVariants(spoken, tuple(texts))

    def _is_cut_off_name(self, before: Scalar, after: Scalar) -> bool:
        """Whether two variants are more likely one text split at its comma, as in `[Yes, Bob]`."""
        if before.line != after.line or before.quoted or after.quoted:
            return False
        names = self.outline.character_names
        is_unfinished = before.text[:1].isupper() and not before.text.endswith(SENTENCE_ENDS)
        is_name = after.text[:1].isupper() and fold(after.text) in names
        return is_unfinished and is_name and fold(before.text) not in names
