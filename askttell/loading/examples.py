"""The top-level `examples`: further lines that mean a topic."""

from askttell.loading.nodes import Mapping, Node, Scalar, is_blank, items_of
from askttell.loading.outline import Outline
from askttell.loading.translation.finding import language_code
from askttell.story.model import NO_TOPIC, Example
from askttell.story.names import did_you_mean, fold
from askttell.story.rules import Rule

RulesByName = dict[str, list[str]]


def read_examples(
    outline: Outline, rules: dict[str, Rule]
) -> dict[str, tuple[tuple[str, Example], ...]]:
    """Each with its topic, by the code of the language that it is in."""
    found: dict[str, dict[tuple[str, Example], None]] = {}
    examples_by_topic = outline.values.under(outline.top, "examples")
    named = _rules_by_name(rules) if examples_by_topic else {}
    for name, (key, node) in examples_by_topic.items():
        is_nothing = name == NO_TOPIC and name not in outline.topics.ids
        topic = NO_TOPIC if is_nothing else _topic(outline, key)
        for item in [] if is_blank(node) else items_of(node):
            if (example := _example(outline, item, named)) and topic:
                found.setdefault(_language(outline, item), {})[topic, example] = None
    return {code: tuple(examples) for code, examples in found.items()}


def _topic(outline: Outline, key: Scalar) -> str | None:
    """The topic that an `examples` key names. It must exist already, even if it is standard."""
    topics = outline.topics
    id = topics.ids.get(fold(key.text)) or (" " in key.text and topics.phrased(key.text))
    if not id:
        what = f"There is no topic `{key.text}` for these examples."
        hint = f"{did_you_mean(key.text, topics.topics)} If it is new, declare it under `topics`."
        outline.report.error("unknown-name", key.at, what, hint.strip())
    return id or None


def _example(outline: Outline, node: Node, named: RulesByName) -> Example | None:
    values = outline.values
    if not isinstance(node, Mapping):
        line = values.scalar(node, "an example")
        return Example(line.text) if line else None
    entries = values.section(node, "example")
    if not (text := values.words(entries, "line")):
        what, hint = "This example has no `line`.", "Add `line:` and what the player types."
        outline.report.error("missing-key", node.at, what, hint)
        return None
    after = [id for name in values.names(entries, "after") for id in _rules(outline, name, named)]
    return Example(text, tuple(after))


def _language(outline: Outline, node: Node) -> str:
    known = outline.languages.known
    written = isinstance(node, Mapping) and outline.values.text(node.entries, "language")
    if not written:
        return known[0]
    if (code := language_code(written.text)) not in known:
        what = f"The story has no translation `{written.text}` for this example to belong to."
        outline.report.warning("no-effect", written.at, what, did_you_mean(written.text, known))
    return code or written.text


def _rules_by_name(rules: dict[str, Rule]) -> RulesByName:
    """A rule's whole id names that rule, and its own name any character's."""
    named: RulesByName = {}
    for id in rules:
        for name in (fold(id), fold(id).partition(".")[2]):
            named.setdefault(name, []).append(id)
    return named


def _rules(outline: Outline, name: Scalar, named: RulesByName) -> list[str]:
    found = named.get(fold(name.text), [])
    if not found:
        rules = [id for ids in named.values() for id in ids]
        what = f"There is no rule `{name.text}` for this example to follow."
        outline.report.error("unknown-name", name.at, what, did_you_mean(name.text, rules))
    return found
