"""A spreadsheet of rules, as the tree that the same rules would make in YAML."""

from collections.abc import Iterator

from askttell.loading.files import cells, shapes
from askttell.loading.files.conversions import converted_to
from askttell.loading.files.grid import HEADS, ID, SPREADSHEET, Grid, GridRow, head_of, read_grid
from askttell.loading.files.merging import items_if_any, report_twice
from askttell.loading.files.repeats import Repeats
from askttell.loading.files.signs import report_control
from askttell.loading.files.source import DOUBTFUL, shortened
from askttell.loading.files.yaml_file import pass_on, read_yaml
from askttell.loading.nodes import Broken, Mapping, Node, Scalar, Sequence
from askttell.story.keys import LABELS, SECTIONS
from askttell.story.names import did_you_mean, fold, printable
from askttell.story.problems import Fault, Position, Report

ADDING_UP = ("say", "narrate", "insist", "then")
"""The columns to which a row without an id can add."""

_TEXTS = frozenset(("say", "narrate", "then"))
_ACTION_KEYS = frozenset((*SECTIONS["action"], "insist")) - {"when", "vary", "by", *LABELS}
_SPEECH = frozenset(("ask", "tell", "about", "ask_for", "show", "give", "order", "answer"))
_NOTE = "#"
_SKIPPED = ""
_SOFT_BREAKS = str.maketrans("\v\u2028\u2029", "\n\n\n")


def read_sheet(text: str, file: str, repeats: Repeats, report: Report) -> Mapping | None:
    """The rules by id, or None if the columns cannot be told."""
    if any(sign in text for sign in "\v\u2028\u2029"):
        text = text.translate(_SOFT_BREAKS)
    try:
        grid = read_grid(text, file)
    except Fault as fault:
        report.sources[file] = text
        report.fault(fault, Position(file, 1, 1))
        return None
    report.sources[file] = grid.shown()
    return _Sheet(grid, file, repeats, report).rules()


