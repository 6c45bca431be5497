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

_tests_run = itertools.count()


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
