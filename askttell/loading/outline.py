"""The first pass over a story: every name that it declares, so that order never matters."""

import re
from typing import NamedTuple

from askttell.expressions.declarations import Declarations
from askttell.expressions.syntax import KEYWORDS, WORD
from askttell.loading.claims import read_claims
from askttell.loading.facts import FirstValue, declare_groups, first_value, held_id
from askttell.loading.nodes import Mapping, Node, Scalar
from askttell.loading.replies import NESTING_KEYS, adopted, flattened, gotos_in, is_misplaced
from askttell.loading.topics import TopicCollector
from askttell.loading.translation.languages import Languages
from askttell.loading.values import Entries, Values
from askttell.story.names import NARRATOR, PLAYER, did_you_mean, fold, is_typo
from askttell.story.problems import Position
from askttell.story.values import NUMBER, Fact, described
from askttell.understanding.generate.grammar import grammar_of

_VALUE_NAME = re.compile(rf"(?![0-9]+$){WORD}(?: {WORD})*")


class Entity(NamedTuple):
    """A character, thing or place, its keys checked."""

    id: str
    at: Position
    entries: Entries
    name: str
    aliases: tuple[str, ...]


class Book(NamedTuple):
    """Rules that are written together: an owner's own, or a rulebook's."""

    id: str | None
    at: Position
    entries: Entries
    rules: Entries
    """With each rule's replies straight after it."""
    gotos: dict[str, list[str]]
    """The rules that each can go to, all by folded name."""


def is_value_name(name: str) -> bool:
    """Whether a name can stand in an expression."""
    return bool(_VALUE_NAME.fullmatch(name)) and not any(
        w in KEYWORDS for w in name.lower().split()
    )


