import json

import pytest

import askttell
from askttell.authoring.schema import story_schema
from askttell.cli import main


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("old-mill", "Old mill"),
        ("deep/er/Café #4 {x} 'tis", "Café #4 {x} 'tis"),
        ("007", "007"),
        ("my tale.yaml", "My tale"),
        ("mill/story.yaml", "Mill"),
        ("@TITLE@", "@TITLE@"),
    ],
)
def test_a_new_story_is_clean_and_passes_its_transcript(name, title, capsys):
    assert main(["new", name]) == 0
    assert askttell.load(name).title == title
    assert main(["check", "--strict", name]) == 0
    assert main(["test", "--coverage", "."]) == 0
    assert "(100%)" in capsys.readouterr().out


def test_the_schema_is_wired_up(tmp_path):
    assert main(["new"]) == 0
    first_line = (tmp_path / "my-story/story.yaml").read_text(encoding="utf-8").splitlines()[0]
    assert first_line == "# yaml-language-server: $schema=story.schema.json"
    assert json.loads((tmp_path / "my-story/story.schema.json").read_bytes()) == story_schema()


def test_a_folder_with_other_things_in_it_will_do(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    assert main(["new", "."]) == 0
    assert (tmp_path / "notes.txt").read_text() == "mine"


@pytest.mark.parametrize(
    ("there", "name"),
    [
        ("mill/story.yaml", "mill"),
        ("mill/story.transcript", "mill"),
        ("mill/story.schema.json", "mill"),
        ("mill/bob.yaml", "mill"),
        ("mill/story.yaml", "mill/other.yaml"),
        ("mill", "mill"),
    ],
)
def test_nothing_is_overwritten_or_mixed_into_another_story(there, name, tmp_path, capsys):
    (tmp_path / there).parent.mkdir(exist_ok=True)
    (tmp_path / there).write_text("mine")
    assert main(["new", name]) == 1
    assert contents(tmp_path) == {tmp_path / there: b"mine"}
    assert "Nothing was written" in capsys.readouterr().err


def test_a_failure_half_way_leaves_no_files(tmp_path):
    # The story's name fits the file system, and the transcript's is too long.
    assert main(["new", "x" * 250 + ".yaml"]) == 1
    assert contents(tmp_path) == {}
