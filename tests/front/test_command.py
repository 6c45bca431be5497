import subprocess
import sys

import pytest
from front.driving import WHO, askttell, environment, replies, write

from askttell.cli import COMMANDS


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_explains_itself(name):
    result = askttell(name, "--help")
    assert result.status == 0
    assert f"usage: askttell {name}" in result.out


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["chek"], "Did you mean `check`?"),
        (["boberton"], "askttell play boberton"),
        (["play"], "STORY"),
        (["play", "--seed", "x", "story.yaml"], "--seed"),
        (["test"], "PATH"),
    ],
)
def test_wrong_usage_exits_with_2(arguments, words):
    result = askttell(*arguments)
    assert result.status == 2
    assert words in result.err


@pytest.mark.parametrize(
    ("story", "words"), [("bobertn", "Did you mean `boberton`?"), ("gone.yaml", "gone.yaml")]
)
def test_a_missing_story_is_named(story, words):
    result = askttell("play", story)
    assert (result.status, result.out) == (1, "")
    assert words in result.err


def test_a_broken_story_shows_its_problems():
    write("story.yaml", "characters:\n  bob:\n    nmae: Bob\n")
    result = askttell("play", "story.yaml")
    assert result.status == 1
    assert result.err.startswith("story.yaml:3:5: error ")


def test_alone_in_a_pipe_it_plays_the_first_bundled_story():
    assert "Bob: I'm Bob\n" in askttell(typed=["who are you?"]).out


def test_a_story_of_ones_own_hides_a_bundled_one(forge):
    write("boberton/story.yaml", forge.read_text())
    assert replies(WHO, WHO, story="boberton")[1] == "Bob: Still Bob."


def test_a_fault_of_our_own_is_put_in_words(monkeypatch, capsys):
    from askttell.cli import main, test

    monkeypatch.setattr(test, "run", lambda args: 1 / 0)
    assert main(["test", "."]) == 1
    assert "ZeroDivisionError" in capsys.readouterr().err
    monkeypatch.setenv("ASKTTELL_DEBUG", "1")
    with pytest.raises(ZeroDivisionError):
        main(["test", "."])


def test_piped_play_imports_nothing_that_draws():
    program = (
        "import sys; from askttell.cli import main; main(['play', 'story.yaml']);"
        "print({'rich', 'prompt_toolkit', 'numpy'} & set(sys.modules))"
    )
    run = subprocess.run(
        [sys.executable, "-c", program], input=b"", capture_output=True, env=environment()
    )
    assert run.stdout.split()[-1] == b"set()"
