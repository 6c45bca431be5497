"""These tests need npm for the runtime, and most need Chromium. With CI set, none is skipped."""

import functools
import os
import shutil
import textwrap

import pytest
from support import ROOT
from web.driver import PATIENCE_MS, Player, find_chromium, launch

from askttell.cli import main

CACHE = ROOT / ".pytest_cache" / "web"


def require(thing, name):
    if not thing:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {name}")
    return thing


@pytest.fixture(scope="session")
def publish():
    """Runs the command. The runtime is fetched once for the checkout, and never from the CDN."""
    require(shutil.which("npm") or os.environ.get("ASKTTELL_RUNTIME"), "npm")

    def run(*words):
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("XDG_CACHE_HOME", str(CACHE))
            return main(["publish", *map(str, words)])

    return run


@pytest.fixture(scope="session")
def page_of(publish, tmp_path_factory):
    """The page of a bundled story, or of a story's text, which lies beside it as `story.yaml`."""

    @functools.cache
    def build(story, *options):
        folder = tmp_path_factory.mktemp("page")
        if "\n" in story:
            (folder / "story.yaml").write_text(textwrap.dedent(story), encoding="utf-8")
        assert publish(folder if "\n" in story else story, "-o", folder / "a.html", *options) == 0
        return folder / "a.html"

    return build


# Playwright's event loop would be in the way of the terminal's tests if it lasted the session.
@pytest.fixture(scope="module")
def browser():
    require(find_chromium(), "Chromium, on the PATH or named by ASKTTELL_CHROMIUM")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE_MS / 4)
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def visit(browser):
    """Opens pages in one profile. Any request that they make, or error, fails the test."""
    contexts, faults = [], []

    def note_request(request):
        is_page = request.is_navigation_request() and request.url.startswith("file:")
        if not is_page and not request.url.startswith(("data:", "blob:")):
            faults.append(request.url)

    def open_page(file, query="?seed=0", before="", **device):
        if not contexts:
            contexts.append(browser.new_context(offline=True, **device))
            contexts[0].on("request", note_request)
            contexts[0].on("weberror", lambda error: faults.append(error.error))
        tab = contexts[0].new_page()
        if before:
            tab.add_init_script(before)
        tab.goto(file.as_uri() + query)
        return Player(tab)

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture(scope="session")
def axe():
    script = ROOT / "node_modules" / "axe-core" / "axe.min.js"
    require(script.exists(), "axe-core, from `npm install`")
    return script.read_text(encoding="utf-8")
