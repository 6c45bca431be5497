"""Stems decide what a line matches, and key the bundled word vectors, so they must not drift.

Run this under a new snowballstemmer before pyproject.toml allows it.
"""

import gzip
import hashlib

from snowballstemmer.english_stemmer import EnglishStemmer
from support import ROOT


def test_the_installed_stemmer_stems_the_whole_dictionary_as_ever():
    packed = (
        ROOT / "askttell" / "understanding" / "languages" / "en" / "words.txt.gz"
    ).read_bytes()
    stems = EnglishStemmer().stemWords(gzip.decompress(packed).decode().split())
    assert hashlib.sha256("\n".join(stems).encode()).hexdigest()[:16] == "afd13f0a610b863e"
