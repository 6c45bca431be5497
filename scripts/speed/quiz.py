"""The benchmark's story: topics with one question and three escalating replies each."""

import random
from collections import Counter
from collections.abc import Iterator

_SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprtvz" for vowel in "aeiou"]


def words(count: int) -> list[str]:
    """Distinct made-up words, the same in every run."""
    chance = random.Random(count)
    found: dict[str, None] = {}
    while len(found) < count:
        found["".join(chance.choices(_SYLLABLES, k=4))] = None
    return list(found)


def question(word: str) -> str:
    return f"what do you know of {word}"


def replies(word: str) -> tuple[str, str, str]:
    return f"That is {word}.", f"As I said, that is {word}.", f"Enough about {word}!"


def conversation(topics: list[str]) -> Iterator[tuple[str, str]]:
    """Endless lines, each with the reply that it must get. Topics come up in runs of three."""
    chance, asked = random.Random(1), Counter[str]()
    while True:
        word = chance.choice(topics)
        for _ in range(3):
            yield question(word), replies(word)[min(asked[word], 2)]
            asked[word] += 1
