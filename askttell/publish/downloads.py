"""Fetches what a page embeds: once, checked against pinned hashes, and cached."""

import contextlib
import hashlib
import http.client
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
import urllib.error
import urllib.request
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

import platformdirs

from askttell.authoring.atomic import write_atomically
from askttell.story.problems import Fault

SOURCE_VARIABLE = "ASKTTELL_RUNTIME"
_SECONDS_TO_ANSWER = 30
_SECONDS_TO_FINISH = 900

Files = dict[str, bytes]
Progress = Callable[[float, str], None]


class Package(NamedTuple):
    name: str
    """As npm knows it, or pip if there is no `cdn`."""
    version: str
    hashes: Mapping[str, str]
    """The SHA-256 of each file that is needed."""
    megabytes: int
    """Of the download from npm or pip, for the progress bar."""
    cdn: str = ""
    folder: str = ""
    """Where the files are within the npm package."""

    def __str__(self) -> str:
        return f"{self.name} {self.version}"


PYODIDE = Package(
    "pyodide",
    "314.0.8",
    {
        "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
        "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
        "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
        "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    },
    megabytes=7,
    cdn="https://cdn.jsdelivr.net/pyodide/v314.0.8/full/",
)


def cache_folder() -> Path:
    # With an author, Windows would have askttell\askttell.
    return platformdirs.user_cache_path("askttell", appauthor=False) / "runtime"


def keep(path: Path, content: bytes) -> None:
    """A cache that cannot be written only costs time."""
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, content)


def fetch(package: Package, source: str | None, progress: Progress) -> Files:
    """The package's files. `source` is a folder or an address that the user named."""
    cache = cache_folder() / f"{package.name}-{package.version}"
    with contextlib.suppress(Fault):
        return _checked(package, _from_folder(package, cache), "the cache")
    if source and not _is_address(source):
        origin, files = f"`{source}`", _from_folder(package, Path(source))
    elif not package.cdn:
        origin, files = "pip", _through_pip(package, progress)
    elif not source and (npm := shutil.which("npm")):
        origin, files = "npm", _through_npm(package, npm, progress)
    else:
        origin = f"{source.rstrip('/')}/" if source else package.cdn
        files = _from_address(package, origin, progress)
    for name, content in _checked(package, files, origin).items():
        keep(cache / name, content)
    return files


def _is_address(source: str) -> bool:
    return source.lower().startswith(("http://", "https://"))


def _checked(package: Package, files: Files, origin: str) -> Files:
    for name, wanted in package.hashes.items():
        if hashlib.sha256(files[name]).hexdigest() != wanted:
            raise Fault(
                "no-runtime",
                f"{name} from {origin} is not the one in {package}: its SHA-256 hash differs. "
                "It is damaged, altered or of another version, and has not been used.",
                _advice(package),
            )
    return files


def _failure(package: Package, how: str, cause: str) -> Fault:
    what = f"Could not get {package}, which the page runs on, {how}: {cause.rstrip('.')}."
    return Fault("no-runtime", what, _advice(package))


def _advice(package: Package) -> str:
    where = f" They are at {package.cdn}" if package.cdn else ""
    names = ", ".join(package.hashes)
    return f"Try again, or give `--runtime` a folder that holds {names}.{where}"


def _from_folder(package: Package, folder: Path) -> Files:
    files = {}
    for name in package.hashes:
        try:
            files[name] = (folder / name).read_bytes()
        except OSError as error:
            raise _failure(package, f"from `{folder}`", f"{name}: {error.strerror}") from None
    return files


def _from_address(package: Package, address: str, progress: Progress) -> Files:
    files = {}
    for done, name in enumerate(package.hashes):
        try:
            with urllib.request.urlopen(address + name, timeout=_SECONDS_TO_ANSWER) as reply:
                size, content = reply.length, bytearray()
                while chunk := reply.read(1 << 16):
                    content += chunk
                    share = (done + len(content) / (size or len(content))) / len(package.hashes)
                    progress(share, f"Fetching {package}: {name}")
        except (OSError, ValueError, http.client.HTTPException) as error:
            is_wrapped = type(error) is urllib.error.URLError
            cause = getattr(error, "reason", error) if is_wrapped else error
            raise _failure(package, f"from {address}", f"{name}: {cause}") from None
        if size and len(content) < size:
            cause = f"{name} broke off after {len(content):,} of {size:,} bytes"
            raise _failure(package, f"from {address}", cause)
        files[name] = bytes(content)
    return files


def _through_npm(package: Package, npm: str, progress: Progress) -> Files:
    with tempfile.TemporaryDirectory() as folder:
        command = [npm, "pack", f"{package.name}@{package.version}", "--cache", "cache"]
        quiet = ["--loglevel=error", "--no-update-notifier", "--fetch-retries=0"]
        _download(package, "npm", [*command, *quiet], folder, progress)
        try:
            with tarfile.open(Path(folder, f"{package.name}-{package.version}.tgz")) as archive:
                members = (f"package/{package.folder}{name}" for name in package.hashes)
                contents = (
                    file.read() if file else b"" for file in map(archive.extractfile, members)
                )
                return dict(zip(package.hashes, contents, strict=True))
        except (OSError, EOFError, KeyError, tarfile.TarError) as error:
            raise _failure(package, "through npm", f"what came is not it ({error})") from None


def _through_pip(package: Package, progress: Progress) -> Files:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "pip", "download", f"{package.name}=={package.version}"]
        target = ["--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14"]
        options = ["--only-binary=:all:", "--no-deps", "--quiet", "--disable-pip-version-check"]
        _download(package, "pip", [*command, *target, *options], folder, progress)
        return _from_folder(package, Path(folder))


def _download(
    package: Package, tool: str, command: list[str], folder: str, progress: Progress
) -> None:
    """Neither tool reports its progress, so the largest file in its folder stands for that."""
    with subprocess.Popen(
        command,
        cwd=folder,
        env={**os.environ, "TMPDIR": folder},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
    ) as process:
        for _ in range(10 * _SECONDS_TO_FINISH):
            progress(_largest_file(folder) / 1e6 / package.megabytes, f"Fetching {package}")
            with contextlib.suppress(subprocess.TimeoutExpired):
                complaint = process.communicate(timeout=0.1)[1].decode(errors="replace")
                break
        else:
            process.kill()
            complaint = f"it had not finished after {_SECONDS_TO_FINISH // 60} minutes"
    if process.returncode:
        cause = " ".join(" ".join(complaint.splitlines()[:4]).split())
        raise _failure(package, f"through {tool}", cause or f"status {process.returncode}")


def _largest_file(folder: str) -> int:
    try:
        return max((file.stat().st_size for file in Path(folder).rglob("*")), default=0)
    except OSError:  # It was moved into place meanwhile.
        return 0
