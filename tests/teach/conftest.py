import pytest
from front.conftest import terminal  # noqa: F401
from teach.ferry import write_ferry


@pytest.fixture(autouse=True)
def ferry(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return write_ferry()
