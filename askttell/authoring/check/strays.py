"""Files in a story's folder that look like part of it, but are never read."""

import re
from collections.abc import Iterator
from os.path import realpath
from pathlib import Path

from askttell.authoring.check.findings import Finding
from askttell.authoring.check.proving.reachability import Reachability
from askttell.loading.files.decoding import read_text
from askttell.loading.files.finding import check_inside, other_files
from askttell.loading.files.grid import ID, head_of, read_grid
from askttell.story.keys import TRIGGERS
from askttell.story.problems import Fault, Position

# Notepad and TextEdit add `.txt` to any name, and the desktop then hides it.
_HIDDEN_ENDING = re.compile(r"(.*\.ya?ml)\.(?:txt|rtf)", re.IGNORECASE)


def unread_files(reach: Reachability) -> Iterator[Finding]:
    main = Path(reach.story.at.file)
    read = set(map(realpath, reach.story.sources))
    for file in other_files(main):
        at = Position(str(file), 1, 1)
        if named := _HIDDEN_ENDING.fullmatch(file.name):
            what = f"`{file.name}` is not read, because its name does not end in `.yaml`."
            hint = f"Save it as plain text called `{named[1]}`, or move it out of the folder."
            yield Finding("unread-file", at, what, hint)
        elif realpath(file) not in read and _holds_rules(file, main.parent):
            what = f"`{file.name}` holds rules, but the story does not name it."
            name = file.relative_to(main.parent).as_posix()
            hint = f"Write `rules: {name}` under its character, or move it out of the folder."
            yield Finding("unread-file", at, what, hint)


def _holds_rules(file: Path, folder: Path) -> bool:
    if file.suffix.lower() not in (".csv", ".tsv"):
        return False
    try:
        check_inside(file, folder)
        heads = set(map(head_of, read_grid(read_text(file), str(file)).header.cells))
    except Fault:
        return False
    return ID in heads and not heads.isdisjoint(TRIGGERS)
