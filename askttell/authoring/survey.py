"""Every condition, text and effect in a story, with where it stands and whose it is."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from askttell.expressions.effects import ASSIGNMENTS
from askttell.story.code import Effect, Node, Text
from askttell.story.model import Character, Story
from askttell.story.names import NARRATOR, fold
from askttell.story.problems import Position
from askttell.story.rules import Action, Rule
from askttell.understanding.language import language_of
from askttell.understanding.match.captures import Pattern, has_capture


class Deed(NamedTuple):
    """An action, or one beat of it."""

    owner: str
    action: Action
    rule: Rule | None


class Site(NamedTuple):
    """Expressions that stand together."""

    owner: str
    at: Position
    nodes: Sequence[Node]
    is_test: bool
    rule: Rule | None = None

    def parts(self) -> Iterator[Node]:
        return (part for node in self.nodes for part in node.walk())


def deeds(story: Story) -> list[Deed]:
    """Get it with `story.derived(deeds)`."""
    found = []
    for owner in story.owners.values():
        of_rules = [
            Deed(owner.id, action, rule)
            for rule in owner.rules
            for root in (rule.action, rule.insist)
            if root
            for action in root.walk()
        ]
        found += of_rules
        if owner.states or owner.offers:
            taken = {id(deed.action) for deed in of_rules}
            found += [Deed(owner.id, a, None) for a in owner.actions() if id(a) not in taken]
    return found


def effects(story: Story) -> Iterator[tuple[Deed, Effect]]:
    return ((deed, effect) for deed in story.derived(deeds) for effect in deed.action.effects)


def sites(story: Story) -> list[Site]:
    """Get it with `story.derived(sites)`."""
    found = [site for owner in story.owners.values() for site in _of_owner(owner)]
    found += [site for deed in story.derived(deeds) for site in _of_deed(deed)]
    scenery = [thing.description for thing in story.things.values()]
    scenery += [place.description for place in story.places.values()]
    for text in (story.intro, *scenery):
        found += _of_text(NARRATOR, text)
    for topic in story.topics.values():
        if topic.suggest:
            found.append(Site("", topic.at, topic.suggest.terms, True))
    return [site for site in found if site.nodes]


def captured_facts(story: Story) -> set[str]:
    """The keys of the facts that a phrasing can set."""
    names = {
        fold(name)
        for topic in story.topics.values()
        for phrase in topic.phrases
        if has_capture(phrase)
        for name in Pattern(language_of(story), topic.id, phrase).names
    }
    return {key for key in story.facts if {fold(key), fold(key).partition(".")[2]} & names}


def _of_owner(owner: Character) -> Iterator[Site]:
    id = owner.id
    yield from _of_text(id, owner.description)
    for rule in owner.rules:
        yield Site(id, rule.at, rule.when.terms, True, rule)
    for state in owner.states.values():
        yield from (Site(id, each.at, each.when.terms, True) for each in state.transitions)
    for entry in owner.reasoning:
        yield Site(id, entry.at, entry.when.terms, True)
        yield Site(id, entry.at, (entry.grade,), False)
    yield Site(id, owner.at, [need.rate for need in owner.needs], False)
    for offer in owner.offers.values():
        yield from (Site(id, offer.at, c.terms, True) for c in (offer.when, offer.until) if c)


def _of_deed(deed: Deed) -> Iterator[Site]:
    owner, action, rule = deed
    if action.when:
        yield Site(owner, action.at, action.when.terms, True, rule)
    for effect in action.effects:
        read = effect.args[1:] if effect.name in ASSIGNMENTS else effect.args
        yield Site(owner, effect.at, read, False, rule)
    for passage in action.passages:
        for text in passage.texts:
            if text.inserts:
                yield Site(owner, text.at, text.inserts, False, rule)


def _of_text(owner: str, text: Text | None) -> list[Site]:
    return [Site(owner, text.at, text.inserts, False)] if text else []
