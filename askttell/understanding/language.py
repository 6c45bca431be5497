"""A language pack: all that the reader knows of one language, read from `languages/CODE/`."""

import gzip
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from importlib import import_module

from askttell.story.model import Story
from askttell.understanding.packs import DEFAULT, FILES, Pack, pack_file
from askttell.understanding.text.words import Normaliser, Words, bare

YES, NO = "yes", "no"
FOLLOW_UPS = ("why", "when", "where", "who", "how", "go_on", "really", "source")
"""The standard topics that ask about whatever was just said."""

Table = dict[str, str]
_LONGEST_WORD = 40


class Phrases(frozenset[str]):
    """Plain phrases that can be looked for at either end of a line."""

    def __init__(self, phrases: Iterable[str]) -> None:
        self._longest = max((phrase.count(" ") for phrase in self), default=0) + 1
        self._firsts = {phrase.partition(" ")[0] for phrase in self}
        self._lasts = {phrase.rpartition(" ")[2] for phrase in self}

    def opening(self, words: Sequence[str]) -> int:
        """How many words the longest phrase that opens `words` has; 0 if none does."""
        if words and words[0] in self._firsts:
            for size in range(min(self._longest, len(words)), 0, -1):
                if " ".join(words[:size]) in self:
                    return size
        return 0

    def may_open(self, key: str) -> bool:
        """Whether any phrase has the first of these plain words for its own first."""
        return key.partition(" ")[0] in self._firsts

    def closing(self, words: Sequence[str]) -> int:
        if words and words[-1] in self._lasts:
            for size in range(min(self._longest, len(words)), 0, -1):
                if " ".join(words[-size:]) in self:
                    return size
        return 0


class Language:
    """Each annotated attribute is the entry of that name in `pack.toml`, which explains it."""

    articles: Phrases
    chat: Table
    clipped: Table
    pasts: Table
    irregular: Table
    plural_endings: tuple[str, ...]
    past_endings: tuple[str, ...]
    progressive_endings: tuple[str, ...]
    adverb_endings: tuple[str, ...]
    possessive_endings: tuple[str, ...]
    not_pasts: Phrases

    game: Table
    slots: Table
    not_slots: Phrases
    forms: Table
    idioms: Table
    completions: tuple[str, ...]
    directions: Table
    about: tuple[str, ...]
    to: Phrases
    with_whom: Phrases
    after_asking: Table
    after_telling: Table
    reporting: Phrases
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
    o_clock: Phrases

    pronouns: Table
    referring: Table
    standing_for: Table
    possessives: Table
    listeners_own: tuple[str, ...]
    reflexives: Table
    speaker: Phrases
    oneself: Phrases
    yourself: tuple[str, ...]
    listener: Phrases
    last_topic: Phrases
    not_about_them: tuple[str, ...]
    untelling: Phrases
    courtesies: Phrases
    titles: Table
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

    hello: Phrases
    plain_hellos: Phrases
    bye: Phrases
    plain_byes: Phrases
    openers: Phrases
    closers: Phrases
    asides: Phrases
    fillers: Phrases
    requests: Phrases
    lead_ins: Phrases
    wants: Phrases
    question_words: Phrases
    auxiliaries: Phrases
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
    opinions: Phrases
    after_no: Phrases
    contrasts: Phrases
    before_answer: Phrases
    hedges: Phrases
    set_remarks: Phrases
    persons: Table

    def __init__(self, code: str, additions: str = "") -> None:
        self.code, self.additions = code, additions
        self.pack = pack = Pack(code, additions)
        self.standard_topics: dict[str, list[str]] = pack["standard_topics"]
        self.templates: dict[str, list[str]] = pack["templates"]
        sections = map(pack.__getitem__, FILES["pack.toml"][:-2])
        entries = {name: value for section in sections for name, value in section.items()}
        self._stemmer = entries["stemmer"]
        normaliser = Normaliser(
            entries["articles"], _table(entries["contractions"]), _table(entries["endings"])
        )
        self.normalise, self.tokens = normaliser.normalise, normaliser.tokens
        readers = {Phrases: self._phrases, Table: _table}
        for name, kind in Language.__annotations__.items():
            setattr(self, name, readers.get(kind, tuple)(entries[name]))
        self.agreeing = self._phrases(self.standard_topics[YES])
        self.refusing = self._phrases(self.standard_topics[NO])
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
        return bare(text).endswith(self.possessive_endings)

    @cached_property
    def everyday_words(self) -> dict[str, None]:
        """Words whose typos are put right in any story, the likeliest first."""
        lists = (self.small_words, self.lead_ins, self.requests, self.wants, self.openers)
        phrases = (each for group in (*lists, self.hello, self.bye) for each in sorted(group))
        words = [word for phrase in phrases for word in phrase.split()]
        return dict.fromkeys([*words, *self.irregular, *self.pasts])

    @cached_property
    def follow_ups(self) -> Table:
        """Each phrasing of a follow-up such as `why`, to its id."""
        topics = self.standard_topics
        return {self.normalise(text): id for id in FOLLOW_UPS for text in topics[id]}

    @cached_property
    def forms_by_stem(self) -> Table:
        return {self.stem(word): form for word, form in self.forms.items()}

    @cached_property
    def action_stems(self) -> frozenset[str]:
        """A line that narrates an action holds one of these."""
        phrases = [*self.forms, *self.directions, *self.handing, *self.idioms, *self.game]
        words = (word for each in phrases for word in self.words(each) if word[1:])
        return frozenset(self.stems(w for w in words if w in self.handing or not self.is_small(w)))

    @cached_property
    def idiom_phrases(self) -> Phrases:
        return Phrases(self.idioms)

    @cached_property
    def _dictionary(self) -> bytes:
        return gzip.decompress(self.file("words.txt.gz"))

    def _is_real(self, word: str) -> bool:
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
        if not word.isalpha() or not word.isascii() or len(word) > _LONGEST_WORD:
            return word
        module = import_module(f"snowballstemmer.{self._stemmer}_stemmer")
        # A stemmer holds the word that it is working on, so threads cannot share one.
        return str(getattr(module, f"{self._stemmer.title()}Stemmer")().stemWord(word))

    def _phrases(self, items: list[str]) -> Phrases:
        return Phrases([self.normalise(item) for item in items])


def _table(items: list[str]) -> Table:
    return {key.strip(): value.strip() for key, _, value in (i.partition("=") for i in items)}


def language_named(code: str = DEFAULT, additions: str = "") -> Language:
    """`additions` is the text of a story's `languages/CODE.toml`."""
    return _language(code, additions)


_language = lru_cache(maxsize=64)(Language)


def language_of(story: Story) -> Language:
    """The language in which a story is being played."""
    return _language(story.language, story.pack_additions)
