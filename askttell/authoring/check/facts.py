"""Facts that never change, facts that nobody reads, and grades that are read too early."""

from collections.abc import Iterator

from askttell.authoring.check.findings import Finding
from askttell.authoring.check.proving.formulas import tests_in
from askttell.authoring.check.proving.reach import Reach
from askttell.authoring.check.proving.reasons import written
from askttell.authoring.check.proving.values import NO, common, compared
from askttell.authoring.survey import Deed, captured_facts, effects, sites
from askttell.expressions.bounds import conjuncts, limit_of
from askttell.expressions.effects import ASSIGNMENTS
from askttell.story.code import Fact, Node
from askttell.story.lives import Inference
from askttell.story.model import Character, Story
from askttell.story.names import fold


def _family(fact: Fact) -> str:
    """Every character's copy of a trait is judged as one fact."""
    return fold(fact.key.removeprefix(fact.owner or ""))


def unchanging_facts(story: Story) -> set[str]:
    """A trait that starts differently for different characters tells them apart, and may stay."""
    changed = story.host_sets | captured_facts(story)
    changed |= {effect.args[0].name for _, effect in effects(story) if effect.name in ASSIGNMENTS}
    varied = set()
    firsts: dict[str, object] = {}
    for key, fact in story.facts.items():
        first = firsts.setdefault(_family(fact), fact.first)
        if key in changed or fact.kind != "fact" or first != fact.first:
            varied.add(_family(fact))
    return {key for key, fact in story.facts.items() if _family(fact) not in varied}


def never_changed(reach: Reach) -> Iterator[Finding]:
    """A constant that is only shown, or held against something that does change, is no fault."""
    story = reach.story
    fixed = story.derived(unchanging_facts)
    for site in story.derived(sites) if fixed else ():
        if not site.is_test or not any(p.kind == "fact" and p.name in fixed for p in site.parts()):
            continue
        for each in tests_in(reach.elsewhere(site.owner).of_all(site.nodes)):
            if each.variable[0] == "fact" and each.variable[1] in fixed:
                fact = story.facts[each.variable[1]]
                name = fact.key.rpartition(".")[2]
                tester = f"`{site.rule.id}`" if site.rule else "This"
                what = (
                    f"{tester} tests `{fact.key}`, but nothing ever changes it "
                    f"from {written(fact.first)}."
                )
                mend = f"Set it in some rule's `do`, or list `{name}` under `host_sets`."
                yield Finding("never-changed", site.at, what, mend, (site.rule,), name)


def never_read(reach: Reach) -> Iterator[Finding]:
    story = reach.story
    if not story.facts:
        return
    read = {_family(story.facts[key]) for key in story.host_sets}
    for part in (part for site in story.derived(sites) for part in site.parts()):
        if part.kind in ("fact", "own"):
            read.add(_family(story.facts[part.name]) if part.kind == "fact" else f".{part.name}")
    setters: dict[str, list[Deed]] = {}
    for deed, effect in effects(story):
        if effect.name in ASSIGNMENTS:
            setters.setdefault(_family(story.facts[effect.args[0].name]), []).append(deed)
    for fact in story.facts.values():
        if fact.kind != "need" and _family(fact) not in read:
            read.add(_family(fact))
            name = fact.key.rpartition(".")[2]
            what = f"No condition or text ever reads `{name}`."
            mend = (
                f"Use it in a `when` or as `{{{name}}}`, list it under `host_sets`, or take it out."
            )
            rules = tuple(deed.rule for deed in setters.get(_family(fact), ()))
            yield Finding("never-read", fact.at, what, mend, rules, name)


def early_grades(reach: Reach) -> Iterator[Finding]:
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


def _facts_in(node: Node) -> list[str]:
    return [part.name for part in node.walk() if part.kind == "fact"]


def _waits(term: Node, late: set[str]) -> bool:
    """Whether the term may fail until a late grade is asserted, which puts its entry off."""
    if late.isdisjoint(_facts_in(term)):
        return False
    limit = limit_of(term)
    if limit is None and term.name == "==" and term.args[1].value == 0:
        limit = term.args[0], "==", 0
    return not (limit and limit[0].kind == "fact" and common(compared(*limit[1:]), NO))


def _too_early(entry: Inference, key: str, asserter: Inference | None) -> Finding:
    name = key.rpartition(".")[2]
    does = "retracts from" if entry.retracts and key == entry.fact else "reads"
    if asserter is None:
        what = f"`{entry.id}` {does} `{name}`, which nothing asserts, so it is always 0."
        mend = f"Add an entry with `assert: {name}`."
    else:
        what = f"`{entry.id}` {does} `{name}` before `{asserter.id}` asserts it, while it is 0."
        mend = f"Give `{asserter.id}` a higher `salience`, or add `when: {name} > 0` here."
    return Finding("early-grade", entry.at, what, mend, subject=key)
