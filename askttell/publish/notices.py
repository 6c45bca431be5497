"""The licences and credits that must travel with what a page embeds."""

from collections.abc import Sequence
from importlib.metadata import Distribution, distribution
from typing import NamedTuple

from askttell.publish.downloads import PYODIDE
from askttell.publish.library import PACKAGE, is_notice, pack_files
from askttell.story.model import Story

_NOTICE_NAMES = ("LICENSE", "COPYING", "ThirdPartyNotices")


class Notice(NamedTuple):
    title: str
    text: str


def notices_for(stories: Sequence[Story]) -> list[Notice]:
    """Their titles are only names, and so suit a page in any language."""
    of_packs = (file.read_text("utf-8") for file in pack_files(stories) if is_notice(file))
    return [
        Notice("askttell", "\n\n".join((_kept("askttell"), *dict.fromkeys(of_packs)))),
        Notice(f"Pyodide {PYODIDE.version}", _kept("Pyodide", "MPL-2.0")),
        Notice("Python", _kept("Python", "incorporated")),
        Notice("RapidFuzz", texts_of(distribution("rapidfuzz"))),
        Notice("Snowball", texts_of(distribution("snowballstemmer"))),
    ]


def texts_of(package: Distribution) -> str:
    files = (file for file in package.files or () if file.name.startswith(_NOTICE_NAMES))
    return "\n\n".join(file.read_binary().decode(errors="replace") for file in files)


def _kept(*names: str) -> str:
    folder = PACKAGE / "publish" / "licences"
    return "\n\n".join((folder / f"{name}.txt").read_text("utf-8") for name in names)
