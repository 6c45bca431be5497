"""Keeps every test, and every program that a test starts, away from the real home folder."""

import itertools
import os
import tempfile
from pathlib import Path

import pytest

HOME_VARIABLES = (
    *("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA"),
    *("XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"),
)
SCREEN_VARIABLES = ("NO_COLOR", "FORCE_COLOR", "COLUMNS", "LINES", "ASKTTELL_DEBUG")

SLOW = (
    *("properties", "explore/test_ways.py", "explore/test_shortest.py", "explore/test_command.py"),
    *("explore/test_soundness.py", "check/test_soundness.py", "check/test_schema.py"),
    *("front/test_terminal.py", "front/test_autosave.py", "front/test_installing.py"),
    *("front/test_pipes.py", "files/test_parsers.py", "engine/test_host.py", "llm", "serve", "web"),
    *("test_limits.py", "test_semantic_model.py", "test_stems.py"),
    *("understanding/test_reader.py", "understanding/test_semantic.py"),
)
"""What `--quick` leaves out: long searches, random play, and tests that start other programs."""

_tests_run = itertools.count()


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out the slow test files")


def pytest_ignore_collect(collection_path, config):
    tests = Path(__file__).parent
    is_slow = any(collection_path == tests / each for each in SLOW)
    return True if is_slow and config.getoption("quick") else None


def pytest_configure(config):
    # Libraries read these when imported, which is before any fixture runs.
    home, patch = tempfile.TemporaryDirectory(prefix="askttell-home-"), pytest.MonkeyPatch()
    config.add_cleanup(home.cleanup)
    config.add_cleanup(patch.undo)
    for name in HOME_VARIABLES:
        patch.setenv(name, home.name)
    for name in SCREEN_VARIABLES:
        patch.delenv(name, raising=False)
    if "HF_HOME" not in os.environ:  # So that the model is fetched once, not on every run.
        patch.setenv("HF_HOME", str(config.rootpath / ".pytest_cache" / "huggingface"))


@pytest.fixture(autouse=True)
def saves_folder(monkeypatch):
    """Where this test's games are saved. It does not exist until one is."""
    folder = Path(os.environ["HOME"], f"saves-{next(_tests_run)}")
    monkeypatch.setenv("ASKTTELL_SAVES", str(folder))
    return folder
