"""Articles, cases and pronouns, from a language's `grammar.toml`."""

import re
from collections.abc import Mapping, Sequence
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from askttell.story.messages import ALONE, Phrase, phrase
from askttell.story.model import Story, Thing
from askttell.story.names import PLAYER
from askttell.understanding.language import Language
from askttell.understanding.packs import Pack, Section, shipped_section

DEFINITE, INDEFINITE = "definite", "indefinite"
NO_ARTICLE = "none"

_NO_GUESSES = {"own_article": "(?!)", "determiner": "(?!)", "plural": "", "by_spelling": []}
_LAST_WORD = re.compile(r"(?<!\w)(\w+) \Z")
_LONGEST_WORD = 20


class Noun(NamedTuple):
    """A name, with what its story says of it."""

    name: str
    article: str = ""
    plural: bool = False
    is_person: bool = False
    is_from_id: bool = False
    """The engine gave it its capital, which therefore says nothing."""


def noun_of(story: Story, id: str, name: str) -> Noun:
    named = story.characters.get(id) or story.things.get(id) or story.places.get(id)
    if named is None:
        return Noun(name, is_person=id == PLAYER)
    if not isinstance(named, Thing) and named.capital_added:
        return Noun(name[:1].lower() + name[1:], named.article, named.plural)
    is_from_id = id not in story.things and name == id.replace("_", " ").capitalize()
    return Noun(name, named.article, named.plural, id in story.characters, is_from_id)


