"""`askttell explore`, as a writer runs it."""

import json
import os
import subprocess
import sys

import pytest
from explore.test_ways import asked, rule, village
from explore.vaults import Vault

from askttell.cli import main

TALE = village(asked("AskedBefore") + "\ndo: end won", rule("Dead", ask="news", when="open"))


@pytest.fixture
def tale(tmp_path):
    path = tmp_path / "my tale.yaml"
    path.write_text(TALE, encoding="utf-8")
    return path


def run(*words):
    return main([str(word) for word in words])


def names(folder):
    return sorted(file.name for file in folder.iterdir())


def test_json_and_nothing_else_goes_to_standard_output(tale, capsys):
    assert run("explore", "--json", tale) == 0
    printed = capsys.readouterr()
    results = json.loads(printed.out)
    way = {"status": "reached", "inputs": ["ask Bob about the prize"] * 2, "seed": 0}
    dead = {"status": "unreachable", "reason": results["rules"]["bob.Dead"]["reason"]}
    assert results == {"rules": {"bob.Prize": way, "bob.Dead": dead}, "endings": {"won": way}}
    assert "Rules: 1 of 2 reached, 1 unreachable." in printed.err


def test_people_are_shown_the_endings_and_the_trouble(tale, capsys):
    run("explore", tale)
    printed = capsys.readouterr().out
    assert f"unreachable bob.Dead ({tale}:" in printed
    assert "reached     ending won\n    > ask Bob about the prize  (2 times)\n" in printed


def test_with_no_time_nothing_is_claimed(tale, capsys):
    assert run("explore", "--seconds", 0, tale) == 0
    assert "Endings: 0 of 1 reached, 1 unknown.\nThe time ran out." in capsys.readouterr().out


@pytest.mark.parametrize("seconds", ["soon", "-1", "nan", "inf"])
def test_seconds_must_be_a_number(tale, seconds, capsys):
    assert run("explore", f"--seconds={seconds}", tale) == 2
    assert "a number of seconds" in capsys.readouterr().err


def test_a_broken_story_is_reported(tale, capsys):
    tale.write_text(TALE.replace("AskedBefore", "AskedBefor"))
    assert run("explore", "--json", tale) == 1
    assert "AskedBefore" in capsys.readouterr().err


def test_transcripts_pass(tale, tmp_path):
    out = tmp_path / "new" / "ways"
    run("explore", "--out", out, tale)
    assert names(out) == ["ending-won.transcript", "rule-bob.Prize.transcript"]
    assert run("test", out) == 0


def test_file_names_are_safe_and_distinct(tale, tmp_path):
    ends = ["Won", "won", "a b", "a-b", "é" * 300, ""]
    tale.write_text(
        village(
            "ask: prize",
            "".join(rule(f"R{n}", ask=f"topic {n}", do=f"end {end}") for n, end in enumerate(ends)),
        ),
        encoding="utf-8",
    )
    out = tmp_path / "ways"
    run("explore", "--out", out, tale)
    assert len({name.casefold() for name in names(out) if name.startswith("ending-")}) == len(ends)
    assert run("test", out) == 0


def test_only_its_own_unedited_files_are_replaced_or_removed(tale, tmp_path):
    out = tmp_path / "ways"
    run("explore", "--out", out, tale)
    edited, mine = out / "ending-won.transcript", out / "rule-bob.Gift.transcript"
    kept = edited.read_text() + "# My note.\n"
    edited.write_text(kept)
    mine.write_text("> wait\n")
    tale.write_text(TALE.replace("Prize:", "Gift:"))
    for _ in range(2):
        run("explore", "--out", out, tale)
        assert (edited.read_text(), mine.read_text()) == (kept, "> wait\n")
        assert names(out) == [
            *("ending-won-2.transcript", "ending-won.transcript"),
            *("rule-bob.Gift-2.transcript", "rule-bob.Gift.transcript"),
        ]


def test_a_run_that_is_short_of_time_keeps_earlier_ways(tale, tmp_path):
    run("explore", "--out", tmp_path / "ways", tale)
    run("explore", "--out", tmp_path / "ways", "--seconds", 0, tale)
    assert len(names(tmp_path / "ways")) == 2


def test_out_must_be_a_folder(tale, capsys):
    assert run("explore", "--out", tale, tale) == 1
    assert "is a file" in capsys.readouterr().err
    assert tale.read_text(encoding="utf-8") == TALE


def test_results_do_not_depend_on_hashing(tmp_path):
    path = tmp_path / "vault.yaml"
    path.write_text(Vault(1, rules=7, places=4, people=2).text())
    command = [sys.executable, "-m", "askttell", "explore", "--json", "--seconds", "120", path]
    printed = {
        subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": seed}) for seed in "12"
    }
    assert len(printed) == 1
