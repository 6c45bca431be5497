"""Builds what characters believe, whom they trust, and the topics that spread."""

from askttell.loading.actions import ActionBuilder
from askttell.loading.nodes import Scalar
from askttell.loading.values import TRUTHS, Entries, Values
from askttell.story.names import ANY, fold
from askttell.story.trees import Constant, Expression
from askttell.story.values import CHARACTER


def read_beliefs(builder: ActionBuilder, entries: Entries) -> dict[str, str]:
    topics, report = builder.outline.topics, builder.report
    beliefs: dict[str, str] = {}
    for name in builder.values.names(entries, "believes"):
        if (id := topics.find_or_report(name)) is None:
            continue
        claim = topics.topics[id].claim
        if claim is None:
            hint = "For a plain topic, use `knows`. Or list it with its rivals under `claims`."
            if versions := builder.outline.claims.get(id):
                hint = f"Name one of its versions, such as `{versions[0]}`."
            report.error("bad-value", name.at, f"`{id}` is not a version of a claim.", hint)
        elif beliefs.setdefault(claim, id) != id:
            what = f"`{beliefs[claim]}` and `{id}` are rival versions, so only one can be believed."
            report.error("bad-value", name.at, what, "Put the other under `knows`.")
    return beliefs


def read_trusts(builder: ActionBuilder, entries: Entries) -> dict[str, Expression]:
    written = (
        builder.values.entries(entries["trusts"][1], "ruby: 0.9") if "trusts" in entries else {}
    )
    declared = builder.outline.declared
    trusts: dict[str, Expression] = {}
    # A character named outright comes after any group that it is in, and so wins.
    for name in sorted(written, key=lambda name: name not in declared.groups):
        key, node = written[name]
        trust = builder.number(written, name, 0)
        if isinstance(trust, Constant) and float(trust.value or 0) < 0:
            builder.report.error(
                "bad-value", node.at, "Trust cannot be below 0.", "For none, write `0`."
            )
        if name == "any" and name not in declared.characters:
            trusts[ANY] = trust
        else:
            tellers = (
                builder.find(CHARACTER, each) for each in builder.with_groups_written_out([key])
            )
            trusts |= dict.fromkeys(filter(None, tellers), trust)
    return trusts


def build_rumours(anyone: ActionBuilder) -> tuple[str, ...]:
    """Gives topics their `spreads` and `gossip`. A claim's are for versions without their own."""
    outline, report = anyone.outline, anyone.report
    topics, spreading = outline.topics.topics, outline.topics.spreading
    for id in sorted(spreading, key=lambda id: id not in outline.claims):
        entries = spreading[id]
        for each in outline.claims.get(id, (id,)):
            if "spreads" in entries:
                topics[each] = topics[each]._replace(spreads=_chance(anyone.values, entries))
            if "gossip" in entries:
                gossip = anyone.gossip(entries["gossip"][1], each)
                topics[each] = topics[each]._replace(gossip=gossip)
    for id, entries in spreading.items():
        is_named = any(
            "spreads" in spreading.get(each or "", ())
            for each in (id, topics[id].claim, *outline.claims.get(id, ()))
        )
        if not is_named:
            what = "`gossip` does nothing here, since the topic does not spread."
            report.warning("no-effect", entries["gossip"][0].at, what, "Add `spreads: true`.")
    for topic in topics.values():
        if topic.slots and (topic.claim or topic.spreads or topic.id in outline.claims):
            what = f"`{topic.id}` has slots, and testimony does not keep what fills them."
            report.error(
                "bad-value", topic.at, what, "Give each thing that can be said a topic of its own."
            )
    return tuple(id for id, topic in topics.items() if topic.spreads)


def _chance(values: Values, entries: Entries) -> float:
    node = entries["spreads"][1]
    if isinstance(node, Scalar) and fold(node.text) in TRUTHS:
        return int(TRUTHS[fold(node.text)])
    return values.number(node, 0, 1) or 0
