"""`askttell translate`"""

import argparse
import re
import sys
from pathlib import Path

from askttell.authoring.atomic import write_atomically
from askttell.authoring.translating import STORY_FIELD, read_po, updated
from askttell.cli import FINE
from askttell.cli.arguments import add_story_argument, find_story
from askttell.loading.files.finding import check_inside
from askttell.loading.load import load_to_translate
from askttell.loading.translation.finding import (
    FOLDER,
    NO_LANGUAGE,
    checked_code,
    language_files,
    read_beside,
)
from askttell.loading.translation.po import BAD_PO, read_entries
from askttell.loading.translation.translator import Translator
from askttell.story.problems import Fault, Position, Report, StoryError
from askttell.terminal.styled_text import write_row
from askttell.understanding.language import language_of
from askttell.understanding.packs import base_of


def configure(parser: argparse.ArgumentParser) -> None:
    add_story_argument(parser)
    parser.add_argument("code", metavar="CODE", help="the language, such as de, es or pt_BR")


def run(args: argparse.Namespace) -> int:
    code = checked_code(args.code)
    if (path := find_story(args.story)) != Path(args.story):
        what = f"`{args.story}` comes with askttell, and an upgrade would delete its translation."
        raise Fault("no-story", what, f"Copy the folder `{path}`, and translate the copy.")
    story, translator = load_to_translate(path, code)
    if translator is None:
        hint = "If it is not, say what it is written in at its top, as in `language: de`."
        raise Fault(NO_LANGUAGE, f"The story is written in `{code}` already.", hint)
    main = Path(story.at.file)
    files = language_files(main, ".po")
    file = files.get(code, main.parent / FOLDER / f"{code}.po")
    check_inside(file, main.parent)
    text = _checked_text(main, file) if file.exists() else ""
    # An empty `de_CH.po` would hide a finished `de.po`, so it starts as a copy.
    base = None if text else files.get(base_of(code))
    try:
        old = read_po(_checked_text(main, base) if base else text)
    except OSError as error:  # How polib reports what it cannot parse.
        what = "This file cannot be updated: it has a comment or a keyword out of place."
        line = re.search(r"\(line (\d+)\)", str(error))
        at = Position(str(file), int(line[1]) if line else 1, 1)
        raise Fault(BAD_PO, what, "Mend that line, or save it in a PO editor.", at) from None
    if (owner := old.metadata.get(STORY_FIELD, main.name)) != main.name and (
        main.parent / owner
    ).is_file():
        what = f"`{file}` is the translation of `{owner}`."
        raise Fault("file-exists", what, "Give each story a folder of its own.")
    if base:
        old.metadata["Language"] = code
    new = str(updated(old, story, translator))
    if new != text:
        file.parent.mkdir(exist_ok=True)
        write_atomically(file, new.encode())
    now = Translator(str(file), read_entries(new, str(file)))
    now.wanted = translator.wanted
    missing, fuzzy, total = now.gaps()
    done = "Wrote" if not text else "Updated" if new != text else "Nothing has changed in"
    counts = f"{total} texts, of which {missing} to translate and {fuzzy} to look over"
    write_row(sys.stdout, (f"{done} {file}: {counts}.", ""))
    if not text:
        then = f"askttell check {args.story} --language {code}"
        write_row(sys.stdout, (f"Fill it in with Poedit or a text editor. Then: {then}", ""))
    if not text and not language_of(story).pack.is_shipped:
        write_row(
            sys.stdout, (f"askttell has no language pack for `{code}`; `check` says more.", "")
        )
    return FINE


def _checked_text(main: Path, file: Path) -> str:
    """A damaged file is never rewritten, since the damaged part might be lost."""
    report = Report()
    try:
        read_entries(text := read_beside(main, file, report), str(file))
    except Fault as fault:
        report.fault(fault, Position(str(file), 1, 1))
        raise StoryError(report.problems) from None
    return text
