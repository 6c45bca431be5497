"""Makes a language pack's word list and word vectors.

    python scripts/train_vectors.py CODE WORDS... [--cache FILE]
    python scripts/train_vectors.py en /usr/share/dict/scowl /usr/share/wordnet [--cache FILE]

It needs the `fit` extra, and the pack's `pack.toml`. Run it again whenever that file changes how
words are spelt or stemmed; with the cache, that takes under a minute.

WORDS are lists of the language's words, commonest first: a word a line, or a JSON list, or a JSON
object of words and their frequencies, gzipped or not. The first should be drawn from talk, such as
subtitles. A pack's CREDITS.txt names the lists that it was made from.

English is trained on sentences. It also needs the `semantic` extra, and Debian's `scowl` and
`wordnet-base`. Every other language is carried over from English, so it is remade after English.
"""

import argparse
from pathlib import Path

from vectors import carried, files

from askttell.understanding.language import language_named
from askttell.understanding.packs import DEFAULT


def main() -> None:
    parser = argparse.ArgumentParser(description="Makes a pack's word list and word vectors.")
    parser.add_argument("code", help="the pack's language, such as de")
    parser.add_argument("sources", type=Path, nargs="+", metavar="words")
    parser.add_argument("--cache", type=Path, help="a file in which to keep the model's vectors")
    options = parser.parse_args()
    language = language_named(options.code)
    if not language.pack.is_shipped:
        parser.error(f"write {files.PACKS / options.code / 'pack.toml'} first")
    if missing := [str(path) for path in options.sources if not path.exists()]:
        parser.error(f"there is no {missing[0]}")
    if language.pack.folder == DEFAULT:
        if len(options.sources) != 2:
            parser.error("English needs two folders: SCOWL's and WordNet's")
        from vectors import english

        real, vectors = english.made(*options.sources, options.cache)
    else:
        lists = [carried.word_list(path) for path in options.sources]
        real, vectors = carried.made(language, lists, options.cache)
    files.write(language.pack.folder, real, vectors)
    print(f"{len(real):,} words, and {len(vectors):,} vectors")


if __name__ == "__main__":
    main()
