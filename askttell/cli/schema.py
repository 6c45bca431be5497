"""`askttell schema`"""

import argparse
import sys

from askttell.authoring.schema import schema_text
from askttell.cli import FINE


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "To bring a story's copy up to date: askttell schema > story.schema.json"


def run(args: argparse.Namespace) -> int:
    sys.stdout.write(schema_text())
    return FINE
