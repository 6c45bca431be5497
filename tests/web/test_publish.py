"""The command, and what goes into a page."""

import base64
import gzip
import io
import os
import pickle
import re
import sys

import pytest
from support import ROOT, STORIES
from web.tales import FORGE

import askttell
from askttell.publish import library
from askttell.publish.downloads import PYODIDE, fetch

SOURCES = ROOT / "askttell" / "publish" / "page"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "forge").mkdir()
    (tmp_path / "forge" / "story.yaml").write_text(f"# The butler did it.\n{FORGE}")
    return tmp_path / "forge"


def assets(page):
    found = re.findall(r'data-asset="(.*?)">(.*?)</script>', page.read_text(encoding="utf-8"))
    return {name: gzip.decompress(base64.b85decode(text.replace(".", "<"))) for name, text in found}


def test_the_largest_bundled_story_fits_in_ten_megabytes(page_of):
    assert page_of("inquest").stat().st_size <= 10_000_000


def test_it_replaces_its_own_page_and_nothing_else(publish, folder, capsys):
    page = folder.with_suffix(".html")
    assert publish(folder) == 0
    assert "Wrote forge.html" in capsys.readouterr().out
    page.write_bytes(page.read_bytes().replace(b"\n", b"\r\n"))
    assert publish(folder) == 0
    edited = page.read_bytes().replace(b"<title>", b"<title>My ")
    for content in (edited, b"<!doctype html>\n<p>Mine", b"\xff"):
        page.write_bytes(content)
        assert publish(folder) == 1
        assert "did not write it or it has been edited" in capsys.readouterr().err
        assert page.read_bytes() == content
    assert publish(folder, "-o", folder) == publish(folder, "-o", folder / "story.yaml") == 1


def test_a_story_with_errors_is_refused(publish, folder, capsys):
    (folder / "story.yaml").write_text(FORGE.replace("ask: price", "ask: prise"))
    assert publish(folder) == 1
    assert "prise" in capsys.readouterr().err
    assert os.listdir() == ["forge"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--semantic"], "does not use the semantic model"),
        (["--language", "de"], "only in `en`"),
        (["--cover", "none.png"], "none.png: No such file"),
        (["--cover", "forge/story.yaml"], "not a picture"),
        (["--style", "none.css"], "none.css: No such file"),
        (["--style", "bad.css"], "names `lost.png`"),
    ],
)
def test_a_wrong_option_names_its_cause(publish, folder, capsys, options, cause):
    folder.with_name("bad.css").write_text("h1 { background: url(lost.png) }")
    assert publish(folder, *options) == 1
    assert cause in capsys.readouterr().err


def test_a_writer_is_told_what_the_page_lacks(publish, folder, capsys):
    text = FORGE.replace("id: forge", "understanding: semantic\n    host_raises: [rain]")
    (folder / "story.yaml").write_text(text)
    (folder / "cover.png").write_bytes(b"\x89PNG" + os.urandom(2_000_000))
    assert publish(folder, "-o", "site/index.html") == 0
    notes = capsys.readouterr().err
    for words in ("default matcher", "--semantic", "an `id`", "no host", "cover and style sheet"):
        assert words in notes


def test_a_page_holds_neither_the_writers_comments_nor_their_folders(publish, folder):
    assert publish(folder) == 0
    page = folder.with_suffix(".html")
    whole = b"".join([page.read_bytes(), *assets(page).values()])
    assert b"Ten crowns" in whole
    for private in (b"The butler did it", bytes(folder.parent), bytes(ROOT / "askttell")):
        assert private not in whole


def test_the_page_has_every_module_that_the_engine_could_import(page_of, monkeypatch):
    """A replay meets only the imports of the lines that it plays."""
    page_of("boberton")
    monkeypatch.setenv("XDG_CACHE_HOME", str(ROOT / ".pytest_cache" / "web"))
    stock = fetch(PYODIDE, os.environ.get("ASKTTELL_RUNTIME"), lambda *_: None)["python_stdlib.zip"]
    tale = askttell.load(STORIES / "boberton")
    files = library.engine([tale], ["askttell.publish.browser.server"], {})
    wanted = {
        module.partition(".")[0]
        for name, source in files.items()
        if name.startswith("askttell/") and name.endswith(".py")
        for module in library.imports(source)
    }
    held = {re.split(r"[./]", name)[0] for name in files | library.standard_library(stock)}
    compiled_in = {"gc", "itertools", "math", "sys", "time", "unicodedata", "zlib", "array"}
    compiled_in |= {"_blake2", "errno"}
    assert wanted - held - compiled_in == set()
    assert compiled_in <= sys.stdlib_module_names


@pytest.mark.parametrize("name", sorted(file.parent.name for file in STORIES.glob("*/story.yaml")))
def test_the_page_has_every_class_that_a_story_is_made_of(name):
    tales = [
        askttell.load(STORIES / name, code) for code in askttell.load(STORIES / name).languages
    ]
    files, wanted = library.engine(tales, ["askttell.publish.browser.server"], {}), set()

    class Noting(pickle.Unpickler):
        def find_class(self, module, name):
            wanted.add(module.replace(".", "/") + ".py")
            return super().find_class(module, name)

    for tale in tales:
        Noting(io.BytesIO(library.pickled(tale))).load()
    assert "askttell/story/model.py" in wanted
    assert {file for file in wanted if file.startswith("askttell/")} - set(files) == set()


def test_the_licence_that_travels_is_the_projects():
    assert (SOURCES.parent / "licences" / "askttell.txt").read_text() == (
        ROOT / "LICENSE"
    ).read_text()
