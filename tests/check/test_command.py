import json
import re

import pytest
from check.cases import tale

from askttell.cli import main


@pytest.fixture
def check(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(text, *options):
        (tmp_path / "tale.yaml").write_text(text, encoding="utf-8")
        return main(["check", *options, "tale.yaml"]), capsys.readouterr().out

    return run


def test_a_clean_story(check):
    assert check(tale("A: ask: name"), "--strict") == (0, "No problems found.\n")
    assert check(tale("A: ask: name"), "--json") == (0, "[]\n")


def test_warnings_fail_only_when_strict(check):
    text = tale("A: ask: name", "B: ask: name")
    status, shown = check(text)
    assert status == 0
    assert re.fullmatch(
        r"tale\.yaml:7:7: warning always-beaten: .*`bob\.A`.*\n +B:\n +\^\n  Give .*\n\n1 warning\.\n",
        shown,
    )
    assert check(text, "--strict") == (1, shown)


def test_every_load_error_is_listed(check):
    status, shown = check(tale("A: ask: nmae", "B: ask: job; wen: true"), "--json")
    problems = json.loads(shown)
    assert status == 1
    assert [list(each) for each in problems] == [
        ["severity", "code", "file", "line", "column", "message"]
    ] * 2
    assert [(each["code"], each["line"]) for each in problems] == [
        ("unknown-name", 5),
        ("unknown-key", 9),
    ]


def test_the_loader_s_warnings_are_among_the_rest(check):
    text = tale("A: on: helo", top="topics:\n  arms: swords, axes")
    codes = [each["code"] for each in json.loads(check(text, "--json")[1])]
    assert codes == ["never-raised", "comma-in-phrasing"]


@pytest.mark.parametrize(("name", "code"), [("gone.yaml", "missing-file"), ("gone", "no-story")])
def test_a_story_that_is_not_there_is_still_json(name, code, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["check", "--json", name]) == 1
    assert [each["code"] for each in json.loads(capsys.readouterr().out)] == [code]
