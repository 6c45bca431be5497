"""The forms that values take in a spreadsheet's cells, both ways."""

import re
from collections.abc import Iterable

from askttell.loading.files.conversions import would_convert
from askttell.story.keys import LABELS, SECTIONS

# What a spreadsheet program leaves of text that it took for a formula.
FORMULA_ERROR = re.compile(r"#(?:NAME\?|VALUE!|REF!|DIV/0!|N/A|NUM!|NULL!|ERROR!)|Err:\d{3}")

_FORMULA = r"[=+\-@\s]|\Z"
_NOT_TEXT = rf"(?:[(.$€£]?\d[\d.,:/%e+() -]*+|{FORMULA_ERROR.pattern})\Z"
_WOULD_RUN = re.compile(rf"'*+(?:{_FORMULA})")
_WOULD_CHANGE = re.compile(rf"'*+(?:{_FORMULA}|{_NOT_TEXT})", re.I)
_KEYS = "|".join(key for key in SECTIONS["action"] if key not in LABELS)
_ACTION = re.compile(
    rf"[-\[{{\s]*+(?:(?:{'|'.join(sorted(LABELS))}):\s(?s:.*?)[\n,] *+)?(?:{_KEYS}):(?:\s|\Z)", re.I
)
_NAME = re.compile(r'\s*+(?:"((?:[^"]|"")++)" *+(?=[,\n]|\Z)|([^,\n]*+))')
_CARRIED_ON = re.compile(r" (and|or)\n|\n(and|or) ", re.I)
_WHOLE = re.compile(r"([-+]?\d+)[.,]00?")
_TRUE = ("true", "wahr", "vrai", "verdadero", "vero", "verdadeiro", "waar", "sant")
_FALSE = ("false", "falsch", "faux", "falso", "onwaar", "falskt")
_TRUTHS = {
    **dict.fromkeys((*_TRUE, "yes", "y", "x", "1"), "true"),
    **dict.fromkeys((*_FALSE, "no", "n", "0"), "false"),
}


def sheet_bytes(text: str) -> bytes:
    """Without a byte order mark, Excel reads accents wrongly."""
    return text.encode("ascii" if text.isascii() else "utf-8-sig", errors="replace")


def guarded(text: str, is_prose: bool = True) -> str:
    """Text with an apostrophe before it if a spreadsheet would run it, or not keep it as text."""
    return "'" + text if (_would_change(text) if is_prose else _WOULD_RUN.match(text)) else text


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _would_change(cell) else cell


def _would_change(text: str) -> bool:
    bare = text.lstrip("'")
    return bool(_WOULD_CHANGE.match(text)) or bare.lower() in _TRUE + _FALSE or would_convert(bare)


def holds_action(text: str) -> bool:
    """Whether a `then` or `insist` cell is an action in YAML, rather than a text."""
    return _ACTION.match(text) is not None


def names_in(text: str) -> list[tuple[str, bool]]:
    """Each name, and whether it is in the double quotes that keep a comma from parting it."""
    if text.startswith("[") and text.endswith("]"):
        text = text[1:-1]
    return [
        (quoted.replace('""', '"') or bare.strip(), bool(quoted))
        for quoted, bare in _NAME.findall(text)
        if quoted or bare
    ]


def expressions_in(text: str) -> list[str]:
    """One to a line, unless `and` or `or` carries it on."""
    lines = [line.strip(" ,") for line in text.split("\n") if line.strip()]
    return _CARRIED_ON.sub(r" \1\2 ", "\n".join(lines)).split("\n")


def names_cell(names: Iterable[str]) -> str:
    quoted = ('"' + n.replace('"', '""') + '"' if re.search('[,"\n[]', n) else n for n in names)
    return ", ".join(quoted)


def plain_number(text: str) -> str:
    """A whole number as a formatted cell shows it: `2.00`, `−1`."""
    text = text.replace("−", "-")
    whole = _WHOLE.fullmatch(text)
    return whole[1] if whole else text


def plain_truth(text: str) -> str:
    """Spreadsheets save their truth values in the writer's language."""
    return _TRUTHS.get(text.lower(), text)
