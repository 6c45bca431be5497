"""Reads the corpus: its stories, playtests and paraphrase sets. corpus/README.md describes them."""

import io
import json
import shutil
import subprocess
import tarfile
import tempfile
import zlib
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import askttell
from askttell.play.game import Game
from askttell.semantic.setup import ensure_semantics
from askttell.understanding.language import Language
from askttell.understanding.packs import DEFAULT
from askttell.understanding.reader import Reader
from askttell.understanding.reading import Reading

ROOT = Path(__file__).parent.parent
CORPUS = ROOT / "corpus"
PLAYED_RELEASE = "6942bed"
"""The bundled stories are taken from this commit, so that teaching them moves no score."""
_SCRATCH = tempfile.TemporaryDirectory(prefix="askttell-corpus-")

Row = dict[str, Any]
Lines = dict[str, list[str]]
"""By topic."""


class Playtest(NamedTuple):
    story: str
    player: str
    rows: list[Row]


class Paraphrases(NamedTuple):
    name: str
    phrasings: Lines
    lines: Lines
    unrelated: list[str]

    @property
    def is_for_ranker(self) -> bool:
        """The word vectors never see these, or the ranker would learn to trust them too far."""
        return zlib.crc32(self.name.encode()) % 4 == 0


def playtests(part: str, language: str = DEFAULT) -> list[Playtest]:
    """The games in one language. `part` is a folder of `corpus/playtests`, or any other's path."""
    found = []
    for path in sorted((CORPUS / "playtests" / part).glob("*-*")):
        name, _, code = path.stem.partition(".")
        if path.suffix == ".jsonl" and (code or DEFAULT) == language:
            rows = _game(path)
        elif path.suffix == ".tsv":
            rows = _translated(path, language)
        else:
            continue
        found += [Playtest(*name.split("-", 1), rows)] * bool(rows)
    return found


def _game(path: Path) -> list[Row]:
    return [json.loads(row) for row in _rows(path)]


def _translated(path: Path, language: str) -> list[Row]:
    """A fitting game's rows, each with its line in another language and the `original` line."""
    rows = _game(CORPUS / "playtests" / "fitting" / f"{path.stem}.jsonl")
    codes, *lines = (row.split("\t") for row in _rows(path))
    if language not in codes:
        return rows if language == DEFAULT else []
    return [
        row | {"line": line[codes.index(language)], "original": row["line"]}
        for row, line in zip(rows, lines, strict=True)
    ]


def paraphrases(folder: str = "paraphrases") -> Iterator[Paraphrases]:
    for path in sorted((CORPUS / folder).glob("*.txt")):
        phrasings, lines = {}, {}
        for row in _rows(path):
            topic, _, rest = row.partition(":")
            written, _, typed = rest.partition("=>")
            phrasings[topic], lines[topic] = _items(written), _items(typed)
        del phrasings["none"]
        unrelated = lines.pop("none")
        yield Paraphrases(path.stem, phrasings, lines, unrelated)


def glossary(code: str) -> list[tuple[str, str]]:
    """A language's words, each with the English words for it. It may have none."""
    path = CORPUS / "glossaries" / f"{code}.txt"
    items = (item for row in _rows(path) for item in _items(row)) if path.exists() else ()
    return [item.partition(" ")[::2] for item in items]


def _rows(path: Path) -> list[str]:
    return [row for row in path.read_text(encoding="utf-8").splitlines() if row.strip()]


def _items(text: str) -> list[str]:
    return [item.strip() for item in text.split("|") if item.strip()]


@cache
def _released_stories() -> Path:
    command = ["git", "archive", PLAYED_RELEASE, "stories"]
    archive = subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extractall(_SCRATCH.name, filter="data")
    return Path(_SCRATCH.name, "stories")


def story(
    name: str,
    matcher: str = "lexical",
    examples: bool = False,
    language: str = DEFAULT,
    current: bool = False,
) -> askttell.Story:
    """A story as it was played, perhaps with its model-written examples.

    With `current`, a bundled story is taken as it stands now.
    """
    folder = Path(_SCRATCH.name, "playing")
    shutil.rmtree(folder, ignore_errors=True)
    if (own := CORPUS / "stories" / f"{name}.yaml").exists():
        (folder / "languages").mkdir(parents=True)
        shutil.copy(own, folder / "story.yaml")
        if language != DEFAULT:
            shutil.copy(own.with_suffix(f".{language}.po"), folder / "languages" / f"{language}.po")
    else:
        shutil.copytree((ROOT / "stories" if current else _released_stories()) / name, folder)
    (folder / "matcher.yaml").write_text(f"understanding: {matcher}\n", encoding="utf-8")
    if examples:
        shutil.copy(CORPUS / "examples" / f"{name}.yaml", folder / "examples.yaml")
    return _loaded(folder, language)


