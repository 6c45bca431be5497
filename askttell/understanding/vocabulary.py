"""The English that the reader knows, in plain words, from the lists in `data/`."""

from collections.abc import Iterable, Sequence

from askttell.understanding.wordlists import lists, pairs
from askttell.understanding.words import normalise


class Phrases(frozenset[str]):
    """Plain phrases that can be looked for at either end of a line."""

    def __init__(self, phrases: Iterable[str]) -> None:
        self._longest = max(phrase.count(" ") for phrase in self) + 1

    def opening(self, words: Sequence[str]) -> int:
        """How many words the longest phrase that opens `words` has; 0 if none does."""
        sizes = range(min(self._longest, len(words)), 0, -1)
        return next((size for size in sizes if " ".join(words[:size]) in self), 0)

    def closing(self, words: Sequence[str]) -> int:
        sizes = range(min(self._longest, len(words)), 0, -1)
        return next((size for size in sizes if " ".join(words[-size:]) in self), 0)


def _phrases(file: str, name: str) -> Phrases:
    return Phrases([normalise(phrase) for phrase in lists(file)[name]])


def _numbers(name: str) -> dict[str, int]:
    return {word: int(number) for word, number in pairs("commands", name).items()}


def command_words() -> tuple[str, ...]:
    """The commands that completion offers at the start of a line."""
    return lists("commands")["completions"]


GAME = pairs("commands", "game")
SLOTS = pairs("commands", "slots")
NOT_SLOTS = _phrases("commands", "not_slots")
FORMS = pairs("commands", "forms")
DIRECTIONS = pairs("commands", "directions")
PRONOUNS = pairs("commands", "pronouns")
REFLEXIVES = pairs("commands", "reflexives")
ABOUT = _phrases("commands", "about")
TOWARDS = _phrases("commands", "towards")
MANNERS = _phrases("commands", "manners")
EVERYTHING = _phrases("commands", "everything")
NOT_WAYS = _phrases("commands", "not_ways")
SPEAKER = _phrases("commands", "speaker")
LISTENER = _phrases("commands", "listener")
LAST_TOPIC = _phrases("commands", "last_topic")
UNTELLING = _phrases("commands", "untelling")
COURTESIES = _phrases("commands", "courtesies")
CHOOSING = _phrases("commands", "choosing")
NEVER_MIND = _phrases("commands", "never_mind")
ORDINALS = _numbers("ordinals")
NUMBERS = _numbers("numbers")
MULTIPLES = _numbers("multiples")

ARTICLES = _phrases("spelling", "articles")
HELLO = _phrases("talk", "hello")
PLAIN_HELLOS = _phrases("talk", "plain_hellos")
BYE = _phrases("talk", "bye")
OPENERS = _phrases("talk", "openers")
CLOSERS = _phrases("talk", "closers")
REQUESTS = _phrases("talk", "requests")
LEAD_INS = _phrases("talk", "lead_ins")
WANTS = _phrases("talk", "wants")
INTENTIONS = _phrases("talk", "intentions")
HANDING = _phrases("talk", "handing")
TAKING = _phrases("talk", "taking")
QUESTION_WORDS = _phrases("talk", "question_words")
AUXILIARIES = _phrases("talk", "auxiliaries")
SUBJECTS = _phrases("talk", "subjects")
WONDERINGS = _phrases("talk", "wonderings")
FINITE_VERBS = _phrases("talk", "finite_verbs")
DETERMINERS = _phrases("talk", "determiners")
NEGATIONS = _phrases("talk", "negations")
IMPERATIVES = _phrases("talk", "imperatives")
SMALL_WORDS = _phrases("talk", "small_words")
FIRM_ANSWERS = _phrases("talk", "firm_answers")
SET_REMARKS = _phrases("talk", "set_remarks")
PERSONS = pairs("talk", "persons")
AGREEING = _phrases("standard_topics", "yes")
REFUSING = _phrases("standard_topics", "no")

PASTS = pairs("irregular", "pasts")
IRREGULAR = pairs("irregular", "plurals") | PASTS | pairs("irregular", "others")

EVERYDAY_WORDS = dict.fromkeys(
    word
    for name in ("small_words", "lead_ins", "requests", "wants", "openers", "hello", "bye")
    for phrase in lists("talk")[name]
    for word in normalise(phrase).split()
) | dict.fromkeys(IRREGULAR)
"""Words whose slips are mended in any story, the likeliest first."""
