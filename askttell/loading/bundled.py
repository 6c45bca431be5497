"""The stories that come with askttell."""

from pathlib import Path

FIRST_STORY = "boberton"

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
