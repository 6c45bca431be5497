"""Rules that go to one another without end."""

from collections.abc import Iterator

from askttell.authoring.check.findings import Finding
from askttell.authoring.check.proving.reachability import Reachability
from askttell.authoring.index import Change, Index
from askttell.story import aspects
from askttell.story.rules import Rule
from askttell.story.trees import Expression


def goto_circles(reach: Reachability) -> Iterator[Finding]:
    """A circle is let be if going round it can change whether it is gone round again."""
    index = reach.index
    onward: dict[str, list[Change]] = {}
    for goto in index.changing(aspects.SAID):
        if goto.step in reach.steps and goto.step.moment == "rule" and goto.step.rule:
            onward.setdefault(goto.step.rule.id, []).append(goto)
    told: set[str] = set()
    for start in onward:
        circle = [] if start in told else _circle(index, onward, start)
        rules = [index.story.rules[goto.subject[0]] for goto in circle]
        if circle and not _may_stop(index, circle, rules):
            told.update(rule.id for rule in rules)
            way = " -> ".join(f"`{rule.id}`" for rule in (rules[-1], *rules))
            what = f"These go to each other at once, and nothing stops them: {way}."
            hint = "Take out a `goto`. To wait for the player, go back from one of the `replies`."
            yield Finding("goto-circle", rules[-1].at, what, hint, tuple(rules))


def _circle(index: Index, onward: dict[str, list[Change]], start: str) -> list[Change]:
    """The shortest run of gotos from the rule back to it, through none with `once` or the like."""
    ways: dict[str, list[Change]] = {start: []}
    frontier = [start]
    for id in frontier:
        for goto in onward.get(id, ()):
            (to,) = goto.subject
            if index.story.rules[to].is_limited:
                continue
            if to == start:
                return [*ways[id], goto]
            if to not in ways:
                ways[to] = [*ways[id], goto]
                frontier.append(to)
    return []


def _may_stop(index: Index, circle: list[Change], rules: list[Rule]) -> bool:
    tests: list[Expression] = [term for rule in rules for term in rule.when.terms]
    for goto in circle:
        tests += [term for gate in goto.step.gates if gate.when for term in gate.when.terms]
        tests += [term for rule in index.tried_before(goto) for term in rule.when.terms]
    reads = index.reads_within(tests, rules[0].owner)
    changes = {each for rule in rules for each in index.changes_by(rule)}
    return any(each.aspect == aspects.ENDING for each in changes) or any(
        not changes.isdisjoint(index.changing(read.aspect, *read.subject))
        or read.aspect in (aspects.LUCK, aspects.HOST)
        for read in reads
    )
