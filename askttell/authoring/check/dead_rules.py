"""Rules, beats, transitions and offers that can never happen."""

from collections.abc import Iterator

from askttell.authoring.check.facts import unchanging_facts
from askttell.authoring.check.findings import Finding
from askttell.authoring.check.proving.reachability import Reachability
from askttell.authoring.check.proving.reasons import (
    Reason,
    is_narrators_memory,
    why_impossible,
    why_never_holds,
)
from askttell.authoring.index import Site
from askttell.story import aspects
from askttell.story.names import ANY, NARRATOR, nearest
from askttell.story.problems import Position
from askttell.story.rules import GREETINGS, Rule
from askttell.story.trees import BuiltinCall


def useless_rules(reach: Reachability) -> list[Rule]:
    """Rules that can never fire. A rulebook's rule counts only if it fires for none of
    its users.
    """
    rules = reach.story.rules.values()
    shared = {rule.at for rule in rules if rule.book and _is_of_use(reach, rule)}
    return [rule for rule in rules if not _is_of_use(reach, rule) and rule.at not in shared]


def _is_of_use(reach: Reachability, rule: Rule) -> bool:
    if rule.choice and rule.id not in reach.vouched_for:
        return reach.can_show(rule)
    return reach.can_fire(rule.id)


def dead_rules(reach: Reachability) -> Iterator[Finding]:
    told = set()
    for rule in useless_rules(reach):
        if rule.at not in told:
            told.add(rule.at)
            reason = why_impossible(reach, rule)
            if not _root_code(reach, reason):
                yield _of_rule(reach, rule, reason)


def _of_rule(reach: Reachability, rule: Rule, reason: Reason) -> Finding:
    code, hint = reason.code, reason.hint
    if code == "unreachable-character":
        what = f"`{rule.owner}` can never be talked to: {reason.why}."
        return Finding(code, reach.story.owners[rule.owner].at, what, hint)
    if code == "never-raised":
        known = [
            *GREETINGS,
            "line",
            "turn",
            *sorted(reach.story.host_raises),
            *reach.found("events"),
        ]
        if near := nearest(reason.cause[1], known):
            hint = f"Did you mean `{near}`? {hint}"
    what = (
        f"The choice `{rule.id}` can never show" if rule.choice else f"`{rule.id}` can never fire"
    )
    return Finding(code, rule.at, f"{what}: {reason.why}.", hint, (rule,))


def _root_code(reach: Reachability, reason: Reason) -> str | None:
    """The code of another check that reports the underlying fault, if there is one."""
    if reason.cause[:1] == (aspects.FACT,):
        return "never-changed" if reason.cause[1] in reach.story.derived(unchanging_facts) else None
    return "narrator-memory" if is_narrators_memory(reason.cause) else None


def excused_rules(reach: Reachability) -> list[Rule]:
    """Rules that cannot fire, but whose warning the writer ignores. They are treated as firing."""
    excused = []
    for rule in reach.story.rules.values():
        if (rule.ignore or reach.story.ignore) and not _is_of_use(reach, rule):
            reason = why_impossible(reach, rule)
            if (_root_code(reach, reason) or reason.code) in rule.ignore | reach.story.ignore:
                excused.append(rule)
    return excused


def dead_conditions(reach: Reachability) -> Iterator[Finding]:
    """Warns of beats, transitions, offers and reasoning entries whose conditions never hold."""
    failing: dict[tuple[Position, str], Site | None] = {}
    for site in reach.index.sites:
        rule = site.rule
        if not site.is_test or not site.owner or (rule and site.nodes is rule.when.terms):
            continue
        key = site.at, site.nodes[0].text
        if reach.example(reach.elsewhere(site.owner).of_all(site.nodes)) is not None:
            failing[key] = None
        elif not rule or reach.can_fire(rule.id):
            failing.setdefault(key, site)
    for site in filter(None, failing.values()):
        reason = why_never_holds(reach, reach.elsewhere(site.owner), site.nodes)
        if not _root_code(reach, reason):
            what = f"This can never happen: {reason.why}."
            yield Finding(reason.code, site.at, what, reason.hint, (site.rule,))


def narrator_memories(reach: Reachability) -> Iterator[Finding]:
    for site in reach.index.sites:
        for node in site.parts() if site.owner == NARRATOR else ():
            reads = reach.index.reads(node, NARRATOR)
            if not (isinstance(node, BuiltinCall) and node.args and reads):
                continue
            aspect, subject, topic = reads[0].aspect, reads[0].subject, node.args[0]
            learnt = aspect == aspects.KNOWS and (
                ANY in subject or reach.example(reach.elsewhere(NARRATOR).of(node))
            )
            if is_narrators_memory((aspect, *subject)) and not learnt:
                whom = "player" if aspect == aspects.KNOWS else next(iter(reach.story.characters))
                what = f"Here `{node.text}` reads the narrator's memory, and nobody talks to it."
                hint = f"Name whose memory is meant, as in `{node.name}({topic.text}, {whom})`."
                yield Finding(
                    "narrator-memory", site.at, what, hint, (site.rule,), node.text, node.text
                )
