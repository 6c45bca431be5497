"""The YAML library's events and errors: from its C parser, if that is installed."""

from collections.abc import Callable
from typing import Any

from ruamel.yaml.error import MarkedYAMLError

from askttell.loading.files import pure_parser
from askttell.loading.files.signs import for_parser

try:
    from _ruamel_yaml import CParser
except ImportError:
    CParser = None


def event_reader(text: str) -> Callable[[], Any]:
    """A function that gives the next event. It raises `MarkedYAMLError` at a syntax fault."""
    data = for_parser(text)
    if CParser is None:
        return pure_parser.events(data.decode()).__next__
    return CParser(data).get_event  # type: ignore[no-any-return]


def first_fault(text: str) -> tuple[int, int] | None:
    """The lines, from 0, on which the parser gave up and on which it began what it was reading."""
    data = for_parser(text)
    try:
        if CParser is None:
            for _ in pure_parser.events(data.decode()):
                pass
        else:
            CParser(data).raw_parse()
    except MarkedYAMLError as error:
        stopped = error.problem_mark.line
        unfinished = error.context_mark and "scanning" in (error.context or "")
        return stopped, error.context_mark.line if unfinished else stopped
    return None
