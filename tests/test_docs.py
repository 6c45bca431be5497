"""Runs the manual's examples. A fenced block's info string says what it is:

yaml                a whole story, which must load
yaml continued      a further file of the page's latest story
yaml problem CODE   a whole story, for which `askttell check` must report that code
transcript          replayed from the start of the page's latest story
python              run in order with the page's others, in the repository's root
regtest             a RegTest file, played as RegTest plays it
yaml fragment       part of a story, which is not run

Any other is not run. All YAML must be standard and fit the schema, unless it shows a problem.
"""

import json
import re
import runpy
import subprocess
import sys
from typing import NamedTuple
from urllib.parse import unquote

import pytest
from jsonschema import Draft7Validator
from ruamel.yaml import YAML, YAMLError
from ruamel.yaml.tokens import FlowMappingStartToken
from support import ROOT

import askttell
from askttell.authoring.schema import story_schema
from askttell.cli import main

PAGES = sorted([*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md")])
FENCE = re.compile(r"^( *)(`{3,})([^`\n]*)\n(.*?)^\1\2$", re.MULTILINE | re.DOTALL)
LINK = re.compile(r"\]\(([^)\s]+)\)")
REFERENCE = runpy.run_path(str(ROOT / "scripts" / "write_reference.py"))


class Block(NamedTuple):
    line: int
    info: str
    text: str


def read(page):
    return page.read_text(encoding="utf-8")


def blocks(page):
    text = read(page)
    return [
        Block(
            text.count("\n", 0, found.start()) + 1,
            found[3].strip(),
            re.sub(rf"(?m)^{found[1]}", "", found[4]),
        )
        for found in FENCE.finditer(text)
    ]


def examples(kind):
    """Each block whose info string fits, with the files of its story as they then stand."""
    for page in PAGES:
        files = []
        for block in blocks(page):
            if block.info == "yaml" or block.info.startswith("yaml problem"):
                files = [block.text]
            elif block.info == "yaml continued":
                files = [*files, block.text]
            if re.fullmatch(kind, block.info):
                yield pytest.param(block, files, id=f"{page.name}:{block.line}")


def pages_with(info):
    return [page for page in PAGES if any(block.info == info for block in blocks(page))]


def write_story(folder, files):
    for number, text in enumerate(files):
        name = f"{number:02}.yaml" if number else "story.yaml"
        (folder / name).write_text(text, encoding="utf-8")
    return str(folder)


def codes(story, capsys):
    main(["check", "--json", story])
    return [problem["code"] for problem in json.loads(capsys.readouterr().out)]


def by_name(page):
    return page.name


@pytest.mark.parametrize(("block", "files"), list(examples("yaml( continued)?")))
def test_a_story_loads(block, files, tmp_path):
    assert askttell.load(write_story(tmp_path, files)).problems == ()


@pytest.mark.parametrize(("block", "files"), list(examples("yaml problem .+")))
def test_a_faulty_story_has_its_problem(block, files, tmp_path, capsys):
    assert block.info.split()[-1] in codes(write_story(tmp_path, files), capsys)


@pytest.mark.parametrize(("block", "files"), list(examples("transcript")))
def test_a_transcript_replays(block, files, tmp_path, capsys):
    (tmp_path / "page.transcript").write_text(block.text, encoding="utf-8")
    assert main(["test", write_story(tmp_path, files)]) == 0, "".join(capsys.readouterr())


@pytest.mark.parametrize("page", pages_with("python"), ids=by_name)
def test_the_python_runs(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    names = {}
    for block in blocks(page):
        if block.info == "python":
            # Padded, so that a traceback gives the page's own line numbers.
            exec(compile("\n" * block.line + block.text, str(page), "exec"), names)


def read_to_prompt(game):
    """RegTest takes a newline and `>` as the end of a reply, and sends nothing until it has one."""
    output = b""
    while not output.endswith(b"\n>"):
        byte = game.stdout.read(1)
        assert byte, output
        output += byte
    return output.decode()


@pytest.mark.parametrize(("block", "files"), list(examples("regtest")))
def test_a_regtest_file_passes(block, files):
    settings = dict(re.findall(r"(?m)^\*\* (\w+): (.+)", block.text))
    command = [sys.executable, "-m", *settings["interpreter"].split(), settings["game"]]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, bufsize=0, cwd=ROOT, **pipes) as game:
        reply = read_to_prompt(game)
        for row in re.findall(r"(?m)^[^*\n].*", block.text):
            if row.startswith(">"):
                game.stdin.write(f"{row[1:].strip()}\n".encode())
                reply = read_to_prompt(game)
            else:
                assert (row.removeprefix("!") in reply) != row.startswith("!"), (row, reply)


def has_flow_mapping(line):
    """By the line, as some examples are broken on purpose. `{name}` in a text has no colon."""
    try:
        tokens = list(YAML(pure=True).scan(line))
    except YAMLError:
        return False
    opens = any(isinstance(token, FlowMappingStartToken) for token in tokens)
    return opens and bool(re.search(r"\{[^}]*(: |$)", line))


@pytest.mark.parametrize("page", PAGES, ids=by_name)
def test_yaml_examples_are_of_a_known_kind_and_in_block_style(page):
    for block in blocks(page):
        if block.info.startswith(("yaml", "yml")):
            assert re.fullmatch(r"yaml( continued| fragment| problem \S+)?", block.info)
            assert list(filter(has_flow_mapping, block.text.splitlines())) == []


FAULTY_YAML = ("syntax", "duplicate-key", "unknown-alias")
"""The problems whose examples cannot be standard YAML."""


def underlined(text, against_schema=True):
    """What an editor would complain of: whatever is not YAML 1.2, or does not fit the schema."""
    try:
        documents = [each for each in YAML(typ="safe", pure=True).load_all(text) if each]
    except YAMLError as error:
        return [str(error)]
    validator = Draft7Validator(story_schema() if against_schema else {})
    return [error.message for each in documents for error in validator.iter_errors(each)]


@pytest.mark.parametrize(("block", "files"), list(examples(r"yaml.*|text (?!draft)\S+\.yaml")))
def test_an_editor_underlines_no_example(block, files):
    code = block.info.partition("yaml problem ")[2]
    assert bool(found := underlined(block.text, not code)) == (code in FAULTY_YAML), found


@pytest.mark.parametrize("file", list((ROOT / "docs").rglob("*.yaml")), ids=by_name)
def test_an_editor_underlines_no_example_file(file):
    assert underlined(read(file)) == []


@pytest.mark.parametrize("text", ["intro: Listen: go", "intro: {Name} waits.", "titel: Mill"])
def test_what_an_editor_would_underline_is_noticed(text):
    assert underlined(text)


def test_a_flow_mapping_is_told_from_a_value_in_a_text():
    assert has_flow_mapping("satisfies: {hunger: 0.8}")
    assert not has_flow_mapping('say: "{Name}: hello"')
    assert not has_flow_mapping("- {Name} is busy.")


def prose(page):
    return FENCE.sub("", read(page))


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.+)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    path, _, anchor = unquote(link).partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or target.suffix != ".md" or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=by_name)
def test_links_lead_somewhere(page):
    links = [
        link for link in LINK.findall(re.sub(r"`[^`\n]*`", "", prose(page))) if ":" not in link
    ]
    assert [link for link in links if not leads_somewhere(page, link)] == []


