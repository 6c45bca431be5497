"""Arguments that several commands share."""

import argparse
from os.path import realpath
from pathlib import Path

from askttell.loading.bundled import bundled_stories, bundled_story, main_file, nearest_main_file
from askttell.loading.files.finding import find_files
from askttell.story.names import listed, nearest
from askttell.story.problems import Fault


def add_story_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "story", metavar="STORY", help="a story's file or folder, or a bundled story's name"
    )


def add_language_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--language", metavar="CODE", help="use one of the story's translations, such as de"
    )


def find_story(argument: str) -> Path:
    """The path that a STORY argument stands for. The user's own story hides a bundled one."""
    path = Path(argument)
    bundled = bundled_story(argument)
    if bundled and not main_file(path):
        return bundled
    # The loader has the words for a path that leads nowhere; only a bare name is answered here.
    if path.exists() or path.suffix or len(path.parts) > 1:
        return path
    names = list(bundled_stories())
    near = nearest(argument, names)
    raise Fault(
        "no-story",
        f"There is no file, folder or bundled story called `{argument}`.",
        f"Did you mean `{near}`?" if near else f"The bundled stories are {listed(names)}.",
    )


def advice_on_a_part(argument: str) -> str:
    """For a story that did not load. One file of a folder lacks what the others declare."""
    file = Path(argument)
    main = nearest_main_file(file.parent)
    if main is None or realpath(file) not in map(realpath, find_files(main).files[1:]):
        return ""
    folder = main.parent
    return f"`{argument}` was read by itself. For the story that it is part of, name `{folder}`."


def find_transcript_place(argument: str) -> Path:
    """The file or folder in which a PATH argument says to look for transcripts."""
    path = Path(argument)
    if not path.exists():
        return bundled_story(argument) or path
    # Someone who names a story means the transcripts that lie with it.
    return path.parent if path.suffix.lower() in (".yaml", ".yml") else path
