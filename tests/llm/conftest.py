import pytest
from llm.mock_server import KEY, MockServer
from teach.conftest import ferry, terminal  # noqa: F401


@pytest.fixture(autouse=True)
def server(monkeypatch):
    mock = MockServer()
    monkeypatch.setenv("ASKTTELL_LLM_URL", f"{mock.address}/v1")
    monkeypatch.setenv("ASKTTELL_LLM_MODEL", "tiny")
    monkeypatch.setenv("ASKTTELL_LLM_KEY", KEY)
    monkeypatch.setenv("ASKTTELL_LLM_TIMEOUT", "30")
    yield mock
    mock.stop()