class Outline:
    def __init__(self, values: Values, root: Mapping, languages: Languages) -> None:
        self.values, self.report, self.languages = values, values.report, languages
        self.top = top = values.section(root, "story")
        self.topics = TopicCollector(values, root.at, languages.source)
        self.declared = declared = Declarations(
            self.topics.find, self.topics.has, self.topics.phrased, self.topics.ids
        )
        declared.topics_by_id, declared.has_clock = self.topics.topics, "clock" in top
        self.grammar = grammar_of(languages.source)
        declared.grammar = self.grammar
        self.gone_to: set[str] = set()
        """The folded names of the rules that any `goto` names."""
        self._claimed: dict[str, Position] = {}
        self._tables: list[Entries] = []
        self._file_order = {file: number for number, file in enumerate(self.report.sources)}

        self.characters = self._entities("characters", "character", declared.characters)
        self.character_names = {
            fold(name) for each in self.characters for name in (each.id, each.name, *each.aliases)
        }
        self._warn_of_twins(root.file)
        self.things = self._entities("things", "thing", declared.things)
        self.places = self._entities("places", "place", declared.places)
        self.narrator = Entity(NARRATOR, root.at, top, "", ())
        self.topics.declare(top["topics"][1] if "topics" in top else None)
        self.topics.add_yes_and_no()
        self.claims = read_claims(values, top, self.topics)
        declare_groups(values, top, declared, self.topics)
        for id, versions in self.claims.items():
            declared.groups[fold(id)], declared.claims[fold(id)] = (id, versions), id
            declared.versions |= {fold(version): version for version in versions}

        self._declare_shared_values()
        self.rulebooks = {
            name: self._book(key.text, key.at, values.section(node, "rulebook"))
            for name, (key, node) in values.under(top, "rulebooks").items()
        }
        self.books = {each.id: self._books_of(each) for each in (*self.characters, self.narrator)}
        # The books now hold the only way to the rules' nodes, which are most of a large story.
        for table in self._tables:
            table.clear()
        traits = {
            name: (key, first_value(values, declared, node))
            for name, (key, node) in values.under(top, "traits").items()
            if self._claim_value(key)
        }
        self._declare_grades(top, None)
        for character in self.characters:
            self._declare_own_facts(character, traits)
            declared.states[character.id] = {}
            self._declare_states(character.id, character.entries, ())
        for entity in (*self.characters, *self.things):
            for name, (key, _) in values.under(entity.entries, "offers").items():
                declared.activities.setdefault(name, key.text)
        for entity in (*self.things, *self.places):
            for key, node in values.under(entity.entries, "facts").values():
                if self._claim_value(key, entity.id):
                    self._add_fact(key, entity.id, first_value(values, declared, node))
        self.gone_to_outside_rules = {
            name
            for entity in (*self.characters, *self.things)
            for key in ("states", "offers")
            if key in entity.entries
            for name in gotos_in(values, entity.entries[key][1])
        }
        self.gone_to |= self.gone_to_outside_rules

    def written_order(self, at: Position) -> tuple[int, int, int]:
        return self._file_order.get(at.file, 0), at.line, at.column

    def twice(self, what: str, at: Position, first: Position) -> None:
        what = f"{what} is defined twice: here, and at {first}."
        self.report.error("duplicate", at, what, "Rename one of them.")

    def _claim(self, name: str, key: Scalar) -> bool:
        if name in self._claimed:
            self.twice(f"`{key.text}`", key.at, self._claimed[name])
            return False
        self._claimed[name] = key.at
        return True

    def _claim_value(self, key: Scalar, owner: str = "") -> bool:
        """Facts, traits, needs, grades, conditions and host functions share their names."""
        if not is_value_name(key.text):
            corrected = "_".join(re.findall(WORD, key.text))
            corrected = corrected if corrected != key.text else f"my_{corrected}"
            what = f"`{key.text}` cannot be used in a condition."
            self.report.error("bad-name", key.at, what, f"Call it `{corrected}`.")
        return self._claim(f"value {fold(owner)}.{fold(key.text)}", key)

    def _entities(self, plural: str, section: str, ids: dict[str, str]) -> list[Entity]:
        entities = []
        for folded, (key, node) in self.values.under(self.top, plural).items():
            id, entries = key.text, self.values.section(node, section)
            if folded in (PLAYER, NARRATOR) or re.search(r"[.#*]|^\W*$", id):
                what = f"`{id}` cannot be the id of a {section}."
                self.report.error("bad-name", key.at, what, "Choose a plain word; `name` is free.")
                continue
            spaced = id.replace("_", " ")
            capitalised = spaced[:1].upper() + spaced[1:]
            plain = spaced if section == "thing" else capitalised
            name = self.values.words(entries, "name", plain)
            # A name with values in it is worked out once the story is whole.
            name = plain if "{" in name else name
            aliases = tuple(alias.text for alias in self.values.names(entries, "aliases"))
            if self._claim(f"being {folded}", key):
                self.topics.add_being(id, key.at, (name, *aliases))
            ids[folded] = id
            entities.append(Entity(id, key.at, entries, name, aliases))
        return entities

    def _warn_of_twins(self, main_file: str) -> None:
        """Warns of near-identical ids in different files, where a typo makes a second character."""
        named = [each for each in self.characters if each.entries.keys() - {"rules"}]
        for each in self.characters:
            if each.entries.keys() - {"rules"} or each.at.file == main_file:
                continue
            others = [other.id for other in named if other.at.file != each.at.file]
            if twin := next((id for id in others if is_typo(each.id, id)), None):
                what = f"`{each.id}` is a new character, though its id is very like `{twin}`."
                hint = f"Write `{twin}`, or give this one a `name`."
                self.report.warning("similar-id", each.at, what, hint)

    def _book(self, id: str | None, at: Position, entries: Entries) -> Book:
        rules = self.values.entries(entries["rules"][1], "RuleName:") if "rules" in entries else {}
        self._tables.append(rules)
        book = Book(id, entries["rules"][0].at if "rules" in entries else at, entries, {}, {})
        above = None
        for name, (key, node) in rules.items():
            is_plain = not isinstance(node, Mapping) or NESTING_KEYS.isdisjoint(node.entries)
            if name == "replies" and above and is_misplaced(node):
                for rule in adopted(self.values, above, key, node):
                    self._add_rule(book, *rule)
            elif is_plain and name not in book.rules:
                book.rules[name] = key, node
            else:
                for rule in flattened(self.values, key, node):
                    self._add_rule(book, *rule)
            above = key
        self.declared.rule_names.update(book.rules)
        return book

    def _add_rule(self, book: Book, key: Scalar, node: Node) -> None:
        if (name := fold(key.text)) in book.rules:
            what = f"The rule `{key.text}` is defined twice: here, and at {book.rules[name][0].at}."
            hint = "Rename one. A reply's id is its owner's, like any other rule's."
            self.report.error("duplicate", key.at, what, hint)
            return
        book.rules[name] = key, node
        book.gotos[name] = list(gotos_in(self.values, node))
        self.gone_to.update(book.gotos[name])

    def _books_of(self, owner: Entity) -> list[Book]:
        books = [self._book(None, owner.at, owner.entries)]
        for used in self.values.names(owner.entries, "use") if owner.id != NARRATOR else ():
            book = self.rulebooks.get(fold(used.text))
            if book is None:
                hint = did_you_mean(used.text, self.rulebooks, "Declare it under `rulebooks`.")
                what = f"There is no rulebook `{used.text}`."
                self.report.error("unknown-name", used.at, what, hint)
            elif all(book is not other for other in books):
                books.append(book)
        rules, prefix = self.declared.rules, f"{fold(owner.id)}."
        for book in books:
            for name, (key, _) in book.rules.items():
                if prefix + name in rules:
                    first = next(each.rules[name][0] for each in books if name in each.rules)
                    self.twice(f"The rule `{owner.id}.{key.text}`", key.at, first.at)
                rules[prefix + name] = f"{owner.id}.{key.text}"
        return sorted(books, key=lambda book: self.written_order(book.at))

    def _declare_shared_values(self) -> None:
        values, declared = self.values, self.declared
        for key, node in values.under(self.top, "facts").values():
            if self._claim_value(key):
                self._add_fact(key, None, first_value(values, declared, node))
        for name, (key, node) in values.under(self.top, "conditions").items():
            if self._claim_value(key):
                declared.conditions[name] = (key.text, values.sources(node))
        for name, (key, node) in values.under(self.top, "host").items():
            if self._claim_value(key):
                declared.host[name] = (key.text, values.first_value(node))

    def _add_fact(
        self, key: Scalar, owner: str | None, first: FirstValue, kind: str = "fact"
    ) -> None:
        name = f"{owner}.{key.text}" if owner else key.text
        fact = self.declared.facts[fold(name)] = Fact(
            name, key.at, first.type, first.value, kind, owner, first.holds
        )
        if first.holds and any(fold(key.text) in ids for ids in self.declared.beings):
            what = f"`{key.text}` is an id already, so a rule could not tell which is meant."
            self.report.error("bad-name", key.at, what, f"Call the fact `the_{key.text}`.")
        if owner and fold(owner) in self.declared.characters:
            self.declared.own_facts.setdefault(fold(key.text), fact)

    def _declare_own_facts(
        self, character: Entity, traits: dict[str, tuple[Scalar, FirstValue]]
    ) -> None:
        values, id = self.values, character.id
        own = dict(traits)
        for name, (key, node) in values.under(character.entries, "facts").items():
            trait = traits[name][1] if name in traits else None
            if trait and trait.holds and not isinstance(node, Mapping):
                first = trait._replace(value=held_id(values, self.declared, node, trait.holds))
            else:
                first = first_value(values, self.declared, node)
            if trait is None:
                own[name] = (key, first)
            elif (first.type, first.holds) == (trait.type, trait.holds):
                own[name] = (traits[name][0], first)
            else:
                wanted = described(trait.type)
                what = f"The trait `{key.text}` is {wanted} for everyone."
                self.report.error("wrong-type", node.at, what, f"Put {wanted} here.")
        for name, (key, first) in own.items():
            if name in traits:
                self._claimed[f"value {fold(id)}.{name}"] = key.at
            if name in traits or self._claim_value(key, id):
                self._add_fact(key, id, first)
        for key, node in values.under(character.entries, "needs").values():
            if self._claim_value(key, id):
                initial = values.decimal(values.section(node, "need"), "initial", 0, 0, 1)
                self._add_fact(key, id, FirstValue(initial, NUMBER), "need")
        self._declare_grades(character.entries, id)

    def _declare_grades(self, entries: Entries, owner: str | None) -> None:
        for _, node in self.values.under(entries, "reasoning").values():
            entry = self.values.section(node, "inference")
            for name in (*self.values.names(entry, "assert"), *self.values.names(entry, "retract")):
                fact = self.declared.facts.get(fold(f"{owner}.{name.text}" if owner else name.text))
                if not (fact and fact.kind == "grade") and self._claim_value(name, owner or ""):
                    self._add_fact(name, owner, FirstValue(0, NUMBER), "grade")

    def _declare_states(self, owner: str, entries: Entries, path: tuple[str, ...]) -> None:
        for name, (key, node) in self.values.under(entries, "states").items():
            if self._claim(f"state {fold(owner)}.{name}", key):
                self.declared.states[owner][name] = (*path, key.text)
                self._declare_states(owner, self.values.section(node, "state"), (*path, key.text))
