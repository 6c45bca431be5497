"""The C parser, the Python one and the reader of everyday YAML read the same files alike."""

from unittest.mock import patch

import pytest
from files.reading import read_file, read_rule
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from support import STORIES

from askttell.loading.files import parser, yaml_file
from askttell.loading.files.everyday import everyday_tree
from askttell.loading.files.folder import read_story
from askttell.loading.nodes import Mapping, Scalar, Sequence
from askttell.story.problems import Report


@pytest.mark.parametrize(
    ("lines", "rule"),
    [
        ("say: |\n \n  One\n  Two", {"say": "\nOne\nTwo\n"}),
        ("say: |\t\n  One\tTwo\n  \tThree", {"say": "One\tTwo\n\tThree\n"}),
        ("say: One\tTwo\t\nask\t: x\t\t# why", {"say": "One\tTwo", "ask": "x"}),
        ('say: "One"\t\nask: [a\tb,\tc]\t', {"say": "One", "ask": ["a\tb", "c"]}),
        ("say: [Hi., :)]", {"say": ["Hi.", ":)"]}),
        ("say: [:D,\n  :-(, : ok]", {"say": [":D", ":-(", ": ok"]}),
        ('then: {"say":"Hi"}', {"then": {"say": "Hi"}}),
        ("say: One\n  &été two", {"say": "One &été two"}),
    ],
)
def test_what_one_library_parser_refuses_is_read(tmp_path, lines, rule):
    assert read_rule(tmp_path, lines) == (rule, ())


@pytest.mark.parametrize("escape", ["\\ud800", "\\U00110000", "\\UFFFFFFFF"])
def test_an_escape_that_names_no_character_is_a_slip(tmp_path, escape):
    assert read_rule(tmp_path, f'say: "{escape}"').faults == [("syntax", 3)]


def test_a_value_that_is_left_out_stands_on_its_own_line(tmp_path):
    (tmp_path / "tale.yaml").write_text("title:\n\n# Later.\nauthor: Me\n")
    assert read_story(tmp_path / "tale.yaml", Report()).entries["title"][1].line == 1


@pytest.mark.parametrize("name", ["café", "réponse_1", "挨拶", "नमस्ते", "привет", "v1.2"])
def test_an_anchor_may_be_named_in_any_script(tmp_path, name):
    twin = "é" * len(name)
    found = read_file(
        tmp_path,
        f"rules:\n  A: &{name}_all\n    say: &{name} Hello.\n    narrate: &{twin} Rain.\n"
        f"  B:\n    say: *{name}\n    narrate: [*{twin}, &{name}2 Snow., *{name}2]\n"
        f"  C:\n    <<: *{name}_all\n",
    )
    first = {"say": "Hello.", "narrate": "Rain."}
    second = {"say": "Hello.", "narrate": ["Rain.", "Snow.", "Snow."]}
    assert found == ({"rules": {"a": first, "b": second, "c": first}}, ())


def test_an_unused_or_unknown_anchor_is_reported_by_its_own_name(tmp_path):
    for text in ("&été chaud", "*été"):
        tree, (problem,) = read_rule(tmp_path, f"say: {text}")
        assert (tree, problem.code) == ({"say": text}, "doubtful-text")
        assert "`&été`" in problem.message


def placed(node):
    """A tree with the line of every part."""
    if isinstance(node, Scalar):
        return node.line, node.text, node.quoted
    if isinstance(node, Sequence):
        return node.line, [placed(item) for item in node.items]
    if isinstance(node, Mapping):
        return node.line, [(placed(key), placed(value)) for key, value in node.entries.values()]
    return None


def outcome(path):
    """Of a file with several slips, the two may guess at different mends."""
    report = Report()
    tree = read_story(path, report)
    return "refused" if report.failed else (placed(tree), report.problems)


def assert_alike(path):
    with patch.object(parser, "CParser", None):
        pure = outcome(path)
    assert outcome(path) == pure
    return pure


both_at_once = pytest.mark.parametrize("each_parser", ["C"], indirect=True)


@both_at_once
@pytest.mark.parametrize("main", sorted(STORIES.glob("*/story.yaml")), ids=lambda m: m.parent.name)
def test_a_bundled_story_is_read_alike(main):
    assert assert_alike(main) != "refused"


SAMPLES = [
    "rules:\n  R:\n    say: |\n      one\n      two\n    ask: [a, b c]\n",
    'rules:\n  R: {say: Hi, ask: [a,\n    b]}\n  S:\n    say:\n      - a b\n      - "c\n        d"\n',
    "---\ntitle: >-\n  a\n\n  b\nrules:\n  R: &x\n    say: a\n      b  # c\n    ask:\n  S: *x",
]
PIECES = [
    *"\t \n:,#?![]{}'\"*&-|>%\\é\xa0\ufeff\u2028",
    *(": ", " #", "- ", "\n  ", "\n      ", "\n   \n", "\n\t", ":)", "\n---\n", "\n...\n"),
    *("!!str ", "&é ", "*x", "|2", "\\u00e9", "\\ud800"),
]


@both_at_once
@settings(
    max_examples=1_000,
    derandomize=True,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(
    st.sampled_from(SAMPLES),
    st.lists(st.tuples(st.integers(0, 90), st.sampled_from(PIECES)), min_size=1, max_size=3),
)
def test_a_damaged_file_is_read_alike_or_refused_by_both(tmp_path, text, edits):
    for at, piece in edits:
        text = text[:at] + piece + text[at:]
    (tmp_path / "tale.yaml").write_bytes(text.encode())
    assert_alike(tmp_path / "tale.yaml")


def exactly(path):
    """With every column, and every problem of a file that is refused."""
    report = Report()
    return read_story(path, report), report.problems


def read_without_the_library(path):
    with (
        patch.object(yaml_file, "everyday_tree", everyday_tree),
        patch.object(parser, "event_reader", None),
    ):
        return exactly(path)


@both_at_once
@pytest.mark.parametrize("main", sorted(STORIES.glob("*/story.yaml")), ids=lambda m: m.parent.name)
def test_a_bundled_story_is_everyday_yaml(main):
    assert read_without_the_library(main) == exactly(main)


EVERYDAY = [
    "rules:\n  R:\n    say: |\n      one\n\n       two\n    ask: [a, b c]\n  S:\n    say: >-\n"
    "      a\n      b\n\n      c\n",
    'rules:\n  R: {say: Hi, "ask": [a, # c\n    b,\n  ]}\n  S:\n    say:\n    - a\n      b\n'
    "    - 'it''s'\n",
    'rules:\n  R: &x\n    then:\n      - say: "a \\"b\\""\n        do:\n    ask: &y [a]\n  S: *x\n',
]


@both_at_once
@pytest.mark.parametrize("text", EVERYDAY)
def test_everyday_yaml_needs_no_library(tmp_path, text):
    (path := tmp_path / "tale.yaml").write_text(text)
    assert read_without_the_library(path) == exactly(path)


@both_at_once
@settings(
    max_examples=1_000,
    derandomize=True,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(
    st.sampled_from(EVERYDAY),
    st.lists(st.tuples(st.integers(0, 100), st.sampled_from(PIECES)), min_size=1, max_size=2),
)
def test_damaged_everyday_yaml_is_read_as_the_library_reads_it(tmp_path, text, edits):
    for at, piece in edits:
        text = text[:at] + piece + text[at:]
    (path := tmp_path / "tale.yaml").write_bytes(text.encode())
    with patch.object(yaml_file, "everyday_tree", everyday_tree):
        ours = exactly(path)
    assert ours == exactly(path)
