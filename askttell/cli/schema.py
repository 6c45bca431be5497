"""`askttell schema`"""

import argparse

from askttell.authoring.schema import schema_text
from askttell.cli import FINE
from askttell.cli.output import add_output_argument, write_output


def configure(parser: argparse.ArgumentParser) -> None:
    add_output_argument(parser)
    parser.epilog = "To bring a story's copy up to date: askttell schema -o story.schema.json"


def run(args: argparse.Namespace) -> int:
    write_output(schema_text(), args.output, "a schema", heading_lines=3)
    return FINE
