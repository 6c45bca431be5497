"""One YAML file as trees, one for each of its documents."""

from ruamel.yaml.error import MarkedYAMLError

from askttell.loading.files.brackets import TooDeep
from askttell.loading.files.masking import Masked, mask
from askttell.loading.files.parser import event_reader
from askttell.loading.files.repeats import Repeats, too_deep
from askttell.loading.files.shapes import Shape
from askttell.loading.files.signs import without_controls
from askttell.loading.files.source import Source
from askttell.loading.files.tree import TreeBuilder
from askttell.loading.nodes import Node
from askttell.story.problems import Fault, Position, Report


def read_yaml(
    text: str, file: str, shape: Shape, repeats: Repeats, report: Report
) -> list[Node] | None:
    """The documents in `text`, or None if they cannot be told for certain."""
    text = without_controls(text, file, report)
    try:
        masked = mask(text)
        if not masked.badly_indented:
            documents = _trees(masked, Source(file, text, Report()), shape, repeats, report)
            if documents is not None:
                return documents
        from askttell.loading.files.repair import Repair

        repair = Repair(file, text, report)
        mended = repair.mended(masked.badly_indented)
        if mended is not None and repair.is_sure:
            return _trees(mask(mended), Source(file, mended, Report()), shape, repeats, report)
    except TooDeep as deep:
        report.fault(too_deep(Position(file, *deep.args)), Position(file, 1, 1))
    except Fault as fault:
        report.fault(fault, Position(file, 1, 1))
    return None


def pass_on(found: Report, report: Report, at: Position | None = None) -> None:
    """Copies problems to another report, all to one spot if `at` is given."""
    for problem in found.problems:
        add = report.error if problem.severity == "error" else report.warning
        what = problem.message.removesuffix(problem.mend).rstrip()
        where = at or Position(problem.file, problem.line, problem.column)
        add(problem.code, where, what, problem.mend)


def _trees(
    masked: Masked, source: Source, shape: Shape, repeats: Repeats, report: Report
) -> list[Node] | None:
    """What comes just before a syntax fault may be misread, so its problems are dropped."""
    builder = TreeBuilder(event_reader(masked.data), source, masked.unusual, repeats)
    repeated = repeats.count
    try:
        documents = builder.documents(shape)
    except MarkedYAMLError:
        repeats.count = repeated
        return None
    pass_on(source.report, report)
    return documents
