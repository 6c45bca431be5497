"""Translates what a player types or sees outside texts: names, phrasings, examples and exits."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from askttell.loading.files.source import DOUBTFUL
from askttell.loading.nodes import Scalar
from askttell.loading.outline import Outline
from askttell.loading.slots import check_complete
from askttell.loading.topics import CAPTURE
from askttell.loading.translation.translator import VALUE, Translator, Wanted
from askttell.loading.translation.values import shown_values
from askttell.story.model import NO_TOPIC, Character, Example, Place, Story, Thing, Topic
from askttell.story.names import NARRATOR, PLAYER, fold, listed
from askttell.story.problems import Position
from askttell.understanding.generate.grammar import NO_ARTICLE, Noun, grammar_of
from askttell.understanding.packs import base_of

_MARK = re.compile(r"(?<=\S) ?\((plural|singular|name)\)$", re.IGNORECASE)
_ONE_A_LINE = "One a line (in a text editor, end each with \\n), as many as you like."


def with_translated_words(
    story: Story, outline: Outline, translator: Translator, taught: Iterable[tuple[str, Example]]
) -> Story:
    """`taught` has the examples that the story's own files give for this language."""
    words = _Words(story, outline, translator)
    owners = {
        id: each if id == NARRATOR else replace(each, **words.naming(each))
        for id, each in story.owners.items()
    }
    things = {id: each._replace(**words.naming(each)) for id, each in story.things.items()}
    places = {
        id: each._replace(**words.naming(each), exits=words.exits(each))
        for id, each in story.places.items()
    }
    characters = {id: owner for id, owner in owners.items() if id != NARRATOR}
    after = replace(story, owners=owners, characters=characters, things=things, places=places)
    topics = {id: words.topic(topic, after) for id, topic in story.topics.items()}
    values: dict[str, dict[str, str]] = {}
    for (insert, value), at in shown_values(story).items():
        if found := words.one(VALUE, value, at, f"What `{{{insert}}}` can show."):
            values.setdefault(insert, {})[value] = found
    return replace(
        after,
        title=words.one("title", story.title, story.at, "The story's title.") or story.title,
        author=words.one("author", story.author, story.at, "Who wrote it.") or story.author,
        topics=topics,
        examples=(*words.examples(topics), *taught),
        synonyms=dict(words.synonyms()),
        exit_names=words.exit_names,
        shown_values=values,
    )


def _being(story: Story, id: str) -> Character | Thing | Place | None:
    return story.characters.get(id) or story.things.get(id) or story.places.get(id)


def _braces(phrase: str) -> dict[str, re.Match[str]]:
    """Its captures and slots, in a spelling by which they can be compared."""
    found = CAPTURE.finditer(phrase)
    return {":".join(fold(p.strip()) for p in (each[1] or "").split(":")): each for each in found}


