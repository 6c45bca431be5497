"""Tells a writer's game from a player's, without importing the writer's tools for a player."""

from typing import TYPE_CHECKING

from askttell.control.controller import PlayController

if TYPE_CHECKING:
    from askttell.authoring.writer.controller import WriterController


def as_writer(controller: PlayController) -> "WriterController | None":
    if type(controller) is PlayController:
        return None
    from askttell.authoring.writer.controller import WriterController

    return controller if isinstance(controller, WriterController) else None
