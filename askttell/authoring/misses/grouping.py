"""Groups similar misses, the commonest first."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from askttell.authoring.misses.gathering import NOT_UNDERSTOOD, REFUSED, Miss
from askttell.understanding.language import Language
from askttell.understanding.text import sentences, spelling

_ALIKE = 0.5
"""The share of their telling words that two lines must have in common."""


class Subject(NamedTuple):
    """What several lines that matched no topic seem to be about."""

    words: tuple[str, ...]
    """The telling words of the commonest."""
    phrasings: tuple[str, ...]
    """As typed, but for those with typos, which the story would see through."""


class MissGroup(NamedTuple):
    misses: list[Miss]
    subject: Subject | None

    @property
    def first(self) -> Miss:
        return self.misses[0]

    def lines(self) -> list[tuple[str, int]]:
        return Counter(miss.line for miss in self.misses).most_common()


def by_owner(language: Language, misses: Sequence[Miss]) -> dict[str | None, list[MissGroup]]:
    """Whoever missed most comes first, and lines that reached nobody last."""
    subjects = _subjects(language, [each.words for each in misses if each.cause == NOT_UNDERSTOOD])
    groups: dict[Hashable, MissGroup] = {}
    for miss in misses:
        subject = subjects[miss.words] if miss.cause == NOT_UNDERSTOOD else None
        about = miss.reply if miss.cause == REFUSED else (subject, miss.topic, miss.question)
        groups.setdefault((miss.owner, miss.cause, about), MissGroup([], subject)).misses.append(
            miss
        )
    totals = Counter(miss.owner for miss in misses)
    owners = sorted(totals, key=lambda owner: (owner is None, -totals[owner]))
    ranked: dict[str | None, list[MissGroup]] = {owner: [] for owner in owners}
    for group in sorted(groups.values(), key=_weight, reverse=True):
        ranked[group.first.owner].append(group)
    return ranked


def _weight(group: MissGroup) -> tuple[int, int]:
    return len(group.misses), len({miss.at.file for miss in group.misses})


def _subjects(language: Language, typed: Iterable[str]) -> dict[str, Subject]:
    """Subjects are shared by all characters, as topics are."""
    counts = Counter(typed)
    as_typed = {text: _telling_words(language, text) for text in counts}
    telling = _without_typos(language, as_typed)
    members: dict[frozenset[str], list[str]] = {}
    holding: dict[str, list[frozenset[str]]] = {}
    for text in sorted(counts, key=lambda text: (-counts[text], len(telling[text]))):
        stems = frozenset(language.stems(telling[text]))
        near = (other for each in sorted(stems) for other in holding.get(each, ()))
        like = max(near, key=lambda other: _overlap(stems, other), default=stems)
        home = like if _overlap(stems, like) >= _ALIKE else stems
        if home not in members:
            for each in home:
                holding.setdefault(each, []).append(home)
        members.setdefault(home, []).append(text)
    subjects: dict[str, Subject] = {}
    for texts in members.values():
        sound = [text for text in texts if telling[text] == as_typed[text]]
        subjects |= dict.fromkeys(texts, Subject(telling[texts[0]], tuple(sound or texts)))
    return subjects


def _overlap(these: frozenset[str], those: frozenset[str]) -> float:
    return len(these & those) / len(these | those)


def _telling_words(language: Language, text: str) -> tuple[str, ...]:
    words = language.words(text)
    barest = sentences.subject(language, words)
    telling = tuple(word for word in barest if not language.is_small(word))
    return telling or (" ".join(words) or text,)


def _without_typos(
    language: Language, telling: dict[str, tuple[str, ...]]
) -> dict[str, tuple[str, ...]]:
    """Replaces each word that is in no dictionary by a near one that another line has."""
    counts = Counter(word for words in telling.values() for word in words)
    known: list[str] = []
    meant: dict[str, str] = {}
    for word in sorted(counts, key=lambda word: (not language.is_real(word), -counts[word])):
        if near := spelling.meant(language, word, known):
            meant[word] = near[0]
        else:
            known.append(word)
    return {text: tuple(meant.get(word, word) for word in words) for text, words in telling.items()}
