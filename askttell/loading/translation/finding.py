"""Language codes, and the files in a story's `languages` folder."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from askttell.loading.files.decoding import read_text
from askttell.loading.files.finding import check_inside
from askttell.story.names import listed
from askttell.story.problems import Fault, Position, Report
from askttell.understanding.packs import base_of

FOLDER = "languages"
NO_LANGUAGE = "no-language"

_CODE = re.compile(r"([A-Za-z]{2,3})(?:[-_]([A-Za-z]{4}))?(?:[-_]([A-Za-z]{2}|[0-9]{3}))?")


def language_code(written: str) -> str | None:
    """`pt_BR` for `pt-br`. None for what is no code."""
    if not (found := _CODE.fullmatch(written.strip())):
        return None
    language, script, region = found.groups("")
    return "_".join(filter(None, (language.lower(), script.title(), region.upper())))


def checked_code(written: str) -> str:
    if code := language_code(written):
        return code
    hint = "Write one such as `de` for German, `es` for Spanish or `pt_BR` for Brazil's Portuguese."
    raise Fault(NO_LANGUAGE, f"`{written:.40}` is not a language code.", hint)


def language_files(main: Path, suffix: str) -> dict[str, Path]:
    """The story's files of one kind, by the code that each is named after."""
    folder = main.parent / FOLDER
    try:
        names = sorted(os.listdir(folder))
    except (OSError, ValueError):
        return {}
    stems = {name: name[: -len(suffix)] for name in names if name.lower().endswith(suffix)}
    return {code: folder / name for name, stem in stems.items() if (code := language_code(stem))}


def nearest_code(wanted: str, known: Sequence[str]) -> str | None:
    """The code itself, or else its language without the region, or with another."""
    near = [wanted, base_of(wanted), *(each for each in known if base_of(each) == base_of(wanted))]
    return next((code for code in near if code in known), None)


def chosen_code(wanted: str, known: Sequence[str], main: Path) -> str:
    if code := nearest_code(checked_code(wanted), known):
        return code
    has = listed([f"`{each}`" for each in known])
    what = f"This story can be played only in {has}, and not in `{wanted}`."
    story = main.parent if main.stem.lower() == "story" else main
    raise Fault(NO_LANGUAGE, what, f"To start a translation: askttell translate {story} {wanted}")


def read_beside(main: Path, file: Path, report: Report) -> str:
    """Raises `Fault`, with a place."""
    try:
        check_inside(file, main.parent)
        text = report.sources[str(file)] = read_text(file)
    except Fault as fault:
        fault.at = Position(str(file), 1, 1)
        raise
    return text