class _Words:
    def __init__(self, story: Story, outline: Outline, translator: Translator) -> None:
        self._story, self._outline, self._translator = story, outline, translator
        self._report, self._language = outline.report, outline.languages.played
        self._is_foreign = base_of(story.language) != base_of(story.source_language)
        self._grammar = grammar_of(self._language)
        self.exit_names = dict(story.exit_names)

    def one(self, context: str, source: str, at: Position, comment: str) -> str | None:
        found = self._translator.text(context, source, Wanted(at, comment))
        return found and " ".join(found.text.split())

    def _rows(self, context: str, source: Iterable[str], wanted: Wanted) -> list[Scalar]:
        """The translation of a list, which is written one item a line."""
        rows = "\n".join(" ".join(each.split()) for each in source)
        if not (found := self._translator.text(context, rows, wanted)):
            return []
        return [
            Scalar(*self._report.locate(found.at, found.text, row.start()), row[0].rstrip())
            for row in re.finditer(r"\S.*", found.text)
        ]

    def _split(self, rows: Iterable[Scalar]) -> list[str]:
        """Commas part single words, as they do in the story."""
        return [part.text for row in rows for part in self._outline.values.split(row)]

    def naming(self, being: Character | Thing | Place) -> dict[str, Any]:
        """The fields that change. A name that holds values is translated with the texts."""
        id, fields = being.id, dict[str, Any]()
        if being.article not in self._grammar.articles:
            fields["article"] = ""
        if id not in self._story.names:
            fields |= self._name(being)
        comment = f"Other words that a player may use for `{id}`. {_ONE_A_LINE}"
        wanted = Wanted(being.at, comment, is_optional=not being.aliases)
        if rows := self._rows(f"{id}: aliases", being.aliases or [being.name], wanted):
            fields["aliases"] = tuple(self._split(rows))
        return fields

    def _name(self, being: Character | Thing | Place) -> dict[str, Any]:
        grammar, is_person = self._grammar, isinstance(being, Character)
        articles = [key for key, forms in grammar.articles.items() if forms["definite"]]
        advice = (
            f"Start it with its article ({listed(articles[:3], 'or')}), or end it with `(name)`"
        )
        advice += " if it takes none."
        comment = f"The name of `{being.id}`."
        if grammar.has_genders and self._is_foreign:
            comment += " Give it its article, if it takes one." if is_person else f" {advice}"
        number = "singular" if being.plural else "plural"
        comment += f" If yours is {number}, end it with `({number})`."
        found = self._translator.text(f"{being.id}: name", being.name, Wanted(being.at, comment))
        if found is None:
            return {}
        if "{" in found.text:
            what = "The story does not let this name change, so it cannot hold a value."
            self._report.error("bad-expression", found.at, what, "Take the braces out.")
        name, _, mark = _MARK.sub(r"\n\1", " ".join(found.text.split())).partition("\n")
        first, _, rest = name.partition(" ")
        plural = being.plural and (first not in articles or grammar.may_be_plural(first))
        plural = {"plural": True, "singular": False}.get(mark.lower(), plural)
        fields: dict[str, Any] = {"name": name, "plural": plural}
        if name.endswith(")") and not being.name.endswith(")"):
            what, hint = (
                "These brackets will be shown.",
                "Write `(plural)`, `(singular)` or `(name)`.",
            )
            self._report.warning(DOUBTFUL, found.at, what, hint)
        if mark.lower() == "name" and NO_ARTICLE in grammar.articles:
            return fields | {"article": NO_ARTICLE}
        if not self._is_foreign:
            return fields
        # With a capital, an article may be part of a proper name, as in `La Paz`.
        if rest and first in articles and grammar.has_genders:
            return fields | {"name": grammar.alone(Noun(rest, first, plural)), "article": first}
        if grammar.lacks_article(Noun(name, "", plural, is_person)):
            what = f"`{name}` will be shown with no article, since nothing tells its gender."
            self._report.warning("no-article", found.at, what, advice)
        return fields | {"article": ""}

    def exits(self, place: Place) -> dict[str, str]:
        exits: dict[str, str] = {}
        for way, to in place.exits.items():
            wanted = Wanted(place.at, "A way out, as the player sees and types it.")
            found = self._translator.text("exit", self._story.exit_name(way), wanted)
            name = " ".join(found.text.split()) if found else self._story.exit_name(way)
            if name.lower() in exits:
                what = f"Two ways out of `{place.id}` are now both called `{name}`."
                at = found.at if found else Position(self._translator.file, 1, 1)
                self._report.error("duplicate", at, what, "Give each a word of its own.")
            exits[name.lower()], self.exit_names[name.lower()] = to, name
        return exits

    def topic(self, topic: Topic, translated: Story) -> Topic:
        id, names, phrases = topic.id, tuple[str, ...](), topic.phrases
        if (before := _being(self._story, id)) and (after := _being(translated, id)):
            names, phrases = (after.name, *after.aliases), phrases[1 + len(before.aliases) :]
        is_worded_by_pack = topic.standard and self._language.has_standard_topic(fold(id))
        source, source_language = list(phrases), self._outline.languages.source
        if not names and id != PLAYER and (phrases or not is_worded_by_pack):
            if topic.standard and not is_worded_by_pack:
                source += source_language.standard_topics.get(fold(id), [])
            # The id is a phrasing too, and often the plainest.
            keys = {source_language.normalise(text) for text in source if "{" not in text}
            if (keys or not source) and not topic.slots:
                source += [topic.spelt] * (source_language.normalise(id) not in keys)
        comment = f"What a player might type for `{id}`. {_ONE_A_LINE} The first is suggested."
        rows = self._rows(f"{id}: phrasings", source, Wanted(topic.at, comment))
        self._check_braces(topic, source, rows)
        written = (*names, *([row.text for row in rows] or phrases))
        if not self._is_foreign or (written == topic.phrases and not is_worded_by_pack):
            return topic._replace(phrases=written)
        standard = self._language.standard_topics.get(fold(id), []) if topic.standard else []
        plain = [text for text in (*written, *standard) if "{" not in text]
        label = next(iter(plain or [CAPTURE.sub("...", text) for text in written]))
        return topic._replace(phrases=written, label=label)

    def _check_braces(self, topic: Topic, source: Sequence[str], rows: Sequence[Scalar]) -> None:
        """What a phrasing captures is logic, so a translation has the story's own braces."""
        allowed = {key: found[0] for phrase in source for key, found in _braces(phrase).items()}
        used = {key for row in rows for key in _braces(row.text)}
        for row in rows:
            strays = [found for key, found in _braces(row.text).items() if key not in allowed]
            for found in strays:
                usable = listed([f"`{each}`" for each in allowed.values()]) or "no braces"
                what = f"`{found[0]}` is in none of the story's own phrasings of `{topic.id}`."
                hint = f"Leave what is in braces untranslated. These can use {usable}."
                at = self._report.locate(row.at, row.text, found.start())
                self._report.error("bad-capture", at, what, hint)
            if not strays:
                check_complete(self._outline, row, topic.slots)
        if rows and used <= allowed.keys() and (lost := [k for k in allowed if k not in used]):
            what = f"No phrasing here has `{allowed[lost[0]]}`, which the story's rules read."
            self._report.error("bad-capture", rows[0].at, what, "Put it in at least one.")

    def examples(self, topics: dict[str, Topic]) -> Iterator[tuple[str, Example]]:
        groups: dict[tuple[str, tuple[str, ...]], list[Example]] = {}
        for id, example in self._story.examples:
            groups.setdefault((id, example.after), []).append(example)
        for (id, after), examples in groups.items():
            context = f"{id}: examples" + f" after {', '.join(after)}" * bool(after)
            meaning = "none of the topics" if id == NO_TOPIC and id not in topics else f"`{id}`"
            comment = f"Optional: further lines that mean {meaning}. {_ONE_A_LINE}"
            wanted = Wanted(topics[id].at if id in topics else self._story.at, comment, True)
            rows = self._rows(context, (each.line for each in examples), wanted)
            yield from ((id, Example(row.text, after)) for row in rows)
            # Beside translated phrasings, lines in another language would only mislead.
            if not rows and not (id in topics and topics[id].label):
                yield from ((id, each) for each in examples)

    def synonyms(self) -> Iterator[tuple[str, tuple[str, ...]]]:
        for word, others in self._story.synonyms.items():
            comment = f"A word of your phrasings, and then others for it. {_ONE_A_LINE}"
            rows = self._rows(f"{word}: synonyms", (word, *others), Wanted(self._story.at, comment))
            first, *rest = self._split(rows) or (word, *others)
            yield first, tuple(rest)
