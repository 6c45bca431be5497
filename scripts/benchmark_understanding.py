"""Measures how well lines are understood, through `Session.understand`.

    python scripts/benchmark_understanding.py DATA [--split dev] [--matchers lexical semantic]

DATA holds a folder for each set of sentences. Each has `examples.tsv` (the phrasings), `dev.tsv`
or another split (what players type) and perhaps `unrelated.tsv`; a line is `topic TAB sentence`.
"""

import argparse
import random
import statistics
import string
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from rapidfuzz import fuzz, process, utils

import askttell
import corpus
from askttell.understanding.language import language_named

Phrasings = dict[str, list[str]]
Labelled = list[tuple[str, str]]

SMALL_STORIES = (5, 20)
STORIES_OF_EACH_SIZE = 10
KEYWORD_STORIES = (5, 20, 100)
NOUNS = """
    abbey anchor apple armour arrow attic bandit banquet barrel battle beggar bishop blanket blood
    boat bottle bread bridge brother butler cabin candle cannon captain carpet castle cattle cavern
    cellar chapel cheese chimney church circus cloak clock coffin compass copper cottage cousin
    crown crystal curse dagger danger daughter desert diamond diary doctor dragon dream dungeon
    emerald empire engine farmer father feather festival fever fire forest fortune fountain funeral
    garden ghost giant glove goblin gold grave hammer harbour harvest helmet hermit honey horse
    house hunter island jewel journey judge kitchen knife knight ladder lantern lawyer legend letter
    library lizard locket magic market marriage mayor meadow medicine merchant mine mirror money
    monster mother mountain murder music necklace ocean orchard painting palace parrot pirate
    pistol plague poison portrait potion priest prince prison prophecy queen rabbit ransom rebel
    riddle ring river robber sailor school scroll secret servant shadow shepherd shield silver
    sister smuggler soldier spider stable statue storm stranger sword tavern temple thief throne
    thunder ticket tower traitor treasure tunnel uncle valley village voyage wagon weapon wedding
    widow window wine winter witch wizard wolf
"""


class Guess(NamedTuple):
    first: str | None
    acted_on: str | None


Guesser = Callable[[str], Guess]


def read_labelled(path: Path) -> Labelled:
    rows = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    return [(row.partition("\t")[0], row.rpartition("\t")[2]) for row in rows]


def askttell_guesser(phrasings: Phrasings, matcher: str) -> Guesser:
    """A story of one character, who has a rule for each topic."""
    session = askttell.Session(corpus.story_of_topics(phrasings, matcher))

    def guess(line: str) -> Guess:
        reading = session.understand(line)
        return Guess(reading.candidates[0][0] if reading.candidates else None, reading.topic)

    return guess


def rapidfuzz_guesser(phrasings: Phrasings) -> Guesser:
    """The baseline: the nearest example, by `token_set_ratio`. It never refuses."""
    pairs = [(t, text) for t, texts in phrasings.items() for text in (*texts, t.replace("_", " "))]
    examples = [utils.default_process(text) for _, text in pairs]

    def guess(line: str) -> Guess:
        best = process.extractOne(
            utils.default_process(line), examples, scorer=fuzz.token_set_ratio
        )
        topic = pairs[best[2]][0] if best else None
        return Guess(topic, topic)

    return guess


def share(outcomes: Iterable[bool]) -> str:
    return f"{100 * statistics.fmean(list(outcomes)):.1f}%"


def sentence_figures(guess: Guesser, lines: Labelled, unrelated: Labelled) -> str:
    results, seconds = [], []
    for topic, line in lines:
        start = time.process_time()
        results.append((topic, guess(line)))
        seconds.append(time.process_time() - start)
    figures = [
        f"first guess {share(each.first == topic for topic, each in results)}",
        f"right {share(each.acted_on == topic for topic, each in results)}",
        f"wrong {share(each.acted_on not in (topic, None) for topic, each in results)}",
        f"median {1000 * statistics.median(seconds):.1f} ms",
        f"slowest {1000 * max(seconds):.0f} ms",
    ]
    if unrelated:
        figures.append(f"unrelated refused {share(not guess(x).acted_on for _, x in unrelated)}")
    return ", ".join(figures)


