"""Settles which language a story is written in, and which it is to be played in."""

from pathlib import Path
from typing import NamedTuple

from askttell.loading.nodes import Mapping
from askttell.loading.translation import finding
from askttell.loading.translation.translator import Translator
from askttell.loading.values import Values
from askttell.story.problems import Fault, Position, Report
from askttell.understanding.language import Language, language_named
from askttell.understanding.packs import DEFAULT, base_of


class Languages(NamedTuple):
    source: Language
    played: Language
    translator: Translator | None
    """None when the two are the same."""
    known: tuple[str, ...]
    """The source's code, then those of the PO files."""


def read_languages(
    values: Values, root: Mapping, wanted: str | None, is_new: bool = False
) -> Languages | None:
    """With `is_new`, `wanted` is taken as it is, and has no translations yet."""
    report, main = values.report, Path(root.file)
    written = values.text(root.entries, "language")
    try:
        own = finding.checked_code(written.text) if written else DEFAULT
    except Fault as fault:
        report.fault(fault, written.at if written else root.at)
        return None
    files = finding.language_files(main, ".po")
    known = list(dict.fromkeys((own, *files)))
    try:
        code = (wanted if is_new else finding.chosen_code(wanted, known, main)) if wanted else own
        source = _with_additions(own, main, report)
        if code == own:
            return Languages(source, source, None, tuple(known))
        translator = Translator("", {}) if is_new else _translator(main, files[code], report)
        return Languages(source, _with_additions(code, main, report), translator, tuple(known))
    except Fault as fault:
        report.fault(fault, root.at)
        return None


def _translator(main: Path, file: Path, report: Report) -> Translator:
    from askttell.loading.translation.po import read_entries

    return Translator(str(file), read_entries(finding.read_beside(main, file, report), str(file)))


def _with_additions(code: str, main: Path, report: Report) -> Language:
    files = finding.language_files(main, ".toml")
    if not (file := files.get(code) or files.get(base_of(code))):
        return language_named(code)
    from askttell.loading.translation.pack_file import pack_faults

    text = finding.read_beside(main, file, report)
    faults = pack_faults(code, text, str(file))
    for fault in faults[1:]:
        report.fault(fault, Position(str(file), 1, 1))
    if faults:
        raise faults[0]
    return language_named(code, text)
