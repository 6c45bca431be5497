"""The top-level keys that only need checking: format, synonyms and renames."""

from collections.abc import Iterable

from askttell.loading.nodes import Scalar
from askttell.loading.outline import Book, Outline
from askttell.loading.values import Entries, Values
from askttell.story.limits import STORY_FORMAT
from askttell.story.names import did_you_mean, fold


def is_readable_format(values: Values, top: Entries) -> bool:
    format = values.whole(top, "format", 1, least=1)
    if format > STORY_FORMAT:
        what = f"This story is in format {format}, newer than this askttell's {STORY_FORMAT}."
        values.report.error("newer-format", top["format"][1].at, what, "Upgrade askttell.")
    return format <= STORY_FORMAT


def read_synonyms(values: Values, top: Entries) -> dict[str, tuple[str, ...]]:
    entries = values.under(top, "synonyms")
    return {
        key.text: tuple(word.text for word in values.names(entries, name))
        for name, (key, _) in entries.items()
    }


def read_renames(outline: Outline, story_id: str | None) -> dict[str, str]:
    values, declared = outline.values, outline.declared
    entries = values.under(outline.top, "renamed")
    if not entries:
        return {}
    known = [*declared.topics.values(), *declared.rules.values(), *([story_id] if story_id else [])]
    known += [fact.key for fact in declared.facts.values()]
    known += [
        f"{id}.{path[-1]}" for id, paths in declared.states.items() for path in paths.values()
    ]
    for each in (*outline.characters, *outline.things):
        known += [
            f"{each.id}.{key.text}" for key, _ in values.under(each.entries, "offers").values()
        ]
    folded = {fold(id) for id in known} | {fold(id).partition(".")[2] for id in known}
    renames = {}
    for old, (_, node) in entries.items():
        if new := values.scalar(node, "the new id"):
            renames[old] = new.text
            book, _, rule = fold(new.text).partition(".")
            if book in outline.rulebooks and old.startswith(f"{book}."):
                # Each user has a rulebook's rule under its own name.
                users = [id for id, own in outline.books.items() if book in _ids(own)]
                renames |= {f"{fold(id)}{old[len(book) :]}": f"{id}.{rule}" for id in users}
                new = Scalar(*new.at, rule)
            if fold(new.text) not in folded and fold(new.text) not in entries:
                _unknown(values, new, "id", known)
    return renames


def _ids(books: Iterable[Book]) -> list[str]:
    return [fold(book.id) for book in books if book.id]


def read_host_facts(outline: Outline) -> frozenset[str]:
    """A trait's bare name stands for every character's copy."""
    facts = outline.declared.facts
    keys = set()
    for name in outline.values.names(outline.top, "host_sets"):
        wanted = fold(name.text)
        found = [fact.key for key, fact in facts.items() if wanted in (key, key.partition(".")[2])]
        if not found:
            _unknown(outline.values, name, "fact", (fact.key for fact in facts.values()))
        keys.update(found)
    return frozenset(keys)


def _unknown(values: Values, name: Scalar, kind: str, known: Iterable[str]) -> None:
    hint = did_you_mean(name.text, known, "Check its spelling.")
    values.report.error("unknown-name", name.at, f"The story has no {kind} `{name.text}`.", hint)