class _Sheet:
    def __init__(self, grid: Grid, file: str, repeats: Repeats, report: Report) -> None:
        self.grid, self.file, self.repeats, self.report = grid, file, repeats, report
        self.columns: dict[int, str] = {}
        self.heads_are_sound = True
        self.doubts: list[tuple[Mapping, str, Position, str, str]] = []
        """Warnings wait for the end, as their rule's `ignore` may be further right."""

    def rules(self) -> Mapping | None:
        header = self.grid.header
        self._read_header(header)
        id_column = next((index for index, key in self.columns.items() if key == ID), None)
        if id_column is None:
            what = "No column holds the rules' ids."
            self._error(Position(self.file, header.number, 1), what, "Add one headed `id`.")
            return None
        rules = Mapping(self.file, header.number, 1, {})
        rule: Mapping | None = None
        for row in self.grid.rows[header.number :]:
            filled = dict(self._filled(row))
            id = filled.pop(id_column, None)
            if row.cells == header.cells or (id and id.text.startswith(_NOTE)):
                continue
            if id:
                rule = self._new_rule(id, rules)
            self._read_row(row, filled, rule, is_new=id is not None)
        if not self.heads_are_sound:
            return None
        self._doubt_silence(rules)
        for rule, code, at, what, hint in self.doubts:
            if code not in _ignored(rule):
                self.report.warning(code, at, what, hint)
        return rules

    def _doubt_silence(self, rules: Mapping) -> None:
        """Warns of rules that say nothing, since an empty cell is not an error as it is in YAML."""
        found = [(id, rule) for id, rule in rules.entries.values() if isinstance(rule, Mapping)]
        hint = "Write what is said under `say`. For silence, put a lone apostrophe (') there."
        heads = dict(self._filled(self.grid.header))
        say = next((heads[index] for index, key in self.columns.items() if key == "say"), None)
        if say and not any(_TEXTS & rule.entries.keys() for _, rule in found):
            what = "The `say` column is empty, so no rule in this sheet says anything."
            mute = [rule for _, rule in found if _SPEECH & rule.entries.keys()]
            self.doubts += [(rule, "no-effect", say.at, what, hint) for rule in mute]
            found = [(id, rule) for id, rule in found if not _SPEECH & rule.entries.keys()]
        for id, rule in found:
            if not _ACTION_KEYS & rule.entries.keys():
                what = f"`{id.text}` says and does nothing."
                self.doubts.append((rule, "no-effect", id.at, what, hint))

    def _doubt_conversion(self, rule: Mapping, cell: Scalar) -> None:
        if kind := converted_to(cell.text):
            what = f"`{cell.text}` looks like text that a spreadsheet has turned into {kind}."
            hint = "Type what you meant, with an apostrophe (') in front to keep it as text."
            self.doubts.append((rule, DOUBTFUL, cell.at, what, hint))

    def _read_header(self, header: GridRow) -> None:
        seen: dict[str, Scalar] = {}
        for index, cell in self._filled(header):
            key = self.columns[index] = head_of(cell.text) or _SKIPPED
            if key in seen:
                first = seen[key].text
                what = f"The columns `{first}` and `{cell.text}` both hold a rule's `{key}`."
                hint = "Keep one. What is said goes under `say`, with variants in the rows below."
                self._error(cell.at, what, hint)
            elif key:
                seen[key] = cell
                continue
            elif cell.text.startswith(_NOTE):
                continue
            else:
                head = shortened(cell.text)
                hint = f"{did_you_mean(head, HEADS)} For your own notes, head it `# {head}`."
                what = f"A rule has no key `{head}`."
                if fold(head) == "replies":
                    what = "A sheet cannot hold one rule inside another."
                    hint = "Give each reply a row of its own, with its question under `after`."
                self.report.error("unknown-key", cell.at, what, hint.strip())
            self.columns[index], self.heads_are_sound = _SKIPPED, False

    def _filled(self, row: GridRow) -> Iterator[tuple[int, Scalar]]:
        column = 1
        for index, cell in enumerate(row.cells):
            if text := cell.strip():
                yield index, Scalar(self.file, row.number, column, text)
            column += len(cell) + 1

    def _new_rule(self, id: Scalar, rules: Mapping) -> Mapping:
        rule = Mapping(id.file, id.line, id.column, {})
        self._doubt_conversion(rule, id)
        id.text = cells.unguarded(id.text) if self._is_text(id) else printable(id.text)
        first, _ = rules.entries.setdefault(fold(id.text), (id, rule))
        if first is not id:
            report_twice(first, id, self.report, "Rename it, or empty it to add a text above.")
        return rule

    def _read_row(
        self, row: GridRow, filled: dict[int, Scalar], rule: Mapping | None, is_new: bool
    ) -> None:
        if row.is_cut_short:
            what = "A cell in this row opens with a quote that is never closed."
            self._error(Position(self.file, row.number, 1), what, 'Close it with `"`.')
        for index, cell in filled.items():
            key = self.columns.get(index)
            if key is None:
                what = f"`{shortened(cell.text)}` is in a column with no heading."
                hint = (
                    f"Head the column, or put a text that holds `{self.grid.separator}` in quotes."
                )
                self._error(cell.at, what, hint.replace("`\t`", "a tab"))
            elif key == _SKIPPED:
                continue
            elif rule is None:
                what = "This row has no id, and there is no rule above for it to add to."
                self._error(cell.at, what, "Give it an id.")
                return
            elif is_new or key in ADDING_UP:
                self._add(rule, key, cell)
            else:
                self._check_filled_down(rule, cell, index)

    def _add(self, rule: Mapping, key: str, cell: Scalar) -> None:
        if cells_hold_text(key):
            self._doubt_conversion(rule, cell)
        value = self._value(key, cell) if self._is_text(cell) else Broken(*cell.at)
        if key not in rule.entries:
            rule.entries[key] = Scalar(cell.file, cell.line, cell.column, key), value
            return
        name, earlier = rule.entries[key]
        if not isinstance(earlier, Sequence):
            earlier = Sequence(*earlier.at, [earlier])
            rule.entries[key] = name, earlier
        earlier.items += items_if_any(value)

    def _check_filled_down(self, rule: Mapping, cell: Scalar, index: int) -> None:
        """A further row may repeat its rule's cells, but not differ from them."""
        above = self.grid.rows[rule.line - 1].cells[index : index + 1]
        if [each.strip() for each in above] != [cell.text]:
            key = self.columns[index]
            what = f"A row with no id adds a text to the rule above, so it cannot set `{key}`."
            self._error(cell.at, what, "Give the row an id of its own, or empty this cell.")

    def _is_text(self, cell: Scalar) -> bool:
        if printable(cell.text) != cell.text:
            report_control(cell.text, cell.at, self.report)
            return False
        if cells.FORMULA_ERROR.fullmatch(cell.text):
            what = f"The spreadsheet took this cell for a formula, and saved `{cell.text}` instead."
            self._error(cell.at, what, "Type it again with an apostrophe (') in front.")
            return False
        return True

    def _value(self, key: str, cell: Scalar) -> Node:
        cell.text = text = cells.unguarded(cell.text)
        match SECTIONS["rule"][key].shape:
            case "names":
                return _listed(cell, cells.names_in(text))
            case "condition" | "effects":
                return _listed(cell, [(each, False) for each in cells.expressions_in(text)])
            case "whole":
                cell.text = cells.plain_number(text)
            case "truth":
                cell.text = cells.plain_truth(text)
            case "action" | "list of action" if cells.holds_action(text):
                return self._action(cell)
            case "list of action":
                return Mapping(*cell.at, {"say": (Scalar(*cell.at, "say"), cell)})
            case _:
                cell.quoted = not text
        return cell

    def _action(self, cell: Scalar) -> Node:
        found = Report()
        documents = read_yaml(cell.text, self.file, shapes.ACTION, self.repeats, found)
        if documents and len(documents) > 1:
            found.error(SPREADSHEET, cell.at, "A cell cannot hold `---`.", "Delete that line.")
        pass_on(found, self.report, cell.at)
        return _moved(documents[0], cell) if documents else Broken(*cell.at)

    def _error(self, at: Position, what: str, hint: str) -> None:
        self.report.error(SPREADSHEET, at, what, hint)


def cells_hold_text(key: str) -> bool:
    return key in (*ADDING_UP, "note") or SECTIONS["rule"][key].shape == "names"


def _ignored(rule: Mapping) -> list[str]:
    names = items_if_any(rule.entries["ignore"][1]) if "ignore" in rule.entries else []
    return [name.text.lower() for name in names if isinstance(name, Scalar)]


def _listed(cell: Scalar, texts: list[tuple[str, bool]]) -> Node:
    if texts == [(cell.text, False)]:
        return cell
    return Sequence(*cell.at, [Scalar(*cell.at, text, quoted) for text, quoted in texts])


def _moved(node: Node, cell: Scalar) -> Node:
    """Puts a tree that was read from one cell at that cell's row."""
    node.line, node.column = cell.line, cell.column
    if isinstance(node, Sequence):
        for item in node.items:
            _moved(item, cell)
    elif isinstance(node, Mapping):
        for key, value in node.entries.values():
            _moved(key, cell)
            _moved(value, cell)
    return node
