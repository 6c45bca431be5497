"""`askttell map`"""

import argparse
import sys

from askttell.authoring.mapping import PARTS, draw
from askttell.cli import FINE
from askttell.cli.arguments import add_language_argument, add_story_argument, find_story
from askttell.cli.output import add_output_argument, write_output
from askttell.loading.load import load
from askttell.terminal.styled_text import write_row

# What Mermaid draws unless its viewer has raised `maxEdges` and `maxTextSize`.
_MOST_ARROWS, _MOST_CHARACTERS = 500, 50_000


def configure(parser: argparse.ArgumentParser) -> None:
    add_language_argument(parser)
    add_story_argument(parser)
    add_output_argument(parser)
    parser.add_argument(
        "--only", action="append", choices=list(PARTS), help="draw just this part; may be repeated"
    )


def run(args: argparse.Namespace) -> int:
    chart = draw(load(find_story(args.story), args.language), args.only or list(PARTS))
    text = str(chart)
    write_output(text, args.output, "a map", heading_lines=1)
    if chart.arrow_count > _MOST_ARROWS or len(text) > _MOST_CHARACTERS:
        note = (
            f"With {chart.arrow_count:,} arrows, this is more than Mermaid draws by default. "
            "Use `--only`, or raise `maxEdges` and `maxTextSize` in the viewer."
        )
        write_row(sys.stderr, (note, ""))
    return FINE
