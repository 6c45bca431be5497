import os
from pathlib import Path

import pytest
from files.reading import read, read_file, write

from askttell.loading.files.folder import story_files
from askttell.story import limits

BOB = "characters:\n  bob:\n    rules:\n      {}:\n        say: Hi\n"
needs_links = pytest.mark.skipif(os.name == "nt", reason="links need special rights")


def test_files_merge_by_key_with_the_main_one_first(tmp_path):
    names = ["story.yaml", "a.yml", "b/c.yaml", "zoë s.YAML"]
    write(tmp_path, {name: BOB.format(f"r{n}") for n, name in reversed(list(enumerate(names)))})
    tree, problems = read(tmp_path)
    assert (list(tree["characters"]["bob"]["rules"]), problems) == (["r0", "r1", "r2", "r3"], ())


def test_story_yaml_stands_for_its_folder_and_any_other_file_for_itself(tmp_path):
    write(tmp_path, {"story.yaml": "title: a", "more.yaml": "intro: b"})
    assert read(tmp_path / "story.yaml").tree == {"title": "a", "intro": "b"}
    assert read(tmp_path / "more.yaml").tree == {"intro": "b"}


def test_droppings_and_other_stories_are_skipped(tmp_path):
    others = [".a.yaml", "._story.yaml", "#a.yaml#", "a.yaml~", "~$a.yaml", ".git/a.yaml"]
    others += ["__MACOSX/a.yaml", "sequel/story.yaml", "sequel/more/a.yaml"]
    write(
        tmp_path,
        {"story.yaml": "title: a", "empty.yaml": "# soon", **dict.fromkeys(others, "title: b")},
    )
    assert read(tmp_path) == ({"title": "a"}, ())


def test_a_value_in_two_files_names_both_as_the_user_would(tmp_path, monkeypatch):
    write(
        tmp_path, {"tale/story.yaml": BOB.format("Hi"), "tale/more.yaml": "\n" + BOB.format("HI")}
    )
    monkeypatch.chdir(tmp_path)
    (problem,) = read(Path("tale")).problems
    assert (problem.code, problem.file, problem.line) == (
        "duplicate-key",
        str(Path("tale/more.yaml")),
        6,
    )
    assert f"{Path('tale/story.yaml')}:5:9" in problem.message


@pytest.mark.parametrize(
    ("one", "other", "topics"),
    [
        ("[a, b]", "[b, c]", ["a", "b", "c"]),
        ("a", "b", ["a", "b"]),
        ("[a, b]", "{b: [bee], c: [sea]}", {"a": "", "b": ["bee"], "c": ["sea"]}),
        ("", "[a]", ["a"]),
    ],
)
def test_every_file_may_add_topics(tmp_path, one, other, topics):
    write(tmp_path, {"story.yaml": f"topics: {one}", "more.yaml": f"topics: {other}"})
    assert read(tmp_path) == ({"topics": topics}, ())


def test_other_lists_belong_to_one_file(tmp_path):
    write(tmp_path, {"story.yaml": "topics:\n  a: [b]", "more.yaml": "topics:\n  a: [c]"})
    assert read(tmp_path).faults == [("duplicate-key", 2)]


def test_merging_into_an_alias_leaves_its_anchor_alone(tmp_path):
    main = "characters:\n  a: &a\n    name: Twin\n  b: *a\n"
    write(tmp_path, {"story.yaml": main, "more.yaml": "characters:\n  b:\n    at: inn\n"})
    assert read(tmp_path).tree["characters"] == {
        "a": {"name": "Twin"},
        "b": {"name": "Twin", "at": "inn"},
    }


def test_problems_in_every_file_come_in_one_run(tmp_path):
    write(
        tmp_path,
        {"story.yaml": "title: a\n intro: b", "b.yaml": "- a list", "c.yaml": b"PK\x03\x04"},
    )
    tree, problems = read(tmp_path)
    assert tree is None
    assert [Path(problem.file).name for problem in problems] == ["b.yaml", "c.yaml", "story.yaml"]


def test_a_folder_without_a_main_file_says_what_to_do(tmp_path):
    (problem,) = read(write(tmp_path, {"tale.yaml": "title: a"})).problems
    assert problem.code == "missing-file"
    assert "Rename `tale.yaml`" in problem.mend


def test_a_spreadsheet_is_found_beside_the_file_that_names_it(tmp_path):
    files = {"story.yaml": "title: a", "cast/bob.yaml": "rules: ..\\sheets\\zoë.csv"}
    write(tmp_path, {**files, "sheets/zoe\u0308.csv": "id,say\nA,Hi"})
    assert read(tmp_path) == ({"title": "a", "rules": {"a": {"say": "Hi"}}}, ())


def test_a_reload_watches_spreadsheets_too_even_missing_ones(tmp_path):
    write(
        tmp_path, {"story.yaml": "rules: [a.csv, b.csv]", "more.yaml": "", "a.csv": "", "c.csv": ""}
    )
    assert [file.name for file in story_files(tmp_path)] == [
        "story.yaml",
        "more.yaml",
        "a.csv",
        "b.csv",
    ]


@pytest.mark.parametrize(
    "name", ["../secret.csv", "a/../../secret.csv", "{top}/secret.csv", "C:\\secret.csv"]
)
def test_a_story_names_no_file_outside_its_folder(tmp_path, name):
    write(
        tmp_path,
        {"tale/story.yaml": f"rules: {name.format(top=tmp_path)}", "secret.csv": "id,say\nA,Hi"},
    )
    found = read(tmp_path / "tale")
    assert (found.tree, found.faults) == (None, [("outside-folder", 1)])


@needs_links
@pytest.mark.parametrize("link", ["bob.csv", "more.yaml"])
def test_a_link_leads_nowhere_outside_either(tmp_path, link):
    write(tmp_path, {"tale/story.yaml": "rules: bob.csv", "secret": "id,say\nA,password"})
    (tmp_path / "tale" / link).symlink_to(tmp_path / "secret")
    problems = read(tmp_path / "tale").problems
    assert "outside-folder" in [problem.code for problem in problems]
    assert "password" not in "".join(map(str, problems))


@needs_links
def test_a_linked_folder_is_not_skipped_silently(tmp_path):
    write(tmp_path, {"tale/story.yaml": "title: a", "shared/more.yaml": "intro: b"})
    (tmp_path / "tale/shared").symlink_to(tmp_path / "shared")
    (tmp_path / "tale/loop").symlink_to(tmp_path / "tale")
    found = read(tmp_path / "tale")
    assert (found.tree, found.faults) == ({"title": "a"}, [("outside-folder", 1)])


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("too-deep", "a: " + "[" * 50_000 + "]" * 50_000),
        ("too-deep", "a:\n  " + "- " * 50_000 + "b"),
        ("too-deep", "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(200))),
        ("too-big", "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))),
        ("too-big", f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 1_000}]"),
    ],
    ids=["brackets", "dashes", "deep aliases", "many aliases", "long aliases"],
)  # fmt: skip
def test_nesting_and_aliases_have_limits(tmp_path, code, text):
    tree, (problem,) = read_file(tmp_path, text)
    assert (tree, problem.code) == (None, code)


@pytest.mark.parametrize(("limit", "value"), [("STORY_FILES", 2), ("FILE_BYTES", 20)])
def test_a_folder_has_limits_too(tmp_path, monkeypatch, limit, value):
    monkeypatch.setattr(limits, limit, value)
    write(tmp_path, {"story.yaml": "title: a", "b.yaml": "intro: b", "c.yaml": "author: c"})
    assert read(tmp_path).faults == [("too-big", 1)]
