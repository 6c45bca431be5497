import html
import json
import re

import pytest
from support import STORIES

from askttell.cli import main

LABEL = r'"((?:[^"#<>`&;:%$\\*|\[\]{}]|#\d+;)+)"'
NODE = re.compile(rf"(?:subgraph )?(n\d+)[\[(/]+{LABEL}[\])/]+")
ARROW = re.compile(rf"(n\d+) -\.?->(?:\|{LABEL}\|)? (n\d+)")


def read(chart):
    """The labels and arrows of a chart, which must keep to a small, safe part of Mermaid."""
    first, *rows = (row.strip() for row in chart.splitlines())
    labels, arrows, depth = {}, [], 0
    assert first == "flowchart LR"
    for row in rows:
        depth += row.startswith("subgraph ") - (row == "end")
        if node := NODE.fullmatch(row):
            assert node[1] not in labels
            labels[node[1]] = text_of(node[2])
        elif row != "end":
            start, words, end = ARROW.fullmatch(row).groups()
            arrows.append((labels[start], text_of(words or ""), labels[end]))
    assert depth == 0
    return list(labels.values()), arrows


def text_of(label):
    return re.sub(r"#\d+;", lambda code: html.unescape(f"&{code[0]}"), label)


@pytest.fixture
def draw(tmp_path, capsys):
    def run(text, *options):
        (tmp_path / "tale.yaml").write_text(text, encoding="utf-8")
        assert main(["map", *options, str(tmp_path / "tale.yaml")]) == 0
        return read(capsys.readouterr().out)

    return run


TALE = """
topics: [tunnel]
facts: {trust: 0}
places:
  forge: {exits: {north: yard}}
  yard:
things: {key: {at: bob}}
characters:
  bob:
    states:
      awake:
        transitions: {when: Turn > 9, to: asleep}
        states: {working: , resting: }
      asleep:
    rules:
      Hint: {ask: job, when: not Said(Give), reveals: tunnel, do: trust += 1, say: Hm.}
      Give: {ask: tunnel, when: "Knows(tunnel, player), trust > 1", do: give key to player, say: Go?}
      Leave: {answer: yes, after: Give, when: Has(key), do: "become resting, end escape", say: Bye.}
"""


def test_places(draw):
    assert draw(TALE, "--only", "places")[1] == [("Forge (you, Bob)", "north", "Yard")]


def test_states(draw):
    assert sorted(draw(TALE, "--only", "states")[1]) == [
        ("Leave", "become", "resting"),
        ("awake", "Turn > 9", "asleep"),
        ("start", "", "awake"),
        ("start", "", "working"),
    ]


def test_what_unlocks_what(draw):
    assert sorted(draw(TALE, "--only", "unlocks")[1]) == [
        ("bob.Give", "", "player has key"),
        ("bob.Give", "answer", "bob.Leave"),
        ("bob.Hint", "", "player knows tunnel"),
        ("bob.Hint", "+= 1", "trust"),
        ("bob.Leave", "", "ending escape"),
        ("player has key", "", "bob.Leave"),
        ("player knows tunnel", "", "bob.Give"),
        ("trust", "trust > 1", "bob.Give"),
    ]


@pytest.mark.parametrize(
    "name",
    [
        "end",
        '"] --> x["',
        "<b>&amp;</b>",
        "`a` *b* _c_",
        "%%{init}%%",
        "#35; $$x$$",
        "fa:fa-car",
        "1. a|b",
        "井戸",
    ],
)
def test_a_story_s_words_stay_words(draw, name):
    text = f"characters: {{bob: }}\nplaces: {{a: {{exits: {{out: end}}}}, end: {{name: {json.dumps(name.replace('{', '{{'), ensure_ascii=False)}}}}}"
    assert draw(text)[1] == [("A (you, Bob)", "out", name)]


def test_a_story_with_nothing_to_draw_still_gives_a_chart(draw):
    assert draw("characters: {bob: }", "--only", "places") == (["Bob (no places to draw)"], [])


@pytest.mark.parametrize(
    "folder",
    sorted(path.parent for path in STORIES.glob("*/story.yaml")),
    ids=lambda path: path.name,
)
def test_a_bundled_story_is_drawn(folder, capsys):
    assert main(["map", str(folder)]) == 0
    shown = capsys.readouterr()
    assert read(shown.out)[1]
    assert not shown.err
