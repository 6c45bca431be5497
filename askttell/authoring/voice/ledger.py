"""Remembers which words each recording of a translation says.

A line's id is the same in every language, so it cannot tell that a translation has changed.
"""

import re
from collections.abc import Container
from hashlib import sha256
from pathlib import Path

from askttell.authoring.atomic import write_atomically
from askttell.loading.files.decoding import read_text
from askttell.story.problems import Fault, Position

LEDGER = "ledger.txt"

_HEADING = """\
# askttell keeps this file, so that a changed translation never plays its old recording.
# Each row is a line's id, a digest of a recording (or `script`), and a digest of its words.
"""
_SCRIPT = "script"
_ROW = re.compile(r"(\S+) +(script|[0-9a-f]{12}) +([0-9a-f]{12})")


class Ledger:
    def __init__(self, file: Path, ids: Container[str]) -> None:
        """`ids` are those that the story has now."""
        self.file = file
        self._words: dict[tuple[str, str], str] = {}
        for number, row in enumerate(read_text(file).split("\n") if file.exists() else (), 1):
            if found := _ROW.fullmatch(row.strip()):
                self._words[found[1], found[2]] = found[3]
            elif row.strip() and not row.startswith("#"):
                hint = "Delete it. A recording that has no row is taken to say the present words."
                at = Position(str(file), number, 1)
                raise Fault("bad-ledger", "askttell did not write this row.", hint, at)
        self._kept = dict(self._words)
        self._orphans: dict[str, list[str]] = {}
        """What the recordings of lines that have gone said, since one may come back renamed."""
        for (id, source), words in self._words.items():
            if id not in ids:
                self._orphans.setdefault(source, []).append(words)

    def see(self, id: str, recordings: list[bytes], words: str) -> list[bool]:
        """Whether each says these words. A new one says what the last script asked for, if any."""
        keys = [(id, _digest(recording)) for recording in recordings]
        for key in keys:
            if said := self._orphans.get(key[1]):
                self._words.setdefault(
                    key, _of_words(words) if _of_words(words) in said else said[0]
                )
        if new := [key for key in keys if key not in self._words]:
            self._words |= dict.fromkeys(new, self._words.pop((id, _SCRIPT), _of_words(words)))
        return [self._words[key] == _of_words(words) for key in keys]

    def accept(self, id: str, recording: bytes, words: str) -> None:
        self._words[id, _digest(recording)] = _of_words(words)
        self.cancel(id)

    def ask_for(self, id: str, words: str) -> bool:
        """Notes that a script asks for these words. True if the last one asked for others."""
        before, self._words[id, _SCRIPT] = self._words.get((id, _SCRIPT)), _of_words(words)
        return before not in (None, _of_words(words))

    def cancel(self, id: str) -> None:
        """Notes that no script asks for this line."""
        self._words.pop((id, _SCRIPT), None)

    def write(self) -> None:
        if self._words != self._kept:
            rows = (f"{id} {source} {words}\n" for (id, source), words in self._words.items())
            self.file.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self.file, (_HEADING + "".join(sorted(rows))).encode())
            self._kept = dict(self._words)


def _of_words(words: str) -> str:
    """An actor cannot hear how a text is wrapped."""
    return _digest(" ".join(words.split()).encode(errors="replace"))


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:12]
