"""Gathers the Python that a page runs: part of the standard library, the engine and the story."""

import ast
import io
import pickle
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import fields
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from askttell.publish.downloads import Files
from askttell.story.model import Story
from askttell.story.problems import Position
from askttell.understanding.language import language_of
from askttell.understanding.packs import DEFAULT

PACKAGE = Path(__file__).resolve().parent.parent

_UNUSED = """
    __hello__ __phello__ _markupbase _pydatetime _pyio _pyrepl antigravity argparse bdb cProfile
    cmd code compileall configparser doctest email filecmp fileinput ftplib getopt getpass html http
    imaplib mailbox mimetypes modulefinder multiprocessing netrc nturl2path optparse pdb
    pickletools plistlib poplib profile pstats pty py_compile pyclbr pydoc quopri rlcompleter runpy
    sched shelve site-packages smtplib socketserver sqlite3 symtable tabnanny tarfile this timeit
    trace tracemalloc tty unittest wave webbrowser wsgiref xml xmlrpc zipapp zoneinfo
    asyncio concurrent logging ssl _ssl socket selectors subprocess ipaddress urllib uuid
"""
_ONLY_FOR_NUMPY = """
    _strptime _sysconfigdata__emscripten_wasm32-emscripten bz2 calendar compression/zstd csv ctypes
    difflib fractions gettext importlib/metadata importlib/resources locale lzma platform pprint
    random shlex shutil statistics stringprep sysconfig tempfile zipfile pyodide/console
    pyodide/http
"""
_ENCODINGS = ("__init__", "aliases", "ascii", "cp437", "latin_1", "utf_8", "utf_8_sig")
# Pyodide imports these as it starts, and with them a hundred modules that play never uses.
_STAND_INS = {
    "pyodide/webloop.py": b"def _initialize_event_loop(): pass\n",
    "pyodide/_package_loader.py": (
        b"import collections; SITE_PACKAGES = DSO_DIR = collections.UserString('/usr/lib')\n"
        b"def init_loaded_packages(): pass\n"
    ),
    "asyncio.py": b"get_event_loop = iscoroutinefunction = None\n",
    # A page that has only sources keeps what it compiles. `PageServer.prepare` turns `gc` back on.
    "sitecustomize.py": b"import gc, sys; gc.disable(); sys.dont_write_bytecode = False\n",
}


def standard_library(archive: bytes, for_numpy: bool = False) -> Files:
    left_out = (_UNUSED if for_numpy else _UNUSED + _ONLY_FOR_NUMPY).split()
    unused = (*(f"{name}/" for name in left_out), "encodings/")
    with zipfile.ZipFile(io.BytesIO(archive)) as stock:
        names = [
            *(name for name in stock.namelist() if not f"{name[:-3]}/".startswith(unused)),
            *(f"encodings/{name}.py" for name in _ENCODINGS),
        ]
        return {name: stock.read(name) for name in names if name.endswith(".py")} | _STAND_INS


def engine(stories: Sequence[Story], entries: Iterable[str], given: Files) -> Files:
    """The modules of askttell that these import, with their libraries and the languages' data.

    Those `given` take the place of askttell's own.
    """
    # The public names would bring in the loader, and the stemmers' every language.
    files = {"askttell/__init__.py": b"", "snowballstemmer/__init__.py": b""} | given
    waiting = list(entries)
    while waiting:
        module = waiting.pop()
        stem = module.replace(".", "/")
        for name in (f"{stem}.py", f"{stem}/__init__.py"):
            if name not in files and (PACKAGE.parent / name).is_file():
                files[name] = (PACKAGE.parent / name).read_bytes()
                waiting += [each for each in imports(files[name]) if each.startswith("askttell.")]
                waiting.append(module.rpartition(".")[0])
    files |= _read(PACKAGE, (file for file in pack_files(stories) if not is_notice(file)))
    fuzz, snowball = _installed("rapidfuzz"), _installed("snowballstemmer")
    files |= _read(fuzz, [*fuzz.glob("*.py"), *fuzz.glob("distance/*.py")])
    stemmers = (f"{language_of(story).stemmer}_stemmer.py" for story in stories)
    names = ("among.py", "basestemmer.py", *stemmers)
    return files | _read(snowball, (snowball / name for name in names))


def pack_files(stories: Sequence[Story]) -> list[Path]:
    """All of each language's pack, and what any language may borrow from the English one."""
    folder, packs = PACKAGE / "understanding" / "languages", [language_of(s).pack for s in stories]
    own = (file for pack in packs if pack.is_shipped for file in (folder / pack.folder).iterdir())
    borrowed = (file for file in (folder / DEFAULT).iterdir() if file.suffix != ".gz")
    return sorted(file for file in {*own, *borrowed} if file.is_file() and file.name != "page.toml")


def is_notice(file: Path) -> bool:
    return file.name.startswith(("CREDITS", "LICENSE"))


def imports(source: bytes) -> Iterator[str]:
    """Every name that may be a module which the source imports, in a function or not."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def _installed(package: str) -> Path:
    spec = find_spec(package)
    assert spec and spec.origin
    return Path(spec.origin).parent


def _read(package: Path, files: Iterable[Path]) -> Files:
    return {
        file.relative_to(package.parent).as_posix(): file.read_bytes()
        for file in sorted(files)
        if file.is_file()
    }


def pickled(story: Story) -> bytes:
    """The story's fields, without the writer's comments, warnings and folder names."""
    data = {each.name: getattr(story, each.name) for each in fields(story) if each.init}
    # The loader, which a page lacks, has a class of its own for the messages.
    data |= {"sources": {}, "problems": (), "messages": dict(story.messages)}
    stream = io.BytesIO()
    _StoryPickler(stream, protocol=5).dump(data)
    return stream.getvalue()


class _StoryPickler(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        if type(value) is Position:
            return Position, (Path(value.file).name, value.line, value.column)
        return NotImplemented


def archived(files: Files) -> bytes:
    """Each file as its length, a space, its name, a newline and its bytes; `python.js` reads it."""
    return b"".join(
        f"{len(content)} {name}\n".encode() + content for name, content in sorted(files.items())
    )
