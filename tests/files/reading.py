"""Writes files and reads them back as plain lists and dicts."""

from typing import Any, NamedTuple

from askttell.loading.files.folder import read_story
from askttell.loading.nodes import Mapping, Scalar, Sequence
from askttell.story.problems import Problem, Report

BROKEN = ...


class Read(NamedTuple):
    tree: Any
    problems: tuple[Problem, ...]

    @property
    def faults(self):
        return [(problem.code, problem.line) for problem in self.problems]


def plain(node):
    if isinstance(node, Scalar):
        return node.text
    if isinstance(node, Sequence):
        return [plain(item) for item in node.items]
    if isinstance(node, Mapping):
        return {name: plain(value) for name, (_, value) in node.entries.items()}
    return None if node is None else BROKEN


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def read(path):
    report = Report()
    return Read(plain(read_story(path, report)), report.problems)


def read_file(folder, content):
    return read(write(folder, {"tale.yaml": content}) / "tale.yaml")


def read_rule(folder, lines):
    """Reads a rule whose first line is line 3. The rule after it shows that nothing is swallowed."""
    lines = lines.replace("\n", "\n    ")
    found = read_file(folder, f"rules:\n  R:\n    {lines}\n  S:\n    say: the boys'\n")
    if found.tree is None:
        return found
    assert found.tree["rules"]["s"] == {"say": "the boys'"}
    return found._replace(tree=found.tree["rules"]["r"])
