"""Stems decide what a line matches, and key the bundled word vectors, so they must not drift.

Run this under a new snowballstemmer before pyproject.toml allows it.
"""

import gzip
import hashlib

import pytest
import snowballstemmer

from askttell.understanding.language import language_named
from askttell.understanding.match.vectors import vectors_of
from askttell.understanding.text.snowball import stemmer_class


def dictionary(code):
    return gzip.decompress(language_named(code).file("words.txt.gz")).decode().split()


def test_the_installed_stemmer_stems_the_whole_dictionary_as_ever():
    stems = stemmer_class("english")().stemWords(dictionary("en"))
    assert hashlib.sha256("\n".join(stems).encode()).hexdigest()[:16] == "afd13f0a610b863e"


@pytest.mark.parametrize("code", ["de", "es"])
def test_the_quicker_stemmer_agrees_with_snowballs_own(code):
    name, words = language_named(code).stemmer, dictionary(code)[::10]
    assert stemmer_class(name)().stemWords(words) == snowballstemmer.stemmer(name).stemWords(words)


@pytest.mark.parametrize("code", ["de", "es"])
def test_the_vectors_are_keyed_as_the_pack_now_stems(code):
    """If this fails, run scripts/train_vectors.py again."""
    language = language_named(code)
    stems, vectors = set(language.stems(dictionary(code))), vectors_of(language)
    assert sum(stem in vectors for stem in stems) > 0.99 * len(vectors)
