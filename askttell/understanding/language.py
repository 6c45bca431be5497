"""A language pack: all that the reader knows of one language, read from `languages/CODE/`."""

from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache
from typing import Any

from askttell.story.model import Story
from askttell.understanding.entries import (
    GAP,
    Endings,
    Phrases,
    Rules,
    Table,
    Texts,
    WordTable,
    pairs,
    wordings,
)
from askttell.understanding.packs import DEFAULT, Pack, pack_file
from askttell.understanding.text import stemming
from askttell.understanding.text.words import Folding, Normaliser, Words

YES, NO = "yes", "no"
FOLLOW_UPS = ("why", "when", "where", "who", "how", "go_on", "really", "source")
"""The standard topics that ask about whatever was just said."""


class Language:
    """Each annotated attribute is the entry of that name in `pack.toml`, which explains it.

    An entry is read when it is first used, and is a plain attribute from then on.
    """

    stemmer: str
    articles: Phrases
    after_pronouns: Endings
    contractions: Rules
    endings: Rules
    clitics: Endings
    unsplit: Endings
    paused: Rules
    chat: WordTable
    rephrasings: Texts
    clipped: Rules
    pasts: WordTable
    irregular: WordTable
    regular_verbs: Endings
    conjugations: Rules
    unstemmed: Endings
    stem_endings: Rules
    compounds: bool
    separable: Endings
    plural_endings: Endings
    silent_endings: Endings
    present_endings: Endings
    past_endings: Endings
    progressive_endings: Endings
    adverb_endings: Endings
    possessive_endings: Endings
    not_pasts: Endings
    abbreviations: Endings
    not_initials: Endings

    slots: Table
    not_slots: Phrases
    idioms: WordTable
    not_commands: Phrases
    softeners: Phrases
    after_verb: Phrases
    personal: Phrases
    name_last: bool
    narrated: Texts
    completions: Texts
    directions: Table
    ways: Table
    about: Phrases
    to: Phrases
    with_whom: Phrases
    after_asking: Table
    after_telling: Table
    reporting: Phrases
    reported_as: WordTable
    particles: Table
    looking_at: Phrases
    looking_round: Phrases
    towards: Phrases
    stairs: Phrases
    rooms: Phrases
    manners: Phrases
    trailing: Phrases
    everything: Phrases
    not_ways: Phrases
    joiners: Phrases
    corrections: Phrases
    intentions: Phrases
    narrating: Phrases
    handing: Phrases
    taking: Phrases
    choosing: Phrases
    picking: Phrases
    never_mind: Phrases

    waiting: Phrases
    until: Phrases
    lasting: Phrases
    durations: Table
    times_of_day: Table
    halves_of_day: Table
    parts_of_hour: Table
    after_hour: Table
    o_clock: Phrases

    pronouns: Table
    referring: Table
    genders: Table
    standing_for: Table
    possessives: Table
    owning: Endings
    listeners_own: Endings
    reflexives: Table
    speaker: Phrases
    oneself: Phrases
    yourself: Endings
    listener: Phrases
    last_topic: Phrases
    not_about_them: Endings
    untelling: Phrases
    courtesies: Phrases
    titles: WordTable
    name_endings: Endings
    hailing: Phrases
    not_calling: Phrases
    before_name: Phrases

    ordinals: Table
    numbers: Table
    multiples: Table
    minus: Phrases
    point: Phrases
    number_joiners: Phrases
    halves: Phrases
    fractions: Table
    counted: Phrases
    units_first: bool
    decimal_comma: bool

    hello: Phrases
    plain_hellos: Phrases
    bye: Phrases
    plain_byes: Phrases
    openers: Phrases
    closers: Phrases
    tags: Phrases
    asides: Phrases
    fillers: Phrases
    intensifiers: Phrases
    requests: Phrases
    lead_ins: Phrases
    lead_outs: Phrases
    wants: Phrases
    question_words: Phrases
    auxiliaries: Phrases
    inverted: Phrases
    subjects: Phrases
    wonderings: Phrases
    finite_verbs: Phrases
    determiners: Phrases
    demonstratives: Phrases
    negations: Phrases
    imperatives: Phrases
    objects: Phrases
    listing: Phrases
    wishes: Phrases
    reports: Phrases
    spare_words: Phrases
    politeness: Phrases
    small_words: Phrases
    firm_answers: Phrases
    weak_answers: Phrases
    conditions: Texts
    opinions: Phrases
    after_no: Phrases
    contrasts: Phrases
    instead: Phrases
    before_answer: Phrases
    hedges: Phrases
    set_remarks: Phrases

    def __init__(self, code: str, additions: str = "") -> None:
        self.code, self.additions = code, additions
        self.pack = Pack(code, additions)
        folding = Folding(dict(pairs(self.pack.entry("folds"))))
        self.lower, self.bare = folding.lower, folding.bare
        normaliser = Normaliser(
            folding,
            articles=self._listed("articles"),
            contractions=self.contractions,
            endings=self.endings,
            after_pronouns=(*self.after_pronouns, *(self.finite_forms if self.clitics else ())),
            paused=self.paused,
            after_pause=self._listed("after_no") if self.paused else (),
            clitics=self.clitics,
            hosts=self._hosts() if self.clitics else (),
            unsplit=self.unsplit,
        )
        self.normalise, self.tokens = normaliser.normalise, normaliser.tokens
        self.word, self.split_clitics = normaliser.word, normaliser.split_clitics
        self.stem = lru_cache(maxsize=65_536)(self._stem)
        self.words = lru_cache(maxsize=256)(self._words)
        self.is_real = lru_cache(maxsize=4096)(self._is_real)

    def __deepcopy__(self, memo: object) -> "Language":
        return self

    def file(self, name: str) -> bytes:
        return pack_file(self.pack.folder, name)

    def has_standard_topic(self, id: str) -> bool:
        """Whether its phrasings are in this language, and not the stand-in's."""
        return self.pack.is_shipped or id in self.pack.additions.get("standard_topics", ())

    def has_message(self, key: str) -> bool:
        return self.pack.is_shipped or key in self.pack.additions.get("messages", ())

    def _words(self, text: str) -> Words:
        return tuple(self.normalise(text).split())

    def stems(self, words: Iterable[str]) -> Words:
        return tuple(map(self.stem, words))

    def is_small(self, word: str) -> bool:
        """Whether a word names no subject by itself: `the`, `what`, or one hiragana."""
        return word in self.small_words or (len(word) == 1 and "\u3040" <= word <= "\u309f")

    def content(self, words: Iterable[str]) -> frozenset[str]:
        """The stems of the words that say what a line is about."""
        return frozenset([self.stem(word) for word in words if not self.is_small(word)])

    def is_possessive(self, text: str) -> bool:
        return self.bare(text).endswith(self.possessive_endings)

    @cached_property
    def standard_topics(self) -> dict[str, list[str]]:
        return self.pack["standard_topics"]

    @cached_property
    def templates(self) -> dict[str, list[str]]:
        return self.pack["templates"]

    @cached_property
    def game(self) -> dict[str, str]:
        return self._commands("game")

    @cached_property
    def forms(self) -> dict[str, str]:
        return self._commands("forms")

    def _commands(self, name: str) -> dict[str, str]:
        """A story may give its command the meaning of another by name: `schnapp = nimm`."""
        table = {self._key(key): value for key, value in pairs(self.pack.entry(name))}
        if name not in self.pack.additions.get("commands", ()):
            return table
        return {key: table.get(self._key(value), value) for key, value in table.items()}

    @cached_property
    def agreeing(self) -> Phrases:
        return Phrases([self.normalise(text) for text in self.standard_topics[YES]])

    @cached_property
    def refusing(self) -> Phrases:
        return Phrases([self.normalise(text) for text in self.standard_topics[NO]])

    @cached_property
    def verb_forms(self) -> dict[str, stemming.VerbForm]:
        forms = stemming.conjugated(self.regular_verbs, self.conjugations)
        return {word: form for word, form in forms.items() if word not in self.not_pasts}

    @cached_property
    def infinitives(self) -> frozenset[str]:
        return frozenset(form.verb for form in self.verb_forms.values())

    @cached_property
    def verbs_by_stem(self) -> dict[str, str]:
        return {self.stem(verb): verb for verb in sorted(self.infinitives)}

    def is_verb(self, word: str) -> bool:
        """Whether it may be a form of one of the verbs that the pack lists."""
        return self.stem(word) in self.verbs_by_stem

    @cached_property
    def finite_forms(self) -> frozenset[str]:
        """The conjugated forms that make a sentence."""
        return frozenset(w for w, form in self.verb_forms.items() if form.kind != stemming.OTHER)

    @cached_property
    def persons(self) -> dict[str, str]:
        """Whom a word speaks of, be it a pronoun or a verb."""
        shown = {
            w: form.kind for w, form in self.verb_forms.items() if form.kind in stemming.PERSONS
        }
        return shown | {self.lower(word): kind for word, kind in pairs(self.pack.entry("persons"))}

    @cached_property
    def everyday_words(self) -> dict[str, None]:
        """Words whose typos are put right in any story, the likeliest first."""
        lists = (self.small_words, self.lead_ins, self.requests, self.wants, self.openers)
        phrases = (each for group in (*lists, self.hello, self.bye) for each in sorted(group))
        words = [word for phrase in phrases for word in phrase.split()]
        return dict.fromkeys([*words, *self.irregular, *self.pasts])

    @cached_property
    def follow_ups(self) -> dict[str, str]:
        """Each phrasing of a follow-up such as `why`, to its id."""
        topics = self.standard_topics
        return {self.normalise(text): id for id in FOLLOW_UPS for text in topics[id]}

    @cached_property
    def forms_by_stem(self) -> dict[str, str]:
        return {self.stem(word): form for word, form in self.forms.items()}

    @cached_property
    def action_stems(self) -> frozenset[str]:
        """A line that narrates an action holds one of these."""
        phrases = [*self.forms, *self.directions, *self.handing, *self.idioms, *self.game]
        words = (word for each in phrases for word in self.words(each) if word[1:])
        small = self.handing.union(self.forms)
        return frozenset(self.stems(w for w in words if w in small or not self.is_small(w)))

    @cached_property
    def is_free_order(self) -> bool:
        """Whether a command's verb may be other than its first word."""
        return bool(self.clitics or self.separable)

    @cached_property
    def idiom_phrases(self) -> Phrases:
        return Phrases(self.idioms)

    @cached_property
    def _dictionary(self) -> bytes:
        import gzip

        return gzip.decompress(self.file("words.txt.gz")) if self.pack.is_shipped else b""

    def _is_real(self, word: str) -> bool:
        if word in self.verb_forms or word in self.infinitives or self.split_clitics(word)[1:]:
            return True
        # Bisecting the sorted file spares the player the wait for a set to be built.
        words, wanted = self._dictionary, word.encode()
        low, high = 0, len(words) - 1
        while low < high:
            start = words.rfind(b"\n", 0, (low + high) // 2 + 1)
            end = words.find(b"\n", start + 1)
            if (found := words[start + 1 : end]) == wanted:
                return True
            low, high = (end, high) if found < wanted else (low, start)
        return False

    def _stem(self, word: str) -> str:
        """The word without its ending, so that `swords` is `sword` and `took` is `take`."""
        word = self.irregular.get(word) or self.pasts.get(word, word)
        word = self._infinitive(word)
        for kept in self.unstemmed:
            if word.startswith(kept) and word[len(kept) :] in ("", *self.plural_endings):
                return kept
        stem = stemming.snowball(self.stemmer, word)
        ending = next(filter(stem.endswith, self.stem_endings), "")
        return stem.removesuffix(ending) + self.stem_endings[ending] if ending else stem

    def _infinitive(self, word: str) -> str:
        """For a form of a listed verb, even behind a separable part: `angekommen`."""
        for part in ("", *filter(word.startswith, self.separable)):
            if form := self.verb_forms.get(word.removeprefix(part)):
                return part + form.verb
        return word

    def _listed(self, name: str) -> list[str]:
        """An entry's words or its keys, for the normaliser, which cannot wait for itself."""
        return [self.lower(key) for key, _ in pairs(self.pack.entry(name))]

    def _hosts(self) -> list[str]:
        """The verbs that a pronoun may be written onto."""
        verbs = [each.partition(" ")[0] for each in (*self.conjugations, *self._listed("idioms"))]
        return [*verbs, *self.regular_verbs, *self._listed("imperatives"), *self._listed("forms")]

    def _phrase(self, text: str) -> str:
        if GAP not in text:
            return self.normalise(text)
        return f" {GAP} ".join(map(self.normalise, text.split(GAP, 1))).strip()

    def _key(self, text: str) -> str:
        return self._phrase(text) if " " in text or GAP in text else self.lower(text)


_READERS: dict[object, Callable[[Language, Any], object]] = {
    Phrases: lambda it, items: Phrases({it._phrase(p) for i in items for p in wordings(i)} - {""}),
    Table: lambda it, items: {it._key(key): value for key, value in pairs(items)},
    WordTable: lambda it, items: {it._key(key): it.lower(value) for key, value in pairs(items)},
    Rules: lambda it, items: {it.lower(key): it.lower(value) for key, value in pairs(items)},
    Endings: lambda it, items: tuple(it.lower(each) for i in items for each in wordings(i) if each),
    Texts: lambda it, items: tuple(items),
    bool: lambda it, value: value,
    str: lambda it, value: value,
}


class _Entry:
    """Reads an entry into an attribute, which then hides this."""

    def __init__(self, name: str, read: Callable[[Language, Any], object]) -> None:
        self._name, self._read = name, read

    def __get__(self, language: Language, owner: type) -> object:
        value = self._read(language, language.pack.entry(self._name))
        setattr(language, self._name, value)
        return value


KINDS: dict[str, object] = dict(Language.__annotations__)
for _name, _kind in KINDS.items():
    setattr(Language, _name, _Entry(_name, _READERS[_kind]))


def language_named(code: str = DEFAULT, additions: str = "") -> Language:
    """`additions` is the text of a story's `languages/CODE.toml`."""
    return _language(code, additions)


_language = lru_cache(maxsize=64)(Language)


def language_of(story: Story) -> Language:
    """The language in which a story is being played."""
    return _language(story.language, story.pack_additions)
