"""Times lines as players type them, beside RapidFuzz's `extractOne` over the same phrasings.

    python scripts/benchmark_lines.py [STORY] [--matcher semantic]

The lines are those of the story's fitting playtests, each read once in its own scene. The two take
turns line by line, so that a busy spell on the machine slows both alike.
"""

import argparse
import statistics
import time
from collections.abc import Callable

from rapidfuzz import fuzz, process, utils

import corpus
from askttell.understanding.match.phrasebook import Phrasebook
from askttell.understanding.reader import Reader


def milliseconds(work: Callable[..., object], *arguments: object, **options: object) -> float:
    start = time.process_time()
    work(*arguments, **options)
    return 1000 * (time.process_time() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description="Times lines as players type them.")
    parser.add_argument("story", nargs="?", default="inquest")
    parser.add_argument("--matcher", choices=("lexical", "semantic"), default="lexical")
    options = parser.parse_args()
    story = corpus.story(options.story, options.matcher)
    print(f"Building the indexes: {milliseconds(story.derived(Reader).prepare):.0f} ms")
    texts = [utils.default_process(each.text) for each in story.derived(Phrasebook).phrasings]
    ours, theirs = [], []
    for name, _, rows in corpus.playtests("fitting"):
        for game, row in corpus.scenes(story, rows if name == options.story else []):
            if "want" in row:
                ours.append(milliseconds(game.understand, row["line"]))
                line = utils.default_process(row["line"])
                theirs.append(
                    milliseconds(process.extractOne, line, texts, scorer=fuzz.token_set_ratio)
                )
    for average in (statistics.mean, statistics.median):
        own, peer = average(ours), average(theirs)
        figures = f"{own:.2f} ms against {peer:.2f} ms, or {own / peer:.1f} times"
        print(f"The {average.__name__} of {len(ours)} lines over {len(texts)} phrasings: {figures}")


if __name__ == "__main__":
    main()
