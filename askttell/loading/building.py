"""Puts a story together from its outline."""

from collections.abc import Iterable
from dataclasses import replace

from askttell.expressions.checker import TypeChecker
from askttell.expressions.declarations import Written
from askttell.loading import hearsay, hours, settings, states_and_needs
from askttell.loading.actions import ActionBuilder
from askttell.loading.examples import read_examples
from askttell.loading.naming import changing_name, read_article
from askttell.loading.outline import Book, Entity, Outline
from askttell.loading.rules import build_rules
from askttell.loading.slots import read_braces
from askttell.loading.stock_messages import read_messages
from askttell.loading.triggers import Triggers, index_choices, index_rules, read_triggers
from askttell.story.keys import SECTIONS
from askttell.story.model import Character, Place, Story, Thing
from askttell.story.names import NARRATOR, NOWHERE, PLAYER, SHARED_PLACE, fold
from askttell.story.values import HOLDER, PLACE
from askttell.understanding.packs import DEFAULT, base_of

_THRESHOLD, _ATTENTION = 0.1, 3


def build_story(outline: Outline) -> Story:
    values, top, at = outline.values, outline.top, outline.narrator.at
    if not outline.characters and not outline.report.failed:
        hint = "Add `characters:`, and under it an id such as `bob:`."
        outline.report.error("missing-key", at, "The story has no characters.", hint)
    everyone = (*outline.characters, outline.narrator)
    # Triggers first: they bring topics into being that any condition may name.
    triggers = {each.id: _triggers(outline, each.id, outline.books[each.id]) for each in everyone}
    read_braces(outline)
    builders = {each.id: ActionBuilder(outline, each.id) for each in everyone}
    owners = {each.id: _owner(builders[each.id], each, triggers[each.id]) for each in everyone}
    narrating, anyone = builders[NARRATOR], ActionBuilder(outline, None)
    intro = narrating.text(top, "intro", "intro")
    things = {each.id: _thing(narrating, each) for each in outline.things}
    places = {each.id: _place(narrating, each) for each in outline.places}
    names = {
        each.id: name
        for each in (*outline.characters, *outline.things, *outline.places)
        if (name := changing_name(builders.get(each.id, narrating), each))
    }
    positions = _positions(narrating)
    topics = outline.topics.topics
    for id, sources in outline.topics.suggests.items():
        suggest = anyone.names.condition(sources)
        topics[id] = topics[id]._replace(suggest=suggest)
    rumours = hearsay.build_rumours(anyone)
    _check_unused(anyone, builders.values())
    states_and_needs.check_advertisements(
        anyone, [need.id for each in owners.values() for need in each.needs]
    )
    states_and_needs.check_reasoning(outline, owners)

    source, played, translator, codes = outline.languages
    story_id = values.words(top, "id") or None
    rules = {rule.id: rule for owner in owners.values() for rule in owner.rules}
    examples = read_examples(outline, rules)
    matchers = SECTIONS["story"]["understanding"].shape.split("|")
    story = Story(
        id=story_id,
        title=values.words(top, "title"),
        author=values.words(top, "author"),
        at=at,
        sources=outline.report.sources,
        intro=intro,
        topics=topics,
        characters={id: owner for id, owner in owners.items() if id != NARRATOR},
        narrator=owners[NARRATOR],
        owners=owners,
        things=things,
        places=places,
        positions=positions,
        facts={fact.key: fact for fact in outline.declared.facts.values()},
        rules=rules,
        questions=frozenset(question for rule in rules.values() for question in rule.after),
        host=dict(outline.declared.host.values()),
        examples=examples.get(source.code, ()),
        synonyms=settings.read_synonyms(values, top),
        understanding=values.choice(top, "understanding", matchers, "lexical"),
        messages=read_messages(outline),
        renamed=settings.read_renames(outline, story_id),
        host_sets=settings.read_host_facts(outline),
        host_raises=frozenset(fold(name.text) for name in values.names(top, "host_raises")),
        groups=dict(outline.declared.groups.values()),
        clock=hours.read_clock(values, top),
        whole_journeys=values.choice(top, "travel", ("step", "whole"), "step") == "whole",
        names=names,
        claims=outline.claims,
        rumours=rumours,
        has_steps=bool(rumours) or any(owner.takes_steps for owner in owners.values()),
        keeps_testimony=bool(outline.claims or rumours or outline.declared.reads_testimony),
        ignore=frozenset(name.text.lower() for name in values.names(top, "ignore")),
        unmodelled_keys=frozenset(values.unmodelled_keys),
        language=played.code,
        languages=codes,
        pack_additions=played.additions,
        exit_names=_exit_names(outline) if base_of(source.code) != DEFAULT else {},
        problems=(),
    )
    if translator and not outline.report.failed:
        from askttell.loading.translation.words import with_translated_words

        story = with_translated_words(story, outline, translator, examples.get(played.code, ()))
        translator.warn_of_gaps(outline.report)
    problems = (each for each in outline.report.problems if each.code not in story.ignore)
    return replace(story, problems=tuple(problems))


