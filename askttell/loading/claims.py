"""Reads `claims`: each is a topic, and so is each of its rival versions."""

from askttell.loading.nodes import Scalar
from askttell.loading.topics import TopicCollector
from askttell.loading.values import Entries, Values
from askttell.story.names import PLAYER, fold, nearest
from askttell.story.values import KINDS, VALUE_TYPES


def read_claims(values: Values, top: Entries, topics: TopicCollector) -> dict[str, tuple[str, ...]]:
    written, report = values.under(top, "claims"), values.report
    versions = {name: values.names(written, name) for name in written}
    named = {*written, *(fold(each.text) for names in versions.values() for each in names)}
    unclaimed = [
        id for key, id in topics.ids.items() if key not in named and topics.topics[id].declared
    ]
    claims = {}
    for name, (key, node) in written.items():
        if name in (*KINDS, *VALUE_TYPES, "any", PLAYER):
            what = f"`{key.text}` cannot be the id of a claim."
            report.error("bad-name", key.at, what, f"Call it `which_{name}`, or the like.")
            continue
        if not versions[name] and not report.failed:
            hint = f"List its rival versions, as in `{key.text}: [at_home, at_the_mine]`."
            report.error("wrong-shape", node.at, "This claim has no versions.", hint)
        id = topics.find_or_add(key)
        for version in versions[name]:
            if not topics.has(version.text) and (near := nearest(version.text, unclaimed)):
                what = f"`{version.text}` is a new topic, though its id is very like `{near}`."
                hint = f"Write `{near}`, or declare this one under `topics`."
                report.warning("similar-id", version.at, what, hint)
        found = (_version(values, topics, id, each, written) for each in versions[name])
        claims[id] = tuple(filter(None, found))
    return claims


def _version(
    values: Values, topics: TopicCollector, claim: str, name: Scalar, claims: Entries
) -> str | None:
    id = topics.find_or_add(name)
    other = topics.topics[id].claim
    if other or fold(id) in claims:
        what = f"`{id}` is {f'a version of `{other}`' if other else 'a claim'} already."
        hint = "A topic can be one version of one claim. Give this one a topic of its own."
        values.report.error("duplicate", name.at, what, hint)
        return None
    topics.topics[id] = topics.topics[id]._replace(claim=claim)
    return id
