import pytest
from front.driving import write
from translation.mill import MILL


@pytest.fixture(autouse=True)
def mill(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return write("mill/story.yaml", MILL)
