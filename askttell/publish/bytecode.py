"""Compiles a page's Python ahead of time, which halves the wait on a player's first visit.

That takes the page's own version of Python: this one if it is the same, or else Pyodide under
Node. With neither, the page gets the sources, and compiles them once for each player.
"""

import contextlib
import hashlib
import pickle
import shutil
import subprocess
import sys
import tempfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path

from askttell.publish.downloads import PYODIDE, Files, cache_folder, keep

_PAGES_MAGIC_NUMBER = b"+\x0e\r\n"
_SECONDS_TO_COMPILE = 300

# Docstrings go, except Pyodide's own, which it reads as it starts.
_COMPILER = """
import marshal, pickle, warnings
from importlib.util import MAGIC_NUMBER
warnings.simplefilter("ignore")
with open("sources", "rb") as file:
    sources = pickle.load(file)
compiled = {
    name + "c": MAGIC_NUMBER + bytes(12) + marshal.dumps(
        compile(source, name, "exec", optimize=0 if "pyodide/" in name else 2)
    )
    for name, source in sources.items()
}
with open("compiled", "wb") as file:
    pickle.dump(compiled, file, protocol=5)
"""
_UNDER_NODE = """
import { loadPyodide } from "./pyodide.mjs";
const python = await loadPyodide({
  indexURL: process.cwd(),
  packageBaseUrl: "./",
  lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
});
python.mountNodeFS("/work", process.cwd());
python.runPython("import os; os.chdir('/work'); exec(open('compiler.py').read())");
"""


def precompiled(files: Files, runtime: Files) -> Files | None:
    """The files with a `.pyc` in place of each `.py`; None if nothing here can make them."""
    sources = {name: content for name, content in files.items() if name.endswith(".py")}
    request = pickle.dumps(sources, protocol=5)
    digest = hashlib.sha256(repr((_COMPILER, str(PYODIDE), sorted(sources.items()))).encode())
    cached = cache_folder() / "bytecode" / digest.hexdigest()[:24]
    try:
        compiled: Files = pickle.loads(cached.read_bytes())
    except Exception:  # A damaged pickle can raise anything.
        if (answer := _compile(request, runtime)) is None:
            return None
        _forget_old(cached.parent)
        keep(cached, answer)
        compiled = pickle.loads(answer)
    return {name: content for name, content in files.items() if name not in sources} | compiled


def _compile(request: bytes, runtime: Files) -> bytes | None:
    if MAGIC_NUMBER == _PAGES_MAGIC_NUMBER:
        command = [sys.executable, "-I", "compiler.py"]
    elif node := shutil.which("node"):
        command = [node, "compiler.mjs"]
    else:
        return None
    scripts = {"compiler.py": _COMPILER.encode(), "compiler.mjs": _UNDER_NODE.encode()}
    with tempfile.TemporaryDirectory() as folder:
        for name, content in (runtime | scripts | {"sources": request}).items():
            Path(folder, name).write_bytes(content)
        try:
            subprocess.run(
                command,
                cwd=folder,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                check=True,
                timeout=_SECONDS_TO_COMPILE,
            )
            return Path(folder, "compiled").read_bytes()
        except (OSError, subprocess.SubprocessError):  # Such as a Node too old for Pyodide.
            return None


def _forget_old(folder: Path, most: int = 8) -> None:
    with contextlib.suppress(OSError):
        for file in sorted(folder.iterdir(), key=lambda file: -file.stat().st_mtime)[most:]:
            file.unlink()
