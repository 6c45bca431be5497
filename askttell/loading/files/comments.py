"""Decides whether a `#` after a value starts a comment or belongs to the text."""

import re

from askttell.loading.files import shapes
from askttell.loading.files.source import DOUBTFUL, Source, quote, shortened
from askttell.story.problems import Position

SENTENCE_ENDS = tuple(".!?…\"'”’»)]*。！？")

_HASH = re.compile(r"(?<![ \t])([ \t]++)#")
_NUMBER_OR_TRUTH = re.compile(r"[-+]?[\d.]+|true|false", re.I)


def with_hash(text: str, rest: str, kind: str, at: Position, source: Source) -> str:
    """`text`, and as much of the `rest` of its line as is no comment."""
    if kind in (shapes.KEYS, shapes.UNKNOWN):
        return text
    if kind not in shapes.PROSE and _NUMBER_OR_TRUTH.fullmatch(text):
        return text
    whole, end = (text + rest).rstrip(), None
    quotes, counted, doubtful = 0, 0, None
    for found in _HASH.finditer(whole, len(text)):
        quotes += whole.count('"', counted, found.start())
        counted = found.start()
        if quotes % 2 and whole.find('"', found.end()) > 0:
            continue
        is_text, is_sure = _judge(whole, found, kind)
        if not is_sure:
            doubtful = found, is_text
        if not is_text:
            end = found.start()
            break
    if doubtful:
        _warn(whole, *doubtful, at, source)
    return whole[:end].strip()


def before_hash(text: str) -> str:
    found = _HASH.search(text)
    return text[: found.start()] if found else text.rstrip()


def _judge(whole: str, found: re.Match[str], kind: str) -> tuple[bool, bool]:
    """Whether this `#` is text, and whether that is beyond doubt."""
    is_prose = kind in shapes.PROSE
    after = whole[found.end() : found.end() + 2]
    set_apart = found[1] != " "
    if kind == shapes.CODE:
        return False, True
    if after[:1].isdigit():
        return is_prose or not set_apart, not set_apart
    if after[:1].strip("# \t"):
        is_free_text = is_prose or kind in (shapes.WORDS, shapes.VALUE)
        return is_prose and not set_apart, not is_free_text or (set_apart and not is_prose)
    is_finished = found.start() == 0 or whole.endswith(SENTENCE_ENDS, 0, found.start())
    return False, set_apart or is_finished or not is_prose


def _warn(whole: str, found: re.Match[str], is_text: bool, at: Position, source: Source) -> None:
    text, tail = whole[: found.start()], whole[found.end() - 1 :]
    reading = "is shown as part of the text" if is_text else "is taken as a comment and left out"
    gap = "" if text else " "
    as_text = source.corrected(at, gap + quote(whole.strip()))
    as_comment = source.corrected(at, f"{text}  # {tail[1:].lstrip()}")
    hint = f"If it is text, write:{as_text}\nIf it is a comment, write:{as_comment}"
    source.report.warning(DOUBTFUL, at, f"`{shortened(tail)}` {reading}.", hint)