def hide_vectors() -> None:
    """Leaves every pack as one is before `train_vectors.py` has been run for it."""
    file, hidden = Language.file, ("meanings.bin.gz", "words.txt.gz")
    Language.file = lambda self, name: b"" if name in hidden else file(self, name)


def story_of_topics(
    phrasings: Lines, matcher: str, examples: Lines | None = None
) -> askttell.Story:
    """One character, who has the same reply to every topic."""
    rules = {f"Rule{n}": {"about": topic, "say": "Yes."} for n, topic in enumerate(phrasings)}
    source = {
        "understanding": matcher,
        "topics": phrasings,
        "characters": {"bob": {"rules": rules}},
    }
    source |= {"examples": examples} if examples else {}
    # One path for all, so that the embeddings of throwaway stories do not pile up in the cache.
    path = Path(_SCRATCH.name, "story.yaml")
    path.write_text(json.dumps(source, ensure_ascii=False, indent=1), encoding="utf-8")
    return _loaded(path)


def _loaded(path: Path, language: str = DEFAULT) -> askttell.Story:
    loaded = askttell.load(path, language=language)
    if missing := ensure_semantics(loaded):
        raise SystemExit(missing)
    return loaded


def scenes(
    loaded: askttell.Story, rows: list[Row], source: askttell.Story | None = None
) -> Iterator[tuple[Game, Row]]:
    """Each line with the game as its player found it, whatever is made of the lines now.

    A translated game is kept in step with the original, which is played in `source`.
    """
    game, original = Game(loaded, seed=1), Game(source or loaded, seed=1)
    for row in rows:
        yield game, row
        if "replay" not in row:
            game.say(row["line"])
        elif row["replay"] and "original" in row:
            reading = replay(original, row["replay"], row["original"])
            game.perform(_in_translation(reading, original.story, loaded), line=row["line"])
        elif row["replay"]:
            replay(game, row["replay"], row["line"])


def replay(game: Game, exact: str, typed: str) -> Reading:
    """Plays an exact line, which the game then remembers as the one that was typed."""
    reading = game.story.derived(Reader).read(exact, game.scene(), guessing=False)
    game.perform(reading, line=typed)
    return reading


def _in_translation(reading: Reading, source: askttell.Story, loaded: askttell.Story) -> Reading:
    """A reading holds ids, which are the same in every language, but for an exit's name."""
    if reading.verb != "go":
        return reading
    ways = {
        way: translated
        for id, place in source.places.items()
        for way, translated in zip(place.exits, loaded.places[id].exits, strict=True)
    }
    return replace(reading, words=ways.get(reading.words, reading.words))


def follow_ups(path: Path, rivals: int = 3) -> Iterator[tuple[Lines, list[tuple[str, str]]]]:
    """Stories and their (topic, line) pairs, from rows of `conversation TAB asked TAB in full`.

    Each question in full is a topic. A question that leaves something out gets rivals, which ask
    the same of other conversations' subjects, so that only what was said before can decide.
    """
    talks: dict[str, list[tuple[str, str]]] = {}
    for row in _rows(path):
        talk, asked, full = row.split("\t")
        talks.setdefault(talk, []).append((asked, full))
    subjects = [[left for each in talk if (left := _left_out(*each))] for talk in talks.values()]
    for number, talk in enumerate(talks.values()):
        others = [each[0] for each in subjects[number + 1 :] + subjects[:number] if each]
        texts = {full: None for _, full in talk}
        for at, (asked, full) in enumerate(talk):
            if left := _left_out(asked, full):
                swapped = (full.replace(left, other) for other in others[at:][:rivals])
                texts.update(dict.fromkeys(swapped))
        # The order must not give the answer away.
        ordered = sorted(texts, key=lambda text: zlib.crc32(text.encode()))
        ids = {text: f"q{place}" for place, text in enumerate(ordered)}
        yield {id: [text] for text, id in ids.items()}, [(ids[full], asked) for asked, full in talk]


def _left_out(asked: str, full: str) -> str:
    """The longest run of words that only the full question has."""
    known = {word.strip("?.,").lower() for word in asked.split()}
    runs: list[list[str]] = [[]]
    for word in full.split():
        if word.strip("?.,").lower() in known:
            runs.append([])
        else:
            runs[-1].append(word.rstrip("?.,"))
    return " ".join(max(runs, key=len))
