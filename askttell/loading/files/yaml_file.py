"""One YAML file as trees, one for each of its documents."""

import re

from askttell.loading.files.brackets import TooDeep
from askttell.loading.files.everyday import everyday_tree
from askttell.loading.files.masking import Masked, mask
from askttell.loading.files.repeats import Repeats, too_deep
from askttell.loading.files.shapes import Shape
from askttell.loading.files.signs import without_controls
from askttell.loading.files.source import Source
from askttell.loading.nodes import Node
from askttell.story.problems import Fault, Position, Report

_PAIR = re.compile(r"\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}")
_LOOK_BACK = 2_000


def read_yaml(
    text: str, file: str, shape: Shape, repeats: Repeats, report: Report
) -> list[Node] | None:
    """The documents in `text`, or None if they cannot be told for certain."""
    text = _with_pairs_joined(without_controls(text, file, report))
    try:
        masked = mask(text)
        if not masked.badly_indented:
            documents = _trees(masked, file, text, shape, repeats, report)
            if documents is not None:
                return documents
        from askttell.loading.files.repair import Repair

        repair = Repair(file, text, report)
        corrected = repair.corrected(masked.badly_indented)
        if corrected is not None and repair.is_sure:
            return _trees(mask(corrected), file, corrected, shape, repeats, report)
    except TooDeep as deep:
        report.fault(too_deep(Position(file, *deep.args)), Position(file, 1, 1))
    except Fault as fault:
        report.fault(fault, Position(file, 1, 1))
    return None


def _with_pairs_joined(text: str) -> str:
    """JSON writes an emoji as two codes, which YAML takes only as one."""

    def joined(found: re.Match[str]) -> str:
        line_start = text.rfind("\n", max(0, found.start() - _LOOK_BACK), found.start())
        if '"' not in text[max(line_start, found.start() - _LOOK_BACK, 0) : found.start()]:
            return found[0]
        character = bytes.fromhex(found[0].replace("\\u", "")).decode("utf-16-be")
        return f"\\U{ord(character):08x}"

    return _PAIR.sub(joined, text)


def pass_on(found: Report, report: Report, at: Position | None = None) -> None:
    """Copies problems to another report, all to one spot if `at` is given."""
    for problem in found.problems:
        add = report.error if problem.severity == "error" else report.warning
        what = problem.message.removesuffix(problem.mend).rstrip()
        where = at or Position(problem.file, problem.line, problem.column)
        add(problem.code, where, what, problem.mend)


def _trees(
    masked: Masked, file: str, text: str, shape: Shape, repeats: Repeats, report: Report
) -> list[Node] | None:
    """What comes just before a syntax fault may be misread, so its problems are dropped."""
    source = Source(file, text, Report())
    if root := everyday_tree(masked, source, shape, repeats):
        pass_on(source.report, report)
        return [root]
    from askttell.loading.files.parser import event_reader
    from askttell.loading.files.tree import TreeBuilder

    source.report = Report()
    builder = TreeBuilder(event_reader(masked.text), source, masked.unusual, repeats)
    if (documents := builder.documents(shape)) is not None:
        pass_on(source.report, report)
    return documents
