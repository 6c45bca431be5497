"""`askttell publish`"""

import argparse
import os
import sys
from pathlib import Path

from askttell.authoring.atomic import write_atomically
from askttell.cli import FINE
from askttell.cli.arguments import add_story_argument, find_story
from askttell.loading.load import load
from askttell.publish import artwork
from askttell.publish.document import Page, build_page, is_untouched_page, name_of
from askttell.publish.downloads import SOURCE_VARIABLE
from askttell.semantic.setup import ensure_semantics
from askttell.story.model import Story
from askttell.story.problems import Fault
from askttell.terminal.progress import progress
from askttell.terminal.styled_text import write_row
from askttell.understanding.language import language_of

_USUAL_MEGABYTES = 10


def configure(parser: argparse.ArgumentParser) -> None:
    add_story_argument(parser)
    parser.add_argument(
        "-o", "--output", type=Path, metavar="FILE", help="(default: the story's name, with .html)"
    )
    parser.add_argument(
        "--cover", type=Path, metavar="FILE", help="a picture (default: the story's cover.png)"
    )
    parser.add_argument(
        "--style", type=Path, metavar="FILE", help="a style sheet (default: the story's style.css)"
    )
    parser.add_argument("--language", metavar="CODE", help="the language to play in")
    parser.add_argument(
        "--semantic",
        action="store_true",
        help="include a semantic story's model, for a page of 37 MB or more",
    )
    parser.add_argument(
        "--runtime",
        metavar="FOLDER",
        default=os.environ.get(SOURCE_VARIABLE),
        help="a folder or address that holds Pyodide's files "
        f"(default: {SOURCE_VARIABLE}; else they come through npm, or from Pyodide's CDN)",
    )


def run(args: argparse.Namespace) -> int:
    story = load(find_story(args.story))
    output = args.output or Path(f"{name_of(story)}.html")
    _check_output(output)
    _check_options(args, story)
    main = Path(story.at.file)
    cover_file = args.cover or artwork.beside(main, "cover", artwork.COVER_SUFFIXES)
    style_file = args.style or artwork.beside(main, "style", (".css",))
    cover = artwork.cover_address(cover_file) if cover_file else ""
    style = artwork.style_sheet(style_file, _note) if style_file else ""
    with progress() as report:
        page = build_page(story, report, args.runtime, cover, style, args.semantic)
    output.parent.mkdir(parents=True, exist_ok=True)
    _check_output(output)  # A first fetch may have taken minutes.
    write_atomically(output, page.content)
    size = f"{len(page.content) / 1e6:.1f} MB"
    write_row(sys.stdout, (f"Wrote {output} ({size}). Open it in a browser to play.", ""))
    _advise(story, page, args.semantic, len(cover) + len(style))
    return FINE


def _check_output(path: Path) -> None:
    if not os.path.exists(path):
        return
    if not path.is_file() or ((old := path.read_bytes()) and not is_untouched_page(old)):
        what = f"`{path}` exists, and askttell did not write it or it has been edited since."
        raise Fault("file-exists", what, "Name another file with `-o`, or move that one.")


def _check_options(args: argparse.Namespace, story: Story) -> None:
    if args.language not in (None, own := language_of(story).code):
        what = f"This story can be played only in `{own}`, and not in `{args.language}`."
        raise Fault("no-language", what)
    if args.semantic and story.understanding != "semantic":
        hint = "Add `understanding: semantic` to it and test it, or leave the flag out."
        raise Fault("no-semantics", "This story does not use the semantic model.", hint)
    if args.semantic and (missing := ensure_semantics(story)):
        raise Fault("no-semantics", missing)


def _advise(story: Story, page: Page, semantic: bool, artwork_size: int) -> None:
    if story.understanding == "semantic" and not semantic:
        _note(
            "This story asks for `understanding: semantic`, but the page has the default matcher, "
            "which reads some lines differently. `--semantic` includes it, at 37 MB or more."
        )
    if len(page.content) > _USUAL_MEGABYTES * 1e6 and not semantic:
        share = f" The cover and style sheet are {artwork_size / 1e6:.1f} MB of it."
        _note(f"The page is over {_USUAL_MEGABYTES} MB.{share * bool(artwork_size)}")
    if not story.id:
        _note("Give the story an `id`, so that players keep their games if you rename it.")
    if story.host or story.host_sets or story.host_raises:
        _note("A page has no host program: `host` functions give their stand-in values.")
    if not page.is_compiled:
        _note(
            "The page will start a few seconds sooner on a player's first visit "
            "if you publish with Python 3.14, or with Node.js installed."
        )


def _note(text: str) -> None:
    write_row(sys.stderr, ("Note: ", "bold yellow"), (text, ""))
