"""`askttell publish`"""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from askttell.authoring.atomic import write_atomically
from askttell.authoring.voice.recordings import Recordings
from askttell.cli import FINE
from askttell.cli.arguments import add_story_argument, find_story
from askttell.cli.lines import note
from askttell.loading.load import load
from askttell.loading.translation.finding import chosen_code
from askttell.publish import artwork, library
from askttell.publish.document import Edition, Page, build_page, is_untouched_page, name_of
from askttell.publish.downloads import SOURCE_VARIABLE
from askttell.semantic.setup import ensure_semantics, wants_model
from askttell.story.model import Story
from askttell.story.problems import Fault
from askttell.terminal.progress import progress
from askttell.terminal.styled_text import write_row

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
    parser.add_argument(
        "--language",
        action="append",
        metavar="CODE",
        help="carry only these, as in de,es (default: the story's own and every translation)",
    )
    parser.add_argument(
        "--semantic",
        action="store_true",
        help="include a semantic story's model, for a page several times as large",
    )
    parser.add_argument(
        "--runtime",
        metavar="FOLDER",
        default=os.environ.get(SOURCE_VARIABLE),
        help="a folder or address that holds Pyodide's files "
        f"(default: {SOURCE_VARIABLE}; else they come through npm, or from Pyodide's CDN)",
    )


def run(args: argparse.Namespace) -> int:
    story = load(path := find_story(args.story))
    output = args.output or Path(f"{name_of(story)}.html")
    _check_output(output)
    carried = _carried(path, story, args.language or ())
    modelled = next(filter(wants_model, carried), carried[0])
    _check_options(args, modelled)
    editions = _editions(carried)
    main = Path(story.at.file)
    cover_file = args.cover or artwork.beside(main, "cover", artwork.COVER_SUFFIXES)
    style_file = args.style or artwork.beside(main, "style", (".css",))
    cover = artwork.cover_address(cover_file) if cover_file else ""
    style = artwork.style_sheet(style_file, note) if style_file else ""
    with progress() as report:
        page = build_page(story, report, args.runtime, cover, style, args.semantic, editions)
    output.parent.mkdir(parents=True, exist_ok=True)
    _check_output(output)  # A first fetch may have taken minutes.
    write_atomically(output, page.content)
    size = f"{len(page.content) / 1e6:.1f} MB"
    write_row(sys.stdout, (f"Wrote {output} ({size}). Open it in a browser to play.", ""))
    if len(page.content) > _USUAL_MEGABYTES * 1e6 and not args.semantic:
        note(_why_so_large(page, carried, len(cover) + len(style)))
    _advise(modelled, page, args.semantic)
    return FINE


def _carried(path: Path, story: Story, options: Sequence[str]) -> list[Story]:
    """The story in each language that was named, or else in all."""
    named = [each for option in options for each in option.replace(",", " ").split()]
    codes = [chosen_code(each, list(story.languages), Path(story.at.file)) for each in named]
    wanted = dict.fromkeys(codes or story.languages)
    return [story if code == story.language else load(path, code) for code in wanted]


def _editions(stories: list[Story]) -> list[Edition]:
    editions, notes = [], []
    for story in stories:
        recordings = Recordings(story)
        recordings.keep()
        editions.append(Edition(story, recordings.playable))
        gaps = (each.message for each in story.problems if each.code == "untranslated")
        notes += [*recordings.notes(), *(f"In `{story.language}`: {gap}" for gap in gaps)]
    for each in dict.fromkeys(notes):
        note(each)
    return editions


def _why_so_large(page: Page, stories: list[Story], artwork_size: int) -> str:
    further = set(library.pack_files(stories)) - set(library.pack_files(stories[:1]))
    # Their data is packed already, and base 85 adds a quarter.
    packs_size = 1.25 * sum(file.stat().st_size for file in further if file.suffix == ".gz")
    shares = {
        "The cover and style sheet are {} of it.": artwork_size,
        "Recordings are {} of it.": page.voice_size,
        "Its further languages are about {} of it; `--language` picks among them.": packs_size,
    }
    told = (text.format(f"{size / 1e6:.1f} MB") for text, size in shares.items() if size >= 50_000)
    return " ".join((f"The page is over {_USUAL_MEGABYTES} MB.", *told))


def _check_output(path: Path) -> None:
    if not os.path.exists(path):
        return
    if not path.is_file() or ((old := path.read_bytes()) and not is_untouched_page(old)):
        what = f"`{path}` exists, and askttell did not write it or it has been edited since."
        raise Fault("file-exists", what, "Name another file with `-o`, or move that one.")


def _check_options(args: argparse.Namespace, story: Story) -> None:
    if args.semantic and story.understanding != "semantic":
        hint = "Add `understanding: semantic` to it and test it, or leave the flag out."
        raise Fault("no-semantics", "This story does not use the semantic model.", hint)
    if args.semantic and (missing := ensure_semantics(story)):
        raise Fault("no-semantics", missing)


def _advise(story: Story, page: Page, semantic: bool) -> None:
    for each in page.notes:
        note(each)
    if wants_model(story) and not semantic:
        note(
            "This story asks for `understanding: semantic`, but the page has the default matcher, "
            "which reads some lines differently. `--semantic` includes it, in a far larger page."
        )
    if not story.id:
        note("Give the story an `id`, so that players keep their games if you rename it.")
    if story.host or story.host_sets or story.host_raises:
        note("A page has no host program: `host` functions give their stand-in values.")
    if not page.is_compiled:
        note(
            "The page will start a few seconds sooner on a player's first visit "
            "if you publish with Python 3.14, or with Node.js installed."
        )
