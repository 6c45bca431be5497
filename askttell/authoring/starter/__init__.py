"""A new story's first files: the story, a transcript that it passes, and the schema."""

import contextlib
import json
import os
import re
from importlib.resources import files
from pathlib import Path
from urllib.parse import quote

from askttell.authoring.schema import schema_text
from askttell.story.problems import Fault

_YAML = (".yaml", ".yml")


def start_story(path: Path) -> list[Path]:
    """Writes the files into a folder, or beside a path that ends in `.yaml`. The story is first."""
    main = path if path.suffix.lower() in _YAML else path / "story.yaml"
    contents = _contents(main)
    _make_sure_of_room(main, list(contents))
    main.parent.mkdir(parents=True, exist_ok=True)
    _write_all_or_none(contents)
    return list(contents)


def _contents(main: Path) -> dict[Path, str]:
    if not str(main).isprintable() or main.name != main.name.strip():
        raise Fault("bad-value", "A story cannot have that name.", "Use letters and digits.")
    schema = main.with_suffix(".schema.json")
    name = Path(os.path.abspath(main)).parent.name if _leads_a_folder(main) else main.stem
    words = " ".join(re.split(r"[-_\s]+", name)).strip() or "my story"
    blanks = {
        "SCHEMA": quote(schema.name),
        "ID": _quoted(words.lower().replace(" ", "_")),
        "TITLE": _quoted(words[0].upper() + words[1:]),
        "STORY": main.name,
    }

    def filled(template: str) -> str:
        text = files(__name__).joinpath(template).read_text(encoding="utf-8")
        return re.sub(r"@([A-Z]+)@", lambda blank: blanks[blank[1]], text)

    transcript = main.with_suffix(".transcript")
    return {main: filled("story.txt"), transcript: filled("transcript.txt"), schema: schema_text()}


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _leads_a_folder(main: Path) -> bool:
    return main.stem.lower() == "story"


def _make_sure_of_room(main: Path, paths: list[Path]) -> None:
    folder, hint = main.parent, "Nothing was written. Choose another name."
    taken = [path for path in paths if os.path.lexists(path)]
    if os.path.lexists(folder) and not folder.is_dir():
        taken = [folder]
    if taken:
        raise Fault("file-exists", f"`{taken[0]}` already exists.", hint)
    others = sorted(file for file in folder.glob("[!.]*") if file.suffix.lower() in _YAML)
    if clash := next((f for f in others if _leads_a_folder(f) or _leads_a_folder(main)), None):
        what = f"`{clash}` and `{main.name}` would be read together, as one story."
        raise Fault("file-exists", what, "Nothing was written. Choose a folder of its own.")


def _write_all_or_none(contents: dict[Path, str]) -> None:
    written = []
    try:
        for path, text in contents.items():
            with path.open("xb") as file:
                written.append(path)
                file.write(text.encode())
    except OSError:
        for path in written:
            with contextlib.suppress(OSError):
                path.unlink()
        raise
