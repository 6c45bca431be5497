"""Text from files as people save them."""

import codecs
import re
import stat
import unicodedata
from pathlib import Path

from askttell.story import limits
from askttell.story.problems import Fault

MISSING, UNREADABLE = "missing-file", "unreadable-file"

_SAVE_AS_TEXT = "Save it as plain text (a spreadsheet as CSV), in UTF-8."
# UTF-32 comes first, as its little-endian mark starts with UTF-16's.
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_DOCUMENTS = {
    b"PK\x03\x04": "an office document or an archive",
    b"\xd0\xcf\x11\xe0": "an office document",
    b"{\\rtf": "a rich-text document",
    b"%PDF-": "a PDF document",
}
_STRAY_BYTE = re.compile("[\udc80-\udcff]")
# What the wrong one-byte encoding makes of words: `IÕm`, `cafŽ`, `ÒHello`.
_GARBLED = re.compile("[a-z][À-ÞŽŠŒŸ‡ˆ‰]|[A-Z]Õ[a-z]|Ò[A-Z][a-z]|[\x80-\x9f]")
# No Western word has this many accented letters running; Cyrillic or Japanese bytes do.
_OTHER_SCRIPT = re.compile(rb"[\xc0-\xff]{5}|(?:[\x81-\x83][\x40-\xfc]){3}")


def decode(data: bytes) -> str:
    """The text in `data`, with `\\n` line ends and composed accents."""
    text = _characters(data).lstrip("\ufeff").removesuffix("\x1a")
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return unicodedata.normalize("NFC", text)


def read_text(path: Path) -> str:
    """The text of a file. Raises `Fault` if there is none to be had."""
    data = _read_bytes(path)
    for start, kind in _DOCUMENTS.items():
        if data.startswith(start):
            raise Fault(UNREADABLE, f"`{path}` is {kind}, not plain text.", _SAVE_AS_TEXT)
    text = decode(data)
    if "\0" in text and text.count("\0") * 1000 > len(text) + 1000:
        raise Fault(UNREADABLE, f"`{path}` is not a text file.", _SAVE_AS_TEXT)
    if not text.isascii() and _in_other_script(data):
        what = f"`{path}` is in an encoding that askttell cannot tell for certain."
        raise Fault(UNREADABLE, what, _SAVE_AS_TEXT)
    return text


def cannot_read(path: Path, error: OSError) -> Fault:
    what = f"`{path}` cannot be read: {(error.strerror or 'it did not open').lower()}."
    return Fault(UNREADABLE, what, "Check that you may open it.")


def _read_bytes(path: Path) -> bytes:
    try:
        # Opening a pipe would wait for ever, so look first.
        mode = path.stat().st_mode
        if not stat.S_ISREG(mode):
            kind = "a folder" if stat.S_ISDIR(mode) else "a pipe or a device"
            raise Fault(UNREADABLE, f"`{path}` is {kind}, not a file.", "Name a text file.")
        with path.open("rb") as file:
            data = file.read(min(path.stat().st_size, limits.FILE_BYTES) + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise Fault(MISSING, f"There is no file `{path}`.", _near_file(path)) from None
    except OSError as error:
        raise cannot_read(path, error) from None
    if len(data) > limits.FILE_BYTES:
        what = f"`{path}` is larger than the limit of {limits.FILE_BYTES // 2**20} MB."
        raise Fault("too-big", what, "Split it into smaller files.")
    return data


def _near_file(path: Path) -> str:
    from difflib import get_close_matches

    try:
        names = {each.name.casefold(): each.name for each in sorted(path.parent.iterdir())}
    except (OSError, ValueError):
        names = {}
    for near in get_close_matches(path.name.casefold(), names, n=1, cutoff=0.75):
        if names[near] != path.name:
            return f"Did you mean `{names[near]}`?"
    return "Check its name and folder."


def _characters(data: bytes) -> str:
    if encoding := _wide_encoding(data):
        return data.decode(encoding, "replace")
    data = data.removeprefix(codecs.BOM_UTF8)
    text = data.decode("utf-8", "surrogateescape")
    if text.isascii() or not _STRAY_BYTE.search(text):
        return text
    if _mostly_utf8(text):
        return _STRAY_BYTE.sub(lambda stray: _western(bytes([ord(stray[0]) - 0xDC00])), text)
    return min(_western(data), data.decode("mac-roman"), key=lambda t: len(_GARBLED.findall(t)))


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, the zero bytes of spaces, line ends and keys give the width and order.
    head = data[:4096]
    zeros = [head[offset::4].count(0) * 4 / max(len(head), 4) for offset in range(4)]
    if zeros[2] > 0.9 and zeros[3] > 0.9 and zeros[0] < 0.5:
        return "utf-32-le"
    if zeros[0] > 0.9 and zeros[1] > 0.9 and zeros[3] < 0.5:
        return "utf-32-be"
    even, odd = zeros[0] + zeros[2], zeros[1] + zeros[3]
    if max(even, odd) > 0.2 and max(even, odd) > 4 * min(even, odd) and head.count(0) > 1:
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _mostly_utf8(text: str) -> bool:
    """Whether the stray bytes were pasted into UTF-8, rather than the rest matching by chance."""
    beyond_ascii = len(text) - len(text.encode("ascii", "ignore"))
    return 2 * len(_STRAY_BYTE.findall(text)) <= beyond_ascii


def _western(data: bytes) -> str:
    """Windows-1252, with its five unused bytes read as Windows reads them."""
    text = data.decode("cp1252", "surrogateescape")
    return _STRAY_BYTE.sub(lambda unused: chr(ord(unused[0]) - 0xDC00), text)


def _in_other_script(data: bytes) -> bool:
    if _wide_encoding(data) or _mostly_utf8(data.decode("utf-8", "surrogateescape")):
        return False
    return _OTHER_SCRIPT.search(data) is not None