class Grammar:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self.named = lru_cache(maxsize=4096)(self._named)

    @cached_property
    def articles(self) -> Mapping[str, Mapping[str, str]]:
        return self._pack["articles"]

    @cached_property
    def plurals(self) -> Mapping[str, str]:
        return self._pack["plurals"]

    @cached_property
    def forms(self) -> Section:
        return self._added_first("forms")

    @cached_property
    def cases(self) -> Sequence[str]:
        return tuple(self.forms["cases"])

    @cached_property
    def has_genders(self) -> bool:
        return len({each["pronouns"] for each in self.articles.values()}) > 1

    @cached_property
    def inflects(self) -> bool:
        """Whether a line is ungrammatical unless each name in it has the right article."""
        return self.has_genders or bool(self.cases)

    @cached_property
    def joining_words(self) -> frozenset[str]:
        """Those that may change before a name."""
        return frozenset(word.lower() for word, *_ in self.forms["contractions"])

    @cached_property
    def rewords_values(self) -> bool:
        """Whether numbers and truths are shown in another way than the engine writes them."""
        return any(self.value(each) != each for each in (".", "never", "true", "false"))

    @cached_property
    def _guesses(self) -> Section:
        """English guesses would put `the` before the names of a language that has no pack."""
        pack = self._pack
        if pack.is_shipped:
            return self._added_first("guesses")
        return pack["guesses"] | _NO_GUESSES | pack.additions.get("guesses", {})

    def _added_first(self, name: str) -> Section:
        """A story's rules are tried before its pack's, which still hold."""
        shipped = shipped_section(self._pack.folder, name)
        return self._pack[name] | {
            key: [*rules, *shipped[key]]
            for key, rules in self._pack.additions.get(name, {}).items()
            if isinstance(rules, list) and key != "cases"
        }

    def value(self, shown: str) -> str:
        """A number or a truth."""
        if shown in ("never", "true", "false"):
            return str(self.forms[shown])
        return shown.replace(".", self.forms["decimal_mark"])

    def own_article(self, name: str) -> str:
        """The start of a name, if that is an article."""
        found = re.match(self._guesses["own_article"], name)
        return found[0] if found else ""

    def _named(self, noun: Noun, kind: str = DEFINITE, the: str | None = None) -> Phrase:
        """As it reads in a sentence. `the` is a story's own word for the definite article."""
        own = self.own_article(noun.name)
        key, name = self._parts(noun)

        def in_case(at: int) -> str:
            article, words = self._declined(key, kind, at, name)
            return f"{the if article and the is not None else article} {words}".lstrip()

        forms = {case: in_case(at) for at, case in enumerate(self.cases)}
        text = in_case(0)
        if kind == INDEFINITE and own and not (noun.article or noun.is_person or self.has_genders):
            text = f"{own.strip().lower()} {noun.name[len(own) :]}"
        alone = self.alone(noun) if own else noun.name
        return self._phrase(text, forms | {ALONE: alone}, noun.plural or self._is_plural(key))

    def phrasing(self, text: str) -> Phrase:
        """Words of which the story says nothing more. They have only the cases that are sure."""
        if not self.cases:
            return self._phrase(text, {}, False)
        fitting = (cases for cases, pattern in self.forms["as_written"] if re.match(pattern, text))
        forms = dict.fromkeys([ALONE, self.cases[0], *" ".join(fitting).split()], text)
        keys = (key for pattern, key in self.forms["sure_articles"] if re.match(pattern, text))
        if text in self._pack["declensions"]:
            forms |= self.named(Noun(text, is_person=True)).forms
        elif key := next(keys, ""):
            forms = {**self.named(Noun(text, key)).forms, **forms}
        return self._phrase(text, forms, False)

    def listed(self, names: Sequence[str], last: str) -> Phrase:
        """`a, b and c`, in every case."""

        def in_case(case: str) -> str:
            words = [each.in_case(case) if isinstance(each, Phrase) else each for each in names]
            if len(words) < 2:
                return "".join(words)
            return self.joined(f"{', '.join(words[:-1])} {last} ", words[-1])

        plural = len(names) > 1 or any(isinstance(n, Phrase) and n.plural for n in names)
        return self._phrase(in_case(""), {c: in_case(c) for c in (*self.cases, ALONE)}, plural)

    def _phrase(self, text: str, forms: Mapping[str, str], plural: bool) -> Phrase:
        return phrase(text, forms, plural, self.joined if self.joining_words else None)

    def joined(self, before: str, name: str) -> str:
        """`von ` and `dem Schmied` make `vom Schmied`."""
        start = max(0, len(before) - _LONGEST_WORD)
        if self.joining_words and (last := _LAST_WORD.search(before, start)):
            for word, pattern, both in self.forms["contractions"]:
                if word.lower() == last[1].lower() and (found := re.match(pattern, name)):
                    both = both.capitalize() if last[1][0].isupper() else both
                    return str(before[: last.start()] + both + name[found.end() :])
        return before + name

    def case_after(self, before: str) -> str:
        """The one that a slot takes after these words of a phrasing. In doubt, no article."""
        rules = self.forms["governed"]
        return next((case for pattern, case in rules if re.search(pattern, before)), ALONE)

    def alone(self, noun: Noun) -> str:
        """With no article, as in a heading: `alter Mann` for `der alte Mann`."""
        key, name = self._parts(noun)
        return self._declined(key, INDEFINITE, 0, name)[1]

    def as_a_noun(self, noun: Noun) -> Noun:
        """`rote Laterne` for `rote laterne`, in a language whose nouns all have a capital."""
        if self._guesses["capitals_are_proper"] or not (noun.is_from_id or noun.name.islower()):
            return noun
        *before, last = noun.name.lower().split(" ")
        return noun._replace(name=" ".join([*before, last.capitalize()]), is_from_id=False)

    def article_of(self, noun: Noun) -> str:
        """Its key, or nothing if the name is shown with none."""
        return self._parts(noun)[0]

    def lacks_article(self, noun: Noun) -> bool:
        """Whether a thing or place is shown with no article only because none can be guessed."""
        if noun.article or noun.is_person or not self.has_genders or self.article_of(noun):
            return False
        is_proper = self._guesses["capitals_are_proper"] and not noun.name[:1].islower()
        return noun.is_from_id or not (is_proper or self._has_determiner(noun.name))

    def _has_determiner(self, name: str) -> bool:
        return not self.own_article(name) and bool(re.match(self._guesses["determiner"], name))

    def _parts(self, noun: Noun) -> tuple[str, str]:
        """The key of its article, if it takes one, and the rest of its name."""
        name, key = noun.name, noun.article if noun.article in self.articles else ""
        own, are_proper = self.own_article(name), self._guesses["capitals_are_proper"]
        is_a_name = noun.is_person and not (own and self.has_genders)
        if not self.articles[key][DEFINITE] if key else is_a_name:
            return "", name
        if own:
            name = name[len(own) :]
            key = key or self._own_key(own, name, noun.plural)
        else:
            name = name.lower() if noun.is_from_id and are_proper else name
            is_proper = are_proper and not noun.is_from_id and not name[:1].islower()
            if not key and not is_proper and not self._has_determiner(name):
                key = self._guess(name, noun.plural)
        if not key:
            return "", noun.name if own or self.has_genders else name
        meant = (k for pattern, k in self.forms["overruled"] if re.match(pattern, f"{key} {name}"))
        if (key := next(meant, key)) not in self.articles:
            return "", name
        return self.articles[key].get("plural", key) if noun.plural else key, name

    def _keys_of(self, article: str, kind: str) -> list[str]:
        word = article.strip().lower()
        return [key for key in self.articles if self._form(key, kind, 0)[0] == word]

    def _own_key(self, own: str, name: str, plural: bool) -> str:
        """Empty where the word does not tell the gender, as `ein` does not."""
        if not self.has_genders:
            return self._guess(name, plural)
        keys = self._keys_of(own, DEFINITE) or self._keys_of(own, INDEFINITE)
        definite = {self._form(key, DEFINITE, 0)[0] for key in keys}
        return keys[0] if len(definite) == 1 else ""

    def _guess(self, name: str, plural: bool) -> str:
        found = (key for pattern, key in self._guesses["by_spelling"] if re.match(pattern, name))
        key = (plural and self._guesses["plural"]) or next(found, "")
        return key if key in self.articles and self.articles[key][DEFINITE] else ""

    def may_be_plural(self, key: str) -> bool:
        """Whether a plural can have this article's word, as it can `die` and not `das`."""
        return key in self._keys_of(
            self._form(self.articles[key].get("plural", key), DEFINITE, 0)[0], DEFINITE
        )

    def _is_plural(self, key: str) -> bool:
        return bool(key) and self.articles[key].get("plural") == key

    def _form(self, key: str, kind: str, at: int) -> tuple[str, str]:
        """The article, and the ending that it gives an adjective."""
        article, _, ending = f" {_nth(self.articles[key][kind], at)}".partition(" -")
        return article.strip(), ending

    def _declined(self, key: str, kind: str, at: int, name: str) -> tuple[str, str]:
        article, ending = self._form(key, kind, at) if key else ("", "")
        spelt_out, rules = self._pack["declensions"], self.forms
        if name in spelt_out:
            return article, _nth(spelt_out[name], at)
        if not key:
            is_plain = not self.own_article(name) and not self._has_determiner(name)
            return "", self._with_ending(NO_ARTICLE, at, name) if is_plain else name
        if not (ending or rules["endings"]):
            return article, name
        tail = rules["tail"] and re.search(rules["tail"], name)
        end = tail.start() if tail else len(name)
        words = name[:end].split(" ")
        written = {self._form(key, each, 0)[1] for each in (DEFINITE, INDEFINITE)}
        for index, word in enumerate(words):
            found = ending and rules["adjective"] and re.fullmatch(rules["adjective"], word)
            if found and found[1] in written:
                words[index] = word[: found.start(1)] + ending + word[found.end(1) :]
            elif not (words[index + 1 :] and re.fullmatch(rules["before_noun"], word)):
                spelt = spelt_out.get(word)
                words[index] = _nth(spelt, at) if spelt else self._with_ending(key, at, word)
                break
        return article, " ".join(words) + name[end:]

    def _with_ending(self, key: str, at: int, word: str) -> str:
        for keys, cases, pattern, replacement in self.forms["endings"] if self.cases else ():
            if key in keys.split() and self.cases[at] in cases.split():
                changed, count = re.subn(pattern, replacement, word, count=1)
                if count:
                    return changed
        return word

    def pronoun(self, which: int, noun: Noun, written: str = "", case: str = "") -> str:
        """`they`, `them` or `their`. `written` is a character's own, such as `xe/xem/xyr`."""
        at = self.cases.index(case) if case in self.cases else 0
        if form := _nth(self._pronouns(noun, written)[which], at):
            return form
        return self.named(noun).in_case(case or [*self.cases, "", ""][which % 2])

    def _pronouns(self, noun: Noun, written: str) -> Sequence[str]:
        sets: Mapping[str, list[str]] = self._pack["pronouns"]
        referring = self._pack["referring"]
        if written == PLAYER:
            return sets[referring["player"]]
        key, own = self.article_of(noun), re.findall(r"[^\s/,]+", written.lower())
        is_plural = noun.plural or self._is_plural(key)
        if self.has_genders and key and (is_plural or not own or own[0] == referring["character"]):
            return sets[self.articles[key]["pronouns"]]
        if own and not (self.has_genders and is_plural):
            return sets.get(own[0]) or (own + own[-1:] * 2)[:3]
        if is_plural or noun.is_person:
            return sets[referring["plural" if is_plural else "character"]]
        neutral = self.articles.get(key or NO_ARTICLE) or next(iter(self.articles.values()))
        return sets[neutral["pronouns"]]

    def in_english(self, written: str) -> str:
        """A character's `pronouns` in the words that every pack knows, where it has them."""
        sets, first = self._pack["pronouns"], re.findall(r"[^\s/,]+", written.lower())[:1]
        own = sets.get(first[0]) if first else None
        same = (key for key in ("he", "she", "it", "they") if own and sets.get(key) == own)
        return next(same, written)


def _nth(forms: str, at: int) -> str:
    """Of `der/den/dem/des`. The first stands for any that are left out."""
    each = forms.split("/")
    return each[at if at < len(each) else 0].strip()


@cache
def grammar_of(language: Language) -> Grammar:
    return Grammar(language.pack)
