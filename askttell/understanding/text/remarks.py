"""Takes a spoken line apart: its greeting, its yes or no, its asides, and what it says."""

from collections.abc import Container
from typing import NamedTuple

from askttell.understanding.language import NO, YES, Language
from askttell.understanding.text import sentences, spelling
from askttell.understanding.text.rephrasing import rejoined, rephrased, without_denied_part
from askttell.understanding.text.sentences import Mood
from askttell.understanding.text.words import Words

HEDGE = "hedge"


class Sentence(NamedTuple):
    typed: str
    text: str
    """In lower case and print spelling, with no punctuation, greeting or aside."""
    words: Words
    mood: Mood


class Remark(NamedTuple):
    """A spoken line."""

    sentences: tuple[Sentence, ...]
    """Those that say more than a greeting or an aside."""
    words: Words
    """The whole line's, in print spelling."""
    greeting: str | None
    """`hello` or `bye`, wherever it stood."""
    answer: str | None
    """`YES`, `NO` or `HEDGE`, wherever it stood."""
    is_only_answer: bool

    @property
    def main(self) -> Sentence | None:
        """The sentence that most wants a reply: the last question, or else the last."""
        asking = [each for each in self.sentences if each.mood is Mood.QUESTION]
        return next(reversed(asking or self.sentences), None)

    @property
    def said(self) -> Words:
        """The words of all its sentences."""
        return sum((each.words for each in self.sentences), ())


def in_print(language: Language, text: str, kept: Container[str]) -> str:
    """Bare text without chat spelling or fillers. The words in `kept` are left alone."""
    typed = language.bare(text).split()
    # By itself, `y` is yes and `n` is no.
    if len(typed) == 1 and (typed[0] in language.agreeing or typed[0] in language.refusing):
        return typed[0]
    words = (spelling.respelt(language, word.strip("'"), kept) for word in typed)
    printed = " ".join([word for word in words if word in kept or word not in language.fillers])
    if not language.rephrasings and not language.separable:
        return printed
    usual = rephrased(language, [*map(language.word, printed.split())], text)
    return " ".join(rejoined(language, usual, kept))


def take_apart(language: Language, text: str, kept: Container[str] = ()) -> Remark:
    found: list[Sentence] = []
    clauses: list[Words] = []
    greetings: set[str | None] = set()
    for typed in sentences.split(language, text):
        saying = []
        parts = sentences.PAUSE.split(typed)
        is_asked = "?" in typed[-3:] or "\uff1f" in typed or "\u00bf" in typed
        has_tag = is_asked and parts[1:] and language.normalise(parts[-1]) in language.tags
        for part in parts[:-1] if has_tag else parts:
            printed = in_print(language, part, kept)
            if printed in language.paused and language.words(text)[1:]:
                printed = language.paused[printed]
            if words := language.words(printed):
                clauses.append(words)
                greeting, left = _without_greeting(language, words)
                greetings.add(greeting)
                if left and not _is_aside(language, left):
                    saying.append(printed if left == words else " ".join(left))
        if saying:
            saying = without_denied_part(language, saying)
            words = language.words(" ".join(saying))
            marked = ", ".join(saying) + "?" * is_asked
            mood = sentences.mood(language, marked, words)
            found.append(Sentence(typed, " ".join(saying), words, mood))
    whole = sum(clauses, ())
    greeting = "bye" if "bye" in greetings else "hello" if "hello" in greetings else None
    answers = {plain_answer(language, each) for each in clauses}
    only = plain_answer(language, whole) or (answers.pop() if len(answers) == 1 else None)
    asks = any(each.mood is Mood.QUESTION for each in found[:1])
    is_if = clauses[1:] and text.lower().partition(" ")[0] in language.conditions and clauses[0][2:]
    answer = only or (None if is_if else _answer(language, clauses, asks))
    return Remark(tuple(found), whole, greeting, answer, only is not None)


def _is_aside(language: Language, words: Words) -> bool:
    key = " ".join(sentences.trimmed(language, words))
    return key in language.asides or key in language.openers