def small_story_figures(
    phrasings: Phrasings, matcher: str, size: int, lines: Labelled, unrelated: Labelled
) -> str:
    chance, right, refused = random.Random(size), [], []
    for _ in range(STORIES_OF_EACH_SIZE):
        chosen = {topic: phrasings[topic] for topic in chance.sample(sorted(phrasings), size)}
        guess = askttell_guesser(chosen, matcher)
        right += [guess(line).acted_on == topic for topic, line in lines if topic in chosen]
        refused += [guess(line).acted_on is None for _, line in unrelated]
    return f"right {share(right)}, unrelated refused {share(refused)}"


def measure_set(folder: Path, split: str, matchers: list[str]) -> None:
    phrasings: Phrasings = {}
    for topic, text in read_labelled(folder / "examples.tsv"):
        # An id is letters, figures and underscores.
        phrasings.setdefault(topic.rstrip("?"), []).append(text)
    lines = [(t.rstrip("?"), line) for t, line in read_labelled(folder / f"{split}.tsv")]
    unrelated = read_labelled(folder / "unrelated.tsv")
    print(f"{folder.name}: {len(phrasings)} topics, {len(lines)} lines")
    print(f"  rapidfuzz: {sentence_figures(rapidfuzz_guesser(phrasings), lines, [])}")
    for matcher in matchers:
        figures = sentence_figures(askttell_guesser(phrasings, matcher), lines, unrelated)
        print(f"  {matcher}: {figures}", flush=True)
        for size in SMALL_STORIES if unrelated else ():
            figures = small_story_figures(phrasings, matcher, size, lines, unrelated)
            print(f"    {size} topics: {figures}", flush=True)


def with_slip(word: str, chance: random.Random) -> str:
    """One letter dropped, added, changed, or swapped with the next."""
    at, letter = chance.randrange(len(word)), chance.choice(string.ascii_lowercase)
    before, after = word[:at], word[at + 1 :]
    slips = (
        before + after,
        before + letter + word[at:],
        before + letter + after,
        before + after[:1] + word[at] + after[1:],
    )
    return chance.choice([slip for slip in slips if slip != word])


def keyword_figures(matcher: str, size: int) -> str:
    chance, nouns = random.Random(size), NOUNS.split()
    is_real = language_named("en").is_real
    typed, slipped, refused = [], [], []
    for _ in range(STORIES_OF_EACH_SIZE):
        chance.shuffle(nouns)
        guess = askttell_guesser({noun: [noun] for noun in nouns[:size]}, matcher)
        for noun in nouns[:size] * (100 // size):
            slip = with_slip(noun, chance)
            typed.append(guess(f"ask bob about {noun}").acted_on == noun)
            slipped.append((slip, guess(f"ask bob about {slip}").acted_on == noun))
        refused += [guess(f"ask bob about {noun}").acted_on is None for noun in nouns[100:]]
    return (
        f"as typed {share(typed)}, one slip {share(found for _, found in slipped)} "
        f"({share(found for slip, found in slipped if not is_real(slip))} of non-words), "
        f"unwritten refused {share(refused)}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Measures how well lines are understood.")
    parser.add_argument("data", type=Path, help="a folder with a folder for each set")
    parser.add_argument("--split", default="dev", help="which SPLIT.tsv holds the lines")
    kinds = ["lexical", "semantic"]
    parser.add_argument("--matchers", nargs="+", choices=kinds, default=kinds)
    options = parser.parse_args()
    sets = sorted(path.parent for path in options.data.glob(f"*/{options.split}.tsv"))
    if not sets:
        parser.error(f"no folder in {options.data} holds a {options.split}.tsv")
    for folder in sets:
        measure_set(folder, options.split, options.matchers)
    print("One-word topics")
    for matcher in options.matchers:
        for size in KEYWORD_STORIES:
            print(f"  {matcher}, {size} topics: {keyword_figures(matcher, size)}", flush=True)


if __name__ == "__main__":
    main()
