"""The stories that come with askttell, and telling them from the user's own."""

import os
from pathlib import Path

from askttell.loading.files.finding import find_files
from askttell.story.problems import Fault

FIRST_STORY = "boberton"

# Kept here so that offering the choice need not load every story.
_BLURBS = {
    "boberton": "A blacksmith who remembers what you asked. Start here.",
    "bots": "Robots that weigh their options, and will say why.",
    "guard": "Talk your way past a guard who has heard it all before.",
    "hearsay": "An island where your lies travel, and come home.",
    "inquest": "A full-length mystery, solved by talking.",
    "pet": "A pet with needs and a mind of its own.",
}
_PACKAGE = Path(__file__).resolve().parent.parent


def bundled_stories() -> dict[str, Path]:
    """Each story's folder by its name, the newcomer's story first."""
    # A wheel holds them inside the package; a checkout, beside it.
    inside = _PACKAGE / "stories"
    shelf = inside if inside.is_dir() else _PACKAGE.parent / "stories"
    folders = [main.parent for main in shelf.glob("*/story.yaml")]
    folders.sort(key=lambda folder: (folder.name != FIRST_STORY, folder.name))
    return {folder.name: folder for folder in folders}


def bundled_story(name: str) -> Path | None:
    return bundled_stories().get(name.casefold())


def main_file(path: Path) -> Path | None:
    """The first file of the story at this path, or None if there is no story there."""
    try:
        main = find_files(path).files[0]
    except Fault:
        return None
    return main if os.path.isfile(main) else None


def nearest_main_file(folder: Path) -> Path | None:
    """The first file of the story in this folder, or else of the nearest one above it."""
    above = Path(os.path.realpath(folder)).parents
    return next(filter(None, map(main_file, (folder, *above))), None)


def blurbs() -> dict[str, str]:
    """A line about each story, by its name."""
    return {name: _BLURBS.get(name, "") for name in bundled_stories()}
