"""Facts that never change, facts that nobody reads, and grades that are read too early."""

from collections.abc import Iterator

from askttell.authoring.check.findings import Finding
from askttell.authoring.check.proving.formulas import tests_in
from askttell.authoring.check.proving.reachability import Reachability
from askttell.authoring.check.proving.reasons import written
from askttell.authoring.check.proving.values import NO, common, compared
from askttell.authoring.index import Index
from askttell.expressions.bounds import conjuncts, limit_of
from askttell.story import aspects
from askttell.story.behaviour import Inference
from askttell.story.model import Character, Story
from askttell.story.names import ANY, fold
from askttell.story.rules import Rule
from askttell.story.trees import Compare, Constant, Expression, FactValue, OwnFact
from askttell.story.values import Fact


def _family(fact: Fact) -> str:
    """A name that is the same for every character's copy of a trait."""
    return fold(fact.key.removeprefix(fact.owner or ""))


def unchanging_facts(story: Story) -> set[str]:
    """The keys of facts that nothing sets, except traits whose first values differ by character."""
    index = story.derived(Index)
    changed = {*story.host_sets, *index.captured}
    changed.update(key for key in story.facts if index.changing(aspects.FACT, key))
    varied = set()
    firsts: dict[str, object] = {}
    for key, fact in story.facts.items():
        first = firsts.setdefault(_family(fact), fact.first)
        if key in changed or fact.kind != "fact" or first != fact.first:
            varied.add(_family(fact))
    return {key for key, fact in story.facts.items() if _family(fact) not in varied}


def never_changed(reach: Reachability) -> Iterator[Finding]:
    """Warns of conditions that compare a fact that never changes with a constant."""
    story = reach.story
    fixed = story.derived(unchanging_facts)
    for site in reach.index.sites if fixed else ():
        if not site.is_test or fixed.isdisjoint(
            key for node in site.nodes for key in _facts_in(node)
        ):
            continue
        for each in tests_in(reach.elsewhere(site.owner).of_all(site.nodes)):
            if each.variable[0] == aspects.FACT and each.variable[1] in fixed:
                fact = story.facts[each.variable[1]]
                name = fact.key.rpartition(".")[2]
                tester = f"`{site.rule.id}`" if site.rule else "This"
                what = (
                    f"{tester} tests `{fact.key}`, but nothing ever changes it "
                    f"from {written(fact, fact.first)}."
                )
                hint = f"Set it in some rule's `do`, or list `{name}` under `host_sets`."
                yield Finding("never-changed", site.at, what, hint, (site.rule,), name)


def never_read(reach: Reachability) -> Iterator[Finding]:
    story = reach.story
    if not story.facts:
        return
    read = {_family(story.facts[key]) for key in story.host_sets}
    for site in reach.index.sites:
        for part in site.parts():
            read.update([f".{part.name}"] if isinstance(part, OwnFact) else ())
            for aspect, subject, *_ in reach.index.reads(part, site.owner):
                if aspect not in aspects.ALL or (aspect, subject) == (aspects.FACT, (ANY,)):
                    return
                read.update([_family(story.facts[subject[0]])] if aspect == aspects.FACT else ())
    setters: dict[str, list[Rule | None]] = {}
    for key, fact in story.facts.items():
        found = setters.setdefault(_family(fact), [])
        found += [change.step.rule for change in reach.index.changing(aspects.FACT, key)]
    for fact in story.facts.values():
        if fact.kind != "need" and _family(fact) not in read:
            read.add(_family(fact))
            name = fact.key.rpartition(".")[2]
            what = f"No condition or text ever reads `{name}`."
            hint = (
                f"Use it in a `when` or as `{{{name}}}`, list it under `host_sets`, or take it out."
            )
            rules = tuple(setters[_family(fact)])
            yield Finding("never-read", fact.at, what, hint, rules, name)


def early_grades(reach: Reachability) -> Iterator[Finding]:
    for owner in reach.story.owners.values():
        yield from _early_grades(owner)


def _early_grades(owner: Character) -> Iterator[Finding]:
    asserters: dict[str, Inference] = {}
    for entry in reversed(owner.reasoning):
        if not entry.retracts:
            asserters[entry.fact] = entry
    # `late` grades are still zero on the way down the agenda; `unseen` ones have no entry above.
    late = {entry.fact for entry in owner.reasoning}
    unseen = set(late)
    for entry in owner.reasoning:
        if not any(_waits(term, late) for term in conjuncts(entry.when.terms)):
            reads = [key for node in (*entry.when.terms, entry.grade) for key in _facts_in(node)]
            for key in dict.fromkeys([*reads, *[entry.fact] * entry.retracts]):
                if key in unseen and asserters.get(key) is not entry:
                    yield _too_early(entry, key, asserters.get(key))
            late -= set() if entry.retracts else {entry.fact}
        unseen -= set() if entry.retracts else {entry.fact}


def _facts_in(node: Expression) -> list[str]:
    return [part.key for part in node.walk() if isinstance(part, FactValue)]


def _waits(term: Expression, late: set[str]) -> bool:
    """Whether the term may fail until a late grade is asserted, which puts its entry off."""
    if late.isdisjoint(_facts_in(term)):
        return False
    limit = limit_of(term)
    match term:
        case Compare((left, Constant(0)), "=="):
            limit = left, "==", 0
    return not (limit and isinstance(limit[0], FactValue) and common(compared(*limit[1:]), NO))


def _too_early(entry: Inference, key: str, asserter: Inference | None) -> Finding:
    name = key.rpartition(".")[2]
    does = "retracts from" if entry.retracts and key == entry.fact else "reads"
    if asserter is None:
        what = f"`{entry.id}` {does} `{name}`, which nothing asserts, so it is always 0."
        hint = f"Add an entry with `assert: {name}`."
    else:
        what = f"`{entry.id}` {does} `{name}` before `{asserter.id}` asserts it, while it is 0."
        hint = f"Give `{asserter.id}` a higher `salience`, or add `when: {name} > 0` here."
    return Finding("early-grade", entry.at, what, hint, subject=key)
