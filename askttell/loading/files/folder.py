"""Reads a story's files, spreadsheets included, as one tree."""

import os
from functools import lru_cache
from pathlib import Path

from askttell.loading.files import shapes
from askttell.loading.files.decoding import read_text
from askttell.loading.files.finding import check_inside, find_files, named_file
from askttell.loading.files.merging import items_if_any, merge
from askttell.loading.files.repeats import Repeats
from askttell.loading.files.source import SYNTAX, shortened
from askttell.loading.files.yaml_file import read_yaml
from askttell.loading.nodes import Broken, Mapping, Node, Scalar, is_blank
from askttell.story import limits
from askttell.story.problems import Fault, Position, Report

_SHEETS = (".csv", ".tsv", ".tab", ".txt")
_WORKBOOKS = (".xlsx", ".xls", ".xlsm", ".ods", ".numbers")


def read_story(path: Path, report: Report) -> Mapping | None:
    """The story at `path`, or None if some file of it makes no tree. Problems go to `report`."""
    return _Reader(path, report).story()


def story_files(path: Path) -> list[Path]:
    """Every file whose change may change the story, even one that is named but missing."""
    try:
        files = find_files(path).files
    except Fault:
        return [path / "story.yaml" if os.path.isdir(path) else path]
    return [*files, *_sheets_named(path, tuple((file, _stamp(file)) for file in files))]


def _stamp(file: Path) -> tuple[int, ...]:
    try:
        status = file.stat()
    except (OSError, ValueError):
        return ()
    return status.st_ino, status.st_mtime_ns, status.st_size


@lru_cache(maxsize=4)
def _sheets_named(path: Path, stamped: tuple[tuple[Path, object], ...]) -> tuple[Path, ...]:
    """A watcher asks several times a second, so the files are read only after a change."""
    reader = _Reader(path, Report())
    if any(_may_name_a_sheet(file) for file, _ in stamped):
        reader.story()
    return tuple(reader.sheets)


def _may_name_a_sheet(file: Path) -> bool:
    try:
        text = read_text(file).lower()
    except Fault:
        return False
    return any(suffix in text for suffix in _SHEETS)


class _Reader:
    def __init__(self, path: Path, report: Report) -> None:
        self.path, self.folder, self.report = path, path, report
        self.sheets: dict[Path, Mapping | None] = {}
        self._repeats = Repeats()
        self._characters = 0
        self._is_whole = True

    def story(self) -> Mapping | None:
        try:
            self.folder, files, links = find_files(self.path)
            story = Mapping(str(files[0]), 1, 1, {})
            for file in files:
                for part in self._parts(file):
                    story = merge(story, part, self.report) if story.entries else part
        except Fault as fault:
            self.report.fault(fault, Position(str(self.path), 1, 1))
            return None
        for link in links:
            what = f"`{link}` leads outside the story's folder, so its files are not read."
            hint = "Put the folder itself in the story's folder, or delete the link."
            self.report.warning("outside-folder", Position(str(link), 1, 1), what, hint)
        return story if self._is_whole else None

    def _parts(self, file: Path) -> list[Mapping]:
        text = self._text(file, Position(str(file), 1, 1))
        if text is None:
            return []
        self.report.sources[str(file)] = text
        documents = read_yaml(text, str(file), shapes.STORY, self._repeats, self.report)
        if documents is None:
            self._is_whole = False
            return []
        for document in documents:
            if isinstance(document, Mapping):
                self._replace_sheets(document, file.parent)
            elif not is_blank(document):
                self._refuse(document)
        return [document for document in documents if isinstance(document, Mapping)]

    def _refuse(self, document: Node) -> None:
        self._is_whole = False
        if not isinstance(document, Broken):
            what = "A story's file starts with a key, such as `title:` or `characters:`."
            self.report.error(SYNTAX, document.at, what, "Put this under the key it belongs to.")

    def _text(self, file: Path, named_at: Position) -> str | None:
        try:
            if file != self.path:
                check_inside(file, self.folder)
            text = read_text(file)
        except Fault as fault:
            self.report.fault(fault, named_at)
            self._is_whole = False
            return None
        self._characters += len(text)
        if self._characters > limits.FILE_BYTES:
            what = f"The story's files come to more than {limits.FILE_BYTES // 2**20} MB in all."
            raise Fault("too-big", what, "Move what is no part of it out of its folder.", named_at)
        return text

    def _replace_sheets(self, story: Mapping, beside: Path) -> None:
        owners: list[Node] = [story]
        for section in ("characters", "rulebooks"):
            if section in story.entries and isinstance(each := story.entries[section][1], Mapping):
                owners += (owner for _, owner in each.entries.values())
        for owner in owners:
            if isinstance(owner, Mapping) and "rules" in owner.entries:
                key, value = owner.entries["rules"]
                names = [
                    item for item in items_if_any(value) if isinstance(item, Scalar) and item.text
                ]
                if names and len(names) == len(items_if_any(value)):
                    owner.entries["rules"] = key, self._rules_in(names, beside)

    def _rules_in(self, names: list[Scalar], beside: Path) -> Mapping:
        rules = Mapping(*names[0].at, {})
        for name in names:
            sheet = self._sheet(name, beside)
            if sheet is None:
                self._is_whole = False
            else:
                rules = merge(rules, sheet, self.report, whole_values=True)
        return rules

    def _sheet(self, name: Scalar, beside: Path) -> Mapping | None:
        from askttell.loading.files.sheets import read_sheet

        try:
            _check_sheet_name(name.text)
            file = named_file(name.text, beside, self.folder)
        except Fault as fault:
            self.report.fault(fault, name.at)
            return None
        if file not in self.sheets:
            text = self._text(file, name.at)
            rules = (
                None if text is None else read_sheet(text, str(file), self._repeats, self.report)
            )
            self.sheets[file] = rules
        elif shared := self.sheets[file]:
            self._repeats.add(shared, 0, name.at)
        return self.sheets[file]


def _check_sheet_name(name: str) -> None:
    stem, dot, suffix = shortened(name, 255).rpartition(".")
    if name.lower().endswith(_WORKBOOKS):
        what = f"`{stem}{dot}{suffix}` is a workbook, and askttell reads only CSV."
        raise Fault("spreadsheet", what, f"Save the sheet as CSV and write `rules: {stem}.csv`.")
    if not name.lower().endswith(_SHEETS) or not name.isprintable():
        what = f"`rules` holds rules by id, or a spreadsheet's name, not `{shortened(name)}`."
        hint = "Put each rule's id on a line below it, or write `rules: NAME.csv`."
        raise Fault("spreadsheet", what, hint)
