"""Making a transcript's text from inputs and turns."""

import os
from collections.abc import Iterable
from pathlib import Path

from askttell.control.notation import Input, header_rows, input_row, output_rows
from askttell.loading.bundled import bundled_stories, main_file
from askttell.play.game import Game


def transcript_text(reference: str, game: Game, lines: Iterable[str]) -> str:
    """Plays a new game, and gives its whole transcript. `reference` is from `story_reference`."""
    rows = header_rows(reference, game.seed, game.story) + output_rows(game.opening)
    for line in lines:
        rows += ["", input_row(Input(line)), *output_rows(game.say(line))]
    return "\n".join(rows) + "\n"


def story_reference(story: Path, transcript: Path) -> str:
    """How a transcript at this path names its story."""
    main, folder = main_file(story) or story, transcript.parent.resolve()
    main = main.parent.resolve() / main.name
    for name, bundled in bundled_stories().items():
        # Where askttell is installed differs from machine to machine; the name does not.
        if main == bundled / "story.yaml" and not folder.is_relative_to(bundled.parent.parent):
            return main.as_posix() if main_file(folder / name) else name
    try:
        return Path(os.path.relpath(main, folder)).as_posix()
    except ValueError:  # On another Windows drive.
        return main.as_posix()