def _without_greeting(language: Language, words: Words) -> tuple[str | None, Words]:
    """The hello or bye at either end of a clause, and the rest of the clause."""
    if greeting := only_greeting(language, words):
        return greeting, ()
    for form in sentences.trimmings(language, words):
        if language.plain_hellos.opening(form):
            return "hello", form[language.hello.opening(form) :]
        if language.plain_byes.opening(form):
            return "bye", form[language.bye.opening(form) :]
        if size := language.plain_byes.closing(form):
            return "bye", form[:-size]
    return None, words


def only_greeting(language: Language, words: Words) -> str | None:
    """`hello` or `bye`, if the words are no more than that."""
    kinds = (
        (language.hello, "hello"),
        (language.bye, "bye"),
        (language.openers, ""),
        (language.closers, ""),
    )
    verb = None
    # "Ok thanks, bye" is a farewell; "hello, who are you" is a question.
    while words:
        size, kind = max([(phrases.opening(words), kind) for phrases, kind in kinds])
        if not size:
            return None
        verb, words = kind if kind and verb != "bye" else verb, words[size:]
    return verb


def plain_answer(language: Language, words: Words) -> str | None:
    """`YES` or `NO`, if the words are no more than that."""
    for form in map(" ".join, sentences.trimmings(language, words)):
        if form in language.refusing:
            return NO
        if form in language.agreeing:
            return YES
    size = language.opinions.opening(words)
    return _short_answer(language, words[size:]) if size else None


def _short_answer(language: Language, words: Words) -> str | None:
    """`it must` is a yes, and `he is not` a no."""
    if len(words) < 2 or words[0] not in language.subjects or words[1] not in language.auxiliaries:
        return None
    return (
        YES if not words[2:] else NO if words[2] in language.negations and not words[3:] else None
    )


def _answer(language: Language, clauses: list[Words], asks: bool) -> str | None:
    """The yes or no in a longer reply, unless the rest takes it back."""
    if any(_is_hedge(language, each) for each in (sum(clauses, ()), *clauses[:2])):
        return HEDGE
    if asks and clauses and (size := language.weak_answers.opening(clauses[0])):
        clauses = [each for each in (clauses[0][size:], *clauses[1:]) if each]
    while clauses[1:] and _is_aside(language, clauses[0]):
        if plain_answer(language, clauses[0]):
            break
        clauses = clauses[1:]
    if not clauses:
        return None
    plain = [plain_answer(language, each) for each in clauses]
    first, *later = (
        sure or _firm_answer(language, each) for sure, each in zip(plain, clauses, strict=True)
    )
    if first == YES and NO in later:
        return NO
    if first is None and len(answers := set(filter(None, plain))) == 1:
        # "Sorry, no." and "About your question. No, he isn't."
        return answers.pop()
    if first is None and " ".join(clauses[0]) in language.before_answer and later:
        return later[0]
    return None if first == NO and later[:1] == [YES] and plain[1] else first


def opens_with_denied_noun(language: Language, words: Words) -> bool:
    """`no one told me` is not a no."""
    is_denial = bool(words[1:]) and words[0] in language.negations and words[0] in language.refusing
    return is_denial and words[0] not in language.paused and _firm_answer(language, words) is None


def _is_hedge(language: Language, words: Words) -> bool:
    forms = list(sentences.trimmings(language, words))
    forms += [form[language.firm_answers.opening(form) :] for form in forms]
    # A one-word hedge such as `maybe` colours the whole clause that it opens.
    hedged = any(" ".join(f) in language.hedges or language.hedges.opening(f) == 1 for f in forms)
    return hedged and not plain_answer(language, words)


def _firm_answer(language: Language, words: Words) -> str | None:
    """The yes or no that opens a clause with no comma after it: `yes I will`."""
    while not language.firm_answers.opening(words) and (size := language.openers.opening(words)):
        words = words[size:]
    size = language.firm_answers.opening(words)
    after_no = language.subjects | language.negations | language.after_no
    if not size and words[1:] and words[0] in language.refusing and words[1] in after_no:
        size = 1
    answer, rest = plain_answer(language, words[:size]), words[size:]
    if answer == YES and language.contrasts.opening(rest) and sentences.is_negative(language, rest):
        return None
    if answer == YES and (own := plain_answer(language, rest) or _firm_answer(language, rest)):
        return own
    return answer
