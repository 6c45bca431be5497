import os

import pytest
from front.driving import FORGE, Terminal, write


@pytest.fixture(autouse=True)
def forge(tmp_path, monkeypatch):
    """Each test works in a folder of its own, which holds a small story as `story.yaml`."""
    monkeypatch.chdir(tmp_path)
    return write("story.yaml", FORGE)


@pytest.fixture
def terminal():
    if os.name == "nt":
        pytest.skip("needs a pseudo-terminal")
    opened = []

    def open_terminal(*arguments, **settings):
        opened.append(Terminal(*arguments, **settings))
        return opened[-1]

    yield open_terminal
    for each in opened:
        each.child.close(force=True)
