"""A game starts without the parts that it may never need, which are slow to import."""

import subprocess
import sys

from support import STORIES

LATER = {
    "askttell.authoring.writer.controller",
    "askttell.play.why",
    "askttell.understanding.rank.ranker",
    "askttell.understanding.resolve.resolver",
    "ruamel.yaml",
}


def test_starting_a_game_imports_only_what_it_needs():
    code = (
        "import sys, askttell, askttell.cli.play, askttell.terminal.repl;"
        "askttell.Session(askttell.load(sys.argv[1])); print(*sys.modules)"
    )
    command = [sys.executable, "-c", code, STORIES / "boberton"]
    imported = set(subprocess.check_output(command, text=True).split())
    assert "askttell.play.game" in imported
    assert imported & LATER == set()
