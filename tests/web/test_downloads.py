"""Fetching the runtime, from a folder, a stand-in for npm, and a server on this machine."""

import hashlib
import os
import sys
import tarfile
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from askttell.publish.downloads import Package, cache_folder, fetch
from askttell.story.problems import Fault

FILES = {"a.mjs": b"script", "b.wasm": b"\0asm" * 50_000}
HASHES = {name: hashlib.sha256(content).hexdigest() for name, content in FILES.items()}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        content = self.server.files.get(self.path[1:])
        if content is None:
            return self.send_error(404)
        self.send_response(200)
        self.send_header("Content-Length", str(len(content) + self.server.shortfall))
        self.end_headers()
        return self.wfile.write(content)

    def log_message(self, *_):
        pass


@pytest.fixture
def cdn():
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.files, server.asked, server.shortfall = dict(FILES), [], 0
        server.address = f"http://127.0.0.1:{server.server_port}/"
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


@pytest.fixture
def get(cdn, tmp_path, monkeypatch):
    """Fetches with an empty cache, and with no npm until a test makes one."""
    for name in ("PATH", "HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    package = Package("toy", "1.0", HASHES, 1, cdn.address)
    return lambda source=None, progress=lambda *_: None: fetch(package, source, progress)


def refusal(get, source=None):
    with pytest.raises(Fault) as caught:
        get(source)
    assert "--runtime" in caught.value.hint
    assert not cache_folder().exists()
    return caught.value.what


def make_npm(folder, script):
    if os.name == "nt":
        pytest.skip("needs a script that runs by its first line")
    (folder / "npm").write_text(f"#!{sys.executable}\nimport shutil, sys\n{script}\n")
    (folder / "npm").chmod(0o755)


def write_files(folder):
    folder.mkdir()
    for name, content in FILES.items():
        (folder / name).write_bytes(content)
    return folder


def test_without_npm_it_comes_from_the_cdn_once_with_progress(get, cdn):
    shares = []
    assert get(progress=lambda share, _: shares.append(share)) == get() == FILES
    assert cdn.asked == ["/a.mjs", "/b.wasm"]
    assert shares == sorted(shares) and len(shares) > 2 and shares[-1] == 1


def test_a_damaged_cache_is_fetched_again(get, cdn):
    get()
    (cache_folder() / "toy-1.0" / "a.mjs").write_bytes(b"damaged")
    assert get() == get() == FILES
    assert len(cdn.asked) == 4


def test_a_cache_that_cannot_be_written_is_no_fault(get, tmp_path):
    cache_folder().parent.parent.mkdir(parents=True, exist_ok=True)
    cache_folder().parent.write_text("in the way")
    assert get() == FILES


def test_a_failed_or_altered_download_names_its_cause(get, cdn):
    cdn.files["b.wasm"] = b"altered"
    assert f"b.wasm from {cdn.address} is not the one in toy 1.0" in refusal(get)
    del cdn.files["b.wasm"]
    assert "b.wasm: HTTP Error 404" in refusal(get)
    cdn.shortfall = 4
    assert "a.mjs broke off after 6 of 10 bytes" in refusal(get)
    cdn.shutdown()
    cdn.server_close()
    assert "refused" in refusal(get)


def test_a_named_folder_or_address_comes_before_npm(get, cdn, tmp_path):
    make_npm(tmp_path, "sys.exit('Not to be asked')")
    folder = write_files(tmp_path / "mine")
    assert "a.mjs: No such file" in refusal(get, str(tmp_path))
    (folder / "a.mjs").write_bytes(b"another version")
    assert "SHA-256" in refusal(get, str(folder))
    (folder / "a.mjs").write_bytes(FILES["a.mjs"])
    assert get(str(folder)) == FILES
    assert cdn.asked == []
    (cache_folder() / "toy-1.0" / "a.mjs").unlink()
    assert get(cdn.address.rstrip("/")) == FILES


def test_npm_comes_before_the_cdn(get, cdn, tmp_path):
    make_npm(tmp_path, "sys.exit('npm error code ENOTFOUND')")
    assert "through npm: npm error code ENOTFOUND" in refusal(get)
    make_npm(tmp_path, "open('toy-1.0.tgz', 'w').write('rubbish')")
    assert "what came is not it" in refusal(get)
    with tarfile.open(tmp_path / "packed.tgz", "w:gz") as archive:
        archive.add(write_files(tmp_path / "package"), "package")
    copy = f"shutil.copy({str(tmp_path / 'packed.tgz')!r}, 'toy-1.0.tgz')"
    make_npm(tmp_path, f"assert sys.argv[1:3] == ['pack', 'toy@1.0']\n{copy}")
    assert get() == FILES
    assert cdn.asked == []
