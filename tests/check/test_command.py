import json
import os
import re
from pathlib import Path

import pytest
from check.cases import tale
from files.reading import write

from askttell.authoring.check import check_path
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


def test_one_file_of_a_folder_that_does_not_load_alone_points_to_the_folder(check, capsys):
    text = tale("A: ask: forge")
    assert "read by itself" not in check(text)[1]
    Path("story.yaml").write_text("topics: [forge]", encoding="utf-8")
    advice = "`tale.yaml` was read by itself. For the story that it is part of, name `.`.\n"
    assert check(text)[1].endswith(advice)
    assert main(["map", "tale.yaml"]) == 1
    assert capsys.readouterr().err.endswith(advice)
    assert "read by itself" not in check(tale("A: ask: name"))[1]


def test_files_that_look_like_part_of_a_story_but_are_not_read(tmp_path):
    sheet = "id,ask,say\nName,name,Bob.\n"
    files = {
        "story.yaml": "characters: {bob: {rules: sheets/bob.csv}}",
        "sheets/bob.csv": sheet,
        "sheets/ann.csv": sheet,
        "more.YAML.txt": "title: Forge",
        "notes.csv": "id,task\n1,Write Ann\n",
        "notes.txt": sheet,
        ".old/bob.csv": sheet,
    }
    problems = check_path(write(tmp_path, files))
    assert [(each.code, Path(each.file).name) for each in problems] == [
        ("unread-file", "more.YAML.txt"),
        ("unread-file", "ann.csv"),
    ]
    assert "`rules: sheets/ann.csv`" in problems[1].mend
    (tmp_path / "story.yaml").rename(tmp_path / "tale.yaml")
    assert check_path(tmp_path / "tale.yaml") == ()


def test_a_file_is_part_only_of_a_story_that_would_read_it(tmp_path, monkeypatch, capsys):
    lone = tale("A: ask: forge")
    files = {"Story.yaml": "topics: [forge]", "cast/bob.yaml": lone, ".old/bob.yaml": lone}
    monkeypatch.chdir(write(tmp_path / "mine", files))
    write(tmp_path, {"other/bob.yaml": lone})
    for path, is_part in (("cast", True), (".old", False), ("../other", False)):
        assert main(["check", f"{path}/bob.yaml"]) == 1
        assert ("read by itself" in capsys.readouterr().out) == is_part


@pytest.mark.skipif(os.name == "nt", reason="links need special rights")
def test_a_link_to_itself_in_the_folder_stops_nothing(tmp_path):
    write(tmp_path, {"story.yaml": tale("A: ask: name")})
    (tmp_path / "loop.csv").symlink_to("loop.csv")
    assert check_path(tmp_path) == ()