def _exit_names(outline: Outline) -> dict[str, str]:
    """As they are written, since other languages may need their capitals."""
    ways = (outline.values.under(place.entries, "exits") for place in outline.places)
    names = (key.text.replace("_", " ") for each in ways for key, _ in each.values())
    return {name.lower(): name for name in names}


def _triggers(outline: Outline, owner: str | None, books: Iterable[Book]) -> dict[str, Triggers]:
    written = (rule for book in books for rule in book.rules.items())
    return {name: read_triggers(outline, owner, key, node) for name, (key, node) in written}


def _owner(builder: ActionBuilder, entity: Entity, triggers: dict[str, Triggers]) -> Character:
    values = builder.values
    rules = build_rules(builder, builder.outline.books[entity.id], triggers)
    own = {} if entity.id == NARRATOR else entity.entries
    needs = states_and_needs.build_needs(builder, own)
    believes = hearsay.read_beliefs(builder, own)
    return Character(
        id=entity.id,
        at=entity.at,
        name=entity.name,
        aliases=entity.aliases,
        description=builder.text(own, "description", entity.id),
        pronouns=values.words(own, "pronouns"),
        knows=frozenset((*builder.topics(own, "knows"), *believes.values())),
        rules=rules,
        index=index_rules(rules),
        states={state.id: state for state in states_and_needs.build_states(builder, own)},
        reasoning=states_and_needs.build_reasoning(builder, entity.entries),
        needs=tuple(needs.values()),
        offers=states_and_needs.build_offers(builder, entity, needs) if own else {},
        threshold=values.decimal(own, "threshold", _THRESHOLD, 0),
        attention=values.whole(own, "attention", _ATTENTION, least=0),
        article=read_article(builder, own),
        plural=values.truth(own, "plural"),
        choices=index_choices(rules),
        schedule=hours.read_schedule(builder, own),
        schedule_when=hours.read_schedule_when(builder, own),
        believes=believes,
        trusts=hearsay.read_trusts(builder, own),
        gossips=builder.condition(own, "gossips") if "gossips" in own else None,
    )


def _thing(builder: ActionBuilder, thing: Entity) -> Thing:
    description = builder.text(thing.entries, "description", thing.id)
    fixed = builder.values.truth(thing.entries, "fixed")
    words = read_article(builder, thing.entries), builder.values.truth(thing.entries, "plural")
    return Thing(thing.id, thing.at, thing.name, thing.aliases, description, fixed, *words)


def _place(builder: ActionBuilder, place: Entity) -> Place:
    ways = builder.values.under(place.entries, "exits")
    exits = {
        key.text.lower().replace("_", " "): to
        for name, (key, _) in ways.items()
        if (to := builder.one(ways, name, PLACE))
    }
    description = builder.text(place.entries, "description", place.id)
    words = read_article(builder, place.entries), builder.values.truth(place.entries, "plural")
    return Place(place.id, place.at, place.name, place.aliases, description, exits, *words)


def _positions(builder: ActionBuilder) -> dict[str, str | None]:
    outline = builder.outline
    first = outline.places[0].id if outline.places else SHARED_PLACE
    start = builder.one(outline.top, "start", PLACE) or first
    positions: dict[str, str | None] = {PLAYER: start}
    for each in outline.characters:
        positions[each.id] = _spot(builder, each, PLACE, start)
    for each in outline.things:
        # Without places, leaving out `at` is the only way to put a thing in the room.
        positions[each.id] = _spot(builder, each, HOLDER, None if outline.places else start)
    return positions


def _spot(builder: ActionBuilder, entity: Entity, kind: str, otherwise: str | None) -> str | None:
    if "at" not in entity.entries:
        return otherwise
    written = builder.values.words(entity.entries, "at")
    if fold(written) == NOWHERE and not builder.outline.declared.find(kind, written, None):
        return None
    return builder.one(entity.entries, "at", kind) if written else None


def _check_unused(anyone: ActionBuilder, builders: Iterable[ActionBuilder]) -> None:
    """Checks the rulebooks and named conditions that nobody uses, so that their faults show."""
    outline = anyone.outline
    used = {book.id for books in outline.books.values() for book in books}
    for book in outline.rulebooks.values():
        if book.id not in used:
            build_rules(anyone, [book], _triggers(outline, None, [book]))
            what, hint = (
                f"Nobody uses the rulebook `{book.id}`.",
                f"Add `use: {book.id}` to someone.",
            )
            outline.report.warning("no-effect", book.at, what, hint)
    # A condition that nobody uses yet may be meant for any rule.
    anyone.names.slots = {key: slot for key, (slot, _) in outline.declared.slots.items()}
    anyone.names.ways_in = ()
    named = {name for builder in builders for name in builder.names.named_used}
    for key, (name, sources) in outline.declared.conditions.items():
        if key not in named and sources:
            TypeChecker(anyone.names, "when").whole(Written(name, sources[0].at), None)
