import pytest
from front.conftest import terminal  # noqa: F401
from front.driving import write
from wording.villages import GERMAN, SPANISH


@pytest.fixture(autouse=True)
def villages(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("de/story.yaml", GERMAN)
    write("es/story.yaml", SPANISH)
