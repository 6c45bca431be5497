"""Finding transcripts, parsing them, and finding the story that each belongs to."""

import json
import os
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from askttell.control.decisions import Decision
from askttell.control.notation import (
    SUFFIX,
    Input,
    is_output,
    read_decision,
    read_input,
)
from askttell.loading.bundled import bundled_story, main_file, nearest_main_file
from askttell.loading.files.decoding import read_text
from askttell.loading.translation.finding import language_code, language_files
from askttell.story.problems import Fault, Position

_HEADER = re.compile(r'#\s*(story|seed|language|load(?=\s*:\s*"))\s*:(.*)', re.IGNORECASE)
# A story's file may well begin with the comment `# story:`, but not with both headers.
_RECORDED = re.compile(r"# story: .*\s+# seed: ")
_SAVE = re.compile(r'#\s*save ([^\s:]+):\s*(".*|none\s*)$', re.IGNORECASE)


@dataclass
class TranscriptTurn:
    """One input and the rows under it. The opening is one too, with no input."""

    typed: Input | None
    line_number: int
    """Of the input; 0 for the opening."""
    saves: dict[str, str | None] = field(default_factory=dict)
    """What these save slots held when the input was typed."""
    rows: list[str] = field(default_factory=list)
    """As written, comments and blank rows included."""
    decisions: list[Decision] = field(default_factory=list)
    """What a router made of the input when it was recorded."""

    @property
    def expected(self) -> list[str]:
        return [row for row in self.rows if is_output(row)]


@dataclass
class Transcript:
    path: Path
    rows: list[str]
    opening: TranscriptTurn
    exchanges: list[TranscriptTurn] = field(default_factory=list)
    seed: int = 0
    story: str | None = None
    """As the header gives it; `story_of` finds the path."""
    load: str | None = None
    """The save from which the play began."""
    language: str | None = None
    header_lines: dict[str, int] = field(default_factory=dict)

    def at(self, line_number: int) -> Position:
        return Position(str(self.path), max(line_number, 1), 1)


def find_transcripts(paths: Iterable[Path]) -> list[Path]:
    """The files named, and the transcripts under the folders named, each once."""
    found: dict[Path, Path] = {}
    for path in paths:
        if not path.exists():
            raise Fault("no-transcript", f"There is no file or folder called `{path}`.")
        if not path.is_dir() and not is_transcript(path):
            # `--update` rewrites what it is given, so a spreadsheet must never pass for one.
            hint = f"Name a file that ends in `{SUFFIX}`, or the story's folder."
            raise Fault("no-transcript", f"`{path}` is not a transcript.", hint)
        for each in _under(path) if path.is_dir() else [path]:
            found.setdefault(each.resolve(), each)
    return list(found.values())


def is_transcript(path: Path) -> bool:
    """By its name, or by the heading that `--record` writes under any name."""
    try:
        return path.name.lower().endswith(SUFFIX) or bool(_RECORDED.match(read_text(path)))
    except Fault:
        return False


def _under(folder: Path) -> list[Path]:
    found: list[Path] = []
    for parent, folders, files in os.walk(folder):
        # Hidden folders and virtual environments hold other people's transcripts.
        folders[:] = [
            name
            for name in folders
            if not name.startswith(".") and not os.path.exists(Path(parent, name, "pyvenv.cfg"))
        ]
        names = [name for name in files if not name.startswith(".")]
        found += [Path(parent, name) for name in names if name.lower().endswith(SUFFIX)]
    return sorted(found)


def read_transcript(path: Path) -> Transcript:
    """Raises `Fault`, with a place, for a file that cannot be read as a transcript."""
    try:
        return parse_transcript(read_text(path), path)
    except Fault as fault:
        fault.at = fault.at or Position(str(path), 1, 1)
        raise


def parse_transcript(text: str, path: Path) -> Transcript:
    rows = re.split(r"\r\n|\r|\n", text)
    if not rows[-1]:
        rows.pop()
    exchange = TranscriptTurn(None, 0)
    transcript = Transcript(path, rows, exchange)
    saves: dict[str, str | None] = {}
    decisions: list[Decision] = []
    for number, row in enumerate(rows, start=1):
        if row.startswith(">"):
            exchange, saves = TranscriptTurn(read_input(row), number, saves), {}
            exchange.decisions, decisions = decisions, []
            transcript.exchanges.append(exchange)
            continue
        exchange.rows.append(row)
        if save := _SAVE.match(row):
            saves[save[1]] = _saved_game(save[2], transcript.at(number))
        elif decision := read_decision(row):
            decisions.append(decision)
        elif not transcript.exchanges and (header := _HEADER.match(row)):
            _set_header(transcript, header[1].lower(), header[2].strip(), number)
    return transcript


def _set_header(transcript: Transcript, key: str, value: str, number: int) -> None:
    at = transcript.at(number)
    if key == "language" and not language_code(value):
        return  # An ordinary comment.
    if first := transcript.header_lines.get(key):
        what = f"`# {key}:` was given already, on line {first}."
        raise Fault("bad-transcript", what, "Keep one of the two.", at)
    transcript.header_lines[key] = number
    if key == "story":
        transcript.story = value
    elif key == "language":
        transcript.language = value
    elif key == "load":
        transcript.load = _saved_game(value, at)
    elif re.fullmatch(r"[-+]?[0-9]{1,100}", value):
        transcript.seed = int(value)
    else:
        what = f"The seed must be a whole number, not `{value[:40]}`."
        raise Fault("bad-transcript", what, "Write it like this: `# seed: 1`", at)


def _saved_game(quoted: str, at: Position) -> str | None:
    try:
        return str(json.loads(quoted)) if quoted.startswith('"') else None
    except ValueError:
        what = "The saved game on this line is damaged."
        raise Fault("bad-transcript", what, "Record the transcript again.", at) from None


def story_of(transcript: Transcript) -> Path:
    """The main file of the story that the header names, or else of the nearest. Raises `Fault`."""
    folder = transcript.path.parent
    at = transcript.at(transcript.header_lines.get("story", 1))
    if name := transcript.story:
        if found := _named(name, folder):
            return found
        what = f"There is no story at `{name}`."
        hint = "Edit this line to give its path from here, or move the transcript to the story."
        raise Fault("no-story", what, hint, at)
    if found := nearest_main_file(folder):
        return found
    what = "There is no `story.yaml` in or above this transcript's folder."
    raise Fault("no-story", what, "Name the story on the first line: `# story: my.yaml`", at)


def language_of_play(transcript: Transcript, main: Path) -> str | None:
    """In a story with no translation, `# language:` is a remark unless `--record` put it there."""
    lines = transcript.header_lines
    is_recorded = lines.get("language") == lines.get("seed", -1) + 1
    return transcript.language if is_recorded or language_files(main, ".po") else None


def _named(name: str, folder: Path) -> Path | None:
    # The path may have been typed in quotes, on Windows, or with accents composed differently.
    bare = name.strip("\"'").replace("\\", "/")
    spellings = [name, unicodedata.normalize("NFC", bare), unicodedata.normalize("NFD", bare)]
    paths = (folder / spelling for spelling in spellings)
    bundled = bundled_story(name)
    return next(filter(None, map(main_file, paths)), None) or (bundled and main_file(bundled))
