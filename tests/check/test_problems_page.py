"""docs/problems.md has every code in the source, and each of its examples gives its code.

Beside the usual kinds of block, `text FILE` is a file, and `console CODE` is commands and input.
"""

import ast
import io
import re
import shlex
from pathlib import Path

import pytest
from support import ROOT

from askttell.authoring.check import check_path
from askttell.authoring.check.ignoring import WARNINGS
from askttell.cli import main
from askttell.story.problems import Fault, Report

PAGE = (ROOT / "docs" / "problems.md").read_text(encoding="utf-8")
SECTIONS = dict(re.findall(r"(?ms)^### (\S+)\n(.*?)(?=^##|\Z)", PAGE))


def trees(folder):
    return [ast.parse(file.read_bytes()) for file in (ROOT / folder).rglob("*.py")]


TREES = trees("askttell")


def blocks(section, kind):
    return re.findall(rf"(?ms)^```{kind} (\S+)\n(.*?)^```$", section)


def codes_with(kind):
    return [code for code, section in SECTIONS.items() if code in dict(blocks(section, kind))]


def constants():
    for tree in TREES:
        for line in tree.body:
            if isinstance(line, ast.Assign):
                names, values = (getattr(n, "elts", [n]) for n in (line.targets[0], line.value))
                for name, value in zip(names, values, strict=False):
                    if isinstance(name, ast.Name) and isinstance(value, ast.Constant):
                        yield name.id, value.value


def codes_passed(trees, callees, position=0):
    known, codes = dict(constants()), set()
    for call in (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call)):
        callee = getattr(call.func, "attr", None) or getattr(call.func, "id", None)
        if callee in callees and len(call.args) > position:
            code = call.args[position]
            codes.add(
                code.value if isinstance(code, ast.Constant) else known.get(ast.unparse(code))
            )
    return {code for code in codes if isinstance(code, str) and re.fullmatch("[a-z-]+", code)}


def test_the_page_has_the_codes_of_the_source_and_no_others():
    faults = codes_passed(TREES, ("error", "warning", "fail", "Fault", "NoValue"))
    faults |= codes_passed(TREES, ("Unreadable",), position=3)
    assert set(SECTIONS) == faults | set(WARNINGS)


def test_every_warning_about_a_story_can_be_ignored():
    found = codes_passed(trees("askttell/loading"), ("warning",))
    found |= codes_passed(trees("askttell/authoring/check"), ("Finding", "Reason"))
    assert found == set(WARNINGS)


def test_every_code_has_an_example():
    in_python = [code for code, text in SECTIONS.items() if f'.code == "{code}"' in text]
    shown = [*codes_with("yaml problem"), *codes_with("console"), *in_python]
    assert sorted(shown) == sorted(SECTIONS)


def problems_of(text, folder):
    (folder / "story.yaml").write_text(text, encoding="utf-8")
    return check_path(folder)


@pytest.mark.parametrize("code", codes_with("yaml problem"))
def test_an_example_story_has_its_problem_and_no_other(code, tmp_path):
    problems = problems_of(dict(blocks(SECTIONS[code], "yaml problem"))[code], tmp_path)
    assert {problem.code for problem in problems} == {code}
    assert all(problem.mend for problem in problems)


NEED_MORE_FILES = {"outside-folder", "similar-id", "unread-file", "untranslated", "lost-value"}


@pytest.mark.parametrize("code", sorted(set(WARNINGS) - NEED_MORE_FILES))
def test_a_story_can_ignore_any_warning(code, tmp_path):
    text = dict(blocks(SECTIONS[code], "yaml problem"))[code]
    if "ignore: [" not in text:
        text += "ignore: []\n"
    assert problems_of(text.replace("ignore: [", f"ignore: [{code}, "), tmp_path) == ()


def test_the_story_with_a_host_is_clean(tmp_path):
    assert problems_of(re.search(r"(?s)```yaml\n(.*?)```", PAGE)[1], tmp_path) == ()


@pytest.fixture
def codes_given(monkeypatch):
    """Not every command shows the code of its fault, so they are noted as they are made."""
    codes = []

    def watch(owner, name):
        real = getattr(owner, name)

        def noting(self, code, *args, **options):
            codes.append(code)
            real(self, code, *args, **options)

        monkeypatch.setattr(owner, name, noting)

    watch(Fault, "__init__")
    watch(Report, "warning")
    return codes


@pytest.mark.parametrize("code", codes_with("console"))
def test_an_example_command_meets_its_problem(code, codes_given, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["new", "tale"]) == 0
    for name, text in blocks(SECTIONS[code], "text"):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")
    for command in dict(blocks(SECTIONS[code], "console"))[code].split("$ ")[1:]:
        line, _, typed = command.partition("\n")
        settings, _, words = line.partition("askttell ")
        for setting in settings.split():
            monkeypatch.setenv(*setting.split("="))
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
        main(shlex.split(words))
    assert code in codes_given
