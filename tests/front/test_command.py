import errno
import io
import subprocess
import sys
from pathlib import Path
from unittest.mock import patch

import pytest
from front.driving import WHO, askttell, environment, replies, write

from askttell.cli import COMMANDS, main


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
    from askttell.cli import test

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


@pytest.mark.parametrize("command", [["schema"], ["map", "boberton"]])
def test_a_document_can_be_written_to_a_file_in_utf8(command, forge):
    text, file = askttell(*command).out, Path("out.txt")
    assert askttell(*command, "-o", file) == (0, "", "")
    file.write_text(text[:200], encoding="utf-16")
    assert askttell(*command, "-o", file).status == 0
    assert file.read_bytes() == text.encode()
    for other in (forge, write("other.json", '{\n  "$schema": "x"\n}')):
        before = other.read_bytes()
        assert "exists" in askttell(*command, "-o", other).err
        assert other.read_bytes() == before


@pytest.mark.parametrize(("command", "status"), [(["play", "story.yaml"], 0), (["schema"], 1)])
@pytest.mark.parametrize(
    ("platform", "filename", "is_quiet"),
    [("win32", None, True), ("win32", "a?b", False), ("linux", None, False)],
)
def test_a_closed_pipe_as_windows_reports_it(command, status, platform, filename, is_quiet):
    class Closed(io.StringIO):
        def write(self, text):
            raise OSError(errno.EINVAL, "Invalid argument", filename)

    askttell(*command)  # So that nothing is imported under the false platform.
    err = io.StringIO()
    with patch.multiple(sys, platform=platform, stdout=Closed(), stderr=err, stdin=io.StringIO()):
        found = main(command)
    assert (found, err.getvalue() == "") == (status if is_quiet else 1, is_quiet)