@pytest.mark.parametrize("page", REFERENCE["PAGES"], ids=by_name)
def test_the_reference_is_up_to_date(page):
    assert read(page) == REFERENCE["filled"](read(page)), "Run scripts/write_reference.py."


def test_the_reference_shows_every_table():
    marks = [
        mark for page in REFERENCE["PAGES"] for mark in REFERENCE["MARKED"].findall(read(page))
    ]
    assert sorted(name for _, name, _ in marks) == sorted(REFERENCE["tables"]())


def test_the_embedding_page_covers_the_public_api():
    page = read(ROOT / "docs" / "embedding.md")
    members = [*dir(askttell.Session), *dir(askttell.Turn), *dir(askttell.Line)]
    names = [name for name in (*askttell.__all__, *members) if not name.startswith("_")]
    assert [name for name in names if not re.search(rf"[`.]{name}[`(]", page)] == []


def test_the_tutorial_checks_as_it_says(tmp_path, capsys):
    steps = [b for b in blocks(ROOT / "docs" / "tutorial.md") if b.info.startswith("yaml")]
    *story, oops = (step.text for step in steps)
    mended = oops.replace("about: weather", "about: weather\n        when: AskedBefore")
    assert codes(write_story(tmp_path, story), capsys) == []
    assert len(codes(write_story(tmp_path, [*story, oops]), capsys)) == 1
    assert codes(write_story(tmp_path, [*story, mended]), capsys) == []
