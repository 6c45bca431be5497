"""A writer's cover picture and style sheet, made part of the page."""

import base64
import mimetypes
import re
from collections.abc import Callable
from pathlib import Path
from urllib.parse import unquote

from askttell.loading.files.decoding import read_text
from askttell.story.problems import Fault

_PICTURES = {
    rb"\x89PNG": "image/png",
    rb"\xff\xd8\xff": "image/jpeg",
    rb"GIF8": "image/gif",
    rb"RIFF....WEBP": "image/webp",
    rb"....ftypavif": "image/avif",
    rb".{0,2000}<svg[\s>]": "image/svg+xml",
}
COVER_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".avif", ".svg")
_ADDRESS = r"""(?:url\(\s*(?:"[^"]*"|'[^']*'|[^)]*?)\s*\)|"[^"\n]*"|'[^'\n]*')"""
# Comments and strings are matched too, so that what they hold is passed over.
_REFERENCE = re.compile(rf"/\*.*?\*/|(@import\s*{_ADDRESS}[^;]*;?)|({_ADDRESS})", re.S | re.I)


def beside(main: Path, stem: str, suffixes: tuple[str, ...]) -> Path | None:
    """`cover.png` or `style.css`, if the story has a folder of its own that holds one."""
    names = [stem + suffix for suffix in suffixes] if main.stem.lower() == "story" else []
    return next(
        (file for file in sorted(main.parent.iterdir()) if file.name.lower() in names), None
    )


def cover_address(file: Path) -> str:
    content = file.read_bytes()
    if not (kind := _picture_type(content)):
        hint = "Use a PNG, JPEG, WebP, GIF, AVIF or SVG file."
        raise Fault("bad-cover", f"`{file}` is not a picture that browsers show.", hint)
    return _data_address(kind, content)


def style_sheet(file: Path, warn: Callable[[str], None]) -> str:
    """Its text, with the pictures and fonts that it names inside it."""

    def embedded(found: re.Match[str]) -> str:
        if found[1]:
            warn(f"`{file}` has an `@import`, which is left out. Paste that sheet's rules in.")
            return ""
        if not found[0].lower().startswith("url("):
            return found[0]
        address = found[0][4:-1].strip().strip("\"'")
        if address.lower().startswith(("data:", "#")):
            return found[0]
        if re.match(r"[a-z]+://|//", address, re.I):
            warn(f"A page makes no request, so {address} is left out. Put a copy beside `{file}`.")
            return 'url("data:,")'
        named = file.parent / unquote(re.split("[?#]", address)[0])
        if not named.is_file():
            raise Fault("bad-style", f"`{file}` names `{address}`, and there is no such file.")
        content = named.read_bytes()
        kind = _picture_type(content) or mimetypes.guess_type(named)[0] or "font/woff2"
        return f'url("{_data_address(kind, content)}")'

    file.stat()  # So that a missing one is reported by name.
    return _REFERENCE.sub(embedded, read_text(file)).replace("</", "<\\/")


def _picture_type(content: bytes) -> str | None:
    return next((kind for start, kind in _PICTURES.items() if re.match(start, content, re.S)), None)


def _data_address(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"
