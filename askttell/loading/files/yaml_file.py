"""One YAML file as trees, one for each of its documents."""

from _ruamel_yaml import CParser
from ruamel.yaml import events
from ruamel.yaml.error import YAMLError

from askttell.loading.files.merging import report_twice
from askttell.loading.nodes import Mapping, Node, Scalar, Sequence
from askttell.story.names import fold
from askttell.story.problems import Position, Report


def read_yaml(text: str, file: str, report: Report) -> list[Mapping] | None:
    stack: list[list[Node]] = [[]]
    try:
        for event in iter(CParser(text.replace("?", "\ufdd0")).get_event, None):
            at = file, event.start_mark.line + 1, event.start_mark.column + 1
            if isinstance(event, events.ScalarEvent):
                stack[-1].append(Scalar(*at, event.value.replace("\ufdd0", "?"), bool(event.style)))
            elif isinstance(event, events.CollectionStartEvent):
                is_list = isinstance(event, events.SequenceStartEvent)
                stack[-1].append(Sequence(*at, []) if is_list else Mapping(*at, {}))
                stack.append([])
            elif isinstance(event, events.CollectionEndEvent):
                items = stack.pop()
                node = stack[-1][-1]
                if isinstance(node, Sequence):
                    node.items = items
                elif isinstance(node, Mapping):
                    for key, value in zip(items[::2], items[1::2], strict=False):
                        if isinstance(key, Scalar):
                            first = node.entries.setdefault(fold(key.text), (key, value))[0]
                            if first is not key:
                                report_twice(first, key, report)
    except YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        where = Position(file, mark.line + 1, mark.column + 1) if mark else Position(file, 1, 1)
        report.error("syntax", where, "This line cannot be read.", "Put its text in quotes.")
        return None
    return [node for node in stack[0] if isinstance(node, Mapping)]
