"""Writes what was found as transcripts, touching no file but those that it wrote itself."""

import re
from hashlib import blake2b
from itertools import count
from pathlib import Path

from askttell.authoring.atomic import write_atomically
from askttell.authoring.explore.findings import REACHED, UNKNOWN, Findings, Goal, GoalResult
from askttell.authoring.explore.moves import words_for
from askttell.authoring.transcripts.writing import story_reference, transcript_text
from askttell.control.notation import SUFFIX, header_rows
from askttell.play.game import Game
from askttell.story.model import Story
from askttell.story.names import fold
from askttell.understanding.language import language_of

_SEAL = "# Written by `askttell explore`, which replaces this file unless it is edited. Seal: "
_LONGEST_NAME = 50
"""In characters, of up to four bytes each."""


def write_walkthroughs(story: Story, path: Path, findings: Findings, folder: Path) -> int:
    """Gives how many were written. `path` is the story's."""
    reference = story_reference(path, folder / SUFFIX)
    files = {fold(file.name): file for file in folder.iterdir()}
    earlier = {name: file for name, file in files.items() if _is_ours(file, story, reference)}
    taken = files.keys() - earlier.keys()
    for goal, found in findings.items():
        if found.status in (REACHED, UNKNOWN):
            name = _free_name(story, goal, taken)
            taken.add(fold(name))
            # What an earlier run found, with more time perhaps, is not thrown away.
            file = earlier.pop(fold(name), folder / name)
            if found.status == REACHED:
                write_atomically(file, _sealed(_text(story, reference, found)).encode())
    for stale in earlier.values():
        stale.unlink()
    return sum(found.status == REACHED for found in findings.values())


def _free_name(story: Story, goal: Goal, taken: set[str]) -> str:
    name = re.sub(r"[^\w.]+", "_", goal.name).strip("_.")[:_LONGEST_NAME]
    stem = f"{goal.kind.removesuffix('s')}-{name}" + f".{story.language}" * story.is_translated
    names = (f"{stem}{f'-{number}' if number > 1 else ''}{SUFFIX}" for number in count(1))
    return next(name for name in names if fold(name) not in taken)


def _text(story: Story, reference: str, found: GoalResult) -> str:
    game = Game(story, found.seed)
    # A transcript has to check something, even for what happens in a silent opening.
    inputs = found.inputs or (
        () if game.opening.text.strip() else words_for(language_of(story).game, "wait")[:1]
    )
    return transcript_text(reference, game, inputs)


def _sealed(text: str) -> str:
    return f"{text}\n{_SEAL}{blake2b(text.encode(), digest_size=4).hexdigest()}\n"


def _is_ours(file: Path, story: Story, reference: str) -> bool:
    """Whether it was written for this story and language, and is still as it was written."""
    if file.suffix != SUFFIX or file.is_symlink() or not file.is_file():
        return False
    try:
        text = file.read_text(encoding="utf-8")
    except (OSError, UnicodeError):
        return False
    body = text.rpartition(f"\n{_SEAL}")[0]
    story_row, _, *language_rows = header_rows(reference, 0, story)
    rows = text.split("\n", 3)
    languages = [row for row in rows[2:3] if row.startswith("# language: ")]
    return (rows[0], languages) == (story_row, language_rows) and text == _sealed(body)
