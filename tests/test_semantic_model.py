"""Fetching, starting and caching the semantic model."""

import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from support import ROOT

if not os.environ.get("CI"):
    pytest.importorskip("tokenizers", reason="the semantic extra is not installed")

from askttell.semantic import cache as semantic_cache  # noqa: E402
from askttell.semantic import model as semantic_model  # noqa: E402


def python(*arguments, **variables):
    env = {**os.environ, "PYTHONPATH": str(ROOT), **variables}
    env = {name: value for name, value in env.items() if value is not None}
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, input="hello\n", env=env, capture_output=True, text=True)


def test_telemetry_is_off_before_the_runtime_is_imported(tmp_path):
    (tmp_path / "onnxruntime.py").write_text("import os; print(os.getenv('ORT_DISABLE_TELEMETRY'))")
    program = "import askttell.semantic.cache"
    path = os.pathsep.join(map(str, (tmp_path, ROOT)))
    assert python("-c", program, PYTHONPATH=path, ORT_DISABLE_TELEMETRY=None).stdout == "1\n"


@pytest.fixture(params=[None, 503], ids=["hangs up", "is down"])
def broken_hub(request):
    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            server.asked.append(self.path)
            if request.param:
                self.send_error(request.param)

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked = []
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def test_a_hub_that_fails_is_asked_once_for_the_pinned_model_and_play_goes_on(tmp_path, broken_hub):
    tale = tmp_path / "tale.yaml"
    tale.write_text(
        "understanding: semantic\ncharacters: {bob: {rules: {Hi: {on: hello, say: Hm.}}}}"
    )
    done = python(
        *("-m", "askttell", "play", tale),
        HF_ENDPOINT=f"http://127.0.0.1:{broken_hub.server_port}",
        HF_HOME=str(tmp_path),
        HF_HUB_CACHE=None,
        HF_HUB_OFFLINE=None,
        ASKTTELL_MODEL=None,
        no_proxy="127.0.0.1",
    )
    (asked,) = broken_hub.asked
    assert "/resolve/751bff37182d3f1213fa05d7196b954e230abad9/" in asked
    assert "Bob: Hm." in done.stdout
    (complaint,) = done.stderr.splitlines()
    assert "could not be fetched" in complaint


@pytest.mark.parametrize("library", ["onnxruntime", "tokenizers"])
def test_embeddings_are_not_shared_between_versions_of_a_library(tmp_path, monkeypatch, library):
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path)
    for version in ("1.0", "1.0", "2.0"):
        semantic_model._open.cache_clear()
        monkeypatch.setattr(f"{library}.__version__", version)
        semantic_cache.encode_all(semantic_model.get_model(), "tale.yaml", ["hello"])
    semantic_model._open.cache_clear()
    assert len(list(tmp_path.rglob("*.npz"))) == 2


def test_the_windows_cache_folder_has_the_name_once(tmp_path, monkeypatch):
    from platformdirs import windows

    model = semantic_model.get_model()
    monkeypatch.setattr(windows, "get_win_folder", lambda _: str(tmp_path))
    monkeypatch.setattr("platformdirs.PlatformDirs", windows.Windows)
    semantic_cache.encode_all(model, "tale.yaml", ["hello"])
    (cached,) = tmp_path.rglob("*.npz")
    assert cached.relative_to(tmp_path).parts[:3] == ("askttell", "Cache", "embeddings")
